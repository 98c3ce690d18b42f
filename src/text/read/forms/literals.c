/* The model that a SAT solver prints: a variable for each square, counted from 1 in reading order,
 * and negative where no queen stands. */
#include "text/read/forms/recognisers.h"
#include "text/read/numbers.h"

#include <math.h>

typedef struct {
  gint32 variables;
  GArray *queens; /* gint32, from 0 */
  NqLines lines;
} Model;

static void end_model(Model *model, NqExplanation *explanation) {
  if (model->variables == 0)
    return;
  const gint32 size = (gint32)sqrt(model->variables);
  if (size >= NQ_TELLING_SIZE && size * size == model->variables &&
      2 * model->queens->len < (guint)model->variables && nq_begin_board(explanation, size)) {
    for (guint i = 0; i < model->queens->len; i++) {
      const gint32 square = g_array_index(model->queens, gint32, i);
      nq_add_pair(explanation, explanation->position->queens, square / size, square % size, 0);
    }
    nq_end_board(explanation, model->lines, model->lines.first);
  }
  g_array_set_size(model->queens, 0);
  *model = (Model){.queens = model->queens};
}

static void take_literal(Model *model, gint32 literal, const NqLine *line,
                         NqExplanation *explanation) {
  if (ABS(literal) != model->variables + 1)
    end_model(model, explanation);
  if (ABS(literal) != model->variables + 1)
    return;
  if (literal > 0)
    g_array_append_val(model->queens, model->variables);
  model->variables++;
  nq_lines_extend(&model->lines, line);
}

void nq_recognise_literals(const NqPassage *passage, guint variant, NqExplanation *explanation) {
  g_auto(NqNumbers) numbers = {0};
  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(gint32));
  Model model = {.queens = queens};
  for (NqLine line = {0}; nq_next_line(passage, &line);) {
    nq_numbers_start(&numbers, line.span);
    while (nq_numbers_next_run(&numbers))
      for (guint i = 0; i < numbers.length; i++)
        take_literal(&model, numbers.values[i], &line, explanation);
  }
  end_model(&model, explanation);
}
