#!/usr/bin/env bash
# Checks what the Debian package gives the desktop and the shell, after use.sh has made a recording.
set -euo pipefail
trap 'echo "FAILED: $BASH_COMMAND" >&2' ERR
type=application/x-yarnscope-recording

desktop-file-validate /usr/share/applications/yarnscope.desktop
[[ -s /usr/share/icons/hicolor/scalable/apps/yarnscope.svg ]]
[[ $(gio mime $type) == *yarnscope.desktop* ]]
cp /tmp/home/run.yarnscope /tmp/unnamed
for recording in /tmp/home/run.yarnscope /tmp/unnamed; do
    [[ $(gio info -a standard::content-type $recording) == *$type* ]]
done
mandoc -T lint -W warning /usr/share/man/man1/yarnscope.1.gz
[[ $(bash -c '. /usr/share/bash-completion/completions/yarnscope && complete -p yarnscope') == *_yarnscope* ]]
[[ $(dpkg -L yarnscope | grep -cE '\.(h|a|cmake)$') == 0 ]]
