#include "application.h"

#include "failure.h"
#include "input.h"
#include "interrupt.h"
#include "notation.h"
#include "position.h"
#include "saved-state.h"
#include "startup.h"

#include <glib/gi18n.h>

enum { BAD_USAGE = 2 };

typedef struct {
  char *size, *page;
  GStrv files;
  gboolean version;
} Options;

static GVariant *launch_arguments(const Options *options, GError **error) {
  const char *file = options->files ? options->files[0] : NULL;
  g_autofree char *name = file ? g_filename_display_name(file) : NULL;
  NqPageId page = NQ_PAGE_SOLUTIONS;
  guint64 size = 0;
  gboolean sound = TRUE;
  if (file && !g_str_equal(file, "-") && !g_file_test(file, G_FILE_TEST_EXISTS))
    sound = nq_fail(error, NQ_ERROR_INVALID,
                    _("“%s” is neither a command nor a file: see “nqueens --help”"), name);
  else if (file && options->files[1])
    sound = nq_fail(error, NQ_ERROR_INVALID, _("The window opens one file at a time"));
  else if (options->page && !nq_page_parse(options->page, &page))
    sound = nq_fail(error, NQ_ERROR_INVALID, _("%s takes %s, not “%s”"), "--page",
                    "solutions|play|learn", options->page);
  const guint64 most = file ? NQ_MAX_LINE_SIZE : (guint64)nq_page_max_size(page);
  if (sound && options->size &&
      !g_ascii_string_to_unsigned(options->size, 10, 1, most, &size, NULL))
    sound =
        nq_fail(error, NQ_ERROR_LIMIT, _("The size must be a whole number from %d to %s, not “%s”"),
                1, nq_count_label(most).text, options->size);
  g_autofree char *path = !file || g_str_equal(file, "-") ? g_strdup(file ? file : "")
                                                          : g_canonicalize_filename(file, NULL);
  return sound ? g_variant_new("(^ayis)", path, (int)size, options->page ? options->page : "")
               : NULL;
}

static gboolean close_windows(gpointer application) {
  GList *windows = gtk_application_get_windows(application);
  if (windows)
    gtk_window_destroy(windows->data);
  return G_SOURCE_REMOVE;
}

static void close_windows_soon(gpointer application) {
  g_idle_add_full(G_PRIORITY_DEFAULT, close_windows, application, NULL);
}

/* Standard input, a pipe and /dev/fd/63 are this process's own: another cannot open them. */
static gboolean is_private_file(const char *path) {
  if (g_str_equal(path, "-") || g_str_has_prefix(path, "/dev/") || g_str_has_prefix(path, "/proc/"))
    return TRUE;
  return *path && !g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

static gboolean launch_window(GApplication *application, GVariant *launch, GError **error) {
  const char *path = NULL;
  const char *page = NULL;
  int size = 0;
  g_variant_get(launch, "(^&ayi&s)", &path, &size, &page);
  if (!g_application_get_is_remote(application) || !is_private_file(path)) {
    g_action_group_activate_action(G_ACTION_GROUP(application), "launch", launch);
    return TRUE;
  }
  g_autoptr(GBytes) text = nq_read_file(path, NULL, error);
  if (!text)
    return FALSE;
  if (g_bytes_get_size(text) > NQ_MAX_CLIPBOARD_BYTES) {
    g_autofree char *limit = g_format_size_full(NQ_MAX_CLIPBOARD_BYTES, G_FORMAT_SIZE_IEC_UNITS);
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("The open window takes at most %s through a pipe: open a file instead"),
                   limit);
  }
  GVariant *bytes = g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, text, TRUE);
  g_action_group_activate_action(G_ACTION_GROUP(application), "launch-with-text",
                                 g_variant_new("(@ayis)", bytes, size, page));
  return TRUE;
}

static int run_window(GVariant *arguments, GError **error) {
  g_autoptr(GVariant) launch = g_variant_ref_sink(arguments);
  gtk_disable_setlocale();
  if (!gtk_init_check()) {
    nq_fail(error, NQ_ERROR_INVALID,
            _("There is no display to open the window on. The commands in “nqueens --help” need "
              "none."));
    return BAD_USAGE;
  }
  g_set_application_name(_("N-Queens"));
  g_autoptr(GApplication) application =
      G_APPLICATION(nq_application_new(G_APPLICATION_DEFAULT_FLAGS));
  if (!g_application_register(application, NULL, error) ||
      !launch_window(application, launch, error))
    return BAD_USAGE;
  nq_interrupt_catch(close_windows_soon, application);
  return g_application_run(application, 0, NULL);
}

int nq_application_run(char **argv, const char *overview) {
  Options options = {0};
  const GOptionEntry entries[] = {
      {"size", 0, 0, G_OPTION_ARG_STRING, &options.size,
       N_("The board size; with a file, the size to read it as"), "N"},
      {"page", 0, 0, G_OPTION_ARG_STRING, &options.page, N_("The page to open"),
       "solutions|play|learn"},
      {"version", 0, 0, G_OPTION_ARG_NONE, &options.version, N_("Print the version")},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.files},
      {NULL},
  };
  g_autoptr(GOptionContext) context = g_option_context_new("[FILE]");
  g_option_context_set_summary(context, overview);
  g_option_context_add_main_entries(context, entries, "nqueens");
  g_auto(GStrv) words = g_strdupv(argv);
  g_autoptr(GError) error = NULL;
  int status = 0;
  if (g_option_context_parse_strv(context, &words, &error) && options.version) {
    g_print("nqueens %s\n", NQ_VERSION);
  } else if (!error) {
    GVariant *arguments = launch_arguments(&options, &error);
    status = arguments ? run_window(arguments, &error) : BAD_USAGE;
  }
  if (error)
    g_printerr("nqueens: %s\n", error->message);
  g_free(options.size);
  g_free(options.page);
  g_strfreev(options.files);
  return error ? BAD_USAGE : status;
}
