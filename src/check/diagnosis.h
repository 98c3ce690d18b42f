/* Names the bug that a program most likely has, from what its boards have in common. */
#pragma once

#include "audit.h"

/* Gathered from the boards that have as many queens as rows. Starts as all zeros. */
typedef struct {
  guint boards, boards_with_conflicts;
  guint conflict_lines; /* the NqLineKind that hold two queens on some board, as a set */
  gboolean last_column_used, last_column_used_in_first_row;
} NqSymptoms;

/* `conflict_lines` is what nq_conflicts_scan() said of the board. */
void nq_symptoms_add(NqSymptoms *symptoms, const NqPosition *position, guint conflict_lines);

/* The audit is of `boards`, and complete but for its bug. */
NqBug nq_diagnose(const NqAudit *audit, const NqBoardList *boards, const NqSymptoms *symptoms,
                  NqWatch *watch);

/* The name in the JSON report, and the translated sentence. Both are NULL for NQ_BUG_NONE. */
const char *nq_bug_name(NqBug bug);
const char *nq_bug_sentence(NqBug bug);
