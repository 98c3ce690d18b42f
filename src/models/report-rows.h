/* The lists of a report: its invalid, repeated and missing boards, and all of them. */
#pragma once

#include "report.h"

#include <gio/gio.h>

typedef enum {
  NQ_ROWS_INVALID,
  NQ_ROWS_REPEATED,
  NQ_ROWS_MISSING,
  NQ_ROWS_ALL,
  NQ_ROW_KINDS
} NqRowKind;

/* How many there are, of which a list shows only the first. */
guint64 nq_report_row_count(const NqReport *report, NqRowKind kind);

/* Its items hold nothing: a row is known by its position. */
GListModel *nq_report_rows_new(const NqReport *report, NqRowKind kind);
char *nq_report_row_text(const NqReport *report, NqRowKind kind, guint row);
NqPosition *nq_report_row_position(const NqReport *report, NqRowKind kind, guint row);
