#include "text/read/census.h"

enum { FEWEST_SPARE_SLOTS = 2, FEWEST_ZEROS_FOR_EMPTY_ROWS = 2 };

#define IN(form) (1 << NQ_FORM_##form)

static const struct {
  guint forms;
  guint stride;      /* numbers for each queen */
  guint front, back; /* numbers that are no queen's */
  gboolean has_spare_slots;
} KINDS[NQ_LAYOUTS / 2] = {
    [NQ_LAYOUT_COLUMNS / 2] = {IN(LIST) | IN(DIGITS) | IN(APART) | IN(ONE_A_LINE), 1},
    [NQ_LAYOUT_COLUMNS_AFTER_ONE / 2] = {IN(LIST) | IN(DIGITS), 1, .front = 1},
    [NQ_LAYOUT_COLUMNS_BEFORE_ONE / 2] = {IN(LIST), 1, .back = 1},
    [NQ_LAYOUT_SPARE / 2] = {IN(LIST), 1, .has_spare_slots = TRUE},
    [NQ_LAYOUT_SPARE_AFTER_ONE / 2] = {IN(LIST), 1, .front = 1, .has_spare_slots = TRUE},
    [NQ_LAYOUT_PAIRS / 2] = {IN(LIST) | IN(DIGITS) | IN(APART) | IN(SQUARES) | IN(TWO_A_LINE), 2},
    [NQ_LAYOUT_PAIRS_AFTER_ONE / 2] = {IN(LIST) | IN(APART), 2, .front = 1},
    [NQ_LAYOUT_MIXED_PAIRS / 2] = {IN(APART) | IN(SQUARES) | IN(TWO_A_LINE), 2},
    [NQ_LAYOUT_TRIPLES / 2] = {IN(APART) | IN(THREE_A_LINE), 3},
    [NQ_LAYOUT_OWN / 2] = {IN(GRID) | IN(FILE) | IN(ALGEBRAIC), 2},
};

gboolean nq_layout_suits(NqLayout layout, NqForm form, const NqReadHints *hints) {
  const NqIndexBase base = layout >= NQ_LAYOUT_OWN ? NQ_BASE_ONE : hints->base;
  return KINDS[layout / 2].forms & 1U << form &&
         (base == NQ_BASE_UNKNOWN || layout % 2 == (base == NQ_BASE_ONE));
}

/* The numbers that are the queens'. */
static NqValues trim(NqLayout layout, const NqSighting *sighting) {
  const guint extra = MIN(KINDS[layout / 2].front + KINDS[layout / 2].back, sighting->length);
  return (NqValues){(gint32 *)sighting->values + MIN(KINDS[layout / 2].front, extra),
                    sighting->length - extra};
}

/* A number at either end is dropped only if it shows that it is no column: it is an unused slot, a
 * running number, or too large. */
static gboolean is_extra(const NqSighting *sighting, guint index, guint ordinal, int asked_size) {
  const gint64 value = sighting->values[index];
  if (value == 0 || value == NQ_NO_QUEEN)
    return index == 0 || asked_size != 0;
  if (sighting->is_bracketed || sighting->form == NQ_FORM_DIGITS)
    return FALSE;
  const gboolean runs_on = ABS(value - ordinal) <= (ordinal > 1 ? 1 : 0);
  return sighting->form == NQ_FORM_APART || value > sighting->length || runs_on;
}

/* An array that was made larger than the board ends in zeros. */
static gint64 size_before_spare_slots(NqValues list, int base) {
  gint64 size = 0;
  for (guint i = 0; i < list.length; i++)
    size = list.values[i] > 0 ? MAX(MAX(size, (gint64)i + 1), (gint64)list.values[i] + 1 - base)
                              : size;
  return size >= NQ_MIN_NONTRIVIAL_SIZE && size + FEWEST_SPARE_SLOTS <= list.length ? size : 0;
}

int nq_layout_size(NqLayout layout, const NqSighting *sighting, guint ordinal, int asked_size) {
  const NqValues list = trim(layout, sighting);
  const guint stride = KINDS[layout / 2].stride;
  const gboolean has_extra = list.length < sighting->length;
  if (list.length == 0 || list.length % stride != 0 ||
      (has_extra &&
       !is_extra(sighting, KINDS[layout / 2].front ? 0 : list.length, ordinal, asked_size)))
    return 0;
  gint64 size = KINDS[layout / 2].has_spare_slots ? size_before_spare_slots(list, layout % 2)
                                                  : list.length / stride;
  gint64 reach = 1;
  guint fitting = 0;
  for (guint i = 0; i < list.length; i++) {
    reach = MAX(reach, (gint64)list.values[i] + 1 - layout % 2);
    fitting += list.values[i] >= NQ_NO_QUEEN && list.values[i] <= size;
  }
  /* Squares that are named as such may be a few on a large board. One that is far off is a flaw. */
  if ((sighting->form == NQ_FORM_SQUARES || sighting->form == NQ_FORM_ALGEBRAIC) &&
      (size < NQ_MIN_NONTRIVIAL_SIZE || reach <= NQ_MAX_SIZE))
    return (int)MIN(MAX(size, reach), G_MAXINT32);
  const gboolean may_be_tiny = size == asked_size || (stride == 1 && !has_extra);
  return nq_is_most(fitting, list.length) && (size >= NQ_MIN_NONTRIVIAL_SIZE || may_be_tiny)
             ? (int)size
             : 0;
}

static void build_numbers(NqLayout layout, NqValues list, gboolean by_column, NqDraft *draft) {
  const guint stride = KINDS[layout / 2].stride;
  const int base = layout % 2;
  const int size = draft->position->size;
  guint zeros = 0;
  list.length = stride == 1 ? MIN(list.length, (guint)size) : list.length;
  for (guint i = 0; base == 1 && i < list.length; i++)
    zeros += list.values[i] == 0;
  for (guint end = stride; end <= list.length; end += stride) {
    gint32 first = stride == 1 ? (gint32)end - 1 + base : list.values[end - 2];
    const gint32 second = list.values[end - 1];
    if (stride == 1 &&
        (second == NQ_NO_QUEEN || (second == 0 && zeros >= FEWEST_ZEROS_FOR_EMPTY_ROWS)))
      continue;
    if (layout - base == NQ_LAYOUT_MIXED_PAIRS && first < G_MAXINT32)
      first += base == 1 ? 1 : -1;
    if (layout >= NQ_LAYOUT_OWN && first <= size)
      first = size + 1 - first; /* ranks count from the bottom */
    const gboolean swaps = by_column && layout < NQ_LAYOUT_OWN;
    nq_draft_add_queen(draft, swaps ? second : first, swaps ? first : second, base);
  }
}

void nq_layout_build(NqLayout layout, const NqSighting *sighting, int size, gboolean by_column,
                     NqDraft *draft) {
  nq_draft_begin(draft, size);
  const NqPosition *board = sighting->board ? sighting->board->position : NULL;
  if (board && board->size == size) {
    nq_position_assign(draft->position, board);
    draft->flaw = sighting->board->flaw;
  } else if (board) {
    nq_draft_add_flaw(draft, NQ_FLAW_BOARD_SIZE, board->size, 0);
    for (guint i = 0; i < board->queens->len; i++)
      nq_draft_add_queen(draft, nq_square_at(board->queens, i).row,
                         nq_square_at(board->queens, i).column, 0);
  } else {
    const NqValues list = trim(layout, sighting);
    const gboolean has_spare = KINDS[layout / 2].has_spare_slots && list.length > (guint)size &&
                               size_before_spare_slots(list, layout % 2) <= size;
    if (KINDS[layout / 2].stride == 1 && list.length != (guint)size && list.length > 0 &&
        !has_spare)
      nq_draft_add_flaw(draft, NQ_FLAW_LIST_LENGTH, sighting->length,
                        (gint64)size + sighting->length - list.length);
    build_numbers(layout, list, by_column, draft);
  }
}
