/* A board that is only looked at. */
#pragma once

#include "board/notation.h"
#include "board/position.h"

#include <gtk/gtk.h>

#define NQ_TYPE_THUMBNAIL (nq_thumbnail_get_type())
G_DECLARE_FINAL_TYPE(NqThumbnail, nq_thumbnail, NQ, THUMBNAIL, GtkWidget)

GtkWidget *nq_thumbnail_new(int side);

/* Takes the position. NULL, or one too large to draw, shows nothing. */
void nq_thumbnail_set(GtkWidget *thumbnail, NqPosition *position);
