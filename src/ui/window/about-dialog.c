#include "ui/window/about-dialog.h"

#include "ui/widgets/widgets.h"

struct _NqAboutDialog {
  NqDialog parent;
  GtkLabel *version;
};

G_DEFINE_FINAL_TYPE(NqAboutDialog, nq_about_dialog, NQ_TYPE_DIALOG)

static void nq_about_dialog_class_init(NqAboutDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("window/about-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqAboutDialog, version);
}

static void nq_about_dialog_init(NqAboutDialog *self) {
  nq_init_template(self);
  gtk_label_set_text(self->version, NQ_VERSION);
}

void nq_about_dialog_show(GtkWidget *parent) {
  nq_dialog_present(g_object_new(NQ_TYPE_ABOUT_DIALOG, NULL), parent);
}
