#include "lessons/listing-marks.h"

#include "draw/text-layout.h"
#include "lessons/syntax.h"

#include <glib/gi18n.h>

/* In ems. */
static const double NUMBERS_RIGHT = 1.55;
static const double SIGNS_LEFT = 1.85;
static const double SIGN_REACH = 0.3;
static const double ARROW_WIDTH = 0.13;
static const double PILL_GAP = 0.6;
static const double PILL_PADDING = 0.5;

static const double ROLE_SIGN_CENTRE = 1;
static const double ROLE_SIGN_REACH = 0.28;
static const double ROLE_SIGN_WIDTH = 0.17;
static const double ROLE_FRAME_WIDTH = 0.12;

static const double NUMBER_OPACITY = 0.6;
static const double PILL_TEXT_SIZE = 0.82;
static const double PILL_HEIGHT = 1.25;
static const double NUMBER_SIZE = 0.9;
static const NqColor VALUE_PILL = 0x1a5fb4ff;
static const NqColor WAITING_PILL = 0x5e5c64ff;
static const NqColor PILL_TEXT = 0xffffffff;
static const NqColor WRONG_ON_LIGHT = 0xc01c28ff;
static const NqColor WRONG_ON_DARK = 0xff7b63ff;
static const NqColor RIGHT_ON_LIGHT = 0x1b8553ff;
static const NqColor RIGHT_ON_DARK = 0x8ff0a4ff;

NqListingMarks nq_listing_marks_blank(int lines) {
  return (NqListingMarks){.lines = lines,
                          .highlights = g_new0(NqHighlightKind, lines),
                          .roles = g_new0(NqLineRole, lines),
                          .values = g_new0(char *, lines),
                          .waiting = g_new0(int, lines)};
}

NqListingMarks nq_listing_marks_new(const NqCodeListing *listing, int own_line,
                                    const NqProgramMemory *memory) {
  const NqListingMarks marks = nq_listing_marks_blank(listing->line_count);
  for (int line = 0; line < marks.lines; line++)
    marks.roles[line] = listing->roles[line];
  if (own_line >= 0)
    marks.highlights[own_line] = NQ_HIGHLIGHT_RUNS;

  for (guint i = 0; i < memory->highlight_count; i++) {
    const int line = nq_code_listing_find(listing, memory->highlights[i].tag);
    marks.highlights[line] = memory->highlights[i].kind;
    marks.values[line] = g_strdup(memory->highlights[i].note);
  }
  for (guint i = 0; i < memory->frame_count; i++) {
    const NqStackFrame *frame = &memory->frames[i];
    if (frame->waits_at)
      marks.waiting[nq_code_listing_find(listing, frame->waits_at)]++;
    for (guint v = 0; v < frame->variable_count; v++) {
      const char *tag = frame->variables[v].tag;
      const int line = tag ? nq_code_listing_find(listing, tag) : -1;
      if (line >= 0 && !marks.values[line])
        marks.values[line] = nq_memory_values_at(memory, tag);
    }
  }
  return marks;
}

void nq_listing_marks_clear(NqListingMarks *marks) {
  for (int line = 0; line < marks->lines; line++)
    g_free(marks->values[line]);
  g_free(marks->highlights);
  g_free(marks->roles);
  g_free(marks->values);
  g_free(marks->waiting);
  *marks = (NqListingMarks){0};
}

static double middle_of(const NqListingPainter *painter, int line) {
  return painter->origin.y + (line + 0.5) * painter->line_height;
}

static int number_of(const NqListingPainter *painter, int line) {
  return painter->numbers ? painter->numbers[line] : line + 1;
}

static void paint_band(const NqListingPainter *painter, int line) {
  const NqHighlightKind highlight = painter->marks->highlights[line];
  const double middle = middle_of(painter, line);
  if (highlight != NQ_HIGHLIGHT_NONE) {
    nq_canvas_rect(painter->canvas, (NqRect){painter->origin.x, middle - painter->line_height / 2,
                                             painter->width, painter->line_height});
    nq_canvas_fill(painter->canvas, nq_highlight_color(highlight, painter->dark));
  }
}

static void paint_number(const NqListingPainter *painter, int line) {
  const NqPoint at = {painter->origin.x + NUMBERS_RIGHT * painter->em, middle_of(painter, line)};
  nq_canvas_text(painter->canvas, nq_count_label((guint64)number_of(painter, line)).text, at,
                 NQ_ALIGN_RIGHT, nq_canvas_legible(painter->canvas, NUMBER_SIZE * painter->em),
                 nq_color_fade(painter->ink, NUMBER_OPACITY));
}

static NqColor color_of_role(NqLineRole role, gboolean dark) {
  if (role == NQ_ROLE_WRONG)
    return dark ? WRONG_ON_DARK : WRONG_ON_LIGHT;
  return dark ? RIGHT_ON_DARK : RIGHT_ON_LIGHT;
}

/* A cross or a tick, in place of the line's number. */
static void paint_role(const NqListingPainter *painter, int line) {
  const NqLineRole role = painter->marks->roles[line];
  const NqPoint at = {painter->origin.x + ROLE_SIGN_CENTRE * painter->em, middle_of(painter, line)};
  const double reach = ROLE_SIGN_REACH * painter->em;
  if (role == NQ_ROLE_WRONG) {
    nq_canvas_cross(painter->canvas, at, reach);
  } else {
    nq_canvas_move_to(painter->canvas, (NqPoint){at.x - reach, at.y});
    nq_canvas_line_to(painter->canvas, (NqPoint){at.x - reach / 3, at.y + reach});
    nq_canvas_line_to(painter->canvas, (NqPoint){at.x + reach, at.y - reach});
  }
  nq_canvas_stroke(painter->canvas, color_of_role(role, painter->dark),
                   ROLE_SIGN_WIDTH * painter->em);
}

/* Each frame holds a wrong line and the right one below it. */
static void frame_wrong_lines(const NqListingPainter *painter) {
  const NqListingMarks *marks = painter->marks;
  for (int first = 0; first < marks->lines; first++) {
    if (marks->roles[first] != NQ_ROLE_WRONG || number_of(painter, first) == 0)
      continue;
    int end = first;
    while (end < marks->lines && marks->roles[end] == NQ_ROLE_WRONG)
      end++;
    while (end < marks->lines && marks->roles[end] == NQ_ROLE_RIGHT)
      end++;
    const NqRect both = {painter->origin.x, painter->origin.y + first * painter->line_height,
                         painter->width, (end - first) * painter->line_height};
    nq_canvas_frame(painter->canvas, both, ROLE_FRAME_WIDTH * painter->em,
                    color_of_role(NQ_ROLE_WRONG, painter->dark));
  }
}

static void paint_pointer(const NqListingPainter *painter, NqPoint back) {
  const double reach = SIGN_REACH * painter->em;
  const NqPoint corners[] = {
      {back.x, back.y - reach}, {back.x + 2 * reach, back.y}, {back.x, back.y + reach}};
  nq_canvas_polygon(painter->canvas, corners, G_N_ELEMENTS(corners));
  nq_canvas_fill(painter->canvas, painter->ink);
}

static int line_with_highlight(const NqListingMarks *marks, NqHighlightKind kind) {
  for (int line = 0; line < marks->lines; line++)
    if (marks->highlights[line] == kind)
      return line;
  return -1;
}

static void paint_signs(const NqListingPainter *painter) {
  const double left = painter->origin.x + SIGNS_LEFT * painter->em;
  const int from = line_with_highlight(painter->marks, NQ_HIGHLIGHT_RETURNS);
  const int to = line_with_highlight(painter->marks, NQ_HIGHLIGHT_RESUMES);
  if (from >= 0 && to >= 0) {
    const double inner = left + 2 * SIGN_REACH * painter->em;
    nq_canvas_move_to(painter->canvas, (NqPoint){inner, middle_of(painter, from)});
    nq_canvas_line_to(painter->canvas, (NqPoint){left, middle_of(painter, from)});
    nq_canvas_line_to(painter->canvas, (NqPoint){left, middle_of(painter, to)});
    nq_canvas_line_to(painter->canvas, (NqPoint){inner, middle_of(painter, to)});
    nq_canvas_stroke(painter->canvas, painter->ink, ARROW_WIDTH * painter->em);
    paint_pointer(painter, (NqPoint){inner, middle_of(painter, to)});
    return;
  }
  for (int line = painter->first_line; line <= painter->last_line; line++)
    if (painter->marks->highlights[line] == NQ_HIGHLIGHT_RUNS && number_of(painter, line) > 0)
      paint_pointer(painter, (NqPoint){left, middle_of(painter, line)});
}

void nq_paint_under_listing(const NqListingPainter *painter) {
  for (int line = painter->first_line; line <= painter->last_line; line++) {
    paint_band(painter, line);
    if (number_of(painter, line) == 0)
      continue;
    if (painter->marks->roles[line] == NQ_ROLE_PLAIN)
      paint_number(painter, line);
    else
      paint_role(painter, line);
  }
  frame_wrong_lines(painter);
  paint_signs(painter);
}

char *nq_listing_pill_text(const NqListingMarks *marks, int line) {
  const int waiting = marks->waiting[line];
  if (marks->values[line] || waiting == 0)
    return g_strdup(marks->values[line]);
  return g_strdup_printf(ngettext("%d call waits", "%d calls wait", waiting), waiting);
}

double nq_listing_pill_width(const NqCanvas *canvas, const char *text, double em) {
  return nq_text_width(text, nq_canvas_legible(canvas, PILL_TEXT_SIZE * em), TRUE) +
         (PILL_GAP + 2 * PILL_PADDING) * em;
}

static void paint_pill(const NqListingPainter *painter, int line, const char *text, NqColor color) {
  const double em = painter->em;
  const double middle = middle_of(painter, line);
  const double width = nq_listing_pill_width(painter->canvas, text, em) - PILL_GAP * em;
  /* It may cover the end of a long line, but is never out of sight. */
  const double left =
      painter->origin.x + MIN(painter->text_ends[line] + PILL_GAP * em, painter->width - width);
  nq_canvas_pill(painter->canvas,
                 (NqRect){left, middle - PILL_HEIGHT * em / 2, width, PILL_HEIGHT * em}, color);
  nq_canvas_bold_text(painter->canvas, text, (NqPoint){left + width / 2, middle}, NQ_ALIGN_CENTRE,
                      nq_canvas_legible(painter->canvas, PILL_TEXT_SIZE * em), PILL_TEXT);
}

void nq_paint_over_listing(const NqListingPainter *painter) {
  for (int line = painter->first_line; line <= painter->last_line; line++) {
    g_autofree char *text = nq_listing_pill_text(painter->marks, line);
    if (text)
      paint_pill(painter, line, text, painter->marks->values[line] ? VALUE_PILL : WAITING_PILL);
  }
}
