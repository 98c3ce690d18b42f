/* Two boards side by side, each with a choice of algorithm. */
#pragma once

#include "lessons/lesson.h"

#include <adwaita.h>

#define NQ_TYPE_RACE_VIEW (nq_race_view_get_type())
G_DECLARE_FINAL_TYPE(NqRaceView, nq_race_view, NQ, RACE_VIEW, GtkBox)

/* Sets that lesson against the textbook search, on its size and with its seed. */
void nq_race_view_line_up(NqRaceView *self, const NqLessonState *on_show);
