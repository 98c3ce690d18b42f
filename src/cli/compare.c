#include "cli/option-groups.h"
#include "cli/terminal.h"
#include "cli/values.h"
#include "lessons/comparison.h"

enum { COLUMN_GAP = 2 };

typedef struct {
  char *runs, *seed;
  gboolean csv;
} Options;

static const NqOption OPTIONS[] = {
    {.name = "runs",
     .value = "R",
     .help = N_("How often each local search is run, from random starts"),
     .offset = offsetof(Options, runs)},
    {.group = NQ_SEED_OPTION, .offset = offsetof(Options, seed)},
    {.name = "csv",
     .help = N_("Print the table for this size alone, as CSV"),
     .offset = offsetof(Options, csv)},
    {0},
};

/* In a terminal. */
static int width_of(const char *text) {
  int width = 0;
  for (const char *at = text; *at; at = g_utf8_next_char(at))
    width += g_unichar_iswide(g_utf8_get_char(at)) ? 2 : 1;
  return width;
}

/* The cells are in reading order. The first column is set to the left, and the others to the right.
 */
static void append_table(GString *text, const GPtrArray *cells, guint columns) {
  g_autofree int *widths = g_new0(int, columns);
  for (guint i = 0; i < cells->len; i++)
    widths[i % columns] = MAX(widths[i % columns], width_of(cells->pdata[i]));
  for (guint i = 0; i < cells->len; i++) {
    const char *cell = cells->pdata[i];
    const int spare = widths[i % columns] - width_of(cell);
    if (i % columns == 0)
      g_string_append_printf(text, "%s%*s", cell, spare, "");
    else
      g_string_append_printf(text, "%*s%s", spare + COLUMN_GAP, "", cell);
    if (i % columns == columns - 1)
      g_string_append_c(text, '\n');
  }
}

static guint cut_off_runs(const NqTally *tally) {
  return tally->runs - tally->solved - tally->stuck;
}

static void append_tallies(GString *text, const NqTally tallies[NQ_LESSONS]) {
  const char *const headings[] = {_("Algorithm"), _("Runs"), _("Solved"), _("Steps when solved"),
                                  _("Steps when stuck")};
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  for (gsize i = 0; i < G_N_ELEMENTS(headings); i++)
    g_ptr_array_add(cells, g_strdup(headings[i]));
  for (int i = 0; i < NQ_LESSONS; i++) {
    const NqTally *tally = &tallies[i];
    g_ptr_array_add(cells, g_strdup(nq_lessons()[i]->name));
    g_ptr_array_add(cells, g_strdup(nq_count_label(tally->runs).text));
    g_ptr_array_add(cells, g_strdup(cut_off_runs(tally) == tally->runs
                                        ? _("cut off")
                                        : nq_count_label(tally->solved).text));
    g_ptr_array_add(cells, nq_mean_label(tally->steps_when_solved, tally->solved));
    g_ptr_array_add(cells, nq_mean_label(tally->steps_when_stuck, tally->stuck));
  }
  append_table(text, cells, G_N_ELEMENTS(headings));
}

static void append_growth(GString *text, const NqGrowth *growth) {
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(cells, g_strdup(_("Board size")));
  for (int s = 0; s < growth->size_count; s++)
    g_ptr_array_add(cells, g_strdup_printf("%d", growth->sizes[s]));
  for (int i = 0; i < NQ_LESSONS; i++) {
    g_ptr_array_add(cells, g_strdup(nq_lessons()[i]->name));
    for (int s = 0; s < growth->size_count; s++)
      g_ptr_array_add(cells, nq_tally_label(&growth->tallies[s][i]));
  }
  g_string_append_printf(text, "\n%s\n", _("Steps to the first solution"));
  append_table(text, cells, (guint)growth->size_count + 1);
}

static char *as_tables(const NqGrowth *growth) {
  GString *text = g_string_new(NULL);
  append_tallies(text, growth->tallies[growth->size_count - 1]);
  if (growth->size_count > 1)
    append_growth(text, growth);
  g_autofree char *note = nq_growth_note(growth);
  g_string_append_printf(text, "\n%s\n", note);
  return g_string_free(text, FALSE);
}

/* A mean of no runs is left empty. */
static void append_mean(GString *text, guint64 sum, guint runs) {
  char mean[G_ASCII_DTOSTR_BUF_SIZE];
  g_string_append_c(text, ',');
  if (runs == 1)
    g_string_append_printf(text, "%" G_GUINT64_FORMAT, sum);
  else if (runs > 1)
    g_string_append(text, g_ascii_formatd(mean, sizeof mean, "%.2f", (double)sum / runs));
}

static char *as_csv(const NqTally tallies[NQ_LESSONS]) {
  GString *text = g_string_new("algorithm,runs,solved,steps_when_solved,steps_when_stuck\n");
  for (int i = 0; i < NQ_LESSONS; i++) {
    const NqTally *tally = &tallies[i];
    g_string_append_printf(text, "%s,%u,%u", nq_lessons()[i]->name, tally->runs, tally->solved);
    append_mean(text, tally->steps_when_solved, tally->solved);
    append_mean(text, tally->steps_when_stuck, tally->stuck);
    g_string_append_c(text, '\n');
  }
  return g_string_free(text, FALSE);
}

/* The CSV has no column for it. */
static void tell_cut_offs(const NqTally tallies[NQ_LESSONS]) {
  for (int i = 0; i < NQ_LESSONS; i++)
    if (cut_off_runs(&tallies[i]) > 0)
      nq_tell(_("%s was cut off at %s steps"), nq_lessons()[i]->name,
              nq_count_label(NQ_CUT_OFF_STEPS).text);
}

static NqExit run_compare(const NqInvocation *invocation, GError **error) {
  const Options *options = invocation->options;
  int size = 0;
  int runs = NQ_DEFAULT_RUNS;
  NqComparisonSettings settings = {0};
  if (!nq_parse_size(invocation->operand, 1, NQ_MAX_SIZE, &size, error) ||
      !nq_parse_small_number(options->runs, "--runs", 1, NQ_MAX_RUNS, &runs, error) ||
      !nq_parse_lesson_seed(options->seed, &settings.seed, error))
    return NQ_EXIT_ERROR;
  settings.runs = (guint)runs;

  NqGrowth growth = {0};
  nq_progress_bar_start(invocation->watch);
  const gboolean finished =
      options->csv ? nq_compare_at_size(size, settings, growth.tallies[0], invocation->watch)
                   : nq_compare_growth(size, settings, &growth, invocation->watch);
  nq_progress_bar_end();
  if (!finished)
    return nq_exit_unless(nq_fail_stopped(error));
  if (options->csv)
    tell_cut_offs(growth.tallies[0]);
  g_autofree char *text = options->csv ? as_csv(growth.tallies[0]) : as_tables(&growth);
  return nq_exit_unless(nq_print(text, error));
}

const NqCommand nq_compare_command = {
    .name = "compare",
    .operand = "N",
    .summary = N_("Compare the work of the algorithms"),
    .options = OPTIONS,
    .options_size = sizeof(Options),
    .run = run_compare,
};
