#include "screen.h"

#include "backends.h"
#include "settings.h"

NqRect nq_widget_area(GtkWidget *widget) {
  return (NqRect){0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget)};
}

double nq_widget_pixel(GtkWidget *widget) {
  return 1.0 / gtk_widget_get_scale_factor(widget);
}

NqScreen nq_screen_begin(GtkWidget *widget, GtkSnapshot *snapshot, NqRect area) {
  cairo_t *cr = gtk_snapshot_append_cairo(
      snapshot, &GRAPHENE_RECT_INIT(area.x, area.y, area.width, area.height));
  return (NqScreen){.cr = cr, .canvas = nq_cairo_canvas_new(cr, nq_widget_pixel(widget))};
}

void nq_screen_end(NqScreen *screen) {
  nq_canvas_free(screen->canvas);
  cairo_destroy(screen->cr);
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
  g_auto(NqScreen) screen = nq_screen_begin(widget, snapshot, area);
  const NqStyle style = {.theme = nq_setting_theme()};
  nq_paint_board(&(NqPainter){
      .canvas = screen.canvas,
      .geometry = nq_geometry_fit(area, position->size, FALSE, FALSE, screen.canvas->pixel),
      .style = &style,
      .position = position});
}
