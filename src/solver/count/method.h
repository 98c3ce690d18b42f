/* What count.c needs from a counting method. A method cuts a board into numbered units, deals them
 * out to parts, and counts one unit at a time. Threads, pausing and saving are not its concern.
 *
 * The units and their owners are the method's split. Checkpoints and part sums rely on it, so a
 * released split never changes. A different one is a new entry, with the same method and name and
 * the next `split_version`.
 *
 * To add an entry: define it in a file method-*.c, declare it below, and list it in methods.c. */
#pragma once

#include "base/random.h"
#include "solver/count.h"

typedef struct {
  NqQuery query;
  const NqKernel *kernel; /* never NULL */
  int threads;            /* at least 1 */
} NqMethodSetup;

typedef struct {
  NqMethod method;
  const char *name;
  int split_version; /* from 1 */

  int smallest_size; /* below it, backtracking stands in without a word */

  /* Otherwise the method runs only when it is named. NULL for always. */
  gboolean (*is_worthwhile)(const NqCount *count);

  /* Fails with the reason why not. NULL for a method that counts anything. */
  gboolean (*can_count)(const NqCount *count, GError **error);

  /* Roughly, on one thread. NULL where the size of the search tree tells. */
  double (*estimate_seconds)(const NqQuery *query);

  /* Returns the `counter` that the next five take, or NULL if the watch stops it. */
  gpointer (*set_up)(const NqMethodSetup *setup, NqWatch *watch);
  void (*tear_down)(gpointer counter);

  /* Units are numbered below this. */
  guint64 (*units_end)(gconstpointer counter);

  /* The first unit from `number` on, or the end. NULL where every number is a unit. */
  guint64 (*seek_unit)(gconstpointer counter, guint64 number);

  /* The part, from 0, that counts this unit. */
  int (*owner_of)(gconstpointer counter, guint64 unit, int parts);

  /* Threads call this at once, each as its own `worker`, which is below the setup's `threads`. */
  guint64 (*count_unit)(gpointer counter, int worker, guint64 unit);

  /* Turns the sum of the units into the total. FALSE if the watch stops it. NULL where the sum is
   * the total. */
  gboolean (*finish)(const NqQuery *query, guint64 sum, guint64 *total, NqWatch *watch);
} NqMethodEntry;

extern const NqMethodEntry NQ_BACKTRACK_SPLIT_1;
extern const NqMethodEntry NQ_QUADRANTS_SPLIT_1;
extern const NqMethodEntry NQ_QUADRANTS_SPLIT_2;
extern const NqMethodEntry NQ_HALVES_SPLIT_1;
extern const NqMethodEntry NQ_SYMMETRIC_SPLIT_1;

/* The entry that will run the count. NULL, with the reason, if the method it names cannot. */
const NqMethodEntry *nq_method_choose(const NqCount *count, GError **error);

/* An `owner_of` for many small units. A hash has no rhythm for their patterns to fall in with. */
static inline int nq_owner_by_hash(gconstpointer counter, guint64 unit, int parts) {
  return (int)(nq_mix(unit + 1) % (guint64)parts);
}
