#include "ui/widgets/number-entry.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/widgets.h"

/* In characters. The longest text is the largest 64-bit number with its commas. */
enum { NARROWEST = 4, WIDEST_DEMANDED = 8, WIDEST = 14, LONGEST_TEXT = 26 };

struct _NqNumberEntry {
  GtkEntry parent;
  char *number;
};

G_DEFINE_FINAL_TYPE(NqNumberEntry, nq_number_entry, GTK_TYPE_ENTRY)

enum { PROP_0, PROP_NUMBER, N_PROPS };
static GParamSpec *properties[N_PROPS];

static void show_true_number(NqNumberEntry *self) {
  gtk_editable_set_text(GTK_EDITABLE(self), self->number ? self->number : "");
}

static void on_number_entered(GtkWidget *entry) {
  const char *typed = gtk_editable_get_text(GTK_EDITABLE(entry));
  guint64 number = 0;
  if (!nq_parse_typed_number(typed, &number)) {
    nq_show_notice(entry, _("“%s” is not a whole number."), typed);
    gtk_editable_select_region(GTK_EDITABLE(entry), 0, -1);
    return;
  }
  nq_focus_page(entry);
  gtk_widget_activate_action(entry, "win.go-to", "t", number);
}

static void nq_number_entry_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *pspec) {
  NqNumberEntry *self = NQ_NUMBER_ENTRY(object);
  /* What the user is typing stays, unless the number is another. */
  if (g_strcmp0(self->number, g_value_get_string(value)) == 0)
    return;
  g_free(self->number);
  self->number = g_value_dup_string(value);
  show_true_number(self);
  const int width = CLAMP(gtk_entry_get_text_length(GTK_ENTRY(self)), NARROWEST, WIDEST);
  g_object_set(self, "width-chars", MIN(width, WIDEST_DEMANDED), "max-width-chars", width, NULL);
}

static void nq_number_entry_finalize(GObject *object) {
  g_free(NQ_NUMBER_ENTRY(object)->number);
  G_OBJECT_CLASS(nq_number_entry_parent_class)->finalize(object);
}

static void nq_number_entry_class_init(NqNumberEntryClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->set_property = nq_number_entry_set_property;
  object_class->finalize = nq_number_entry_finalize;

  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_NUMBER] = g_param_spec_string("number", NULL, NULL, NULL, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void nq_number_entry_init(NqNumberEntry *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  g_object_set(self, "xalign", 0.5, "input-purpose", GTK_INPUT_PURPOSE_DIGITS, "max-length",
               LONGEST_TEXT, "placeholder-text", "?", NULL);
  gtk_widget_add_css_class(widget, "numeric");
  g_signal_connect(self, "activate", G_CALLBACK(on_number_entered), NULL);
  nq_select_on_focus(widget);
  nq_add_controller(widget, gtk_event_controller_focus_new(), "leave", G_CALLBACK(show_true_number),
                    self);
}
