/* The textbook search with each bug. test-running-textbook-listings.c holds it against the real
 * programs.
 */
#include "check/faulty-programs.h"
#include "lesson-helpers.h"
#include "lessons/backtracking/backtracking.h"
#include "lessons/faulty-lesson.h"
#include "oracle.h"

enum { LARGEST_TRIED = 6, SIZE = 5, USUAL_SIZE = 8, BOARDS_BETWEEN_SAMPLES = 97 };

static NqTimeline *timeline_with(const NqBugInfo *bug, int size) {
  g_autoptr(NqLessonState) start = start_with_bug(bug, size);
  return nq_timeline_new(start, NULL);
}

/* In the form of nq_print_with_bug(). */
static char *print_step_by_step(const NqBugInfo *bug, int size) {
  g_autoptr(NqLessonState) state = start_with_bug(bug, size);
  const NqBacktracking *search = nq_backtracking(state);
  GString *text = g_string_new(NULL);
  while (nq_lesson_advance(state))
    for (int row = 0; state->event == NQ_EVENT_SOLUTION && row < state->depth; row++)
      g_string_append_printf(text, "%d%c", search->calls[row].column,
                             row + 1 < state->depth ? ' ' : '\n');
  g_string_append_printf(text, "%u\n", state->solutions);
  return g_string_free(text, FALSE);
}

static void test_check_and_learn_print_the_same_boards(gconstpointer data) {
  const NqBugInfo *bug = data;
  for (int size = 1; size <= LARGEST_TRIED; size++) {
    g_autofree char *quick = nq_print_with_bug(bug - nq_bug_info(NQ_BUG_NONE), size);
    g_autofree char *stepped = print_step_by_step(bug, size);
    g_assert_cmpstr(stepped, ==, quick);
  }
}

/* What a step does, apart from which attacker it names. */
static gboolean do_the_same(const NqLessonState *a, const NqLessonState *b) {
  const NqBoard board_a = board_at(a);
  const NqBoard board_b = board_at(b);
  NqCounter counters_a[NQ_MAX_COUNTERS];
  NqCounter counters_b[NQ_MAX_COUNTERS];
  a->lesson->counters(a, counters_a);
  b->lesson->counters(b, counters_b);
  const gboolean same_tests = counters_a[0].value == counters_b[0].value;
  return same_tests && a->event == b->event && a->depth == b->depth &&
         nq_board_equal(&board_a, &board_b);
}

static void test_first_mistake_is_where_the_programs_diverge(gconstpointer bug) {
  for (int size = 1; size <= LARGEST_TRIED; size++) {
    g_autoptr(NqTimeline) timeline = timeline_with(bug, size);
    g_autoptr(NqLessonState) faulty = start_with_bug(bug, size);
    g_autoptr(NqLessonState) right = nq_lesson_start(nq_default_lesson(), size);
    while (do_the_same(faulty, right) && nq_lesson_advance(faulty))
      nq_lesson_advance(right);
    guint32 step = 0;
    const gboolean diverges = nq_find_first_mistake(timeline, &step);
    g_assert_cmpint(diverges, ==, !do_the_same(faulty, right));
    g_assert_true(diverges || size < SIZE);
    if (!diverges)
      continue;
    g_autofree char *sentence = faulty->lesson->sentence(faulty, faulty->lesson->variants);
    g_assert_cmpuint(step, ==, faulty->step);
    g_assert_true(g_str_has_prefix(sentence, "Bug: "));
  }
}

static gboolean is_attacked(const NqPosition *position, NqSquare square) {
  for (guint i = 0; i < position->queens->len; i++) {
    const NqSquare queen = nq_square_at(position->queens, i);
    if (queen.row < square.row && oracle_attack(queen, square))
      return TRUE;
  }
  return FALSE;
}

static void check_words_and_scene(const NqLessonState *state) {
  g_autoptr(NqScene) scene = state->lesson->scene(state);
  g_autofree char *sentence = state->lesson->sentence(state, state->lesson->variants);
  const NqBoard board = board_at(state);
  const gboolean is_solved = nq_board_is_solved(&board, NULL);
  for (NqMarkKind kind = 0; kind < NQ_MARK_KINDS; kind++)
    for (guint i = 0; i < nq_marks_count(&scene->marks, kind); i++)
      g_assert_true(nq_square_on_board(nq_marks_at(&scene->marks, kind, i), state->size));
  if (state->event == NQ_EVENT_SOLUTION) {
    g_assert_cmpint(strstr(sentence, "true solution") != NULL, ==, is_solved);
    g_assert_cmpint(scene->marks.solved, ==, is_solved);
  }
  if (state->event == NQ_EVENT_PLACEMENT) {
    const guint32 row = board.queens.rows[state->depth];
    const gboolean is_safe =
        row && !is_attacked(scene->position, (NqSquare){state->depth, nq_lowest_bit(row)});
    g_assert_cmpint(strstr(sentence, "is safe") != NULL, ==, is_safe);
  }
}

static void test_each_step_is_told_truthfully(gconstpointer bug) {
  for (int size = 1; size <= LARGEST_TRIED; size++) {
    g_autoptr(NqLessonState) state = start_with_bug(bug, size);
    do
      check_words_and_scene(state);
    while (nq_lesson_advance(state));
  }
}

static void check_lines(const NqBugInfo *bug, NqProgram program, int size) {
  g_autoptr(NqLessonState) state = start_with_bug(bug, size);
  g_autoptr(NqCodeListing) listing = nq_code_listing_new(state, program);
  do {
    g_auto(NqProgramMemory) memory = nq_lesson_memory(state, program);
    g_auto(NqCalculation) calculation = nq_lesson_calculation(state, program);
    const int line = nq_code_listing_line(listing, state);
    g_assert_cmpint(line, >=, 0);
    g_assert_cmpint(listing->roles[line], !=, NQ_ROLE_RIGHT);
    for (guint i = 0; i < memory.highlight_count; i++)
      g_assert_cmpint(nq_code_listing_find(listing, memory.highlights[i].tag), >=, 0);
    if (calculation.count > 1 && calculation.lines[0].sign[0] == '=')
      g_assert_nonnull(strstr(listing->source, calculation.lines[0].left.text));
  } while (nq_lesson_advance(state));
}

static void check_correction(const NqBugInfo *bug, NqProgram program) {
  g_autoptr(NqLessonState) start = start_with_bug(bug, SIZE);
  g_autoptr(NqCodeListing) listing = nq_code_listing_new(start, program);
  g_autoptr(NqCodeListing) right = listing_of(nq_lesson_without_bug(bug), program, SIZE);
  g_auto(GStrv) lines = g_strsplit(listing->shown, "\n", -1);
  int corrections = 0;
  for (int line = 0; line < listing->line_count; line++) {
    if (listing->roles[line] != NQ_ROLE_RIGHT)
      continue;
    g_auto(GStrv) code = g_regex_split_simple(" +(//|#) correct$", lines[line], 0, 0);
    g_assert_nonnull(strstr(right->source, code[0]));
    g_assert_true(g_str_has_suffix(lines[line - 1], " wrong"));
    g_assert_null(strstr(lines[line - 1], code[0]));
    corrections++;
  }
  g_assert_cmpint(corrections, >, 0);
}

static void test_each_listing_has_the_wrong_line_above_the_right(gconstpointer bug) {
  for (NqLanguage language = 0; language < NQ_LANGUAGES; language++) {
    for (guint i = 0; i < nq_faulty_lesson(bug)->variant_count; i++) {
      const NqProgram program = {&nq_faulty_lesson(bug)->variants[i], language};
      check_correction(bug, program);
      check_lines(bug, program, 1);
      check_lines(bug, program, SIZE - 1);
    }
  }
}

/* The unmarked listing lacks only the corrections, and just the lines above them are the answer. */
static void test_only_the_wrong_line_is_the_answer(gconstpointer bug) {
  g_autoptr(NqLessonState) start = start_with_bug(bug, SIZE);
  for (NqLanguage language = 0; language < NQ_LANGUAGES; language++) {
    const NqProgram program = {start->lesson->variants, language};
    g_autoptr(NqCodeListing) unmarked = nq_code_listing_new_unmarked(start, program);
    g_autoptr(NqCodeListing) right = listing_of(nq_lesson_without_bug(bug), program, SIZE);
    g_auto(GStrv) lines = g_strsplit(unmarked->shown, "\n", -1);
    g_auto(GStrv) right_lines = g_strsplit(right->shown, "\n", -1);
    g_assert_cmpint(unmarked->line_count, ==, right->line_count);
    for (int line = 0; line < right->line_count; line++)
      g_assert_cmpint(nq_is_wrong_line(start, program, line), ==,
                      !g_str_has_prefix(right_lines[line], lines[line]));
  }
}

static void test_a_queen_left_behind_is_in_the_way(void) {
  g_autoptr(NqLessonState) state = start_with_bug(nq_bug_info(NQ_BUG_QUEEN_NOT_REMOVED), 4);
  g_autoptr(GString) told = g_string_new(NULL);
  while (nq_lesson_advance(state)) {
    g_autofree char *sentence = state->lesson->sentence(state, state->lesson->variants);
    g_string_append(told, sentence);
  }
  g_assert_nonnull(strstr(
      told->str, "Row 2, column 1 is safe, yet it is refused: the queen of row 1, column 2"));
  g_assert_nonnull(
      strstr(told->str, "Boards printed: 0. Wrong boards among them: 0. Solutions skipped: 2."));
}

static void test_the_tree_has_each_printed_board(gconstpointer bug) {
  g_autoptr(NqLessonState) state = start_with_bug(bug, SIZE);
  guint solutions = 0;
  while (nq_lesson_advance(state)) {
    const NqBoard board = board_at(state);
    solutions += state->event == NQ_EVENT_SOLUTION && nq_board_is_solved(&board, NULL);
  }
  g_autoptr(NqTree) tree = state->lesson->tree(state, (NqTreeOptions){.pruned = TRUE});
  guint nodes[NQ_NODE_STATES] = {0};
  for (guint i = 0; i < tree->nodes->len; i++)
    nodes[nq_tree_node(tree, i)->state]++;
  g_assert_cmpuint(nodes[NQ_NODE_SOLUTION], ==, solutions);
  g_assert_cmpuint(nodes[NQ_NODE_WRONG_BOARD], ==, state->solutions - solutions);
}

static void test_a_wrong_board_leads_to_its_printing(void) {
  static const char *const names[] = {"falling-diagonal-untested", "first-row-unchecked",
                                      "base-case-early", "column-past-edge"};
  for (gsize i = 0; i < G_N_ELEMENTS(names); i++) {
    g_autoptr(NqTimeline) timeline =
        timeline_with(nq_watchable_bug_named(names[i], NULL), USUAL_SIZE);
    for (guint b = 0; b < timeline->solution_steps->len; b += BOARDS_BETWEEN_SAMPLES) {
      const guint32 step = g_array_index(timeline->solution_steps, guint32, b);
      g_autoptr(NqLessonState) state = nq_timeline_seek(timeline, step);
      const NqBoard board = board_at(state);
      g_autofree char *remark = NULL;
      g_assert_cmpuint(nq_find_step_of_board(timeline, &board, &remark), ==, step);
      g_assert_cmpint(remark != NULL, ==, nq_board_is_solved(&board, NULL));
    }
  }
}

static void test_skipped_solutions_are_counted_at_every_size(void) {
  const NqBugInfo *bug = nq_bug_info(NQ_BUG_STOPS_AT_FIRST);
  g_assert_cmpint(bug->largest_size, ==, NQ_MAX_LESSON_SIZE);
  for (int size = 1; size <= bug->largest_size; size++) {
    g_autoptr(NqTimeline) timeline = timeline_with(bug, size);
    g_autoptr(NqLessonState) last = nq_timeline_seek(timeline, timeline->last_step);
    g_autofree char *sentence = last->lesson->sentence(last, last->lesson->variants);
    const guint64 skipped = published_count(size, FALSE) - last->solutions;
    g_autofree char *ending = g_strdup_printf("skipped: %s.", nq_count_label(skipped).text);
    g_assert_true(g_str_has_suffix(sentence, ending));
  }
}

static void add_for_bugs(const char *name, GTestDataFunc test, gboolean only_textbook) {
  for (const NqBugInfo *bug = nq_next_watchable_bug(NULL); bug; bug = nq_next_watchable_bug(bug)) {
    g_autofree char *path = g_strdup_printf("/bugs/%s/%s", bug->name, name);
    if (!only_textbook || nq_lesson_without_bug(bug) == nq_default_lesson())
      g_test_add_data_func(path, bug, test);
  }
}

static void add_for_each_bug(const char *name, GTestDataFunc test) {
  add_for_bugs(name, test, FALSE);
}

static void add_for_textbook_bugs(const char *name, GTestDataFunc test) {
  add_for_bugs(name, test, TRUE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  add_for_textbook_bugs("check-and-learn-print-the-same-boards",
                        test_check_and_learn_print_the_same_boards);
  add_for_each_bug("first-mistake-is-where-the-programs-diverge",
                   test_first_mistake_is_where_the_programs_diverge);
  add_for_textbook_bugs("each-step-is-told-truthfully", test_each_step_is_told_truthfully);
  add_for_each_bug("each-listing-has-the-wrong-line-above-the-right",
                   test_each_listing_has_the_wrong_line_above_the_right);
  add_for_each_bug("only-the-wrong-line-is-the-answer", test_only_the_wrong_line_is_the_answer);
  g_test_add_func("/bugs/a-queen-left-behind-is-in-the-way",
                  test_a_queen_left_behind_is_in_the_way);
  add_for_each_bug("the-tree-has-each-printed-board", test_the_tree_has_each_printed_board);
  g_test_add_func("/bugs/a-wrong-board-leads-to-its-printing",
                  test_a_wrong_board_leads_to_its_printing);
  g_test_add_func("/bugs/skipped-solutions-are-counted-at-every-size",
                  test_skipped_solutions_are_counted_at_every_size);
  return g_test_run();
}
