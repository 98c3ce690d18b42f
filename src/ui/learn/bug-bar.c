#include "ui/learn/bug-bar.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/fitting-label.h"
#include "ui/widgets/widgets.h"

struct _NqBugBar {
  GtkBox parent;
  GtkWidget *menu_button, *title;
};

G_DEFINE_FINAL_TYPE(NqBugBar, nq_bug_bar, GTK_TYPE_BOX)

void nq_append_bugs_to_menu(GMenu *menu) {
  for (const NqBugInfo *bug = nq_next_watchable_bug(NULL); bug; bug = nq_next_watchable_bug(bug)) {
    g_autoptr(GMenuItem) item = g_menu_item_new(_(bug->title), NULL);
    g_menu_item_set_action_and_target(item, "win.bug", "s", bug->name);
    g_menu_append_item(menu, item);
  }
}

void nq_bug_bar_show(NqBugBar *self, const NqBugInfo *bug) {
  gtk_widget_set_visible(GTK_WIDGET(self), bug != NULL);
  if (!bug)
    return;
  g_autofree char *title = g_strdup_printf(_("Bug: %s"), _(bug->title));
  g_object_set(self->title, "label", title, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(self->menu_button)),
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, title, -1);
}

static void nq_bug_bar_class_init(NqBugBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(NQ_TYPE_FITTING_LABEL);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("learn/bug-bar.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqBugBar, menu_button);
  gtk_widget_class_bind_template_child(widget_class, NqBugBar, title);
}

static void nq_bug_bar_init(NqBugBar *self) {
  g_autoptr(GMenu) menu = g_menu_new();
  nq_init_template(self);
  nq_append_bugs_to_menu(menu);
  nq_menu_button_set_menu(self->menu_button, G_MENU_MODEL(menu));
}
