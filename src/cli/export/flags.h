/* The options of `export`, as they were typed. */
#pragma once

#include "cli/option-groups.h"
#include "export/export.h"

typedef struct {
  char *output;
  NqQueryOptions query;
  NqRangeOptions range;
  NqPuzzleOptions puzzle;
  NqReadingOptions reading;
  char *pixels, *theme, *notation;
  gboolean no_labels, no_conflicts, attacked, heat, heat_only, transparent;
  char *heat_scale;
  char *title, *grid, *paper, *worksheet, *answers;
  NqSearchOptions search;
  char *steps, *layout, *language, *variant, *panes, *delay;
} NqExportFlags;

/* flags.c */

extern const NqOption NQ_EXPORT_FLAGS[];

gboolean nq_flags_have_pins(const NqExportFlags *options);

/* The options that were given, and that the rules refuse for the export as it stands. */
NqExportOptions nq_misplaced_flags(const NqExportFlags *options, const NqExport *export);

/* steps.c: of a search at a size, or of the moment that a file holds. */

gboolean nq_parse_steps(const NqInvocation *invocation, NqExport *export, GError **error);
/* Of several such files. */
gboolean nq_parse_lecture(const NqInvocation *invocation, NqExport *export, GError **error);

/* Gives the export the drawing of a text that has one. Fails for a drawing that is malformed. */
gboolean nq_read_drawing_into(GBytes *text, NqExport *export, GError **error);
