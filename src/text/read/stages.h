/* What reader.c does to a text after it has been decoded. */
#pragma once

#include "text/read/candidate.h"

/* crash.c: finds an exception or a stack trace, and adds its lines to `taken`. */
NqCrash nq_find_crash(NqSpan text, NqLineSet *taken);

/* expected.c: adds its line to `taken`, with a note. */
void nq_skip_expected_answer(NqSpan text, NqLineSet *taken, GPtrArray *notes);

/* detect.c: the NqCandidate that won, the best first. None has a line of another. */
GPtrArray *nq_detect_forms(const NqReaderInput *input, GError **error);

/* merge.c: adds the boards, sections and notes of a candidate. A board that is printed in two
 * forms is one board. */
void nq_merge(NqReading *reading, const NqCandidate *candidate);

/* totals.c: gives the sections the totals that the text states in words, and adds a section for a
 * size that has nothing else. A total of no known size gets a section of size 0. */
void nq_find_totals(const NqReaderInput *input, GArray *sections, GPtrArray *notes);

/* wrong-input.c: for a text without boards. Fails, with advice, if it is a program, a compiler's
 * complaint, or the addresses of arrays. */
gboolean nq_rule_out_wrong_input(const NqReaderInput *input, GError **error);

/* leftovers.c: moves on to the next line that looks like a board or a row of one, whatever its
 * form. */
gboolean nq_next_leftover(const NqReaderInput *input, NqTextLine *line);
