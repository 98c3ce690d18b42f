#include "cli.h"

#include "command.h"
#include "interrupt.h"

#include <signal.h>

#define OPTION(name, field, value, help)                                                           \
  { name, offsetof(NqArguments, field), value, help }

/* An option without a value is a switch. */
static const struct {
  const char *name;
  gsize offset;
  const char *value, *help;
} OPTIONS[] = {
    OPTION("output", output, "OUT",
           N_("The picture to write: .png, .svg, .pdf or .tex. With %d in its name, one file for "
              "each board; %% is a percent sign")),
    OPTION("format", format, "F",
           N_("Write boards as columns, array, grid, textbook, leetcode, algebraic, fen or json")),
    OPTION("base", base, "0|1", N_("The number of the first column in the output")),
    OPTION("queens", queens, "b4,d5", N_("Pin queens to these squares")),
    OPTION("blocked", blocked, "a1,h8", N_("Close these squares")),
    OPTION("distinct", distinct, NULL,
           N_("Only the first solution of each family of turns and flips")),
    OPTION("start", start, "K", N_("Begin with number K")),
    OPTION("limit", limit, "M", N_("At most M boards")),
    OPTION("threads", threads, "T", N_("Count on T threads instead of one for each processor")),
    OPTION("kernel", kernel, "auto|scalar|avx2|avx512", N_("The instruction set to use")),
    OPTION("method", method, "auto|backtrack|quadrants", N_("The counting method")),
    OPTION("part", part, "I/M", N_("Count only part I of M; the parts add up to the whole")),
    OPTION("checkpoint", checkpoint, "FILE",
           N_("Save the count to this file as it goes, and resume from it")),
    OPTION("seed", seed, "S", N_("The same seed gives the same result on every machine")),
    OPTION("level", level, "easy|medium|hard", N_("The reasoning that a puzzle needs")),
    OPTION("first", first, NULL, N_("Stop at the first solution")),
    OPTION("summary", summary, NULL, N_("Print only the counters")),
    OPTION("all", all, NULL, N_("Also require every solution, and a right total")),
    OPTION("json", json, NULL, N_("Print the report as JSON")),
    OPTION("size", size, "N", N_("Read the text as boards of this size")),
    OPTION("read-base", read_base, "0|1", N_("Read the text’s numbers as starting from 0 or 1")),
    OPTION("by-column", by_column, NULL, N_("Read each list as the row of every column’s queen")),
    OPTION("pixels", pixels, "P", N_("The width of the image")),
    OPTION("theme", theme, "T", N_("Colour the board as wood, slate, meadow, contrast or ink")),
    OPTION("notation", notation, "0|1|algebraic", N_("How labels and captions name the squares")),
    OPTION("no-labels", no_labels, NULL, N_("Leave out the row and column labels")),
    OPTION("no-conflicts", no_conflicts, NULL,
           N_("Leave out the lines between queens that attack each other")),
    OPTION("attacked", attacked, NULL, N_("Shade the attacked squares")),
    OPTION("heat", heat, NULL, N_("Show how many solutions use each square")),
    OPTION("transparent", transparent, NULL, N_("Leave the background transparent")),
    OPTION("title", title, "TEXT", N_("A title above the boards")),
    OPTION("grid", grid, "CxR", N_("Columns and rows of boards on a page")),
    OPTION("paper", paper, "a4|letter", N_("The page size of a PDF")),
    OPTION("worksheet", worksheet, "puzzles|empty",
           N_("Make a worksheet, with the answers on pages of their own")),
};

#define READING " size read-base by-column "
#define BOARD " queens blocked distinct" READING

typedef struct {
  const char *name, *operand;
  NqCommand *run;
  const char *options, *summary;
} Command;

static const Command COMMANDS[] = {
    {"solve", "BOARD", nq_solve_command, " format base start limit threads kernel" BOARD,
     N_("Print solutions, in the textbook’s order")},
    {"count", "BOARD", nq_count_command, " threads kernel method part checkpoint" BOARD,
     N_("Count the solutions")},
    {"find", "N", nq_find_command, " format base seed ",
     N_("Print one solution, for sizes up to 10,000,000")},
    {"trace", "N", nq_trace_command, " base first summary ",
     N_("Explain the textbook search step by step")},
    {"puzzle", "N|CODE", nq_puzzle_command, " format base seed level ",
     N_("Make a puzzle with exactly one solution")},
    {"convert", "FILE", nq_convert_command, " format base" READING,
     N_("Read boards in any form, and write them in another")},
    {"check", "FILE", nq_check_command, " all json" READING, N_("Check the output of a program")},
    {"export", "BOARD", nq_export_command,
     " output start limit seed level pixels theme notation no-labels no-conflicts attacked heat "
     "transparent title grid paper worksheet" BOARD,
     N_("Draw boards as PNG, SVG, PDF or TikZ")},
};

static const Command *find_command(const char *name) {
  for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
    if (g_strcmp0(name, COMMANDS[i].name) == 0)
      return &COMMANDS[i];
  return NULL;
}

gboolean nq_cli_has_command(const char *name) {
  return find_command(name) != NULL;
}

static const char *operand_help(void) {
  return _("BOARD is a size, or a file that holds a position. A FILE of - is standard input.");
}

char *nq_cli_overview(void) {
  GString *text =
      g_string_new(_("Without a command, the window opens. Each command has its own --help."));
  g_string_append(text, "\n\n");
  for (gsize i = 0; i < G_N_ELEMENTS(COMMANDS); i++)
    g_string_append_printf(text, "  %-8s%-8s%s\n", COMMANDS[i].name, COMMANDS[i].operand,
                           _(COMMANDS[i].summary));
  g_string_append_printf(text, "\n%s", operand_help());
  return g_string_free(text, FALSE);
}

static gboolean parse(const Command *command, char ***words, NqArguments *arguments,
                      GError **error) {
  GOptionEntry entries[G_N_ELEMENTS(OPTIONS) + 1] = {0};
  for (gsize i = 0, used = 0; i < G_N_ELEMENTS(OPTIONS); i++) {
    g_autofree char *word = g_strconcat(" ", OPTIONS[i].name, " ", NULL);
    /* As file names, values are taken as they are, whatever the locale can spell. */
    if (strstr(command->options, word))
      entries[used++] = (GOptionEntry){OPTIONS[i].name,
                                       i == 0 ? 'o' : 0,
                                       0,
                                       OPTIONS[i].value ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE,
                                       G_STRUCT_MEMBER_P(arguments, OPTIONS[i].offset),
                                       OPTIONS[i].help,
                                       OPTIONS[i].value};
  }
  g_autoptr(GOptionContext) context = g_option_context_new(command->operand);
  g_option_context_set_summary(context, _(command->summary));
  g_option_context_set_description(context, *command->operand == 'N' ? NULL : operand_help());
  g_option_context_add_main_entries(context, entries, "nqueens");
  /* Left alone, -3 would be an unknown option and not a bad size. */
  g_option_context_set_ignore_unknown_options(context, TRUE);
  if (!g_option_context_parse_strv(context, words, error))
    return FALSE;

  gboolean options_ended = FALSE;
  for (char **word = *words + 1; *word; word++) {
    if (!options_ended && g_str_equal(*word, "--"))
      options_ended = TRUE;
    else if (!options_ended && (*word)[0] == '-' && (*word)[1] && !g_ascii_isdigit((*word)[1]))
      return nq_fail(error, NQ_ERROR_INVALID, _("%s has no option %s"), command->name, *word);
    else if (arguments->operand)
      return nq_fail(error, NQ_ERROR_INVALID, _("%s takes one %s, so “%s” is one too many"),
                     command->name, command->operand, *word);
    else
      arguments->operand = *word;
  }
  return arguments->operand ||
         nq_fail(error, NQ_ERROR_INVALID, _("%s needs its %s: see “nqueens %s --help”"),
                 command->name, command->operand, command->name);
}

int nq_cli_run(int argc, char **argv) {
  const Command *command = find_command(argv[1]);
  g_autofree char *name = g_strconcat("nqueens ", command->name, NULL);
  g_set_prgname(name);
  sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);

  static NqWatch watch; /* the thread that answers signals may reach it at any time */
  NqArguments arguments = {.watch = &watch};
  g_auto(GStrv) words = g_strdupv(argv + 1);
  g_autoptr(GError) error = NULL;
  const NqExit status =
      parse(command, &words, &arguments, &error) ? command->run(&arguments, &error) : NQ_EXIT_ERROR;
  nq_progress_bar_end();
  for (gsize i = 0; i < G_N_ELEMENTS(OPTIONS); i++)
    if (OPTIONS[i].value)
      g_free(G_STRUCT_MEMBER(char *, &arguments, OPTIONS[i].offset));
  nq_interrupt_pass_on();
  if (g_error_matches(error, NQ_ERROR, NQ_ERROR_STOPPED))
    return status == NQ_EXIT_NEGATIVE ? NQ_EXIT_NEGATIVE : NQ_EXIT_ANSWER;
  if (error)
    nq_tell(error->message);
  return error ? NQ_EXIT_ERROR : (int)status;
}
