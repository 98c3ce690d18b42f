#!/bin/bash
# Usage: needing.sh NEED... -- TEST [ARGUMENT...]
# Runs the test, or skips it for want of a need: a program, or a file's whole path.
while [ "$1" != -- ]; do
  if [[ $1 == /* && ! -e $1 ]] || { [[ $1 != /* ]] && ! command -v "$1" >/dev/null; }; then
    echo "1..0 # SKIP $1 is not installed"
    exit 0
  fi
  shift
done
shift
exec "$@"
