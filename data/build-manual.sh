#!/bin/bash
# Usage: build-manual.sh LOWDOWN SOURCE OUTPUT DEPFILE
# Copies the manual's folder, and writes a web page beside each page of Markdown.
set -euo pipefail
lowdown=$1 source=$2 output=$3 depfile=$4

way_back='<nav><a href="index.html">N-Queens manual</a> · <a href="index.zh_CN.html">中文</a></nav>'

rm -rf "$output"
cp -R "$source" "$output"
for page in "$output"/*.md; do
  language=en top=$way_back
  [[ ${page##*/} != index.* ]] || top=
  [[ ! $page =~ \.([a-z]+)_([A-Z]+)\.md$ ]] || language=${BASH_REMATCH[1]}-${BASH_REMATCH[2]}
  "$lowdown" -s --parse-no-super --out-no-smarty -M css=style.css \
    -M "title=$(sed -n '1s/^# //p' "$page")" "$page" |
    sed -E -e "s/^<html[^>]*>/<html lang=\"$language\">/" -e "s|^<body>|&$top|" \
      -e 's/(href="[^":]+)\.md(["#])/\1.html\2/g' >"${page%.md}.html"
done

# The folders are listed too, so that a new page is noticed.
echo "$output: $(find "$source" | sed 's/ /\\ /g' | tr '\n' ' ')" >"$depfile"
