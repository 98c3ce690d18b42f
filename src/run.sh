#!/bin/bash
# Installs what is missing, builds N-Queens and runs it with the given arguments.
set -euo pipefail
unset CDPATH
checkout=$(cd "$(dirname "$0")/.." && pwd)
(
  cd "$checkout"
  # shellcheck source=src/scripts/prepare.sh
  . src/scripts/prepare.sh
  build_program
)
# bash 3.2 goes on after a subshell that failed, and "|| exit" would switch off -e inside it.
status=$?
[ $status -eq 0 ] || exit $status

TOP=$checkout
# shellcheck source=src/scripts/conda-forge.sh
. "$TOP/src/scripts/conda-forge.sh"
run_with_conda_forge
exec "$TOP/.build/main/src/nqueens" ${1+"$@"}
