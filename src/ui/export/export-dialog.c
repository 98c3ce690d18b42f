#include "ui/export/export-dialog.h"

#include "models/export/export-model.h"
#include "ui/export/destinations.h"
#include "ui/export/field-row.h"
#include "ui/export/preview.h"
#include "ui/export/save-checks.h"
#include "ui/widgets/file-chooser.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/status-label.h"
#include "ui/widgets/widgets.h"

enum { LONGEST_TITLE = 200 };

struct _NqExportDialog {
  NqDialog parent;
  NqHost *host;
  NqExportModel *model;
  NqPreview *preview;
  GtkListBox *main_list, *details;
  AdwExpanderRow *appearance;
  GtkEditable *title;
};

G_DEFINE_FINAL_TYPE(NqExportDialog, nq_export_dialog, NQ_TYPE_DIALOG)

enum { PROP_0, PROP_MODEL, N_PROPS };
static GParamSpec *properties[N_PROPS];

static void on_export_changed(NqExportDialog *self) {
  nq_preview_show(self->preview, nq_export_model_export(self->model));
}

static void on_file_chosen(gpointer widget, const char *path) {
  NqExportDialog *self = widget;
  const gboolean is_as_previewed = nq_export_model_follow_file_name(self->model, path);
  g_autoptr(NqExport) export = nq_export_model_export(self->model);
  if (is_as_previewed)
    nq_check_and_save_file(widget, self->host, g_steal_pointer(&export), path);
  else
    nq_show_failure_notice(
        widget, _("Nothing is saved yet: as .%s it looks like this. Save again to keep it."),
        export->format->extension);
}

static void on_folder_chosen(gpointer widget, const char *folder) {
  NqExportDialog *self = widget;
  nq_check_and_save_files(widget, self->host, nq_export_model_export(self->model), folder);
}

static void save(NqExportDialog *self) {
  g_autoptr(NqExport) export = nq_export_model_export(self->model);
  g_autofree char *name = nq_export_suggest_name(export);
  nq_notice_dismiss(GTK_WIDGET(self));
  if (export->range.separate)
    nq_choose_folder_to_save(GTK_WIDGET(self), _("Choose a Folder for the Files"),
                             (NqFileCallback){.for_one = on_folder_chosen, .data = self});
  else
    nq_choose_file_to_save(GTK_WIDGET(self), _("Export"), name, export->format->extension,
                           (NqFileCallback){.for_one = on_file_chosen, .data = self});
}

static void copy(NqExportDialog *self) {
  nq_export_to_clipboard(self->host, nq_export_model_export(self->model),
                         nq_preview_page(self->preview));
  gtk_window_destroy(GTK_WINDOW(self));
}

static void print(NqExportDialog *self) {
  nq_export_to_printer(self->host, nq_export_model_export(self->model));
  gtk_window_destroy(GTK_WINDOW(self));
}

static void add_row(NqExportDialog *self, NqExportField *field) {
  const NqFieldSection section = nq_export_field_spec(field)->section;
  g_autoptr(GtkWidget) row = nq_field_row_new(field);
  if (section == NQ_SECTION_APPEARANCE)
    adw_expander_row_add_row(self->appearance, row);
  else
    gtk_list_box_append(section == NQ_SECTION_MAIN ? self->main_list : self->details, row);
}

void nq_export_dialog_show(NqHost *host, NqExport *offer, NqMarkChoices *marks) {
  NqExportDialog *self = g_object_new(NQ_TYPE_EXPORT_DIALOG, NULL);
  self->host = host;
  self->model = nq_export_model_new(offer, marks, nq_export_preferences());
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_MODEL]);
  for (NqExportField *const *field = nq_export_model_fields(self->model); *field; field++)
    add_row(self, *field);
  g_signal_connect_object(self->model, "changed", G_CALLBACK(on_export_changed), self,
                          G_CONNECT_SWAPPED);
  on_export_changed(self);
  nq_dialog_present(self, host->window);
}

static void nq_export_dialog_get_property(GObject *object, guint id, GValue *value,
                                          GParamSpec *pspec) {
  if (id == PROP_MODEL)
    g_value_set_object(value, NQ_EXPORT_DIALOG(object)->model);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
}

static void nq_export_dialog_dispose(GObject *object) {
  g_clear_object(&NQ_EXPORT_DIALOG(object)->model);
  G_OBJECT_CLASS(nq_export_dialog_parent_class)->dispose(object);
}

static void nq_export_dialog_class_init(NqExportDialogClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = nq_export_dialog_get_property;
  object_class->dispose = nq_export_dialog_dispose;
  properties[PROP_MODEL] = g_param_spec_object("model", NULL, NULL, NQ_TYPE_EXPORT_MODEL,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  g_type_ensure(NQ_TYPE_STATUS_LABEL);
  g_type_ensure(NQ_TYPE_PREVIEW);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("export/export-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, preview);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, main_list);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, details);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, appearance);
  gtk_widget_class_bind_template_child(widget_class, NqExportDialog, title);
  gtk_widget_class_bind_template_callback(widget_class, save);
  gtk_widget_class_bind_template_callback(widget_class, copy);
  gtk_widget_class_bind_template_callback(widget_class, print);
}

static void nq_export_dialog_init(NqExportDialog *self) {
  nq_init_template(self);
  gtk_text_set_max_length(GTK_TEXT(gtk_editable_get_delegate(self->title)), LONGEST_TITLE);
  g_settings_bind(nq_settings(), "export-title", self->title, "text", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind(nq_settings(), "export-looks-open", self->appearance, "expanded",
                  G_SETTINGS_BIND_DEFAULT);
}
