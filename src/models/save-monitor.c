#include "models/save-monitor.h"

#include <gio/gio.h>

/* An editor saves in several moves, such as a write and a rename. */
enum { SETTLING_MILLISECONDS = 200 };

struct NqSaveMonitor {
  GFileMonitor *file_monitor;
  guint settling;
  void (*saved)(gpointer owner);
  gpointer owner;
};

static gboolean on_settled(gpointer data) {
  NqSaveMonitor *self = data;
  self->settling = 0;
  self->saved(self->owner);
  return G_SOURCE_REMOVE;
}

static void on_changed(NqSaveMonitor *self, GFile *file, GFile *other, GFileMonitorEvent event) {
  if (event != G_FILE_MONITOR_EVENT_CHANGES_DONE_HINT && event != G_FILE_MONITOR_EVENT_CREATED)
    return;
  g_clear_handle_id(&self->settling, g_source_remove);
  self->settling = g_timeout_add(SETTLING_MILLISECONDS, on_settled, self);
}

NqSaveMonitor *nq_save_monitor_new(const char *path, void (*saved)(gpointer owner),
                                   gpointer owner) {
  g_autoptr(GFile) file = g_file_new_for_path(path);
  GFileMonitor *file_monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (!file_monitor)
    return NULL;
  NqSaveMonitor *self = g_new(NqSaveMonitor, 1);
  *self = (NqSaveMonitor){.file_monitor = file_monitor, .saved = saved, .owner = owner};
  g_signal_connect_swapped(file_monitor, "changed", G_CALLBACK(on_changed), self);
  return self;
}

void nq_save_monitor_free(NqSaveMonitor *monitor) {
  g_signal_handlers_disconnect_by_data(monitor->file_monitor, monitor);
  g_file_monitor_cancel(monitor->file_monitor);
  g_object_unref(monitor->file_monitor);
  g_clear_handle_id(&monitor->settling, g_source_remove);
  g_free(monitor);
}
