/* A step worked out, as on a blackboard: a few short lines, whose signs stand one under another.
 *
 *       abs(row - r) == abs(col - c)
 *         abs(3 - 1) == abs(0 - 2)
 *   row difference 2 =  column difference 2
 */
#pragma once

#include "draw/scene.h"

enum { NQ_MAX_WORKING_LINES = 3 };

/* A part that is tinted has the colour of what it stands for, on the board or in the listing. */
typedef enum {
  NQ_PART_WORDS,
  NQ_PART_CODE,
  NQ_PART_ROW_LEG,
  NQ_PART_COLUMN_LEG,
  NQ_PART_RETURNS,
  NQ_PART_GOES_ON,
} NqPartKind;

typedef struct {
  NqPartKind kind;
  char *text;
} NqPart;

typedef struct {
  NqPart left;
  const char *sign;
  NqPart right;
} NqWorkingLine;

/* All zeros is none. */
typedef struct {
  NqWorkingLine lines[NQ_MAX_WORKING_LINES];
  guint count;
} NqWorking;

NqPart nq_part(NqPartKind kind, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Takes the parts. */
void nq_working_add(NqWorking *working, NqPart left, const char *sign, NqPart right);

/* A line each. */
char *nq_working_text(const NqWorking *working);

void nq_working_clear(NqWorking *working);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqWorking, nq_working_clear)

/* In ems. */
static const double NQ_WORKING_LINE_HEIGHT = 1.5;

/* The area is that of the longest working. What is too wide is set smaller, and never broken. */
void nq_paint_working(NqCanvas *canvas, const NqWorking *working, NqRect area, const NqStyle *style,
                      gboolean dark);
