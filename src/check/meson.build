check_needs = [bugs_dep, solver_dep, text_dep, files_dep]
check_lib = static_library('check',
  'audit.c', 'crashes.c', 'csv.c', 'diagnosis.c', 'faulty-programs.c', 'json.c',
  'marking-output.c', 'marking.c', 'repetition.c', 'report-findings.c', 'report-json.c',
  'report-text.c', 'report.c', 'solution-set.c', 'submission.c',
  dependencies: check_needs)
check_dep = declare_dependency(link_with: check_lib, dependencies: check_needs)
