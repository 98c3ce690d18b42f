#include "ui/board/square-grid.h"

#include "board/conflicts.h"
#include "draw/drawings.h"
#include "draw/square-list.h"
#include "ui/widgets/widgets.h"

#include <math.h>

/* Two, since a screen reader speaks only when the focus goes to another widget. */
enum { ROAMING_CELLS = 2 };

enum { SMALLEST_FOCUS_SIDE = 14, NO_REGION = -1 };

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
  TRIED,
  IMAGINED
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
    [IMAGINED] = N_("Row %s, column %s, imagined queen"),
};

/* All that a name depends on, so that it is set only when it changes. */
typedef struct {
  int size;
  NqSquare square;
  NqNotation notation;
  State state;
  int figure;
  int region;       /* or NO_REGION */
  int queen_of_row; /* her column, on a large board; or NQ_NO_QUEEN */
  gboolean is_lit, starts_an_arrow, ends_an_arrow; /* in a person's drawing */
} Naming;

G_DECLARE_FINAL_TYPE(NqSquareWidget, nq_square_widget, NQ, SQUARE_WIDGET, GtkWidget)
struct _NqSquareWidget {
  GtkWidget parent;
  NqSquare square;
  Naming named_for;
};
G_DEFINE_FINAL_TYPE(NqSquareWidget, nq_square_widget, GTK_TYPE_WIDGET)

static void nq_square_widget_class_init(NqSquareWidgetClass *class) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "square");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void nq_square_widget_init(NqSquareWidget *self) {
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

struct _NqSquareGrid {
  GtkWidget parent;
  int size;
  GPtrArray *cells; /* in reading order; those that are not in use are hidden */
  NqSquare cursor;
  guint roaming_cell; /* the one that has the cursor, on a large board */
  const NqScene *scene;
  NqNotation notation;
  NqGeometry geometry;
};
G_DEFINE_FINAL_TYPE(NqSquareGrid, nq_square_grid, GTK_TYPE_WIDGET)

enum { CURSOR_CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

static gboolean is_large(const NqSquareGrid *self) {
  return self->size > NQ_MAX_SIZE;
}

static guint cells_in_use(const NqSquareGrid *self) {
  return is_large(self) ? ROAMING_CELLS : (guint)(self->size * self->size);
}

static GtkWidget *cursor_cell(NqSquareGrid *self) {
  if (is_large(self))
    return self->cells->pdata[self->roaming_cell];
  return self->cells->pdata[self->cursor.row * self->size + self->cursor.column];
}

static NqSquare nearest_square(const NqSquareGrid *self, NqSquare square) {
  return (NqSquare){CLAMP(square.row, 0, self->size - 1), CLAMP(square.column, 0, self->size - 1)};
}

static void resize(NqSquareGrid *self, int size) {
  const gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self)) != NULL;
  self->size = size;
  self->cursor = nearest_square(self, self->cursor);
  while (self->cells->len < cells_in_use(self)) {
    GtkWidget *cell = g_object_new(nq_square_widget_get_type(), NULL);
    gtk_widget_set_parent(cell, GTK_WIDGET(self));
    g_ptr_array_add(self->cells, cell);
  }
  for (int i = 0; i < (int)cells_in_use(self); i++) {
    NQ_SQUARE_WIDGET(self->cells->pdata[i])->square =
        is_large(self) ? self->cursor : (NqSquare){i / size, i % size};
    gtk_widget_set_visible(self->cells->pdata[i], TRUE);
  }
  if (had_focus)
    gtk_widget_grab_focus(GTK_WIDGET(self));
  for (guint i = cells_in_use(self); i < self->cells->len; i++)
    gtk_widget_set_visible(self->cells->pdata[i], FALSE);
  gtk_widget_queue_allocate(GTK_WIDGET(self));
}

static State state_of(const NqScene *scene, NqSquare square) {
  const NqMarks *marks = &scene->marks;
  if (nq_square_list_has(scene->position->queens, square)) {
    const gboolean in_conflict = marks->conflicts && nq_square_is_attacked(scene->position, square);
    if (nq_marks_has(marks, NQ_MARK_PINNED, square))
      return in_conflict ? PINNED_IN_CONFLICT : PINNED;
    return in_conflict ? IN_CONFLICT : QUEEN;
  }
  const gboolean testing = marks->ghost == NQ_GHOST_TESTED || marks->ghost == NQ_GHOST_REJECTED;
  if (testing && nq_square_equal(square, marks->ghost_square))
    return TRIED;
  if (nq_marks_has(marks, NQ_MARK_IMAGINED, square))
    return IMAGINED;
  if (nq_square_list_has(scene->position->blocked, square))
    return BLOCKED;
  if (nq_marks_has(marks, NQ_MARK_RULED_OUT, square))
    return RULED_OUT;
  if (nq_marks_has(marks, NQ_MARK_CROSS, square))
    return CROSSED;
  if (marks->attacked && nq_square_is_attacked(scene->position, square))
    return ATTACKED;
  return EMPTY;
}

static int queen_of_row(const GArray *queens, int row) {
  const guint index = nq_square_list_index(queens, (NqSquare){row, 0});
  if (index == queens->len || nq_square_at(queens, index).row != row)
    return NQ_NO_QUEEN;
  return nq_square_at(queens, index).column;
}

static char *name_of(const Naming *naming) {
  g_autofree char *name =
      g_strdup_printf(_(NAMES[naming->state]),
                      nq_row_label(naming->square.row, naming->size, naming->notation).text,
                      nq_column_label(naming->square.column, naming->notation).text);
  if (naming->region == NO_REGION)
    return g_steal_pointer(&name);
  return g_strdup_printf(_("%s, region %s"), name, nq_region_label(naming->region).text);
}

/* Nobody could walk a row of a large board to find its queen. */
static char *description_of(const Naming *naming) {
  if (naming->is_lit)
    return g_strdup(_("Lit"));
  if (naming->starts_an_arrow || naming->ends_an_arrow)
    return g_strdup(naming->starts_an_arrow ? _("An arrow starts here") : _("An arrow ends here"));
  if (naming->figure != NQ_NO_NUMBER)
    return g_strdup(nq_count_label((guint64)naming->figure).text);
  if (naming->queen_of_row == NQ_NO_QUEEN || naming->queen_of_row == naming->square.column)
    return g_strdup("");
  return g_strdup_printf(_("This row has a queen in column %s"),
                         nq_column_label(naming->queen_of_row, naming->notation).text);
}

static void add_drawing(Naming *naming, GBytes *drawing) {
  for (guint i = 0; i < nq_drawing_length(drawing); i++) {
    const NqArrow arrow = nq_drawing_at(drawing, i);
    const gboolean starts = nq_square_equal(arrow.from, naming->square);
    const gboolean ends = nq_square_equal(arrow.to, naming->square);
    naming->is_lit |= starts && ends;
    naming->starts_an_arrow |= starts;
    naming->ends_an_arrow |= ends;
  }
}

static void describe_cell(const NqSquareGrid *self, NqSquareWidget *cell) {
  const NqScene *scene = self->scene;
  const NqSquare square = cell->square;
  Naming naming = {
      .size = self->size,
      .square = square,
      .notation = self->notation,
      .state = state_of(scene, square),
      .figure = nq_marks_number_at(&scene->marks, square, self->size),
      .region =
          scene->position->regions ? nq_region_of(scene->position->regions, square) : NO_REGION,
      .queen_of_row =
          is_large(self) ? queen_of_row(scene->position->queens, square.row) : NQ_NO_QUEEN,
  };
  add_drawing(&naming, scene->marks.drawing);
  if (memcmp(&cell->named_for, &naming, sizeof naming) == 0)
    return;
  g_autofree char *name = name_of(&naming);
  g_autofree char *description = description_of(&naming);
  nq_named(GTK_WIDGET(cell), name);
  gtk_accessible_update_property(GTK_ACCESSIBLE(cell), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 description, -1);
  cell->named_for = naming;
}

void nq_square_grid_describe(NqSquareGrid *grid, const NqScene *scene, NqNotation notation) {
  grid->scene = scene;
  grid->notation = notation;
  if (grid->size != scene->position->size)
    resize(grid, scene->position->size);
  for (guint i = 0; i < cells_in_use(grid); i++)
    describe_cell(grid, grid->cells->pdata[i]);
}

void nq_square_grid_lay_out(NqSquareGrid *grid, const NqGeometry *geometry) {
  grid->geometry = *geometry;
  gtk_widget_queue_allocate(GTK_WIDGET(grid));
}

void nq_square_grid_move_cursor(NqSquareGrid *grid, NqSquare square) {
  const gboolean moves = !nq_square_equal(grid->cursor, nearest_square(grid, square));
  grid->cursor = nearest_square(grid, square);
  if (is_large(grid) && moves) {
    grid->roaming_cell = (grid->roaming_cell + 1) % ROAMING_CELLS;
    NQ_SQUARE_WIDGET(cursor_cell(grid))->square = grid->cursor;
    describe_cell(grid, NQ_SQUARE_WIDGET(cursor_cell(grid)));
    gtk_widget_queue_allocate(GTK_WIDGET(grid));
  }
  gtk_widget_grab_focus(cursor_cell(grid));
}

gboolean nq_square_grid_cursor(NqSquareGrid *grid, NqSquare *square) {
  *square = grid->cursor;
  return grid->size > 0 && gtk_widget_has_visible_focus(cursor_cell(grid));
}

static GtkAllocation place_of(const NqSquareGrid *self, NqSquare square) {
  const NqGeometry *geometry = &self->geometry;
  const double side = is_large(self) ? MAX(geometry->cell, SMALLEST_FOCUS_SIDE) : geometry->cell;
  const NqRect rect = nq_rect_around(nq_geometry_centre(geometry, square), side / 2);
  return (GtkAllocation){(int)round(rect.x - geometry->view.x),
                         (int)round(rect.y - geometry->view.y), (int)round(side), (int)round(side)};
}

static void nq_square_grid_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  NqSquareGrid *self = NQ_SQUARE_GRID(widget);
  for (guint i = 0; i < cells_in_use(self); i++) {
    GtkWidget *cell = self->cells->pdata[i];
    const GtkAllocation place = place_of(self, NQ_SQUARE_WIDGET(cell)->square);
    gtk_widget_measure(cell, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
    gtk_widget_size_allocate(cell, &place, -1);
  }
}

static gboolean nq_square_grid_grab_focus(GtkWidget *widget) {
  NqSquareGrid *self = NQ_SQUARE_GRID(widget);
  return self->size > 0 && gtk_widget_grab_focus(cursor_cell(self));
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
  NqSquareGrid *self = NQ_SQUARE_GRID(widget);
  if (child) {
    self->cursor = NQ_SQUARE_WIDGET(child)->square;
    self->roaming_cell = child == self->cells->pdata[0] ? 0 : 1;
  }
  g_signal_emit(self, signals[CURSOR_CHANGED], 0);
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

  signals[CURSOR_CHANGED] = g_signal_new("cursor-changed", G_TYPE_FROM_CLASS(class),
                                         G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_square_grid_init(NqSquareGrid *self) {
  self->cells = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *nq_square_grid_new(void) {
  return nq_named(g_object_new(NQ_TYPE_SQUARE_GRID, NULL), _("Board"));
}
