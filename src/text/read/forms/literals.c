/* The model that a SAT solver prints: a variable for each square, counted from 1 in reading order,
 * and negative where no queen stands. The encoding's own variables may follow. */
#include "text/read/walk.h"

#include <math.h>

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
  /* The board has as many of the true variables as it has rows. */
  const gint32 *squares = truths->values;
  const int asked = walk->text->hints.size;
  int size = MIN(largest, (int)truths->length);
  while (size > 0 && (squares[size - 1] >= size * size ||
                      ((guint)size < truths->length && squares[size] < size * size)))
    size--;
  if (asked >= NQ_MIN_NONTRIVIAL_SIZE && asked <= largest)
    size = asked;
  else if (size < NQ_MIN_NONTRIVIAL_SIZE || largest * largest == variables)
    size = largest;
  nq_draft_begin(&walk->draft, size);
  for (guint i = 0; i < truths->length && squares[i] < size * size; i++)
    nq_draft_add_queen(&walk->draft, squares[i] / size, squares[i] % size, 0);
  nq_walk_report_file(walk, rest.start);
  return TRUE;
}
