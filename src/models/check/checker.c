#include "models/check/checker.h"

#include "check/faulty-programs.h"
#include "models/check/captions.h"
#include "models/check/grading-jobs.h"

#include <glib/gi18n.h>

enum { EXAMPLE_SIZE = 5 };

struct _NqChecker {
  NqPageModel parent;
  NqCheckRun *class_run, *text_run; /* either or both may be NULL */
  NqRunner *runner;                 /* has no program while there is a `class_run` */
  NqGrader *grader;                 /* nor has this a download then */
  char *student_title;              /* of the runner's program, where that is a student's */
  NqCheckOptions waiting_options;
  NqRowKind kind;
  char *caption; /* of the selected row */
  NqBackgroundTask *task;
};

G_DEFINE_FINAL_TYPE(NqChecker, nq_checker, NQ_TYPE_PAGE_MODEL)

enum {
  PROP_0,
  /* Of the report or the class. */
  PROP_NAME,
  PROP_VERDICT,
  PROP_COUNTS,
  PROP_FINDINGS,
  PROP_READING,
  PROP_SUMMARY,
  PROP_CAN_GO_BACK,
  /* Of the selected board. */
  PROP_CAPTION,
  PROP_HAS_SMALL_BOARD,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum { VIEW_CHANGED, ROWS_CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

const NqReport *nq_checker_report(NqChecker *checker) {
  return checker->text_run ? checker->text_run->report : NULL;
}

GPtrArray *nq_checker_results(NqChecker *checker) {
  return checker->class_run ? checker->class_run->results : NULL;
}

NqBackgroundTask *nq_checker_task(NqChecker *checker) {
  return checker->task;
}

NqRunner *nq_checker_runner(NqChecker *checker) {
  return checker->runner;
}

NqGrader *nq_checker_grader(NqChecker *checker) {
  return checker->grader;
}

NqRowKind nq_checker_row_kind(NqChecker *checker) {
  return checker->kind;
}

static const NqCheckRun *check_in_view(const NqChecker *self) {
  return self->text_run ? self->text_run : self->class_run;
}

/* The faults come first. NQ_ROW_KINDS if every list is empty. */
static NqRowKind first_kind_with_rows(const NqReport *report) {
  NqRowKind kind = 0;
  while (kind < NQ_ROW_KINDS && nq_report_rows_listed(report, kind) == 0)
    kind++;
  return kind;
}

NqCheckerView nq_checker_view(NqChecker *checker) {
  if (!checker->text_run && nq_runner_source(checker->runner))
    return NQ_CHECKER_PROGRAM;
  if (!checker->text_run && nq_grader_book(checker->grader))
    return NQ_CHECKER_STUDENTS;
  if (!checker->text_run)
    return checker->class_run ? NQ_CHECKER_CLASS : NQ_CHECKER_EMPTY;
  return first_kind_with_rows(checker->text_run->report) < NQ_ROW_KINDS ? NQ_CHECKER_BOARDS
                                                                        : NQ_CHECKER_VERDICT;
}

static void set_scene(NqChecker *self, NqPosition *position, gboolean is_shown) {
  NqPageModel *model = NQ_PAGE_MODEL(self);
  NqScene *scene = nq_scene_new(position);
  scene->marks.conflicts = TRUE;
  nq_page_model_set_largest_size(model, MAX(position->size, NQ_MAX_SIZE));
  nq_page_model_set_shows_board(model, is_shown && position->size <= NQ_MAX_GRID_SIZE);
  nq_page_model_set_scene(model, scene);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_HAS_SMALL_BOARD]);
}

void nq_checker_select(NqChecker *checker, guint row) {
  const NqReport *report = nq_checker_report(checker);
  if (!report || row >= nq_report_rows_listed(report, checker->kind))
    return;
  g_free(checker->caption);
  checker->caption = nq_report_row_text(report, checker->kind, row);
  g_object_notify_by_pspec(G_OBJECT(checker), properties[PROP_CAPTION]);
  set_scene(checker, nq_report_row_position(report, checker->kind, row), TRUE);
}

void nq_checker_show_rows(NqChecker *checker, NqRowKind kind) {
  checker->kind = kind;
  g_signal_emit(checker, signals[ROWS_CHANGED], 0);
  nq_checker_select(checker, 0);
}

/* For the size in the header bar, where no board is on show. */
static int size_without_a_board(NqChecker *self) {
  const NqProgramRun *run = nq_runner_last_run(self->runner);
  const NqReport *report = run ? run->report : nq_checker_report(self);
  if (nq_checker_options(self).hints.size != 0)
    return nq_checker_options(self).hints.size;
  if (report && report->reading->read_as.size != 0)
    return report->reading->read_as.size;
  if (nq_runner_following(self->runner))
    return nq_runner_following(self->runner)->size;
  if (nq_grader_book(self->grader))
    return nq_gradebook_usual_size(nq_grader_book(self->grader));
  return self->class_run ? nq_commonest_size(self->class_run->results) : NQ_USUAL_RUN_SIZE;
}

static char *describe_reading(NqChecker *self) {
  const NqReport *report = nq_checker_report(self);
  if (report)
    return report->by_size->len > 0 ? nq_report_describe_reading(report) : NULL;
  if (!self->class_run)
    return NULL;
  return nq_describe_rules_of_folder(self->class_run->results, nq_checker_options(self));
}

static void show_check(NqChecker *self) {
  const NqReport *report = nq_checker_report(self);
  for (guint id = PROP_NAME; id <= PROP_CAN_GO_BACK; id++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
  const gboolean has_boards = nq_checker_view(self) == NQ_CHECKER_BOARDS;
  if (!has_boards)
    set_scene(self, nq_position_new(size_without_a_board(self)), FALSE);
  nq_checker_show_rows(self, has_boards ? first_kind_with_rows(report) : NQ_ROWS_ALL);
  g_signal_emit(self, signals[VIEW_CHANGED], 0);
}

/* Those that go are freed last, since the page's lists look at them until they are told. */
static void set_runs(NqChecker *self, NqCheckRun *class_run, NqCheckRun *text_run) {
  NqCheckRun *old_class_run = self->class_run;
  NqCheckRun *old_text_run = self->text_run;
  self->class_run = class_run;
  self->text_run = text_run;
  show_check(self);
  if (old_class_run != class_run)
    g_clear_pointer(&old_class_run, nq_check_run_free);
  if (old_text_run != text_run)
    g_clear_pointer(&old_text_run, nq_check_run_free);
}

/* A report on its output stays open while its steps arrive, and not once it is out of date. */
static void on_program_changed(NqChecker *self) {
  const gboolean shows_output = self->text_run || nq_background_task_is_running(self->task);
  if (shows_output && nq_runner_last_run(self->runner))
    return;
  nq_background_task_cancel(self->task);
  set_runs(self, NULL, NULL);
}

/* A report that is open stays as it is while the rest of its class is marked. */
static void on_class_changed(NqChecker *self) {
  if (!self->text_run)
    show_check(self);
  nq_page_model_changed(NQ_PAGE_MODEL(self));
}

static void on_class_failure(NqChecker *self, const char *text) {
  g_signal_emit_by_name(self, "failure", text);
}

static void close_program(NqChecker *self) {
  g_clear_pointer(&self->student_title, g_free);
  if (nq_runner_source(self->runner))
    nq_runner_open(self->runner, NULL, NULL, self->waiting_options);
}

static void close_all(NqChecker *self) {
  nq_background_task_cancel(self->task);
  close_program(self);
  nq_grader_close(self->grader);
  set_runs(self, NULL, NULL);
}

void nq_checker_show(NqChecker *checker, NqCheckRun *check) {
  checker->waiting_options = (NqCheckOptions){.requirement = NQ_REQUIRE_ALL_IF_SEVERAL};
  close_all(checker);
  if (check->results) {
    set_runs(checker, check, NULL);
    return;
  }
  if (check->report) {
    set_runs(checker, NULL, check);
    return;
  }
  if (check->is_marked)
    nq_grader_open_saved(checker->grader);
  else if (check->students)
    nq_grader_open(checker->grader, check->name, check->students, check->options);
  else
    nq_runner_open(checker->runner, check->source, check->paths ? check->paths[0] : NULL,
                   check->options);
  nq_check_run_free(check);
}

void nq_checker_open_last_class(NqChecker *checker) {
  close_all(checker);
  nq_grader_open_saved(checker->grader);
}

void nq_checker_close_view(NqChecker *checker) {
  nq_background_task_cancel(checker->task);
  if (checker->text_run)
    set_runs(checker, checker->class_run, NULL);
  else if (checker->student_title)
    close_program(checker);
  else
    close_all(checker);
}

static void check_done(gpointer owner, gpointer data, const GError *error) {
  NqChecker *self = owner;
  NqCheckRun *check = data;
  if (!error) {
    if (check->results)
      set_runs(self, nq_check_run_take(check), self->text_run);
    else
      set_runs(self, self->class_run, nq_check_run_take(check));
    return;
  }
  g_signal_emit(self, signals[VIEW_CHANGED], 0);
  if (!nq_was_stopped(error))
    nq_page_model_tell_failure(NQ_PAGE_MODEL(self), error);
}

static void start(NqChecker *self, NqCheckRun *check) {
  static const NqJobType type = {
      .work = nq_check_run_work, .done = check_done, .free_data = nq_check_run_free};
  nq_background_task_start(self->task, _("Checking…"), &type, check, self);
}

void nq_checker_try_example(NqChecker *checker) {
  char *output = nq_print_with_bug(NQ_BUG_RISING_UNTESTED, EXAMPLE_SIZE);
  g_autoptr(GBytes) text = g_bytes_new_take(output, strlen(output));
  close_all(checker);
  start(checker, nq_check_run_new_for_text(_("An example with a bug"), text));
}

void nq_checker_open_result(NqChecker *checker, guint index) {
  const GPtrArray *results = nq_checker_results(checker);
  if (!results || index >= results->len)
    return;
  const NqFileResult *result = results->pdata[index];
  if (!result->counts.is_read) {
    nq_page_model_tell(NQ_PAGE_MODEL(checker), "%s: %s", result->name, result->verdict);
    return;
  }
  NqCheckRun *check = nq_check_run_new_for_paths((const char *[]){result->path, NULL});
  g_free(check->name);
  check->name = g_strdup(result->name);
  check->options = checker->class_run->options;
  start(checker, check);
}

static void open_program_of(NqChecker *self, const NqStudent *student, NqGrade *grade) {
  const NqRunOptions *marked = &nq_grader_book(self->grader)->options;
  nq_runner_open(self->runner, student->program, NULL,
                 (NqCheckOptions){marked->hints, marked->requirement});
  nq_run_fields_show(nq_runner_fields(self->runner), *marked);
  if (nq_has_verdict(grade))
    nq_runner_run_graded(self->runner, grade);
}

void nq_checker_open_student(NqChecker *checker, guint index) {
  const NqGradebook *book = nq_grader_book(checker->grader);
  const NqStudent *student = book->students->pdata[index];
  if (student->why_no_work) {
    nq_page_model_tell(NQ_PAGE_MODEL(checker), "%s: %s", student->name, student->why_no_work);
    return;
  }
  g_autofree char *title = g_strdup_printf("%s: %s", student->name, student->file);
  if (student->program) {
    g_free(checker->student_title);
    checker->student_title = g_steal_pointer(&title);
    open_program_of(checker, student, book->grades->pdata[index]);
    return;
  }
  NqCheckRun *check = nq_check_run_new_for_text(title, student->output);
  check->options = (NqCheckOptions){book->options.hints, book->options.requirement};
  start(checker, check);
}

void nq_checker_open_output(NqChecker *checker) {
  const NqProgramRun *run = nq_runner_last_run(checker->runner);
  if (!run || !run->report || run->report->sums.boards == 0) {
    nq_page_model_tell(NQ_PAGE_MODEL(checker), "%s", _("Check has no board to show."));
    return;
  }
  g_autofree char *name = g_strdup_printf(_("Printed by “%s”"), run->source->name);
  NqCheckRun *check = nq_check_run_new_for_text(name, run->output);
  check->options = nq_runner_options(checker->runner);
  check->options.hints.size = run->report->asked_size;
  start(checker, check);
}

NqCheckOptions nq_checker_options(NqChecker *checker) {
  if (nq_checker_view(checker) == NQ_CHECKER_PROGRAM)
    return nq_runner_options(checker->runner);
  if (nq_checker_view(checker) == NQ_CHECKER_STUDENTS)
    return nq_grader_options(checker->grader);
  return check_in_view(checker) ? check_in_view(checker)->options : checker->waiting_options;
}

void nq_checker_set_options(NqChecker *checker, NqCheckOptions options) {
  if (nq_checker_view(checker) == NQ_CHECKER_PROGRAM) {
    nq_runner_set_options(checker->runner, options);
    return;
  }
  if (nq_checker_view(checker) == NQ_CHECKER_STUDENTS) {
    nq_grader_set_options(checker->grader, options);
    return;
  }
  if (check_in_view(checker)) {
    start(checker, nq_check_run_again(check_in_view(checker), options));
    return;
  }
  checker->waiting_options = options;
  show_check(checker);
}

static void set_size(NqPageModel *model, int size) {
  NqCheckOptions options = nq_checker_options(NQ_CHECKER(model));
  options.hints.size = size;
  nq_checker_set_options(NQ_CHECKER(model), options);
}

static void offer_export(NqPageModel *model, NqExport *export) {
  const NqReport *report = nq_checker_report(NQ_CHECKER(model));
  if (!report || report->sums.boards == 0)
    return;
  export->boards = nq_board_list_ref(report->reading->boards);
  export->list_length = report->sums.boards;
  export->style.notation = nq_report_notation(report);
}

static void remember(NqPageModel *model, NqSavedState *state) {
  state->shows_class = nq_grader_shows_saved(NQ_CHECKER(model)->grader);
}

static void nq_checker_dispose(GObject *object) {
  NqChecker *self = NQ_CHECKER(object);
  g_clear_pointer(&self->task, nq_background_task_release);
  g_clear_pointer(&self->text_run, nq_check_run_free);
  g_clear_pointer(&self->class_run, nq_check_run_free);
  g_clear_pointer(&self->caption, g_free);
  g_clear_pointer(&self->student_title, g_free);
  g_clear_object(&self->runner);
  g_clear_object(&self->grader);
  G_OBJECT_CLASS(nq_checker_parent_class)->dispose(object);
}

static const char *name_in_view(NqChecker *self) {
  if (check_in_view(self))
    return check_in_view(self)->name;
  if (nq_runner_source(self->runner))
    return self->student_title ? self->student_title : nq_runner_source(self->runner)->name;
  return nq_grader_book(self->grader) ? nq_grader_book(self->grader)->name : NULL;
}

static gboolean can_go_back(NqChecker *self) {
  if (!self->text_run)
    return self->student_title != NULL;
  return self->class_run || nq_runner_source(self->runner) || nq_grader_book(self->grader);
}

static void nq_checker_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  NqChecker *self = NQ_CHECKER(object);
  const NqReport *report = nq_checker_report(self);
  switch (id) {
  case PROP_NAME:
    g_value_set_string(value, name_in_view(self));
    break;
  case PROP_VERDICT:
    g_value_take_string(value, report ? nq_report_describe_verdict(report) : NULL);
    break;
  case PROP_COUNTS:
    g_value_take_string(value, report ? nq_report_describe_counts(report) : NULL);
    break;
  case PROP_FINDINGS:
    g_value_take_string(value, report ? nq_describe_findings_and_notes(report) : NULL);
    break;
  case PROP_READING:
    g_value_take_string(value, describe_reading(self));
    break;
  case PROP_SUMMARY:
    g_value_take_string(value, self->class_run ? nq_file_results_describe(self->class_run->results)
                                               : NULL);
    break;
  case PROP_CAN_GO_BACK:
    g_value_set_boolean(value, can_go_back(self));
    break;
  case PROP_CAPTION:
    g_value_set_string(value, self->caption);
    break;
  case PROP_HAS_SMALL_BOARD:
    g_value_set_boolean(value, nq_page_model_size(NQ_PAGE_MODEL(self)) <= NQ_MAX_SIZE);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_checker_class_init(NqCheckerClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_checker_get_property;
  G_OBJECT_CLASS(class)->dispose = nq_checker_dispose;
  NQ_PAGE_MODEL_CLASS(class)->set_size = set_size;
  NQ_PAGE_MODEL_CLASS(class)->offer_export = offer_export;
  NQ_PAGE_MODEL_CLASS(class)->remember = remember;

  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_NAME] = g_param_spec_string("name", NULL, NULL, NULL, flags);
  properties[PROP_VERDICT] = g_param_spec_string("verdict", NULL, NULL, NULL, flags);
  properties[PROP_COUNTS] = g_param_spec_string("counts", NULL, NULL, NULL, flags);
  properties[PROP_FINDINGS] = g_param_spec_string("findings", NULL, NULL, NULL, flags);
  properties[PROP_READING] = g_param_spec_string("reading", NULL, NULL, NULL, flags);
  properties[PROP_SUMMARY] = g_param_spec_string("summary", NULL, NULL, NULL, flags);
  properties[PROP_CAN_GO_BACK] = g_param_spec_boolean("can-go-back", NULL, NULL, FALSE, flags);
  properties[PROP_CAPTION] = g_param_spec_string("caption", NULL, NULL, NULL, flags);
  properties[PROP_HAS_SMALL_BOARD] =
      g_param_spec_boolean("has-small-board", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);

  signals[VIEW_CHANGED] = g_signal_new("view-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[ROWS_CHANGED] = g_signal_new("rows-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST,
                                       0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_checker_init(NqChecker *self) {
  self->task = nq_background_task_new();
  self->runner = nq_runner_new();
  g_signal_connect_object(self->runner, "changed", G_CALLBACK(on_program_changed), self,
                          G_CONNECT_SWAPPED);
  self->grader = nq_grader_new();
  g_signal_connect_object(self->grader, "changed", G_CALLBACK(on_class_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->grader, "failure", G_CALLBACK(on_class_failure), self,
                          G_CONNECT_SWAPPED);
  self->waiting_options.requirement = NQ_REQUIRE_ALL_IF_SEVERAL;
}

NqChecker *nq_checker_new(gboolean shows_class) {
  NqChecker *self = g_object_new(NQ_TYPE_CHECKER, NULL);
  show_check(self);
  if (shows_class && nq_has_saved_class())
    nq_grader_open_saved(self->grader);
  return self;
}
