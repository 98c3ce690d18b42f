#include "follow/run/launch.h"

#include "base/failure.h"
#include "follow/helpers-resource.h"

#include <glib/gi18n.h>

static const char HELPERS[] = "/helpers";
static const char PROGRAM[] = "/program";

/* $OTHERS has a path on each line, which may hold spaces and stars. */
static const char SPLIT_AT_LINE_ENDS[] = "set -f; IFS='\n'\n";

enum { RECORDING_SECONDS = 15 };

/* A number is read into a variable, which is group 1. Then come the ways to test that for 0. */
#define READ_IN_C "(?:scanf(?:_s)?\\s*\\([^)]*&\\s*|cin\\s*>>\\s*)(\\w+)"
#define READ_BY_ASSIGNMENT "\\b(\\w++)\\s*:?=[^;\\n]{0,80}(?:nextInt|input)\\("
#define TESTED_AFTER_COMMA "\\)?\\s*,\\s*\\1\\b"
#define TESTED_AFTER_AND "[^{;\\n]{0,80}?&&[\\s(]*\\1\\b"
#define SOON "(?s:.{0,200}?)"
#define IF_ZERO_LEAVE                                                                              \
  "\\bif[\\s(]*(?:\\1\\s*[=<]=\\s*0|!\\s*\\1|not \\1)\\s*[):][\\s{]*(?:break|return)"
#define WHILE_NOT_ZERO "\\bwhile[\\s(]*\\1\\s*!=\\s*0"

/* As online judges ask: a program that reads sizes until one is 0. One that reads until its input
 * ends would take that 0 for a size, so the test must be of the variable that it reads. */
static const char ENDS_AT_ZERO[] = "(?|" READ_IN_C "|" READ_BY_ASSIGNMENT ")"
                                   "(?:" TESTED_AFTER_COMMA "|" TESTED_AFTER_AND "|" SOON
                                   "(?:" IF_ZERO_LEAVE "|" WHILE_NOT_ZERO "))";

/* The script prints this once the program has compiled, which also starts the clock. */
#define COMPILED "compiled"

static gboolean matches(const char *pattern, const char *text) {
  return g_regex_match_simple(pattern, text, G_REGEX_MULTILINE, 0);
}

/* `pattern` may be NULL. */
static char *without(const char *pattern, const char *text) {
  g_autoptr(GRegex) regex = pattern ? g_regex_new(pattern, G_REGEX_MULTILINE, 0, NULL) : NULL;
  char *rest = regex ? g_regex_replace_literal(regex, text, -1, 0, "", 0, NULL) : NULL;
  return rest ? rest : g_strdup(text);
}

gboolean nq_has_tools_for(const NqSourceLanguage *language, GError **error) {
  if (!nq_system_has_sandbox(error))
    return FALSE;
  for (int i = 0; i < NQ_MOST_TOOLS && language->tools[i].program; i++)
    if (!nq_sandbox_has_program(language->tools[i].program))
      return nq_fail(error, NQ_ERROR_FILE, _("To run a program in %s, install the package %s"),
                     language->title, language->tools[i].package);
  return TRUE;
}

/* NULL for a program that starts by itself. */
static const NqDriver *driver_for(const NqSourceLanguage *language, const char *code) {
  if (nq_has_main(language, code))
    return NULL;
  for (int i = 0; i < NQ_MOST_DRIVERS; i++)
    if (matches(language->drivers[i].signature, code))
      return &language->drivers[i];
  return NULL;
}

/* A solution that is kept on disk has often been given another name than Solution. */
static char *make_main(const NqDriver *driver, const char *code) {
  g_autofree char *pattern = g_strconcat("(?s).*\\bclass\\s+(\\w+).*?", driver->signature, NULL);
  g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  GString *caller = g_string_new(driver->main);
  if (!matches("\\bclass\\s+Solution\\b", code) && g_regex_match(regex, code, 0, &match)) {
    g_autofree char *name = g_match_info_fetch(match, 1);
    g_string_replace(caller, "Solution", name, 1);
  }
  return g_string_free(caller, FALSE);
}

static char *make_copy(const NqSource *source, const NqDriver *driver) {
  const NqSourceLanguage *language = source->language;
  g_autofree char *text = without(language->left_out, source->text);
  if (!driver)
    return g_steal_pointer(&text);
  g_autofree char *solution = without(language->leetcode_left_out, text);
  g_autofree char *caller = make_main(driver, source->code);
  return g_strjoin("\n", language->leetcode_imports, solution, caller, "", NULL);
}

static void clear_file(gpointer data) {
  NqSandboxFile *file = data;
  g_free(file->path);
  g_bytes_unref(file->contents);
}

static void add_helpers(GArray *files) {
  /* This only has them linked in. It gives NULL while another thread makes the first call. */
  nq_helpers_get_resource();
  g_auto(GStrv) names = g_resources_enumerate_children(HELPERS, 0, NULL);
  for (char **name = names; *name; name++) {
    NqSandboxFile file = {.path = g_build_filename(HELPERS, *name, NULL)};
    file.contents = g_resources_lookup_data(file.path, 0, NULL);
    g_array_append_val(files, file);
  }
}

/* Takes the copy. Returns its path, which the launch owns. */
static const char *add_file(NqLaunch *launch, const char *path, char *copy) {
  /* A colon would end the path in a compiler's message, and in a list of folders. */
  const NqSandboxFile file = {.path = g_strdelimit(g_build_filename(PROGRAM, path, NULL), ":", '_'),
                              .contents = g_bytes_new_take(copy, strlen(copy))};
  g_array_append_val(launch->files, file);
  return file.path;
}

static NqEntryPoint entry_point_of(const NqSourceLanguage *language, const char *copy) {
  g_autofree char *code = nq_without_comments(language, copy);
  return language->entry_point ? language->entry_point(code)
                               : (NqEntryPoint){g_strdup(language->file), g_strdup("")};
}

static void set_variable(NqLaunch *launch, const char *name, const char *value) {
  g_autofree char *quoted = g_shell_quote(value);
  g_string_append_printf(launch->variables, "export %s=%s\n", name, quoted);
}

/* Takes the copy. */
static void add_program(NqLaunch *launch, char *copy) {
  g_auto(NqEntryPoint) entry = entry_point_of(launch->source->language, copy);
  launch->path = add_file(launch, entry.file, copy);
  set_variable(launch, "START", launch->path);
  set_variable(launch, "class", entry.main_class);
}

/* So that a header or a module is found, whatever the settings of the student's IDE were. */
static void set_search_paths(NqLaunch *launch) {
  g_autoptr(GPtrArray) folders = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  for (guint i = 0; i < launch->files->len; i++) {
    const char *path = g_array_index(launch->files, NqSandboxFile, i).path;
    for (const char *end = path + strlen(PROGRAM); end; end = strchr(end + 1, '/')) {
      g_autofree char *folder = g_strndup(path, (gsize)(end - path));
      if (!g_ptr_array_find_with_equal_func(folders, folder, g_str_equal, NULL))
        g_ptr_array_add(folders, g_steal_pointer(&folder));
    }
  }
  g_autofree char *list = g_strjoinv(":", (char **)folders->pdata);
  set_variable(launch, "CPATH", list);
  set_variable(launch, "PYTHONPATH", list);
}

static void add_project(NqLaunch *launch) {
  const NqSourceLanguage *language = launch->source->language;
  const GArray *project = launch->source->project;
  g_autoptr(GString) others = g_string_new(NULL);
  for (guint i = 0; i < project->len; i++) {
    const NqProjectFile *file = &g_array_index(project, NqProjectFile, i);
    char *copy = without(language->left_out, file->text);
    g_auto(NqEntryPoint) entry = entry_point_of(language, copy);
    /* Where the code says what the file must be called, two may want one name. */
    g_autofree char *own_path =
        language->entry_point ? g_strdup_printf("%u/%s", i, entry.file) : g_strdup(file->path);
    const char *path = add_file(launch, own_path, copy);
    if (i == 0) {
      set_variable(launch, "START", path);
      set_variable(launch, "class", entry.main_class);
    }
    if (file->is_followed)
      launch->path = path;
    else if (!file->is_included)
      g_string_append_printf(others, "%s\n", path);
  }
  set_variable(launch, "OTHERS", others->str);
  set_search_paths(launch);
}

static int leading_size(const char *text) {
  const guint64 number = text ? g_ascii_strtoull(text, NULL, 10) : 0;
  return number <= NQ_MAX_POSITION_SIZE ? (int)number : 0;
}

NqLaunch *nq_launch_new(const NqSource *source, int size, const char *input,
                        const char *const *arguments, GError **error) {
  const NqSourceLanguage *language = source->language;
  if (!nq_has_tools_for(language, error))
    return NULL;
  const char *code = source->code;

  const NqDriver *driver = source->project ? NULL : driver_for(language, code);
  const gboolean has_arguments = arguments && arguments[0];
  /* A solution reads no input, so the size can be given in any of the three ways. */
  if (size == 0 && driver)
    size = leading_size(has_arguments ? arguments[0] : input);
  g_autofree char *size_text = g_strdup_printf("%d", size != 0 ? size : NQ_USUAL_RUN_SIZE);
  NqLaunch *launch = g_new(NqLaunch, 1);
  *launch =
      (NqLaunch){.source = source,
                 .variables = g_string_new(SPLIT_AT_LINE_ENDS),
                 .files = g_array_new(FALSE, FALSE, sizeof(NqSandboxFile)),
                 .input = g_strconcat(input ? input : size_text,
                                      !input && matches(ENDS_AT_ZERO, code) ? "\n0\n" : "\n", NULL),
                 .lines = {.added_above = driver ? 1 : 0, .count = source->line_count},
                 .has_users_input = input != NULL,
                 .has_driver = driver != NULL,
                 .has_size_as_argument =
                     driver || (!has_arguments && matches(language->reads_argument, code))};
  const char *const own_arguments[] = {launch->has_size_as_argument ? size_text : NULL, NULL};
  launch->arguments = g_strdupv((char **)(has_arguments && !driver ? arguments : own_arguments));
  launch->given_size = leading_size(launch->arguments[0] ? launch->arguments[0] : launch->input);
  g_array_set_clear_func(launch->files, clear_file);
  if (source->project)
    add_project(launch);
  else
    add_program(launch, make_copy(source, driver));
  set_variable(launch, "file", launch->path);
  add_helpers(launch->files);
  return launch;
}

void nq_launch_free(NqLaunch *launch) {
  g_array_unref(launch->files);
  g_string_free(launch->variables, TRUE);
  g_free(launch->input);
  g_strfreev(launch->arguments);
  g_free(launch);
}

static gboolean run_script(const NqLaunch *launch, const char *script, NqSandboxJob job,
                           NqSandboxResult *result, NqWatch *watch, GError **error) {
  job.script = script;
  job.arguments = (const char *const *)launch->arguments;
  job.files = launch->files;
  job.input = launch->input;
  return nq_sandbox_run(&job, result, watch, error);
}

gboolean nq_launch_run(const NqLaunch *launch, NqSandboxJob limits, NqSandboxResult *result,
                       gboolean *compiled, NqWatch *watch, GError **error) {
  const NqSourceLanguage *language = launch->source->language;
  g_autofree char *script =
      g_strdup_printf("%s%s </dev/null >messages 2>&1 || { cat messages >&2; exit 1; }\n"
                      "printf " COMPILED "\nexec %s \"$@\"",
                      launch->variables->str, language->compile, language->run);
  if (!run_script(launch, script, limits, result, watch, error))
    return FALSE;
  g_autoptr(GBytes) all = result->output;
  const gsize skipped = MIN(strlen(COMPILED), g_bytes_get_size(all));
  result->output = g_bytes_new_from_bytes(all, skipped, g_bytes_get_size(all) - skipped);
  *compiled = skipped > 0;
  return TRUE;
}

typedef struct {
  NqOwnLines lines;
  NqIsEnoughTrace *is_enough;
  gpointer data;
} Recording;

static gboolean has_recorded_enough(const char *text, gsize length, gpointer data) {
  const Recording *recording = data;
  if (!recording->is_enough)
    return TRUE;
  g_autoptr(NqTrace) so_far = nq_trace_parse(text, length, recording->lines, FALSE);
  return nq_trace_is_full(so_far) || recording->is_enough(so_far, recording->data);
}

NqTrace *nq_launch_follow(const NqLaunch *launch, int size, NqIsEnoughTrace *is_enough,
                          gpointer data, NqWatch *watch, GError **error) {
  g_autofree char *script = g_strdup_printf("%ssize=%d\nexec %s \"$@\"", launch->variables->str,
                                            size, launch->source->language->follow);
  Recording recording = {launch->lines, is_enough, data};
  const NqSandboxJob limits = {.seconds = RECORDING_SECONDS,
                               .most_bytes = NQ_MAX_TRACE_BYTES,
                               .is_enough = has_recorded_enough,
                               .data = &recording};
  g_auto(NqSandboxResult) result = {0};
  if (!run_script(launch, script, limits, &result, watch, error))
    return NULL;
  g_debug("The helper's messages: %s", result.messages);
  gsize length = 0;
  const char *text = g_bytes_get_data(result.output, &length);
  return nq_trace_parse(text, length, recording.lines, result.end == NQ_SANDBOX_EXITED);
}
