/* The students of a download, with the button that runs their programs. Its model is the grader.
 *
 * Signal: "opened" (guint), with the index of the row that the user chose. */
#pragma once

#include "ui/widgets/model-bin.h"

#define NQ_TYPE_STUDENT_TABLE (nq_student_table_get_type())
G_DECLARE_FINAL_TYPE(NqStudentTable, nq_student_table, NQ, STUDENT_TABLE, NqModelBin)

GtkWidget *nq_student_table_main_control(NqStudentTable *self);
