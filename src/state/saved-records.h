/* The groups [Clocks], [Best] and [Days] of the saved state, and its pause. Any may be missing. */
#pragma once

#include "puzzles/records.h"

void nq_records_write(const NqRecords *records, GKeyFile *keys);

/* FALSE where they are damaged. */
gboolean nq_records_read(GKeyFile *keys, NqRecords *records);
