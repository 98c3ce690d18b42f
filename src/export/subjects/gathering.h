/* What several subjects need to gather their boards. */
#pragma once

#include "export/export.h"

/* Takes what the figure points to. */
void nq_content_add(NqContent *content, NqFigure figure);

/* Adds the solutions of a run, captioned with their numbers and columns, and with the pins and
 * blocked squares of their list. It stops at the first board past NQ_MAX_EXPORTED_BOARDS. */
void nq_content_add_solutions(NqContent *content, const NqRun *run, NqNotation notation,
                              NqWatch *watch);

/* How many boards `start` and `limit` take from a list of `total`. */
guint64 nq_export_run_length(const NqExport *export, guint64 total);

/* These fail where the boards are too many for one export, or cannot make a worksheet. */
gboolean nq_check_board_count(guint64 boards, GError **error);
gboolean nq_check_worksheet(const NqExport *export, GError **error);

/* The same, for a worksheet that has no sizes but those that its subject names. */
gboolean nq_check_worksheet_and_size(const NqExport *export, GError **error);

/* A worksheet needs nothing, but has no place in the export of a file that was read. */
gboolean nq_worksheet_is_offered(const NqExport *export);
