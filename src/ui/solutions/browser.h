/* Which solution is selected, and how to get to another. Has no widgets. */
#pragma once

#include "../job.h"
#include "numbering.h"
#include "stretch.h"

typedef struct {
  NqQuery query;
  NqNumbering *numbering;
  NqStretch *stretch;
  gboolean has_current;
  NqSolution current;
  guint64 number; /* of the current solution; 0 while not known */
  guint64 total;  /* counted or published; 0 while not known */

  NqDirection awaited_from; /* without a current solution: the end that the list is started from */
  int steps_owed;           /* asked for before the search had got there */
  NqJob *jump_job, *number_job;
  guint64 missed_number; /* set during a call of `changed` when a jump fell off the end */
  void (*changed)(gpointer owner);
  gpointer owner;
} NqBrowser;

void nq_browser_init(NqBrowser *browser, void (*changed)(gpointer owner), gpointer owner);
void nq_browser_clear(NqBrowser *browser);

void nq_browser_open(NqBrowser *browser, const NqQuery *query);
void nq_browser_set_total(NqBrowser *browser, guint64 total);

void nq_browser_select_row(NqBrowser *browser, guint index);
void nq_browser_go_to_end(NqBrowser *browser, NqDirection direction);
void nq_browser_step(NqBrowser *browser, NqDirection direction);

/* May start `jump_job`. */
void nq_browser_go_to_number(NqBrowser *browser, guint64 number);

/* It must be in the list. */
void nq_browser_go_to_solution(NqBrowser *browser, const NqSolution *solution);

gboolean nq_browser_is_at_end(const NqBrowser *browser, NqDirection direction);
gboolean nq_browser_list_is_empty(const NqBrowser *browser);
