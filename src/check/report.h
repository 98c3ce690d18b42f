/* Checks the output of a program, and puts the result into words. */
#pragma once

#include "board/notation.h"
#include "check/audit.h"
#include "check/submission.h"
#include "text/reader.h"

/* Whether the text is meant to hold every solution. One board alone is more likely a position. */
typedef enum { NQ_REQUIRE_ANY, NQ_REQUIRE_ALL, NQ_REQUIRE_ALL_IF_SEVERAL } NqRequirement;

/* The check of one of the text's sizes. */
typedef struct {
  NqSection section;
  NqBoardList *boards;
  NqAudit *audit;
  guint64 right_total; /* to compare the printed one with, where the audit knows the total */
} NqSizeReport;

/* Over all sizes. */
typedef struct {
  guint boards, valid, invalid, repeats;
  gboolean knows_missing, knows_total, has_printed_total, total_is_published;
  guint64 missing, total, printed_total;
} NqReportSums;

typedef struct {
  NqReading *reading;
  GArray *by_size; /* NqSizeReport. None where a program died before it showed one. */
  NqReportSums sums;
  NqBug bug;
  const NqDoubt *doubt; /* the reading's, if it stands in the way of a pass; or NULL */
  int asked_size;       /* 0 for none. The reading has another if the boards are right for that. */
  gboolean was_cut_off;
  char *why_stopped; /* of a program that was run here, and reached a limit; or NULL */
} NqReport;

/* Boards that are all right for another size than the hint's are read at their own, and fail with
 * NQ_BUG_WRONG_SIZE. */
NqReport *nq_report_new(const NqSubmission *submission, const NqReadHints *hints,
                        NqRequirement requirement, NqWatch *watch, GError **error);

/* These three are for a program that was run here, of which more is known than its output. */
NqReport *nq_report_new_without_result(int size, const char *why);
void nq_report_set_crashed(NqReport *report, const char *message);
void nq_report_set_stopped(NqReport *report, const char *why);

void nq_report_free(NqReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqReport, nq_report_free)

static inline const NqSizeReport *nq_size_report_at(const NqReport *report, guint index) {
  return &g_array_index(report->by_size, NqSizeReport, index);
}

static inline guint nq_size_report_line_of(const NqSizeReport *one_size, guint index) {
  return nq_board_list_get(one_size->boards, index, NULL).line;
}

gboolean nq_size_report_passes(const NqSizeReport *one_size);
gboolean nq_report_sizes_pass(const NqReport *report);

/* What `check` makes its exit status from. */
gboolean nq_report_passes(const NqReport *report);

/* Rows and columns are named as the text numbers them. */
NqNotation nq_report_notation(const NqReport *report);

/* report-text.c: sentences. */
char *nq_report_describe_verdict(const NqReport *report);
char *nq_report_describe_reading(const NqReport *report);
char *nq_report_to_text(const NqReport *report);

/* On a line of its own. Takes the sentence, which may be NULL. */
void nq_add_sentence(GString *text, char *sentence);

/* What is wrong with it, or that nothing is. For the first NQ_MAX_LISTED_FAULTS boards, and for
 * those that the audit lists. */
char *nq_report_describe_board(const NqReport *report, const NqSizeReport *one_size, guint index);

/* report-findings.c: what is seen and what it may mean, a sentence or two at a time: the totals,
 * what the faults have in common, a crash, and the bug. */
GStrv nq_report_describe_findings(const NqReport *report);

/* The one of them that matters most; NULL where all is well. */
char *nq_report_describe_gist(const NqReport *report);

char *nq_report_describe_counts(const NqReport *report);           /* NULL without boards */
char *nq_size_report_describe_total(const NqSizeReport *one_size); /* NULL if none is printed */

/* report-json.c: one line, the same in every locale. `file` may be NULL. */
char *nq_report_to_json(const NqReport *report, const char *file);
char *nq_failure_to_json(const char *message, const char *file);

/* All but "passed". A NULL report gives the fields of one without a result. */
void nq_report_add_to_json(const NqReport *report, GString *json);
