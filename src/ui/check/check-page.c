#include "ui/check/check-page.h"

#include "check/diagnosis.h"
#include "models/learn/lesson-player.h"
#include "ui/check/class-table.h"
#include "ui/check/report-list.h"
#include "ui/check/title-bar.h"
#include "ui/widgets/bindings.h"
#include "ui/widgets/task-bar.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrapping-scroller.h"

struct _NqCheckPage {
  NqPage parent;
  NqChecker *checker;
  NqTitleBar *title_bar, *cover_title_bar;
  NqReportList *list;
  NqClassTable *table;
  NqTaskBar *bar;
  GtkWidget *summary, *icon, *verdict, *counts, *findings, *watch_button, *reading;
  GtkWidget *caption, *board_buttons;
  GtkWidget *empty, *paste_button, *expected, *lone_verdict, *lone_findings;
};

G_DEFINE_FINAL_TYPE(NqCheckPage, nq_check_page, NQ_TYPE_PAGE)

static void show_verdict(NqCheckPage *self, const NqReport *report) {
  const gboolean passed = nq_published_flag(self->checker, "passed");
  const char *icon = passed ? "emblem-ok-symbolic" : "dialog-warning-symbolic";
  nq_set_css_class(self->summary, "good", passed);
  nq_set_css_class(self->summary, "bad", !passed);
  gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), icon);
  g_object_set(self->lone_verdict, "icon-name", icon, "title",
               nq_published_text(self->checker, "verdict"), NULL);
  gtk_widget_set_visible(self->watch_button,
                         nq_can_watch_bug(nq_bug_name(report->bug), report->reading->taken.size));
  nq_board_view_set_notation(nq_page_board(NQ_PAGE(self)), nq_report_notation(report));
}

static gboolean has_lost_the_focus(GtkWidget *page) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(page));
  return !focus || !gtk_widget_get_mapped(focus);
}

static void show_view(NqCheckPage *self) {
  GtkWidget *page = GTK_WIDGET(self);
  const NqCheckerView view = nq_checker_view(self->checker);
  const NqReport *report = nq_checker_report(self->checker);
  if (report)
    show_verdict(self, report);
  gtk_widget_set_visible(GTK_WIDGET(self->cover_title_bar), view != NQ_CHECKER_EMPTY);
  gtk_widget_set_visible(self->empty, view == NQ_CHECKER_EMPTY);
  gtk_widget_set_visible(self->lone_verdict, view == NQ_CHECKER_VERDICT);
  gtk_widget_set_visible(GTK_WIDGET(self->table), view == NQ_CHECKER_CLASS);
  nq_page_show_cover(NQ_PAGE(self), view != NQ_CHECKER_BOARDS);
  if (gtk_widget_get_mapped(page) && has_lost_the_focus(page))
    gtk_widget_grab_focus(page);
}

/* Play and Learn have no large boards. */
static void show_board_buttons(NqCheckPage *self) {
  gtk_widget_set_visible(self->board_buttons,
                         nq_page_model_size(NQ_PAGE_MODEL(self->checker)) <= NQ_MAX_SIZE);
}

static gboolean nq_check_page_grab_focus(GtkWidget *widget) {
  NqCheckPage *self = NQ_CHECK_PAGE(widget);
  switch (nq_checker_view(self->checker)) {
  case NQ_CHECKER_EMPTY:
    return gtk_widget_grab_focus(self->paste_button);
  case NQ_CHECKER_CLASS:
    return gtk_widget_grab_focus(GTK_WIDGET(self->table));
  case NQ_CHECKER_VERDICT:
    return gtk_widget_child_focus(GTK_WIDGET(self->cover_title_bar), GTK_DIR_TAB_FORWARD);
  default:
    return gtk_widget_get_mapped(GTK_WIDGET(self->list))
               ? gtk_widget_grab_focus(GTK_WIDGET(self->list))
               : gtk_widget_child_focus(self->board_buttons, GTK_DIR_TAB_FORWARD);
  }
}

static void nq_check_page_class_init(NqCheckPageClass *class) {
  g_type_ensure(NQ_TYPE_CLASS_TABLE);
  g_type_ensure(NQ_TYPE_REPORT_LIST);
  g_type_ensure(NQ_TYPE_TASK_BAR);
  g_type_ensure(NQ_TYPE_TITLE_BAR);
  g_type_ensure(NQ_TYPE_WRAPPING_SCROLLER);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  widget_class->grab_focus = nq_check_page_grab_focus;
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("check/check-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, title_bar);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, cover_title_bar);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, list);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, table);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, bar);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, summary);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, icon);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, verdict);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, counts);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, findings);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, watch_button);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, reading);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, caption);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, board_buttons);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, empty);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, paste_button);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, expected);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, lone_verdict);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, lone_findings);
}

static void nq_check_page_init(NqCheckPage *self) {
  nq_init_template(self);
}

static NqPage *build(NqPageModel *model) {
  NqCheckPage *self = g_object_new(NQ_TYPE_CHECK_PAGE, NULL);
  NqChecker *checker = NQ_CHECKER(model);
  self->checker = checker;
  nq_page_set_model(NQ_PAGE(self), model);
  nq_title_bar_follow(self->title_bar, checker);
  nq_title_bar_follow(self->cover_title_bar, checker);
  nq_report_list_follow(self->list, checker);
  nq_class_table_follow(self->table, checker);
  nq_task_bar_follow(self->bar, nq_checker_task(checker));
  nq_bind_status(checker, "verdict", self->verdict);
  nq_bind_status(checker, "counts", self->counts);
  nq_bind_status(checker, "findings", self->findings);
  nq_bind_status(checker, "findings", self->lone_findings);
  nq_bind_status(checker, "reading", self->reading);
  nq_bind_status(checker, "reading", self->expected);
  nq_bind_status(checker, "caption", self->caption);
  g_signal_connect_object(checker, "shown", G_CALLBACK(show_view), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(checker, "scene-changed", G_CALLBACK(show_board_buttons), self,
                          G_CONNECT_SWAPPED);
  show_view(self);
  return NQ_PAGE(self);
}

static void try_example(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_checker_try_example(NQ_CHECK_PAGE(page)->checker);
}

static void go_back(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_checker_go_back(NQ_CHECK_PAGE(page)->checker);
}

static const GActionEntry ACTIONS[] = {
    {.name = "check-example", .activate = try_example},
    {.name = "check-back", .activate = go_back},
};

const NqPageKind nq_check_page_kind = {.title = N_("Check a program’s output"),
                                       .build = build,
                                       .actions = ACTIONS,
                                       .action_count = G_N_ELEMENTS(ACTIONS)};
