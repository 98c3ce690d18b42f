# Each floor is a library that uses only those before it.
subdir('base')
subdir('files')
subdir('board')
subdir('solver')
subdir('text')
subdir('draw')
subdir('bugs')
subdir('lessons')
subdir('puzzles')
subdir('checkpoints')
subdir('state')
subdir('check')
subdir('follow')
subdir('grading')
subdir('export')
subdir('cli')

main_source = files('main.c')
if with_window
  subdir('models')
  subdir('ui')
  nqueens = executable('nqueens', main_source, c_args: '-DNQ_WITH_WINDOW',
    dependencies: [cli_dep, ui_dep], install: true)
else
  nqueens = executable('nqueens', main_source, dependencies: cli_dep, install: true)
endif
