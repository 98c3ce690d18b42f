/* `find` on hard and on large boards. SAT_PEER may hold the command of a SAT solver, with {} for a
 * DIMACS file. KERNEL names ours. BOARDS may list absolute paths of boards to try as well. LIMIT is
 * the seconds that each program gets for a board of size 70 to 100. */
#include "made-boards.h"
#include "measure.h"
#include "oracle.h"
#include "solver/find.h"
#include "text/reader.h"
#include "text/writer.h"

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

typedef struct {
  int boards, solvable;
  double ours, worst, start, theirs; /* CPU seconds */
} Tally;

static void time_board(const NqPosition *board, Tally *tally) {
  const char *output = NULL;
  save_board(board);
  const Cost ours = measure(
      "nqueens find board.json --threads 1 --kernel ${KERNEL:-auto} 2>/dev/null || [ $? = 1 ]",
      &output);
  const gboolean solvable = *output != '\0';
  tally->boards++;
  tally->solvable += solvable;
  tally->ours += ours.cpu;
  tally->worst = MAX(tally->worst, ours.cpu);
  tally->start += measure("nqueens --version", NULL).cpu;
  if (!g_getenv("SAT_PEER"))
    return;
  save_clauses(board);
  g_autoptr(GString) peer = g_string_new(g_getenv("SAT_PEER"));
  g_string_replace(peer, "{}", "board.cnf", 0);
  g_string_append(peer, " || true"); /* a SAT solver's status is its answer */
  tally->theirs += measure(peer->str, &output).cpu;
  assert_contains(output, solvable ? "s SATISFIABLE" : "s UNSATISFIABLE");
}

static void print_tally(const char *what, const Tally *tally) {
  g_print("%-12s %2d of %2d solvable: mean %.3f s, worst %.3f s", what, tally->solvable,
          tally->boards, tally->ours / tally->boards, tally->worst);
  if (tally->theirs > 0)
    g_print("; peer %.2f s: %.0f×, or %.0f× without our start", tally->theirs / tally->boards,
            tally->theirs / tally->ours, tally->theirs / (tally->ours - tally->start));
  g_print("\n");
}

static void bench_made_boards(int size) {
  Tally tally = {0};
  for (guint64 seed = 1; seed <= BOARDS_A_SIZE; seed++) {
    g_autoptr(NqPosition) board = sparse_board(size, HARDEST_FREE_SQUARES, NULL, seed);
    time_board(board, &tally);
  }
  g_autofree char *what = g_strdup_printf("size %d", size);
  print_tally(what, &tally);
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

/* Few runs of the peer would end at these sizes, so both get the same limit, and a run that reaches
 * it counts as taking just that long. Returns the CPU time, and gives the exit status. */
static double time_with_limit(const char *command, int *status) {
  const char *output = NULL;
  g_autofree char *limited =
      g_strdup_printf("{ timeout ${LIMIT:-10} %s >/dev/null 2>&1; echo $?; }", command);
  const double seconds = measure(limited, &output).cpu;
  *status = (int)g_ascii_strtoll(output, NULL, 10);
  return seconds;
}

static void bench_large_sparse_boards(int size) {
  enum { BOARDS = 4, TIMED_OUT = 124, PEER_FOUND_ONE = 10 };
  static const double MORE_FREE_SQUARES = 0.4; /* for each next board */
  for (int i = 0; i < BOARDS; i++) {
    const double free_in_a_line = HARDEST_FREE_SQUARES + i * MORE_FREE_SQUARES;
    g_autoptr(NqPosition) board = sparse_board(size, free_in_a_line, NULL, (guint64)i + 1);
    save_board(board);
    int ours = 0;
    const double seconds =
        time_with_limit("nqueens find board.json --threads 1 --kernel ${KERNEL:-auto}", &ours);
    const char *answer = ours == 0 ? "solved" : "none";
    g_print("size %d, %.1f free: %s in %.2f s", size, free_in_a_line,
            ours == TIMED_OUT ? "no answer" : answer, seconds);
    if (g_getenv("SAT_PEER")) {
      save_clauses(board);
      g_autoptr(GString) peer = g_string_new(g_getenv("SAT_PEER"));
      g_string_replace(peer, "{}", "board.cnf", 0);
      int theirs = 0;
      const double peer_seconds = time_with_limit(peer->str, &theirs);
      g_print("; peer %s %.2f s", theirs == TIMED_OUT ? "no answer in" : "in", peer_seconds);
      if (ours != TIMED_OUT && theirs != TIMED_OUT)
        g_assert_cmpint(ours == 0, ==, theirs == PEER_FOUND_ONE);
    }
    g_print("\n");
  }
}

int main(int argc, char **argv) {
  shell_init(&argc, &argv);
  for (int size = 70; size <= 100; size += 10)
    bench_large_sparse_boards(size);
  bench_large_boards();
  if (g_getenv("BOARDS"))
    bench_given_boards(g_getenv("BOARDS"));
  for (int size = 48; size <= 56; size += 4)
    bench_made_boards(size);
  shell_clean_up();
  return 0;
}
