#!/bin/bash
# Usage: sysroot.sh FOLDER PACKAGE...
# Unpacks Debian's arm64 packages, with all that they depend on, into FOLDER/root. apt keeps its
# state beside that, so this needs no root and changes nothing on the machine.
set -euo pipefail
folder=$1
shift
[ "$(cat "$folder/unpacked" 2>/dev/null)" != "$*" ] || exit 0

rm -rf "$folder"
mkdir -p "$folder"/{root,state/lists/partial,cache/archives/partial}
touch "$folder/state/status"
cat >"$folder/apt.conf" <<CONF
#clear APT::Architectures;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
APT::Architecture "arm64";
APT::Architectures { "arm64"; };
APT::Sandbox::User "$(id -un)";
Acquire::Languages "none";
Acquire::Retries "3";
Dir::State "$folder/state";
Dir::State::status "$folder/state/status";
Dir::Cache "$folder/cache";
CONF
apt-get -c "$folder/apt.conf" update -qq
apt-get -c "$folder/apt.conf" install -y -qq --download-only --no-install-recommends "$@"
for package in "$folder"/cache/archives/*.deb; do
  dpkg-deb -x "$package" "$folder/root"
done

# An absolute link would lead out, to this machine's own files.
find "$folder/root" -type l -lname '/*' -print0 | while IFS= read -r -d '' link; do
  ln -sfn "$folder/root$(readlink "$link")" "$link"
done
rm -rf "$folder/cache" "$folder/state"
echo "$*" >"$folder/unpacked"
