#include "report-rows.h"

#include "blank-list.h"

#include <glib/gi18n.h>

/* Far below the 2³¹ pixels at which GtkListView breaks. */
enum { MOST_ROWS = 100000, LARGEST_DESCRIBED = 100000 };

guint64 nq_report_row_count(const NqReport *report, NqRowKind kind) {
  switch (kind) {
  case NQ_ROWS_INVALID:
    return report->audit->invalid->len;
  case NQ_ROWS_REPEATED:
    return report->audit->repeats->len;
  case NQ_ROWS_MISSING:
    return report->audit->missing;
  default:
    return nq_board_list_length(report->reading->boards);
  }
}

GListModel *nq_report_rows_new(const NqReport *report, NqRowKind kind) {
  const guint length = kind == NQ_ROWS_MISSING
                           ? report->audit->first_missing->len
                           : (guint)MIN(nq_report_row_count(report, kind), MOST_ROWS);
  return G_LIST_MODEL(nq_blank_list_new(length));
}

static guint board_index(const NqReport *report, NqRowKind kind, guint row) {
  if (kind == NQ_ROWS_ALL)
    return row;
  return kind == NQ_ROWS_INVALID ? g_array_index(report->audit->invalid, guint, row)
                                 : g_array_index(report->audit->repeats, NqRepeat, row).index;
}

NqPosition *nq_report_row_position(const NqReport *report, NqRowKind kind, guint row) {
  if (kind == NQ_ROWS_MISSING)
    return nq_position_new_from_solution(
        &g_array_index(report->audit->first_missing, NqSolution, row));
  NqPosition *position = nq_position_new(report->reading->taken.size);
  if (position->size <= NQ_MAX_GRID_SIZE)
    nq_board_list_get(report->reading->boards, board_index(report, kind, row), position);
  return position;
}

char *nq_report_row_text(const NqReport *report, NqRowKind kind, guint row) {
  /* Finding the attacking pair of a huge board again would hold up the window. */
  if (kind == NQ_ROWS_INVALID && report->reading->taken.size <= LARGEST_DESCRIBED)
    return nq_report_describe_invalid(report, board_index(report, kind, row));
  if (kind == NQ_ROWS_REPEATED)
    return nq_report_describe_repeat(report, g_array_index(report->audit->repeats, NqRepeat, row));
  if (kind == NQ_ROWS_MISSING)
    return nq_solution_label(&g_array_index(report->audit->first_missing, NqSolution, row),
                             nq_report_notation(report));
  return g_strdup_printf(
      _("The board on line %u"),
      nq_board_list_line(report->reading->boards, board_index(report, kind, row)));
}
