#include "ui/board/drawing-input.h"

#include "ui/widgets/keys.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/widgets.h"

typedef struct {
  NqBoardView *view;
  guint button;       /* that is drawing; or 0 */
  gboolean has_start; /* of an arrow, by the key */
  NqArrow arrow;
} Pen;

gboolean nq_press_draws(GtkGestureSingle *gesture) {
  GtkEventController *controller = GTK_EVENT_CONTROLLER(gesture);
  const guint button = gtk_gesture_single_get_current_button(gesture);
  GtkRoot *window = gtk_widget_get_root(gtk_event_controller_get_widget(controller));
  if (button != GDK_BUTTON_PRIMARY && button != GDK_BUTTON_SECONDARY)
    return FALSE;
  if (gtk_event_controller_get_current_event_state(controller) & GDK_SHIFT_MASK)
    return TRUE;
  return button == GDK_BUTTON_SECONDARY &&
         !g_action_group_get_action_enabled(G_ACTION_GROUP(window), "toggle-mark");
}

static gboolean square_at(const Pen *pen, double x, double y, NqSquare *square) {
  const NqGeometry geometry = nq_board_view_geometry(pen->view);
  return nq_geometry_square_at(&geometry, (NqPoint){x, y}, square);
}

static void drop_sketch(Pen *pen) {
  pen->button = 0;
  pen->has_start = FALSE;
  nq_board_view_sketch(pen->view, NULL);
}

static void draw(Pen *pen, NqArrow arrow) {
  drop_sketch(pen);
  gtk_widget_activate_action(GTK_WIDGET(pen->view), "win.draw", "(iiii)", arrow.from.row,
                             arrow.from.column, arrow.to.row, arrow.to.column);
}

static void on_press(Pen *pen, double x, double y, GtkGestureSingle *drag) {
  drop_sketch(pen);
  if (!nq_press_draws(drag) || !square_at(pen, x, y, &pen->arrow.from))
    return;
  pen->button = gtk_gesture_single_get_current_button(drag);
  pen->arrow.to = pen->arrow.from;
  nq_board_view_sketch(pen->view, &pen->arrow);
}

static void on_motion(Pen *pen, double x, double y) {
  NqSquare square;
  if (!pen->button || !square_at(pen, x, y, &square) || nq_square_equal(square, pen->arrow.to))
    return;
  pen->arrow.to = square;
  nq_board_view_sketch(pen->view, &pen->arrow);
}

/* The release is watched for apart from the gesture, which may give up early: see pointer.h. */
static gboolean on_event(Pen *pen, GdkEvent *event) {
  if (pen->button && gdk_event_get_event_type(event) == GDK_BUTTON_RELEASE &&
      gdk_button_event_get_button(event) == pen->button)
    draw(pen, pen->arrow);
  return GDK_EVENT_PROPAGATE;
}

static void start_or_end_arrow(Pen *pen, NqSquare cursor) {
  if (pen->has_start) {
    draw(pen, (NqArrow){pen->arrow.from, cursor});
    return;
  }
  pen->has_start = TRUE;
  pen->arrow = (NqArrow){cursor, cursor};
  nq_board_view_sketch(pen->view, &pen->arrow);
  nq_show_notice(GTK_WIDGET(pen->view), "%s", _("Go to where the arrow ends, and press A again."));
}

static gboolean on_key(Pen *pen, guint key, guint code, GdkModifierType state) {
  const guint letter = nq_latin_key(GTK_WIDGET(pen->view), key, code);
  const NqSquare cursor = nq_board_view_cursor(pen->view);
  if (key == GDK_KEY_Escape)
    drop_sketch(pen);
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) || (letter != GDK_KEY_l && letter != GDK_KEY_a))
    return GDK_EVENT_PROPAGATE;
  if (letter == GDK_KEY_l)
    draw(pen, (NqArrow){cursor, cursor});
  else
    start_or_end_arrow(pen, cursor);
  return GDK_EVENT_STOP;
}

void nq_drawing_input_attach(NqBoardView *view) {
  Pen *pen = g_new(Pen, 1);
  *pen = (Pen){.view = view};
  g_object_set_data_full(G_OBJECT(view), "nq-pen", pen, g_free);

  GtkGesture *drag = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  nq_add_controller(view, drag, "drag-begin", G_CALLBACK(on_press), pen);
  nq_add_controller(view, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion), pen);
  nq_add_controller(view, gtk_event_controller_legacy_new(), "event", G_CALLBACK(on_event), pen);
  nq_add_controller(view, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key), pen);
  nq_add_controller(view, gtk_event_controller_focus_new(), "leave", G_CALLBACK(drop_sketch), pen);
}
