# shellcheck shell=bash
# Gets packages without root, by way of micromamba. Libraries of two origins do not mix, so a system
# that lacks one gets them all, with the compiler. Other tools have an environment of their own,
# and cannot change the version of a library. $TOP is the checkout.

CONDA_FORGE=$TOP/.build/conda-forge
CONDA_LIBRARIES=$CONDA_FORGE/libraries
CONDA_TOOLS=$CONDA_FORGE/tools
CONDA_MACHINE_FILE=$CONDA_FORGE/machine.ini

# GTK's files for pkg-config name these, and its package does not bring them.
CONDA_HEADERS='glib zlib expat'

builds_from_conda_forge() {
  [ -f "$CONDA_MACHINE_FILE" ]
}

# What the built program needs. The system's own programs come first.
run_with_conda_forge() {
  [ ! -d "$CONDA_TOOLS" ] || export PATH=$PATH:$CONDA_TOOLS/bin
  builds_from_conda_forge || return 0
  export PATH=$PATH:$CONDA_LIBRARIES/bin
  export XDG_DATA_DIRS=$CONDA_LIBRARIES/share:${XDG_DATA_DIRS:-/usr/local/share:/usr/share}
}

build_with_conda_forge() {
  run_with_conda_forge
  builds_from_conda_forge || return 0
  export PATH=$CONDA_LIBRARIES/bin:$PATH CC=$CONDA_LIBRARIES/bin/cc
  unset PKG_CONFIG_PATH
  # The script in front of this one adds the system's libraries.
  [ ! -x "$CONDA_LIBRARIES/bin/pkg-config.bin" ] || export PKG_CONFIG=$CONDA_LIBRARIES/bin/pkg-config.bin
}

# Usage: fill_environment FOLDER NAMES. A name is noted only once it is there, so an install that
# was interrupted is made again.
fill_environment() {
  local name wanted='' present='' verb=create
  [ ! -f "$1/requested" ] || present=$(<"$1/requested") verb=install
  for name in $2; do
    [[ "$present$wanted " == *" $name "* ]] || wanted="$wanted $name"
  done
  [ -n "$wanted" ] || return 0
  if ! has micromamba; then
    echo "micromamba is needed to add to $1:$wanted" >&2
    return 1
  fi
  echo "Installing from conda-forge into ${1#"$TOP"/}:$wanted" >&2
  [ $verb = install ] || rm -rf "$1"
  # shellcheck disable=SC2086
  quietly micromamba $verb -y -p "$1" --override-channels -c conda-forge $wanted || return
  echo "$present$wanted" >"$1/requested"
}

# The build leaves out what is named here, and nothing else.
write_machine_file() {
  local left_out="'enca'"
  has lowdown || left_out="$left_out, 'lowdown'"
  cat >"$CONDA_MACHINE_FILE" <<MACHINE
[properties]
left_out = [$left_out]

[built-in options]
c_args = ['-isystem', '$CONDA_LIBRARIES/include']
c_link_args = ['-L$CONDA_LIBRARIES/lib', '-Wl,-rpath,$CONDA_LIBRARIES/lib']
MACHINE
}

# Usage: packages_of NEED...
packages_of() {
  printf '%s ' "${@%%: *}"
}

install_libraries() {
  local packages
  if [[ $TOP == *[\ \',:]* ]]; then
    echo "conda-forge's compiler cannot work in a path with a space or any of ',: in it." \
      "Please move the checkout: $TOP" >&2
    return 1
  fi
  packages=$(packages_of "${BUILD_NEEDS[@]}")
  # Whoever cannot install a library cannot install the sandbox either.
  [ "$KERNEL_NAME" != Linux ] || packages="$packages bubblewrap"
  fill_environment "$CONDA_LIBRARIES" "$(names_on conda-forge "$packages") $CONDA_HEADERS" || return
  builds_from_conda_forge && return
  quietly "$CONDA_LIBRARIES/bin/glib-compile-schemas" "$CONDA_LIBRARIES/share/glib-2.0/schemas" || return
  rm -rf .build/main # it may be set up for the system's compiler
  write_machine_file
  build_with_conda_forge
}

# Usage: install_from_conda_forge NEED...
install_from_conda_forge() {
  local need looks tools=''
  if builds_from_conda_forge || ! can_compile; then
    install_libraries || return
  else
    # The system's GTK would not find icons or fonts among the tools.
    looks=$(missing_among "${BUILD_NEEDS[@]}")
    [ -z "$looks" ] || print_install_command "$looks"
  fi
  for need in "$@"; do
    [[ " $(packages_of "${BUILD_NEEDS[@]}")" == *" ${need%%: *} "* ]] ||
      tools=$tools$(missing_among "$need")
  done
  say_what_lacks conda-forge "$tools"
  fill_environment "$CONDA_TOOLS" "$(names_on conda-forge "$tools")" || return
  run_with_conda_forge
}
