/* How much work each algorithm needs for its first solution. Here a step is a queen placed or
 * moved, or a child of the genetic algorithm. */
#pragma once

#include "base/watch.h"
#include "lessons/lesson.h"

/* A run is cut off after so many steps. */
enum { NQ_CUT_OFF_STEPS = 250000 };

enum { NQ_DEFAULT_RUNS = 1000, NQ_MAX_RUNS = 1000000, NQ_MAX_GROWTH_SIZES = 10 };

typedef enum { NQ_STILL_RUNNING, NQ_SOLVED, NQ_STUCK, NQ_CUT_OFF } NqOutcome;

/* A backtracking search is stuck on a board that has no solution. */
NqOutcome nq_outcome(const NqLessonState *state);

/* Goes on until it has placed or moved so many queens in all, or has an outcome. */
void nq_run_to_placement(NqLessonState *state, guint32 placements);

/* How the runs of one algorithm ended, at one size. */
typedef struct {
  guint runs, solved, stuck;                   /* the others were cut off */
  guint64 steps_when_solved, steps_when_stuck; /* sums */
} NqTally;

/* Adds a run that has its outcome; or makes one, and adds that. */
void nq_tally_add(NqTally *tally, const NqLessonState *state);
void nq_tally_run(NqTally *tally, const NqLesson *lesson, int size, guint32 seed);

typedef struct {
  guint runs;   /* of a local search; any other runs once */
  guint32 seed; /* of the first; each next run takes the next */
} NqComparisonSettings;

/* A tally for each of nq_lessons(). FALSE if the watch stops it. */
gboolean nq_compare_at_size(int size, NqComparisonSettings settings, NqTally tallies[NQ_LESSONS],
                            NqWatch *watch);

/* How the work grows with the size of the board. */
typedef struct {
  NqComparisonSettings settings;
  int size_count;
  int sizes[NQ_MAX_GROWTH_SIZES];
  NqTally tallies[NQ_MAX_GROWTH_SIZES][NQ_LESSONS];
} NqGrowth;

/* At some sizes from 4 up, and last at `largest`. FALSE if the watch stops it. */
gboolean nq_compare_growth(int largest, NqComparisonSettings settings, NqGrowth *growth,
                           NqWatch *watch);

/* The mean of so many runs: "113", or "4.1". It is "–" for none. */
char *nq_mean_label(guint64 sum, guint runs);

/* The steps to a solution: "113", "4.1 (14%)" where not all runs find one, "failed" or "cut off".
 */
char *nq_tally_label(const NqTally *tally);

/* What the labels of a growth table mean. */
char *nq_growth_note(const NqGrowth *growth);

/* A line for each algorithm, on a logarithmic scale. Those that do the same work share one. */
void nq_paint_growth(NqCanvas *canvas, const NqGrowth *growth, NqRect area, NqColor ink,
                     gboolean dark);
