#!/usr/bin/env bash
# After ./dev configure: every header, library and tool that the build names is there. Nothing large is compiled.
set -euo pipefail
trap 'echo "FAILED: $BASH_COMMAND" >&2' ERR
cd "$1"
plan=build/release/build.ninja

read -ra flags <<< "$(grep -h '^  INCLUDES = ' $plan | grep -oE -- '-isystem [^ ]+' | sort -u | tr '\n' ' ')"
read -ra libraries <<< "$(grep -h '^  LINK_LIBRARIES = ' $plan | grep -oE ' (-l[^ ]+|/[^ ]+)' | sort -u | tr '\n' ' ')"
# Those within an #if are for other systems.
find app core widgets tests translations \( -name '*.cpp' -o -name '*.h' \) \
    -exec awk '/^#if/ {++depth} /^#endif/ {--depth} !depth && /^#include </' {} + | sort -u > /tmp/headers.cpp
((${#flags[@]} && ${#libraries[@]}))

g++ -std=c++20 -fPIC -DQT_WIDGETS_LIB "${flags[@]}" -M /tmp/headers.cpp > /dev/null
g++ -fuse-ld=mold -x c++ - -x none "${libraries[@]}" -o /tmp/linked <<< 'int main() {}'
# These run moc, rcc, lrelease and the compiler once each.
ninja -C build/release --quiet translations test_support
