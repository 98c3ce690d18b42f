#include "writer.h"

#include "failure.h"
#include "notation.h"

#include <glib/gi18n.h>

static const char *const NAMES[] = {"columns",   "array", "grid", "textbook", "leetcode",
                                    "algebraic", "fen",   "json", NULL};

const char *nq_format_name(NqFormat format) {
  return NAMES[format];
}

gboolean nq_format_parse(const char *name, NqFormat *format, GError **error) {
  for (*format = 0; *format < NQ_FORMATS; ++*format)
    if (g_str_equal(name, NAMES[*format]))
      return TRUE;
  g_autofree char *names = g_strjoinv(", ", (char **)NAMES);
  return nq_fail(error, NQ_ERROR_INVALID, _("Unknown format “%s”: use one of %s"), name, names);
}

gboolean nq_format_holds_size(NqFormat format, int size, GError **error) {
  const gboolean grid =
      format == NQ_FORMAT_GRID || format == NQ_FORMAT_TEXTBOOK || format == NQ_FORMAT_LEETCODE;
  if (grid && size > NQ_MAX_GRID_SIZE)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("The %s format holds sizes up to %s: use columns or json"), NAMES[format],
                   nq_count_label(NQ_MAX_GRID_SIZE).text);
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

gboolean nq_format_holds(NqFormat format, const NqPosition *position, GError **error) {
  const gboolean by_row =
      format == NQ_FORMAT_COLUMNS || format == NQ_FORMAT_ARRAY || format == NQ_FORMAT_TEXTBOOK;
  if (format != NQ_FORMAT_GRID && format != NQ_FORMAT_JSON && position->blocked->len > 0)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("The %s format cannot hold blocked squares: use grid or json"), NAMES[format]);
  if (by_row && nq_position_has_shared_row(position))
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("The %s format cannot hold two queens in one row: use grid or json"),
                   NAMES[format]);
  if (format == NQ_FORMAT_ALGEBRAIC && !squares_show_size(position))
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("The %s format would lose the size of this board: use grid or json"),
                   NAMES[format]);
  return nq_format_holds_size(format, position->size, error);
}

/* printf would be most of the time that `solve` takes. */
static inline void append_number(GString *text, int number) {
  if (number < 0)
    g_string_append_c(text, '-');
  char digits[12];
  int length = 0;
  for (guint rest = (guint)ABS(number); length == 0 || rest > 0; rest /= 10)
    digits[length++] = (char)('0' + rest % 10);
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
    append_number(text,
                  filled ? nq_square_at(position->queens, next++).column + base : NQ_NO_QUEEN);
  }
}

static void append_array(GString *text, const char *opening, const NqPosition *position, int base) {
  g_string_append(text, opening);
  append_columns(text, position, base, TRUE);
  g_string_append(text, "]\n");
}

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
  stamp(text->str + start, 2 * (gsize)position->size, 2, position->blocked, '#');
  stamp(text->str + start, 2 * (gsize)position->size, 2, position->queens, 'Q');
}

static void append_leetcode(GString *text, const NqPosition *position) {
  const gsize start = text->len;
  for (int row = 0; row < position->size; row++) {
    g_string_append(text, row == 0 ? "[\"" : ",\"");
    for (int column = 0; column < position->size; column++)
      g_string_append_c(text, '.');
    g_string_append_c(text, '"');
  }
  g_string_append_c(text, ']');
  stamp(text->str + start + 2, (gsize)position->size + 3, 1, position->queens, 'Q');
}

static void append_algebraic(GString *text, const NqPosition *position) {
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    g_string_append(text, nq_column_label(queen.column, NQ_ALGEBRAIC).text);
    append_number(text, position->size - queen.row);
    g_string_append_c(text, i + 1 < position->queens->len ? ' ' : '\n');
  }
}

static void append_fen(GString *text, const NqPosition *position) {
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

static void append_json(GString *text, const NqPosition *position) {
  g_string_append_printf(text, "{\"version\":%d,\"size\":%d", NQ_JSON_VERSION, position->size);
  append_pairs(text, ",\"queens\":[", position->queens);
  append_pairs(text, "],\"blocked\":[", position->blocked);
  g_string_append(text, "]}\n");
}

void nq_writer_add(NqWriter *writer, const NqPosition *position) {
  GString *text = writer->text;
  const gboolean first = writer->boards++ == 0;
  switch (writer->format) {
  case NQ_FORMAT_COLUMNS:
    append_columns(text, position, writer->base, FALSE);
    g_string_append_c(text, '\n');
    break;
  case NQ_FORMAT_ARRAY:
    append_array(text, "[", position, writer->base);
    break;
  case NQ_FORMAT_GRID:
    append_grid(g_string_append(text, first ? "" : "\n"), position);
    break;
  case NQ_FORMAT_TEXTBOOK:
    append_array(text, "[-1, ", position, 1);
    append_grid(text, position);
    break;
  case NQ_FORMAT_LEETCODE:
    append_leetcode(g_string_append(text, first ? "[" : ","), position);
    break;
  case NQ_FORMAT_ALGEBRAIC:
    append_algebraic(text, position);
    break;
  case NQ_FORMAT_FEN:
    append_fen(text, position);
    break;
  default:
    append_json(text, position);
  }
}

void nq_writer_finish(NqWriter *writer) {
  if (writer->format == NQ_FORMAT_TEXTBOOK)
    g_string_append_printf(writer->text, "%" G_GUINT64_FORMAT "\n", writer->boards);
  else if (writer->format == NQ_FORMAT_LEETCODE)
    g_string_append(writer->text, writer->boards ? "]\n" : "[]\n");
}

char *nq_write_position(const NqPosition *position, NqFormat format, int base, GError **error) {
  if (!nq_format_holds(format, position, error))
    return NULL;
  NqWriter writer = {format, base, g_string_new(NULL), 0};
  nq_writer_add(&writer, position);
  nq_writer_finish(&writer);
  return g_string_free(writer.text, FALSE);
}
