/* `find` on hard and on large boards. SAT_PEER may hold the command of a SAT solver, with {} for a
 * DIMACS file. KERNEL names ours. BOARDS may list absolute paths of boards to try as well. LIMIT is
 * the seconds that each program gets for a board of size 70 to 100. PART may be hard, sparse or
 * large, to run that part alone. */
#include "made-boards.h"
#include "measure.h"
#include "oracle.h"
#include "solver/completion.h"
#include "solver/find.h"
#include "text/reader.h"
#include "text/writer.h"

#define FIND "nqueens find board.json --threads 1 --kernel ${KERNEL:-auto}"

enum { BOARDS_A_SIZE = 20, LARGE_SIZE = 1000 };

static void save_board(const NqPosition *board) {
  g_autoptr(GString) text = g_string_new(NULL);
  NqWriter writer = {.format = NQ_TEXT_FORMAT_JSON, .text = text};
  nq_writer_add(&writer, board);
  nq_writer_finish(&writer);
  g_assert_true(g_file_set_contents("board.json", text->str, -1, NULL));
}

static GArray *free_squares(const NqPosition *board) {
  GArray *squares = g_array_new(FALSE, FALSE, sizeof(NqSquare));
  guint passed = 0;
  for (int index = 0; index < board->size * board->size; index++) {
    const NqSquare square = {index / board->size, index % board->size};
    if (passed < board->blocked->len &&
        nq_square_equal(nq_square_at(board->blocked, passed), square))
      passed++;
    else
      g_array_append_val(squares, square);
  }
  return squares;
}

/* A variable for each free square, and a clause for each row, column and attacking pair. */
static void save_clauses(const NqPosition *board) {
  g_assert_cmpuint(board->queens->len, ==, 0);
  g_autoptr(GArray) squares = free_squares(board);
  g_autoptr(GString) text = g_string_new(NULL);
  guint clauses = 0;
  for (int line = 0; line < 2 * board->size; line++, clauses++) {
    for (guint i = 0; i < squares->len; i++)
      if (nq_square_at(squares, i).row == line ||
          nq_square_at(squares, i).column + board->size == line)
        g_string_append_printf(text, "%u ", i + 1);
    g_string_append(text, "0\n");
  }
  for (guint i = 0; i < squares->len; i++) {
    for (guint j = 0; j < i; j++) {
      if (oracle_attack(nq_square_at(squares, i), nq_square_at(squares, j))) {
        g_string_append_printf(text, "-%u -%u 0\n", j + 1, i + 1);
        clauses++;
      }
    }
  }
  g_autofree char *file = g_strdup_printf("p cnf %u %u\n%s", squares->len, clauses, text->str);
  g_assert_true(g_file_set_contents("board.cnf", file, -1, NULL));
}

/* Saves the board for the peer. */
static char *peer_command(const NqPosition *board) {
  save_clauses(board);
  GString *command = g_string_new(g_getenv("SAT_PEER"));
  g_string_replace(command, "{}", "board.cnf", 0);
  return g_string_free(command, FALSE);
}

typedef struct {
  int boards, solvable;
  double ours, worst, theirs, most_behind; /* CPU seconds */
} Tally;

static void add_board(Tally *tally, gboolean solvable, double ours, double theirs) {
  tally->boards++;
  tally->solvable += solvable;
  tally->ours += ours;
  tally->worst = MAX(tally->worst, ours);
  tally->theirs += theirs;
  tally->most_behind = MAX(tally->most_behind, ours - theirs);
}

static void time_board(const NqPosition *board, Tally *tally) {
  const char *output = NULL;
  save_board(board);
  const double ours = measure(FIND " 2>/dev/null || [ $? = 1 ]", &output).cpu;
  const gboolean solvable = *output != '\0';
  double theirs = 0;
  if (g_getenv("SAT_PEER")) {
    g_autofree char *peer = peer_command(board);
    g_autofree char *command = g_strconcat(peer, " || true", NULL); /* its status is its answer */
    theirs = measure(command, &output).cpu;
    assert_contains(output, solvable ? "s SATISFIABLE" : "s UNSATISFIABLE");
  }
  add_board(tally, solvable, ours, theirs);
}

static void print_tally(const char *what, const Tally *tally) {
  g_print("%-12s %2d of %2d solvable: mean %.3f s, worst %.3f s", what, tally->solvable,
          tally->boards, tally->ours / tally->boards, tally->worst);
  if (tally->theirs > 0)
    g_print("; peer %.2f s: %.0f×, and on no board over %.2f s quicker",
            tally->theirs / tally->boards, tally->theirs / tally->ours, tally->most_behind);
  g_print("\n");
}

static void bench_hard_boards(void) {
  enum { SMALLEST = 48, LARGEST = 56, STEP = 4 };
  for (int size = SMALLEST; size <= LARGEST; size += STEP) {
    Tally tally = {0};
    for (guint64 seed = 1; seed <= BOARDS_A_SIZE; seed++) {
      g_autoptr(NqPosition) board = sparse_board(size, HARDEST_FREE_SQUARES, NULL, seed);
      time_board(board, &tally);
    }
    g_autofree char *what = g_strdup_printf("size %d", size);
    print_tally(what, &tally);
  }
}

static void bench_given_boards(const char *paths) {
  g_auto(GStrv) list = g_strsplit_set(paths, " \n", -1);
  Tally tally = {0};
  for (char **path = list; *path; path++) {
    const char *text = shell_ok("cat '%s'", *path);
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    g_autoptr(NqReading) reading =
        nq_read(bytes, &(NqReadHints){.base = NQ_BASE_UNKNOWN}, NULL, NULL);
    g_autoptr(NqPosition) board = nq_position_new(0);
    g_assert_nonnull(reading);
    nq_board_list_get(reading->boards, 0, board);
    time_board(board, &tally);
  }
  print_tally("given", &tally);
}

/* The hard ones have a few dozen open rows, so the steps are small there. */
static void bench_large_boards(void) {
  enum { FINE_FROM = 850, FINE_STEP = 2, COARSE_STEP = 50 };
  Cost worst = {0};
  int worst_kept = 0;
  for (int kept = 1; kept <= LARGE_SIZE; kept += kept < FINE_FROM ? COARSE_STEP : FINE_STEP) {
    g_autofree gint32 *solution = nq_find_random(LARGE_SIZE, &(NqRandom){.state = (guint64)kept});
    g_autoptr(NqPosition) board = board_with_kept_queens(LARGE_SIZE, solution, kept, 1);
    save_board(board);
    const Cost cost = measure("nqueens find board.json", NULL);
    if (cost.wall > worst.wall) {
      worst = cost;
      worst_kept = kept;
    }
  }
  g_print("size 1,000 with queens kept: at worst %.2f s, with %d\n", worst.wall, worst_kept);
}

typedef struct {
  double seconds; /* of CPU */
  NqAnswer answer;
} Try;

/* Few runs of the peer would end at these sizes, so both get the same limit, and a run that reaches
 * it counts as taking just that long. `solved` and `none` are its exit statuses. */
static Try try_with_limit(const char *command, int solved, int none) {
  enum { TIMED_OUT = 124 };
  const char *output = NULL;
  g_autofree char *limited =
      g_strdup_printf("{ timeout ${LIMIT:-10} %s >/dev/null 2>&1; echo $?; }", command);
  Try result = {.seconds = measure(limited, &output).cpu};
  const gint64 status = g_ascii_strtoll(output, NULL, 10);
  if (status == solved)
    result.answer = NQ_YES;
  else if (status == none)
    result.answer = NQ_NO;
  else
    g_assert_cmpint(status, ==, TIMED_OUT);
  return result;
}

static Try try_peer(const NqPosition *board) {
  enum { SATISFIABLE = 10, UNSATISFIABLE = 20 };
  g_autofree char *command = peer_command(board);
  return try_with_limit(command, SATISFIABLE, UNSATISFIABLE);
}

static void print_try(const char *who, Try result) {
  static const char *const ANSWERS[] = {
      [NQ_UNKNOWN] = "no answer", [NQ_NO] = "none", [NQ_YES] = "solved"};
  g_print("  %s: %-9s %6.2f s", who, ANSWERS[result.answer], result.seconds);
}

/* A board that neither program settles tells nothing of their ratio, so it is counted apart. */
static void bench_sparse_boards(void) {
  enum { SMALLEST = 70, LARGEST = 100, STEP = 10, BOARDS = 5 };
  static const double FEWEST_FREE_SQUARES = 6.8, MORE_FREE_SQUARES = 0.4; /* in a line */
  Tally settled = {0};
  int unsettled = 0;
  for (int size = SMALLEST; size <= LARGEST; size += STEP) {
    for (int i = 0; i < BOARDS; i++) {
      const double free_in_a_line = FEWEST_FREE_SQUARES + i * MORE_FREE_SQUARES;
      g_autoptr(NqPosition) board = sparse_board(size, free_in_a_line, NULL, (guint64)i);
      save_board(board);
      const Try ours = try_with_limit(FIND, EXIT_SUCCESS, EXIT_FAILURE);
      const Try theirs = g_getenv("SAT_PEER") ? try_peer(board) : (Try){0};
      g_print("size %3d, %.1f free", size, free_in_a_line);
      print_try("find", ours);
      if (g_getenv("SAT_PEER"))
        print_try("peer", theirs);
      g_print("\n");
      if (ours.answer != NQ_UNKNOWN && theirs.answer != NQ_UNKNOWN)
        g_assert_cmpint(ours.answer, ==, theirs.answer);
      if (ours.answer == NQ_UNKNOWN && theirs.answer == NQ_UNKNOWN)
        unsettled++;
      else
        add_board(&settled, ours.answer == NQ_YES, ours.seconds, theirs.seconds);
    }
  }
  print_tally("settled", &settled);
  g_print("%d settled by neither\n", unsettled);
}

static const char *const PARTS[] = {"hard", "sparse", "large", NULL};

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  if (is_wanted("hard", PARTS))
    bench_hard_boards();
  if (is_wanted("sparse", PARTS))
    bench_sparse_boards();
  if (is_wanted("large", PARTS))
    bench_large_boards();
  if (g_getenv("BOARDS"))
    bench_given_boards(g_getenv("BOARDS"));
  shell_clean_up();
  return 0;
}
