/* One student of a class, and what is to be marked of all that they handed in. */
#pragma once

#include "follow/source.h"

typedef struct {
  char *name;
  gboolean is_late;
  char *feedback_path; /* relative, as the course site wants it back */

  /* One of these three. */
  NqSource *program;
  GBytes *output;
  char *why_no_work;    /* a sentence */
  gboolean is_unopened; /* there may be some, in an archive or an encoding that cannot be read */

  char *file; /* of the program or the output, among the student's own; or NULL */
  char *note; /* sentences on what else was handed in; or NULL */
} NqStudent;

void nq_student_free(gpointer data);

/* In all that marking looks at. */
gboolean nq_students_are_equal(const NqStudent *first, const NqStudent *second);

/* As the tables give it: "java", or "output". NULL without work. */
const char *nq_student_language(const NqStudent *student);
