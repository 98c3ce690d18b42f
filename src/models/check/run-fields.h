/* The fields Input and Arguments, which have one line each, and what they give a program. An empty
 * field gives NULL. */
#pragma once

#include <glib.h>

/* \n stands for a line feed. */
char *nq_input_from_field(const char *field);
char *nq_input_to_field(const char *input);

/* As a shell would split them. */
gboolean nq_arguments_from_field(const char *field, GStrv *arguments, GError **error);
char *nq_arguments_to_field(const char *const *arguments);
