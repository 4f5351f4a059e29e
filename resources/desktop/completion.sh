# shellcheck shell=bash
# Bash completion for yarnscope. Subcommands, options and their choices are read from the program's own help.

# _yarnscope_values PROGRAM OPTION HELP prints the choices of an option that has some.
_yarnscope_values() {
    local line
    line=$(grep -e "^  $2 " <<< "$3")
    case $2 in
        --example) "$1" simulate --list-examples ;;
        --hadoop) "$1" simulate --help | grep -e '^  --hadoop ' | grep -oE '[0-9]+(\.[0-9]+)+' ;;
        --table | --layout) tr -d ',.' <<< "${line##*: }" ;;
        --theme | --language) sed 's/\..*//; s/,//g; s/ or / /' <<< "${line##*  }" ;;
        --order) grep -oE '\([a-z]+' <<< "$line" | tr -d '(' ;;
        *) grep -oE '^  [a-z-]+ [a-z]+(\|[a-z]+)+' <<< "$line" | sed 's/.* //; s/|/ /g' ;;
    esac
}

_yarnscope() {
    local program=${1/#\~/$HOME} word=$2 previous=$3 help subcommands candidates
    local -x LANGUAGE=en
    help=$("$program" --help 2> /dev/null) || return
    subcommands=$(sed -n 's/^  \([a-z][a-z-]*\)  .*/\1/p' <<< "$help")
    if ((COMP_CWORD > 1)) && grep -qxF -e "${COMP_WORDS[1]}" <<< "$subcommands"; then
        help=$("$program" "${COMP_WORDS[1]}" --help)
    fi

    if [[ $previous =~ ^--[a-z-]+$ ]] && grep -q -e "^  $previous [^ ]" <<< "$help"; then
        candidates=$(_yarnscope_values "$program" "$previous" "$help")
    elif [[ $word == -* ]]; then
        candidates=$(sed -n 's/^  \(--[a-z-]*\).*/\1/p' <<< "$help")
        ((COMP_CWORD > 1)) || candidates+=" --version"
    elif ((COMP_CWORD == 1)); then
        candidates=$subcommands
    fi
    mapfile -t COMPREPLY < <(compgen -W "${candidates:-}" -- "$word")
    # The first word may as well be a file to open.
    if ((COMP_CWORD == 1)) && [[ $word != -* ]]; then
        compopt -o filenames 2> /dev/null
        mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$word")
    fi
}

complete -o default -F _yarnscope yarnscope
