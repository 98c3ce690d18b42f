/* The textbook search's tree, with its options, and where its nodes stand. */
#include "lesson-helpers.h"
#include "lessons/textbook/textbook.h"

static const NqRect PANEL = {0, 0, 260, 280};
enum { EM = 12, LAST_STEP = G_MAXINT32 };

static NqTree *tree_at(int size, guint64 step, NqTreeOptions options) {
  g_autoptr(NqTimeline) timeline = timeline_of(nq_default_lesson(), size);
  g_autoptr(NqLessonState) state = nq_timeline_seek(timeline, step);
  return state->lesson->tree(state, options);
}

static void test_with_pruned_branches_each_test_is_a_node(void) {
  g_autoptr(NqTree) tree = tree_at(4, LAST_STEP, (NqTreeOptions){.pruned = TRUE});
  int pruned = 0;
  for (guint i = 0; i < tree->nodes->len; i++)
    pruned += nq_tree_node(tree, i)->state == NQ_NODE_PRUNED;
  g_assert_cmpuint(tree->nodes->len, ==, 1 + 60);
  g_assert_cmpint(pruned, ==, 60 - 16);
}

static void test_a_pruned_node_leads_to_its_failed_test(void) {
  for (int size = 4; size <= 8; size++) {
    g_autoptr(NqTimeline) timeline = timeline_of(nq_default_lesson(), size);
    g_autoptr(NqTree) tree = tree_at(size, 100, (NqTreeOptions){.pruned = TRUE});
    for (guint i = 1; i < tree->nodes->len; i++) {
      const NqNode *node = nq_tree_node(tree, i);
      g_autoptr(NqLessonState) state = nq_timeline_seek(timeline, node->step);
      const NqBacktracking *search = nq_backtracking(state);
      g_assert_cmpint(search->kind, ==,
                      node->state == NQ_NODE_PRUNED ? NQ_STEP_REJECT : NQ_STEP_PLACE);
      g_assert_cmpint(state->depth, ==, node->row);
      g_assert_cmpint(search->calls[node->row].column, ==, node->column);
    }
  }
}

static void test_one_node_is_current(void) {
  for (int size = 4; size <= 8; size += 4) {
    for (guint32 step = 0; step < 110; step++) {
      g_autoptr(NqTree) tree = tree_at(size, step, (NqTreeOptions){.pruned = step % 2});
      int current = 0;
      for (guint i = 0; i < tree->nodes->len; i++)
        current += nq_tree_node(tree, i)->current;
      g_assert_cmpint(current, ==, 1);
    }
  }
}

/* Left to right in the order of the search, and never touching. */
static void assert_rows_are_spread(const NqTree *tree, const NqTreeLayout *layout) {
  double right_edge[NQ_MAX_TREE_SIZE] = {0};
  for (guint i = 1; i < tree->nodes->len; i++) {
    const NqNode *node = nq_tree_node(tree, i);
    const double x = nq_tree_centre(layout, node).x;
    const double reach = node->state == NQ_NODE_PRUNED ? 0.3 * layout->radius : layout->radius;
    g_assert_cmpfloat(x - reach, >, MAX(right_edge[node->row], layout->plot.x));
    right_edge[node->row] = x + reach;
    g_assert_cmpfloat(x + reach, <, layout->plot.x + layout->extent.x);
  }
}

static void test_nodes_can_be_read_in_a_small_panel(void) {
  for (int size = 4; size <= 8; size++) {
    for (int choice = 0; choice < 4; choice++) {
      const NqTreeOptions options = {.pruned = choice % 2, .boards = choice / 2};
      g_autoptr(NqTree) tree = tree_at(size, 5000, options);
      const NqTreeLayout layout = nq_tree_layout(tree, PANEL, EM, 1);
      g_assert_cmpfloat(layout.radius, >=, 0.58 * EM);
      assert_rows_are_spread(tree, &layout);
    }
  }
}

static void test_zoomed_out_the_whole_tree_fits(void) {
  g_autoptr(NqTree) tree = tree_at(6, LAST_STEP, (NqTreeOptions){.pruned = TRUE});
  const double zoom = nq_tree_layout(tree, PANEL, EM, 1).zoom_to_fit;
  const NqTreeLayout layout = nq_tree_layout(tree, PANEL, EM, zoom);
  g_assert_cmpfloat(zoom, <, 1);
  g_assert_cmpfloat_with_epsilon(layout.extent.x, layout.plot.width, 1e-6);
  g_assert_cmpfloat_with_epsilon(layout.extent.y, layout.plot.height, 1e-6);
}

static void test_a_node_keeps_its_place_as_the_tree_grows(void) {
  g_autoptr(NqTree) early = tree_at(6, 200, (NqTreeOptions){0});
  g_autoptr(NqTree) whole = tree_at(6, LAST_STEP, (NqTreeOptions){0});
  g_assert_cmpuint(early->nodes->len, >, 10);
  for (guint i = 0; i < early->nodes->len; i++)
    g_assert_cmpfloat(nq_tree_node(early, i)->x, ==, nq_tree_node(whole, i)->x);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/tree/with-pruned-branches-each-test-is-a-node",
                  test_with_pruned_branches_each_test_is_a_node);
  g_test_add_func("/tree/a-pruned-node-leads-to-its-failed-test",
                  test_a_pruned_node_leads_to_its_failed_test);
  g_test_add_func("/tree/one-node-is-current", test_one_node_is_current);
  g_test_add_func("/tree/nodes-can-be-read-in-a-small-panel",
                  test_nodes_can_be_read_in_a_small_panel);
  g_test_add_func("/tree/zoomed-out-the-whole-tree-fits", test_zoomed_out_the_whole_tree_fits);
  g_test_add_func("/tree/a-node-keeps-its-place-as-the-tree-grows",
                  test_a_node_keeps_its_place_as_the_tree_grows);
  return g_test_run();
}
