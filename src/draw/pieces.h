/* The things that stand on a square. */
#pragma once

#include "theme.h"

/* The queen as paths, in the square with this top left corner. */
void nq_trace_queen(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge);

/* For backends that define each colouring once. `known` holds guint64. */
gboolean nq_queen_is_new(GArray *known, NqColor body, NqColor edge, guint *id);

/* The queen, or a disc where the square is too small for her. */
void nq_paint_queen(NqCanvas *canvas, NqPoint centre, double cell, NqColor body, NqColor edge);

typedef enum { NQ_BADGE_PIN, NQ_BADGE_CONFLICT, NQ_BADGE_LIFT } NqBadge;

/* A disc with a sign, in a corner of the square. */
void nq_paint_badge(NqCanvas *canvas, NqPoint centre, double cell, NqBadge badge,
                    const NqTheme *theme);
