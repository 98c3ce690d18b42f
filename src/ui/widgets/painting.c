#include "ui/widgets/painting.h"

#include "draw/canvases.h"
#include "ui/widgets/settings.h"

#include <math.h>

NqRect nq_widget_area(GtkWidget *widget) {
  return (NqRect){0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
}

double nq_widget_pixel(GtkWidget *widget) {
  return 1.0 / gtk_widget_get_scale_factor(widget);
}

double nq_widget_em(GtkWidget *widget) {
  const double pixels_per_point = 96.0 / 72;
  const PangoFontDescription *font =
      pango_context_get_font_description(gtk_widget_get_pango_context(widget));
  const double size = pango_units_to_double(pango_font_description_get_size(font));
  return pango_font_description_get_size_is_absolute(font) ? size : size * pixels_per_point;
}

double nq_text_scale(GtkWidget *widget) {
  const double usual_em = 11 * 96.0 / 72;        /* 11 points, at 96 dots an inch */
  GtkRoot *window = gtk_widget_get_root(widget); /* a page may style its own text */
  return MAX(nq_widget_em(window ? GTK_WIDGET(window) : widget) / usual_em, 1);
}

PangoFontDescription *nq_widget_font(GtkWidget *widget, double em) {
  PangoFontDescription *font = pango_font_description_copy(
      pango_context_get_font_description(gtk_widget_get_pango_context(widget)));
  pango_font_description_set_absolute_size(font, em * PANGO_SCALE);
  return font;
}

GdkRGBA nq_rgba(NqColor color) {
  return (GdkRGBA){.red = (float)nq_color_channel(color, NQ_CHANNEL_RED),
                   .green = (float)nq_color_channel(color, NQ_CHANNEL_GREEN),
                   .blue = (float)nq_color_channel(color, NQ_CHANNEL_BLUE),
                   .alpha = (float)nq_color_channel(color, NQ_CHANNEL_ALPHA)};
}

gboolean nq_is_dark(void) {
  return adw_style_manager_get_dark(adw_style_manager_get_default());
}

NqCanvas *nq_widget_canvas_new(GtkWidget *widget, cairo_t *cr) {
  NqCanvas *canvas = nq_cairo_canvas_new(cr, nq_widget_pixel(widget));
  canvas->seen_pixel = 1;
  return canvas;
}

NqPainting nq_painting_begin(GtkWidget *widget, GtkSnapshot *snapshot, NqRect area) {
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(area.x, area.y, area.width, area.height));
  return (NqPainting){.cr = cr, .canvas = nq_widget_canvas_new(widget, cr)};
}

void nq_painting_end(NqPainting *painting) {
  nq_canvas_free(painting->canvas);
  cairo_destroy(painting->cr);
}

GdkTexture *nq_texture_from_surface(cairo_surface_t *surface) {
  cairo_surface_flush(surface);
  const int height = cairo_image_surface_get_height(surface);
  const gsize stride = (gsize)cairo_image_surface_get_stride(surface);
  g_autoptr(GBytes) pixels =
      g_bytes_new_with_free_func(cairo_image_surface_get_data(surface), stride * (gsize)height,
                                 (GDestroyNotify)cairo_surface_destroy, surface);
  return gdk_memory_texture_new(cairo_image_surface_get_width(surface), height, GDK_MEMORY_DEFAULT,
                                pixels, stride);
}

void nq_snapshot_thumbnail(GtkWidget *widget, GtkSnapshot *snapshot, NqRect area,
                           const NqPosition *position) {
  g_auto(NqPainting) painting = nq_painting_begin(widget, snapshot, area);
  const NqStyle style = {.theme = nq_setting_theme()};
  nq_paint_board(&(NqPainter){
      .canvas = painting.canvas,
      .geometry = nq_geometry_fit(area, position->size, FALSE, 0, painting.canvas->pixel),
      .style = &style,
      .position = position});
}
