/* Each mark is found by its colour, at a point that only it covers. */
#include "backends.h"
#include "painter.h"

enum { SIZE = 4, CELL = 100 };

static cairo_surface_t *picture;
static const NqTheme *theme;

static void paint(const NqScene *scene, const NqMotion *motion) {
  g_clear_pointer(&picture, cairo_surface_destroy);
  picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIZE * CELL, SIZE * CELL);
  cairo_t *cr = cairo_create(picture);
  g_autoptr(NqCanvas) canvas = nq_cairo_canvas_new(cr, 1);
  g_autoptr(NqPosition) position = nq_position_new_from_board(&scene->board);
  const NqRect area = {0, 0, SIZE * CELL, SIZE * CELL};
  nq_paint_board(&(NqPainter){.canvas = canvas,
                              .geometry = nq_geometry_fit(area, SIZE, FALSE, FALSE, 1),
                              .style = &(NqStyle){.theme = NQ_THEME_WOOD},
                              .position = position,
                              .marks = &scene->marks,
                              .motion = motion});
  cairo_destroy(cr);
  cairo_surface_flush(picture);
}

/* `x` and `y` are hundredths of the square, from its top left corner. */
static NqColor color_at(int row, int column, int x, int y) {
  const guchar *line = cairo_image_surface_get_data(picture) +
                       (gsize)(row * CELL + y) * cairo_image_surface_get_stride(picture);
  return ((const guint32 *)line)[column * CELL + x] << 8 | 0xff;
}

static NqColor ground(int row, int column) {
  return (row + column) % 2 ? theme->dark : theme->light;
}

static void test_conflict_has_a_line_and_red_queens(void) {
  NqScene scene = {.board = {.size = SIZE, .queens.rows = {1, 0, 4, 0}}, .marks.conflicts = TRUE};
  paint(&scene, NULL);
  g_assert_cmphex(color_at(1, 1, 50, 50), ==, theme->conflict);
  g_assert_cmphex(color_at(0, 0, 50, 55), ==, theme->conflict);
  scene.marks.conflicts = FALSE;
  paint(&scene, NULL);
  g_assert_cmphex(color_at(1, 1, 50, 50), ==, ground(1, 1));
  g_assert_cmphex(color_at(0, 0, 50, 55), ==, theme->queen);
}

static void test_attacked_squares_have_a_shade_and_a_dot(void) {
  paint(&(NqScene){.board = {.size = SIZE, .queens.rows = {2}}, .marks.attacked = TRUE}, NULL);
  for (int row = 1; row < SIZE; row++) {
    for (int column = 0; column < SIZE; column++) {
      const gboolean attacked = column == 1 || ABS(column - 1) == row;
      g_assert_cmphex(color_at(row, column, 50, 50), ==,
                      attacked ? theme->note : ground(row, column));
      g_assert_cmpint(color_at(row, column, 20, 20) != ground(row, column), ==, attacked);
    }
  }
}

static void test_closed_squares_have_three_shapes(void) {
  paint(&(NqScene){.board = {.size = SIZE, .blocked.rows = {1}},
                   .marks = {.crosses.rows = {2}, .ruled_out.rows = {4}}},
        NULL);
  g_assert_cmphex(color_at(0, 0, 38, 38), ==, theme->note);
  g_assert_cmphex(color_at(0, 0, 36, 50), ==, theme->halo);

  g_assert_cmphex(color_at(0, 1, 40, 40), ==, theme->note);
  g_assert_cmphex(color_at(0, 1, 59, 40), ==, theme->note);
  g_assert_cmphex(color_at(0, 1, 50, 29), ==, ground(0, 1));

  g_assert_cmphex(color_at(0, 2, 50, 29), ==, theme->pinned);
  g_assert_cmphex(color_at(0, 2, 57, 42), ==, theme->pinned);
  g_assert_cmphex(color_at(0, 2, 42, 42), ==, ground(0, 2));
}

static void test_pinned_queen_is_blue_with_a_badge(void) {
  paint(&(NqScene){.board = {.size = SIZE, .queens.rows = {2}}, .marks.pinned.rows = {2}}, NULL);
  g_assert_cmphex(color_at(0, 1, 50, 55), ==, theme->pinned);
  g_assert_cmphex(color_at(0, 1, 10, 76), ==, theme->pinned);
}

static void test_solved_queens_are_ringed(void) {
  paint(&(NqScene){.board = {.size = SIZE, .queens.rows = {2, 8, 1, 4}}, .marks.solved = TRUE},
        NULL);
  g_assert_cmphex(color_at(1, 3, 4, 50), ==, theme->good);
}

static void test_lines_are_framed(void) {
  paint(&(NqScene){.board.size = SIZE, .marks = {.framed_rows = 2, .starved_columns = 4}}, NULL);
  g_assert_cmphex(color_at(1, 0, 50, 1), ==, theme->pinned);
  g_assert_cmphex(color_at(3, 2, 1, 50), ==, theme->conflict);
  g_assert_cmphex(color_at(3, 2, 49, 50), !=, ground(3, 2));
}

static void test_heat_runs_from_cold_to_hot(void) {
  paint(&(NqScene){.board.size = SIZE, .marks = {.has_heat = TRUE, .heat.uses[1][1] = 2}}, NULL);
  g_assert_cmphex(color_at(1, 1, 15, 15), ==, theme->hot);
  g_assert_cmphex(color_at(1, 2, 15, 15), ==, theme->cold);
}

static void test_carried_queen_shows_where_she_lands(void) {
  paint(&(NqScene){.board = {.size = SIZE, .queens.rows[2] = 2}},
        &(NqMotion){.carrying = TRUE, .carried = {2, 1}, .pointer = {350, 50}});
  g_assert_cmphex(color_at(2, 1, 2, 50), ==, theme->pinned);
  g_assert_cmphex(color_at(0, 3, 50, 55), ==, theme->queen);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  theme = nq_theme(NQ_THEME_WOOD);
  g_test_add_func("/marks/conflict", test_conflict_has_a_line_and_red_queens);
  g_test_add_func("/marks/attacked", test_attacked_squares_have_a_shade_and_a_dot);
  g_test_add_func("/marks/closed", test_closed_squares_have_three_shapes);
  g_test_add_func("/marks/pinned", test_pinned_queen_is_blue_with_a_badge);
  g_test_add_func("/marks/solved", test_solved_queens_are_ringed);
  g_test_add_func("/marks/lines", test_lines_are_framed);
  g_test_add_func("/marks/heat", test_heat_runs_from_cold_to_hot);
  g_test_add_func("/marks/carried", test_carried_queen_shows_where_she_lands);
  const int status = g_test_run();
  g_clear_pointer(&picture, cairo_surface_destroy);
  return status;
}
