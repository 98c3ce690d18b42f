/* Turns the text of arguments into values, or into a message that names what is wrong. */
#include "command.h"

#include "conflicts.h"
#include "count.h"
#include "input.h"
#include "notation.h"

gboolean nq_parse_number(const char *text, const char *option, guint64 least, guint64 most,
                         guint64 *number, GError **error) {
  return !text || g_ascii_string_to_unsigned(text, 10, least, most, number, NULL) ||
         nq_fail(error, NQ_ERROR_INVALID, _("%s takes a whole number from %s to %s, not “%s”"),
                 option, nq_count_label(least).text, nq_count_label(most).text, text);
}

gboolean nq_parse_small_number(const char *text, const char *option, int least, int most,
                               int *number, GError **error) {
  guint64 wide = (guint64)*number;
  const gboolean parsed =
      nq_parse_number(text, option, (guint64)least, (guint64)most, &wide, error);
  *number = (int)wide;
  return parsed;
}

gboolean nq_parse_size(const char *text, int least, int most, int *size, GError **error) {
  return nq_parse_small_number(text, "", least, most, size, NULL) ||
         nq_fail(error, NQ_ERROR_LIMIT,
                 _("The size must be a whole number from %d to %s, not “%s”"), least,
                 nq_count_label((guint64)most).text, text);
}

gboolean nq_parse_choice(const char *text, const char *option, const char *choices, int *index,
                         GError **error) {
  g_auto(GStrv) names = g_strsplit(choices, "|", -1);
  for (int i = 0; text && names[i]; i++) {
    if (g_ascii_strcasecmp(text, names[i]) == 0) {
      *index = i;
      return TRUE;
    }
  }
  return !text ||
         nq_fail(error, NQ_ERROR_INVALID, _("%s takes %s, not “%s”"), option, choices, text);
}

gboolean nq_parse_writer(const NqArguments *arguments, NqWriter *writer, GError **error) {
  return (!arguments->format || nq_format_parse(arguments->format, &writer->format, error)) &&
         nq_parse_choice(arguments->base, "--base", "0|1", &writer->base, error);
}

gboolean nq_parse_effort(const NqArguments *arguments, const NqKernel **kernel, int *threads,
                         GError **error) {
  *kernel = nq_kernel_find(arguments->kernel ? arguments->kernel : "auto", error);
  return *kernel &&
         nq_parse_small_number(arguments->threads, "--threads", 1, NQ_MAX_THREADS, threads, error);
}

gboolean nq_parse_range(const NqArguments *arguments, guint64 *start, guint64 *limit,
                        GError **error) {
  return nq_parse_number(arguments->start, "--start", 1, G_MAXUINT64, start, error) &&
         nq_parse_number(arguments->limit, "--limit", 0, G_MAXUINT64, limit, error);
}

gboolean nq_parse_hints(const NqArguments *arguments, NqReadHints *hints, GError **error) {
  int base = -1;
  *hints = (NqReadHints){.by_column = arguments->by_column};
  const gboolean parsed =
      nq_parse_size(arguments->size, 1, NQ_MAX_LINE_SIZE, &hints->size, error) &&
      nq_parse_choice(arguments->read_base, "--read-base", "0|1", &base, error);
  hints->base = NQ_BASE_ZERO + base;
  return parsed;
}

gboolean nq_parse_pins(const NqArguments *arguments, NqBoard *board, GError **error) {
  return (!arguments->queens ||
          nq_squares_parse(arguments->queens, board->size, &board->queens, error)) &&
         (!arguments->blocked ||
          nq_squares_parse(arguments->blocked, board->size, &board->blocked, error));
}

gboolean nq_operand_is_size(const NqArguments *arguments) {
  const char *text = arguments->operand;
  if (g_str_equal(text, "-"))
    return FALSE;
  return text[strspn(text, "-0123456789")] == '\0' ||
         (!strpbrk(text, "./") && !g_file_test(text, G_FILE_TEST_EXISTS));
}

NqReading *nq_read_operand(const NqArguments *arguments, GError **error) {
  NqReadHints hints;
  g_autoptr(GBytes) text = nq_parse_hints(arguments, &hints, error)
                               ? nq_read_file(arguments->operand, arguments->watch, error)
                               : NULL;
  NqReading *reading = text ? nq_read(text, &hints, arguments->watch, error) : NULL;
  if (reading)
    nq_tell_notes(reading);
  return reading;
}

static gboolean read_board(const NqArguments *arguments, NqBoard *board, GError **error) {
  g_autoptr(NqReading) reading = nq_read_operand(arguments, error);
  if (!reading)
    return FALSE;
  const guint boards = nq_board_list_length(reading->boards);
  if (boards != 1)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("The text holds %s boards, and this command takes one"),
                   nq_count_label(boards).text);
  g_autoptr(NqPosition) position = nq_position_new(0);
  nq_board_list_get(reading->boards, 0, position);
  return nq_position_to_board(position, board) ||
         nq_fail(error, NQ_ERROR_LIMIT, _("The board has size %s, and the limit is %s"),
                 nq_count_label((guint64)position->size).text, nq_count_label(NQ_MAX_SIZE).text);
}

/* NULL where the pins can all stand. */
static char *describe_clash(const NqBoard *board) {
  g_autoptr(NqPosition) position = nq_position_new_from_board(board);
  NqConflict conflict;
  if (nq_conflicts_scan(position, &conflict))
    return g_strdup_printf(_("The queens on %s and %s attack each other, so no solution fits."),
                           nq_square_label(conflict.first, board->size).text,
                           nq_square_label(conflict.second, board->size).text);
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    if (nq_squares_has(&board->blocked, queen))
      return g_strdup_printf(_("The queen on %s stands on a blocked square, so no solution fits."),
                             nq_square_label(queen, board->size).text);
  }
  return NULL;
}

gboolean nq_parse_query(const NqArguments *arguments, NqQuery *query, GError **error) {
  *query = (NqQuery){.distinct = arguments->distinct};
  const gboolean has_board =
      nq_operand_is_size(arguments)
          ? nq_parse_size(arguments->operand, 1, NQ_MAX_SIZE, &query->board.size, error)
          : read_board(arguments, &query->board, error);
  if (!has_board || !nq_parse_pins(arguments, &query->board, error))
    return FALSE;
  g_autofree char *clash = describe_clash(&query->board);
  if (clash)
    nq_tell(clash);
  return TRUE;
}
