/* Lists that give a column for each row. One walk takes a census of them, from which the sizes and
 * the base follow, and a second builds the boards. */
#include "text/read/forms/sequences.h"

#include <glib/gi18n.h>

enum {
  PERMUTATION_VOTES = 8, /* for its length, beside the one of any list that fits */
  FEWEST_SPARE_SLOTS = 2,
  MOST_UNUSED_COLUMNS = 2,
};

/* Of the lists that have one length. */
typedef struct {
  guint length;
  guint lists, fitting, permutations;
  guint counting;   /* lists that count up */
  guint stretches;  /* into which lists of other lengths divide them */
  guint words_hash; /* of the first permutation that does not count up */
  guint fitting_first_numbers;
  guint matrix_rows; /* all zeros but for a 1 */
  guint from_zero, from_one, unfinished_from_one;
} Tally;

typedef struct {
  const NqReaderInput *input;
  guint variant;
  NqCandidate *candidate;
  guint front, back, slots_used; /* what to cut off each list */
  gint32 highest;

  Tally tallies[NQ_MAX_SECTIONS];
  guint tally_count, previous_length;
  gint32 previous_first;

  const Tally *main;
  int size; /* of a list whose length is no size of its own */
  gboolean all_are_permutations, lengths_take_turns;
  int base;
  gint32 empty; /* stands for an empty row, as −1 always does */
} Lists;

static void note_slots_used(const NqSequence *list, gpointer data) {
  Lists *lists = data;
  for (guint i = 0; i < list->length && list->length >= NQ_MIN_NONTRIVIAL_SIZE; i++) {
    if (list->values[i] != 0)
      lists->slots_used = MAX(lists->slots_used, i + 1);
    lists->highest = MAX(lists->highest, list->values[i]);
  }
}

/* FALSE where too little is left. */
static gboolean cut_to_columns(const Lists *lists, NqSequence *list) {
  if (lists->slots_used > 0) {
    if (list->length < lists->slots_used + FEWEST_SPARE_SLOTS)
      return FALSE;
    list->length = lists->slots_used;
  }
  if (list->length <= lists->front + lists->back)
    return FALSE;
  list->values += lists->front;
  list->length -= lists->front + lists->back;
  return TRUE;
}

static Tally *find_tally(Lists *lists, guint length) {
  for (guint i = 0; i < lists->tally_count; i++)
    if (lists->tallies[i].length == length)
      return &lists->tallies[i];
  return NULL;
}

/* A 0 speaks for base 0, and the size itself for base 1. The size with several zeros is an
 * unfinished board from 1. */
static void count_base(const NqSequence *list, Tally *tally) {
  guint zeros = 0;
  guint ones = 0;
  guint tops = 0;
  for (guint i = 0; i < list->length; i++) {
    zeros += list->values[i] == 0;
    ones += list->values[i] == 1;
    tops += list->values[i] == (gint64)list->length;
  }
  tally->matrix_rows +=
      ones == 1 && zeros + 1 == list->length && zeros >= NQ_MIN_NONTRIVIAL_SIZE - 1;
  tally->from_zero += zeros > 0 && tops == 0;
  tally->from_one += tops > 0 && zeros != 1;
  tally->unfinished_from_one += tops > 0 && zeros > 1;
}

static gboolean first_number_fits(const Lists *lists, const Tally *tally, gint32 first) {
  if (lists->variant & NQ_LIST_UNUSED_SLOT)
    return first == 0 || first == NQ_NO_QUEEN;
  return tally->lists == 0 || first == (gint64)lists->previous_first + 1;
}

static void count_list(const NqSequence *whole, gpointer data) {
  Lists *lists = data;
  NqSequence list = *whole;
  if (!cut_to_columns(lists, &list))
    return;
  const gboolean fits = nq_looks_like_columns(list.values, list.length, list.length);
  Tally *tally = find_tally(lists, list.length);
  if (!tally && lists->tally_count == G_N_ELEMENTS(lists->tallies))
    return;
  if (!tally) {
    tally = &lists->tallies[lists->tally_count++];
    tally->length = list.length;
  }
  const gboolean counts_up = nq_counts_up(whole->values, whole->length);
  tally->fitting_first_numbers += first_number_fits(lists, tally, whole->values[0]);
  tally->lists++;
  lists->previous_first = whole->values[0];
  if (!fits)
    return;
  tally->fitting++;
  tally->counting += counts_up;
  count_base(&list, tally);
  if (counts_up)
    return;
  if (nq_is_permutation(list.values, list.length) && tally->permutations++ == 0)
    tally->words_hash = list.words_hash;
  if (list.length >= NQ_MIN_NONTRIVIAL_SIZE && list.length != lists->previous_length) {
    tally->stretches++;
    lists->previous_length = list.length;
  }
}

static guint64 votes_for(const Lists *lists, const Tally *tally) {
  const int expected = lists->input->hints.size;
  if (tally->fitting == 0)
    return 0;
  if (tally->length == (guint)expected)
    return G_MAXUINT64;
  if (tally->length < NQ_MIN_NONTRIVIAL_SIZE)
    return 1;
  return 1 + tally->fitting + (guint64)PERMUTATION_VOTES * tally->permutations;
}

static void choose_sizes(Lists *lists) {
  guint64 most = 1;
  lists->all_are_permutations = TRUE;
  for (guint i = 0; i < lists->tally_count; i++) {
    const Tally *tally = &lists->tallies[i];
    if (votes_for(lists, tally) >= most) {
      most = votes_for(lists, tally);
      lists->main = tally;
    }
    lists->all_are_permutations &= tally->permutations + tally->counting == tally->lists;
    lists->lengths_take_turns |= tally->stretches > 1;
  }
}

/* The unfinished lists of a search take turns with the whole ones, and the sizes of a text do not.
 */
static gboolean is_size(const Lists *lists, const Tally *tally) {
  if (!tally || tally->length == (guint)lists->size)
    return tally != NULL;
  if (lists->input->hints.size != 0 || tally->length < NQ_MIN_NONTRIVIAL_SIZE ||
      tally->fitting < tally->lists)
    return FALSE;
  return tally->permutations > 0 && (lists->all_are_permutations || !lists->lengths_take_turns);
}

static void choose_base(Lists *lists) {
  gint64 for_one = 0;
  guint64 votes = 0;
  guint64 unfinished = 0;
  for (guint i = 0; i < lists->tally_count; i++) {
    const Tally *tally = &lists->tallies[i];
    if (tally == lists->main || is_size(lists, tally)) {
      for_one += (gint64)tally->from_one - tally->from_zero;
      votes += (guint64)tally->from_one + tally->from_zero;
      unfinished += tally->unfinished_from_one;
    }
  }
  const NqIndexBase asked = lists->input->hints.base;
  if (asked != NQ_BASE_UNKNOWN)
    lists->base = asked == NQ_BASE_ONE;
  else
    lists->base = for_one > 0 || (for_one == 0 && lists->front > 0);
  lists->empty = lists->base == 1 && 2 * unfinished > votes ? 0 : NQ_NO_QUEEN;
  lists->candidate->base = lists->base == 1 ? NQ_BASE_ONE : NQ_BASE_ZERO;
  if (for_one == 0 && asked == NQ_BASE_UNKNOWN && lists->front == 0)
    nq_note_doubtful_base(lists->candidate);
}

/* 0 1 2 3 is a board to a program that tests no diagonal, but it prints that once, like the rest.
 */
static gboolean is_heading(const Lists *lists, const NqSequence *list) {
  const Tally *main = lists->main;
  if (lists->input->size_so_far != 0 || list->length != main->length)
    return TRUE;
  if (list->words_hash != 0 && list->words_hash == main->words_hash)
    return FALSE;
  return main->permutations > 0 && (main->counting > 1 || list->words_hash != main->words_hash);
}

static gboolean has_empty_row(const Lists *lists, const NqSequence *list) {
  for (guint i = 0; i < list->length; i++)
    if (list->values[i] == NQ_NO_QUEEN || list->values[i] == lists->empty)
      return TRUE;
  return FALSE;
}

static gboolean has_other_label(const Lists *lists, const NqSequence *list) {
  return list->words_hash != 0 && lists->main->permutations > 0 &&
         list->words_hash != lists->main->words_hash;
}

/* 2413 may be a board, but "Year 2026" and the running number 12 are not. */
static gboolean are_digits_a_board(const Lists *lists, const NqSequence *list, guint size) {
  if (has_other_label(lists, list))
    return FALSE;
  if (list->length != size)
    return list->length + 1 >= lists->main->length &&
           nq_looks_like_columns(list->values, list->length, size);
  return list->words_hash == 0 || nq_is_permutation(list->values, size);
}

/* Numbers that cannot be a board of this text are dates, timings, totals, labels and debugging. */
static gboolean is_board(const Lists *lists, const NqSequence *list, guint size) {
  const gboolean is_bare = list->words_hash == 0;
  if (lists->variant & NQ_LIST_DIGITS)
    return are_digits_a_board(lists, list, size);
  /* "trying 1 3 -1 -1", among solutions that are introduced otherwise. */
  if (has_other_label(lists, list) && (list->length != size || has_empty_row(lists, list)))
    return FALSE;
  /* "row 1, column 2", many times over. */
  if (size < NQ_MIN_NONTRIVIAL_SIZE && !is_bare && lists->main->lists > size)
    return FALSE;
  if (list->length == size && is_bare)
    return TRUE;
  /* A list with words, or of another length, must be long enough and hold columns. */
  return (is_bare || 2 * list->length >= size) &&
         (list->length >= NQ_MIN_NONTRIVIAL_SIZE || list->length + 1 >= size) &&
         nq_looks_like_columns(list->values, list->length, MAX(size, list->length));
}

static void add_queens(const Lists *lists, const NqSequence *list, guint size) {
  NqCandidate *candidate = lists->candidate;
  GArray *queens = candidate->position->queens;
  for (guint i = 0; i < MIN(list->length, size); i++) {
    const gint32 written = list->values[i];
    const gint64 value = (gint64)written - lists->base;
    if (written == NQ_NO_QUEEN || written == lists->empty)
      continue;
    if (lists->input->hints.by_column)
      nq_add_square(candidate, queens, value, i, written);
    else
      nq_add_square(candidate, queens, i, value, written);
  }
}

static void build_list(const NqSequence *whole, gpointer data) {
  Lists *lists = data;
  NqCandidate *candidate = lists->candidate;
  NqSequence list = *whole;
  if (!cut_to_columns(lists, &list))
    return;
  if (nq_counts_up(whole->values, whole->length) && is_heading(lists, &list)) {
    if (lists->input->size_so_far == 0 && list.length == lists->main->length &&
        list.words_hash == 0)
      nq_note_left_out(candidate->notes, list.lines.first);
    return;
  }
  const guint size =
      is_size(lists, find_tally(lists, list.length)) ? list.length : (guint)lists->size;
  if (!is_board(lists, &list, size)) {
    /* Nobody else will look at a line that has been claimed. */
    if (list.lines.last == candidate->last_line && list.length >= NQ_MIN_NONTRIVIAL_SIZE &&
        nq_looks_like_columns(list.values, list.length, size))
      nq_note_left_out(candidate->notes, list.lines.first);
    return;
  }
  if (!nq_begin_board(candidate, size))
    return;
  const guint others = whole->length - list.length;
  if (list.length != size)
    nq_add_flaw(candidate, NQ_FLAW_LIST_LENGTH, whole->length, (gint64)size + others);
  add_queens(lists, &list, size);
  nq_end_board(candidate, list.lines, list.lines.first);
}

/* An array that was made larger than the board ends in zeros. */
static gboolean find_slots_used(Lists *lists) {
  nq_find_lists(lists->input, lists->variant, note_slots_used, lists);
  const gint64 size = (gint64)lists->slots_used - lists->front;
  return size >= NQ_MIN_NONTRIVIAL_SIZE && lists->highest <= size &&
         lists->highest + MOST_UNUSED_COLUMNS >= size;
}

static gboolean suits_variant(const Lists *lists) {
  const Tally *main = lists->main;
  if (lists->front + lists->back > 0 && main->length < NQ_MIN_NONTRIVIAL_SIZE &&
      main->length != (guint)lists->input->hints.size)
    return FALSE;
  if (lists->front > 0 && !nq_is_most(main->fitting_first_numbers, main->lists))
    return FALSE;
  if (main->lists >= main->length && nq_is_most(main->matrix_rows, main->lists))
    return FALSE;
  /* Of the running numbers 1000 to 9999, a few look like boards. */
  if (lists->variant & NQ_LIST_DIGITS)
    return 2 * main->fitting > main->lists && (main->permutations > 0 || main->lists > 1);
  return 2 * main->fitting >= main->lists;
}

static void note_variant(const Lists *lists) {
  NqCandidate *candidate = lists->candidate;
  if (lists->variant & NQ_LIST_SPARE_SLOTS)
    nq_add_note(candidate->notes, _("The zeros at the end of each list were left out."));
  else if (lists->variant & NQ_LIST_EXTRA_BEHIND)
    nq_add_note(candidate->notes, _("The last number of each list was left out: it is no column."));
  else if (lists->variant & NQ_LIST_RUN_TOGETHER)
    nq_add_note(candidate->notes,
                _("The numbers were read as boards of size %d, one after another."), lists->size);
  else if (lists->main->lists > 1 || lists->input->hints.size || lists->input->size_so_far)
    return;
  else if (lists->variant & NQ_LIST_UNUSED_SLOT)
    nq_add_note(candidate->notes,
                _("Read as size %d with slot 0 unused. It could also be size %d."), lists->size,
                lists->size + 1);
  else if (lists->variant & NQ_LIST_NUMBERED)
    nq_add_note(candidate->notes,
                _("Read as size %d after a running number. It could also be size %d."), lists->size,
                lists->size + 1);
}

void nq_recognise_lists(const NqReaderInput *input, guint variant, NqCandidate *candidate) {
  Lists lists = {.input = input,
                 .variant = variant,
                 .candidate = candidate,
                 .front = variant & (NQ_LIST_UNUSED_SLOT | NQ_LIST_NUMBERED) ? 1 : 0,
                 .back = variant & NQ_LIST_EXTRA_BEHIND ? 1 : 0};
  if ((variant & NQ_LIST_SPARE_SLOTS) && !find_slots_used(&lists))
    return;
  NqReaderInput without_progress = *input;
  without_progress.watch = &(NqWatch){.parent = input->watch};
  nq_find_lists(&without_progress, variant, count_list, &lists);
  choose_sizes(&lists);
  if (!lists.main || !suits_variant(&lists))
    return;
  lists.size = input->hints.size != 0 ? input->hints.size : (int)lists.main->length;
  choose_base(&lists);
  note_variant(&lists);
  nq_find_lists(input, variant, build_list, &lists);
}
