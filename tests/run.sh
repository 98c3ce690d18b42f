#!/bin/bash
# Installs what is missing, builds, and runs every test. Arguments go to `meson test`.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=src/scripts/prepare.sh
. src/scripts/prepare.sh

NEEDS=("${BUILD_NEEDS[@]}" "${PROGRAM_NEEDS[@]}")
[ "$KERNEL_NAME" != Linux ] || NEEDS+=('strace: command -v strace' 'acl: command -v setfacl')
install_missing "${NEEDS[@]}" \
  'procps: command -v pgrep' \
  'xvfb: command -v Xvfb' \
  'openbox: command -v openbox' \
  'libxtst-dev: pkg-config xtst' \
  'x11-xkb-utils: command -v setxkbmap' \
  'xclip: command -v xclip' \
  'imagemagick: command -v compare' \
  'weston: command -v weston' \
  'parallel: command -v parallel' \
  'rsync: command -v rsync' \
  'dbus: command -v dbus-daemon' \
  'libglib2.0-bin: command -v gdbus' \
  'at-spi2-core: test -x /usr/libexec/at-spi2-registryd -o -x /usr/lib/at-spi2-registryd' \
  'libatspi2.0-dev: pkg-config atspi-2' \
  'librsvg2-bin: command -v rsvg-convert' \
  'poppler-utils: command -v pdftoppm' \
  'locales: test -e /usr/share/i18n/locales/zh_CN' \
  'desktop-file-utils: command -v desktop-file-validate' \
  'appstream: command -v appstreamcli'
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
