/* All that one window works on: the models of its pages, which of them is in view, and its long
 * jobs on files. It opens as it was last left, and saves itself after every change.
 *
 * Signals: "page-shown", even if the page was in view already, and "failure" (text). */
#pragma once

#include "models/lecture.h"
#include "models/page-model.h"
#include "models/task-manager.h"

#define NQ_TYPE_WORKSPACE (nq_workspace_get_type())
G_DECLARE_FINAL_TYPE(NqWorkspace, nq_workspace, NQ, WORKSPACE, GObject)

/* `*warning` is a sentence about the saved state that the user should be told, or NULL. */
NqWorkspace *nq_workspace_open(char **warning);

/* Saves for the last time, cancels the jobs and lets the models go. None may be asked for after. */
void nq_workspace_close(NqWorkspace *workspace);
gboolean nq_workspace_is_open(NqWorkspace *workspace);

/* A model is made when it is first wanted, which keeps the start quick. */
NqPageModel *nq_workspace_model(NqWorkspace *workspace, NqPageId page);
NqPageModel *nq_workspace_current(NqWorkspace *workspace);

NqPageId nq_workspace_page(NqWorkspace *workspace);
void nq_workspace_show_page(NqWorkspace *workspace, NqPageId page);

/* These show Play with the position, up to size 32, or the puzzle, as a step that can be undone. */
void nq_workspace_play(NqWorkspace *workspace, const NqPosition *position);
void nq_workspace_play_puzzle(NqWorkspace *workspace, const char *code);

/* Likewise shows Solutions, with these pins. Takes them. */
void nq_workspace_show_pins(NqWorkspace *workspace, NqPosition *pins);

/* With its drawing: in Learn at its step, or else as a position. */
void nq_workspace_show_moment(NqWorkspace *workspace, const NqMoment *moment);

/* What the page in view offers, and the lecture too. */
NqExport *nq_workspace_offer_export(NqWorkspace *workspace);

/* As nq_lecture_move(). What was drawn on the file that is left is there again on the way back. */
gboolean nq_workspace_move_in_lecture(NqWorkspace *workspace, int files);

NqLecture *nq_workspace_lecture(NqWorkspace *workspace);
NqTaskManager *nq_workspace_tasks(NqWorkspace *workspace);
