#include "models/solutions/totals.h"

#include "board/published.h"
#include "checkpoints/checkpoint.h"
#include "files/paths.h"
#include "solver/estimate.h"
#include "solver/heat.h"
#include "state/state-file.h"

#include <glib/gi18n.h>

typedef struct {
  NqQuery query;
  NqTotalPair known;
  NqHeat heat;
} Work;

static Work *work_new(const NqTotals *totals) {
  Work *work = g_new0(Work, 1);
  work->query = totals->query;
  work->known = totals->known;
  return work;
}

static NqTotal *total_in(NqTotalPair *pair, gboolean distinct) {
  return distinct ? &pair->distinct : &pair->all;
}

static NqTotal counted(guint64 count) {
  return (NqTotal){.source = NQ_TOTAL_COUNTED, .count = count};
}

static void count_unasked(Work *work, gboolean distinct, NqJob *job, NqWatch *watch) {
  const NqQuery query = {
      .board = work->query.board, .distinct = distinct, .turn = work->query.turn};
  NqTotal *total = total_in(&work->known, distinct);
  guint64 count = 0;
  if (total->source != NQ_TOTAL_COUNTED && nq_count(&query, &count, watch)) {
    *total = counted(count);
    nq_job_emit(job, &work->known);
  }
}

/* The total on show comes first. */
static gboolean unasked_work(gpointer data, NqJob *job, GError **error) {
  Work *work = data;
  NqWatch brief = nq_watch_for(nq_job_watch(job), NQ_UNASKED_SECONDS);
  count_unasked(work, work->query.distinct, job, &brief);
  count_unasked(work, !work->query.distinct, job, &brief);
  return TRUE;
}

static void take_totals(NqTotals *totals, const NqTotalPair *found, const GError *error) {
  if (found->all.source == NQ_TOTAL_COUNTED)
    totals->known.all = found->all;
  if (found->distinct.source == NQ_TOTAL_COUNTED)
    totals->known.distinct = found->distinct;
  totals->listener.changed(totals->listener.owner, nq_was_stopped(error) ? NULL : error);
}

static void totals_batch(gpointer owner, gpointer data, const GArray *items) {
  take_totals(owner, &g_array_index(items, NqTotalPair, items->len - 1), NULL);
}

static void totals_done(gpointer owner, gpointer data, const GError *error) {
  const Work *work = data;
  take_totals(owner, &work->known, error);
}

void nq_totals_init(NqTotals *totals, NqTotalsListener listener) {
  *totals = (NqTotals){.count_task = nq_background_task_new(),
                       .heat_task = nq_background_task_new(),
                       .listener = listener};
}

void nq_totals_clear(NqTotals *totals) {
  nq_job_cancel(&totals->unasked_job);
  g_clear_pointer(&totals->count_task, nq_background_task_release);
  g_clear_pointer(&totals->heat_task, nq_background_task_release);
}

static NqTotal published_total(const NqQuery *query, gboolean distinct) {
  guint64 count = 0;
  if (nq_query_is_unrestricted(query) && nq_published_total(query->board.size, distinct, &count))
    return (NqTotal){.source = NQ_TOTAL_PUBLISHED, .count = count};
  return (NqTotal){.source = NQ_TOTAL_UNKNOWN};
}

void nq_totals_close(NqTotals *totals) {
  nq_job_cancel(&totals->unasked_job);
  nq_background_task_cancel(totals->count_task);
  nq_background_task_cancel(totals->heat_task);
  totals->has_heat = FALSE;
}

void nq_totals_open(NqTotals *totals, const NqQuery *query) {
  static const NqJobType type = {.work = unasked_work,
                                 .done = totals_done,
                                 .free_data = g_free,
                                 .batch = totals_batch,
                                 .item_size = sizeof(NqTotalPair)};
  nq_totals_close(totals);
  if (query->turn != totals->query.turn || !nq_board_equal(&query->board, &totals->query.board))
    totals->known = (NqTotalPair){.all = published_total(query, FALSE),
                                  .distinct = published_total(query, TRUE)};
  totals->query = *query;
  if (nq_is_quick(query, NQ_WORK_COUNT))
    nq_job_start(&totals->unasked_job, &type, work_new(totals), totals);
}

NqTotal nq_totals_of_list(const NqTotals *totals) {
  return totals->query.distinct ? totals->known.distinct : totals->known.all;
}

gboolean nq_totals_is_counting(const NqTotals *totals) {
  return totals->unasked_job || nq_background_task_is_running(totals->count_task);
}

static void emit_failed_save(const GError *error, gpointer job) {
  char *message = g_strdup_printf(_("%s. The count goes on, but could not be resumed from here."),
                                  error->message);
  nq_job_emit(job, &(const char *){g_intern_string(message)});
  g_free(message);
}

static void tell_failed_save(gpointer owner, gpointer data, const GArray *messages) {
  NqTotals *totals = owner;
  g_autoptr(GError) error =
      g_error_new_literal(NQ_ERROR, NQ_ERROR_FILE, g_array_index(messages, const char *, 0));
  totals->listener.changed(totals->listener.owner, error);
}

/* A checkpoint that cannot be used or kept costs only the resuming, never the count. */
static gboolean count_work(gpointer data, NqJob *job, GError **error) {
  Work *work = data;
  g_autofree char *path = nq_checkpoint_path_for(&work->query);
  NqCheckpoint checkpoint = {.path = path, .failed = emit_failed_save, .data = job};
  NqCount count = {.query = work->query};
  if (!nq_make_state_folder(NULL) || !nq_checkpoint_attach(&checkpoint, &count, NULL)) {
    nq_set_aside(path);
    g_autoptr(GError) trouble = NULL;
    count = (NqCount){.query = work->query};
    if (!nq_checkpoint_attach(&checkpoint, &count, &trouble)) {
      emit_failed_save(trouble, job);
      count = (NqCount){.query = work->query};
    }
  }
  guint64 result = 0;
  if (!nq_count_run(&count, &result, nq_job_watch(job), error))
    return FALSE;
  *total_in(&work->known, work->query.distinct) = counted(result);
  return TRUE;
}

void nq_totals_count(NqTotals *totals) {
  static const NqJobType type = {.work = count_work,
                                 .done = totals_done,
                                 .free_data = g_free,
                                 .batch = tell_failed_save,
                                 .item_size = sizeof(const char *)};
  nq_job_cancel(&totals->unasked_job);
  if (!nq_background_task_is_running(totals->count_task))
    nq_background_task_start(totals->count_task, _("Counting…"), &type, work_new(totals), totals);
}

gboolean nq_totals_can_resume(const NqTotals *totals) {
  g_autofree char *path = nq_checkpoint_path_for(&totals->query);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

static gboolean heat_work(gpointer data, NqJob *job, GError **error) {
  Work *work = data;
  return nq_heat(&work->query, &work->heat, nq_job_watch(job));
}

static void heat_done(gpointer owner, gpointer data, const GError *error) {
  NqTotals *totals = owner;
  totals->has_heat = !error;
  totals->heat = ((Work *)data)->heat;
  if (!error)
    *total_in(&totals->known, totals->query.distinct) = counted(totals->heat.solutions);
  totals->listener.changed(totals->listener.owner, NULL);
}

void nq_totals_find_heat(NqTotals *totals) {
  static const NqJobType type = {.work = heat_work, .done = heat_done, .free_data = g_free};
  if (!totals->has_heat && !nq_background_task_is_running(totals->heat_task))
    nq_background_task_start(totals->heat_task, _("Working out the heat map…"), &type,
                             work_new(totals), totals);
}
