/* The views of a lesson beside the board. Each has a file of its name, and is told after every step
 * to show the player, which must outlive it. */
#pragma once

#include "lesson-player.h"

#include <adwaita.h>

/* The listing, with the current line lit. */
#define NQ_TYPE_PROGRAM_PANEL (nq_program_panel_get_type())
G_DECLARE_FINAL_TYPE(NqProgramPanel, nq_program_panel, NQ, PROGRAM_PANEL, GtkBox)
void nq_program_panel_show(NqProgramPanel *self, NqLessonPlayer *player);

/* The array and the call stack. */
#define NQ_TYPE_STACK_PANEL (nq_stack_panel_get_type())
G_DECLARE_FINAL_TYPE(NqStackPanel, nq_stack_panel, NQ, STACK_PANEL, AdwBin)
void nq_stack_panel_show(NqStackPanel *self, NqLessonPlayer *player);

/* A click on a node activates win.go-to. */
#define NQ_TYPE_TREE_PANEL (nq_tree_panel_get_type())
G_DECLARE_FINAL_TYPE(NqTreePanel, nq_tree_panel, NQ, TREE_PANEL, GtkWidget)
void nq_tree_panel_show(NqTreePanel *self, NqLessonPlayer *player);

/* The lesson's counters, and its note on them. */
#define NQ_TYPE_COUNTERS (nq_counters_get_type())
G_DECLARE_FINAL_TYPE(NqCounters, nq_counters, NQ, COUNTERS, GtkGrid)
void nq_counters_show(NqCounters *self, NqLessonPlayer *player);

/* A slider with the solutions marked on it, which activates win.go-to. */
#define NQ_TYPE_TIMELINE_BAR (nq_timeline_bar_get_type())
G_DECLARE_FINAL_TYPE(NqTimelineBar, nq_timeline_bar, NQ, TIMELINE_BAR, GtkScale)
void nq_timeline_bar_show(NqTimelineBar *self, NqLessonPlayer *player);
