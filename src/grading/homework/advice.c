/* Compilers speak English, and to experts. */
#include "grading/homework/parts.h"

#include <glib/gi18n.h>

/* As a Chinese input method types them. */
static const char FULL_WIDTH_SIGNS[] = "[；，：（）｛｝【】［］＝＜＞！“”‘’　]";

typedef struct {
  const char *sign, *advice;
} Advice;

/* Each sign is a pattern for a complaint or a crash. */
static const Advice ERRORS[] = {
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
    {"UnboundLocalError", N_("To change a variable from outside a function, Python needs a line "
                             "with global and its name, as main has.")},
    {"missing return statement", N_("The function must return a value after its loop too.")},
    {"'str' object|'str'$|type 'str'", N_("input() gives text. int(input()) gives a number.")},
    {"IndexError|IndexOutOfBounds",
     N_("An index is outside the array, whose entries go from 0 to its length − 1.")},
    {"RecursionError|StackOverflowError",
     N_("The recursion never ends. Does each call go on to n + 1, and stop at SIZE?")},
};

/* These compile, and then do something else than was meant. Each sign is a pattern for the code. */
static const Advice SLIPS[] = {
    {"\\b(?:if|for)\\s*(\\((?:[^()]++|(?1))*+\\))\\s*;",
     N_("A semicolon straight after if (…) or for (…) ends it, so the lines below are not its "
        "body.")},
    {"(\\bif\\s*\\(|\\|\\||&&)\\s*[\\w\\[\\]]++\\s*=[^=]",
     N_("In a condition, = assigns. To compare, write ==.")},
    {"\\bscanf\\s*\\([^)&]*\\)", N_("scanf needs the address of the variable: &SIZE.")},
    {"(?s)\\bint\\s+SIZE\\b.*\\bint\\s+SIZE\\s*[=;]|\\[\\]\\s*array\\b.*\\[\\]\\s*array\\s*=",
     N_("A type in front of SIZE or array in main makes a second variable, which your functions do "
        "not see. Leave the type out.")},
};

static const char *find_advice(const Advice *table, gsize count, const char *text) {
  for (gsize i = 0; text && i < count; i++)
    if (g_regex_match_simple(table[i].sign, text, 0, 0))
      return _(table[i].advice);
  return NULL;
}

const char *nq_advice_on_slip(const NqSource *source) {
  return source->language->colors == NQ_LANGUAGE_PYTHON
             ? NULL
             : find_advice(SLIPS, G_N_ELEMENTS(SLIPS), source->code);
}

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
  const char *slip = run->report ? nq_advice_on_slip(run->source) : NULL;
  if (slip)
    return slip;
  if (run->report && run->report->why_stopped)
    return _(
        "Look for a loop whose condition never becomes false, as when its variable does not grow.");
  const char *message = run->report ? run->report->reading->crash.message : run->complaint;
  return find_advice(ERRORS, G_N_ELEMENTS(ERRORS), message);
}
