#include "models/check/grader.h"

#include "models/check/grading-jobs.h"

#include <glib/gi18n.h>

struct _NqGrader {
  GObject parent;
  NqGradebook *book;
  NqCheckOptions options; /* these two are for the next run */
  NqRunFields *fields;
  gboolean has_new_options, shows_saved;
  NqBackgroundTask *task;
};

G_DEFINE_FINAL_TYPE(NqGrader, nq_grader, G_TYPE_OBJECT)

enum {
  PROP_0,
  PROP_SUMMARY,
  PROP_EXPLANATION,
  PROP_RUN_LABEL,
  PROP_CAN_RUN,
  PROP_CAN_SAVE,
  PROP_HAS_SAVED,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum { CHANGED, GRADED, FAILURE, N_SIGNALS };
static guint signals[N_SIGNALS];

const NqGradebook *nq_grader_book(NqGrader *grader) {
  return grader->book;
}

NqBackgroundTask *nq_grader_task(NqGrader *grader) {
  return grader->task;
}

NqRunFields *nq_grader_fields(NqGrader *grader) {
  return grader->fields;
}

NqCheckOptions nq_grader_options(NqGrader *grader) {
  return grader->options;
}

gboolean nq_grader_shows_saved(NqGrader *grader) {
  return grader->shows_saved;
}

static void announce(NqGrader *self) {
  g_signal_emit(self, signals[CHANGED], 0);
  for (guint id = PROP_SUMMARY; id < N_PROPS; id++)
    g_object_notify_by_pspec(G_OBJECT(self), properties[id]);
}

static void tell_failure(NqGrader *self, const GError *error) {
  if (error && !nq_was_stopped(error))
    g_signal_emit(self, signals[FAILURE], 0, error->message);
}

/* Takes the book, which may be NULL. The old one is freed last, since rows look at it until they
 * are told. */
static void set_book(NqGrader *self, NqGradebook *book) {
  G_GNUC_UNUSED g_autoptr(NqGradebook) old = self->book;
  const NqRunOptions options = book ? book->options : (NqRunOptions){0};
  self->book = book;
  self->options = (NqCheckOptions){.hints = options.hints, .requirement = options.requirement};
  self->has_new_options = FALSE;
  nq_run_fields_show(self->fields, options);
  announce(self);
}

static void take_grades(gpointer owner, gpointer data, const GArray *indices) {
  NqGrader *self = owner;
  const NqGradingWork *work = data;
  for (guint i = 0; i < indices->len; i++) {
    const guint index = g_array_index(indices, guint, i);
    nq_gradebook_set_grade(self->book, index, work->book->grades->pdata[index]);
  }
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_SUMMARY]);
  g_signal_emit(self, signals[GRADED], 0);
  if (!self->shows_saved) {
    self->shows_saved = TRUE;
    announce(self);
  }
}

static void grading_done(gpointer owner, gpointer data, const GError *error) {
  announce(owner);
  tell_failure(owner, error);
  tell_failure(owner, ((NqGradingWork *)data)->saving_error);
}

static gboolean start_afresh(NqGrader *self) {
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) arguments = NULL;
  if (!nq_run_fields_arguments(self->fields, &arguments, &error)) {
    tell_failure(self, error);
    return FALSE;
  }
  g_autofree char *input = nq_run_fields_input(self->fields);
  const NqRunOptions options = {.hints = self->options.hints,
                                .requirement = self->options.requirement,
                                .input = input,
                                .arguments = (const char *const *)arguments};
  set_book(self, nq_gradebook_new(self->book->name, self->book->students, options));
  return TRUE;
}

void nq_grader_run(NqGrader *grader) {
  static const NqJobType type = {.work = nq_grade_and_save,
                                 .batch = take_grades,
                                 .item_size = sizeof(guint),
                                 .done = grading_done,
                                 .free_data = nq_grading_work_free};
  if (!grader->book || (grader->has_new_options && !start_afresh(grader)))
    return;
  nq_background_task_start(grader->task, _("Marking…"), &type,
                           nq_grading_work_new(nq_gradebook_copy(grader->book)), grader);
  announce(grader);
}

void nq_grader_close(NqGrader *grader) {
  const gboolean was_open = grader->book || grader->shows_saved;
  nq_background_task_cancel(grader->task);
  grader->shows_saved = FALSE;
  if (was_open)
    set_book(grader, NULL);
}

void nq_grader_open(NqGrader *grader, const char *name, GPtrArray *students,
                    NqCheckOptions options) {
  nq_grader_close(grader);
  const NqRunOptions how = {.hints = options.hints, .requirement = options.requirement};
  set_book(grader, nq_gradebook_new(name, students, how));
  if (nq_gradebook_totals(grader->book).programs_to_run == 0)
    nq_grader_run(grader);
}

static void loading_done(gpointer owner, gpointer data, const GError *error) {
  NqGrader *self = owner;
  self->shows_saved = error == NULL;
  set_book(self, g_steal_pointer(&((NqGradingWork *)data)->book));
  tell_failure(self, error);
}

void nq_grader_open_saved(NqGrader *grader) {
  static const NqJobType type = {
      .work = nq_load_saved_class, .done = loading_done, .free_data = nq_grading_work_free};
  nq_grader_close(grader);
  grader->shows_saved = TRUE;
  nq_background_task_start(grader->task, _("Reading…"), &type, nq_grading_work_new(NULL), grader);
}

void nq_grader_set_options(NqGrader *grader, NqCheckOptions options) {
  grader->options = options;
  grader->has_new_options = TRUE;
  announce(grader);
}

static void on_fields_edited(NqGrader *self) {
  nq_grader_set_options(self, self->options);
}

static guint count_programs(const NqGradebook *book) {
  guint count = 0;
  for (guint i = 0; i < book->students->len; i++)
    count += ((const NqStudent *)book->students->pdata[i])->program != NULL;
  return count;
}

static char *describe_run(const NqGrader *self) {
  const guint count = self->has_new_options ? count_programs(self->book)
                                            : nq_gradebook_totals(self->book).programs_to_run;
  if (count == 0)
    return g_strdup(_("Check Again"));
  if (!nq_gradebook_has_results(self->book))
    return g_strdup_printf(ngettext("Run %u Program", "Run %u Programs", count), count);
  if (self->has_new_options)
    return g_strdup_printf(ngettext("Run %u Program Again", "Run %u Programs Again", count), count);
  return g_strdup_printf(ngettext("Run %u More Program", "Run %u More Programs", count), count);
}

/* The rules of the grades on show, or else of those to come. */
static char *explain(const NqGrader *self) {
  const gboolean is_to_come =
      !nq_gradebook_has_results(self->book) && !nq_background_task_is_running(self->task);
  const NqRunOptions *used = &self->book->options;
  const int size = is_to_come ? self->options.hints.size : used->hints.size;
  const NqRequirement requirement = is_to_come ? self->options.requirement : used->requirement;
  g_autofree char *odd_size = nq_gradebook_describe_odd_size(self->book);
  GString *text = g_string_new(NULL);
  if (is_to_come)
    g_string_append_printf(text, "%s\n",
                           _("Nothing has run yet. Each program runs in a sandbox, without the "
                             "network or your files."));
  if (size != 0)
    g_string_append_printf(text, _("The size must be %d × %d."), size, size);
  else if (odd_size)
    g_string_append_printf(text, "%s %s", odd_size, _("Options can require one size."));
  else
    g_string_append(text, _("A program that asks for a size gets 8, and any size can pass."));
  if (requirement == NQ_REQUIRE_ALL)
    g_string_append_printf(text, " %s",
                           _("A program must print every solution, or the total alone."));
  if (self->has_new_options && !is_to_come)
    g_string_append_printf(text, "\n%s", _("The new options count from the next run."));
  return g_string_free(text, FALSE);
}

static void nq_grader_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  NqGrader *self = NQ_GRADER(object);
  const gboolean is_idle = self->book && !nq_background_task_is_running(self->task);
  switch (id) {
  case PROP_SUMMARY:
    g_value_take_string(value, self->book ? nq_gradebook_describe(self->book) : NULL);
    break;
  case PROP_EXPLANATION:
    g_value_take_string(value, self->book ? explain(self) : NULL);
    break;
  case PROP_RUN_LABEL:
    g_value_take_string(value, self->book ? describe_run(self) : g_strdup(_("Run")));
    break;
  case PROP_CAN_RUN:
    g_value_set_boolean(
        value, is_idle && (self->has_new_options || nq_gradebook_totals(self->book).pending > 0));
    break;
  case PROP_CAN_SAVE:
    g_value_set_boolean(value, is_idle && nq_gradebook_has_results(self->book));
    break;
  case PROP_HAS_SAVED:
    g_value_set_boolean(value, !self->book && nq_has_saved_class());
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_grader_finalize(GObject *object) {
  NqGrader *self = NQ_GRADER(object);
  nq_background_task_release(self->task);
  g_clear_pointer(&self->book, nq_gradebook_free);
  g_object_unref(self->fields);
  G_OBJECT_CLASS(nq_grader_parent_class)->finalize(object);
}

static void nq_grader_class_init(NqGraderClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_grader_get_property;
  G_OBJECT_CLASS(class)->finalize = nq_grader_finalize;

  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_SUMMARY] = g_param_spec_string("summary", NULL, NULL, NULL, flags);
  properties[PROP_EXPLANATION] = g_param_spec_string("explanation", NULL, NULL, NULL, flags);
  properties[PROP_RUN_LABEL] = g_param_spec_string("run-label", NULL, NULL, NULL, flags);
  properties[PROP_CAN_RUN] = g_param_spec_boolean("can-run", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_SAVE] = g_param_spec_boolean("can-save", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_SAVED] = g_param_spec_boolean("has-saved", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);

  signals[CHANGED] = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[GRADED] = g_signal_new("graded", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  signals[FAILURE] = g_signal_new("failure", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void nq_grader_init(NqGrader *self) {
  self->task = nq_background_task_new();
  self->fields = nq_run_fields_new();
  g_signal_connect_object(self->fields, "edited", G_CALLBACK(on_fields_edited), self,
                          G_CONNECT_SWAPPED);
}

NqGrader *nq_grader_new(void) {
  return g_object_new(NQ_TYPE_GRADER, NULL);
}
