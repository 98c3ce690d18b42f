#include "coach.h"
#include "explain.h"
#include "output.h"
#include "puzzle.h"
#include "search-tree.h"
#include "shell.h"
#include "time-left.h"

static void test_program(gconstpointer data) {
  static const char *const ways[NQ_LANGUAGES][3] = {
      {"cc", "queens.c", "cc -Wall -Werror queens.c && ./a.out"},
      {"javac", "Queens.java", "java Queens.java"},
      {"python3", "queens.py", "python3 queens.py"}};
  const NqLanguage language = GPOINTER_TO_INT(data);
  if (!needs_program(ways[language][0]))
    return;
  for (NqTest test = NQ_TEST_DISTANCES; test <= NQ_TEST_SUMS; test++) {
    g_autoptr(NqProgram) program = nq_program_new(language, test, 8);
    g_assert_true(nq_write_file(ways[language][1], program->source, strlen(program->source), NULL));
    shell_ok("{ %s; } | cmp - <(nqueens solve 8 --format %s)", ways[language][2],
             test == NQ_TEST_SUMS ? "textbook" : "columns");

    g_auto(GStrv) lines = g_strsplit(program->source, "\n", -1);
    const gboolean shows = language == NQ_LANGUAGE_PYTHON && test == NQ_TEST_SUMS;
    const char *const lit[] = {
        [NQ_STEP_CALL] = language == NQ_LANGUAGE_PYTHON ? "def place(row" : "void place(int row",
        [NQ_STEP_REJECT] = " == ",
        [NQ_STEP_PLACE] = "queens[row] = col",
        [NQ_STEP_SOLUTION] = shows ? "      show()" : "    print(",
        [NQ_STEP_EXHAUSTED] = language == NQ_LANGUAGE_PYTHON ? "for col in" : "for (int col",
        [NQ_STEP_LIFT] = test == NQ_TEST_SUMS ? "queens[row] = 0" : "place(row + 1)"};
    for (NqMoment moment = nq_moment_start(4); moment.kind != NQ_STEP_END;
         nq_moment_advance(&moment))
      assert_contains(lines[nq_program_line(program, &moment)], lit[moment.kind]);
  }
}

static void test_sentences(void) {
  const struct {
    guint step;
    const char *says;
  } steps[] = {
      {4, "Row 1, column 1 is on a diagonal with the queen in row 0, column 0: |1 − 0| = |1 − 0|."},
      {11, "Dead end: no square in row 2"},
      {12, "Back from a dead end"}};
  g_autoptr(NqTimeline) timeline = nq_timeline_new(4, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    const NqMoment moment = nq_timeline_seek(timeline, steps[i].step);
    g_autofree char *sentence = nq_explain_moment(&moment, NQ_TEST_DISTANCES);
    assert_contains(sentence, steps[i].says);
  }
  const NqMoment after = nq_timeline_seek(timeline, nq_timeline_next_solution(timeline, 0) + 1);
  g_autofree char *sentence = nq_explain_moment(&after, NQ_TEST_SUMS);
  assert_contains(sentence, "Back from a solution");
}

static void test_tree_nodes_lead_to_their_placements(void) {
  for (int size = 4; size <= 8; size += 4) {
    g_autoptr(NqTimeline) timeline = nq_timeline_new(size, NULL);
    const NqMoment moment = nq_timeline_seek(timeline, 5000);
    g_autoptr(NqTree) tree = nq_search_tree_new(&moment);
    int states[NQ_NODE_SOLUTION + 1] = {0};
    for (guint i = 1; i < tree->nodes->len; i++) {
      const NqNode *node = &g_array_index(tree->nodes, NqNode, i);
      const NqMoment placed = nq_timeline_seek(timeline, node->step);
      g_assert_true(placed.kind == NQ_STEP_PLACE && placed.row == node->row &&
                    placed.calls[placed.row].column == node->column);
      states[node->state]++;
    }
    g_assert_cmpint(states[NQ_NODE_OPEN], ==, nq_moment_queens(&moment));
    g_assert_true(size == 8 || (states[NQ_NODE_SOLUTION] == 2 && states[NQ_NODE_DEAD_END] == 4));
  }
}

static void test_hints_lead_to_a_solution(void) {
  for (int size = 4; size <= 16; size++) {
    NqBoard board = size % 2 ? (NqBoard){.size = size}
                             : nq_puzzle_make((NqPuzzleCode){size, NQ_HARD, 5}, NULL).board;
    NqHint hint;
    while (nq_hint_find(&board, &hint, NULL) && nq_hint_has_move(&hint)) {
      g_autofree char *why = nq_hint_describe(&hint, NQ_HINT_WHY, NQ_FROM_ZERO);
      assert_contains(why, "safe square");
      nq_squares_set(&board.queens, hint.deduction.move, TRUE);
    }
    g_assert_true(nq_board_is_solved(&board, NULL));
  }
}

static void test_time_left_ignores_a_resumed_leap(void) {
  NqPace pace = {0};
  g_free(nq_describe_progress(&pace, 0.5, G_USEC_PER_SEC));
  g_autofree char *text = nq_describe_progress(&pace, 0.625, (gint64)11 * G_USEC_PER_SEC);
  g_assert_cmpstr(text, ==, "62%, about 30 seconds left");
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  g_test_add_data_func("/programs/c", GINT_TO_POINTER(NQ_LANGUAGE_C), test_program);
  g_test_add_data_func("/programs/java", GINT_TO_POINTER(NQ_LANGUAGE_JAVA), test_program);
  g_test_add_data_func("/programs/python", GINT_TO_POINTER(NQ_LANGUAGE_PYTHON), test_program);
  g_test_add_func("/learn/sentences", test_sentences);
  g_test_add_func("/learn/tree", test_tree_nodes_lead_to_their_placements);
  g_test_add_func("/coach/hints", test_hints_lead_to_a_solution);
  g_test_add_func("/progress/time-left", test_time_left_ignores_a_resumed_leap);
  return shell_run_tests();
}
