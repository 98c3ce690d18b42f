/* The collection: the families of the small boards, with a gap for each that is yet to be found. */
#pragma once

#include "puzzles/collection.h"
#include "ui/widgets/dialog.h"

#define NQ_TYPE_COLLECTION_DIALOG (nq_collection_dialog_get_type())
G_DECLARE_FINAL_TYPE(NqCollectionDialog, nq_collection_dialog, NQ, COLLECTION_DIALOG, NqDialog)

void nq_collection_dialog_show(GtkWidget *parent, const NqCollection *collection);
