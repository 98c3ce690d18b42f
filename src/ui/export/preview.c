#include "preview.h"

#include "../screen.h"
#include "../task-bar.h"
#include "../widgets.h"

#include <glib/gstdio.h>
#include <math.h>

enum { LONGEST_SIDE = 1100, MOST_BOARDS_TO_DRAG = 200, MOST_PIXELS_TO_DRAG = 20000000 };
enum { CHEQUER_SQUARES = 64 };
static const double CHEQUER_GREY = 0.88;

struct _NqPreview {
  AdwBin parent;
  NqExport *export;
  int page, pages;
  NqJob *job, *file_job;
  GdkTexture *texture; /* the page on show, without the chequer */
  char *file;          /* the real export, ready to be dragged; or NULL */
  GtkWidget *picture, *trouble, *facts, *turners[2], *bar;
  gboolean exportable;
};

G_DEFINE_FINAL_TYPE(NqPreview, nq_preview, ADW_TYPE_BIN)

typedef struct {
  NqExport *export;
  int page, pages;
  guint boards;
  NqPoint size;
  GdkTexture *texture, *shown;
  char *file;
} Proof;

static Proof *proof_new(const NqPreview *self) {
  return g_memdup2(&(Proof){nq_export_copy(self->export), self->page}, sizeof(Proof));
}

static void proof_free(gpointer data) {
  Proof *proof = data;
  nq_export_free(proof->export);
  g_clear_object(&proof->texture);
  g_clear_object(&proof->shown);
  g_free(proof->file);
  g_free(proof);
}

static void remove_pictures_in(const char *folder) {
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *name = listing ? g_dir_read_name(listing) : NULL; name;
       name = g_dir_read_name(listing)) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_str_has_prefix(name, "queens"))
      g_unlink(path);
  }
}

/* A drag cannot wait for a file, so a small export is written beforehand. The receiver may read it
 * after the dialog has closed, so it stays in the cache until the next one replaces it. */
static gboolean file_work(gpointer data, NqJob *job, GError **error) {
  Proof *proof = data;
  NqExport *export = proof->export;
  g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "nqueens", NULL);
  g_autofree char *stem = nq_export_suggest_name(export);
  g_autoptr(GString) name = g_string_new(stem);
  if (export->separate) {
    export->start += (guint64)proof->page;
    export->limit = 1;
    g_string_append_printf(name, "-%" G_GUINT64_FORMAT, export->start);
  }
  g_string_append_printf(name, ".%s", nq_file_type_extension(export->type));
  proof->file = g_build_filename(folder, name->str, NULL);
  remove_pictures_in(folder);
  return g_mkdir_with_parents(folder, 0700) == 0 &&
         nq_export_save(export, proof->file, nq_job_watch(job), error);
}

static void file_done(gpointer owner, gpointer data, const GError *error) {
  NQ_PREVIEW(owner)->file = error ? NULL : g_steal_pointer(&((Proof *)data)->file);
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
  Proof *proof = data;
  g_autoptr(NqContent) content = nq_export_gather(proof->export, nq_job_watch(job), error);
  g_autoptr(NqDocument) document =
      content ? nq_export_lay_out(proof->export, content, error) : NULL;
  if (!document)
    return FALSE;
  proof->pages = document->pages;
  proof->page = MIN(proof->page, document->pages - 1);
  proof->boards = content->figures->len - content->answers;
  proof->size = (NqPoint){document->width, document->height};
  const double scale = LONGEST_SIDE / MAX(document->width, document->height);
  cairo_surface_t *image =
      nq_render_image(document, proof->page, proof->export->type == NQ_PNG ? MIN(scale, 1) : scale,
                      nq_export_background(proof->export), nq_job_watch(job));
  proof->shown = nq_texture_from_surface(on_chequer(image));
  proof->texture = nq_texture_from_surface(image);
  return !nq_watch_stopped(nq_job_watch(job));
}

static char *describe(const Proof *proof) {
  const double centimetres = 2.54 / 72;
  g_autofree char *boards = g_strdup_printf(ngettext("%s board", "%s boards", proof->boards),
                                            nq_count_label(proof->boards).text);
  g_autofree char *size =
      proof->export->type <= NQ_SVG
          ? g_strdup_printf(_("%.0f × %.0f pixels"), proof->size.x, proof->size.y)
          : g_strdup_printf(_("%.1f × %.1f cm"), proof->size.x * centimetres,
                            proof->size.y * centimetres);
  if (proof->pages == 1)
    return g_strjoin(" · ", size, proof->boards > 1 ? boards : NULL, NULL);
  g_autofree char *place =
      g_strdup_printf(proof->export->separate ? _("File %d of %d") : _("Page %d of %d"),
                      proof->page + 1, proof->pages);
  return g_strjoin(" · ", place, proof->export->separate ? size : boards, NULL);
}

static void draw_done(gpointer owner, gpointer data, const GError *error) {
  static const NqJobType file_type = {file_work, file_done, proof_free};
  NqPreview *self = owner;
  const Proof *proof = data;
  self->page = proof->page;
  self->pages = error ? 1 : proof->pages;
  gtk_picture_set_paintable(GTK_PICTURE(self->picture), error ? NULL : GDK_PAINTABLE(proof->shown));
  g_set_object(&self->texture, proof->texture);
  nq_status_set(self->trouble, error ? g_strdup(error->message) : NULL);
  nq_status_set(self->facts, error ? g_strdup("") : describe(proof));
  self->exportable = !error || nq_was_stopped(error);
  g_object_notify(G_OBJECT(self), "exportable");
  for (int i = 0; i < 2; i++)
    gtk_widget_set_visible(self->turners[i], self->pages > 1);
  if (!error && (proof->export->separate || proof->boards <= MOST_BOARDS_TO_DRAG) &&
      proof->size.x * proof->size.y <= MOST_PIXELS_TO_DRAG)
    nq_job_start(&self->file_job, &file_type, proof_new(self), self);
}

static void redraw(NqPreview *self) {
  static const NqJobType type = {draw_work, draw_done, proof_free};
  nq_job_cancel(&self->file_job);
  g_clear_pointer(&self->file, g_free);
  nq_job_start(&self->job, &type, proof_new(self), self);
  nq_task_bar_follow(self->bar, &self->job, _("Drawing the preview…"));
}

void nq_preview_show(NqPreview *preview, NqExport *export) {
  g_clear_pointer(&preview->export, nq_export_free);
  preview->export = export;
  redraw(preview);
}

int nq_preview_page(NqPreview *preview) {
  return preview->page;
}

static void turn_page(GtkWidget *button, NqPreview *self) {
  self->page = (self->page + (button == self->turners[0] ? self->pages - 1 : 1)) % self->pages;
  redraw(self);
}

static GdkContentProvider *on_drag(NqPreview *self) {
  if (!self->texture)
    return NULL;
  GdkContentProvider *image = gdk_content_provider_new_typed(GDK_TYPE_TEXTURE, self->texture);
  g_autoptr(GFile) file = self->file ? g_file_new_for_path(self->file) : NULL;
  return file ? gdk_content_provider_new_union(
                    (GdkContentProvider *[]){gdk_content_provider_new_typed(G_TYPE_FILE, file),
                                             image},
                    2)
              : image;
}

static void nq_preview_dispose(GObject *object) {
  NqPreview *self = NQ_PREVIEW(object);
  nq_job_cancel(&self->job);
  nq_job_cancel(&self->file_job);
  g_clear_pointer(&self->export, nq_export_free);
  g_clear_pointer(&self->file, g_free);
  g_clear_object(&self->texture);
  G_OBJECT_CLASS(nq_preview_parent_class)->dispose(object);
}

static void nq_preview_get_property(GObject *object, guint id, GValue *value,
                                    GParamSpec *property) {
  g_value_set_boolean(value, NQ_PREVIEW(object)->exportable);
}

static void nq_preview_class_init(NqPreviewClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_preview_get_property;
  g_object_class_install_property(
      G_OBJECT_CLASS(class), 1,
      g_param_spec_boolean("exportable", NULL, NULL, TRUE, G_PARAM_READABLE));
  G_OBJECT_CLASS(class)->dispose = nq_preview_dispose;
}

static void nq_preview_init(NqPreview *self) {
  self->pages = 1;
  self->picture = g_object_new(GTK_TYPE_PICTURE, "alternative-text", _("Preview"), NULL);
  nq_with_tooltip(self->picture, _("Drag the picture into another program"));
  self->trouble = nq_centred(nq_status("note bad"));
  self->facts = nq_status("numeric");
  gtk_label_set_wrap(GTK_LABEL(self->facts), FALSE);
  self->bar = nq_task_bar_new();
  self->turners[0] = nq_icon_button("go-previous-symbolic", _("Previous page"), NULL);
  self->turners[1] = nq_icon_button("go-next-symbolic", _("Next page"), NULL);
  for (int i = 0; i < 2; i++) {
    g_signal_connect(nq_styled(self->turners[i], "flat"), "clicked", G_CALLBACK(turn_page), self);
    gtk_widget_set_visible(self->turners[i], FALSE);
  }
  nq_status_set(self->trouble, NULL);
  GtkDragSource *drag = gtk_drag_source_new();
  g_signal_connect_swapped(drag, "prepare", G_CALLBACK(on_drag), self);
  gtk_widget_add_controller(nq_named(self->picture, _("Preview")), GTK_EVENT_CONTROLLER(drag));
  /* As overlays, neither can make the dialog larger. */
  GtkWidget *stage = g_object_new(GTK_TYPE_OVERLAY, "vexpand", TRUE, "width-request", 220, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(stage), self->picture);
  gtk_overlay_add_overlay(GTK_OVERLAY(stage), self->trouble);
  adw_bin_set_child(
      ADW_BIN(self),
      nq_styled(nq_column(6, stage, self->bar,
                          nq_centred(nq_row(6, self->turners[0], self->facts, self->turners[1]))),
                "preview padded"));
}

GtkWidget *nq_preview_new(void) {
  return g_object_new(NQ_TYPE_PREVIEW, "hexpand", TRUE, NULL);
}
