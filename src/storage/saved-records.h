/* The groups [Clocks] and [Best] of the saved state. Either may be missing. */
#pragma once

#include "records.h"

void nq_records_write(const NqRecords *records, GKeyFile *keys);

/* FALSE where they are damaged. */
gboolean nq_records_read(GKeyFile *keys, NqRecords *records);
