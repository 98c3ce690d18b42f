#include "grading/download/listing.h"

#include "base/failure.h"
#include "base/file-names.h"
#include "check/marking.h"
#include "follow/project.h"
#include "grading/download/zip.h"

#include <glib/gi18n.h>

#define MEGABYTES(count) ((guint64)(count) << 20)

static const NqAmounts MOST_OF_A_DOWNLOAD = {
    .files = 200000, .unpacked_bytes = MEGABYTES(4096), .kept_bytes = MEGABYTES(512)};

/* Far less, so that one student's zip cannot use up what the class has. */
static const NqAmounts MOST_OF_AN_INNER_ZIP = {
    .files = 20000, .unpacked_bytes = MEGABYTES(128), .kept_bytes = MEGABYTES(32)};

enum { LARGEST_TEXT_MB = 16, LARGEST_INNER_ZIP_MB = 128, DEEPEST_ZIP = 3, LONGEST_PATH = 1000 };

/* Moodle gives a student with one name a full stop for the other, so ". Kumar" is not hidden. */
static const char CLUTTER[] =
    "(^|/)(\\.[^/ ][^/]*|~\\$[^/]*|__MACOSX|__pycache__|venv|site-packages|"
    "node_modules|CMakeFiles|cmake-build-[^/]*)(/|$)";

/* Prose and the files of build tools may hold a 92, and are no output. */
static const char NOT_OUTPUT[] = "(^|[^a-z])(readme|report|license|requirements|cmake\\w*|makefile|"
                                 "gradlew|mvnw)([^a-z]|$)|报告|说明";

NqListing nq_listing_new(NqWatch *watch) {
  return (NqListing){.entries = g_array_new(FALSE, FALSE, sizeof(NqEntry)),
                     .most = MOST_OF_A_DOWNLOAD,
                     .watch = watch};
}

void nq_listing_clear(NqListing *listing) {
  for (guint i = 0; i < listing->entries->len; i++) {
    NqEntry *entry = &g_array_index(listing->entries, NqEntry, i);
    g_free(entry->path);
    g_clear_pointer(&entry->bytes, g_bytes_unref);
    g_free(entry->problem);
  }
  g_array_unref(listing->entries);
}

NqEntryKind nq_kind_of_file(const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  if (g_str_has_suffix(name, NQ_FEEDBACK_SUFFIX))
    return NQ_ENTRY_FEEDBACK;
  if (nq_is_name_of_code(name))
    return NQ_ENTRY_CODE;
  if (nq_name_matches("\\.zip$", name))
    return NQ_ENTRY_ZIP;
  if (nq_name_matches("\\.(rar|7z|tar|tgz|gz|xz|bz2)$", name))
    return NQ_ENTRY_OTHER_ARCHIVE;
  if (nq_name_matches("\\.(txt|text|out|output|log|dat)$|^[^.]*$", name) &&
      !nq_name_matches(NOT_OUTPUT, name))
    return NQ_ENTRY_TEXT;
  return NQ_ENTRY_OTHER;
}

gboolean nq_is_clutter(const char *path) {
  return nq_name_matches(CLUTTER, path);
}

const char *nq_not_an_ordinary_file(void) {
  return _("it is a link, or no ordinary file");
}

/* A backslash may be half of a character in GBK, so it is only looked for afterwards. */
static char *make_safe_path(const char *path) {
  g_autofree char *decoded = nq_display_path(path);
  g_autofree char *line = nq_as_one_line(decoded);
  g_auto(GStrv) parts = g_strsplit_set(line, "/\\", -1);
  GString *safe = g_string_new(NULL);
  for (char **part = parts; *part; part++)
    if (**part && !g_str_equal(*part, ".") && !g_str_equal(*part, ".."))
      g_string_append_printf(safe, "%s%s", safe->len > 0 ? "/" : "", *part);
  return g_string_free(safe, FALSE);
}

static gboolean fail_as_too_large(guint64 most_bytes, GError **error) {
  return nq_fail(error, NQ_ERROR_LIMIT, _("it holds more than %s MB"),
                 nq_count_label(most_bytes / MEGABYTES(1)).text);
}

static gboolean is_within_limits(const NqListing *listing, GError **error) {
  if (nq_watch_stopped(listing->watch))
    return nq_fail_stopped(error);
  if (listing->taken.files > listing->most.files)
    return nq_fail(error, NQ_ERROR_LIMIT, _("it holds more than %s files"),
                   nq_count_label(listing->most.files).text);
  if (listing->taken.kept_bytes > listing->most.kept_bytes)
    return fail_as_too_large(listing->most.kept_bytes, error);
  if (listing->taken.unpacked_bytes > listing->most.unpacked_bytes)
    return fail_as_too_large(listing->most.unpacked_bytes, error);
  return TRUE;
}

static GBytes *read_start(NqListing *listing, const NqFound *found, gsize most, GError **error) {
  GBytes *bytes = found->read(found->source, most, error);
  listing->taken.unpacked_bytes += bytes ? g_bytes_get_size(bytes) : 0;
  return bytes;
}

/* A zip may understate its size. */
static GBytes *read_within(NqListing *listing, const NqFound *found, gsize most, GError **error) {
  if (found->size <= most) {
    g_autoptr(GBytes) bytes = read_start(listing, found, most + 1, error);
    if (!bytes || g_bytes_get_size(bytes) <= most)
      return g_steal_pointer(&bytes);
  }
  fail_as_too_large(most, error);
  return NULL;
}

/* Adds all of its files, or none. */
static gboolean open_inner_zip(NqListing *listing, const NqFound *found, const char *path,
                               GError **error) {
  if (listing->depth == DEEPEST_ZIP)
    return nq_fail(error, NQ_ERROR_LIMIT, _("zips are opened only %d deep"), DEEPEST_ZIP);
  g_autoptr(GBytes) bytes = read_within(listing, found, MEGABYTES(LARGEST_INNER_ZIP_MB), error);
  g_auto(NqListing) inner = nq_listing_new(listing->watch);
  inner.most = MOST_OF_AN_INNER_ZIP;
  inner.depth = listing->depth + 1;
  const gboolean is_listed = bytes && nq_list_zip(&inner, bytes, path, error);
  listing->taken.unpacked_bytes += inner.taken.unpacked_bytes;
  if (!is_listed)
    return FALSE;
  listing->taken.files += inner.taken.files;
  listing->taken.kept_bytes += inner.taken.kept_bytes;
  g_array_append_vals(listing->entries, inner.entries->data, inner.entries->len);
  g_array_set_size(inner.entries, 0);
  return TRUE;
}

static gboolean read_entry(NqListing *listing, const NqFound *found, NqEntry *entry,
                           GError **error) {
  if (found->problem)
    return nq_fail(error, NQ_ERROR_FILE, "%s", found->problem);
  if (strlen(found->path) > LONGEST_PATH)
    return nq_fail(error, NQ_ERROR_LIMIT, _("its path is longer than %s bytes"),
                   nq_count_label(LONGEST_PATH).text);
  switch (entry->kind) {
  case NQ_ENTRY_CODE:
    /* This much is enough for it to be refused as too long. */
    entry->bytes = read_start(listing, found, NQ_MAX_SOURCE_BYTES + 1, error);
    return entry->bytes != NULL;
  case NQ_ENTRY_TEXT:
    entry->bytes = read_within(listing, found, MEGABYTES(LARGEST_TEXT_MB), error);
    return entry->bytes != NULL;
  case NQ_ENTRY_ZIP:
    return open_inner_zip(listing, found, entry->path, error);
  case NQ_ENTRY_OTHER_ARCHIVE:
    return nq_fail(error, NQ_ERROR_INVALID, _("only zips are opened"));
  default:
    return TRUE;
  }
}

static void add_folder(NqListing *listing, const char *path) {
  const NqEntry entry = {.path = g_strconcat(path, "/", NULL), .kind = NQ_ENTRY_FOLDER};
  g_array_append_val(listing->entries, entry);
}

static void add_file(NqListing *listing, const NqFound *found, const char *path) {
  NqEntry entry = {.path = g_strdup(path), .kind = nq_kind_of_file(path)};
  g_autoptr(GError) problem = NULL;
  const gboolean is_read =
      !listing->wants_names_only && read_entry(listing, found, &entry, &problem);
  if (is_read && entry.kind == NQ_ENTRY_ZIP) {
    add_folder(listing, path);
    g_free(entry.path);
    return;
  }
  entry.problem = problem ? g_strdup(problem->message) : NULL;
  listing->taken.kept_bytes += entry.bytes ? g_bytes_get_size(entry.bytes) : 0;
  g_array_append_val(listing->entries, entry);
}

/* Its folder may be all that there is of a student, so that is listed, once for a run of clutter.
 */
static void skip_clutter(NqListing *listing, char *path) {
  listing->has_skipped_clutter = TRUE;
  while (nq_is_clutter(path)) {
    char *slash = strrchr(path, '/');
    path[slash ? slash - path : 0] = '\0';
  }
  g_autofree char *folder = g_strconcat(path, "/", NULL);
  const guint count = listing->entries->len;
  if (*path && (count == 0 || !g_str_has_prefix(nq_entry_at(listing, count - 1)->path, folder)))
    add_folder(listing, path);
}

gboolean nq_listing_add(NqListing *listing, const NqFound *found, GError **error) {
  g_autofree char *start = g_strndup(found->path, LONGEST_PATH);
  g_autofree char *path = make_safe_path(start);
  if (nq_is_clutter(path)) {
    skip_clutter(listing, path);
  } else if (*path) {
    listing->taken.files++;
    if (found->is_folder)
      add_folder(listing, path);
    else
      add_file(listing, found, path);
  }
  g_autoptr(GError) failure = NULL;
  if (is_within_limits(listing, &failure))
    return TRUE;
  /* So that the teacher knows whose work to take out. */
  if (listing->depth == 0 && failure->code == NQ_ERROR_LIMIT)
    return nq_fail(error, NQ_ERROR_LIMIT, _("%s, at “%s”"), failure->message, path);
  g_propagate_error(error, g_steal_pointer(&failure));
  return FALSE;
}
