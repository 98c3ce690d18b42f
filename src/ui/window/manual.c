#include "ui/window/manual.h"

#include "files/paths.h"
#include "ui/widgets/notice.h"

#include <glib/gi18n.h>

/* Such as "zh_CN"; or NULL for English. The environment can name a language whose locale is not
 * installed, so this asks the translation that is really in use. */
static char *window_language(void) {
  static const char HEADER_ID[] = "";
  static const char FIELD[] = "\nLanguage: ";
  const char *field = strstr(gettext(HEADER_ID), FIELD);
  if (!field)
    return NULL;
  const char *language = field + strlen(FIELD);
  return g_strndup(language, strcspn(language, "\n"));
}

static gboolean open_page(GtkWidget *window, const char *path) {
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  g_autoptr(GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context(gtk_widget_get_display(window));
  return g_app_info_launch_default_for_uri(uri, G_APP_LAUNCH_CONTEXT(context), NULL);
}

void nq_manual_show(GtkWidget *window) {
  g_autofree char *language = window_language();
  g_autofree char *path = nq_manual_path(language);
  if (!path) {
    nq_notify_failure(window, _("The manual is not installed. It belongs in “%s”."),
                      NQ_INSTALLED_MANUAL);
  } else if (!open_page(window, path)) {
    g_autofree char *name = g_filename_display_name(path);
    nq_notify_failure(window, _("No web browser could be started. The manual is in “%s”."), name);
  }
}
