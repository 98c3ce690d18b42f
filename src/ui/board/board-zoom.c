#include "ui/board/board-zoom.h"

#include "ui/board/drawing-input.h"

#include "ui/widgets/pointer.h"
#include "ui/widgets/widgets.h"

#include <math.h>

static const double WHEEL_ZOOM_STEP = 1.25;
static const double SHARE_PANNED_BY_A_KEY = 0.25;
static const double SHARE_PANNED_BY_THE_WHEEL = 0.05;

typedef struct {
  NqBoardView *view;
  NqPoint pointer;
  NqPoint dragged; /* so far */
  gboolean panning, by_middle_button;
  double pinched;      /* so far */
  gboolean is_drawing; /* with this drag, which then does not pan */
} Zoom;

static void pan_by_share(const Zoom *zoom, double right, double down) {
  const double side = nq_board_view_geometry(zoom->view).view.width;
  nq_board_view_pan(zoom->view, (NqPoint){-right * side, -down * side});
}

static void on_motion(Zoom *zoom, double x, double y, GtkEventController *motion) {
  zoom->by_middle_button &= nq_is_dragging_by_other_button(motion);
  if (zoom->by_middle_button && nq_board_view_is_large(zoom->view))
    nq_board_view_pan(zoom->view, (NqPoint){x - zoom->pointer.x, y - zoom->pointer.y});
  zoom->pointer = (NqPoint){x, y};
}

static gboolean on_wheel(Zoom *zoom, double dx, double dy) {
  if (!nq_board_view_is_large(zoom->view))
    return GDK_EVENT_PROPAGATE;
  if (fabs(dx) > fabs(dy))
    pan_by_share(zoom, dx * SHARE_PANNED_BY_THE_WHEEL, 0);
  else
    nq_board_view_zoom(zoom->view, pow(WHEEL_ZOOM_STEP, -dy), &zoom->pointer);
  return GDK_EVENT_STOP;
}

static void on_press(Zoom *zoom, double x, double y, GtkGestureSingle *drag) {
  zoom->pointer = (NqPoint){x, y};
  zoom->by_middle_button = gtk_gesture_single_get_current_button(drag) == GDK_BUTTON_MIDDLE;
  zoom->is_drawing = nq_press_draws(drag);
  zoom->dragged = (NqPoint){0, 0};
  zoom->panning = FALSE;
}

static void on_drag(Zoom *zoom, double dx, double dy, GtkGestureSingle *drag) {
  if (gtk_gesture_single_get_current_button(drag) != GDK_BUTTON_PRIMARY || zoom->is_drawing)
    return;
  zoom->panning |= gtk_drag_check_threshold(GTK_WIDGET(zoom->view), 0, 0, (int)dx, (int)dy);
  if (!zoom->panning || !nq_board_view_is_large(zoom->view))
    return;
  nq_board_view_pan(zoom->view, (NqPoint){dx - zoom->dragged.x, dy - zoom->dragged.y});
  zoom->dragged = (NqPoint){dx, dy};
}

/* Claiming the fingers keeps their lifting from being a click. */
static void on_pinch_begin(Zoom *zoom, GdkEventSequence *sequence, GtkGesture *pinch) {
  zoom->pinched = 1;
  if (nq_board_view_is_large(zoom->view))
    gtk_gesture_set_state(pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void on_pinch(Zoom *zoom, double scale, GtkGesture *pinch) {
  NqPoint centre = zoom->pointer;
  if (scale <= 0)
    return;
  gtk_gesture_get_bounding_box_center(pinch, &centre.x, &centre.y);
  nq_board_view_zoom(zoom->view, scale / zoom->pinched, &centre);
  zoom->pinched = scale;
}

const char *nq_zoom_action_for_key(guint key) {
  switch (key) {
  case GDK_KEY_plus:
  case GDK_KEY_equal:
  case GDK_KEY_KP_Add:
    return "win.zoom-in";
  case GDK_KEY_minus:
  case GDK_KEY_KP_Subtract:
    return "win.zoom-out";
  case GDK_KEY_0:
  case GDK_KEY_KP_0:
    return "win.zoom-to-fit";
  default:
    return NULL;
  }
}

static gboolean on_key(Zoom *zoom, guint key, guint code, GdkModifierType state) {
  enum { STRIDE = 10 };
  const int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  const gboolean is_arrow = right != 0 || down != 0;
  const NqSquare cursor = nq_board_view_cursor(zoom->view);
  if (!nq_board_view_is_large(zoom->view) || state & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  if (is_arrow && state & GDK_SHIFT_MASK) {
    pan_by_share(zoom, right * SHARE_PANNED_BY_A_KEY, down * SHARE_PANNED_BY_A_KEY);
  } else if (is_arrow) {
    const int stride = state & GDK_CONTROL_MASK ? STRIDE : 1;
    nq_board_view_go_to_square(
        zoom->view, (NqSquare){cursor.row + stride * down, cursor.column + stride * right});
  } else if (nq_zoom_action_for_key(key) && !(state & GDK_CONTROL_MASK)) {
    gtk_widget_activate_action(GTK_WIDGET(zoom->view), nq_zoom_action_for_key(key), NULL);
  } else {
    return GDK_EVENT_PROPAGATE;
  }
  return GDK_EVENT_STOP;
}

void nq_board_zoom_attach(NqBoardView *view) {
  Zoom *zoom = g_new(Zoom, 1);
  *zoom = (Zoom){.view = view, .pinched = 1};
  g_object_set_data_full(G_OBJECT(view), "nq-zoom", zoom, g_free);

  GtkGesture *drag = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), zoom);
  nq_add_controller(view, drag, "drag-begin", G_CALLBACK(on_press), zoom);
  GtkGesture *pinch = gtk_gesture_zoom_new();
  g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), zoom);
  nq_add_controller(view, pinch, "begin", G_CALLBACK(on_pinch_begin), zoom);
  nq_add_controller(view, gtk_event_controller_motion_new(), "motion", G_CALLBACK(on_motion), zoom);
  nq_add_controller(view, gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES),
                    "scroll", G_CALLBACK(on_wheel), zoom);
  nq_add_controller(view, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key), zoom);
}
