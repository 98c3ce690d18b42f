/* The views of a lesson around the board. Each has a file of its name, and is told after every step
 * to show the player, which must outlive it. */
#pragma once

#include "lessons/code-listing.h"
#include "models/learn/tutor.h"

#include <adwaita.h>

/* The listing, with a menu of languages and variants; or a person's own. Below it stands what the
 * program has printed. */
#define NQ_TYPE_PROGRAM_PANEL (nq_program_panel_get_type())
G_DECLARE_FINAL_TYPE(NqProgramPanel, nq_program_panel, NQ, PROGRAM_PANEL, GtkBox)
void nq_program_panel_show(NqProgramPanel *self, NqLessonPlayer *player,
                           const NqCodeListing *listing, const NqProgramMemory *memory);

/* For the exercises on the listing. Call this once. */
void nq_program_panel_set_tutor(NqProgramPanel *self, NqTutor *tutor);

/* The course chooses the algorithm and the form of the program itself. */
void nq_program_panel_set_panes(NqProgramPanel *self, gboolean in_course, NqPanes panes);

/* What takes an answer there: the listing, or the lists of the blanks. */
GtkWidget *nq_program_panel_main_control(NqProgramPanel *self);

/* The array and the call stack. */
#define NQ_TYPE_STACK_PANEL (nq_stack_panel_get_type())
G_DECLARE_FINAL_TYPE(NqStackPanel, nq_stack_panel, NQ, STACK_PANEL, AdwBin)
void nq_stack_panel_show(NqStackPanel *self, NqLessonPlayer *player, const NqCodeListing *listing,
                         const NqProgramMemory *memory);

void nq_stack_panel_show_calls(NqStackPanel *self, gboolean shown);

/* If no line wrapped. */
int nq_stack_panel_bare_height(NqStackPanel *self);

/* The most that it has needed at this width, so that what lies below does not jump at each step. */
int nq_stack_panel_wanted_height(NqStackPanel *self, int width);

/* In its place for a person's own program: the variables and the call stack. */
#define NQ_TYPE_VARIABLES_PANEL (nq_variables_panel_get_type())
G_DECLARE_FINAL_TYPE(NqVariablesPanel, nq_variables_panel, NQ, VARIABLES_PANEL, AdwBin)
void nq_variables_panel_show(NqVariablesPanel *self, NqLessonPlayer *player);

/* The tree, which zooms and pans. A click on a node activates win.go-to. */
#define NQ_TYPE_TREE_VIEW (nq_tree_view_get_type())
G_DECLARE_FINAL_TYPE(NqTreeView, nq_tree_view, NQ, TREE_VIEW, GtkWidget)
void nq_tree_view_show(NqTreeView *self, NqLessonPlayer *player);

/* FALSE if it can go no further that way. */
gboolean nq_tree_view_zoom(NqTreeView *self, double factor);

/* The step, worked out under the board. At the end, the lesson's note on its counters. */
#define NQ_TYPE_CALCULATION_VIEW (nq_calculation_view_get_type())
G_DECLARE_FINAL_TYPE(NqCalculationView, nq_calculation_view, NQ, CALCULATION_VIEW, GtkWidget)
void nq_calculation_view_show(NqCalculationView *self, NqLessonPlayer *player);

#define NQ_TYPE_COUNTERS (nq_counters_get_type())
G_DECLARE_FINAL_TYPE(NqCounters, nq_counters, NQ, COUNTERS, GtkGrid)
void nq_counters_show(NqCounters *self, NqLessonPlayer *player);

/* A slider with the solutions marked on it, which activates win.go-to. */
#define NQ_TYPE_TIMELINE_BAR (nq_timeline_bar_get_type())
G_DECLARE_FINAL_TYPE(NqTimelineBar, nq_timeline_bar, NQ, TIMELINE_BAR, GtkScale)
void nq_timeline_bar_show(NqTimelineBar *self, NqLessonPlayer *player);
