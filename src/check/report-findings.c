/* What a report has found, in sentences. Where no bug can be named, they say what is seen, and make
 * no guess at a cause. */
#include "board/conflicts.h"
#include "check/diagnosis.h"
#include "check/report.h"

#include <glib/gi18n.h>

/* Fewer boards than this share something by chance. */
enum { FEWEST_FOR_A_PATTERN = 3 };

/* With more sizes than this, only the wrong totals are named. */
enum { MOST_TOTALS_NAMED = 2 };

/* A loop that ends one short solves 7 queens rightly. */
enum { USUAL_SIZE = 8 };

char *nq_report_describe_counts(const NqReport *report) {
  const NqReportSums *sums = &report->sums;
  const NqLabel all = nq_count_label(sums->boards);
  const NqLabel valid = nq_count_label(sums->valid);
  const NqLabel invalid = nq_count_label(sums->invalid);
  const NqLabel repeated = nq_count_label(sums->repeats);
  if (sums->boards == 0 && sums->missing == 0)
    return NULL;
  if (!sums->knows_missing)
    return g_strdup_printf(ngettext("%s board: %s valid, %s invalid, %s repeated.",
                                    "%s boards: %s valid, %s invalid, %s repeated.", sums->boards),
                           all.text, valid.text, invalid.text, repeated.text);
  return g_strdup_printf(
      ngettext("%s board: %s valid, %s invalid, %s repeated, %s missing.",
               "%s boards: %s valid, %s invalid, %s repeated, %s missing.", sums->boards),
      all.text, valid.text, invalid.text, repeated.text, nq_count_label(sums->missing).text);
}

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
static char *describe_missing(const NqReport *report, const NqAudit *audit) {
  const GArray *missing = audit->first_missing;
  if (missing->len < FEWEST_FOR_A_PATTERN || missing->len < audit->missing)
    return NULL;
  const int size = audit->size;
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

static char *ask_about_the_size(const NqReport *report, const NqAudit *audit) {
  guint64 total = 0;
  nq_published_total(USUAL_SIZE - 1, FALSE, &total);
  if (report->asked_size != 0 || report->by_size->len > 1 || audit->size != USUAL_SIZE - 1 ||
      audit->valid - audit->repeats != total)
    return NULL;
  return g_strdup(_("These are the solutions of 7 × 7. Did you mean 8 × 8?"));
}

static char *describe_wrong_total(const NqSection *section) {
  for (int size = section->size - 1; size <= section->size + 1; size += 2) {
    guint64 total = 0;
    if (nq_published_total(size, FALSE, &total) && total == section->total && total > 1)
      return g_strdup_printf(_("It is the total for %d × %d."), size, size);
  }
  return NULL;
}

static char *describe_pattern(const NqReport *report, const NqSizeReport *one_size) {
  if (nq_size_report_passes(one_size))
    return ask_about_the_size(report, one_size->audit);
  if (one_size->section.boards == 0)
    return one_size->audit->total_source != NQ_TOTAL_UNKNOWN
               ? describe_wrong_total(&one_size->section)
               : NULL;
  if (one_size->section.boards > 1 && nq_boards_are_alike(one_size->boards))
    return g_strdup(_("All the boards are alike."));
  if (one_size->audit->invalid > 0)
    return g_strdup(describe_conflicts(one_size->audit));
  return describe_missing(report, one_size->audit);
}

static gboolean has_right_total(const NqSizeReport *one_size) {
  return one_size->section.has_total && one_size->audit->total_source != NQ_TOTAL_UNKNOWN &&
         one_size->section.total == one_size->right_total;
}

char *nq_size_report_describe_total(const NqSizeReport *one_size) {
  const NqSection *section = &one_size->section;
  const NqLabel printed = nq_count_label(section->total);
  if (!section->has_total)
    return NULL;
  if (one_size->audit->total_source == NQ_TOTAL_UNKNOWN) {
    if (section->boards == 0)
      return NULL;
    if (section->total == section->boards)
      return g_strdup_printf(_("The printed total, %s, agrees with the number of boards."),
                             printed.text);
    return g_strdup_printf(_("The printed total, %s, differs from the number of boards."),
                           printed.text);
  }
  if (has_right_total(one_size))
    return g_strdup_printf(_("The printed total, %s, is right for %d × %d."), printed.text,
                           section->size, section->size);
  return g_strdup_printf(_("The printed total, %s, is wrong: it should be %s for %d × %d."),
                         printed.text, nq_count_label(one_size->right_total).text, section->size,
                         section->size);
}

/* No bug can be named then, since none would print just these boards. */
static char *describe_lost_boards(const NqSizeReport *one_size) {
  const NqSection *section = &one_size->section;
  if (!section->has_total || section->boards < 2 || section->total <= section->boards ||
      !has_right_total(one_size) || nq_size_report_passes(one_size))
    return NULL;
  return g_strdup_printf(_("The text counts %s boards, and shows only %s. If the terminal has cut "
                           "it short, send the output to a file and check that."),
                         nq_count_label(section->total).text, nq_count_label(section->boards).text);
}

static char *describe_source_of_total(const NqAudit *audit) {
  if (audit->scope == NQ_AUDIT_BOARDS || audit->total_source == NQ_TOTAL_COUNTED)
    return NULL;
  if (audit->total_source == NQ_TOTAL_UNKNOWN)
    return g_strdup_printf(
        _("Nobody has counted the solutions of size %s, so it cannot be said how "
          "many are missing."),
        nq_count_label((guint64)audit->size).text);
  return g_strdup_printf(
      _("Size %d is too large to list, so it was compared with the published total, %s."),
      audit->size, nq_count_label(audit->total).text);
}

static char *describe_crash(const NqCrash *crash) {
  if (crash->line == 0)
    return g_strdup_printf(_("The program crashed with “%s”."), crash->message);
  if (crash->place)
    return g_strdup_printf(_("Line %u: the program crashed at %s with “%s”."), crash->line,
                           crash->place, crash->message);
  return g_strdup_printf(_("Line %u: the program crashed with “%s”."), crash->line, crash->message);
}

static char *describe_evidence(const NqReport *report) {
  if (report->bug == NQ_BUG_WRONG_SIZE)
    return g_strdup_printf(_("The output is right for size %d, but size %d was asked for."),
                           report->reading->read_as.size, report->asked_size);
  if (report->why_stopped)
    return g_strdup(report->why_stopped);
  if (report->was_cut_off)
    return g_strdup(_("The program printed the same lines over and over, and was cut off. Only "
                      "their first two rounds were checked."));
  if (report->bug == NQ_BUG_ENDLESS)
    return g_strdup(_("The same lines come over and over, up to the end of the text."));
  return NULL;
}

/* Takes the sentence, which may be NULL. One that every size would repeat is said once. */
static void add(GPtrArray *sentences, char *sentence) {
  if (sentence && !g_ptr_array_find_with_equal_func(sentences, sentence, g_str_equal, NULL))
    g_ptr_array_add(sentences, sentence);
  else
    g_free(sentence);
}

GStrv nq_report_describe_findings(const NqReport *report) {
  GPtrArray *sentences = g_ptr_array_new();
  const NqCrash *crash = &report->reading->crash;
  if (crash->message) {
    add(sentences, describe_crash(crash));
    add(sentences, g_strdup(nq_explain_crash(crash->message)));
  }
  const gboolean is_table = report->by_size->len > MOST_TOTALS_NAMED;
  guint right_totals = 0;
  add(sentences, describe_evidence(report));
  add(sentences, g_strdup(report->doubt ? report->doubt->sentence : NULL));
  if (!report->why_stopped)
    add(sentences, g_strdup(nq_bug_sentence(report->bug)));
  for (guint i = 0; i < report->by_size->len; i++) {
    const NqSizeReport *one_size = nq_size_report_at(report, i);
    add(sentences, describe_source_of_total(one_size->audit));
    if (is_table && has_right_total(one_size))
      right_totals++;
    else
      add(sentences, nq_size_report_describe_total(one_size));
    if (report->bug == NQ_BUG_NONE) {
      add(sentences, describe_lost_boards(one_size));
      add(sentences, describe_pattern(report, one_size));
    }
  }
  if (right_totals > 0)
    add(sentences,
        g_strdup_printf(ngettext("The printed total is right for %u size.",
                                 "The printed totals are right for %u sizes.", right_totals),
                        right_totals));
  g_ptr_array_add(sentences, NULL);
  return (GStrv)g_ptr_array_free(sentences, FALSE);
}

char *nq_report_describe_gist(const NqReport *report) {
  const NqReportSums *sums = &report->sums;
  if (report->bug == NQ_BUG_CRASHED)
    return g_strdup(report->reading->crash.message);
  if (report->bug != NQ_BUG_NONE)
    return nq_bug_sentence(report->bug) ? g_strdup(nq_bug_sentence(report->bug))
                                        : describe_evidence(report);
  if (sums->invalid > 0 || sums->repeats > 0 || sums->missing > 0)
    return nq_report_describe_counts(report);
  for (guint i = 0; i < report->by_size->len; i++)
    if (!nq_size_report_passes(nq_size_report_at(report, i)))
      return nq_size_report_describe_total(nq_size_report_at(report, i));
  if (report->doubt)
    return g_strdup(report->doubt->sentence);
  return ask_about_the_size(report, nq_size_report_at(report, 0)->audit);
}
