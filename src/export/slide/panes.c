/* The table of a slide's panes, and those that other painters draw. */
#include "export/slide/slide.h"

#include "base/failure.h"
#include "draw/painter.h"

#include <glib/gi18n.h>

/* In ems. */
static const double BOARD_WIDTH = 20;
static const double LABEL_MARGIN = 1.4;
static const double STRIP_HEIGHT = 2.7;
static const double TALLEST_STRIP = 4.5;
static const double CURVES_HEIGHT = 8;
static const double POPULATION_HEIGHT = 15.5;
static const double LEAST_CALCULATION_EM = 1.1;
static const double LARGEST_CALCULATION_EM = 1.7;
static const double TREE_EM = 1.12; /* so that its key is legible */
static const double LEAST_NODE_RADIUS_WITH_A_KEY = 0.75;
static const double LOWEST_TREE_OF_BOARDS = 18;

static NqRect centred_band(NqRect area, double height) {
  const double spare = MAX(area.height - height, 0);
  return (NqRect){area.x, area.y + spare / 2, area.width, area.height - spare};
}

/* Only the margins with labels take room. */
static void paint_board(const NqSlide *slide, NqRect area) {
  const NqStyle *style = &slide->export->style;
  const double margin = style->labels ? LABEL_MARGIN * slide->em : 0;
  area.width += margin;
  area.height += margin;
  NqMarks marks = slide->scene->marks; /* only borrows what that points to */
  marks.diagram = NULL;
  nq_paint_board(
      &(NqPainter){.canvas = slide->canvas,
                   .geometry = nq_geometry_fit_with_margin(area, slide->state->size, margin),
                   .style = style,
                   .position = slide->scene->position,
                   .marks = &marks});
}

static void paint_tree(const NqSlide *slide, NqRect area) {
  NqTreeOptions options = slide->export->lesson.tree;
  options.boards = options.boards && area.height >= LOWEST_TREE_OF_BOARDS * slide->em;
  g_autoptr(NqTree) tree = slide->state->lesson->tree(slide->state, options);
  const double em = TREE_EM * slide->em;
  const gboolean has_key =
      nq_tree_layout(tree, area, em, 0).radius >= LEAST_NODE_RADIUS_WITH_A_KEY * slide->em;
  if (!has_key) /* and the nodes get its room */
    area.height += nq_tree_key_height(tree, area.width, em);
  const NqTreePainter painter = {.canvas = slide->canvas,
                                 .tree = tree,
                                 .layout = nq_tree_layout(tree, area, em, 0),
                                 .style = &slide->export->style};
  nq_paint_tree_row_labels(&painter);
  nq_paint_tree_nodes(&painter);
  if (has_key)
    nq_paint_tree_key(&painter);
}

static double diagram_height(const NqSlide *slide) {
  const NqDiagram *diagram = nq_marks_diagram(&slide->scene->marks);
  if (diagram->strip_count > 0)
    return diagram->strip_count * STRIP_HEIGHT;
  return diagram->population.count > 0 ? POPULATION_HEIGHT : CURVES_HEIGHT;
}

static void paint_diagram(const NqSlide *slide, NqRect area) {
  const guint strips = nq_marks_diagram(&slide->scene->marks)->strip_count;
  const NqPainter painter = {
      .canvas = slide->canvas, .style = &slide->export->style, .marks = &slide->scene->marks};
  nq_paint_diagram(&painter,
                   strips > 0 ? centred_band(area, strips * TALLEST_STRIP * slide->em) : area);
}

static double calculation_height(const NqSlide *slide) {
  return NQ_MAX_CALCULATION_LINES * NQ_CALCULATION_LINE_HEIGHT * LEAST_CALCULATION_EM;
}

static void paint_calculation(const NqSlide *slide, NqRect area) {
  const double tallest =
      NQ_MAX_CALCULATION_LINES * NQ_CALCULATION_LINE_HEIGHT * LARGEST_CALCULATION_EM;
  g_auto(NqCalculation) calculation =
      nq_lesson_calculation(slide->state, slide->export->lesson.program);
  nq_paint_calculation(slide->canvas, &calculation, centred_band(area, tallest * slide->em),
                       &slide->export->style, FALSE);
}

static gboolean has_tree(const NqLessonState *run) {
  return run->lesson->tree != NULL;
}

static gboolean has_diagram(const NqLessonState *run) {
  g_autoptr(NqScene) scene = run->lesson->scene(run);
  return scene->marks.diagram != NULL;
}

static gboolean has_calculation(const NqLessonState *run) {
  return run->lesson->calculation != NULL;
}

typedef struct {
  const char *name, *title;
  void (*paint)(const NqSlide *slide, NqRect area);
  /* These two may be NULL. */
  gboolean (*is_in)(const NqLessonState *run);
  double (*height)(const NqSlide *slide);
} Pane;

static const Pane PANES[NQ_SLIDE_PANE_KINDS] = {
    [NQ_SLIDE_NOTHING] = {.title = N_("Nothing")},
    [NQ_SLIDE_CODE] = {.name = "code", .title = N_("The program"), .paint = nq_paint_slide_code},
    [NQ_SLIDE_STACK] = {.name = "stack",
                        .title = N_("The call stack"),
                        .paint = nq_paint_slide_memory,
                        .height = nq_slide_memory_height},
    [NQ_SLIDE_BOARD] = {.name = "board", .title = N_("The board"), .paint = paint_board},
    [NQ_SLIDE_TREE] = {.name = "tree",
                       .title = N_("The tree"),
                       .paint = paint_tree,
                       .is_in = has_tree},
    [NQ_SLIDE_DIAGRAM] = {.name = "diagram",
                          .title = N_("The diagram"),
                          .paint = paint_diagram,
                          .is_in = has_diagram,
                          .height = diagram_height},
    [NQ_SLIDE_CALCULATION] = {.name = "calculation",
                              .title = N_("The calculation"),
                              .paint = paint_calculation,
                              .is_in = has_calculation,
                              .height = calculation_height},
};

const char *nq_slide_pane_name(NqSlidePane pane) {
  return PANES[pane].name;
}

const char *nq_slide_pane_title(NqSlidePane pane) {
  return _(PANES[pane].title);
}

gboolean nq_run_has_pane(const NqLessonState *run, NqSlidePane pane) {
  return !PANES[pane].is_in || PANES[pane].is_in(run);
}

NqSlidePanes nq_usual_slide_panes(const NqLessonState *run) {
  if (run->lesson->has_population)
    return (NqSlidePanes){{NQ_SLIDE_DIAGRAM, NQ_SLIDE_NOTHING, NQ_SLIDE_BOARD}};
  return (NqSlidePanes){
      {NQ_SLIDE_CODE, has_diagram(run) ? NQ_SLIDE_DIAGRAM : NQ_SLIDE_STACK, NQ_SLIDE_BOARD}};
}

gboolean nq_check_slide_panes(NqSlidePanes panes, const NqLessonState *run, GError **error) {
  guint32 chosen = 0;
  for (int i = 0; i < NQ_MAX_SLIDE_PANES; i++) {
    const NqSlidePane pane = panes.at[i];
    if (pane == NQ_SLIDE_NOTHING)
      continue;
    if (nq_has_bit(chosen, pane))
      return nq_fail(error, NQ_ERROR_INVALID, _("A slide shows each pane only once"));
    if (!nq_run_has_pane(run, pane))
      return nq_fail(error, NQ_ERROR_INVALID, _("This search has no pane “%s”"), PANES[pane].name);
    chosen |= nq_bit(pane);
  }
  return chosen != 0 || nq_fail(error, NQ_ERROR_INVALID, _("A slide needs at least one pane"));
}

double nq_slide_pane_width(NqSlidePane pane) {
  return pane == NQ_SLIDE_BOARD ? BOARD_WIDTH : 0;
}

double nq_slide_pane_height(NqSlidePane pane, const NqSlide *slide) {
  return PANES[pane].height ? PANES[pane].height(slide) : 0;
}

void nq_paint_slide_pane(NqSlidePane pane, const NqSlide *slide, NqRect area) {
  PANES[pane].paint(slide, area);
}
