check_needs = [solver_dep, text_dep]
check_lib = static_library('check',
  'audit.c', 'diagnosis.c', 'faulty-programs.c', 'report-patterns.c',
  'report.c', 'report-json.c', 'report-text.c', 'solution-set.c',
  dependencies: check_needs)
check_dep = declare_dependency(link_with: check_lib, include_directories: '.',
  dependencies: check_needs)
