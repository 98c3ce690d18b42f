/* Chooses a puzzle by its kind, size and level, with the best times, or by its code or day. */
#pragma once

#include "puzzles/records.h"
#include "ui/widgets/dialog.h"

#define NQ_TYPE_PUZZLE_CHOOSER (nq_puzzle_chooser_get_type())
G_DECLARE_FINAL_TYPE(NqPuzzleChooser, nq_puzzle_chooser, NQ, PUZZLE_CHOOSER, NqDialog)

/* A choice activates win.puzzle. */
void nq_puzzle_chooser_show(GtkWidget *parent, const NqRecords *records);

/* Activates win.puzzle in the window under the dialog. */
void nq_close_and_open_puzzle(GtkWindow *dialog, NqPuzzleCode code);

/* What was last chosen, without a seed. */
NqPuzzleCode nq_usual_puzzle(void);
