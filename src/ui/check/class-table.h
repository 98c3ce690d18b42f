/* A row for each file of a class, which opens its report. */
#pragma once

#include "models/check/checker.h"
#include "ui/widgets/model-bin.h"

#define NQ_TYPE_CLASS_TABLE (nq_class_table_get_type())
G_DECLARE_FINAL_TYPE(NqClassTable, nq_class_table, NQ, CLASS_TABLE, NqModelBin)

GtkWidget *nq_class_table_list(NqClassTable *self);
