#include "grading/download.h"

#include "base/failure.h"
#include "base/file-names.h"
#include "grading/download/folder.h"
#include "grading/download/owners.h"
#include "grading/download/sites.h"
#include "grading/download/work.h"
#include "grading/download/zip.h"

#include <glib/gi18n.h>

enum { MOST_STUDENTS = 10000 };

static gboolean list(NqListing *listing, const char *const *paths, GError **error) {
  if (paths[1]) {
    for (const char *const *path = paths; *path; path++)
      if (!nq_list_file(listing, *path, error))
        return FALSE;
    return TRUE;
  }
  if (g_file_test(paths[0], G_FILE_TEST_IS_DIR))
    return nq_list_folder(listing, paths[0], error);
  return nq_list_zip_file(listing, paths[0], error);
}

gboolean nq_is_download(const char *const *paths, NqWatch *watch) {
  if (!paths[1] && !g_file_test(paths[0], G_FILE_TEST_IS_DIR))
    return nq_kind_of_file(paths[0]) == NQ_ENTRY_ZIP;
  g_auto(NqListing) listing = nq_listing_new(watch);
  listing.wants_names_only = TRUE;
  list(&listing, paths, NULL);
  for (guint i = 0; i < listing.entries->len; i++) {
    const NqEntryKind kind = nq_entry_at(&listing, i)->kind;
    if (kind == NQ_ENTRY_CODE || kind == NQ_ENTRY_ZIP)
      return TRUE;
  }
  g_autoptr(GArray) names = nq_read_site_names(&listing);
  return nq_has_site_name(names);
}

static int compare_students(gconstpointer a, gconstpointer b) {
  return nq_compare_file_names((*(NqStudent *const *)a)->name, (*(NqStudent *const *)b)->name);
}

GPtrArray *nq_read_download(const char *const *paths, NqWatch *watch, GError **error) {
  g_auto(NqListing) listing = nq_listing_new(watch);
  g_autofree char *name = nq_display_path(paths[0]);
  if (!list(&listing, paths, error)) {
    g_prefix_error(error, _("“%s” cannot be marked: "), name);
    return NULL;
  }
  g_autoptr(GPtrArray) owners = nq_find_owners(&listing);
  if (owners->len == 0) {
    nq_fail(error, NQ_ERROR_INVALID, _("“%s” holds no student’s work"), name);
    return NULL;
  }
  if (owners->len > MOST_STUDENTS) {
    nq_fail(error, NQ_ERROR_LIMIT, _("A class may have %s students"),
            nq_count_label(MOST_STUDENTS).text);
    return NULL;
  }
  g_autoptr(GPtrArray) students = g_ptr_array_new_with_free_func(nq_student_free);
  for (guint i = 0; i < owners->len && !nq_watch_stopped(watch); i++) {
    g_ptr_array_add(students, nq_student_new(owners->pdata[i], &(NqWatch){.parent = watch}));
    nq_watch_report(watch, (double)(i + 1) / owners->len);
  }
  if (nq_watch_stopped(watch)) {
    nq_fail_stopped(error);
    return NULL;
  }
  g_ptr_array_sort(students, compare_students);
  return g_steal_pointer(&students);
}
