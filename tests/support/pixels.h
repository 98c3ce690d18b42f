/* Reads queens back from a picture. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* Any queen has less green in her than this, and any square more. */
enum { LEAST_GREEN_OF_A_SQUARE = 100 };

/* How far down her square a queen is solid. */
static const double QUEEN_BODY_DEPTH = 0.55;

static inline guint green_at(cairo_surface_t *image, gsize x, gsize y) {
  const guchar *line =
      cairo_image_surface_get_data(image) + y * (gsize)cairo_image_surface_get_stride(image);
  const guint32 argb = ((const guint32 *)line)[x];
  return (argb >> 8) & 0xff;
}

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
      const gsize y = (gsize)(width * margin + (row + QUEEN_BODY_DEPTH) * cell);
      if (green_at(image, x, y) < LEAST_GREEN_OF_A_SQUARE)
        g_string_append_printf(columns, "%s%d", columns->len > 0 ? " " : "", column);
    }
  }
  cairo_surface_destroy(image);
  return g_string_free(columns, FALSE);
}
