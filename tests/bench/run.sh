#!/bin/bash
# Usage: [PEER='command {}'] [SIZES='16 17 18'] run.sh [solver] [files] [window]
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=src/scripts/prepare.sh
. src/scripts/prepare.sh
install_missing 'time: test -x /usr/bin/time' 'xvfb: command -v Xvfb' \
  'openbox: command -v openbox'
build_program
[ $# -gt 0 ] || set -- solver files window
export NQUEENS_FOLDER=$PWD/.build/main/src LC_ALL=C.UTF-8 SCREEN=1920x1080
for name in "$@"; do
  build "tests/bench-$name"
  tests/support/with-display.sh ".build/main/tests/bench-$name" | sed -u '/^#/d'
done
