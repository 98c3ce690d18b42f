#include "ui/play/puzzle-chooser.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/widgets.h"

struct _NqPuzzleChooser {
  NqDialog parent;
  NqRecords records;
  GtkToggleButton *regions, *classic;
  GtkWidget *description, *size, *levels, *code;
  GtkWidget *level_rows[NQ_LEVELS], *best_times[NQ_LEVELS];
};

G_DEFINE_FINAL_TYPE(NqPuzzleChooser, nq_puzzle_chooser, NQ_TYPE_DIALOG)

static const char *const DESCRIPTIONS[NQ_PUZZLE_KINDS] = {
    [NQ_REGIONS] =
        N_("No queen is given. Each coloured region takes one, and you never need to guess."),
    [NQ_CLASSIC] = N_("Some queens are given, and just one way to add the rest exists."),
};

static const char *const LEVEL_NOTES[NQ_PUZZLE_KINDS][NQ_LEVELS] = {
    [NQ_REGIONS] = {[NQ_EASY] = N_("Looking at one region at a time"),
                    [NQ_MEDIUM] = N_("Asking what a queen would attack"),
                    [NQ_HARD] = N_("Weighing two or three regions together")},
    [NQ_CLASSIC] = {[NQ_EASY] = N_("Lines with one safe square"),
                    [NQ_MEDIUM] = N_("Looking one queen ahead"),
                    [NQ_HARD] = N_("Following chains of forced moves")},
};

NqPuzzleCode nq_usual_puzzle(void) {
  const NqPuzzleKind kind = g_settings_get_uint(nq_settings(), "puzzle-kind");
  const int size = g_settings_get_int(nq_settings(), "puzzle-size");
  return (NqPuzzleCode){
      .kind = kind,
      .size = CLAMP(size, nq_puzzle_smallest_size(kind), nq_puzzle_largest_size(kind)),
      .level = g_settings_get_uint(nq_settings(), "puzzle-level")};
}

static NqPuzzleKind chosen_kind(NqPuzzleChooser *self) {
  return gtk_toggle_button_get_active(self->regions) ? NQ_REGIONS : NQ_CLASSIC;
}

static NqPuzzleCode chosen_puzzle(NqPuzzleChooser *self, NqLevel level) {
  return (NqPuzzleCode){.kind = chosen_kind(self),
                        .size = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(self->size)),
                        .level = level};
}

static void on_choice_changed(NqPuzzleChooser *self) {
  const NqPuzzleKind kind = chosen_kind(self);
  gtk_label_set_text(GTK_LABEL(self->description), _(DESCRIPTIONS[kind]));
  gtk_spin_button_set_range(GTK_SPIN_BUTTON(self->size), nq_puzzle_smallest_size(kind),
                            nq_puzzle_largest_size(kind));
  for (NqLevel level = 0; level < NQ_LEVELS; level++) {
    const NqPuzzleCode code = chosen_puzzle(self, level);
    const gboolean exists = nq_puzzle_nearest_level(code.size, level) == level;
    const guint32 seconds = nq_records_best(&self->records, code);
    g_autofree char *best =
        seconds ? g_strdup_printf(_("Best %s"), nq_clock_label(seconds).text) : g_strdup("");
    g_object_set(self->level_rows[level], "sensitive", exists, "subtitle",
                 exists ? _(LEVEL_NOTES[kind][level]) : _("This size has none"), NULL);
    gtk_label_set_text(GTK_LABEL(self->best_times[level]), best);
  }
}

void nq_close_and_open_puzzle(GtkWindow *dialog, NqPuzzleCode code) {
  GtkWindow *window = gtk_window_get_transient_for(dialog);
  gtk_widget_activate_action(GTK_WIDGET(window), "win.puzzle", "s",
                             nq_puzzle_code_label(code).text);
  gtk_window_close(dialog);
}

static void on_level_chosen(NqPuzzleChooser *self, GtkListBoxRow *row) {
  gtk_spin_button_update(GTK_SPIN_BUTTON(self->size));
  NqPuzzleCode code = chosen_puzzle(self, gtk_list_box_row_get_index(row));
  code.seed = nq_puzzle_fresh_seed();
  g_settings_set_uint(nq_settings(), "puzzle-kind", code.kind);
  g_settings_set_int(nq_settings(), "puzzle-size", code.size);
  g_settings_set_uint(nq_settings(), "puzzle-level", code.level);
  nq_close_and_open_puzzle(GTK_WINDOW(self), code);
}

static void on_code_entered(NqPuzzleChooser *self) {
  g_autoptr(GError) error = NULL;
  NqPuzzleCode code;
  if (nq_puzzle_parse_code_or_day(gtk_editable_get_text(GTK_EDITABLE(self->code)), &code, &error))
    nq_close_and_open_puzzle(GTK_WINDOW(self), code);
  else
    nq_show_notice(GTK_WIDGET(self), "%s", error->message);
}

static void nq_puzzle_chooser_class_init(NqPuzzleChooserClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("play/puzzle-chooser.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqPuzzleChooser, regions);
  gtk_widget_class_bind_template_child(widget_class, NqPuzzleChooser, classic);
  gtk_widget_class_bind_template_child(widget_class, NqPuzzleChooser, description);
  gtk_widget_class_bind_template_child(widget_class, NqPuzzleChooser, size);
  gtk_widget_class_bind_template_child(widget_class, NqPuzzleChooser, levels);
  gtk_widget_class_bind_template_child(widget_class, NqPuzzleChooser, code);
  gtk_widget_class_bind_template_callback(widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_level_chosen);
  gtk_widget_class_bind_template_callback(widget_class, on_code_entered);
}

static void add_level_row(NqPuzzleChooser *self, NqLevel level) {
  GtkWidget *row =
      g_object_new(ADW_TYPE_ACTION_ROW, "title", nq_level_title(level), "activatable", TRUE, NULL);
  self->level_rows[level] = nq_named(row, nq_level_title(level));
  self->best_times[level] = nq_styled(gtk_label_new(NULL), "dim-label numeric");
  adw_action_row_add_suffix(ADW_ACTION_ROW(row), self->best_times[level]);
  adw_action_row_add_suffix(
      ADW_ACTION_ROW(row), g_object_new(GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_list_box_append(GTK_LIST_BOX(self->levels), row);
}

static void nq_puzzle_chooser_init(NqPuzzleChooser *self) {
  nq_init_template(self);
  for (NqLevel level = 0; level < NQ_LEVELS; level++)
    add_level_row(self, level);
  nq_spin_set_up(self->size, _("Puzzle size"), NQ_MIN_PUZZLE_SIZE, NQ_MAX_PUZZLE_SIZE);
}

void nq_puzzle_chooser_show(GtkWidget *parent, const NqRecords *records) {
  NqPuzzleChooser *self = g_object_new(NQ_TYPE_PUZZLE_CHOOSER, NULL);
  const NqPuzzleCode usual = nq_usual_puzzle();
  self->records = *records;
  gtk_spin_button_set_value(GTK_SPIN_BUTTON(self->size), usual.size);
  gtk_toggle_button_set_active(usual.kind == NQ_REGIONS ? self->regions : self->classic, TRUE);
  g_signal_connect_swapped(self->size, "value-changed", G_CALLBACK(on_choice_changed), self);
  on_choice_changed(self);
  nq_dialog_present(self, parent);
  gtk_widget_grab_focus(self->level_rows[nq_puzzle_nearest_level(usual.size, usual.level)]);
}
