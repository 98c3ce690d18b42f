#include "export.h"

#include "failure.h"
#include "output.h"

#include <glib/gi18n.h>
#include <math.h>

/* TeX's main memory holds about this many queens. */
enum { MAX_TIKZ_QUEENS = 4000 };
/* TeX's dimensions end at 16,383 points, and TikZ needs some room to work in. */
enum { MAX_TIKZ_POINTS = 16000 };
static const double FIGURE_POINTS = 340; /* 12 cm */
static const double WIDE_FIGURE_POINTS = 480;

NqExport *nq_export_new(void) {
  NqExport *export = g_new0(NqExport, 1);
  export->start = 1;
  export->limit = G_MAXUINT64;
  export->style = (NqStyle){.labels = TRUE, .label_color = NQ_PRINT};
  export->conflicts = TRUE;
  return export;
}

NqExport *nq_export_copy(const NqExport *export) {
  NqExport *copy = g_memdup2(export, sizeof *export);
  copy->footnote = g_strdup(export->footnote);
  copy->name = g_strdup(export->name);
  copy->title = g_strdup(export->title);
  copy->numbering = export->numbering ? nq_numbering_ref(export->numbering) : NULL;
  copy->report = export->report ? nq_report_ref(export->report) : NULL;
  return copy;
}

void nq_export_free(NqExport *export) {
  g_free(export->footnote);
  g_free(export->name);
  g_free(export->title);
  g_clear_pointer(&export->numbering, nq_numbering_unref);
  g_clear_pointer(&export->report, nq_report_unref);
  g_free(export);
}

char *nq_export_suggest_name(const NqExport *export) {
  const int size = export->scene.board.size;
  switch (export->subject) {
  case NQ_SUBJECT_SOLUTIONS:
    if (nq_numbering_query(export->numbering)->distinct)
      return g_strdup_printf("queens-%d-distinct", size);
    return g_strdup_printf(export->separate ? "queens-%d-solution" : "queens-%d-solutions", size);
  case NQ_SUBJECT_BOARDS:
    return g_strdup(export->separate ? "queens-board" : "queens-boards");
  case NQ_SUBJECT_PUZZLES:
    return g_strdup_printf("queens-%d-puzzles", export->puzzle.size);
  case NQ_SUBJECT_EMPTY_BOARDS:
    return g_strdup_printf("queens-%d-worksheet", export->puzzle.size);
  case NQ_SUBJECT_TREE:
    return g_strdup_printf("queens-%d-tree-%u", export->moment.size, export->moment.step);
  default:
    return export->name ? g_strdup(export->name) : g_strdup_printf("queens-%d", size);
  }
}

NqColor nq_export_background(const NqExport *export) {
  return export->transparent ? 0 : NQ_PAPER;
}

static gboolean is_in_points(const NqExport *export) {
  return export->type == NQ_PDF || export->type == NQ_TIKZ;
}

static double sheet_width(const NqExport *export, const NqSheet *sheet) {
  const int size = sheet->figures[0].position->size;
  if (export->pixels)
    return export->pixels;
  if (is_in_points(export))
    return sheet->count > 1 || size > NQ_MAX_SIZE ? WIDE_FIGURE_POINTS : FIGURE_POINTS;
  if (sheet->count == 1)
    return CLAMP(4 * size, 1024, 2400);
  return CLAMP(nq_sheet_columns(sheet) * MAX(size, 8) * 32, 1200, 8192);
}

static gboolean check_sheet(const NqExport *export, const NqSheet *sheet, GError **error) {
  const guint64 queens = (guint64)sheet->count * (guint64)sheet->figures[0].position->size;
  if (export->type == NQ_TIKZ && queens > MAX_TIKZ_QUEENS)
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("That is %s queens, and TeX has room for about %s: use PDF"),
                   nq_count_label(queens).text, nq_count_label(MAX_TIKZ_QUEENS).text);
  if (!sheet->paper && sheet->columns && sheet->count > (guint)(sheet->columns * sheet->rows))
    return nq_fail(error, NQ_ERROR_LIMIT,
                   _("%s boards do not fit a grid of %d×%d, and only a PDF has more pages"),
                   nq_count_label(sheet->count).text, sheet->columns, sheet->rows);
  return TRUE;
}

static NqDocument *within_limits(const NqExport *export, NqDocument *document, GError **error) {
  const NqLabel width = nq_count_label((guint64)document->width);
  const NqLabel height = nq_count_label((guint64)document->height);
  const double side = MAX(document->width, document->height);
  if (export->type == NQ_TIKZ && side > MAX_TIKZ_POINTS)
    nq_fail(error, NQ_ERROR_LIMIT,
            _("The figure would be %s × %s points, and the limit for TeX is %s a side"), width.text,
            height.text, nq_count_label(MAX_TIKZ_POINTS).text);
  else if (side > NQ_MAX_PIXELS)
    nq_fail(error, NQ_ERROR_LIMIT,
            _("The image would be %s × %s pixels, and the limit is %s a side"), width.text,
            height.text, nq_count_label(NQ_MAX_PIXELS).text);
  else
    return document;
  nq_document_free(document);
  return NULL;
}

/* A board on its own needs no caption. */
static NqDocument *lay_out_figures(const NqExport *export, const NqContent *content, guint first,
                                   guint count, GError **error) {
  const gboolean worksheet =
      export->subject == NQ_SUBJECT_PUZZLES || export->subject == NQ_SUBJECT_EMPTY_BOARDS;
  const gboolean alone = count == 1 && !worksheet;
  NqSheet sheet = {
      .figures = &g_array_index(content->figures, NqFigure, first),
      .count = count,
      .answers = count > 1 ? content->answers : 0,
      .to_write_on = worksheet,
      .captions = !alone,
      .marks = &content->marks,
      .style = export->style,
      .title = export->title,
      .footnote = content->footnote,
      .columns = alone ? 0 : export->columns,
      .rows = alone ? 0 : export->rows,
      .paper = export->type != NQ_PDF   ? NQ_NO_PAPER
               : export->paper || alone ? export->paper
                                        : NQ_A4,
  };
  sheet.width = sheet_width(export, &sheet);
  return check_sheet(export, &sheet, error) ? within_limits(export, nq_sheet_lay_out(&sheet), error)
                                            : NULL;
}

typedef struct {
  NqDocument parent;
  const NqExport *export;
  const NqContent *content;
} Album;

static void paint_album_page(const NqDocument *document, NqCanvas *canvas, int page,
                             NqWatch *watch) {
  const Album *album = (const Album *)document;
  g_autoptr(NqDocument) board =
      lay_out_figures(album->export, album->content, (guint)page, 1, NULL);
  board->paint(board, canvas, 0, watch);
}

static void free_album(NqDocument *document) {
  g_free(document);
}

/* The boards are of one size, so if the first can be laid out, all can. */
static NqDocument *lay_out_album(const NqExport *export, const NqContent *content, GError **error) {
  g_autoptr(NqDocument) first = lay_out_figures(export, content, 0, 1, error);
  if (!first)
    return NULL;
  Album *album = g_new(Album, 1);
  *album = (Album){.parent = *first, .export = export, .content = content};
  album->parent.pages = (int)content->figures->len;
  album->parent.paint = paint_album_page;
  album->parent.free = free_album;
  return &album->parent;
}

NqDocument *nq_export_lay_out(const NqExport *export, const NqContent *content, GError **error) {
  if (export->separate)
    return lay_out_album(export, content, error);
  if (!content->tree)
    return lay_out_figures(export, content, 0, content->figures->len, error);
  const double width = export->pixels         ? export->pixels
                       : is_in_points(export) ? WIDE_FIGURE_POINTS
                                              : 1600;
  const NqPoint size = export->type == NQ_PDF && export->paper
                           ? nq_paper_size(export->paper)
                           : (NqPoint){width, ceil(width * (content->tree->size > 6 ? 0.9 : 0.6))};
  NqDocument *document = nq_tree_lay_out(content->tree, &export->style, export->title, size);
  document->on_paper = export->type == NQ_PDF && export->paper;
  return within_limits(export, document, error);
}

gboolean nq_export_write(const NqExport *export, NqSink sink, NqWatch *watch, GError **error) {
  NqWatch gathering = nq_watch_step(watch, 0, export->heat ? 0.9 : 0.1);
  NqWatch drawing = nq_watch_step(watch, gathering.to, 1);
  g_autoptr(NqContent) content = nq_export_gather(export, &gathering, error);
  g_autoptr(NqDocument) document = content ? nq_export_lay_out(export, content, error) : NULL;
  return document &&
         nq_render(document, export->type, nq_export_background(export), sink, &drawing, error);
}

gboolean nq_export_save(const NqExport *export, const char *path, NqWatch *watch, GError **error) {
  g_autoptr(NqOutput) output = nq_output_open(path, error);
  return output && nq_export_write(export, nq_output_sink(output), watch, error) &&
         nq_output_commit(output, error);
}

gboolean nq_export_save_each(const NqExport *export, const NqFilePattern *pattern, guint *files,
                             NqWatch *watch, GError **error) {
  NqWatch quiet = {.parent = watch};
  g_autoptr(NqContent) content = nq_export_gather(export, &quiet, error);
  if (!content)
    return FALSE;
  g_autoptr(GPtrArray) outputs = g_ptr_array_new_with_free_func((GDestroyNotify)nq_output_free);
  for (guint i = 0; i < content->figures->len; i++) {
    g_autofree char *path = nq_file_pattern_path(pattern, export->start + i);
    g_autoptr(NqDocument) document = lay_out_figures(export, content, i, 1, error);
    NqOutput *output = document ? nq_output_open(path, error) : NULL;
    if (!output)
      return FALSE;
    g_ptr_array_add(outputs, output);
    if (!nq_render(document, export->type, nq_export_background(export), nq_output_sink(output),
                   &quiet, error) ||
        !nq_output_close(output, error))
      return FALSE;
    nq_watch_report(watch, (double)i / content->figures->len);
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
  if (export->subject <= NQ_SUBJECT_BOARDS)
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
