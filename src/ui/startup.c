#include "ui/startup.h"

#include "models/job.h"
#include "ui/files/opening.h"
#include "ui/toolkit.h"
#include "ui/ui-resource.h"
#include "ui/window/window.h"

enum { ICON_DELAY_MILLISECONDS = 200 };

G_DECLARE_FINAL_TYPE(NqApplication, nq_application, NQ, APPLICATION, AdwApplication)
struct _NqApplication {
  AdwApplication parent;
};
G_DEFINE_FINAL_TYPE(NqApplication, nq_application, ADW_TYPE_APPLICATION)

/* Rendering it in every size can wait until the first frame is up. */
static gboolean set_icon(gpointer data) {
  gtk_window_set_default_icon_name(NQ_APP_ID);
  return G_SOURCE_REMOVE;
}

static NqWindow *present_window(GApplication *application) {
  GList *windows = gtk_application_get_windows(GTK_APPLICATION(application));
  NqWindow *window = windows ? windows->data : nq_window_new(GTK_APPLICATION(application));
  gtk_window_present(GTK_WINDOW(window));
  g_timeout_add_full(G_PRIORITY_LOW, ICON_DELAY_MILLISECONDS, set_icon, NULL, NULL);
  return window;
}

static void on_activate(GApplication *application) {
  present_window(application);
}

static void on_launch(GSimpleAction *action, GVariant *arguments, gpointer application) {
  const char *path = NULL;
  const char *page = NULL;
  int size = 0;
  g_variant_get(arguments, "(^&ayi&s)", &path, &size, &page);
  NqWindow *window = present_window(application);
  if (*page)
    g_action_group_activate_action(G_ACTION_GROUP(window), "page", g_variant_new_string(page));
  if (*path)
    nq_open_path(nq_window_host(window), path, size);
  else if (size)
    g_action_group_activate_action(G_ACTION_GROUP(window), "size", g_variant_new_int32(size));
}

static void on_launch_with_text(GSimpleAction *action, GVariant *arguments, gpointer application) {
  g_autoptr(GVariant) bytes = NULL;
  const char *page = NULL;
  int size = 0;
  g_variant_get(arguments, "(@ayi&s)", &bytes, &size, &page);
  NqWindow *window = present_window(application);
  if (*page)
    g_action_group_activate_action(G_ACTION_GROUP(window), "page", g_variant_new_string(page));
  g_autoptr(GBytes) text = g_variant_get_data_as_bytes(bytes);
  nq_open_bytes(nq_window_host(window), text, size);
}

static void on_launch_lecture(GSimpleAction *action, GVariant *arguments, gpointer application) {
  g_autofree const char **paths = g_variant_get_bytestring_array(arguments, NULL);
  if (*paths)
    nq_open_lecture(nq_window_host(present_window(application)), paths);
}

/* Cancelled jobs still have temporary files to remove and checkpoints to write. */
static void on_shutdown(GApplication *application) {
  while (nq_jobs_running() > 0)
    g_main_context_iteration(NULL, TRUE);
}

static void nq_application_startup(GApplication *application) {
  nq_toolkit_init();
  G_APPLICATION_CLASS(nq_application_parent_class)->startup(application);
}

static void nq_application_class_init(NqApplicationClass *class) {
  G_APPLICATION_CLASS(class)->startup = nq_application_startup;
}

static void nq_application_init(NqApplication *self) {
}

AdwApplication *nq_application_new(GApplicationFlags flags) {
  static const GActionEntry actions[] = {
      {.name = "launch", .activate = on_launch, .parameter_type = "(ayis)"},
      {.name = "launch-lecture", .activate = on_launch_lecture, .parameter_type = "aay"},
      {.name = "launch-with-text", .activate = on_launch_with_text, .parameter_type = "(ayis)"}};
  nq_ui_register_resource();
  AdwApplication *application =
      g_object_new(nq_application_get_type(), "application-id", NQ_APP_ID, "flags", flags, NULL);
  /* Or GTK would add a folder of icons, and so read the icon theme anew: see ui.gresource.xml. */
  g_application_set_resource_base_path(G_APPLICATION(application), NULL);
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  g_signal_connect(application, "shutdown", G_CALLBACK(on_shutdown), NULL);

  return application;
}
