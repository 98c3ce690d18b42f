#!/bin/bash
# Installs what is missing, builds N-Queens and runs it with the given arguments.
set -euo pipefail
top=$(cd "$(dirname "$0")/.." && pwd)
(
  cd "$top"
  # shellcheck source=src/scripts/prepare.sh
  . src/scripts/prepare.sh
  build_program
)
exec "$top/.build/main/src/nqueens" "$@"
