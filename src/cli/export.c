#include "export/export.h"
#include "cli/operand.h"
#include "cli/option-groups.h"
#include "cli/terminal.h"
#include "cli/values.h"
#include "files/interrupt.h"

#include <unistd.h>

typedef struct {
  char *output;
  NqQueryOptions query;
  NqRangeOptions range;
  NqPuzzleOptions puzzle;
  NqReadingOptions reading;
  char *pixels, *theme, *notation;
  gboolean no_labels, no_conflicts, attacked, heat, heat_only, transparent;
  char *heat_scale;
  char *title, *grid, *paper, *worksheet;
  char *steps, *algorithm, *layout, *language, *delay;
} Options;

static const NqOption OPTIONS[] = {
    {.name = "output",
     .short_name = 'o',
     .value = "OUT",
     .help = N_("The picture to write: .png, .svg, .pdf, .tex or .gif. With %d in its name, one "
                "file for each board or step; %% is a percent sign"),
     .offset = offsetof(Options, output)},
    {.group = NQ_QUERY_OPTIONS, .offset = offsetof(Options, query)},
    {.group = NQ_RANGE_OPTIONS, .offset = offsetof(Options, range)},
    {.group = NQ_PUZZLE_OPTIONS, .offset = offsetof(Options, puzzle)},
    {.group = NQ_READING_OPTIONS, .offset = offsetof(Options, reading)},
    {.name = "pixels",
     .value = "P",
     .help = N_("The width of the image"),
     .offset = offsetof(Options, pixels)},
    {.name = "theme",
     .value = "T",
     .help = N_("Colour the board as wood, slate, meadow, contrast or ink"),
     .offset = offsetof(Options, theme)},
    {.name = "notation",
     .value = "0|1|algebraic",
     .help = N_("How labels and captions name the squares"),
     .offset = offsetof(Options, notation)},
    {.name = "no-labels",
     .help = N_("Leave out the row and column labels"),
     .offset = offsetof(Options, no_labels)},
    {.name = "no-conflicts",
     .help = N_("Leave out the lines between queens that attack each other"),
     .offset = offsetof(Options, no_conflicts)},
    {.name = "attacked",
     .help = N_("Shade the attacked squares"),
     .offset = offsetof(Options, attacked)},
    {.name = "heat",
     .help = N_("Show how many solutions use each square"),
     .offset = offsetof(Options, heat)},
    {.name = "heat-only",
     .help = N_("Draw one heat map of the whole list, with no solution on it"),
     .offset = offsetof(Options, heat_only)},
    {.name = "heat-scale",
     .value = "zero|range",
     .help = N_("Start the heat map’s colours at 0, or at its smallest figure"),
     .offset = offsetof(Options, heat_scale)},
    {.name = "transparent",
     .help = N_("Leave the background transparent"),
     .offset = offsetof(Options, transparent)},
    {.name = "title",
     .value = "TEXT",
     .help = N_("A title above the boards"),
     .offset = offsetof(Options, title)},
    {.name = "grid",
     .value = "CxR",
     .help = N_("Columns and rows of boards on a page"),
     .offset = offsetof(Options, grid)},
    {.name = "paper",
     .value = "a4|letter",
     .help = N_("The page size of a PDF"),
     .offset = offsetof(Options, paper)},
    {.name = "worksheet",
     .value = "puzzles|empty|trace|tree",
     .help = N_("Make a worksheet, with the answers on pages of their own"),
     .offset = offsetof(Options, worksheet)},
    {.name = "steps",
     .value = "FIRST-LAST",
     .help = N_("Draw these steps of a search, counted from 0. Without LAST, to its end"),
     .offset = offsetof(Options, steps)},
    {.group = NQ_ALGORITHM_OPTION, .offset = offsetof(Options, algorithm)},
    {.name = "layout",
     .value = "board|tree|slide",
     .help = N_("What is drawn of each step"),
     .offset = offsetof(Options, layout)},
    {.name = "language",
     .value = "c|java|python",
     .help = N_("The language of the program on a slide"),
     .offset = offsetof(Options, language)},
    {.name = "delay",
     .value = "MS",
     .help = N_("How long a frame of a GIF shows, in milliseconds"),
     .offset = offsetof(Options, delay)},
    {0},
};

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

static gboolean has_pins(const Options *options) {
  return options->query.pins.queens || options->query.pins.blocked;
}

static NqExportOptions given_if(gboolean is_given, NqExportOptions option) {
  return is_given ? option : 0;
}

/* The options that were given, and that the rules refuse for the export as it stands. */
static NqExportOptions misplaced(const Options *options, const NqExport *export) {
  const NqReadingOptions *reading = &options->reading;
  const NqExportOptions given =
      given_if(options->delay != NULL, NQ_EXPORT_DELAY) |
      given_if(options->transparent, NQ_EXPORT_TRANSPARENT) |
      given_if(options->heat_scale != NULL, NQ_EXPORT_HEAT_SCALE) |
      given_if(options->range.start != NULL, NQ_EXPORT_START) |
      given_if(options->range.limit != NULL, NQ_EXPORT_LIMIT) |
      given_if(has_pins(options), NQ_EXPORT_PINS) |
      given_if(options->query.distinct || options->query.symmetry, NQ_EXPORT_SYMMETRY) |
      given_if(reading->size || reading->base || reading->by_column, NQ_EXPORT_READING) |
      given_if(options->grid != NULL, NQ_EXPORT_GRID) |
      given_if(options->attacked, NQ_EXPORT_ATTACKED) | given_if(options->heat, NQ_EXPORT_HEAT) |
      given_if(options->puzzle.level != NULL, NQ_EXPORT_LEVEL) |
      given_if(options->steps || options->algorithm || options->layout, NQ_EXPORT_STEPS) |
      given_if(options->language != NULL, NQ_EXPORT_LANGUAGE);
  return given & nq_export_rules(export).refused;
}

static gboolean parse_appearance(const Options *options, NqExport *export, GError **error) {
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
  if (misplaced(options, export) & NQ_EXPORT_DELAY)
    return nq_fail(error, NQ_ERROR_INVALID, _("--delay needs a GIF"));
  if (misplaced(options, export) & NQ_EXPORT_TRANSPARENT)
    return nq_fail(error, NQ_ERROR_INVALID, _("--transparent does not go with a GIF"));
  if (!nq_parse_choice(options->heat_scale, "--heat-scale", HEAT_SCALES, &export->marks.heat_scaled,
                       error))
    return FALSE;
  if (misplaced(options, export) & NQ_EXPORT_HEAT_SCALE)
    return nq_fail(error, NQ_ERROR_INVALID, _("--heat-scale needs --heat or --heat-only"));
  return TRUE;
}

static gboolean parse_puzzles(const NqInvocation *invocation, NqExport *export, GError **error) {
  const Options *options = invocation->options;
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

static gboolean parse_worksheet(const NqInvocation *invocation, NqExport *export, GError **error) {
  const Options *options = invocation->options;
  int kind = PUZZLES;
  if (!nq_parse_choice(options->worksheet, "--worksheet", WORKSHEETS, &kind, error))
    return FALSE;
  export->subject = WORKSHEET_SUBJECTS[kind];
  if (misplaced(options, export) & (NQ_EXPORT_PINS | NQ_EXPORT_SYMMETRY | NQ_EXPORT_START))
    return nq_fail(
        error, NQ_ERROR_INVALID,
        _("--worksheet does not go with --queens, --blocked, --distinct, --symmetry or --start"));
  if (misplaced(options, export) & (NQ_EXPORT_LIMIT | NQ_EXPORT_GRID))
    return nq_fail(error, NQ_ERROR_INVALID, _("--worksheet %s does not go with --limit or --grid"),
                   options->worksheet);
  export->worksheet.boards =
      options->range.limit ? export->range.limit : (guint64) export->subject->worksheet.boards;
  if (kind == PUZZLES)
    return parse_puzzles(invocation, export, error);
  return nq_parse_size(invocation->operand, 1, NQ_MAX_SIZE, &export->worksheet.size, error);
}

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

static gboolean parse_layout(const Options *options, NqExport *export, GError **error) {
  int layout = NQ_LAYOUT_BOARD;
  int language = NQ_LANGUAGE_JAVA;
  if (!nq_parse_choice(options->layout, "--layout", LAYOUTS, &layout, error) ||
      !nq_parse_choice(options->language, "--language", LANGUAGES, &language, error))
    return FALSE;
  export->lesson.layout = layout;
  export->lesson.tree.boards = TRUE;
  export->lesson.program = (NqProgram){
      .variant = nq_lesson_variant_for(export->lesson_state->lesson, export->style.notation),
      .language = language};
  if (misplaced(options, export) & NQ_EXPORT_LANGUAGE)
    return nq_fail(error, NQ_ERROR_INVALID, _("--language needs --layout slide"));
  if (export->lesson.program.variant->notation != export->style.notation)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("No program of this search names its squares as that --notation does"));
  return TRUE;
}

static gboolean parse_steps(const NqInvocation *invocation, NqExport *export, GError **error) {
  const Options *options = invocation->options;
  /* The language waits for the layout. */
  if (options->worksheet || misplaced(options, export) & ~NQ_EXPORT_LANGUAGE)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--steps draws a search of the empty board, and takes none of the options for "
                     "solutions, puzzles or files"));
  export->lesson_state =
      nq_parse_lesson(options->algorithm, invocation->operand, options->puzzle.seed, error);
  if (!export->lesson_state || !parse_step_range(options->steps, export, error) ||
      !parse_layout(options, export, error))
    return FALSE;

  g_auto(NqFilePattern) pattern = nq_file_pattern_parse(options->output);
  if (pattern.digits > 0 && nq_export_rules(export).refused & NQ_EXPORT_FILE_PATTERN)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--grid makes one sheet of steps, so the file’s name cannot be a pattern"));
  const gboolean has_a_page_for_each = pattern.digits > 0 || export->format->has_pages ||
                                       export->format->is_animated || export->range.limit == 1;
  if (!has_a_page_for_each)
    export->subject = &nq_step_sheet_subject;
  return TRUE;
}

static gboolean parse_file(const NqInvocation *invocation, NqExport *export, GError **error) {
  const Options *options = invocation->options;
  if (misplaced(options, export) & NQ_EXPORT_SYMMETRY)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("%s needs a size: the boards of a file are drawn as they stand"),
                   options->query.distinct ? "--distinct" : "--symmetry");
  g_autoptr(NqReading) reading = nq_read_operand(invocation, &options->reading, error);
  if (!reading)
    return FALSE;
  export->boards = nq_board_list_ref(reading->boards);
  if (!has_pins(options))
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
  const Options *options = invocation->options;
  NqQuery query;
  if (!nq_parse_query(invocation, &options->query, &options->reading, &query, error))
    return FALSE;
  export->numbering = nq_numbering_new(&query, NULL, 0);
  return TRUE;
}

static gboolean parse_heat_map(const NqInvocation *invocation, NqExport *export, GError **error) {
  const Options *options = invocation->options;
  if (options->worksheet || misplaced(options, export) & (NQ_EXPORT_STEPS | NQ_EXPORT_RANGE))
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

/* Sets the subject, and returns the parser of its options. That may still refine the choice. */
static SubjectParser choose_subject(const NqInvocation *invocation, NqExport *export) {
  const Options *options = invocation->options;
  if (options->heat_only) {
    export->subject = &nq_scene_subject;
    return parse_heat_map;
  }
  if (options->steps) {
    export->subject = options->grid ? &nq_step_sheet_subject : &nq_steps_subject;
    return parse_steps;
  }
  if (options->worksheet) {
    export->subject = &nq_puzzles_subject;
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
  const Options *options = invocation->options;
  const SubjectParser parse = choose_subject(invocation, export);
  if (options->puzzle.kind && g_strcmp0(options->worksheet, "puzzles") != 0)
    return nq_fail(error, NQ_ERROR_INVALID, _("--kind needs --worksheet puzzles"));
  if (!options->steps && misplaced(options, export) & (NQ_EXPORT_STEPS | NQ_EXPORT_LANGUAGE))
    return nq_fail(error, NQ_ERROR_INVALID, _("--algorithm, --layout and --language need --steps"));
  return parse(invocation, export, error);
}

/* A wrong value is refused even where this export has no use for it. */
static gboolean check_optional_values(const Options *options, GError **error) {
  NqPuzzleCode puzzle;
  NqReadHints hints;
  return nq_parse_puzzle_options(&options->puzzle, &puzzle, error) &&
         nq_parse_hints(&options->reading, &hints, error);
}

static NqExit run_export(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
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
    .summary = N_("Draw boards or steps as PNG, SVG, PDF, TikZ or GIF"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_export,
};
