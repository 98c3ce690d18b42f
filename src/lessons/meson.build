programs = gnome.compile_resources('programs-resource', 'programs/programs.gresource.xml',
  source_dir: 'programs', c_name: 'nq_programs')
lessons_needs = [draw_dep, gio_dep]
lessons_lib = static_library('lessons',
  'explain.c', 'program.c', 'search-tree.c', 'trace.c', programs,
  dependencies: lessons_needs)
lessons_dep = declare_dependency(link_with: lessons_lib, include_directories: '.',
  dependencies: lessons_needs)
