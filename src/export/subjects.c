#include "export/export.h"

static const NqExportSubject *const SUBJECTS[] = {
    &nq_growth_subject,         &nq_scene_subject,
    &nq_solutions_subject,      &nq_boards_subject,
    &nq_steps_subject,          &nq_step_sheet_subject,
    &nq_tree_subject,           &nq_lecture_subject,
    &nq_region_puzzles_subject, &nq_puzzles_subject,
    &nq_empty_boards_subject,   &nq_trace_worksheet_subject,
    &nq_tree_worksheet_subject, NULL,
};

const NqExportSubject *const *nq_export_subjects(void) {
  return SUBJECTS;
}
