/* The model of the Learn page: plays a lesson, and goes to any of its steps.
 *
 * Texts: "sentence", "number" of the step, and "speed".
 * Signal: "stepped", when the state, the variant or the timeline has changed. */
#pragma once

#include "page-model.h"
#include "timeline.h"

#define NQ_TYPE_LESSON_PLAYER (nq_lesson_player_get_type())
G_DECLARE_FINAL_TYPE(NqLessonPlayer, nq_lesson_player, NQ, LESSON_PLAYER, NqPageModel)

NqLessonPlayer *nq_lesson_player_new(const NqLesson *lesson, int size);

const NqLessonState *nq_lesson_player_state(NqLessonPlayer *player);

/* NULL for the moment that it takes to make. Moves that are asked for meanwhile wait for it. */
const NqTimeline *nq_lesson_player_timeline(NqLessonPlayer *player);

/* An index that the lesson lacks gives its last variant. */
void nq_lesson_player_set_variant(NqLessonPlayer *player, guint index);
const NqLessonVariant *nq_lesson_player_variant(NqLessonPlayer *player);

void nq_lesson_player_set_speed(NqLessonPlayer *player, double steps_a_second);
void nq_lesson_player_skip(NqLessonPlayer *player, NqTimelineSkip *skip);
