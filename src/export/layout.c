/* Chooses the size and the paper of an export, and refuses what its format cannot hold. */
#include "export/export.h"

#include "base/failure.h"

#include <glib/gi18n.h>
#include <math.h>

/* The widths to take when none is asked for. */
static const double FIGURE_POINTS = 340; /* 12 cm */
static const double WIDE_FIGURE_POINTS = 480;
enum { LARGEST_SIZE_IN_A_NARROW_FIGURE = 32 };
enum { BOARD_PIXELS_A_SQUARE = 4, MIN_BOARD_PIXELS = 1024, MAX_BOARD_PIXELS = 2400 };
enum { SHEET_PIXELS_A_SQUARE = 32, MIN_SHEET_PIXELS = 1200, MAX_SHEET_PIXELS = 8192 };
enum { TREE_PIXELS = 1600 };

/* A tree's height, for a width of 1. */
static const double SHALLOW_TREE_ASPECT = 0.6;
static const double DEEP_TREE_ASPECT = 0.9;
enum { DEEPEST_SHALLOW_TREE = 6 };

/* A tree with more nodes side by side gets a wider picture, unless a width was asked for. */
static const double LANES_IN_THE_USUAL_WIDTH = 56;

/* `document` is NULL before it is laid out. */
static gboolean check_limits(const NqFileFormat *format, const NqDocument *document, guint64 queens,
                             GError **error) {
  if (format->check && !format->check(document, queens, error))
    return FALSE;
  if (document && MAX(document->width, document->height) > NQ_MAX_PIXELS)
    return nq_fail(
        error, NQ_ERROR_LIMIT, _("The image would be %s × %s pixels, and the limit is %s a side"),
        nq_count_label((guint64)document->width).text,
        nq_count_label((guint64)document->height).text, nq_count_label(NQ_MAX_PIXELS).text);
  return TRUE;
}

static gboolean check_grid(const NqSheet *sheet, GError **error) {
  const gboolean has_one_fixed_grid = sheet->paper == NQ_NO_PAPER && sheet->columns > 0;
  if (has_one_fixed_grid && sheet->count > (guint)(sheet->columns * sheet->rows))
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("%s boards do not fit a grid of %d×%d, and only a PDF has more pages"),
                   nq_count_label(sheet->count).text, sheet->columns, sheet->rows);
  return TRUE;
}

static double sheet_width(const NqExport *export, const NqSheet *sheet) {
  const int size = sheet->figures[0].position->size;
  if (export->pixels)
    return export->pixels;
  if (!export->format->in_pixels) {
    const gboolean wide = sheet->count > 1 || size > LARGEST_SIZE_IN_A_NARROW_FIGURE;
    return wide ? WIDE_FIGURE_POINTS : FIGURE_POINTS;
  }
  if (sheet->count == 1)
    return CLAMP(size * BOARD_PIXELS_A_SQUARE, MIN_BOARD_PIXELS, MAX_BOARD_PIXELS);
  const int squares_across = nq_sheet_columns(sheet) * nq_sheet_squares_of_room(sheet);
  return CLAMP(squares_across * SHEET_PIXELS_A_SQUARE, MIN_SHEET_PIXELS, MAX_SHEET_PIXELS);
}

static NqPaper chosen_paper(const NqExport *export) {
  return export->format->has_pages ? export->paper : NQ_NO_PAPER;
}

static NqSheet sheet_of(const NqExport *export, const NqContent *content, guint first,
                        guint count) {
  NqSheet sheet = {
      .figures = &g_array_index(content->figures, NqFigure, first),
      .count = count,
      .answers = count > 1 ? content->answers : 0,
      .to_write_on = export->subject->is_worksheet,
      .to_hand_in = export->subject->is_handed_in,
      .marks = &content->marks,
      .style = export->style,
      .title = export->title,
      .footnote = content->footnote,
      .paper = chosen_paper(export),
  };
  /* A board on its own needs no caption, no grid and no paper. */
  if (count > 1 || export->subject->is_worksheet) {
    sheet.captions = TRUE;
    sheet.columns = export->columns ? export->columns : export->subject->usual_columns;
    sheet.rows = export->columns ? export->rows : export->subject->usual_rows;
    if (export->format->has_pages && sheet.paper == NQ_NO_PAPER)
      sheet.paper = NQ_A4;
  }
  if (nq_export_is_slideshow(export) && content->figures->len > 1)
    sheet.captions = TRUE;
  sheet.width = sheet_width(export, &sheet);
  return sheet;
}

static NqDocument *lay_out_figures(const NqExport *export, const NqContent *content, guint first,
                                   guint count, GError **error) {
  const NqSheet sheet = sheet_of(export, content, first, count);
  const guint64 queens = (guint64)count * (guint64)sheet.figures[0].position->size;
  /* The format speaks first, since no other grid would help with too many queens. */
  if (!check_limits(export->format, NULL, queens, error))
    return NULL;
  if (!check_grid(&sheet, error))
    return NULL;
  g_autoptr(NqDocument) document = nq_sheet_lay_out(&sheet);
  if (!check_limits(export->format, document, queens, error))
    return NULL;
  return g_steal_pointer(&document);
}

/* A document with one board on each page. */
typedef struct {
  NqDocument parent;
  const NqExport *export;
  const NqContent *content;
} SeparateBoards;

static void paint_separate_board(const NqDocument *document, NqCanvas *canvas, int page,
                                 NqWatch *watch) {
  const SeparateBoards *self = (const SeparateBoards *)document;
  g_autoptr(NqDocument) board = lay_out_figures(self->export, self->content, (guint)page, 1, NULL);
  NqWatch without_progress = {.parent = watch};
  board->paint(board, canvas, 0, &without_progress);
  nq_watch_report(watch, (double)page / document->pages);
}

static void free_separate_boards(NqDocument *document) {
  g_free(document);
}

/* The boards are of one size, so if the first can be laid out, all can. */
static NqDocument *lay_out_separate_boards(const NqExport *export, const NqContent *content,
                                           GError **error) {
  g_autoptr(NqDocument) first = lay_out_figures(export, content, 0, 1, error);
  if (!first)
    return NULL;
  SeparateBoards *self = g_new(SeparateBoards, 1);
  *self = (SeparateBoards){.parent = *first, .export = export, .content = content};
  self->parent.pages = (int)content->figures->len;
  self->parent.paint = paint_separate_board;
  self->parent.free = free_separate_boards;
  return &self->parent;
}

static double tree_width(const NqExport *export) {
  if (export->pixels)
    return export->pixels;
  return export->format->in_pixels ? TREE_PIXELS : WIDE_FIGURE_POINTS;
}

static NqPoint tree_page_size(const NqExport *export, const NqTree *tree) {
  if (chosen_paper(export) != NQ_NO_PAPER)
    return nq_paper_size(export->paper);
  const double width = tree_width(export);
  const double aspect = tree->size > DEEPEST_SHALLOW_TREE ? DEEP_TREE_ASPECT : SHALLOW_TREE_ASPECT;
  const double widening = export->pixels ? 1 : MAX(tree->lanes / LANES_IN_THE_USUAL_WIDTH, 1);
  return (NqPoint){MIN(ceil(width * widening), NQ_MAX_PIXELS), ceil(width * aspect)};
}

static NqDocument *lay_out_tree(const NqExport *export, const NqTree *tree, GError **error) {
  g_autoptr(NqDocument) document =
      nq_tree_lay_out(tree, &export->style, export->title, tree_page_size(export, tree));
  document->on_paper = chosen_paper(export) != NQ_NO_PAPER;
  if (!check_limits(export->format, document, 0, error))
    return NULL;
  return g_steal_pointer(&document);
}

static NqDocument *lay_out_tree_worksheet(const NqExport *export, const NqContent *content) {
  return nq_tree_lay_out_worksheet(&(NqTreeWorksheet){.begun = content->begun_tree,
                                                      .whole = content->tree,
                                                      .style = &export->style,
                                                      .title = export->title,
                                                      .task = content->footnote,
                                                      .paper = nq_paper_size(export->paper)});
}

static NqDocument *lay_out_by_subject(const NqExport *export, const NqContent *content,
                                      GError **error) {
  g_autoptr(NqDocument) document = export->subject->lay_out(export, content, error);
  const gboolean is_one_picture = export->subject->is_sheet && content->first_step;
  const guint64 queens =
      is_one_picture ? (guint64)content->steps * (guint64)content->first_step->size : 0;
  if (!document || !check_limits(export->format, document, queens, error))
    return NULL;
  return g_steal_pointer(&document);
}

static NqDocument *lay_out(const NqExport *export, const NqContent *content, GError **error) {
  if (export->subject->lay_out)
    return lay_out_by_subject(export, content, error);
  if (export->separate || nq_export_is_slideshow(export))
    return lay_out_separate_boards(export, content, error);
  if (content->begun_tree)
    return lay_out_tree_worksheet(export, content);
  if (content->tree)
    return lay_out_tree(export, content->tree, error);
  return lay_out_figures(export, content, 0, content->figures->len, error);
}

NqDocument *nq_export_lay_out(const NqExport *export, const NqContent *content, GError **error) {
  NqDocument *document = lay_out(export, content, error);
  if (document)
    document->delay = export->delay;
  return document;
}
