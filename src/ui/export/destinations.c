#include "ui/export/destinations.h"

#include "draw/canvases.h"
#include "ui/export/defaults.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/painting.h"

#include <glib/gi18n.h>

/* A picture with more boards would hold up the window while it is sent to the printer, so it is
 * drawn beforehand, as pixels. */
enum { MOST_BOARDS_PRINTED_AS_PATHS = 500, PRINTED_PIXELS = 4800 };
static const double PIXELS_COPIED_PER_POINT = 3;
static const double PRINTER_MARGIN_POINTS = 36;

typedef struct {
  NqExport *export;
  char *path;
  gboolean may_be_pattern;
  guint files;
  int page;
  NqDocument *document;
  GdkTexture *texture;
  cairo_surface_t *printed_pixels;
} ExportRequest;

static void export_request_free(gpointer data) {
  ExportRequest *request = data;
  g_clear_object(&request->texture);
  g_clear_pointer(&request->printed_pixels, cairo_surface_destroy);
  g_clear_pointer(&request->document, nq_document_free);
  g_clear_pointer(&request->export, nq_export_free);
  g_free(request->path);
  g_free(request);
}

static ExportRequest *export_request_new(ExportRequest request) {
  return g_memdup2(&request, sizeof request);
}

static gboolean save_work(gpointer data, NqJob *job, GError **error) {
  ExportRequest *request = data;
  NqWatch *watch = nq_job_watch(job);
  if (request->may_be_pattern)
    return nq_export_save_as_named(request->export, request->path, &request->files, watch, error);
  return nq_export_save(request->export, request->path, watch, error);
}

static void save_done(gpointer owner, gpointer data, const GError *error) {
  const NqHost *host = owner;
  const ExportRequest *request = data;
  g_auto(NqFilePattern) pattern = nq_file_pattern_parse(request->path);
  if (request->files > 0) {
    g_autofree char *text =
        nq_describe_saved_files(&pattern, request->export->range.start, request->files);
    nq_show_notice(host->window, "%s", text);
    return;
  }
  if (request->export->worksheet.answers_apart) {
    g_autofree char *answers = nq_answers_path(request->export, request->path);
    g_autofree char *name = g_filename_display_basename(request->path);
    g_autofree char *answers_name = g_filename_display_basename(answers);
    nq_show_notice(host->window, _("Saved “%s” and “%s”"), name, answers_name);
    return;
  }
  nq_show_saved_notice(host->window,
                       request->may_be_pattern && !pattern.digits ? pattern.before : request->path);
}

static const NqJobType SAVE = {
    .work = save_work, .done = save_done, .free_data = export_request_free};

void nq_export_to_file(NqHost *host, NqExport *export, const char *path) {
  nq_host_start_saving(
      host, _("Exporting…"), &SAVE,
      export_request_new((ExportRequest){.export = export, .path = g_strdup(path)}));
}

void nq_export_to_named_files(NqHost *host, NqExport *export, const char *name) {
  nq_host_start_saving(host, _("Exporting…"), &SAVE,
                       export_request_new((ExportRequest){
                           .export = export, .path = g_strdup(name), .may_be_pattern = TRUE}));
}

static gboolean lay_out_work(gpointer data, NqJob *job, GError **error) {
  ExportRequest *request = data;
  request->document = nq_export_lay_out(request->export, nq_job_watch(job), error);
  return request->document != NULL;
}

static gboolean copy_work(gpointer data, NqJob *job, GError **error) {
  ExportRequest *request = data;
  if (!lay_out_work(data, job, error))
    return FALSE;
  const double scale = request->export->format->in_pixels ? 1 : PIXELS_COPIED_PER_POINT;
  cairo_surface_t *surface =
      nq_render_image(request->document, MIN(request->page, request->document->pages - 1), scale,
                      nq_export_background(request->export), nq_job_watch(job));
  if (cairo_surface_status(surface))
    return nq_fail(error, NQ_ERROR_FILE, _("The picture could not be drawn: %s"),
                   cairo_status_to_string(cairo_surface_status(surface)));
  request->texture = nq_texture_from_surface(surface);
  return !nq_watch_stopped(nq_job_watch(job));
}

static void copy_done(gpointer owner, gpointer data, const GError *error) {
  const NqHost *host = owner;
  gdk_clipboard_set_texture(gtk_widget_get_clipboard(host->window),
                            ((ExportRequest *)data)->texture);
  nq_show_notice(host->window, "%s", _("Image copied"));
}

void nq_export_to_clipboard(NqHost *host, NqExport *export, int page) {
  static const NqJobType type = {
      .work = copy_work, .done = copy_done, .free_data = export_request_free};
  nq_host_start_task(host, _("Exporting…"), &type,
                     export_request_new((ExportRequest){.export = export, .page = page}));
}

static double printed_pixels_per_unit(const NqDocument *document) {
  return PRINTED_PIXELS / MAX(document->width, document->height);
}

static gboolean print_work(gpointer data, NqJob *job, GError **error) {
  ExportRequest *request = data;
  if (!lay_out_work(data, job, error))
    return FALSE;
  if (request->document->pages == 1 && request->document->boards > MOST_BOARDS_PRINTED_AS_PATHS)
    request->printed_pixels =
        nq_render_image(request->document, 0, printed_pixels_per_unit(request->document),
                        NQ_PAPER_COLOR, nq_job_watch(job));
  return !nq_watch_stopped(nq_job_watch(job));
}

/* The page is the preview's, fitted to whatever paper the printer has. */
static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                      const ExportRequest *request) {
  const NqDocument *document = request->document;
  cairo_t *cr = gtk_print_context_get_cairo_context(context);
  const NqPoint paper = {gtk_print_context_get_width(context),
                         gtk_print_context_get_height(context)};
  const double margins = document->on_paper ? 0 : 2 * PRINTER_MARGIN_POINTS;
  const double scale =
      MIN((paper.x - margins) / document->width, (paper.y - margins) / document->height);
  cairo_translate(cr, (paper.x - scale * document->width) / 2,
                  (paper.y - scale * document->height) / 2);
  cairo_scale(cr, scale, scale);
  if (request->printed_pixels) {
    cairo_scale(cr, 1 / printed_pixels_per_unit(document), 1 / printed_pixels_per_unit(document));
    cairo_set_source_surface(cr, request->printed_pixels, 0, 0);
    cairo_paint(cr);
    return;
  }
  g_autoptr(NqCanvas) canvas = nq_cairo_canvas_new(cr, 0);
  document->paint(document, canvas, page, NULL);
}

static void on_printed(GtkPrintOperation *operation, GtkPrintOperationResult result,
                       GtkWidget *window) {
  g_autoptr(GError) error = NULL;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error(operation, &error);
  if (error)
    nq_show_failure_notice(window, _("Cannot print: %s"), error->message);
}

static void print_done(gpointer owner, gpointer data, const GError *error) {
  const NqHost *host = owner;
  ExportRequest *request = export_request_new(*(ExportRequest *)data);
  *(ExportRequest *)data = (ExportRequest){0};
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  const NqExportPreferences preferences = nq_export_preferences();
  GtkPaperSize *paper = gtk_paper_size_new(
      nq_preferred_paper(&preferences) == NQ_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);
  gtk_page_setup_set_paper_size(setup, paper);
  gtk_paper_size_free(paper);
  if (request->document->width > request->document->height)
    gtk_page_setup_set_orientation(setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  g_autoptr(GtkPrintOperation) operation = g_object_new(
      GTK_TYPE_PRINT_OPERATION, "n-pages", request->document->pages, "unit", GTK_UNIT_POINTS,
      "use-full-page", TRUE, "default-page-setup", setup, "embed-page-setup", TRUE, "allow-async",
      TRUE, "show-progress", TRUE, "job-name", _("N-Queens"), NULL);
  g_object_set_data_full(G_OBJECT(operation), "export-request", request, export_request_free);
  g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), request);
  g_signal_connect_object(operation, "done", G_CALLBACK(on_printed), host->window, 0);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                          GTK_WINDOW(host->window), NULL);
}

void nq_export_to_printer(NqHost *host, NqExport *export) {
  static const NqJobType type = {
      .work = print_work, .done = print_done, .free_data = export_request_free};
  nq_host_start_task(host, _("Preparing to print…"), &type,
                     export_request_new((ExportRequest){.export = export}));
}
