/* A lesson's program, ready to be shown, copied and run. In its source, `@N@` stands for the size,
 * and a tag such as `@place` at the end of a line names the steps that light it. */
#pragma once

#include "lesson.h"

/* The settings store these values. */
typedef enum {
  NQ_LANGUAGE_C = 0,
  NQ_LANGUAGE_JAVA = 1,
  NQ_LANGUAGE_PYTHON = 2,
  NQ_LANGUAGES
} NqLanguage;

typedef struct {
  char *source;
  GHashTable *lines; /* tag → line from 0 */
} NqCodeListing;

NqCodeListing *nq_code_listing_new(const NqLesson *lesson, const NqLessonVariant *variant,
                                   NqLanguage language, int size);
void nq_code_listing_free(NqCodeListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqCodeListing, nq_code_listing_free)

/* The line to light, from 0; −1 if the listing lacks the step's tag. */
int nq_code_listing_line(const NqCodeListing *listing, const NqLessonState *state);
