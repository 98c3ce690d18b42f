#include "grading/download/sites.h"

/* Each pattern is for the start of a part of a path. It has the groups "name" and "id", and may
 * have "late" and "upload". A site finds its student in a name that starts the same way. */
static const struct {
  const char *pattern;
  gboolean may_be_chance;
} SITES[] = {
    /* Moodle: "Ann Lee_123_assignsubmission_file_/Queens.java". The underscore is gone since
     * version 4.1, and the slash where the download has no folders. */
    {.pattern = "(?<name>[^/]*)_(?<id>[0-9]+)_assignsubmission_[a-z]+(?:_?/|_)"},
    /* Canvas: "leeann_LATE_123_456_Queens.java", and "leeann_123_text.html". */
    {.pattern = "(?<name>(?![0-9])[^/]*?)_(?:(?<late>LATE|late)_)?(?<id>[0-9]+)_"
                "(?:(?<upload>[0-9]+)_|(?=(?:text|link)\\.html$))",
     .may_be_chance = TRUE},
};

enum { SITE_COUNT = G_N_ELEMENTS(SITES) };

/* More uploads under one name, and no other name, are rather a class's "lab_3_1001_ann.py". */
enum { MOST_UPLOADS_OF_A_LONE_STUDENT = 2 };

static void clear_name(gpointer data) {
  NqSiteName *name = data;
  g_free(name->name);
  g_free(name->id);
  g_free(name->prefix);
  *name = (NqSiteName){0};
}

static NqSiteName read_match(const GMatchInfo *match, const char *part) {
  g_autofree char *late = g_match_info_fetch_named(match, "late");
  g_autofree char *upload = g_match_info_fetch_named(match, "upload");
  NqSiteName name = {.name = g_match_info_fetch_named(match, "name"),
                     .id = g_match_info_fetch_named(match, "id"),
                     .prefix = g_match_info_fetch(match, 0),
                     .upload = upload ? g_ascii_strtoull(upload, NULL, 10) : 0,
                     .is_late = late && *late};
  name.own_path = part + strlen(name.prefix);
  return name;
}

/* The first part that fits decides, so that no student's own folders can speak for another. Returns
 * the site, or −1. */
static int read_name(GRegex *const *regexes, const char *path, NqSiteName *name) {
  for (const char *part = path; *part; part += *part == '/') {
    for (int site = 0; site < SITE_COUNT; site++) {
      g_autoptr(GMatchInfo) match = NULL;
      if (g_regex_match(regexes[site], part, 0, &match)) {
        *name = read_match(match, part);
        return site;
      }
    }
    part += strcspn(part, "/");
  }
  return -1;
}

/* `indices` are those of the names that may be chance. Canvas can leave out a Chinese name. */
static gboolean are_chance(const GArray *names, const GArray *indices) {
  g_autoptr(GHashTable) prefixes = g_hash_table_new(g_str_hash, g_str_equal);
  const char *first = NULL;
  for (guint i = 0; i < indices->len; i++) {
    const NqSiteName *name = &g_array_index(names, NqSiteName, g_array_index(indices, guint, i));
    first = first ? first : name->name;
    if (!*name->name || !g_str_equal(name->name, first))
      return FALSE;
    g_hash_table_add(prefixes, name->prefix);
  }
  return g_hash_table_size(prefixes) > MOST_UPLOADS_OF_A_LONE_STUDENT;
}

GArray *nq_read_site_names(const NqListing *listing) {
  GRegex *regexes[SITE_COUNT];
  for (int site = 0; site < SITE_COUNT; site++)
    regexes[site] = g_regex_new(SITES[site].pattern, G_REGEX_ANCHORED, 0, NULL);
  GArray *names = g_array_new(FALSE, TRUE, sizeof(NqSiteName));
  g_array_set_clear_func(names, clear_name);
  g_array_set_size(names, listing->entries->len);
  g_autoptr(GArray) doubtful = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < names->len; i++) {
    const int site =
        read_name(regexes, nq_entry_at(listing, i)->path, &g_array_index(names, NqSiteName, i));
    if (site >= 0 && SITES[site].may_be_chance)
      g_array_append_val(doubtful, i);
  }
  if (are_chance(names, doubtful))
    for (guint i = 0; i < doubtful->len; i++)
      clear_name(&g_array_index(names, NqSiteName, g_array_index(doubtful, guint, i)));
  for (int site = 0; site < SITE_COUNT; site++)
    g_regex_unref(regexes[site]);
  return names;
}
