#include "panels.h"

#include "syntax.h"
#include "widgets/screen.h"
#include "widgets/settings.h"
#include "widgets/widgets.h"

#include <math.h>

/* In ems. */
static const double LINE_HEIGHT = 1.5;
static const double PILL_HEIGHT = 1.4;
static const double PILL_PADDING = 0.55;
static const double SIGN_WIDTH = 2.1;
static const double MARGIN = 0.5;

static const double SHRINKING = 0.92;
static const double SMALLEST_TEXT = 0.5;

struct _NqWorkingView {
  GtkWidget parent;
  NqLessonPlayer *player;
  char *note;
};

G_DEFINE_FINAL_TYPE(NqWorkingView, nq_working_view, GTK_TYPE_WIDGET)

typedef struct {
  PangoLayout *layout;
  NqColor ground, ink; /* a ground of 0 is none */
  double padding, width, height;
} Piece;

static void piece_clear(Piece *piece) {
  g_clear_object(&piece->layout);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Piece, piece_clear)

static void color_piece(Piece *piece, NqPartKind kind, const NqStyle *style) {
  const NqTheme *theme = nq_theme(style->theme);
  piece->ink = style->label_color;
  switch (kind) {
  case NQ_PART_ROW_LEG:
  case NQ_PART_COLUMN_LEG:
    piece->ground = kind == NQ_PART_ROW_LEG ? theme->row_leg : theme->column_leg;
    piece->ink = theme->halo;
    break;
  case NQ_PART_RETURNS:
    piece->ground = nq_light_color(NQ_LIGHT_RETURNS, nq_is_dark());
    break;
  case NQ_PART_GOES_ON:
    piece->ground = nq_light_color(NQ_LIGHT_GOES_ON, nq_is_dark());
    break;
  case NQ_PART_WORDS:
  case NQ_PART_CODE:
    break;
  }
}

static Piece make_piece(GtkWidget *widget, NqPartKind kind, const char *text, double em) {
  const NqStyle style = nq_style_for(widget);
  Piece piece = {.layout = gtk_widget_create_pango_layout(widget, text)};
  g_autoptr(PangoFontDescription) font = nq_widget_font(widget, em);
  if (kind == NQ_PART_CODE || kind == NQ_PART_RETURNS || kind == NQ_PART_GOES_ON)
    pango_font_description_set_family(font, "monospace");
  pango_layout_set_font_description(piece.layout, font);
  color_piece(&piece, kind, &style);

  int width = 0;
  int height = 0;
  pango_layout_get_pixel_size(piece.layout, &width, &height);
  piece.padding = piece.ground ? PILL_PADDING * em : 0;
  piece.width = width + 2 * piece.padding;
  piece.height = height;
  return piece;
}

/* `at` and `align` are as for an NqFont. */
static void draw_piece(GtkSnapshot *snapshot, const Piece *piece, NqPoint at, double align,
                       double em) {
  const double left = at.x - align * piece->width;
  if (piece->ground)
    nq_snapshot_pill(snapshot,
                     (NqRect){left, at.y - PILL_HEIGHT * em / 2, piece->width, PILL_HEIGHT * em},
                     piece->ground);
  nq_snapshot_text(snapshot, piece->layout,
                   (NqPoint){left + piece->padding, at.y - piece->height / 2}, piece->ink);
}

typedef struct {
  double left, right;
} Widths;

static Widths measure_sides(GtkWidget *widget, const NqWorking *working, double em) {
  Widths widths = {0};
  for (guint i = 0; i < working->count; i++) {
    const NqWorkingLine *line = &working->lines[i];
    g_auto(Piece) left = make_piece(widget, line->left.kind, line->left.text, em);
    g_auto(Piece) right = make_piece(widget, line->right.kind, line->right.text, em);
    widths.left = MAX(widths.left, left.width);
    widths.right = MAX(widths.right, right.width);
  }
  return widths;
}

/* What is too wide is set smaller, and never broken. */
static void draw_working(GtkWidget *widget, GtkSnapshot *snapshot, const NqWorking *working) {
  const double full_em = nq_widget_em(widget);
  Widths widths = measure_sides(widget, working, full_em);
  double em = full_em;
  /* Letters take whole pixels, so smaller text may be no narrower. */
  while (em > SMALLEST_TEXT * full_em &&
         widths.left + widths.right + (SIGN_WIDTH + 2 * MARGIN) * em >
             gtk_widget_get_width(widget)) {
    em *= SHRINKING;
    widths = measure_sides(widget, working, em);
  }

  const double sign_x = (gtk_widget_get_width(widget) + widths.left - widths.right) / 2;
  const double gap = SIGN_WIDTH * em / 2;
  for (guint i = 0; i < working->count; i++) {
    const NqWorkingLine *line = &working->lines[i];
    const double y = (i + 0.5) * LINE_HEIGHT * full_em;
    g_auto(Piece) left = make_piece(widget, line->left.kind, line->left.text, em);
    g_auto(Piece) sign = make_piece(widget, NQ_PART_CODE, line->sign, em);
    g_auto(Piece) right = make_piece(widget, line->right.kind, line->right.text, em);
    draw_piece(snapshot, &left, (NqPoint){sign_x - gap, y}, NQ_ALIGN_RIGHT, em);
    draw_piece(snapshot, &sign, (NqPoint){sign_x, y}, NQ_ALIGN_CENTRE, em);
    draw_piece(snapshot, &right, (NqPoint){sign_x + gap, y}, NQ_ALIGN_LEFT, em);
  }
}

static void draw_note(GtkWidget *widget, GtkSnapshot *snapshot, const char *note) {
  g_auto(Piece) full = make_piece(widget, NQ_PART_WORDS, note, nq_widget_em(widget));
  const double em =
      nq_widget_em(widget) * MIN(1, SHRINKING * gtk_widget_get_width(widget) / full.width);
  g_auto(Piece) fitted = make_piece(widget, NQ_PART_WORDS, note, em);
  draw_piece(snapshot, &fitted, (NqPoint){gtk_widget_get_width(widget) / 2.0, LINE_HEIGHT * em / 2},
             NQ_ALIGN_CENTRE, em);
}

static void nq_working_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  const NqWorkingView *self = NQ_WORKING_VIEW(widget);
  if (self->note)
    draw_note(widget, snapshot, self->note);
  else
    draw_working(widget, snapshot, nq_lesson_player_working(self->player));
}

/* Always as high as the longest working, so that the board holds still. */
static void nq_working_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline) {
  const double ems = NQ_MAX_WORKING_LINES * LINE_HEIGHT + MARGIN;
  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? (int)ceil(ems * nq_widget_em(widget)) : 0;
  *natural = *minimum;
}

static void nq_working_view_finalize(GObject *object) {
  g_free(NQ_WORKING_VIEW(object)->note);
  G_OBJECT_CLASS(nq_working_view_parent_class)->finalize(object);
}

static void nq_working_view_class_init(NqWorkingViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = nq_working_view_finalize;
  widget_class->snapshot = nq_working_view_snapshot;
  widget_class->measure = nq_working_view_measure;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void nq_working_view_init(NqWorkingView *self) {
  nq_on_style_change(self, G_CALLBACK(gtk_widget_queue_draw));
}

void nq_working_view_show(NqWorkingView *self, NqLessonPlayer *player) {
  const NqLessonState *state = nq_lesson_player_state(player);
  self->player = player;
  g_clear_pointer(&self->note, g_free);
  if (state->event == NQ_EVENT_END && state->lesson->counters_note)
    self->note = state->lesson->counters_note(state);
  g_autofree char *text = nq_working_text(nq_lesson_player_working(player));
  nq_named(GTK_WIDGET(self), self->note ? self->note : text);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
