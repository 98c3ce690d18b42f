/* What the searches have in common that start with a queen in every row, and move one at a time
 * along her row until none attacks another. They may get stuck.
 *
 * With a start that is `by_column`, the same search runs on the transposed board. Only what is
 * shown is turned back: "row" in these files is then a column on the screen. */
#pragma once

#include "lessons/local-search/chance.h"

/* Above it, the numbers on the squares may be too small to draw, so no sentence names them. */
enum { NQ_LARGEST_SIZE_WITH_NUMBERS = 16 };

typedef enum {
  NQ_LOCAL_START,
  NQ_LOCAL_PICK,   /* a queen is chosen, and has yet to move */
  NQ_LOCAL_MOVE,   /* which may leave her where she was */
  NQ_LOCAL_REFUSE, /* a move was tried, and not made */
  NQ_LOCAL_SOLVED,
  NQ_LOCAL_STUCK,    /* and so it ends */
  NQ_LOCAL_HOPELESS, /* likewise, on a size that has no solution */
  NQ_LOCAL_END,      /* after NQ_LOCAL_SOLVED */
} NqLocalStep;

typedef struct {
  NqLessonState common;
  NqLocalStep kind;
  guint32 random; /* the state of the listing's own generator */
  guint8 queens[NQ_MAX_SIZE];
  /* How many queens each line has. */
  guint8 in_column[NQ_MAX_SIZE], in_rising[2 * NQ_MAX_SIZE], in_falling[2 * NQ_MAX_SIZE];
  int pairs; /* of queens that attack each other, even through a third */
  guint32 turn;

  /* The step's move. */
  int row, from, to;
  int pairs_before;
  int ties; /* how many moves were as good */

  int level_moves;      /* one after another, that left as many pairs */
  int most_level_moves; /* that it may make so */
  double temperature;   /* 0 for a search without one */
  int chance;           /* of the step's move being made, in thousandths */
  NqCurves curves;
} NqLocalSearch;

/* What the rows of such lessons share. */
#define NQ_LOCAL_SEARCH_LESSON                                                                     \
  .family = NQ_FAMILY_LOCAL_SEARCH, .state_size = sizeof(NqLocalSearch), NQ_ONE_VARIANT,           \
  .listing_tag = nq_local_search_tag, .counters = nq_local_search_counters,                        \
  .edit_listing = nq_local_search_edit_listing, .printed = nq_local_search_printed

static inline const NqLocalSearch *nq_local_search(const NqLessonState *state) {
  return (const NqLocalSearch *)state;
}

static inline gboolean nq_local_search_is_by_column(const NqLocalSearch *search) {
  return search->common.start.by_column;
}

/* Where the search's row and column are on the board. */
static inline NqSquare nq_local_search_square(const NqLocalSearch *search, int row, int column) {
  return nq_local_search_is_by_column(search) ? (NqSquare){column, row} : (NqSquare){row, column};
}

/* What the program calls the two. */
static inline const char *nq_local_search_row_name(const NqLocalSearch *search) {
  return nq_local_search_is_by_column(search) ? "col" : "row";
}

static inline const char *nq_local_search_column_name(const NqLocalSearch *search) {
  return nq_local_search_is_by_column(search) ? "row" : "col";
}

/* steps.c */

void nq_local_search_start(NqLessonState *state);

static inline int nq_local_search_random(NqLocalSearch *search, int bound) {
  return nq_listing_random(&search->random, bound);
}

/* By the queens of the other rows. */
int nq_local_search_attackers(const NqLocalSearch *search, int row, int column);

/* Makes the step if the board is solved. Otherwise FALSE. */
gboolean nq_local_search_finish(NqLocalSearch *search);

/* Each of these makes a step. The first two end a turn. */
void nq_local_search_move(NqLocalSearch *search, int row, int column);
void nq_local_search_refuse(NqLocalSearch *search, int row, int column);
void nq_local_search_give_up(NqLocalSearch *search);

/* display.c */

/* The queens with their conflicts, a frame round the step's row, and the curves. */
NqScene *nq_local_search_scene(const NqLessonState *state);

/* Writes `numbers` on the squares without a queen, and lights those that have `best`. */
void nq_local_search_write_numbers(const NqLocalSearch *search, const int *numbers, int best,
                                   NqMarks *marks);

/* For NQ_LOCAL_SOLVED, NQ_LOCAL_HOPELESS and NQ_LOCAL_END. */
char *nq_local_search_closing_sentence(const NqLessonState *state);

/* For NQ_LOCAL_START; `idea` follows what is said of the board. */
char *nq_local_search_opening_sentence(const NqLessonState *state, const char *idea);

/* The tags "start", "pick", "move", "refuse", "solution", "stuck" and "end". */
const char *nq_local_search_tag(const NqLessonState *state);
char *nq_local_search_printed(const NqLessonState *state, NqProgram program);

guint nq_local_search_counters(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]);

/* Returns the frame of search(), which has `pairs`; or NULL once that call has returned. */
NqStackFrame *nq_local_search_fill_memory(const NqLessonState *state, NqProgram program,
                                          NqProgramMemory *memory);

/* Fills in @START@ with the first queens, and @STATE@ with the generator's state. */
void nq_local_search_edit_listing(const NqLessonState *state, NqProgram program, GString *source);
