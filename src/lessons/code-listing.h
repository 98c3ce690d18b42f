/* A lesson's program, ready to be shown, copied and run. In its source, `@N@` stands for the size.
 * Tags such as `@place` at the end of a line name it, for the steps that highlight it, the values
 * that stand beside it and the comment that it gets. */
#pragma once

#include "lessons/lesson.h"

/* A program with a bug has the right line below each wrong one, with this tag. */
#define NQ_RIGHT_LINE_TAG " @correction"

typedef enum { NQ_ROLE_PLAIN, NQ_ROLE_WRONG, NQ_ROLE_RIGHT } NqLineRole;

struct NqCodeListing {
  char *source;      /* with the comments; a right line is one too, so that this can be run */
  char *shown;       /* the same lines, but a right line is set as code */
  NqLineRole *roles; /* for each line */
  int line_count;
  GHashTable *lines; /* tag → line from 0 */
  /* The stretch from the first tagged line to the last, in which all the steps happen. */
  int first_line, last_line;
  int widest_line; /* the width that those need, in characters */
};

/* "Java". */
const char *nq_language_title(NqLanguage language);
/* "java". */
const char *nq_language_name(NqLanguage language);

/* Code as C and Python have it, but in Java abs() and exit() get their classes. */
char *nq_in_language(const char *code, NqLanguage language);

/* It is the same at every step of a run. */
NqCodeListing *nq_code_listing_new(const NqLessonState *state, NqProgram program);

/* Of a source with its tags. `comments` may be NULL. */
NqCodeListing *nq_code_listing_parse(const char *tagged, const NqComment *comments,
                                     NqLanguage language);

void nq_code_listing_free(NqCodeListing *listing);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqCodeListing, nq_code_listing_free)

/* Of a program with a bug, for a student to look for it: the wrong lines stand alone and unmarked.
 */
NqCodeListing *nq_code_listing_new_unmarked(const NqLessonState *state, NqProgram program);

/* Whether that line of the unmarked listing is a wrong one. */
gboolean nq_is_wrong_line(const NqLessonState *state, NqProgram program, int line);

/* From 0; −1 if the listing lacks the tag. */
int nq_code_listing_find(const NqCodeListing *listing, const char *tag);

/* The step's own line, likewise. */
int nq_code_listing_line(const NqCodeListing *listing, const NqLessonState *state);

/* What a call is doing, or at which line it waits. */
char *nq_frame_status(const NqStackFrame *frame, const NqCodeListing *listing);
