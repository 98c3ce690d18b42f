/* Keeps what is chosen on the Learn page in the settings: the algorithm, its program, the speed and
 * the looks of the tree. */
#pragma once

#include "models/learn/lesson-player.h"

/* For as long as the player lives. */
void nq_keep_choices_in_settings(NqLessonPlayer *player);
