/* Each line is a label. A GtkTextView lays its text out while it is being drawn, and its scrollbar
 * then makes GTK warn. */
#include "ui/learn/listing-view.h"

#include "lessons/listing-marks.h"
#include "lessons/syntax.h"
#include "ui/learn/text-size.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

#include <math.h>

/* As shares of the size of the text around the listing. */
static const double SMALLEST_TEXT = 0.7;
static const double LARGEST_TEXT = 1.1;

static const double CURSOR_WIDTH = 2; /* pixels */
static const double SIZE_STEP = 0.25; /* pixels */

/* In ems. */
static const double TIGHTEST_LINE = 1.25;
static const double LOOSEST_LINE = 1.6;

struct _NqListingView {
  GtkWidget parent;
  GtkAdjustment *scroll;
  GPtrArray *labels;
  char *source;
  NqLanguage language;
  int first_line, line_count, widest_line; /* of the stretch that must be in view */
  int own_line, cursor, target;
  NqListingMarks marks;
  double text_size;
  int line_height;
  guint fit_source;
};

G_DEFINE_FINAL_TYPE(NqListingView, nq_listing_view, GTK_TYPE_WIDGET)

/* Scrolls no more than it must. */
static void reveal_line(NqListingView *self, int line) {
  if (self->scroll && line >= 0)
    gtk_adjustment_clamp_page(self->scroll, line * self->line_height,
                              (line + 1) * self->line_height);
}

static void frame_the_steps(NqListingView *self) {
  const int lines_in_view = (int)gtk_adjustment_get_page_size(self->scroll) / self->line_height;
  const int last_line = self->first_line + self->line_count - 1;
  const int spare = lines_in_view - self->line_count;
  /* From the very top if that shows them all, and otherwise with a line or so above them. */
  const int top = last_line < lines_in_view ? 0 : self->first_line - MAX(spare, 0) / 2;
  /* The viewport hears of a new height only at its next layout, and would clamp to the old one. */
  const double height = (double)self->labels->len * self->line_height;
  if (height > gtk_adjustment_get_upper(self->scroll))
    gtk_adjustment_set_upper(self->scroll, height);
  gtk_adjustment_set_value(self->scroll, top * self->line_height);
  reveal_line(self, self->own_line);
}

static void add_attribute(PangoAttrList *list, PangoAttribute *attribute, const NqToken *token) {
  attribute->start_index = (guint)token->start;
  attribute->end_index = (guint)token->end;
  pango_attr_list_insert(list, attribute);
}

static void color_token(PangoAttrList *list, const NqToken *token, double text_size) {
  const GdkRGBA color = nq_rgba(nq_token_color(token->kind, nq_is_dark()));
  add_attribute(list,
                pango_attr_foreground_new((guint16)(color.red * G_MAXUINT16),
                                          (guint16)(color.green * G_MAXUINT16),
                                          (guint16)(color.blue * G_MAXUINT16)),
                token);
  if (token->kind != NQ_TOKEN_COMMENT)
    return;
  add_attribute(list, pango_attr_family_new("sans-serif"), token);
  add_attribute(list,
                pango_attr_size_new_absolute(pango_units_from_double(NQ_COMMENT_SIZE * text_size)),
                token);
}

static void style_lines(NqListingView *self) {
  for (guint line = 0; line < self->labels->len; line++) {
    GtkLabel *label = self->labels->pdata[line];
    g_autoptr(PangoAttrList) list = pango_attr_list_new();
    g_autoptr(GArray) tokens = nq_find_tokens(gtk_label_get_text(label), self->language);
    pango_attr_list_insert(list,
                           pango_attr_size_new_absolute(pango_units_from_double(self->text_size)));
    for (guint i = 0; i < tokens->len; i++)
      color_token(list, &g_array_index(tokens, NqToken, i), self->text_size);
    gtk_label_set_attributes(label, list);
  }
}

/* Measured, since a letter's width may be rounded to whole pixels. */
static double width_at(NqListingView *self, double text_size) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), "0000000000");
  g_autoptr(PangoFontDescription) font = nq_widget_font(GTK_WIDGET(self), text_size);
  pango_layout_set_font_description(layout, font);
  int width = 0;
  pango_layout_get_pixel_size(layout, &width, NULL);
  const double character = (double)width / pango_layout_get_character_count(layout);
  return NQ_GUTTER_WIDTH * text_size + character * self->widest_line;
}

static gboolean fit_text(gpointer data) {
  NqListingView *self = data;
  GtkWidget *viewport = gtk_widget_get_parent(GTK_WIDGET(self));
  self->fit_source = 0;
  /* Text that the user has made larger may need scrolling down, but never sideways. */
  const double chosen = nq_chosen_text_scale();
  const double em = nq_widget_em(viewport);
  const double smallest = SMALLEST_TEXT * em / MAX(chosen, 1);
  const double room_for_a_line = (double)gtk_widget_get_height(viewport) / self->line_count;
  double size = MIN(chosen * floor(room_for_a_line) / TIGHTEST_LINE, LARGEST_TEXT * em);
  /* Likewise on a projector, where it must be read from the back. */
  GtkRoot *window = gtk_widget_get_root(viewport);
  if (window && gtk_window_is_fullscreen(GTK_WINDOW(window)))
    size = MAX(size, LARGEST_TEXT * em);
  while (size > smallest && width_at(self, size) > gtk_widget_get_width(viewport))
    size -= SIZE_STEP;
  size = MAX(size, smallest);
  const int line_height =
      (int)CLAMP(room_for_a_line, round(TIGHTEST_LINE * size), LOOSEST_LINE * size);
  if (size != self->text_size || line_height != self->line_height) {
    self->text_size = size;
    self->line_height = line_height;
    style_lines(self);
    gtk_widget_queue_resize(GTK_WIDGET(self));
  }
  frame_the_steps(self);
  gtk_widget_queue_draw(GTK_WIDGET(self)); /* only the lines in view are drawn */
  return G_SOURCE_REMOVE;
}

/* Neither a font nor the scrolling may change in the middle of a layout. */
static void fit_text_soon(NqListingView *self) {
  if (!self->fit_source && self->source && self->scroll)
    self->fit_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fit_text, self, NULL);
}

static void set_text(NqListingView *self, const NqCodeListing *listing, NqLanguage language) {
  g_free(self->source);
  self->source = g_strdup(listing->source);
  self->language = language;

  g_auto(GStrv) lines = g_strsplit(listing->shown, "\n", -1);
  g_ptr_array_set_size(self->labels, 0);
  for (int line = 0; line < listing->line_count; line++) {
    GtkWidget *label = gtk_label_new(lines[line]);
    gtk_widget_set_direction(label, GTK_TEXT_DIR_LTR);
    gtk_widget_set_parent(label, GTK_WIDGET(self));
    g_ptr_array_add(self->labels, label);
  }
  style_lines(self);
}

static void set_stretch(NqListingView *self, const NqCodeListing *listing) {
  self->first_line = listing->first_line;
  self->line_count = listing->last_line - listing->first_line + 1;
  self->widest_line = listing->widest_line;
  fit_text_soon(self);
}

void nq_listing_view_show(NqListingView *self, const NqCodeListing *listing, NqLanguage language,
                          int line, const NqProgramMemory *memory) {
  const gboolean line_changed = line != self->own_line;
  self->own_line = line;
  const gboolean text_changed = g_strcmp0(self->source, listing->source) != 0;
  if (text_changed)
    set_text(self, listing, language);
  if (text_changed || listing->first_line != self->first_line)
    set_stretch(self, listing);
  nq_listing_marks_clear(&self->marks);
  self->marks = nq_listing_marks_new(listing, line, memory);
  if (line_changed)
    reveal_line(self, line);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void nq_listing_view_set_cursor(NqListingView *self, int line, int target) {
  if (line != self->cursor)
    reveal_line(self, line);
  self->cursor = line;
  self->target = target;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

int nq_listing_view_line_at(NqListingView *self, double y) {
  return CLAMP((int)y / self->line_height, 0, (int)self->labels->len - 1);
}

const char *nq_listing_view_line_text(NqListingView *self, int line) {
  return gtk_label_get_text(self->labels->pdata[line]);
}

const char *nq_listing_view_source(NqListingView *self) {
  return self->source;
}

static int gutter_width(const NqListingView *self) {
  return (int)ceil(NQ_GUTTER_WIDTH * self->text_size);
}

static void paint_marks(GtkWidget *widget, GtkSnapshot *snapshot, NqListingPainter painter,
                        void (*paint)(const NqListingPainter *painter)) {
  const int lines = painter.last_line - painter.first_line + 1;
  const NqRect area = {0, painter.first_line * painter.line_height, gtk_widget_get_width(widget),
                       lines * painter.line_height};
  g_auto(NqPainting) painting = nq_painting_begin(widget, snapshot, area);
  painter.canvas = painting.canvas;
  paint(&painter);
}

static void paint_cursor(NqListingView *self, GtkSnapshot *snapshot,
                         const NqListingPainter *painter) {
  g_auto(NqPainting) painting =
      nq_painting_begin(GTK_WIDGET(self), snapshot, nq_widget_area(GTK_WIDGET(self)));
  nq_canvas_frame(
      painting.canvas,
      (NqRect){0, self->cursor * painter->line_height, painter->width, painter->line_height},
      CURSOR_WIDTH, painter->ink);
  if (self->target < 0)
    return;
  nq_canvas_rect(painting.canvas, (NqRect){0, self->target * painter->line_height - CURSOR_WIDTH,
                                           painter->width, 2 * CURSOR_WIDTH});
  nq_canvas_fill(painting.canvas, painter->ink);
}

static void nq_listing_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  NqListingView *self = NQ_LISTING_VIEW(widget);
  const int lines = (int)self->labels->len;
  const double top = gtk_adjustment_get_value(self->scroll);
  const double bottom = top + gtk_adjustment_get_page_size(self->scroll);
  g_autofree double *text_ends = g_new(double, lines);
  for (int line = 0; line < lines; line++)
    text_ends[line] = gutter_width(self) + gtk_widget_get_width(self->labels->pdata[line]);
  NqListingPainter painter = {.marks = &self->marks,
                              .width = gtk_widget_get_width(widget),
                              .line_height = self->line_height,
                              .em = self->text_size,
                              .first_line = MIN((int)top / self->line_height, lines - 1),
                              .last_line = MIN((int)bottom / self->line_height, lines - 1),
                              .text_ends = text_ends,
                              .ink = nq_style_for(widget).label_color,
                              .dark = nq_is_dark()};
  paint_marks(widget, snapshot, painter, nq_paint_under_listing);
  for (int line = painter.first_line; line <= painter.last_line; line++)
    gtk_widget_snapshot_child(widget, self->labels->pdata[line], snapshot);
  painter.width = gtk_widget_get_width(gtk_widget_get_parent(widget));
  paint_marks(widget, snapshot, painter, nq_paint_over_listing);
  if (self->cursor >= 0)
    paint_cursor(self, snapshot, &painter);
}

static void nq_listing_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline) {
  const NqListingView *self = NQ_LISTING_VIEW(widget);
  int widest = 0;
  for (guint line = 0; line < self->labels->len; line++) {
    int width = 0;
    gtk_widget_measure(self->labels->pdata[line], GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL,
                       NULL, NULL);
    widest = MAX(widest, width);
  }
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? gutter_width(self) + widest
                                                       : (int)self->labels->len * self->line_height;
  *natural = *minimum;
}

/* By their baselines, since a line with Chinese is higher. */
static void nq_listing_view_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  NqListingView *self = NQ_LISTING_VIEW(widget);
  for (guint line = 0; line < self->labels->len; line++) {
    GtkWidget *label = self->labels->pdata[line];
    GtkAllocation place = {.x = gutter_width(self)};
    int own_baseline = 0;
    gtk_widget_measure(label, GTK_ORIENTATION_HORIZONTAL, -1, &place.width, NULL, NULL, NULL);
    gtk_widget_measure(label, GTK_ORIENTATION_VERTICAL, -1, &place.height, NULL, &own_baseline,
                       NULL);
    place.y =
        (int)round((line + 0.5) * self->line_height + NQ_BASELINE * self->text_size) - own_baseline;
    gtk_widget_size_allocate(label, &place, -1);
  }
}

/* The viewport tells its adjustments of a new size, even where the listing keeps its own. */
static void nq_listing_view_map(GtkWidget *widget) {
  NqListingView *self = NQ_LISTING_VIEW(widget);
  GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(widget));
  GTK_WIDGET_CLASS(nq_listing_view_parent_class)->map(widget);
  self->scroll = gtk_scrollable_get_vadjustment(viewport);
  g_signal_connect_swapped(self->scroll, "changed", G_CALLBACK(fit_text_soon), self);
  g_signal_connect_swapped(self->scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self);
  g_signal_connect_swapped(gtk_scrollable_get_hadjustment(viewport), "changed",
                           G_CALLBACK(fit_text_soon), self);
  fit_text_soon(self);
}

static void nq_listing_view_unmap(GtkWidget *widget) {
  NqListingView *self = NQ_LISTING_VIEW(widget);
  GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(widget));
  g_signal_handlers_disconnect_by_data(self->scroll, self);
  self->scroll = NULL;
  g_signal_handlers_disconnect_by_data(gtk_scrollable_get_hadjustment(viewport), self);
  g_clear_handle_id(&self->fit_source, g_source_remove);
  GTK_WIDGET_CLASS(nq_listing_view_parent_class)->unmap(widget);
}

static void nq_listing_view_dispose(GObject *object) {
  g_ptr_array_set_size(NQ_LISTING_VIEW(object)->labels, 0);
  G_OBJECT_CLASS(nq_listing_view_parent_class)->dispose(object);
}

static void nq_listing_view_finalize(GObject *object) {
  NqListingView *self = NQ_LISTING_VIEW(object);
  nq_listing_marks_clear(&self->marks);
  g_ptr_array_unref(self->labels);
  g_free(self->source);
  G_OBJECT_CLASS(nq_listing_view_parent_class)->finalize(object);
}

static void nq_listing_view_class_init(NqListingViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = nq_listing_view_dispose;
  G_OBJECT_CLASS(class)->finalize = nq_listing_view_finalize;
  widget_class->measure = nq_listing_view_measure;
  widget_class->size_allocate = nq_listing_view_size_allocate;
  widget_class->snapshot = nq_listing_view_snapshot;
  widget_class->map = nq_listing_view_map;
  widget_class->unmap = nq_listing_view_unmap;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void nq_listing_view_init(NqListingView *self) {
  const int until_fitted = 12;
  self->labels = g_ptr_array_new_with_free_func((GDestroyNotify)gtk_widget_unparent);
  self->cursor = -1;
  self->target = -1;
  self->text_size = until_fitted;
  self->line_height = until_fitted;
  nq_styled(GTK_WIDGET(self), "monospace");
  nq_on_style_change(self, G_CALLBACK(style_lines));
  g_signal_connect_object(nq_settings(), "changed::learn-text-size", G_CALLBACK(fit_text_soon),
                          self, G_CONNECT_SWAPPED);
}
