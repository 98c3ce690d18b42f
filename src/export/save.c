/* Writes an export: to one file, to one with another for its answers, or to a file for each board.
 */
#include "export/export.h"

#include "base/failure.h"
#include "files/output.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* Of the whole progress. A heat map takes far longer to work out than to draw. */
static const double LAYOUT_SHARE = 0.1;
static const double LAYOUT_SHARE_WITH_HEAT = 0.9;

static gboolean write_document(const NqExport *export, const NqDocument *document, NqOutput *output,
                               NqWatch *watch, GError **error) {
  return export->format->write(document, nq_export_background(export), nq_output_sink(output),
                               watch, error);
}

/* Some pages of another document. */
typedef struct {
  NqDocument parent;
  const NqDocument *whole;
  int first;
} Excerpt;

static void paint_page_of_excerpt(const NqDocument *document, NqCanvas *canvas, int page,
                                  NqWatch *watch) {
  const Excerpt *self = (const Excerpt *)document;
  self->whole->paint(self->whole, canvas, self->first + page, watch);
}

/* The output is closed, but not yet committed. */
static NqOutput *write_pages(const NqExport *export, const NqDocument *document, int first,
                             int count, const char *path, NqWatch *watch, GError **error) {
  Excerpt excerpt = {.parent = *document, .whole = document, .first = first};
  excerpt.parent.pages = count;
  excerpt.parent.paint = paint_page_of_excerpt;
  g_autoptr(NqOutput) output = nq_output_open(path, error);
  if (!output || !write_document(export, &excerpt.parent, output, watch, error) ||
      !nq_output_close(output, error))
    return NULL;
  return g_steal_pointer(&output);
}

char *nq_answers_path(const NqExport *export, const char *path) {
  if (export->worksheet.answers_path)
    return g_strdup(export->worksheet.answers_path);
  const gboolean has_ending = nq_file_format_for_name(path, NULL) == &nq_pdf_format;
  g_autofree char *stem = g_strndup(path, strlen(path) - (has_ending ? strlen(".pdf") : 0));
  return g_strconcat(stem, "-answers.pdf", NULL);
}

static gboolean exist_as_one(const char *path, const char *other_path) {
  GStatBuf file;
  GStatBuf other;
  return g_stat(path, &file) == 0 && g_stat(other_path, &other) == 0 &&
         file.st_dev == other.st_dev && file.st_ino == other.st_ino;
}

/* Also through links, and before either is written. */
static gboolean is_same_file(const char *path, const char *other_path) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *other_folder = g_path_get_dirname(other_path);
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *other_name = g_path_get_basename(other_path);
  return exist_as_one(path, other_path) ||
         (g_str_equal(name, other_name) && exist_as_one(folder, other_folder));
}

static gboolean save_with_answers_apart(const NqExport *export, const char *path, NqWatch *watch,
                                        GError **error) {
  g_autofree char *answers_path = nq_answers_path(export, path);
  if (is_same_file(path, answers_path))
    return nq_fail(error, NQ_ERROR_INVALID, _("The answers need another file than the worksheet"));
  g_autoptr(NqDocument) document = nq_export_lay_out(export, watch, error);
  if (!document)
    return FALSE;
  if (document->answer_pages == 0)
    return nq_fail(error, NQ_ERROR_INVALID, _("This worksheet has no answers"));
  NqWatch without_progress = {.parent = watch};
  const int question_pages = document->pages - document->answer_pages;
  g_autoptr(NqOutput) questions =
      write_pages(export, document, 0, question_pages, path, &without_progress, error);
  if (!questions)
    return FALSE;
  g_autoptr(NqOutput) answers =
      write_pages(export, document, question_pages, document->answer_pages, answers_path,
                  &without_progress, error);
  return answers && nq_outputs_commit((NqOutput *[]){questions, answers}, 2, error);
}

gboolean nq_export_save(const NqExport *export, const char *path, NqWatch *watch, GError **error) {
  if (export->worksheet.answers_apart)
    return save_with_answers_apart(export, path, watch, error);
  g_autoptr(NqOutput) output = nq_output_open(path, error);
  if (!output)
    return FALSE;
  const double share = export->marks.heat ? LAYOUT_SHARE_WITH_HEAT : LAYOUT_SHARE;
  NqWatch laying_out = nq_watch_step(watch, 0, share);
  NqWatch drawing = nq_watch_step(watch, share, 1);
  g_autoptr(NqDocument) document = nq_export_lay_out(export, &laying_out, error);
  return document && write_document(export, document, output, &drawing, error) &&
         nq_output_commit(output, error);
}

static gboolean save_each(const NqExport *export, const NqFilePattern *pattern, guint *files,
                          NqWatch *watch, GError **error) {
  NqWatch without_progress = {.parent = watch};
  NqExport separate = *export; /* only borrows what that points to */
  separate.range.separate = TRUE;
  g_autoptr(NqDocument) document = nq_export_lay_out(&separate, &without_progress, error);
  if (!document)
    return FALSE;
  g_autoptr(GPtrArray) outputs = g_ptr_array_new_with_free_func((GDestroyNotify)nq_output_free);
  for (int i = 0; i < document->pages; i++) {
    g_autofree char *path = nq_file_pattern_path(pattern, export->range.start + (guint64)i);
    NqOutput *output = write_pages(export, document, i, 1, path, &without_progress, error);
    if (!output)
      return FALSE;
    g_ptr_array_add(outputs, output);
    nq_watch_report(watch, (double)i / document->pages);
  }
  *files = outputs->len;
  return nq_outputs_commit((NqOutput **)outputs->pdata, outputs->len, error);
}

gboolean nq_export_save_as_named(const NqExport *export, const char *name, guint *files,
                                 NqWatch *watch, GError **error) {
  g_auto(NqFilePattern) pattern = nq_file_pattern_parse(name);
  *files = 0;
  if (pattern.digits == 0)
    return nq_export_save(export, pattern.before, watch, error);
  if (nq_export_takes(export, NQ_EXPORT_FILE_PATTERN))
    return save_each(export, &pattern, files, watch, error);
  return nq_export_save(export, name, watch, error);
}

static char *numbered_name(const NqFilePattern *pattern, guint64 number) {
  g_autofree char *path = nq_file_pattern_path(pattern, number);
  return g_filename_display_basename(path);
}

char *nq_describe_saved_files(const NqFilePattern *pattern, guint64 first, guint files) {
  g_autofree char *first_name = numbered_name(pattern, first);
  g_autofree char *last_name = numbered_name(pattern, first + files - 1);
  if (files == 1)
    return g_strdup_printf(_("Saved “%s”"), first_name);
  return g_strdup_printf(
      ngettext("Saved %s file, from “%s” to “%s”", "Saved %s files, from “%s” to “%s”", files),
      nq_count_label(files).text, first_name, last_name);
}
