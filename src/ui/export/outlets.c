#include "outlets.h"

#include "../errands.h"
#include "../screen.h"
#include "../settings.h"
#include "../widgets.h"
#include "backends.h"

void nq_export_apply_settings(NqExport *export) {
  GSettings *settings = nq_settings();
  const guint theme = g_settings_get_uint(settings, "export-theme");
  export->style.theme = theme ? theme - 1 : nq_setting_theme();
  export->style.labels = g_settings_get_boolean(settings, "export-labels");
  export->transparent = g_settings_get_boolean(settings, "export-transparent");
  export->conflicts = g_settings_get_boolean(settings, "export-conflicts");
  export->attacked = g_settings_get_boolean(settings, "export-attacked");
  export->heat = g_settings_get_boolean(settings, "export-heat");
  export->pixels = export->type <= NQ_SVG ? g_settings_get_int(settings, "export-pixels") : 0;
  g_free(export->title);
  export->title = g_settings_get_string(settings, "export-title");
}

typedef struct {
  NqExport *export;
  char *path;
  NqContent *content;
  NqDocument *document;
  GdkTexture *texture;
} Order;

static void order_free(gpointer data) {
  Order *order = data;
  g_clear_object(&order->texture);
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
  const Order *order = data;
  return nq_export_save(order->export, order->path, nq_job_watch(job), error);
}

static void save_done(gpointer errands, gpointer data, const GError *error) {
  g_autofree char *name = g_filename_display_basename(((Order *)data)->path);
  nq_toast(errands, _("Saved “%s”"), name);
}

void nq_export_to_file(GtkWidget *errands, NqExport *export, const char *path) {
  static const NqJobType type = {save_work, save_done, order_free};
  nq_errand_start(errands, _("Exporting…"), &type, order_new((Order){export, g_strdup(path)}));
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
  const double scale = order->export->type == NQ_PDF ? 2 : 1; /* a page is measured in points */
  cairo_surface_t *surface = nq_render_image(
      order->document, 0, scale, nq_export_background(order->export), nq_job_watch(job));
  if (cairo_surface_status(surface))
    return nq_fail(error, NQ_ERROR_FILE, _("The picture could not be drawn: %s"),
                   cairo_status_to_string(cairo_surface_status(surface)));
  order->texture = nq_texture_from_surface(surface);
  return !nq_watch_stopped(nq_job_watch(job));
}

static void copy_done(gpointer errands, gpointer data, const GError *error) {
  gdk_clipboard_set_texture(gtk_widget_get_clipboard(errands), ((Order *)data)->texture);
  nq_toast(errands, "%s", _("Image copied"));
}

void nq_export_to_clipboard(GtkWidget *errands, NqExport *export) {
  static const NqJobType type = {copy_work, copy_done, order_free};
  export->type = export->type == NQ_TIKZ ? NQ_PNG : export->type;
  nq_errand_start(errands, _("Exporting…"), &type, order_new((Order){export}));
}

/* The layout is that of the PDF, fitted to whatever paper the printer has. */
static void draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page,
                      const Order *order) {
  const NqDocument *document = order->document;
  cairo_t *cr = gtk_print_context_get_cairo_context(context);
  const NqPoint paper = {gtk_print_context_get_width(context),
                         gtk_print_context_get_height(context)};
  const double scale = MIN(paper.x / document->width, paper.y / document->height);
  cairo_translate(cr, (paper.x - scale * document->width) / 2,
                  (paper.y - scale * document->height) / 2);
  cairo_scale(cr, scale, scale);
  g_autoptr(NqCanvas) canvas = nq_cairo_canvas_new(cr, 0);
  document->paint(document, canvas, page, NULL);
}

static void on_printed(GtkPrintOperation *operation, GtkPrintOperationResult result,
                       GtkWidget *errands) {
  g_autoptr(GError) error = NULL;
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error(operation, &error);
  if (error)
    nq_toast(errands, _("Cannot print: %s"), error->message);
}

static void print_done(gpointer errands, gpointer data, const GError *error) {
  Order *order = order_new(*(Order *)data);
  *(Order *)data = (Order){0};
  g_autoptr(GtkPageSetup) setup = gtk_page_setup_new();
  GtkPaperSize *paper = gtk_paper_size_new(order->export->paper == NQ_LETTER ? GTK_PAPER_NAME_LETTER
                                                                             : GTK_PAPER_NAME_A4);
  gtk_page_setup_set_paper_size(setup, paper);
  gtk_paper_size_free(paper);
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
  static const NqJobType type = {lay_out_work, print_done, order_free};
  export->type = NQ_PDF;
  export->paper = NQ_A4 + g_settings_get_uint(nq_settings(), "export-paper");
  nq_errand_start(errands, _("Preparing to print…"), &type, order_new((Order){export}));
}
