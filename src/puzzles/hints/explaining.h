/* The words and marks of the two kinds of reasoning, before the move is made. */
#pragma once

#include "coach.h"

/* chains.c */
char *nq_describe_deduction(const NqHint *hint, NqNotation notation);
void nq_mark_deduction(const NqHint *hint, NqMarks *marks);

/* houses.c */
char *nq_describe_pattern(const NqHint *hint, NqNotation notation);
void nq_mark_pattern(const NqHint *hint, NqMarks *marks);
