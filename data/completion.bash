# shellcheck shell=bash
# Bash completion for nqueens. The commands and their options come from --help.

_nqueens() {
  local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local commands command='' choices=''
  # A command's line has its name, and then its operand in capitals.
  commands=$(LC_ALL=C "$1" --help 2>/dev/null | sed -nE 's/^  ([a-z][a-z0-9-]*) +[A-Z].*/\1/p' | xargs)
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
  elif [[ $previous == --algorithm ]]; then
    choices=$(sed -nE '/--algorithm=/{s/.*=A//; s/,| or / /gp}' <<<"$help")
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
