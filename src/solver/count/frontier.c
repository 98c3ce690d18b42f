/* Backtracking on a frontier: a batch of placements takes one step together, so that no branch
 * depends on any single one of them. Compiled once for each instruction set. */
#include "solver/count/kernel-private.h"
#include "solver/count/lanes.h"

typedef struct {
  const NqPlan *plan;
  NqStack *stacks;
  GArray *paths; /* NULL when only counting */
  guint64 solutions;
} Run;

typedef struct {
  Dwords columns, rightward, leftward, choices, path;
} States;

static ALWAYS_INLINE guint push(NqStack *stack, guint at, States states, LaneMask keep,
                                gboolean listing) {
  dwords_store_kept(stack->columns + at, states.columns, keep);
  dwords_store_kept(stack->rightward + at, states.rightward, keep);
  dwords_store_kept(stack->leftward + at, states.leftward, keep);
  dwords_store_kept(stack->choices + at, states.choices, keep);
  if (listing)
    dwords_store_kept(stack->path + at, states.path, keep);
  return at + lanes_kept(keep);
}

static ALWAYS_INLINE Dwords safe_squares(States states, guint32 allowed, int distance) {
  return allowed & ~(states.columns | states.rightward << distance | states.leftward >> distance);
}

/* Places one queen in each of a batch of the states at `index`. A state with choices left goes back
 * on its stack, and its child goes on the next one unless a row close below is already full. */
static ALWAYS_INLINE void step_batch(Run *run, int index, gboolean listing) {
  const NqPlan *plan = run->plan;
  NqStack *stack = &run->stacks[index];
  NqStack *below = stack + 1;
  const int second = MIN(index + 2, plan->rows - 1);
  const int gap = plan->row[index + 1] - plan->row[index];
  const int second_gap = plan->row[second] - plan->row[index + 1];
  const guint32 allowed = plan->allowed[index + 1];
  const guint32 second_allowed = plan->allowed[second];
  const guint32 next_path = listing ? nq_bit(nq_path_shift(plan->rows - 1 - index)) : 0;

  const guint end = stack->length;
  guint kept = end > NQ_BATCH ? end - NQ_BATCH : 0;
  guint children = below->length;
  /* The lanes past the end get no choices, and so drop out. */
  dwords_store(stack->choices + end, (Dwords){0});
  for (guint i = kept; i < end; i += DWORD_LANES) {
    States state = {
        .columns = dwords_load(stack->columns + i),
        .rightward = dwords_load(stack->rightward + i),
        .leftward = dwords_load(stack->leftward + i),
        .choices = dwords_load(stack->choices + i),
        .path = dwords_load(stack->path + i),
    };
    const Dwords queen = state.choices & -state.choices;
    States child = {
        .columns = state.columns | queen,
        .rightward = (state.rightward | queen) << gap,
        .leftward = (state.leftward | queen) >> gap,
        .path = state.path,
    };
    child.choices = safe_squares(child, allowed, 0);
    const LaneMask alive = dwords_nonzero(queen) & dwords_nonzero(child.choices) &
                           dwords_nonzero(safe_squares(child, second_allowed, second_gap));
    children = push(below, children, child, alive, listing);

    state.choices ^= queen;
    state.path += next_path;
    kept = push(stack, kept, state, dwords_nonzero(state.choices), listing);
  }
  stack->length = kept;
  below->length = children;
}

/* In the last row one column is left, so every state there is a solution. */
static void collect(Run *run, NqStack *stack) {
  run->solutions += stack->length;
  if (run->paths)
    g_array_append_vals(run->paths, stack->path, stack->length);
  stack->length = 0;
}

static gboolean has_enough(const Run *run) {
  const NqStack *last = &run->stacks[run->plan->rows - 1];
  return run->plan->one_is_enough && (last->length > 0 || run->solutions > 0);
}

/* Works a stack down below `level` states, and those under it down to less than a batch. */
static void work_down(Run *run, int index, guint level) {
  if (index == run->plan->rows - 1) {
    collect(run, &run->stacks[index]);
    return;
  }
  while (run->stacks[index].length >= level && !has_enough(run)) {
    /* With a constant, each use compiles to a loop of its own. */
    if (run->paths)
      step_batch(run, index, TRUE);
    else
      step_batch(run, index, FALSE);
    if (run->stacks[index + 1].length >= NQ_BATCH)
      work_down(run, index + 1, NQ_BATCH);
  }
}

static guint64 run_plan(const NqPlan *plan, NqFrontier *frontier, GArray *paths) {
  Run run = {.plan = plan, .stacks = frontier->stacks, .paths = paths};
  for (int index = 0; index < plan->rows; index++)
    run.stacks[index].length = 0;
  NqStack *top = run.stacks;
  top->columns[0] = top->rightward[0] = top->leftward[0] = top->path[0] = 0;
  top->choices[0] = plan->allowed[0];
  top->length = 1;
  if (plan->rows == 0)
    collect(&run, top);
  for (int index = 0; index < plan->rows; index++)
    work_down(&run, index, 1);
  return run.solutions;
}

guint64 KERNEL(count)(const NqPlan *plan, NqFrontier *frontier) {
  return run_plan(plan, frontier, NULL);
}

void KERNEL(list)(const NqPlan *plan, NqFrontier *frontier, GArray *paths) {
  run_plan(plan, frontier, paths);
}
