#include "cli/operand.h"

#include "board/conflicts.h"
#include "board/notation.h"
#include "cli/terminal.h"
#include "cli/values.h"
#include "files/input.h"
#include "puzzles/answer.h"
#include "solver/count.h"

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

NqReading *nq_read_boards(GBytes *text, const NqReadingOptions *options, NqWatch *watch,
                          GError **error) {
  NqReadHints hints;
  if (!nq_parse_hints(options, &hints, error))
    return NULL;
  NqReading *reading = nq_read(text, &hints, watch, error);
  if (reading)
    nq_tell_notes(reading);
  return reading;
}

NqReading *nq_read_operand(const NqInvocation *invocation, const NqReadingOptions *options,
                           GError **error) {
  /* A wrong option is refused before a pipe is waited for. */
  NqReadHints unused;
  if (!nq_parse_hints(options, &unused, error))
    return NULL;
  g_autoptr(GBytes) text = nq_read_file(invocation->operand, invocation->watch, error);
  return text ? nq_read_boards(text, options, invocation->watch, error) : NULL;
}

/* Adds to the error about a board that is too large to list or count. */
static void point_to_find(guint64 size, GError **error) {
  if (!error || size <= NQ_MAX_SIZE || size > NQ_MAX_POSITION_SIZE)
    return;
  g_autoptr(GError) cause = g_steal_pointer(error);
  nq_fail(error, cause->code, _("%s. For one solution of a larger board, use “nqueens find”"),
          cause->message);
}

static NqPosition *read_board(const NqInvocation *invocation, const NqReadingOptions *options,
                              int largest_size, GError **error) {
  g_autoptr(NqPosition) position = nq_position_new(0);
  if (nq_operand_is_size(invocation->operand)) {
    NqReadHints unused; /* but a wrong value is still refused */
    if (!nq_parse_hints(options, &unused, error))
      return NULL;
    if (nq_parse_size(invocation->operand, 1, largest_size, &position->size, error))
      return g_steal_pointer(&position);
    point_to_find(g_ascii_strtoull(invocation->operand, NULL, 10), error);
    return NULL;
  }
  g_autoptr(NqReading) reading = nq_read_operand(invocation, options, error);
  if (!reading)
    return NULL;
  const guint boards = nq_board_list_length(reading->boards);
  if (boards != 1) {
    nq_fail(error, NQ_ERROR_INVALID, _("The text holds %s boards, and this command takes one"),
            nq_count_label(boards).text);
    return NULL;
  }
  nq_board_list_get(reading->boards, 0, position);
  if (position->size > largest_size) {
    nq_fail(error, NQ_ERROR_LIMIT, _("The board has size %s, and the limit is %s"),
            nq_count_label((guint64)position->size).text,
            nq_count_label((guint64)largest_size).text);
    point_to_find((guint64)position->size, error);
    return NULL;
  }
  return g_steal_pointer(&position);
}

/* The solver knows no regions. Where it can be done, as for any puzzle, they are traded for blocks
 * on the squares that none of their solutions uses. */
static gboolean trade_regions_for_blocks(NqPosition *position, GError **error) {
  NqQuery query = {0};
  nq_position_to_board(position, &query.board);
  g_autoptr(GArray) solutions = nq_region_solutions(&query.board, position->regions, NULL);
  NqSquares used = query.board.queens;
  for (guint i = 0; i < solutions->len; i++)
    for (int row = 0; row < position->size; row++)
      used.rows[row] |= nq_bit(g_array_index(solutions, NqSolution, i).columns[row]);
  for (int row = 0; row < position->size; row++)
    query.board.blocked.rows[row] |= nq_bits_below(position->size) & ~used.rows[row];

  guint64 total = 0;
  if (!nq_count(&query, &total, NULL) || total != solutions->len)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("These regions have %s solutions, and this command takes regions only as a "
                     "puzzle with one"),
                   nq_count_label(solutions->len).text);
  g_autoptr(NqPosition) traded = nq_position_new_from_board(&query.board);
  nq_position_assign(position, traded);
  return TRUE;
}

NqPosition *nq_parse_board(const NqInvocation *invocation, const NqPinOptions *pins,
                           const NqReadingOptions *reading, int largest_size, GError **error) {
  g_autoptr(NqPosition) position = read_board(invocation, reading, largest_size, error);
  if (!position || !nq_parse_pins(pins, position, error))
    return NULL;
  if (position->regions && !trade_regions_for_blocks(position, error))
    return NULL;
  return g_steal_pointer(&position);
}

char *nq_describe_clash(const NqPosition *position) {
  NqConflict conflict;
  NqSquare queen;
  if (nq_conflicts_scan(position, &conflict))
    return g_strdup_printf(_("The queens on %s and %s attack each other, so no solution fits."),
                           nq_square_label(conflict.first, position->size).text,
                           nq_square_label(conflict.second, position->size).text);
  if (nq_position_has_blocked_queen(position, &queen))
    return g_strdup_printf(_("The queen on %s stands on a blocked square, so no solution fits."),
                           nq_square_label(queen, position->size).text);
  return NULL;
}

gboolean nq_parse_query(const NqInvocation *invocation, const NqQueryOptions *options,
                        const NqReadingOptions *reading, NqQuery *query, GError **error) {
  *query = (NqQuery){.distinct = options->distinct};
  if (!nq_parse_symmetry(options->symmetry, &query->turn, error))
    return FALSE;
  g_autoptr(NqPosition) position =
      nq_parse_board(invocation, &options->pins, reading, NQ_MAX_SIZE, error);
  if (!position)
    return FALSE;
  nq_position_to_board(position, &query->board);
  g_autofree char *clash = nq_describe_clash(position);
  if (clash)
    nq_tell("%s", clash);
  return TRUE;
}
