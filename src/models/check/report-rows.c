#include "models/check/report-rows.h"

#include <glib/gi18n.h>

/* Far below the 2³¹ pixels at which GtkListView breaks. */
enum { MOST_ROWS = NQ_MAX_LISTED_FAULTS };

guint64 nq_report_row_count(const NqReport *report, NqRowKind kind) {
  switch (kind) {
  case NQ_ROWS_INVALID:
    return report->sums.invalid;
  case NQ_ROWS_REPEATED:
    return report->sums.repeats;
  case NQ_ROWS_MISSING:
    return report->sums.missing;
  default:
    return report->sums.boards;
  }
}

static guint rows_of_part(const NqSizeReport *part, NqRowKind kind) {
  switch (kind) {
  case NQ_ROWS_INVALID:
    return part->audit->first_invalid->len;
  case NQ_ROWS_REPEATED:
    return part->audit->first_repeats->len;
  case NQ_ROWS_MISSING:
    return part->audit->first_missing->len;
  default:
    return nq_board_list_length(part->boards);
  }
}

guint nq_report_rows_listed(const NqReport *report, NqRowKind kind) {
  guint rows = 0;
  for (guint i = 0; i < report->by_size->len; i++)
    rows += rows_of_part(nq_size_report_at(report, i), kind);
  return MIN(rows, MOST_ROWS);
}

/* The rows go size by size. This leaves `*row` as a row of the part. */
static const NqSizeReport *part_with_row(const NqReport *report, NqRowKind kind, guint *row) {
  const NqSizeReport *part = nq_size_report_at(report, 0);
  for (; *row >= rows_of_part(part, kind); part++)
    *row -= rows_of_part(part, kind);
  return part;
}

static guint board_index(const NqSizeReport *part, NqRowKind kind, guint row) {
  if (kind == NQ_ROWS_ALL)
    return row;
  return kind == NQ_ROWS_INVALID ? g_array_index(part->audit->first_invalid, guint, row)
                                 : g_array_index(part->audit->first_repeats, NqRepeat, row).index;
}

NqPosition *nq_report_row_position(const NqReport *report, NqRowKind kind, guint row) {
  const NqSizeReport *part = part_with_row(report, kind, &row);
  if (kind == NQ_ROWS_MISSING)
    return nq_position_new_from_solution(
        &g_array_index(part->audit->first_missing, NqSolution, row));
  NqPosition *position = nq_position_new(part->section.size);
  if (position->size <= NQ_MAX_GRID_SIZE)
    nq_board_list_get(part->boards, board_index(part, kind, row), position);
  return position;
}

char *nq_report_row_text(const NqReport *report, NqRowKind kind, guint row) {
  const NqSizeReport *part = part_with_row(report, kind, &row);
  if (kind != NQ_ROWS_MISSING)
    return nq_report_describe_board(report, part, board_index(part, kind, row));
  g_autofree char *label = nq_solution_label(
      &g_array_index(part->audit->first_missing, NqSolution, row), nq_report_notation(report));
  return g_strdup_printf(_("Missing: %s"), label);
}
