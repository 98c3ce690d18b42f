#include "models/check/runner.h"

#include "models/save-monitor.h"

#include <glib/gi18n.h>

struct _NqRunner {
  GObject parent;
  NqSource *source;
  char *path;
  NqCheckOptions options;
  NqRunFields *fields;
  gboolean has_consent, runs_on_save;
  NqProgramRun *run;
  NqFollowing *following;
  NqGrade *grade; /* stands in for those two until they come; or NULL */
  char *failure;  /* why there is no run, or no following */
  NqBackgroundTask *task;
  NqSaveMonitor *monitor;
};

G_DEFINE_FINAL_TYPE(NqRunner, nq_runner, G_TYPE_OBJECT)

enum {
  PROP_0,
  PROP_RUNS_ON_SAVE,
  /* These follow from the run. */
  PROP_VERDICT,
  PROP_MISTAKE,
  PROP_FINDINGS,
  PROP_FOOTNOTE,
  PROP_OUTPUT,
  PROP_IS_WATCHED,
  PROP_HAS_BOARDS,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum { OPENED, CHANGED, FINISHED, N_SIGNALS };
static guint signals[N_SIGNALS];

const NqSource *nq_runner_source(NqRunner *runner) {
  return runner->source;
}

const NqProgramRun *nq_runner_last_run(NqRunner *runner) {
  return runner->run;
}

NqFollowing *nq_runner_following(NqRunner *runner) {
  return runner->following;
}

NqBackgroundTask *nq_runner_task(NqRunner *runner) {
  return runner->task;
}

NqRunFields *nq_runner_fields(NqRunner *runner) {
  return runner->fields;
}

NqCheckOptions nq_runner_options(NqRunner *runner) {
  return runner->options;
}

NqGradeKind nq_runner_result(NqRunner *runner) {
  if (runner->run)
    return nq_program_run_passes(runner->run) ? NQ_PASSED : NQ_FAILED;
  return runner->grade ? runner->grade->kind : NQ_PENDING;
}

guint nq_runner_line(NqRunner *runner) {
  if (runner->grade && !runner->following)
    return runner->grade->line;
  return runner->run ? nq_line_to_blame(runner->run, runner->following) : 0;
}

static void announce(NqRunner *self) {
  for (guint id = PROP_VERDICT; id < N_PROPS; id++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
  g_signal_emit(self, signals[CHANGED], 0);
}

static void drop_results(NqRunner *self) {
  nq_background_task_cancel(self->task);
  g_clear_pointer(&self->following, nq_following_unref);
  g_clear_pointer(&self->run, nq_program_run_unref);
  g_clear_pointer(&self->grade, nq_grade_unref);
  g_clear_pointer(&self->failure, g_free);
}

/* Reads the file again, and then runs it; or follows a run. */
typedef struct {
  char *path;
  NqSource *source;
  gboolean runs;
  NqCheckOptions options;
  char *input;
  GStrv arguments;
  GError *bad_arguments; /* instead; it matters only if the program is run */
  NqProgramRun *run;
  NqFollowing *following;
} Work;

static void work_free(gpointer data) {
  Work *work = data;
  g_free(work->path);
  g_free(work->input);
  g_strfreev(work->arguments);
  g_clear_error(&work->bad_arguments);
  g_clear_pointer(&work->source, nq_source_unref);
  g_clear_pointer(&work->run, nq_program_run_unref);
  g_clear_pointer(&work->following, nq_following_unref);
  g_free(work);
}

static void finish(NqRunner *self, const GError *error) {
  if (error)
    self->failure = g_strdup(nq_was_stopped(error) ? _("You stopped it.") : error->message);
  announce(self);
  g_signal_emit(self, signals[FINISHED], 0);
}

static gboolean follow_work(gpointer data, NqJob *job, GError **error) {
  Work *work = data;
  work->following = nq_following_new(work->run, NQ_FOLLOW_TO_WATCH, nq_job_watch(job), error);
  return work->following != NULL;
}

static void follow_done(gpointer owner, gpointer data, const GError *error) {
  NqRunner *self = owner;
  self->following = g_steal_pointer(&((Work *)data)->following);
  finish(self, error);
}

static gboolean run_work(gpointer data, NqJob *job, GError **error) {
  Work *work = data;
  if (work->path)
    work->source = nq_source_load(work->path, nq_job_watch(job), error);
  if (!work->source || !work->runs)
    return work->source != NULL;
  if (work->bad_arguments) {
    g_propagate_error(error, g_steal_pointer(&work->bad_arguments));
    return FALSE;
  }
  const NqRunOptions options = {.hints = work->options.hints,
                                .requirement = work->options.requirement,
                                .input = work->input,
                                .arguments = (const char *const *)work->arguments};
  work->run = nq_program_run_new(work->source, options, nq_job_watch(job), error);
  return work->run != NULL;
}

/* The verdict is shown at once, and does not wait for the steps. */
static void run_done(gpointer owner, gpointer data, const GError *error) {
  static const NqJobType type = {.work = follow_work, .done = follow_done, .free_data = work_free};
  NqRunner *self = owner;
  Work *work = data;
  if (work->source) {
    nq_source_unref(self->source);
    self->source = g_steal_pointer(&work->source);
  }
  const NqGradeKind expected = nq_runner_result(self);
  self->run = g_steal_pointer(&work->run);
  /* A program that uses chance may do better or worse this time. */
  if (nq_runner_result(self) != expected)
    g_clear_pointer(&self->grade, nq_grade_unref);
  if (!self->run || !self->run->report) {
    finish(self, error);
    return;
  }
  const Work following = {.run = nq_program_run_ref(self->run)};
  nq_background_task_start(self->task, _("Following its steps…"), &type,
                           g_memdup2(&following, sizeof following), self);
  announce(self);
}

static void start(NqRunner *self, gboolean runs) {
  static const NqJobType type = {.work = run_work, .done = run_done, .free_data = work_free};
  Work work = {.path = g_strdup(self->path),
               .source = self->path ? NULL : nq_source_ref(self->source),
               .runs = runs,
               .options = self->options,
               .input = nq_run_fields_input(self->fields)};
  nq_run_fields_arguments(self->fields, &work.arguments, &work.bad_arguments);
  drop_results(self);
  nq_background_task_start(self->task, runs ? _("Running…") : _("Reading…"), &type,
                           g_memdup2(&work, sizeof work), self);
  announce(self);
}

void nq_runner_run(NqRunner *runner) {
  runner->has_consent = runner->source != NULL;
  if (runner->source)
    start(runner, TRUE);
}

void nq_runner_run_graded(NqRunner *runner, NqGrade *grade) {
  nq_runner_run(runner);
  runner->grade = nq_grade_ref(grade);
  announce(runner);
}

static void on_saved(gpointer runner) {
  NqRunner *self = runner;
  start(self, self->has_consent && self->runs_on_save);
}

static void close_program(NqRunner *self) {
  drop_results(self);
  g_clear_pointer(&self->monitor, nq_save_monitor_free);
  g_clear_pointer(&self->source, nq_source_unref);
  g_clear_pointer(&self->path, g_free);
  self->has_consent = FALSE;
}

void nq_runner_open(NqRunner *runner, NqSource *source, const char *path, NqCheckOptions options) {
  close_program(runner);
  nq_run_fields_show(runner->fields, (NqRunOptions){0});
  runner->source = source ? nq_source_ref(source) : NULL;
  runner->options = options;
  /* A pipe cannot be read again. */
  if (path && g_file_test(path, G_FILE_TEST_IS_REGULAR)) {
    runner->path = g_strdup(path);
    runner->monitor = nq_save_monitor_new(path, on_saved, runner);
  }
  g_signal_emit(runner, signals[OPENED], 0);
  announce(runner);
}

void nq_runner_set_options(NqRunner *runner, NqCheckOptions options) {
  runner->options = options;
  drop_results(runner);
  announce(runner);
}

/* The last verdict is not that of another input. */
static void on_fields_edited(NqRunner *self) {
  if (self->source)
    nq_runner_set_options(self, self->options);
}

static char *describe_verdict(NqRunner *self) {
  if (self->run)
    return nq_program_run_describe_verdict(self->run);
  if (self->grade)
    return g_strdup(self->grade->verdict);
  if (nq_background_task_is_running(self->task))
    return g_strdup(_("Running…"));
  if (self->failure)
    return g_strdup(_("The program was not checked"));
  return self->source ? g_strdup_printf(_("A program in %s"), self->source->language->title) : NULL;
}

static char *describe_mistake(const NqRunner *self) {
  if (self->grade && !self->following)
    return g_strdup(self->grade->reason);
  if (self->failure)
    return g_strdup(self->failure);
  if (self->following)
    return nq_following_describe_mistake(self->following);
  return self->run && !self->run->report ? nq_program_run_describe_complaint(self->run) : NULL;
}

static char *describe_findings(NqRunner *self) {
  if (self->grade && !self->following)
    return g_strdup(self->grade->details);
  if (!self->run && !self->failure && !nq_background_task_is_running(self->task))
    return g_strdup(_("Run checks what it prints, and finds its first wrong step. It runs in a "
                      "sandbox, without the network or your files."));
  if (!self->run || !self->run->report)
    return NULL;
  return nq_following_describe_output(self->run, self->following);
}

static char *describe_footnote(const NqRunner *self) {
  /* A grade has the place in which a failure is otherwise told. */
  if (self->grade && self->failure)
    return g_strdup(self->failure);
  g_autofree char *start = self->run ? nq_program_run_describe_start(self->run) : NULL;
  g_autofree char *board = self->following ? nq_following_describe_board(self->following) : NULL;
  return start ? g_strjoin("\n", start, board, NULL) : g_steal_pointer(&board);
}

static void nq_runner_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  NqRunner *self = NQ_RUNNER(object);
  switch (id) {
  case PROP_RUNS_ON_SAVE:
    g_value_set_boolean(value, self->runs_on_save);
    break;
  case PROP_VERDICT:
    g_value_take_string(value, describe_verdict(self));
    break;
  case PROP_MISTAKE:
    g_value_take_string(value, describe_mistake(self));
    break;
  case PROP_FINDINGS:
    g_value_take_string(value, describe_findings(self));
    break;
  case PROP_FOOTNOTE:
    g_value_take_string(value, describe_footnote(self));
    break;
  case PROP_OUTPUT:
    g_value_take_string(value, self->run ? nq_program_run_excerpt(self->run) : NULL);
    break;
  case PROP_IS_WATCHED:
    g_value_set_boolean(value, self->monitor && self->has_consent);
    break;
  case PROP_HAS_BOARDS:
    g_value_set_boolean(value,
                        self->run && self->run->report && self->run->report->sums.boards > 0);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_runner_set_property(GObject *object, guint id, const GValue *value,
                                   GParamSpec *pspec) {
  NqRunner *self = NQ_RUNNER(object);
  switch (id) {
  case PROP_RUNS_ON_SAVE:
    self->runs_on_save = g_value_get_boolean(value);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_runner_finalize(GObject *object) {
  NqRunner *self = NQ_RUNNER(object);
  close_program(self);
  nq_background_task_release(self->task);
  g_object_unref(self->fields);
  G_OBJECT_CLASS(nq_runner_parent_class)->finalize(object);
}

static void nq_runner_class_init(NqRunnerClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_runner_get_property;
  G_OBJECT_CLASS(class)->set_property = nq_runner_set_property;
  G_OBJECT_CLASS(class)->finalize = nq_runner_finalize;

  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags chosen = flags | G_PARAM_WRITABLE | G_PARAM_CONSTRUCT;
  properties[PROP_RUNS_ON_SAVE] = g_param_spec_boolean("runs-on-save", NULL, NULL, TRUE, chosen);
  properties[PROP_VERDICT] = g_param_spec_string("verdict", NULL, NULL, NULL, flags);
  properties[PROP_MISTAKE] = g_param_spec_string("mistake", NULL, NULL, NULL, flags);
  properties[PROP_FINDINGS] = g_param_spec_string("findings", NULL, NULL, NULL, flags);
  properties[PROP_FOOTNOTE] = g_param_spec_string("footnote", NULL, NULL, NULL, flags);
  properties[PROP_OUTPUT] = g_param_spec_string("output", NULL, NULL, NULL, flags);
  properties[PROP_IS_WATCHED] = g_param_spec_boolean("is-watched", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_BOARDS] = g_param_spec_boolean("has-boards", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);

  signals[OPENED] = g_signal_new("opened", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  signals[CHANGED] = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[FINISHED] = g_signal_new("finished", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_runner_init(NqRunner *self) {
  self->task = nq_background_task_new();
  self->fields = nq_run_fields_new();
  g_signal_connect_object(self->fields, "edited", G_CALLBACK(on_fields_edited), self,
                          G_CONNECT_SWAPPED);
}

NqRunner *nq_runner_new(void) {
  return g_object_new(NQ_TYPE_RUNNER, NULL);
}
