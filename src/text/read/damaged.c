/* A line like the boards', in which some item is no number, is a board with a flaw. */
#include "text/read/census.h"

enum { LONGEST_EXAMPLE = 4096, ONE_ODD_ITEM_IN = 4 };

/* A bracket or a colon is an item by itself. Empty at the end of the text. */
static NqSpan next_item(NqSpan *text) {
  text->start = nq_skip_any(text->start, text->end, " \t,;");
  NqSpan item = {text->start, text->start};
  while (item.end < text->end && !nq_is_one_of(*item.end, " \t,;:()[]{}"))
    item.end++;
  item.end += item.end == item.start && item.end < text->end;
  text->start = item.end;
  return item;
}

static gboolean is_number(NqSpan item) {
  item.start += nq_span_starts_with(item, "-");
  return item.start < item.end && nq_skip_digits(item.start, item.end) == item.end;
}

/* The first item that stands where the example has a number; empty if the line is not like it. */
static NqSpan find_odd_item(NqSpan line, NqSpan example, int size) {
  NqSpan first = {0};
  int odd = 0;
  for (gboolean is_start = TRUE; line.start < line.end || example.start < example.end;
       is_start = FALSE) {
    const NqSpan item = next_item(&line);
    const NqSpan model = next_item(&example);
    const gsize length = nq_span_length(item);
    if (!is_number(model)
            ? length == nq_span_length(model) && memcmp(item.start, model.start, length) == 0
            : is_number(item))
      continue;
    /* A word in front is a label, and so is what ends in a colon. */
    if (!is_number(model) || length == 0 ||
        (is_start && (length > 1 || *item.start == '#') && nq_span_starts_with(line, " ")) ||
        nq_is_one_of(*item.start, ":()[]{}") || ++odd * ONE_ODD_ITEM_IN > size)
      return (NqSpan){0};
    first = first.start ? first : item;
  }
  return first;
}

NqBoardList *nq_find_damaged_boards(const NqText *text, const NqSeries *anchor) {
  g_autoptr(NqBoardList) boards = nq_board_list_new();
  const NqSpan example = anchor->first.span;
  if ((anchor->form != NQ_FORM_LIST && anchor->form != NQ_FORM_SQUARES) ||
      nq_span_length(example) > LONGEST_EXAMPLE)
    return g_steal_pointer(&boards);
  const guint most = 2 * anchor->count + 1; /* more are debugging */
  g_autoptr(NqPosition) empty = nq_position_new(anchor->accepted_size);
  for (NqTextLine line = {0}; nq_board_list_length(boards) <= most && nq_next_line(text, &line);) {
    const NqSpan odd = find_odd_item(line.span, example, empty->size);
    if (odd.start)
      nq_board_list_add(boards, empty, line.number,
                        (NqFlaw){NQ_FLAW_NO_NUMBER, (gint32)g_utf8_get_char(odd.start)});
  }
  return nq_board_list_length(boards) <= most ? g_steal_pointer(&boards) : nq_board_list_new();
}
