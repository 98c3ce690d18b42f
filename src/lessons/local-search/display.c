/* What every local search shows of a step. */
#include "lessons/local-search/local-search.h"

#include "lessons/printed.h"

#include <glib/gi18n.h>

static gboolean is_about_a_row(const NqLocalSearch *search) {
  return search->kind == NQ_LOCAL_PICK || search->kind == NQ_LOCAL_MOVE ||
         search->kind == NQ_LOCAL_REFUSE;
}

NqScene *nq_local_search_scene(const NqLessonState *state) {
  const NqLocalSearch *search = nq_local_search(state);
  NqBoard board = {.size = state->size};
  for (int row = 0; row < state->size; row++)
    nq_squares_set(&board.queens, nq_local_search_square(search, row, search->queens[row]), TRUE);
  NqScene *scene = nq_scene_new_from_board(&board);
  scene->marks.conflicts = TRUE;
  scene->marks.solved = search->pairs == 0;
  if (is_about_a_row(search))
    nq_marks_add(&scene->marks,
                 nq_local_search_is_by_column(search) ? NQ_MARK_FRAMED_COLUMN : NQ_MARK_FRAMED_ROW,
                 nq_local_search_square(search, search->row, 0));

  g_autofree NqDiagram *diagram = g_new0(NqDiagram, 1);
  diagram->curves = search->curves;
  nq_marks_set_diagram(&scene->marks, diagram);
  return scene;
}

void nq_local_search_write_numbers(const NqLocalSearch *search, const int *numbers, int best,
                                   NqMarks *marks) {
  const int size = search->common.size;
  int shown[NQ_MAX_SIZE * NQ_MAX_SIZE];
  for (int row = 0; row < size; row++) {
    for (int column = 0; column < size; column++) {
      const NqSquare square = nq_local_search_square(search, row, column);
      const int number = numbers[row * size + column];
      if (number == best && best != NQ_NO_NUMBER)
        nq_marks_add(marks, NQ_MARK_LIT, square);
      shown[square.row * size + square.column] =
          column == search->queens[row] ? NQ_NO_NUMBER : number;
    }
  }
  nq_marks_set_numbers(marks, shown, size);
}

char *nq_local_search_opening_sentence(const NqLessonState *state, const char *idea) {
  const int pairs = nq_local_search(state)->pairs;
  /* Translators: another sentence takes the place of %s. */
  return g_strdup_printf(state->start.by_column
                             ? ngettext("A queen in every column makes %d attacking pair. %s",
                                        "A queen in every column makes %d attacking pairs. %s",
                                        pairs)
                             : ngettext("A queen in every row makes %d attacking pair. %s",
                                        "A queen in every row makes %d attacking pairs. %s", pairs),
                         pairs, idea);
}

char *nq_local_search_closing_sentence(const NqLessonState *state) {
  if (nq_local_search(state)->kind == NQ_LOCAL_HOPELESS)
    return g_strdup(_("Stuck, and no restart can help: this size has no solution. A local search "
                      "cannot find that out."));
  if (nq_local_search(state)->kind == NQ_LOCAL_END)
    return g_strdup(_("The search is over. A local search stops at one solution, and cannot tell "
                      "how many there are."));
  return g_strdup_printf(ngettext("No queen attacks another: solved in %s move.",
                                  "No queen attacks another: solved in %s moves.",
                                  state->placements),
                         nq_count_label(state->placements).text);
}

const char *nq_local_search_tag(const NqLessonState *state) {
  static const char *const tags[] = {
      [NQ_LOCAL_START] = "start",    [NQ_LOCAL_PICK] = "pick",       [NQ_LOCAL_MOVE] = "move",
      [NQ_LOCAL_REFUSE] = "refuse",  [NQ_LOCAL_SOLVED] = "solution", [NQ_LOCAL_STUCK] = "stuck",
      [NQ_LOCAL_HOPELESS] = "stuck", [NQ_LOCAL_END] = "end"};
  return tags[nq_local_search(state)->kind];
}

char *nq_local_search_printed(const NqLessonState *state, NqProgram program) {
  return nq_local_search(state)->kind == NQ_LOCAL_END ? nq_print_array(state, program) : NULL;
}

guint nq_local_search_counters(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]) {
  const NqCounter all[] = {
      {.title = _("Moves"), .name = "moves", .value = state->placements},
      {.title = _("Attacking pairs"),
       .name = "pairs",
       .value = (guint64)nq_local_search(state)->pairs},
      {.title = _("Solutions"), .name = "solutions", .value = state->solutions}};
  memcpy(counters, all, sizeof all);
  return G_N_ELEMENTS(all);
}

static const char *describe_running_call(const NqLocalSearch *search) {
  switch (search->kind) {
  case NQ_LOCAL_START:
    return _("begins");
  case NQ_LOCAL_SOLVED:
    return _("is done, and returns");
  case NQ_LOCAL_STUCK:
  case NQ_LOCAL_HOPELESS:
    return _("gives up, and returns");
  default:
    return _("goes on");
  }
}

NqStackFrame *nq_local_search_fill_memory(const NqLessonState *state, NqProgram program,
                                          NqProgramMemory *memory) {
  const NqLocalSearch *search = nq_local_search(state);
  memory->array = "queens";
  memory->meaning = state->start.by_column ? NQ_ROW_OF_EACH_COLUMN : NQ_COLUMN_OF_EACH_ROW;
  memory->current_entry = is_about_a_row(search) ? search->row : -1;
  for (int row = 0; row < state->size; row++)
    memory->entries[memory->entry_count++] =
        (NqArrayEntry){.value = search->queens[row], .kind = NQ_ENTRY_QUEEN};

  NqStackFrame *frame = nq_memory_push_main(memory, program.language == NQ_LANGUAGE_PYTHON);
  if (search->kind == NQ_LOCAL_END) {
    frame->activity = g_strdup(_("ends"));
    return NULL;
  }
  frame->waits_at = "main";
  frame = nq_memory_push(memory, "search");
  frame->activity = g_strdup(describe_running_call(search));
  nq_frame_add_local(frame, "pairs", search->pairs, "loop");
  return frame;
}

static gboolean append_other_name(const GMatchInfo *name, GString *result, gpointer unused) {
  g_autofree char *word = g_match_info_fetch(name, 0);
  if (strlen(word) == 1)
    g_string_append(result, *word == 'r' ? "c" : "r");
  else
    g_string_append(result, *word == 'r' ? "col" : "row");
  return FALSE;
}

/* The program for columns is the one for rows, with the variables' names traded. Tags stay. */
static void trade_rows_and_columns(GString *source) {
  g_autoptr(GRegex) names = g_regex_new("(?<![\\w@])((row|col)(?=s?\\b)|[rc]\\b)", 0, 0, NULL);
  g_autofree char *traded =
      g_regex_replace_eval(names, source->str, -1, 0, 0, append_other_name, NULL, NULL);
  g_string_assign(source, traded);
}

void nq_local_search_edit_listing(const NqLessonState *state, NqProgram program, GString *source) {
  g_autoptr(NqLessonState) first = nq_lesson_rewind(state);
  const NqLocalSearch *search = nq_local_search(first);
  g_autoptr(GString) columns = g_string_new(NULL);
  for (int row = 0; row < state->size; row++)
    g_string_append_printf(columns, row > 0 ? ", %d" : "%d", search->queens[row]);
  g_autofree char *random = g_strdup_printf("%u", search->random);
  g_string_replace(source, "@START@", columns->str, 0);
  g_string_replace(source, "@STATE@", random, 0);
  if (state->start.by_column)
    trade_rows_and_columns(source);
}
