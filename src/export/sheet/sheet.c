#include "export/sheet/sheet.h"

#include "base/failure.h"
#include "export/sheet/layout.h"
#include "solver/heat.h"

#include <glib/gi18n.h>

typedef struct {
  NqDocument parent;
  NqSheet sheet;
  NqSheetLayout layout; /* of the first board alone, where each has a page */
} SheetDocument;

static void clear_figure(gpointer data) {
  NqFigure *figure = data;
  nq_position_free(figure->position);
  g_free(figure->caption);
  g_free(figure->short_caption);
  g_clear_pointer(&figure->pinned, g_array_unref);
}

static void clear_document(NqDocument *document) {
  SheetDocument *self = (SheetDocument *)document;
  nq_sheet_layout_clear(&self->layout);
  g_array_unref(self->sheet.figures);
  nq_marks_clear(&self->sheet.marks);
  g_free(self->sheet.footnote);
  g_free(self->sheet.answers_title);
}

static void paint_page(const NqDocument *document, NqCanvas *canvas, int page, NqWatch *watch) {
  nq_paint_sheet_page(&((const SheetDocument *)document)->layout, canvas, page, watch);
}

static void paint_separate_board(const NqDocument *document, NqCanvas *canvas, int page,
                                 NqWatch *watch) {
  const SheetDocument *self = (const SheetDocument *)document;
  g_auto(NqSheetLayout) layout = nq_sheet_layout(self->layout.export, &self->sheet, (guint)page, 1);
  NqWatch without_progress = {.parent = watch};
  nq_paint_sheet_page(&layout, canvas, 0, &without_progress);
  nq_watch_report(watch, (double)page / document->pages);
}

static const NqPosition *first_board(const NqSheet *sheet) {
  return g_array_index(sheet->figures, NqFigure, 0).position;
}

/* Of the list that the boards come from, or else of the first board's completions. */
static gboolean add_heat(const NqExport *export, NqSheet *sheet, NqWatch *watch, GError **error) {
  const NqPosition *first = first_board(sheet);
  NqQuery query = {0};
  if (first->regions)
    return nq_fail(error, NQ_ERROR_INVALID, _("A board with regions has no heat map"));
  if (export->numbering)
    query = *nq_numbering_query(export->numbering);
  else if (!nq_position_to_board(first, &query.board))
    return nq_fail(error, NQ_ERROR_LIMIT, _("A heat map needs a size up to %d"), NQ_MAX_SIZE);

  NqHeat heat;
  if (!nq_heat(&query, &heat, watch))
    return nq_fail_stopped(error);
  nq_marks_set_heat(&sheet->marks, &heat, first->size);
  return TRUE;
}

static gboolean add_marks(const NqExport *export, NqSheet *sheet, NqWatch *watch, GError **error) {
  sheet->marks.conflicts = export->marks.conflicts;
  sheet->marks.attacked = export->marks.attacked && nq_export_takes(export, NQ_EXPORT_ATTACKED);
  sheet->marks.heat_scaled = export->marks.heat_scaled;
  if (!export->marks.heat || !nq_export_takes(export, NQ_EXPORT_HEAT))
    g_clear_pointer(&sheet->marks.heat, g_bytes_unref);
  else if (!sheet->marks.heat)
    return add_heat(export, sheet, watch, error);
  return TRUE;
}

static gboolean fill(const NqExport *export, NqSheet *sheet, NqWatch *watch, GError **error) {
  if (!export->subject->fill_sheet(export, sheet, watch, error))
    return FALSE;
  if (nq_watch_stopped(watch))
    return nq_fail_stopped(error);
  if (sheet->figures->len == 0)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("There is no board to draw: the list is empty, or ends before the start"));
  return add_marks(export, sheet, watch, error);
}

/* The format speaks first, since no other grid would help with too many queens. */
static gboolean check_room(const NqExport *export, guint boards, int size, GError **error) {
  const NqFileFormat *format = export->format;
  if (format->check_queens && !format->check_queens((guint64)boards * (guint64)size, error))
    return FALSE;
  if (nq_grid_overflows(export, boards))
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("%s boards do not fit a grid of %d×%d, and only a PDF has more pages"),
                   nq_count_label(boards).text, export->page.columns, export->page.rows);
  return TRUE;
}

NqDocument *nq_sheet_lay_out(const NqExport *export, NqWatch *watch, GError **error) {
  SheetDocument *self = g_new0(SheetDocument, 1);
  g_autoptr(NqDocument) document = &self->parent;
  document->clear = clear_document;
  NqSheet *sheet = &self->sheet;
  sheet->figures = g_array_new(FALSE, FALSE, sizeof(NqFigure));
  g_array_set_clear_func(sheet->figures, clear_figure);
  if (!fill(export, sheet, watch, error))
    return NULL;

  const gboolean separate = export->range.separate || nq_export_is_slideshow(export);
  const guint together = separate ? 1 : sheet->figures->len;
  if (!check_room(export, together, first_board(sheet)->size, error))
    return NULL;
  self->layout = nq_sheet_layout(export, sheet, 0, together);
  document->pages = separate ? (int)sheet->figures->len : self->layout.pages;
  document->answer_pages = separate ? 0 : self->layout.pages - self->layout.question_pages;
  document->width = self->layout.size.x;
  document->height = self->layout.size.y;
  document->on_paper = self->layout.on_paper;
  document->boards = sheet->figures->len - sheet->answers;
  document->paint = separate ? paint_separate_board : paint_page;
  return g_steal_pointer(&document);
}
