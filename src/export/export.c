#include "export/export.h"

NqExport *nq_export_new(void) {
  NqExport *export = g_new(NqExport, 1);
  *export = (NqExport){
      .subject = &nq_scene_subject,
      .start = 1,
      .limit = NQ_TO_THE_END,
      .format = &nq_png_format,
      .style = {.labels = TRUE, .label_color = NQ_PRINT},
      .conflicts = TRUE,
      .delay = NQ_USUAL_DELAY,
  };
  return export;
}

NqExport *nq_export_copy(const NqExport *export) {
  NqExport *copy = g_memdup2(export, sizeof *export);
  copy->footnote = g_strdup(export->footnote);
  copy->name = g_strdup(export->name);
  copy->title = g_strdup(export->title);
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
  g_free(export->title);
  g_clear_pointer(&export->scene, nq_scene_free);
  g_clear_pointer(&export->numbering, nq_numbering_unref);
  g_clear_pointer(&export->boards, nq_board_list_unref);
  g_clear_pointer(&export->lesson_state, nq_lesson_state_free);
  g_free(export->growth);
  g_free(export);
}

char *nq_export_suggest_name(const NqExport *export) {
  return export->subject->suggest_name(export);
}

NqColor nq_export_background(const NqExport *export) {
  return export->transparent && !export->format->is_animated ? 0 : NQ_PAPER;
}

gboolean nq_export_is_slideshow(const NqExport *export) {
  return export->format->is_animated && export->subject->is_run && !export->separate &&
         export->columns == 0;
}
