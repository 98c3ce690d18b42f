/* Decides the size and the base once, by a vote of all that was found. */
#include "conflicts.h"
#include "stages.h"

#include <glib/gi18n.h>

enum { SAMPLED_LISTS = 4096 };

gboolean nq_looks_like_columns(const gint32 *values, guint length, guint size) {
  guint fitting = 0;
  for (guint i = 0; i < length; i++)
    fitting += values[i] >= NQ_NO_QUEEN && values[i] <= (gint64)size;
  return nq_is_most(fitting, length);
}

/* A year or a total is a string of digits too, so those must use nearly every column. */
static gboolean digits_look_like_columns(const NqItem *item, const gint32 *values) {
  guint32 seen = 0;
  for (guint i = 0; i < item->length; i++)
    seen |= nq_bit(values[i]);
  const guint distinct = (guint)nq_count_bits(seen);
  return item->length < NQ_MAX_SIZE && seen >> item->length <= 1 &&
         distinct + (item->among_words ? 0 : item->length / 2) >= item->length;
}

typedef struct {
  GHashTable *votes;
  guint winner, most;
} Poll;

static void vote(Poll *poll, guint choice) {
  if (!poll->votes)
    poll->votes = g_hash_table_new(NULL, NULL);
  const guint votes =
      GPOINTER_TO_UINT(g_hash_table_lookup(poll->votes, GUINT_TO_POINTER(choice))) + 1;
  g_hash_table_insert(poll->votes, GUINT_TO_POINTER(choice), GUINT_TO_POINTER(votes));
  if (votes > poll->most) {
    poll->winner = choice;
    poll->most = votes;
  }
}

typedef struct {
  Poll placed, lists, digits, short_lists;
  gint32 lowest_pair, highest_pair, highest_square;
  guint most_pairs, most_squares;
} Evidence;

static void weigh_item(const NqFindings *findings, const NqItem *item, Evidence *evidence) {
  const gint32 *values = nq_item_values(findings, item);
  if (item->kind == NQ_ITEM_PLACED) {
    vote(&evidence->placed, (guint)values[NQ_PLACED_SIZE]);
  } else if (item->kind == NQ_ITEM_LIST &&
             nq_looks_like_columns(values, item->length, item->length)) {
    vote(item->length < NQ_TELLING_SIZE ? &evidence->short_lists : &evidence->lists, item->length);
  } else if (item->kind == NQ_ITEM_DIGITS && digits_look_like_columns(item, values)) {
    vote(&evidence->digits, item->length);
  } else if (item->kind == NQ_ITEM_PAIRS && nq_has_enough_pairs(item)) {
    evidence->most_pairs = MAX(evidence->most_pairs, item->length / NQ_PAIR);
    for (guint i = 0; i < item->length; i++) {
      evidence->lowest_pair = MIN(evidence->lowest_pair, values[i]);
      evidence->highest_pair = MAX(evidence->highest_pair, values[i]);
    }
  } else if (item->kind == NQ_ITEM_SQUARES) {
    evidence->most_squares = MAX(evidence->most_squares, item->length / NQ_PAIR);
    for (guint i = 0; i < item->length; i += NQ_PAIR) {
      const gint32 file = values[i] + 1;
      const gint32 rank = values[i + 1];
      evidence->highest_square = MAX(evidence->highest_square, MAX(file, rank));
    }
  }
}

static gboolean is_full_list(const NqItem *item, const NqLayout *layout) {
  return item->kind == (layout->digits ? NQ_ITEM_DIGITS : NQ_ITEM_LIST) &&
         item->length == layout->length;
}

/* A list with a 0 speaks for base 0, and one with the size itself for base 1. One with the size and
 * several zeros is an unfinished board from 1. Returns whether anything spoke. */
static gboolean choose_list_base(const NqFindings *findings, NqLayout *layout) {
  gint64 for_one = 0;
  guint spoke = 0;
  guint unfinished = 0;
  for (guint i = 0; i < findings->items->len; i++) {
    const NqItem *item = nq_item_at(findings, i);
    if (!is_full_list(item, layout))
      continue;
    const gint32 *values = nq_item_values(findings, item) + layout->skipped;
    int zeros = 0;
    int tops = 0;
    for (int row = 0; row < layout->size; row++) {
      zeros += values[row] == 0;
      tops += values[row] == layout->size;
    }
    if (tops > 0 && zeros > 1) {
      unfinished++;
      for_one++;
    } else if (tops > 0 && zeros == 0) {
      for_one++;
    } else if (tops == 0 && zeros > 0) {
      for_one--;
    }
    spoke += tops > 0 || zeros > 0;
  }
  layout->base = for_one > 0 || (for_one == 0 && layout->skipped > 0);
  layout->empty = layout->base == 1 && 2 * unfinished > spoke ? 0 : NQ_NO_QUEEN;
  return for_one != 0;
}

typedef struct {
  guint lists, fitting, solved;
} Score;

static Score score_layout(const NqFindings *findings, const NqLayout *layout) {
  Score score = {0};
  g_autoptr(NqPosition) position = nq_position_new(layout->size);
  /* An odd step does not fall into line with forms that take turns. */
  const guint step = findings->items->len / SAMPLED_LISTS | 1;
  for (guint i = 0; i < findings->items->len; i += step) {
    const NqItem *item = nq_item_at(findings, i);
    if (!is_full_list(item, layout))
      continue;
    const gint32 *values = nq_item_values(findings, item) + layout->skipped;
    gboolean fits = TRUE;
    g_array_set_size(position->queens, 0);
    for (int row = 0; fits && row < layout->size; row++) {
      fits = values[row] >= layout->base && values[row] - layout->base < layout->size;
      g_array_append_vals(position->queens, &(NqSquare){row, values[row] - layout->base}, 1);
    }
    score.lists++;
    score.fitting += fits;
    score.solved += fits && !nq_conflicts_scan(position, NULL);
  }
  return score;
}

typedef enum { LEAD_IS_A_COLUMN, LEAD_IS_UNUSED, LEAD_IS_A_NUMBER } Lead;

static Lead kind_of_lead(const NqFindings *findings, const NqLayout *layout) {
  gboolean unused = TRUE;
  gboolean counting = TRUE;
  gint64 first = 0;
  gint64 seen = 0;
  for (guint i = 0; i < findings->items->len && (unused || counting); i++) {
    const NqItem *item = nq_item_at(findings, i);
    if (!is_full_list(item, layout))
      continue;
    const gint32 lead = nq_item_values(findings, item)[0];
    if (seen == 0)
      first = lead;
    unused &= lead == first && (lead == 0 || lead == NQ_NO_QUEEN);
    counting &= lead == first + seen;
    seen++;
  }
  if (unused)
    return LEAD_IS_UNUSED;
  return counting ? LEAD_IS_A_NUMBER : LEAD_IS_A_COLUMN;
}

static NqLayout trimmed(const NqFindings *findings, NqLayout layout, guint skipped) {
  layout.size = (int)layout.length - 1;
  layout.skipped = skipped;
  choose_list_base(findings, &layout);
  return layout;
}

/* Lists may be one longer than the board: an unused slot 0 or a running number in front, or
 * something else behind. The reading that gives more solutions wins. */
static NqLayout choose_trimming(NqFindings *findings, NqLayout plain, int known_size) {
  const Lead lead = kind_of_lead(findings, &plain);
  const NqLayout front = trimmed(findings, plain, 1);
  const NqLayout back = trimmed(findings, plain, 0);
  const gint32 *last = NULL;
  for (guint i = 0; i < findings->items->len && !last; i++)
    if (is_full_list(nq_item_at(findings, i), &plain))
      last = nq_item_values(findings, nq_item_at(findings, i)) + plain.length - 1;
  const gboolean odd_ending = last && (*last <= 1 || *last > (gint32)plain.length);
  if (!known_size && lead == LEAD_IS_A_COLUMN && !odd_ending)
    return plain;

  const Score as_plain = score_layout(findings, &plain);
  const Score without_front =
      lead == LEAD_IS_A_COLUMN ? (Score){0} : score_layout(findings, &front);
  const Score without_back = score_layout(findings, &back);
  if (without_back.solved > MAX(without_front.solved, as_plain.solved) &&
      2 * without_back.solved > without_back.lists && 2 * as_plain.solved < as_plain.lists &&
      (as_plain.fitting < as_plain.lists || as_plain.lists > 1) && (odd_ending || known_size)) {
    nq_add_note(findings, _("The last number of each list was left out: it is no column."));
    return back;
  }
  if (known_size)
    return lead == LEAD_IS_A_COLUMN ? plain : front;
  const gboolean front_wins = without_front.solved != as_plain.solved
                                  ? without_front.solved > as_plain.solved
                                  : without_front.fitting > as_plain.fitting;
  if (front_wins && lead == LEAD_IS_UNUSED && (as_plain.lists == 1 || front.base == 0))
    nq_add_note(findings, _("Read as size %d with slot 0 unused. It could also be size %d."),
                front.size, plain.size);
  else if (front_wins && lead == LEAD_IS_A_NUMBER && as_plain.lists == 1)
    nq_add_note(findings, _("Read as size %d after a running number. It could also be size %d."),
                front.size, plain.size);
  else if (!front_wins && lead == LEAD_IS_UNUSED && without_front.solved > 0 && !plain.digits)
    nq_add_note(findings,
                _("Read as size %d, from 0. It could also be size %d with slot 0 unused."),
                plain.size, front.size);
  return front_wins ? front : plain;
}

static void note_doubtful_base(NqFindings *findings, const NqLayout *layout) {
  if (layout->base == 1)
    nq_add_note(findings, _("Read with columns from 1. They could also count from 0."));
  else
    nq_add_note(findings, _("Read with columns from 0. They could also count from 1."));
}

static NqLayout lay_out_lists(NqFindings *findings, NqLayout layout, int known_size, NqBase base) {
  layout.size = (int)layout.length;
  layout.numbered = TRUE;
  choose_list_base(findings, &layout);
  if (layout.length > 1 && (!known_size || layout.size == known_size + 1))
    layout = choose_trimming(findings, layout, known_size);
  if (known_size && layout.size != known_size)
    return (NqLayout){.size = known_size,
                      .length = (guint)known_size,
                      .base = layout.base,
                      .empty = NQ_NO_QUEEN,
                      .digits = layout.digits,
                      .numbered = TRUE};
  const gboolean base_is_evident = choose_list_base(findings, &layout);
  if (!base_is_evident && base == NQ_BASE_UNKNOWN && layout.skipped == 0)
    note_doubtful_base(findings, &layout);
  return layout;
}

/* Squares alone show the size only where the board is full. */
static int size_of_squares(NqFindings *findings, gint64 reach, guint most, int known_size) {
  const int size = (int)CLAMP(reach, 1, G_MAXINT32);
  if (known_size)
    return known_size;
  if (most >= NQ_TELLING_SIZE && reach > most && reach > NQ_MAX_SIZE)
    return (int)most;
  if ((guint)size > most)
    nq_add_note(findings, _("Read as size %d, the smallest that holds these squares."), size);
  return size;
}

/* The smallest boards are one or two numbers, and count only where there is nothing else. */
static guint relabel_tiny_boards(NqFindings *findings, int known_size) {
  guint length = 0;
  for (guint i = 0; i < findings->items->len; i++) {
    NqItem *item = nq_item_at(findings, i);
    const gboolean tiny =
        item->kind == NQ_ITEM_SINGLE || (item->kind == NQ_ITEM_PAIRS && item->length == NQ_PAIR);
    if (tiny && !item->among_words &&
        (known_size ? (guint)known_size == item->length : findings->items->len == 1) &&
        nq_looks_like_columns(nq_item_values(findings, item), item->length, item->length)) {
      item->kind = NQ_ITEM_LIST;
      length = item->length;
    }
  }
  return length;
}

NqLayout nq_choose_layout(NqFindings *findings, const NqReadHints *hints) {
  Evidence evidence = {.lowest_pair = G_MAXINT32};
  for (guint i = 0; i < findings->items->len; i++)
    weigh_item(findings, nq_item_at(findings, i), &evidence);
  Poll *const polls[] = {&evidence.placed, &evidence.lists, &evidence.digits,
                         &evidence.short_lists};
  for (gsize i = 0; i < G_N_ELEMENTS(polls); i++)
    g_clear_pointer(&polls[i]->votes, g_hash_table_unref);

  const int known_size = hints->size ? hints->size : (int)evidence.placed.winner;
  NqLayout layout = {.size = known_size, .length = (guint)known_size, .empty = NQ_NO_QUEEN};
  layout.digits = evidence.digits.most > evidence.lists.most &&
                  (!evidence.placed.most || evidence.digits.winner == (guint)known_size) &&
                  evidence.most_pairs + evidence.most_squares < NQ_TELLING_SIZE;
  guint length = layout.digits ? evidence.digits.winner : evidence.lists.winner;
  if (!length && !evidence.most_pairs && !evidence.most_squares) {
    if (evidence.short_lists.most)
      length = evidence.short_lists.winner;
    else if (!evidence.placed.most)
      length = relabel_tiny_boards(findings, known_size);
  }

  if (length) {
    layout.length = length;
    layout = lay_out_lists(findings, layout, known_size, hints->base);
  } else if (evidence.most_pairs) {
    layout.numbered = TRUE;
    if (hints->base == NQ_BASE_UNKNOWN)
      layout.base = evidence.lowest_pair > 0;
    else
      layout.base = hints->base == NQ_BASE_ONE;
    layout.size = size_of_squares(findings, (gint64)evidence.highest_pair + 1 - layout.base,
                                  evidence.most_pairs, known_size);
    if (hints->base == NQ_BASE_UNKNOWN && layout.base &&
        (evidence.highest_pair < layout.size || evidence.most_pairs < (guint)layout.size))
      note_doubtful_base(findings, &layout);
  } else if (evidence.most_squares) {
    layout.size =
        size_of_squares(findings, evidence.highest_square, evidence.most_squares, known_size);
  }
  if (!length)
    layout.length = (guint)layout.size;
  if (hints->base != NQ_BASE_UNKNOWN)
    layout.base = hints->base == NQ_BASE_ONE;
  if (layout.base == 0)
    layout.empty = NQ_NO_QUEEN;
  return layout;
}
