check_needs = [solver_dep, text_dep, storage_dep]
check_lib = static_library('check',
  'audit.c', 'crashes.c', 'diagnosis.c', 'faulty-programs.c', 'marking.c', 'marking-output.c',
  'repetition.c', 'report.c', 'report-json.c', 'report-patterns.c', 'report-text.c',
  'solution-set.c', 'submission.c',
  dependencies: check_needs)
check_dep = declare_dependency(link_with: check_lib, include_directories: '.',
  dependencies: check_needs)
