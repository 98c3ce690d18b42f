/* The picture of one step of a lesson, in each of its layouts. */
#pragma once

#include "draw/paragraph.h"
#include "export/export.h"
#include "lessons/listing-marks.h"

/* Its height, for a width of 1. It is the same at every step of a run. */
double nq_step_aspect(const NqExport *export, const NqLessonState *state);

/* The area must have that aspect. */
void nq_paint_step(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                   NqRect area);

/* These are for the layouts. */

void nq_paint_board_of_step(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                            NqRect area);

void nq_paint_slide(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                    NqRect area);
void nq_paint_code(NqCanvas *canvas, const NqCodeListing *listing, const NqListingMarks *marks,
                   NqLanguage language, NqRect area);
void nq_paint_memory(NqCanvas *canvas, const NqMemory *memory, const NqCodeListing *listing,
                     NqRect area);
