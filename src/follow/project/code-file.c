#include "follow/project/code-file.h"

#include "base/patterns.h"

/* Of each file, so that choosing stays quick. */
enum { MOST_NAMES = 200 };

/* Their name, or the test of a diagonal. */
static const char ABOUT_QUEENS[] = "queen|皇后|huanghou|reinas|reines|rainhas|damen|diag|对角|斜线|"
                                   "\\babs\\s*\\([^()\\n]{1,40}-[^()\\n]{1,40}\\)\\s*[=!]=";
static const char LOOP[] = "\\b(for|while)\\b";

/* What sites and browsers add to a name that is taken: "-1", "(1)" or " (1)". */
static const char COPY_NUMBER[] = "(?:-| ?\\()([0-9]{1,2})\\)?(?=\\.\\w+(?:/|$))";

static GPtrArray *find_all(const char *pattern, const char *text, guint most) {
  GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
  if (!pattern)
    return found;
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_MULTILINE | NQ_REGEX_BYTES, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match) && found->len < most;
       g_match_info_next(match, NULL))
    g_ptr_array_add(found, g_match_info_fetch(match, 0));
  return found;
}

static GHashTable *find_uses(const NqCodeFile *file) {
  GHashTable *uses = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GPtrArray) names = find_all(file->language->uses, file->code, G_MAXUINT);
  for (guint i = 0; i < names->len; i++)
    g_hash_table_add(uses, g_steal_pointer(&names->pdata[i]));
  return uses;
}

static void read_copy_number(NqCodeFile *file) {
  g_autoptr(GRegex) regex = g_regex_new(COPY_NUMBER, 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  file->original_name = g_regex_replace_literal(regex, file->name, -1, 0, "", 0, NULL);
  if (!g_regex_match(regex, file->handed_in->path, 0, &match))
    return;
  g_autofree char *digits = g_match_info_fetch(match, 1);
  file->copy = g_ascii_strtoull(digits, NULL, 10);
}

NqCodeFile *nq_code_file_new(const NqHandedIn *handed_in, const NqSourceLanguage *language) {
  NqCodeFile *file = g_new(NqCodeFile, 1);
  *file = (NqCodeFile){.handed_in = handed_in,
                       .language = language,
                       .is_header = nq_is_header(language, handed_in->path),
                       .text = nq_decode_source(handed_in->bytes),
                       .name = g_path_get_basename(handed_in->path)};
  file->folder = g_strndup(handed_in->path, strlen(handed_in->path) - strlen(file->name));
  file->code = nq_without_comments(language, file->text);
  file->has_main = nq_has_main(language, file->code);
  file->mentions_queens = g_regex_match_simple(ABOUT_QUEENS, file->name, G_REGEX_CASELESS, 0) ||
                          g_regex_match_simple(ABOUT_QUEENS, file->text, G_REGEX_CASELESS, 0);
  file->has_loop = g_regex_match_simple(LOOP, file->code, 0, 0);
  file->imports = find_all(language->imports, file->text, MOST_NAMES);
  file->definitions = find_all(language->defines, file->code, MOST_NAMES);
  file->uses = find_uses(file);
  g_autoptr(GPtrArray) packages = find_all(language->package, file->code, 1);
  file->package = packages->len > 0 ? g_strdup(packages->pdata[0]) : NULL;
  read_copy_number(file);
  return file;
}

void nq_code_file_free(gpointer data) {
  NqCodeFile *file = data;
  g_free(file->text);
  g_free(file->code);
  g_free(file->folder);
  g_free(file->name);
  g_free(file->original_name);
  g_free(file->package);
  g_ptr_array_unref(file->imports);
  g_ptr_array_unref(file->definitions);
  g_hash_table_unref(file->uses);
  g_free(file);
}

int nq_code_file_compare_age(const NqCodeFile *first, const NqCodeFile *second) {
  if (first->handed_in->upload != second->handed_in->upload)
    return first->handed_in->upload > second->handed_in->upload ? 1 : -1;
  return (int)first->copy - (int)second->copy;
}
