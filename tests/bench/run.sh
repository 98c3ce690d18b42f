#!/bin/bash
# Usage: run.sh [solver] [completing] [files] [programs] [class] [window]
# The head of each bench-NAME.c says what it takes from the environment.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=src/scripts/prepare.sh
. src/scripts/prepare.sh
require 'time: test -x /usr/bin/time' 'xvfb: command -v Xvfb' \
  'openbox: command -v openbox' "${PROGRAM_NEEDS[@]}"
build_program
[ $# -gt 0 ] || set -- solver completing files programs class window
export NQUEENS_FOLDER=$PWD/.build/main/src SAMPLES=$PWD/tests/samples LC_ALL=C.UTF-8 SCREEN=1920x1080
for name in "$@"; do
  build "tests/bench-$name"
  tests/support/with-display.sh ".build/main/tests/bench-$name" | sed -u '/^#/d'
done
