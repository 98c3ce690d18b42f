/* While a lecture is open: which file is on show, and the way to the others. Its model is the
 * NqLecture. */
#pragma once

#include "ui/widgets/host.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_LECTURE_BAR (nq_lecture_bar_get_type())
G_DECLARE_FINAL_TYPE(NqLectureBar, nq_lecture_bar, NQ, LECTURE_BAR, NqModelBin)

/* The window's actions for its lecture. From now on it also shows each moment that is chosen. */
void nq_add_lecture_actions(NqHost *host);
