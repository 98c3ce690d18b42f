# shellcheck shell=bash
# Sourced by the run scripts, from the top of the checkout.

# Each entry is a Debian package, and a command that succeeds where it is present.
BUILD_NEEDS=(
  'gcc: command -v cc'
  'libc6-dev: test -e /usr/include/stdio.h'
  'meson: command -v meson'
  'ninja-build: command -v ninja'
  'pkg-config: command -v pkg-config'
  'gettext: command -v msgfmt'
  'lowdown: command -v lowdown'
  'libgtk-4-dev: pkg-config --atleast-version=4.8 gtk4'
  'libadwaita-1-dev: pkg-config --atleast-version=1.2 libadwaita-1'
  'libgif-dev: test -e /usr/include/gif_lib.h'
  'libimagequant-dev: pkg-config imagequant'
  'libenca-dev: pkg-config enca'
  'libarchive-dev: pkg-config libarchive'
  'libseccomp-dev: pkg-config libseccomp'
  'adwaita-icon-theme: test -d /usr/share/icons/Adwaita'
  'librsvg2-common: find /usr/lib /usr/lib64 -name "libpixbufloader?svg.so" | grep .'
  'fonts-cantarell: fc-list : family | grep -i cantarell'
  'fonts-noto-cjk: fc-list :lang=zh-cn | grep .'
)

# To run a person's own program in each language. Only the tests need them all.
# shellcheck disable=SC2034
PROGRAM_NEEDS=(
  'bubblewrap: command -v bwrap'
  'default-jdk-headless: test -x /usr/bin/javac'
  'python3: test -x /usr/bin/python3'
  'g++: test -x /usr/bin/g++'
)

# The window's tests spend much of their time waiting for frames, so one more than the processors run.
export MESON_TESTTHREADS=${MESON_TESTTHREADS:-$(($(nproc) + 1))}

install_missing() {
  local need missing=() as_root=()
  for need in "$@"; do
    bash -c "${need#*: }" >/dev/null 2>&1 || missing+=("${need%%: *}")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if ! command -v apt-get >/dev/null; then
    echo "Please install these first (the names are Debian's): ${missing[*]}" >&2
    return 1
  fi
  echo "Installing the missing packages: ${missing[*]}" >&2
  [ "$(id -u)" -eq 0 ] || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq >&2 </dev/null
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Runs a build step, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || {
    echo "$output" >&2
    return 1
  }
}

# Usage: build [TARGET...]. The result is in .build/main.
build() {
  if [ ! -f .build/main/build.ninja ]; then
    echo 'Building N-Queens…' >&2
    quietly meson setup .build/main
  fi
  quietly ninja -C .build/main "$@"
}

build_program() {
  install_missing "${BUILD_NEEDS[@]}"
  build src/nqueens data/gschemas.compiled data/manual po/zh_CN/LC_MESSAGES/nqueens.mo
}
