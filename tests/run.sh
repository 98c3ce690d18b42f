#!/bin/bash
# Installs what is missing, builds, and runs every test. Arguments go to `meson test`.
set -euo pipefail
unset CDPATH
cd "$(dirname "$0")/.."
# shellcheck source=src/scripts/prepare.sh
. src/scripts/prepare.sh

install_missing "${TEST_NEEDS[@]}"
# The folder may have been set up before the tools that only the tests need were there.
[ ! -f .build/main/build.ninja ] || quietly meson setup --reconfigure .build/main
build

results=.build/main/meson-logs/testlog.junit.xml
rm -f $results
status=0
meson test -C .build/main --print-errorlogs ${1+"$@"} || status=$?
occurrences() {
  grep -oE "<($1)[ />]" $results | wc -l || true
}
failed=$(occurrences 'failure|error')
skipped=$(occurrences skipped)
passed=$(($(occurrences testcase) - failed - skipped))
[ "$status" -eq 0 ] || [ "$failed" -gt 0 ] || failed=1
[ "$skipped" -eq 0 ] || echo "$skipped skipped, for want of an optional program or processor feature"
echo "$passed passed, $failed failed"
exit "$status"
