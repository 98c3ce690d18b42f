/* The fields Input and Arguments, which have one line each, and what they give a program.
 *
 * Properties: "input", where \n stands for a line feed; and "arguments", which is split as a shell
 * would. Signal: "edited", when either is set to another text. */
#pragma once

#include "follow/run.h"

#include <glib-object.h>

#define NQ_TYPE_RUN_FIELDS (nq_run_fields_get_type())
G_DECLARE_FINAL_TYPE(NqRunFields, nq_run_fields, NQ, RUN_FIELDS, GObject)

NqRunFields *nq_run_fields_new(void);

/* Shows the input and the arguments of these options. That is no edit. */
void nq_run_fields_show(NqRunFields *fields, NqRunOptions options);

/* An empty field gives NULL. */
char *nq_run_fields_input(NqRunFields *fields);
gboolean nq_run_fields_arguments(NqRunFields *fields, GStrv *arguments, GError **error);
