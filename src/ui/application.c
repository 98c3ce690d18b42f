#include "ui/application.h"

#include "base/failure.h"
#include "base/file-names.h"
#include "board/notation.h"
#include "board/position.h"
#include "files/input.h"
#include "files/interrupt.h"
#include "state/saved-state.h"
#include "ui/startup.h"
#include "ui/window/closing.h"

#include <glib/gi18n.h>

enum { EXIT_ERROR = 2 };

typedef struct {
  char *size, *page;
  GStrv files;
  gboolean version;
} Options;

static gboolean check_files(GStrv files, GError **error) {
  if (!g_str_equal(files[0], "-") && !g_file_test(files[0], G_FILE_TEST_EXISTS)) {
    g_autofree char *name = nq_display_path(files[0]);
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("“%s” is neither a command nor a file: see “nqueens --help”"), name);
  }
  if (files[1])
    return nq_fail(error, NQ_ERROR_INVALID, _("The window opens one file at a time"));
  return TRUE;
}

/* `*size` stays as it is if none was given. */
static gboolean check_options(const Options *options, guint64 *size, GError **error) {
  NqPageId page = NQ_PAGE_SOLUTIONS;
  if (options->files && !check_files(options->files, error))
    return FALSE;
  if (options->page && !nq_page_parse(options->page, &page))
    return nq_fail(error, NQ_ERROR_INVALID, _("%s takes %s, not “%s”"), "--page",
                   "solutions|play|learn|check", options->page);
  const guint64 most = options->files ? NQ_MAX_POSITION_SIZE : (guint64)nq_page_max_size(page);
  if (options->size && !g_ascii_string_to_unsigned(options->size, 10, 1, most, size, NULL))
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("The size must be a whole number from %d to %s, not “%s”"), 1,
                   nq_count_label(most).text, options->size);
  return TRUE;
}

/* The window may be another process's, in another folder. */
static char *path_for_window(const Options *options) {
  if (!options->files)
    return g_strdup("");
  if (g_str_equal(options->files[0], "-"))
    return g_strdup("-");
  return g_canonicalize_filename(options->files[0], NULL);
}

static GVariant *launch_arguments(const Options *options, GError **error) {
  guint64 size = 0;
  if (!check_options(options, &size, error))
    return NULL;
  g_autofree char *path = path_for_window(options);
  return g_variant_new("(^ayis)", path, (int)size, options->page ? options->page : "");
}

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
  return *path && !g_file_test(path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR);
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
  Options options = {0};
  const GOptionEntry entries[] = {
      {.long_name = "size",
       .arg = G_OPTION_ARG_STRING,
       .arg_data = &options.size,
       .description = N_("The board size; with a file, the size to read it as"),
       .arg_description = "N"},
      {.long_name = "page",
       .arg = G_OPTION_ARG_STRING,
       .arg_data = &options.page,
       .description = N_("The page to open"),
       .arg_description = "solutions|play|learn|check"},
      {.long_name = "version",
       .arg = G_OPTION_ARG_NONE,
       .arg_data = &options.version,
       .description = N_("Print the version")},
      {.long_name = G_OPTION_REMAINING,
       .arg = G_OPTION_ARG_FILENAME_ARRAY,
       .arg_data = &options.files},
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
    status = arguments ? run_window(arguments, &error) : EXIT_ERROR;
  }
  if (error)
    g_printerr("nqueens: %s\n", error->message);
  g_free(options.size);
  g_free(options.page);
  g_strfreev(options.files);
  return error ? EXIT_ERROR : status;
}
