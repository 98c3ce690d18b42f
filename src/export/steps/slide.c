/* A step as a slide of 16:9:
 *
 *   title                                            step
 *   +------------------+  +--------+  +---------------+
 *   |       code       |  | array  |  |     board     |
 *   |                  |  | stack  |  |  calculation  |
 *   +------------------+  +--------+  +---------------+
 *                       sentence
 */
#include "export/steps/steps.h"

#include "draw/text-layout.h"

#include <glib/gi18n.h>

/* In a slide of 160 × 90. */
static const double WIDTH = 160;
static const NqRect TITLE = {4, 2, 124, 7};
static const NqPoint STEP_NUMBER = {156, 5.5};
static const NqRect CODE = {3, 10, 69, 67};
static const NqRect MEMORY = {74, 10, 32, 67};
static const NqRect BOARD = {107, 9, 51, 68};
static const NqRect SENTENCE = {8, 77, 144, 12};
static const double CALCULATION_HEIGHT = 13;
static const double TITLE_SIZE = 3.4;
static const double TEXT_SIZE = 3;

static NqRect scale_to_slide(NqRect part, NqRect slide) {
  const double scale = slide.width / WIDTH;
  return (NqRect){slide.x + part.x * scale, slide.y + part.y * scale, part.width * scale,
                  part.height * scale};
}

static void paint_heading(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                          NqRect slide) {
  const double scale = slide.width / WIDTH;
  const NqRect area = scale_to_slide(TITLE, slide);
  const gboolean has_own = nq_export_has_title(export) && !nq_steps_share_a_sheet(export);
  g_autofree char *title =
      has_own ? nq_text_printable(export->page.title) : nq_lesson_describe_run(state);
  g_strdelimit(title, "\n", ' ');
  double size = TITLE_SIZE * scale;
  size *= MIN(1, area.width / nq_text_width(title, size, TRUE));
  nq_canvas_bold_text(canvas, title, (NqPoint){area.x, area.y + area.height / 2}, NQ_ALIGN_LEFT,
                      size, NQ_PRINT_COLOR);

  g_autofree char *step = g_strdup_printf(_("Step %s"), nq_count_label(state->step).text);
  const NqPoint at = {slide.x + STEP_NUMBER.x * scale, slide.y + STEP_NUMBER.y * scale};
  nq_canvas_text(canvas, step, at, NQ_ALIGN_RIGHT, TEXT_SIZE * scale, NQ_PRINT_COLOR);
}

void nq_paint_slide(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                    NqRect area) {
  const NqProgram program = export->lesson.program;
  g_autoptr(NqCodeListing) listing = nq_code_listing_new(state, program);
  g_auto(NqProgramMemory) memory = nq_lesson_memory(state, program);
  g_auto(NqListingMarks) marks =
      nq_listing_marks_new(listing, nq_code_listing_line(listing, state), &memory);
  paint_heading(canvas, export, state, area);
  nq_paint_code(canvas, listing, &marks, program.language, scale_to_slide(CODE, area));
  nq_paint_memory(canvas, &memory, listing, scale_to_slide(MEMORY, area));

  NqRect board = BOARD;
  if (state->lesson->calculation) {
    g_auto(NqCalculation) calculation = nq_lesson_calculation(state, program);
    board.height -= CALCULATION_HEIGHT;
    const NqRect below = {board.x, board.y + board.height, board.width, CALCULATION_HEIGHT};
    nq_paint_calculation(canvas, &calculation, scale_to_slide(below, area), &export->style, FALSE);
  }
  nq_paint_board_of_step(canvas, export, state, scale_to_slide(board, area));

  g_autofree char *sentence = state->lesson->sentence(state, program.variant);
  nq_paint_text_in(canvas, sentence, scale_to_slide(SENTENCE, area), TEXT_SIZE * area.width / WIDTH,
                   FALSE);
}
