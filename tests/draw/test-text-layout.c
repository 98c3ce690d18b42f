#include "draw/text-layout.h"

enum { TEXT_SIZE = 10 };

static void assert_whole_at_every_width(const char *text, const char *formula) {
  const int narrowest = (int)nq_text_width(formula, TEXT_SIZE, FALSE) + 2 * TEXT_SIZE;
  for (int width = narrowest; width < 4 * narrowest; width++) {
    g_auto(GStrv) lines = nq_text_wrap(text, TEXT_SIZE, FALSE, width);
    g_autofree char *wrapped = g_strjoinv("\n", lines);
    g_assert_cmpstr(strstr(wrapped, formula) ? formula : wrapped, ==, formula);
  }
}

static void test_a_formula_is_never_broken(void) {
  assert_whole_at_every_width("It is on a diagonal with that queen: |3 − 1| = |10 − 12|.",
                              "|3 − 1| = |10 − 12|");
  assert_whole_at_every_width("与第 1 行的皇后在同一条斜线上：3 + 2 = 1 + 4。", "3 + 2 = 1 + 4");
  assert_whole_at_every_width("So that square would be array[1] = 2, and it is not.",
                              "array[1] = 2");
  assert_whole_at_every_width("行距是 n-i，列距是 array[n]-array[i]。", "array[n]-array[i]");
  assert_whole_at_every_width("a b c d n-i", "n-i");
}

static void test_other_text_still_wraps(void) {
  g_auto(GStrv) lines = nq_text_wrap("one two 1 + 1 = 2 three", TEXT_SIZE, FALSE,
                                     nq_text_width("1 + 1 = 2 ", TEXT_SIZE, FALSE));
  g_assert_cmpstrv(lines, ((const char *[]){"one two", "1 + 1 = 2", "three", NULL}));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/text-layout/a-formula-is-never-broken", test_a_formula_is_never_broken);
  g_test_add_func("/text-layout/other-text-still-wraps", test_other_text_still_wraps);
  return g_test_run();
}
