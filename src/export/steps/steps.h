/* The picture of one step of a lesson, as its board or its tree. slide/slide.h has the third
 * layout. */
#pragma once

#include "draw/paragraph.h"
#include "export/sheet/paper.h"

static inline gboolean nq_steps_share_a_sheet(const NqExport *export) {
  return nq_export_takes(export, NQ_EXPORT_GRID);
}

/* With the marks that the export asks for, and the drawing of that position. */
NqScene *nq_scene_of_step(const NqExport *export, const NqLessonState *state);

/* A step's height, for a width of 1. It is the same at every step of a run. */
double nq_captioned_step_aspect(const NqExport *export, const NqLessonState *state);

/* The area must have that aspect. */
void nq_paint_captioned_step(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                             NqRect area);
