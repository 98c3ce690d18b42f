/* A report for each student, in the layout that the download had. */
#include "base/failure.h"
#include "base/file-names.h"
#include "files/output.h"
#include "grading/download/zip.h"
#include "grading/gradebook.h"

#include <archive_entry.h>
#include <glib/gi18n.h>

static char *write_report(const NqStudent *student, const NqGrade *grade) {
  GString *text = g_string_new(NULL);
  nq_add_sentence(text, g_strjoin("\n", student->name, student->file, NULL));
  g_string_append_printf(text, "\n%s\n", grade->verdict);
  nq_add_sentence(text, g_strdup(grade->reason));
  if (student->program)
    nq_add_source_line(text, student->program, grade->line);
  if (grade->details)
    g_string_append_printf(text, "\n%s\n", grade->details);
  if (student->note)
    g_string_append_printf(text, "\n%s\n", student->note);
  return nq_without_controls(text);
}

typedef gboolean WriteOne(gpointer target, const char *path, const char *report, GError **error);

/* One that cannot be written does not hold up the others. The error is that of the first. */
static gboolean write_all(const NqGradebook *book, WriteOne *write_one, gpointer target,
                          NqWatch *watch, GError **error) {
  gboolean has_failed = FALSE;
  for (guint i = 0; i < book->students->len && !nq_watch_stopped(watch); i++) {
    const NqStudent *student = book->students->pdata[i];
    if (!nq_is_done(book->grades->pdata[i]))
      continue;
    g_autofree char *report = write_report(student, book->grades->pdata[i]);
    has_failed |= !write_one(target, student->feedback_path, report, has_failed ? NULL : error);
    nq_watch_report(watch, (double)(i + 1) / book->students->len);
  }
  return !has_failed && (!nq_watch_stopped(watch) || nq_fail_stopped(error));
}

/* The folder may be the download's own, where a student can have left a link. */
static gboolean write_in_folder(gpointer folder, const char *own_path, const char *report,
                                GError **error) {
  g_autofree char *path = g_build_filename(folder, own_path, NULL);
  g_autofree char *parent = g_path_get_dirname(path);
  if (g_file_test(path, G_FILE_TEST_IS_SYMLINK) ||
      (strchr(own_path, '/') && g_file_test(parent, G_FILE_TEST_IS_SYMLINK)))
    return nq_fail(error, NQ_ERROR_FILE, _("“%s” is a link, and was not followed"), own_path);
  if (g_mkdir_with_parents(parent, 0777) != 0)
    return nq_fail_to_write(parent, error);
  return nq_write_file(path, report, strlen(report), error);
}

static gboolean fail_to_zip(struct archive *zip, GError **error) {
  return nq_fail(error, NQ_ERROR_FILE, "%s", archive_error_string(zip));
}

static gboolean write_in_zip(gpointer zip, const char *path, const char *report, GError **error) {
  struct archive_entry *entry = archive_entry_new();
  archive_entry_set_pathname(entry, path);
  archive_entry_set_mode(entry, AE_IFREG | 0644);
  archive_entry_set_size(entry, (la_int64_t)strlen(report));
  archive_entry_set_mtime(entry, time(NULL), 0);
  const gboolean is_written = archive_write_header(zip, entry) == ARCHIVE_OK &&
                              archive_write_data(zip, report, strlen(report)) >= 0;
  archive_entry_free(entry);
  return is_written || fail_to_zip(zip, error);
}

static la_ssize_t append(struct archive *zip, void *bytes, const void *more, size_t length) {
  g_string_append_len(bytes, more, (gssize)length);
  return (la_ssize_t)length;
}

/* A slip of the hand could name the download itself. */
static gboolean may_replace(const char *path, NqWatch *watch, GError **error) {
  if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return TRUE;
  g_auto(NqListing) listing = nq_listing_new(watch);
  listing.wants_names_only = TRUE;
  gboolean is_feedback = nq_list_zip_file(&listing, path, NULL) && !listing.has_skipped_clutter;
  for (guint i = 0; i < listing.entries->len; i++) {
    const NqEntryKind kind = nq_entry_at(&listing, i)->kind;
    is_feedback &= kind == NQ_ENTRY_FEEDBACK || kind == NQ_ENTRY_FOLDER;
  }
  g_autofree char *name = nq_display_path(path);
  return is_feedback || nq_fail(error, NQ_ERROR_FILE,
                                _("“%s” holds more than feedback, and is not replaced"), name);
}

gboolean nq_write_feedback_zip(const NqGradebook *book, const char *path, NqWatch *watch,
                               GError **error) {
  if (!may_replace(path, &(NqWatch){.parent = watch}, error))
    return FALSE;
  G_GNUC_UNUSED g_auto(NqUtf8Names) names = nq_use_utf8_names();
  g_autoptr(GString) bytes = g_string_new(NULL);
  struct archive *zip = archive_write_new();
  archive_write_set_format_zip(zip);
  archive_write_set_bytes_in_last_block(zip, 1);
  archive_write_open(zip, bytes, NULL, append, NULL);
  const gboolean is_made = write_all(book, write_in_zip, zip, watch, error) &&
                           (archive_write_close(zip) == ARCHIVE_OK || fail_to_zip(zip, error));
  archive_write_free(zip);
  return is_made && nq_write_file(path, bytes->str, bytes->len, error);
}

gboolean nq_write_feedback(const NqGradebook *book, const char *path, NqWatch *watch,
                           GError **error) {
  if (nq_kind_of_file(path) == NQ_ENTRY_ZIP)
    return nq_write_feedback_zip(book, path, watch, error);
  return write_all(book, write_in_folder, (gpointer)path, watch, error);
}
