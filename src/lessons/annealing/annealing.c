/* Simulated annealing tries a random move in each turn. It makes one that adds attacking pairs only
 * by chance, which falls with the temperature. */
#include "lessons/annealing/annealing.h"

#include <glib/gi18n.h>
#include <math.h>

enum { THOUSAND = 1000, THOUSANDTHS_IN_A_PERCENT = 10 };

double nq_annealing_thousandths(int worse_by, double temperature) {
  return THOUSAND * exp(-worse_by / temperature);
}

static void start(NqLessonState *state) {
  ((NqLocalSearch *)state)->temperature = NQ_FIRST_TEMPERATURE;
  nq_local_search_start(state);
}

static int worse_by(const NqLocalSearch *search, int row, int from, int to) {
  return nq_local_search_attackers(search, row, to) - nq_local_search_attackers(search, row, from);
}

static void try_a_move(NqLocalSearch *search) {
  const int size = search->common.size;
  const int row = nq_local_search_random(search, size);
  const int column = (search->queens[row] + 1 + nq_local_search_random(search, size - 1)) % size;
  const int worse = worse_by(search, row, search->queens[row], column);
  search->chance = worse > 0 ? (int)nq_annealing_thousandths(worse, search->temperature) : THOUSAND;
  if (worse > 0 && nq_local_search_random(search, THOUSAND) >= search->chance)
    nq_local_search_refuse(search, row, column);
  else
    nq_local_search_move(search, row, column);
}

static void advance(NqLessonState *state) {
  NqLocalSearch *search = (NqLocalSearch *)state;
  if (nq_local_search_finish(search))
    return;
  if ((search->turn + 1) % (guint32)(state->size * state->size) == 0)
    search->temperature *= NQ_COOLING;
  if (search->temperature < NQ_LAST_TEMPERATURE)
    nq_local_search_give_up(search);
  else
    try_a_move(search);
}

static NqScene *make_scene(const NqLessonState *state) {
  const NqLocalSearch *search = nq_local_search(state);
  NqScene *scene = nq_local_search_scene(state);
  if (search->kind == NQ_LOCAL_REFUSE) {
    scene->marks.ghost = NQ_GHOST_TESTED;
    scene->marks.ghost_square = nq_local_search_square(search, search->row, search->to);
  }
  return scene;
}

static char *explain_try(const NqLocalSearch *search, int base) {
  const int row = search->row + base;
  const int to = search->to + base;
  const int worse = worse_by(search, search->row, search->from, search->to);
  const double percent = (double)search->chance / THOUSANDTHS_IN_A_PERCENT;
  if (worse <= 0)
    return g_strdup_printf(
        nq_local_search_is_by_column(search)
            ? _("The queen in column %d tries row %d. It is no worse, so she moves.")
            : _("The queen in row %d tries column %d. It is no worse, so she moves."),
        row, to);
  if (search->kind == NQ_LOCAL_MOVE)
    return g_strdup_printf(nq_local_search_is_by_column(search)
                               ? _("For the queen in column %d, row %d is worse by %d. Her chance "
                                   "of moving is %.1f%%, and she does move.")
                               : _("For the queen in row %d, column %d is worse by %d. Her chance "
                                   "of moving is %.1f%%, and she does move."),
                           row, to, worse, percent);
  return g_strdup_printf(nq_local_search_is_by_column(search)
                             ? _("For the queen in column %d, row %d is worse by %d. Her chance of "
                                 "moving is %.1f%%, and she stays.")
                             : _("For the queen in row %d, column %d is worse by %d. Her chance of "
                                 "moving is %.1f%%, and she stays."),
                         row, to, worse, percent);
}

static char *make_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  const NqLocalSearch *search = nq_local_search(state);
  switch (search->kind) {
  case NQ_LOCAL_START:
    return nq_local_search_opening_sentence(
        state, _("A worse move has a chance too, which falls as the search cools."));
  case NQ_LOCAL_MOVE:
  case NQ_LOCAL_REFUSE:
    return explain_try(search, nq_variant_base(variant));
  case NQ_LOCAL_STUCK:
    return g_strdup(_("Stuck: the search has cooled so far that no worse move has a chance, and it "
                      "has found no solution. A restart may help."));
  default:
    return nq_local_search_closing_sentence(state);
  }
}

static void fill_memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory) {
  const NqLocalSearch *search = nq_local_search(state);
  NqStackFrame *frame = nq_local_search_fill_memory(state, program, memory);
  if (search->kind != NQ_LOCAL_MOVE && search->kind != NQ_LOCAL_REFUSE)
    return;
  nq_frame_add_local(frame, nq_local_search_row_name(search), search->row, "row");
  nq_frame_add_local(frame, nq_local_search_column_name(search), search->to, "column");
  nq_frame_add_local(frame, "worse", worse_by(search, search->row, search->from, search->to),
                     "worse");
}

/* Translators: these are comments in a program, and have room for about 24 letters. */
static const NqComment COMMENTS[] = {
    {.tag = "cool", .text = N_("cool a little")},
    {.tag = "stuck", .text = N_("stuck")},
    {.tag = "refuse", .text = N_("unlucky")},
    {.tag = "solution", .text = N_("no pair is left")},
    {0},
};

const NqLesson nq_annealing_lesson = {
    .name = "annealing",
    .title = N_("Annealing"),
    .purpose = N_("Takes worse moves too, less and less often"),
    NQ_LOCAL_SEARCH_LESSON,
    .comments = COMMENTS,
    .start = start,
    .advance = advance,
    .scene = make_scene,
    .sentence = make_sentence,
    .memory = fill_memory,
};
