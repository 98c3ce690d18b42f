/* A partly filled sparse board, with a guess at how many solutions it has and at each square's
 * share of them. The guess is belief propagation, which would be exact if the lines made no loops;
 * on a sparse board they make few short ones.
 *
 * It adds, multiplies and divides and no more, so IEEE arithmetic gives the same on every machine.
 */
#pragma once

#include "solver/completion/remainder.h"

typedef struct NqBeliefs NqBeliefs;

/* A number of solutions, which may pass the range of a double: mantissa × 2^exponent. */
typedef struct {
  double mantissa;
  int exponent;
} NqAmount;

/* Negative if `a` is the less. */
int nq_amount_compare(NqAmount a, NqAmount b);

/* A queen that can be added, and how many solutions are expected with her. */
typedef struct {
  const NqBeliefs *beliefs;
  guint square;
  NqAmount solutions;
} NqOption;

/* Their squares are numbered in 16 bits. */
enum { NQ_MOST_BELIEVED_SQUARES = G_MAXUINT16 };

/* These two also fill every line that is left with one square, and return NULL at a dead end. The
 * remainder must outlive them all. */
NqBeliefs *nq_beliefs_new(const NqRemainder *remainder);
NqBeliefs *nq_beliefs_after(const NqOption *option);
void nq_beliefs_free(gpointer data);

/* How many are still free; none once it is solved. */
guint nq_beliefs_squares(const NqBeliefs *beliefs);

/* Appends an NqOption for each square of the row that has the likeliest square. It must not be
 * solved. */
void nq_beliefs_list_options(const NqBeliefs *beliefs, GArray *options);

/* Writes the column of each row that it has filled. */
void nq_beliefs_write_queens(const NqBeliefs *beliefs, gint32 *columns);
