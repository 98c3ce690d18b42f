/* The lists of a report: its invalid, repeated and missing boards, and all of them. */
#pragma once

#include "check/report.h"

typedef enum {
  NQ_ROWS_INVALID,
  NQ_ROWS_REPEATED,
  NQ_ROWS_MISSING,
  NQ_ROWS_ALL,
  NQ_ROW_KINDS
} NqRowKind;

/* How many there are, of which a list shows only the first. */
guint64 nq_report_row_count(const NqReport *report, NqRowKind kind);

/* How many a list shows. */
guint nq_report_rows_listed(const NqReport *report, NqRowKind kind);
char *nq_report_row_text(const NqReport *report, NqRowKind kind, guint row);

/* Without its queens, where it is too large to draw. */
NqPosition *nq_report_row_position(const NqReport *report, NqRowKind kind, guint row);
