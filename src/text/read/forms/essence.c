/* The parameter files of CSPLib's problems 079 and 080: "letting n = 8", and then the queens as
 * "letting init", from 0, or the blocked squares as "letting blocks", from 1. */
#include "text/read/forms/recognisers.h"
#include "text/read/numbers.h"

typedef enum { OTHER, SIZE, QUEENS, BLOCKS } Parameter;

/* Moves `text` past "letting NAME", if it starts so. */
static gboolean take_heading(NqSpan *text, Parameter *parameter) {
  static const char *const names[] = {[SIZE] = "n", [QUEENS] = "init", [BLOCKS] = "blocks"};
  if (!nq_span_starts_with(*text, "letting "))
    return FALSE;
  NqSpan name = nq_span_trim((NqSpan){text->start + strlen("letting "), text->end});
  for (name.end = name.start; name.end < text->end && g_ascii_isalnum(*name.end);)
    name.end++;
  *parameter = OTHER;
  for (Parameter each = SIZE; each <= BLOCKS; each++)
    if (nq_span_equals(name, names[each]))
      *parameter = each;
  text->start = name.end;
  return TRUE;
}

/* Visits the lines of the size if `size` is 0, and else those of the squares. Returns the size. */
static gint32 read_parameters(const NqReaderInput *input, gint32 size, NqLineRange *lines,
                              NqCandidate *candidate) {
  g_auto(NqNumbers) numbers = {0};
  Parameter parameter = OTHER;
  gboolean has_squares = FALSE;
  gint32 declared = 0;
  for (NqTextLine line = {0}; nq_next_line(input, &line);) {
    NqSpan text = nq_span_trim(line.span);
    const gboolean is_heading = take_heading(&text, &parameter);
    has_squares |= parameter == QUEENS || parameter == BLOCKS;
    if (parameter == OTHER || nq_span_starts_with(text, "$"))
      continue;
    nq_line_range_extend(lines, &line);
    nq_numbers_start(&numbers, text);
    while (nq_numbers_next_run(&numbers)) {
      const gint32 *values = numbers.values;
      if (parameter == SIZE && is_heading)
        declared = values[0];
      else if (size > 0 && numbers.length != NQ_PAIR)
        nq_add_flaw(candidate, NQ_FLAW_LIST_LENGTH, numbers.length, NQ_PAIR);
      else if (size > 0 && parameter == QUEENS)
        nq_add_pair(candidate, candidate->position->queens, values[0], values[1], 0);
      else if (size > 0)
        nq_add_pair(candidate, candidate->position->blocked, values[0], values[1], 1);
    }
  }
  return has_squares ? declared : 0;
}

void nq_recognise_essence(const NqReaderInput *input, guint variant, NqCandidate *candidate) {
  if (!nq_span_find(input->text, "letting "))
    return;
  NqLineRange lines = {0};
  const gint32 size = read_parameters(input, 0, &lines, candidate);
  if (size <= 0 || !nq_begin_board(candidate, size))
    return;
  read_parameters(input, size, &(NqLineRange){0}, candidate);
  nq_end_board(candidate, lines, lines.first);
}
