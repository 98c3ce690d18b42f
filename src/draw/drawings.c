#include "draw/drawings.h"

#include "base/random.h"

guint nq_drawing_length(GBytes *drawing) {
  return drawing ? (guint)(g_bytes_get_size(drawing) / sizeof(NqArrow)) : 0;
}

NqArrow nq_drawing_at(GBytes *drawing, guint index) {
  const NqArrow *arrows = g_bytes_get_data(drawing, NULL);
  return arrows[index];
}

static gboolean same_arrow(NqArrow a, NqArrow b) {
  return nq_square_equal(a.from, b.from) && nq_square_equal(a.to, b.to);
}

gboolean nq_drawing_has(GBytes *drawing, NqArrow arrow) {
  for (guint i = 0; i < nq_drawing_length(drawing); i++)
    if (same_arrow(nq_drawing_at(drawing, i), arrow))
      return TRUE;
  return FALSE;
}

void nq_set_drawing(GBytes **place, GBytes *drawing) {
  if (drawing)
    g_bytes_ref(drawing);
  g_clear_pointer(place, g_bytes_unref);
  *place = drawing;
}

GBytes *nq_drawing_toggled(GBytes *drawing, NqArrow arrow) {
  g_autoptr(GArray) arrows = g_array_new(FALSE, FALSE, sizeof(NqArrow));
  for (guint i = 0; i < nq_drawing_length(drawing); i++) {
    const NqArrow other = nq_drawing_at(drawing, i);
    if (!same_arrow(other, arrow))
      g_array_append_val(arrows, other);
  }
  if (arrows->len == nq_drawing_length(drawing))
    g_array_append_val(arrows, arrow);
  return arrows->len > 0 ? g_bytes_new(arrows->data, arrows->len * sizeof(NqArrow)) : NULL;
}

struct NqDrawings {
  GHashTable *by_position;
};

static guint hash_position(gconstpointer data) {
  const NqPosition *position = data;
  guint64 hash = (guint64)position->size;
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    hash = nq_mix(hash + (guint64)queen.row * (guint64)position->size + (guint64)queen.column);
  }
  return (guint)hash;
}

static gboolean same_position(gconstpointer a, gconstpointer b) {
  return nq_position_equal(a, b);
}

NqDrawings *nq_drawings_new(void) {
  NqDrawings *drawings = g_new(NqDrawings, 1);
  drawings->by_position =
      g_hash_table_new_full(hash_position, same_position, (GDestroyNotify)nq_position_free,
                            (GDestroyNotify)g_bytes_unref);
  return drawings;
}

static void copy_entry(gpointer position, gpointer drawing, gpointer copy) {
  nq_drawings_set(copy, position, drawing);
}

NqDrawings *nq_drawings_copy(const NqDrawings *drawings) {
  NqDrawings *copy = nq_drawings_new();
  g_hash_table_foreach(drawings->by_position, copy_entry, copy);
  return copy;
}

void nq_drawings_free(NqDrawings *drawings) {
  g_hash_table_unref(drawings->by_position);
  g_free(drawings);
}

GBytes *nq_drawings_find(const NqDrawings *drawings, const NqPosition *position) {
  /* Most often there are none, and a large position then need not be hashed. */
  if (!drawings || g_hash_table_size(drawings->by_position) == 0)
    return NULL;
  return g_hash_table_lookup(drawings->by_position, position);
}

void nq_drawings_set(NqDrawings *drawings, const NqPosition *position, GBytes *drawing) {
  if (drawing)
    g_hash_table_insert(drawings->by_position, nq_position_copy(position), g_bytes_ref(drawing));
  else
    g_hash_table_remove(drawings->by_position, position);
}
