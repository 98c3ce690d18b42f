#include "ui/launch-options.h"

#include "base/failure.h"
#include "base/file-names.h"
#include "files/input.h"
#include "lessons/faulty-lesson.h"
#include "lessons/moment.h"
#include "lessons/starting-board.h"
#include "state/saved-state.h"

#include <glib/gi18n.h>

typedef struct {
  char *size, *page, *algorithm, *bug, *seed, *step;
  GStrv files;
} Options;

static void options_clear(Options *options) {
  g_free(options->size);
  g_free(options->page);
  g_free(options->algorithm);
  g_free(options->bug);
  g_free(options->seed);
  g_free(options->step);
  g_strfreev(options->files);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

void nq_launch_clear(NqLaunch *launch) {
  g_strfreev(launch->paths);
  g_clear_pointer(&launch->text, g_bytes_unref);
  g_free(launch->page);
}

static gboolean parse_files(const Options *options, NqLaunch *launch, GError **error) {
  g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
  for (char **file = options->files; file && *file; file++) {
    const gboolean is_standard_input = g_str_equal(*file, "-");
    g_autofree char *name = nq_display_path(*file);
    if (!is_standard_input && !g_file_test(*file, G_FILE_TEST_EXISTS))
      return nq_fail(error, NQ_ERROR_INVALID,
                     _("“%s” is neither a command nor a file: see “nqueens --help”"), name);
    if (options->files[1] && !g_file_test(*file, G_FILE_TEST_IS_REGULAR))
      return nq_fail(error, NQ_ERROR_INVALID,
                     _("Several files are a lecture, and “%s” is no plain file"), name);
    g_autofree char *path =
        is_standard_input ? g_strdup(*file) : g_canonicalize_filename(*file, NULL);
    g_strv_builder_add(paths, path);
  }
  launch->paths = g_strv_builder_end(paths);
  return TRUE;
}

static gboolean names_a_search(const Options *options) {
  return options->algorithm || options->bug;
}

static gboolean is_for_learn(const Options *options) {
  return names_a_search(options) || options->seed || options->step;
}

static gboolean parse_page_and_size(const Options *options, NqLaunch *launch, GError **error) {
  NqPageId page = NQ_PAGE_SOLUTIONS;
  guint64 size = 0;
  if (options->page && !nq_page_parse(options->page, &page))
    return nq_fail(error, NQ_ERROR_INVALID, _("%s takes %s, not “%s”"), "--page",
                   "solutions|play|learn|check", options->page);
  if (options->page && page != NQ_PAGE_LEARN && is_for_learn(options))
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--algorithm, --bug, --seed and --step are for the page “learn”"));
  guint64 most = options->files ? NQ_MAX_POSITION_SIZE : (guint64)nq_page_max_size(page);
  if (is_for_learn(options))
    most = NQ_MAX_SIZE;
  if (options->size && !g_ascii_string_to_unsigned(options->size, 10, 1, most, &size, NULL))
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("The size must be a whole number from %d to %s, not “%s”"), 1,
                   nq_count_label(most).text, options->size);
  launch->size = (int)size;
  launch->page = g_strdup(options->page ? options->page : "");
  return TRUE;
}

/* Leaves `*number` as it is, if there is no text. */
static gboolean parse_number(const char *text, const char *option, guint32 *number,
                             GError **error) {
  guint64 parsed = *number;
  if (text && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT32, &parsed, NULL))
    return nq_fail(error, NQ_ERROR_INVALID, _("%s takes a whole number from 0 to %s, not “%s”"),
                   option, nq_count_label(G_MAXUINT32).text, text);
  *number = (guint32)parsed;
  return TRUE;
}

/* `from` is the text of a starting board, or NULL. */
static NqMoment *moment_of_search(const Options *options, int size, GBytes *from, GError **error) {
  const NqLesson *lesson = nq_lesson_named(options->algorithm, error);
  NqGivenStart start = {.size = size ? size : NQ_FIRST_LEARN_SIZE};
  if (!lesson ||
      (from && !nq_start_from_text(lesson, from, (NqReadHints){.size = size}, &start, error)))
    return NULL;
  if (start.remark)
    g_printerr("nqueens: %s\n", start.remark);
  start.options.seed = NQ_DEFAULT_SEED;
  g_autoptr(NqMoment) moment = nq_moment_new(nq_position_new(start.size));
  moment->run = nq_start_checked_run(lesson, options->bug, start.size, start.options, error);
  return moment->run ? g_steal_pointer(&moment) : NULL;
}

/* A file is a starting board, unless it is a moment and no other search is named. */
static gboolean parse_moment(const Options *options, NqLaunch *launch, GError **error) {
  g_autoptr(GBytes) file = *launch->paths ? nq_read_file(*launch->paths, NULL, error) : NULL;
  if (*launch->paths && !file)
    return FALSE;
  const gboolean is_saved = file && !names_a_search(options) && nq_is_moment_of_a_lesson(file);
  g_autoptr(NqMoment) moment =
      is_saved ? nq_moment_read(file, error) : moment_of_search(options, launch->size, file, error);
  if (!moment || !parse_number(options->seed, "--seed", &moment->run->start.seed, error) ||
      !parse_number(options->step, "--step", &moment->step, error))
    return FALSE;
  moment->substep = 0;
  char *text = nq_moment_write(moment);
  launch->text = g_bytes_new_take(text, strlen(text));
  launch->size = 0;
  return TRUE;
}

gboolean nq_parse_launch(char **argv, const char *overview, NqLaunch *launch, GError **error) {
  g_auto(Options) options = {0};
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
      {.long_name = "algorithm",
       .arg = G_OPTION_ARG_STRING,
       .arg_data = &options.algorithm,
       .description = N_("Open Learn with this search; a file is then its starting board"),
       .arg_description = "A"},
      {.long_name = "bug",
       .arg = G_OPTION_ARG_STRING,
       .arg_data = &options.bug,
       .description = N_("Open Learn with this bug switched on"),
       .arg_description = "B"},
      {.long_name = "seed",
       .arg = G_OPTION_ARG_STRING,
       .arg_data = &options.seed,
       .description = N_("Open Learn with this seed"),
       .arg_description = "S"},
      {.long_name = "step",
       .arg = G_OPTION_ARG_STRING,
       .arg_data = &options.step,
       .description = N_("Open Learn at this step"),
       .arg_description = "K"},
      {.long_name = "version",
       .arg = G_OPTION_ARG_NONE,
       .arg_data = &launch->prints_version,
       .description = N_("Print the version")},
      {.long_name = G_OPTION_REMAINING,
       .arg = G_OPTION_ARG_FILENAME_ARRAY,
       .arg_data = &options.files},
      {NULL},
  };
  g_autoptr(GOptionContext) context = g_option_context_new("[FILE…]");
  g_option_context_set_summary(context, overview);
  g_option_context_add_main_entries(context, entries, "nqueens");
  g_auto(GStrv) words = g_strdupv(argv);
  if (!g_option_context_parse_strv(context, &words, error))
    return FALSE;
  if (launch->prints_version)
    return TRUE;
  if (options.files && options.files[1] && (options.size || options.page || is_for_learn(&options)))
    return nq_fail(error, NQ_ERROR_INVALID, _("A lecture of several files takes no options"));
  return parse_files(&options, launch, error) && parse_page_and_size(&options, launch, error) &&
         (!is_for_learn(&options) || parse_moment(&options, launch, error));
}
