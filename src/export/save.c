/* Writes an export: to one file, or to a file for each board. */
#include "export/export.h"

#include "files/output.h"

#include <glib/gi18n.h>

/* Of the whole progress. A heat map takes far longer to work out than to draw. */
static const double LAYOUT_SHARE = 0.1;
static const double LAYOUT_SHARE_WITH_HEAT = 0.9;

static gboolean write_document(const NqExport *export, const NqDocument *document, NqOutput *output,
                               NqWatch *watch, GError **error) {
  return export->format->write(document, nq_export_background(export), nq_output_sink(output),
                               watch, error);
}

gboolean nq_export_save(const NqExport *export, const char *path, NqWatch *watch, GError **error) {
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

/* One page of another document. */
typedef struct {
  NqDocument parent;
  const NqDocument *whole;
  int page;
} SinglePage;

static void paint_single_page(const NqDocument *document, NqCanvas *canvas, int page,
                              NqWatch *watch) {
  const SinglePage *self = (const SinglePage *)document;
  self->whole->paint(self->whole, canvas, self->page, watch);
}

/* The output is closed, but not yet committed. */
static NqOutput *write_page(const NqExport *export, const NqDocument *document, int page,
                            const char *path, NqWatch *watch, GError **error) {
  SinglePage single = {.parent = *document, .whole = document, .page = page};
  single.parent.pages = 1;
  single.parent.paint = paint_single_page;
  g_autoptr(NqOutput) output = nq_output_open(path, error);
  if (!output || !write_document(export, &single.parent, output, watch, error) ||
      !nq_output_close(output, error))
    return NULL;
  return g_steal_pointer(&output);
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
    NqOutput *output = write_page(export, document, i, path, &without_progress, error);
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
