/* Names the bug of a program, but only where a program with that bug would print the same. */
#pragma once

#include "check/audit.h"

/* The audit is of `boards`, and complete but for its bug. */
NqBug nq_diagnose(const NqAudit *audit, const NqBoardList *boards, NqWatch *watch);

gboolean nq_boards_are_alike(const NqBoardList *boards);

/* crashes.c: a translated sentence for the message of a crash; NULL for an unknown one. */
const char *nq_explain_crash(const char *message);
