#include "regions.h"
#include "theme.h"

#include <math.h>

/* The formulas and the least contrasts are those of WCAG 2. */
static const double MARK_CONTRAST = 3;
static const double TEXT_CONTRAST = 4.5;

static double linear(NqColor color, NqChannel channel) {
  const double value = nq_color_channel(color, channel);
  return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(NqColor color) {
  return 0.2126 * linear(color, NQ_CHANNEL_RED) + 0.7152 * linear(color, NQ_CHANNEL_GREEN) +
         0.0722 * linear(color, NQ_CHANNEL_BLUE);
}

static double contrast(NqColor a, NqColor b) {
  const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
  return MAX(ratio, 1 / ratio);
}

static void test_black_on_white_has_a_contrast_of_21(void) {
  g_assert_cmpfloat_with_epsilon(contrast(0x000000ff, 0xffffffff), 21, 0.01);
}

static void test_print_is_legible_on_paper(void) {
  g_assert_cmpfloat(contrast(NQ_PRINT, NQ_PAPER), >=, TEXT_CONTRAST);
}

static void test_marks_stand_out_from_squares_and_halos(void) {
  for (NqThemeId id = 0; id < NQ_THEMES; id++) {
    const NqTheme *theme = nq_theme(id);
    const NqColor marks[] = {theme->queen, theme->pinned,  theme->conflict,  theme->good,
                             theme->note,  theme->row_leg, theme->column_leg};
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
      g_assert_cmpfloat(contrast(marks[i], theme->light), >=, MARK_CONTRAST);
      g_assert_cmpfloat(contrast(marks[i], theme->dark), >=, MARK_CONTRAST);
      for (int region = 0; region < NQ_MAX_REGION_SIZE; region++)
        g_assert_cmpfloat(contrast(marks[i], nq_region_color(theme, region)), >=, MARK_CONTRAST);
      g_assert_cmpfloat(contrast(marks[i], theme->halo), >=, TEXT_CONTRAST);
    }
  }
}

static void test_figures_are_legible_on_every_ground(void) {
  for (NqThemeId id = 0; id < NQ_THEMES; id++) {
    const NqTheme *theme = nq_theme(id);
    const NqColor grounds[] = {theme->light, theme->dark, theme->cold, theme->hot};
    for (gsize i = 0; i < G_N_ELEMENTS(grounds); i++)
      g_assert_cmpfloat(contrast(theme->queen, grounds[i]), >=, TEXT_CONTRAST);
  }
}

static NqColor shaded(const NqTheme *theme, NqColor square) {
  const NqColor opaque_shade = theme->shade | 0xff;
  return nq_color_mix(square, opaque_shade, nq_color_channel(theme->shade, NQ_CHANNEL_ALPHA));
}

/* So that the two can be told apart in grey too. */
static void test_attacked_squares_are_darker_than_any_free_one(void) {
  for (NqThemeId id = 0; id < NQ_THEMES; id++) {
    const NqTheme *theme = nq_theme(id);
    g_test_message("%s", theme->name);
    g_assert_cmpfloat(luminance(shaded(theme, theme->light)), <, luminance(theme->dark));
    g_assert_cmpfloat(contrast(shaded(theme, theme->dark), theme->dark), >=, 1.4);
  }
}

static void test_dots_stand_out_from_attacked_squares(void) {
  for (NqThemeId id = 0; id < NQ_THEMES; id++) {
    const NqTheme *theme = nq_theme(id);
    g_assert_cmpfloat(contrast(shaded(theme, theme->dark), theme->note), >=, MARK_CONTRAST);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/themes/formula", test_black_on_white_has_a_contrast_of_21);
  g_test_add_func("/themes/print", test_print_is_legible_on_paper);
  g_test_add_func("/themes/marks", test_marks_stand_out_from_squares_and_halos);
  g_test_add_func("/themes/figures", test_figures_are_legible_on_every_ground);
  g_test_add_func("/themes/dots", test_dots_stand_out_from_attacked_squares);
  g_test_add_func("/themes/attacked-squares", test_attacked_squares_are_darker_than_any_free_one);
  return g_test_run();
}
