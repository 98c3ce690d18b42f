/* The picture of one step of a lesson, in each of its layouts. */
#pragma once

#include "draw/paragraph.h"
#include "export/sheet/paper.h"
#include "lessons/listing-marks.h"

static inline gboolean nq_steps_share_a_sheet(const NqExport *export) {
  return nq_export_takes(export, NQ_EXPORT_GRID);
}

/* A step's height, for a width of 1. It is the same at every step of a run. */
static const double NQ_SLIDE_ASPECT = 9.0 / 16;
double nq_captioned_step_aspect(const NqExport *export, const NqLessonState *state);

/* The area must have that aspect. */
void nq_paint_slide(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                    NqRect area);
void nq_paint_captioned_step(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                             NqRect area);

/* Their parts. */
void nq_paint_board_of_step(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                            NqRect area);
void nq_paint_code(NqCanvas *canvas, const NqCodeListing *listing, const NqListingMarks *marks,
                   NqLanguage language, NqRect area);
void nq_paint_memory(NqCanvas *canvas, const NqProgramMemory *memory, const NqCodeListing *listing,
                     NqRect area);
