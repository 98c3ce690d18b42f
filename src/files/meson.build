files_needs = [base_dep, gio_dep]
files_lib = static_library('files',
  'checksummed.c', 'file-pattern.c', 'input.c', 'interrupt.c', 'output.c', 'paths.c',
  'permissions.c',
  dependencies: files_needs)
files_dep = declare_dependency(link_with: files_lib, dependencies: files_needs)
