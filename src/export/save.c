/* Writes an export: to a sink, to one file, or to a file for each board. */
#include "export/export.h"

#include "files/output.h"

#include <glib/gi18n.h>

/* Of the whole progress. A heat map takes far longer to work out than to draw. */
static const double GATHERING_SHARE = 0.1;
static const double GATHERING_SHARE_WITH_HEAT = 0.9;

gboolean nq_export_write(const NqExport *export, NqSink sink, NqWatch *watch, GError **error) {
  const double share = export->heat ? GATHERING_SHARE_WITH_HEAT : GATHERING_SHARE;
  NqWatch gathering = nq_watch_step(watch, 0, share);
  NqWatch drawing = nq_watch_step(watch, share, 1);
  g_autoptr(NqContent) content = nq_export_gather(export, &gathering, error);
  if (!content)
    return FALSE;
  g_autoptr(NqDocument) document = nq_export_lay_out(export, content, error);
  if (!document)
    return FALSE;
  return export->format->write(document, nq_export_background(export), sink, &drawing, error);
}

gboolean nq_export_save(const NqExport *export, const char *path, NqWatch *watch, GError **error) {
  g_autoptr(NqOutput) output = nq_output_open(path, error);
  if (!output)
    return FALSE;
  if (!nq_export_write(export, nq_output_sink(output), watch, error))
    return FALSE;
  return nq_output_commit(output, error);
}

/* The output is closed, but not yet committed. */
static NqOutput *write_page(const NqExport *export, const NqDocument *document, const char *path,
                            NqWatch *watch, GError **error) {
  g_autoptr(NqOutput) output = nq_output_open(path, error);
  if (!output)
    return NULL;
  if (!export->format->write(document, nq_export_background(export), nq_output_sink(output), watch,
                             error))
    return NULL;
  if (!nq_output_close(output, error))
    return NULL;
  return g_steal_pointer(&output);
}

gboolean nq_export_save_each(const NqExport *export, const NqFilePattern *pattern, guint *files,
                             NqWatch *watch, GError **error) {
  NqWatch without_progress = {.parent = watch};
  g_autoptr(NqContent) content = nq_export_gather(export, &without_progress, error);
  if (!content)
    return FALSE;
  NqExport separate = *export; /* only borrows what that points to */
  separate.separate = TRUE;
  g_autoptr(NqDocument) document = nq_export_lay_out(&separate, content, error);
  if (!document)
    return FALSE;
  g_autoptr(GPtrArray) outputs = g_ptr_array_new_with_free_func((GDestroyNotify)nq_output_free);
  for (int i = 0; i < document->pages; i++) {
    g_autofree char *path = nq_file_pattern_path(pattern, export->start + (guint64)i);
    const NqSinglePage page = nq_single_page(document, i);
    NqOutput *output = write_page(export, &page.parent, path, &without_progress, error);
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
  if (export->subject->takes_file_pattern)
    return nq_export_save_each(export, &pattern, files, watch, error);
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
