/* A step as a slide of 16:9, 960 points wide like a presentation program's. No text on it is
 * smaller than 18 points: what would not fit at that size is wrapped, or left out. */
#pragma once

#include "export/export.h"
#include "lessons/listing-marks.h"

enum { NQ_SLIDE_POINTS = 960, NQ_LEAST_SLIDE_TEXT_POINTS = 18 };
static const double NQ_SLIDE_ASPECT = 9.0 / 16;

/* `area` must have that aspect. */
void nq_paint_slide(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                    NqRect area);

/* What the panes draw from. */
typedef struct {
  NqCanvas *canvas;
  const NqExport *export;
  const NqLessonState *state;
  NqScene *scene;
  NqCodeListing *listing;
  NqProgramMemory memory;
  double em; /* the least size of text, in the canvas's units */
} NqSlide;

/* From one line of text to the next, in ems. */
static const double NQ_SLIDE_LINE_HEIGHT = 1.36;

/* panes.c. Lengths are in ems, and the same at every step of a run, so that no pane jumps. */

/* As a column of its own; 0 for a pane that can use any. */
double nq_slide_pane_width(NqSlidePane pane);
/* Above or below another; 0 likewise. */
double nq_slide_pane_height(NqSlidePane pane, const NqSlide *slide);
void nq_paint_slide_pane(NqSlidePane pane, const NqSlide *slide, NqRect area);

/* code.c and memory.c */

void nq_paint_slide_code(const NqSlide *slide, NqRect area);
double nq_slide_memory_height(const NqSlide *slide);
void nq_paint_slide_memory(const NqSlide *slide, NqRect area);
