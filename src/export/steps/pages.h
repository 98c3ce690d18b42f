/* The steps of a range as a document. Only its first step is kept: a page is made when it is
 * painted, so memory does not grow with the range. */
#pragma once

#include "export/export.h"

NqDocument *nq_lay_out_a_page_for_each_step(const NqExport *export, const NqContent *content,
                                            GError **error);
NqDocument *nq_lay_out_sheet_of_steps(const NqExport *export, const NqContent *content,
                                      GError **error);
