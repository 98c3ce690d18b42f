#!/bin/bash
# Runs a test that opens GTK's file chooser or print dialog, or reads another program's clipboard.
# Each of those leaks in GTK 4.8, in functions that have no name to suppress. So this fails only for
# a leak of ours: one that our code allocated, through GLib or through one call of the toolkit.
set -euo pipefail
[ -n "${SANITIZED:-}" ] || exec "$@"
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
touch "$folder/report"

# The system's libraries have no frame pointers, so only the slow unwinder sees past them.
export ASAN_OPTIONS=fast_unwind_on_malloc=0:malloc_context_size=14:abort_on_error=1
export LSAN_OPTIONS=$LSAN_OPTIONS:exitcode=0:log_path=$folder/report
"$@" || {
  cat "$folder"/report* >&2
  exit 1
}

# A paragraph is one leak: its heading, the allocator, and then the callers.
awk -v RS= -F '\n' '
  /^Direct leak/ {
    first = 3
    while (first <= NF && $first ~ /lib(c|glib-2|gobject-2|gio-2)\.|\/(libio|nptl|sysdeps)\//)
      first++
    if (($first $(first + 1)) ~ /\.\.\/\.\.\/(src|tests)\//) {
      print
      leaked = 1
    }
  }
  END { exit leaked }' "$folder"/report* >&2
