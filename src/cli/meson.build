cli_lib = static_library('cli',
  'arguments.c', 'check.c', 'cli.c', 'convert.c', 'count.c', 'export.c', 'find.c', 'puzzle.c',
  'solve.c', 'terminal.c', 'trace.c',
  implicit_include_directories: false, dependencies: export_dep)
cli_dep = declare_dependency(link_with: cli_lib, include_directories: '.', dependencies: export_dep)
