/* The options with which `export` draws the steps of a search. */
#pragma once

#include "cli/command.h"
#include "export/export.h"

typedef struct {
  char *range, *algorithm, *layout, *language;
} NqStepOptions;
extern const NqOption NQ_STEP_OPTIONS[];

/* The export must have its lesson's state, its format and its looks. `output` is the file's name.
 */
gboolean nq_parse_steps(const NqStepOptions *options, const char *output, NqExport *export,
                        GError **error);
