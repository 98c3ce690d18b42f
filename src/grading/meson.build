grading_needs = [follow_dep, archive_dep]
grading_lib = static_library('grading',
  'download.c', 'feedback.c', 'grade.c', 'gradebook.c', 'reason.c', 'saved-gradebook.c',
  'student.c', 'tables.c',
  'download/folder.c', 'download/listing.c', 'download/owners.c', 'download/sites.c',
  'download/work.c', 'download/zip.c',
  dependencies: grading_needs)
grading_dep = declare_dependency(link_with: grading_lib, dependencies: grading_needs)
