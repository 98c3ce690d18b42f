starters = gnome.compile_resources('starters-resource', 'homework/starters.gresource.xml',
  source_dir: 'homework', c_name: 'nq_starters')
grading_needs = [follow_dep, archive_dep]
grading_lib = static_library('grading', starters,
  'download.c', 'feedback.c', 'grade.c', 'gradebook.c', 'reason.c', 'saved-gradebook.c',
  'student.c', 'tables.c',
  'download/folder.c', 'download/listing.c', 'download/owners.c', 'download/sites.c',
  'download/work.c', 'download/zip.c',
  'homework/advice.c', 'homework/driver.c', 'homework/functions.c', 'homework/stages.c',
  'homework/starter.c',
  dependencies: grading_needs)
grading_dep = declare_dependency(link_with: grading_lib, dependencies: grading_needs)
