# shellcheck shell=bash
# Finds the packages that are missing, and gets them. A package goes by its name in Debian.

# Usage: missing_among NEED... A need is a package, a colon, and a command that succeeds where the
# package is present.
missing_among() {
  local need
  for need in "$@"; do
    "$BASH" -c "${need#*: }" >/dev/null 2>&1 </dev/null || printf '%s ' "${need%%: *}"
  done
}

# Usage: name_on SYSTEM PACKAGE. Prints nothing where that system has none.
name_on() {
  local debian fedora arch homebrew conda_forge name=
  if [ "$1" = debian ]; then
    echo "$2"
    return
  fi
  while read -r debian fedora arch homebrew conda_forge; do
    [ "$debian" = "$2" ] || continue
    case $1 in
      fedora) name=$fedora ;;
      arch) name=$arch ;;
      homebrew) name=$homebrew ;;
      conda-forge) name=$conda_forge ;;
    esac
  done <"$TOP/src/scripts/packages.txt"
  [ "$name" = - ] || echo "$name"
}

# Usage: names_on SYSTEM PACKAGES. Each name once, with a space before it.
names_on() {
  local package name names=
  for package in $2; do
    name=$(name_on "$1" "$package")
    [[ -z $name || "$names " == *" $name "* ]] || names="$names $name"
  done
  echo "$names"
}

# Usage: say_what_lacks SYSTEM PACKAGES
say_what_lacks() {
  local package lacking=
  for package in $2; do
    [ -n "$(name_on "$1" "$package")" ] || lacking="$lacking $package"
  done
  [ -z "$lacking" ] ||
    echo "No $1 package is known to serve for these of Debian's, so what needs them is left out:$lacking" >&2
}

has() {
  command -v "$1" >/dev/null
}

# Where micromamba would do, sudo is only tried for a user who is known to have it.
can_install_with_apt() {
  has apt-get || return 1
  [ "$(id -u)" -ne 0 ] || return 0
  has sudo || return 1
  ! has micromamba || [[ " $(id -Gn) " == *' sudo '* ]] || sudo -n true 2>/dev/null
}

install_with_apt() {
  local as_root=
  echo "Installing the missing packages: ${1% }" >&2
  [ "$(id -u)" -eq 0 ] || as_root=sudo
  $as_root apt-get update -qq >&2 </dev/null
  # shellcheck disable=SC2086
  $as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends $1 >&2 </dev/null
}

print_install_command() {
  local system command names
  if has apt-get; then
    system=debian command='sudo apt-get install'
  elif has dnf; then
    system=fedora command='sudo dnf install'
  elif has pacman; then
    system=arch command='sudo pacman -S --needed'
  elif has brew; then
    system=homebrew command='brew install'
  else
    echo "Please install these (the names are Debian's): ${1% }" >&2
    return
  fi
  names=$(names_on $system "$1")
  say_what_lacks $system "$1"
  [ -z "$names" ] || printf '%s\n  %s\n' 'This installs what is missing:' "$command$names" >&2
}

can_compile() {
  [ -z "$(missing_among "${COMPILING_NEEDS[@]}")" ]
}

# Usage: install_missing NEED... Fails only if nothing can be built without the user's help.
install_missing() {
  local missing
  if builds_from_conda_forge; then
    install_from_conda_forge "$@"
    return
  fi
  missing=$(missing_among "$@")
  [ -n "$missing" ] || return 0
  if can_install_with_apt && install_with_apt "$missing"; then
    if can_compile; then return 0; fi
    echo "This system's packages are too old: GTK 4.8 and libadwaita 1.2 are needed." >&2
  elif ! has micromamba; then
    print_install_command "$missing"
  fi
  if has micromamba; then
    install_from_conda_forge "$@"
  elif ! can_compile; then
    echo 'With micromamba installed, this script gets all that it needs without root.' >&2
    return 1
  fi
}

# Usage: require NEED... For the checks and the packaging, which may leave nothing out.
require() {
  local missing
  missing=$(missing_among "$@")
  if [ -n "$missing" ] && can_install_with_apt; then
    install_with_apt "$missing"
    missing=$(missing_among "$@")
  fi
  [ -n "$missing" ] || return 0
  echo "This needs Debian's packages, or the like: ${missing% }" >&2
  return 1
}
