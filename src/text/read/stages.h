/* What reader.c does to a text, in order, after it has been decoded. */
#pragma once

#include "text/read/explanation.h"

/* crash.c: finds an exception or a stack trace, and adds its lines to `taken`. */
NqCrash nq_find_crash(NqSpan text, NqLineSet *taken);

/* expected.c: adds its line to `taken`, with a note. */
void nq_set_expected_answer_aside(NqSpan text, NqLineSet *taken, GPtrArray *notes);

/* contest.c: the NqExplanation that won, the best first. None has a line of another. */
GPtrArray *nq_hold_contest(const NqPassage *passage, GError **error);

/* merge.c: adds the boards, sections and notes of an explanation. A board that is printed in two
 * forms is one board. */
void nq_merge(NqReading *reading, const NqExplanation *explanation);

/* totals.c: gives the sections the totals that the text states in words, and adds a section for a
 * size that has nothing else. A total of no known size gets a section of size 0. */
void nq_find_totals(const NqPassage *passage, GArray *sections, GPtrArray *notes);

/* mishaps.c: for a text without boards. Fails, with advice, if it is a program, a compiler's
 * complaint, or the addresses of arrays. */
gboolean nq_rule_out_mishaps(const NqPassage *passage, GError **error);

/* leftovers.c: moves on to the next line that looks like a board or a row of one, whatever its
 * form. */
gboolean nq_next_leftover(const NqPassage *passage, NqLine *line);
