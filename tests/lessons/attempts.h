/* Every answer that a student can give to the two exercises. */
#pragma once

#include "lessons/attempt.h"

enum { ORDERS = 40320, FILLINGS = 4 * 4 * 4 * 2, EXERCISE_SIZE = 4 };

/* A search that judges before it stores is right at size 4, by luck. */
enum { ODD_SIZE = 5 };

/* Number 0 is the order of the course's program. */
static inline NqLessonState *order_numbered(int number) {
  NqStartOptions start = {.choices = {0, 1, 2, 3, 4, 5, 6, 7}};
  for (int place = 0; place < NQ_SEARCH_LINES; place++) {
    start = nq_with_line_moved(start, place + number % (NQ_SEARCH_LINES - place), place);
    number /= NQ_SEARCH_LINES - place;
  }
  return nq_lesson_start_from(&nq_ordering_lesson, EXERCISE_SIZE, start);
}

static inline NqLessonState *filling_numbered(int number) {
  NqStartOptions start = {0};
  for (int blank = 0; blank < NQ_BLANKS; blank++, number /= NQ_MOST_FILLINGS)
    start.choices[blank] = (guint8)(number % NQ_MOST_FILLINGS + 1);
  return nq_lesson_start_from(&nq_blanks_lesson, EXERCISE_SIZE, start);
}

static inline gboolean is_accepted(const NqLessonState *attempt) {
  int size = 0;
  g_auto(NqVerdict) verdict = nq_judge_attempt(attempt, &size);
  return verdict.right;
}
