#include "check/diagnosis.h"

#include "board/symmetry.h"
#include "check/faulty-programs.h"
#include "solver/count.h"

#include <glib/gi18n.h>

static const struct {
  const char *name, *sentence;
} BUGS[] = {
    [NQ_BUG_FALLING_UNTESTED] =
        {.name = "falling-diagonal-untested",
         .sentence = N_("Likely bug: one diagonal is never tested. Every attack runs "
                        "from top left to bottom right, where row − column is equal.")},
    [NQ_BUG_RISING_UNTESTED] = {.name = "rising-diagonal-untested",
                                .sentence = N_(
                                    "Likely bug: one diagonal is never tested. Every attack runs "
                                    "from top right to bottom left, where row + column is equal.")},
    [NQ_BUG_DIAGONALS_UNTESTED] =
        {.name = "diagonals-untested",
         .sentence = N_("Likely bug: the diagonals are not tested against every earlier "
                        "row. No two queens share a column, but many share a diagonal.")},
    [NQ_BUG_COLUMNS_UNTESTED] =
        {.name = "columns-untested",
         .sentence = N_("Likely bug: columns are never tested. Every attack is between "
                        "two queens in one column.")},
    [NQ_BUG_LAST_COLUMN_UNTRIED] = {.name = "last-column-untried",
                                    .sentence = N_(
                                        "Likely bug: the last column is never tried. Check where "
                                        "the loop over the columns ends.")},
    [NQ_BUG_STOPS_AT_FIRST] = {.name = "stops-at-first",
                               .sentence = N_(
                                   "Likely bug: the search stops after the first solution. It has "
                                   "to go back and try the next column even after a success.")},
    [NQ_BUG_DISTINCT_ONLY] = {.name = "distinct-only",
                              .sentence = N_("Only the distinct solutions are printed: one of "
                                             "each family, without its turns and flips.")},
    [NQ_BUG_FIRST_ROW_UNCHECKED] =
        {.name = "first-row-unchecked",
         .sentence = N_(
             "Likely bug: the safety test leaves out the first row. Check where its loop starts.")},
    [NQ_BUG_PREVIOUS_ROW_UNCHECKED] = {.name = "previous-row-unchecked",
                                       .sentence =
                                           N_("Likely bug: the safety test leaves out the row just "
                                              "above. Its loop stops one row short.")},
    [NQ_BUG_ONLY_PREVIOUS_ROW_CHECKED] = {.name = "only-previous-row-checked",
                                          .sentence = N_(
                                              "Likely bug: the safety test looks only at the row "
                                              "just above. It has to look at every earlier row.")},
    [NQ_BUG_BASE_CASE_EARLY] = {.name = "base-case-early",
                                .sentence = N_("Likely bug: a board is printed before its last row "
                                               "has a queen. Check when the recursion ends.")},
    [NQ_BUG_COLUMN_PAST_EDGE] =
        {.name = "column-past-edge",
         .sentence =
             N_("Likely bug: the loop over the columns runs one past the edge of the board.")},
    [NQ_BUG_HALF_OF_FIRST_ROW] = {.name = "half-of-first-row",
                                  .sentence =
                                      N_("Likely bug: only the left half of the first row is "
                                         "tried, and the mirror images are never printed.")},
    [NQ_BUG_LIST_NOT_COPIED] =
        {.name = "list-not-copied",
         .sentence = N_("Likely bug: one list is stored for every solution, and goes on changing. "
                        "There are as many boards as solutions, but all are alike. Store a copy.")},
    [NQ_BUG_WRONG_SIZE] = {.name = "wrong-size",
                           .sentence = N_("Likely bug: the program solves another size. Check its "
                                          "constant, and where its loops end.")},
    [NQ_BUG_CRASHED] = {.name = "crashed"},
    [NQ_BUG_ENDLESS] = {.name = "endless",
                        .sentence = N_("Likely bug: a loop never ends. Check that the column moves "
                                       "on after a solution, and after going back.")},
};

const char *nq_bug_name(NqBug bug) {
  return BUGS[bug].name;
}

const char *nq_bug_sentence(NqBug bug) {
  return BUGS[bug].sentence ? _(BUGS[bug].sentence) : NULL;
}

static gboolean has_count(const NqQuery *query, guint64 expected, NqWatch *watch) {
  guint64 total = 0;
  if (!nq_count(query, &total, watch))
    return FALSE;
  return total == expected;
}

/* The boards are all valid, and none is repeated. */
static gboolean one_of_each_family(const NqAudit *audit, const NqBoardList *boards,
                                   NqWatch *watch) {
  const guint different = audit->valid;
  const NqBoard empty = {.size = audit->size};
  if (!has_count(&(NqQuery){.board = empty, .distinct = TRUE}, different, watch))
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
  return g_hash_table_size(families) == different;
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
    if (audit->valid > 1 && one_of_each_family(audit, boards, watch))
      return NQ_BUG_DISTINCT_ONLY;
  }
  return nq_find_reproducing_bug(audit, boards, watch);
}
