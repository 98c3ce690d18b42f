#include "panels.h"

#include "code-listing.h"
#include "widgets/controls.h"
#include "widgets/notice.h"
#include "widgets/settings.h"
#include "widgets/widgets.h"

/* The lit line keeps this share of the height from the edges. */
static const double SCROLL_MARGIN = 0.12;

/* The same in the light style and the dark. */
static const char LIT_BACKGROUND[] = "#f9e06b";
static const char LIT_TEXT[] = "#000000";

struct _NqProgramPanel {
  GtkBox parent;
  GtkWidget *language, *variant;
  GtkTextView *view;
  GtkTextTag *lit;
  GtkTextMark *mark;
  NqCodeListing *listing; /* made for the three below */
  const NqLessonVariant *listed_variant;
  NqLanguage listed_language;
  int listed_size;
  int lit_line;
};

G_DEFINE_FINAL_TYPE(NqProgramPanel, nq_program_panel, GTK_TYPE_BOX)

static void copy_program(NqProgramPanel *self) {
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(self)), self->listing->source);
  nq_notify(GTK_WIDGET(self), "%s", _("Program copied"));
}

static void reveal_line(NqProgramPanel *self) {
  gtk_text_view_scroll_to_mark(self->view, self->mark, SCROLL_MARGIN, FALSE, 0, 0);
}

static void offer_variants(NqProgramPanel *self, const NqLesson *lesson) {
  for (guint i = 0; i < lesson->variant_count; i++)
    nq_drop_down_append(self->variant, _(lesson->variants[i].title));
  nq_drop_down_set_up(self->variant, _(lesson->variants_title), "learn-test");
}

static void update_listing(NqProgramPanel *self, const NqLessonState *state,
                           const NqLessonVariant *variant) {
  const NqLanguage language = g_settings_get_uint(nq_settings(), "learn-language");
  if (variant == self->listed_variant && language == self->listed_language &&
      state->size == self->listed_size)
    return;
  g_clear_pointer(&self->listing, nq_code_listing_free);
  self->listing = nq_code_listing_new(state->lesson, variant, language, state->size);
  self->listed_variant = variant;
  self->listed_language = language;
  self->listed_size = state->size;
  self->lit_line = -1;
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->view), self->listing->source, -1);
}

static void light_line(NqProgramPanel *self, int line) {
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->view);
  GtkTextIter start;
  GtkTextIter end;
  self->lit_line = line;
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  gtk_text_buffer_remove_tag(buffer, self->lit, &start, &end);
  if (line < 0)
    return;
  gtk_text_buffer_get_iter_at_line(buffer, &start, line);
  gtk_text_buffer_get_iter_at_line(buffer, &end, line + 1);
  gtk_text_buffer_apply_tag(buffer, self->lit, &start, &end);
  gtk_text_buffer_move_mark(buffer, self->mark, &start);
  reveal_line(self);
}

void nq_program_panel_show(NqProgramPanel *self, NqLessonPlayer *player) {
  const NqLessonState *state = nq_lesson_player_state(player);
  const gboolean first_time = !self->listing;
  update_listing(self, state, nq_lesson_player_variant(player));
  if (first_time)
    offer_variants(self, state->lesson);
  const int line = nq_code_listing_line(self->listing, state);
  if (line != self->lit_line)
    light_line(self, line);
}

static void nq_program_panel_finalize(GObject *object) {
  g_clear_pointer(&NQ_PROGRAM_PANEL(object)->listing, nq_code_listing_free);
  G_OBJECT_CLASS(nq_program_panel_parent_class)->finalize(object);
}

static void nq_program_panel_class_init(NqProgramPanelClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_program_panel_finalize;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/program-panel.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, language);
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, variant);
  gtk_widget_class_bind_template_child(widget_class, NqProgramPanel, view);
  gtk_widget_class_bind_template_callback(widget_class, copy_program);
  gtk_widget_class_bind_template_callback(widget_class, reveal_line);
}

static void nq_program_panel_init(NqProgramPanel *self) {
  nq_init_template(self);
  nq_drop_down_set_up(self->language, _("Language"), "learn-language");
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->view);
  GtkTextIter start;
  gtk_text_buffer_get_start_iter(buffer, &start);
  self->mark = gtk_text_buffer_create_mark(buffer, NULL, &start, TRUE);
  self->lit = gtk_text_buffer_create_tag(buffer, NULL, "paragraph-background", LIT_BACKGROUND,
                                         "foreground", LIT_TEXT, "weight", PANGO_WEIGHT_BOLD, NULL);
  /* Until the text is laid out, and after each change of height, the line may be out of view. */
  g_signal_connect_object(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(self->view)), "changed",
                          G_CALLBACK(reveal_line), self, G_CONNECT_SWAPPED);
}
