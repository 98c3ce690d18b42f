/* The operands that several commands take: a FILE, or a BOARD, which is a size or a file. */
#pragma once

#include "cli/option-groups.h"

/* Whether a BOARD is meant as a size, right or wrong, and not as a file. */
gboolean nq_operand_is_size(const char *operand);

/* The boards of a text, or of a FILE. Both tell the reader's notes. */
NqReading *nq_read_boards(GBytes *text, const NqReadingOptions *options, NqWatch *watch,
                          GError **error);
NqReading *nq_read_operand(const NqInvocation *invocation, const NqReadingOptions *options,
                           GError **error);

/* A BOARD with its pins. */
NqPosition *nq_parse_board(const NqInvocation *invocation, const NqPinOptions *pins,
                           const NqReadingOptions *reading, int largest_size, GError **error);

/* The same, with --distinct and --symmetry. Tells the user where the pins cannot all stand. */
gboolean nq_parse_query(const NqInvocation *invocation, const NqQueryOptions *options,
                        const NqReadingOptions *reading, NqQuery *query, GError **error);

/* NULL where the pins can all stand. */
char *nq_describe_clash(const NqPosition *position);
