#include "driver.h"

#include "paths.h"
#include "settings.h"
#include "startup.h"

#include <glib/gstdio.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60 };

NqWindow *window;
static GtkApplication *application;

void driver_init(int *argc, char ***argv) {
  shell_init(argc, argv);
  application = GTK_APPLICATION(nq_application_new(G_APPLICATION_NON_UNIQUE));
  g_assert_true(g_application_register(G_APPLICATION(application), NULL, NULL));
}

void driver_turn(gint64 since, const char *awaited) {
  if (g_get_monotonic_time() > since + (gint64)PATIENCE_SECONDS * G_USEC_PER_SEC)
    g_error("gave up waiting for %s", awaited);
  if (!g_main_context_iteration(NULL, FALSE))
    g_usleep(500);
}

void driver_run_for(int milliseconds) {
  const gint64 end = g_get_monotonic_time() + (gint64)milliseconds * 1000;
  WAIT_UNTIL(g_get_monotonic_time() >= end);
}

void driver_draw_frame(void) {
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  const gint64 before = gdk_frame_clock_get_frame_counter(clock);
  gtk_widget_queue_draw(GTK_WIDGET(window));
  WAIT_UNTIL(gdk_frame_clock_get_frame_counter(clock) > before);
}

void driver_open(gboolean fresh) {
  g_autofree char *state = nq_state_path("state");
  g_autoptr(GSettingsSchema) schema = NULL;
  g_object_get(nq_settings(), "settings-schema", &schema, NULL);
  g_auto(GStrv) keys = g_settings_schema_list_keys(schema);
  for (char **key = keys; fresh && *key; key++)
    g_settings_reset(nq_settings(), *key);
  if (fresh)
    g_unlink(state);
  window = nq_window_new(application);
  gtk_window_present(GTK_WINDOW(window));
  WAIT_UNTIL(gtk_widget_get_width(GTK_WIDGET(window)) > 0);
}

void driver_close_dialogs(void) {
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = g_list_model_get_n_items(windows); i-- > 0;) {
    g_autoptr(GtkWindow) each = g_list_model_get_item(windows, i);
    if (each && each != GTK_WINDOW(window))
      gtk_window_destroy(each);
  }
}

void driver_close(void) {
  gpointer page = nq_window_page(window);
  g_object_add_weak_pointer(page, &page);
  g_object_add_weak_pointer(G_OBJECT(window), (gpointer *)&window);
  driver_close_dialogs();
  gtk_window_destroy(GTK_WINDOW(window));
  WAIT_UNTIL(!window && !page && nq_jobs_running() == 0);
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

void settle(void) {
  WAIT_UNTIL(nq_jobs_running() == 0);
}

static GtkWidget *search(GtkWidget *widget, GType type, const char *text) {
  if (!gtk_widget_get_mapped(widget))
    return NULL;
  if (G_TYPE_CHECK_INSTANCE_TYPE(widget, type) &&
      (!text || strstr(gtk_label_get_text(GTK_LABEL(widget)), text)))
    return widget;
  GtkWidget *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
       child = gtk_widget_get_next_sibling(child))
    found = search(child, type, text);
  return found;
}

static GtkWidget *search_windows(GType type, const char *text) {
  g_autoptr(GList) windows = gtk_window_list_toplevels();
  GtkWidget *found = NULL;
  for (const GList *link = windows; link && !found; link = link->next)
    found = search(link->data, type, text);
  return found;
}

GtkWidget *label_with(const char *text) {
  return search_windows(GTK_TYPE_LABEL, text);
}

GtkWidget *widget_of_type(GType type) {
  return search_windows(type, NULL);
}

const NqScene *scene(void) {
  return nq_board_view_scene(nq_page_board(nq_window_page(window)));
}

double memory_used(void) {
  g_autofree char *figures = NULL;
  g_assert_true(g_file_get_contents("/proc/self/statm", &figures, NULL, NULL));
  return g_ascii_strtod(strchr(figures, ' '), NULL) * (double)sysconf(_SC_PAGESIZE) / 1e6;
}
