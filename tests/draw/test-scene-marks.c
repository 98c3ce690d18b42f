/* Each mark is found by its colour, at a point that only it covers. */
#include "draw/canvases.h"
#include "draw/painter.h"
#include "draw/square-list.h"

enum { SIZE = 4, LARGE_SIZE = 40, CELL = 100 };

static cairo_surface_t *picture;
static const NqTheme *theme;

static NqScene *empty_scene(int size) {
  return nq_scene_new(nq_position_new(size));
}

static void add_queen(NqScene *scene, int row, int column) {
  nq_square_list_add(scene->position->queens, (NqSquare){row, column});
}

static void add_mark(NqScene *scene, NqMarkKind kind, int row, int column) {
  nq_marks_add(&scene->marks, kind, (NqSquare){row, column});
}

static void paint(const NqScene *scene, const NqMotion *motion) {
  const int size = scene->position->size;
  g_clear_pointer(&picture, cairo_surface_destroy);
  picture = cairo_image_surface_create(CAIRO_FORMAT_RGB24, size * CELL, size * CELL);
  cairo_t *cr = cairo_create(picture);
  g_autoptr(NqCanvas) canvas = nq_cairo_canvas_new(cr, 1);
  const NqRect area = {0, 0, size * CELL, size * CELL};
  nq_paint_board(&(NqPainter){.canvas = canvas,
                              .geometry = nq_geometry_fit(area, size, FALSE, 0, 1),
                              .style = &(NqStyle){.theme = NQ_THEME_WOOD},
                              .position = scene->position,
                              .marks = &scene->marks,
                              .motion = motion});
  cairo_destroy(cr);
  cairo_surface_flush(picture);
}

/* `x` and `y` are hundredths of the square, from its top left corner. */
static NqColor color_at(int row, int column, int x, int y) {
  const guchar *line = cairo_image_surface_get_data(picture) +
                       (gsize)(row * CELL + y) * cairo_image_surface_get_stride(picture);
  const guint32 rgb = ((const guint32 *)line)[column * CELL + x];
  return rgb << 8 | 0xff;
}

/* On a board of even size. */
static NqColor background(int row, int column) {
  return (row + column) % 2 ? theme->dark : theme->light;
}

static void paint_two_queens_on_a_diagonal(gboolean conflicts) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  add_queen(scene, 0, 0);
  add_queen(scene, 2, 2);
  scene->marks.conflicts = conflicts;
  paint(scene, NULL);
}

static void test_conflict_has_a_line_and_red_queens(void) {
  paint_two_queens_on_a_diagonal(TRUE);
  g_assert_cmphex(color_at(1, 1, 50, 50), ==, theme->conflict);
  g_assert_cmphex(color_at(0, 0, 50, 55), ==, theme->conflict);
}

static void test_distances_run_down_from_the_queen_and_then_across(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  scene->marks.distances = TRUE;
  scene->marks.distances_from = (NqSquare){0, 3};
  scene->marks.distances_to = (NqSquare){3, 0};
  paint(scene, NULL);
  g_assert_cmphex(color_at(1, 3, 50, 20), ==, theme->row_distance);
  g_assert_cmphex(color_at(3, 1, 20, 50), ==, theme->column_distance);
  g_assert_cmphex(color_at(1, 0, 50, 20), ==, background(1, 0));
}

static void test_conflict_shows_only_when_asked_for(void) {
  paint_two_queens_on_a_diagonal(FALSE);
  g_assert_cmphex(color_at(1, 1, 50, 50), ==, background(1, 1));
  g_assert_cmphex(color_at(0, 0, 50, 55), ==, theme->queen);
}

static void test_attacked_squares_have_a_shade_and_a_dot(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  add_queen(scene, 0, 1);
  scene->marks.attacked = TRUE;
  paint(scene, NULL);
  for (int row = 1; row < SIZE; row++) {
    for (int column = 0; column < SIZE; column++) {
      const gboolean attacked = column == 1 || ABS(column - 1) == row;
      g_assert_cmphex(color_at(row, column, 50, 50), ==,
                      attacked ? theme->note : background(row, column));
      g_assert_cmpint(color_at(row, column, 20, 20) != background(row, column), ==, attacked);
    }
  }
}

static void test_blocked_square_is_a_tile_with_a_bar(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  nq_square_list_add(scene->position->blocked, (NqSquare){0, 0});
  paint(scene, NULL);
  g_assert_cmphex(color_at(0, 0, 38, 38), ==, theme->note);
  g_assert_cmphex(color_at(0, 0, 36, 50), ==, theme->halo);
}

static void test_crossed_square_has_two_strokes(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  add_mark(scene, NQ_MARK_CROSS, 0, 1);
  paint(scene, NULL);
  g_assert_cmphex(color_at(0, 1, 40, 40), ==, theme->note);
  g_assert_cmphex(color_at(0, 1, 59, 40), ==, theme->note);
  g_assert_cmphex(color_at(0, 1, 50, 29), ==, background(0, 1));
}

static void test_ruled_out_square_has_a_struck_ring(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  add_mark(scene, NQ_MARK_RULED_OUT, 0, 2);
  paint(scene, NULL);
  g_assert_cmphex(color_at(0, 2, 50, 29), ==, theme->pinned);
  g_assert_cmphex(color_at(0, 2, 57, 42), ==, theme->pinned);
  g_assert_cmphex(color_at(0, 2, 42, 42), ==, background(0, 2));
}

static void test_pinned_queen_is_blue_with_a_badge(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  add_queen(scene, 0, 1);
  add_mark(scene, NQ_MARK_PINNED, 0, 1);
  paint(scene, NULL);
  g_assert_cmphex(color_at(0, 1, 50, 55), ==, theme->pinned);
  g_assert_cmphex(color_at(0, 1, 10, 76), ==, theme->pinned);
}

static void test_solved_queens_are_ringed(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  nq_position_set_columns(scene->position, SIZE, (const gint32[]){1, 3, 0, 2});
  scene->marks.solved = TRUE;
  paint(scene, NULL);
  g_assert_cmphex(color_at(1, 3, 4, 50), ==, theme->good);
}

static void test_hinted_row_is_framed(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  add_mark(scene, NQ_MARK_FRAMED_ROW, 1, 0);
  paint(scene, NULL);
  g_assert_cmphex(color_at(1, 0, 50, 1), ==, theme->pinned);
}

static void test_starved_column_is_framed_and_hatched(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  add_mark(scene, NQ_MARK_STARVED_COLUMN, 0, 2);
  paint(scene, NULL);
  g_assert_cmphex(color_at(3, 2, 1, 50), ==, theme->conflict);
  g_assert_cmphex(color_at(3, 2, 49, 50), !=, background(3, 2));
}

static void test_heat_runs_from_cold_to_hot(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  nq_marks_set_heat(&scene->marks, &(NqHeat){.uses[1][1] = 2}, SIZE);
  paint(scene, NULL);
  g_assert_cmphex(color_at(1, 1, 15, 15), ==, theme->hot);
  g_assert_cmphex(color_at(1, 2, 15, 15), ==, theme->cold);
}

static void test_pin_does_not_set_the_scale_of_heat(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  add_queen(scene, 3, 0);
  add_mark(scene, NQ_MARK_PINNED, 3, 0);
  nq_marks_set_heat(&scene->marks, &(NqHeat){.uses[1][1] = 2, .uses[3][0] = 50}, SIZE);
  paint(scene, NULL);
  g_assert_cmphex(color_at(1, 1, 15, 15), ==, theme->hot);
}

static void test_carried_queen_shows_where_she_lands(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  add_queen(scene, 2, 1);
  paint(scene, &(NqMotion){.carrying = TRUE, .carried = {2, 1}, .pointer = {350, 50}});
  g_assert_cmphex(color_at(2, 1, 2, 50), ==, theme->pinned);
  g_assert_cmphex(color_at(0, 3, 50, 55), ==, theme->queen);
}

static void test_marks_reach_past_size_32(void) {
  g_autoptr(NqScene) scene = empty_scene(LARGE_SIZE);
  add_queen(scene, 39, 38);
  add_mark(scene, NQ_MARK_PINNED, 39, 38);
  add_mark(scene, NQ_MARK_RINGED, 39, 38);
  add_mark(scene, NQ_MARK_CROSS, 33, 34);
  add_mark(scene, NQ_MARK_RULED_OUT, 34, 35);
  add_mark(scene, NQ_MARK_FRAMED_ROW, 36, 0);
  add_mark(scene, NQ_MARK_STARVED_COLUMN, 0, 37);
  paint(scene, NULL);
  g_assert_cmphex(color_at(39, 38, 50, 55), ==, theme->pinned);
  g_assert_cmphex(color_at(39, 38, 4, 50), ==, theme->good);
  g_assert_cmphex(color_at(33, 34, 40, 40), ==, theme->note);
  g_assert_cmphex(color_at(34, 35, 50, 29), ==, theme->pinned);
  g_assert_cmphex(color_at(36, 1, 50, 1), ==, theme->pinned);
  g_assert_cmphex(color_at(3, 37, 1, 50), ==, theme->conflict);
}

static void test_attacked_squares_have_no_dot_past_size_32(void) {
  g_autoptr(NqScene) scene = empty_scene(LARGE_SIZE);
  add_queen(scene, 39, 38);
  add_mark(scene, NQ_MARK_SPOTLIT, 39, 38);
  paint(scene, NULL);
  g_assert_cmphex(color_at(35, 38, 20, 20), !=, background(35, 38));
  g_assert_cmphex(color_at(35, 38, 50, 50), ==, color_at(35, 38, 20, 20));
}

static void test_heat_reaches_past_size_32(void) {
  g_autoptr(NqScene) scene = empty_scene(LARGE_SIZE);
  const guint64 uses[LARGE_SIZE][LARGE_SIZE] = {[38][37] = 2};
  scene->marks.heat = g_bytes_new(uses, sizeof uses);
  paint(scene, NULL);
  g_assert_cmphex(color_at(38, 37, 15, 15), ==, theme->hot);
  g_assert_cmphex(color_at(38, 38, 15, 15), ==, theme->cold);
}

static void test_queen_glides_past_size_32(void) {
  g_autoptr(NqScene) scene = empty_scene(LARGE_SIZE);
  add_queen(scene, 38, 35);
  paint(scene, &(NqMotion){.glides = &(NqGlide){.row = 38, .offset = 2}, .glide_count = 1});
  g_assert_cmphex(color_at(38, 37, 50, 55), ==, theme->queen);
  g_assert_cmphex(color_at(38, 35, 50, 55), ==, color_at(38, 33, 50, 55));
}

static void test_regions_have_colours_and_strong_borders(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  nq_position_set_regions(
      scene->position,
      &(NqRegions){SIZE, {{0, 0, 1, 1}, {0, 0, 1, 1}, {2, 2, 3, 3}, {2, 2, 3, 3}}});
  add_queen(scene, 3, 3);
  paint(scene, NULL);
  g_assert_cmphex(color_at(1, 1, 50, 50), ==, nq_region_color(theme, 0));
  g_assert_cmphex(color_at(1, 2, 50, 50), ==, nq_region_color(theme, 1));
  g_assert_cmphex(color_at(1, 2, 1, 50), ==, theme->queen);
  g_assert_cmphex(color_at(1, 1, 1, 50), ==, nq_region_color(theme, 0));
}

static void test_dots_fill_the_region_of_a_queen(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  nq_position_set_regions(
      scene->position,
      &(NqRegions){SIZE, {{0, 0, 0, 1}, {2, 2, 0, 1}, {2, 2, 3, 3}, {2, 2, 3, 3}}});
  add_queen(scene, 0, 0);
  add_mark(scene, NQ_MARK_SPOTLIT, 0, 0);
  paint(scene, NULL);
  g_assert_cmphex(color_at(1, 2, 50, 50), ==, theme->note);
  g_assert_cmphex(color_at(2, 1, 50, 50), ==, nq_region_color(theme, 2));
}

/* Whether the top left corner of the square holds anything but the region's colour. */
static gboolean has_letter(int row, int column) {
  for (int y = 10; y < 30; y++)
    for (int x = 10; x < 30; x++)
      if (color_at(row, column, x, y) != nq_region_color(theme, row))
        return TRUE;
  return FALSE;
}

static void test_a_regions_letter_makes_way_for_a_queen(void) {
  g_autoptr(NqScene) scene = empty_scene(SIZE);
  NqRegions rows = {.size = SIZE};
  for (int square = 0; square < SIZE * SIZE; square++)
    rows.of[square / SIZE][square % SIZE] = (guint8)(square / SIZE);
  nq_position_set_regions(scene->position, &rows);
  add_queen(scene, 1, 0);
  paint(scene, NULL);
  g_assert_true(has_letter(0, 0) && !has_letter(0, 1));
  g_assert_true(has_letter(1, 1) && !has_letter(1, 2));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  theme = nq_theme(NQ_THEME_WOOD);
  g_test_add_func("/marks/distances", test_distances_run_down_from_the_queen_and_then_across);
  g_test_add_func("/marks/conflict", test_conflict_has_a_line_and_red_queens);
  g_test_add_func("/marks/no-conflict", test_conflict_shows_only_when_asked_for);
  g_test_add_func("/marks/attacked", test_attacked_squares_have_a_shade_and_a_dot);
  g_test_add_func("/marks/blocked", test_blocked_square_is_a_tile_with_a_bar);
  g_test_add_func("/marks/crossed", test_crossed_square_has_two_strokes);
  g_test_add_func("/marks/ruled-out", test_ruled_out_square_has_a_struck_ring);
  g_test_add_func("/marks/pinned", test_pinned_queen_is_blue_with_a_badge);
  g_test_add_func("/marks/solved", test_solved_queens_are_ringed);
  g_test_add_func("/marks/framed", test_hinted_row_is_framed);
  g_test_add_func("/marks/starved", test_starved_column_is_framed_and_hatched);
  g_test_add_func("/marks/heat", test_heat_runs_from_cold_to_hot);
  g_test_add_func("/marks/heat-beside-a-pin", test_pin_does_not_set_the_scale_of_heat);
  g_test_add_func("/marks/carried", test_carried_queen_shows_where_she_lands);
  g_test_add_func("/marks/large/squares", test_marks_reach_past_size_32);
  g_test_add_func("/marks/large/attacked", test_attacked_squares_have_no_dot_past_size_32);
  g_test_add_func("/marks/large/heat", test_heat_reaches_past_size_32);
  g_test_add_func("/marks/large/glide", test_queen_glides_past_size_32);
  g_test_add_func("/marks/regions-have-colours-and-strong-borders",
                  test_regions_have_colours_and_strong_borders);
  g_test_add_func("/marks/dots-fill-the-region-of-a-queen", test_dots_fill_the_region_of_a_queen);
  g_test_add_func("/marks/a-regions-letter-makes-way-for-a-queen",
                  test_a_regions_letter_makes_way_for_a_queen);
  const int status = g_test_run();
  g_clear_pointer(&picture, cairo_surface_destroy);
  return status;
}
