/* The model that a SAT solver prints: a variable for each square, counted from 1 in reading order,
 * and negative where no queen stands. The encoding's own variables may follow. */
#include "text/read/walk.h"

#include <math.h>

#define GAPS " \t\n,[v"

/* Adds the variables that are true, and returns where the last literal ends. */
static const char *read_model(NqSpan text, NqValues *truths, gint32 *variables) {
  const char *end = text.start;
  for (const char *at = nq_skip_any(end, text.end, GAPS); at < text.end;
       at = nq_skip_any(end, text.end, GAPS)) {
    gint32 variable = 0;
    const char *next = nq_read_digits(*at == '-' ? at + 1 : at, text.end, &variable);
    if (variable != *variables + 1)
      break;
    if (*at != '-')
      nq_values_add(truths, *variables);
    *variables = variable;
    end = next;
  }
  return end;
}

static gboolean draw_board(NqDraft *draft, const NqValues *truths, int size) {
  nq_draft_begin(draft, size);
  for (guint i = 0; i < truths->length && truths->values[i] < size * size; i++)
    nq_draft_add(draft, draft->position->queens, truths->values[i] / size, truths->values[i] % size,
                 0);
  return nq_draft_grade(draft) == NQ_GRADE_SOLUTION;
}

gboolean nq_read_literals(NqWalk *walk) {
  const NqSpan line = walk->line.span;
  /* A model starts with 1 or −1, and all but one of its first row are negative. */
  const char *first = nq_skip_any(line.start, line.end, GAPS);
  if (line.end - first < 2 ||
      !(nq_span_starts_with((NqSpan){first, line.end}, "-1") || *first == '1') ||
      !memchr(first, '-', nq_span_length((NqSpan){first, line.end})))
    return FALSE;
  NqValues *truths = &walk->loose;
  gint32 variables = 0;
  truths->length = 0;
  const char *end = read_model((NqSpan){first, walk->text->span.end}, truths, &variables);
  const int largest = (int)sqrt(variables);
  if (largest < NQ_MIN_NONTRIVIAL_SIZE)
    return FALSE;
  const int asked = walk->text->hints.size;
  int size = largest;
  if (asked >= NQ_MIN_NONTRIVIAL_SIZE && asked <= largest)
    size = asked;
  else if (largest * largest != variables)
    for (size = largest; size >= NQ_MIN_NONTRIVIAL_SIZE; size--)
      if (draw_board(&walk->draft, truths, size))
        break;
  draw_board(&walk->draft, truths, size >= NQ_MIN_NONTRIVIAL_SIZE ? size : largest);
  nq_walk_report_file(walk, end);
  return TRUE;
}
