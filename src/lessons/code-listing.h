/* A lesson's program, ready to be shown, copied and run. In its source, `@N@` stands for the size.
 * Tags such as `@place` at the end of a line name it, for the steps that light it, the values that
 * stand beside it and the comment that it gets. */
#pragma once

#include "lesson.h"

typedef struct {
  char *source;      /* with the comments */
  GHashTable *lines; /* tag → line from 0 */
  /* The stretch from the first tagged line to the last, in which all the steps happen. */
  int first_line, last_line;
  int widest_line; /* of those, in characters and without its comment */
} NqCodeListing;

/* "Java". */
const char *nq_language_title(NqLanguage language);

NqCodeListing *nq_code_listing_new(const NqLesson *lesson, NqProgram program, int size);
void nq_code_listing_free(NqCodeListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqCodeListing, nq_code_listing_free)

/* From 0; −1 if the listing lacks the tag. */
int nq_code_listing_find(const NqCodeListing *listing, const char *tag);

/* The step's own line, likewise. */
int nq_code_listing_line(const NqCodeListing *listing, const NqLessonState *state);
