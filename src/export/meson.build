export_needs = [check_dep, storage_dep]
export_lib = static_library('export',
  'export-content.c', 'export.c', 'listing.c',
  dependencies: export_needs)
export_dep = declare_dependency(link_with: export_lib, include_directories: '.',
  dependencies: export_needs)
