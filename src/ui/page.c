#include "page.h"

#include "settings.h"
#include "widgets.h"

typedef struct {
  NqBoardView *board;
} NqPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(NqPage, nq_page, ADW_TYPE_BIN)

static void nq_page_class_init(NqPageClass *class) {
  g_signal_new("changed", NQ_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_page_init(NqPage *self) {
  ((NqPagePrivate *)nq_page_get_instance_private(self))->board = NQ_BOARD_VIEW(nq_board_view_new());
}

void nq_page_lay_out(NqPage *page, GtkWidget *side, int side_width, GtkWidget *main,
                     GtkWidget *footer) {
  side = nq_styled(nq_steady(side), "side-panel");
  g_settings_bind(nq_settings(), "side-panel", side, "visible", G_SETTINGS_BIND_GET);
  GtkWidget *paned =
      g_object_new(GTK_TYPE_PANED, "start-child", side, "end-child", nq_steady(main), "position",
                   side_width, "resize-start-child", FALSE, "shrink-start-child", FALSE,
                   "shrink-end-child", FALSE, "vexpand", TRUE, NULL);
  adw_bin_set_child(ADW_BIN(page),
                    footer ? nq_column(0, nq_named(paned, _("Side panel and board")),
                                       gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), footer)
                           : nq_named(paned, _("Side panel and board")));
}

NqBoardView *nq_page_board(NqPage *page) {
  return ((NqPagePrivate *)nq_page_get_instance_private(page))->board;
}

int nq_page_size(NqPage *page) {
  return nq_board_view_scene(nq_page_board(page))->board.size;
}

void nq_page_changed(NqPage *page) {
  g_signal_emit_by_name(page, "changed");
}

static void on_number_entered(GtkWidget *entry) {
  g_autofree char *typed =
      g_utf8_normalize(gtk_editable_get_text(GTK_EDITABLE(entry)), -1, G_NORMALIZE_NFKC);
  g_autoptr(GString) digits = g_string_new(typed);
  g_string_replace(digits, ",", "", 0);
  g_string_replace(digits, " ", "", 0);
  guint64 number = 0;
  if (g_ascii_string_to_unsigned(digits->str, 10, 0, G_MAXUINT64, &number, NULL))
    gtk_widget_activate_action(entry, "win.go-to", "t", number);
  else
    nq_toast(entry, _("“%s” is not a whole number"), typed);
}

GtkWidget *nq_number_entry_new(const char *name) {
  GtkWidget *entry =
      g_object_new(GTK_TYPE_ENTRY, "xalign", 0.5, "input-purpose", GTK_INPUT_PURPOSE_DIGITS,
                   "max-length", 26, "tooltip-text", name, "placeholder-text", "?", NULL);
  g_signal_connect(entry, "activate", G_CALLBACK(on_number_entered), NULL);
  nq_number_entry_set(entry, "");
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
