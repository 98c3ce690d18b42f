#include "stretch.h"

#include "../job.h"

enum { LARGEST_LISTED_WHOLE = 12, LARGEST_QUICK = 19, QUICK_CHUNK = 1024, SLOW_CHUNK = 48 };

struct _NqStretch {
  GObject parent;
  NqQuery query;
  GArray *solutions;
  guint64 first_number;
  gboolean at_end[2]; /* by direction */
  NqJob *jobs[2];
};

/* Rows read the stretch by their position, so an item holds nothing. */
static gpointer get_item(GListModel *model, guint index) {
  return index < NQ_STRETCH(model)->solutions->len ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static guint get_n_items(GListModel *model) {
  return NQ_STRETCH(model)->solutions->len;
}

static GType get_item_type(GListModel *model) {
  return G_TYPE_OBJECT;
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item = get_item;
  interface->get_n_items = get_n_items;
  interface->get_item_type = get_item_type;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(NqStretch, nq_stretch, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static guint chunk_of(const NqStretch *self) {
  const int size = self->query.board.size;
  return size <= LARGEST_LISTED_WHOLE ? NQ_STRETCH_ROWS
         : size <= LARGEST_QUICK      ? QUICK_CHUNK
                                      : SLOW_CHUNK;
}

typedef struct {
  NqQuery query;
  NqDirection direction;
  NqSolution after; /* of size 0 to start from the very end */
  guint wanted;
  gboolean ended;
  NqJob *job;
} Fill;

static gboolean emit_solution(const NqSolution *solution, gpointer data) {
  Fill *fill = data;
  if (nq_solution_compare(solution, &fill->after) == 0)
    return TRUE;
  nq_job_emit(fill->job, solution);
  return --fill->wanted > 0;
}

static gboolean fill_work(gpointer data, NqJob *job, GError **error) {
  Fill *fill = data;
  fill->job = job;
  fill->ended = nq_search(&fill->query, &(NqSearch){fill->after.size ? &fill->after : NULL,
                                                    fill->direction == NQ_BACKWARD, NULL,
                                                    emit_solution, fill, nq_job_watch(job)});
  return TRUE;
}

static void remove_rows(NqStretch *self, guint from, guint count) {
  if (count == 0)
    return;
  g_array_remove_range(self->solutions, from, count);
  g_list_model_items_changed(G_LIST_MODEL(self), from, count, 0);
}

static void fill_batch(gpointer owner, gpointer data, const GArray *items) {
  NqStretch *self = owner;
  const NqDirection direction = ((Fill *)data)->direction;
  const guint at = direction == NQ_FORWARD ? self->solutions->len : 0;
  g_array_insert_vals(self->solutions, at, items->data, items->len);
  for (guint i = 0; direction == NQ_BACKWARD && i < items->len; i++)
    g_array_index(self->solutions, NqSolution, i) =
        g_array_index(items, NqSolution, items->len - 1 - i);
  if (direction == NQ_BACKWARD && self->first_number)
    self->first_number -= items->len;
  g_list_model_items_changed(G_LIST_MODEL(self), at, 0, items->len);

  if (self->solutions->len > NQ_STRETCH_ROWS) {
    const guint surplus = self->solutions->len - NQ_STRETCH_ROWS;
    nq_job_cancel(&self->jobs[!direction]);
    self->at_end[!direction] = FALSE;
    if (direction == NQ_FORWARD && self->first_number)
      self->first_number += surplus;
    remove_rows(self, direction == NQ_FORWARD ? 0 : NQ_STRETCH_ROWS, surplus);
  }
  g_signal_emit_by_name(self, "changed");
}

static void fill_done(gpointer owner, gpointer data, const GError *error) {
  NqStretch *self = owner;
  const Fill *fill = data;
  self->at_end[fill->direction] = fill->ended;
  if (self->at_end[NQ_BACKWARD])
    self->first_number = 1;
  g_signal_emit_by_name(self, "changed");
}

static void extend(NqStretch *self, NqDirection direction) {
  static const NqJobType type = {fill_work, fill_done, g_free, fill_batch, sizeof(NqSolution)};
  if (self->at_end[direction] || self->jobs[direction])
    return;
  Fill *fill = g_new(Fill, 1);
  *fill = (Fill){self->query, direction, .wanted = chunk_of(self)};
  if (self->solutions->len > 0)
    fill->after =
        *nq_stretch_solution(self, direction == NQ_FORWARD ? self->solutions->len - 1 : 0);
  nq_job_start(&self->jobs[direction], &type, fill, self);
}

static void empty_out(NqStretch *self) {
  for (int direction = 0; direction < 2; direction++) {
    nq_job_cancel(&self->jobs[direction]);
    self->at_end[direction] = FALSE;
  }
  self->first_number = 0;
  remove_rows(self, 0, self->solutions->len);
}

void nq_stretch_restart(NqStretch *stretch, const NqQuery *query, NqDirection direction) {
  empty_out(stretch);
  stretch->query = *query;
  stretch->at_end[!direction] = TRUE;
  stretch->first_number = direction == NQ_FORWARD;
  extend(stretch, direction);
}

void nq_stretch_anchor(NqStretch *stretch, const NqSolution *solution) {
  const NqSolution anchor = *solution;
  empty_out(stretch);
  g_array_append_val(stretch->solutions, anchor);
  g_list_model_items_changed(G_LIST_MODEL(stretch), 0, 0, 1);
  nq_stretch_reader_at(stretch, 0);
}

void nq_stretch_reader_at(NqStretch *stretch, guint index) {
  const guint near = MIN(chunk_of(stretch), QUICK_CHUNK) / 2;
  if (stretch->solutions->len == 0)
    return;
  if (index + near >= stretch->solutions->len)
    extend(stretch, NQ_FORWARD);
  if (index < near)
    extend(stretch, NQ_BACKWARD);
}

guint nq_stretch_length(NqStretch *stretch) {
  return stretch->solutions->len;
}

const NqSolution *nq_stretch_solution(NqStretch *stretch, guint index) {
  return &g_array_index(stretch->solutions, NqSolution, index);
}

gboolean nq_stretch_find(NqStretch *stretch, const NqSolution *solution, guint *index) {
  return g_array_binary_search(stretch->solutions, solution, (GCompareFunc)nq_solution_compare,
                               index);
}

gboolean nq_stretch_is_at_end(NqStretch *stretch, NqDirection direction) {
  return stretch->at_end[direction];
}

guint64 nq_stretch_number(NqStretch *stretch, guint index) {
  return stretch->first_number ? stretch->first_number + index : 0;
}

void nq_stretch_set_number(NqStretch *stretch, guint index, guint64 number) {
  stretch->first_number = number ? number - index : stretch->first_number;
}

static void nq_stretch_finalize(GObject *object) {
  NqStretch *self = NQ_STRETCH(object);
  nq_job_cancel(&self->jobs[NQ_FORWARD]);
  nq_job_cancel(&self->jobs[NQ_BACKWARD]);
  g_array_unref(self->solutions);
  G_OBJECT_CLASS(nq_stretch_parent_class)->finalize(object);
}

static void nq_stretch_class_init(NqStretchClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_stretch_finalize;
  g_signal_new("changed", NQ_TYPE_STRETCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_stretch_init(NqStretch *self) {
  self->solutions = g_array_new(FALSE, FALSE, sizeof(NqSolution));
}

NqStretch *nq_stretch_new(void) {
  return g_object_new(NQ_TYPE_STRETCH, NULL);
}
