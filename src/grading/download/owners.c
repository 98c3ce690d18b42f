#include "grading/download/owners.h"

#include "base/file-names.h"
#include "check/marking.h"
#include "follow/source.h"
#include "grading/download/sites.h"

#define REPORT_NAME "report" NQ_FEEDBACK_SUFFIX

/* What lies about at the top of a plain folder, and is nobody's work. */
static const char NOBODYS[] = "\\.(class|o|obj|exe|pyc|h|hpp|csv|xlsx?|ods|db|ini|iml|md|sh)$|"
                              "^(a\\.out|readme\\b.*|makefile|index\\.html)$";

typedef struct {
  GPtrArray *owners;
  GHashTable *by_key;
} Roll;

static void owner_free(gpointer data) {
  NqOwner *owner = data;
  g_free(owner->name);
  g_free(owner->id);
  g_free(owner->feedback_path);
  g_array_unref(owner->files);
  g_free(owner);
}

static NqOwner *find_or_add(Roll *roll, const char *name, const char *id,
                            const char *feedback_path) {
  g_autofree char *key = g_strjoin("/", name, id, NULL);
  NqOwner *owner = g_hash_table_lookup(roll->by_key, key);
  if (owner)
    return owner;
  owner = g_new(NqOwner, 1);
  *owner = (NqOwner){.name = g_strdup(*name ? name : id),
                     .id = g_strdup(id),
                     .feedback_path = g_strdup(feedback_path),
                     .files = g_array_new(FALSE, FALSE, sizeof(NqOwnFile))};
  g_ptr_array_add(roll->owners, owner);
  g_hash_table_insert(roll->by_key, g_steal_pointer(&key), owner);
  return owner;
}

static void give(NqOwner *owner, NqOwnFile file) {
  if (file.entry->kind == NQ_ENTRY_FEEDBACK)
    owner->has_feedback = TRUE;
  else if (file.entry->kind != NQ_ENTRY_FOLDER)
    g_array_append_val(owner->files, file);
}

static void add_from_site(Roll *roll, const NqEntry *entry, const NqSiteName *name) {
  g_autofree char *feedback_path = g_strconcat(name->prefix, REPORT_NAME, NULL);
  NqOwner *owner = find_or_add(roll, name->name, name->id, feedback_path);
  owner->is_late |= name->is_late;
  give(owner, (NqOwnFile){.entry = entry, .path = name->own_path, .upload = name->upload});
}

static char *stem_of(const char *name) {
  const char *dot = strrchr(name, '.');
  return dot ? g_strndup(name, (gsize)(dot - name)) : g_strdup(name);
}

/* "ann/Queens.java", or "ann.zip/Queens.java". */
static void add_from_folder(Roll *roll, const NqEntry *entry, const char *path) {
  g_autofree char *folder = g_strndup(path, strcspn(path, "/"));
  const gboolean is_zip = nq_kind_of_file(folder) == NQ_ENTRY_ZIP;
  g_autofree char *name = is_zip ? stem_of(folder) : g_strdup(folder);
  g_autofree char *feedback_path =
      g_strconcat(name, is_zip ? NQ_FEEDBACK_SUFFIX : "/" REPORT_NAME, NULL);
  give(find_or_add(roll, name, NULL, feedback_path),
       (NqOwnFile){.entry = entry, .path = path + strlen(folder) + 1});
}

static char *without_kind_of_document(const char *stem) {
  g_autoptr(GRegex) kind = g_regex_new(
      "[-_ ]*(report|out|output|(实验)?报告|输出|(运行)?结果|截图)$", G_REGEX_CASELESS, 0, NULL);
  return g_regex_replace_literal(kind, stem, -1, 0, "", 0, NULL);
}

/* "ann.pdf" and "ann-report.pdf" go with "ann.py", but "queens.c" and "queens.py" are two students.
 */
static void add_loose_file(Roll *roll, const NqEntry *entry, const char *path,
                           GHashTable *programs_by_stem) {
  g_autofree char *stem = stem_of(path);
  const gboolean shares_stem = entry->kind == NQ_ENTRY_CODE &&
                               GPOINTER_TO_INT(g_hash_table_lookup(programs_by_stem, stem)) > 1;
  g_autofree char *author = without_kind_of_document(stem);
  const char *name = shares_stem ? path : stem;
  if (entry->kind != NQ_ENTRY_CODE && g_hash_table_contains(programs_by_stem, author))
    name = author;
  g_autofree char *feedback_path = g_strconcat(name, NQ_FEEDBACK_SUFFIX, NULL);
  give(find_or_add(roll, name, NULL, feedback_path), (NqOwnFile){.entry = entry, .path = path});
}

/* Of the folders that are around everything, as where a whole folder was zipped. */
static gsize length_of_wrapping(const NqListing *listing) {
  const char *longest = "";
  for (guint i = 0; i < listing->entries->len; i++)
    if (strlen(nq_entry_at(listing, i)->path) > strlen(longest))
      longest = nq_entry_at(listing, i)->path;
  gsize length = strlen(longest);
  for (guint i = 0; i < listing->entries->len; i++) {
    const NqEntry *entry = nq_entry_at(listing, i);
    if (entry->kind == NQ_ENTRY_FOLDER && g_str_has_prefix(longest, entry->path))
      continue;
    while (length > 0 && (longest[length - 1] != '/' || strncmp(longest, entry->path, length) != 0))
      length--;
  }
  return length;
}

static GHashTable *count_programs_by_stem(const NqListing *listing, gsize wrapping) {
  GHashTable *counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < listing->entries->len; i++) {
    const NqEntry *entry = nq_entry_at(listing, i);
    if (entry->kind != NQ_ENTRY_CODE || !nq_language_by_name(entry->path))
      continue;
    char *stem = stem_of(entry->path + wrapping);
    const int count = GPOINTER_TO_INT(g_hash_table_lookup(counts, stem));
    g_hash_table_insert(counts, stem, GINT_TO_POINTER(count + 1));
  }
  return counts;
}

/* What no site has named, such as a program that came by mail, is taken as in a plain folder. */
static void call_roll(Roll *roll, const NqListing *listing) {
  g_autoptr(GArray) names = nq_read_site_names(listing);
  /* Around a site's own, an empty folder is no student. */
  const gboolean folders_count = !nq_has_site_name(names);
  const gsize wrapping = length_of_wrapping(listing);
  g_autoptr(GHashTable) programs_by_stem = count_programs_by_stem(listing, wrapping);
  for (guint i = 0; i < listing->entries->len; i++) {
    const NqEntry *entry = nq_entry_at(listing, i);
    const NqSiteName *name = &g_array_index(names, NqSiteName, i);
    const char *path = entry->path + MIN(wrapping, strlen(entry->path));
    if (name->prefix)
      add_from_site(roll, entry, name);
    else if (!*path || (entry->kind == NQ_ENTRY_FOLDER && !folders_count))
      continue;
    else if (strchr(path, '/'))
      add_from_folder(roll, entry, path);
    else if (!nq_name_matches(NOBODYS, path) && entry->kind != NQ_ENTRY_FEEDBACK)
      add_loose_file(roll, entry, path, programs_by_stem);
  }
}

/* A folder of feedback is no student, and a zip of it no class. */
static void leave_out_feedback(GPtrArray *owners) {
  gboolean is_all_feedback = TRUE;
  for (guint i = owners->len; i-- > 0;) {
    const NqOwner *owner = owners->pdata[i];
    const gboolean is_feedback = owner->has_feedback && owner->files->len == 0;
    is_all_feedback &= is_feedback;
    if (is_feedback && !owner->id)
      g_ptr_array_remove_index_fast(owners, i);
  }
  if (is_all_feedback)
    g_ptr_array_set_size(owners, 0);
}

static void tell_namesakes_apart(GPtrArray *owners) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < owners->len; i++) {
    const NqOwner *owner = owners->pdata[i];
    if (!g_hash_table_add(seen, g_strdup(owner->name)))
      g_hash_table_add(shared, g_strdup(owner->name));
  }
  for (guint i = 0; i < owners->len; i++) {
    NqOwner *owner = owners->pdata[i];
    if (!owner->id || !g_hash_table_contains(shared, owner->name))
      continue;
    g_autofree char *name = owner->name;
    owner->name = g_strdup_printf("%s (%s)", name, owner->id);
  }
}

GPtrArray *nq_find_owners(const NqListing *listing) {
  g_autoptr(GHashTable) by_key = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Roll roll = {.owners = g_ptr_array_new_with_free_func(owner_free), .by_key = by_key};
  call_roll(&roll, listing);
  leave_out_feedback(roll.owners);
  tell_namesakes_apart(roll.owners);
  return roll.owners;
}
