#include "ui/widgets/notice.h"

#include "ui/widgets/announce.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrapping-bin.h"

enum {
  BYTES_READ_PER_SECOND = 15,
  SHORTEST_SECONDS = 3,
  SECONDS_TO_REACH_A_BUTTON = 8,
  MOST_CHARACTERS = 400,
};

static const char AREA_KEY[] = "nq-notice-area";

struct _NqNoticeArea {
  GtkWidget parent;
  GtkWidget *banner, *icon, *text, *button;
  NqNoticeButton offer;
  gboolean lasting;
  guint timer;
};

G_DEFINE_FINAL_TYPE(NqNoticeArea, nq_notice_area, GTK_TYPE_WIDGET)

/* NULL in a window that is closing. */
static NqNoticeArea *area_of(GtkWidget *widget) {
  GtkRoot *root = gtk_widget_get_root(widget);
  return root ? g_object_get_data(G_OBJECT(root), AREA_KEY) : NULL;
}

static void forget_notice(NqNoticeArea *self) {
  g_clear_handle_id(&self->timer, g_source_remove);
  if (self->offer.free_data)
    self->offer.free_data(self->offer.data);
  self->offer = (NqNoticeButton){0};
}

static void hide(NqNoticeArea *self) {
  forget_notice(self);
  gtk_widget_set_visible(self->banner, FALSE);
  gtk_widget_remove_css_class(GTK_WIDGET(self), "showing-notice");
}

/* It waits while the pointer or the focus is on it. */
static gboolean on_time_up(gpointer data) {
  NqNoticeArea *self = data;
  if (gtk_widget_get_state_flags(gtk_widget_get_parent(self->text)) &
      (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN))
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  hide(self);
  return G_SOURCE_REMOVE;
}

static void start_timer(NqNoticeArea *self, guint least_seconds) {
  const gsize length = strlen(gtk_label_get_text(GTK_LABEL(self->text)));
  g_clear_handle_id(&self->timer, g_source_remove);
  if (!self->lasting)
    self->timer =
        g_timeout_add(1000 * MAX(least_seconds, length / BYTES_READ_PER_SECOND), on_time_up, self);
}

/* A message may quote what the user typed or pasted, which can hold anything. */
static char *make_presentable(const char *message) {
  g_autofree char *text = g_strdelimit(g_utf8_make_valid(message, -1), "\n\r", ' ');
  const glong length = g_utf8_strlen(text, -1);
  if (length <= MOST_CHARACTERS)
    return g_steal_pointer(&text);
  g_autofree char *start = g_utf8_substring(text, 0, MOST_CHARACTERS / 2);
  return g_strconcat(start, "…", g_utf8_offset_to_pointer(text, length - MOST_CHARACTERS / 2),
                     NULL);
}

static void show(GtkWidget *widget, gboolean lasting, const char *format, va_list arguments) {
  NqNoticeArea *self = area_of(widget);
  if (!self)
    return;
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  g_autofree char *text = make_presentable(message);
  hide(self);
  self->lasting = lasting;
  gtk_label_set_text(GTK_LABEL(nq_named(self->text, text)), text);
  gtk_widget_set_visible(self->icon, lasting);
  gtk_widget_set_visible(self->button, FALSE);
  gtk_widget_set_visible(self->banner, TRUE);
  gtk_widget_add_css_class(GTK_WIDGET(self), "showing-notice");
  start_timer(self, SHORTEST_SECONDS);
  nq_announce(widget, text);
}

void nq_show_notice(GtkWidget *widget, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  show(widget, FALSE, format, arguments);
  va_end(arguments);
}

void nq_show_failure_notice(GtkWidget *widget, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  show(widget, TRUE, format, arguments);
  va_end(arguments);
}

void nq_show_saved_notice(GtkWidget *widget, const char *path) {
  g_autofree char *name = g_filename_display_basename(path);
  nq_show_notice(widget, _("Saved “%s”"), name);
}

void nq_notice_add_button(GtkWidget *widget, NqNoticeButton button) {
  NqNoticeArea *self = area_of(widget);
  if (!self) {
    if (button.free_data)
      button.free_data(button.data);
    return;
  }
  self->offer = button;
  gtk_button_set_label(GTK_BUTTON(self->button), button.label);
  gtk_widget_set_visible(self->button, TRUE);
  start_timer(self, SECONDS_TO_REACH_A_BUTTON);
}

void nq_notice_expire(GtkWidget *widget) {
  NqNoticeArea *self = area_of(widget);
  if (self && !self->lasting)
    hide(self);
}

gboolean nq_notice_dismiss(GtkWidget *widget) {
  NqNoticeArea *self = area_of(widget);
  if (!self || !gtk_widget_get_visible(self->banner))
    return FALSE;
  hide(self);
  return TRUE;
}

void nq_notice_area_take_over(NqNoticeArea *area) {
  if (area_of(GTK_WIDGET(area)) == area)
    return;
  nq_notice_dismiss(GTK_WIDGET(area));
  g_object_set_data(G_OBJECT(gtk_widget_get_root(GTK_WIDGET(area))), AREA_KEY, area);
}

/* The button may well show the next notice, so this one is gone by then. */
static void on_button_clicked(NqNoticeArea *self) {
  const NqNoticeButton offer = self->offer;
  self->offer = (NqNoticeButton){0};
  hide(self);
  if (offer.clicked)
    offer.clicked(offer.data);
  if (offer.free_data)
    offer.free_data(offer.data);
}

static void nq_notice_area_unroot(GtkWidget *widget) {
  if (area_of(widget) == NQ_NOTICE_AREA(widget))
    g_object_set_data(G_OBJECT(gtk_widget_get_root(widget)), AREA_KEY, NULL);
  GTK_WIDGET_CLASS(nq_notice_area_parent_class)->unroot(widget);
}

static void nq_notice_area_dispose(GObject *object) {
  forget_notice(NQ_NOTICE_AREA(object));
  nq_unparent_children(GTK_WIDGET(object));
  G_OBJECT_CLASS(nq_notice_area_parent_class)->dispose(object);
}

static void nq_notice_area_class_init(NqNoticeAreaClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = nq_notice_area_dispose;
  widget_class->unroot = nq_notice_area_unroot;
  gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
  g_type_ensure(NQ_TYPE_WRAPPING_BIN);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("widgets/notice.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqNoticeArea, banner);
  gtk_widget_class_bind_template_child(widget_class, NqNoticeArea, icon);
  gtk_widget_class_bind_template_child(widget_class, NqNoticeArea, text);
  gtk_widget_class_bind_template_child(widget_class, NqNoticeArea, button);
  gtk_widget_class_bind_template_callback(widget_class, on_button_clicked);
  gtk_widget_class_bind_template_callback(widget_class, hide);
}

static void nq_notice_area_init(NqNoticeArea *self) {
  nq_init_template(self);
}

void nq_notice_area_lay_over(NqNoticeArea *area, GtkWidget *child) {
  gtk_widget_insert_after(child, GTK_WIDGET(area), NULL);
}
