#include "ui/check/check-page.h"

#include "models/learn/bug-watching.h"
#include "ui/check/class-table.h"
#include "ui/check/program-view.h"
#include "ui/check/report-header.h"
#include "ui/check/report-list.h"
#include "ui/check/student-table.h"
#include "ui/check/table-row.h"
#include "ui/widgets/task-bar.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrapping-scroller.h"

struct _NqCheckPage {
  NqPage parent;
  NqChecker *checker;
  NqReportHeader *cover_header;
  NqReportList *list;
  NqClassTable *table;
  NqProgramView *program;
  NqStudentTable *students;
  NqTaskBar *bar, *class_bar;
  GtkWidget *summary, *icon, *watch_button;
  GtkWidget *board_buttons;
  GtkWidget *empty, *paste_button, *last_class_button, *lone_verdict;
};

G_DEFINE_FINAL_TYPE(NqCheckPage, nq_check_page, NQ_TYPE_PAGE)

static void show_verdict(NqCheckPage *self, const NqReport *report) {
  const gboolean passed = nq_report_passes(report);
  const char *icon = nq_icon_of_grade(passed ? NQ_PASSED : NQ_FAILED);
  nq_set_css_class(self->summary, "good", passed);
  nq_set_css_class(self->summary, "bad", !passed);
  gtk_image_set_from_icon_name(GTK_IMAGE(self->icon), icon);
  g_autofree char *verdict = nq_report_describe_verdict(report);
  g_object_set(self->lone_verdict, "icon-name", icon, "title", verdict, NULL);
  gtk_widget_set_visible(self->watch_button,
                         nq_can_watch_bug(nq_bug_name(report->bug), report->reading->read_as.size));
  nq_board_view_set_notation(nq_page_board(NQ_PAGE(self)), nq_report_notation(report));
}

static void show_view(NqCheckPage *self) {
  const NqCheckerView view = nq_checker_view(self->checker);
  const NqReport *report = nq_checker_report(self->checker);
  if (report)
    show_verdict(self, report);
  gtk_widget_set_visible(GTK_WIDGET(self->cover_header), view != NQ_CHECKER_EMPTY);
  gtk_widget_set_visible(self->empty, view == NQ_CHECKER_EMPTY);
  gtk_widget_set_visible(self->lone_verdict, view == NQ_CHECKER_VERDICT);
  gtk_widget_set_visible(GTK_WIDGET(self->table), view == NQ_CHECKER_CLASS);
  gtk_widget_set_visible(GTK_WIDGET(self->students), view == NQ_CHECKER_STUDENTS);
  gtk_widget_set_visible(GTK_WIDGET(self->program), view == NQ_CHECKER_PROGRAM);
  nq_page_show_cover(NQ_PAGE(self), view != NQ_CHECKER_BOARDS);
}

static GtkWidget *main_control(NqPage *page) {
  const NqCheckPage *self = NQ_CHECK_PAGE(page);
  switch (nq_checker_view(self->checker)) {
  case NQ_CHECKER_EMPTY:
    return self->paste_button;
  case NQ_CHECKER_CLASS:
    return nq_class_table_list(self->table);
  case NQ_CHECKER_STUDENTS:
    return nq_student_table_main_control(self->students);
  case NQ_CHECKER_PROGRAM:
    return nq_program_view_main_button(self->program);
  case NQ_CHECKER_VERDICT:
    return GTK_WIDGET(self->cover_header);
  default:
    return gtk_widget_is_visible(GTK_WIDGET(self->list)) ? nq_report_list_view(self->list)
                                                         : self->board_buttons;
  }
}

static void open_student(NqCheckPage *self, guint index) {
  nq_checker_open_student(self->checker, index);
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqCheckPage *self = NQ_CHECK_PAGE(bin);
  self->checker = model;
  NQ_MODEL_BIN_CLASS(nq_check_page_parent_class)->connect_model(bin, model);
  nq_model_bin_set_model(self->program, nq_checker_runner(model));
  nq_model_bin_set_model(self->bar, nq_checker_task(model));
  NqGrader *grader = nq_checker_grader(model);
  nq_model_bin_set_model(self->students, grader);
  nq_model_bin_set_model(self->class_bar, nq_grader_task(grader));
  g_object_bind_property(grader, "has-saved", self->last_class_button, "visible",
                         G_BINDING_SYNC_CREATE);
  g_signal_connect_object(model, "view-changed", G_CALLBACK(show_view), self, G_CONNECT_SWAPPED);
  show_view(self);
}

static void nq_check_page_class_init(NqCheckPageClass *class) {
  NQ_PAGE_CLASS(class)->main_control = main_control;
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  g_type_ensure(NQ_TYPE_CLASS_TABLE);
  g_type_ensure(NQ_TYPE_PROGRAM_VIEW);
  g_type_ensure(NQ_TYPE_REPORT_LIST);
  g_type_ensure(NQ_TYPE_STUDENT_TABLE);
  g_type_ensure(NQ_TYPE_TASK_BAR);
  g_type_ensure(NQ_TYPE_REPORT_HEADER);
  g_type_ensure(NQ_TYPE_WRAPPING_SCROLLER);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("check/check-page.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, cover_header);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, list);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, table);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, program);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, bar);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, summary);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, icon);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, watch_button);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, board_buttons);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, empty);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, paste_button);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, lone_verdict);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, students);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, class_bar);
  gtk_widget_class_bind_template_child(widget_class, NqCheckPage, last_class_button);
  gtk_widget_class_bind_template_callback(widget_class, open_student);
}

static void nq_check_page_init(NqCheckPage *self) {
  nq_init_template(self);
}

static void try_example(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_checker_try_example(NQ_CHECK_PAGE(page)->checker);
}

static void go_back(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_checker_close_view(NQ_CHECK_PAGE(page)->checker);
}

static void show_boards(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_checker_open_output(NQ_CHECK_PAGE(page)->checker);
}

static void show_last_class(GSimpleAction *action, GVariant *parameter, gpointer page) {
  nq_checker_open_last_class(NQ_CHECK_PAGE(page)->checker);
}

static const GActionEntry ACTIONS[] = {
    {.name = "last-class", .activate = show_last_class},
    {.name = "show-boards", .activate = show_boards},
    {.name = "check-example", .activate = try_example},
    {.name = "check-back", .activate = go_back},
};

const NqPageKind nq_check_page_kind = {.title = N_("Check a program’s output"),
                                       .get_type = nq_check_page_get_type,
                                       .actions = ACTIONS,
                                       .action_count = G_N_ELEMENTS(ACTIONS)};
