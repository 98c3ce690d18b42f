#include "text/writer.h"

#include "base/failure.h"
#include "board/notation.h"

#include <glib/gi18n.h>

enum { DECIMAL = 10, MOST_DIGITS = 10 /* of an int */ };

/* printf would be most of the time that `solve` takes. */
static inline void append_number(GString *text, int number) {
  if (number < 0)
    g_string_append_c(text, '-');
  char digits[MOST_DIGITS];
  int length = 0;
  guint rest = (guint)ABS(number);
  do {
    digits[length++] = (char)('0' + rest % DECIMAL);
    rest /= DECIMAL;
  } while (rest > 0);
  while (length > 0) {
    const char digit = digits[--length];
    g_string_append_c(text, digit);
  }
}

static void append_columns(GString *text, const NqPosition *position, int base, gboolean commas) {
  guint next = 0;
  for (int row = 0; row < position->size; row++) {
    if (row > 0 && commas)
      g_string_append_c(text, ',');
    if (row > 0)
      g_string_append_c(text, ' ');
    const gboolean filled =
        next < position->queens->len && nq_square_at(position->queens, next).row == row;
    int column = NQ_NO_QUEEN;
    if (filled) {
      column = nq_square_at(position->queens, next).column + base;
      next++;
    }
    append_number(text, column);
  }
}

static void append_array(GString *text, const char *opening, const NqPosition *position, int base) {
  g_string_append(text, opening);
  append_columns(text, position, base, TRUE);
  g_string_append(text, "]\n");
}

/* Writes the symbol over the squares of an empty grid whose first square is at `first`. */
static void stamp(char *first, gsize row_step, gsize column_step, const GArray *squares,
                  char symbol) {
  for (guint i = 0; i < squares->len; i++) {
    const NqSquare square = nq_square_at(squares, i);
    first[(gsize)square.row * row_step + (gsize)square.column * column_step] = symbol;
  }
}

static void append_grid(GString *text, const NqPosition *position) {
  const gsize start = text->len;
  for (int row = 0; row < position->size; row++) {
    for (int column = 0; column < position->size; column++) {
      g_string_append_c(text, '*');
      g_string_append_c(text, column + 1 < position->size ? ' ' : '\n');
    }
  }
  const gsize column_step = strlen("* ");
  const gsize row_step = column_step * (gsize)position->size;
  stamp(text->str + start, row_step, column_step, position->blocked, '#');
  stamp(text->str + start, row_step, column_step, position->queens, 'Q');
}

static void add_columns(const NqWriter *writer, const NqPosition *position) {
  append_columns(writer->text, position, writer->base, FALSE);
  g_string_append_c(writer->text, '\n');
}

static void add_array(const NqWriter *writer, const NqPosition *position) {
  append_array(writer->text, "[", position, writer->base);
}

static void add_grid(const NqWriter *writer, const NqPosition *position) {
  if (writer->boards > 0)
    g_string_append_c(writer->text, '\n');
  append_grid(writer->text, position);
}

/* The textbook's array counts from 1, and leaves its slot 0 unused. */
static void add_textbook(const NqWriter *writer, const NqPosition *position) {
  append_array(writer->text, "[-1, ", position, 1);
  append_grid(writer->text, position);
}

static void finish_textbook(const NqWriter *writer) {
  g_string_append_printf(writer->text, "%" G_GUINT64_FORMAT "\n", writer->boards);
}

static void add_leetcode(const NqWriter *writer, const NqPosition *position) {
  GString *text = writer->text;
  g_string_append(text, writer->boards == 0 ? "[" : ",");
  const gsize start = text->len;
  for (int row = 0; row < position->size; row++) {
    g_string_append(text, row == 0 ? "[\"" : ",\"");
    for (int column = 0; column < position->size; column++)
      g_string_append_c(text, '.');
    g_string_append_c(text, '"');
  }
  g_string_append_c(text, ']');
  char *first_square = text->str + start + strlen("[\"");
  const gsize row_step = (gsize)position->size + strlen("\",\"");
  stamp(first_square, row_step, 1, position->queens, 'Q');
}

static void finish_leetcode(const NqWriter *writer) {
  g_string_append(writer->text, writer->boards > 0 ? "]\n" : "[]\n");
}

static void add_algebraic(const NqWriter *writer, const NqPosition *position) {
  GString *text = writer->text;
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    g_string_append(text, nq_column_label(queen.column, NQ_ALGEBRAIC).text);
    append_number(text, position->size - queen.row);
    g_string_append_c(text, i + 1 < position->queens->len ? ' ' : '\n');
  }
}

static void add_fen(const NqWriter *writer, const NqPosition *position) {
  GString *text = writer->text;
  guint next = 0;
  for (int row = 0; row < position->size; row++) {
    int written = 0;
    for (; next < position->queens->len && nq_square_at(position->queens, next).row == row;
         next++) {
      const int column = nq_square_at(position->queens, next).column;
      if (column > written)
        append_number(text, column - written);
      g_string_append_c(text, 'Q');
      written = column + 1;
    }
    if (written < position->size)
      append_number(text, position->size - written);
    g_string_append(text, row + 1 < position->size ? "/" : " w - - 0 1\n");
  }
}

static void append_pairs(GString *text, const char *key, const GArray *squares) {
  g_string_append(text, key);
  for (guint i = 0; i < squares->len; i++) {
    g_string_append(text, i == 0 ? "[" : ",[");
    append_number(text, nq_square_at(squares, i).row);
    g_string_append_c(text, ',');
    append_number(text, nq_square_at(squares, i).column);
    g_string_append_c(text, ']');
  }
}

static void append_regions(GString *text, const NqRegions *regions) {
  g_string_append(text, "],\"regions\":[");
  for (int row = 0; row < regions->size; row++) {
    g_string_append(text, row > 0 ? ",[" : "[");
    for (int column = 0; column < regions->size; column++)
      g_string_append_printf(text, column > 0 ? ",%d" : "%d", regions->of[row][column]);
    g_string_append_c(text, ']');
  }
}

static void add_json(const NqWriter *writer, const NqPosition *position) {
  GString *text = writer->text;
  g_string_append_printf(text, "{\"version\":%d,\"size\":%d", NQ_JSON_VERSION, position->size);
  append_pairs(text, ",\"queens\":[", position->queens);
  append_pairs(text, "],\"blocked\":[", position->blocked);
  if (position->regions)
    append_regions(text, position->regions);
  g_string_append(text, "]}\n");
}

typedef struct {
  const char *name, *title;
  void (*add)(const NqWriter *writer, const NqPosition *position);
  void (*finish)(const NqWriter *writer); /* optional */
  gboolean holds_blocked;
  gboolean one_queen_per_row;
  gboolean spells_every_square; /* and so is only for sizes up to NQ_MAX_GRID_SIZE */
  gboolean omits_size;
} Format;

static const Format FORMATS[NQ_TEXT_FORMATS] = {
    [NQ_TEXT_FORMAT_COLUMNS] = {.name = "columns",
                                .title = N_("Columns"),
                                .add = add_columns,
                                .one_queen_per_row = TRUE},
    [NQ_TEXT_FORMAT_ARRAY] = {.name = "array",
                              .title = N_("Array"),
                              .add = add_array,
                              .one_queen_per_row = TRUE},
    [NQ_TEXT_FORMAT_GRID] = {.name = "grid",
                             .title = N_("Grid"),
                             .add = add_grid,
                             .holds_blocked = TRUE,
                             .spells_every_square = TRUE},
    [NQ_TEXT_FORMAT_TEXTBOOK] = {.name = "textbook",
                                 .title = N_("Textbook"),
                                 .add = add_textbook,
                                 .finish = finish_textbook,
                                 .one_queen_per_row = TRUE,
                                 .spells_every_square = TRUE},
    [NQ_TEXT_FORMAT_LEETCODE] = {.name = "leetcode",
                                 .title = "LeetCode",
                                 .add = add_leetcode,
                                 .finish = finish_leetcode,
                                 .spells_every_square = TRUE},
    [NQ_TEXT_FORMAT_ALGEBRAIC] = {.name = "algebraic",
                                  .title = N_("Algebraic"),
                                  .add = add_algebraic,
                                  .omits_size = TRUE},
    [NQ_TEXT_FORMAT_FEN] = {.name = "fen", .title = "FEN", .add = add_fen},
    [NQ_TEXT_FORMAT_JSON] = {.name = "json",
                             .title = "JSON",
                             .add = add_json,
                             .holds_blocked = TRUE},
};

const char *nq_text_format_name(NqTextFormat format) {
  return FORMATS[format].name;
}

const char *nq_text_format_title(NqTextFormat format) {
  return _(FORMATS[format].title);
}

gboolean nq_text_format_parse(const char *name, NqTextFormat *format, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (NqTextFormat known = 0; known < NQ_TEXT_FORMATS; known++) {
    if (g_str_equal(name, FORMATS[known].name)) {
      *format = known;
      return TRUE;
    }
    if (names->len > 0)
      g_string_append(names, ", ");
    g_string_append(names, FORMATS[known].name);
  }
  return nq_fail(error, NQ_ERROR_INVALID, _("Unknown format “%s”: use one of %s"), name,
                 names->str);
}

gboolean nq_text_format_holds_size(NqTextFormat format, int size, GError **error) {
  if (FORMATS[format].spells_every_square && size > NQ_MAX_GRID_SIZE)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("The %s format holds sizes up to %s: use columns or json"),
                   FORMATS[format].name, nq_count_label(NQ_MAX_GRID_SIZE).text);
  return TRUE;
}

/* A list of squares tells its size only by reaching the top row or the last column. */
static gboolean squares_show_size(const NqPosition *position) {
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    if (queen.row == 0 || queen.column == position->size - 1)
      return TRUE;
  }
  return FALSE;
}

gboolean nq_text_format_holds(NqTextFormat format, const NqPosition *position, GError **error) {
  const char *name = FORMATS[format].name;
  if (format != NQ_TEXT_FORMAT_JSON && position->regions)
    return nq_fail(error, NQ_ERROR_INVALID, _("The %s format cannot hold regions: use json"), name);
  if (!FORMATS[format].holds_blocked && position->blocked->len > 0)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("The %s format cannot hold blocked squares: use grid or json"), name);
  if (FORMATS[format].one_queen_per_row && nq_position_has_shared_row(position))
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("The %s format cannot hold two queens in one row: use grid or json"), name);
  if (FORMATS[format].omits_size && !squares_show_size(position))
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("The %s format would lose the size of this board: use grid or json"), name);
  return nq_text_format_holds_size(format, position->size, error);
}

void nq_writer_add(NqWriter *writer, const NqPosition *position) {
  FORMATS[writer->format].add(writer, position);
  writer->boards++;
}

void nq_writer_finish(NqWriter *writer) {
  if (FORMATS[writer->format].finish)
    FORMATS[writer->format].finish(writer);
}

char *nq_write_position(const NqPosition *position, NqTextFormat format, int base, GError **error) {
  if (!nq_text_format_holds(format, position, error))
    return NULL;
  NqWriter writer = {.format = format, .base = base, .text = g_string_new(NULL)};
  nq_writer_add(&writer, position);
  nq_writer_finish(&writer);
  return g_string_free(writer.text, FALSE);
}
