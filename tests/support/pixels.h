/* Reads queens back from a picture. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* The columns of the queens in a PNG that one board fills but for `margin`, a share of its width.
 */
static inline char *queens_in_png(const char *path, int size, double margin) {
  cairo_surface_t *image = cairo_image_surface_create_from_png(path);
  g_assert_cmpint(cairo_surface_status(image), ==, CAIRO_STATUS_SUCCESS);
  const double width = cairo_image_surface_get_width(image);
  const double cell = width * (1 - 2 * margin) / size;
  GString *columns = g_string_new(NULL);
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      const gsize x = (gsize)(width * margin + (column + 0.5) * cell);
      const gsize y = (gsize)(width * margin + (row + 0.55) * cell);
      const guint32 pixel = ((guint32 *)(cairo_image_surface_get_data(image) +
                                         y * (gsize)cairo_image_surface_get_stride(image)))[x];
      if ((pixel >> 8 & 0xff) < 100)
        g_string_append_printf(columns, columns->len ? " %d" : "%d", column);
    }
  }
  cairo_surface_destroy(image);
  return g_string_free(columns, FALSE);
}
