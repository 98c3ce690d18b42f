/* Brings the painter's canvas to the screen. */
#pragma once

#include "draw/painter.h"

#include <gtk/gtk.h>

NqRect nq_widget_area(GtkWidget *widget);

/* The size of a device pixel, in the widget's units. */
double nq_widget_pixel(GtkWidget *widget);

/* The size of the widget's text, in those units. */
double nq_widget_em(GtkWidget *widget);

/* How much larger than usual the text is, by the system's settings; at least 1. */
double nq_text_scale(GtkWidget *widget);

/* The widget's own font, at another size. */
PangoFontDescription *nq_widget_font(GtkWidget *widget, double em);

GdkRGBA nq_rgba(NqColor color);
gboolean nq_is_dark(void);

/* For a context in the units of the widget. */
NqCanvas *nq_widget_canvas_new(GtkWidget *widget, cairo_t *cr);

typedef struct {
  cairo_t *cr;
  NqCanvas *canvas;
} NqPainting;

NqPainting nq_painting_begin(GtkWidget *widget, GtkSnapshot *snapshot, NqRect area);
void nq_painting_end(NqPainting *painting);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqPainting, nq_painting_end)

/* Takes the image surface. Any thread may call this. */
GdkTexture *nq_texture_from_surface(cairo_surface_t *surface);

/* A small board, without labels or marks. */
void nq_snapshot_thumbnail(GtkWidget *widget, GtkSnapshot *snapshot, NqRect area,
                           const NqPosition *position);
