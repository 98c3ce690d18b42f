/* Steepest descent: of all the moves along a row, one that leaves the fewest attacking pairs. */
#include "lessons/hill-climbing/hill-climbing.h"

#include <glib/gi18n.h>

typedef struct {
  int pairs_after[NQ_MAX_SIZE * NQ_MAX_SIZE]; /* in reading order; NQ_NO_NUMBER under a queen */
  int best;
  int best_squares[NQ_MAX_SIZE * NQ_MAX_SIZE];
  int ties;
} Moves;

static void weigh_moves(const NqLocalSearch *search, Moves *moves) {
  const int size = search->common.size;
  moves->best = G_MAXINT;
  moves->ties = 0;
  for (int row = 0; row < size; row++) {
    const int without_her =
        search->pairs - nq_local_search_attackers(search, row, search->queens[row]);
    for (int column = 0; column < size; column++) {
      const int square = row * size + column;
      const int after = without_her + nq_local_search_attackers(search, row, column);
      moves->pairs_after[square] = column == search->queens[row] ? NQ_NO_NUMBER : after;
      if (column == search->queens[row] || after > moves->best)
        continue;
      if (after < moves->best)
        moves->ties = 0;
      moves->best = after;
      moves->best_squares[moves->ties++] = square;
    }
  }
}

static gboolean may_move(const NqLocalSearch *search, int pairs_after) {
  if (pairs_after != search->pairs)
    return pairs_after < search->pairs;
  return search->level_moves < search->most_level_moves;
}

void nq_hill_climbing_advance(NqLessonState *state) {
  NqLocalSearch *search = (NqLocalSearch *)state;
  if (nq_local_search_finish(search))
    return;
  Moves moves;
  weigh_moves(search, &moves);
  if (!may_move(search, moves.best)) {
    nq_local_search_give_up(search);
    return;
  }
  const int square = moves.best_squares[nq_local_search_random(search, moves.ties)];
  search->ties = moves.ties;
  search->level_moves = moves.best == search->pairs ? search->level_moves + 1 : 0;
  nq_local_search_move(search, square / state->size, square % state->size);
}

NqScene *nq_hill_climbing_scene(const NqLessonState *state) {
  const NqLocalSearch *search = nq_local_search(state);
  NqScene *scene = nq_local_search_scene(state);
  if (search->pairs == 0)
    return scene;
  Moves moves;
  weigh_moves(search, &moves);
  nq_local_search_write_numbers(search, moves.pairs_after,
                                may_move(search, moves.best) ? moves.best : NQ_NO_NUMBER,
                                &scene->marks);
  return scene;
}

static char *explain_move(const NqLocalSearch *search, int base) {
  const int row = search->row + base;
  const int to = search->to + base;
  if (search->level_moves > 0)
    return g_strdup_printf(nq_local_search_is_by_column(search)
                               ? _("No move is better, so the queen in column %d goes sideways, to "
                                   "row %d. That is level move %d of at most %d.")
                               : _("No move is better, so the queen in row %d goes sideways, to "
                                   "column %d. That is level move %d of at most %d."),
                           row, to, search->level_moves, search->most_level_moves);
  if (search->ties > 1)
    return g_strdup_printf(nq_local_search_is_by_column(search)
                               ? _("The queen in column %d has moved from row %d to %d: one of %d "
                                   "best moves, by chance. The pairs fell from %d to %d.")
                               : _("The queen in row %d has moved from column %d to %d: one of %d "
                                   "best moves, by chance. The pairs fell from %d to %d."),
                           row, search->from + base, to, search->ties, search->pairs_before,
                           search->pairs);
  return g_strdup_printf(nq_local_search_is_by_column(search)
                             ? _("The queen in column %d has moved from row %d to %d, which was "
                                 "the best move. The pairs fell from %d to %d.")
                             : _("The queen in row %d has moved from column %d to %d, which was "
                                 "the best move. The pairs fell from %d to %d."),
                         row, search->from + base, to, search->pairs_before, search->pairs);
}

static char *explain_being_stuck(const NqLocalSearch *search) {
  Moves moves;
  weigh_moves(search, &moves);
  if (moves.best > search->pairs)
    return g_strdup_printf(_("Stuck in a local minimum: every move would leave more attacking "
                             "pairs than the present %d. Only a restart can help."),
                           search->pairs);
  if (search->most_level_moves > 0)
    return g_strdup_printf(_("Stuck on a plateau: %d level moves in a row have found no way down. "
                             "Only a restart can help."),
                           search->most_level_moves);
  return g_strdup_printf(_("Stuck on a plateau: no move leaves fewer attacking pairs than the "
                           "present %d. A restart or sideways moves may help."),
                         search->pairs);
}

char *nq_hill_climbing_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  const NqLocalSearch *search = nq_local_search(state);
  switch (search->kind) {
  case NQ_LOCAL_START:
    if (state->size > NQ_LARGEST_SIZE_WITH_NUMBERS)
      return nq_local_search_opening_sentence(
          state, _("The marked squares are the moves that would leave the fewest."));
    return nq_local_search_opening_sentence(
        state, nq_local_search_is_by_column(search)
                   ? _("Each number says how many would be left if its column’s queen moved there.")
                   : _("Each number says how many would be left if its row’s queen moved there."));
  case NQ_LOCAL_MOVE:
    return explain_move(search, nq_variant_base(variant));
  case NQ_LOCAL_STUCK:
    return explain_being_stuck(search);
  default:
    return nq_local_search_closing_sentence(state);
  }
}

void nq_hill_climbing_memory(const NqLessonState *state, NqProgram program,
                             NqProgramMemory *memory) {
  const NqLocalSearch *search = nq_local_search(state);
  NqStackFrame *frame = nq_local_search_fill_memory(state, program, memory);
  if (search->kind != NQ_LOCAL_MOVE)
    return;
  nq_frame_add_local(frame, "ties", search->ties, "choose");
  if (search->most_level_moves > 0)
    nq_frame_add_local(frame, "level", search->level_moves, "level");
  nq_memory_highlight(memory, (NqHighlight){.tag = "store", .kind = NQ_HIGHLIGHT_RUNS});
}

/* Translators: these are comments in a program, and have room for about 24 letters. */
const NqComment nq_hill_climbing_comments[] = {
    {.tag = "each-move", .text = N_("every move")},
    {.tag = "better", .text = N_("a new best")},
    {.tag = "stuck", .text = N_("stuck")},
    {.tag = "solution", .text = N_("no pair is left")},
    {0},
};

const NqLesson nq_hill_climbing_lesson = {
    .name = "hill-climbing",
    .title = N_("Hill Climbing"),
    .purpose = N_("Always makes the best move, and often sticks"),
    NQ_LOCAL_SEARCH_LESSON,
    .comments = nq_hill_climbing_comments,
    .start = nq_local_search_start,
    .advance = nq_hill_climbing_advance,
    .scene = nq_hill_climbing_scene,
    .sentence = nq_hill_climbing_sentence,
    .memory = nq_hill_climbing_memory,
};
