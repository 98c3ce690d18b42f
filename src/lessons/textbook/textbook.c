#include "textbook.h"

#include <glib/gi18n.h>

static const NqNames PLAIN_NAMES = {.array = "queens",
                                    .place = "place",
                                    .row = "row",
                                    .column = "col",
                                    .safe = "safe",
                                    .earlier_row = "r",
                                    .earlier_column = "c",
                                    .own_column = "col",
                                    .other_column = "c",
                                    .row_difference = "row - r",
                                    .column_difference = "col - c"};

static const NqNames TUTORIAL_NAMES = {.array = "array",
                                       .place = "check",
                                       .row = "n",
                                       .column = "i",
                                       .safe = "judge",
                                       .earlier_row = "i",
                                       .own_column = "array[n]",
                                       .other_column = "array[i]",
                                       .row_difference = "n-i",
                                       .column_difference = "array[n]-array[i]"};

static const NqVariantDetails DISTANCES = {.names = &PLAIN_NAMES};
static const NqVariantDetails SUMS = {.names = &PLAIN_NAMES, .compares_sums = TRUE, .resets = TRUE};
static const NqVariantDetails TUTORIAL = {.names = &TUTORIAL_NAMES, .stores_first = TRUE};

static const NqLessonVariant VARIANTS[] = {
    [NQ_VARIANT_DISTANCES] = {.title = N_("Distances, from 0"),
                              .file = "distances",
                              .notation = NQ_FROM_ZERO,
                              .details = &DISTANCES},
    [NQ_VARIANT_SUMS] = {.title = N_("Sums, from 1"),
                         .file = "sums",
                         .notation = NQ_FROM_ONE,
                         .details = &SUMS},
    [NQ_VARIANT_TUTORIAL] = {.title = N_("Store first, as tutorials do"),
                             .file = "tutorial",
                             .notation = NQ_FROM_ZERO,
                             .details = &TUTORIAL},
};

/* Translators: these are comments in a program, and have room for about 24 letters. */
static const NqComment COMMENTS[] = {
    {.line = "main", .text = N_("start with the top row")},
    {.line = "full", .text = N_("every row has a queen")},
    {.line = "return", .text = N_("ends this call only")},
    {.line = "store-first", .text = N_("try row n, column i")},
    {.line = "recurse", .text = N_("the next row")},
    {.line = "reset", .text = N_("take her off")},
    {.line = "leave", .text = N_("no column left: back to the caller")},
    {.line = "same-column", .text = N_("same column")},
    {.line = "same-diagonal", .text = N_("same diagonal")},
    {.line = "same-sum", .text = N_("same rising diagonal")},
    {.line = "same-difference", .text = N_("same falling diagonal")},
    {.line = "passes", .text = N_("no queen above attacks")},
    {0},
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
    nq_marks_set_clash(marks, nq_textbook_square(search, search->attacker), square);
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
      [NQ_STEP_CALL] = "call",      [NQ_STEP_PLACE] = "place", [NQ_STEP_SOLUTION] = "solution",
      [NQ_STEP_EXHAUSTED] = "loop", [NQ_STEP_LIFT] = "lift",   [NQ_STEP_END] = "end"};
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
    .variants = VARIANTS,
    .variant_count = G_N_ELEMENTS(VARIANTS),
    .comments = COMMENTS,
    .start = nq_textbook_start,
    .advance = nq_textbook_advance,
    .scene = make_scene,
    .sentence = nq_textbook_sentence,
    .listing_line = listing_line,
    .counters = fill_counters,
    .counters_note = compare_with_brute_force,
    .memory = nq_textbook_memory,
    .working = nq_textbook_working,
    .tree = nq_textbook_tree,
    .judge = nq_textbook_judge,
};
