#include "panels.h"

#include "../settings.h"
#include "../widgets.h"

typedef struct {
  GtkTextView *view;
  GtkTextTag *lit;
  GtkTextMark *mark;
  NqProgram *program;
  int key;  /* the language, test and size of the program */
  int line; /* that is lit */
} Panel;

static void panel_free(gpointer data) {
  g_clear_pointer(&((Panel *)data)->program, nq_program_free);
  g_free(data);
}

static void copy_program(GtkWidget *button, const Panel *panel) {
  if (!panel->program)
    return;
  gdk_clipboard_set_text(gtk_widget_get_clipboard(button), panel->program->source);
  nq_notify(button, "%s", _("Program copied"));
}

static void reveal_line(GtkTextView *view) {
  GtkTextMark *mark = gtk_text_buffer_get_mark(gtk_text_view_get_buffer(view), "lit");
  gtk_text_view_scroll_to_mark(view, mark, 0.12, FALSE, 0, 0);
}

GtkWidget *nq_program_panel_new(void) {
  Panel *panel = g_new0(Panel, 1);
  panel->view =
      g_object_new(GTK_TYPE_TEXT_VIEW, "editable", FALSE, "monospace", TRUE, "cursor-visible",
                   FALSE, "left-margin", 12, "bottom-margin", 6, "accepts-tab", FALSE, NULL);
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(panel->view);
  GtkTextIter start;
  gtk_text_buffer_get_start_iter(buffer, &start);
  panel->mark = gtk_text_buffer_create_mark(buffer, "lit", &start, TRUE);
  panel->lit =
      gtk_text_buffer_create_tag(buffer, NULL, "paragraph-background", "#f9e06b", "foreground",
                                 "#000000", "weight", PANGO_WEIGHT_BOLD, NULL);
  g_signal_connect_swapped(panel->view, "map", G_CALLBACK(reveal_line), panel->view);

  GtkWidget *copy =
      nq_styled(nq_icon_button("edit-copy-symbolic", _("Copy the program"), NULL), "flat");
  g_signal_connect(copy, "clicked", G_CALLBACK(copy_program), panel);
  GtkWidget *choices = nq_row(
      6, nq_choice(_("Language"), (const char *[]){"C", "Java", "Python", NULL}, "learn-language"),
      nq_expanding(nq_choice(_("Conflict test"),
                             (const char *[]){_("Distances, from 0"), _("Sums, from 1"), NULL},
                             "learn-test")),
      copy);
  GtkWidget *scrolled = g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "child",
      nq_named(nq_styled(GTK_WIDGET(panel->view), "listing"), _("Program")), "vexpand", TRUE, NULL);
  /* Until the text is laid out, and after each change of height, the line may be out of view. */
  g_signal_connect_object(gtk_scrolled_window_get_vadjustment(GTK_SCROLLED_WINDOW(scrolled)),
                          "changed", G_CALLBACK(reveal_line), panel->view, G_CONNECT_SWAPPED);
  GtkWidget *widget = nq_column(0, nq_styled(choices, "controls"), scrolled);
  g_object_set_data_full(G_OBJECT(widget), "panel", panel, panel_free);
  return widget;
}

void nq_program_panel_show(GtkWidget *panel, const NqMoment *moment, NqTest test) {
  Panel *self = g_object_get_data(G_OBJECT(panel), "panel");
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(self->view);
  const NqLanguage language = g_settings_get_uint(nq_settings(), "learn-language");
  const int key = moment->size << 8 | (int)language << 4 | (int)test;
  if (key != self->key) {
    g_clear_pointer(&self->program, nq_program_free);
    self->program = nq_program_new(language, test, moment->size);
    self->key = key;
    self->line = -1;
    gtk_text_buffer_set_text(buffer, self->program->source, -1);
  }
  const int line = nq_program_line(self->program, moment);
  if (line == self->line)
    return;
  self->line = line;
  GtkTextIter start;
  GtkTextIter end;
  gtk_text_buffer_get_bounds(buffer, &start, &end);
  gtk_text_buffer_remove_tag(buffer, self->lit, &start, &end);
  gtk_text_buffer_get_iter_at_line(buffer, &start, line);
  gtk_text_buffer_get_iter_at_line(buffer, &end, line + 1);
  gtk_text_buffer_apply_tag(buffer, self->lit, &start, &end);
  gtk_text_buffer_move_mark(buffer, self->mark, &start);
  reveal_line(self->view);
}
