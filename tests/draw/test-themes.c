#include "board/regions.h"
#include "draw/theme.h"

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
  g_assert_cmpfloat(contrast(NQ_PRINT_COLOR, NQ_PAPER_COLOR), >=, TEXT_CONTRAST);
}

static void test_marks_stand_out_from_squares_and_halos(void) {
  for (NqThemeId id = 0; id < NQ_THEMES; id++) {
    const NqTheme *theme = nq_theme(id);
    const NqColor marks[] = {theme->queen, theme->pinned,       theme->conflict,       theme->good,
                             theme->note,  theme->row_distance, theme->column_distance};
    for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
      g_assert_cmpfloat(contrast(marks[i], theme->light), >=, MARK_CONTRAST);
      g_assert_cmpfloat(contrast(marks[i], theme->dark), >=, MARK_CONTRAST);
      for (int region = 0; region < NQ_MAX_REGION_SIZE; region++)
        g_assert_cmpfloat(contrast(marks[i], nq_region_color(theme, region)), >=, MARK_CONTRAST);
      g_assert_cmpfloat(contrast(marks[i], theme->halo), >=, TEXT_CONTRAST);
    }
  }
}

static void test_figures_are_legible_on_every_background(void) {
  for (NqThemeId id = 0; id < NQ_THEMES; id++) {
    const NqTheme *theme = nq_theme(id);
    const NqColor backgrounds[] = {theme->light, theme->dark, theme->cold, theme->hot};
    for (gsize i = 0; i < G_N_ELEMENTS(backgrounds); i++)
      g_assert_cmpfloat(contrast(theme->queen, backgrounds[i]), >=, TEXT_CONTRAST);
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

/* Linear light as each eye sees it: with all its cones, without red, and without green. The last
 * two are from Machado, Oliveira and Fernandes (2009). */
static const double EYES[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152286, 1.052583, -0.204868},
     {0.114503, 0.786281, 0.099216},
     {-0.003882, -0.048116, 1.051998}},
    {{0.367322, 0.860646, -0.227968},
     {0.280085, 0.672501, 0.047413},
     {-0.011820, 0.042940, 0.968881}},
};

/* To CIE XYZ, as shares of the white D65. */
static const double TO_XYZ[3][3] = {
    {0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}};

typedef struct {
  double at[3];
} Triple;

static Triple transform(const double matrix[3][3], Triple from) {
  Triple to;
  for (int i = 0; i < 3; i++)
    to.at[i] = CLAMP(
        matrix[i][0] * from.at[0] + matrix[i][1] * from.at[1] + matrix[i][2] * from.at[2], 0, 1);
  return to;
}

/* CIELAB, for a colour that is not nearly black. */
static Triple lab_for(gsize eye, NqColor color) {
  const Triple light = {{linear(color, NQ_CHANNEL_RED), linear(color, NQ_CHANNEL_GREEN),
                         linear(color, NQ_CHANNEL_BLUE)}};
  const Triple xyz = transform(TO_XYZ, transform(EYES[eye], light));
  const double y = cbrt(xyz.at[1]);
  return (Triple){{116 * y - 16, 500 * (cbrt(xyz.at[0]) - y), 200 * (y - cbrt(xyz.at[2]))}};
}

/* About 2.3 is the least difference that can be seen. */
static void test_every_eye_tells_all_regions_apart(void) {
  const NqTheme *theme = nq_theme(NQ_THEME_WOOD);
  for (gsize eye = 0; eye < G_N_ELEMENTS(EYES); eye++) {
    for (int first = 0; first < NQ_MAX_REGION_SIZE; first++) {
      for (int second = 0; second < first; second++) {
        const Triple a = lab_for(eye, nq_region_color(theme, first));
        const Triple b = lab_for(eye, nq_region_color(theme, second));
        g_assert_cmpfloat(hypot(a.at[0] - b.at[0], hypot(a.at[1] - b.at[1], a.at[2] - b.at[2])), >=,
                          15);
      }
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/themes/formula", test_black_on_white_has_a_contrast_of_21);
  g_test_add_func("/themes/print", test_print_is_legible_on_paper);
  g_test_add_func("/themes/marks", test_marks_stand_out_from_squares_and_halos);
  g_test_add_func("/themes/figures", test_figures_are_legible_on_every_background);
  g_test_add_func("/themes/dots", test_dots_stand_out_from_attacked_squares);
  g_test_add_func("/themes/attacked-squares", test_attacked_squares_are_darker_than_any_free_one);
  g_test_add_func("/themes/every-eye-tells-all-regions-apart",
                  test_every_eye_tells_all_regions_apart);
  return g_test_run();
}
