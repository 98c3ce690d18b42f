/* What the Check page says of a report, and of a folder of outputs, whose `results` are
 * NqFileResult. */
#pragma once

#include "models/check/check-run.h"

/* NULL where there are none. */
char *nq_describe_findings_and_notes(const NqReport *report);

int nq_commonest_size(const GPtrArray *results);
char *nq_describe_rules_of_folder(const GPtrArray *results, NqCheckOptions options);
