/* The steps of a range as a document. Only its first step is kept: a page is made when it is
 * painted, so memory does not grow with the range. */
#pragma once

#include "export/export.h"

/* A page for each step, or sheets of them where the subject takes a grid. */
NqDocument *nq_lay_out_steps(const NqExport *export, const NqLessonState *first, guint steps,
                             GError **error);
