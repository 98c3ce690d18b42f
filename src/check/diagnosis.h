/* Names the bug of a program, but only where a program with that bug would print the same. */
#pragma once

#include "check/audit.h"

/* The audit is of `boards`, and complete but for its bug. */
NqBug nq_diagnose(const NqAudit *audit, const NqBoardList *boards, NqWatch *watch);

gboolean nq_boards_are_alike(const NqBoardList *boards);

/* The name in the JSON report, and the translated sentence. Both are NULL for NQ_BUG_NONE, and a
 * crash has no sentence but its own. */
const char *nq_bug_name(NqBug bug);
const char *nq_bug_sentence(NqBug bug);

/* crashes.c: a translated sentence for the message of a crash; NULL for an unknown one. */
const char *nq_explain_crash(const char *message);
