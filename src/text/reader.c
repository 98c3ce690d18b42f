#include "reader.h"

#include "failure.h"
#include "notation.h"
#include "read/stages.h"

#include <glib/gi18n.h>

enum { ITEMS_BETWEEN_CHECKS = 4096 };

typedef struct {
  NqFindings *findings;
  NqLayout layout;
  gboolean by_column;

  NqPosition *position;
  const char *flaw;
} Builder;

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
  add_square(builder, squares, (gint64)pair[swapped] - base, (gint64)pair[!swapped] - base,
             pair[first_fits]);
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
    if (values[i] != NQ_NO_QUEEN && values[i] != layout->empty)
      add_square(builder, builder->position->queens, builder->by_column ? value : index,
                 builder->by_column ? index : value, values[i]);
  }
}

static void build_placed(Builder *builder, const NqItem *item, const gint32 *values) {
  if (values[0] != builder->layout.size)
    builder->flaw = nq_add_flaw(builder->findings, _("the board has size %d, not %d"), values[0],
                                builder->layout.size);
  for (guint i = 2; i < item->length; i += 2)
    add_pair(builder,
             i / 2 <= (guint)values[1] ? builder->position->queens : builder->position->blocked,
             values + i, 0, FALSE);
}

static void build(Builder *builder, const NqItem *item) {
  const gint32 *values = nq_item_values(builder->findings, item);
  GArray *queens = g_array_set_size(builder->position->queens, 0);
  g_array_set_size(builder->position->blocked, 0);
  builder->flaw = item->flaw;
  if (item->kind == NQ_ITEM_PLACED)
    build_placed(builder, item, values);
  else if (item->kind == NQ_ITEM_LIST || item->kind == NQ_ITEM_DIGITS)
    build_list(builder, item, values);
  for (guint i = 0; item->kind == NQ_ITEM_PAIRS && i < item->length; i += 2)
    add_pair(builder, queens, values + i, builder->layout.base, builder->by_column);
  for (guint i = 0; item->kind == NQ_ITEM_SQUARES && i < item->length; i += 2)
    add_square(builder, queens, (gint64)builder->layout.size - values[i + 1], values[i],
               values[i] < builder->layout.size ? values[i + 1] : values[i] + 1);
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
           (item->length > 3 || item->length + 1 >= size) &&
           nq_looks_like_columns(values, item->length, MAX(size, item->length));
  case NQ_ITEM_DIGITS:
    return layout->digits && item->length + 1 >= layout->length &&
           ((item->length == layout->length && !item->among_words) ||
            nq_looks_like_columns(values, item->length, size));
  case NQ_ITEM_PAIRS:
    return layout->numbered && item->length > 2 && (item->length >= 8 || !item->among_words);
  case NQ_ITEM_SQUARES:
    return item->length > 2 || builder->findings->items->len == 1 || size == 1;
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
      (item->kind == NQ_ITEM_PAIRS && item->length >= 8))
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
  int unpaired_kind = -1;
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
    if (unpaired_kind >= 0 && unpaired_kind != item->kind && !builder->flaw) {
      nq_board_list_get(boards, nq_board_list_length(boards) - 1, previous);
      if (same_or_transposed(previous, builder->position)) {
        unpaired_kind = -1;
        continue;
      }
    }
    unpaired_kind = builder->flaw ? -1 : item->kind;
    extent->sound += !builder->flaw;
    nq_board_list_add(boards, builder->position, item->line, builder->flaw);
  }
  return TRUE;
}

static gboolean interpret(NqSpan text, NqFindings *findings, const NqReadHints *hints,
                          NqReading *reading, NqWatch *watch, GError **error) {
  const NqLayout layout = nq_choose_layout(findings, hints);
  if (layout.size > NQ_MAX_LINE_SIZE)
    return nq_fail(error, NQ_ERROR_LIMIT, _("The board has size %s, and the limit is %s"),
                   nq_count_label((guint64)layout.size).text,
                   nq_count_label(NQ_MAX_LINE_SIZE).text);
  g_autoptr(NqPosition) position = nq_position_new(layout.size);
  Builder builder = {findings, layout, hints->by_column, position};
  NqExtent extent = {G_MAXUINT, .size = layout.size};
  reading->boards = nq_board_list_new(layout.size);
  reading->taken =
      (NqReadHints){layout.size, layout.numbered ? NQ_BASE_ZERO + layout.base : NQ_BASE_UNKNOWN,
                    hints->by_column};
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
  return (hints->size && reading->has_total && reading->total == 0) ||
         nq_fail(error, NQ_ERROR_INVALID, _("No board found in this text"));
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
      .flaws = g_string_chunk_new(1024),
      .notes = reading->notes,
  };
  NqWatch scanning = nq_watch_step(watch, 0, 0.7);
  if (!nq_scan(text, &findings, &scanning, error))
    return NULL;
  nq_gather_numeric_rows(&findings);
  if (!nq_assemble_grids(&findings, error))
    return NULL;
  nq_gather_boards(&findings, hints->size);
  return interpret(text, &findings, hints, reading, watch, error) ? g_steal_pointer(&reading)
                                                                  : NULL;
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
  return flaw ? g_strdup_printf(_("Line %u: %s"), nq_board_list_line(reading->boards, index), flaw)
              : NULL;
}
