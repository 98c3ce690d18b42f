#include "ui/export/field-row.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/rows.h"
#include "ui/widgets/widgets.h"

/* Their names in field-row.ui. */
static const char *const ROWS[] = {
    [NQ_FIELD_NUMBER] = "number_row",
    [NQ_FIELD_SWITCH] = "switch_row",
    [NQ_FIELD_CHOICE] = "choice_row",
};

static GtkWidget *widget_named(GtkBuilder *builder, const char *name) {
  return GTK_WIDGET(gtk_builder_get_object(builder, name));
}

/* nq_spin_set_up() sets the range and the increments too, which are the field's. */
static void set_up_spin(GtkSpinButton *spin, const NqFieldSpec *spec) {
  double lower = 0;
  double upper = 0;
  double increment = 0;
  gtk_spin_button_get_range(spin, &lower, &upper);
  gtk_spin_button_get_increments(spin, &increment, NULL);
  nq_spin_set_up(GTK_WIDGET(spin), _(spec->title), lower, upper);
  if (spec->increment)
    gtk_spin_button_set_increments(spin, increment, spec->page_increment);
  if (spec->zero_is_auto)
    nq_spin_show_zero_as_auto(GTK_WIDGET(spin));
}

GtkWidget *nq_field_row_new(NqExportField *field) {
  const NqFieldSpec *spec = nq_export_field_spec(field);
  g_autoptr(GtkStringList) choices = gtk_string_list_new(nq_export_field_choices(field));
  g_autoptr(GtkBuilder) builder = gtk_builder_new();
  g_autoptr(GError) error = NULL;
  gtk_builder_expose_object(builder, "field", G_OBJECT(field));
  gtk_builder_expose_object(builder, "choices", G_OBJECT(choices));
  if (!gtk_builder_add_objects_from_resource(builder, NQ_TEMPLATE("export/field-row.ui"),
                                             (const char *[]){ROWS[spec->kind], NULL}, &error))
    g_error("%s", error->message);

  GtkWidget *row = widget_named(builder, ROWS[spec->kind]);
  if (spec->kind == NQ_FIELD_NUMBER) {
    set_up_spin(GTK_SPIN_BUTTON(widget_named(builder, "spin")), spec);
  } else if (spec->kind == NQ_FIELD_SWITCH) {
    nq_named(widget_named(builder, "switch"), _(spec->title));
  } else {
    adw_combo_row_set_use_subtitle(ADW_COMBO_ROW(row), spec->has_long_choices);
    nq_combo_row_set_up(row);
  }
  /* Or the title would be read out twice. */
  gtk_accessible_reset_relation(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  return g_object_ref(nq_named(row, _(spec->title)));
}
