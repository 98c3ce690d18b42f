/* Which solution is selected, and how to get to another. */
#pragma once

#include "models/background-task.h"
#include "models/solutions/loaded-rows.h"
#include "solver/numbering.h"

typedef struct {
  void (*changed)(gpointer owner);
  /* A jump fell off the end of the list. */
  void (*missed)(gpointer owner, guint64 number);
  gpointer owner;
} NqSelectionListener;

typedef struct {
  NqQuery query;
  NqNumbering *numbering;
  NqLoadedRows *rows;
  gboolean has_current;
  NqSolution current;
  guint64 number; /* of the current solution; 0 while not known */
  guint64 total;  /* counted or published; 0 while not known */

  NqDirection awaited_from; /* without a current solution: the end that the list is started from */
  int pending_steps;        /* asked for before the search had got there */
  NqBackgroundTask *jump_task;
  NqJob *number_job;
  NqSelectionListener listener;
} NqSelection;

void nq_selection_init(NqSelection *selection, NqSelectionListener listener);
void nq_selection_clear(NqSelection *selection);

void nq_selection_open(NqSelection *selection, const NqQuery *query);

/* Ends all work and selects nothing, without a word to the listener. The query stays. */
void nq_selection_close(NqSelection *selection);

void nq_selection_set_total(NqSelection *selection, guint64 total);

void nq_selection_select_row(NqSelection *selection, guint index);
void nq_selection_go_to_end(NqSelection *selection, NqDirection direction);
void nq_selection_step(NqSelection *selection, NqDirection direction);

/* May start `jump_task`. */
void nq_selection_go_to_number(NqSelection *selection, guint64 number);

/* It must be in the list. */
void nq_selection_go_to_solution(NqSelection *selection, const NqSolution *solution);

/* FALSE if the current solution is not among the loaded rows. */
gboolean nq_selection_row(const NqSelection *selection, guint *index);

/* Whether a move is still waiting for the solver. */
gboolean nq_selection_is_moving(const NqSelection *selection);
gboolean nq_selection_is_at_end(const NqSelection *selection, NqDirection direction);
gboolean nq_selection_list_is_empty(const NqSelection *selection);
