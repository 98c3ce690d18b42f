#include "solver/estimate.h"

#include "board/symmetry.h"
#include "solver/count/halves-join.h"
#include "solver/count/method.h"
#include "solver/count/split.h"
#include "solver/count/units.h"

/* Measured on one thread of a Zen 3 with AVX2. */
static const double NODES_COUNTED_PER_SECOND = 8e8;
static const double NODES_LISTED_PER_SECOND = 2e8;
static const double ORBITS_COUNTED_PER_SECOND = 1e8;
static const double ORBITS_LISTED_PER_SECOND = 2e7;

static const double GAIN_OF_THE_JOIN = 3, GAIN_OF_THE_TALLY = 6;

static const double QUICK_SECONDS_ON_ONE_THREAD = 10;

static double seconds_to_search(const NqQuery *query, NqWorkKind kind) {
  const gboolean symmetric = nq_split_has_symmetry(&query->board);
  /* Distinct solutions are told from the others one by one, unless symmetry sorts them out. */
  const gboolean listed =
      kind == NQ_WORK_HEAT_MAP || (query->distinct && (kind == NQ_WORK_NUMBERING || !symmetric));
  const gboolean by_symmetry = symmetric && !(listed && query->distinct);
  const double nodes_per_second = listed ? NODES_LISTED_PER_SECOND : NODES_COUNTED_PER_SECOND;
  const double seconds = nq_estimate_nodes(query) / nodes_per_second;
  return by_symmetry ? seconds / NQ_SYMMETRIES : seconds;
}

static double seconds_on_one_thread(const NqQuery *query, NqWorkKind kind) {
  if (query->turn != NQ_IDENTITY) {
    const gboolean listed = kind != NQ_WORK_COUNT || query->distinct;
    return nq_estimate_nodes(query) /
           (listed ? ORBITS_LISTED_PER_SECOND : ORBITS_COUNTED_PER_SECOND);
  }
  if (kind == NQ_WORK_COUNT) {
    const NqMethodEntry *method = nq_method_choose(&(NqCount){.query = *query}, NULL);
    if (method->estimate_seconds)
      return method->estimate_seconds(query);
    if (nq_halves_count_pays(query))
      return seconds_to_search(query, kind) / GAIN_OF_THE_JOIN;
  }
  if (kind == NQ_WORK_HEAT_MAP && nq_halves_tally_pays(query))
    return seconds_to_search(query, kind) / GAIN_OF_THE_TALLY;
  return seconds_to_search(query, kind);
}

double nq_estimate_seconds(const NqQuery *query, NqWorkKind kind) {
  return seconds_on_one_thread(query, kind) / nq_threads(0);
}

gboolean nq_is_quick(const NqQuery *query, NqWorkKind kind) {
  return seconds_on_one_thread(query, kind) <= QUICK_SECONDS_ON_ONE_THREAD;
}
