
#include "cli/export/flags.h"
#include "cli/operand.h"
#include "cli/terminal.h"
#include "cli/values.h"
#include "files/input.h"
#include "files/interrupt.h"

#include <unistd.h>

static const NqChoice PAPERS[] = {
    {.name = "a4", .value = NQ_A4},
    {.name = "letter", .value = NQ_LETTER},
    {0},
};

static const NqChoice NOTATIONS[] = {
    {.name = "0", .value = NQ_FROM_ZERO},
    {.name = "1", .value = NQ_FROM_ONE},
    {.name = "algebraic", .value = NQ_ALGEBRAIC},
    {0},
};

static const NqChoice HEAT_SCALES[] = {
    {.name = "zero", .value = FALSE},
    {.name = "range", .value = TRUE},
    {0},
};

enum { PUZZLES, EMPTY_BOARDS, TRACE, TREE };

static const NqExportSubject *const WORKSHEET_SUBJECTS[] = {[PUZZLES] = &nq_puzzles_subject,
                                                            [EMPTY_BOARDS] =
                                                                &nq_empty_boards_subject,
                                                            [TRACE] = &nq_trace_worksheet_subject,
                                                            [TREE] = &nq_tree_worksheet_subject};

static const NqChoice WORKSHEETS[] = {
    {.name = "puzzles", .value = PUZZLES},
    {.name = "empty", .value = EMPTY_BOARDS},
    {.name = "trace", .value = TRACE},
    {.name = "tree", .value = TREE},
    {0},
};

static gboolean parse_grid(const char *text, int *columns, int *rows, GError **error) {
  if (!text)
    return TRUE;
  g_auto(GStrv) numbers = g_strsplit_set(text, "xX", -1);
  if (g_strv_length(numbers) != 2 ||
      !nq_parse_small_number(numbers[0], "", 1, NQ_MAX_BOARDS_ACROSS, columns, NULL) ||
      !nq_parse_small_number(numbers[1], "", 1, NQ_MAX_BOARDS_ACROSS, rows, NULL))
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--grid takes columns and rows up to %d, such as 3x4, not “%s”"),
                   NQ_MAX_BOARDS_ACROSS, text);
  return TRUE;
}

/* A title that is not UTF-8 is tried in the locale's encoding. */
static char *decode_title(const char *title) {
  if (title && !g_utf8_validate(title, -1, NULL)) {
    char *decoded = g_locale_to_utf8(title, -1, NULL, NULL, NULL);
    if (decoded)
      return decoded;
  }
  return g_strdup(title);
}

static gboolean parse_appearance(const NqExportFlags *options, NqExport *export, GError **error) {
  int paper = NQ_NO_PAPER;
  int notation = NQ_FROM_ZERO;
  export->style.labels = !options->no_labels;
  export->marks.conflicts = !options->no_conflicts;
  export->marks.attacked = options->attacked;
  export->marks.heat = options->heat || options->heat_only;
  export->page.transparent = options->transparent;
  export->page.title = decode_title(options->title);
  if (!nq_parse_small_number(options->pixels, "--pixels", 1, NQ_MAX_PIXELS, &export->page.pixels,
                             error) ||
      (options->theme && !nq_theme_parse(options->theme, &export->style.theme, error)) ||
      !nq_parse_choice(options->paper, "--paper", PAPERS, &paper, error) ||
      !nq_parse_choice(options->notation, "--notation", NOTATIONS, &notation, error) ||
      !parse_grid(options->grid, &export->page.columns, &export->page.rows, error) ||
      !nq_parse_small_number(options->delay, "--delay", NQ_SHORTEST_DELAY, NQ_LONGEST_DELAY,
                             &export->page.delay, error))
    return FALSE;
  export->page.paper = paper;
  export->style.notation = notation;
  if (nq_misplaced_flags(options, export) & NQ_EXPORT_DELAY)
    return nq_fail(error, NQ_ERROR_INVALID, _("--delay needs a GIF"));
  if (nq_misplaced_flags(options, export) & NQ_EXPORT_TRANSPARENT)
    return nq_fail(error, NQ_ERROR_INVALID, _("--transparent does not go with a GIF"));
  if (!nq_parse_choice(options->heat_scale, "--heat-scale", HEAT_SCALES, &export->marks.heat_scaled,
                       error))
    return FALSE;
  if (nq_misplaced_flags(options, export) & NQ_EXPORT_HEAT_SCALE)
    return nq_fail(error, NQ_ERROR_INVALID, _("--heat-scale needs --heat or --heat-only"));
  return TRUE;
}

static gboolean parse_puzzles(const NqInvocation *invocation, NqExport *export, GError **error) {
  const NqExportFlags *options = invocation->options;
  NqPuzzleCode code;
  if (!nq_parse_puzzle(&options->puzzle, invocation->operand, &code, error))
    return FALSE;
  if (code.kind == NQ_REGIONS)
    export->subject = &nq_region_puzzles_subject;
  export->worksheet.size = code.size;
  export->worksheet.level = code.level;
  export->worksheet.seed = code.seed;
  return TRUE;
}

static gboolean parse_traced_search(const NqExportFlags *options, NqExport *export,
                                    GError **error) {
  export->worksheet.lesson = nq_lesson_named(options->search.algorithm, error);
  return export->worksheet.lesson &&
         (!options->puzzle.seed ||
          nq_parse_lesson_seed(options->puzzle.seed, &export->worksheet.seed, error));
}

static gboolean parse_worksheet(const NqInvocation *invocation, NqExport *export, GError **error) {
  const NqExportFlags *options = invocation->options;
  if (nq_misplaced_flags(options, export) & (NQ_EXPORT_PINS | NQ_EXPORT_SYMMETRY | NQ_EXPORT_START))
    return nq_fail(
        error, NQ_ERROR_INVALID,
        _("--worksheet does not go with --queens, --blocked, --distinct, --symmetry or --start"));
  if (nq_misplaced_flags(options, export) & (NQ_EXPORT_LIMIT | NQ_EXPORT_GRID))
    return nq_fail(error, NQ_ERROR_INVALID, _("--worksheet %s does not go with --limit or --grid"),
                   options->worksheet);
  export->worksheet.boards =
      options->range.limit ? export->range.limit : (guint64) export->subject->worksheet.boards;
  if (options->answers && nq_file_format_for_name(options->answers, NULL) != &nq_pdf_format)
    return nq_fail(error, NQ_ERROR_INVALID, _("--answers takes a file that ends in .pdf"));
  export->worksheet.answers_apart = options->answers != NULL;
  export->worksheet.answers_path = g_strdup(options->answers);
  if (export->subject == &nq_puzzles_subject)
    return parse_puzzles(invocation, export, error);
  if (export->subject == &nq_trace_worksheet_subject &&
      !parse_traced_search(options, export, error))
    return FALSE;
  return nq_parse_size(invocation->operand, 1, NQ_MAX_SIZE, &export->worksheet.size, error);
}

static gboolean parse_file(const NqInvocation *invocation, NqExport *export, GError **error) {
  const NqExportFlags *options = invocation->options;
  if (nq_misplaced_flags(options, export) & NQ_EXPORT_SYMMETRY)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("%s needs a size: the boards of a file are drawn as they stand"),
                   options->query.distinct ? "--distinct" : "--symmetry");
  g_autoptr(GBytes) text = nq_read_file(invocation->operand, invocation->watch, error);
  if (!text)
    return FALSE;
  g_autoptr(NqReading) reading = nq_read_boards(text, &options->reading, invocation->watch, error);
  if (!reading || !nq_read_drawing_into(text, export, error))
    return FALSE;
  export->boards = nq_board_list_ref(reading->boards);
  if (!nq_flags_have_pins(options))
    return TRUE;
  const int size = reading->read_as.size;
  if (reading->sections->len > 1)
    return nq_fail(error, NQ_ERROR_INVALID, _("--queens and --blocked need boards of one size"));
  if (size > NQ_MAX_SIZE)
    return nq_fail(error, NQ_ERROR_LIMIT, _("--queens and --blocked need a size up to %d"),
                   NQ_MAX_SIZE);
  g_autoptr(NqPosition) pins = nq_position_new(size);
  return nq_parse_pins(&options->query.pins, pins, error) &&
         nq_position_to_board(pins, &export->pins);
}

static gboolean parse_solutions(const NqInvocation *invocation, NqExport *export, GError **error) {
  const NqExportFlags *options = invocation->options;
  NqQuery query;
  if (!nq_parse_query(invocation, &options->query, &options->reading, &query, error))
    return FALSE;
  export->numbering = nq_numbering_new(&query, NULL, 0);
  return TRUE;
}

static gboolean parse_heat_map(const NqInvocation *invocation, NqExport *export, GError **error) {
  const NqExportFlags *options = invocation->options;
  if (options->worksheet ||
      nq_misplaced_flags(options, export) & (NQ_EXPORT_STEPS | NQ_EXPORT_RANGE))
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--heat-only does not go with --steps, --worksheet, --start or --limit"));
  if (!parse_solutions(invocation, export, error))
    return FALSE;
  const NqBoard *pins = &nq_numbering_query(export->numbering)->board;
  export->scene = nq_scene_new_from_board(pins);
  nq_marks_add_all(&export->scene->marks, NQ_MARK_PINNED, &pins->queens);
  return TRUE;
}

typedef gboolean (*SubjectParser)(const NqInvocation *invocation, NqExport *export, GError **error);

/* Sets the subject, and returns the parser of its options. That may still refine the choice.
 * NULL for a worksheet that there is not. */
static SubjectParser choose_subject(const NqInvocation *invocation, NqExport *export,
                                    GError **error) {
  const NqExportFlags *options = invocation->options;
  if (options->heat_only) {
    export->subject = &nq_scene_subject;
    return parse_heat_map;
  }
  if (options->steps ||
      ((options->layout || options->panes) && !nq_operand_is_size(invocation->operand))) {
    export->subject = options->grid ? &nq_step_sheet_subject : &nq_steps_subject;
    return nq_parse_steps;
  }
  if (options->worksheet) {
    int kind = PUZZLES;
    if (!nq_parse_choice(options->worksheet, "--worksheet", WORKSHEETS, &kind, error))
      return NULL;
    export->subject = WORKSHEET_SUBJECTS[kind];
    return parse_worksheet;
  }
  if (nq_operand_is_size(invocation->operand)) {
    export->subject = &nq_solutions_subject;
    return parse_solutions;
  }
  export->subject = &nq_boards_subject;
  return parse_file;
}

static gboolean parse_subject(const NqInvocation *invocation, NqExport *export, GError **error) {
  const NqExportFlags *options = invocation->options;
  if (invocation->operands[1] && g_strcmp0(options->layout, "slide") != 0)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("Without --layout slide, export takes one BOARD, so “%s” is one too many"),
                   invocation->operands[1]);
  if (invocation->operands[1]) {
    export->subject = &nq_lecture_subject;
    return nq_parse_lecture(invocation, export, error);
  }
  const SubjectParser parse = choose_subject(invocation, export, error);
  if (!parse)
    return FALSE;
  if (options->puzzle.kind && g_strcmp0(options->worksheet, "puzzles") != 0)
    return nq_fail(error, NQ_ERROR_INVALID, _("--kind needs --worksheet puzzles"));
  if (parse != nq_parse_steps &&
      nq_misplaced_flags(options, export) & (NQ_EXPORT_STEPS | NQ_EXPORT_SLIDE))
    return nq_fail(
        error, NQ_ERROR_INVALID,
        _("--algorithm, --bug, --from, --layout, --language, --variant and --panes need --steps"));
  if (options->answers && !options->worksheet)
    return nq_fail(error, NQ_ERROR_INVALID, _("--answers needs --worksheet"));
  return parse(invocation, export, error);
}

/* A wrong value is refused even where this export has no use for it. */
static gboolean check_optional_values(const NqExportFlags *options, GError **error) {
  NqPuzzleCode puzzle;
  NqReadHints hints;
  return nq_parse_puzzle_options(&options->puzzle, &puzzle, error) &&
         nq_parse_hints(&options->reading, &hints, error);
}

static NqExit run_export(const NqInvocation *invocation, GError **error) {
  const NqExportFlags *options = invocation->options;
  if (!options->output) {
    nq_fail(error, NQ_ERROR_INVALID, _("export needs a file to write, such as -o board.png"));
    return NQ_EXIT_ERROR;
  }
  g_autoptr(NqExport) export = nq_export_new();
  export->format = nq_file_format_for_name(options->output, error);
  if (!export->format || !parse_appearance(options, export, error) ||
      !check_optional_values(options, error) ||
      !nq_parse_range(&options->range, &export->range.start, &export->range.limit, error) ||
      !parse_subject(invocation, export, error))
    return NQ_EXIT_ERROR;

  nq_interrupt_catch(NULL, NULL);
  nq_progress_bar_start(invocation->watch);
  guint files = 0;
  if (!nq_export_save_as_named(export, options->output, &files, invocation->watch, error))
    return NQ_EXIT_ERROR;
  nq_progress_bar_end();
  /* A name such as 100%done.png is a pattern too, which its writer may not have meant. */
  if (files > 0 && isatty(STDERR_FILENO)) {
    g_auto(NqFilePattern) pattern = nq_file_pattern_parse(options->output);
    g_autofree char *message = nq_describe_saved_files(&pattern, export->range.start, files);
    nq_tell("%s", message);
  }
  return NQ_EXIT_ANSWER;
}

const NqCommand nq_export_command = {
    .name = "export",
    .operand = "BOARD",
    .reads_file = TRUE,
    .takes_several = TRUE,
    .summary = N_("Draw boards or steps as PNG, SVG, PDF, TikZ or GIF"),
    .options = NQ_EXPORT_FLAGS,
    .options_size = sizeof(NqExportFlags),
    .run = run_export,
};
