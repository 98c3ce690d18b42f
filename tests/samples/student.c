/* N queens as students write it. Usage: student STYLE BUG [N], with a style from 0 to 5. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST = 10 };
static int N = 7;
static int queens[LARGEST], count;
static char style;
static const char *bug;

static int has(const char *name) {
  return strcmp(bug, name) == 0;
}

static void print_grid(const char *queen, const char *empty) {
  for (int row = 0; row < N; row++) {
    for (int column = 0; column < N; column++)
      printf("%s", queens[row] == column ? queen : empty);
    printf("\n");
  }
}

static void print(void) {
  const char *const openings[] = {"", "第%d种解法：", "Solution #%d\n", "No. %d\n", "[-1", ""};
  printf(openings[style - '0'], ++count);
  for (int row = 0; row < N; row++) {
    if (style == '0')
      printf("%d ", queens[row]);
    else if (style == '1')
      printf("(%d,%d) ", row + 1, queens[row] + 1);
    else if (style == '4')
      printf(", %d%s", queens[row] + 1, row == N - 1 ? "]\n" : "");
    else if (style == '5')
      printf("%d", queens[row] + 1);
  }
  if (style == '2' || style == '4')
    print_grid("Q ", "* ");
  else if (style == '3')
    print_grid("1\t", "0\t");
  printf("\n");
}

static int safe(int row, int column) {
  int first = has("first-row") ? 1 : 0;
  if (has("only-previous") && row > 0)
    first = row - 1;
  if (has("two-previous") && row > 1)
    first = row - 2;
  for (int r = first; r < row - has("previous-row"); r++)
    if ((queens[r] == column && !has("columns")) ||
        (r - queens[r] == row - column && !has("falling") && !has("diagonals")) ||
        (r + queens[r] == row + column && !has("rising") && !has("diagonals")))
      return 0;
  return 1;
}

static void place(int row) {
  const int rows = N - has("early");
  int columns = N + has("past-edge") - (has("last") || (has("last-in-first-row") && row == 0));
  if (has("half") && row == 0)
    columns = N / 2;
  if (row == rows)
    print();
  for (int column = has("skips-column-0") && row == 0;
       row < rows && column < columns && !(has("first") && count); column++) {
    queens[row] = column;
    if (safe(row, column))
      place(row + 1);
  }
}

int main(int argc, char **argv) {
  const char *const closings[] = {"一共有%d种解法\n",
                                  "共%d种，耗时3毫秒\n",
                                  "Found %d solutions in 0.002 s\n",
                                  "total=%d\n",
                                  "%d\n",
                                  "count: %d\n"};
  if (argc > 3)
    N = (int)strtol(argv[3], NULL, 10);
  if (argc < 3 || N > LARGEST)
    return 2;
  style = argv[1][0];
  bug = argv[2];
  place(0);
  printf(closings[style - '0'], count);
  return 0;
}
