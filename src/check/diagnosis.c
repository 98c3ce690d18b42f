#include "check/diagnosis.h"

#include "board/symmetry.h"
#include "check/faulty-programs.h"
#include "solver/count.h"

static gboolean has_count(const NqQuery *query, guint64 expected, NqWatch *watch) {
  guint64 total = 0;
  if (!nq_count(query, &total, watch))
    return FALSE;
  return total == expected;
}

/* The boards are all valid, and none is repeated. */
static gboolean one_of_each_family(const NqAudit *audit, const NqBoardList *boards,
                                   NqWatch *watch) {
  const NqBoard empty = {.size = audit->size};
  if (!has_count(&(NqQuery){.board = empty, .distinct = TRUE}, audit->valid, watch))
    return FALSE;
  g_autoptr(GHashTable) families =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  g_autoptr(NqPosition) position = nq_position_new(0);
  for (guint i = 0; i < nq_board_list_length(boards); i++) {
    NqBoard board;
    NqSolution solution;
    nq_board_list_get(boards, i, position);
    if (!nq_position_to_board(position, &board) || !nq_board_is_solved(&board, &solution))
      continue;
    const NqSolution first = nq_family_first(&solution, &empty);
    g_hash_table_add(families, g_bytes_new(&first, sizeof first));
  }
  return g_hash_table_size(families) == audit->valid;
}

static gboolean is_first_solution_alone(const NqAudit *audit, const NqBoardList *boards,
                                        NqWatch *watch) {
  const NqQuery query = {.board.size = audit->size};
  if (nq_board_list_length(boards) != 1)
    return FALSE;
  g_autoptr(GArray) first = nq_search_list(&query, (NqSearch){.watch = watch}, 1);
  g_autoptr(NqPosition) position = nq_position_new(0);
  NqBoard board;
  nq_board_list_get(boards, 0, position);
  return first->len == 1 && nq_position_to_board(position, &board) &&
         nq_board_admits(&board, &g_array_index(first, NqSolution, 0));
}

/* What is left in the list when the search is over is no solution. */
static gboolean is_one_list_for_each_solution(const NqAudit *audit, const NqBoardList *boards,
                                              NqWatch *watch) {
  const NqQuery query = {.board.size = audit->size};
  return audit->valid == 0 && nq_board_list_length(boards) > 1 && nq_boards_are_alike(boards) &&
         has_count(&query, nq_board_list_length(boards), watch);
}

gboolean nq_boards_are_alike(const NqBoardList *boards) {
  g_autoptr(NqPosition) first = nq_position_new(0);
  g_autoptr(NqPosition) other = nq_position_new(0);
  for (guint i = 0; i < nq_board_list_length(boards); i++) {
    nq_board_list_get(boards, i, i == 0 ? first : other);
    if (i > 0 && !nq_position_equal(first, other))
      return FALSE;
  }
  return TRUE;
}

NqBug nq_diagnose(const NqAudit *audit, const NqBoardList *boards, NqWatch *watch) {
  const gboolean has_invalid = audit->invalid > 0;
  /* Too many bugs print nothing for that to point at one. */
  if (nq_board_list_length(boards) == 0 || audit->size > NQ_MAX_LISTED_SIZE ||
      (!has_invalid && audit->missing == 0))
    return NQ_BUG_NONE;
  if (is_one_list_for_each_solution(audit, boards, watch))
    return NQ_BUG_LIST_NOT_COPIED;
  if (!has_invalid && audit->repeats == 0) {
    if (is_first_solution_alone(audit, boards, watch))
      return NQ_BUG_STOPS_AT_FIRST;
    /* One solution could be all that any of several bugs leaves. */
    if (audit->valid == 1)
      return NQ_BUG_NONE;
    if (one_of_each_family(audit, boards, watch))
      return NQ_BUG_DISTINCT_ONLY;
  }
  return nq_find_reproducing_bug(audit, boards, watch);
}
