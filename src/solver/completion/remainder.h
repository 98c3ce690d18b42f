/* What is left to do on a board: the squares where a queen could still stand, listed by the lines
 * that they lie on. Lines are numbered as in board/conflicts.h. */
#pragma once

#include "base/random.h"
#include "board/conflicts.h"

typedef struct {
  int size;
  int open_rows; /* that need a queen; as many columns do */
  guint count;
  NqSquare *squares;
  /* The squares of a line are those that members[starts[line]] and on name, up to the next start.
   */
  guint *starts, *members;
} NqRemainder;

static inline guint nq_line_length(const NqRemainder *remainder, int line) {
  return remainder->starts[line + 1] - remainder->starts[line];
}

static inline const guint *nq_line_members(const NqRemainder *remainder, int line) {
  return &remainder->members[remainder->starts[line]];
}

/* These three return NULL where queens attack each other or stand on a blocked square, and where a
 * row or a column that needs a queen has no square left. */

/* `random` orders the squares, and so decides which solution a search meets first. */
NqRemainder *nq_remainder_new(const NqPosition *position, NqRandom *random);
NqRemainder *nq_remainder_after(const NqRemainder *remainder, const GArray *queens);

/* Takes the squares. */
NqRemainder *nq_remainder_of_squares(int size, int open_rows, NqSquare *squares, guint count);

void nq_remainder_free(NqRemainder *remainder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqRemainder, nq_remainder_free)
