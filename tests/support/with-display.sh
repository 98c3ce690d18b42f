#!/bin/bash
# Runs a command on an X server of its own, with a window manager.
# With --buses first, it gets a session bus and an accessibility bus too.
# With --wayland first, it runs on a compositor that is nested in that server.
set -euo pipefail
folder=$(mktemp -d)
started=()
finish() {
  kill "${started[@]}" 2>/dev/null || true
  wait
  rm -rf "$folder"
}
trap finish EXIT

start() {
  "$@" >>"$folder/log" 2>&1 &
  started+=($!)
}

wait_for() {
  timeout 30 bash -c "until [ -s $1 ] || [ -S $1 ]; do sleep 0.05; done"
}

unset WAYLAND_DISPLAY AT_SPI_BUS_ADDRESS
export GDK_BACKEND=x11 GSK_RENDERER=${GSK_RENDERER:-cairo} GSETTINGS_BACKEND=memory GIO_USE_VFS=local
export XDG_RUNTIME_DIR=$folder XDG_CONFIG_HOME=$folder XDG_CACHE_HOME=$folder GTK_A11Y=test DBUS_SESSION_BUS_ADDRESS=disabled:
if [ "$GSK_RENDERER" = cairo ]; then
  # GTK 4.16 moved this switch to a variable of its own.
  if pkg-config --atleast-version=4.16 gtk4; then export GDK_DISABLE=gl,vulkan; else export GDK_DEBUG=gl-disable; fi
fi
start Xvfb -screen 0 "${SCREEN:-1920x1080}x24" -nolisten tcp -noreset -displayfd 3 3>"$folder/display"
wait_for "$folder/display"
DISPLAY=:$(<"$folder/display")
export DISPLAY

# Without a window manager no window has the keyboard.
start openbox --sm-disable --config-file "$(dirname "$0")/openbox.xml" \
  --startup "sh -c 'echo up >$folder/manager'"
wait_for "$folder/manager"

if [ "$1" = --buses ]; then
  shift
  unset GTK_A11Y
  start dbus-daemon --nofork --config-file="$(dirname "$0")/bus.conf" --print-address=3 3>"$folder/bus"
  wait_for "$folder/bus"
  DBUS_SESSION_BUS_ADDRESS=$(<"$folder/bus")
  # One bus serves as both.
  export AT_SPI_BUS_ADDRESS=$DBUS_SESSION_BUS_ADDRESS
  # Arch has it in /usr/lib.
  start env PATH=/usr/libexec:/usr/lib at-spi2-registryd
  gdbus wait --session --timeout 30 org.a11y.atspi.Registry
elif [ "$1" = --wayland ]; then
  shift
  start weston --backend=x11-backend.so --use-pixman --no-config --idle-time=0 \
    --width=1600 --height=1000 --socket=wayland
  wait_for "$folder/wayland"
  export GDK_BACKEND=wayland WAYLAND_DISPLAY=wayland
fi
"$@"
