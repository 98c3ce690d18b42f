#include "models/play/completions.h"

#include "solver/count.h"
#include "solver/estimate.h"
#include "solver/heat.h"
#include "solver/numbering.h"

typedef struct {
  NqQuery query;
  gboolean wants_heat;
} Question;

static guint64 number_if_quick(const NqSolution *solution, NqJob *job) {
  const NqQuery all = {.board.size = solution->size};
  if (!nq_is_quick(&all, NQ_WORK_NUMBERING))
    return 0;
  NqWatch brief = nq_watch_for(nq_job_watch(job), NQ_UNASKED_SECONDS);
  g_autoptr(NqNumbering) numbering = nq_numbering_new(&all, NULL, 0);
  return nq_numbering_number(numbering, solution, &brief);
}

static gboolean count_if_quick(const NqQuery *query, guint64 *count, NqJob *job) {
  NqWatch brief = nq_watch_for(nq_job_watch(job), NQ_UNASKED_SECONDS);
  return nq_is_quick(query, NQ_WORK_COUNT) && nq_count(query, count, &brief);
}

static gboolean find_heat_if_quick(const NqQuery *query, NqHeat *heat, NqJob *job) {
  NqWatch brief = nq_watch_for(nq_job_watch(job), NQ_UNASKED_SECONDS);
  return nq_is_quick(query, NQ_WORK_HEAT_MAP) && nq_heat(query, heat, &brief);
}

static gboolean work(gpointer data, NqJob *job, GError **error) {
  const Question *question = data;
  const NqQuery *query = &question->query;
  NqCompletionFacts known = {.completable =
                                 nq_small_completion_find(&query->board, NULL, nq_job_watch(job))};
  nq_job_emit(job, &known);
  NqSolution solution;
  if (nq_board_is_solved(&query->board, &solution)) {
    known.number = number_if_quick(&solution, job);
  } else if (known.completable == NQ_YES) {
    known.counted = count_if_quick(query, &known.count, job);
    nq_job_emit(job, &known);
    if (known.counted && question->wants_heat)
      known.has_heat = find_heat_if_quick(query, &known.heat, job);
  }
  nq_job_emit(job, &known);
  return TRUE;
}

static void take_facts(gpointer owner, gpointer data, const GArray *items) {
  NqCompletions *completions = owner;
  completions->known = g_array_index(items, NqCompletionFacts, items->len - 1);
  completions->changed(completions->owner);
}

static void done(gpointer owner, gpointer data, const GError *error) {
  const NqCompletions *completions = owner;
  completions->changed(completions->owner);
}

void nq_completions_ask(NqCompletions *completions, const NqBoard *board, gboolean wants_heat) {
  static const NqJobType type = {.work = work,
                                 .done = done,
                                 .free_data = g_free,
                                 .batch = take_facts,
                                 .item_size = sizeof(NqCompletionFacts)};
  if (nq_board_equal(board, &completions->board) && wants_heat == completions->wants_heat)
    return;
  completions->board = *board;
  completions->wants_heat = wants_heat;
  completions->known = (NqCompletionFacts){0};
  Question *question = g_new(Question, 1);
  *question = (Question){.query.board = *board, .wants_heat = wants_heat};
  nq_job_start(&completions->job, &type, question, completions);
}

void nq_completions_clear(NqCompletions *completions) {
  nq_job_cancel(&completions->job);
  completions->board.size = 0;
  completions->known = (NqCompletionFacts){0};
}
