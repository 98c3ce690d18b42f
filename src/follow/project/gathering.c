#include "follow/project/gathering.h"

typedef struct {
  GArray *members;
  GPtrArray *others;    /* NqCodeFile that are no members yet, the likeliest first */
  GHashTable *imported; /* the names that have been looked for */
  GHashTable *defined;  /* by the members */
} Gathering;

static gsize shared_length(const char *first, const char *second) {
  gsize length = 0;
  while (first[length] && first[length] == second[length])
    length++;
  return length;
}

/* The nearest to the start comes first, and of two in one folder the later. */
static int compare_likelihood(gconstpointer a, gconstpointer b, gpointer start) {
  const NqCodeFile *first = *(NqCodeFile *const *)a;
  const NqCodeFile *second = *(NqCodeFile *const *)b;
  const char *folder = ((const NqCodeFile *)start)->folder;
  const int nearer =
      (int)shared_length(second->folder, folder) - (int)shared_length(first->folder, folder);
  const int shallower = (int)strlen(first->folder) - (int)strlen(second->folder);
  if (nearer != 0)
    return nearer;
  return shallower != 0 ? shallower : nq_code_file_compare_age(second, first);
}

static void add_member(Gathering *gathering, const NqCodeFile *file, const char *name,
                       gboolean is_imported) {
  const NqProjectMember member = {
      .file = file, .path = g_strconcat(file->folder, name, NULL), .is_imported = is_imported};
  g_array_append_val(gathering->members, member);
  g_ptr_array_remove(gathering->others, (gpointer)file);
  for (guint i = 0; i < file->definitions->len; i++)
    g_hash_table_add(gathering->defined, file->definitions->pdata[i]);
}

/* Windows ignores the case of a name. */
static const NqCodeFile *find_by_name(const Gathering *gathering, const char *name) {
  for (guint i = 0; i < gathering->others->len; i++) {
    const NqCodeFile *file = gathering->others->pdata[i];
    if (g_ascii_strcasecmp(file->name, name) == 0 ||
        g_ascii_strcasecmp(file->original_name, name) == 0)
      return file;
  }
  return NULL;
}

static const NqCodeFile *find_package_file(const Gathering *gathering, const char *package) {
  for (guint i = 0; i < gathering->others->len; i++) {
    const NqCodeFile *file = gathering->others->pdata[i];
    if (g_strcmp0(file->name, file->language->package_file) != 0)
      continue;
    g_autofree char *folder = g_path_get_basename(file->folder);
    if (g_str_equal(folder, package))
      return file;
  }
  return NULL;
}

static void add_imports_of(Gathering *gathering, const NqCodeFile *user) {
  for (guint i = 0; i < user->imports->len; i++) {
    char *import = user->imports->pdata[i];
    if (!g_hash_table_add(gathering->imported, import))
      continue;
    g_autofree char *name = g_strconcat(import, user->language->import_suffix, NULL);
    const NqCodeFile *file = find_by_name(gathering, name);
    if (file)
      add_member(gathering, file, name, TRUE);
    const NqCodeFile *package_file = find_package_file(gathering, import);
    if (package_file)
      add_member(gathering, package_file, package_file->name, TRUE);
  }
}

/* "board.c" for "board.h", or a file of variables that are declared `extern`. */
static gboolean completes_header(const NqCodeFile *file, const NqCodeFile *user) {
  const gsize stem = strcspn(file->original_name, ".");
  return (user->is_header &&
          g_ascii_strncasecmp(file->original_name, user->original_name, stem + 1) == 0) ||
         (file->language->header_names && file->definitions->len == 0 &&
          strstr(user->code, "extern"));
}

static gboolean is_other_upload_of_a_member(const Gathering *gathering, const NqCodeFile *file) {
  for (guint i = 0; i < gathering->members->len; i++)
    if (g_str_equal(g_array_index(gathering->members, NqProjectMember, i).file->original_name,
                    file->original_name))
      return TRUE;
  return FALSE;
}

/* In a language with packages, any class may have a main. In one without, two would clash. */
static gboolean is_within_reach(const NqCodeFile *file, const NqCodeFile *user) {
  if (!file->language->package)
    return !file->is_header && !file->has_main;
  return g_str_equal(file->folder, user->folder) ||
         (file->package && strstr(user->code, file->package));
}

static gboolean fills_a_gap(const Gathering *gathering, const NqCodeFile *file,
                            const NqCodeFile *user) {
  for (guint i = 0; i < file->definitions->len; i++)
    if (g_hash_table_contains(user->uses, file->definitions->pdata[i]) &&
        !g_hash_table_contains(gathering->defined, file->definitions->pdata[i]))
      return TRUE;
  return FALSE;
}

static void add_definitions_for(Gathering *gathering, const NqCodeFile *user) {
  for (guint i = 0; i < gathering->others->len;) {
    const NqCodeFile *file = gathering->others->pdata[i];
    const gboolean is_needed =
        fills_a_gap(gathering, file, user) ||
        (completes_header(file, user) && !is_other_upload_of_a_member(gathering, file));
    if (is_needed && is_within_reach(file, user))
      add_member(gathering, file, file->name, FALSE);
    else
      i++;
  }
}

static void clear_member(gpointer member) {
  g_free(((NqProjectMember *)member)->path);
}

GArray *nq_gather_project(const NqCodeFile *start, const GPtrArray *files) {
  GArray *members = g_array_new(FALSE, FALSE, sizeof(NqProjectMember));
  g_array_set_clear_func(members, clear_member);
  g_autoptr(GPtrArray) others = g_ptr_array_new();
  g_autoptr(GHashTable) imported = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) defined = g_hash_table_new(g_str_hash, g_str_equal);
  g_ptr_array_extend(others, (GPtrArray *)files, NULL, NULL);
  g_ptr_array_sort_with_data(others, compare_likelihood, (gpointer)start);
  Gathering gathering = {members, others, imported, defined};
  add_member(&gathering, start, start->name, FALSE);
  /* A LeetCode solution is called from its own file, and so stands alone. */
  for (guint i = 0; start->has_main && i < MIN(members->len, NQ_MAX_PROJECT_FILES); i++) {
    const NqCodeFile *user = g_array_index(members, NqProjectMember, i).file;
    add_imports_of(&gathering, user);
    add_definitions_for(&gathering, user);
  }
  return members;
}
