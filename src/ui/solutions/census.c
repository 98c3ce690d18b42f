#include "census.h"

#include "checkpoint.h"
#include "heat.h"
#include "paths.h"
#include "published.h"
#include "state-file.h"

#include <glib/gi18n.h>

enum { LARGEST_QUICK_EMPTY = 18, MOST_QUICK_OPEN_ROWS = 22 };
static const double QUICK_SECONDS = 5;

typedef struct {
  NqQuery query;
  NqTotal totals[2];
  NqHeat heat;
} Work;

static Work *work_new(const NqCensus *census) {
  Work *work = g_new0(Work, 1);
  work->query = census->query;
  memcpy(work->totals, census->totals, sizeof work->totals);
  return work;
}

static gboolean quick_work(gpointer data, NqJob *job, GError **error) {
  Work *work = data;
  NqWatch brief = nq_watch_for(nq_job_watch(job), QUICK_SECONDS);
  /* The total on show first. */
  for (int turn = 0; turn < 2; turn++) {
    const gboolean distinct = work->query.distinct != turn;
    NqTotal *total = &work->totals[distinct];
    guint64 count = 0;
    if (total->source != NQ_TOTAL_COUNTED &&
        nq_count(&(NqQuery){work->query.board, distinct}, &count, &brief)) {
      *total = (NqTotal){NQ_TOTAL_COUNTED, count};
      nq_job_emit(job, work->totals);
    }
  }
  return TRUE;
}

static void take_totals(NqCensus *census, const NqTotal totals[2], const GError *error) {
  for (int distinct = 0; distinct < 2; distinct++)
    if (totals[distinct].source == NQ_TOTAL_COUNTED)
      census->totals[distinct] = totals[distinct];
  census->changed(census->owner, nq_was_stopped(error) ? NULL : error);
}

static void totals_batch(gpointer owner, gpointer data, const GArray *items) {
  take_totals(owner, &g_array_index(items, NqTotal, (gsize)2 * (items->len - 1)), NULL);
}

static void totals_done(gpointer owner, gpointer data, const GError *error) {
  take_totals(owner, ((Work *)data)->totals, error);
}

void nq_census_clear(NqCensus *census) {
  nq_job_cancel(&census->quick_job);
  nq_job_cancel(&census->count_job);
  nq_job_cancel(&census->heat_job);
}

void nq_census_open(NqCensus *census, const NqQuery *query) {
  static const NqJobType type = {quick_work, totals_done, g_free, totals_batch,
                                 2 * sizeof(NqTotal)};
  const NqBoard *board = &query->board;
  const gboolean empty = nq_board_is_empty(board);
  nq_census_clear(census);
  for (int distinct = 0; distinct < 2 && !nq_board_equal(board, &census->query.board); distinct++) {
    NqTotal *total = &census->totals[distinct];
    *total = (NqTotal){0};
    total->source = empty && nq_published_total(board->size, distinct, &total->count)
                        ? NQ_TOTAL_PUBLISHED
                        : NQ_TOTAL_UNKNOWN;
  }
  census->query = *query;
  census->has_heat = FALSE;
  if (empty ? board->size <= LARGEST_QUICK_EMPTY
            : board->size - nq_squares_count(&board->queens) <= MOST_QUICK_OPEN_ROWS)
    nq_job_start(&census->quick_job, &type, work_new(census), census);
}

static void emit_failed_save(const GError *error, gpointer job) {
  char *message = g_strdup_printf(_("%s. The count goes on, but could not be resumed from here."),
                                  error->message);
  nq_job_emit(job, &(const char *){g_intern_string(message)});
  g_free(message);
}

static void tell_failed_save(gpointer owner, gpointer data, const GArray *messages) {
  NqCensus *census = owner;
  g_autoptr(GError) error =
      g_error_new_literal(NQ_ERROR, NQ_ERROR_FILE, g_array_index(messages, const char *, 0));
  census->changed(census->owner, error);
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
  NqTotal *total = &work->totals[work->query.distinct];
  guint64 result = 0;
  if (!nq_count_run(&count, &result, nq_job_watch(job), error))
    return FALSE;
  *total = (NqTotal){NQ_TOTAL_COUNTED, result};
  return TRUE;
}

void nq_census_count(NqCensus *census) {
  static const NqJobType type = {.work = count_work,
                                 .done = totals_done,
                                 .free_data = g_free,
                                 .batch = tell_failed_save,
                                 .item_size = sizeof(const char *)};
  nq_job_cancel(&census->quick_job);
  if (!census->count_job)
    nq_job_start(&census->count_job, &type, work_new(census), census);
}

gboolean nq_census_can_resume(const NqCensus *census) {
  g_autofree char *path = nq_checkpoint_path_for(&census->query);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

static gboolean heat_work(gpointer data, NqJob *job, GError **error) {
  Work *work = data;
  return nq_heat(&work->query, &work->heat, nq_job_watch(job));
}

static void heat_done(gpointer owner, gpointer data, const GError *error) {
  NqCensus *census = owner;
  census->has_heat = !error;
  census->heat = ((Work *)data)->heat;
  if (!error)
    census->totals[census->query.distinct] = (NqTotal){NQ_TOTAL_COUNTED, census->heat.solutions};
  census->changed(census->owner, NULL);
}

void nq_census_find_heat(NqCensus *census) {
  static const NqJobType type = {heat_work, heat_done, g_free};
  if (!census->has_heat && !census->heat_job)
    nq_job_start(&census->heat_job, &type, work_new(census), census);
}
