# shellcheck shell=bash
# Sourced by the run scripts, from the top of the checkout. They all keep to macOS's bash 3.2.

TOP=$PWD
KERNEL_NAME=$(uname -s)
# shellcheck source=src/scripts/packages.sh
. src/scripts/packages.sh
# shellcheck source=src/scripts/conda-forge.sh
. src/scripts/conda-forge.sh

# Each entry is a Debian package, and a command that succeeds where it is present. packages.txt has
# its names elsewhere.
COMPILING_NEEDS=(
  'gcc: command -v cc'
  'libc6-dev: echo "#include <stdio.h>" | cc -E -'
  'meson: command -v meson'
  'ninja-build: command -v ninja'
  'pkg-config: command -v pkg-config'
  'gettext: command -v msgfmt'
  'lowdown: command -v lowdown'
  'libgtk-4-dev: pkg-config --atleast-version=4.8 gtk4'
  'libadwaita-1-dev: pkg-config --atleast-version=1.2 libadwaita-1'
  'libgif-dev: echo "#include <gif_lib.h>" | cc -E -'
  'libimagequant-dev: pkg-config imagequant'
  'libenca-dev: pkg-config enca'
  'libarchive-dev: pkg-config libarchive'
)
[ "$KERNEL_NAME" != Linux ] || COMPILING_NEEDS+=('libseccomp-dev: pkg-config libseccomp')

# From 4.20 on, GTK draws SVG icons without a loader.
# shellcheck disable=SC2016
BUILD_NEEDS=(
  "${COMPILING_NEEDS[@]}"
  'adwaita-icon-theme: test -d "${HOMEBREW_PREFIX:-/usr}/share/icons/Adwaita" -o -d /usr/share/icons/Adwaita'
  'librsvg2-common: pkg-config --atleast-version=4.20 gtk4 ||
    find /usr/lib /usr/lib64 -name "libpixbufloader?svg.so" | grep .'
  'fonts-noto-cjk: fc-list :lang=zh-cn | grep .'
)
[ "$KERNEL_NAME" = Darwin ] || BUILD_NEEDS+=('fonts-cantarell: fc-list : family | grep -i cantarell')

# To run a person's own program in each language. Only the tests need them all.
PROGRAM_NEEDS=(
  'default-jdk-headless: test -x /usr/bin/javac'
  'python3: test -x /usr/bin/python3'
  'g++: test -x /usr/bin/g++'
)
[ "$KERNEL_NAME" != Linux ] || PROGRAM_NEEDS+=('bubblewrap: command -v bwrap')

TEST_NEEDS=(
  "${BUILD_NEEDS[@]}"
  "${PROGRAM_NEEDS[@]}"
  'procps: command -v pgrep'
  'xvfb: command -v Xvfb'
  'openbox: command -v openbox'
  'libxtst-dev: pkg-config xtst'
  'x11-xkb-utils: command -v setxkbmap'
  'xclip: command -v xclip'
  'xsel: command -v xsel'
  'imagemagick: command -v compare'
  'weston: command -v weston'
  'parallel: command -v parallel'
  'rsync: command -v rsync'
  'dbus: command -v dbus-daemon'
  'libglib2.0-bin: command -v gdbus'
  'at-spi2-core: test -x /usr/libexec/at-spi2-registryd -o -x /usr/lib/at-spi2-registryd'
  'libatspi2.0-dev: pkg-config atspi-2'
  'librsvg2-bin: command -v rsvg-convert'
  'poppler-utils: command -v pdftoppm'
  'locales: test -e /usr/share/i18n/locales/zh_CN'
  'desktop-file-utils: command -v desktop-file-validate'
  'appstream: command -v appstreamcli'
)
[ "$KERNEL_NAME" != Linux ] || TEST_NEEDS+=('strace: command -v strace' 'acl: command -v setfacl')

processors() {
  nproc 2>/dev/null || getconf _NPROCESSORS_ONLN
}

# The window's tests spend much of their time waiting for frames, so one more than the processors run.
export MESON_TESTTHREADS=${MESON_TESTTHREADS:-$(($(processors) + 1))}

# The compiler does not look in Homebrew's folders, and libarchive is in one of its own.
build_with_homebrew() {
  if builds_from_conda_forge || has apt-get || has dnf || has pacman || ! has brew; then
    return 0
  fi
  HOMEBREW_PREFIX=$(brew --prefix)
  export HOMEBREW_PREFIX CPATH=$HOMEBREW_PREFIX/include${CPATH:+:$CPATH}
  export LIBRARY_PATH=$HOMEBREW_PREFIX/lib${LIBRARY_PATH:+:$LIBRARY_PATH}
  export PKG_CONFIG_PATH=$HOMEBREW_PREFIX/opt/libarchive/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
}

# Runs a build step, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || {
    echo "$output" >&2
    return 1
  }
}

# Usage: build [TARGET...]. The result is in .build/main. JOBS limits how many compilers run at once.
build() {
  if [ ! -f .build/main/build.ninja ]; then
    echo 'Building N-Queens…' >&2
    if builds_from_conda_forge; then
      quietly meson setup .build/main --native-file "$CONDA_MACHINE_FILE"
      sed -n 's/.*WARNING: \(Building without\)/\1/p' .build/main/meson-logs/meson-log.txt >&2
    else
      quietly meson setup .build/main
    fi
  fi
  quietly ninja -C .build/main ${JOBS:+"-j$JOBS"} ${1+"$@"}
}

build_program() {
  install_missing "${BUILD_NEEDS[@]}"
  build src/nqueens data/gschemas.compiled data/manual po/zh_CN/LC_MESSAGES/nqueens.mo
}

build_with_conda_forge
build_with_homebrew
