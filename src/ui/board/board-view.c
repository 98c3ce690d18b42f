#include "ui/board/board-view.h"

#include "board/conflicts.h"
#include "draw/square-list.h"
#include "ui/board/square-grid.h"
#include "ui/board/viewport.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/settings.h"

#include <math.h>

enum { SMALLEST_SIDE = 160, GLIDE_MILLISECONDS = 260, CHEER_MILLISECONDS = 1100 };

struct _NqBoardView {
  GtkWidget parent;
  NqSquareGrid *grid;
  NqScene *scene;
  NqBoard board; /* the scene's, for moving queens; all zeros for a large one */
  NqViewport viewport;
  NqMotion motion;
  GArray *glides_at_start, *glides; /* NqGlide */
  AdwAnimation *glide, *cheer;
  gboolean own_notation, gliding, spotlight, hovering, diagonal_example;
  NqNotation notation;
  NqSquare hovered;
  gboolean has_sketch;
  NqArrow sketch;
  /* The background is drawn again only when what it was drawn for changes. It is no texture, which
   * GTK 4.8's Cairo renderer would convert pixel by pixel in every frame. */
  cairo_surface_t *background;
  NqStyle background_style;
  NqRect background_area;
  double background_pixel, background_margin;
};

G_DEFINE_FINAL_TYPE(NqBoardView, nq_board_view, GTK_TYPE_WIDGET)

static NqStyle style_of(NqBoardView *self) {
  NqStyle style = nq_style_for(GTK_WIDGET(self));
  style.notation = self->own_notation ? self->notation : style.notation;
  return style;
}

gboolean nq_board_view_is_large(NqBoardView *view) {
  return view->scene->position->size > NQ_MAX_SIZE;
}

static NqGeometry whole_board(NqBoardView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  return nq_geometry_fit_legibly(nq_widget_area(widget), self->scene->position->size,
                                 nq_marks_legend(&self->scene->marks), nq_widget_pixel(widget),
                                 nq_text_scale(widget));
}

NqGeometry nq_board_view_geometry(NqBoardView *view) {
  return nq_viewport_geometry(view->viewport, whole_board(view), nq_widget_pixel(GTK_WIDGET(view)));
}

static gboolean set_viewport(NqBoardView *self, NqViewport viewport) {
  const NqGeometry before = nq_board_view_geometry(self);
  self->viewport = viewport;
  const NqGeometry after = nq_board_view_geometry(self);
  if (after.cell == before.cell && after.origin.x == before.origin.x &&
      after.origin.y == before.origin.y)
    return FALSE;
  gtk_widget_queue_allocate(GTK_WIDGET(self));
  gtk_widget_queue_draw(GTK_WIDGET(self));
  return TRUE;
}

static NqPoint focus_or_middle(NqBoardView *self) {
  const NqGeometry geometry = nq_board_view_geometry(self);
  const NqRect view = geometry.view;
  NqSquare cursor;
  if (nq_square_grid_cursor(self->grid, &cursor) &&
      nq_square_range_has(nq_geometry_in_view(&geometry), cursor))
    return nq_geometry_centre(&geometry, cursor);
  return (NqPoint){view.x + view.width / 2, view.y + view.height / 2};
}

gboolean nq_board_view_zoom(NqBoardView *view, double factor, const NqPoint *anchor) {
  const NqGeometry whole = whole_board(view);
  return nq_board_view_is_large(view) &&
         set_viewport(view, nq_viewport_zoomed(view->viewport, &whole, factor,
                                               anchor ? *anchor : focus_or_middle(view)));
}

void nq_board_view_pan(NqBoardView *view, NqPoint shift) {
  const NqGeometry whole = whole_board(view);
  set_viewport(view, nq_viewport_panned(view->viewport, &whole, shift));
}

void nq_board_view_go_to_square(NqBoardView *view, NqSquare square) {
  const NqGeometry whole = whole_board(view);
  nq_board_view_focus_square(view, square);
  if (nq_board_view_is_large(view))
    set_viewport(view, nq_viewport_showing(view->viewport, &whole, nq_board_view_cursor(view)));
}

/* The board with its margins, in whole units. */
static NqRect inked_area(const NqGeometry *geometry) {
  const double margin = ceil(geometry->margin) + 1;
  const double side = ceil(geometry->view.width) + 2 * margin;
  return (NqRect){floor(geometry->view.x) - margin, floor(geometry->view.y) - margin, side,
                  side + ceil(geometry->legend)};
}

static void refresh_background(NqBoardView *self, NqPainter painter, NqRect area) {
  const double pixel = nq_widget_pixel(GTK_WIDGET(self));
  if (self->background && pixel == self->background_pixel &&
      painter.geometry.margin == self->background_margin &&
      !memcmp(painter.style, &self->background_style, sizeof(NqStyle)) &&
      area.width == self->background_area.width && area.height == self->background_area.height)
    return;
  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, (int)(area.width / pixel), (int)(area.height / pixel));
  cairo_t *cr = cairo_create(surface);
  cairo_scale(cr, 1 / pixel, 1 / pixel);
  cairo_translate(cr, -area.x, -area.y);
  painter.canvas = nq_widget_canvas_new(GTK_WIDGET(self), cr);
  nq_paint_background(&painter);
  nq_canvas_free(painter.canvas);
  cairo_destroy(cr);
  g_clear_pointer(&self->background, cairo_surface_destroy);
  self->background = surface;
  self->background_style = *painter.style;
  self->background_area = area;
  self->background_pixel = pixel;
  self->background_margin = painter.geometry.margin;
}

static void copy_background(const NqBoardView *self, cairo_t *cr, NqRect area) {
  cairo_save(cr);
  cairo_translate(cr, area.x, area.y);
  cairo_scale(cr, self->background_pixel, self->background_pixel);
  cairo_set_source_surface(cr, self->background, 0, 0);
  cairo_paint(cr);
  cairo_restore(cr);
}

static void add_spotlight(NqBoardView *self, NqMarks *marks) {
  NqSquare cursor;
  if (!self->spotlight || self->motion.carrying || marks->solved)
    return;
  if (nq_square_grid_cursor(self->grid, &cursor) && nq_board_view_has_queen(self, cursor))
    nq_marks_add(marks, NQ_MARK_SPOTLIT, cursor);
  if (self->hovering && nq_board_view_has_queen(self, self->hovered))
    nq_marks_add(marks, NQ_MARK_SPOTLIT, self->hovered);
}

/* A queen, and the ghost of one whom she attacks, each a square in from opposite corners. */
static void add_diagonal_example(NqScene *scene) {
  const int near = 1;
  const int far = scene->position->size - 1 - near;
  const NqSquare attacker = {near, near};
  nq_square_list_add(scene->position->queens, attacker);
  nq_marks_set_clash(&scene->marks, attacker, (NqSquare){far, far});
  scene->marks.distances = FALSE;
}

/* While a queen is carried, the board is drawn as it would be if she were let go. */
static void land_carried_queen(NqBoardView *self, NqScene *scene, NqMotion *motion) {
  const NqGeometry geometry = nq_board_view_geometry(self);
  NqBoard board = self->board;
  NqSquare target;
  if (!nq_geometry_square_at(&geometry, motion->pointer, &target) ||
      nq_squares_has(&board.queens, target) || nq_squares_has(&board.blocked, target))
    return;
  nq_squares_set(&board.queens, motion->carried, FALSE);
  nq_squares_set(&board.queens, target, TRUE);
  nq_position_free(scene->position);
  scene->position = nq_position_new_from_board(&board);
  nq_position_set_regions(scene->position, self->scene->position->regions);
  scene->marks.solved = nq_board_is_solved(&board, NULL) && !nq_crowded_regions(scene->position);
  nq_marks_remove(&scene->marks, NQ_MARK_CROSS, target);
  nq_marks_remove_all(&scene->marks, NQ_MARK_STARVED_ROW);
  nq_marks_remove_all(&scene->marks, NQ_MARK_STARVED_COLUMN);
  motion->carried = target;
}

static void add_sketch(const NqBoardView *self, NqMarks *marks) {
  if (!self->has_sketch || nq_drawing_has(marks->drawing, self->sketch))
    return;
  g_autoptr(GBytes) with_sketch = nq_drawing_toggled(marks->drawing, self->sketch);
  nq_set_drawing(&marks->drawing, with_sketch);
}

/* All of it moves in a pan, so nothing is kept. */
static void snapshot_large_board(NqBoardView *self, GtkSnapshot *snapshot) {
  const NqStyle style = style_of(self);
  g_auto(NqMarks) marks = nq_marks_copy(&self->scene->marks);
  add_sketch(self, &marks);
  NqPainter painter = {.geometry = nq_board_view_geometry(self),
                       .style = &style,
                       .position = self->scene->position,
                       .marks = &marks};
  const NqRect view = painter.geometry.view;
  g_auto(NqPainting) painting =
      nq_painting_begin(GTK_WIDGET(self), snapshot, inked_area(&painter.geometry));
  painter.canvas = painting.canvas;
  cairo_save(painting.cr);
  cairo_rectangle(painting.cr, view.x, view.y, nq_canvas_snap(painting.canvas, view.width),
                  nq_canvas_snap(painting.canvas, view.height));
  cairo_clip(painting.cr);
  nq_paint_within_view(&painter);
  cairo_restore(painting.cr);
  nq_paint_around_view(&painter);
}

static void snapshot_small_board(NqBoardView *self, GtkSnapshot *snapshot) {
  GtkWidget *widget = GTK_WIDGET(self);
  g_autoptr(NqScene) scene = nq_scene_copy(self->scene);
  NqMotion motion = self->motion;
  motion.glides = (const NqGlide *)self->glides->data;
  motion.glide_count = self->glides->len;
  if (motion.carrying)
    land_carried_queen(self, scene, &motion);
  add_spotlight(self, &scene->marks);
  add_sketch(self, &scene->marks);
  if (self->diagonal_example)
    add_diagonal_example(scene);
  const NqStyle style = style_of(self);
  NqPainter painter = {.geometry = nq_board_view_geometry(self),
                       .style = &style,
                       .position = scene->position,
                       .marks = &scene->marks,
                       .motion = &motion};
  const NqRect area = inked_area(&painter.geometry);
  refresh_background(self, painter, area);

  const gboolean reaches_further = self->motion.carrying || scene->marks.diagram;
  NqPainting painting =
      nq_painting_begin(widget, snapshot, reaches_further ? nq_widget_area(widget) : area);
  copy_background(self, painting.cr, area);
  painter.canvas = painting.canvas;
  nq_paint_pieces(&painter);
  nq_painting_end(&painting);
}

static void nq_board_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  NqBoardView *self = NQ_BOARD_VIEW(widget);
  if (nq_board_view_is_large(self))
    snapshot_large_board(self, snapshot);
  else
    snapshot_small_board(self, snapshot);
  gtk_widget_snapshot_child(widget, GTK_WIDGET(self->grid), snapshot);
}

static void nq_board_view_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  NqBoardView *self = NQ_BOARD_VIEW(widget);
  const NqGeometry geometry = nq_board_view_geometry(self);
  const int side = (int)round(geometry.view.width);
  nq_square_grid_lay_out(self->grid, &geometry);
  gtk_widget_measure(GTK_WIDGET(self->grid), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                     NULL);
  gtk_widget_size_allocate(GTK_WIDGET(self->grid),
                           &(GtkAllocation){(int)geometry.view.x, (int)geometry.view.y, side, side},
                           -1);
}

static void restyle(NqBoardView *self) {
  nq_square_grid_describe(self->grid, self->scene, style_of(self).notation);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_glide(double remaining, gpointer data) {
  NqBoardView *self = data;
  g_array_set_size(self->glides, 0);
  for (guint i = 0; i < self->glides_at_start->len; i++) {
    NqGlide glide = g_array_index(self->glides_at_start, NqGlide, i);
    glide.offset *= remaining;
    g_array_append_val(self->glides, glide);
  }
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void on_cheer(double progress, gpointer data) {
  NQ_BOARD_VIEW(data)->motion.cheer = progress;
  gtk_widget_queue_draw(data);
}

/* From where each queen is seen now, so that a glide can take over from another. */
static void plan_glides(NqBoardView *self, const NqBoard *next) {
  const NqMotion now = {.glides = (const NqGlide *)self->glides->data,
                        .glide_count = self->glides->len};
  for (int row = 0; row < next->size; row++) {
    const guint32 from = self->board.queens.rows[row];
    const guint32 to = next->queens.rows[row];
    if (nq_count_bits(from) != 1 || nq_count_bits(to) != 1)
      continue;
    const NqGlide glide = {
        .row = row, .offset = nq_motion_glide(&now, row) + nq_lowest_bit(from) - nq_lowest_bit(to)};
    g_array_append_val(self->glides_at_start, glide);
  }
}

static void start_glide(NqBoardView *self, const NqBoard *next) {
  g_array_set_size(self->glides_at_start, 0);
  if (self->gliding && self->board.size == next->size)
    plan_glides(self, next);
  on_glide(1, self);
  if (self->gliding)
    adw_animation_play(self->glide);
}

void nq_board_view_show(NqBoardView *view, const NqScene *scene) {
  const NqMarks *before = &view->scene->marks;
  const gboolean has_heat = scene->marks.heat != NULL;
  const gboolean resized = view->scene->position->size != scene->position->size;
  NqBoard board = {0};
  nq_position_to_board(scene->position, &board);
  const gboolean moved = !nq_board_equal(&view->board, &board);

  if (resized) {
    view->viewport = NQ_WHOLE_BOARD;
    view->has_sketch = FALSE;
  }
  if (resized || !nq_position_has_same_regions(view->scene->position, scene->position) ||
      nq_marks_legend(&scene->marks) != nq_marks_legend(before)) {
    g_clear_pointer(&view->background, cairo_surface_destroy);
    gtk_widget_queue_allocate(GTK_WIDGET(view));
  } else if (has_heat && (moved || !nq_marks_have_same_heat(before, &scene->marks))) {
    g_clear_pointer(&view->background, cairo_surface_destroy);
  }
  if (moved) {
    view->motion.carrying = FALSE; /* a key may change the board in the middle of a drag */
    start_glide(view, &board);
  }
  nq_scene_free(view->scene);
  view->scene = nq_scene_copy(scene);
  view->board = board;
  restyle(view);
}

void nq_board_view_set_gliding(NqBoardView *view, gboolean gliding) {
  view->gliding = gliding;
}

const NqScene *nq_board_view_scene(NqBoardView *view) {
  return view->scene;
}

gboolean nq_board_view_has_queen(NqBoardView *view, NqSquare square) {
  return nq_square_list_has(view->scene->position->queens, square);
}

void nq_board_view_cheer(NqBoardView *view) {
  adw_animation_play(view->cheer);
}

void nq_board_view_set_notation(NqBoardView *view, NqNotation notation) {
  if (view->own_notation && view->notation == notation)
    return;
  view->own_notation = TRUE;
  view->notation = notation;
  restyle(view);
}

void nq_board_view_set_spotlight(NqBoardView *view, gboolean spotlight) {
  view->spotlight = spotlight;
  gtk_widget_queue_draw(GTK_WIDGET(view));
}

void nq_board_view_show_diagonal_example(NqBoardView *view, gboolean shown) {
  view->diagonal_example = shown;
  gtk_widget_queue_draw(GTK_WIDGET(view));
}

void nq_board_view_hover(NqBoardView *view, const NqSquare *square) {
  if (view->hovering == (square != NULL) && (!square || nq_square_equal(*square, view->hovered)))
    return;
  view->hovering = square != NULL;
  view->hovered = square ? *square : view->hovered;
  if (view->spotlight)
    gtk_widget_queue_draw(GTK_WIDGET(view));
}

void nq_board_view_carry(NqBoardView *view, const NqSquare *queen, NqPoint pointer) {
  view->motion.carrying = queen != NULL;
  view->motion.carried = queen ? *queen : view->motion.carried;
  view->motion.pointer = pointer;
  gtk_widget_queue_draw(GTK_WIDGET(view));
}

void nq_board_view_sketch(NqBoardView *view, const NqArrow *arrow) {
  view->has_sketch = arrow != NULL;
  if (arrow)
    view->sketch = *arrow;
  gtk_widget_queue_draw(GTK_WIDGET(view));
}

void nq_board_view_focus_square(NqBoardView *view, NqSquare square) {
  nq_square_grid_move_cursor(view->grid, square);
}

NqSquare nq_board_view_cursor(NqBoardView *view) {
  NqSquare cursor;
  nq_square_grid_cursor(view->grid, &cursor);
  return cursor;
}

static gboolean nq_board_view_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(NQ_BOARD_VIEW(widget)->grid));
}

/* GTK's own would call grab_focus on the way out, and so never leave. */
static gboolean nq_board_view_focus(GtkWidget *widget, GtkDirectionType direction) {
  return gtk_widget_child_focus(GTK_WIDGET(NQ_BOARD_VIEW(widget)->grid), direction);
}

static void nq_board_view_dispose(GObject *object) {
  NqBoardView *self = NQ_BOARD_VIEW(object);
  g_clear_object(&self->glide);
  g_clear_object(&self->cheer);
  g_clear_pointer(&self->background, cairo_surface_destroy);
  if (self->grid)
    gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->grid)));
  G_OBJECT_CLASS(nq_board_view_parent_class)->dispose(object);
}

static void nq_board_view_finalize(GObject *object) {
  NqBoardView *self = NQ_BOARD_VIEW(object);
  nq_scene_free(self->scene);
  g_array_unref(self->glides_at_start);
  g_array_unref(self->glides);
  G_OBJECT_CLASS(nq_board_view_parent_class)->finalize(object);
}

static void nq_board_view_class_init(NqBoardViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_board_view_finalize;
  G_OBJECT_CLASS(class)->dispose = nq_board_view_dispose;
  GTK_WIDGET_CLASS(class)->snapshot = nq_board_view_snapshot;
  GTK_WIDGET_CLASS(class)->size_allocate = nq_board_view_size_allocate;
  GTK_WIDGET_CLASS(class)->focus = nq_board_view_focus;
  GTK_WIDGET_CLASS(class)->grab_focus = nq_board_view_grab_focus;
}

static void nq_board_view_init(NqBoardView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  self->board.size = 1;
  self->scene = nq_scene_new_from_board(&self->board);
  self->glides_at_start = g_array_new(FALSE, FALSE, sizeof(NqGlide));
  self->glides = g_array_new(FALSE, FALSE, sizeof(NqGlide));
  gtk_widget_set_size_request(widget, SMALLEST_SIDE, SMALLEST_SIDE);
  self->grid = NQ_SQUARE_GRID(nq_square_grid_new());
  gtk_widget_set_parent(GTK_WIDGET(self->grid), widget);
  g_signal_connect_swapped(self->grid, "cursor-changed", G_CALLBACK(gtk_widget_queue_draw), self);
  self->glide = adw_timed_animation_new(widget, 1, 0, GLIDE_MILLISECONDS,
                                        adw_callback_animation_target_new(on_glide, self, NULL));
  self->cheer = adw_timed_animation_new(widget, 0, 1, CHEER_MILLISECONDS,
                                        adw_callback_animation_target_new(on_cheer, self, NULL));
  adw_timed_animation_set_easing(ADW_TIMED_ANIMATION(self->cheer), ADW_LINEAR);
  nq_on_style_change(self, G_CALLBACK(restyle));
  restyle(self);
}
