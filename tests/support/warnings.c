#include "warnings.h"

#include <gtk/gtk.h>

static const char *excused_start;

/* On a busy machine, GTK 4.8's file chooser now and then draws the arrows of its path bar before it
 * has placed them. The warning gives only the button's address, so that tells whose it is. */
static gboolean is_about_a_path_bar(const char *message) {
  gpointer button = NULL;
  return sscanf(message, "Trying to snapshot GtkButton %p", &button) == 1 &&
         g_str_equal(G_OBJECT_TYPE_NAME(gtk_widget_get_parent(button)), "GtkPathBar");
}

static gboolean is_excused(const char *message) {
  return is_about_a_path_bar(message) ||
         (excused_start && g_str_has_prefix(message, excused_start));
}

static GLogWriterOutput write_log(GLogLevelFlags level, const GLogField *fields, gsize count,
                                  gpointer data) {
  for (gsize i = 0; i < count; i++)
    if (g_str_equal(fields[i].key, "MESSAGE") && is_excused(fields[i].value))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default(level, fields, count, data);
}

void excuse_toolkit_warnings(void) {
  g_log_set_writer_func(write_log, NULL, NULL);
}

void excuse_warning(const char *start) {
  excused_start = start;
}
