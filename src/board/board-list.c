/* A record is a run of variable-length integers: the bytes in the rest of it, the lines since the
 * board before, the size, the flaw, and then the queens and the blocked squares. Each of those is a
 * count, and the steps from square to square in reading order. Any bytes after them are the
 * NqRegions. */
#include "board/board-list.h"

enum { BOARDS_PER_BOOKMARK = 8, BITS_PER_BYTE = 7, MORE_BYTES = 1 << BITS_PER_BYTE };

typedef struct {
  guint offset;
  guint line_before;
} Bookmark;

struct NqBoardList {
  GString *records, *scratch;
  GArray *bookmarks;
  guint length, last_line;
  int first_size;
  gboolean has_several_sizes;
};

NqBoardList *nq_board_list_new(void) {
  NqBoardList *list = g_atomic_rc_box_new0(NqBoardList);
  list->records = g_string_new(NULL);
  list->scratch = g_string_new(NULL);
  list->bookmarks = g_array_new(FALSE, FALSE, sizeof(Bookmark));
  return list;
}

NqBoardList *nq_board_list_ref(NqBoardList *list) {
  return g_atomic_rc_box_acquire(list);
}

static void clear_list(gpointer data) {
  NqBoardList *list = data;
  g_string_free(list->records, TRUE);
  g_string_free(list->scratch, TRUE);
  g_array_unref(list->bookmarks);
}

void nq_board_list_unref(NqBoardList *list) {
  g_atomic_rc_box_release_full(list, clear_list);
}

static inline void put(GString *bytes, guint64 value) {
  for (; value >= MORE_BYTES; value >>= BITS_PER_BYTE)
    g_string_append_c(bytes, (char)(value % MORE_BYTES + MORE_BYTES));
  g_string_append_c(bytes, (char)value);
}

static inline guint64 take(const guint8 **at) {
  guint64 value = 0;
  for (int shift = 0;; shift += BITS_PER_BYTE) {
    const guint64 byte = *(*at)++;
    value |= (byte % MORE_BYTES) << shift;
    if (byte < MORE_BYTES)
      return value;
  }
}

static void put_squares(GString *bytes, const GArray *squares, int size) {
  guint64 previous = 0;
  put(bytes, squares->len);
  for (guint i = 0; i < squares->len; i++) {
    const NqSquare square = nq_square_at(squares, i);
    const guint64 place = (guint64)square.row * (guint64)size + (guint64)square.column;
    put(bytes, place - previous);
    previous = place;
  }
}

static void take_squares(const guint8 **at, GArray *squares, guint64 size) {
  const guint count = (guint)take(at);
  if (squares->len != count)
    g_array_set_size(squares, count);
  guint64 row = 0;
  guint64 column = 0;
  for (guint i = 0; i < count; i++) {
    column += take(at);
    /* The next row is the usual case, and needs no division. */
    if (column >= size) {
      const guint64 rows = column < 2 * size ? 1 : column / size;
      row += rows;
      column -= rows * size;
    }
    g_array_index(squares, NqSquare, i) = (NqSquare){(int)row, (int)column};
  }
}

void nq_board_list_add(NqBoardList *list, const NqPosition *position, guint line, NqFlaw flaw) {
  if (list->length % BOARDS_PER_BOOKMARK == 0) {
    const Bookmark bookmark = {.offset = (guint)list->records->len, .line_before = list->last_line};
    g_array_append_val(list->bookmarks, bookmark);
  }
  GString *record = g_string_truncate(list->scratch, 0);
  put(record, line - list->last_line);
  put(record, (guint)position->size);
  put(record, flaw.kind);
  if (flaw.kind != NQ_FLAW_NONE) {
    put(record, (guint32)flaw.found);
    put(record, (guint32)flaw.context);
  }
  put_squares(record, position->queens, position->size);
  put_squares(record, position->blocked, position->size);
  if (position->regions)
    g_string_append_len(record, (const char *)position->regions, sizeof(NqRegions));
  put(list->records, record->len);
  g_string_append_len(list->records, record->str, (gssize)record->len);

  if (list->length == 0)
    list->first_size = position->size;
  list->has_several_sizes |= position->size != list->first_size;
  list->last_line = line;
  list->length++;
}

guint nq_board_list_length(const NqBoardList *list) {
  return list->length;
}

NqBoardInfo nq_board_list_get(const NqBoardList *list, guint index, NqPosition *position) {
  const Bookmark bookmark = g_array_index(list->bookmarks, Bookmark, index / BOARDS_PER_BOOKMARK);
  const guint8 *next = (const guint8 *)list->records->str + bookmark.offset;
  const guint8 *at = next;
  NqBoardInfo info = {.line = bookmark.line_before};
  for (guint i = 0; i <= index % BOARDS_PER_BOOKMARK; i++) {
    const guint64 bytes = take(&next);
    at = next;
    next += bytes;
    info.line += (guint)take(&at);
  }
  info.size = (int)take(&at);
  info.flaw.kind = (NqFlawKind)take(&at);
  if (info.flaw.kind != NQ_FLAW_NONE) {
    info.flaw.found = (gint32)take(&at);
    info.flaw.context = (gint32)take(&at);
  }
  if (position) {
    position->size = info.size;
    take_squares(&at, position->queens, (guint64)info.size);
    take_squares(&at, position->blocked, (guint64)info.size);
    g_clear_pointer(&position->regions, g_free);
    if (at < next)
      position->regions = g_memdup2(at, sizeof(NqRegions));
  }
  return info;
}

NqBoardList *nq_board_list_of_size(NqBoardList *list, int size) {
  if (!list->has_several_sizes && list->first_size == size)
    return nq_board_list_ref(list);
  NqBoardList *chosen = nq_board_list_new();
  g_autoptr(NqPosition) position = nq_position_new(0);
  for (guint i = 0; i < list->length; i++) {
    if (nq_board_list_get(list, i, NULL).size != size)
      continue;
    const NqBoardInfo info = nq_board_list_get(list, i, position);
    nq_board_list_add(chosen, position, info.line, info.flaw);
  }
  return chosen;
}
