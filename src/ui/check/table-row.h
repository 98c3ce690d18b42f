/* A row of a class's table: an icon, and then a label for each column. Long text wraps, and leaves
 * the columns in line. */
#pragma once

#include "grading/grade.h"

#include <gtk/gtk.h>

/* A list of these ends with {0}. */
typedef struct {
  const char *title; /* marked with N_() */
  int width;         /* 0 for the column that takes the rest */
  gboolean is_number;
} NqTableColumn;

GtkWidget *nq_table_row_new(const NqTableColumn *columns);
GtkWidget *nq_table_heading_new(const NqTableColumn *columns);

/* `remark` may be NULL. It goes below the text, and is dimmed. */
void nq_table_row_set_cell(GtkWidget *row, int column, const char *text, const char *remark);
void nq_table_row_set_icon(GtkWidget *row, NqGradeKind kind);

/* NULL for one that is pending. */
const char *nq_icon_of_grade(NqGradeKind kind);
