text_needs = [board_dep, gio_dep]
plain_encoding_source = files('read/encoding-plain.c')
encoding_source = plain_encoding_source
if 'enca' not in left_out
  encoding_source = files('read/encoding-enca.c')
  text_needs += dependency('enca', include_type: 'system')
endif
text_lib = static_library('text',
  'read/anchor.c', 'read/census.c', 'read/collect.c', 'read/damaged.c',
  'read/decode.c', 'read/draft.c', 'read/failures.c', 'read/layouts.c', 'read/lines.c', 'read/numbers.c',
  'read/reading.c', 'read/roles.c', 'read/sentence.c', 'read/survey.c', 'read/table.c',
  'read/thinning.c', 'read/tokens.c', 'read/totals.c', 'read/walk.c', 'read/words.c',
  'read/forms/algebraic.c', 'read/forms/essence.c', 'read/forms/fen.c', 'read/forms/gathering.c',
  'read/forms/grids.c', 'read/forms/json.c', 'read/forms/lists.c', 'read/forms/literals.c',
  'read/forms/rows.c', 'read/forms/symbols.c',
  'read/json-fields.c',
  'json.c', 'reader.c', 'time-left.c', 'writer.c', encoding_source,
  dependencies: text_needs)
text_dep = declare_dependency(link_with: text_lib, dependencies: text_needs)
