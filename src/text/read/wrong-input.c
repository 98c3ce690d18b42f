/* What students hand in by mistake, in place of the boards that their program should print. */
#include "text/read/stages.h"

#include <glib/gi18n.h>

enum { LINES_SEARCHED = 400, LONGEST_LINE = 400 };

/* Each message takes the number of the line, and then its text. */
static const struct {
  const char *pattern, *message;
} WRONG_INPUTS[] = {
    {.pattern = "\\[[ICZ]@[0-9a-f]{4}",
     .message = N_("Line %u holds the address of a Java array, and not its numbers: “%s”. Print "
                   "Arrays.toString(array) instead")},
    {.pattern = "\\.(java|c|cc|cpp):[0-9:]+ (fatal )?(error|错误)|^(Syntax|Indentation|Tab)Error",
     .message = N_("Line %u says that the program did not compile: “%s”")},
    {.pattern = "^\\s*(def \\w+\\(.*:|#include\\s*[<\"]|public (static|class) )",
     .message = N_("Line %u belongs to a program: “%s”. Run it, and check what it prints")},
};

gboolean nq_rule_out_wrong_input(const NqReaderInput *input, GError **error) {
  for (gsize i = 0; i < G_N_ELEMENTS(WRONG_INPUTS); i++) {
    g_autoptr(GRegex) pattern = g_regex_new(WRONG_INPUTS[i].pattern, 0, 0, NULL);
    for (NqTextLine line = {0}; nq_next_line(input, &line) && line.number <= LINES_SEARCHED;) {
      const gsize length = nq_span_length(line.span);
      if (length > LONGEST_LINE ||
          !g_regex_match_full(pattern, line.span.start, (gssize)length, 0, 0, NULL, NULL))
        continue;
      g_autofree char *quote = nq_span_quote(line.span);
      return nq_fail(error, NQ_ERROR_INVALID, _(WRONG_INPUTS[i].message), line.number, quote);
    }
  }
  return TRUE;
}
