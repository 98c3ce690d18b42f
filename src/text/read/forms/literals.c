/* The model that a SAT solver prints: a variable for each square, counted from 1 in reading order,
 * and negative where no queen stands. */
#include "text/read/forms/recognisers.h"
#include "text/read/numbers.h"

#include <math.h>

typedef struct {
  gint32 variables;
  GArray *queens; /* gint32, from 0 */
  NqLineRange lines;
} Model;

static void end_model(Model *model, NqCandidate *candidate) {
  if (model->variables == 0)
    return;
  const gint32 size = (gint32)sqrt(model->variables);
  if (size >= NQ_MIN_NONTRIVIAL_SIZE && size * size == model->variables &&
      2 * model->queens->len < (guint)model->variables && nq_begin_board(candidate, size)) {
    for (guint i = 0; i < model->queens->len; i++) {
      const gint32 square = g_array_index(model->queens, gint32, i);
      nq_add_pair(candidate, candidate->position->queens, square / size, square % size, 0);
    }
    nq_end_board(candidate, model->lines, model->lines.first);
  }
  g_array_set_size(model->queens, 0);
  *model = (Model){.queens = model->queens};
}

static void take_literal(Model *model, gint32 literal, const NqTextLine *line,
                         NqCandidate *candidate) {
  if (ABS(literal) != model->variables + 1)
    end_model(model, candidate);
  if (ABS(literal) != model->variables + 1)
    return;
  if (literal > 0)
    g_array_append_val(model->queens, model->variables);
  model->variables++;
  nq_line_range_extend(&model->lines, line);
}

void nq_recognise_literals(const NqReaderInput *input, guint variant, NqCandidate *candidate) {
  g_auto(NqNumbers) numbers = {0};
  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(gint32));
  Model model = {.queens = queens};
  for (NqTextLine line = {0}; nq_next_line(input, &line);) {
    nq_numbers_start(&numbers, line.span);
    while (nq_numbers_next_run(&numbers))
      for (guint i = 0; i < numbers.length; i++)
        take_literal(&model, numbers.values[i], &line, candidate);
  }
  end_model(&model, candidate);
}
