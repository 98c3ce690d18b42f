#include "theme.h"

#include <math.h>

/* As WCAG 2 defines them. */
static double luminance(NqColor color) {
  const double weights[] = {0.2126, 0.7152, 0.0722};
  double sum = 0;
  for (int i = 0; i < 3; i++) {
    const double value = nq_color_channel(color, i);
    sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
  }
  return sum;
}

static double contrast(NqColor a, NqColor b) {
  const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return MAX(ratio, 1 / ratio);
}

static void test_contrast(void) {
  g_assert_cmpfloat_with_epsilon(contrast(0x000000ff, 0xffffffff), 21, 0.01);
  g_assert_cmpfloat(contrast(NQ_PRINT, NQ_PAPER), >=, 4.5);
  for (NqThemeId id = 0; id < NQ_THEMES; id++) {
    const NqTheme *theme = nq_theme(id);
    const NqColor marks[] = {theme->queen, theme->pinned, theme->conflict, theme->good,
                             theme->note};
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
      g_assert_cmpfloat(contrast(marks[i], theme->light), >=, 3);
      g_assert_cmpfloat(contrast(marks[i], theme->dark), >=, 3);
      g_assert_cmpfloat(contrast(marks[i], theme->halo), >=, 4.5);
    }
    const NqColor grounds[] = {theme->light, theme->dark, theme->cold, theme->hot};
    for (gsize i = 0; i < G_N_ELEMENTS(grounds); i++)
      g_assert_cmpfloat(contrast(theme->queen, grounds[i]), >=, 4.5);
  }
}

static NqColor shaded(const NqTheme *theme, NqColor square) {
  return nq_color_mix(square, theme->shade | 0xff, nq_color_channel(theme->shade, 3));
}

/* So that the two can be told apart in grey too. */
static void test_attacked_squares_are_darker_than_any_free_one(void) {
  for (NqThemeId id = 0; id < NQ_THEMES; id++) {
    const NqTheme *theme = nq_theme(id);
    g_test_message("%s", theme->name);
    g_assert_cmpfloat(luminance(shaded(theme, theme->light)), <, luminance(theme->dark));
    g_assert_cmpfloat(contrast(shaded(theme, theme->dark), theme->dark), >=, 1.4);
    g_assert_cmpfloat(contrast(shaded(theme, theme->dark), theme->note), >=, 3);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/themes/contrast", test_contrast);
  g_test_add_func("/themes/attacked-squares", test_attacked_squares_are_darker_than_any_free_one);
  return g_test_run();
}
