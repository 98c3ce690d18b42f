/* [[], []]: one list was stored for every solution, and the search then emptied it. Only their
 * number shows the size. */
#include "board/published.h"
#include "text/read/forms/recognisers.h"

#include <glib/gi18n.h>

enum { FEWEST_LISTS = 2 };

/* 0 where there is anything else between the line's first bracket and its end. */
static guint count_empty_lists(NqSpan line) {
  guint lists = 0;
  const char *first = memchr(line.start, '[', nq_span_length(line));
  const gboolean is_type = first && first > line.start && g_ascii_isalpha(first[-1]); /* int[][] */
  if (is_type)
    return 0;
  for (const char *at = first ? first : line.end; at < line.end; at++) {
    if (!nq_is_one_of(*at, "[], "))
      return 0;
    lists += *at == ']' && at[-1] == '[';
  }
  return lists;
}

static int size_with_total(guint64 solutions) {
  guint64 total = 0;
  for (int size = NQ_MIN_NONTRIVIAL_SIZE; nq_published_total(size, FALSE, &total); size++)
    if (total == solutions)
      return size;
  return 0;
}

void nq_recognise_empty_lists(const NqReaderInput *input, guint variant, NqCandidate *candidate) {
  guint64 lists = 0;
  for (NqTextLine line = {0}; nq_next_line(input, &line);)
    lists += count_empty_lists(line.span);
  if (lists < FEWEST_LISTS || input->size_so_far != 0)
    return;
  int size = input->hints.size;
  if (size == 0) {
    size = size_with_total(lists);
    nq_add_note(candidate->notes,
                _("The lists are all empty. They were taken to be of size %d, which has as many "
                  "solutions."),
                size);
  }
  for (NqTextLine line = {0}; size > 0 && nq_next_line(input, &line);)
    for (guint left = count_empty_lists(line.span); left > 0 && nq_begin_board(candidate, size);
         left--)
      nq_end_board(candidate, nq_line_range_of(&line), line.number);
}
