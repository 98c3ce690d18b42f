#include "page.h"

#include "settings.h"
#include "widgets.h"

typedef struct {
  NqBoardView *board;
  NqNoticeArea *notices;
  NqMarkChoices mark_choices;
  guint step_to_bring_back;
} NqPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(NqPage, nq_page, ADW_TYPE_BIN)

static NqPagePrivate *private_of(NqPage *page) {
  return nq_page_get_instance_private(page);
}

static void nq_page_class_init(NqPageClass *class) {
  g_signal_new("changed", NQ_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new("moved", NQ_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_page_init(NqPage *self) {
  private_of(self)->board = NQ_BOARD_VIEW(nq_board_view_new());
}

void nq_page_lay_out(NqPage *page, NqPageParts parts) {
  NqPagePrivate *private = private_of(page);
  private->notices = NQ_NOTICE_AREA(nq_notice_area_new(nq_styled(parts.top_line, "top-line")));
  GtkWidget *main =
      nq_column(0, GTK_WIDGET(private->notices), GTK_WIDGET(private->board), parts.controls);
  GtkWidget *side = nq_styled(nq_steady(parts.side), "side-panel");
  g_settings_bind(nq_settings(), "side-panel", side, "visible", G_SETTINGS_BIND_GET);
  GtkWidget *paned =
      g_object_new(GTK_TYPE_PANED, "start-child", side, "end-child", nq_steady(main), "position",
                   parts.side_width, "resize-start-child", FALSE, "shrink-start-child", FALSE,
                   "shrink-end-child", FALSE, "vexpand", TRUE, NULL);
  nq_named(paned, _("Side panel and board"));
  adw_bin_set_child(
      ADW_BIN(page),
      parts.footer
          ? nq_column(0, paned, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), parts.footer)
          : paned);
}

void nq_page_take_notices(NqPage *page) {
  nq_notice_area_take_over(private_of(page)->notices);
}

static void bring_back(gpointer page) {
  NqHistory *history = NQ_PAGE_GET_CLASS(page)->history(page);
  history->cursor = MIN(private_of(page)->step_to_bring_back, history->cursor);
  NQ_PAGE_GET_CLASS(page)->history_moved(page);
}

void nq_page_offer_undo(NqPage *page, const char *text, guint index) {
  private_of(page)->step_to_bring_back = index;
  nq_notify(GTK_WIDGET(page), "%s", text);
  nq_notice_add_button(GTK_WIDGET(page),
                       (NqNoticeButton){.label = _("Undo"), .clicked = bring_back, .data = page});
}

NqMarkChoices *nq_page_mark_choices(NqPage *page) {
  return &private_of(page)->mark_choices;
}

NqBoardView *nq_page_board(NqPage *page) {
  return private_of(page)->board;
}

int nq_page_size(NqPage *page) {
  return nq_board_view_scene(nq_page_board(page))->board.size;
}

void nq_page_changed(NqPage *page) {
  g_signal_emit_by_name(page, "changed");
}

void nq_page_moved(NqPage *page) {
  g_signal_emit_by_name(page, "moved");
}

static void show_true_number(GtkWidget *entry) {
  gtk_editable_set_text(GTK_EDITABLE(entry), g_object_get_data(G_OBJECT(entry), "nq-number"));
}

static void on_number_entered(GtkWidget *entry) {
  const char *typed = gtk_editable_get_text(GTK_EDITABLE(entry));
  guint64 number = 0;
  if (!nq_parse_typed_number(typed, &number)) {
    nq_notify(entry, _("“%s” is not a whole number."), typed);
    gtk_editable_select_region(GTK_EDITABLE(entry), 0, -1);
    return;
  }
  gtk_widget_activate_action(entry, "page.focus", NULL);
  gtk_widget_activate_action(entry, "win.go-to", "t", number);
}

GtkWidget *nq_number_entry_new(const char *name) {
  GtkWidget *entry =
      g_object_new(GTK_TYPE_ENTRY, "xalign", 0.5, "input-purpose", GTK_INPUT_PURPOSE_DIGITS,
                   "max-length", 26, "placeholder-text", "?", NULL);
  g_signal_connect(entry, "activate", G_CALLBACK(on_number_entered), NULL);
  nq_select_on_focus(entry);
  GtkEventController *focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(show_true_number), entry);
  gtk_widget_add_controller(entry, focus);
  nq_number_entry_set(nq_with_tooltip(entry, name), "");
  return nq_named(nq_styled(entry, "numeric"), name);
}

/* Only a new number replaces what is there, so that news of other things does not undo typing. */
void nq_number_entry_set(GtkWidget *entry, const char *text) {
  if (g_strcmp0(g_object_get_data(G_OBJECT(entry), "nq-number"), text) == 0)
    return;
  g_object_set_data_full(G_OBJECT(entry), "nq-number", g_strdup(text), g_free);
  const int width = CLAMP((int)strlen(text), 4, 14);
  g_object_set(entry, "text", text, "width-chars", MIN(width, 8), "max-width-chars", width, NULL);
}
