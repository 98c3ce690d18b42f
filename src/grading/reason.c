/* Why a student failed, in one sentence that a teacher can pass on. */
#include "base/file-names.h"
#include "grading/grade.h"

#include <glib/gi18n.h>

/* Each sign is a pattern for a crash or a compiler's complaint. */
static const struct {
  const char *sign, *sentence;
} WANTS[] = {
    {"^([^ ]+: )?(ModuleNotFoundError|package [^ ]+ does not exist|[^ ]+\\.h(pp)?: No such file)",
     N_("The program needs a library or a file that is not there: “%s”.")},
    {"HeadlessException|AWTError|TclError|libawt", N_("The program needs a screen: “%s”.")},
    {"FileNotFound|NoSuchFileException",
     N_("The program reads a file, and is run without any: “%s”.")},
    {"EOFError|NoSuchElementException: No line|NoSuchElementException$",
     N_("The program asks for more input than it was given: “%s”.")},
};

char *nq_reason_for_doubt(const NqProgramRun *run) {
  const char *message = run->report ? run->report->reading->crash.message : run->complaint;
  for (gsize i = 0; message && i < G_N_ELEMENTS(WANTS); i++) {
    if (!g_regex_match_simple(WANTS[i].sign, message, 0, 0))
      continue;
    g_autofree char *line = nq_as_one_line(message);
    return g_strdup_printf(_(WANTS[i].sentence), line);
  }
  return NULL;
}

static char *without_full_stop(const char *sentence) {
  g_autoptr(GRegex) full_stop = g_regex_new("[.。]?\\s*$", 0, 0, NULL);
  g_autofree char *line = nq_as_one_line(sentence);
  return g_regex_replace_literal(full_stop, line, -1, 0, "", 0, NULL);
}

char *nq_as_sentence(const char *message) {
  g_autofree char *words = without_full_stop(message);
  /* Translators: this ends a sentence. */
  return g_strdup_printf(_("%s."), words);
}

static char *describe_boards(const NqReportSums *sums) {
  const NqLabel boards = nq_count_label(sums->boards);
  if (sums->invalid > 0 && sums->boards == 1)
    return g_strdup(_("The board that is printed is no solution."));
  if (sums->invalid > 0)
    return g_strdup_printf(ngettext("%s of the %s boards that are printed is no solution.",
                                    "%s of the %s boards that are printed are no solutions.",
                                    sums->invalid),
                           nq_count_label(sums->invalid).text, boards.text);
  if (sums->repeats > 0)
    return g_strdup_printf(ngettext("%s of the %s boards that are printed repeats an earlier one.",
                                    "%s of the %s boards that are printed repeat earlier ones.",
                                    sums->repeats),
                           nq_count_label(sums->repeats).text, boards.text);
  return g_strdup_printf(ngettext("%s of the %s solutions is missing.",
                                  "%s of the %s solutions are missing.", sums->missing),
                         nq_count_label(sums->missing).text, nq_count_label(sums->total).text);
}

static char *describe_report(const NqReport *report) {
  const NqReportSums *sums = &report->sums;
  if (report->bug == NQ_BUG_CRASHED)
    return g_strdup_printf(_("The program crashed with “%s”."), report->reading->crash.message);
  if (report->why_stopped)
    return g_strdup(report->why_stopped);
  if (report->bug == NQ_BUG_WRONG_SIZE)
    return g_strdup_printf(_("The output is right for size %d, but size %d was asked for."),
                           report->reading->read_as.size, report->asked_size);
  if (report->bug != NQ_BUG_ENDLESS && sums->invalid + sums->repeats + sums->missing > 0)
    return describe_boards(sums);
  char *gist = report->bug == NQ_BUG_NONE ? nq_report_describe_gist(report) : NULL;
  for (guint i = 0; !gist && i < report->by_size->len; i++)
    if (!nq_size_report_passes(nq_size_report_at(report, i)))
      gist = nq_size_report_describe_total(nq_size_report_at(report, i));
  return gist ? gist : nq_report_describe_verdict(report);
}

static char *describe_run(const NqProgramRun *run, const NqFollowing *following) {
  if (!run->report && run->line != 0)
    return g_strdup_printf(_("Line %u does not compile: “%s”."), run->line, run->complaint);
  if (!run->report)
    return g_strdup_printf(_("The program does not compile: “%s”."), run->complaint);
  const NqWrongStep *mistake = following ? &following->mistake : &(NqWrongStep){0};
  if (run->report->why_stopped && mistake->kind == NQ_PROGRAM_ENDLESS && mistake->line != 0) {
    g_autofree char *stop = without_full_stop(run->report->why_stopped);
    /* Translators: %s is such as "The program was stopped after 10 seconds". */
    return g_strdup_printf(_("%s, in the loop at line %u."), stop, mistake->line);
  }
  if (mistake->kind != NQ_NO_WRONG_STEP && mistake->line != 0)
    return g_strdup(mistake->sentence);
  if (run->report->bug == NQ_BUG_CRASHED && run->line != 0)
    return g_strdup_printf(_("Line %u crashes with “%s”."), run->line,
                           run->report->reading->crash.message);
  if (run->report->bug != NQ_BUG_NONE || run->report->by_size->len > 0)
    return describe_report(run->report);
  if (g_bytes_get_size(run->output) > 0)
    return g_strdup(_("The program prints no board and no total that can be read."));
  if (!nq_has_main(run->source->language, run->source->code))
    return g_strdup(_("The program has no main, so nothing starts its search."));
  return g_strdup(_("The program printed nothing."));
}

char *nq_reason_for_run(const NqProgramRun *run, const NqFollowing *following) {
  g_autofree char *description = describe_run(run, following);
  g_autofree char *sentence = nq_as_sentence(description);
  if (!run->source->project || nq_line_to_blame(run, following) == 0)
    return g_steal_pointer(&sentence);
  g_autofree char *name = g_path_get_basename(run->source->name);
  return g_strdup_printf(_("In %s: %s"), name, sentence);
}

char *nq_reason_for_output(const NqReport *report) {
  if (nq_report_passes(report))
    return g_strdup(_("Only output was handed in, and it is right."));
  g_autofree char *description = describe_report(report);
  g_autofree char *sentence = nq_as_sentence(description);
  return g_strdup_printf(_("Only output was handed in: %s"), sentence);
}
