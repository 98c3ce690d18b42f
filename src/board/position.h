/* A board of any size, as lists of squares: what is read, written and drawn. */
#pragma once

#include "board/regions.h"

enum { NQ_MAX_POSITION_SIZE = 10000000, NQ_MAX_GRID_SIZE = 1000, NQ_NO_QUEEN = -1 };

/* Both lists hold NqSquare, in reading order and without repeats. */
typedef struct {
  int size;
  GArray *queens, *blocked;
  NqRegions *regions; /* or NULL */
} NqPosition;

static inline NqSquare nq_square_at(const GArray *squares, guint index) {
  return g_array_index(squares, NqSquare, index);
}

NqPosition *nq_position_new(int size);
NqPosition *nq_position_new_from_board(const NqBoard *board);
NqPosition *nq_position_new_from_solution(const NqSolution *solution);
NqPosition *nq_position_copy(const NqPosition *position);

/* Shares the lists, so neither position may be changed any more. */
NqPosition *nq_position_share(const NqPosition *position);

void nq_position_free(NqPosition *position);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqPosition, nq_position_free)

/* These replace the contents, so that one position can serve a long run of boards. A column may be
 * NQ_NO_QUEEN. */
void nq_position_set_columns(NqPosition *position, int size, const gint32 *columns);
void nq_position_set_solution(NqPosition *position, const NqSolution *solution);
void nq_position_assign(NqPosition *position, const NqPosition *source);

/* Copies them. NULL, or regions of size 0, leave it without. */
void nq_position_set_regions(NqPosition *position, const NqRegions *regions);
gboolean nq_position_has_same_regions(const NqPosition *a, const NqPosition *b);

/* Restores the order of the lists after squares were appended. */
void nq_position_sort(NqPosition *position);

static inline gboolean nq_position_is_empty(const NqPosition *position) {
  return position->queens->len == 0 && position->blocked->len == 0 && !position->regions;
}

gboolean nq_position_equal(const NqPosition *a, const NqPosition *b);
gboolean nq_position_has_shared_row(const NqPosition *position);

/* Whether a queen stands on a blocked square. `queen` receives the first, or is NULL. */
gboolean nq_position_has_blocked_queen(const NqPosition *position, NqSquare *queen);

/* FALSE where the size is above NQ_MAX_SIZE. */
gboolean nq_position_to_board(const NqPosition *position, NqBoard *board);
