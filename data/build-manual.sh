#!/bin/bash
# Usage: build-manual.sh SOURCE OUTPUT DEPFILE [LOWDOWN]
# Copies the manual's folder, and writes a web page beside each page of Markdown.
set -euo pipefail
source=$1 output=$2 depfile=$3 lowdown=${4:-}

translated='\.([a-z]+)_([A-Z]+)\.md$'
way_back='<nav><a href="index.html">N-Queens manual</a> · <a href="index.zh_CN.html">中文</a></nav>'

# Usage: as_plain_text PAGE TITLE LANGUAGE. The Markdown as it stands, but for its links and pictures.
as_plain_text() {
  local excuse='This build has no lowdown, so the manual is shown as plain text.'
  [ "$3" != zh-CN ] || excuse='此版本编译时没有 lowdown，因此手册以纯文本显示。'
  printf '%s\n' '<!DOCTYPE html>' '<html>' '<head>' '<meta charset="utf-8" />' \
    '<link rel="stylesheet" href="style.css" />' "<title>$2</title>" '</head>' '<body>' \
    "<p>$excuse</p>" '<pre style="white-space: pre-wrap">'
  sed -E -e 's/&/\&amp;/g' -e 's/</\&lt;/g' -e 's/"/\&quot;/g' \
    -e 's|!\[([^]]*)\]\(([^ )]+)\)|<img src="\2" alt="\1" />|g' \
    -e 's|\[([^]]+)\]\(([^ )#]+\.md)(#[^ )]*)?\)|<a href="\2">\1</a>|g' "$1"
  printf '%s\n' '</pre>' '</body>' '</html>'
}

as_web_page() {
  if [ -n "$lowdown" ]; then
    "$lowdown" -s --parse-no-super --out-no-smarty -M css=style.css -M "title=$2" "$1"
  else
    as_plain_text "$@"
  fi
}

rm -rf "$output"
cp -R "$source" "$output"
for page in "$output"/*.md; do
  language=en top=$way_back
  [[ ${page##*/} != index.* ]] || top=
  [[ ! $page =~ $translated ]] || language=${BASH_REMATCH[1]}-${BASH_REMATCH[2]}
  as_web_page "$page" "$(sed -n '1s/^# //p' "$page")" "$language" |
    sed -E -e "s/^<html[^>]*>/<html lang=\"$language\">/" -e "s|^<body>|&$top|" \
      -e 's/(href="[^":]+)\.md(["#])/\1.html\2/g' >"${page%.md}.html"
done

# The folders are listed too, so that a new page is noticed.
echo "$output: $(find "$source" | sed 's/ /\\ /g' | tr '\n' ' ')" >"$depfile"
