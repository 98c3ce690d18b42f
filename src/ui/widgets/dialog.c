#include "ui/widgets/dialog.h"

#include "ui/widgets/notice.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrapping-bin.h"

typedef struct {
  AdwBin *header_bin, *body_bin;
  NqNoticeArea *notices;
} NqDialogPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(NqDialog, nq_dialog, ADW_TYPE_WINDOW)

enum { PROP_0, PROP_HEADER, PROP_BODY, N_PROPS };
static GParamSpec *properties[N_PROPS];

/* A size that is not set is negative, and stays so. */
static void fit_within(GtkWindow *dialog, GtkWidget *parent) {
  int width = 0;
  int height = 0;
  gtk_window_get_default_size(dialog, &width, &height);
  if (gtk_widget_get_width(parent) == 0)
    return;
  const double scale = nq_text_scale(parent);
  gtk_window_set_default_size(dialog, CLAMP((int)(width * scale), -1, gtk_widget_get_width(parent)),
                              CLAMP((int)(height * scale), -1, gtk_widget_get_height(parent)));
}

/* A script can ask for a dialog that is open already. */
static void close_its_like(GtkWindow *dialog) {
  GListModel *windows = gtk_window_get_toplevels();
  for (guint i = 0; i < g_list_model_get_n_items(windows); i++) {
    g_autoptr(GtkWindow) other = g_list_model_get_item(windows, i);
    if (other != dialog && G_OBJECT_TYPE(other) == G_OBJECT_TYPE(dialog)) {
      gtk_window_destroy(other);
      return;
    }
  }
}

void nq_dialog_present(gpointer dialog, GtkWidget *parent) {
  GtkWidget *window = GTK_WIDGET(gtk_widget_get_root(parent));
  close_its_like(dialog);
  gtk_window_set_transient_for(dialog, GTK_WINDOW(window));
  fit_within(dialog, window);
  gtk_window_present(dialog);
}

static void nq_dialog_set_property(GObject *object, guint id, const GValue *value,
                                   GParamSpec *pspec) {
  const NqDialogPrivate *private = nq_dialog_get_instance_private(NQ_DIALOG(object));
  adw_bin_set_child(id == PROP_HEADER ? private->header_bin : private->body_bin,
                    g_value_get_object(value));
}

static void nq_dialog_class_init(NqDialogClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->set_property = nq_dialog_set_property;
  g_type_ensure(NQ_TYPE_NOTICE_AREA);
  g_type_ensure(NQ_TYPE_WRAPPING_BIN);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("widgets/dialog.ui"));
  gtk_widget_class_bind_template_child_private(widget_class, NqDialog, header_bin);
  gtk_widget_class_bind_template_child_private(widget_class, NqDialog, body_bin);
  gtk_widget_class_bind_template_child_private(widget_class, NqDialog, notices);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_HEADER] = g_param_spec_object("header", NULL, NULL, GTK_TYPE_WIDGET, flags);
  properties[PROP_BODY] = g_param_spec_object("body", NULL, NULL, GTK_TYPE_WIDGET, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void nq_dialog_init(NqDialog *self) {
  const NqDialogPrivate *private = nq_dialog_get_instance_private(self);
  nq_init_template(self);
  nq_notice_area_take_over(private->notices);
}
