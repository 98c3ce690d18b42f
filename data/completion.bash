# shellcheck shell=bash
# Bash completion for nqueens. The options come from each command's own --help.

_nqueens() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local commands='solve count find trace puzzle convert check export' command='' choices=''
  [[ $COMP_CWORD -gt 1 && " $commands " == *" ${COMP_WORDS[1]} "* ]] && command=${COMP_WORDS[1]}
  # Bash makes the = of --format=grid a word of its own.
  if [[ $word == = ]]; then
    word=''
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  local help
  help=$(LC_ALL=C "$1" ${command:+"$command"} --help 2>/dev/null)

  if [[ $previous == --format ]]; then
    choices='columns array grid textbook leetcode algebraic fen json'
  elif [[ $previous == --theme ]]; then
    choices='wood slate meadow contrast ink'
  elif [[ $previous == --* && $help =~ "$previous"=([a-z0-9]+\|[a-z0-9|]+) ]]; then
    choices=${BASH_REMATCH[1]//|/ }
  elif [[ $word == -* ]]; then
    choices=$(grep -oE -- '--[a-z-]+' <<<"$help" | sort -u)
  elif [[ $COMP_CWORD -eq 1 ]]; then
    choices=$commands
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _nqueens nqueens
