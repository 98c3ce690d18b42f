#!/bin/bash
# Usage: run.sh reader|state [libFuzzer options], such as -max_total_time=600.
set -euo pipefail
cd "$(dirname "$0")/../.."
target=$1
shift
folder=.build/fuzz
[ -f $folder/build.ninja ] ||
  CC=clang meson setup $folder -Db_sanitize=address,undefined -Db_lundef=false \
    -Dc_args='-fsanitize=fuzzer-no-link -fno-sanitize-recover=all' >/dev/null
ninja -C $folder "tests/fuzz-$target" >/dev/null

corpus=$folder/corpus-$target
mkdir -p "$corpus"
cp tests/samples/state-[123] tests/samples/position-1.json "$corpus"
count=0
while IFS= read -r text; do
  printf '%b' "${text//\\\"/\"}" >"$corpus/case-$count"
  count=$((count + 1))
done < <(sed -nE 's/^\{\.text = "(([^"\\]|\\.)*)".*/\1/p' tests/text/cases.inc)
G_SLICE=always-malloc G_DEBUG=fatal-criticals "$folder/tests/fuzz-$target" \
  -max_len=2048 -timeout=20 -artifact_prefix=$folder/ "$@" "$corpus"
