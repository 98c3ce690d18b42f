#include "diagnosis.h"

#include "conflicts.h"
#include "count.h"
#include "symmetry.h"

#include <glib/gi18n.h>

/* Conflicts on fewer boards than these are slips, and say nothing of the program's tests. */
enum { FEWEST_WITH_CONFLICTS = 2, CONFLICTS_ON_ONE_BOARD_IN = 4 };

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
};

const char *nq_bug_name(NqBug bug) {
  return BUGS[bug].name;
}

const char *nq_bug_sentence(NqBug bug) {
  return bug == NQ_BUG_NONE ? NULL : _(BUGS[bug].sentence);
}

void nq_symptoms_add(NqSymptoms *symptoms, const NqPosition *position, guint conflict_lines) {
  const int last_column = position->size - 1;
  symptoms->boards++;
  if (conflict_lines != 0)
    symptoms->boards_with_conflicts++;
  symptoms->conflict_lines |= conflict_lines;
  if (nq_square_at(position->queens, 0).column == last_column)
    symptoms->last_column_used_in_first_row = TRUE;
  for (guint i = 0; i < position->queens->len && !symptoms->last_column_used; i++)
    symptoms->last_column_used = nq_square_at(position->queens, i).column == last_column;
}

/* For a program that prints invalid boards. */
static NqBug bug_in_tests(const NqSymptoms *symptoms) {
  if (symptoms->boards_with_conflicts < FEWEST_WITH_CONFLICTS ||
      CONFLICTS_ON_ONE_BOARD_IN * symptoms->boards_with_conflicts < symptoms->boards)
    return NQ_BUG_NONE;

  const guint lines = symptoms->conflict_lines;
  if (lines == nq_bit(NQ_LINE_FALLING))
    return NQ_BUG_FALLING_UNTESTED;
  if (lines == nq_bit(NQ_LINE_RISING))
    return NQ_BUG_RISING_UNTESTED;
  if (lines == (nq_bit(NQ_LINE_FALLING) | nq_bit(NQ_LINE_RISING)))
    return NQ_BUG_DIAGONALS_UNTESTED;
  if (lines == nq_bit(NQ_LINE_COLUMN))
    return symptoms->last_column_used ? NQ_BUG_COLUMNS_UNTESTED : NQ_BUG_LAST_COLUMN_UNTRIED;
  return NQ_BUG_NONE;
}

static gboolean has_count(const NqQuery *query, guint64 expected, NqWatch *watch) {
  guint64 total = 0;
  if (!nq_count(query, &total, watch))
    return FALSE;
  return total == expected;
}

/* The boards are all valid, and `different` of them are left without the repeats. */
static gboolean one_of_each_family(const NqBoardList *boards, guint64 different, NqWatch *watch) {
  const NqBoard empty = {.size = nq_board_list_size(boards)};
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

/* For a program whose boards are valid, but may be too few. */
static NqBug bug_in_search(const NqAudit *audit, const NqBoardList *boards,
                           const NqSymptoms *symptoms, NqWatch *watch) {
  if (audit->missing == 0)
    return NQ_BUG_NONE;
  const guint64 different = audit->total - audit->missing;
  /* Every solution has a queen in the last column. */
  if (different == 0)
    return NQ_BUG_LAST_COLUMN_UNTRIED;
  if (different == 1)
    return NQ_BUG_STOPS_AT_FIRST;
  const int size = nq_board_list_size(boards);
  if (size > NQ_MAX_LISTED_SIZE)
    return NQ_BUG_NONE;
  if (!symptoms->last_column_used_in_first_row) {
    const NqBoard corner = nq_board_with_queen(&(NqBoard){.size = size}, (NqSquare){0, size - 1});
    if (has_count(&(NqQuery){.board = corner}, audit->missing, watch))
      return NQ_BUG_LAST_COLUMN_UNTRIED;
  }
  return one_of_each_family(boards, different, watch) ? NQ_BUG_DISTINCT_ONLY : NQ_BUG_NONE;
}

NqBug nq_diagnose(const NqAudit *audit, const NqBoardList *boards, const NqSymptoms *symptoms,
                  NqWatch *watch) {
  if (audit->invalid->len > 0)
    return bug_in_tests(symptoms);
  return bug_in_search(audit, boards, symptoms, watch);
}
