/* Turns boards that a person gives into the start of a local search. */
#pragma once

#include "lessons/lesson.h"
#include "text/reader.h"

typedef struct {
  int size;
  NqStartOptions options; /* without a seed */
  const char *remark;     /* translated: what had to be changed, or could be read another way */
} NqGivenStart;

/* A board whose queens share rows but no column is searched by column. */
gboolean nq_start_from_board(const NqLesson *lesson, const NqBoard *board, NqGivenStart *start,
                             GError **error);

/* The same for a text, which may hold a whole population. With `hints.by_column`, and always for a
 * population or a string of digits, a list gives each column's row, and the search is by column. */
gboolean nq_start_from_text(const NqLesson *lesson, GBytes *text, NqReadHints hints,
                            NqGivenStart *start, GError **error);
