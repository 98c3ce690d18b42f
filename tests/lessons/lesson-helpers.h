/* Shortcuts for the tests of lessons. A run has the default seed. */
#pragma once

#include "lessons/code-listing.h"
#include "lessons/faulty-lesson.h"

static inline const NqLesson *named(const char *name) {
  return nq_lesson_named(name, NULL);
}

static inline NqLessonState *start_with_bug(const NqBugInfo *bug, int size) {
  return nq_lesson_start_from(nq_faulty_lesson(bug), size,
                              (NqStartOptions){.seed = NQ_DEFAULT_SEED, .bug = bug});
}

static inline NqTimeline *timeline_of(const NqLesson *lesson, int size) {
  g_autoptr(NqLessonState) start = nq_lesson_start(lesson, size);
  return nq_timeline_new(start, NULL);
}

static inline NqCodeListing *listing_of(const NqLesson *lesson, NqProgram program, int size) {
  g_autoptr(NqLessonState) start = nq_lesson_start(lesson, size);
  return nq_code_listing_new(start, program);
}

static inline NqBoard board_at(const NqLessonState *state) {
  g_autoptr(NqScene) scene = state->lesson->scene(state);
  NqBoard board;
  g_assert_true(nq_position_to_board(scene->position, &board));
  return board;
}
