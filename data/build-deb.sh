#!/bin/bash
# Builds a Debian package in .build, and prints its path.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=src/scripts/prepare.sh
. src/scripts/prepare.sh
require "${BUILD_NEEDS[@]}" 'dpkg-dev: command -v dpkg-shlibdeps'
umask 022

folder=$PWD/.build/deb
[ -f "$folder/build.ninja" ] || quietly meson setup "$folder" --prefix=/usr -Dstrip=true
root=$folder/debian/nqueens
rm -rf "$folder/debian"
quietly meson install -C "$folder" --destdir "$root"
gzip -9n "$root/usr/share/man/man6/nqueens.6"

version=$("$root/usr/bin/nqueens" --version | cut -d' ' -f2)
released=$(sed -nE 's/.*<release .*date="([^"]+)".*/\1/p' data/*.metainfo.xml.in | head -1)
maintainer="${DEBFULLNAME:-N-Queens maintainers} <${DEBEMAIL:-maintainers@nqueens.invalid}>"
cat >"$root/usr/share/doc/nqueens/copyright" <<COPYRIGHT
Format: https://www.debian.org/doc/packaging-manuals/copyright-format/1.0/
Upstream-Name: N-Queens

Files: *
Copyright: ${released%%-*} The N-Queens maintainers
License: GPL-3+
 On Debian systems, the text is in /usr/share/common-licenses/GPL-3.
COPYRIGHT
gzip -9n >"$root/usr/share/doc/nqueens/changelog.gz" <<CHANGELOG
nqueens ($version) unstable; urgency=medium

  * N-Queens $version. Its changes are in manual/changelog.html, beside this file.

 -- $maintainer  $(date -uR -d "$released")
CHANGELOG

to_run_programs='bubblewrap (>= 0.8), default-jdk-headless, python3, gcc, g++, libc6-dev'
architecture=$(dpkg --print-architecture)
touch "$folder/debian/control"
mkdir "$root/DEBIAN"
libraries=$(cd "$folder" && dpkg-shlibdeps -O "$root/usr/bin/nqueens" 2>/dev/null)
cat >"$root/DEBIAN/control" <<CONTROL
Package: nqueens
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Section: education
Priority: optional
Depends: ${libraries#shlibs:Depends=}, dconf-gsettings-backend | gsettings-backend
Recommends: fonts-noto-cjk, librsvg2-common, $to_run_programs
Suggests: www-browser
Description: browse, play and learn the N-Queens problem
 Shows every solution, coaches a player, explains backtracking step by step,
 checks the output of students' programs, and counts large boards.
CONTROL

(cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)

package=$PWD/.build/nqueens_${version}_$architecture.deb
quietly dpkg-deb --root-owner-group --build "$root" "$package"
echo "$package"
