# Each layer is a library that sees only the headers of those it depends on.
subdir('board')
subdir('solver')
subdir('text')
subdir('draw')
subdir('tasks')
subdir('cli')
subdir('ui')

nqueens = executable('nqueens', 'main.c', dependencies: [cli_dep, ui_dep], install: true)
