#include "grading/student.h"

void nq_student_free(gpointer data) {
  NqStudent *student = data;
  g_free(student->name);
  g_free(student->feedback_path);
  g_clear_pointer(&student->program, nq_source_unref);
  g_clear_pointer(&student->output, g_bytes_unref);
  g_free(student->why_no_work);
  g_free(student->file);
  g_free(student->note);
  g_free(student);
}

const char *nq_student_language(const NqStudent *student) {
  if (student->program)
    return student->program->language->name;
  return student->output ? "output" : NULL;
}

static GBytes *all_the_work(const NqStudent *student) {
  if (student->output)
    return g_bytes_ref(student->output);
  GString *text = g_string_new(student->program ? student->program->text : student->why_no_work);
  const GArray *project = student->program ? student->program->project : NULL;
  for (guint i = 0; project && i < project->len; i++)
    g_string_append(text, g_array_index(project, NqProjectFile, i).text);
  return g_string_free_to_bytes(text);
}

gboolean nq_students_are_equal(const NqStudent *first, const NqStudent *second) {
  g_autoptr(GBytes) first_work = all_the_work(first);
  g_autoptr(GBytes) second_work = all_the_work(second);
  return g_str_equal(first->feedback_path, second->feedback_path) &&
         g_str_equal(first->name, second->name) && g_strcmp0(first->file, second->file) == 0 &&
         g_bytes_equal(first_work, second_work);
}
