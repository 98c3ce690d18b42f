#!/bin/sh
# Stands in for `ssh [OPTION...] HOST [--] COMMAND...`: runs the command here, in ~/homes/HOST.
set -eu
while [ "${1#-}" != "$1" ]; do
  shift
done
HOME=$HOME/homes/$1
shift
[ "$1" != -- ] || shift
cd "$HOME"
# sshd sets this, and without it GNU Parallel runs nothing and reports success.
export SHELL=/bin/sh
exec "$SHELL" -c "$*"
