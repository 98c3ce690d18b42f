#include "squares.h"

#include "widgets/widgets.h"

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
    [EMPTY] = N_("Row %s, column %s, empty"),
    [ATTACKED] = N_("Row %s, column %s, attacked"),
    [CROSSED] = N_("Row %s, column %s, crossed out"),
    [RULED_OUT] = N_("Row %s, column %s, ruled out"),
    [BLOCKED] = N_("Row %s, column %s, blocked"),
    [QUEEN] = N_("Row %s, column %s, queen"),
    [PINNED] = N_("Row %s, column %s, pinned queen"),
    [IN_CONFLICT] = N_("Row %s, column %s, queen, in conflict"),
    [PINNED_IN_CONFLICT] = N_("Row %s, column %s, pinned queen, in conflict"),
    [TRIED] = N_("Row %s, column %s, being tried"),
};

/* All that a name depends on, so that it is set only when it changes. */
typedef struct {
  int size;
  NqNotation notation;
  State state;
} Naming;

G_DECLARE_FINAL_TYPE(NqCell, nq_cell, NQ, CELL, GtkWidget)
struct _NqCell {
  GtkWidget parent;
  NqSquare square;
  int described_figure; /* plus 1 */
  Naming named_for;
};
G_DEFINE_FINAL_TYPE(NqCell, nq_cell, GTK_TYPE_WIDGET)

static void nq_cell_class_init(NqCellClass *class) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "square");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void nq_cell_init(NqCell *self) {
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

static void describe_figure(NqCell *cell, int figure) {
  const NqLabel label = nq_count_label((guint64)MAX(figure, 0));
  if (figure + 1 != cell->described_figure)
    gtk_accessible_update_property(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   figure == NQ_NO_FIGURE ? "" : label.text, -1);
  cell->described_figure = figure + 1;
}

static State state_of(const NqBoard *board, const NqMarks *marks, const NqSquares *attacked,
                      NqSquare square) {
  if (nq_squares_has(&board->queens, square)) {
    const gboolean in_conflict = marks->conflicts && nq_squares_has(attacked, square);
    if (nq_marks_has(marks, NQ_MARK_PINNED, square))
      return in_conflict ? PINNED_IN_CONFLICT : PINNED;
    return in_conflict ? IN_CONFLICT : QUEEN;
  }
  const gboolean testing = marks->ghost == NQ_GHOST_TESTED || marks->ghost == NQ_GHOST_REJECTED;
  if (testing && nq_square_equal(square, marks->ghost_square))
    return TRIED;
  if (nq_squares_has(&board->blocked, square))
    return BLOCKED;
  if (nq_marks_has(marks, NQ_MARK_RULED_OUT, square))
    return RULED_OUT;
  if (nq_marks_has(marks, NQ_MARK_CROSS, square))
    return CROSSED;
  return marks->attacked && nq_squares_has(attacked, square) ? ATTACKED : EMPTY;
}

void nq_square_grid_describe(NqSquareGrid *grid, const NqScene *scene, NqNotation notation) {
  NqBoard board = {0};
  nq_position_to_board(scene->position, &board);
  if (grid->size != board.size)
    resize(grid, board.size);
  const NqSquares attacked = nq_board_attacked(&board);
  for (int i = 0; i < grid->size * grid->size; i++) {
    NqCell *cell = grid->cells->pdata[i];
    describe_figure(cell, nq_marks_figure_at(&scene->marks, cell->square, grid->size));
    const State state = state_of(&board, &scene->marks, &attacked, cell->square);
    const Naming naming = {.size = grid->size, .notation = notation, .state = state};
    if (memcmp(&cell->named_for, &naming, sizeof naming) == 0)
      continue;
    g_autofree char *name =
        g_strdup_printf(_(NAMES[state]), nq_row_label(cell->square.row, grid->size, notation).text,
                        nq_column_label(cell->square.column, notation).text);
    nq_named(GTK_WIDGET(cell), name);
    cell->named_for = naming;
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
  NqSquare next = self->cursor;
  switch (direction) {
  case GTK_DIR_UP:
    next.row--;
    break;
  case GTK_DIR_DOWN:
    next.row++;
    break;
  case GTK_DIR_LEFT:
    next.column--;
    break;
  case GTK_DIR_RIGHT:
    next.column++;
    break;
  default:
    return FALSE;
  }
  nq_square_grid_move_cursor(self, next);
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
