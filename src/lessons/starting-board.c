#include "lessons/starting-board.h"

#include "base/failure.h"
#include "files/input.h"

#include <glib/gi18n.h>

/* Room for a whole population as grids, with words around them. */
enum { MOST_BYTES = 64 << 10 };

static gboolean check_lesson(const NqLesson *lesson, GError **error) {
  return nq_lesson_is_random(lesson) ||
         nq_fail(error, NQ_ERROR_INVALID, _("Only a local search starts from a given board"));
}

static gboolean is_board_of_columns(const NqBoard *board) {
  guint32 taken = 0;
  gboolean shares_a_row = FALSE;
  for (int row = 0; row < board->size; row++) {
    if (taken & board->queens.rows[row])
      return FALSE;
    taken |= board->queens.rows[row];
    shares_a_row |= nq_count_bits(board->queens.rows[row]) > 1;
  }
  return shares_a_row;
}

static void add_board(NqGivenStart *start, const NqBoard *board) {
  const gboolean by_column = start->options.by_column;
  gint8 *given = start->options.given[start->options.given_boards++];
  int kept = 0;
  memset(given, NQ_LEFT_TO_CHANCE, (gsize)board->size);
  for (int row = 0; row < board->size; row++) {
    NQ_FOR_EACH_BIT (column, board->queens.rows[row]) {
      gint8 *place = &given[by_column ? column : row];
      if (*place == NQ_LEFT_TO_CHANCE) {
        *place = (gint8)(by_column ? row : column);
        kept++;
      }
    }
  }
  if (kept < board->size || kept < nq_squares_count(&board->queens))
    start->remark = by_column ? _("Each column needs one queen: a column with none got a random "
                                  "one, and a column with more kept the first.")
                              : _("Each row needs one queen: a row with none got a random one, and "
                                  "a row with more kept the first.");
  else if (nq_squares_count(&board->blocked) > 0)
    start->remark = _("This search does not heed blocked squares.");
}

gboolean nq_start_from_board(const NqLesson *lesson, const NqBoard *board, NqGivenStart *start,
                             GError **error) {
  *start = (NqGivenStart){.size = board->size,
                          .options.by_column =
                              (gint16)(lesson->has_population || is_board_of_columns(board))};
  add_board(start, board);
  return check_lesson(lesson, error);
}

/* The reader takes "24415124" alone for a total, so a text of nothing but such strings is read
 * here. NULL for any other. */
static char *digit_strings_in(GBytes *bytes) {
  g_autoptr(GBytes) utf8 = nq_to_utf8(bytes);
  g_autofree char *text = g_strndup(g_bytes_get_data(utf8, NULL), g_bytes_get_size(utf8));
  const gboolean has_only_those =
      text && g_regex_match_simple("\\A\\x{feff}?([\\s,]*+[0-9]{4,9}+)++[\\s,]*\\z", text, 0, 0);
  return has_only_those ? g_steal_pointer(&text) : NULL;
}

static gboolean add_digit_string(NqBoardList *boards, const char *digits, guint line,
                                 NqReadHints hints, GError **error) {
  const int size = (int)strlen(digits);
  const int base = hints.base == NQ_BASE_ONE ? 1 : 0;
  NqBoard board = {.size = size};
  for (int i = 0; i < size; i++) {
    const int place = digits[i] - '0' - base;
    if (place < 0 || place >= size)
      return nq_fail(error, NQ_ERROR_INVALID, _("Line %u: the digits of %s must be from %d to %d"),
                     line, digits, base, size - 1 + base);
    nq_squares_set(&board.queens, (NqSquare){place, i}, TRUE);
  }
  g_autoptr(NqPosition) position = nq_position_new_from_board(&board);
  nq_board_list_add(boards, position, line, (NqFlaw){0});
  return TRUE;
}

/* The digits count from 1, unless one is 0. */
static NqReading *read_digit_strings(const char *text, NqReadHints hints, GError **error) {
  g_autoptr(NqReading) reading = nq_reading_new();
  if (hints.base == NQ_BASE_UNKNOWN)
    hints.base = strchr(text, '0') ? NQ_BASE_ZERO : NQ_BASE_ONE;
  guint line = 1;
  for (const char *at = text; *at;) {
    g_autofree char *digits = g_strndup(at, strspn(at, "0123456789"));
    if (*digits && !add_digit_string(reading->boards, digits, line, hints, error))
      return NULL;
    line += *at == '\n';
    at += MAX(strlen(digits), 1);
  }
  return g_steal_pointer(&reading);
}

static gboolean get_board(const NqBoardList *boards, guint index, int size, NqBoard *board,
                          GError **error) {
  g_autofree char *flaw = nq_describe_flaw(boards, index);
  g_autoptr(NqPosition) position = nq_position_new(0);
  const NqBoardInfo info = nq_board_list_get(boards, index, position);
  if (flaw)
    return nq_fail(error, NQ_ERROR_INVALID, "%s", flaw);
  if (info.size != size)
    return nq_fail(error, NQ_ERROR_INVALID, _("Line %u: this board has size %d, and not %d"),
                   info.line, info.size, size);
  return nq_position_to_board(position, board) ||
         nq_fail(error, NQ_ERROR_LIMIT, _("This search can be watched up to size %d"), NQ_MAX_SIZE);
}

static gboolean check_count(const NqLesson *lesson, guint boards, GError **error) {
  if (lesson->has_population && boards > NQ_MAX_POPULATION)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("The text holds %s boards, and a population has at most %d"),
                   nq_count_label(boards).text, NQ_MAX_POPULATION);
  if (!lesson->has_population && boards > 1)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("The text holds %s boards, and this search starts from one"),
                   nq_count_label(boards).text);
  return TRUE;
}

gboolean nq_start_from_text(const NqLesson *lesson, GBytes *text, NqReadHints hints,
                            NqGivenStart *start, GError **error) {
  if (!check_lesson(lesson, error) ||
      !nq_check_text_size(g_bytes_get_size(text), MOST_BYTES, error))
    return FALSE;
  g_autofree char *strings = digit_strings_in(text);
  hints.by_column |= lesson->has_population || strings;
  g_autoptr(NqReading) reading =
      strings ? read_digit_strings(strings, hints, error) : nq_read(text, &hints, NULL, error);
  if (!reading || !check_count(lesson, nq_board_list_length(reading->boards), error))
    return FALSE;

  *start = (NqGivenStart){.size = hints.size ? hints.size
                                             : nq_board_list_get(reading->boards, 0, NULL).size};
  if (reading->notes->len > 0)
    start->remark = g_intern_string(reading->notes->pdata[0]);
  for (guint i = 0; i < nq_board_list_length(reading->boards); i++) {
    NqBoard board = {0};
    if (!get_board(reading->boards, i, start->size, &board, error))
      return FALSE;
    start->options.by_column = (gint16)(hints.by_column || is_board_of_columns(&board));
    add_board(start, &board);
  }
  return TRUE;
}
