/* GtkCalendar cannot refuse a day, takes a click for a selection, and has no names for its days. So
 * this is a grid of buttons. */
#include "ui/play/calendar-dialog.h"

#include "ui/play/puzzle-chooser.h"
#include "ui/widgets/status-label.h"
#include "ui/widgets/widgets.h"

enum { DAYS_IN_A_WEEK = 7, MOST_WEEKS = 6, PLACES = DAYS_IN_A_WEEK * MOST_WEEKS };

/* The puzzles grow harder from Monday to Sunday, so the week starts there in every locale. */
static const char *const WEEKDAYS[DAYS_IN_A_WEEK] = {N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"),
                                                     N_("Fri"), N_("Sat"), N_("Sun")};

typedef struct {
  GtkWidget *button, *number, *tick;
  GDate day;
} Place;

struct _NqCalendarDialog {
  NqDialog parent;
  NqDays solved;
  GDate month; /* its first day */
  GtkWidget *month_label, *previous_button, *next_button, *score;
  GtkGrid *grid;
  Place places[PLACES];
};

G_DEFINE_FINAL_TYPE(NqCalendarDialog, nq_calendar_dialog, NQ_TYPE_DIALOG)

static gboolean is_same_month(const GDate *a, const GDate *b) {
  return g_date_get_year(a) == g_date_get_year(b) && g_date_get_month(a) == g_date_get_month(b);
}

static void show_day(const Place *place, gboolean is_solved) {
  const GDate today = nq_today();
  const NqPuzzleCode code = nq_puzzle_of_the_day(&place->day);
  g_autofree char *date = nq_describe_day(&place->day);
  g_autofree char *name = g_strjoin(" · ", date, is_solved ? _("Already solved") : NULL, NULL);
  g_autofree char *puzzle = nq_describe_size_and_level(code);
  nq_with_tooltip(nq_named(place->button, name), puzzle);
  gtk_label_set_text(GTK_LABEL(place->number), nq_count_label(g_date_get_day(&place->day)).text);
  gtk_widget_set_visible(place->tick, is_solved);
  gtk_widget_set_sensitive(place->button, g_date_compare(&place->day, &today) <= 0);
  nq_set_css_class(place->button, "solved", is_solved);
  nq_set_css_class(place->button, "today", g_date_compare(&place->day, &today) == 0);
}

static void show_month(NqCalendarDialog *self) {
  const GDate today = nq_today();
  GDate day = self->month;
  g_date_subtract_days(&day, g_date_get_weekday(&day) - G_DATE_MONDAY);
  guint solved_days = 0;
  for (int i = 0; i < PLACES; i++, g_date_add_days(&day, 1)) {
    const gboolean is_shown = is_same_month(&day, &self->month);
    const gboolean is_solved = is_shown && nq_days_has(&self->solved, &day);
    self->places[i].day = day;
    show_day(&self->places[i], is_solved);
    /* A place of another month keeps its room, so that the dialog holds still. */
    gtk_widget_set_child_visible(self->places[i].button, is_shown);
    solved_days += is_solved ? 1 : 0;
  }
  g_autofree char *month = nq_describe_month(&self->month);
  g_autofree char *score =
      g_strdup_printf(ngettext("%u day solved", "%u days solved", solved_days), solved_days);
  nq_status_label_set_label(NQ_STATUS_LABEL(self->month_label), month);
  nq_status_label_set_label(NQ_STATUS_LABEL(self->score), score);
  gtk_widget_set_sensitive(self->previous_button,
                           g_date_get_year(&self->month) > NQ_FIRST_YEAR ||
                               g_date_get_month(&self->month) > G_DATE_JANUARY);
  gtk_widget_set_sensitive(self->next_button, !is_same_month(&self->month, &today));
}

/* The day that had the focus may have gone, or the button have become insensitive. */
static void turn_to_month(NqCalendarDialog *self) {
  GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
  show_month(self);
  if (!focus || !gtk_widget_get_mapped(focus) || !gtk_widget_is_sensitive(focus))
    gtk_widget_grab_focus(self->places[g_date_get_weekday(&self->month) - G_DATE_MONDAY].button);
}

static void show_previous_month(NqCalendarDialog *self) {
  g_date_subtract_months(&self->month, 1);
  turn_to_month(self);
}

static void show_next_month(NqCalendarDialog *self) {
  g_date_add_months(&self->month, 1);
  turn_to_month(self);
}

static gboolean on_key(NqCalendarDialog *self, guint key) {
  if (key == GDK_KEY_Page_Up && gtk_widget_is_sensitive(self->previous_button))
    show_previous_month(self);
  else if (key == GDK_KEY_Page_Down && gtk_widget_is_sensitive(self->next_button))
    show_next_month(self);
  return key == GDK_KEY_Page_Up || key == GDK_KEY_Page_Down;
}

static void on_day_clicked(GtkWidget *button, const Place *place) {
  nq_close_and_open_puzzle(GTK_WINDOW(gtk_widget_get_root(button)),
                           nq_puzzle_of_the_day(&place->day));
}

static void nq_calendar_dialog_class_init(NqCalendarDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(NQ_TYPE_STATUS_LABEL);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("play/calendar-dialog.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqCalendarDialog, month_label);
  gtk_widget_class_bind_template_child(widget_class, NqCalendarDialog, previous_button);
  gtk_widget_class_bind_template_child(widget_class, NqCalendarDialog, next_button);
  gtk_widget_class_bind_template_child(widget_class, NqCalendarDialog, score);
  gtk_widget_class_bind_template_child(widget_class, NqCalendarDialog, grid);
  gtk_widget_class_bind_template_callback(widget_class, show_previous_month);
  gtk_widget_class_bind_template_callback(widget_class, show_next_month);
  gtk_widget_class_bind_template_callback(widget_class, on_key);
}

static void build_place(Place *place) {
  place->number = nq_styled(gtk_label_new(NULL), "numeric");
  place->tick = nq_tick_new();
  GtkWidget *overlay = g_object_new(GTK_TYPE_OVERLAY, "child", place->number, NULL);
  gtk_overlay_add_overlay(GTK_OVERLAY(overlay), place->tick);
  place->button = nq_styled(g_object_new(GTK_TYPE_BUTTON, "child", overlay, NULL), "flat");
  g_signal_connect(place->button, "clicked", G_CALLBACK(on_day_clicked), place);
}

static void nq_calendar_dialog_init(NqCalendarDialog *self) {
  nq_init_template(self);
  for (int i = 0; i < DAYS_IN_A_WEEK; i++)
    gtk_grid_attach(self->grid, nq_styled(gtk_label_new(_(WEEKDAYS[i])), "caption dim-label"), i, 0,
                    1, 1);
  for (int i = 0; i < PLACES; i++) {
    build_place(&self->places[i]);
    gtk_grid_attach(self->grid, self->places[i].button, i % DAYS_IN_A_WEEK, 1 + i / DAYS_IN_A_WEEK,
                    1, 1);
  }
}

void nq_calendar_dialog_show(GtkWidget *parent, const NqDays *solved) {
  NqCalendarDialog *self = g_object_new(NQ_TYPE_CALENDAR_DIALOG, NULL);
  const GDate today = nq_today();
  self->solved = *solved;
  self->month = today;
  g_date_set_day(&self->month, 1);
  show_month(self);
  for (int i = 0; i < PLACES; i++)
    if (g_date_compare(&self->places[i].day, &today) == 0)
      gtk_window_set_focus(GTK_WINDOW(self), self->places[i].button);
  nq_dialog_present(self, parent);
}
