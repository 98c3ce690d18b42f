/* Checks a text full of boards, and puts the result into words. */
#pragma once

#include "audit.h"
#include "notation.h"
#include "reader.h"

/* Whether the text is meant to hold every solution. One board alone is more likely a position. */
typedef enum { NQ_REQUIRE_ANY, NQ_REQUIRE_ALL, NQ_REQUIRE_ALL_IF_SEVERAL } NqRequirement;

typedef struct {
  NqReading *reading;
  NqAudit *audit;
  gboolean completeness;
  int asked_size; /* 0 for none. The reading has another if the boards are right for that. */
} NqReport;

NqReport *nq_report_new(GBytes *text, const NqReadHints *hints, NqRequirement requirement,
                        NqWatch *watch, GError **error);

/* The same, but boards that are all right for another size than the hint's are read at their own,
 * and fail with NQ_BUG_WRONG_SIZE. */
NqReport *nq_report_new_of_any_size(GBytes *text, const NqReadHints *hints,
                                    NqRequirement requirement, NqWatch *watch, GError **error);

NqReport *nq_report_ref(NqReport *report);
void nq_report_unref(NqReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqReport, nq_report_unref)

guint nq_report_board_count(const NqReport *report);

/* The line of the text that has the board at `index`. */
guint nq_report_line_of(const NqReport *report, guint index);

/* Whether completeness was asked for, and the size's number of solutions is known. */
gboolean nq_report_knows_total(const NqReport *report);

/* What `check` makes its exit status from. */
gboolean nq_report_passes(const NqReport *report);

/* Rows and columns are named as the text numbers them. */
NqNotation nq_report_notation(const NqReport *report);

/* report-text.c: sentences. The last three are NULL where there is nothing to say. */
char *nq_report_describe_reading(const NqReport *report);
char *nq_report_describe_counts(const NqReport *report);
char *nq_report_describe_invalid(const NqReport *report, guint index);
char *nq_report_describe_repeat(const NqReport *report, NqRepeat repeat);
char *nq_report_describe_total(const NqReport *report);
char *nq_report_describe_expected(const NqReport *report);
const char *nq_report_describe_bug(const NqReport *report);

/* report-patterns.c: what is seen, or NULL. */
char *nq_report_describe_pattern(const NqReport *report);

char *nq_report_to_text(const NqReport *report);

/* report-json.c: one line, the same in every locale. */
char *nq_report_to_json(const NqReport *report);
