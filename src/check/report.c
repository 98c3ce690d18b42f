#include "report.h"

#include "failure.h"

/* Of the time that a check takes; the audit takes the rest. */
static const double READING_SHARE = 0.7;

NqReport *nq_report_new(GBytes *text, const NqReadHints *hints, NqRequirement requirement,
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
  return g_steal_pointer(&report);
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
  return audit->invalid->len == 0 && audit->repeats->len == 0 &&
         (complete || !report->completeness);
}

NqNotation nq_report_notation(const NqReport *report) {
  return report->reading->taken.base == NQ_BASE_ONE ? NQ_FROM_ONE : NQ_FROM_ZERO;
}
