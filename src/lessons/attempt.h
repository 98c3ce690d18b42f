/* The two exercises in which a student puts the course's program together. Whatever they choose is
 * a lesson that runs line by line, with no compiler. The choices are in its `start`. */
#pragma once

#include "lessons/code-listing.h"

enum { NQ_SEARCH_LINES = NQ_MAX_CHOICES, NQ_BLANKS = 4, NQ_MOST_FILLINGS = 4 };

/* Its choices are the lines of check(), from the top. They are indented by a rule, so that every
 * order is a program. */
extern const NqLesson nq_ordering_lesson;
NqStartOptions nq_shuffled_lines(void);
NqStartOptions nq_with_line_moved(NqStartOptions start, int from, int to);

/* The line of its listing that is at this index in the order. */
int nq_line_of_index(const NqLessonState *state, const NqCodeListing *listing, int index);

/* Its choices are the fillings of the blanks in judge(), from 1. All zeros leaves them empty. */
extern const NqLesson nq_blanks_lesson;

/* From 1 to NQ_MOST_FILLINGS; NULL where the blank has fewer. */
char *nq_filling_text(int blank, int filling, NqLanguage language);

/* Of its listing, from 0. */
int nq_line_of_blank(const NqCodeListing *listing, int blank);

static inline gboolean nq_is_attempt(const NqLesson *lesson) {
  return lesson == &nq_ordering_lesson || lesson == &nq_blanks_lesson;
}

gboolean nq_has_empty_blank(const NqLessonState *state);

/* By what the program prints at several sizes, so every right answer is accepted. The verdict's
 * step shows the first thing that goes wrong, or else the end, at the size that `size` receives. */
NqVerdict nq_judge_attempt(const NqLessonState *any_step, int *size);
