#include "ui/solutions/large-controls.h"

#include "ui/widgets/bindings.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/settings.h"
#include "ui/widgets/task-bar.h"
#include "ui/widgets/widgets.h"

struct _NqLargeControls {
  AdwBin parent;
  NqBoardView *board;
  NqTaskBar *search_bar;
  GtkWidget *another, *square, *zoom_in;
};

G_DEFINE_FINAL_TYPE(NqLargeControls, nq_large_controls, ADW_TYPE_BIN)

static void on_square_entered(NqLargeControls *self) {
  g_autoptr(GError) error = NULL;
  NqSquare square;
  const int size = nq_board_view_scene(self->board)->position->size;
  if (!nq_square_parse(gtk_editable_get_text(GTK_EDITABLE(self->square)), size,
                       nq_setting_notation(), &square, &error)) {
    nq_notify(GTK_WIDGET(self), "%s", error->message);
    gtk_editable_select_region(GTK_EDITABLE(self->square), 0, -1);
    return;
  }
  nq_notice_expire(GTK_WIDGET(self));
  gtk_editable_set_text(GTK_EDITABLE(self->square), "");
  nq_board_view_go_to_square(self->board, square);
  gtk_window_set_focus_visible(GTK_WINDOW(gtk_widget_get_root(self->square)), TRUE);
}

static void show_placeholder(gpointer controls) {
  const NqLargeControls *self = controls;
  gtk_entry_set_placeholder_text(GTK_ENTRY(self->square), nq_setting_notation() == NQ_ALGEBRAIC
                                                              ? _("Go to square")
                                                              : _("Go to row, column"));
}

static gboolean nq_large_controls_grab_focus(GtkWidget *widget) {
  const NqLargeControls *self = NQ_LARGE_CONTROLS(widget);
  return gtk_widget_grab_focus(self->another) || gtk_widget_grab_focus(self->zoom_in);
}

static void nq_large_controls_class_init(NqLargeControlsClass *class) {
  g_type_ensure(NQ_TYPE_TASK_BAR);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->grab_focus = nq_large_controls_grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class,
                                              NQ_TEMPLATE("solutions/large-controls.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqLargeControls, search_bar);
  gtk_widget_class_bind_template_child(widget_class, NqLargeControls, another);
  gtk_widget_class_bind_template_child(widget_class, NqLargeControls, square);
  gtk_widget_class_bind_template_child(widget_class, NqLargeControls, zoom_in);
  gtk_widget_class_bind_template_callback(widget_class, on_square_entered);
}

static void nq_large_controls_init(NqLargeControls *self) {
  nq_init_template(self);
  nq_follow_setting("notation", show_placeholder, self);
}

void nq_large_controls_follow(NqLargeControls *self, NqBrowser *browser, NqBoardView *board) {
  self->board = board;
  nq_bind_button_label(browser, "another-label", self->another);
  nq_task_bar_follow(self->search_bar, nq_browser_search_task(browser));
}

GtkWidget *nq_large_controls_square_entry(NqLargeControls *self) {
  return self->square;
}
