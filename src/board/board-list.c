#include "board-list.h"

enum { NUMBERS_PER_SQUARE = sizeof(NqSquare) / sizeof(gint32), FLAW_BLOCK_BYTES = 1024 };

/* A board with one queen in each row is stored as its columns, and any other as its squares. */
typedef struct {
  guint line;
  guint start; /* in `numbers` */
  guint queens, blocked;
  const char *flaw;
  gboolean as_columns;
} Entry;

struct NqBoardList {
  int size;
  GArray *entries;
  GArray *numbers; /* gint32 */
  GStringChunk *flaws;
};

NqBoardList *nq_board_list_new(int size) {
  NqBoardList *list = g_new(NqBoardList, 1);
  *list = (NqBoardList){
      .size = size,
      .entries = g_array_new(FALSE, FALSE, sizeof(Entry)),
      /* Room for one, so that even an empty board's numbers have an address. */
      .numbers = g_array_sized_new(FALSE, FALSE, sizeof(gint32), 1),
      .flaws = g_string_chunk_new(FLAW_BLOCK_BYTES),
  };
  return list;
}

void nq_board_list_free(NqBoardList *list) {
  if (!list)
    return;
  g_array_unref(list->entries);
  g_array_unref(list->numbers);
  g_string_chunk_free(list->flaws);
  g_free(list);
}

void nq_board_list_add(NqBoardList *list, const NqPosition *position, guint line,
                       const char *flaw) {
  const Entry entry = {
      .line = line,
      .start = list->numbers->len,
      .queens = position->queens->len,
      .blocked = position->blocked->len,
      .flaw = flaw ? g_string_chunk_insert_const(list->flaws, flaw) : NULL,
      .as_columns = position->queens->len == (guint)list->size && position->blocked->len == 0 &&
                    !nq_position_has_shared_row(position),
  };
  g_array_append_val(list->entries, entry);
  if (entry.as_columns) {
    g_array_set_size(list->numbers, entry.start + entry.queens);
    for (guint i = 0; i < entry.queens; i++)
      g_array_index(list->numbers, gint32, entry.start + i) =
          nq_square_at(position->queens, i).column;
  } else {
    g_array_append_vals(list->numbers, position->queens->data, NUMBERS_PER_SQUARE * entry.queens);
    g_array_append_vals(list->numbers, position->blocked->data, NUMBERS_PER_SQUARE * entry.blocked);
  }
}

int nq_board_list_size(const NqBoardList *list) {
  return list->size;
}

guint nq_board_list_length(const NqBoardList *list) {
  return list->entries->len;
}

void nq_board_list_get(const NqBoardList *list, guint index, NqPosition *position) {
  const Entry *entry = &g_array_index(list->entries, Entry, index);
  const gint32 *numbers = &g_array_index(list->numbers, gint32, entry->start);
  if (entry->as_columns) {
    nq_position_set_columns(position, list->size, numbers);
    return;
  }
  position->size = list->size;
  const gint32 *blocked = numbers + (gsize)NUMBERS_PER_SQUARE * entry->queens;
  g_array_set_size(position->queens, 0);
  g_array_set_size(position->blocked, 0);
  g_array_append_vals(position->queens, numbers, entry->queens);
  g_array_append_vals(position->blocked, blocked, entry->blocked);
}

guint nq_board_list_line(const NqBoardList *list, guint index) {
  return g_array_index(list->entries, Entry, index).line;
}

const char *nq_board_list_flaw(const NqBoardList *list, guint index) {
  return g_array_index(list->entries, Entry, index).flaw;
}
