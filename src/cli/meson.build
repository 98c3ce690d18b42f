command_sources = files(
  'check.c',
  'compare.c',
  'convert.c',
  'count.c',
  'export.c',
  'find.c',
  'puzzle.c',
  'solve.c',
  'sum.c',
  'trace.c',
)
cli_lib = static_library('cli',
  'cli.c', 'operand.c', 'option-groups.c', 'step-options.c', 'terminal.c', 'values.c',
  'without-window.c', command_sources,
  implicit_include_directories: false, dependencies: export_dep)
cli_dep = declare_dependency(link_with: cli_lib, include_directories: '.', dependencies: export_dep)
