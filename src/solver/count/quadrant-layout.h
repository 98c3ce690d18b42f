/* Any board, cut into four quadrants, each with its own free squares. With an odd size the south
 * has one more row and the east one more column. */
#pragma once

#include "board/board.h"
#include "solver/count/words.h"

/* Above this the buckets would be too many, and the diagonals. */
enum { NQ_HALVES_MAX_SIZE = 22, NQ_LONGEST_QUADRANT = (NQ_HALVES_MAX_SIZE + 1) / 2 };

typedef enum { NQ_NORTH, NQ_SOUTH, NQ_BANDS } NqBand;
typedef enum { NQ_WEST, NQ_EAST, NQ_SIDES } NqSide;

typedef struct {
  int size;
  NqSquares usable;        /* the pinned squares, and the safe ones */
  int first[2], length[2]; /* of the rows of each band, and alike of the columns of each side */
  int crossing;            /* how many diagonals both sides can use; a word has these first */
  guint64 words[NQ_HALVES_MAX_SIZE][NQ_HALVES_MAX_SIZE]; /* of a queen on each square */
  guint16 rank[1 << NQ_LONGEST_QUADRANT]; /* a set's place among those with as many members */
} NqQuadrantLayout;

/* The binomial coefficient. */
int nq_sets_of(int members, int among);

/* The board must be peaceful. */
void nq_quadrant_layout_init(NqQuadrantLayout *layout, const NqBoard *board);

/* The set of the band's rows, from its first, that have a usable square on that side. */
guint nq_quadrant_layout_rows_with_room(const NqQuadrantLayout *layout, NqBand band, NqSide side);

/* The placements of one quadrant on some of its rows. */
typedef struct {
  NqQuadrant placements;
  NqWordList queens; /* for each, the column on the board of each of those rows' queens, packed */
} NqListedQuadrant;

enum { NQ_BITS_PER_PACKED_COLUMN = 5 };

GArray *nq_listed_quadrant_scratch_new(void);

/* Lists every peaceful placement with a queen in each of `rows`, a set from the band's first. */
void nq_listed_quadrant_fill(const NqQuadrantLayout *layout, NqBand band, NqSide side, guint rows,
                             GArray *scratch, NqListedQuadrant *quadrant);
void nq_listed_quadrant_clear(NqListedQuadrant *quadrant);
