/* A step worked out, as on a blackboard: a few short lines, whose signs stand one under another.
 *
 *       abs(row - r) == abs(col - c)
 *         abs(3 - 1) == abs(0 - 2)
 *   row difference 2 =  column difference 2
 */
#pragma once

#include "draw/scene.h"

enum { NQ_MAX_CALCULATION_LINES = 3 };

/* One side of a line. A term that is tinted has the colour of what it stands for, on the board or
 * in the listing. */
typedef enum {
  NQ_TERM_WORDS,
  NQ_TERM_CODE,
  NQ_TERM_ROW_DISTANCE,
  NQ_TERM_COLUMN_DISTANCE,
  NQ_TERM_RETURNS,
  NQ_TERM_GOES_ON,
} NqTermKind;

typedef struct {
  NqTermKind kind;
  char *text;
} NqTerm;

typedef struct {
  NqTerm left;
  const char *sign;
  NqTerm right;
} NqCalculationLine;

/* All zeros is none. */
typedef struct {
  NqCalculationLine lines[NQ_MAX_CALCULATION_LINES];
  guint count;
} NqCalculation;

NqTerm nq_term(NqTermKind kind, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes the terms. */
void nq_calculation_add(NqCalculation *calculation, NqTerm left, const char *sign, NqTerm right);

/* A line each. */
char *nq_calculation_text(const NqCalculation *calculation);

void nq_calculation_clear(NqCalculation *calculation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqCalculation, nq_calculation_clear)

/* In ems. */
static const double NQ_CALCULATION_LINE_HEIGHT = 1.5;

/* The area is that of the longest calculation. What is too wide is set smaller, and never broken;
 * on a slide, its first lines are left out instead.
 */
void nq_paint_calculation(NqCanvas *canvas, const NqCalculation *calculation, NqRect area,
                          const NqStyle *style, gboolean dark);
