#include "grading/grade.h"

#include "base/failure.h"

#include <glib/gi18n.h>

NqGrade *nq_grade_new(NqGradeKind kind) {
  NqGrade *grade = g_atomic_rc_box_new0(NqGrade);
  grade->kind = kind;
  return grade;
}

static char *json_of(const NqReport *report, const NqProgramRun *run,
                     const NqFollowing *following) {
  g_autoptr(GString) json = g_string_new(NULL);
  nq_report_add_to_json(report, json);
  nq_add_mistakes_to_json(json, run, following);
  return g_strdup(json->str);
}

static NqGrade *grade_without_report(NqGradeKind kind, const char *verdict, const char *message) {
  NqGrade *grade = nq_grade_new(kind);
  grade->verdict = g_strdup(verdict);
  grade->reason = nq_as_sentence(message);
  grade->json = json_of(NULL, NULL, NULL);
  return grade;
}

static NqGrade *grade_run(const NqProgramRun *run, const NqFollowing *following) {
  NqGrade *grade = nq_grade_new(nq_program_run_passes(run) ? NQ_PASSED : NQ_FAILED);
  grade->verdict = nq_program_run_describe_verdict(run);
  grade->json = json_of(run->report, run, following);
  if (grade->kind == NQ_FAILED) {
    grade->reason = nq_reason_for_run(run, following);
    grade->line = nq_line_to_blame(run, following);
  }
  if (run->report) {
    grade->counts = nq_counts_of(run->report);
    grade->details = nq_following_describe_output(run, following);
  }
  return grade;
}

static NqGrade *grade_program(NqSource *program, NqRunOptions options, NqWatch *watch,
                              GError **error) {
  g_autoptr(NqProgramRun) run = nq_program_run_new(program, options, watch, error);
  if (!run)
    return NULL;
  g_autofree char *doubt = nq_program_run_passes(run) ? NULL : nq_reason_for_doubt(run);
  if (doubt)
    return grade_without_report(NQ_UNCLEAR, _("Not marked"), doubt);
  /* The verdict stands even where the steps cannot be had. */
  g_autoptr(NqFollowing) following = run->report && !nq_program_run_passes(run)
                                         ? nq_following_new(run, NQ_FOLLOW_TO_JUDGE, watch, NULL)
                                         : NULL;
  return grade_run(run, following);
}

static NqGrade *grade_output(GBytes *output, NqRunOptions options, NqWatch *watch, GError **error) {
  g_autoptr(NqReport) report = nq_report_new(&(NqSubmission){.text = output}, &options.hints,
                                             options.requirement, watch, error);
  if (!report)
    return NULL;
  NqGrade *grade = nq_grade_new(nq_report_passes(report) ? NQ_PASSED : NQ_FAILED);
  grade->verdict = nq_report_describe_verdict(report);
  grade->reason = nq_reason_for_output(report);
  grade->counts = nq_counts_of(report);
  grade->details = nq_report_to_text(report);
  grade->json = json_of(report, NULL, NULL);
  return grade;
}

NqGrade *nq_grade_student(const NqStudent *student, NqRunOptions options, NqWatch *watch) {
  if (student->why_no_work)
    return grade_without_report(student->is_unopened ? NQ_UNCLEAR : NQ_FAILED, _("Nothing to mark"),
                                student->why_no_work);
  g_autoptr(GError) error = NULL;
  g_autoptr(NqGrade) grade = student->program
                                 ? grade_program(student->program, options, watch, &error)
                                 : grade_output(student->output, options, watch, &error);
  if (nq_watch_stopped(watch))
    return NULL;
  if (grade)
    return g_steal_pointer(&grade);
  if (error->code == NQ_ERROR_INVALID || error->code == NQ_ERROR_LIMIT)
    return grade_without_report(NQ_FAILED, _("The output has no result"), error->message);
  return grade_without_report(error->code == NQ_ERROR_NEEDS_SIZE ? NQ_UNCLEAR : NQ_PENDING,
                              _("Not marked"), error->message);
}

char *nq_describe_result(const NqStudent *student, const NqGrade *grade) {
  if (grade)
    return g_strdup(grade->reason ? grade->reason : grade->verdict);
  if (student->program)
    return g_strdup_printf(_("A program in %s"), student->program->language->title);
  return g_strdup(student->output ? _("Only output was handed in.") : student->why_no_work);
}

NqGrade *nq_grade_ref(NqGrade *grade) {
  return g_atomic_rc_box_acquire(grade);
}

static void clear_grade(gpointer data) {
  NqGrade *grade = data;
  g_free(grade->verdict);
  g_free(grade->reason);
  g_free(grade->details);
  g_free(grade->json);
}

void nq_grade_unref(gpointer grade) {
  if (grade)
    g_atomic_rc_box_release_full(grade, clear_grade);
}
