text_needs = [board_dep]
text_lib = static_library('text',
  'read/decode.c', 'read/gather.c', 'read/grids.c', 'read/layout.c', 'read/numbers.c',
  'read/rows.c', 'read/scan.c', 'read/spelled.c', 'read/total.c', 'reader.c', 'time-left.c',
  'writer.c',
  dependencies: text_needs)
text_dep = declare_dependency(link_with: text_lib, include_directories: '.',
  dependencies: text_needs)
