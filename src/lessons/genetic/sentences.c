#include "lessons/genetic/genetic.h"

#include <glib/gi18n.h>

int nq_genetic_percent(const NqGenetic *search, int board) {
  const int total = search->total_fitness;
  if (total == 0) /* nobody has a ticket, and the raffle ends at the last board */
    return board == search->count - 1 ? 100 : 0;
  return (100 * search->fitness[board] + total / 2) / total;
}

static void add_to_list(GString *list, const char *item) {
  g_string_append_printf(list, "%s%s", list->len > 0 ? _(", ") : "", item);
}

/* Its digits; or its number, where a row may take two. */
static NqLabel name_of(const NqGenetic *search, const NqGenes *boards, int index) {
  if (search->common.size <= NQ_LARGEST_SIZE_IN_DIGITS)
    return nq_digits_label(boards[index].rows, search->common.size);
  NqLabel label;
  g_snprintf(label.text, sizeof label.text, "#%d", index + 1);
  return label;
}

static char *explain_population(const NqGenetic *search) {
  g_autoptr(GString) boards = g_string_new(NULL);
  for (int i = 0; i < search->count; i++)
    add_to_list(boards, name_of(search, search->population, i).text);
  if (search->generation == 0)
    return g_strdup_printf(
        _("The first population: %s. Each lists the rows of its queens, column by column."),
        boards->str);
  if (search->survivor < 0)
    return g_strdup_printf(_("The children are generation %d: %s."), search->generation,
                           boards->str);
  return g_strdup_printf(_("The children are generation %d. None is as fit as %s, which lives on "
                           "in place of the weakest."),
                         search->generation,
                         name_of(search, search->population, search->survivor).text);
}

static char *explain_fitness(const NqGenetic *search) {
  g_autoptr(GString) figures = g_string_new(NULL);
  for (int i = 0; i < search->count; i++)
    add_to_list(figures, nq_count_label((guint64)search->fitness[i]).text);
  return g_strdup_printf(_("Fitness is the number of pairs that do not attack, out of %d: %s."),
                         nq_full_fitness(search->common.size), figures->str);
}

static char *explain_selection(const NqGenetic *search) {
  return g_strdup_printf(
      _("Selection, by chance in proportion to fitness: A is %s (%d%%), and B is %s (%d%%)."),
      name_of(search, search->population, search->parent_a).text,
      nq_genetic_percent(search, search->parent_a),
      name_of(search, search->population, search->parent_b).text,
      nq_genetic_percent(search, search->parent_b));
}

static char *explain_crossover(const NqGenetic *search) {
  return g_strdup_printf(_("Crossover after column %d: the child %s starts as A and ends as B, and "
                           "%s the other way round."),
                         search->cut, name_of(search, search->children, search->first_child).text,
                         name_of(search, search->children, search->first_child + 1).text);
}

static char *explain_mutation(const NqGenetic *search) {
  const int child = nq_genetic_child(search);
  const int size = search->common.size;
  const NqLabel name = name_of(search, search->children, child);
  const int moved = nq_count_bits(search->mutated[child]);
  if (moved == 0)
    return g_strdup_printf(
        _("Mutation moves each queen with a chance of 1 in %d. It leaves the child %s as it is."),
        size, name.text);
  return g_strdup_printf(_("Mutation moves each queen with a chance of 1 in %d. Here it moves %d, "
                           "which gives the child %s."),
                         size, moved, name.text);
}

char *nq_genetic_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  const NqGenetic *search = nq_genetic(state);
  switch (search->kind) {
  case NQ_GENETIC_POPULATION:
    return explain_population(search);
  case NQ_GENETIC_FITNESS:
    return explain_fitness(search);
  case NQ_GENETIC_SELECT:
    return explain_selection(search);
  case NQ_GENETIC_CROSS:
    return explain_crossover(search);
  case NQ_GENETIC_MUTATE_FIRST:
  case NQ_GENETIC_MUTATE_SECOND:
    return explain_mutation(search);
  case NQ_GENETIC_SOLVED:
    return g_strdup_printf(_("No queen of %s attacks another: solved in generation %d."),
                           name_of(search, search->population, search->fittest_index).text,
                           search->generation);
  case NQ_GENETIC_STUCK:
    return g_strdup_printf(
        nq_size_has_solutions(state->size)
            ? _("Stuck: %s generations have bred no solution. A restart may help.")
            : _("Stuck after %s generations, and no restart can help: this size has no solution."),
        nq_count_label(NQ_MOST_GENERATIONS).text);
  default:
    return g_strdup(_("The search is over. A local search stops at one solution, and cannot tell "
                      "how many there are."));
  }
}
