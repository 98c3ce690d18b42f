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

static char *first_page(void) {
  g_autofree char *language = window_language();
  return nq_manual_path(language);
}

/* Or NULL. Web pages count as text, so their program may be an editor, which shows their source. */
static GAppInfo *find_browser(void) {
  g_autoptr(GAppInfo) viewer = g_app_info_get_default_for_type("text/html", FALSE);
  g_autoptr(GAppInfo) editor = g_app_info_get_default_for_type("text/plain", FALSE);
  if (viewer && !(editor && g_app_info_equal(viewer, editor)))
    return g_steal_pointer(&viewer);
  return g_app_info_get_default_for_uri_scheme("https");
}

static void say_where_it_is(GtkWidget *window) {
  g_autofree char *path = first_page();
  g_autofree char *name = path ? g_filename_display_name(path) : NULL;
  if (name)
    nq_show_failure_notice(window, _("No web browser could be started. The manual is in “%s”."),
                           name);
  else
    nq_show_failure_notice(window, _("The manual is not installed. It belongs in “%s”."),
                           NQ_INSTALLED_MANUAL);
}

static void on_launched(GObject *browser, GAsyncResult *result, gpointer data) {
  g_autoptr(GtkWidget) window = data;
  if (!g_app_info_launch_uris_finish(G_APP_INFO(browser), result, NULL))
    say_where_it_is(window);
}

void nq_manual_show(GtkWidget *window) {
  g_autofree char *path = first_page();
  g_autoptr(GAppInfo) browser = find_browser();
  if (!path || !browser) {
    say_where_it_is(window);
    return;
  }
  g_autofree char *uri = g_filename_to_uri(path, NULL, NULL);
  g_autoptr(GList) uris = g_list_append(NULL, uri);
  g_autoptr(GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context(gtk_widget_get_display(window));
  /* Only the asynchronous call learns that a browser failed to start over D-Bus. */
  g_app_info_launch_uris_async(browser, uris, G_APP_LAUNCH_CONTEXT(context), NULL, on_launched,
                               g_object_ref(window));
}
