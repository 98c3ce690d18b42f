#!/bin/bash
# Installs the committed tree from a clone, a tarball and a .deb, and runs each outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=src/scripts/prepare.sh
. src/scripts/prepare.sh
top=$PWD
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
localedef -i zh_CN -f UTF-8 ./zh_CN.UTF-8

check_installed() {
  local prefix=$1 status=0 file
  export XDG_STATE_HOME=$work/state-$2
  [ "$("$prefix/bin/nqueens" count 8)" = 92 ]
  LOCPATH=$work LC_ALL=zh_CN.UTF-8 LANGUAGE='' "$prefix/bin/nqueens" --help | grep 皇后 >/dev/null
  grep -q 'Name\[zh_CN\]' "$prefix/share/applications/org.nqueens.NQueens.desktop"
  for file in $(git -C "$top/data/manual" ls-tree -r --name-only HEAD); do
    [ -s "$prefix/share/doc/nqueens/manual/${file/%.md/.html}" ]
  done
  # The window has run if it saved its state, and was still open when it was told to close.
  "$top/tests/support/with-display.sh" env LOCPATH="$work" LC_ALL=zh_CN.UTF-8 \
    G_DEBUG=fatal-warnings timeout 4 "$prefix/bin/nqueens" --page learn || status=$?
  [ "$status" -eq 124 ]
  grep -q page=learn "$XDG_STATE_HOME/nqueens/state"
  echo "ok: installed from the $2"
}

git clone -q "file://$top" clone
quietly meson setup clone/.build/main clone --prefix "$work/from-clone"
quietly ninja -C clone/.build/main src/nqueens
quietly meson dist -C clone/.build/main --no-tests
quietly meson install -C clone/.build/main
tar -xf clone/.build/main/meson-dist/nqueens-*.tar.xz
rm -rf clone
check_installed "$work/from-clone" clone

cd nqueens-*/
package=$(data/build-deb.sh)
require 'lintian: command -v lintian'
quietly lintian --fail-on error,warning "$package"
[ "nqueens $(dpkg-deb --field "$package" Version)" = "$("$work/from-clone/bin/nqueens" --version)" ]
dpkg-deb -x "$package" "$work/from-deb"
quietly meson configure .build/deb --prefix "$work/from-tarball"
quietly meson install -C .build/deb
cd "$work"
rm -rf nqueens-*/
check_installed "$work/from-tarball" tarball
glib-compile-schemas from-deb/usr/share/glib-2.0/schemas # as dpkg's trigger would
check_installed "$work/from-deb/usr" .deb
