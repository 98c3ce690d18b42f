/* Which options go with a subject, with a format, and with one another. */
#include "export/export.h"

static const NqExportOptions OF_EVERY_SUBJECT =
    NQ_EXPORT_FORMAT | NQ_EXPORT_STYLE | NQ_EXPORT_PIXELS | NQ_EXPORT_PAPER |
    NQ_EXPORT_PAPER_OR_CROP | NQ_EXPORT_DELAY | NQ_EXPORT_TRANSPARENT | NQ_EXPORT_HEAT_SCALE;

gboolean nq_export_is_slideshow(const NqExport *export) {
  return export->format->is_animated && nq_export_takes(export, NQ_EXPORT_SEPARATE) &&
         !export->range.separate && export->page.columns == 0;
}

static NqExportOptions refused_options(const NqExport *export) {
  const NqExportSubject *subject = export->subject;
  NqExportOptions refused = ~(OF_EVERY_SUBJECT | subject->options | subject->ignored);
  refused |= export->format->is_animated ? NQ_EXPORT_TRANSPARENT : NQ_EXPORT_DELAY;
  if (nq_export_is_worksheet(export) && !export->format->has_pages)
    refused |= NQ_EXPORT_FORMAT;
  if (!export->marks.heat)
    refused |= NQ_EXPORT_HEAT_SCALE;
  if (export->lesson.layout != NQ_LAYOUT_SLIDE)
    refused |= NQ_EXPORT_SLIDE;
  return refused;
}

static NqExportOptions needless_options(const NqExport *export) {
  const NqExportSubject *subject = export->subject;
  const gboolean is_slideshow = nq_export_is_slideshow(export);
  const gboolean has_grid =
      nq_export_takes(export, NQ_EXPORT_GRID) && !export->range.separate && !is_slideshow;
  const gboolean has_frames =
      is_slideshow || (nq_export_takes(export, NQ_EXPORT_STEPS) && !has_grid);

  NqExportOptions needless = subject->ignored;
  if (subject->needless_options)
    needless |= subject->needless_options(export);
  if (!has_grid)
    needless |= NQ_EXPORT_GRID;
  if (!has_frames)
    needless |= NQ_EXPORT_DELAY;
  if (!export->format->in_pixels)
    needless |= NQ_EXPORT_PIXELS;
  if (!export->format->has_pages) /* an image grows to hold all its rows */
    needless |= NQ_EXPORT_PAPER | NQ_EXPORT_PAPER_OR_CROP | NQ_EXPORT_ROWS;
  if (nq_export_is_worksheet(export)) /* there is only one format with pages */
    needless |= NQ_EXPORT_FORMAT | NQ_EXPORT_PAPER_OR_CROP;
  else
    needless |= has_grid ? NQ_EXPORT_PAPER_OR_CROP : NQ_EXPORT_PAPER;
  return needless;
}

NqExportRules nq_export_rules(const NqExport *export) {
  const NqExportOptions refused = refused_options(export);
  return (NqExportRules){.offered = ~(refused | needless_options(export)), .refused = refused};
}
