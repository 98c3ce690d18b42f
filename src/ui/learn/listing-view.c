#include "listing-view.h"

#include "listing-marks.h"
#include "syntax.h"
#include "text-size.h"
#include "widgets/screen.h"
#include "widgets/settings.h"

#include <math.h>

/* As shares of the size of the text around the listing. */
static const double SMALLEST_TEXT = 0.7;
static const double LARGEST_TEXT = 1.1;

static const double COMMENT_SIZE = 0.92; /* as a share of the code's */

/* In pixels. */
static const double SIZE_STEP = 0.25;
static const double ROUNDING_ERROR = 0.01;

/* In ems. */
static const double TIGHTEST_LINE = 1.25;
static const double LOOSEST_LINE = 1.6;

/* Room for a short line with its comment, or a loop with its values. */
enum { LEAST_CHARACTERS = 55 };

struct _NqListingView {
  GtkTextView parent;
  GtkTextTag *tags[NQ_TOKEN_KINDS];
  GtkCssProvider *font;
  char *source;
  int first_line, line_count, widest_line; /* of the stretch that must be in view */
  int own_line;
  NqListingMarks marks;
  double text_size;
  int line_height;
  guint fit_source, frame_source;
};

G_DEFINE_FINAL_TYPE(NqListingView, nq_listing_view, GTK_TYPE_TEXT_VIEW)

static GtkAdjustment *scroll_of(NqListingView *self) {
  return gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self));
}

/* Scrolls no more than it must to show these lines. */
static void reveal_lines(NqListingView *self, int first, int count) {
  gtk_adjustment_clamp_page(scroll_of(self), first * self->line_height,
                            (first + count) * self->line_height);
}

static void frame_the_steps(NqListingView *self) {
  const int lines_in_view = gtk_widget_get_height(GTK_WIDGET(self)) / MAX(self->line_height, 1);
  const int last_line = self->first_line + self->line_count - 1;
  const int spare = lines_in_view - self->line_count;
  /* From the very top if that shows them all, and otherwise with a line or so above them. */
  const int top = last_line < lines_in_view ? 0 : self->first_line - MAX(spare, 0) / 2;
  gtk_adjustment_set_value(scroll_of(self), top * self->line_height);
  reveal_lines(self, self->own_line, 1);
}

/* Measured, since a letter's width may be rounded to whole pixels. */
static double width_at(NqListingView *self, double text_size) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), "0000000000");
  g_autoptr(PangoFontDescription) font = nq_widget_font(GTK_WIDGET(self), text_size);
  pango_layout_set_font_description(layout, font);
  int width = 0;
  pango_layout_get_pixel_size(layout, &width, NULL);
  const double character = (double)width / pango_layout_get_character_count(layout);
  return NQ_GUTTER_WIDTH * text_size + character * MAX(self->widest_line, LEAST_CHARACTERS);
}

static gboolean fit_text(gpointer data) {
  NqListingView *self = data;
  GtkWidget *widget = GTK_WIDGET(self);
  self->fit_source = 0;
  /* Text that the user has made larger may need scrolling down, but never sideways. */
  const double chosen = nq_chosen_text_scale();
  const double em = nq_widget_em(gtk_widget_get_parent(widget));
  const double smallest = SMALLEST_TEXT * em / MAX(chosen, 1);
  const double room_for_a_line = (double)gtk_widget_get_height(widget) / self->line_count;
  double size = MIN(chosen * floor(room_for_a_line) / TIGHTEST_LINE, LARGEST_TEXT * em);
  while (size > smallest && width_at(self, size) > gtk_widget_get_width(widget))
    size -= SIZE_STEP;
  size = MAX(size, smallest);
  const int line_height =
      (int)CLAMP(room_for_a_line, ceil(TIGHTEST_LINE * size - ROUNDING_ERROR), LOOSEST_LINE * size);
  if (size == self->text_size && line_height == self->line_height)
    return G_SOURCE_REMOVE;

  self->text_size = size;
  self->line_height = line_height;
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *css =
      g_strdup_printf("textview { font-size: %spx; line-height: %dpx; }",
                      g_ascii_formatd(number, sizeof number, "%.2f", size), line_height);
  gtk_css_provider_load_from_data(self->font, css, -1);
  gtk_text_view_set_left_margin(GTK_TEXT_VIEW(self), (int)ceil(NQ_GUTTER_WIDTH * size));
  return G_SOURCE_REMOVE;
}

/* A font cannot be changed in the middle of a layout. */
static void fit_text_soon(gpointer data) {
  NqListingView *self = data;
  if (!self->fit_source && self->source)
    self->fit_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, fit_text, self, NULL);
}

static void set_text(NqListingView *self, const NqCodeListing *listing, NqLanguage language) {
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self));
  g_free(self->source);
  self->source = g_strdup(listing->source);
  self->first_line = listing->first_line;
  self->line_count = listing->last_line - listing->first_line + 1;
  self->widest_line = listing->widest_line;
  const char *source = self->source;
  gtk_text_buffer_set_text(buffer, source, (int)strlen(source) - 1); /* without the last newline */

  g_autoptr(GArray) tokens = nq_find_tokens(source, language);
  for (guint i = 0; i < tokens->len; i++) {
    const NqToken *token = &g_array_index(tokens, NqToken, i);
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_iter_at_offset(buffer, &start, (int)g_utf8_strlen(source, token->start));
    gtk_text_buffer_get_iter_at_offset(buffer, &end, (int)g_utf8_strlen(source, token->end));
    gtk_text_buffer_apply_tag(buffer, self->tags[token->kind], &start, &end);
  }
  fit_text_soon(self);
  frame_the_steps(self);
}

void nq_listing_view_show(NqListingView *self, const NqCodeListing *listing, NqLanguage language,
                          int line, const NqMemory *memory) {
  const gboolean line_changed = line != self->own_line;
  self->own_line = line;
  if (g_strcmp0(self->source, listing->source) != 0)
    set_text(self, listing, language);
  const int lines = gtk_text_buffer_get_line_count(gtk_text_view_get_buffer(GTK_TEXT_VIEW(self)));
  nq_listing_marks_clear(&self->marks);
  self->marks = nq_listing_marks_new(listing, lines, line, memory);
  if (line_changed)
    reveal_lines(self, line, 1);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void color_tags(NqListingView *self) {
  for (NqTokenKind kind = 0; kind < NQ_TOKEN_KINDS; kind++) {
    const GdkRGBA color = nq_rgba(nq_token_color(kind, nq_is_dark()));
    g_object_set(self->tags[kind], "foreground-rgba", &color, NULL);
  }
}

static gboolean frame_when_idle(gpointer data) {
  NQ_LISTING_VIEW(data)->frame_source = 0;
  frame_the_steps(data);
  return G_SOURCE_REMOVE;
}

/* Scrolling lays more text out, which must not happen in the middle of a layout. */
static void frame_soon(NqListingView *self) {
  if (!self->frame_source)
    self->frame_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, frame_when_idle, self, NULL);
}

/* The text is laid out bit by bit, so its height changes several times. */
static void watch_scrolling(NqListingView *self) {
  if (scroll_of(self))
    g_signal_connect_object(scroll_of(self), "changed", G_CALLBACK(frame_soon), self,
                            G_CONNECT_SWAPPED);
}

static void nq_listing_view_snapshot_layer(GtkTextView *view, GtkTextViewLayer layer,
                                           GtkSnapshot *snapshot) {
  nq_listing_marks_snapshot(&NQ_LISTING_VIEW(view)->marks, view, layer, snapshot);
}

static void nq_listing_view_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  GTK_WIDGET_CLASS(nq_listing_view_parent_class)->size_allocate(widget, width, height, baseline);
  fit_text_soon(widget);
}

static void nq_listing_view_unroot(GtkWidget *widget) {
  g_clear_handle_id(&NQ_LISTING_VIEW(widget)->fit_source, g_source_remove);
  g_clear_handle_id(&NQ_LISTING_VIEW(widget)->frame_source, g_source_remove);
  GTK_WIDGET_CLASS(nq_listing_view_parent_class)->unroot(widget);
}

static void nq_listing_view_finalize(GObject *object) {
  NqListingView *self = NQ_LISTING_VIEW(object);
  g_clear_handle_id(&self->fit_source, g_source_remove);
  g_clear_handle_id(&self->frame_source, g_source_remove);
  nq_listing_marks_clear(&self->marks);
  g_object_unref(self->font);
  g_free(self->source);
  G_OBJECT_CLASS(nq_listing_view_parent_class)->finalize(object);
}

static void nq_listing_view_class_init(NqListingViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_listing_view_finalize;
  GTK_WIDGET_CLASS(class)->size_allocate = nq_listing_view_size_allocate;
  GTK_WIDGET_CLASS(class)->unroot = nq_listing_view_unroot;
  GTK_TEXT_VIEW_CLASS(class)->snapshot_layer = nq_listing_view_snapshot_layer;
}

static void nq_listing_view_init(NqListingView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self));
  for (NqTokenKind kind = 0; kind < NQ_TOKEN_KINDS; kind++)
    self->tags[kind] = gtk_text_buffer_create_tag(buffer, NULL, NULL);
  g_object_set(self->tags[NQ_TOKEN_COMMENT], "family", "sans-serif", "scale", COMMENT_SIZE, NULL);
  color_tags(self);
  nq_on_style_change(self, G_CALLBACK(color_tags));

  self->font = gtk_css_provider_new();
  gtk_style_context_add_provider(gtk_widget_get_style_context(widget),
                                 GTK_STYLE_PROVIDER(self->font),
                                 GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  gtk_widget_set_direction(widget, GTK_TEXT_DIR_LTR);
  g_signal_connect(self, "notify::vadjustment", G_CALLBACK(watch_scrolling), NULL);
}
