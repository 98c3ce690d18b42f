#include "lessons/textbook/textbook.h"

#include <glib/gi18n.h>

static const NqIdentifiers PLAIN_NAMES = {.array = "queens",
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

static const NqIdentifiers TUTORIAL_NAMES = {.array = "array",
                                             .place = "check",
                                             .row = "n",
                                             .column = "i",
                                             .safe = "judge",
                                             .earlier_row = "i",
                                             .own_column = "array[n]",
                                             .other_column = "array[i]",
                                             .row_difference = "n-i",
                                             .column_difference = "array[n]-array[i]"};

static const NqTextbookDetails DISTANCES = {.names = &PLAIN_NAMES};
static const NqTextbookDetails SUMS = {
    .names = &PLAIN_NAMES, .compares_sums = TRUE, .resets = TRUE, .prints_grids = TRUE};
static const NqTextbookDetails TUTORIAL = {.names = &TUTORIAL_NAMES, .stores_first = TRUE};

const NqLessonVariant nq_textbook_variants[NQ_VARIANTS] = {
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
    {.tag = "main", .text = N_("start with the top row")},
    {.tag = "full", .text = N_("every row has a queen")},
    {.tag = "return", .text = N_("ends this call only")},
    {.tag = "store-first", .text = N_("try row n, column i")},
    {.tag = "recurse", .text = N_("the next row")},
    {.tag = "reset", .text = N_("take her off")},
    {.tag = "leave", .text = N_("no column left: back to the caller")},
    {.tag = "same-column", .text = N_("same column")},
    {.tag = "same-diagonal", .text = N_("same diagonal")},
    {.tag = "same-sum", .text = N_("same rising diagonal")},
    {.tag = "same-difference", .text = N_("same falling diagonal")},
    {.tag = "passes", .text = N_("no queen above attacks")},
    {0},
};

static NqScene *make_scene(const NqLessonState *state) {
  return nq_backtracking_scene(nq_backtracking(state), TRUE);
}

static const char *failed_test(const NqBacktracking *search) {
  const int column = search->calls[search->common.depth].column;
  const int attackers_column = search->calls[search->attacker].column;
  if (column == attackers_column)
    return "column";
  return column > attackers_column ? "falling" : "rising";
}

const char *nq_textbook_tag(const NqLessonState *state) {
  const NqBacktracking *search = nq_backtracking(state);
  if (search->kind == NQ_STEP_COMPARE)
    return "falling"; /* the last test in the loop */
  return search->kind == NQ_STEP_REJECT ? failed_test(search) : nq_backtracking_tag(state);
}

guint nq_textbook_counters(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]) {
  NqCounter others[NQ_MAX_COUNTERS];
  const guint count = nq_backtracking_counters(state, others);
  counters[0] =
      (NqCounter){.title = _("Tests"), .name = "tests", .value = nq_backtracking(state)->tests};
  memcpy(counters + 1, others, count * sizeof *others);
  return count + 1;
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
    .title = N_("Textbook Search"),
    .purpose = N_("The first lesson in recursion"),
    .tracing_rule = N_(
        "It fills the rows from the top, and puts each queen on the next safe square from the "
        "left. When no safe square is left, or the board is full, it takes the latest queen off."),
    .family = NQ_FAMILY_BACKTRACKING,
    .state_size = sizeof(NqBacktracking),
    .variants = nq_textbook_variants,
    .variant_count = NQ_VARIANTS,
    .comments = COMMENTS,
    .start = nq_backtracking_start,
    .advance = nq_textbook_advance,
    .step_into = nq_textbook_step_into,
    .printed = nq_textbook_printed,
    .scene = make_scene,
    .sentence = nq_backtracking_sentence,
    .listing_tag = nq_textbook_tag,
    .counters = nq_textbook_counters,
    .counters_note = compare_with_brute_force,
    .memory = nq_textbook_memory,
    .calculation = nq_textbook_calculation,
    .tree = nq_backtracking_tree,
    .assess = nq_textbook_assess_guess,
};
