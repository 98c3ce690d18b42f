#!/bin/bash
# Remakes the pictures in the manual.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=src/scripts/prepare.sh
. src/scripts/prepare.sh

if [ "${1:-}" != --on-display ]; then
  install_missing 'xvfb: command -v Xvfb' 'dbus: command -v dbus-daemon' 'openbox: command -v openbox' \
    'at-spi2-core: test -x /usr/libexec/at-spi2-registryd' 'libglib2.0-bin: command -v gdbus' \
    'imagemagick: command -v import' 'xdotool: command -v xdotool'
  build_program
  SCREEN=1000x720 exec tests/support/with-display.sh --buses data/screenshots.sh --on-display
fi

act() {
  gdbus call --session -d org.nqueens.NQueens -o /org/nqueens/NQueens/window/1 \
    -m org.gtk.Actions.Activate "$1" "[${2:+<$2>}]" '{}' >/dev/null
  sleep 0.3
}

shoot() {
  xdotool mousemove 600 5
  sleep 1
  import -window root -strip "PNG24:data/manual/images/$1.png"
}

mkdir "$XDG_CONFIG_HOME/gtk-4.0"
printf '[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n' \
  >"$XDG_CONFIG_HOME/gtk-4.0/settings.ini"
LC_ALL=C.UTF-8 XDG_STATE_HOME=$XDG_RUNTIME_DIR .build/main/src/nqueens &
sleep 2
shoot solutions
act size 1000
shoot large
act size 8
act page "'play'"
act puzzle "'9RM-4'"
act hint
act hint
shoot play
act page "'learn'"
act size 4
act go-to 'uint64 19'
shoot learn
act page "'check'"
act check-example
shoot check
act close
wait
