/* The textbook search, one step at a time: a queen a row, columns from left to right, each tested
 * against the earlier rows, on to the last solution. */
#pragma once

#include "board.h"
#include "watch.h"

enum { NQ_MAX_TRACE_SIZE = 12 };

typedef enum {
  NQ_STEP_CALL,      /* the call for `row` begins */
  NQ_STEP_REJECT,    /* the square failed its test against the queen in `attacker` */
  NQ_STEP_PLACE,     /* the square passed, and has a queen */
  NQ_STEP_SOLUTION,  /* the call for the row below the board finds every row filled */
  NQ_STEP_EXHAUSTED, /* `row` has no more columns, and its call returns */
  NQ_STEP_LIFT,      /* back in `row`, whose queen comes off */
  NQ_STEP_END,
} NqStepKind;

/* All that there is to know about one moment. Rows past `row` are all zeros. */
typedef struct {
  int size;
  NqStepKind kind;
  int row;
  int attacker;
  guint32 step, tests, placements, backtracks, solutions;
  struct NqCall {
    int column;                           /* the one being tried; -1 before the first */
    guint32 rejected;                     /* columns that failed their test */
    guint32 placed;                       /* columns that have had the queen */
    guint32 placed_at[NQ_MAX_TRACE_SIZE]; /* on which step */
    guint16 solutions[NQ_MAX_TRACE_SIZE]; /* found with the queen there, so far */
  } calls[NQ_MAX_TRACE_SIZE + 1];
} NqMoment;

/* Step 0. */
NqMoment nq_moment_start(int size);

/* FALSE at the end. */
gboolean nq_moment_advance(NqMoment *moment);

/* How many rows hold a queen. */
int nq_moment_queens(const NqMoment *moment);
NqBoard nq_moment_board(const NqMoment *moment);

/* Reaches any moment from the nearest of a few thousand that it keeps. */
typedef struct {
  GArray *landmarks;
  GArray *solution_steps; /* guint32 */
  guint32 last_step;
} NqTimeline;

/* Runs the whole search once. NULL if the watch stops it. */
NqTimeline *nq_timeline_new(int size, NqWatch *watch);
void nq_timeline_free(NqTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqTimeline, nq_timeline_free)

/* A step past the end gives the last. */
NqMoment nq_timeline_seek(const NqTimeline *timeline, guint64 step);

/* Each of these returns a step, and the nearer end of the timeline where there is none. */
guint32 nq_timeline_next_solution(const NqTimeline *timeline, guint32 step);
guint32 nq_timeline_previous_solution(const NqTimeline *timeline, guint32 step);
guint32 nq_moment_next_backtrack(const NqMoment *moment);
guint32 nq_timeline_after_call(const NqTimeline *timeline, const NqMoment *moment);
