/* How large boards, and the heat map's scale, look. */
#include "draw/canvases.h"
#include "draw/painter.h"
#include "draw/square-list.h"
#include "made-boards.h"

enum { SIDE = 1000 };

static cairo_surface_t *picture;

/* A `pixel` of 0 draws as into a PDF. */
static void paint(const NqScene *scene, double pixel) {
  g_clear_pointer(&picture, cairo_surface_destroy);
  picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create(picture);
  g_autoptr(NqCanvas) canvas = nq_cairo_canvas_new(cr, pixel);
  nq_paint_board(&(NqPainter){.canvas = canvas,
                              .geometry = nq_geometry_fit((NqRect){0, 0, SIDE, SIDE},
                                                          scene->position->size, FALSE, 0, pixel),
                              .style = &(NqStyle){.theme = NQ_THEME_WOOD},
                              .position = scene->position,
                              .marks = &scene->marks});
  cairo_destroy(cr);
  cairo_surface_flush(picture);
}

static NqColor color_at(int x, int y) {
  const guchar *line =
      cairo_image_surface_get_data(picture) + (gsize)y * cairo_image_surface_get_stride(picture);
  return ((const guint32 *)line)[x] << 8 | 0xff;
}

static void test_a_queen_is_a_dot_wider_than_her_square(void) {
  const NqTheme *theme = nq_theme(NQ_THEME_WOOD);
  g_autoptr(NqScene) scene = nq_scene_new(nq_position_new(SIDE));
  nq_square_list_add(scene->position->queens, (NqSquare){300, 500});
  nq_square_list_add(scene->position->queens, (NqSquare){600, 100});
  nq_marks_add(&scene->marks, NQ_MARK_PINNED, (NqSquare){600, 100});
  for (int pixel = 0; pixel <= 1; pixel++) {
    paint(scene, pixel);
    g_assert_cmphex(color_at(502, 300), ==, theme->queen);
    g_assert_cmphex(color_at(502, 302), !=, theme->queen);
    g_assert_cmphex(color_at(102, 602), ==, theme->pinned);
    g_assert_cmphex(color_at(510, 300), ==, theme->light);
    g_assert_cmphex(color_at(511, 300), ==, theme->light);
  }
}

static void test_the_chequer_of_size_100_is_faint(void) {
  const NqTheme *theme = nq_theme(NQ_THEME_WOOD);
  g_autoptr(NqScene) scene = nq_scene_new(nq_position_new(100));
  paint(scene, 1);
  const double light = nq_color_channel(theme->light, NQ_CHANNEL_BLUE);
  const double step = light - nq_color_channel(color_at(505, 515), NQ_CHANNEL_BLUE);
  g_assert_cmpfloat(step, >, 0);
  g_assert_cmpfloat(step, <, (light - nq_color_channel(theme->dark, NQ_CHANNEL_BLUE)) / 5);
}

static void test_blocks_cover_just_their_squares(void) {
  enum { SIZE = 250, CELL = SIDE / SIZE };
  g_autoptr(NqScene) scene = nq_scene_new(sparse_board(SIZE, SIZE / 2.0, NULL, 1));
  for (int pixel = 0; pixel <= 1; pixel++) {
    paint(scene, pixel);
    for (int row = 1; row < SIZE - 1; row++)
      for (int column = 1; column < SIZE - 1; column++)
        g_assert_cmpint(color_at(column * CELL, row * CELL + CELL - 1) !=
                            nq_theme(NQ_THEME_WOOD)->light,
                        ==, nq_square_list_has(scene->position->blocked, (NqSquare){row, column}));
  }
}

static void test_a_scaled_heat_map_starts_at_its_smallest_figure(void) {
  const NqTheme *theme = nq_theme(NQ_THEME_WOOD);
  g_autoptr(NqScene) scene = nq_scene_new(nq_position_new(2));
  nq_marks_set_heat(&scene->marks, &(NqHeat){.uses = {{80, 100}, {90, 0}}}, 2);
  paint(scene, 1);
  g_assert_cmphex(color_at(50, 50), ==, nq_color_mix(theme->cold, theme->hot, 0.8));
  scene->marks.heat_scaled = TRUE;
  paint(scene, 1);
  g_assert_cmphex(color_at(50, 50), ==, theme->cold);
  g_assert_cmphex(color_at(550, 50), ==, theme->hot);
  g_assert_cmphex(color_at(50, 550), ==, nq_color_mix(theme->cold, theme->hot, 0.5));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/large-scenes/a-queen-is-a-dot-wider-than-her-square",
                  test_a_queen_is_a_dot_wider_than_her_square);
  g_test_add_func("/large-scenes/the-chequer-of-size-100-is-faint",
                  test_the_chequer_of_size_100_is_faint);
  g_test_add_func("/large-scenes/blocks-cover-just-their-squares",
                  test_blocks_cover_just_their_squares);
  g_test_add_func("/large-scenes/a-scaled-heat-map-starts-at-its-smallest-figure",
                  test_a_scaled_heat_map_starts_at_its_smallest_figure);
  const int status = g_test_run();
  cairo_surface_destroy(picture);
  return status;
}
