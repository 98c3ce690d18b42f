/* One moment of the textbook search, in a sentence and as a scene. Rows and columns are numbered as
 * the program with that test numbers them. */
#pragma once

#include "program.h"
#include "scene.h"

NqNotation nq_test_notation(NqTest test);
char *nq_explain_moment(const NqMoment *moment, NqTest test);
void nq_moment_scene(const NqMoment *moment, NqScene *scene);
