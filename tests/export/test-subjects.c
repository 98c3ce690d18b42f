/* What every row of the table of subjects must hold to, and the rules for their options. */
#include "base/failure.h"
#include "export/export.h"

/* With all that the subjects of the window's pages need. */
static NqExport *export_of(const NqExportSubject *subject, const char *file_name) {
  NqExport *export = nq_export_new();
  export->subject = subject;
  export->format = nq_file_format_for_name(file_name, NULL);
  export->scene = nq_scene_new(nq_position_new(4));
  export->numbering = nq_numbering_new(&(NqQuery){.board.size = 4}, NULL, 0);
  export->lesson_state = nq_lesson_start(nq_default_lesson(), 4);
  export->lesson.program.variant = &nq_default_lesson()->variants[0];
  export->range.limit = 2;
  export->worksheet.size = MAX(subject->worksheet.smallest_size, 4);
  export->worksheet.boards = 2;
  return export;
}

static void test_every_available_subject_has_a_name_and_a_page(void) {
  for (const NqExportSubject *const *subject = nq_export_subjects(); *subject; subject++) {
    g_autoptr(NqExport) export = export_of(*subject, "a.pdf");
    if (!(*subject)->is_available(export))
      continue;
    g_autofree char *name = nq_export_suggest_name(export);
    g_assert_true(g_str_has_prefix(name, "queens-"));
    g_autoptr(NqDocument) document = nq_export_lay_out(export, NULL, NULL);
    g_assert_cmpint(document->pages, >, 0);
  }
}

static void test_only_worksheets_are_available_out_of_nothing(void) {
  g_autoptr(NqExport) export = nq_export_new();
  for (const NqExportSubject *const *subject = nq_export_subjects(); *subject; subject++) {
    export->subject = *subject;
    g_assert_cmpint((*subject)->is_available(export), ==, nq_export_is_worksheet(export));
  }
}

static void test_no_subject_both_takes_and_ignores_an_option(void) {
  for (const NqExportSubject *const *subject = nq_export_subjects(); *subject; subject++)
    g_assert_cmphex((*subject)->options & (*subject)->ignored, ==, 0);
}

static void test_an_option_is_offered_refused_or_let_pass(void) {
  enum { OFFERED, REFUSED, LET_PASS };
  const struct {
    const NqExportSubject *subject;
    const char *file_name;
    NqExportOptions option;
    int rule;
  } cases[] = {
      {&nq_solutions_subject, "a.gif", NQ_EXPORT_DELAY, OFFERED},
      {&nq_solutions_subject, "a.png", NQ_EXPORT_DELAY, REFUSED},
      {&nq_step_sheet_subject, "a.gif", NQ_EXPORT_DELAY, LET_PASS},
      {&nq_scene_subject, "a.gif", NQ_EXPORT_TRANSPARENT, REFUSED},
      {&nq_solutions_subject, "a.pdf", NQ_EXPORT_ROWS, OFFERED},
      {&nq_solutions_subject, "a.png", NQ_EXPORT_ROWS, LET_PASS},
      {&nq_tree_worksheet_subject, "a.pdf", NQ_EXPORT_ROWS, REFUSED},
      {&nq_puzzles_subject, "a.pdf", NQ_EXPORT_FORMAT, LET_PASS},
      {&nq_puzzles_subject, "a.png", NQ_EXPORT_FORMAT, REFUSED},
      {&nq_puzzles_subject, "a.pdf", NQ_EXPORT_HEAT, LET_PASS},
      {&nq_steps_subject, "a.pdf", NQ_EXPORT_HEAT, REFUSED},
      {&nq_steps_subject, "a.pdf", NQ_EXPORT_CONFLICTS, LET_PASS},
      {&nq_growth_subject, "a.pdf", NQ_EXPORT_STYLE, LET_PASS},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(NqExport) export = export_of(cases[i].subject, cases[i].file_name);
    const NqExportRules rules = nq_export_rules(export);
    g_test_message("Case %zu", i);
    g_assert_cmpint((rules.offered & cases[i].option) != 0, ==, cases[i].rule == OFFERED);
    g_assert_cmpint((rules.refused & cases[i].option) != 0, ==, cases[i].rule == REFUSED);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/subjects/name-and-page", test_every_available_subject_has_a_name_and_a_page);
  g_test_add_func("/subjects/available", test_only_worksheets_are_available_out_of_nothing);
  g_test_add_func("/subjects/takes-or-ignores", test_no_subject_both_takes_and_ignores_an_option);
  g_test_add_func("/subjects/rules", test_an_option_is_offered_refused_or_let_pass);
  return g_test_run();
}
