/* Each line tells each of its squares the odds that it would give a queen there, from what the
 * other three lines have told its other squares:
 *
 *     message to a square = 1 / (slack + the offers of the line's other squares)
 *     offer of a square   = the product of the messages from its other three lines
 *
 * A row or column needs its queen and has no slack. A diagonal may stay empty, and has a slack
 * of 1. A seed must give the same solution for ever, so none of these steps may change. */
#include "solver/completion/beliefs.h"

#include <math.h>
#include <string.h>

/* A child starts from its parent's messages, which are nearly right. */
enum { FIRST_SWEEPS = 50, SWEEPS_AFTER_A_QUEEN = 3 };

/* A square's four messages, multiplied, stay within a float. */
static const float LEAST_MESSAGE = 1e-7F, GREATEST_MESSAGE = 1e7F;

/* Taking a square's offer from its line's sum leaves rounding errors of about this share. */
static const float ROUNDING = 1e-5F;

/* Rows and columns are the first kinds of line. */
enum { NEEDY_KINDS = 2 };

typedef struct {
  float messages[NQ_LINE_KINDS];
  guint16
      lines[NQ_LINE_KINDS]; /* numbered among those that have a square, rows and columns first */
  guint16 number;           /* in the remainder */
} Square;

struct NqBeliefs {
  const NqRemainder *remainder;
  int lines;
  int placed;
  guint16 *queens; /* the numbers of their squares */
  NqAmount solutions;
  guint count;
  Square *squares;
};

static NqAmount amount_times(NqAmount amount, double factor) {
  int exponent = 0;
  const double mantissa = frexp(amount.mantissa * factor, &exponent);
  return (NqAmount){.mantissa = mantissa, .exponent = amount.exponent + exponent};
}

/* Skips the slow frexp() while the mantissa is far from the ends of its range. */
static inline void multiply(NqAmount *amount, double factor) {
  static const double FAR = 1e100;
  amount->mantissa *= factor;
  if (amount->mantissa > FAR || amount->mantissa < 1 / FAR)
    *amount = amount_times(*amount, 1);
}

int nq_amount_compare(NqAmount a, NqAmount b) {
  if (a.exponent != b.exponent)
    return a.exponent - b.exponent;
  return (a.mantissa > b.mantissa) - (a.mantissa < b.mantissa);
}

static int needy_lines(const NqBeliefs *beliefs) {
  return NEEDY_KINDS * beliefs->remainder->open_rows;
}

static inline float offer_to(const Square *square, int kind) {
  const float *messages = square->messages;
  return messages[(kind + 1) % NQ_LINE_KINDS] * messages[(kind + 2) % NQ_LINE_KINDS] *
         messages[(kind + 3) % NQ_LINE_KINDS];
}

static inline float odds_of(const Square *square) {
  return square->messages[0] * offer_to(square, 0);
}

static void set_to_slack(const NqBeliefs *beliefs, float *sums) {
  for (int line = 0; line < beliefs->lines; line++)
    sums[line] = line < needy_lines(beliefs) ? 0 : 1;
}

static inline void add_offers(const NqBeliefs *beliefs, int kind, float *sums) {
  for (const Square *square = beliefs->squares; square < beliefs->squares + beliefs->count;
       square++)
    sums[square->lines[kind]] += offer_to(square, kind);
}

static void sweep(NqBeliefs *beliefs, float *sums) {
  set_to_slack(beliefs, sums);
#pragma GCC unroll 4
  for (int kind = 0; kind < NQ_LINE_KINDS; kind++) {
    add_offers(beliefs, kind, sums);
    for (Square *square = beliefs->squares; square < beliefs->squares + beliefs->count; square++) {
      const float sum = sums[square->lines[kind]];
      const float message = 1 / (sum - offer_to(square, kind) + sum * ROUNDING);
      square->messages[kind] = CLAMP(message, LEAST_MESSAGE, GREATEST_MESSAGE);
    }
  }
}

/* Bethe's estimate: the product over the lines has each square four times, so three are divided
 * out. */
static NqAmount estimate_solutions(const NqBeliefs *beliefs, float *sums) {
  set_to_slack(beliefs, sums);
  for (int kind = 0; kind < NQ_LINE_KINDS; kind++)
    add_offers(beliefs, kind, sums);
  NqAmount solutions = {.mantissa = 1};
  for (int line = 0; line < beliefs->lines; line++)
    if (sums[line] > 0) /* else it has its queen */
      multiply(&solutions, sums[line]);
  for (guint i = 0; i < beliefs->count; i++) {
    const double weight = 1 + (double)odds_of(&beliefs->squares[i]);
    multiply(&solutions, 1 / (weight * weight * weight));
  }
  return amount_times(solutions, 1);
}

static void update(NqBeliefs *beliefs, int sweeps) {
  g_autofree float *sums = g_new0(float, beliefs->lines);
  for (int i = 0; i < sweeps; i++)
    sweep(beliefs, sums);
  beliefs->solutions = estimate_solutions(beliefs, sums);
}

static inline gboolean is_attacked(const Square *square, const guint8 *taken) {
  const guint16 *lines = square->lines;
  return taken[lines[0]] | taken[lines[1]] | taken[lines[2]] | taken[lines[3]];
}

static void place(NqBeliefs *beliefs, const Square *square, guint8 *taken) {
  for (int kind = 0; kind < NQ_LINE_KINDS; kind++)
    taken[square->lines[kind]] = TRUE;
  beliefs->queens[beliefs->placed++] = square->number;
}

/* Also counts those that are left in each row and column. FALSE if one has neither those nor a
 * queen. */
static gboolean drop_attacked(NqBeliefs *beliefs, const guint8 *taken, guint16 *lengths) {
  memset(lengths, 0, (gsize)needy_lines(beliefs) * sizeof *lengths);
  guint kept = 0;
  for (guint i = 0; i < beliefs->count; i++) {
    const Square square = beliefs->squares[i];
    const gboolean stays = !is_attacked(&square, taken);
    beliefs->squares[kept] = square;
    kept += stays;
    lengths[square.lines[NQ_LINE_ROW]] += stays;
    lengths[square.lines[NQ_LINE_COLUMN]] += stays;
  }
  beliefs->count = kept;
  for (int line = 0; line < needy_lines(beliefs); line++)
    if (lengths[line] == 0 && !taken[line])
      return FALSE;
  return TRUE;
}

/* FALSE at a dead end. */
static gboolean fill_forced_lines(NqBeliefs *beliefs, guint8 *taken) {
  g_autofree guint16 *lengths = g_new0(guint16, needy_lines(beliefs));
  int placed_before = 0;
  do {
    placed_before = beliefs->placed;
    if (!drop_attacked(beliefs, taken, lengths))
      return FALSE;
    for (const Square *square = beliefs->squares; square < beliefs->squares + beliefs->count;
         square++) {
      const gboolean is_forced =
          lengths[square->lines[NQ_LINE_ROW]] == 1 || lengths[square->lines[NQ_LINE_COLUMN]] == 1;
      if (is_forced && !is_attacked(square, taken))
        place(beliefs, square, taken);
    }
  } while (beliefs->placed > placed_before);
  return TRUE;
}

/* Takes the beliefs. */
static NqBeliefs *settle(NqBeliefs *beliefs, guint8 *taken, int sweeps) {
  if (!fill_forced_lines(beliefs, taken)) {
    nq_beliefs_free(beliefs);
    return NULL;
  }
  update(beliefs, sweeps);
  return beliefs;
}

NqBeliefs *nq_beliefs_new(const NqRemainder *remainder) {
  g_assert(remainder->count <= NQ_MOST_BELIEVED_SQUARES);
  NqBeliefs *beliefs = g_new(NqBeliefs, 1);
  *beliefs = (NqBeliefs){.remainder = remainder,
                         .queens = g_new0(guint16, remainder->open_rows),
                         .count = remainder->count,
                         .squares = g_new0(Square, remainder->count)};
  g_autofree guint16 *new_numbers = g_new0(guint16, nq_line_count(remainder->size));
  for (int line = 0; line < nq_line_count(remainder->size); line++)
    if (nq_line_length(remainder, line) > 0)
      new_numbers[line] = (guint16)beliefs->lines++;
  for (guint i = 0; i < remainder->count; i++) {
    Square *square = &beliefs->squares[i];
    square->number = (guint16)i;
    for (NqLineKind kind = 0; kind < NQ_LINE_KINDS; kind++) {
      square->lines[kind] =
          new_numbers[nq_line_through(remainder->squares[i], kind, remainder->size)];
      square->messages[kind] = 1;
    }
  }
  g_autofree guint8 *taken = g_new0(guint8, beliefs->lines);
  return settle(beliefs, taken, FIRST_SWEEPS);
}

NqBeliefs *nq_beliefs_after(const NqOption *option) {
  const NqBeliefs *parent = option->beliefs;
  NqBeliefs *child = g_memdup2(parent, sizeof *parent);
  child->queens =
      g_memdup2(parent->queens, (gsize)parent->remainder->open_rows * sizeof *parent->queens);
  child->squares = g_memdup2(parent->squares, parent->count * sizeof *parent->squares);

  /* The lines of earlier queens are those that have no square left. */
  g_autofree guint8 *taken = g_new(guint8, parent->lines);
  memset(taken, TRUE, (gsize)parent->lines);
  for (guint i = 0; i < parent->count; i++)
    for (int kind = 0; kind < NQ_LINE_KINDS; kind++)
      taken[parent->squares[i].lines[kind]] = FALSE;
  place(child, &parent->squares[option->square], taken);
  return settle(child, taken, SWEEPS_AFTER_A_QUEEN);
}

void nq_beliefs_free(gpointer data) {
  NqBeliefs *beliefs = data;
  g_free(beliefs->queens);
  g_free(beliefs->squares);
  g_free(beliefs);
}

guint nq_beliefs_squares(const NqBeliefs *beliefs) {
  return beliefs->count;
}

static double chance_of(const Square *square) {
  const double odds = odds_of(square);
  return odds / (1 + odds);
}

void nq_beliefs_list_options(const NqBeliefs *beliefs, GArray *options) {
  const Square *squares = beliefs->squares;
  guint likeliest = 0;
  for (guint i = 1; i < beliefs->count; i++)
    if (odds_of(&squares[i]) > odds_of(&squares[likeliest]))
      likeliest = i;
  const guint16 row = squares[likeliest].lines[NQ_LINE_ROW];
  double whole_row = 0;
  for (guint i = 0; i < beliefs->count; i++)
    if (squares[i].lines[NQ_LINE_ROW] == row)
      whole_row += chance_of(&squares[i]);
  for (guint i = 0; i < beliefs->count; i++) {
    if (squares[i].lines[NQ_LINE_ROW] != row)
      continue;
    const NqOption option = {
        .beliefs = beliefs,
        .square = i,
        .solutions = amount_times(beliefs->solutions, chance_of(&squares[i]) / whole_row)};
    g_array_append_val(options, option);
  }
}

void nq_beliefs_write_queens(const NqBeliefs *beliefs, gint32 *columns) {
  for (int i = 0; i < beliefs->placed; i++) {
    const NqSquare queen = beliefs->remainder->squares[beliefs->queens[i]];
    columns[queen.row] = queen.column;
  }
}
