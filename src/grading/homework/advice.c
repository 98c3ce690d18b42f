/* Compilers speak English, and to experts. */
#include "grading/homework/parts.h"

#include <glib/gi18n.h>

/* As a Chinese input method types them. */
static const char FULL_WIDTH_SIGNS[] = "[；，：（）｛｝【】［］＝＜＞！“”‘’　]";

/* Each sign is a pattern for a complaint or a crash. */
static const struct {
  const char *sign, *advice;
} ADVICE[] = {
    {"';' expected|expected .{0,12};",
     N_("A semicolon is missing, on this line or the one before.")},
    {"expected ':'", N_("A line with if, for or def must end in a colon.")},
    {"IndentationError|TabError", N_("The lines of one block must all be indented alike, and "
                                     "further than the line that opens it.")},
    {"end of file while parsing|at end of input", N_("A closing brace is missing.")},
    {"final variable|read-only|lvalue required",
     N_("A constant cannot be given a value. Make it a plain variable.")},
    {"cannot find symbol|NameError|undeclared",
     N_("A name here is not known. Check its spelling, and its capitals.")},
    {"missing return statement", N_("The function must return a value after its loop too.")},
    {"'str' object|'str'$|type 'str'", N_("input() gives text. int(input()) gives a number.")},
    {"IndexError|IndexOutOfBounds",
     N_("An index is outside the array, whose entries go from 0 to its length − 1.")},
    {"RecursionError|StackOverflowError",
     N_("The recursion never ends. Does each call go on to n + 1, and stop at SIZE?")},
};

void nq_add_advice(NqHomeworkResult *result, const char *advice) {
  if (!advice)
    return;
  g_autofree char *reason = result->reason;
  result->reason = g_strjoin("\n", reason, advice, NULL);
}

static gboolean has_full_width_sign(const NqProgramRun *run) {
  g_autofree char *code =
      nq_without_comments(run->source->language, nq_source_line(run->source, run->line));
  return g_regex_match_simple(FULL_WIDTH_SIGNS, code, 0, 0);
}

const char *nq_advice_on_error(const NqProgramRun *run) {
  if (!run->report && has_full_width_sign(run))
    return _("This line has a full-width sign, such as ； or （. Type it again with the input "
             "method off.");
  if (run->report && run->report->why_stopped)
    return _(
        "Look for a loop whose condition never becomes false, as when its variable does not grow.");
  const char *message = run->report ? run->report->reading->crash.message : run->complaint;
  for (gsize i = 0; message && i < G_N_ELEMENTS(ADVICE); i++)
    if (g_regex_match_simple(ADVICE[i].sign, message, 0, 0))
      return _(ADVICE[i].advice);
  return NULL;
}
