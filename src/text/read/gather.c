/* Regroups numbers where a line is not a board. */
#include "stages.h"

#include <glib/gi18n.h>

enum {
  FEWEST_NUMERIC_ROWS = 3,
  FEWEST_SPARE_SLOTS = 2, /* one more than the board is left to layout.c */
  MOST_UNUSED_COLUMNS = 2,
};

static gboolean is_list(const NqItem *item) {
  return item->kind == NQ_ITEM_LIST || item->kind == NQ_ITEM_DIGITS;
}

typedef struct {
  gint32 values[2];
  int used;
} Alphabet;

static gboolean fits_alphabet(Alphabet *alphabet, const gint32 *values, guint length) {
  for (guint i = 0; i < length; i++) {
    if ((alphabet->used > 0 && values[i] == alphabet->values[0]) ||
        (alphabet->used > 1 && values[i] == alphabet->values[1]))
      continue;
    if (alphabet->used == 2 || values[i] < 0)
      return FALSE;
    alphabet->values[alphabet->used++] = values[i];
  }
  return TRUE;
}

static gboolean is_two_valued(const NqFindings *findings, const NqItem *item) {
  if (!is_list(item) || item->length < NQ_TELLING_SIZE)
    return FALSE;
  Alphabet alphabet = {0};
  return fits_alphabet(&alphabet, nq_item_values(findings, item), item->length);
}

/* One number that stands out from a ground of 0 or −1, after `lead` others. */
static gboolean is_one_mark(const NqFindings *findings, const NqItem *item, guint lead) {
  const gint32 *values = nq_item_values(findings, item);
  guint marks = 0;
  for (guint i = lead; i < item->length && marks < 2; i++)
    marks += values[i] > 0;
  return item->kind == NQ_ITEM_LIST && item->length >= NQ_TELLING_SIZE + lead && marks == 1;
}

/* Where nearly all lists are like that, they are rows with numbered queens or with a label in
 * front. This makes them plain rows of 0 and 1. */
static void simplify_marked_rows(NqFindings *findings) {
  guint lists = 0;
  guint marked[2] = {0}; /* without a label in front, and with one */
  guint width = 0;
  for (guint i = 0; i < findings->items->len; i++) {
    const NqItem *item = nq_item_at(findings, i);
    if (item->kind != NQ_ITEM_LIST)
      continue;
    lists++;
    width = item->length;
    for (guint lead = 0; lead < 2; lead++)
      marked[lead] += is_one_mark(findings, item, lead);
  }
  const guint lead = marked[1] > marked[0] ? 1 : 0;
  if (marked[lead] + lead < width || !nq_is_most(marked[lead], lists))
    return;
  for (guint i = 0; i < findings->items->len; i++) {
    NqItem *item = nq_item_at(findings, i);
    if (item->kind != NQ_ITEM_LIST || !is_one_mark(findings, item, lead))
      continue;
    item->start += lead;
    item->length -= lead;
    for (guint c = 0; c < item->length; c++)
      nq_item_values(findings, item)[c] = nq_item_values(findings, item)[c] > 0;
  }
}

/* Lists that all make do with the same two numbers are the rows of grids. */
void nq_gather_numeric_rows(NqFindings *findings) {
  simplify_marked_rows(findings);
  Alphabet alphabet = {0};
  guint rows = 0;
  guint width = 0;
  for (guint i = 0; i < findings->items->len; i++) {
    const NqItem *item = nq_item_at(findings, i);
    rows += item->kind == NQ_ITEM_ROW && !item->among_words && item->length >= NQ_TELLING_SIZE;
    if (is_two_valued(findings, item) && !item->among_words) {
      if (!fits_alphabet(&alphabet, nq_item_values(findings, item), item->length))
        return;
      rows++;
      width = item->length;
    }
  }
  if (rows < FEWEST_NUMERIC_ROWS || alphabet.used == 0)
    return;
  guint8 symbols[2] = {0};
  for (int i = 0; i < alphabet.used; i++) {
    g_autofree char *text = g_strdup_printf("%d", alphabet.values[i]);
    symbols[i] = nq_intern_symbol(findings, (NqSpan){text, text + strlen(text)});
  }
  for (guint i = 0; i < findings->items->len; i++) {
    NqItem *item = nq_item_at(findings, i);
    const gint32 *values = nq_item_values(findings, item);
    if (!is_two_valued(findings, item))
      continue;
    /* "No. 1010" is a title. */
    if (item->among_words && (item->kind == NQ_ITEM_DIGITS || item->length != width))
      continue;
    Alphabet widened = alphabet;
    if (!fits_alphabet(&widened, values, item->length) || widened.used != alphabet.used)
      continue;
    *item = (NqItem){.line = item->line,
                     .start = findings->cells->len,
                     .length = MIN(item->length, NQ_MAX_GRID_SIZE + 1),
                     .kind = NQ_ITEM_ROW,
                     .gap = item->gap};
    for (guint c = 0; c < item->length; c++)
      g_byte_array_append(findings->cells, &symbols[values[c] != alphabet.values[0]], 1);
  }
}

static gboolean is_fragment(const NqItem *item) {
  return item->kind == NQ_ITEM_SINGLE ||
         ((item->kind == NQ_ITEM_PAIRS || item->kind == NQ_ITEM_SQUARES) &&
          item->length == NQ_PAIR);
}

/* How many fragments from `first` on belong together: a board ends at a gap, or where a row comes
 * again. */
static guint fragments_in_board(const NqFindings *findings, guint first) {
  const NqItem *start = nq_item_at(findings, first);
  const guint row_at = start->kind == NQ_ITEM_SQUARES ? 1 : 0; /* a square has its rank last */
  guint count = 1;
  for (; first + count < findings->items->len; count++) {
    const NqItem *item = start + count;
    if (item->kind != start->kind || !is_fragment(item) || item->gap != NQ_GAP_NONE ||
        item->wording != start->wording ||
        (item->kind != NQ_ITEM_SINGLE &&
         nq_item_values(findings, item)[row_at] == nq_item_values(findings, start)[row_at]))
      break;
  }
  return count;
}

/* One number, pair or square a line. */
static void join_fragments(NqFindings *findings) {
  guint kept = 0;
  guint i = 0;
  while (i < findings->items->len) {
    NqItem item = *nq_item_at(findings, i);
    const guint count = is_fragment(&item) ? fragments_in_board(findings, i) : 1;
    if (count < NQ_TELLING_SIZE) {
      *nq_item_at(findings, kept++) = item;
      i++;
      continue;
    }
    item.start = findings->values->len;
    findings->last_joined_line = nq_item_at(findings, i + count - 1)->line;
    for (guint fragment = i; fragment < i + count; fragment++)
      for (guint v = 0; v < item.length; v++)
        nq_add_value(findings, nq_item_values(findings, nq_item_at(findings, fragment))[v]);
    i += count;
    item.length *= count;
    if (item.kind == NQ_ITEM_SINGLE)
      item.kind = NQ_ITEM_LIST;
    *nq_item_at(findings, kept++) = item;
  }
  g_array_set_size(findings->items, kept);
}

/* The size of the boards in a list that is several of them run together; 0 if it is not. */
static guint run_together_size(const NqFindings *findings, const NqItem *item, int size) {
  if (item->kind != NQ_ITEM_LIST)
    return 0;
  const gint32 *values = nq_item_values(findings, item);
  gint32 lowest = G_MAXINT32;
  gint32 highest = 0;
  for (guint i = 0; i < item->length; i++) {
    lowest = MIN(lowest, values[i]);
    highest = MAX(highest, values[i]);
  }
  if (lowest < 0 || lowest > 1 || highest >= (gint32)item->length)
    return 0;
  const guint range = (guint)(highest - lowest + 1);
  if (range < NQ_TELLING_SIZE || item->length < 2 * range || item->length % range != 0 ||
      (size && (guint)size != range))
    return 0;
  /* One wrong board could keep to half its columns, but would hardly use them all in each half. */
  g_autofree guint8 *seen = g_new0(guint8, range);
  for (guint i = 0; i < range; i++) {
    if (seen[values[i] - lowest])
      return 0;
    seen[values[i] - lowest] = TRUE;
  }
  return range;
}

static void split_runs(NqFindings *findings, int size) {
  guint lists = 0;
  guint runs = 0;
  for (guint i = 0; i < findings->items->len; i++) {
    lists += nq_item_at(findings, i)->kind == NQ_ITEM_LIST;
    runs += run_together_size(findings, nq_item_at(findings, i), size) > 0;
  }
  if (2 * runs <= lists)
    return;
  GArray *items = g_array_new(FALSE, FALSE, sizeof(NqItem));
  for (guint i = 0; i < findings->items->len; i++) {
    NqItem item = *nq_item_at(findings, i);
    const guint range = run_together_size(findings, &item, size);
    const guint boards = range ? MAX(item.length / range, 1) : 1;
    if (range > 0)
      runs--;
    /* One note is enough, on the last such line. */
    if (range > 0 && runs == 0)
      nq_add_note(findings, _("Line %u was read as %u boards of size %u, one after another."),
                  item.line, boards, range);
    item.length /= boards;
    for (guint board = 0; board < boards; board++) {
      g_array_append_val(items, item);
      item.start += item.length;
    }
  }
  g_array_unref(findings->items);
  findings->items = items;
}

/* An array that was made larger than the board ends in zeros. */
static void trim_spare_slots(NqFindings *findings, int size) {
  guint length = 0;
  guint used = 0;
  gint32 highest = 0;
  for (guint i = 0;
       i < findings->items->len && (length == 0 || used + FEWEST_SPARE_SLOTS <= length); i++) {
    const NqItem *item = nq_item_at(findings, i);
    for (guint c = 0; item->kind == NQ_ITEM_LIST && c < item->length; c++) {
      length = MAX(length, item->length);
      if (nq_item_values(findings, item)[c] != 0)
        used = MAX(used, c + 1);
      highest = MAX(highest, nq_item_values(findings, item)[c]);
    }
  }
  if ((guint)size == length || used < NQ_TELLING_SIZE || used + FEWEST_SPARE_SLOTS > length ||
      highest > (gint64)used || highest + MOST_UNUSED_COLUMNS < (gint64)used)
    return;
  for (guint i = 0; i < findings->items->len; i++)
    if (nq_item_at(findings, i)->kind == NQ_ITEM_LIST && nq_item_at(findings, i)->length == length)
      nq_item_at(findings, i)->length = used;
  nq_add_note(findings, _("The zeros at the end of each list were left out."));
}

void nq_gather_boards(NqFindings *findings, int size) {
  gboolean any_whole = FALSE;
  for (guint i = 0; i < findings->items->len && !any_whole; i++) {
    const NqItem *item = nq_item_at(findings, i);
    any_whole = item->kind == NQ_ITEM_PLACED ||
                (item->kind == NQ_ITEM_LIST &&
                 nq_looks_like_columns(nq_item_values(findings, item), item->length, item->length));
  }
  if (!any_whole && size != 1)
    join_fragments(findings);
  split_runs(findings, size);
  trim_spare_slots(findings, size);
}
