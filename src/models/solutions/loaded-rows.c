#include "models/solutions/loaded-rows.h"

#include "models/blank-list.h"
#include "models/job.h"
#include "solver/estimate.h"

/* How many rows one job loads, where the whole list is too long. */
enum { QUICK_CHUNK = 1024, SLOW_CHUNK = 48 };

struct _NqLoadedRows {
  GObject parent;
  NqQuery query;
  guint chunk;
  GArray *solutions;
  NqBlankList *items;
  guint64 first_number;
  gboolean at_end[NQ_DIRECTIONS];
  NqJob *jobs[NQ_DIRECTIONS];
};

G_DEFINE_FINAL_TYPE(NqLoadedRows, nq_loaded_rows, G_TYPE_OBJECT)

enum { CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

static guint chunk_for(const NqQuery *query) {
  if (!nq_is_quick(query, NQ_WORK_COUNT))
    return SLOW_CHUNK;
  return nq_estimate_solutions(query) <= NQ_MAX_LOADED_ROWS ? NQ_MAX_LOADED_ROWS : QUICK_CHUNK;
}

static NqDirection opposite(NqDirection direction) {
  return direction == NQ_FORWARD ? NQ_BACKWARD : NQ_FORWARD;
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
  const NqSearch search = {.from = fill->after.size ? &fill->after : NULL,
                           .backward = fill->direction == NQ_BACKWARD,
                           .visit = emit_solution,
                           .data = fill,
                           .watch = nq_job_watch(job)};
  fill->ended = nq_search(&fill->query, &search);
  return TRUE;
}

static void remove_rows(NqLoadedRows *self, guint from, guint count) {
  if (count == 0)
    return;
  g_array_remove_range(self->solutions, from, count);
  nq_blank_list_remove(self->items, from, count);
}

static void fill_batch(gpointer owner, gpointer data, const GArray *items) {
  NqLoadedRows *self = owner;
  const NqDirection direction = ((Fill *)data)->direction;
  const guint at = direction == NQ_FORWARD ? self->solutions->len : 0;
  g_array_insert_vals(self->solutions, at, items->data, items->len);
  for (guint i = 0; direction == NQ_BACKWARD && i < items->len; i++)
    g_array_index(self->solutions, NqSolution, i) =
        g_array_index(items, NqSolution, items->len - 1 - i);
  if (direction == NQ_BACKWARD && self->first_number)
    self->first_number -= items->len;
  nq_blank_list_insert(self->items, at, items->len);

  if (self->solutions->len > NQ_MAX_LOADED_ROWS) {
    const guint surplus = self->solutions->len - NQ_MAX_LOADED_ROWS;
    nq_job_cancel(&self->jobs[opposite(direction)]);
    self->at_end[opposite(direction)] = FALSE;
    if (direction == NQ_FORWARD && self->first_number)
      self->first_number += surplus;
    remove_rows(self, direction == NQ_FORWARD ? 0 : NQ_MAX_LOADED_ROWS, surplus);
  }
  g_signal_emit(self, signals[CHANGED], 0);
}

static void fill_done(gpointer owner, gpointer data, const GError *error) {
  NqLoadedRows *self = owner;
  const Fill *fill = data;
  self->at_end[fill->direction] = fill->ended;
  if (self->at_end[NQ_BACKWARD])
    self->first_number = 1;
  g_signal_emit(self, signals[CHANGED], 0);
}

static void extend(NqLoadedRows *self, NqDirection direction) {
  static const NqJobType type = {.work = fill_work,
                                 .done = fill_done,
                                 .free_data = g_free,
                                 .batch = fill_batch,
                                 .item_size = sizeof(NqSolution)};
  if (self->at_end[direction] || self->jobs[direction])
    return;
  Fill *fill = g_new(Fill, 1);
  *fill = (Fill){.query = self->query, .direction = direction, .wanted = self->chunk};
  if (self->solutions->len > 0)
    fill->after =
        *nq_loaded_rows_solution(self, direction == NQ_FORWARD ? self->solutions->len - 1 : 0);
  nq_job_start(&self->jobs[direction], &type, fill, self);
}

void nq_loaded_rows_close(NqLoadedRows *rows) {
  for (NqDirection direction = 0; direction < NQ_DIRECTIONS; direction++) {
    nq_job_cancel(&rows->jobs[direction]);
    rows->at_end[direction] = FALSE;
  }
  rows->first_number = 0;
  remove_rows(rows, 0, rows->solutions->len);
}

void nq_loaded_rows_restart(NqLoadedRows *rows, const NqQuery *query, NqDirection direction) {
  nq_loaded_rows_close(rows);
  rows->query = *query;
  rows->chunk = chunk_for(query);
  rows->at_end[opposite(direction)] = TRUE;
  rows->first_number = direction == NQ_FORWARD ? 1 : 0;
  extend(rows, direction);
}

void nq_loaded_rows_anchor(NqLoadedRows *rows, const NqSolution *solution) {
  const NqSolution anchor = *solution;
  nq_loaded_rows_close(rows);
  g_array_append_val(rows->solutions, anchor);
  nq_blank_list_insert(rows->items, 0, 1);
  nq_loaded_rows_reader_at(rows, 0);
}

void nq_loaded_rows_reader_at(NqLoadedRows *rows, guint index) {
  const guint near = MIN(rows->chunk, QUICK_CHUNK) / 2;
  if (rows->solutions->len == 0)
    return;
  if (index + near >= rows->solutions->len)
    extend(rows, NQ_FORWARD);
  if (index < near)
    extend(rows, NQ_BACKWARD);
}

GListModel *nq_loaded_rows_items(NqLoadedRows *rows) {
  return G_LIST_MODEL(rows->items);
}

guint nq_loaded_rows_length(NqLoadedRows *rows) {
  return rows->solutions->len;
}

const NqSolution *nq_loaded_rows_solution(NqLoadedRows *rows, guint index) {
  return &g_array_index(rows->solutions, NqSolution, index);
}

gboolean nq_loaded_rows_find(NqLoadedRows *rows, const NqSolution *solution, guint *index) {
  return g_array_binary_search(rows->solutions, solution, (GCompareFunc)nq_solution_compare, index);
}

gboolean nq_loaded_rows_is_at_end(NqLoadedRows *rows, NqDirection direction) {
  return rows->at_end[direction];
}

guint64 nq_loaded_rows_number(NqLoadedRows *rows, guint index) {
  return rows->first_number ? rows->first_number + index : 0;
}

void nq_loaded_rows_set_number(NqLoadedRows *rows, guint index, guint64 number) {
  if (number > 0)
    rows->first_number = number - index;
}

static void nq_loaded_rows_finalize(GObject *object) {
  NqLoadedRows *self = NQ_LOADED_ROWS(object);
  nq_job_cancel(&self->jobs[NQ_FORWARD]);
  nq_job_cancel(&self->jobs[NQ_BACKWARD]);
  g_array_unref(self->solutions);
  g_object_unref(self->items);
  G_OBJECT_CLASS(nq_loaded_rows_parent_class)->finalize(object);
}

static void nq_loaded_rows_class_init(NqLoadedRowsClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_loaded_rows_finalize;

  signals[CHANGED] = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_loaded_rows_init(NqLoadedRows *self) {
  self->solutions = g_array_new(FALSE, FALSE, sizeof(NqSolution));
  self->items = nq_blank_list_new(0);
}

NqLoadedRows *nq_loaded_rows_new(void) {
  return g_object_new(NQ_TYPE_LOADED_ROWS, NULL);
}
