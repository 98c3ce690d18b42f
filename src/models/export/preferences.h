/* What an export starts from: the marks that the page shows, and what was last chosen. */
#pragma once

#include "export/export.h"

#include <gio/gio.h>

/* The settings, which must outlive whatever is handed them, and what only the toolkit knows. */
typedef struct {
  GSettings *settings;
  NqThemeId window_theme;
  NqPaper locale_paper;
} NqExportPreferences;

const NqFileFormat *nq_preferred_format(const NqExportPreferences *preferences);

/* The locale's, until the user chooses. */
NqPaper nq_preferred_paper(const NqExportPreferences *preferences);
void nq_prefer_paper(const NqExportPreferences *preferences, NqPaper paper);

/* A mark follows the page. Switched in the dialog, it stays so until the page changes that mark. */
typedef struct {
  gboolean known;
  gboolean on_page, chosen;
} NqMarkChoice;

typedef struct {
  NqMarkChoice conflicts, attacked, heat;
} NqMarkChoices;

/* A heat map would give a secret away, so there it has to be asked for each time. */
void nq_mark_choices_follow(NqMarkChoices *choices, const NqMarks *on_page,
                            gboolean has_hidden_answer, GSettings *settings);
