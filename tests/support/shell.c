#include "shell.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <sys/wait.h>

static char *scratch;
static Result result;

void shell_init(int *argc, char ***argv) {
  setlocale(LC_ALL, "");
  g_test_init(argc, argv, NULL);
  scratch = g_dir_make_tmp("nqueens-test-XXXXXX", NULL);
  g_assert_cmpint(g_chdir(scratch), ==, 0);
  g_autofree char *path = g_strconcat(g_getenv("NQUEENS_FOLDER"), ":", g_getenv("PATH"), NULL);
  g_setenv("PATH", path, TRUE);
  g_setenv("XDG_STATE_HOME", scratch, TRUE);
  g_setenv("XDG_CACHE_HOME", scratch, TRUE);
  g_setenv("XDG_DATA_HOME", scratch, TRUE);
}

static void run(const char *format, va_list arguments) {
  g_autofree char *command = g_strdup_vprintf(format, arguments);
  g_autoptr(GError) error = NULL;
  g_free(result.out);
  g_free(result.err);
  g_spawn_sync(NULL, (char *[]){"bash", "-o", "pipefail", "-c", command, NULL}, NULL,
               G_SPAWN_SEARCH_PATH, NULL, NULL, &result.out, &result.err, &result.status, &error);
  g_assert_no_error(error);
  result.status =
      WIFEXITED(result.status) ? WEXITSTATUS(result.status) : 128 + WTERMSIG(result.status);
}

const Result *shell(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  run(format, arguments);
  va_end(arguments);
  return &result;
}

const char *shell_ok(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  run(format, arguments);
  va_end(arguments);
  if (result.status != 0)
    g_error("`%s` ended with %d: %s%s", format, result.status, result.err, result.out);
  return result.out;
}

void assert_contains(const char *text, const char *part) {
  if (!strstr(text, part))
    g_error("“%s” is not in “%s”", part, text);
}

gboolean needs_program(const char *name) {
  g_autofree char *path = g_find_program_in_path(name);
  if (!path)
    g_test_skip_printf("%s is not installed", name);
  return path != NULL;
}

gboolean needs_locale(const char *name) {
  g_autofree char *source = g_build_filename("/usr/share/i18n/locales", name, NULL);
  if (!g_file_test(source, G_FILE_TEST_EXISTS)) {
    g_test_skip("the sources of the locales are not installed");
    return FALSE;
  }
  shell_ok("LC_ALL=C localedef -i %s -f UTF-8 ./%s.UTF-8", name, name);
  return TRUE;
}

void shell_clean_up(void) {
  g_autofree char *quoted = g_shell_quote(scratch);
  shell_ok("rm -rf %s", quoted);
}

int shell_run_tests(void) {
  const int status = g_test_run();
  shell_clean_up();
  return status;
}
