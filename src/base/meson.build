base_needs = [glib_dep, declare_dependency(include_directories: '..')]
base_lib = static_library('base',
  'failure.c', 'file-names.c', 'processors.c', 'watch.c',
  dependencies: base_needs)
base_dep = declare_dependency(link_with: base_lib, dependencies: base_needs)
