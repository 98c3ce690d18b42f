/* What an export starts from. There is one rule, for the dialog and for Copy Image and Print alike:
 * the marks that the page shows, in the looks that were last chosen. */
#pragma once

#include "export/export.h"

/* A mark follows the page. Switched in the dialog, it stays so until the page changes that mark. */
typedef struct {
  gboolean known;
  gboolean on_page, chosen;
} NqMarkChoice;

typedef struct {
  NqMarkChoice conflicts, attacked, heat;
} NqMarkChoices;

/* A heat map would give a secret away, so there it has to be asked for each time. */
void nq_mark_choices_follow(NqMarkChoices *choices, const NqMarks *on_page, gboolean has_secret);

gboolean nq_export_can_have_heat(const NqExport *export);

/* Fills in the marks, and all that the settings hold for the export's subject and format. */
void nq_export_apply_choices(NqExport *export, const NqMarkChoices *marks);

const NqFileFormat *nq_chosen_file_format(void);

/* The locale's, until the user chooses. */
NqPaper nq_chosen_paper(void);
void nq_choose_paper(NqPaper paper);

/* Whether the export has several boards side by side. */
gboolean nq_export_is_sheet(const NqExport *export);

/* Whether, as a PDF, it cannot be cropped to one picture. */
gboolean nq_export_needs_paper(const NqExport *export);
