#!/bin/bash
# Builds a Debian package in .build, and prints its path.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=src/scripts/prepare.sh
. src/scripts/prepare.sh
install_missing "${BUILD_NEEDS[@]}" 'dpkg-dev: command -v dpkg-shlibdeps'
umask 022

folder=$PWD/.build/deb
[ -f "$folder/build.ninja" ] || quietly meson setup "$folder" --prefix=/usr -Dstrip=true
root=$folder/debian/nqueens
rm -rf "$folder/debian"
quietly meson install -C "$folder" --destdir "$root"
gzip -9n "$root/usr/share/man/man6/nqueens.6"
echo 'N-Queens is under the GPL, version 3 or later: see /usr/share/common-licenses/GPL-3.' \
  >"$root/usr/share/doc/nqueens/copyright"

version=$("$root/usr/bin/nqueens" --version | cut -d' ' -f2)
architecture=$(dpkg --print-architecture)
touch "$folder/debian/control"
mkdir "$root/DEBIAN"
libraries=$(cd "$folder" && dpkg-shlibdeps -O "$root/usr/bin/nqueens" 2>/dev/null)
cat >"$root/DEBIAN/control" <<CONTROL
Package: nqueens
Version: $version
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-N-Queens maintainers} <${DEBEMAIL:-root@localhost}>
Section: education
Priority: optional
Depends: ${libraries#shlibs:Depends=}, dconf-gsettings-backend | gsettings-backend
Recommends: fonts-noto-cjk, librsvg2-common
Description: browse, play and learn the N-Queens problem
 Shows every solution, coaches a player, explains backtracking step by step,
 checks the output of students' programs, and counts large boards.
CONTROL

package=$PWD/.build/nqueens_${version}_$architecture.deb
quietly dpkg-deb --root-owner-group --build "$root" "$package"
echo "$package"
