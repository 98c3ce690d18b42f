#include "lesson-helpers.h"
#include "lessons/textbook/textbook.h"
#include "oracle.h"
#include "shell.h"

static const NqLesson *const TEXTBOOK = &nq_textbook_lesson;

static NqLessonState *seek(int size, guint64 step) {
  g_autoptr(NqTimeline) timeline = timeline_of(TEXTBOOK, size);
  return nq_timeline_seek(timeline, step);
}

static guint32 first_solution_step(int size) {
  g_autoptr(NqLessonState) start = nq_lesson_start(TEXTBOOK, size);
  return nq_lesson_next_event(start, NQ_EVENT_SOLUTION);
}

static void test_counters_at_the_end(void) {
  g_autoptr(NqLessonState) four = seek(4, G_MAXUINT64);
  g_assert_cmpuint(nq_backtracking(four)->tests, ==, 60);
  g_assert_cmpuint(four->placements, ==, 16);
  g_assert_cmpuint(nq_backtracking(four)->backtracks, ==, 16);
  g_autoptr(NqLessonState) eight = seek(8, G_MAXUINT64);
  g_assert_cmpuint(nq_backtracking(eight)->tests, ==, 15720);
  g_assert_cmpuint(eight->placements, ==, 2056);
}

static void test_counters_at_the_first_solution(void) {
  g_autoptr(NqLessonState) state = seek(8, first_solution_step(8));
  g_assert_cmpuint(nq_backtracking(state)->tests, ==, 876);
  g_assert_cmpuint(state->placements, ==, 113);
}

static void test_finds_every_solution_in_order(void) {
  for (int size = 1; size <= 8; size++) {
    g_autoptr(GArray) expected = oracle_solutions(&(NqBoard){.size = size}, FALSE);
    g_autoptr(NqLessonState) state = nq_lesson_start(TEXTBOOK, size);
    while (nq_lesson_advance(state)) {
      const NqBoard board = nq_backtracking_board(nq_backtracking(state));
      g_assert_true(nq_board_is_peaceful(&board));
      if (state->event == NQ_EVENT_SOLUTION)
        g_assert_true(nq_board_admits(&board, solution_at(expected, state->solutions - 1)));
    }
    g_assert_cmpuint(state->solutions, ==, expected->len);
  }
}

static void test_a_rejection_names_a_real_attacker(void) {
  for (int size = 1; size <= 8; size++) {
    g_autoptr(NqLessonState) state = nq_lesson_start(TEXTBOOK, size);
    const NqBacktracking *search = nq_backtracking(state);
    while (nq_lesson_advance(state))
      if (search->kind == NQ_STEP_REJECT)
        g_assert_true(
            oracle_attack((NqSquare){state->depth, search->calls[state->depth].column},
                          (NqSquare){search->attacker, search->calls[search->attacker].column}));
  }
}

static void assert_says(guint64 step, NqNotation notation, const char *words) {
  g_autoptr(NqLessonState) state = seek(4, step);
  g_autofree char *sentence = TEXTBOOK->sentence(state, nq_lesson_variant_for(TEXTBOOK, notation));
  assert_contains(sentence, words);
}

static void test_sentences_explain_their_steps(void) {
  assert_says(
      4, NQ_FROM_ZERO,
      "Row 1, column 1 is on a diagonal with the queen in row 0, column 0: |1 − 0| = |1 − 0|.");
  assert_says(11, NQ_FROM_ZERO, "Dead end: no square in row 2");
  assert_says(12, NQ_FROM_ZERO, "Back from a dead end");
  assert_says(first_solution_step(4) + 1, NQ_FROM_ONE, "Back from a solution");
}

static void test_tree_nodes_lead_to_their_placements(void) {
  for (int size = 4; size <= 8; size += 4) {
    g_autoptr(NqTimeline) timeline = timeline_of(TEXTBOOK, size);
    g_autoptr(NqLessonState) state = nq_timeline_seek(timeline, 5000);
    g_autoptr(NqTree) tree = TEXTBOOK->tree(state, (NqTreeOptions){0});
    int states[NQ_NODE_SOLUTION + 1] = {0};
    for (guint i = 1; i < tree->nodes->len; i++) {
      const NqNode *node = &g_array_index(tree->nodes, NqNode, i);
      g_autoptr(NqLessonState) placed = nq_timeline_seek(timeline, node->step);
      g_assert_true(placed->event == NQ_EVENT_PLACEMENT && placed->depth == node->row &&
                    nq_backtracking(placed)->calls[node->row].column == node->column);
      states[node->state]++;
    }
    g_assert_cmpint(states[NQ_NODE_OPEN], ==, nq_backtracking_queens(nq_backtracking(state)));
    g_assert_true(size == 8 || (states[NQ_NODE_SOLUTION] == 2 && states[NQ_NODE_DEAD_END] == 4));
  }
}

static void assert_right_lines_are_lit(NqProgram program) {
  const gboolean python = program.language == NQ_LANGUAGE_PYTHON;
  const gboolean sums = program.variant->notation == NQ_FROM_ONE;
  const char *const testing_first[] = {
      [NQ_STEP_CALL] = python ? "def place(row" : "void place(int row",
      [NQ_STEP_REJECT] = " == ",
      [NQ_STEP_PLACE] = "queens[row] = col",
      [NQ_STEP_SOLUTION] = python && sums ? "      show()" : "    print(",
      [NQ_STEP_EXHAUSTED] = python ? "for col in" : "for (int col",
      [NQ_STEP_LIFT] = sums ? "queens[row] = 0" : "place(row + 1)"};
  const char *const storing_first[] = {[NQ_STEP_CALL] = python ? "def check(n" : "void check(int n",
                                       [NQ_STEP_REJECT] = " == ",
                                       [NQ_STEP_PLACE] = "judge(n)",
                                       [NQ_STEP_SOLUTION] = "    print(",
                                       [NQ_STEP_EXHAUSTED] =
                                           python ? "for i in range(SIZE)" : "i < SIZE",
                                       [NQ_STEP_LIFT] = "check(n + 1)"};
  const char *const *lit =
      nq_textbook_details(program)->stores_first ? storing_first : testing_first;
  g_autoptr(NqCodeListing) listing = listing_of(TEXTBOOK, program, 8);
  g_auto(GStrv) lines = g_strsplit(listing->source, "\n", -1);
  g_autoptr(NqLessonState) state = nq_lesson_start(TEXTBOOK, 4);
  for (; state->event != NQ_EVENT_END; nq_lesson_advance(state))
    assert_contains(lines[nq_code_listing_line(listing, state)], lit[nq_backtracking(state)->kind]);
}

static void test_each_step_lights_its_line(void) {
  for (NqLanguage language = 0; language < NQ_LANGUAGES; language++)
    for (guint i = 0; i < TEXTBOOK->variant_count; i++)
      assert_right_lines_are_lit((NqProgram){&TEXTBOOK->variants[i], language});
}

static NqProgram in_java(int variant) {
  return (NqProgram){&TEXTBOOK->variants[variant], NQ_LANGUAGE_JAVA};
}

static void test_a_solution_lights_the_return_and_the_callers_loop(void) {
  g_autoptr(NqLessonState) state = seek(4, first_solution_step(4));
  g_auto(NqProgramMemory) memory = nq_lesson_memory(state, in_java(NQ_VARIANT_TUTORIAL));
  g_assert_cmpuint(memory.highlight_count, ==, 3);
  g_assert_cmpstr(memory.highlights[0].tag, ==, "return");
  g_assert_cmpstr(memory.highlights[1].note, ==, "back in check(3)");
  g_assert_cmpstr(memory.highlights[2].tag, ==, "loop");
  g_assert_cmpstr(memory.highlights[2].note, ==, "check(3): i = 2 → 3");
}

static void test_an_entry_is_stale_once_its_queen_is_off(void) {
  g_autoptr(NqLessonState) state = seek(4, first_solution_step(4));
  while (nq_backtracking_queens(nq_backtracking(state)) > 2)
    nq_lesson_advance(state);
  g_auto(NqProgramMemory) memory = nq_lesson_memory(state, in_java(NQ_VARIANT_DISTANCES));
  g_autofree char *array = nq_memory_array_text(&memory, " ");
  g_assert_cmpstr(array, ==, "1 3 0 2");
  for (int row = 0; row < 4; row++)
    g_assert_cmpint(memory.entries[row].kind, ==, row < 2 ? NQ_ENTRY_QUEEN : NQ_ENTRY_STALE);
}

static void test_a_diagonal_clash_is_worked_out(void) {
  g_autoptr(NqLessonState) state = seek(4, 9);
  g_auto(NqCalculation) calculation = nq_lesson_calculation(state, in_java(NQ_VARIANT_TUTORIAL));
  g_autofree char *text = nq_calculation_text(&calculation);
  assert_contains(text, "Math.abs(n-i) == Math.abs(array[n]-array[i])");
  assert_contains(text, "Math.abs(2-0) == Math.abs(2-0)");
  assert_contains(text, "row difference 2 = column difference 2");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_func("/textbook/counters-at-the-end", test_counters_at_the_end);
  g_test_add_func("/textbook/counters-at-the-first-solution", test_counters_at_the_first_solution);
  g_test_add_func("/textbook/finds-every-solution-in-order", test_finds_every_solution_in_order);
  g_test_add_func("/textbook/a-rejection-names-a-real-attacker",
                  test_a_rejection_names_a_real_attacker);
  g_test_add_func("/textbook/sentences-explain-their-steps", test_sentences_explain_their_steps);
  g_test_add_func("/textbook/tree-nodes-lead-to-their-placements",
                  test_tree_nodes_lead_to_their_placements);
  g_test_add_func("/textbook/each-step-lights-its-line", test_each_step_lights_its_line);
  g_test_add_func("/textbook/a-solution-lights-the-return-and-the-callers-loop",
                  test_a_solution_lights_the_return_and_the_callers_loop);
  g_test_add_func("/textbook/an-entry-is-stale-once-its-queen-is-off",
                  test_an_entry_is_stale_once_its_queen_is_off);
  g_test_add_func("/textbook/a-diagonal-clash-is-worked-out", test_a_diagonal_clash_is_worked_out);
  return shell_run_tests();
}
