#include "ui/widgets/announce.h"

#if GTK_CHECK_VERSION(4, 14, 0)

void nq_announce(GtkWidget *widget, const char *text) {
  GtkAccessible *window = GTK_ACCESSIBLE(gtk_widget_get_root(widget));
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  g_autoptr(GObject) context = G_OBJECT(gtk_accessible_get_at_context(window));
  /* GTK's stand-in for an accessibility bus crashes when asked to announce. */
  if (context && !g_str_equal(G_OBJECT_TYPE_NAME(context), "GtkTestATContext"))
    gtk_accessible_announce(window, text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_LOW);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

#else

/* Older GTK has no announcements, but Orca reads out a new description of the widget in focus. So
 * the text is lent to that widget for a moment. What comes together is said together, since each
 * new description would cut the last one short. */

enum { GATHERING_MILLISECONDS = 120, LENDING_MILLISECONDS = 1000 };

typedef struct {
  GtkRoot *root;
  GString *pending;
  GtkWidget *borrower; /* weak */
  guint timer;
} Announcer;

static void take_description_back(Announcer *announcer) {
  if (announcer->borrower)
    gtk_accessible_update_property(GTK_ACCESSIBLE(announcer->borrower),
                                   GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
  g_clear_weak_pointer(&announcer->borrower);
}

static gboolean on_time(gpointer data) {
  Announcer *announcer = data;
  GtkWidget *focus = gtk_root_get_focus(announcer->root);
  announcer->timer = 0;
  take_description_back(announcer);
  if (focus && announcer->pending->len > 0) {
    g_set_weak_pointer(&announcer->borrower, focus);
    gtk_accessible_update_property(GTK_ACCESSIBLE(focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   announcer->pending->str, -1);
    announcer->timer = g_timeout_add(LENDING_MILLISECONDS, on_time, announcer);
  }
  g_string_truncate(announcer->pending, 0);
  return G_SOURCE_REMOVE;
}

static void announcer_free(gpointer data) {
  Announcer *announcer = data;
  g_clear_handle_id(&announcer->timer, g_source_remove);
  g_clear_weak_pointer(&announcer->borrower);
  g_string_free(announcer->pending, TRUE);
  g_free(announcer);
}

void nq_announce(GtkWidget *widget, const char *text) {
  GtkRoot *root = gtk_widget_get_root(widget);
  Announcer *announcer = g_object_get_data(G_OBJECT(root), "nq-announcer");
  if (!announcer) {
    announcer = g_new(Announcer, 1);
    *announcer = (Announcer){.root = root, .pending = g_string_new(NULL)};
    g_object_set_data_full(G_OBJECT(root), "nq-announcer", announcer, announcer_free);
  }
  if (announcer->pending->len == 0) {
    g_clear_handle_id(&announcer->timer, g_source_remove);
    announcer->timer = g_timeout_add(GATHERING_MILLISECONDS, on_time, announcer);
  } else {
    g_string_append_c(announcer->pending, '\n');
  }
  g_string_append(announcer->pending, text);
}

#endif
