#include "ui/export/preview.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/status-label.h"
#include "ui/widgets/task-bar.h"
#include "ui/widgets/widgets.h"

#include <glib/gstdio.h>
#include <math.h>

enum { LONGEST_SIDE = 1100, MOST_BOARDS_TO_DRAG = 200, MOST_PIXELS_TO_DRAG = 20000000 };
enum { CHEQUER_SQUARES = 64, MILLISECONDS_TO_KEEP_A_DRAG_SOURCE = 500 };
static const double CHEQUER_GREY = 0.88;
static const double CENTIMETRES_PER_POINT = 2.54 / 72;

struct _NqPreview {
  AdwBin parent;
  NqExport *export;
  int page, pages;
  NqBackgroundTask *task;
  NqJob *file_job;
  GdkTexture *texture; /* the page on show, without the chequer */
  char *file;          /* the real export, ready to be dragged; or NULL */
  gboolean exportable;
  GtkWidget *picture, *error_label, *summary_label;
  NqTaskBar *bar;
};

G_DEFINE_FINAL_TYPE(NqPreview, nq_preview, ADW_TYPE_BIN)

enum { PROP_0, PROP_EXPORTABLE, PROP_HAS_PAGES, N_PROPS };
static GParamSpec *properties[N_PROPS];

typedef struct {
  NqExport *export;
  int page, pages;
  guint boards;
  NqPoint size;
  GdkTexture *texture, *shown;
  char *file;
} Rendering;

static Rendering *rendering_new(const NqPreview *self) {
  return g_memdup2(&(Rendering){.export = nq_export_copy(self->export), .page = self->page},
                   sizeof(Rendering));
}

static void rendering_free(gpointer data) {
  Rendering *rendering = data;
  nq_export_free(rendering->export);
  g_clear_object(&rendering->texture);
  g_clear_object(&rendering->shown);
  g_free(rendering->file);
  g_free(rendering);
}

static void remove_pictures_in(const char *folder) {
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name = entries ? g_dir_read_name(entries) : NULL; name;
       name = g_dir_read_name(entries)) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_str_has_prefix(name, "queens"))
      g_unlink(path);
  }
}

/* A drag cannot wait for a file, so a small export is written beforehand. The receiver may read it
 * after the dialog has closed, so it stays in the cache until the next one replaces it. */
static gboolean file_work(gpointer data, NqJob *job, GError **error) {
  Rendering *rendering = data;
  NqExport *export = rendering->export;
  g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "nqueens", NULL);
  g_autofree char *stem = nq_export_suggest_name(export);
  g_autoptr(GString) name = g_string_new(stem);
  if (export->range.separate) {
    export->range.start += (guint64)rendering->page;
    export->range.limit = 1;
    g_string_append_printf(name, "-%" G_GUINT64_FORMAT, export->range.start);
  }
  g_string_append_printf(name, ".%s", export->format->extension);
  rendering->file = g_build_filename(folder, name->str, NULL);
  remove_pictures_in(folder);
  return g_mkdir_with_parents(folder, 0700) == 0 &&
         nq_export_save(export, rendering->file, nq_job_watch(job), error);
}

static void file_done(gpointer owner, gpointer data, const GError *error) {
  NQ_PREVIEW(owner)->file = error ? NULL : g_steal_pointer(&((Rendering *)data)->file);
}

/* The usual sign of transparency. It is light in the dark style too, since the labels are dark. */
static cairo_surface_t *on_chequer(cairo_surface_t *image) {
  const int width = cairo_image_surface_get_width(image);
  const int height = cairo_image_surface_get_height(image);
  const int step = MAX(MAX(width, height) / CHEQUER_SQUARES, 1);
  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create(surface);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_paint(cr);
  for (int row = 0; row * step < height; row++)
    for (int column = row % 2; column * step < width; column += 2)
      cairo_rectangle(cr, column * step, row * step, step, step);
  cairo_set_source_rgb(cr, CHEQUER_GREY, CHEQUER_GREY, CHEQUER_GREY);
  cairo_fill(cr);
  cairo_set_source_surface(cr, image, 0, 0);
  cairo_paint(cr);
  cairo_destroy(cr);
  return surface;
}

static gboolean draw_work(gpointer data, NqJob *job, GError **error) {
  Rendering *rendering = data;
  g_autoptr(NqDocument) document = nq_export_lay_out(rendering->export, nq_job_watch(job), error);
  if (!document)
    return FALSE;
  rendering->pages = document->pages;
  rendering->page = MIN(rendering->page, document->pages - 1);
  rendering->boards = document->boards;
  rendering->size = (NqPoint){document->width, document->height};
  const double scale = LONGEST_SIDE / MAX(document->width, document->height);
  cairo_surface_t *image = nq_render_image(
      document, rendering->page, rendering->export->format->is_raster ? MIN(scale, 1) : scale,
      nq_export_background(rendering->export), nq_job_watch(job));
  rendering->shown = nq_texture_from_surface(on_chequer(image));
  rendering->texture = nq_texture_from_surface(image);
  return !nq_watch_stopped(nq_job_watch(job));
}

static char *describe(const Rendering *rendering) {
  g_autofree char *boards = g_strdup_printf(ngettext("%s board", "%s boards", rendering->boards),
                                            nq_count_label(rendering->boards).text);
  g_autofree char *size =
      rendering->export->format->in_pixels
          ? g_strdup_printf(_("%.0f × %.0f pixels"), rendering->size.x, rendering->size.y)
          : g_strdup_printf(_("%.1f × %.1f cm"), rendering->size.x * CENTIMETRES_PER_POINT,
                            rendering->size.y * CENTIMETRES_PER_POINT);
  if (rendering->pages == 1)
    return g_strjoin(" · ", size, rendering->boards > 1 ? boards : NULL, NULL);
  const char *form =
      rendering->export->format->is_animated ? _("Frame %d of %d") : _("Page %d of %d");
  g_autofree char *place =
      g_strdup_printf(rendering->export->range.separate ? _("File %d of %d") : form,
                      rendering->page + 1, rendering->pages);
  return g_strjoin(" · ", place,
                   rendering->export->range.separate || rendering->boards == 0 ? size : boards,
                   NULL);
}

static gboolean is_small_enough_to_drag(const Rendering *rendering) {
  const NqExport *export = rendering->export;
  const guint64 boards =
      nq_export_takes(export, NQ_EXPORT_STEPS) ? export->range.limit : rendering->boards;
  return (export->range.separate || boards <= MOST_BOARDS_TO_DRAG) &&
         rendering->size.x * rendering->size.y <= MOST_PIXELS_TO_DRAG;
}

static void draw_done(gpointer owner, gpointer data, const GError *error) {
  static const NqJobType file_type = {
      .work = file_work, .done = file_done, .free_data = rendering_free};
  NqPreview *self = owner;
  const Rendering *rendering = data;
  self->page = rendering->page;
  self->pages = error ? 1 : rendering->pages;
  gtk_picture_set_paintable(GTK_PICTURE(self->picture),
                            error ? NULL : GDK_PAINTABLE(rendering->shown));
  g_set_object(&self->texture, rendering->texture);
  g_autofree char *summary = error ? g_strdup("") : describe(rendering);
  nq_status_label_set_label(NQ_STATUS_LABEL(self->error_label), error ? error->message : NULL);
  nq_status_label_set_label(NQ_STATUS_LABEL(self->summary_label), summary);
  self->exportable = !error || nq_was_stopped(error);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_EXPORTABLE]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_HAS_PAGES]);
  if (!error && is_small_enough_to_drag(rendering))
    nq_job_start(&self->file_job, &file_type, rendering_new(self), self);
}

static void redraw(NqPreview *self) {
  static const NqJobType type = {.work = draw_work, .done = draw_done, .free_data = rendering_free};
  nq_job_cancel(&self->file_job);
  g_clear_pointer(&self->file, g_free);
  nq_background_task_start(self->task, _("Drawing the preview…"), &type, rendering_new(self), self);
}

void nq_preview_show(NqPreview *preview, NqExport *export) {
  g_clear_pointer(&preview->export, nq_export_free);
  preview->export = export;
  redraw(preview);
}

int nq_preview_page(NqPreview *preview) {
  return preview->page;
}

static void show_previous_page(NqPreview *self) {
  self->page = (self->page + self->pages - 1) % self->pages;
  redraw(self);
}

static void show_next_page(NqPreview *self) {
  self->page = (self->page + 1) % self->pages;
  redraw(self);
}

static GdkContentProvider *on_drag(NqPreview *self) {
  if (!self->texture)
    return NULL;
  GdkContentProvider *image = gdk_content_provider_new_typed(GDK_TYPE_TEXTURE, self->texture);
  /* The cache is shared, so another window may have cleared it. */
  if (!self->file || !g_file_test(self->file, G_FILE_TEST_EXISTS))
    return image;
  g_autoptr(GFile) file = g_file_new_for_path(self->file);
  GdkContentProvider *offers[] = {gdk_content_provider_new_typed(G_TYPE_FILE, file), image};
  return gdk_content_provider_new_union(offers, G_N_ELEMENTS(offers));
}

static gboolean let_source_go(gpointer source) {
  return G_SOURCE_REMOVE;
}

/* A press starts a short timer in GTK's drag source. In GTK 4.22 that timer can outlive the source,
 * and write to freed memory, if the dialog closes at once. */
static void keep_source_a_while(GtkDragSource *source) {
  g_timeout_add_full(G_PRIORITY_DEFAULT, MILLISECONDS_TO_KEEP_A_DRAG_SOURCE, let_source_go,
                     g_object_ref(source), g_object_unref);
}

static void nq_preview_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  const NqPreview *self = NQ_PREVIEW(object);
  switch (id) {
  case PROP_EXPORTABLE:
    g_value_set_boolean(value, self->exportable);
    break;
  case PROP_HAS_PAGES:
    g_value_set_boolean(value, self->pages > 1);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_preview_dispose(GObject *object) {
  NqPreview *self = NQ_PREVIEW(object);
  g_clear_pointer(&self->task, nq_background_task_release);
  nq_job_cancel(&self->file_job);
  g_clear_pointer(&self->export, nq_export_free);
  g_clear_pointer(&self->file, g_free);
  g_clear_object(&self->texture);
  G_OBJECT_CLASS(nq_preview_parent_class)->dispose(object);
}

static void nq_preview_class_init(NqPreviewClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = nq_preview_get_property;
  object_class->dispose = nq_preview_dispose;
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_EXPORTABLE] = g_param_spec_boolean("exportable", NULL, NULL, TRUE, flags);
  properties[PROP_HAS_PAGES] = g_param_spec_boolean("has-pages", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  g_type_ensure(NQ_TYPE_STATUS_LABEL);
  g_type_ensure(NQ_TYPE_TASK_BAR);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("export/preview.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqPreview, picture);
  gtk_widget_class_bind_template_child(widget_class, NqPreview, error_label);
  gtk_widget_class_bind_template_child(widget_class, NqPreview, summary_label);
  gtk_widget_class_bind_template_child(widget_class, NqPreview, bar);
  gtk_widget_class_bind_template_callback(widget_class, show_previous_page);
  gtk_widget_class_bind_template_callback(widget_class, show_next_page);
  gtk_widget_class_bind_template_callback(widget_class, keep_source_a_while);
  gtk_widget_class_bind_template_callback(widget_class, on_drag);
}

static void nq_preview_init(NqPreview *self) {
  self->pages = 1;
  self->exportable = TRUE;
  nq_init_template(self);
  self->task = nq_background_task_new();
  nq_model_bin_set_model(self->bar, self->task);
}
