/* Any board, cut into four quarters, each with its own free squares. With an odd size the south has
 * one more row and the east one more column. */
#pragma once

#include "board/board.h"
#include "solver/count/words.h"

/* Above this the buckets would be too many, and the diagonals. */
enum { NQ_LARGEST_QUARTERED_SIZE = 22, NQ_LONGEST_QUARTER = (NQ_LARGEST_QUARTERED_SIZE + 1) / 2 };

typedef enum { NQ_NORTH, NQ_SOUTH, NQ_BANDS } NqBand;
typedef enum { NQ_WEST, NQ_EAST, NQ_SIDES } NqSide;

typedef struct {
  int size;
  NqSquares usable;        /* the pinned squares, and the safe ones */
  int first[2], length[2]; /* of the rows of each band, and alike of the columns of each side */
  int crossing;            /* how many diagonals both sides can use; a word has these first */
  guint64 words[NQ_LARGEST_QUARTERED_SIZE]
               [NQ_LARGEST_QUARTERED_SIZE]; /* of a queen on each square */
  guint16 rank[1 << NQ_LONGEST_QUARTER];    /* a set's place among those with as many members */
} NqQuarters;

/* The binomial coefficient. */
int nq_sets_of(int members, int among);

/* The board must be peaceful. */
void nq_quarters_init(NqQuarters *quarters, const NqBoard *board);

/* The set of the band's rows, from its first, that have a usable square on that side. */
guint nq_quarters_rows_with_room(const NqQuarters *quarters, NqBand band, NqSide side);

/* The placements of one quarter on some of its rows. */
typedef struct {
  NqQuadrant placements;
  NqWords queens; /* for each, the column on the board of each of those rows' queens, packed */
} NqQuarter;

enum { NQ_BITS_A_PACKED_COLUMN = 5 };

GArray *nq_quarter_scratch_new(void);

/* Lists every peaceful placement with a queen in each of `rows`, a set from the band's first. */
void nq_quarter_fill(const NqQuarters *quarters, NqBand band, NqSide side, guint rows,
                     GArray *scratch, NqQuarter *quarter);
void nq_quarter_clear(NqQuarter *quarter);
