/* The views of a moment beside the board. Each is a widget that is told what to show. */
#pragma once

#include "program.h"

#include <gtk/gtk.h>

/* program-panel.c: the listing, with the current line lit. */
GtkWidget *nq_program_panel_new(void);
void nq_program_panel_show(GtkWidget *panel, const NqMoment *moment, NqTest test);

/* stack-panel.c: the array and the call stack. */
GtkWidget *nq_stack_panel_new(void);
void nq_stack_panel_show(GtkWidget *panel, const NqMoment *moment, NqTest test);

/* tree-panel.c: a click on a node activates win.go-to. */
GtkWidget *nq_tree_panel_new(void);
void nq_tree_panel_show(GtkWidget *panel, const NqMoment *moment, NqTest test);

/* counters.c */
GtkWidget *nq_counters_new(void);
void nq_counters_show(GtkWidget *counters, const NqMoment *moment);

/* timeline-bar.c: a slider with the solutions marked on it, which activates win.go-to. The timeline
 * may be NULL, and must last until the next call. */
GtkWidget *nq_timeline_bar_new(void);
void nq_timeline_bar_show(GtkWidget *bar, const NqTimeline *timeline, guint32 step);
