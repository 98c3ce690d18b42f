/* What reader.c does to a text beside finding its boards, for which see census.h. */
#pragma once

#include "text/read/lines.h"

/* failures.c: finds an exception or a stack trace, and marks its lines as taken. */
NqCrash nq_find_crash(const NqText *text);

/* totals.c: gives the sections the totals that the text states, and adds a section for a size that
 * has nothing else. A total of no known size gets a section of size 0. */
void nq_find_totals(const NqText *text, NqTextLine expected_board, NqReading *reading);

/* failures.c: for a text without boards. Fails, with advice, if it is a program, a compiler's
 * complaint, the addresses of arrays, or a chess site's address without a position. */
gboolean nq_rule_out_wrong_input(NqSpan text, GError **error);

/* reading.c: the section of a size, added if need be; NULL if there are too many. */
NqSection *nq_section_for(GArray *sections, int size);

/* reading.c: only the first few are kept. */
void nq_add_note(NqReading *reading, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* reading.c: unless there is one already. The sentence takes the line's number and text. */
void nq_raise_doubt(NqDoubt *doubt, const char *format, guint line, NqSpan text);
