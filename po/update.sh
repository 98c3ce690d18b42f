#!/bin/bash
# Brings POTFILES and the translations up to date. With --check, fails where that is needed, or where
# a string is untranslated or fuzzy.
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C.UTF-8
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

{
  find data -name '*.in'
  find src -name '*.ui'
  grep -rlE --include='*.c' '\b(N?_|ngettext)\(' src
} | sort >"$work/POTFILES"
xgettext --files-from="$work/POTFILES" --from-code=UTF-8 --keyword=_ --keyword=N_ \
  --add-comments=Translators --add-location=file --output="$work/nqueens.pot" 2>/dev/null

if [ "${1:-}" = --check ]; then
  diff po/POTFILES "$work/POTFILES"
  for translation in po/*.po; do
    msgfmt --check --output-file=/dev/null "$translation"
    msgcmp "$translation" "$work/nqueens.pot"
  done
else
  cp "$work/POTFILES" po/POTFILES
  for translation in po/*.po; do
    msgmerge --quiet --add-location=file "$translation" "$work/nqueens.pot" |
      msgattrib --no-obsolete --output-file="$work/merged.po"
    cp "$work/merged.po" "$translation"
  done
fi
