/* An online judge shows the right answer below the program's. That is not the program's output. */
#include "text/read/stages.h"

#include <glib/gi18n.h>

static const char *const HEADINGS[] = {"Expected Output", "Expected", "预期结果"};

/* It stands below the first line, with nothing behind it but a colon or the answer. */
static const char *find_heading(NqSpan text, const char *words) {
  const char *heading = nq_span_find(text, words);
  if (!heading || heading == text.start || heading[-1] != '\n')
    return NULL;
  const char *next = heading + strlen(words);
  while (next < text.end && nq_is_one_of(*next, " :="))
    next++;
  return next < text.end && nq_is_one_of(*next, "\n[") ? heading : NULL;
}

void nq_skip_expected_answer(NqSpan text, NqLineSet *taken, GPtrArray *notes) {
  const char *heading = NULL;
  for (gsize i = 0; i < G_N_ELEMENTS(HEADINGS) && !heading; i++)
    heading = find_heading(text, HEADINGS[i]);
  if (!heading)
    return;
  const NqReaderInput input = {.text = text, .first_line = 1, .taken = taken};
  for (NqTextLine line = {0}; nq_next_line(&input, &line);) {
    if (line.span.start < heading || nq_line_is_blank(&line) ||
        (line.span.start == heading && !nq_span_find(line.span, "[")))
      continue;
    if (nq_span_find(line.span, "[")) {
      nq_line_set_add(taken, line.number, line.last_number);
      nq_add_note(notes, _("Line %u is the expected answer, and was left out."), line.number);
    }
    return;
  }
}
