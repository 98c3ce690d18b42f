#include "board/notation.h"

#include "base/failure.h"

#include <glib/gi18n.h>

enum { LETTERS = 26, MAX_FILE_LETTERS = 6, MAX_RANK_DIGITS = 9, DIGITS_PER_GROUP = 3 };

static NqLabel number_label(int number) {
  NqLabel label;
  g_snprintf(label.text, sizeof label.text, "%d", number);
  return label;
}

static NqLabel index_label(int index, NqNotation notation) {
  return number_label(notation == NQ_FROM_ONE ? index + 1 : index);
}

NqLabel nq_row_label(int row, int size, NqNotation notation) {
  if (notation == NQ_ALGEBRAIC)
    return number_label(size - row);
  return index_label(row, notation);
}

NqLabel nq_column_label(int column, NqNotation notation) {
  if (notation != NQ_ALGEBRAIC)
    return index_label(column, notation);
  /* As in a spreadsheet: a to z, then aa. The last letter is found first. */
  NqLabel label = {0};
  char *next = label.text;
  for (int rest = column; rest >= 0; rest = rest / LETTERS - 1)
    *next++ = (char)('a' + rest % LETTERS);
  g_strreverse(label.text);
  return label;
}

NqLabel nq_region_label(int region) {
  return (NqLabel){.text = {(char)('A' + region)}};
}

NqLabel nq_square_label(NqSquare square, int size) {
  NqLabel label = nq_column_label(square.column, NQ_ALGEBRAIC);
  g_strlcat(label.text, nq_row_label(square.row, size, NQ_ALGEBRAIC).text, sizeof label.text);
  return label;
}

NqLabel nq_count_label(guint64 count) {
  NqLabel label = {0};
  char *next = label.text;
  int digits = 0;
  do {
    if (digits > 0 && digits % DIGITS_PER_GROUP == 0)
      *next++ = ',';
    *next++ = (char)('0' + count % 10);
    count /= 10;
    digits++;
  } while (count > 0);
  g_strreverse(label.text);
  return label;
}

static guint64 divide_and_round(guint64 number, guint64 divisor) {
  return number / divisor + (number % divisor >= (divisor + 1) / 2);
}

NqLabel nq_short_count_label(guint64 count) {
  if (count < NQ_SMALLEST_ABBREVIATED_COUNT)
    return number_label((int)count);
  const char *prefix = "kMGTPE";
  guint64 unit = 1000;
  for (; divide_and_round(count, unit) >= 1000; unit *= 1000)
    prefix++;
  const guint tenths = (guint)divide_and_round(count, unit / 10);
  NqLabel label;
  if (tenths < 1000)
    g_snprintf(label.text, sizeof label.text, "%u.%u%c", tenths / 10, tenths % 10, *prefix);
  else
    g_snprintf(label.text, sizeof label.text, "%u%c", (guint)divide_and_round(count, unit),
               *prefix);
  return label;
}

gulong nq_plural(guint64 count) {
  /* No language's rule looks beyond the last six digits. */
  const guint64 million = 1000000;
  return (gulong)(count < million ? count : million + count % million);
}

char *nq_solution_label(const NqSolution *solution, NqNotation notation) {
  GString *text = g_string_new(NULL);
  for (int row = 0; row < solution->size; row++) {
    const NqSquare queen = {row, solution->columns[row]};
    const NqLabel label = notation == NQ_ALGEBRAIC ? nq_square_label(queen, solution->size)
                                                   : nq_column_label(queen.column, notation);
    if (row > 0)
      g_string_append_c(text, ' ');
    g_string_append(text, label.text);
  }
  return g_string_free(text, FALSE);
}

char *nq_heat_table(const NqHeat *heat, int size) {
  GString *text = g_string_new(NULL);
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      g_string_append_printf(text, "%" G_GUINT64_FORMAT "%c", heat->uses[row][column],
                             column + 1 < size ? ',' : '\n');
  return g_string_free(text, FALSE);
}

gboolean nq_parse_algebraic(const char *text, gsize length, int *column, int *rank) {
  gsize letters = 0;
  int file = 0;
  for (; letters < MIN(length, MAX_FILE_LETTERS) && g_ascii_isalpha(text[letters]); letters++)
    file = file * LETTERS + g_ascii_tolower(text[letters]) - 'a' + 1;
  if (letters == 0 || letters == length || length - letters > MAX_RANK_DIGITS)
    return FALSE;
  *column = file - 1;
  *rank = 0;
  for (gsize i = letters; i < length; i++) {
    if (!g_ascii_isdigit(text[i]))
      return FALSE;
    *rank = *rank * 10 + text[i] - '0';
  }
  return TRUE;
}

char *nq_squares_label(const NqSquares *set, int size) {
  GString *text = g_string_new(NULL);
  for (int row = 0; row < size; row++) {
    NQ_FOR_EACH_BIT (column, set->rows[row]) {
      if (text->len > 0)
        g_string_append_c(text, ',');
      const NqLabel label = nq_square_label((NqSquare){row, column}, size);
      g_string_append(text, label.text);
    }
  }
  return g_string_free(text, FALSE);
}

gboolean nq_square_list_parse(const char *text, int size, GArray *squares, GError **error) {
  g_auto(GStrv) names = g_strsplit_set(text, ", ", -1);
  for (char **name = names; *name; name++) {
    int column = 0;
    int rank = 0;
    if (!**name)
      continue;
    if (!nq_parse_algebraic(*name, strlen(*name), &column, &rank))
      return nq_fail(error, NQ_ERROR_INVALID, _("“%s” is not a square such as b4"), *name);
    const NqSquare square = {size - rank, column};
    if (!nq_square_on_board(square, size))
      return nq_fail(error, NQ_ERROR_INVALID, _("%s is off the %d×%d board"), *name, size, size);
    g_array_append_val(squares, square);
  }
  return TRUE;
}

gboolean nq_squares_parse(const char *text, int size, NqSquares *set, GError **error) {
  g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(NqSquare));
  if (!nq_square_list_parse(text, size, squares, error))
    return FALSE;
  for (guint i = 0; i < squares->len; i++)
    nq_squares_set(set, g_array_index(squares, NqSquare, i), TRUE);
  return TRUE;
}

static gboolean parse_row_and_column(const char *text, int base, NqSquare *square) {
  g_auto(GStrv) words = g_regex_split_simple("[ ,]+", text, 0, 0);
  guint64 row = 0;
  guint64 column = 0;
  if (g_strv_length(words) != 2 ||
      !g_ascii_string_to_unsigned(words[0], 10, 0, G_MAXINT, &row, NULL) ||
      !g_ascii_string_to_unsigned(words[1], 10, 0, G_MAXINT, &column, NULL))
    return FALSE;
  *square = (NqSquare){(int)row - base, (int)column - base};
  return TRUE;
}

gboolean nq_square_parse(const char *text, int size, NqNotation notation, NqSquare *square,
                         GError **error) {
  /* An input method may give full-width digits and commas. */
  g_autofree char *plain = g_strstrip(g_utf8_normalize(text, -1, G_NORMALIZE_NFKC));
  int rank = 0;
  if (nq_parse_algebraic(plain, strlen(plain), &square->column, &rank))
    square->row = size - rank;
  else if (notation == NQ_ALGEBRAIC)
    return nq_fail(error, NQ_ERROR_INVALID, _("“%s” is not a square such as b4"), plain);
  else if (!parse_row_and_column(plain, notation == NQ_FROM_ONE ? 1 : 0, square))
    return nq_fail(error, NQ_ERROR_INVALID, _("“%s” is not a row and a column, such as 12 30"),
                   plain);
  else if (!nq_square_on_board(*square, size))
    return nq_fail(error, NQ_ERROR_INVALID, _("Rows and columns run from %s to %s"),
                   index_label(0, notation).text, index_label(size - 1, notation).text);
  if (!nq_square_on_board(*square, size))
    return nq_fail(error, NQ_ERROR_INVALID, _("%s is off the %d×%d board"), plain, size, size);
  return TRUE;
}
