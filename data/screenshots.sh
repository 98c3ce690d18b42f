#!/bin/bash
# Remakes the pictures in the manual.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=src/scripts/prepare.sh
. src/scripts/prepare.sh

if [ "${1:-}" != --on-display ]; then
  require 'xvfb: command -v Xvfb' 'dbus: command -v dbus-daemon' 'openbox: command -v openbox' \
    'at-spi2-core: test -x /usr/libexec/at-spi2-registryd' 'libglib2.0-bin: command -v gdbus' \
    'imagemagick: command -v import' 'xdotool: command -v xdotool' 'pngquant: command -v pngquant' \
    'locales: test -e /usr/share/i18n/locales/zh_CN'
  build_program
  SCREEN=1000x720 exec tests/support/with-display.sh --buses data/screenshots.sh --on-display
fi

# Usage: open_window LOCALE
open_window() {
  LOCPATH=$XDG_RUNTIME_DIR LC_ALL=$1 LANGUAGE='' XDG_STATE_HOME=$XDG_RUNTIME_DIR/state-$1 \
    .build/main/src/nqueens &
  xdotool search --sync --onlyvisible --class nqueens >/dev/null
  sleep 1
}

close_window() {
  act close
  wait
}

act() {
  gdbus call --session -d org.nqueens.NQueens -o /org/nqueens/NQueens/window/1 \
    -m org.gtk.Actions.Activate "$1" "[${2:+<$2>}]" '{}' >/dev/null
  sleep 0.3
}

# Usage: click X Y, in the window in front.
click() {
  xdotool mousemove --window "$(xdotool getactivewindow)" "$1" "$2" click 1 sleep 1
}

shoot() {
  xdotool mousemove 600 5
  sleep 2
  import -window "$(xdotool getactivewindow)" PNG24:- |
    pngquant --strip --nofs --speed 1 - >"data/manual/images/$1.png"
}

# Usage: shoot_first_steps SUFFIX
shoot_first_steps() {
  shoot "solutions$1"
  act export
  sleep 2
  click 750 80 # What to export
  xdotool key --delay 300 Down Return sleep 1
  click 750 145 # Format
  xdotool key --delay 300 Down Down Return sleep 1
  shoot "export$1"
  click 50 28 # Cancel
  act page "'play'"
  act toggle-queen '(0, 0)'
  act toggle-queen '(3, 3)'
  shoot "conflict$1"
}

mkdir "$XDG_CONFIG_HOME/gtk-4.0"
printf '[Settings]\ngtk-font-name=Cantarell 11\ngtk-decoration-layout=:close\n' \
  >"$XDG_CONFIG_HOME/gtk-4.0/settings.ini"
localedef -i zh_CN -f UTF-8 "$XDG_RUNTIME_DIR/zh_CN.UTF-8"

open_window zh_CN.UTF-8
shoot_first_steps .zh_CN
close_window

open_window C.UTF-8
shoot_first_steps ''
act puzzle "'9RM-4'"
act hint
act hint
shoot play
act page "'solutions'"
act size 1000
shoot large
act page "'learn'"
act size 4
act go-to 'uint64 19'
shoot learn
act chapter 10
xdotool key Return sleep 2 key ctrl+a type "$XDG_RUNTIME_DIR/Homework.java"
xdotool key Return sleep 5
sed -i -e '0,\|// Write here.|s||System.out.println(java.util.Arrays.toString(array));|' \
  -e 's|return true;|for (int i = 0; i < n; i++) if (array[i] == array[n]) return false;\n&|' \
  "$XDG_RUNTIME_DIR/Homework.java"
sleep 5
shoot homework
act chapter 0
act page "'check'"
act check-example
shoot check
sed 's/Math.abs(columns\[above\] - column)/column - columns[above]/' \
  tests/samples/programs/Queens.java.txt >"$XDG_RUNTIME_DIR/Queens.java"
act open-path "'$XDG_RUNTIME_DIR/Queens.java'"
xdotool sleep 1 key Return sleep 8 key Return
shoot program
close_window
