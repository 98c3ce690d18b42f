#include "real-input.h"

#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

enum { DRAG_STEPS = 6, MOST_TURNS_FOR_EVENTS = 200 };
enum { PROBE_STEP = 240, MILLISECONDS_THROUGH_A_COMPOSITOR = 10 };

static Display *connection;

static Display *server(void) {
  if (!connection)
    connection = XOpenDisplay(NULL);
  g_assert_nonnull(connection);
  return connection;
}

static gboolean is_on_x11(void) {
  return GDK_IS_X11_DISPLAY(gdk_display_get_default());
}

static NqPoint corner_on_x11(GdkSurface *surface) {
  int left = 0;
  int top = 0;
  Window child = None;
  gdk_display_sync(gdk_surface_get_display(surface));
  XTranslateCoordinates(server(), gdk_x11_surface_get_xid(surface), DefaultRootWindow(server()), 0,
                        0, &left, &top, &child);
  return (NqPoint){left, top};
}

static gboolean probe(GdkSurface *surface, NqPoint point, NqPoint *corner) {
  GdkDevice *pointer =
      gdk_seat_get_pointer(gdk_display_get_default_seat(gdk_surface_get_display(surface)));
  NqPoint within;
  move_to(point);
  if (gdk_device_get_surface_at_position(pointer, &within.x, &within.y) != surface)
    return FALSE;
  /* A late event would tell of the point before. This one is near enough to be told apart. */
  const NqPoint first = within;
  move_to((NqPoint){point.x + 1, point.y});
  if (gdk_device_get_surface_at_position(pointer, &within.x, &within.y) != surface ||
      within.x != first.x + 1 || within.y != first.y)
    return FALSE;
  *corner = (NqPoint){point.x - first.x, point.y - first.y};
  return TRUE;
}

/* Wayland tells no window where it is, so the pointer looks for it, once for each size. */
static NqPoint corner_on_wayland(GdkSurface *surface) {
  if (GDK_IS_POPUP(surface)) {
    GdkPopup *popup = GDK_POPUP(surface);
    const NqPoint parent = corner_on_wayland(gdk_popup_get_parent(popup));
    return (NqPoint){parent.x + gdk_popup_get_position_x(popup),
                     parent.y + gdk_popup_get_position_y(popup)};
  }
  g_autofree char *key = g_strdup_printf("corner-%d-%d", gdk_surface_get_width(surface),
                                         gdk_surface_get_height(surface));
  const int across = DisplayWidth(server(), 0) / PROBE_STEP;
  const int points = across * (DisplayHeight(server(), 0) / PROBE_STEP);
  const gint64 since = g_get_monotonic_time();
  for (int i = 0; !g_object_get_data(G_OBJECT(surface), key); i = (i + 1) % points) {
    const int column = i % across;
    const int row = i / across;
    NqPoint corner;
    if (probe(surface, (NqPoint){(column + 0.5) * PROBE_STEP, (row + 0.5) * PROBE_STEP}, &corner))
      g_object_set_data_full(G_OBJECT(surface), key, g_memdup2(&corner, sizeof corner), g_free);
    driver_turn(since, "the window under the pointer");
  }
  return *(const NqPoint *)g_object_get_data(G_OBJECT(surface), key);
}

static NqPoint on_screen(GtkWidget *widget, NqPoint point) {
  GtkNative *native = gtk_widget_get_native(widget);
  GdkSurface *surface = gtk_native_get_surface(native);
  const NqPoint corner = is_on_x11() ? corner_on_x11(surface) : corner_on_wayland(surface);
  graphene_point_t in_native;
  g_assert_true(gtk_widget_compute_point(widget, GTK_WIDGET(native),
                                         &GRAPHENE_POINT_INIT(point.x, point.y), &in_native));
  NqPoint shadow;
  gtk_native_get_surface_transform(native, &shadow.x, &shadow.y);
  const int scale = gtk_widget_get_scale_factor(widget);
  return (NqPoint){corner.x + scale * (shadow.x + in_native.x),
                   corner.y + scale * (shadow.y + in_native.y)};
}

NqPoint point_without_waiting(GtkWidget *widget, double x, double y) {
  return on_screen(widget,
                   (NqPoint){x * gtk_widget_get_width(widget), y * gtk_widget_get_height(widget)});
}

NqPoint point_in(GtkWidget *widget, double x, double y) {
  WAIT_UNTIL(gtk_widget_get_width(widget) > 0);
  return point_without_waiting(widget, x, y);
}

NqPoint point_of_square(int row, int column) {
  const NqGeometry geometry = drawn_geometry();
  return on_screen(GTK_WIDGET(board()), nq_geometry_centre(&geometry, (NqSquare){row, column}));
}

void send_motion(NqPoint point) {
  XTestFakeMotionEvent(server(), -1, (int)point.x, (int)point.y, CurrentTime);
  XSync(server(), False);
}

void send_button(int button, gboolean down) {
  XTestFakeButtonEvent(server(), (guint)button, down, CurrentTime);
  XSync(server(), False);
}

void send_keycode(guint keycode, gboolean down) {
  g_assert_cmpuint(keycode, >, 0);
  XTestFakeKeyEvent(server(), keycode, down, CurrentTime);
  XSync(server(), False);
}

static void send_keyval(guint keyval, GdkModifierType modifiers, gboolean down) {
  const KeyCode keycode = XKeysymToKeycode(server(), keyval);
  if (XkbKeycodeToKeysym(server(), keycode, 0, 0) != keyval)
    modifiers |= GDK_SHIFT_MASK;
  const struct {
    GdkModifierType mask;
    KeySym key;
  } keys[] = {{GDK_CONTROL_MASK, GDK_KEY_Control_L},
              {GDK_SHIFT_MASK, GDK_KEY_Shift_L},
              {GDK_ALT_MASK, GDK_KEY_Alt_L}};
  if (!down)
    send_keycode(keycode, FALSE);
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    if (modifiers & keys[i].mask)
      send_keycode(XKeysymToKeycode(server(), keys[i].key), down);
  if (down)
    send_keycode(keycode, TRUE);
}

void send_key(const char *accelerator, gboolean down) {
  guint keyval = 0;
  GdkModifierType modifiers = 0;
  g_assert_true(gtk_accelerator_parse(accelerator, &keyval, &modifiers));
  send_keyval(keyval, modifiers, down);
}

void handle_events(void) {
  /* A compositor cannot be asked whether it has passed all on. */
  if (!is_on_x11())
    driver_pause(MILLISECONDS_THROUGH_A_COMPOSITOR);
  gdk_display_sync(gdk_display_get_default());
  for (int turns = 0; turns < MOST_TURNS_FOR_EVENTS && g_main_context_iteration(NULL, FALSE);)
    turns++;
}

void move_to(NqPoint point) {
  send_motion(point);
  handle_events();
}

static gboolean is_any_button_down(void) {
  Window under = None;
  int place = 0;
  guint state = 0;
  XQueryPointer(server(), DefaultRootWindow(server()), &under, &under, &place, &place, &place,
                &place, &state);
  return (state & (Button1Mask | Button2Mask | Button3Mask)) != 0;
}

void click_at(NqPoint point, int button) {
  move_to(point);
  send_button(button, TRUE);
  let_go(button);
}

void click_square(int row, int column, int button) {
  click_at(point_of_square(row, column), button);
}

void drag(NqPoint from, NqPoint to, int button) {
  move_to(from);
  send_button(button, TRUE);
  for (int step = 1; step <= DRAG_STEPS; step++) {
    driver_draw_frame();
    move_to((NqPoint){from.x + (to.x - from.x) * step / DRAG_STEPS,
                      from.y + (to.y - from.y) * step / DRAG_STEPS});
  }
  driver_draw_frame();
}

void let_go(int button) {
  send_button(button, FALSE);
  /* The window manager holds the pointer still until it has passed the press on. */
  WAIT_UNTIL(!is_any_button_down());
  handle_events();
}

void press(const char *accelerator) {
  send_key(accelerator, TRUE);
  send_key(accelerator, FALSE);
  handle_events();
}

void type_text(const char *text) {
  for (const char *at = text; *at; at++) {
    send_keyval((guint)*at, 0, TRUE);
    send_keyval((guint)*at, 0, FALSE);
    handle_events();
  }
}

static gboolean has_name(GtkWidget *widget, gconstpointer name) {
  GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
  if (!gtk_widget_is_sensitive(widget) || gtk_widget_get_width(widget) == 0 ||
      !gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;
  g_autofree char *difference =
      gtk_test_accessible_check_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, name);
  return difference == NULL;
}

/* It has the name of the control in it. */
static gboolean is_mere_holder(GtkWidget *widget) {
  return ADW_IS_ACTION_ROW(widget) && !gtk_widget_get_focusable(widget);
}

static gboolean is_control_named(GtkWidget *widget, gconstpointer name) {
  return !is_mere_holder(widget) && !GTK_IS_LABEL(widget) && !GTK_IS_WINDOW(widget) &&
         has_name(widget, name);
}

static gboolean has_text(GtkWidget *widget, gconstpointer text) {
  return GTK_IS_LABEL(widget) && gtk_widget_is_sensitive(widget) &&
         gtk_widget_get_width(widget) > 0 &&
         g_str_equal(gtk_label_get_text(GTK_LABEL(widget)), text);
}

static GtkWidget *find_control(const char *name) {
  GtkWidget *front = GTK_WIDGET(front_window());
  GtkWidget *found = front ? find_widget(front, is_control_named, name) : NULL;
  return found || !front ? found : find_widget(front, has_text, name);
}

GtkWidget *control(const char *name) {
  for (const gint64 since = g_get_monotonic_time();; driver_turn(since, name)) {
    if (find_control(name))
      driver_draw_frame();
    GtkWidget *found = find_control(name);
    if (found)
      return found;
  }
}

/* See nq_ignore_second_click(). */
static gboolean takes_clicks(GtkWidget *widget) {
  return !widget ||
         (gtk_widget_get_can_target(widget) && takes_clicks(gtk_widget_get_parent(widget)));
}

static void scroll_into_view(GtkWidget *widget) {
  GtkWidget *viewport = gtk_widget_get_ancestor(widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  if (!viewport || gtk_widget_get_native(viewport) != gtk_widget_get_native(widget) ||
      !gtk_widget_compute_bounds(widget, viewport, &bounds))
    return;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport));
  const double top = gtk_adjustment_get_value(scroll) + bounds.origin.y;
  gtk_adjustment_clamp_page(scroll, top, top + bounds.size.height);
  /* This ends a glide to the focus, which would undo it. */
  gtk_adjustment_set_value(scroll, gtk_adjustment_get_value(scroll));
}

static gboolean is_hovered(GtkWidget *widget) {
  return (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_PRELIGHT) != 0;
}

/* On GTK 4.8, a popover that has just closed can take the pointer back from what lay under it, and
 * with that the next press. So the pointer moves, as a hand does, until the control has it. */
static NqPoint hover_over(const char *name, double x) {
  for (const gint64 since = g_get_monotonic_time();; driver_turn(since, name)) {
    const NqPoint point = point_in(control(name), x, 0.5);
    move_to((NqPoint){point.x + 1, point.y});
    move_to(point);
    /* control() draws a frame, which gives the popover its chance. */
    if (is_hovered(control(name)))
      return point;
  }
}

/* `x` is a share of its width. */
static void click_control(const char *name, double x) {
  scroll_into_view(control(name));
  WAIT_UNTIL(takes_clicks(control(name)));
  click_at(hover_over(name, x), LEFT);
}

void click(const char *name) {
  click_control(name, 0.5);
}

void fill_in(const char *name, const char *text) {
  GtkWidget *field = control(name);
  click_control(name, 0.1);
  WAIT_UNTIL(gtk_widget_get_focus_child(field));
  press("<Control>a");
  type_text(text);
  press("Return");
}

static gboolean is_popover(GtkWidget *widget, gconstpointer data) {
  return GTK_IS_POPOVER(widget);
}

void choose(const char *name, guint index) {
  GtkWidget *choice = control(name);
  click(name);
  WAIT_UNTIL(find_widget(choice, is_popover, NULL));
  await_stillness();
  press("Home");
  for (guint i = 0; i < index; i++)
    press("Down");
  press("Return");
  WAIT_UNTIL(!find_widget(choice, is_popover, NULL));
  await_stillness(); /* the choice may change which other controls there are */
}

static gboolean is_in_front(const char *title) {
  return front_window() && g_strcmp0(gtk_window_get_title(front_window()), title) == 0;
}

GtkWindow *await_window(const char *title) {
  WAIT_UNTIL(is_in_front(title));
  driver_draw_frame();
  return front_window();
}

GtkWindow *await_chooser(const char *title) {
  WAIT_UNTIL(GTK_IS_FILE_CHOOSER(front_window()));
  return await_window(title);
}

static const char *text_in_focus(GtkWindow *dialog) {
  GtkWidget *focus = gtk_window_get_focus(dialog);
  return GTK_IS_EDITABLE(focus) ? gtk_editable_get_text(GTK_EDITABLE(focus)) : "";
}

void choose_file(const char *title, const char *name) {
  GtkWindow *dialog = await_chooser(title);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER(dialog);
  await_stillness();
  press(gtk_file_chooser_get_action(chooser) == GTK_FILE_CHOOSER_ACTION_SAVE ? "<Control>a"
                                                                             : "<Control>l");
  g_autofree char *path = g_canonicalize_filename(name, NULL);
  /* Typed, the path would race with the chooser's own completion of it. */
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(chooser)), path);
  press("<Control>v");
  WAIT_UNTIL(g_str_equal(text_in_focus(dialog), path));
  WAIT_UNTIL(gtk_widget_is_sensitive(gtk_window_get_default_widget(dialog)));
  press("Return");
}

/* By itself, so that leaks.supp can name this one call. */
static void select_in_chooser(GtkFileChooser *chooser, GFile *file) {
  gtk_file_chooser_set_file(chooser, file, NULL);
}

static gboolean has_chosen(GtkFileChooser *chooser, GFile *file) {
  g_autoptr(GFile) chosen = gtk_file_chooser_get_file(chooser);
  return chosen && g_file_equal(chosen, file);
}

/* Even a pasted path would be completed, at some moment, with what is in the folder. */
void choose_folder(const char *title, const char *name) {
  GtkWindow *dialog = await_chooser(title);
  g_autoptr(GFile) folder = g_file_new_for_path(name);
  await_stillness();
  select_in_chooser(GTK_FILE_CHOOSER(dialog), folder);
  WAIT_UNTIL(has_chosen(GTK_FILE_CHOOSER(dialog), folder));
  click("Save Here");
}

void allow_slow_double_clicks(gboolean allow) {
  enum { TEN_MINUTES = 10 * 60 * 1000 };
  if (allow)
    g_object_set(gtk_settings_get_default(), "gtk-double-click-time", TEN_MINUTES, NULL);
  else
    gtk_settings_reset_property(gtk_settings_get_default(), "gtk-double-click-time");
}

void set_keyboard_layout(const char *layout) {
  shell_ok("setxkbmap %s", layout);
  g_clear_pointer(&connection, XCloseDisplay);
  handle_events();
}

void open_full_learn(void) {
  click("Learn");
  WAIT_UNTIL(label_with("1 of 10") || label_with("Step"));
  if (label_with("1 of 10"))
    click("Leave for the full view");
}
