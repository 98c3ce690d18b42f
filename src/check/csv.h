/* The cells of a class's table, written so that a spreadsheet shows them as they are. */
#pragma once

#include "check/report.h"

#define NQ_COUNTS_HEADING "size,boards,valid,invalid,duplicates,missing,printed_total,likely_bug"

/* What a table keeps of a report. All zeros where there is none. */
typedef struct {
  gboolean is_read;
  int size;
  NqReportSums sums;
  NqBug bug;
} NqCounts;

NqCounts nq_counts_of(const NqReport *report);

/* These two add a comma before each cell. */
void nq_csv_add_counts(GString *csv, const NqCounts *counts);
void nq_csv_add_number_if(gboolean is_known, GString *csv, guint64 number);

/* What would not stay text gets an apostrophe in front; a path gets ./, and is still the same file.
 * `text` may be NULL. */
void nq_csv_add_text(GString *csv, const char *text);
void nq_csv_add_path(GString *csv, const char *path);

/* With a byte order mark unless it is ASCII, or Excel would read it in the system's old encoding.
 */
char *nq_csv_for_spreadsheets(const char *csv);
