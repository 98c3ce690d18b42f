text_lib = static_library('text',
  'writer.c', 'reader.c',
  'read/decode.c', 'read/gather.c', 'read/grids.c', 'read/layout.c', 'read/numbers.c',
  'read/rows.c', 'read/scan.c', 'read/spelled.c', 'read/total.c',
  dependencies: board_dep)
text_dep = declare_dependency(link_with: text_lib, include_directories: '.',
  dependencies: board_dep)
