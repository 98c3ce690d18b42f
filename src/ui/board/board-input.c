#include "ui/board/board-input.h"

#include "ui/board/drawing-input.h"
#include "ui/widgets/keys.h"
#include "ui/widgets/pointer.h"
#include "ui/widgets/widgets.h"

#include <math.h>
#include <stdlib.h>

static const double SLIP = 0.25; /* of a square */

typedef struct {
  NqBoardView *view;
  NqBoardHandlers handlers;
  gboolean pressed; /* the left button or a finger, on a square */
  gboolean marking; /* a stroke of marks has begun since the last press, by either button */
  gboolean carrying, panning;
  NqPoint start;
  NqSquare first, latest;
} Input;

static gboolean square_at(const Input *input, NqPoint point, NqSquare *square) {
  const NqGeometry geometry = nq_board_view_geometry(input->view);
  return nq_geometry_square_at(&geometry, point, square);
}

static void toggle(const Input *input, const char *action, NqSquare square) {
  gtk_widget_activate_action(GTK_WIDGET(input->view), action, "(ii)", square.row, square.column);
}

static void choose(const Input *input, NqSquare square) {
  if (input->handlers.choose_square)
    input->handlers.choose_square(input->handlers.page, square);
  else
    toggle(input, "win.toggle-queen", square);
}

static void tap(const Input *input, NqSquare square) {
  if (input->handlers.tap_square)
    input->handlers.tap_square(input->handlers.page, square);
  else
    choose(input, square);
}

/* A square that is too small to aim at is not changed, but zoomed in on. */
static gboolean zoom_in_if_too_small(const Input *input) {
  const NqGeometry geometry = nq_board_view_geometry(input->view);
  const gboolean is_too_small = !nq_geometry_can_be_aimed_at(&geometry);
  if (is_too_small)
    nq_board_view_go_to_square(input->view, nq_board_view_cursor(input->view));
  return is_too_small;
}

static void on_press(GtkGestureDrag *gesture, double x, double y, Input *input) {
  const guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
  input->start = (NqPoint){x, y};
  const gboolean on_board =
      !nq_press_draws(GTK_GESTURE_SINGLE(gesture)) && square_at(input, input->start, &input->first);
  input->marking = on_board && button == GDK_BUTTON_SECONDARY;
  input->pressed = on_board && button == GDK_BUTTON_PRIMARY;
  if (!input->pressed && !input->marking)
    return;
  input->latest = input->first;
  input->panning = FALSE;
  nq_board_view_focus_square(input->view, input->first);
  if (input->marking && !zoom_in_if_too_small(input))
    toggle(input, "win.toggle-mark", input->first);
}

static int sign(int number) {
  if (number == 0)
    return 0;
  return number > 0 ? 1 : -1;
}

/* A quick pointer skips squares, so the way is walked: along each axis on which the goal is at
 * least half as far as on the other. */
static void extend_mark(Input *input, NqSquare goal) {
  while (!nq_square_equal(input->latest, goal)) {
    const int rows = goal.row - input->latest.row;
    const int columns = goal.column - input->latest.column;
    if (2 * abs(rows) >= abs(columns))
      input->latest.row += sign(rows);
    if (2 * abs(columns) >= abs(rows))
      input->latest.column += sign(columns);
    input->handlers.extend_mark(input->handlers.page, input->first, input->latest);
  }
}

/* A hand that slips a little while it clicks has still clicked. */
static gboolean is_a_slip(const Input *input, double dx, double dy) {
  return hypot(dx, dy) < SLIP * nq_board_view_geometry(input->view).cell;
}

static void mark_by_left_drag(Input *input, NqPoint pointer) {
  NqSquare square;
  if (!square_at(input, pointer, &square) || nq_square_equal(square, input->latest))
    return;
  if (!input->marking)
    toggle(input, "win.toggle-mark", input->first);
  input->marking = TRUE;
  extend_mark(input, square);
}

static void on_drag(GtkGestureDrag *gesture, double dx, double dy, Input *input) {
  const NqPoint pointer = {input->start.x + dx, input->start.y + dy};
  const NqScene *scene = nq_board_view_scene(input->view);
  if (!input->pressed)
    return;
  if (input->handlers.left_drag_marks && input->handlers.left_drag_marks(input->handlers.page) &&
      !nq_board_view_has_queen(input->view, input->first) && !is_a_slip(input, dx, dy))
    mark_by_left_drag(input, pointer);
  if (nq_board_view_is_large(input->view))
    input->panning |= gtk_drag_check_threshold(GTK_WIDGET(input->view), 0, 0, (int)dx, (int)dy);
  if (!input->handlers.move_queen || !nq_board_view_has_queen(input->view, input->first))
    return;
  if (gtk_drag_check_threshold(GTK_WIDGET(input->view), 0, 0, (int)dx, (int)dy))
    input->carrying = TRUE;
  if (input->carrying && !nq_marks_has(&scene->marks, NQ_MARK_PINNED, input->first))
    nq_board_view_carry(input->view, &input->first, pointer);
}

static void on_release(GtkGestureDrag *gesture, double dx, double dy, Input *input) {
  NqSquare square;
  const gboolean on_board =
      input->pressed && !input->marking &&
      square_at(input, (NqPoint){input->start.x + dx, input->start.y + dy}, &square);
  const gboolean stayed = is_a_slip(input, dx, dy);
  if (nq_board_view_is_large(input->view)) {
    if (on_board && !input->panning && !zoom_in_if_too_small(input))
      tap(input, input->first);
  } else if (on_board && input->carrying && !nq_square_equal(square, input->first)) {
    input->handlers.move_queen(input->handlers.page, input->first, square);
  } else if (on_board && (!input->carrying || stayed) && nq_square_equal(square, input->first)) {
    tap(input, square);
  }
  input->pressed = input->carrying = FALSE;
  nq_board_view_carry(input->view, NULL, input->start);
}

static void on_cancel(Input *input) {
  input->pressed = FALSE;
}

static void on_motion(Input *input, double x, double y, GtkEventController *motion) {
  NqSquare square;
  const gboolean on_board = square_at(input, (NqPoint){x, y}, &square);
  nq_board_view_hover(input->view, on_board ? &square : NULL);
  if (input->pressed) /* on_drag() has it */
    return;
  input->marking &= nq_is_dragging_by_other_button(motion);
  if (input->marking && on_board && input->handlers.extend_mark)
    extend_mark(input, square);
}

static void on_leave(Input *input) {
  nq_board_view_hover(input->view, NULL);
}

static gboolean on_key(Input *input, guint key, guint code, GdkModifierType state) {
  const gboolean queen = key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
  if (state & (GDK_CONTROL_MASK | GDK_ALT_MASK) ||
      !(queen || nq_latin_key(GTK_WIDGET(input->view), key, code) == GDK_KEY_x))
    return GDK_EVENT_PROPAGATE;
  nq_board_view_go_to_square(input->view, nq_board_view_cursor(input->view));
  if (queen)
    choose(input, nq_board_view_cursor(input->view));
  else
    toggle(input, "win.toggle-mark", nq_board_view_cursor(input->view));
  return GDK_EVENT_STOP;
}

void nq_board_input_attach(NqBoardView *view, NqBoardHandlers handlers) {
  Input *input = g_new(Input, 1);
  *input = (Input){.view = view, .handlers = handlers};
  g_object_set_data_full(G_OBJECT(view), "nq-input", input, g_free);

  GtkGesture *drag = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
  g_signal_connect(drag, "drag-begin", G_CALLBACK(on_press), input);
  g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag), input);
  g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_cancel), input);
  g_signal_connect(drag, "drag-end", G_CALLBACK(on_release), input);
  gtk_widget_add_controller(GTK_WIDGET(view), GTK_EVENT_CONTROLLER(drag));

  GtkEventController *motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), input);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), input);
  gtk_widget_add_controller(GTK_WIDGET(view), motion);

  nq_add_controller(view, gtk_event_controller_key_new(), "key-pressed", G_CALLBACK(on_key), input);
}
