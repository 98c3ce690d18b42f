/* What can be seen in the boards where no bug can be named. It makes no guess at a cause. */
#include "conflicts.h"
#include "diagnosis.h"
#include "report.h"

#include <glib/gi18n.h>

/* Fewer boards than this share something by chance. */
enum { FEWEST_FOR_A_PATTERN = 3 };

/* A loop that ends one short solves 7 queens rightly. */
enum { USUAL_SIZE = 8 };

static const char *describe_conflicts(const NqAudit *audit) {
  if (audit->boards_with_conflicts < FEWEST_FOR_A_PATTERN)
    return NULL;
  if (audit->conflict_lines == nq_bit(NQ_LINE_FALLING))
    return _("Every attack runs from top left to bottom right, where row − column is equal.");
  if (audit->conflict_lines == nq_bit(NQ_LINE_RISING))
    return _("Every attack runs from top right to bottom left, where row + column is equal.");
  if (audit->conflict_lines == (nq_bit(NQ_LINE_FALLING) | nq_bit(NQ_LINE_RISING)))
    return _("Every attack is along a diagonal.");
  if (audit->conflict_lines == nq_bit(NQ_LINE_COLUMN))
    return _("Every attack is between two queens in one column.");
  return NULL;
}

/* They are in the textbook's order, and so sorted by their first column. */
static char *describe_missing(const NqReport *report) {
  const GArray *missing = report->audit->first_missing;
  if (missing->len < FEWEST_FOR_A_PATTERN || missing->len < report->audit->missing)
    return NULL;
  const int size = report->reading->taken.size;
  const int leftmost = g_array_index(missing, NqSolution, 0).columns[0];
  const int rightmost = g_array_index(missing, NqSolution, missing->len - 1).columns[0];
  if (leftmost == rightmost)
    return g_strdup_printf(_("All the missing ones start in column %s."),
                           nq_column_label(leftmost, nq_report_notation(report)).text);
  if (2 * leftmost >= size)
    return g_strdup(_("All the missing ones start in the right half."));
  if (2 * (rightmost + 1) <= size)
    return g_strdup(_("All the missing ones start in the left half."));
  return NULL;
}

static char *ask_about_the_size(const NqReport *report) {
  const NqAudit *audit = report->audit;
  guint64 total = 0;
  nq_published_total(USUAL_SIZE - 1, FALSE, &total);
  if (report->asked_size != 0 || report->reading->taken.size != USUAL_SIZE - 1 ||
      audit->valid - audit->repeats->len != total)
    return NULL;
  return g_strdup(_("These are the solutions of 7 × 7. Did you mean 8 × 8? A bound that is one too "
                    "small does this."));
}

char *nq_report_describe_pattern(const NqReport *report) {
  const NqAudit *audit = report->audit;
  const guint boards = nq_report_board_count(report);
  if (audit->bug == NQ_BUG_WRONG_SIZE)
    return g_strdup_printf(_("These boards are right for size %d, but size %d was asked for."),
                           report->reading->taken.size, report->asked_size);
  if (audit->bug != NQ_BUG_NONE)
    return NULL;
  if (nq_report_passes(report))
    return ask_about_the_size(report);
  if (boards == 0)
    return g_strdup(
        _("A total of 0 has several usual causes: the safety test compares a queen with herself, a "
          "loop ends too soon, a mark is never cleared, or the count is kept in a copy."));
  if (boards > 1 && nq_boards_are_alike(report->reading->boards))
    return g_strdup(_("All the boards are alike."));
  if (audit->invalid->len > 0)
    return g_strdup(describe_conflicts(audit));
  return describe_missing(report);
}
