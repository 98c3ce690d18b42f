/* What hill climbing shares with sideways moves, which only allows it some level moves. */
#pragma once

#include "lessons/local-search/local-search.h"

extern const NqComment nq_hill_climbing_comments[];

void nq_hill_climbing_advance(NqLessonState *state);
NqScene *nq_hill_climbing_scene(const NqLessonState *state);
char *nq_hill_climbing_sentence(const NqLessonState *state, const NqLessonVariant *variant);
void nq_hill_climbing_memory(const NqLessonState *state, NqProgram program,
                             NqProgramMemory *memory);
