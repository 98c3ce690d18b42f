/* A gradebook as CSV, as JSON and as lines of text. data/manual/marking.md has the columns. */
#include "check/json.h"
#include "grading/gradebook.h"

#include <glib/gi18n.h>

static const char *reason_of(const NqGrade *grade) {
  return grade ? grade->reason : _("Not marked yet.");
}

static const char *truth(gboolean value) {
  return value ? "true" : "false";
}

static void add_row(GString *csv, const NqStudent *student, const NqGrade *grade) {
  const char *const cells[] = {student->name, student->file, nq_student_language(student)};
  for (gsize i = 0; i < G_N_ELEMENTS(cells); i++) {
    nq_csv_add_text(csv, cells[i]);
    g_string_append_c(csv, ',');
  }
  g_string_append_printf(csv, "%s,", nq_has_verdict(grade) ? truth(grade->kind == NQ_PASSED) : "");
  nq_csv_add_text(csv, reason_of(grade));
  nq_csv_add_counts(csv, grade ? &grade->counts : &(NqCounts){0});
  nq_csv_add_number_if(grade && grade->line != 0, csv, grade ? grade->line : 0);
  g_string_append_printf(csv, ",%s,", truth(student->is_late));
  nq_csv_add_text(csv, student->note);
  g_string_append_c(csv, '\n');
}

char *nq_gradebook_to_csv(const NqGradebook *book) {
  GString *csv =
      g_string_new("student,file,language,passed,reason," NQ_COUNTS_HEADING ",line,late,note\n");
  for (guint i = 0; i < book->students->len; i++)
    add_row(csv, book->students->pdata[i], book->grades->pdata[i]);
  return g_string_free(csv, FALSE);
}

static char *to_json(const NqStudent *student, const NqGrade *grade) {
  GString *json = nq_json_begin(NULL);
  nq_json_add_string(json, "student", student->name);
  nq_json_add_string(json, "file", student->file);
  nq_json_add_string(json, "language", nq_student_language(student));
  nq_json_add_string(json, "reason", grade->reason);
  nq_json_add_number_if(grade->line != 0, json, "line", grade->line);
  nq_json_add_boolean(json, "late", student->is_late);
  nq_json_add_string(json, "note", student->note);
  g_string_append(json, grade->json);
  nq_json_add_boolean(json, "marked", nq_has_verdict(grade));
  return nq_json_end(json, grade->kind == NQ_PASSED);
}

char *nq_gradebook_to_json(const NqGradebook *book) {
  GString *lines = g_string_new(NULL);
  for (guint i = 0; i < book->students->len; i++) {
    g_autofree char *line = to_json(book->students->pdata[i], book->grades->pdata[i]);
    g_string_append(lines, line);
  }
  return g_string_free(lines, FALSE);
}

char *nq_gradebook_describe(const NqGradebook *book) {
  const NqClassTotals totals = nq_gradebook_totals(book);
  const guint count = book->students->len;
  const guint unmarked = count - totals.passed - totals.failed;
  if (totals.pending == count)
    return g_strdup_printf(ngettext("%u student", "%u students", count), count);
  if (unmarked == 0)
    return g_strdup_printf(ngettext("%u of %u student passed", "%u of %u students passed", count),
                           totals.passed, count);
  return g_strdup_printf(_("%u passed, %u failed, %u not marked"), totals.passed, totals.failed,
                         unmarked);
}

char *nq_gradebook_describe_odd_size(const NqGradebook *book) {
  if (book->options.hints.size != 0)
    return NULL;
  const int usual = nq_gradebook_usual_size(book);
  for (guint i = 0; i < book->students->len; i++) {
    const NqStudent *student = book->students->pdata[i];
    const NqGrade *grade = book->grades->pdata[i];
    if (grade && grade->kind == NQ_PASSED && grade->counts.size != usual)
      return g_strdup_printf(_("“%s” passed at size %d, and most have size %d."), student->name,
                             grade->counts.size, usual);
  }
  return NULL;
}

static void add_lines(GString *text, const NqStudent *student, const NqGrade *grade) {
  static const char *const SIGNS[] = {
      [NQ_PENDING] = "?", [NQ_UNCLEAR] = "?", [NQ_PASSED] = "✓", [NQ_FAILED] = "✗"};
  g_string_append_printf(text, "%s %s", SIGNS[grade->kind], student->name);
  if (student->file)
    g_string_append_printf(text, " (%s)", student->file);
  if (student->is_late)
    g_string_append_printf(text, " [%s]", _("Late"));
  g_string_append(text, ": ");
  nq_add_sentence(text, nq_describe_result(student, grade));
  if (student->note)
    g_string_append_printf(text, "    %s\n", student->note);
}

char *nq_gradebook_to_text(const NqGradebook *book) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < book->students->len; i++)
    add_lines(text, book->students->pdata[i], book->grades->pdata[i]);
  nq_add_sentence(text, nq_gradebook_describe(book));
  return g_string_free(text, FALSE);
}
