/* The lesson: the textbook's pictures, changed where the bug would make them untrue. */
#include "lessons/faulty/faulty.h"

#include "base/failure.h"

#include <glib/gi18n.h>

/* At size 6, a weak safety test lets in thousands of nodes. */
enum { LARGEST_TREE_SHOWN_WHOLE = 5 };

/* What stands past the edge has no square to be drawn on, so its row gets an arrow. */
static void mark_past_edge(const NqBacktracking *search, NqMarks *marks) {
  const int row = search->common.depth;
  const gboolean is_rejection = search->kind == NQ_STEP_REJECT;
  const gboolean has_square =
      is_rejection || search->kind == NQ_STEP_PLACE || search->kind == NQ_STEP_LIFT;
  for (int above = 0; above < row; above++)
    if (nq_is_past_edge(search, above))
      nq_marks_add(marks, NQ_MARK_PAST_EDGE, (NqSquare){above, 0});
  if (has_square && nq_is_past_edge(search, row)) {
    nq_marks_add(marks, NQ_MARK_PAST_EDGE, (NqSquare){row, 0});
    nq_marks_remove_all(marks, NQ_MARK_RINGED);
    marks->ghost = NQ_GHOST_NONE;
    marks->distances = FALSE;
  } else if (is_rejection && nq_is_past_edge(search, search->attacker)) {
    marks->ghost = NQ_GHOST_TESTED;
    marks->distances = FALSE;
  }
}

static NqScene *make_scene(const NqLessonState *state) {
  const NqBacktracking *search = nq_backtracking(state);
  NqScene *scene = nq_backtracking_scene(search, TRUE);
  NqMarks *marks = &scene->marks;
  marks->conflicts = search->wrong_queens != 0;
  if (nq_backtracking_prints_wrongly(search))
    marks->solved = FALSE;
  if (search->kind == NQ_STEP_SOLUTION && search->rows < state->size)
    nq_marks_add(marks, NQ_MARK_FRAMED_ROW, (NqSquare){search->rows, 0});
  if (search->kind == NQ_STEP_EXHAUSTED && search->calls[state->depth].column < state->size) {
    nq_marks_remove_all(marks, NQ_MARK_STARVED_ROW);
    for (int column = search->calls[state->depth].column; column < state->size; column++)
      nq_marks_add(marks, NQ_MARK_LIT, (NqSquare){state->depth, column});
  }
  mark_past_edge(search, marks);
  return scene;
}

static const char *listing_tag(const NqLessonState *state) {
  return nq_faulty_is_exiting(state) && state->event == NQ_EVENT_END ? "return"
                                                                     : nq_textbook_tag(state);
}

/* `solutions` is what the program itself would count. */
guint nq_faulty_counters(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]) {
  const NqCounter all[] = {
      {.title = _("Tests"), .name = "tests", .value = nq_backtracking(state)->tests},
      {.title = _("Placements"), .name = "placements", .value = state->placements},
      {.title = _("Printed"), .name = "solutions", .value = state->solutions},
      {.title = _("Wrong"), .name = "wrong", .value = nq_faulty_search(state)->wrong_boards}};
  memcpy(counters, all, sizeof all);
  return G_N_ELEMENTS(all);
}

/* A program that exits still has all its calls, and none of them returns. */
static void fill_memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory) {
  if (!nq_faulty_is_exiting(state)) {
    nq_textbook_memory(state, program, memory);
    return;
  }
  NqBacktracking in_last_call = *nq_backtracking(state);
  in_last_call.kind = NQ_STEP_CALL;
  nq_textbook_memory(&in_last_call.common, program, memory);
  NqStackFrame *last = &memory->frames[memory->frame_count - 1];
  g_free(last->activity);
  last->activity = g_strdup(state->event == NQ_EVENT_END ? _("ends the program") : _("prints"));
}

/* A program that exits never gets to its total. */
static char *print(const NqLessonState *state, NqProgram program) {
  const gboolean has_exited = nq_faulty_is_exiting(state) && state->event == NQ_EVENT_END;
  return has_exited ? NULL : nq_textbook_printed(state, program);
}

static NqTree *make_tree(const NqLessonState *state, NqTreeOptions options) {
  NqTree *tree = nq_backtracking_tree_whole_up_to(state, options, LARGEST_TREE_SHOWN_WHOLE);
  tree->faulty = TRUE;
  return tree;
}

/* It has no comments, since some of the textbook's would be untrue; and nothing to predict. */
static const NqLesson FAULTY_LESSON = {
    .name = "textbook",
    .title = N_("Textbook Search"),
    .purpose = N_("The first lesson in recursion"),
    .family = NQ_FAMILY_BACKTRACKING,
    .state_size = sizeof(NqFaultySearch),
    .variants = nq_textbook_variants,
    .variant_count = NQ_VARIANTS,
    .start = nq_faulty_start,
    .advance = nq_faulty_advance,
    .printed = print,
    .scene = make_scene,
    .sentence = nq_faulty_sentence,
    .listing_tag = listing_tag,
    .counters = nq_faulty_counters,
    .memory = fill_memory,
    .edit_listing = nq_faulty_edit_listing,
    .calculation = nq_faulty_calculation,
    .tree = make_tree,
};

const NqLesson *nq_lesson_without_bug(const NqBugInfo *bug) {
  return bug->effect->keeps_flags ? &nq_flags_lesson : &nq_textbook_lesson;
}

const NqLesson *nq_faulty_lesson(const NqBugInfo *bug) {
  return bug->effect->keeps_flags ? &nq_faulty_flags_lesson : &FAULTY_LESSON;
}

/* Sets the start's bug, and returns the search that has it. */
static const NqLesson *with_bug(const NqLesson *asked_for, const char *name, NqStartOptions *start,
                                GError **error) {
  start->bug = nq_watchable_bug_named(name, error);
  if (!start->bug)
    return NULL;
  const NqLesson *right = nq_lesson_without_bug(start->bug);
  if (asked_for != nq_default_lesson() && asked_for != right) {
    nq_fail(error, NQ_ERROR_INVALID, _("This bug is only for the %s search, not for “%s”"),
            right->name, asked_for->name);
    return NULL;
  }
  return nq_faulty_lesson(start->bug);
}

NqLessonState *nq_start_checked_run(const NqLesson *lesson, const char *bug, int size,
                                    NqStartOptions start, GError **error) {
  if (bug)
    lesson = with_bug(lesson, bug, &start, error);
  if (!lesson)
    return NULL;
  const int largest = start.bug ? start.bug->largest_size : nq_lesson_largest_size(lesson);
  if (size > largest) {
    nq_fail(error, NQ_ERROR_LIMIT,
            start.bug ? _("This bug can be watched up to size %d")
                      : _("This search can be watched up to size %d"),
            largest);
    return NULL;
  }
  return nq_lesson_start_from(lesson, size, start);
}
