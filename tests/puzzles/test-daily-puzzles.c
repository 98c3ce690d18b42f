#include "base/failure.h"
#include "puzzles/daily.h"

static void assert_names(const char *text, const char *expected) {
  NqPuzzleCode code;
  g_assert_true(nq_puzzle_parse_code_or_day(text, &code, NULL));
  g_assert_cmpstr(nq_puzzle_code_label(code).text, ==, expected);
}

static void test_a_day_names_its_puzzle(void) {
  assert_names("2026-12-25", "9RM-20261225");
  assert_names("2027-01-03", "10RH-20270103");
  assert_names(" 2027/1/3\n", "10RH-20270103");
  assert_names("2024-02-29", "9RM-20240229");
  assert_names("today", nq_puzzle_code_label(nq_puzzle_of_today()).text);
}

static void test_a_day_that_never_was_is_refused(void) {
  static const char *const WRONG[] = {"2026-02-29", "2026-13-01", "2026-00-10", "2026-12-00",
                                      "2026-12-32", "1899-12-31", "2200-01-01", "0000-01-01"};
  for (gsize i = 0; i < G_N_ELEMENTS(WRONG); i++) {
    NqPuzzleCode code;
    g_autoptr(GError) error = NULL;
    g_assert_false(nq_puzzle_parse_code_or_day(WRONG[i], &code, &error));
    g_assert_nonnull(strstr(error->message, "is not a day"));
  }
}

static void test_every_day_is_found_from_its_puzzle_and_kept_apart(void) {
  NqDays days = {0};
  g_autoptr(GDate) day = g_date_new_dmy(1, G_DATE_JANUARY, NQ_FIRST_YEAR);
  for (; g_date_get_year(day) <= NQ_LAST_YEAR; g_date_add_days(day, 1)) {
    GDate found;
    g_assert_true(nq_day_of_puzzle(nq_puzzle_of_the_day(day), &found));
    g_assert_cmpint(g_date_compare(day, &found), ==, 0);
    g_assert_false(nq_days_has(&days, day));
    nq_days_add_puzzle(&days, nq_puzzle_of_the_day(day));
    g_assert_true(nq_days_has(&days, day));
  }
}

static void test_a_seed_alone_makes_no_day(void) {
  GDate day;
  NqPuzzleCode code;
  g_assert_true(nq_puzzle_parse_code_or_day("7RE-20261225", &code, NULL));
  g_assert_false(nq_day_of_puzzle(code, &day));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/daily/a-day-names-its-puzzle", test_a_day_names_its_puzzle);
  g_test_add_func("/daily/a-day-that-never-was-is-refused", test_a_day_that_never_was_is_refused);
  g_test_add_func("/daily/every-day-is-found-from-its-puzzle-and-kept-apart",
                  test_every_day_is_found_from_its_puzzle_and_kept_apart);
  g_test_add_func("/daily/a-seed-alone-makes-no-day", test_a_seed_alone_makes_no_day);
  return g_test_run();
}
