/* The figures of "Artificial Intelligence: A Modern Approach", and searches by column. */
#include "lesson-helpers.h"

#include "lessons/genetic/genetic.h"
#include "lessons/starting-board.h"

static const char SEVENTEEN[] = "4 5 6 3 4 5 6 5\n";
static const char POPULATION[] = "24748552\n32752411\n24415124\n32543213\n";

static NqLessonState *start_from(const char *algorithm, const char *text, NqReadHints hints,
                                 guint32 seed) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
  g_autoptr(GError) error = NULL;
  NqGivenStart start;
  nq_start_from_text(named(algorithm), bytes, hints, &start, &error);
  g_assert_no_error(error);
  start.options.seed = seed;
  return nq_lesson_start_from(named(algorithm), start.size, start.options);
}

static int attacking_pairs(const NqPosition *position) {
  int pairs = 0;
  for (guint a = 0; a < position->queens->len; a++)
    for (guint b = 0; b < a; b++)
      pairs +=
          nq_square_attacks(nq_square_at(position->queens, a), nq_square_at(position->queens, b));
  return pairs;
}

static void test_the_board_with_17_pairs_has_8_moves_to_12(void) {
  static const int rows[] = {4, 5, 6, 3, 4, 5, 6, 5};
  static const int top_row_in_the_book[] = {18, 12, 14, 13, 13, 12, 14, 14};
  NqBoard board = {.size = 8};
  for (int column = 0; column < board.size; column++)
    nq_squares_set(&board.queens, (NqSquare){rows[column], column}, TRUE);
  NqGivenStart start;
  g_assert_true(nq_start_from_board(named("hill-climbing"), &board, &start, NULL));
  g_assert_null(start.remark);

  g_autoptr(NqLessonState) state = nq_lesson_start_from(named("hill-climbing"), 8, start.options);
  g_autoptr(NqScene) scene = state->lesson->scene(state);
  const NqBoard shown = board_at(state);
  g_assert_true(nq_board_equal(&shown, &board));
  g_assert_cmpint(attacking_pairs(scene->position), ==, 17);
  g_assert_cmpuint(nq_marks_count(&scene->marks, NQ_MARK_LIT), ==, 8);
  for (guint i = 0; i < 8; i++) {
    g_assert_cmpint(
        nq_marks_number_at(&scene->marks, nq_marks_at(&scene->marks, NQ_MARK_LIT, i), 8), ==, 12);
    g_assert_cmpint(nq_marks_number_at(&scene->marks, (NqSquare){0, (int)i}, 8), ==,
                    top_row_in_the_book[i]);
  }
}

static void test_a_search_by_column_is_the_transpose_of_one_by_row(void) {
  for (const NqLesson *const *lesson = nq_lessons(); *lesson; lesson++) {
    if (!nq_lesson_is_random(*lesson) || (*lesson)->has_population)
      continue;
    g_autoptr(NqLessonState) rows = start_from((*lesson)->name, SEVENTEEN, (NqReadHints){0}, 3);
    g_autoptr(NqLessonState) columns =
        start_from((*lesson)->name, SEVENTEEN, (NqReadHints){.by_column = TRUE}, 3);
    do {
      const NqBoard by_row = board_at(rows);
      const NqBoard by_column = board_at(columns);
      for (int row = 0; row < 8; row++)
        g_assert_true(nq_squares_has(&by_column.queens,
                                     (NqSquare){nq_lowest_bit(by_row.queens.rows[row]), row}));
      nq_lesson_advance(rows);
    } while (nq_lesson_advance(columns));
    g_assert_cmpuint(rows->step, ==, columns->step);
  }
}

static void test_the_four_strings_have_the_books_fitness(void) {
  static const int fitness[] = {24, 23, 20, 11};
  static const int percent[] = {31, 29, 26, 14};
  g_autoptr(NqLessonState) state = start_from("genetic", POPULATION, (NqReadHints){0}, 1);
  nq_lesson_advance(state);
  g_autoptr(NqScene) scene = state->lesson->scene(state);
  const NqPopulation *shown = &nq_marks_diagram(&scene->marks)->population;
  g_assert_cmpint(shown->count, ==, 4);
  g_assert_cmpstr(nq_digits_label(shown->parents[2].rows, 8).text, ==, "24415124");
  for (int i = 0; i < shown->count; i++) {
    g_assert_cmpint(shown->parents[i].fitness, ==, fitness[i]);
    g_assert_cmpint(shown->parents[i].percent, ==, percent[i]);
  }
}

static void test_parents_are_chosen_in_proportion_to_fitness(void) {
  enum { SEEDS = 4000 };
  static const double shares[] = {24 / 78.0, 23 / 78.0, 20 / 78.0, 11 / 78.0};
  g_autoptr(NqLessonState) first = start_from("genetic", POPULATION, (NqReadHints){0}, 0);
  NqStartOptions start = first->start;
  int chosen[4] = {0};
  for (start.seed = 0; start.seed < SEEDS; start.seed++) {
    g_autoptr(NqLessonState) state = nq_lesson_start_from(first->lesson, 8, start);
    while (nq_genetic(state)->kind != NQ_GENETIC_SELECT)
      nq_lesson_advance(state);
    chosen[nq_genetic(state)->parent_a]++;
  }
  for (int i = 0; i < 4; i++)
    g_assert_cmpfloat_with_epsilon((double)chosen[i] / SEEDS, shares[i], 0.02);
}

static void check_child(const NqGenetic *search) {
  const int child = nq_genetic_child(search);
  const gboolean starts_as_a = child == search->first_child;
  for (int column = 0; column < search->common.size; column++) {
    const int parent = (column < search->cut) == starts_as_a ? search->parent_a : search->parent_b;
    const gboolean differs =
        search->children[child].rows[column] != search->population[parent].rows[column];
    g_assert_cmpint(differs, ==, nq_has_bit(search->mutated[child], column));
  }
}

static void test_children_come_of_their_parents_and_the_best_is_never_lost(void) {
  for (int size = 4; size <= 12; size += 4) {
    g_autoptr(NqLessonState) state = nq_lesson_start(named("genetic"), size);
    const NqGenetic *search = nq_genetic(state);
    int best = 0;
    while (nq_lesson_advance(state)) {
      g_autoptr(NqScene) scene = state->lesson->scene(state);
      if (state->event == NQ_EVENT_PLACEMENT)
        check_child(search);
      if (search->kind == NQ_GENETIC_FITNESS)
        g_assert_cmpint(search->best_fitness, ==,
                        nq_full_fitness(size) - attacking_pairs(scene->position));
      g_assert_cmpint(search->best_fitness, >=, best);
      best = search->best_fitness;
    }
  }
}

static void test_a_lone_string_is_filled_up_to_a_population(void) {
  g_autoptr(NqLessonState) state = start_from("genetic",
                                              "\xef\xbb\xbf"
                                              "24415124\r\n",
                                              (NqReadHints){0}, 1);
  g_assert_cmpint(nq_genetic(state)->count, ==, NQ_USUAL_POPULATION);
  g_assert_cmpstr(nq_digits_label(nq_genetic(state)->population[0].rows, 8).text, ==, "24415124");
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/russell-and-norvig/the-board-with-17-pairs-has-8-moves-to-12",
                  test_the_board_with_17_pairs_has_8_moves_to_12);
  g_test_add_func("/russell-and-norvig/a-search-by-column-is-the-transpose-of-one-by-row",
                  test_a_search_by_column_is_the_transpose_of_one_by_row);
  g_test_add_func("/russell-and-norvig/the-four-strings-have-the-books-fitness",
                  test_the_four_strings_have_the_books_fitness);
  g_test_add_func("/russell-and-norvig/parents-are-chosen-in-proportion-to-fitness",
                  test_parents_are_chosen_in_proportion_to_fitness);
  g_test_add_func("/russell-and-norvig/children-come-of-their-parents-and-the-best-is-never-lost",
                  test_children_come_of_their_parents_and_the_best_is_never_lost);
  g_test_add_func("/russell-and-norvig/a-lone-string-is-filled-up-to-a-population",
                  test_a_lone_string_is_filled_up_to_a_population);
  return g_test_run();
}
