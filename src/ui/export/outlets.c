#include "outlets.h"

#include "../errands.h"
#include "../screen.h"
#include "../widgets.h"
#include "backends.h"
#include "choices.h"

/* A picture with more boards would hold up the window while it is sent to the printer, so it is
 * drawn beforehand, as pixels. */
enum { MOST_BOARDS_PRINTED_AS_PATHS = 500, PRINTED_PIXELS = 4800 };
static const double PIXELS_COPIED_A_POINT = 3;
static const double PRINTER_MARGIN_POINTS = 36;

typedef struct {
  NqExport *export;
  char *path;
  gboolean may_be_pattern;
  guint files;
  int page;
  NqContent *content;
  NqDocument *document;
  GdkTexture *texture;
  cairo_surface_t *printed_pixels;
} Order;

static void order_free(gpointer data) {
  Order *order = data;
  g_clear_object(&order->texture);
  g_clear_pointer(&order->printed_pixels, cairo_surface_destroy);
  g_clear_pointer(&order->document, nq_document_free);
  g_clear_pointer(&order->content, nq_content_free);
  g_clear_pointer(&order->export, nq_export_free);
  g_free(order->path);
  g_free(order);
}

static Order *order_new(Order order) {
  return g_memdup2(&order, sizeof order);
}

static gboolean save_work(gpointer data, NqJob *job, GError **error) {
  Order *order = data;
  NqWatch *watch = nq_job_watch(job);
  if (order->may_be_pattern)
    return nq_export_save_as_named(order->export, order->path, &order->files, watch, error);
  return nq_export_save(order->export, order->path, watch, error);
}

static void save_done(gpointer errands, gpointer data, const GError *error) {
  const Order *order = data;
  g_auto(NqFilePattern) pattern = nq_file_pattern_parse(order->path);
  if (order->files > 0) {
    g_autofree char *text = nq_describe_saved_files(&pattern, order->export->start, order->files);
    nq_notify(errands, "%s", text);
    return;
  }
  g_autofree char *name = g_filename_display_basename(
      order->may_be_pattern && !pattern.digits ? pattern.before : order->path);
  nq_notify(errands, _("Saved “%s”"), name);
}

static const NqJobType SAVE = {.work = save_work, .done = save_done, .free_data = order_free};

void nq_export_to_file(GtkWidget *errands, NqExport *export, const char *path) {
  nq_errand_start(errands, _("Exporting…"), &SAVE,
                  order_new((Order){.export = export, .path = g_strdup(path)}));
}

void nq_export_to_named_files(GtkWidget *errands, NqExport *export, const char *name) {
  nq_errand_start(
      errands, _("Exporting…"), &SAVE,
      order_new((Order){.export = export, .path = g_strdup(name), .may_be_pattern = TRUE}));
}

static gboolean lay_out_work(gpointer data, NqJob *job, GError **error) {
  Order *order = data;
  order->content = nq_export_gather(order->export, nq_job_watch(job), error);
  order->document = order->content ? nq_export_lay_out(order->export, order->content, error) : NULL;
  return order->document != NULL;
}

static gboolean copy_work(gpointer data, NqJob *job, GError **error) {
  Order *order = data;
  if (!lay_out_work(data, job, error))
    return FALSE;
  const double scale =
      order->export->type == NQ_PDF || order->export->type == NQ_TIKZ ? PIXELS_COPIED_A_POINT : 1;
  cairo_surface_t *surface =
      nq_render_image(order->document, MIN(order->page, order->document->pages - 1), scale,
                      nq_export_background(order->export), nq_job_watch(job));
  if (cairo_surface_status(surface))
    return nq_fail(error, NQ_ERROR_FILE, _("The picture could not be drawn: %s"),
                   cairo_status_to_string(cairo_surface_status(surface)));
  order->texture = nq_texture_from_surface(surface);
  return !nq_watch_stopped(nq_job_watch(job));
}

static void copy_done(gpointer errands, gpointer data, const GError *error) {
  gdk_clipboard_set_texture(gtk_widget_get_clipboard(errands), ((Order *)data)->texture);
  nq_notify(errands, "%s", _("Image copied"));
}

void nq_export_to_clipboard(GtkWidget *errands, NqExport *export, int page) {
  static const NqJobType type = {copy_work, copy_done, order_free};
  nq_errand_start(errands, _("Exporting…"), &type,
                  order_new((Order){.export = export, .page = page}));
}

static double printed_pixels_a_unit(const NqDocument *document) {
  return PRINTED_PIXELS / MAX(document->width, document->height);
}

static gboolean print_work(gpointer data, NqJob *job, GError **error) {
  Order *order = data;
  if (!lay_out_work(data, job, error))
    return FALSE;
  if (order->document->pages == 1 && order->content->figures->len > MOST_BOARDS_PRINTED_AS_PATHS)
    order->printed_pixels = nq_render_image(
        order->document, 0, printed_pixels_a_unit(order->document), NQ_PAPER, nq_job_watch(job));
  return !nq_watch_stopped(nq_job_watch(job));
}

/* The page is the preview's, fitted to whatever paper the printer has. */
static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                      const Order *order) {
  const NqDocument *document = order->document;
  cairo_t *cr = gtk_print_context_get_cairo_context(context);
  const NqPoint paper = {gtk_print_context_get_width(context),
                         gtk_print_context_get_height(context)};
  const double margins = document->on_paper ? 0 : 2 * PRINTER_MARGIN_POINTS;
  const double scale =
      MIN((paper.x - margins) / document->width, (paper.y - margins) / document->height);
  cairo_translate(cr, (paper.x - scale * document->width) / 2,
                  (paper.y - scale * document->height) / 2);
  cairo_scale(cr, scale, scale);
  if (order->printed_pixels) {
    cairo_scale(cr, 1 / printed_pixels_a_unit(document), 1 / printed_pixels_a_unit(document));
    cairo_set_source_surface(cr, order->printed_pixels, 0, 0);
    cairo_paint(cr);
    return;
  }
  g_autoptr(NqCanvas) canvas = nq_cairo_canvas_new(cr, 0);
  document->paint(document, canvas, page, NULL);
}

static void on_printed(GtkPrintOperation *operation, GtkPrintOperationResult result,
                       GtkWidget *errands) {
  g_autoptr(GError) error = NULL;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error(operation, &error);
  if (error)
    nq_notify_failure(errands, _("Cannot print: %s"), error->message);
}

static void print_done(gpointer errands, gpointer data, const GError *error) {
  Order *order = order_new(*(Order *)data);
  *(Order *)data = (Order){0};
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  GtkPaperSize *paper = gtk_paper_size_new(nq_chosen_paper() == NQ_LETTER ? GTK_PAPER_NAME_LETTER
                                                                          : GTK_PAPER_NAME_A4);
  gtk_page_setup_set_paper_size(setup, paper);
  gtk_paper_size_free(paper);
  if (order->document->width > order->document->height)
    gtk_page_setup_set_orientation(setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  g_autoptr(GtkPrintOperation) operation = g_object_new(
      GTK_TYPE_PRINT_OPERATION, "n-pages", order->document->pages, "unit", GTK_UNIT_POINTS,
      "use-full-page", TRUE, "default-page-setup", setup, "embed-page-setup", TRUE, "allow-async",
      TRUE, "show-progress", TRUE, "job-name", _("N-Queens"), NULL);
  g_object_set_data_full(G_OBJECT(operation), "order", order, order_free);
  g_signal_connect(operation, "draw-page", G_CALLBACK(draw_page), order);
  g_signal_connect_object(operation, "done", G_CALLBACK(on_printed), errands, 0);
  gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                          GTK_WINDOW(gtk_widget_get_root(errands)), NULL);
}

void nq_export_to_printer(GtkWidget *errands, NqExport *export) {
  static const NqJobType type = {print_work, print_done, order_free};
  nq_errand_start(errands, _("Preparing to print…"), &type, order_new((Order){export}));
}
