/* The part of `export` that draws the steps of a search, and reads saved moments. */
#include "cli/export/flags.h"

#include "base/file-names.h"
#include "cli/operand.h"
#include "cli/values.h"
#include "files/input.h"
#include "lessons/moment.h"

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
  if (!ends[0] || !nq_parse_number(ends[0], "", 0, G_MAXUINT32, &export->range.start, NULL) ||
      (!is_open && !nq_parse_number(ends[1] ? ends[1] : ends[0], "", export->range.start,
                                    G_MAXUINT32, &last, NULL)))
    return nq_fail(
        error, NQ_ERROR_INVALID,
        _("--steps takes a first step and a last one that is no earlier, such as 0-108, not “%s”"),
        text);
  export->range.limit = is_open ? NQ_TO_THE_END : last - export->range.start + 1;
  return TRUE;
}

static gboolean parse_panes(const char *text, NqExport *export, GError **error) {
  g_auto(GStrv) names = g_strsplit(text ? text : "", ",", -1);
  if (g_strv_length(names) > NQ_MAX_SLIDE_PANES)
    return nq_fail(error, NQ_ERROR_LIMIT, _("A slide has room for %d panes"), NQ_MAX_SLIDE_PANES);
  NqChoice choices[NQ_SLIDE_PANE_KINDS] = {0};
  for (NqSlidePane pane = NQ_SLIDE_CODE; pane < NQ_SLIDE_PANE_KINDS; pane++)
    choices[pane - NQ_SLIDE_CODE] =
        (NqChoice){.name = nq_slide_pane_name(pane), .value = (int)pane};
  for (int i = 0; names[i]; i++) {
    int pane = NQ_SLIDE_NOTHING;
    if (!nq_parse_choice(g_strstrip(names[i]), "--panes", choices, &pane, error))
      return FALSE;
    export->lesson.panes.at[i] = pane;
  }
  return TRUE;
}

/* The export has the program that is taken unless the options name another. */
static gboolean parse_program(const NqExportFlags *options, NqExport *export, GError **error) {
  const NqLesson *lesson = export->lesson_state->lesson;
  NqProgram *program = &export->lesson.program;
  int language = (int)program->language;
  if (!nq_parse_choice(options->language, "--language", LANGUAGES, &language, error))
    return FALSE;
  program->language = language;
  if (options->variant)
    program->variant = nq_lesson_variant_named(lesson, options->variant, error);
  else if (options->notation && program->variant->notation != export->style.notation)
    program->variant = nq_lesson_variant_for(lesson, export->style.notation);
  if (!program->variant)
    return FALSE;
  if (options->notation && program->variant->notation != export->style.notation)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("No program of this search names its squares as that --notation does"));
  export->style.notation = program->variant->notation;
  return TRUE;
}

static gboolean parse_layout(const NqExportFlags *options, NqExport *export, GError **error) {
  int layout = NQ_LAYOUT_BOARD;
  if (!nq_parse_choice(options->layout, "--layout", LAYOUTS, &layout, error))
    return FALSE;
  export->lesson.layout = layout;
  export->lesson.tree.boards = TRUE;
  if (nq_misplaced_flags(options, export) & NQ_EXPORT_SLIDE)
    return nq_fail(error, NQ_ERROR_INVALID, _("%s needs --layout slide"),
                   options->panes ? "--panes" : "--language");
  if (!options->panes)
    export->lesson.panes = nq_usual_slide_panes(export->lesson_state);
  return parse_program(options, export, error) && parse_panes(options->panes, export, error);
}

static void add_drawing(const NqMoment *moment, NqExport *export) {
  export->drawings = nq_drawings_new();
  nq_drawings_set(export->drawings, moment->position, moment->drawing);
}

gboolean nq_read_drawing_into(GBytes *text, NqExport *export, GError **error) {
  if (!nq_is_moment(text))
    return TRUE;
  g_autoptr(NqMoment) moment = nq_moment_read_without_lesson(text, error);
  if (moment)
    add_drawing(moment, export);
  return moment != NULL;
}

static gboolean parse_search(const NqInvocation *invocation, NqExport *export, GError **error) {
  const NqExportFlags *options = invocation->options;
  g_autoptr(GBytes) from = NULL;
  export->lesson_state = nq_parse_search(&options->search, invocation->operand,
                                         options->puzzle.seed, &options->reading, &from, error);
  if (!export->lesson_state)
    return FALSE;
  export->lesson.program = nq_usual_program(export->lesson_state->lesson);
  return !from || nq_read_drawing_into(from, export, error);
}

/* Its own step is drawn, unless --steps names others. */
static gboolean parse_moment(const NqInvocation *invocation, NqExport *export, GError **error) {
  const NqExportFlags *options = invocation->options;
  const NqSearchOptions *search = &options->search;
  g_autoptr(GBytes) text = nq_read_file(invocation->operand, invocation->watch, error);
  if (!text)
    return FALSE;
  g_autoptr(NqMoment) moment = nq_moment_read(text, error);
  if (!moment)
    return FALSE;
  if (!moment->run)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("Steps need a size, or a file that was saved in Learn. A starting board goes "
                     "after --from"));
  if (search->algorithm || search->bug || search->from || options->puzzle.seed)
    return nq_fail(
        error, NQ_ERROR_INVALID,
        _("A file that was saved in Learn has its own algorithm, bug, seed and starting board"));
  add_drawing(moment, export);
  export->lesson.program = nq_moment_program(moment);
  export->lesson_state = g_steal_pointer(&moment->run);
  export->range.start = moment->step;
  export->range.limit = 1;
  export->lesson.substep = options->steps ? 0 : moment->substep;
  return TRUE;
}

gboolean nq_parse_steps(const NqInvocation *invocation, NqExport *export, GError **error) {
  const NqExportFlags *options = invocation->options;
  /* A slide's options wait for the layout. */
  if (options->worksheet || nq_misplaced_flags(options, export) & ~NQ_EXPORT_SLIDE)
    return nq_fail(
        error, NQ_ERROR_INVALID,
        _("--steps draws a search, and takes none of the options for solutions, puzzles or files"));
  const gboolean has_run = nq_operand_is_size(invocation->operand)
                               ? parse_search(invocation, export, error)
                               : parse_moment(invocation, export, error);
  if (!has_run || (options->steps && !parse_step_range(options->steps, export, error)) ||
      !parse_layout(options, export, error))
    return FALSE;

  g_auto(NqFilePattern) pattern = nq_file_pattern_parse(options->output);
  if (pattern.digits > 0 && nq_export_rules(export).refused & NQ_EXPORT_FILE_PATTERN)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--grid makes one sheet of steps, so the file’s name cannot be a pattern"));
  const gboolean has_a_page_for_each = pattern.digits > 0 || export->format->has_pages ||
                                       export->format->is_animated || export->range.limit == 1;
  if (!has_a_page_for_each && export->format == &nq_tikz_fragment_format &&
      export->lesson.layout == NQ_LAYOUT_SLIDE)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("A fragment holds one slide. For a file for each step, put %%d in its name"));
  if (!has_a_page_for_each)
    export->subject = &nq_step_sheet_subject;
  return TRUE;
}

static gboolean add_to_lecture(const char *path, NqExport *export, NqWatch *watch, GError **error) {
  g_autofree char *name = nq_display_path(path);
  g_autoptr(GBytes) text = nq_read_file(path, watch, error);
  NqMoment *moment = text ? nq_moment_read_named(name, text, error) : NULL;
  if (moment)
    g_ptr_array_add(export->lecture, moment);
  return moment != NULL;
}

gboolean nq_parse_lecture(const NqInvocation *invocation, NqExport *export, GError **error) {
  const NqExportFlags *options = invocation->options;
  NqExportFlags others = *options; /* only borrows what those point to */
  others.layout = NULL;
  export->lesson.layout = NQ_LAYOUT_SLIDE;
  if (options->worksheet || options->heat_only || options->language ||
      nq_misplaced_flags(&others, export))
    return nq_fail(
        error, NQ_ERROR_INVALID,
        _("Each file of a lecture has its own search, step and program, and makes one slide"));
  export->lecture = g_ptr_array_new_with_free_func((GDestroyNotify)nq_moment_free);
  for (const char *const *path = invocation->operands; *path; path++)
    if (!add_to_lecture(*path, export, invocation->watch, error))
      return FALSE;
  return parse_panes(options->panes, export, error);
}
