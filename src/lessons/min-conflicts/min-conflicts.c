/* In each turn a random attacked queen goes to the least attacked square of her row, which may be
 * her own. */
#include "lessons/local-search/local-search.h"

#include <glib/gi18n.h>

/* As in the listings. */
enum { MOST_TURNS_FOR_EACH_ROW = 200 };

static void pick_attacked_queen(NqLocalSearch *search) {
  guint32 attacked = 0;
  for (int row = 0; row < search->common.size; row++)
    if (nq_local_search_attackers(search, row, search->queens[row]) > 0)
      attacked |= nq_bit(row);
  search->row = nq_nth_bit(attacked, nq_local_search_random(search, nq_count_bits(attacked)));
  search->kind = NQ_LOCAL_PICK;
}

static int fewest_attackers(const NqLocalSearch *search) {
  int fewest = G_MAXINT;
  for (int column = 0; column < search->common.size; column++)
    fewest = MIN(fewest, nq_local_search_attackers(search, search->row, column));
  return fewest;
}

static void move_picked_queen(NqLocalSearch *search) {
  const int fewest = fewest_attackers(search);
  guint32 best = 0;
  for (int column = 0; column < search->common.size; column++)
    if (nq_local_search_attackers(search, search->row, column) == fewest)
      best |= nq_bit(column);
  search->ties = nq_count_bits(best);
  nq_local_search_move(search, search->row,
                       nq_nth_bit(best, nq_local_search_random(search, search->ties)));
}

static void advance(NqLessonState *state) {
  NqLocalSearch *search = (NqLocalSearch *)state;
  if (nq_local_search_finish(search))
    return;
  if (search->kind == NQ_LOCAL_PICK)
    move_picked_queen(search);
  else if (search->turn == (guint32)(MOST_TURNS_FOR_EACH_ROW * state->size))
    nq_local_search_give_up(search);
  else
    pick_attacked_queen(search);
}

static NqScene *make_scene(const NqLessonState *state) {
  const NqLocalSearch *search = nq_local_search(state);
  const int size = state->size;
  NqScene *scene = nq_local_search_scene(state);
  if (search->kind != NQ_LOCAL_PICK)
    return scene;
  int numbers[NQ_MAX_SIZE * NQ_MAX_SIZE];
  for (int i = 0; i < size * size; i++)
    numbers[i] = i / size == search->row ? nq_local_search_attackers(search, search->row, i % size)
                                         : NQ_NO_NUMBER;
  nq_local_search_write_numbers(search, numbers, fewest_attackers(search), &scene->marks);
  return scene;
}

static char *explain_pick(const NqLocalSearch *search, int base) {
  const int attackers = nq_local_search_attackers(search, search->row, search->queens[search->row]);
  return g_strdup_printf(nq_local_search_is_by_column(search)
                             ? ngettext("Chance picks the queen in column %d, who has %d attacker. "
                                        "The marked squares have the fewest: %d.",
                                        "Chance picks the queen in column %d, who has %d "
                                        "attackers. The marked squares have the fewest: %d.",
                                        attackers)
                             : ngettext("Chance picks the queen in row %d, who has %d attacker. "
                                        "The marked squares have the fewest: %d.",
                                        "Chance picks the queen in row %d, who has %d attackers. "
                                        "The marked squares have the fewest: %d.",
                                        attackers),
                         search->row + base, attackers, fewest_attackers(search));
}

static char *explain_move(const NqLocalSearch *search, int base) {
  if (search->to == search->from)
    return g_strdup_printf(
        nq_local_search_is_by_column(search)
            ? _("No square of column %d has fewer attackers than her own, and she stays.")
            : _("No square of row %d has fewer attackers than her own, and she stays."),
        search->row + base);
  if (search->pairs == search->pairs_before)
    return g_strdup_printf(nq_local_search_is_by_column(search)
                               ? _("She moves to row %d, which is no better and no worse. The "
                                   "attacking pairs stay at %d.")
                               : _("She moves to column %d, which is no better and no worse. The "
                                   "attacking pairs stay at %d."),
                           search->to + base, search->pairs);
  return g_strdup_printf(nq_local_search_is_by_column(search)
                             ? _("She moves to row %d, where the fewest attack her. The attacking "
                                 "pairs fall from %d to %d.")
                             : _("She moves to column %d, where the fewest attack her. The "
                                 "attacking pairs fall from %d to %d."),
                         search->to + base, search->pairs_before, search->pairs);
}

static char *make_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  const NqLocalSearch *search = nq_local_search(state);
  const int base = nq_variant_base(variant);
  switch (search->kind) {
  case NQ_LOCAL_START:
    return nq_local_search_opening_sentence(
        state, nq_local_search_is_by_column(search)
                   ? _("Each turn mends one column, and looks at no other move.")
                   : _("Each turn mends one row, and looks at no other move."));
  case NQ_LOCAL_PICK:
    return explain_pick(search, base);
  case NQ_LOCAL_MOVE:
    return explain_move(search, base);
  case NQ_LOCAL_STUCK:
    return g_strdup_printf(_("Stuck: %s turns have found no solution, and the search never makes "
                             "things worse to get away. A restart may help."),
                           nq_count_label(search->turn).text);
  default:
    return nq_local_search_closing_sentence(state);
  }
}

static void fill_memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory) {
  const NqLocalSearch *search = nq_local_search(state);
  NqStackFrame *frame = nq_local_search_fill_memory(state, program, memory);
  if (search->kind == NQ_LOCAL_PICK || search->kind == NQ_LOCAL_MOVE)
    nq_frame_add_local(frame, nq_local_search_row_name(search), search->row, "pick");
}

/* Translators: these are comments in a program, and have room for about 24 letters. */
static const NqComment COMMENTS[] = {
    {.tag = "attacked", .text = N_("attacked")},
    {.tag = "better", .text = N_("a new best")},
    {.tag = "stuck", .text = N_("stuck")},
    {.tag = "solution", .text = N_("no pair is left")},
    {0},
};

const NqLesson nq_min_conflicts_lesson = {
    .name = "min-conflicts",
    .title = N_("Min-Conflicts"),
    .purpose = N_("Mends one row at a time, and suits large boards"),
    NQ_LOCAL_SEARCH_LESSON,
    .comments = COMMENTS,
    .start = nq_local_search_start,
    .advance = advance,
    .scene = make_scene,
    .sentence = make_sentence,
    .memory = fill_memory,
};
