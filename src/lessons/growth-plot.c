#include "lessons/comparison.h"

#include <glib/gi18n.h>
#include <math.h>

/* An em is the size of the text, chosen so that the area holds so many. */
enum { EMS_ACROSS = 58, EMS_DOWN = 32 };

/* In ems. */
static const double SCALE_WIDTH = 5;
static const double KEY_WIDTH = 13;
static const double LINE_OF_TEXT = 1.6;
static const double GAP = 0.6;
static const double MARKER_RADIUS = 0.42;
static const double LINE_WIDTH = 0.14;
static const double GRID_WIDTH = 0.06;

static const double GRID_OPACITY = 0.2;
static const double SMALL_TEXT = 0.85;
enum { DECADE = 10, CORNERS_OF_A_CIRCLE = 20 };

/* A marker is a regular polygon, so that colour is never the only cue. */
typedef struct {
  NqColor on_light, on_dark;
  int corners;
  double turn; /* of the first corner from the top, in full turns */
  gboolean hollow;
} Marker;

static const Marker MARKERS[] = {
    {.on_light = 0x1a5fb4ff, .on_dark = 0x78aeedff, .corners = CORNERS_OF_A_CIRCLE},
    {.on_light = 0x00767fff, .on_dark = 0x5bc8d0ff, .corners = 4, .turn = 0.125},
    {.on_light = 0x1b7a3dff, .on_dark = 0x8ff0a4ff, .corners = 4},
    {.on_light = 0xc01c28ff, .on_dark = 0xff7b63ff, .corners = 3},
    {.on_light = 0xb35900ff, .on_dark = 0xffbe6fff, .corners = 3, .turn = 0.5},
    {.on_light = 0x813d9cff, .on_dark = 0xdc8addff, .corners = CORNERS_OF_A_CIRCLE, .hollow = TRUE},
    {.on_light = 0x63452cff, .on_dark = 0xcdab8fff, .corners = 4, .turn = 0.125, .hollow = TRUE},
    {.on_light = 0x3d3846ff, .on_dark = 0xdeddddff, .corners = 3, .hollow = TRUE},
};

typedef struct {
  NqCanvas *canvas;
  const NqGrowth *growth;
  NqRect frame;
  double em;
  NqColor ink;
  gboolean dark;
} Plot;

static double x_of(const Plot *plot, int size) {
  const NqGrowth *growth = plot->growth;
  const int span = MAX(growth->sizes[growth->size_count - 1] - growth->sizes[0], 1);
  return plot->frame.x + plot->frame.width * (size - growth->sizes[0]) / span;
}

static double y_of(const Plot *plot, double steps) {
  return plot->frame.y + plot->frame.height * (1 - log(MAX(steps, 1)) / log(NQ_CUT_OFF_STEPS));
}

static void label(const Plot *plot, const char *text, NqPoint at, double align) {
  nq_canvas_text(plot->canvas, text, at, align, plot->em, plot->ink);
}

static void paint_grid_line(const Plot *plot, guint64 steps, const char *text) {
  const double y = y_of(plot, (double)steps);
  nq_canvas_line(plot->canvas, (NqPoint){plot->frame.x, y},
                 (NqPoint){plot->frame.x + plot->frame.width, y});
  nq_canvas_stroke(plot->canvas, nq_color_fade(plot->ink, GRID_OPACITY), GRID_WIDTH * plot->em);
  label(plot, text, (NqPoint){plot->frame.x - GAP * plot->em, y}, NQ_ALIGN_RIGHT);
}

static void paint_scales(const Plot *plot) {
  const NqRect frame = plot->frame;
  const double line = LINE_OF_TEXT * plot->em;
  for (guint64 steps = 1; steps < NQ_CUT_OFF_STEPS; steps *= DECADE)
    paint_grid_line(plot, steps, nq_count_label(steps).text);
  paint_grid_line(plot, NQ_CUT_OFF_STEPS, _("cut off"));
  for (int i = 0; i < plot->growth->size_count; i++) {
    const int size = plot->growth->sizes[i];
    label(plot, nq_count_label((guint64)size).text,
          (NqPoint){x_of(plot, size), frame.y + frame.height + line * 2 / 3}, NQ_ALIGN_CENTRE);
  }
  label(plot, _("Steps to the first solution"), (NqPoint){frame.x, frame.y - line}, NQ_ALIGN_LEFT);
  label(plot, _("Board size"),
        (NqPoint){frame.x + frame.width / 2, frame.y + frame.height + line * 5 / 3},
        NQ_ALIGN_CENTRE);
}

static NqColor color_of(const Plot *plot, const Marker *marker) {
  return plot->dark ? marker->on_dark : marker->on_light;
}

static void paint_marker(const Plot *plot, const Marker *marker, NqPoint centre) {
  const double radius = MARKER_RADIUS * plot->em;
  NqPoint corners[CORNERS_OF_A_CIRCLE];
  for (int i = 0; i < marker->corners; i++) {
    const double angle = 2 * G_PI * (marker->turn + (double)i / marker->corners);
    corners[i] = (NqPoint){centre.x + radius * sin(angle), centre.y - radius * cos(angle)};
  }
  nq_canvas_polygon(plot->canvas, corners, marker->corners);
  const NqColor color = color_of(plot, marker);
  const NqColor hole = plot->dark ? NQ_PRINT_COLOR : NQ_PAPER_COLOR;
  nq_canvas_paint(plot->canvas, (NqPaint){.fill = marker->hollow ? hole : color,
                                          .stroke = color,
                                          .width = LINE_WIDTH * plot->em});
}

static void paint_line(const Plot *plot, int lesson, const Marker *marker) {
  NqPoint points[NQ_MAX_GROWTH_SIZES];
  int count = 0;
  for (int i = 0; i < plot->growth->size_count; i++) {
    const NqTally *tally = &plot->growth->tallies[i][lesson];
    const double x = x_of(plot, plot->growth->sizes[i]);
    if (tally->solved > 0)
      points[count++] = (NqPoint){x, y_of(plot, (double)tally->steps_when_solved / tally->solved)};
    else if (tally->stuck < tally->runs)
      points[count++] = (NqPoint){x, y_of(plot, NQ_CUT_OFF_STEPS)};
  }
  for (int i = 1; i < count; i++)
    nq_canvas_line(plot->canvas, points[i - 1], points[i]);
  nq_canvas_stroke(plot->canvas, color_of(plot, marker), LINE_WIDTH * plot->em);
  for (int i = 0; i < count; i++)
    paint_marker(plot, marker, points[i]);
}

static gboolean works_like_the_one_before(const NqGrowth *growth, int lesson) {
  for (int i = 0; lesson > 0 && i < growth->size_count; i++)
    if (growth->tallies[i][lesson].steps_when_solved !=
        growth->tallies[i][lesson - 1].steps_when_solved)
      return FALSE;
  return lesson > 0;
}

/* With how seldom it succeeds, since its line says nothing of that. Returns the next entry's y. */
static double paint_key_entry(const Plot *plot, int lesson, const Marker *marker, double y) {
  const double x = plot->frame.x + plot->frame.width + 2 * LINE_OF_TEXT * plot->em;
  paint_marker(plot, marker, (NqPoint){x - plot->em, y});
  label(plot, _(nq_lessons()[lesson]->title), (NqPoint){x, y}, NQ_ALIGN_LEFT);
  if (!nq_lesson_is_random(nq_lessons()[lesson]))
    return y + LINE_OF_TEXT * plot->em;

  guint least = G_MAXUINT;
  guint most = 0;
  for (int i = 0; i < plot->growth->size_count; i++) {
    const NqTally *tally = &plot->growth->tallies[i][lesson];
    least = MIN(least, 100 * tally->solved / tally->runs);
    most = MAX(most, 100 * tally->solved / tally->runs);
  }
  g_autofree char *share = g_strdup_printf(_("solves %u to %u%%"), least, most);
  y += LINE_OF_TEXT * SMALL_TEXT * plot->em;
  nq_canvas_text(plot->canvas, share, (NqPoint){x, y}, NQ_ALIGN_LEFT, SMALL_TEXT * plot->em,
                 plot->ink);
  return y + (LINE_OF_TEXT + GAP) * plot->em;
}

void nq_paint_growth(NqCanvas *canvas, const NqGrowth *growth, NqRect area, NqColor ink,
                     gboolean dark) {
  const double em = MIN(area.width / EMS_ACROSS, area.height / EMS_DOWN);
  const double above = 2 * LINE_OF_TEXT * em;
  const double below = 3 * LINE_OF_TEXT * em;
  const Plot plot = {.canvas = canvas,
                     .growth = growth,
                     .frame = {area.x + (SCALE_WIDTH + GAP) * em, area.y + above,
                               area.width - (SCALE_WIDTH + KEY_WIDTH + GAP) * em,
                               area.height - above - below},
                     .em = em,
                     .ink = ink,
                     .dark = dark};
  paint_scales(&plot);
  gsize lines = 0;
  double key_y = plot.frame.y;
  for (int lesson = 0; lesson < NQ_LESSONS; lesson++) {
    if (!works_like_the_one_before(growth, lesson))
      paint_line(&plot, lesson, &MARKERS[lines++ % G_N_ELEMENTS(MARKERS)]);
    key_y = paint_key_entry(&plot, lesson, &MARKERS[(lines - 1) % G_N_ELEMENTS(MARKERS)], key_y);
  }
}
