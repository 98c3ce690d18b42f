/* A worksheet with the first branch of the textbook search's tree, and then the whole tree. */
#include "export/subjects/gathering.h"

#include <glib/gi18n.h>

static char *suggest_name(const NqExport *export) {
  return g_strdup_printf("queens-%d-tree-worksheet", export->puzzle.size);
}

static NqTree *whole_tree(int size) {
  g_autoptr(NqLessonState) state = nq_lesson_start(nq_default_lesson(), size);
  while (nq_lesson_advance(state))
    continue;
  NqTree *tree = state->lesson->tree(state, (NqTreeOptions){0});
  tree->timeless = TRUE;
  nq_tree_node(tree, 0)->current = FALSE;
  return tree;
}

/* The nodes are in the order of the search, and keep the places that they have in the whole. */
static void keep_first_branch(NqTree *tree) {
  guint end = 2; /* past the root and its first child */
  while (nq_tree_node(tree, end)->row > 0)
    end++;
  g_array_set_size(tree->nodes, end);
}

static gboolean gather(const NqExport *export, NqContent *content, NqWatch *watch, GError **error) {
  if (!nq_check_worksheet_and_size(export, error))
    return FALSE;
  content->tree = whole_tree(export->puzzle.size);
  content->begun_tree = whole_tree(export->puzzle.size);
  keep_first_branch(content->begun_tree);
  content->footnote = g_strdup_printf(
      _("Finish the search tree of the %d × %d board. Each node is a queen, and shows her column. "
        "Below her go all the safe squares of the next row, from left to right. The first branch "
        "is drawn for you. Mark every dead end and every solution."),
      export->puzzle.size, export->puzzle.size);
  return TRUE;
}

const NqSubject nq_tree_worksheet_subject = {
    .title = N_("Worksheet: finish the tree"),
    .is_worksheet = TRUE,
    .is_handed_in = TRUE,
    .smallest_size = 4,
    .largest_size = 5, /* the tree of size 6 has 152 nodes */
    .is_offered = nq_worksheet_is_offered,
    .suggest_name = suggest_name,
    .gather = gather,
};
