#include "report.h"

#include "failure.h"

/* Of the time that a check takes; the audit takes the rest. */
static const double READING_SHARE = 0.7;

/* A lone 0 or 1 is more likely a total than the solution of size 1. */
enum { SMALLEST_TELLING_SIZE = 4 };

/* N − 1 rows of N columns are an early base case at size N, or a column too many at size N − 1. */
static gboolean could_be_another_size(const NqReport *report, const NqReadHints *hints) {
  if (report->audit->bug != NQ_BUG_BASE_CASE_EARLY || hints->size != 0)
    return FALSE;
  g_autoptr(NqPosition) first = nq_position_new(0);
  nq_board_list_get(report->reading->boards, 0, first);
  return first->queens->len < (guint)first->size;
}

static NqReport *check_as(GBytes *text, const NqReadHints *hints, NqRequirement requirement,
                          NqWatch *watch, GError **error) {
  NqWatch reading = nq_watch_step(watch, 0, READING_SHARE);
  NqWatch auditing = nq_watch_step(watch, READING_SHARE, 1);
  g_autoptr(NqReport) report = g_atomic_rc_box_new0(NqReport);

  report->reading = nq_read(text, hints, &reading, error);
  if (!report->reading)
    return NULL;
  report->completeness =
      requirement == NQ_REQUIRE_ALL ||
      (requirement == NQ_REQUIRE_ALL_IF_SEVERAL && nq_report_board_count(report) > 1);
  report->audit = nq_audit(report->reading->boards, report->completeness, &auditing);
  if (!report->audit) {
    nq_fail_stopped(error);
    return NULL;
  }
  if (could_be_another_size(report, hints))
    report->audit->bug = NQ_BUG_NONE;
  return g_steal_pointer(&report);
}

/* NULL unless the text, read with no size in mind, is right for another than the one asked for. */
static NqReport *check_as_another_size(GBytes *text, const NqReadHints *hints,
                                       NqRequirement requirement, NqWatch *watch) {
  NqReadHints open = *hints;
  open.size = 0;
  NqWatch without_progress = {.parent = watch};
  g_autoptr(NqReport) report = check_as(text, &open, requirement, &without_progress, NULL);
  if (!report || report->reading->taken.size == hints->size ||
      report->reading->taken.size < SMALLEST_TELLING_SIZE || nq_report_board_count(report) == 0 ||
      !nq_report_passes(report))
    return NULL;
  report->audit->bug = NQ_BUG_WRONG_SIZE;
  return g_steal_pointer(&report);
}

NqReport *nq_report_new(GBytes *text, const NqReadHints *hints, NqRequirement requirement,
                        NqWatch *watch, GError **error) {
  NqReport *report = check_as(text, hints, requirement, watch, error);
  if (report)
    report->asked_size = hints->size;
  return report;
}

NqReport *nq_report_new_of_any_size(GBytes *text, const NqReadHints *hints,
                                    NqRequirement requirement, NqWatch *watch, GError **error) {
  g_autoptr(NqReport) report = nq_report_new(text, hints, requirement, watch, error);
  if (hints->size == 0 || (report && report->audit->valid > 0) || nq_watch_stopped(watch))
    return g_steal_pointer(&report);
  NqReport *other = check_as_another_size(text, hints, requirement, watch);
  if (!other)
    return g_steal_pointer(&report);
  other->asked_size = hints->size;
  g_clear_error(error);
  return other;
}

NqReport *nq_report_ref(NqReport *report) {
  return g_atomic_rc_box_acquire(report);
}

static void clear_report(gpointer data) {
  NqReport *report = data;
  nq_reading_free(report->reading);
  nq_audit_free(report->audit);
}

void nq_report_unref(NqReport *report) {
  g_atomic_rc_box_release_full(report, clear_report);
}

guint nq_report_board_count(const NqReport *report) {
  return nq_board_list_length(report->reading->boards);
}

guint nq_report_line_of(const NqReport *report, guint index) {
  return nq_board_list_line(report->reading->boards, index);
}

gboolean nq_report_knows_total(const NqReport *report) {
  return report->audit->total_source != NQ_TOTAL_UNKNOWN;
}

gboolean nq_report_passes(const NqReport *report) {
  const NqAudit *audit = report->audit;
  const gboolean complete = nq_report_knows_total(report) && audit->missing == 0 &&
                            (!report->reading->has_total || report->reading->total == audit->total);
  return audit->bug != NQ_BUG_WRONG_SIZE && audit->invalid->len == 0 && audit->repeats->len == 0 &&
         (complete || !report->completeness);
}

NqNotation nq_report_notation(const NqReport *report) {
  return report->reading->taken.base == NQ_BASE_ONE ? NQ_FROM_ONE : NQ_FROM_ZERO;
}
