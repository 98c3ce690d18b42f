#include "reader.h"

#include "failure.h"
#include "notation.h"
#include "read/stages.h"

#include <glib/gi18n.h>

enum { ITEMS_BETWEEN_CHECKS = 4096, FLAW_CHUNK_BYTES = 1024, NO_KIND = -1 };

/* Of the time that reading takes. */
static const double SCANNING_SHARE = 0.7;

typedef struct {
  NqFindings *findings;
  NqLayout layout;
  gboolean by_column;

  NqPosition *position;
  const char *flaw;
} Builder;

/* `written` is the number to name if the square is off the board. */
static void add_square(Builder *builder, GArray *squares, gint64 row, gint64 column,
                       gint32 written) {
  const int size = builder->layout.size;
  if (row >= 0 && row < size && column >= 0 && column < size)
    g_array_append_vals(squares, &(NqSquare){(int)row, (int)column}, 1);
  else if (!builder->flaw)
    builder->flaw =
        nq_add_flaw(builder->findings, _("%d is off the %d×%d board"), written, size, size);
}

static void add_pair(Builder *builder, GArray *squares, const gint32 pair[2], int base,
                     gboolean swapped) {
  const gboolean first_fits = pair[0] >= base && pair[0] - base < builder->layout.size;
  const gint32 blamed = first_fits ? pair[1] : pair[0];
  const gint32 row = swapped ? pair[1] : pair[0];
  const gint32 column = swapped ? pair[0] : pair[1];
  add_square(builder, squares, (gint64)row - base, (gint64)column - base, blamed);
}

static void build_list(Builder *builder, const NqItem *item, const gint32 *values) {
  const NqLayout *layout = &builder->layout;
  if (item->length != layout->length)
    builder->flaw = nq_add_flaw(
        builder->findings,
        ngettext("the list has %u number, not %u", "the list has %u numbers, not %u", item->length),
        item->length, layout->length);
  for (guint i = layout->skipped; i < MIN(item->length, layout->skipped + (guint)layout->size);
       i++) {
    const gint64 index = i - layout->skipped;
    const gint64 value = (gint64)values[i] - layout->base;
    if (values[i] == NQ_NO_QUEEN || values[i] == layout->empty)
      continue;
    if (builder->by_column)
      add_square(builder, builder->position->queens, value, index, values[i]);
    else
      add_square(builder, builder->position->queens, index, value, values[i]);
  }
}

static void build_placed(Builder *builder, const NqItem *item, const gint32 *values) {
  if (values[NQ_PLACED_SIZE] != builder->layout.size)
    builder->flaw = nq_add_flaw(builder->findings, _("the board has size %d, not %d"),
                                values[NQ_PLACED_SIZE], builder->layout.size);
  const guint first_blocked = NQ_PLACED_FIRST_PAIR + NQ_PAIR * (guint)values[NQ_PLACED_QUEEN_COUNT];
  for (guint i = NQ_PLACED_FIRST_PAIR; i < item->length; i += NQ_PAIR) {
    GArray *squares = i < first_blocked ? builder->position->queens : builder->position->blocked;
    add_pair(builder, squares, values + i, 0, FALSE);
  }
}

static void build_pairs(Builder *builder, const NqItem *item, const gint32 *values) {
  for (guint i = 0; i < item->length; i += NQ_PAIR)
    add_pair(builder, builder->position->queens, values + i, builder->layout.base,
             builder->by_column);
}

static void build_squares(Builder *builder, const NqItem *item, const gint32 *values) {
  const int size = builder->layout.size;
  for (guint i = 0; i < item->length; i += NQ_PAIR) {
    const gint32 column = values[i];
    const gint32 rank = values[i + 1];
    const gint32 blamed = column < size ? rank : column + 1;
    add_square(builder, builder->position->queens, (gint64)size - rank, column, blamed);
  }
}

static void build(Builder *builder, const NqItem *item) {
  const gint32 *values = nq_item_values(builder->findings, item);
  g_array_set_size(builder->position->queens, 0);
  g_array_set_size(builder->position->blocked, 0);
  builder->flaw = item->flaw;
  switch (item->kind) {
  case NQ_ITEM_PLACED:
    build_placed(builder, item, values);
    break;
  case NQ_ITEM_LIST:
  case NQ_ITEM_DIGITS:
    build_list(builder, item, values);
    break;
  case NQ_ITEM_PAIRS:
    build_pairs(builder, item, values);
    break;
  case NQ_ITEM_SQUARES:
    build_squares(builder, item, values);
    break;
  default:
    break;
  }
  nq_position_sort(builder->position);
}

static gboolean counts_up(const gint32 *values, guint length) {
  for (guint i = 1; i < length; i++)
    if ((gint64)values[i] != (gint64)values[0] + i)
      return FALSE;
  return TRUE;
}

/* 0 1 2 3 above a grid, or above lists that are labelled otherwise, names the columns. */
static gboolean is_heading(const NqFindings *findings, const NqItem *item) {
  const NqItem *next = item + 1 < nq_item_at(findings, 0) + findings->items->len ? item + 1 : NULL;
  return item->length > 1 && counts_up(nq_item_values(findings, item), item->length) &&
         (findings->has_grids ||
          (next && next->kind == NQ_ITEM_LIST && next->wording != item->wording));
}

/* Numbers that cannot be a board of this text are dates, timings, totals and labels. */
static gboolean is_board(const Builder *builder, const NqItem *item) {
  const NqLayout *layout = &builder->layout;
  const gint32 *values = nq_item_values(builder->findings, item);
  const guint size = (guint)layout->size;
  switch (item->kind) {
  case NQ_ITEM_LIST:
    if (is_heading(builder->findings, item))
      return FALSE;
    if (item->length == layout->length && !item->among_words)
      return TRUE;
    return (2 * item->length >= size || !item->among_words) &&
           (item->length >= NQ_TELLING_SIZE || item->length + 1 >= size) &&
           nq_looks_like_columns(values, item->length, MAX(size, item->length));
  case NQ_ITEM_DIGITS:
    return layout->digits && item->length + 1 >= layout->length &&
           ((item->length == layout->length && !item->among_words) ||
            nq_looks_like_columns(values, item->length, size));
  case NQ_ITEM_PAIRS:
    return layout->numbered && nq_has_enough_pairs(item);
  case NQ_ITEM_SQUARES:
    return item->length > NQ_PAIR || builder->findings->items->len == 1 || size == 1;
  default:
    return item->kind == NQ_ITEM_PLACED;
  }
}

static void note_if_nearly_a_board(Builder *builder, const NqItem *item) {
  const guint size = (guint)builder->layout.size;
  const gint32 *values = nq_item_values(builder->findings, item);
  const gboolean numbers = item->kind == NQ_ITEM_STRAY ||
                           (item->kind == NQ_ITEM_LIST && !counts_up(values, item->length));
  if ((numbers && nq_looks_like_columns(values, item->length, size)) ||
      (numbers && !item->among_words && item->length >= size) || item->kind == NQ_ITEM_SQUARES ||
      (item->kind == NQ_ITEM_PAIRS && item->length >= NQ_TELLING_PAIRS_LENGTH))
    nq_add_note(builder->findings, _("Line %u looks like part of a board, but was left out."),
                item->line);
}

static gboolean same_or_transposed(const NqPosition *list, const NqPosition *grid) {
  if (nq_position_equal(list, grid))
    return TRUE;
  g_autoptr(NqPosition) transposed = nq_position_copy(list);
  for (guint i = 0; i < list->queens->len; i++) {
    const NqSquare queen = nq_square_at(list->queens, i);
    g_array_index(transposed->queens, NqSquare, i) = (NqSquare){queen.column, queen.row};
  }
  nq_position_sort(transposed);
  return nq_position_equal(transposed, grid);
}

static gboolean build_boards(Builder *builder, NqBoardList *boards, NqExtent *extent,
                             NqWatch *watch) {
  const NqFindings *findings = builder->findings;
  g_autoptr(NqPosition) previous = nq_position_new(builder->layout.size);
  int unpaired_kind = NO_KIND; /* of the last board, while it may yet come in a second form */
  for (guint i = 0; i < findings->items->len; i++) {
    if (i % ITEMS_BETWEEN_CHECKS == 0 && nq_watch_stopped(watch))
      return FALSE;
    const NqItem *item = nq_item_at(findings, i);
    if (!is_board(builder, item)) {
      note_if_nearly_a_board(builder, item);
      continue;
    }
    build(builder, item);
    extent->first = MIN(extent->first, item->line);
    extent->last = item->line;
    /* A board that is printed in two ways, one after the other, is one board. */
    if (unpaired_kind != NO_KIND && unpaired_kind != item->kind && !builder->flaw) {
      nq_board_list_get(boards, nq_board_list_length(boards) - 1, previous);
      if (same_or_transposed(previous, builder->position)) {
        unpaired_kind = NO_KIND;
        continue;
      }
    }
    unpaired_kind = builder->flaw ? NO_KIND : item->kind;
    extent->sound += !builder->flaw;
    nq_board_list_add(boards, builder->position, item->line, builder->flaw);
  }
  return TRUE;
}

static NqBase base_of(const NqLayout *layout) {
  if (!layout->numbered)
    return NQ_BASE_UNKNOWN;
  return layout->base == 1 ? NQ_BASE_ONE : NQ_BASE_ZERO;
}

static gboolean interpret(NqSpan text, NqFindings *findings, const NqReadHints *hints,
                          NqReading *reading, NqWatch *watch, GError **error) {
  const NqLayout layout = nq_choose_layout(findings, hints);
  if (layout.size > NQ_MAX_LINE_SIZE)
    return nq_fail(error, NQ_ERROR_LIMIT, _("The board has size %s, and the limit is %s"),
                   nq_count_label((guint64)layout.size).text,
                   nq_count_label(NQ_MAX_LINE_SIZE).text);
  g_autoptr(NqPosition) position = nq_position_new(layout.size);
  Builder builder = {
      .findings = findings, .layout = layout, .by_column = hints->by_column, .position = position};
  NqExtent extent = {.first = G_MAXUINT, .size = layout.size};
  reading->boards = nq_board_list_new(layout.size);
  reading->taken =
      (NqReadHints){.size = layout.size, .base = base_of(&layout), .by_column = hints->by_column};
  if (layout.size > 0 && !build_boards(&builder, reading->boards, &extent, watch))
    return nq_fail_stopped(error);
  extent.last = MAX(extent.last, findings->last_joined_line);
  extent.boards = nq_board_list_length(reading->boards);
  reading->has_total = nq_find_total(text, extent, &reading->total);
  if (extent.sound > 0)
    return TRUE;
  if (nq_board_list_length(reading->boards) > 0) {
    g_autofree char *flaw = nq_reading_flaw(reading, 0);
    return nq_fail(error, NQ_ERROR_INVALID, "%s", flaw);
  }
  /* A size without solutions has no boards to show. */
  if (hints->size && reading->has_total && reading->total == 0)
    return TRUE;
  return nq_fail(error, NQ_ERROR_INVALID, _("No board found in this text"));
}

static void clear_findings(NqFindings *findings) {
  g_array_unref(findings->items);
  g_array_unref(findings->values);
  g_byte_array_unref(findings->cells);
  g_ptr_array_unref(findings->symbols);
  g_string_chunk_free(findings->flaws);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqFindings, clear_findings)

NqReading *nq_read(GBytes *bytes, const NqReadHints *hints, NqWatch *watch, GError **error) {
  g_autoptr(GBytes) decoded = nq_decode(bytes, error);
  if (!decoded)
    return NULL;
  gsize size = 0;
  const char *start = g_bytes_get_data(decoded, &size);
  start = size > 0 ? start : "";
  const NqSpan text = {start, start + size};

  g_autoptr(NqReading) reading = g_new0(NqReading, 1);
  reading->notes = g_ptr_array_new_with_free_func(g_free);
  g_auto(NqFindings) findings = {
      .items = g_array_new(FALSE, FALSE, sizeof(NqItem)),
      .values = g_array_sized_new(FALSE, FALSE, sizeof(gint32), 1),
      .cells = g_byte_array_new(),
      .symbols = g_ptr_array_new_with_free_func(g_free),
      .flaws = g_string_chunk_new(FLAW_CHUNK_BYTES),
      .notes = reading->notes,
  };
  NqWatch scanning = nq_watch_step(watch, 0, SCANNING_SHARE);
  if (!nq_scan(text, &findings, &scanning, error))
    return NULL;
  nq_gather_numeric_rows(&findings);
  if (!nq_assemble_grids(&findings, error))
    return NULL;
  nq_gather_boards(&findings, hints->size);
  if (!interpret(text, &findings, hints, reading, watch, error))
    return NULL;
  return g_steal_pointer(&reading);
}

void nq_reading_free(NqReading *reading) {
  if (!reading)
    return;
  nq_board_list_free(reading->boards);
  g_ptr_array_unref(reading->notes);
  g_free(reading);
}

char *nq_reading_flaw(const NqReading *reading, guint index) {
  const char *flaw = nq_board_list_flaw(reading->boards, index);
  if (!flaw)
    return NULL;
  return g_strdup_printf(_("Line %u: %s"), nq_board_list_line(reading->boards, index), flaw);
}
