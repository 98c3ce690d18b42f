#include "follow/search/habits.h"

#include "follow/search/readings.h"

enum { NODES_SAMPLED = 200 };

/* The first queen may be placed by another loop than the rest. */
static const double SHARE_OF_LOOP_VARIABLE = 0.7;

static GArray *new_steps(void) {
  return g_array_new(FALSE, FALSE, sizeof(guint32));
}

/* The steps at which it grows; none if it ever shrinks. */
static GArray *list_growth(const NqTraceVariable *variable) {
  GArray *steps = new_steps();
  const NqValue *before = NULL;
  for (guint i = 0; i < variable->changes->len; i++) {
    const NqChange *change = nq_change_at(variable, i);
    if (!change->value)
      continue;
    if (before && change->value->amount < before->amount)
      return g_array_set_size(steps, 0);
    if (before && change->value->amount > before->amount)
      g_array_append_val(steps, change->step);
    before = change->value;
  }
  return steps;
}

static GArray *list_printing(const NqTrace *trace) {
  GArray *steps = new_steps();
  for (guint32 step = 1; step < trace->steps->len; step++)
    if (nq_trace_step_prints(trace, step))
      g_array_append_val(steps, step);
  return steps;
}

static gboolean says_yes(const NqValue *result) {
  return result && result->kind != NQ_VALUE_OTHER && result->amount > 0;
}

/* The last step of each of the deepest calls that returns a yes, and the step before each yield. */
static GArray *list_answers(const NqFollowedSearch *search) {
  GArray *steps = new_steps();
  const NqTrace *trace = search->trace;
  for (guint32 step = 1; step < nq_trace_last_step(trace); step++) {
    const NqTraceCall *ended = nq_trace_ended_call(trace, step + 1);
    if (!ended)
      continue;
    const NqFollowedNode *node = nq_followed_node(search, nq_followed_node_at(search, step));
    const gboolean yields = nq_trace_step(trace, step + 1)->kind == NQ_TRACE_YIELD &&
                            nq_trace_step(trace, step)->kind == NQ_TRACE_LINE;
    const gboolean goes_back =
        nq_followed_node(search, nq_followed_node_at(search, step + 1))->depth < node->depth;
    /* A count that the last row returns does not say for which of its squares. */
    const gboolean is_of_one_board =
        node->depth == search->size || (ended->result && g_str_equal(ended->result->text, "true"));
    if (node->depth == search->deepest &&
        (yields || (goes_back && is_of_one_board && says_yes(ended->result))))
      g_array_append_val(steps, step);
  }
  return steps;
}

/* Keeps those at the deepest boards, and returns on how many visits they fall. What also happens on
 * the way down is a log or a count of nodes, and gives 0. */
static guint keep_at_deepest(const NqFollowedSearch *search, GArray *steps) {
  guint kept = 0;
  guint visits = 0;
  guint last_move = 0;
  for (guint i = 0; i < steps->len; i++) {
    const guint32 step = g_array_index(steps, guint32, i);
    const guint move = nq_count_up_to(search->moves, step);
    const int depth =
        nq_followed_node(search, nq_node_at_step(search->moves, move - 1).node)->depth;
    if (depth > 0 && depth < search->deepest)
      return 0;
    if (depth == 0)
      continue;
    g_array_index(steps, guint32, kept++) = step;
    visits += move != last_move;
    last_move = move;
  }
  g_array_set_size(steps, kept);
  return visits;
}

typedef struct {
  GArray *steps;
  guint visits;
} Takings;

/* Takes the steps. A program may count the boards that it tests as well as those that pass, so the
 * rarest sign is the best. */
static gboolean keep_if_rarer(const NqFollowedSearch *search, Takings *best, GArray *steps) {
  const guint visits = keep_at_deepest(search, steps);
  const gboolean is_rarer = visits > 0 && (best->visits == 0 || visits < best->visits);
  g_array_unref(is_rarer ? best->steps : steps);
  if (is_rarer)
    *best = (Takings){steps, visits};
  return is_rarer;
}

/* A loop's variable also grows, but only for a moment of the search. */
static gboolean lasts_through_search(const NqFollowedSearch *search,
                                     const NqTraceVariable *variable) {
  const guint32 first = nq_change_at(variable, 0)->step;
  const guint32 newest = nq_followed_node(search, search->nodes->len - 1)->entered;
  const gboolean begins_above =
      nq_followed_node(search, nq_followed_node_at(search, first))->depth < search->deepest;
  return (begins_above || !search->backtracks) && nq_value_at(variable, newest);
}

GArray *nq_find_takings(const NqFollowedSearch *search, const NqTraceVariable **tally) {
  Takings best = {.steps = new_steps()};
  *tally = NULL;
  for (guint i = 0; i < search->trace->variables->len; i++) {
    const NqTraceVariable *variable = search->trace->variables->pdata[i];
    if (variable != search->variable && variable->changes->len > 0 &&
        lasts_through_search(search, variable) &&
        keep_if_rarer(search, &best, list_growth(variable)))
      *tally = variable;
  }
  if (keep_if_rarer(search, &best, list_printing(search->trace)))
    *tally = NULL;
  if (best.visits == 0)
    keep_if_rarer(search, &best, list_answers(search));
  return best.steps;
}

typedef int NumberOf(const NqFollowedSearch *search, const NqFollowedNode *node);

/* How often the variable is that number of a node, plus `base`, just before the node is entered. */

static guint count_matches(const NqFollowedSearch *search, const NqTraceVariable *variable,
                           NumberOf *number_of, int base) {
  guint matches = 0;
  for (guint32 i = 1; i < MIN(search->nodes->len, NODES_SAMPLED); i++) {
    const NqFollowedNode *node = nq_followed_node(search, i);
    gint64 value = 0;
    matches += node->entered > 0 && nq_number_at(variable, node->entered - 1, &value) &&
               value == number_of(search, node) + base;
  }
  return matches;
}

static guint fewest_matches(const NqFollowedSearch *search) {
  return (guint)(SHARE_OF_LOOP_VARIABLE * (MIN(search->nodes->len, NODES_SAMPLED) - 1));
}

static int level_of(const NqFollowedSearch *search, const NqFollowedNode *node) {
  return node->depth - 1;
}

static int place_of(const NqFollowedSearch *search, const NqFollowedNode *node) {
  return nq_progress_in_line(search, node->square);
}

/* Whether a variable whose name fits the pattern counts the levels, as the reading numbers them. */
static gboolean has_level_variable(const NqFollowedSearch *search, const char *pattern) {
  for (guint i = 0; i < search->trace->variables->len; i++) {
    const NqTraceVariable *variable = search->trace->variables->pdata[i];
    if (count_matches(search, variable, level_of, search->reading->first_index) >
            fewest_matches(search) &&
        g_regex_match_simple(pattern, variable->name, 0, 0))
      return TRUE;
  }
  return FALSE;
}

gboolean nq_counts_its_levels(const NqFollowedSearch *search) {
  return has_level_variable(search, "");
}

gboolean nq_levels_are_called_columns(const NqFollowedSearch *search) {
  return search->backtracks && !nq_reading_has_squares(search->reading) &&
         has_level_variable(search, "(^|[_.])c(ol|$)|Col");
}

static void find_direction(NqFollowedSearch *search) {
  NqSquare firsts[NQ_MAX_SIZE + 1];
  int known = 0;
  gboolean rows_vary = FALSE;
  gboolean columns_vary = FALSE;
  for (guint32 i = 1; i < search->nodes->len; i++) {
    const NqFollowedNode *node = nq_followed_node(search, i);
    if (node->depth > known)
      firsts[++known] = node->square;
    rows_vary |= node->square.row != firsts[node->depth].row;
    columns_vary |= node->square.column != firsts[node->depth].column;
  }
  /* A search that has not branched yet shows its way by its second queen. */
  const gboolean steps_sideways =
      known > 1 && ABS(firsts[2].row - firsts[1].row) != 1 && !rows_vary && !columns_vary;
  search->by_column = search->reading->transposed || (rows_vary && !columns_vary) || steps_sideways;
  search->lines_vary = rows_vary && columns_vary;
}

void nq_find_direction_and_loop(NqFollowedSearch *search) {
  find_direction(search);
  const guint32 entered = nq_followed_node(search, MIN(2, search->nodes->len - 1))->entered;
  search->function = nq_trace_call_at(search->trace, MAX(entered, 1) - 1)->function;
  guint most = fewest_matches(search);
  for (guint i = 0; search->backtracks && i < search->trace->variables->len; i++) {
    const NqTraceVariable *variable = search->trace->variables->pdata[i];
    for (int base = 0; base <= 1; base++) {
      const guint matches = count_matches(search, variable, place_of, base);
      if (matches <= most || (variable->function && variable->function != search->function))
        continue;
      most = matches;
      search->loop_variable = variable;
      search->loop_base = base;
    }
  }
}
