/* A step as its board or its tree, above its sentence. */
#include "export/steps/steps.h"

#include "draw/painter.h"

#include <glib/gi18n.h>

/* As shares of the width. */
static const double TITLE_HEIGHT = 0.09;
static const double TITLE_SIZE = 0.04;
static const double TEXT_MARGIN = 0.04;
static const double BOARD_MARGIN = 0.05; /* at the least */

typedef struct {
  double height, size;
} Caption;

static const Caption UNDER_A_BOARD = {.height = 0.17, .size = 0.034};
static const Caption UNDER_A_SMALL_BOARD = {.height = 0.22, .size = 0.048};
static const Caption UNDER_A_TREE = {.height = 0.09, .size = 0.022};

static const double SHALLOW_TREE_HEIGHT = 0.55;
static const double DEEP_TREE_HEIGHT = 0.8;
enum { DEEPEST_SHALLOW_TREE = 6 };

/* On a sheet, the title heads the page. */
static double title_height(const NqExport *export) {
  return nq_export_has_title(export) && !nq_steps_share_a_sheet(export) ? TITLE_HEIGHT : 0;
}

static Caption caption_of(const NqExport *export) {
  if (export->lesson.layout == NQ_LAYOUT_TREE)
    return UNDER_A_TREE;
  return nq_steps_share_a_sheet(export) ? UNDER_A_SMALL_BOARD : UNDER_A_BOARD;
}

static double legend_of(const NqLessonState *state) {
  g_autoptr(NqScene) scene = state->lesson->scene(state);
  return nq_marks_legend(&scene->marks);
}

double nq_captioned_step_aspect(const NqExport *export, const NqLessonState *state) {
  const double words = title_height(export) + caption_of(export).height;
  if (export->lesson.layout == NQ_LAYOUT_TREE)
    return words + (state->size > DEEPEST_SHALLOW_TREE ? DEEP_TREE_HEIGHT : SHALLOW_TREE_HEIGHT);
  return words + 1 + legend_of(state);
}

NqScene *nq_scene_of_step(const NqExport *export, const NqLessonState *state) {
  NqScene *scene = state->lesson->scene(state);
  scene->marks.conflicts = scene->marks.conflicts && export->marks.conflicts;
  nq_set_drawing(&scene->marks.drawing, nq_drawings_find(export->drawings, scene->position));
  return scene;
}

static void paint_board(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                        NqRect area) {
  g_autoptr(NqScene) scene = nq_scene_of_step(export, state);
  const double legend = nq_marks_legend(&scene->marks);
  const NqPainter painter = {
      .canvas = canvas,
      .geometry = export->style.labels ? nq_geometry_fit_legibly(area, state->size, legend, 0, 1)
                                       : nq_geometry_fit(area, state->size, FALSE, legend, 0),
      .style = &export->style,
      .position = scene->position,
      .marks = &scene->marks};
  nq_paint_board(&painter);
}

void nq_paint_captioned_step(NqCanvas *canvas, const NqExport *export, const NqLessonState *state,
                             NqRect area) {
  const double width = area.width;
  const Caption caption = caption_of(export);
  const double top = title_height(export) * width;
  const NqRect picture = {area.x, area.y + top, width, area.height - top - caption.height * width};
  NqRect text = {area.x + TEXT_MARGIN * width, area.y, (1 - 2 * TEXT_MARGIN) * width, top};
  if (top > 0)
    nq_paint_text_in(canvas, export->page.title, text, TITLE_SIZE * width, TRUE);
  if (export->lesson.layout == NQ_LAYOUT_TREE) {
    g_autoptr(NqTree) tree = state->lesson->tree(state, export->lesson.tree);
    nq_paint_tree(canvas, tree, picture, &export->style);
  } else {
    paint_board(canvas, export, state, picture);
  }

  g_autofree char *sentence = state->lesson->sentence(state, export->lesson.program.variant);
  /* Translators: a step's number and its sentence. */
  g_autofree char *numbered =
      g_strdup_printf(_("Step %s. %s"), nq_count_label(state->step).text, sentence);
  text.y = picture.y + picture.height;
  /* On a sheet, it must stand nearer to its own board than to the next. */
  if (export->lesson.layout == NQ_LAYOUT_BOARD && export->style.labels && legend_of(state) == 0)
    text.y -= BOARD_MARGIN * width;
  text.height = area.y + area.height - text.y;
  nq_paint_text_in(canvas, numbered, text, caption.size * width, FALSE);
}
