#include "squares.h"

#include "widgets.h"

typedef enum {
  EMPTY,
  ATTACKED,
  CROSSED,
  RULED_OUT,
  BLOCKED,
  QUEEN,
  PINNED,
  IN_CONFLICT,
  PINNED_IN_CONFLICT,
  TRIED
} State;

static const char *const NAMES[] = {
    N_("Row %s, column %s, empty"),
    N_("Row %s, column %s, attacked"),
    N_("Row %s, column %s, crossed out"),
    N_("Row %s, column %s, ruled out by the hint"),
    N_("Row %s, column %s, blocked"),
    N_("Row %s, column %s, queen"),
    N_("Row %s, column %s, pinned queen"),
    N_("Row %s, column %s, queen, in conflict"),
    N_("Row %s, column %s, pinned queen, in conflict"),
    N_("Row %s, column %s, being tried"),
};

G_DECLARE_FINAL_TYPE(NqCell, nq_cell, NQ, CELL, GtkWidget)
struct _NqCell {
  GtkWidget parent;
  NqSquare square;
  int named_as; /* all that the name depends on, so that it is set only when it changes */
};
G_DEFINE_FINAL_TYPE(NqCell, nq_cell, GTK_TYPE_WIDGET)

static void nq_cell_class_init(NqCellClass *class) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "square");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void nq_cell_init(NqCell *self) {
  self->named_as = -1;
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

struct _NqSquareGrid {
  GtkWidget parent;
  int size;
  GPtrArray *cells; /* in reading order; those past the board are hidden */
  NqSquare cursor;
};
G_DEFINE_FINAL_TYPE(NqSquareGrid, nq_square_grid, GTK_TYPE_WIDGET)

static GtkWidget *cell_at(NqSquareGrid *self, NqSquare square) {
  return self->cells->pdata[square.row * self->size + square.column];
}

static void resize(NqSquareGrid *self, int size) {
  const gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
  self->size = size;
  while (self->cells->len < (guint)(size * size)) {
    GtkWidget *cell = g_object_new(nq_cell_get_type(), NULL);
    gtk_widget_set_parent(cell, GTK_WIDGET(self));
    g_ptr_array_add(self->cells, cell);
  }
  for (int i = 0; i < size * size; i++) {
    NQ_CELL(self->cells->pdata[i])->square = (NqSquare){i / size, i % size};
    gtk_widget_set_visible(self->cells->pdata[i], TRUE);
  }
  self->cursor = (NqSquare){MIN(self->cursor.row, size - 1), MIN(self->cursor.column, size - 1)};
  if (had_focus)
    gtk_widget_grab_focus(GTK_WIDGET(self));
  for (guint i = (guint)(size * size); i < self->cells->len; i++)
    gtk_widget_set_visible(self->cells->pdata[i], FALSE);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static State state_of(const NqScene *scene, const NqSquares *attacked, NqSquare square) {
  const NqMarks *marks = &scene->marks;
  if (nq_squares_has(&scene->board.queens, square))
    return QUEEN + nq_squares_has(&marks->pinned, square) +
           2 * (marks->conflicts && nq_squares_has(attacked, square));
  if (marks->ghost == NQ_GHOST_REJECTED && nq_square_equal(square, marks->ghost_square))
    return TRIED;
  if (nq_squares_has(&scene->board.blocked, square))
    return BLOCKED;
  if (nq_squares_has(&marks->ruled_out, square))
    return RULED_OUT;
  if (nq_squares_has(&marks->crosses, square))
    return CROSSED;
  return marks->attacked && nq_squares_has(attacked, square) ? ATTACKED : EMPTY;
}

void nq_square_grid_describe(NqSquareGrid *grid, const NqScene *scene, NqNotation notation) {
  if (grid->size != scene->board.size)
    resize(grid, scene->board.size);
  const NqSquares attacked = nq_board_attacked(&scene->board);
  for (int i = 0; i < grid->size * grid->size; i++) {
    NqCell *cell = grid->cells->pdata[i];
    const State state = state_of(scene, &attacked, cell->square);
    const int named_as = grid->size << 8 | (int)notation << 4 | (int)state;
    if (cell->named_as == named_as)
      continue;
    g_autofree char *name =
        g_strdup_printf(_(NAMES[state]), nq_row_label(cell->square.row, grid->size, notation).text,
                        nq_column_label(cell->square.column, notation).text);
    nq_named(GTK_WIDGET(cell), name);
    cell->named_as = named_as;
  }
}

void nq_square_grid_move_cursor(NqSquareGrid *grid, NqSquare square) {
  gtk_widget_grab_focus(cell_at(grid, (NqSquare){CLAMP(square.row, 0, grid->size - 1),
                                                 CLAMP(square.column, 0, grid->size - 1)}));
}

gboolean nq_square_grid_cursor(NqSquareGrid *grid, NqSquare *square) {
  *square = grid->cursor;
  return grid->size > 0 && gtk_widget_has_visible_focus(cell_at(grid, grid->cursor));
}

static void nq_square_grid_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  NqSquareGrid *self = NQ_SQUARE_GRID(widget);
  for (int i = 0; i < self->size * self->size; i++) {
    const NqSquare square = NQ_CELL(self->cells->pdata[i])->square;
    const int x = width * square.column / self->size;
    const int y = height * square.row / self->size;
    gtk_widget_measure(self->cells->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                       NULL);
    gtk_widget_size_allocate(self->cells->pdata[i],
                             &(GtkAllocation){x, y, width * (square.column + 1) / self->size - x,
                                              height * (square.row + 1) / self->size - y},
                             -1);
  }
}

static gboolean nq_square_grid_grab_focus(GtkWidget *widget) {
  NqSquareGrid *self = NQ_SQUARE_GRID(widget);
  return self->size > 0 && gtk_widget_grab_focus(cell_at(self, self->cursor));
}

/* The whole board is one stop for Tab, and the arrows stay on it. */
static gboolean nq_square_grid_focus(GtkWidget *widget, GtkDirectionType direction) {
  NqSquareGrid *self = NQ_SQUARE_GRID(widget);
  if (!gtk_widget_get_focus_child(widget))
    return gtk_widget_grab_focus(widget);
  if (direction == GTK_DIR_TAB_FORWARD || direction == GTK_DIR_TAB_BACKWARD)
    return FALSE;
  nq_square_grid_move_cursor(
      self,
      (NqSquare){self->cursor.row + (direction == GTK_DIR_DOWN) - (direction == GTK_DIR_UP),
                 self->cursor.column + (direction == GTK_DIR_RIGHT) - (direction == GTK_DIR_LEFT)});
  return TRUE;
}

static void nq_square_grid_set_focus_child(GtkWidget *widget, GtkWidget *child) {
  GTK_WIDGET_CLASS(nq_square_grid_parent_class)->set_focus_child(widget, child);
  if (child)
    NQ_SQUARE_GRID(widget)->cursor = NQ_CELL(child)->square;
  g_signal_emit_by_name(widget, "cursor-changed");
}

static void nq_square_grid_dispose(GObject *object) {
  NQ_SQUARE_GRID(object)->size = 0;
  g_clear_pointer(&NQ_SQUARE_GRID(object)->cells, g_ptr_array_unref);
  G_OBJECT_CLASS(nq_square_grid_parent_class)->dispose(object);
}

static void nq_square_grid_class_init(NqSquareGridClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = nq_square_grid_dispose;
  widget_class->size_allocate = nq_square_grid_size_allocate;
  widget_class->focus = nq_square_grid_focus;
  widget_class->grab_focus = nq_square_grid_grab_focus;
  widget_class->set_focus_child = nq_square_grid_set_focus_child;
  gtk_widget_class_set_css_name(widget_class, "board");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  g_signal_new("cursor-changed", NQ_TYPE_SQUARE_GRID, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
               G_TYPE_NONE, 0);
}

static void nq_square_grid_init(NqSquareGrid *self) {
  self->cells = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
}

GtkWidget *nq_square_grid_new(void) {
  return nq_named(g_object_new(NQ_TYPE_SQUARE_GRID, NULL), _("Board"));
}
