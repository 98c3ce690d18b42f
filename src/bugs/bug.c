#include "bugs/bug.h"

#include "base/failure.h"

#include <glib/gi18n.h>

#define EFFECT(...) (&(const NqBugEffect){__VA_ARGS__})
#define EDITS(...) ((const NqListingEdit[]){__VA_ARGS__, {0}})

#define DISTANCES_TEST "abs(row - r) == abs(col - c)"
#define TUTORIAL_TEST "abs(n-i) == abs(array[n]-array[i])"

static const NqBugInfo BUGS[NQ_BUGS] = {
    [NQ_BUG_FALLING_UNTESTED] =
        {
            .name = "falling-diagonal-untested",
            .sentence =
                N_("Likely bug: one diagonal is never tested. Every attack runs from top left "
                   "to bottom right, where row − column is equal."),
            .effect = EFFECT(.falling_test = NQ_SCAN_NO_ROW),
            .title = N_("Falling Diagonal Untested"),
            .largest_size = 10,
            .edits = EDITS({"distances", "falling", DISTANCES_TEST, "row - r == c - col"},
                           {"sums", "falling", "row - col == r - c", "row - col == r - col"},
                           {"tutorial", "falling", TUTORIAL_TEST, "n-i == array[i]-array[n]"}),
        },
    [NQ_BUG_RISING_UNTESTED] =
        {
            .name = "rising-diagonal-untested",
            .sentence = N_("Likely bug: one diagonal is never tested. Every attack runs from top "
                           "right to bottom left, where row + column is equal."),
            .effect = EFFECT(.rising_test = NQ_SCAN_NO_ROW),
            .title = N_("Rising Diagonal Untested"),
            .largest_size = 10,
            .edits = EDITS({"distances", "rising", DISTANCES_TEST, "row - r == col - c"},
                           {"sums", "rising", "row + col == r + c", "row + col == r + col"},
                           {"tutorial", "rising", TUTORIAL_TEST, "n-i == array[n]-array[i]"}),
        },
    [NQ_BUG_DIAGONALS_UNTESTED] =
        {
            .name = "diagonals-untested",
            .sentence = N_("Likely bug: the diagonals are not tested against every earlier row. No "
                           "two queens share a column, but many share a diagonal."),
            .effect = EFFECT(.rising_test = NQ_SCAN_NO_ROW, .falling_test = NQ_SCAN_NO_ROW),
            .other_effect = EFFECT(.rising_test = NQ_SCAN_ONLY_THE_PREVIOUS,
                                   .falling_test = NQ_SCAN_ONLY_THE_PREVIOUS),
            .title = N_("Both Diagonals Untested"),
            .largest_size = 9,
            .edits = EDITS({"distances", "falling", DISTANCES_TEST, "r - row == abs(col - c)"},
                           {"sums", "rising", "row + col == r + c", "row + col == r + col"},
                           {"sums", "falling", "row - col == r - c", "row - col == r - col"},
                           {"tutorial", "falling", TUTORIAL_TEST, "i-n == abs(array[n]-array[i])"}),
        },
    [NQ_BUG_COLUMNS_UNTESTED] =
        {
            .name = "columns-untested",
            .sentence = N_("Likely bug: columns are never tested. Every "
                           "attack is between two queens in one column."),
            .effect = EFFECT(.column_test = NQ_SCAN_NO_ROW),
            .title = N_("Columns Untested"),
            .largest_size = 9,
            .edits = EDITS({"distances", "column", "col == c", "row == r"},
                           {"sums", "column", "col == c", "row == r"},
                           {"tutorial", "column", "array[n] == array[i]", "n == i"}),
        },
    [NQ_BUG_FIRST_ROW_UNCHECKED] =
        {
            .name = "first-row-unchecked",
            .sentence = N_("Likely bug: the safety test leaves out the first row. Check where its "
                           "loop starts."),
            .effect = EFFECT(.column_test = NQ_SCAN_ALL_BUT_THE_FIRST,
                             .rising_test = NQ_SCAN_ALL_BUT_THE_FIRST,
                             .falling_test = NQ_SCAN_ALL_BUT_THE_FIRST),
            .title = N_("First Row Unchecked"),
            .largest_size = 11,
            .edits = EDITS({"distances", "scan", "r = 0", "r = 1"},
                           {"distances", "scan", "range(row)", "range(1, row)"},
                           {"sums", "scan", "r = 1", "r = 2"},
                           {"sums", "scan", "range(1, row)", "range(2, row)"},
                           {"tutorial", "scan", "i = 0", "i = 1"},
                           {"tutorial", "scan", "range(n)", "range(1, n)"}),
        },
    [NQ_BUG_PREVIOUS_ROW_UNCHECKED] =
        {
            .name = "previous-row-unchecked",
            .sentence =
                N_("Likely bug: the safety test leaves out the row just above. Its loop stops "
                   "one row short."),
            .effect = EFFECT(.column_test = NQ_SCAN_ALL_BUT_THE_PREVIOUS,
                             .rising_test = NQ_SCAN_ALL_BUT_THE_PREVIOUS,
                             .falling_test = NQ_SCAN_ALL_BUT_THE_PREVIOUS),
            .title = N_("Previous Row Unchecked"),
            .largest_size = 10,
            .edits = EDITS({"distances", "scan", "r < row", "r < row - 1"},
                           {"distances", "scan", "range(row)", "range(row - 1)"},
                           {"sums", "scan", "r < row", "r < row - 1"},
                           {"sums", "scan", "range(1, row)", "range(1, row - 1)"},
                           {"tutorial", "scan", "i < n", "i < n - 1"},
                           {"tutorial", "scan", "range(n)", "range(n - 1)"}),
        },
    [NQ_BUG_ONLY_PREVIOUS_ROW_CHECKED] =
        {
            .name = "only-previous-row-checked",
            .sentence =
                N_("Likely bug: the safety test looks only at the row just above. It has to "
                   "look at every earlier row."),
            .effect = EFFECT(.column_test = NQ_SCAN_ONLY_THE_PREVIOUS,
                             .rising_test = NQ_SCAN_ONLY_THE_PREVIOUS,
                             .falling_test = NQ_SCAN_ONLY_THE_PREVIOUS),
            .title = N_("Only the Previous Row Checked"),
            .largest_size = 8,
            .edits = EDITS({"distances", "scan", "r = 0", "r = row > 0 ? row-1 : 0"},
                           {"distances", "scan", "range(row)", "range(max(0, row - 1), row)"},
                           {"sums", "scan", "r = 1", "r = row > 1 ? row-1 : 1"},
                           {"sums", "scan", "range(1, row)", "range(max(1, row - 1), row)"},
                           {"tutorial", "scan", "i = 0", "i = n > 0 ? n-1 : 0"},
                           {"tutorial", "scan", "range(n)", "range(max(0, n - 1), n)"}),
        },
    [NQ_BUG_BASE_CASE_EARLY] =
        {
            .name = "base-case-early",
            .sentence = N_("Likely bug: a board is printed before its last row "
                           "has a queen. Check when the recursion ends."),
            .effect = EFFECT(.unfilled_rows = 1),
            .title = N_("Base Case Too Early"),
            .largest_size = 12,
            .edits = EDITS({"distances", "full", "row == N", "row == N - 1"},
                           {"sums", "full", "row > N", "row == N"},
                           {"tutorial", "full", "n == SIZE", "n == SIZE - 1"}),
        },
    [NQ_BUG_COLUMN_PAST_EDGE] =
        {
            .name = "column-past-edge",
            .sentence =
                N_("Likely bug: the loop over the columns runs one past the edge of the board."),
            .effect = EFFECT(.extra_columns = 1),
            .title = N_("Column Past the Edge"),
            .largest_size = 11,
            .edits = EDITS({"distances", "loop", "col < N", "col <= N"},
                           {"distances", "loop", "range(N)", "range(N + 1)"},
                           {"sums", "loop", "col <= N", "col <= N + 1"},
                           {"sums", "loop", "N + 1):", "N + 2):"},
                           {"sums", NULL, "line[col - 1] = \"Q\"", "line[col - 1:col] = [\"Q\"]"},
                           {"tutorial", "loop", "i < SIZE", "i <= SIZE"},
                           {"tutorial", "loop", "range(SIZE)", "range(SIZE + 1)"}),
        },
    [NQ_BUG_LAST_COLUMN_UNTRIED] =
        {
            .name = "last-column-untried",
            .sentence =
                N_("Likely bug: the last column is never tried. Check where the loop over the "
                   "columns ends."),
            .effect = EFFECT(.first_row = NQ_TRY_ALL_BUT_THE_LAST),
            .title = N_("Last Column Untried"),
            .largest_size = 12,
            .edits = EDITS({"distances", "loop", "col < N", "col < (row > 0 ? N : N-1)"},
                           {"distances", "loop", "range(N)", "range(N if row > 0 else N - 1)"},
                           {"sums", "loop", "col <= N", "col <= (row > 1 ? N : N-1)"},
                           {"sums", "loop", "N + 1):", "N + 1 if row > 1 else N):"},
                           {"tutorial", "loop", "i < SIZE", "i < (n > 0 ? SIZE : SIZE-1)"},
                           {"tutorial", "loop", "(SIZE)", "(SIZE if n > 0 else SIZE - 1)"}),
        },
    [NQ_BUG_HALF_OF_FIRST_ROW] =
        {
            .name = "half-of-first-row",
            .sentence =
                N_("Likely bug: only the left half of the first row is tried, and the mirror "
                   "images are never printed."),
            .effect = EFFECT(.first_row = NQ_TRY_LEFT_HALF),
            .other_effect = EFFECT(.first_row = NQ_TRY_LEFT_HALF_AND_MIDDLE),
            .title = N_("Half of the First Row"),
            .largest_size = 12,
            .edits = EDITS({"distances", "loop", "col < N", "col < (row > 0 ? N : N/2)"},
                           {"distances", "loop", "range(N)", "range(N if row > 0 else N // 2)"},
                           {"sums", "loop", "col <= N", "col <= (row > 1 ? N : N/2)"},
                           {"sums", "loop", "N + 1):", "(N if row > 1 else N // 2) + 1):"},
                           {"tutorial", "loop", "i < SIZE", "i < (n > 0 ? SIZE : SIZE/2)"},
                           {"tutorial", "loop", "(SIZE)", "(SIZE if n > 0 else SIZE // 2)"}),
        },
    [NQ_BUG_STOPS_AT_FIRST] =
        {
            .name = "stops-at-first",
            .sentence =
                N_("Likely bug: the search stops after the first solution. It has to go back "
                   "and try the next column even after a success."),
            .effect = EFFECT(.exits = TRUE),
            .title = N_("Stops at the First Solution"),
            .largest_size = 12,
            .edits = EDITS({"distances", "return", "return", "exit(0)"},
                           {"sums", "return", "return", "exit(0)"},
                           {"sums", NULL, "<stdio.h>", "<stdio.h>\n#include <stdlib.h>"},
                           {"tutorial", "return", "return", "exit(0)"}),
        },
    [NQ_BUG_QUEEN_NOT_REMOVED] =
        {
            .name = "queen-not-removed",
            .sentence = N_("Likely bug: the queen is not taken off after the recursive call. What "
                           "was set before that call has to be cleared after it."),
            .effect = EFFECT(.keeps_flags = TRUE),
            .title = N_("Queen Not Taken Off"),
            .largest_size = 12,
            .edits = EDITS({"flags", "lift", "= false", "= true"},
                           {"flags", "lift", "= False", "= True"}),
        },
    [NQ_BUG_DISTINCT_ONLY] =
        {
            .name = "distinct-only",
            .sentence = N_("Only the distinct solutions are printed: one of each "
                           "family, without its turns and flips."),
        },
    [NQ_BUG_LIST_NOT_COPIED] =
        {
            .name = "list-not-copied",
            .sentence =
                N_("Likely bug: one list is stored for every solution, and goes on changing. "
                   "There are as many boards as solutions, but all are alike. Store a copy."),
        },
    [NQ_BUG_WRONG_SIZE] = {.name = "wrong-size"},
    [NQ_BUG_CRASHED] = {.name = "crashed"},
    [NQ_BUG_ENDLESS] = {.name = "endless"},
};

const NqBugInfo *nq_bug_info(NqBug bug) {
  return &BUGS[bug];
}

const char *nq_bug_name(NqBug bug) {
  return BUGS[bug].name;
}

const char *nq_bug_sentence(NqBug bug) {
  return BUGS[bug].sentence ? _(BUGS[bug].sentence) : NULL;
}

const NqBugInfo *nq_next_watchable_bug(const NqBugInfo *previous) {
  for (const NqBugInfo *bug = previous ? previous + 1 : BUGS; bug < BUGS + NQ_BUGS; bug++)
    if (bug->edits)
      return bug;
  return NULL;
}

const NqBugInfo *nq_watchable_bug_named(const char *name, GError **error) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (const NqBugInfo *bug = nq_next_watchable_bug(NULL); bug; bug = nq_next_watchable_bug(bug)) {
    if (g_ascii_strcasecmp(name, bug->name) == 0)
      return bug;
    g_string_append_printf(names, "%s%s", names->len > 0 ? _(", ") : "", bug->name);
  }
  nq_fail(error, NQ_ERROR_INVALID, _("There is no bug “%s” to watch. Choose one of: %s"), name,
          names->str);
  return NULL;
}
