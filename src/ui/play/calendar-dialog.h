/* Chooses the puzzle of a day up to today, a month at a time, and shows the days solved. */
#pragma once

#include "puzzles/daily.h"
#include "ui/widgets/dialog.h"

#define NQ_TYPE_CALENDAR_DIALOG (nq_calendar_dialog_get_type())
G_DECLARE_FINAL_TYPE(NqCalendarDialog, nq_calendar_dialog, NQ, CALENDAR_DIALOG, NqDialog)

/* A choice activates win.puzzle. */
void nq_calendar_dialog_show(GtkWidget *parent, const NqDays *solved);
