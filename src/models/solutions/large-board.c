#include "models/solutions/large-board.h"

#include "draw/square-list.h"

#include <glib/gi18n.h>

typedef struct {
  NqPosition *pins;
  guint64 seed;
  GBytes *unwanted; /* or NULL */
  GBytes *found;    /* or NULL */
} Search;

static void search_free(gpointer data) {
  Search *search = data;
  nq_position_free(search->pins);
  g_bytes_unref(search->unwanted);
  g_bytes_unref(search->found);
  g_free(search);
}

static gboolean is_wanted(const gint32 *columns, gconstpointer data) {
  const Search *search = data;
  gsize length = 0;
  gconstpointer unwanted = search->unwanted ? g_bytes_get_data(search->unwanted, &length) : NULL;
  return !unwanted || memcmp(columns, unwanted, length) != 0;
}

static gboolean search_work(gpointer data, NqJob *job, GError **error) {
  Search *search = data;
  const NqCompletion completion = {
      .position = search->pins, .seed = search->seed, .accepts = is_wanted, .data = search};
  g_autofree gint32 *columns = g_new(gint32, search->pins->size);
  const NqAnswer answer = nq_completion_find(&completion, columns, nq_job_watch(job));
  if (answer == NQ_UNKNOWN)
    return nq_fail_stopped(error);
  if (answer == NQ_YES)
    search->found = g_bytes_new(columns, (gsize)search->pins->size * sizeof *columns);
  return TRUE;
}

static void search_done(gpointer owner, gpointer data, const GError *error) {
  NqLargeBoard *board = owner;
  Search *search = data;
  if (search->found) {
    g_bytes_unref(board->solution);
    board->solution = g_steal_pointer(&search->found);
  } else if (!error && search->unwanted) {
    board->has_no_other = TRUE;
    board->listener.found_no_other(board->listener.owner);
  } else if (!error) {
    board->has_none = TRUE;
  }
  board->listener.changed(board->listener.owner);
}

static void start_search(NqLargeBoard *board) {
  static const NqJobType type = {
      .work = search_work, .done = search_done, .free_data = search_free};
  Search *search = g_new(Search, 1);
  *search = (Search){.pins = nq_position_share(board->pins),
                     .seed = board->seed++,
                     .unwanted = board->solution ? g_bytes_ref(board->solution) : NULL};
  nq_background_task_start(board->task, _("Searching…"), &type, search, board);
}

void nq_large_board_init(NqLargeBoard *board, NqLargeBoardListener listener) {
  *board = (NqLargeBoard){.task = nq_background_task_new(), .listener = listener};
}

void nq_large_board_close(NqLargeBoard *board) {
  nq_background_task_cancel(board->task);
  g_clear_pointer(&board->pins, nq_position_free);
  g_clear_pointer(&board->solution, g_bytes_unref);
  board->has_none = board->has_no_other = FALSE;
}

void nq_large_board_clear(NqLargeBoard *board) {
  nq_large_board_close(board);
  g_clear_pointer(&board->task, nq_background_task_release);
}

static gboolean fits(GBytes *solution, const NqPosition *pins) {
  gsize length = 0;
  const gint32 *columns = g_bytes_get_data(solution, &length);
  if (length != (gsize)pins->size * sizeof *columns)
    return FALSE;
  for (guint i = 0; i < pins->queens->len; i++)
    if (columns[nq_square_at(pins->queens, i).row] != nq_square_at(pins->queens, i).column)
      return FALSE;
  for (int row = 0; row < pins->size; row++)
    if (nq_square_list_has(pins->blocked, (NqSquare){row, columns[row]}))
      return FALSE;
  return TRUE;
}

void nq_large_board_open(NqLargeBoard *board, const NqPosition *pins, GBytes *shown) {
  GBytes *kept = shown && fits(shown, pins) ? g_bytes_ref(shown) : NULL;
  nq_large_board_close(board);
  board->pins = nq_position_share(pins);
  board->solution = kept;
  if (!kept)
    start_search(board);
  board->listener.changed(board->listener.owner);
}

gboolean nq_large_board_is_searching(const NqLargeBoard *board) {
  return nq_background_task_is_running(board->task);
}

gboolean nq_large_board_may_have_another(const NqLargeBoard *board) {
  return !board->has_none && !board->has_no_other;
}

void nq_large_board_find_another(NqLargeBoard *board) {
  if (nq_large_board_is_searching(board) || !nq_large_board_may_have_another(board))
    return;
  start_search(board);
  board->listener.changed(board->listener.owner);
}

NqScene *nq_large_board_scene(const NqLargeBoard *board) {
  const NqPosition *pins = board->pins;
  NqScene *scene = nq_scene_new(nq_position_new(pins->size));
  if (board->solution)
    nq_position_set_columns(scene->position, pins->size, g_bytes_get_data(board->solution, NULL));
  else
    g_array_append_vals(scene->position->queens, pins->queens->data, pins->queens->len);
  g_array_append_vals(scene->position->blocked, pins->blocked->data, pins->blocked->len);
  scene->marks.conflicts = TRUE;
  scene->marks.squares[NQ_MARK_PINNED] = g_array_copy(pins->queens);
  return scene;
}
