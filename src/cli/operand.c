#include "operand.h"

#include "conflicts.h"
#include "input.h"
#include "notation.h"
#include "terminal.h"
#include "values.h"

gboolean nq_operand_is_size(const char *operand) {
  if (g_str_equal(operand, "-"))
    return FALSE;
  const gboolean numeric = operand[strspn(operand, "-0123456789")] == '\0';
  if (numeric)
    return TRUE;
  /* A word such as "eight" is a bad size, unless there is such a file. */
  const gboolean looks_like_path = strpbrk(operand, "./") != NULL;
  return !looks_like_path && !g_file_test(operand, G_FILE_TEST_EXISTS);
}

NqReading *nq_read_operand(const NqInvocation *invocation, const NqReadingOptions *options,
                           GError **error) {
  NqReadHints hints;
  if (!nq_parse_hints(options, &hints, error))
    return NULL;
  g_autoptr(GBytes) text = nq_read_file(invocation->operand, invocation->watch, error);
  if (!text)
    return NULL;
  NqReading *reading = nq_read(text, &hints, invocation->watch, error);
  if (reading)
    nq_tell_notes(reading);
  return reading;
}

static gboolean parse_board(const NqInvocation *invocation, const NqReadingOptions *options,
                            NqBoard *board, GError **error) {
  if (nq_operand_is_size(invocation->operand))
    return nq_parse_size(invocation->operand, 1, NQ_MAX_SIZE, &board->size, error);
  g_autoptr(NqReading) reading = nq_read_operand(invocation, options, error);
  if (!reading)
    return FALSE;
  const guint boards = nq_board_list_length(reading->boards);
  if (boards != 1)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("The text holds %s boards, and this command takes one"),
                   nq_count_label(boards).text);
  g_autoptr(NqPosition) position = nq_position_new(0);
  nq_board_list_get(reading->boards, 0, position);
  if (!nq_position_to_board(position, board))
    return nq_fail(error, NQ_ERROR_LIMIT, _("The board has size %s, and the limit is %s"),
                   nq_count_label((guint64)position->size).text, nq_count_label(NQ_MAX_SIZE).text);
  return TRUE;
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

gboolean nq_parse_query(const NqInvocation *invocation, const NqQueryOptions *options,
                        const NqReadingOptions *reading, NqQuery *query, GError **error) {
  *query = (NqQuery){.distinct = options->distinct};
  if (!parse_board(invocation, reading, &query->board, error) ||
      !nq_parse_pins(options, &query->board, error))
    return FALSE;
  g_autofree char *clash = describe_clash(&query->board);
  if (clash)
    nq_tell(clash);
  return TRUE;
}
