/* What a slide can show. slide/panes.c has a row for each. */
#pragma once

#include "lessons/lesson.h"

typedef enum {
  NQ_SLIDE_NOTHING,
  NQ_SLIDE_CODE,
  NQ_SLIDE_STACK,
  NQ_SLIDE_BOARD,
  NQ_SLIDE_TREE,
  NQ_SLIDE_DIAGRAM,
  NQ_SLIDE_CALCULATION,
  NQ_SLIDE_PANE_KINDS,
} NqSlidePane;

/* More would leave none of them room for text that the back row can read. */
enum { NQ_MAX_SLIDE_PANES = 3 };

/* The last stands on the right, and the others above one another on the left. */
typedef struct {
  NqSlidePane at[NQ_MAX_SLIDE_PANES]; /* NQ_SLIDE_NOTHING is passed over */
} NqSlidePanes;

/* As --panes takes it, and translated for the dialog. */
const char *nq_slide_pane_name(NqSlidePane pane);
const char *nq_slide_pane_title(NqSlidePane pane);

gboolean nq_run_has_pane(const NqLessonState *run, NqSlidePane pane);
NqSlidePanes nq_usual_slide_panes(const NqLessonState *run);

/* Fails for none, for one twice, and for one that the run lacks. */
gboolean nq_check_slide_panes(NqSlidePanes panes, const NqLessonState *run, GError **error);
