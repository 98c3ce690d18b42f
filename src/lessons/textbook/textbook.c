#include "textbook.h"

#include <glib/gi18n.h>

/* The first compares distances, with an array from 0. The second compares row + column and row −
 * column, with an array from 1, and lifts the queen explicitly. The settings store the index. */
static const NqLessonVariant VARIANTS[] = {
    {.title = N_("Distances, from 0"), .file = "distances", .notation = NQ_FROM_ZERO},
    {.title = N_("Sums, from 1"), .file = "sums", .notation = NQ_FROM_ONE},
};

static void cross_out_tried_squares(const NqTextbook *search, NqMarks *marks) {
  const int last_row = MIN(search->common.depth, search->common.size - 1);
  for (int row = 0; row <= last_row; row++)
    for (int column = 0; column < search->calls[row].column; column++)
      nq_marks_add(marks, NQ_MARK_CROSS, (NqSquare){row, column});
}

static void mark_current_row(const NqTextbook *search, NqMarks *marks) {
  const int row = search->common.depth;
  const NqSquare square = {row, search->calls[row].column};
  const gboolean dead_end = search->kind == NQ_STEP_EXHAUSTED && !search->calls[row].placed;
  nq_marks_add(marks, dead_end ? NQ_MARK_STARVED_ROW : NQ_MARK_FRAMED_ROW, (NqSquare){row, 0});
  switch (search->kind) {
  case NQ_STEP_REJECT:
    marks->ghost = NQ_GHOST_REJECTED;
    marks->ghost_square = square;
    marks->attacker = (NqSquare){search->attacker, search->calls[search->attacker].column};
    marks->legs = marks->attacker.column != square.column;
    marks->legs_from = marks->attacker;
    marks->legs_to = square;
    break;
  case NQ_STEP_LIFT:
    marks->ghost = NQ_GHOST_LIFTED;
    marks->ghost_square = square;
    break;
  case NQ_STEP_PLACE:
    nq_marks_add(marks, NQ_MARK_RINGED, square);
    break;
  default:
    break;
  }
}

static NqScene *make_scene(const NqLessonState *state) {
  const NqTextbook *search = nq_textbook(state);
  const NqBoard board = nq_textbook_board(search);
  NqScene *scene = nq_scene_new_from_board(&board);
  if (search->kind == NQ_STEP_END)
    return scene;
  cross_out_tried_squares(search, &scene->marks);
  if (search->kind == NQ_STEP_SOLUTION)
    scene->marks.solved = TRUE;
  else
    mark_current_row(search, &scene->marks);
  return scene;
}

static const char *failed_test(const NqTextbook *search) {
  const int column = search->calls[search->common.depth].column;
  const int attackers_column = search->calls[search->attacker].column;
  if (column == attackers_column)
    return "column";
  return column > attackers_column ? "falling" : "rising";
}

static const char *listing_line(const NqLessonState *state) {
  static const char *const tags[] = {
      [NQ_STEP_CALL] = "call",           [NQ_STEP_PLACE] = "place", [NQ_STEP_SOLUTION] = "solution",
      [NQ_STEP_EXHAUSTED] = "exhausted", [NQ_STEP_LIFT] = "lift",   [NQ_STEP_END] = "end"};
  const NqTextbook *search = nq_textbook(state);
  return search->kind == NQ_STEP_REJECT ? failed_test(search) : tags[search->kind];
}

static guint fill_counters(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]) {
  const NqTextbook *search = nq_textbook(state);
  const NqCounter all[] = {
      {.title = _("Tests"), .name = "tests", .value = search->tests},
      {.title = _("Placements"), .name = "placements", .value = search->placements},
      {.title = _("Backtracks"), .value = search->backtracks},
      {.title = _("Solutions"), .name = "solutions", .value = state->solutions}};
  memcpy(counters, all, sizeof all);
  return G_N_ELEMENTS(all);
}

static char *compare_with_brute_force(const NqLessonState *state) {
  guint64 boards = 1;
  for (int row = 0; row < state->size; row++)
    boards *= (guint64)state->size;
  return g_strdup_printf(ngettext("Brute force would try %d^%d = %s board",
                                  "Brute force would try %d^%d = %s boards", nq_plural(boards)),
                         state->size, state->size, nq_count_label(boards).text);
}

const NqLesson nq_textbook_lesson = {
    .name = "textbook",
    .state_size = sizeof(NqTextbook),
    .variants_title = N_("Conflict test"),
    .variants = VARIANTS,
    .variant_count = G_N_ELEMENTS(VARIANTS),
    .start = nq_textbook_start,
    .advance = nq_textbook_advance,
    .scene = make_scene,
    .sentence = nq_textbook_sentence,
    .listing_line = listing_line,
    .counters = fill_counters,
    .counters_note = compare_with_brute_force,
    .memory = nq_textbook_memory,
    .tree = nq_textbook_tree,
};
