command_sources = files(
  'check.c',
  'compare.c',
  'convert.c',
  'count.c',
  'export.c',
  'find.c',
  'mark.c',
  'puzzle.c',
  'run.c',
  'solve.c',
  'sum.c',
  'trace.c',
)
cli_needs = [export_dep, grading_dep, checkpoints_dep]
cli_lib = static_library('cli',
  'cli.c', 'operand.c', 'option-groups.c', 'terminal.c', 'values.c',
  'without-window.c', 'export/flags.c', 'export/steps.c', command_sources,
  dependencies: cli_needs)
cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_needs)
