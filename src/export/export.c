#include "export/export.h"

#include "base/failure.h"
#include "export/sheet/sheet.h"

#include <glib/gi18n.h>

NqExport *nq_export_new(void) {
  NqExport *export = g_new(NqExport, 1);
  *export = (NqExport){
      .subject = &nq_scene_subject,
      .format = &nq_png_format,
      .list_length = G_MAXUINT64,
      .range = {.start = 1, .limit = NQ_TO_THE_END},
      .marks.conflicts = TRUE,
      .page.delay = NQ_USUAL_DELAY,
      .style = {.labels = TRUE, .label_color = NQ_PRINT_COLOR},
  };
  return export;
}

NqExport *nq_export_copy(const NqExport *export) {
  NqExport *copy = g_memdup2(export, sizeof *export);
  copy->footnote = g_strdup(export->footnote);
  copy->name = g_strdup(export->name);
  copy->page.title = g_strdup(export->page.title);
  copy->worksheet.answers_path = g_strdup(export->worksheet.answers_path);
  if (export->lecture)
    g_ptr_array_ref(export->lecture);
  if (export->drawings)
    copy->drawings = nq_drawings_copy(export->drawings);
  if (export->scene)
    copy->scene = nq_scene_copy(export->scene);
  if (export->numbering)
    copy->numbering = nq_numbering_ref(export->numbering);
  if (export->boards)
    copy->boards = nq_board_list_ref(export->boards);
  if (export->lesson_state)
    copy->lesson_state = nq_lesson_state_copy(export->lesson_state);
  copy->growth = g_memdup2(export->growth, sizeof *export->growth);
  return copy;
}

void nq_export_free(NqExport *export) {
  g_free(export->footnote);
  g_free(export->name);
  g_free(export->page.title);
  g_clear_pointer(&export->scene, nq_scene_free);
  g_clear_pointer(&export->numbering, nq_numbering_unref);
  g_clear_pointer(&export->boards, nq_board_list_unref);
  g_clear_pointer(&export->lesson_state, nq_lesson_state_free);
  g_clear_pointer(&export->drawings, nq_drawings_free);
  g_free(export->worksheet.answers_path);
  g_clear_pointer(&export->lecture, g_ptr_array_unref);
  g_free(export->growth);
  g_free(export);
}

char *nq_export_suggest_name(const NqExport *export) {
  return export->subject->suggest_name(export);
}

NqColor nq_export_background(const NqExport *export) {
  return export->page.transparent && !export->format->is_animated ? 0 : NQ_PAPER_COLOR;
}

static gboolean check_size(const NqFileFormat *format, const NqDocument *document, GError **error) {
  if (format->check_document && !format->check_document(document, error))
    return FALSE;
  if (MAX(document->width, document->height) > NQ_MAX_PIXELS)
    return nq_fail(
        error, NQ_ERROR_LIMIT, _("The image would be %s × %s pixels, and the limit is %s a side"),
        nq_count_label((guint64)document->width).text,
        nq_count_label((guint64)document->height).text, nq_count_label(NQ_MAX_PIXELS).text);
  return TRUE;
}

NqDocument *nq_export_lay_out(const NqExport *export, NqWatch *watch, GError **error) {
  const NqExportSubject *subject = export->subject;
  if (subject->check && !subject->check(export, error))
    return NULL;
  g_autoptr(NqDocument) document = subject->fill_sheet ? nq_sheet_lay_out(export, watch, error)
                                                       : subject->lay_out(export, watch, error);
  if (!document)
    return NULL;
  document->title = export->page.title;
  document->delay = export->page.delay;
  return check_size(export->format, document, error) ? g_steal_pointer(&document) : NULL;
}
