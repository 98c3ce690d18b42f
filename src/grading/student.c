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
