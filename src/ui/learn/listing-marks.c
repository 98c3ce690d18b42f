#include "listing-marks.h"

#include "syntax.h"
#include "widgets/screen.h"
#include "widgets/settings.h"

#include <glib/gi18n.h>

/* In ems. */
static const double NUMBERS_RIGHT = 1.55;
static const double SIGNS_LEFT = 1.85;
static const double SIGN_REACH = 0.3;
static const double ARROW_WIDTH = 0.13;
static const double PILL_GAP = 0.6;
static const double PILL_PADDING = 0.5;

static const double NUMBER_OPACITY = 0.6;
static const double PILL_TEXT_SIZE = 0.92;
static const NqColor VALUE_PILL = 0x1a5fb4ff;
static const NqColor WAITING_PILL = 0x5e5c64ff;
static const NqColor PILL_TEXT = 0xffffffff;

NqListingMarks nq_listing_marks_new(const NqCodeListing *listing, int lines, int own_line,
                                    const NqMemory *memory) {
  const NqListingMarks marks = {.lines = lines,
                                .lights = g_new0(NqLightKind, lines),
                                .values = g_new0(char *, lines),
                                .waiting = g_new0(int, lines)};
  if (own_line >= 0)
    marks.lights[own_line] = NQ_LIGHT_RUNS;

  for (guint i = 0; i < memory->light_count; i++) {
    const int line = nq_code_listing_find(listing, memory->lights[i].line);
    marks.lights[line] = memory->lights[i].kind;
    marks.values[line] = g_strdup(memory->lights[i].note);
  }
  for (guint i = 0; i < memory->frame_count; i++) {
    const NqFrame *frame = &memory->frames[i];
    if (frame->waits_at)
      marks.waiting[nq_code_listing_find(listing, frame->waits_at)]++;
    for (guint v = 0; v < frame->variable_count; v++) {
      const int line = nq_code_listing_find(listing, frame->variables[v].line);
      if (!marks.values[line])
        marks.values[line] = nq_memory_values_at(memory, frame->variables[v].line);
    }
  }
  return marks;
}

void nq_listing_marks_clear(NqListingMarks *marks) {
  for (int line = 0; line < marks->lines; line++)
    g_free(marks->values[line]);
  g_free(marks->lights);
  g_free(marks->values);
  g_free(marks->waiting);
  *marks = (NqListingMarks){0};
}

typedef struct {
  const NqListingMarks *marks;
  GtkTextView *view;
  GtkSnapshot *snapshot;
  GdkRectangle visible;
  double em;
  NqColor ink;
} Pen;

/* From the left edge to the end of the line's text. */
static NqRect line_area(const Pen *pen, int line) {
  GtkTextIter end;
  GdkRectangle last;
  int top = 0;
  int height = 0;
  gtk_text_buffer_get_iter_at_line(gtk_text_view_get_buffer(pen->view), &end, line);
  gtk_text_view_get_line_yrange(pen->view, &end, &top, &height);
  if (!gtk_text_iter_ends_line(&end))
    gtk_text_iter_forward_to_line_end(&end);
  gtk_text_view_get_iter_location(pen->view, &end, &last);
  return (NqRect){0, top, last.x, height};
}

static NqPoint size_of(PangoLayout *layout) {
  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(layout, &width, &height);
  return (NqPoint){width, height};
}

static void draw_bands_and_numbers(const Pen *pen) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(pen->view), NULL);
  for (int line = 0; line < pen->marks->lines; line++) {
    const NqRect area = line_area(pen, line);
    if (area.y + area.height < pen->visible.y || area.y > pen->visible.y + pen->visible.height)
      continue;
    if (pen->marks->lights[line] != NQ_UNLIT) {
      const GdkRGBA color = nq_rgba(nq_light_color(pen->marks->lights[line], nq_is_dark()));
      gtk_snapshot_append_color(
          pen->snapshot, &color,
          &GRAPHENE_RECT_INIT(pen->visible.x, area.y, pen->visible.width, area.height));
    }
    pango_layout_set_text(layout, nq_count_label((guint64)line + 1).text, -1);
    const NqPoint size = size_of(layout);
    nq_snapshot_text(
        pen->snapshot, layout,
        (NqPoint){NUMBERS_RIGHT * pen->em - size.x, area.y + (area.height - size.y) / 2},
        nq_color_fade(pen->ink, NUMBER_OPACITY));
  }
}

static double middle_of(const Pen *pen, int line) {
  const NqRect area = line_area(pen, line);
  return area.y + area.height / 2;
}

static void draw_pointer(const Pen *pen, NqCanvas *canvas, NqPoint back) {
  const double reach = SIGN_REACH * pen->em;
  const NqPoint corners[] = {
      {back.x, back.y - reach}, {back.x + 2 * reach, back.y}, {back.x, back.y + reach}};
  nq_canvas_polygon(canvas, corners, G_N_ELEMENTS(corners));
  nq_canvas_paint(canvas, (NqPaint){.fill = pen->ink});
}

static int line_with_light(const NqListingMarks *marks, NqLightKind kind) {
  for (int line = 0; line < marks->lines; line++)
    if (marks->lights[line] == kind)
      return line;
  return -1;
}

static void draw_signs(const Pen *pen) {
  const NqRect area = {0, pen->visible.y, 2 * NQ_GUTTER_WIDTH * pen->em, pen->visible.height};
  const double left = SIGNS_LEFT * pen->em;
  g_auto(NqScreen) screen = nq_screen_begin(GTK_WIDGET(pen->view), pen->snapshot, area);
  const int from = line_with_light(pen->marks, NQ_LIGHT_RETURNS);
  const int to = line_with_light(pen->marks, NQ_LIGHT_RESUMES);
  if (from >= 0 && to >= 0) {
    const double inner = left + 2 * SIGN_REACH * pen->em;
    nq_canvas_move_to(screen.canvas, (NqPoint){inner, middle_of(pen, from)});
    nq_canvas_line_to(screen.canvas, (NqPoint){left, middle_of(pen, from)});
    nq_canvas_line_to(screen.canvas, (NqPoint){left, middle_of(pen, to)});
    nq_canvas_line_to(screen.canvas, (NqPoint){inner, middle_of(pen, to)});
    nq_canvas_paint(screen.canvas, (NqPaint){.stroke = pen->ink, .width = ARROW_WIDTH * pen->em});
    draw_pointer(pen, screen.canvas, (NqPoint){inner, middle_of(pen, to)});
    return;
  }
  for (int line = 0; line < pen->marks->lines; line++)
    if (pen->marks->lights[line] == NQ_LIGHT_RUNS)
      draw_pointer(pen, screen.canvas, (NqPoint){left, middle_of(pen, line)});
}

static void draw_pill(const Pen *pen, int line, const char *text, NqColor color) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(pen->view), text);
  g_autoptr(PangoFontDescription) font =
      nq_widget_font(gtk_widget_get_parent(GTK_WIDGET(pen->view)), PILL_TEXT_SIZE * pen->em);
  pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description(layout, font);

  const NqPoint size = size_of(layout);
  const NqRect area = line_area(pen, line);
  NqRect pill = {.x = area.width + PILL_GAP * pen->em,
                 .y = area.y + 0.5,
                 .width = size.x + 2 * PILL_PADDING * pen->em,
                 .height = area.height - 1};
  /* It may cover the end of a long line, but is never out of sight. */
  pill.x = MIN(pill.x, pen->visible.x + pen->visible.width - pill.width);
  nq_snapshot_pill(pen->snapshot, pill, color);
  nq_snapshot_text(pen->snapshot, layout,
                   (NqPoint){pill.x + PILL_PADDING * pen->em, area.y + (area.height - size.y) / 2},
                   PILL_TEXT);
}

static void draw_pills(const Pen *pen) {
  for (int line = 0; line < pen->marks->lines; line++) {
    const int waiting = pen->marks->waiting[line];
    if (pen->marks->values[line]) {
      draw_pill(pen, line, pen->marks->values[line], VALUE_PILL);
    } else if (waiting > 0) {
      g_autofree char *text =
          g_strdup_printf(ngettext("%d call waits", "%d calls wait", waiting), waiting);
      draw_pill(pen, line, text, WAITING_PILL);
    }
  }
}

void nq_listing_marks_snapshot(const NqListingMarks *marks, GtkTextView *view,
                               GtkTextViewLayer layer, GtkSnapshot *snapshot) {
  Pen pen = {.marks = marks,
             .view = view,
             .snapshot = snapshot,
             .em = nq_widget_em(GTK_WIDGET(view)),
             .ink = nq_style_for(GTK_WIDGET(view)).label_color};
  gtk_text_view_get_visible_rect(view, &pen.visible);
  if (layer == GTK_TEXT_VIEW_LAYER_BELOW_TEXT) {
    draw_bands_and_numbers(&pen);
    draw_signs(&pen);
  } else {
    draw_pills(&pen);
  }
}
