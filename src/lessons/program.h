/* The programs that Learn shows. Their sources are in programs/, where `@N@` stands for the size
 * and a tag such as `@place` at the end of a line names the steps that light it. */
#pragma once

#include "trace.h"

typedef enum { NQ_LANGUAGE_C, NQ_LANGUAGE_JAVA, NQ_LANGUAGE_PYTHON, NQ_LANGUAGES } NqLanguage;

/* The first compares distances, with an array from 0. The second compares row + column and row −
 * column, with an array from 1, and lifts the queen explicitly. */
typedef enum { NQ_TEST_DISTANCES, NQ_TEST_SUMS } NqTest;

typedef struct {
  char *source;
  GHashTable *lines; /* tag → line from 0 */
} NqProgram;

NqProgram *nq_program_new(NqLanguage language, NqTest test, int size);
void nq_program_free(NqProgram *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqProgram, nq_program_free)

/* From 0. */
int nq_program_line(const NqProgram *program, const NqMoment *moment);
