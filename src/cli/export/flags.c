#include "cli/export/flags.h"

const NqOption NQ_EXPORT_FLAGS[] = {
    {.name = "output",
     .short_name = 'o',
     .value = "OUT",
     .help =
         N_("The picture to write: .png, .svg, .pdf, .tex, .gif or .tikz. With %d in its name, one "
            "file for each board or step; %% is a percent sign"),
     .offset = offsetof(NqExportFlags, output)},
    {.group = NQ_QUERY_OPTIONS, .offset = offsetof(NqExportFlags, query)},
    {.group = NQ_RANGE_OPTIONS, .offset = offsetof(NqExportFlags, range)},
    {.group = NQ_PUZZLE_OPTIONS, .offset = offsetof(NqExportFlags, puzzle)},
    {.group = NQ_READING_OPTIONS, .offset = offsetof(NqExportFlags, reading)},
    {.name = "pixels",
     .value = "P",
     .help = N_("The width of the image"),
     .offset = offsetof(NqExportFlags, pixels)},
    {.name = "theme",
     .value = "T",
     .help = N_("Colour the board as wood, slate, meadow, contrast or ink"),
     .offset = offsetof(NqExportFlags, theme)},
    {.name = "notation",
     .value = "0|1|algebraic",
     .help = N_("How labels and captions name the squares"),
     .offset = offsetof(NqExportFlags, notation)},
    {.name = "no-labels",
     .help = N_("Leave out the row and column labels"),
     .offset = offsetof(NqExportFlags, no_labels)},
    {.name = "no-conflicts",
     .help = N_("Leave out the lines between queens that attack each other"),
     .offset = offsetof(NqExportFlags, no_conflicts)},
    {.name = "attacked",
     .help = N_("Shade the attacked squares"),
     .offset = offsetof(NqExportFlags, attacked)},
    {.name = "heat",
     .help = N_("Show how many solutions use each square"),
     .offset = offsetof(NqExportFlags, heat)},
    {.name = "heat-only",
     .help = N_("Draw one heat map of the whole list, with no solution on it"),
     .offset = offsetof(NqExportFlags, heat_only)},
    {.name = "heat-scale",
     .value = "zero|range",
     .help = N_("Start the heat map’s colours at 0, or at its smallest figure"),
     .offset = offsetof(NqExportFlags, heat_scale)},
    {.name = "transparent",
     .help = N_("Leave the background transparent"),
     .offset = offsetof(NqExportFlags, transparent)},
    {.name = "title",
     .value = "TEXT",
     .help = N_("A title above the boards"),
     .offset = offsetof(NqExportFlags, title)},
    {.name = "grid",
     .value = "CxR",
     .help = N_("Columns and rows of boards on a page"),
     .offset = offsetof(NqExportFlags, grid)},
    {.name = "paper",
     .value = "a4|letter",
     .help = N_("The page size of a PDF"),
     .offset = offsetof(NqExportFlags, paper)},
    {.name = "worksheet",
     .value = "puzzles|empty|trace|tree",
     .help = N_("Make a worksheet, with the answers on pages of their own"),
     .offset = offsetof(NqExportFlags, worksheet)},
    {.name = "answers",
     .value = "FILE",
     .help = N_("Write a worksheet’s answers to this PDF instead"),
     .offset = offsetof(NqExportFlags, answers)},
    {.name = "steps",
     .value = "FIRST-LAST",
     .help = N_("Draw these steps of a search, counted from 0. Without LAST, to its end"),
     .offset = offsetof(NqExportFlags, steps)},
    {.group = NQ_SEARCH_OPTIONS, .offset = offsetof(NqExportFlags, search)},
    {.name = "layout",
     .value = "board|tree|slide",
     .help = N_("What is drawn of each step"),
     .offset = offsetof(NqExportFlags, layout)},
    {.name = "language",
     .value = "c|java|python",
     .help = N_("The language of the program on a slide"),
     .offset = offsetof(NqExportFlags, language)},
    {.name = "variant",
     .value = "distances|sums|tutorial",
     .help = N_("The form of the textbook’s program"),
     .offset = offsetof(NqExportFlags, variant)},
    {.name = "panes",
     .value = "P,P,P",
     .help =
         N_("What a slide shows: up to three of code, stack, board, tree, diagram and calculation"),
     .offset = offsetof(NqExportFlags, panes)},
    {.name = "delay",
     .value = "MS",
     .help = N_("How long a frame of a GIF shows, in milliseconds"),
     .offset = offsetof(NqExportFlags, delay)},
    {0},
};

gboolean nq_flags_have_pins(const NqExportFlags *options) {
  return options->query.pins.queens || options->query.pins.blocked;
}

static NqExportOptions given_if(gboolean is_given, NqExportOptions option) {
  return is_given ? option : 0;
}

NqExportOptions nq_misplaced_flags(const NqExportFlags *options, const NqExport *export) {
  const NqReadingOptions *reading = &options->reading;
  const NqSearchOptions *search = &options->search;
  const gboolean reads_lists = !search->from && (reading->base || reading->by_column);
  const NqExportOptions given =
      given_if(options->delay != NULL, NQ_EXPORT_DELAY) |
      given_if(options->transparent, NQ_EXPORT_TRANSPARENT) |
      given_if(options->heat_scale != NULL, NQ_EXPORT_HEAT_SCALE) |
      given_if(options->range.start != NULL, NQ_EXPORT_START) |
      given_if(options->range.limit != NULL, NQ_EXPORT_LIMIT) |
      given_if(nq_flags_have_pins(options), NQ_EXPORT_PINS) |
      given_if(options->query.distinct || options->query.symmetry, NQ_EXPORT_SYMMETRY) |
      given_if(reading->size || reads_lists, NQ_EXPORT_READING) |
      given_if(options->grid != NULL, NQ_EXPORT_GRID) |
      given_if(options->attacked, NQ_EXPORT_ATTACKED) | given_if(options->heat, NQ_EXPORT_HEAT) |
      given_if(options->puzzle.level != NULL, NQ_EXPORT_LEVEL) |
      given_if(options->steps || options->layout || options->variant || search->bug ||
                   search->from ||
                   (search->algorithm && !nq_export_takes(export, NQ_EXPORT_TRACED_SEARCH)),
               NQ_EXPORT_STEPS) |
      given_if(options->answers != NULL, NQ_EXPORT_ANSWERS_APART) |
      given_if(options->language || options->panes, NQ_EXPORT_SLIDE);
  return given & nq_export_rules(export).refused;
}
