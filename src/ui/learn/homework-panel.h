/* The side of the last chapter: the student's file, its stages, and why one fails. Its model is the
 * NqHomework. */
#pragma once

#include "models/learn/homework.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_HOMEWORK_PANEL (nq_homework_panel_get_type())
G_DECLARE_FINAL_TYPE(NqHomeworkPanel, nq_homework_panel, NQ, HOMEWORK_PANEL, NqModelBin)

GtkWidget *nq_homework_panel_main_control(NqHomeworkPanel *self);
