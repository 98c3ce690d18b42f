#include "cli/step-options.h"

#include "cli/option-groups.h"
#include "cli/values.h"

const NqOption NQ_STEP_OPTIONS[] = {
    {.name = "steps",
     .value = "FIRST-LAST",
     .help = N_("Draw these steps of a search, counted from 0. Without LAST, to its end"),
     .offset = offsetof(NqStepOptions, range)},
    {.group = NQ_ALGORITHM_OPTION, .offset = offsetof(NqStepOptions, algorithm)},
    {.name = "layout",
     .value = "board|tree|slide",
     .help = N_("What is drawn of each step"),
     .offset = offsetof(NqStepOptions, layout)},
    {.name = "language",
     .value = "c|java|python",
     .help = N_("The language of the program on a slide"),
     .offset = offsetof(NqStepOptions, language)},
    {0},
};

static const NqChoice LAYOUTS[] = {
    {.name = "board", .value = NQ_LAYOUT_BOARD},
    {.name = "tree", .value = NQ_LAYOUT_TREE},
    {.name = "slide", .value = NQ_LAYOUT_SLIDE},
    {0},
};

static const NqChoice LANGUAGES[] = {
    {.name = "c", .value = NQ_LANGUAGE_C},
    {.name = "java", .value = NQ_LANGUAGE_JAVA},
    {.name = "python", .value = NQ_LANGUAGE_PYTHON},
    {0},
};

/* "3-20", "3-" or "3". */
static gboolean parse_step_range(const char *text, NqExport *export, GError **error) {
  g_auto(GStrv) ends = g_strsplit(text, "-", 2);
  guint64 last = 0;
  const gboolean is_open = ends[0] && ends[1] && !*ends[1];
  if (!ends[0] || !nq_parse_number(ends[0], "", 0, G_MAXUINT32, &export->start, NULL) ||
      (!is_open &&
       !nq_parse_number(ends[1] ? ends[1] : ends[0], "", export->start, G_MAXUINT32, &last, NULL)))
    return nq_fail(
        error, NQ_ERROR_INVALID,
        _("--steps takes a first step and a last one that is no earlier, such as 0-108, not “%s”"),
        text);
  export->limit = is_open ? NQ_TO_THE_END : last - export->start + 1;
  return TRUE;
}

static gboolean choose_subject(const char *output, NqExport *export, GError **error) {
  g_auto(NqFilePattern) pattern = nq_file_pattern_parse(output);
  const gboolean has_grid = export->columns > 0;
  if (has_grid && pattern.digits > 0)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--grid makes one sheet of steps, so the file’s name cannot be a pattern"));
  const gboolean holds_them_all = pattern.digits > 0 || export->format->has_pages ||
                                  export->format->is_animated || export->limit == 1;
  export->subject = has_grid || !holds_them_all ? &nq_step_sheet_subject : &nq_steps_subject;
  return TRUE;
}

gboolean nq_parse_steps(const NqStepOptions *options, const char *output, NqExport *export,
                        GError **error) {
  int layout = NQ_LAYOUT_BOARD;
  int language = NQ_LANGUAGE_JAVA;
  if (!parse_step_range(options->range, export, error) ||
      !nq_parse_choice(options->layout, "--layout", LAYOUTS, &layout, error) ||
      !nq_parse_choice(options->language, "--language", LANGUAGES, &language, error))
    return FALSE;
  if (options->language && layout != NQ_LAYOUT_SLIDE)
    return nq_fail(error, NQ_ERROR_INVALID, _("--language needs --layout slide"));
  export->program = (NqProgram){
      .variant = nq_lesson_variant_for(export->lesson_state->lesson, export->style.notation),
      .language = language};
  if (export->program.variant->notation != export->style.notation)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("No program of this search names its squares as that --notation does"));
  export->layout = layout;
  export->tree_options.boards = TRUE;
  return choose_subject(output, export, error);
}
