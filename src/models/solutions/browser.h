/* The model of the Solutions page: a list of solutions, narrowed by pins and blocks, with one of
 * them selected. To toggle a queen is to pin it, and to toggle a mark is to block the square.
 * Above size 32 there is no list, but one solution, and to move on is to find another.
 *
 * It emits "selection-changed", also when rows or their numbers have changed. */
#pragma once

#include "board/symmetry.h"
#include "models/background-task.h"
#include "models/page-model.h"
#include "models/solutions/loaded-rows.h"

#define NQ_TYPE_BROWSER (nq_browser_get_type())
G_DECLARE_FINAL_TYPE(NqBrowser, nq_browser, NQ, BROWSER, NqPageModel)

/* `large_pins` stands in for the query's board, unless it is NULL. */
NqBrowser *nq_browser_new(const NqQuery *query, const NqPosition *large_pins);

/* Whether the size is above 32; and whether the list has turned out to have no solutions. */
gboolean nq_browser_is_large(NqBrowser *browser);
gboolean nq_browser_is_empty(NqBrowser *browser);

const NqQuery *nq_browser_query(NqBrowser *browser);
NqLoadedRows *nq_browser_rows(NqBrowser *browser);
NqBackgroundTask *nq_browser_jump_task(NqBrowser *browser);
NqBackgroundTask *nq_browser_search_task(NqBrowser *browser);
NqBackgroundTask *nq_browser_count_task(NqBrowser *browser);
NqBackgroundTask *nq_browser_heat_task(NqBrowser *browser);

/* NULL while none has been found. */
const NqSolution *nq_browser_solution(NqBrowser *browser);

/* FALSE if the selection is not among the loaded rows. */
gboolean nq_browser_selected_row(NqBrowser *browser, guint *index);
void nq_browser_select_row(NqBrowser *browser, guint index);

/* "Solution 1: 0 4 7 5 2 6 1 3". */
char *nq_browser_describe_row(NqBrowser *browser, guint index);

/* The list widens as far as it must to hold the image. */
void nq_browser_go_to_image(NqBrowser *browser, NqSymmetry symmetry);

void nq_browser_set_distinct(NqBrowser *browser, gboolean distinct);
void nq_browser_set_turn(NqBrowser *browser, NqSymmetry turn);

/* Takes the position, which may have any size that the page does. It can be undone. */
void nq_browser_set_pins(NqBrowser *browser, NqPosition *pins);
void nq_browser_clear_pins(NqBrowser *browser);
void nq_browser_count(NqBrowser *browser);

/* While the heat map is wanted, that of each new list is worked out too, if that is quick. */
void nq_browser_want_heat(NqBrowser *browser, gboolean wanted);

typedef struct {
  gboolean alone; /* without the solution on it */
  gboolean scaled;
} NqHeatOptions;

void nq_browser_set_heat_options(NqBrowser *browser, NqHeatOptions options);

/* As CSV; NULL while the heat is not known. */
char *nq_browser_heat_table(NqBrowser *browser);
