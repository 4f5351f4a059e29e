#!/usr/bin/env bash
# Does the main jobs with an installed program.
#   use.sh PROGRAM DIGEST_OF_RECLAIM DISPLAY
set -euo pipefail
trap 'echo "FAILED: $BASH_COMMAND" >&2' ERR
program=$1
export TMPDIR=$HOME/tmp XDG_RUNTIME_DIR=$HOME/run
mkdir -m 700 "$HOME" "$TMPDIR" "$XDG_RUNTIME_DIR"
cd "$HOME"

[[ $("$program" simulate --example reclaim --output run.yarnscope --json) == *"$2"* ]]
[[ $("$program" why run.yarnscope --at 65s) == *root.adhoc* ]]
[[ $("$program" export run.yarnscope --table containers) == *,-102,* ]]
"$program" simulate --example lesson-reclaiming --expect > /dev/null

# The pictures differ only if the translations are there. Nothing may be said of missing fonts or plugins.
for language in en de zh_CN; do
    "$program" --screenshot "$language.png" --language "$language" 2> errors
    diff /dev/null errors
done
[[ $(md5sum ./*.png | cut -d' ' -f1 | sort -u | wc -l) == 3 ]]

# The window opens on a real X server, records, and cleans up when it is told to end.
DISPLAY=$3 "$program" --example reclaim 2> errors &
for _ in {1..300}; do
    [[ -z $(find "$HOME/.local/state" -name 'run.yarnscope*' 2> /dev/null) ]] || break
    sleep 0.1
done
[[ -n $(find "$HOME/.local/state" -name 'run.yarnscope*') ]] || { cat errors && false; }
kill $!
status=0
wait $! || status=$?
diff /dev/null errors
[[ $status == 130 && -z $(find "$TMPDIR" "$HOME/.local/state/yarnscope" -mindepth 1) ]]
