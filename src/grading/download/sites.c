#include "grading/download/sites.h"

/* Each pattern is for the start of a part of a path. It has the groups "name" and "id", and may
 * have "late" and "upload". A site finds its student in any name that starts the same way. */
static const struct {
  const char *pattern;
  gboolean may_be_chance; /* so that only files count, and only where their folder bears it out */
} SITES[] = {
    /* Moodle: "Ann Lee_123_assignsubmission_file_/Queens.java". The underscore is gone since
     * version 4.1, and the slash where the download has no folders. */
    {.pattern = "(?<name>[^/]*)_(?<id>[0-9]+)_assignsubmission_[a-z]+(?:_?/|_)"},
    /* Canvas: "leeann_LATE_123_456_Queens.java", and "leeann_123_text.html". It can leave out a
     * Chinese name. */
    {.pattern = "(?<name>(?![0-9])[^/]*?)_(?:(?<late>LATE|late)_)?(?<id>[0-9]+)_"
                "(?:(?<upload>[0-9]+)_|(?=(?:text|link)\\.html$))",
     .may_be_chance = TRUE},
};

enum { SITE_COUNT = G_N_ELEMENTS(SITES) };

/* More under one name, with no other name, are rather a class's "lab_3_1001_ann.py". */
enum { MOST_UPLOADS_OF_A_LONE_STUDENT = 2 };

/* The names in one folder that may be chance. */
typedef struct {
  GHashTable *name_of_id, *names, *prefixes;
  gboolean has_id_with_two_names;
} Neighbours;

typedef struct {
  GRegex *regexes[SITE_COUNT];
  GHashTable *folders; /* Neighbours, by the folder's path */
} Reader;

static void clear_name(gpointer data) {
  NqSiteName *name = data;
  g_free(name->name);
  g_free(name->id);
  g_free(name->prefix);
  *name = (NqSiteName){0};
}

static gboolean is_file_or_zip(const char *part) {
  g_autofree char *name = g_strndup(part, strcspn(part, "/"));
  return !strchr(part, '/') || nq_kind_of_file(name) == NQ_ENTRY_ZIP;
}

/* `part` is the end of a path. Returns the site whose name it starts with, or −1. */
static int read_part(const Reader *reader, const char *part, NqSiteName *name) {
  for (int site = 0; site < SITE_COUNT; site++) {
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(reader->regexes[site], part, 0, &match) ||
        (SITES[site].may_be_chance && !is_file_or_zip(part)))
      continue;
    g_autofree char *late = g_match_info_fetch_named(match, "late");
    g_autofree char *upload = g_match_info_fetch_named(match, "upload");
    *name = (NqSiteName){.name = g_match_info_fetch_named(match, "name"),
                         .id = g_match_info_fetch_named(match, "id"),
                         .prefix = g_match_info_fetch(match, 0),
                         .upload = upload ? g_ascii_strtoull(upload, NULL, 10) : 0,
                         .is_late = late && *late};
    name->own_path = part + strlen(name->prefix);
    return site;
  }
  return -1;
}

static const char *next_part(const char *part) {
  const char *slash = strchr(part, '/');
  return slash ? slash + 1 : "";
}

static GHashTable *new_table_of_texts(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void neighbours_free(gpointer data) {
  Neighbours *neighbours = data;
  g_hash_table_unref(neighbours->name_of_id);
  g_hash_table_unref(neighbours->names);
  g_hash_table_unref(neighbours->prefixes);
  g_free(neighbours);
}

static Neighbours *neighbours_of(Reader *reader, const char *path, const char *part) {
  g_autofree char *folder = g_strndup(path, (gsize)(part - path));
  Neighbours *neighbours = g_hash_table_lookup(reader->folders, folder);
  if (neighbours)
    return neighbours;
  neighbours = g_new(Neighbours, 1);
  *neighbours = (Neighbours){new_table_of_texts(), new_table_of_texts(), new_table_of_texts()};
  g_hash_table_insert(reader->folders, g_steal_pointer(&folder), neighbours);
  return neighbours;
}

static void meet_neighbours(Reader *reader, const char *path) {
  for (const char *part = path; *part; part = next_part(part)) {
    NqSiteName name = {0};
    const int site = read_part(reader, part, &name);
    if (site >= 0 && SITES[site].may_be_chance) {
      Neighbours *neighbours = neighbours_of(reader, path, part);
      const char *known = g_hash_table_lookup(neighbours->name_of_id, name.id);
      neighbours->has_id_with_two_names |= known && !g_str_equal(known, name.name);
      g_hash_table_insert(neighbours->name_of_id, g_strdup(name.id), g_strdup(name.name));
      g_hash_table_insert(neighbours->names, g_ascii_strdown(*name.name ? name.name : name.id, -1),
                          NULL);
      g_hash_table_insert(neighbours->prefixes, g_strdup(name.prefix), NULL);
    }
    clear_name(&name);
  }
}

/* On a site, each number has one name, and the names differ. */
static gboolean are_a_class(const Neighbours *neighbours) {
  return !neighbours->has_id_with_two_names && g_hash_table_size(neighbours->names) > 1;
}

static gboolean are_one_student(const Neighbours *neighbours) {
  return g_hash_table_size(neighbours->names) == 1 &&
         g_hash_table_size(neighbours->prefixes) <= MOST_UPLOADS_OF_A_LONE_STUDENT;
}

typedef gboolean AreFromASite(const Neighbours *neighbours);

/* The first part that fits decides, so that no student's own folders can speak for another. */
static gboolean read_path(Reader *reader, const char *path, AreFromASite *are_from_a_site,
                          NqSiteName *name) {
  for (const char *part = path; *part; part = next_part(part)) {
    const int site = read_part(reader, part, name);
    if (site >= 0 &&
        (!SITES[site].may_be_chance || are_from_a_site(neighbours_of(reader, path, part))))
      return TRUE;
    clear_name(name);
  }
  return FALSE;
}

/* As where a teacher tries it with one upload. Then that student must have every file. */
static void read_lone_student(Reader *reader, const NqListing *listing, GArray *names) {
  gboolean has_all = g_hash_table_size(reader->folders) == 1;
  for (guint i = 0; i < names->len && has_all; i++) {
    const NqEntry *entry = nq_entry_at(listing, i);
    NqSiteName *name = &g_array_index(names, NqSiteName, i);
    if (!read_path(reader, entry->path, are_one_student, name))
      has_all = entry->kind == NQ_ENTRY_FOLDER || entry->kind == NQ_ENTRY_FEEDBACK;
  }
  for (guint i = 0; i < names->len && !has_all; i++)
    clear_name(&g_array_index(names, NqSiteName, i));
}

GArray *nq_read_site_names(const NqListing *listing) {
  g_autoptr(GHashTable) folders =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, neighbours_free);
  Reader reader = {.folders = folders};
  for (int site = 0; site < SITE_COUNT; site++)
    reader.regexes[site] = g_regex_new(SITES[site].pattern, G_REGEX_ANCHORED, 0, NULL);
  GArray *names = g_array_new(FALSE, TRUE, sizeof(NqSiteName));
  g_array_set_clear_func(names, clear_name);
  g_array_set_size(names, listing->entries->len);
  for (guint i = 0; i < names->len; i++)
    meet_neighbours(&reader, nq_entry_at(listing, i)->path);
  for (guint i = 0; i < names->len; i++)
    read_path(&reader, nq_entry_at(listing, i)->path, are_a_class,
              &g_array_index(names, NqSiteName, i));
  if (!nq_has_site_name(names))
    read_lone_student(&reader, listing, names);
  for (int site = 0; site < SITE_COUNT; site++)
    g_regex_unref(reader.regexes[site]);
  return names;
}

gboolean nq_has_site_name(const GArray *names) {
  for (guint i = 0; i < names->len; i++)
    if (g_array_index(names, NqSiteName, i).prefix)
      return TRUE;
  return FALSE;
}
