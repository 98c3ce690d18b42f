/* The parameter files of CSPLib's problems 079 and 080: "letting n = 8", and then the queens as
 * "letting init", from 0, or the blocked squares as "letting blocks", from 1. */
#include "text/read/walk.h"

typedef enum { OTHER, SIZE, QUEENS, BLOCKS } Parameter;

/* Moves `text` past "letting NAME", if it starts so. */
static void take_heading(NqSpan *text, Parameter *parameter) {
  if (!nq_span_starts_with(*text, "letting "))
    return;
  NqSpan name = nq_span_trim((NqSpan){text->start + strlen("letting "), text->end});
  for (name.end = name.start; name.end < text->end && g_ascii_isalnum(*name.end);)
    name.end++;
  static const char *const names[] = {[SIZE] = "n", [QUEENS] = "init", [BLOCKS] = "blocks"};
  for (*parameter = BLOCKS; *parameter > OTHER && !nq_span_equals(name, names[*parameter]);)
    (*parameter)--;
  text->start = name.end;
}

/* Adds the squares to the draft, unless its size is 0. Returns the size, or 0 without squares. */
static gint32 read_parameters(NqWalk *walk) {
  NqDraft *draft = &walk->draft;
  const NqValues *run = &walk->numbers.run;
  Parameter parameter = OTHER;
  gboolean has_squares = FALSE;
  gint32 size = 0;
  for (NqTextLine line = {0}; nq_next_line(walk->text, &line);) {
    NqSpan text = nq_span_trim(line.span);
    take_heading(&text, &parameter);
    has_squares |= parameter == QUEENS || parameter == BLOCKS;
    if (parameter == OTHER || nq_span_starts_with(text, "$"))
      continue;
    nq_numbers_start(&walk->numbers, text, &(NqSurvey){0});
    while (nq_numbers_next_run(&walk->numbers)) {
      if (parameter == SIZE)
        size = size > 0 ? size : run->values[0];
      else if (run->length != NQ_PAIR)
        nq_draft_add_flaw(draft, NQ_FLAW_LIST_LENGTH, run->length, NQ_PAIR);
      else if (parameter == QUEENS)
        nq_draft_add_queen(draft, run->values[0], run->values[1], 0);
      else
        nq_draft_add(draft, draft->position->blocked, run->values[0], run->values[1], 1);
    }
  }
  return has_squares ? size : 0;
}

gboolean nq_read_essence(NqWalk *walk) {
  if (walk->has_tried_essence || !nq_span_starts_with(nq_span_trim(walk->line.span), "letting "))
    return FALSE;
  walk->has_tried_essence = TRUE;
  nq_draft_begin(&walk->draft, 0);
  const gint32 size = read_parameters(walk);
  if (size <= 0 || !nq_check_board_size(size, &walk->refusal))
    return FALSE;
  nq_draft_begin(&walk->draft, size);
  read_parameters(walk);
  nq_walk_report_file(walk, walk->text->span.end);
  return TRUE;
}
