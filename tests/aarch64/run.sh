#!/bin/bash
# Cross-builds the commands for aarch64 on Debian, and tests them under qemu-user, alone and against
# this machine's. That proves their results, and nothing of their speed.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=src/scripts/prepare.sh
. src/scripts/prepare.sh
require "${BUILD_NEEDS[@]}" 'qemu-user: command -v qemu-aarch64' \
  'gcc-aarch64-linux-gnu: command -v aarch64-linux-gnu-gcc' \
  'libc6-dev-arm64-cross: test -e /usr/aarch64-linux-gnu/include/stdio.h'

folder=$PWD/.build/aarch64
root=$folder/packages/root
quietly tests/aarch64/sysroot.sh "$folder/packages" libc6-dev libglib2.0-dev libpango1.0-dev \
  libgif-dev libimagequant-dev libenca-dev libarchive-dev libseccomp-dev

# The kernel need not know how to start an ARM program, so a script stands in for the command.
mkdir -p "$folder/bin"
cat >"$folder/bin/nqueens" <<SCRIPT
#!/bin/bash
exec qemu-aarch64 -L ${root@Q} ${folder@Q}/build/src/nqueens "\$@"
SCRIPT
chmod +x "$folder/bin/nqueens"

cat >"$folder/machine.ini" <<MACHINE
[host_machine]
system = 'linux'
cpu_family = 'aarch64'
cpu = 'aarch64'
endian = 'little'

[binaries]
c = ['aarch64-linux-gnu-gcc', '--sysroot=$root']
ar = 'aarch64-linux-gnu-ar'
strip = 'aarch64-linux-gnu-strip'
pkgconfig = 'pkg-config'
exe_wrapper = ['qemu-aarch64', '-L', '$root']

[properties]
sys_root = '$root'
pkg_config_libdir = ['$root/usr/lib/aarch64-linux-gnu/pkgconfig', '$root/usr/share/pkgconfig']
with_tests = true
emulated_commands = '$folder/bin'
other_nqueens = '$PWD/.build/main/src/nqueens'
MACHINE
[ -f "$folder/build/build.ninja" ] || quietly meson setup "$folder/build" \
  --cross-file "$folder/machine.ini" -Dauto_features=disabled -Dwerror=true

# The reader's is among them since a char has no sign there.
programs=(test-two-architectures test-released test-reader-writer)
for source in tests/{board,solver,checkpoints,puzzles}/test-*.c; do
  programs+=("$(basename "$source" .c)")
done
build src/nqueens
quietly ninja -C "$folder/build" ${JOBS:+"-j$JOBS"} src/nqueens "${programs[@]/#/tests/}"
meson test -C "$folder/build" --no-rebuild --print-errorlogs "${programs[@]}"
