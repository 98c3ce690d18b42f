#include "driver.h"

#include "files/paths.h"
#include "ui/startup.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/task-bar.h"
#include "warnings.h"

#include <glib/gstdio.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 120 };

NqWindow *window;
static GtkApplication *application;

void driver_init(int *argc, char ***argv) {
  excuse_toolkit_warnings();
  shell_init(argc, argv);
  application = GTK_APPLICATION(nq_application_new(G_APPLICATION_NON_UNIQUE));
  g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
}

static gboolean print_label(GtkWidget *widget, gconstpointer data) {
  if (GTK_IS_LABEL(widget))
    g_printerr("%s | ", gtk_label_get_text(GTK_LABEL(widget)));
  return FALSE;
}

static void give_up(const char *awaited) {
  if (front_window())
    find_widget(GTK_WIDGET(front_window()), print_label, NULL);
  g_error("gave up waiting for %s", awaited);
}

void driver_turn(gint64 since, const char *awaited) {
  if (g_get_monotonic_time() > since + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC)
    give_up(awaited);
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(500);
}

void driver_pause(int milliseconds) {
  const gint64 end = g_get_monotonic_time() + (gint64)milliseconds * 1000;
  WAIT_UNTIL(g_get_monotonic_time() >= end);
}

static void note_frame(gboolean *drawn) {
  *drawn = TRUE;
}

/* A frame can begin, and then wait for the window manager before it lays anything out. So it is the
 * end of a frame that counts. */
void driver_draw_frame(void) {
  g_autoptr(GtkWindow) front = g_object_ref(front_window() ? front_window() : GTK_WINDOW(window));
  g_autoptr(GdkFrameClock) clock = g_object_ref(gtk_widget_get_frame_clock(GTK_WIDGET(front)));
  const gint64 before = gdk_frame_clock_get_frame_counter(clock);
  gboolean drawn = FALSE;
  const gulong handler =
      g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(note_frame), &drawn);
  for (const gint64 since = g_get_monotonic_time(); gtk_widget_get_mapped(GTK_WIDGET(front));) {
    if (drawn && gdk_frame_clock_get_frame_counter(clock) > before)
      break;
    drawn = FALSE;
    gdk_frame_clock_request_phase(clock,
                                  GDK_FRAME_CLOCK_PHASE_LAYOUT | GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    driver_turn(since, "a frame");
  }
  g_signal_handler_disconnect(clock, handler);
}

static gboolean append_bounds(GtkWidget *widget, gconstpointer list) {
  graphene_rect_t bounds;
  if (gtk_widget_compute_bounds(widget, GTK_WIDGET(gtk_widget_get_native(widget)), &bounds))
    g_byte_array_append((GByteArray *)list, (const guint8 *)&bounds, sizeof bounds);
  return FALSE;
}

static GtkWidget *find_in_any_window(WidgetTest test, gconstpointer data) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  GtkWidget *found = NULL;
  for (const GList *link = windows; link && !found; link = link->next)
    found = find_widget(link->data, test, data);
  return found;
}

static GBytes *next_layout(void) {
  GByteArray *list = g_byte_array_new();
  driver_draw_frame();
  find_in_any_window(append_bounds, list);
  return g_byte_array_free_to_bytes(list);
}

static gboolean is_still(void) {
  g_autoptr(GBytes) before = next_layout();
  g_autoptr(GBytes) after = next_layout();
  return g_bytes_equal(before, after);
}

void await_stillness(void) {
  WAIT_UNTIL(is_still());
}

static void forget_everything(void) {
  g_autofree char *state = nq_state_path("state");
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(nq_settings(), "settings-schema", &schema, NULL);
  g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
  for (char **key = keys; *key; key++)
    g_settings_reset(nq_settings(), *key);
  g_unlink(state);
}

void driver_open(gboolean fresh) {
  if (fresh)
    forget_everything();
  window = nq_window_new(application);
  g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
  gtk_window_present(GTK_WINDOW(window));
  WAIT_UNTIL(gtk_widget_get_width(GTK_WIDGET(window)) > 0 && front_window());
}

void driver_open_sized(int width, int height) {
  forget_everything();
  g_settings_set_int(nq_settings(), "window-width", width);
  g_settings_set_int(nq_settings(), "window-height", height);
  driver_open(FALSE);
}

void driver_close_dialogs(void) {
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
    g_autoptr(GtkWindow) each = g_list_model_get_item(windows, i);
    if (each && each != GTK_WINDOW(window))
      gtk_window_destroy(each);
  }
}

/* The name of a type of ours that still has an instance; or NULL. LeakSanitizer misses those that
 * GTK can still reach. GLib counts them under GOBJECT_DEBUG=instance-count. */
static const char *living_type(GType type) {
  if (g_str_has_prefix(g_type_name(type), "Nq") && g_type_get_instance_count(type) > 0)
    return g_type_name(type);
  g_autofree GType *children = g_type_children(type, NULL);
  const char *name = NULL;
  for (const GType *child = children; *child && !name; child++)
    name = living_type(*child);
  return name;
}

void driver_close(void) {
  driver_close_dialogs();
  if (window)
    gtk_window_destroy(GTK_WINDOW(window));
  WAIT_UNTIL(!window && nq_jobs_running() == 0);
  for (const gint64 since = g_get_monotonic_time(); living_type(G_TYPE_OBJECT);)
    driver_turn(since, living_type(G_TYPE_OBJECT));
}

void act(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *detailed = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_autofree char *name = NULL;
  g_autoptr(GVariant) target = NULL;
  g_assert_true(g_action_parse_detailed_name(detailed, &name, &target, NULL));
  g_assert_true(g_action_group_has_action(G_ACTION_GROUP(window), name));
  g_action_group_activate_action(G_ACTION_GROUP(window), name, target);
}

void run_beside(const char *command) {
  g_autoptr(GSubprocess) process =
      g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "timeout", "60", "bash", "-c", command, NULL);
  WAIT_UNTIL(!g_subprocess_get_identifier(process));
  g_assert_true(g_subprocess_wait_check(process, NULL, NULL));
}

void settle(void) {
  WAIT_UNTIL(nq_jobs_running() == 0 && !widget_of_type(NQ_TYPE_TASK_BAR));
}

GtkWidget *find_widget(GtkWidget *within, WidgetTest test, gconstpointer data) {
  if (!gtk_widget_get_mapped(within))
    return NULL;
  if (test(within, data))
    return within;
  GtkWidget *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(within); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = find_widget(child, test, data);
  return found;
}

GtkWindow *front_window(void) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  for (const GList *link = windows; link; link = link->next)
    if (gtk_window_is_active(link->data) && gtk_widget_get_mapped(link->data))
      return link->data;
  return NULL;
}

gboolean has_phrase(const char *text, const char *phrase) {
  g_autoptr(GString) visible = g_string_new(text);
  g_string_replace(visible, "\u2060", "", 0); /* word joiners keep a formula on one line */
  g_autofree char *escaped = g_regex_escape_string(phrase, -1);
  g_autofree char *pattern =
      g_strconcat(g_ascii_isdigit(*phrase) ? "(?<![0-9])(?<![0-9],)" : "", escaped,
                  g_ascii_isdigit(phrase[strlen(phrase) - 1]) ? "(?!,?[0-9])" : "", NULL);
  return strstr(visible->str, phrase) && g_regex_match_simple(pattern, visible->str, 0, 0);
}

static gboolean is_label_with(GtkWidget *widget, gconstpointer phrase) {
  return GTK_IS_LABEL(widget) && has_phrase(gtk_label_get_text(GTK_LABEL(widget)), phrase);
}

GtkWidget *label_with(const char *text) {
  return find_in_any_window(is_label_with, text);
}

static gboolean is_of_type(GtkWidget *widget, gconstpointer type) {
  return G_TYPE_CHECK_INSTANCE_TYPE(widget, *(const GType *)type);
}

GtkWidget *widget_of_type(GType type) {
  return find_in_any_window(is_of_type, &type);
}

NqBoardView *board(void) {
  return nq_page_board(nq_window_page(window));
}

const NqScene *scene(void) {
  return nq_board_view_scene(board());
}

NqBoard shown_board(void) {
  NqBoard shown;
  g_assert_true(nq_position_to_board(scene()->position, &shown));
  return shown;
}

NqSquares marked(NqMarkKind kind) {
  NqSquares squares = {0};
  for (guint i = 0; i < nq_marks_count(&scene()->marks, kind); i++)
    nq_squares_set(&squares, nq_marks_at(&scene()->marks, kind, i), TRUE);
  return squares;
}

int crosses(void) {
  return (int)nq_marks_count(&scene()->marks, NQ_MARK_CROSS);
}

int queens(void) {
  return (int)scene()->position->queens->len;
}

gboolean shows(const NqSolution *solution) {
  const NqBoard expected = nq_board_from_solution(solution);
  const NqBoard shown = shown_board();
  return nq_board_equal(&shown, &expected);
}

gboolean is_enabled(const char *action) {
  return g_action_group_get_action_enabled(G_ACTION_GROUP(window), action);
}

void await_layout(GtkWidget *widget) {
  driver_draw_frame();
  WAIT_UNTIL(gtk_widget_get_width(widget) > 0);
}

NqRect drawn_area(GtkWidget *widget) {
  await_layout(widget);
  return nq_widget_area(widget);
}

NqGeometry drawn_geometry(void) {
  await_layout(GTK_WIDGET(board()));
  return nq_board_view_geometry(board());
}

NqColor drawn_color(GtkWidget *widget, NqPoint point) {
  GtkSnapshot *snapshot = gtk_snapshot_new();
  driver_draw_frame();
  GTK_WIDGET_GET_CLASS(widget)->snapshot(widget, snapshot);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create(surface);
  cairo_translate(cr, -(int)point.x, -(int)point.y);
  gsk_render_node_draw(node, cr);
  cairo_destroy(cr);
  cairo_surface_flush(surface);
  const NqColor color = *(guint32 *)cairo_image_surface_get_data(surface) << 8 | 0xff;
  cairo_surface_destroy(surface);
  return color;
}

double memory_used(void) {
  g_autofree char *figures = NULL;
  g_assert_true(g_file_get_contents("/proc/self/statm", &figures, NULL, NULL));
  return g_ascii_strtod(strchr(figures, ' '), NULL) * (double)sysconf(_SC_PAGESIZE) / 1e6;
}
