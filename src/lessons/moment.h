/* A position with what a lecturer adds to it: a drawing, and the step of a lesson that it shows.
 * data/manual/files.md has the format. */
#pragma once

#include "draw/drawings.h"
#include "lessons/lesson.h"

/* The largest board that can be drawn on takes less, so a larger file need not be looked into. */
enum { NQ_MAX_MOMENT_BYTES = 16 << 20 };

/* Owns its position, its drawing and its run. */
typedef struct {
  NqPosition *position;
  GBytes *drawing;
  NqLessonState *run; /* at step 0; or NULL, and then the rest is unused */
  NqProgram program;  /* without a variant where none is named, and the reader's own is kept */
  guint32 step;
  int substep;
} NqMoment;

/* Takes the position. */
NqMoment *nq_moment_new(NqPosition *position);
NqMoment *nq_moment_copy(const NqMoment *moment);
void nq_moment_free(NqMoment *moment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqMoment, nq_moment_free)

/* The one that it names, or else the usual one. It must have a run. */
NqProgram nq_moment_program(const NqMoment *moment);

/* Without a drawing or a run, this is the position's plain JSON. */
char *nq_moment_write(const NqMoment *moment);

/* Whether the text is a position's JSON with a lesson or with marks. */
gboolean nq_is_moment(GBytes *text);
gboolean nq_is_moment_of_a_lesson(GBytes *text);

/* Also takes one plain position, in any form. */
NqMoment *nq_moment_read(GBytes *text, GError **error);
/* The same, but an error names the file. */
NqMoment *nq_moment_read_named(const char *name, GBytes *text, GError **error);
/* For what only draws the board, and so need not know the lesson. */
NqMoment *nq_moment_read_without_lesson(GBytes *text, GError **error);
