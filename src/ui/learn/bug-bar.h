/* Says which bug is switched on, and offers its first mistake, another bug and the way back. */
#pragma once

#include "lessons/faulty-lesson.h"

#include <gtk/gtk.h>

#define NQ_TYPE_BUG_BAR (nq_bug_bar_get_type())
G_DECLARE_FINAL_TYPE(NqBugBar, nq_bug_bar, NQ, BUG_BAR, GtkBox)

/* Hidden for NULL. */
void nq_bug_bar_show(NqBugBar *self, const NqBugInfo *bug);

/* Each item activates win.bug. */
void nq_append_bugs_to_menu(GMenu *menu);
