/* The arrows and lit squares that a person draws. A drawing belongs to the position that it was
 * drawn on: it goes when the queens move, and comes back when they do.
 *
 * One drawing is a GBytes of NqArrow, and NULL where it has none. */
#pragma once

#include "board/position.h"

enum { NQ_MAX_ARROWS = 1024 };

/* One that ends where it starts lights that square. */
typedef struct {
  NqSquare from, to;
} NqArrow;

static inline gboolean nq_arrow_is_a_square(NqArrow arrow) {
  return nq_square_equal(arrow.from, arrow.to);
}

guint nq_drawing_length(GBytes *drawing);
NqArrow nq_drawing_at(GBytes *drawing, guint index);
gboolean nq_drawing_has(GBytes *drawing, NqArrow arrow);

/* Drops the reference in `place` and takes one to `drawing`. Either may be NULL. */
void nq_set_drawing(GBytes **place, GBytes *drawing);

/* A new drawing that has the arrow if this one lacks it, and lacks it otherwise. */
GBytes *nq_drawing_toggled(GBytes *drawing, NqArrow arrow);

/* The drawings of any number of positions. Where it is only read, NULL stands for none. */
typedef struct NqDrawings NqDrawings;

NqDrawings *nq_drawings_new(void);
NqDrawings *nq_drawings_copy(const NqDrawings *drawings);
void nq_drawings_free(NqDrawings *drawings);

GBytes *nq_drawings_find(const NqDrawings *drawings, const NqPosition *position);
void nq_drawings_set(NqDrawings *drawings, const NqPosition *position, GBytes *drawing);
