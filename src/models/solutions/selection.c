#include "models/solutions/selection.h"

#include "board/notation.h"
#include "board/published.h"
#include "solver/estimate.h"

#include <glib/gi18n.h>

enum { MOST_PENDING_STEPS = 1000 };

gboolean nq_selection_row(const NqSelection *selection, guint *index) {
  return selection->has_current && nq_loaded_rows_find(selection->rows, &selection->current, index);
}

/* Numbers spread from wherever one is known: the selection, the rows, or the total at the end. */
static void settle_numbers(NqSelection *selection) {
  NqLoadedRows *rows = selection->rows;
  const guint length = nq_loaded_rows_length(rows);
  guint index = 0;
  if (length > 0 && !nq_loaded_rows_number(rows, 0) && nq_loaded_rows_is_at_end(rows, NQ_FORWARD))
    nq_loaded_rows_set_number(rows, length - 1, selection->total);
  if (nq_selection_row(selection, &index)) {
    nq_loaded_rows_set_number(rows, index, selection->number);
    selection->number = nq_loaded_rows_number(rows, index);
  }
}

static void select_row(NqSelection *selection, guint index) {
  selection->has_current = TRUE;
  selection->current = *nq_loaded_rows_solution(selection->rows, index);
  selection->number = nq_loaded_rows_number(selection->rows, index);
  nq_loaded_rows_reader_at(selection->rows, index);
}

static void catch_up(NqSelection *selection) {
  const int length = (int)nq_loaded_rows_length(selection->rows);
  guint index = 0;
  if (!selection->has_current && length > 0)
    select_row(selection, selection->awaited_from == NQ_FORWARD ? 0 : (guint)length - 1);
  if (selection->pending_steps && nq_selection_row(selection, &index)) {
    const int reached = CLAMP((int)index + selection->pending_steps, 0, length - 1);
    const gboolean more_to_come = !nq_loaded_rows_is_at_end(
        selection->rows, selection->pending_steps > 0 ? NQ_FORWARD : NQ_BACKWARD);
    selection->pending_steps = more_to_come ? selection->pending_steps - (reached - (int)index) : 0;
    settle_numbers(selection);
    select_row(selection, (guint)reached);
  }
  settle_numbers(selection);
  selection->listener.changed(selection->listener.owner);
}

void nq_selection_init(NqSelection *selection, NqSelectionListener listener) {
  *selection = (NqSelection){
      .rows = nq_loaded_rows_new(), .jump_task = nq_background_task_new(), .listener = listener};
  g_signal_connect_swapped(selection->rows, "changed", G_CALLBACK(catch_up), selection);
}

static void cancel_pending_moves(NqSelection *selection) {
  nq_background_task_cancel(selection->jump_task);
  selection->pending_steps = 0;
}

void nq_selection_clear(NqSelection *selection) {
  g_clear_pointer(&selection->jump_task, nq_background_task_release);
  nq_job_cancel(&selection->number_job);
  g_signal_handlers_disconnect_by_data(selection->rows, selection);
  g_clear_object(&selection->rows);
  g_clear_pointer(&selection->numbering, nq_numbering_unref);
}

void nq_selection_close(NqSelection *selection) {
  cancel_pending_moves(selection);
  nq_job_cancel(&selection->number_job);
  selection->has_current = FALSE;
  selection->number = 0;
  nq_loaded_rows_close(selection->rows);
}

static void restart(NqSelection *selection, NqDirection direction) {
  nq_selection_close(selection);
  selection->awaited_from = direction;
  nq_loaded_rows_restart(selection->rows, &selection->query, direction);
  catch_up(selection);
}

void nq_selection_open(NqSelection *selection, const NqQuery *query) {
  selection->query = *query;
  selection->total = 0;
  g_clear_pointer(&selection->numbering, nq_numbering_unref);
  selection->numbering = nq_numbering_new(query, NULL, 0);
  restart(selection, NQ_FORWARD);
}

void nq_selection_set_total(NqSelection *selection, guint64 total) {
  selection->total = total;
  catch_up(selection);
}

void nq_selection_select_row(NqSelection *selection, guint index) {
  cancel_pending_moves(selection);
  select_row(selection, index);
  catch_up(selection);
}

void nq_selection_go_to_end(NqSelection *selection, NqDirection direction) {
  const guint length = nq_loaded_rows_length(selection->rows);
  if (length > 0 && nq_loaded_rows_is_at_end(selection->rows, direction))
    nq_selection_select_row(selection, direction == NQ_FORWARD ? length - 1 : 0);
  else
    restart(selection, direction == NQ_FORWARD ? NQ_BACKWARD : NQ_FORWARD);
}

static void arrive(NqSelection *selection, const NqSolution *solution, guint64 number) {
  selection->has_current = TRUE;
  selection->current = *solution;
  selection->number = number;
  guint index = 0;
  if (nq_selection_row(selection, &index))
    nq_loaded_rows_reader_at(selection->rows, index);
  else
    nq_loaded_rows_anchor(selection->rows, solution);
  catch_up(selection);
}

void nq_selection_step(NqSelection *selection, NqDirection direction) {
  nq_background_task_cancel(selection->jump_task);
  selection->pending_steps = CLAMP(selection->pending_steps + (direction == NQ_FORWARD ? 1 : -1),
                                   -MOST_PENDING_STEPS, MOST_PENDING_STEPS);
  /* The reader may have scrolled so far that the selection has left the loaded rows. */
  if (selection->has_current)
    arrive(selection, &selection->current, selection->number);
}

typedef struct {
  NqNumbering *numbering;
  guint64 number;
  NqSolution solution;
  NqAnswer answer;
} Lookup;

static Lookup *lookup_new(const NqSelection *selection, guint64 number) {
  const Lookup lookup = {.numbering = nq_numbering_ref(selection->numbering),
                         .number = number,
                         .solution = selection->current};
  return g_memdup2(&lookup, sizeof lookup);
}

static void lookup_free(gpointer data) {
  nq_numbering_unref(((Lookup *)data)->numbering);
  g_free(data);
}

static gboolean jump_work(gpointer data, NqJob *job, GError **error) {
  Lookup *lookup = data;
  lookup->answer = nq_numbering_solution(lookup->numbering, lookup->number, &lookup->solution,
                                         nq_job_watch(job));
  return TRUE;
}

static void jump_done(gpointer owner, gpointer data, const GError *error) {
  NqSelection *selection = owner;
  const Lookup *lookup = data;
  if (lookup->answer == NQ_YES) {
    arrive(selection, &lookup->solution, lookup->number);
    return;
  }
  if (lookup->answer == NQ_NO)
    selection->listener.missed(selection->listener.owner, lookup->number);
  selection->listener.changed(selection->listener.owner);
}

static void start_jump(NqSelection *selection, guint64 number) {
  static const NqJobType type = {.work = jump_work, .done = jump_done, .free_data = lookup_free};
  g_autofree char *title =
      g_strdup_printf(_("Counting up to solution %s…"), nq_count_label(number).text);
  nq_background_task_start(selection->jump_task, title, &type, lookup_new(selection, number),
                           selection);
}

/* Stepping back from the end of a long list is quicker than counting up to there. */
static gboolean is_near_the_end(const NqSelection *selection, guint64 number) {
  return selection->total > 0 && selection->total - number < MOST_PENDING_STEPS &&
         number > MOST_PENDING_STEPS;
}

/* Until a list is counted, the published total of the empty board is a bound for it. */
static gboolean is_past_the_end(const NqSelection *selection, guint64 number) {
  guint64 most = selection->total;
  if (!most && !nq_published_total(selection->query.board.size, selection->query.distinct, &most))
    return FALSE;
  return number > most;
}

void nq_selection_go_to_number(NqSelection *selection, guint64 number) {
  const guint64 first = nq_loaded_rows_number(selection->rows, 0);
  cancel_pending_moves(selection);
  if (first && number >= first && number - first < nq_loaded_rows_length(selection->rows)) {
    nq_selection_select_row(selection, (guint)(number - first));
  } else if (is_past_the_end(selection, number)) {
    selection->listener.missed(selection->listener.owner, number);
  } else if (is_near_the_end(selection, number)) {
    nq_selection_go_to_end(selection, NQ_FORWARD);
    selection->pending_steps = -(int)(selection->total - number);
    catch_up(selection);
  } else {
    start_jump(selection, number);
  }
}

static gboolean number_work(gpointer data, NqJob *job, GError **error) {
  Lookup *lookup = data;
  NqWatch brief = nq_watch_for(nq_job_watch(job), NQ_UNASKED_SECONDS);
  lookup->number = nq_numbering_number(lookup->numbering, &lookup->solution, &brief);
  return TRUE;
}

static void number_done(gpointer owner, gpointer data, const GError *error) {
  NqSelection *selection = owner;
  const Lookup *lookup = data;
  guint index = 0;
  if (nq_loaded_rows_find(selection->rows, &lookup->solution, &index))
    nq_loaded_rows_set_number(selection->rows, index, lookup->number);
  catch_up(selection);
}

void nq_selection_go_to_solution(NqSelection *selection, const NqSolution *solution) {
  static const NqJobType type = {
      .work = number_work, .done = number_done, .free_data = lookup_free};
  cancel_pending_moves(selection);
  arrive(selection, solution, 0);
  if (!selection->number && nq_is_quick(&selection->query, NQ_WORK_NUMBERING)) {
    nq_job_start(&selection->number_job, &type, lookup_new(selection, 0), selection);
    selection->listener.changed(selection->listener.owner);
  }
}

gboolean nq_selection_is_moving(const NqSelection *selection) {
  return selection->pending_steps != 0 || nq_background_task_is_running(selection->jump_task);
}

gboolean nq_selection_is_at_end(const NqSelection *selection, NqDirection direction) {
  guint index = 0;
  if (nq_selection_list_is_empty(selection))
    return TRUE;
  if (!nq_selection_row(selection, &index) || !nq_loaded_rows_is_at_end(selection->rows, direction))
    return FALSE;
  return index == (direction == NQ_FORWARD ? nq_loaded_rows_length(selection->rows) - 1 : 0);
}

gboolean nq_selection_list_is_empty(const NqSelection *selection) {
  return nq_loaded_rows_length(selection->rows) == 0 &&
         nq_loaded_rows_is_at_end(selection->rows, NQ_FORWARD) &&
         nq_loaded_rows_is_at_end(selection->rows, NQ_BACKWARD);
}
