/* Boards that are named square by square, in one line or in a line for each. */
#include "text/read/walk.h"

static guint numbers_per_queen(NqForm form) {
  return form == NQ_FORM_ONE_A_LINE ? 1 : form == NQ_FORM_THREE_A_LINE ? NQ_PAIR + 1 : NQ_PAIR;
}

/* Where boards follow each other without a break, one of their numbers counts the rows, and starts
 * again. Returns which, or −1. */
static int find_counter(const NqValues *list, guint stride) {
  const guint sample = NQ_MIN_NONTRIVIAL_SIZE * stride;
  for (guint i = 0; i < stride && stride > 1 && list->length > sample; i++)
    if (nq_counts_by(list->values + i, sample - i, stride, 1) ||
        nq_counts_by(list->values + i, sample - i, stride, -1))
      return (int)i;
  return -1;
}

static void report_boards(NqWalk *walk, NqSighting whole, const NqValues *list) {
  const guint stride = numbers_per_queen(whole.form);
  const int counter = find_counter(list, stride);
  const guint64 lines = whole.last_line - whole.first_line + 1;
  for (guint start = 0, end = 0; start < list->length; start = end) {
    end = counter < 0 ? list->length : start + stride;
    while (end < list->length && list->values[end + counter] != list->values[counter])
      end += stride;
    NqSighting board = whole;
    board.values = list->values + start;
    board.length = end - start;
    board.first_line = whole.first_line + (guint)(lines * start / list->length);
    board.last_line = whole.first_line + (guint)((lines * end - 1) / list->length);
    nq_walk_report(walk, board);
  }
}

void nq_end_gathering(NqWalk *walk) {
  NqGathering *gathering = &walk->gathering;
  if (gathering->values.length == 0)
    return;
  NqSighting whole = gathering->sighting;
  NqValues list = gathering->values;
  gathering->values.length = 0;
  if (gathering->other_label != 0)
    whole.form = NQ_FORM_TWO_A_LINE;
  const guint stride = numbers_per_queen(whole.form);
  list.length -= list.length % stride;
  /* A few squares alone in a line are a position; a few lines of figures are a title. */
  const gboolean is_position = whole.label == 0 && whole.first_line == whole.last_line &&
                               (whole.form == NQ_FORM_ALGEBRAIC || list.length > stride);
  if (is_position || list.length >= NQ_MIN_NONTRIVIAL_SIZE * stride) {
    report_boards(walk, whole, &list);
    return;
  }
  if (whole.last_line > whole.first_line)
    nq_walk_add_title(walk, whole.span);
  nq_walk_add_title(walk, gathering->last_span);
}

/* Two labels that take turns, such as “row” and “column”, give one square in two lines. */
static gboolean takes_its_turn(NqGathering *gathering, guint64 label) {
  NqValues *list = &gathering->values;
  const guint64 first = gathering->sighting.label;
  if (list->length == NQ_PAIR && gathering->other_label != 0 && label != first) {
    /* The first line was some other figure. */
    list->values[0] = list->values[1];
    list->length = 1;
    gathering->sighting.label = gathering->other_label;
    gathering->sighting.first_line = gathering->sighting.last_line;
    gathering->sighting.span = gathering->last_span;
    gathering->other_label = 0;
    return takes_its_turn(gathering, label);
  }
  if (list->length == 1 && label != first && first != 0)
    gathering->other_label = label;
  const gboolean is_second = gathering->other_label != 0 && list->length % NQ_PAIR == 1;
  return label == (is_second ? gathering->other_label : first);
}

void nq_gather(NqWalk *walk, NqSighting part) {
  NqGathering *gathering = &walk->gathering;
  const gboolean follows = gathering->values.length > 0 && part.form == gathering->sighting.form &&
                           part.first_line <= gathering->next_line;
  if (!follows || (part.form == NQ_FORM_ONE_A_LINE ? !takes_its_turn(gathering, part.label)
                                                   : part.label != gathering->sighting.label)) {
    nq_end_gathering(walk);
    gathering->sighting = part;
    gathering->other_label = 0;
  }
  for (guint i = 0; i < part.length; i++)
    nq_values_add(&gathering->values, part.values[i]);
  gathering->sighting.last_line = part.last_line;
  gathering->last_span = part.span;
  gathering->next_line = part.last_line + 1;
}
