#include "solver/completion/branch.h"

#include "solver/completion/matching.h"
#include "solver/count/kernel-private.h"

/* A seed must give the same solution for ever, so this may not change. */
enum { NODES_PER_BRANCH = 2048 };

/* Branches share their first queens, since a large board can have very many of both. */
struct NqBranch {
  NqBranch *parent;
  double share;
  int count;
  NqSquare queens[];
};

static NqBranch *branch_new(NqBranch *parent, const NqSquare *queens, int count, double share) {
  NqBranch *branch = g_atomic_rc_box_alloc(sizeof(NqBranch) + (gsize)count * sizeof(NqSquare));
  branch->parent = parent ? g_atomic_rc_box_acquire(parent) : NULL;
  branch->share = share;
  branch->count = count;
  for (int i = 0; i < count; i++)
    branch->queens[i] = queens[i];
  return branch;
}

NqBranch *nq_branch_new_root(void) {
  return branch_new(NULL, NULL, 0, 1);
}

static void clear_branch(gpointer branch) {
  g_clear_pointer(&((NqBranch *)branch)->parent, nq_branch_unref);
}

void nq_branch_unref(gpointer branch) {
  g_atomic_rc_box_release_full(branch, clear_branch);
}

double nq_branch_share(const NqBranch *branch) {
  return branch->share;
}

gint32 *nq_problem_copy_pinned(const NqProblem *problem) {
  return g_memdup2(problem->pinned, (gsize)problem->root->size * sizeof *problem->pinned);
}

gboolean nq_branch_result_add_solution(NqBranchResult *result, const NqProblem *problem,
                                       const gint32 *columns) {
  const NqCompletion *completion = problem->completion;
  if (completion->accepts && !completion->accepts(columns, completion->data))
    return TRUE;
  result->solutions++;
  if (problem->wants_all)
    return TRUE;
  result->columns = g_memdup2(columns, (gsize)problem->root->size * sizeof *columns);
  return FALSE;
}

void nq_branch_result_clear(gpointer result) {
  g_clear_pointer(&((NqBranchResult *)result)->columns, g_free);
  g_clear_pointer(&((NqBranchResult *)result)->branches, g_ptr_array_unref);
}

typedef struct {
  NqBranch *branch;
  const NqProblem *problem;
  gint32 *columns;
  NqBranchResult result;
} Work;

static gboolean take_solution(gpointer data, const NqSquare *queens, int count) {
  Work *work = data;
  for (int i = 0; i < count; i++)
    work->columns[queens[i].row] = queens[i].column;
  return nq_branch_result_add_solution(&work->result, work->problem, work->columns);
}

static void leave_branch(gpointer data, const NqSquare *queens, int count, double share) {
  Work *work = data;
  g_ptr_array_add(work->result.branches,
                  branch_new(work->branch, queens, count, work->branch->share * share));
}

static void search_in_lanes(Work *work, const NqRemainder *remainder) {
  g_autoptr(NqLaneTable) table = nq_lane_table_new(remainder);
  const NqLaneRun run = {.table = table,
                         .most_nodes = NODES_PER_BRANCH,
                         .found = take_solution,
                         .left = leave_branch,
                         .data = work};
  work->result.nodes = nq_kernel_or_best(work->problem->completion->kernel)->search_lanes(&run);
}

/* The queens of all the rows that have one square. After matching, such a column is among them. */
static gboolean leave_forced_queens(Work *work, const NqRemainder *remainder) {
  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(NqSquare));
  for (int row = 0; row < remainder->size; row++)
    if (nq_line_length(remainder, row) == 1)
      g_array_append_val(queens, remainder->squares[nq_line_members(remainder, row)[0]]);
  if (queens->len > 0)
    leave_branch(work, (const NqSquare *)queens->data, (int)queens->len, 1);
  return queens->len > 0;
}

static void branch_on_tightest_line(Work *work, const NqRemainder *remainder) {
  int tightest = 0;
  guint fewest = G_MAXUINT;
  for (int line = 0; line < 2 * remainder->size; line++) {
    const guint length = nq_line_length(remainder, line);
    if (length > 0 && length < fewest) {
      tightest = line;
      fewest = length;
    }
  }
  for (guint i = 0; i < fewest; i++)
    leave_branch(work, &remainder->squares[nq_line_members(remainder, tightest)[i]], 1,
                 1.0 / fewest);
}

static void narrow_and_branch(Work *work, const NqRemainder *remainder) {
  work->result.squares = remainder->count;
  g_autoptr(NqRemainder) narrowed = nq_remainder_narrow_by_matching(remainder);
  if (narrowed && !leave_forced_queens(work, narrowed))
    branch_on_tightest_line(work, narrowed);
}

NqBranchResult nq_branch_work(NqBranch *branch, const NqProblem *problem) {
  g_assert(branch != NULL);
  g_autofree gint32 *columns = nq_problem_copy_pinned(problem);
  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(NqSquare));
  for (const NqBranch *step = branch; step; step = step->parent)
    g_array_append_vals(queens, step->queens, (guint)step->count);
  for (guint i = 0; i < queens->len; i++)
    columns[nq_square_at(queens, i).row] = nq_square_at(queens, i).column;

  Work work = {.branch = branch,
               .problem = problem,
               .columns = columns,
               .result.branches = g_ptr_array_new_with_free_func(nq_branch_unref)};
  g_autoptr(NqRemainder) remainder = nq_remainder_after(problem->root, queens);
  if (!remainder)
    return work.result;
  if (remainder->open_rows == 0)
    take_solution(&work, NULL, 0);
  else if (nq_remainder_fits_lanes(remainder))
    search_in_lanes(&work, remainder);
  else
    narrow_and_branch(&work, remainder);
  return work.result;
}
