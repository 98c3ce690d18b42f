#include "ui/application.h"

#include "base/failure.h"
#include "files/input.h"
#include "files/interrupt.h"
#include "ui/launch-options.h"
#include "ui/startup.h"
#include "ui/window/closing.h"

#include <glib/gi18n.h>

enum { EXIT_ERROR = 2 };

static gboolean close_windows(gpointer application) {
  GList *windows = gtk_application_get_windows(application);
  if (windows)
    nq_close_unattended(windows->data);
  return G_SOURCE_REMOVE;
}

static void close_windows_soon(gpointer application) {
  g_idle_add_full(G_PRIORITY_DEFAULT, close_windows, application, NULL);
}

/* Standard input, a pipe and /dev/fd/63 are this process's own: another cannot open them. */
static gboolean is_private_file(const char *path) {
  if (g_str_equal(path, "-") || g_str_has_prefix(path, "/dev/") || g_str_has_prefix(path, "/proc/"))
    return TRUE;
  return !g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR);
}

static GBytes *read_for_open_window(const char *path, GError **error) {
  g_autoptr(GBytes) text = nq_read_file(path, NULL, error);
  if (!text || g_bytes_get_size(text) <= NQ_MAX_CLIPBOARD_BYTES)
    return g_steal_pointer(&text);
  g_autofree char *limit = g_format_size_full(NQ_MAX_CLIPBOARD_BYTES, G_FORMAT_SIZE_IEC_UNITS);
  nq_fail(error, NQ_ERROR_LIMIT,
          _("The open window takes at most %s through a pipe: open a file instead"), limit);
  return NULL;
}

static gboolean launch_window(GApplication *application, NqLaunch *launch, GError **error) {
  GActionGroup *actions = G_ACTION_GROUP(application);
  const char *path = g_strv_length(launch->paths) == 1 ? launch->paths[0] : NULL;
  if (!launch->text && path && g_application_get_is_remote(application) && is_private_file(path)) {
    launch->text = read_for_open_window(path, error);
    if (!launch->text)
      return FALSE;
  }
  if (launch->text) {
    GVariant *bytes = g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, launch->text, TRUE);
    g_action_group_activate_action(actions, "launch-with-text",
                                   g_variant_new("(@ayis)", bytes, launch->size, launch->page));
  } else if (g_strv_length(launch->paths) > 1) {
    g_action_group_activate_action(actions, "launch-lecture", g_variant_new("^aay", launch->paths));
  } else {
    g_action_group_activate_action(
        actions, "launch", g_variant_new("(^ayis)", path ? path : "", launch->size, launch->page));
  }
  return TRUE;
}

static int run_window(NqLaunch *launch, GError **error) {
  gtk_disable_setlocale();
  if (!gtk_init_check()) {
    nq_fail(error, NQ_ERROR_INVALID,
            _("There is no display to open the window on. The commands in “nqueens --help” need "
              "none."));
    return EXIT_ERROR;
  }
  g_set_application_name(_("N-Queens"));
  g_autoptr(GApplication) application =
      G_APPLICATION(nq_application_new(G_APPLICATION_DEFAULT_FLAGS));
  if (!g_application_register(application, NULL, error))
    return EXIT_ERROR;
  /* Only running takes the application off the bus again. Beside an open window, that is quick. */
  const gboolean launched = launch_window(application, launch, error);
  nq_interrupt_catch(close_windows_soon, application);
  const int status = g_application_run(application, 0, NULL);
  return launched && !nq_closing_lost_a_file(application) ? status : EXIT_ERROR;
}

int nq_application_run(char **argv, const char *overview) {
  g_auto(NqLaunch) launch = {0};
  g_autoptr(GError) error = NULL;
  int status = 0;
  if (nq_parse_launch(argv, overview, &launch, &error) && launch.prints_version)
    g_print("nqueens %s\n", NQ_VERSION);
  else if (!error)
    status = run_window(&launch, &error);
  if (error)
    g_printerr("nqueens: %s\n", error->message);
  return error ? EXIT_ERROR : status;
}
