/* The model that a SAT solver prints: a variable for each square, counted from 1 in reading order,
 * and negative where no queen stands. The encoding's own variables may follow. */
#include "text/read/walk.h"

#include <math.h>

/* Returns whether it is a solution. */
static gboolean draw_board(NqDraft *draft, const NqValues *truths, int size) {
  nq_draft_begin(draft, size);
  for (const gint32 *at = truths->values; at < truths->values + truths->length && *at < size * size;
       at++)
    nq_draft_add(draft, draft->position->queens, *at / size, *at % size, 0);
  return nq_draft_grade(draft) == NQ_GRADE_SOLUTION;
}

gboolean nq_read_literals(NqWalk *walk) {
  NqValues *truths = &walk->loose;
  NqSpan rest = {walk->line.span.start, walk->text->span.end};
  gint32 variables = 0;
  for (truths->length = 0;; variables++) {
    const char *at = nq_skip_any(rest.start, rest.end, " \t\n,[v");
    gint32 variable = 0;
    const char *next = at < rest.end ? nq_read_digits(at + (*at == '-'), rest.end, &variable) : at;
    if (variable != variables + 1)
      break;
    if (*at != '-')
      nq_values_add(truths, variables);
    rest.start = next;
  }
  const int largest = (int)sqrt(variables);
  if (largest < NQ_MIN_NONTRIVIAL_SIZE)
    return FALSE;
  const int asked = walk->text->hints.size;
  int size = asked >= NQ_MIN_NONTRIVIAL_SIZE && asked <= largest ? asked : largest;
  while (!draw_board(&walk->draft, truths, size) && size != asked && size > NQ_MIN_NONTRIVIAL_SIZE)
    size--;
  if (size != asked && nq_draft_grade(&walk->draft) != NQ_GRADE_SOLUTION)
    draw_board(&walk->draft, truths, largest);
  nq_walk_report_file(walk, rest.start);
  return TRUE;
}
