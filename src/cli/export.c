#include "command.h"

#include "export.h"
#include "input.h"
#include "interrupt.h"

#include <unistd.h>

static gboolean parse_grid(const char *text, NqExport *export, GError **error) {
  g_auto(GStrv) numbers = text ? g_strsplit_set(text, "xX", -1) : NULL;
  return !text ||
         (g_strv_length(numbers) == 2 &&
          nq_parse_small_number(numbers[0], "", 1, NQ_MAX_BOARDS_ACROSS, &export->columns, NULL) &&
          nq_parse_small_number(numbers[1], "", 1, NQ_MAX_BOARDS_ACROSS, &export->rows, NULL)) ||
         nq_fail(error, NQ_ERROR_INVALID,
                 _("--grid takes columns and rows up to %d, such as 3x4, not “%s”"),
                 NQ_MAX_BOARDS_ACROSS, text);
}

static gboolean parse_looks(const NqArguments *arguments, NqExport *export, GError **error) {
  int paper = -1;
  int notation = NQ_FROM_ZERO;
  if (!nq_parse_small_number(arguments->pixels, "--pixels", 1, NQ_MAX_PIXELS, &export->pixels,
                             error) ||
      (arguments->theme && !nq_theme_parse(arguments->theme, &export->style.theme, error)) ||
      !nq_parse_choice(arguments->paper, "--paper", "a4|letter", &paper, error) ||
      !nq_parse_choice(arguments->notation, "--notation", "0|1|algebraic", &notation, error) ||
      !parse_grid(arguments->grid, export, error))
    return FALSE;
  export->paper = NQ_A4 + paper;
  export->style.notation = notation;
  export->style.labels = !arguments->no_labels;
  export->conflicts = !arguments->no_conflicts;
  export->attacked = arguments->attacked;
  export->heat = arguments->heat;
  export->transparent = arguments->transparent;
  if (arguments->title && !g_utf8_validate(arguments->title, -1, NULL))
    export->title = g_locale_to_utf8(arguments->title, -1, NULL, NULL, NULL);
  export->title = export->title ? export->title : g_strdup(arguments->title);
  return TRUE;
}

static gboolean parse_worksheet(const NqArguments *arguments, NqExport *export, GError **error) {
  int kind = 0;
  if (!nq_parse_choice(arguments->worksheet, "--worksheet", "puzzles|empty", &kind, error))
    return FALSE;
  if (arguments->queens || arguments->blocked || arguments->distinct || arguments->start)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--worksheet does not go with --queens, --blocked, --distinct or --start"));
  export->subject = NQ_SUBJECT_PUZZLES + kind;
  export->limit = arguments->limit ? export->limit : NQ_USUAL_WORKSHEET_BOARDS;
  return export->subject == NQ_SUBJECT_PUZZLES
             ? nq_parse_puzzle(arguments, &export->puzzle, error)
             : nq_parse_size(arguments->operand, 1, NQ_MAX_SIZE, &export->puzzle.size, error);
}

static gboolean parse_file(const NqArguments *arguments, NqExport *export, GError **error) {
  NqReadHints hints;
  if (arguments->distinct)
    return nq_fail(error, NQ_ERROR_INVALID,
                   _("--distinct needs a size: the boards of a file are drawn as they stand"));
  g_autoptr(GBytes) text = nq_parse_hints(arguments, &hints, error)
                               ? nq_read_file(arguments->operand, arguments->watch, error)
                               : NULL;
  export->subject = NQ_SUBJECT_BOARDS;
  export->report =
      text ? nq_report_new(text, &hints, NQ_REQUIRE_ANY, arguments->watch, error) : NULL;
  if (!export->report)
    return FALSE;
  nq_tell_notes(export->report->reading);
  if (!arguments->queens && !arguments->blocked)
    return TRUE;
  if (export->report->reading->taken.size > NQ_MAX_SIZE)
    return nq_fail(error, NQ_ERROR_LIMIT, _("--queens and --blocked need a size up to %d"),
                   NQ_MAX_SIZE);
  export->scene.board.size = export->report->reading->taken.size;
  return nq_parse_pins(arguments, &export->scene.board, error);
}

static gboolean parse_subject(const NqArguments *arguments, NqExport *export, GError **error) {
  if (arguments->worksheet)
    return parse_worksheet(arguments, export, error);
  if (!nq_operand_is_size(arguments))
    return parse_file(arguments, export, error);
  NqQuery query;
  if (!nq_parse_query(arguments, &query, error))
    return FALSE;
  export->subject = NQ_SUBJECT_SOLUTIONS;
  export->numbering = nq_numbering_new(&query, NULL, 0);
  return TRUE;
}

NqExit nq_export_command(const NqArguments *arguments, GError **error) {
  if (!arguments->output)
    return nq_exit_unless(
        nq_fail(error, NQ_ERROR_INVALID, _("export needs a file to write, such as -o board.png")));
  g_autoptr(NqExport) export = nq_export_new();
  if (!nq_file_type_from_name(arguments->output, &export->type, error) ||
      !parse_looks(arguments, export, error) ||
      !nq_parse_range(arguments, &export->start, &export->limit, error) ||
      !parse_subject(arguments, export, error))
    return NQ_EXIT_ERROR;
  nq_interrupt_catch(NULL, NULL);
  nq_progress_bar_start(arguments->watch);
  guint files = 0;
  if (!nq_export_save_as_named(export, arguments->output, &files, arguments->watch, error))
    return NQ_EXIT_ERROR;
  nq_progress_bar_end();
  /* A name such as 100%done.png is a pattern too, which its writer may not have meant. */
  if (files > 0 && isatty(STDERR_FILENO)) {
    g_auto(NqFilePattern) pattern = nq_file_pattern_parse(arguments->output);
    g_autofree char *message = nq_describe_saved_files(&pattern, export->start, files);
    nq_tell(message);
  }
  return NQ_EXIT_ANSWER;
}
