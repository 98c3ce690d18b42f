/* The frame of a slide, and where its panes go:
 *
 *   title                                      step
 *   +------------------------+  +-----------------+
 *   |      first pane        |  |                 |
 *   +------------------------+  |    last pane    |
 *   |      second pane       |  |                 |
 *   +------------------------+  +-----------------+
 *                     sentence
 */
#include "export/slide/slide.h"

#include "draw/text-layout.h"
#include "export/steps/steps.h"

#include <glib/gi18n.h>

/* In points. */
static const NqRect HEADING = {20, 8, 920, 40};
static const NqRect BODY = {20, 52, 920, 408};
static const NqRect SENTENCE = {20, 464, 920, 70};
static const double TITLE_SIZE = 28;
static const double TEXT_SIZE = 22;

/* In ems. */
static const double GAP = 0.8;
static const double SENTENCE_LINE_HEIGHT = 1.25;

static double in_units(const NqSlide *slide, double points) {
  return points * slide->em / NQ_LEAST_SLIDE_TEXT_POINTS;
}

static NqRect place_of(const NqSlide *slide, NqRect part, NqRect whole) {
  return (NqRect){whole.x + in_units(slide, part.x), whole.y + in_units(slide, part.y),
                  in_units(slide, part.width), in_units(slide, part.height)};
}

static void paint_heading(const NqSlide *slide, NqRect area) {
  const NqExport *export = slide->export;
  const double middle = area.y + area.height / 2;
  const double step_size = in_units(slide, TEXT_SIZE);
  g_autofree char *step = g_strdup_printf(_("Step %s"), nq_count_label(slide->state->step).text);
  nq_canvas_text(slide->canvas, step, (NqPoint){area.x + area.width, middle}, NQ_ALIGN_RIGHT,
                 step_size, NQ_PRINT_COLOR);

  const gboolean has_own = nq_export_has_title(export) && !nq_steps_share_a_sheet(export);
  g_autofree char *title =
      has_own ? nq_text_printable(export->page.title) : nq_lesson_describe_run(slide->state);
  g_strdelimit(title, "\n", ' ');
  const double room = area.width - nq_text_width(step, step_size, FALSE) - GAP * slide->em;
  const double size_that_fits = room / nq_text_width(title, 1, TRUE);
  const NqTextStyle font = {.at = {area.x, middle},
                            .size = CLAMP(size_that_fits, slide->em, in_units(slide, TITLE_SIZE)),
                            .align = NQ_ALIGN_LEFT,
                            .color = NQ_PRINT_COLOR,
                            .bold = TRUE};
  g_autofree char *shown = nq_text_shortened(title, font, room);
  slide->canvas->text(slide->canvas, shown, font);
}

static void paint_sentence(const NqSlide *slide, NqRect area) {
  const NqLessonState *state = slide->state;
  g_autofree char *sentence = state->lesson->sentence(state, slide->export->lesson.program.variant);
  double size = in_units(slide, TEXT_SIZE);
  g_auto(GStrv) lines = nq_text_wrap(sentence, size, FALSE, area.width);
  if (g_strv_length(lines) * SENTENCE_LINE_HEIGHT * size > area.height) {
    size = slide->em;
    g_strfreev(lines);
    lines = nq_text_wrap(sentence, size, FALSE, area.width);
  }
  const double line_height = SENTENCE_LINE_HEIGHT * size;
  const double top = area.y + (area.height - g_strv_length(lines) * line_height) / 2;
  for (int i = 0; lines[i]; i++)
    nq_canvas_centred_text(slide->canvas, lines[i],
                           (NqPoint){area.x + area.width / 2, top + (i + 0.5) * line_height}, size,
                           NQ_PRINT_COLOR);
}

/* Of two panes that share a length, what the first gets. One that wants 0 takes what is left. */
static double first_share(double length, double first_wants, double second_wants) {
  if (first_wants > 0 && second_wants > 0)
    return length * first_wants / (first_wants + second_wants);
  if (first_wants > 0)
    return first_wants;
  return second_wants > 0 ? length - second_wants : length / 2;
}

static void paint_column(const NqSlide *slide, NqSlidePane upper, NqSlidePane lower, NqRect area) {
  const double gap = GAP * slide->em / 2;
  const double height =
      first_share(area.height - gap, nq_slide_pane_height(upper, slide) * slide->em,
                  nq_slide_pane_height(lower, slide) * slide->em);
  nq_paint_slide_pane(upper, slide, (NqRect){area.x, area.y, area.width, height});
  nq_paint_slide_pane(
      lower, slide,
      (NqRect){area.x, area.y + height + gap, area.width, area.height - height - gap});
}

static void paint_panes(const NqSlide *slide, NqRect area) {
  NqSlidePane panes[NQ_MAX_SLIDE_PANES] = {0};
  int count = 0;
  for (int i = 0; i < NQ_MAX_SLIDE_PANES; i++)
    if (slide->export->lesson.panes.at[i] != NQ_SLIDE_NOTHING)
      panes[count++] = slide->export->lesson.panes.at[i];
  if (count < 2) {
    nq_paint_slide_pane(panes[0], slide, area);
    return;
  }

  const NqSlidePane last = panes[count - 1];
  const double gap = GAP * slide->em;
  const double left_wants = count == 2 ? nq_slide_pane_width(panes[0]) : 0;
  const double width =
      first_share(area.width - gap, left_wants * slide->em, nq_slide_pane_width(last) * slide->em);
  const NqRect left = {area.x, area.y, width, area.height};
  if (count == 2)
    nq_paint_slide_pane(panes[0], slide, left);
  else
    paint_column(slide, panes[0], panes[1], left);
  nq_paint_slide_pane(
      last, slide, (NqRect){area.x + width + gap, area.y, area.width - width - gap, area.height});
}

void nq_paint_slide(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                    NqRect area) {
  g_autoptr(NqScene) scene = nq_scene_of_step(export, state);
  g_autoptr(NqCodeListing) listing = nq_code_listing_new(state, export->lesson.program);
  g_auto(NqProgramMemory) memory = nq_lesson_memory(state, export->lesson.program);
  const NqSlide slide = {.canvas = canvas,
                         .export = export,
                         .state = state,
                         .scene = scene,
                         .listing = listing,
                         .memory = memory,
                         .em = NQ_LEAST_SLIDE_TEXT_POINTS * area.width / NQ_SLIDE_POINTS};
  canvas->least_text_size = slide.em;
  paint_heading(&slide, place_of(&slide, HEADING, area));
  paint_panes(&slide, place_of(&slide, BODY, area));
  paint_sentence(&slide, place_of(&slide, SENTENCE, area));
  canvas->least_text_size = 0;
}
