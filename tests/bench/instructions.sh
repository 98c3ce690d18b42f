#!/bin/bash
# Usage: instructions.sh [SIZE]
# How many ARM instructions each function of a count runs, with NEON and with its scalar twin. qemu
# logs each block that it translates and each that it enters. `.ci/run aarch64` makes the build.
set -euo pipefail
cd "$(dirname "$0")/../../.build/aarch64"
for kernel in scalar neon; do
  echo "$kernel"
  qemu-aarch64 -L packages/root -d in_asm,exec,nochain build/src/nqueens count "${1:-14}" \
    --threads 1 --kernel $kernel 2>&1 >/dev/null | awk -v fewest_shown=100000 '
    /^IN:/ { block = "" }
    /^0x[0-9a-f]+:/ {
      if (block == "") { block = $1; gsub(/^0x0*|:/, "", block); length_of[block] = 0 }
      length_of[block]++
    }
    /^Trace/ && $5 != "" {
      split($4, fields, "/"); sub(/^0*/, "", fields[2])
      run[$5] += length_of[fields[2]]
    }
    END { for (name in run) if (run[name] > fewest_shown) printf "%12d %s\n", run[name], name }' | sort -rn
done
