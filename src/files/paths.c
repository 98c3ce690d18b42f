#include "files/paths.h"

#include "base/system.h"
#include "files/output.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <sys/stat.h>

/* The first of two folders, relative to the one above the program, that holds `proof`. */
static char *find_folder(const char *built, const char *installed, const char *proof) {
  g_autofree char *program = nq_program_path();
  if (!program)
    return NULL;
  g_autofree char *folder = g_path_get_dirname(program);
  const char *const candidates[] = {built, installed};
  for (gsize i = 0; i < G_N_ELEMENTS(candidates); i++) {
    g_autofree char *file = g_build_filename(folder, "..", candidates[i], proof, NULL);
    if (g_file_test(file, G_FILE_TEST_EXISTS))
      return g_build_filename(folder, "..", candidates[i], NULL);
  }
  return NULL;
}

char *nq_schema_folder(void) {
  return find_folder("data", "share/glib-2.0/schemas", "gschemas.compiled");
}

static char *find_manual_page(const char *name) {
  g_autofree char *folder = find_folder("data/manual", NQ_INSTALLED_MANUAL, name);
  return folder ? g_canonicalize_filename(name, folder) : NULL;
}

char *nq_manual_path(const char *language) {
  g_autofree char *name = language ? g_strdup_printf("index.%s.html", language) : NULL;
  char *translated = name ? find_manual_page(name) : NULL;
  return translated ? translated : find_manual_page("index.html");
}

void nq_set_up_locale(void) {
  setlocale(LC_ALL, "");
  /* With no locale at all, every × and every Chinese file name would print as a question mark. */
  if (g_str_equal(setlocale(LC_CTYPE, NULL), "C"))
    setlocale(LC_CTYPE, "C.UTF-8");
  g_autofree char *folder = find_folder("po", "share/locale", "zh_CN/LC_MESSAGES/nqueens.mo");
  if (folder)
    bindtextdomain("nqueens", folder);
  bind_textdomain_codeset("nqueens", "UTF-8");
  textdomain("nqueens");
}

char *nq_state_path(const char *name) {
  return g_build_filename(g_get_user_state_dir(), "nqueens", name, NULL);
}

gboolean nq_make_state_folder(GError **error) {
  g_autofree char *folder = nq_state_path(NULL);
  if (g_mkdir_with_parents(folder, S_IRWXU) != 0)
    return nq_fail_to_write(folder, error);
  return TRUE;
}
