text_needs = [board_dep]
text_lib = static_library('text',
  'read/candidate.c', 'read/crash.c', 'read/decode.c', 'read/detect.c', 'read/expected.c',
  'read/forms.c', 'read/leftovers.c', 'read/lines.c', 'read/merge.c', 'read/numbers.c',
  'read/totals.c', 'read/wrong-input.c',
  'read/forms/empty-lists.c', 'read/forms/essence.c', 'read/forms/fen.c', 'read/forms/find-lists.c',
  'read/forms/find-squares.c', 'read/forms/grid-style.c', 'read/forms/grids.c',
  'read/forms/indented.c', 'read/forms/json.c', 'read/forms/lists.c', 'read/forms/literals.c',
  'read/forms/rows.c',
  'read/forms/sequences.c', 'read/forms/squares.c', 'read/forms/symbols.c', 'read/forms/table.c',
  'reader.c', 'time-left.c', 'writer.c',
  dependencies: text_needs)
text_dep = declare_dependency(link_with: text_lib, dependencies: text_needs)
