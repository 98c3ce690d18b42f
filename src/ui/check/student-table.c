#include "ui/check/student-table.h"

#include "models/blank-list.h"
#include "models/check/grader.h"
#include "ui/check/table-row.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/scroll-guard.h"
#include "ui/widgets/status-label.h"
#include "ui/widgets/widgets.h"

static const char SHOWN_GRADE_KEY[] = "nq-shown-grade";

enum { STUDENT, FILE_NAME, RESULT };

static const NqTableColumn COLUMNS[] = {
    [STUDENT] = {.title = N_("Student"), .width = 130},
    [FILE_NAME] = {.title = N_("File"), .width = 160},
    [RESULT] = {.title = N_("Result")},
    {0},
};

struct _NqStudentTable {
  NqModelBin parent;
  NqGrader *grader;
  GPtrArray *students; /* those whom the rows show */
  GPtrArray *bound;    /* GtkListItem, which are filled again as the grades come */
  GtkNoSelection *selection;
  GtkWidget *heading, *list, *run_button, *table_button;
};

G_DEFINE_FINAL_TYPE(NqStudentTable, nq_student_table, NQ_TYPE_MODEL_BIN)

enum { OPENED, N_SIGNALS };
static guint signals[N_SIGNALS];

static const NqGrade *grade_at(const NqStudentTable *self, GtkListItem *item) {
  return nq_grader_book(self->grader)->grades->pdata[gtk_list_item_get_position(item)];
}

static void copy_reason(GtkListItem *item, GtkWidget *button) {
  GtkWidget *table = gtk_widget_get_ancestor(button, NQ_TYPE_STUDENT_TABLE);
  const char *reason = grade_at(NQ_STUDENT_TABLE(table), item)->reason;
  gdk_clipboard_set_text(gtk_widget_get_clipboard(button), reason);
  nq_show_notice(button, _("Copied “%s”"), reason);
}

static void set_up_row(NqStudentTable *self, GtkListItem *item) {
  GtkWidget *row = nq_table_row_new(COLUMNS);
  GtkWidget *copy =
      g_object_new(GTK_TYPE_BUTTON, "icon-name", "edit-copy-symbolic", "tooltip-text",
                   _("Copy the reason"), "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  g_signal_connect_object(copy, "clicked", G_CALLBACK(copy_reason), item, G_CONNECT_SWAPPED);
  gtk_box_append(GTK_BOX(row), nq_named(copy, _("Copy the reason")));
  gtk_list_item_set_child(item, row);
}

static void fill_row(const NqStudentTable *self, GtkListItem *item) {
  const NqStudent *student = self->students->pdata[gtk_list_item_get_position(item)];
  const NqGrade *grade = grade_at(self, item);
  GtkWidget *row = gtk_list_item_get_child(item);
  g_object_set_data(G_OBJECT(item), SHOWN_GRADE_KEY, (gpointer)grade);
  g_autofree char *result = nq_describe_result(student, grade);
  g_autofree char *file = student->file ? g_path_get_basename(student->file) : g_strdup("");
  /* Only beside other programs does the folder matter. The report always has it. */
  const gboolean needs_folder = student->note && student->file && strchr(student->file, '/');
  g_autofree char *folder = needs_folder ? g_path_get_dirname(student->file) : NULL;
  nq_table_row_set_icon(row, grade ? grade->kind : NQ_PENDING);
  nq_table_row_set_cell(row, STUDENT, student->name, student->is_late ? _("Late") : NULL);
  nq_table_row_set_cell(row, FILE_NAME, file, folder);
  nq_table_row_set_cell(row, RESULT, result, student->note);
  gtk_widget_set_visible(gtk_widget_get_last_child(row),
                         nq_is_done(grade) && grade->kind != NQ_PASSED);
  g_autofree char *name = g_strdup_printf("%s: %s", student->name, result);
  nq_named(gtk_widget_get_parent(row), name);
}

static void bind_row(NqStudentTable *self, GtkListItem *item) {
  g_ptr_array_add(self->bound, item);
  fill_row(self, item);
}

static void unbind_row(NqStudentTable *self, GtkListItem *item) {
  g_ptr_array_remove_fast(self->bound, item);
}

/* Rows are not replaced, which would lose the focus and the place among them. */
static void show_grades(NqStudentTable *self) {
  for (guint i = 0; i < self->bound->len; i++) {
    GtkListItem *item = self->bound->pdata[i];
    if (g_object_get_data(G_OBJECT(item), SHOWN_GRADE_KEY) != grade_at(self, item))
      fill_row(self, item);
  }
}

static void show_class(NqStudentTable *self) {
  const NqGradebook *book = nq_grader_book(self->grader);
  if (book && book->students == self->students) {
    show_grades(self);
    return;
  }
  gtk_no_selection_set_model(self->selection, NULL);
  g_clear_pointer(&self->students, g_ptr_array_unref);
  if (!book)
    return;
  self->students = g_ptr_array_ref(book->students);
  g_autoptr(NqBlankList) rows = nq_blank_list_new(book->students->len);
  gtk_no_selection_set_model(self->selection, G_LIST_MODEL(rows));
}

/* One button is clearly first. */
static void suggest_next_step(NqStudentTable *self) {
  nq_set_css_class(self->table_button, "suggested-action",
                   !gtk_widget_get_visible(self->run_button));
}

static void on_activated(NqStudentTable *self, guint position) {
  g_signal_emit(self, signals[OPENED], 0, position);
}

/* This is no action, on purpose: see runner.h. */
static void on_run_clicked(NqStudentTable *self) {
  nq_grader_run(self->grader);
}

GtkWidget *nq_student_table_main_control(NqStudentTable *self) {
  return gtk_widget_get_visible(self->run_button) ? self->run_button : self->list;
}

static void nq_student_table_finalize(GObject *object) {
  NqStudentTable *self = NQ_STUDENT_TABLE(object);
  g_clear_pointer(&self->students, g_ptr_array_unref);
  g_ptr_array_unref(self->bound);
  G_OBJECT_CLASS(nq_student_table_parent_class)->finalize(object);
}

static void connect_model(NqModelBin *bin, gpointer model) {
  NqStudentTable *self = NQ_STUDENT_TABLE(bin);
  self->grader = model;
  g_signal_connect_object(model, "changed", G_CALLBACK(show_class), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "graded", G_CALLBACK(show_grades), self, G_CONNECT_SWAPPED);
  show_class(self);
}

static void nq_student_table_class_init(NqStudentTableClass *class) {
  NQ_MODEL_BIN_CLASS(class)->connect_model = connect_model;
  G_OBJECT_CLASS(class)->finalize = nq_student_table_finalize;
  signals[OPENED] = g_signal_new("opened", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(NQ_TYPE_GRADER);
  g_type_ensure(NQ_TYPE_STATUS_LABEL);
  gtk_widget_class_set_template_from_resource(widget_class, NQ_TEMPLATE("check/student-table.ui"));
  gtk_widget_class_bind_template_child(widget_class, NqStudentTable, selection);
  gtk_widget_class_bind_template_child(widget_class, NqStudentTable, heading);
  gtk_widget_class_bind_template_child(widget_class, NqStudentTable, list);
  gtk_widget_class_bind_template_child(widget_class, NqStudentTable, run_button);
  gtk_widget_class_bind_template_child(widget_class, NqStudentTable, table_button);
  gtk_widget_class_bind_template_callback(widget_class, on_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_run_clicked);
  gtk_widget_class_bind_template_callback(widget_class, suggest_next_step);
  gtk_widget_class_bind_template_callback(widget_class, set_up_row);
  gtk_widget_class_bind_template_callback(widget_class, bind_row);
  gtk_widget_class_bind_template_callback(widget_class, unbind_row);
}

static void nq_student_table_init(NqStudentTable *self) {
  self->bound = g_ptr_array_new();
  nq_init_template(self);
  nq_guard_scrolling(GTK_LIST_VIEW(self->list));
  gtk_box_append(GTK_BOX(self->heading), nq_table_heading_new(COLUMNS));
}
