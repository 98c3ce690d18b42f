/* What the genetic algorithm shows of a step. */
#include "lessons/genetic/genetic.h"

#include "lessons/printed.h"

#include <glib/gi18n.h>

static gboolean has_parents(const NqGenetic *search) {
  return search->kind >= NQ_GENETIC_SELECT && search->kind <= NQ_GENETIC_MUTATE_SECOND;
}

static gboolean has_crossed(const NqGenetic *search) {
  return has_parents(search) && search->kind != NQ_GENETIC_SELECT;
}

static void describe_parents(const NqGenetic *search, NqPopulation *shown) {
  for (int i = 0; i < search->count; i++) {
    NqIndividual *board = &shown->parents[i];
    memcpy(board->rows, search->population[i].rows, sizeof board->rows);
    board->has_fitness = search->kind != NQ_GENETIC_POPULATION;
    board->fitness = search->fitness[i];
    board->percent = nq_genetic_percent(search, i);
    board->is_a = has_parents(search) && i == search->parent_a;
    board->is_b = has_parents(search) && i == search->parent_b;
  }
}

static void describe_children(const NqGenetic *search, NqPopulation *shown) {
  if (has_parents(search))
    shown->child_count = search->first_child + (has_crossed(search) ? 2 : 0);
  for (int i = 0; i < shown->child_count; i++) {
    NqIndividual *board = &shown->children[i];
    memcpy(board->rows, search->children[i].rows, sizeof board->rows);
    board->mutated = search->mutated[i];
    board->has_fitness = TRUE;
    board->fitness = nq_fitness(&search->children[i], search->common.size);
    board->cut = i >= search->first_child ? search->cut : 0;
    board->is_a = i == search->first_child;
    board->is_b = i == search->first_child + 1;
  }
}

/* The one that the step is about, for the large board. */
static NqIndividual *board_in_focus(const NqGenetic *search, NqPopulation *shown) {
  if (has_crossed(search))
    return &shown->children[nq_genetic_child(search)];
  if (search->kind == NQ_GENETIC_SELECT)
    return &shown->parents[search->parent_a];
  return &shown->parents[search->kind == NQ_GENETIC_POPULATION ? MAX(search->survivor, 0)
                                                               : search->fittest_index];
}

static NqScene *make_scene(const NqLessonState *state) {
  const NqGenetic *search = nq_genetic(state);
  g_autofree NqDiagram *diagram = g_new0(NqDiagram, 1);
  NqPopulation *shown = &diagram->population;
  shown->size = state->size;
  shown->count = search->count;
  describe_parents(search, shown);
  describe_children(search, shown);
  NqIndividual *focus = board_in_focus(search, shown);
  focus->is_in_focus = TRUE;

  NqScene *scene = nq_scene_new_from_individual(focus, state->size);
  NQ_FOR_EACH_BIT (column, focus->mutated)
    nq_marks_add(&scene->marks, NQ_MARK_FRAMED_COLUMN, (NqSquare){0, column});
  scene->marks.conflicts = TRUE;
  scene->marks.solved = state->solutions > 0;
  nq_marks_set_diagram(&scene->marks, diagram);
  return scene;
}

static const char *listing_tag(const NqLessonState *state) {
  static const char *const tags[] = {[NQ_GENETIC_POPULATION] = "renew",
                                     [NQ_GENETIC_FITNESS] = "fitness",
                                     [NQ_GENETIC_SELECT] = "select",
                                     [NQ_GENETIC_CROSS] = "cross",
                                     [NQ_GENETIC_MUTATE_FIRST] = "mutate-first",
                                     [NQ_GENETIC_MUTATE_SECOND] = "mutate-second",
                                     [NQ_GENETIC_SOLVED] = "solution",
                                     [NQ_GENETIC_STUCK] = "stuck",
                                     [NQ_GENETIC_END] = "end"};
  return state->step == 0 ? "start" : tags[nq_genetic(state)->kind];
}

static guint fill_counters(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]) {
  const NqCounter all[] = {
      {.title = _("Generation"),
       .name = "generations",
       .value = (guint64)nq_genetic(state)->generation},
      {.title = _("Children"), .name = "children", .value = state->placements},
      {.title = _("Solutions"), .name = "solutions", .value = state->solutions}};
  memcpy(counters, all, sizeof all);
  return G_N_ELEMENTS(all);
}

static const char *describe_running_call(const NqGenetic *search) {
  if (search->kind == NQ_GENETIC_SOLVED)
    return _("is done, and returns");
  if (search->kind == NQ_GENETIC_STUCK)
    return _("gives up, and returns");
  return search->common.step == 0 ? _("begins") : _("goes on");
}

static void fill_memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory) {
  const NqGenetic *search = nq_genetic(state);
  memory->array = "queens";
  memory->meaning = NQ_DIGITS;
  memory->current_entry = -1;
  for (int column = 0; column < state->size; column++)
    memory->entries[memory->entry_count++] =
        (NqArrayEntry){.value = search->fittest.rows[column] + 1, .kind = NQ_ENTRY_QUEEN};

  NqStackFrame *frame = nq_memory_push_main(memory, program.language == NQ_LANGUAGE_PYTHON);
  if (search->kind == NQ_GENETIC_END) {
    frame->activity = g_strdup(_("ends"));
    return;
  }
  frame->waits_at = "main";
  frame = nq_memory_push(memory, "search");
  frame->activity = g_strdup(describe_running_call(search));
  nq_frame_add_local(frame, "generation", search->generation, "limit");
  if (search->kind != NQ_GENETIC_POPULATION)
    nq_frame_add_local(frame, "best", search->best_fitness, "fitness");
  if (has_parents(search)) {
    nq_frame_add_local(frame, "a", search->parent_a, "select");
    nq_frame_add_local(frame, "b", search->parent_b, "select");
  }
  if (has_crossed(search))
    nq_frame_add_local(frame, "cut", search->cut, "cut");
}

static char *print(const NqLessonState *state, NqProgram program) {
  return nq_genetic(state)->kind == NQ_GENETIC_END ? nq_print_array(state, program) : NULL;
}

static void append_digits(GString *text, const NqGenes *genes, int size) {
  for (int column = 0; column < size; column++)
    g_string_append_printf(text, column > 0 ? ", %d" : "%d", genes->rows[column] + 1);
}

static void edit_listing(const NqLessonState *state, NqProgram program, GString *source) {
  g_autoptr(NqLessonState) first = nq_lesson_rewind(state);
  const NqGenetic *search = nq_genetic(first);
  const gboolean is_python = program.language == NQ_LANGUAGE_PYTHON;
  g_autoptr(GString) boards = g_string_new(NULL);
  for (int i = 0; i < search->count; i++) {
    g_string_append(boards, is_python ? "\n    [" : "\n    {");
    append_digits(boards, &search->population[i], state->size);
    g_string_append(boards, is_python ? "]," : "},");
  }
  g_autoptr(GString) first_board = g_string_new(NULL);
  append_digits(first_board, &search->population[0], state->size);
  g_autofree char *random = g_strdup_printf("%u", search->random);
  g_string_replace(source, "@COUNT@", nq_count_label((guint64)search->count).text, 0);
  g_string_replace(source, "@BOARDS@", boards->str, 0);
  g_string_replace(source, "@START@", first_board->str, 0);
  g_string_replace(source, "@STATE@", random, 0);
}

/* Translators: these are comments in a program, and have room for about 24 letters. */
static const NqComment COMMENTS[] = {
    {.tag = "solution", .text = N_("no pair is left")},
    {.tag = "stuck", .text = N_("stuck")},
    {.tag = "replace", .text = N_("the best lives on")},
    {0},
};

const NqLesson nq_genetic_lesson = {
    .name = "genetic",
    .title = N_("Genetic Algorithm"),
    .purpose = N_("Breeds boards by selection, crossover and mutation"),
    .family = NQ_FAMILY_LOCAL_SEARCH,
    .has_population = TRUE,
    .state_size = sizeof(NqGenetic),
    .variants = &(const NqLessonVariant){.notation = NQ_FROM_ONE},
    .variant_count = 1,
    .comments = COMMENTS,
    .start = nq_genetic_start,
    .advance = nq_genetic_advance,
    .scene = make_scene,
    .sentence = nq_genetic_sentence,
    .listing_tag = listing_tag,
    .counters = fill_counters,
    .memory = fill_memory,
    .printed = print,
    .edit_listing = edit_listing,
};
