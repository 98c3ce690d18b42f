/* The textbook search, with a flag for each column and each diagonal in place of its test. It makes
 * the same steps. */
#include "lessons/flags/flags.h"

#include "lessons/textbook/textbook.h"

#include <glib/gi18n.h>

/* In the order in which the program reads them. */
typedef enum { COLUMNS, RISING, FALLING, ARRAYS } Array;

static const struct {
  const char *name, *index;
} NAMES[ARRAYS] = {[COLUMNS] = {.name = "cols", .index = "col"},
                   [RISING] = {.name = "rising", .index = "row + col"},
                   [FALLING] = {.name = "falling", .index = "row − col + N − 1"}};

static int index_in(Array array, NqSquare square, int size) {
  switch (array) {
  case RISING:
    return square.row + square.column;
  case FALLING:
    return square.row - square.column + size - 1;
  default:
    return square.column;
  }
}

static gboolean is_at_a_square(const NqBacktracking *search, int depth) {
  const int column = search->calls[depth].column;
  return column >= 0 && column < search->common.size;
}

typedef struct {
  Array array;
  int index;
  NqSquare queen; /* who set it */
} Flag;

/* The first that the square finds set; its array is ARRAYS if there is none. */
static Flag flag_in_the_way(const NqBoard *queens, NqSquare square) {
  for (Array array = 0; array < ARRAYS; array++) {
    const int index = index_in(array, square, queens->size);
    for (int row = 0; row < queens->size; row++) {
      NQ_FOR_EACH_BIT (column, queens->queens.rows[row]) {
        const NqSquare queen = {row, column};
        if (index_in(array, queen, queens->size) == index)
          return (Flag){.array = array, .index = index, .queen = queen};
      }
    }
  }
  return (Flag){.array = ARRAYS};
}

gboolean nq_find_flag_setter(const NqBoard *queens, NqSquare square, NqSquare *setter) {
  const Flag flag = flag_in_the_way(queens, square);
  *setter = flag.queen;
  return flag.array != ARRAYS;
}

static void fill_strip(const NqBacktracking *search, const NqBoard *queens, Array array,
                       NqStrip *strip) {
  const int size = search->common.size;
  const int depth = search->common.depth;
  strip->cells = array == COLUMNS ? size : 2 * size - 1;
  strip->shows_indices = TRUE;
  for (int row = 0; row < size; row++)
    NQ_FOR_EACH_BIT (column, queens->queens.rows[row])
      strip->set |= (guint64)1 << index_in(array, (NqSquare){row, column}, size);
  strip->framed = NQ_NO_CELL;
  g_snprintf(strip->caption, sizeof strip->caption, "%s[%s]", NAMES[array].name,
             NAMES[array].index);
  if (!is_at_a_square(search, depth))
    return;
  strip->framed = index_in(array, nq_backtracking_square(search, depth), size);
  g_snprintf(strip->caption, sizeof strip->caption, "%s[%s]  →  %s[%d] = %s", NAMES[array].name,
             NAMES[array].index, NAMES[array].name, strip->framed,
             strip->set >> strip->framed & 1 ? "true" : "false");
}

NqScene *nq_flags_scene(const NqBacktracking *search, const NqSquares *left_behind) {
  NqScene *scene = nq_backtracking_scene(search, TRUE);
  NqBoard queens = nq_backtracking_board(search);
  for (int row = 0; row < queens.size; row++)
    queens.queens.rows[row] |= left_behind->rows[row];
  nq_position_free(scene->position);
  scene->position = nq_position_new_from_board(&queens);
  scene->marks.distances = FALSE;
  if (search->kind == NQ_STEP_REJECT)
    scene->marks.attacker =
        flag_in_the_way(&queens, nq_backtracking_square(search, search->common.depth)).queen;
  g_autofree NqDiagram *diagram = g_new0(NqDiagram, 1);
  diagram->strip_count = ARRAYS;
  for (Array array = 0; array < ARRAYS; array++)
    fill_strip(search, &queens, array, &diagram->strips[array]);
  nq_marks_set_diagram(&scene->marks, diagram);
  return scene;
}

static NqScene *make_scene(const NqLessonState *state) {
  return nq_flags_scene(nq_backtracking(state), &(NqSquares){0});
}

static char *explain_rejection(const NqBacktracking *search, int base) {
  const NqSquare square = nq_backtracking_square(search, search->common.depth);
  const NqBoard queens = nq_backtracking_board(search);
  const Flag flag = flag_in_the_way(&queens, square);
  return g_strdup_printf(
      flag.array == COLUMNS
          ? _("Row %d, column %d reads %s[%d], which is true: the queen in row %d has that column.")
          : _("Row %d, column %d reads %s[%d], which is true: the queen in row %d has that "
              "diagonal."),
      square.row + base, square.column + base, NAMES[flag.array].name, flag.index,
      flag.queen.row + base);
}

static char *make_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  const NqBacktracking *search = nq_backtracking(state);
  const NqSquare square = nq_backtracking_square(search, state->depth);
  const int base = nq_variant_base(variant);
  if (state->step == 0)
    return g_strdup(_("Each column and each diagonal has a flag, so a test is three look-ups and "
                      "no loop. No flag is set yet."));
  switch (search->kind) {
  case NQ_STEP_REJECT:
    return explain_rejection(search, base);
  case NQ_STEP_PLACE:
    return g_strdup_printf(
        _("Row %d, column %d finds all three flags false. A queen goes there, and sets them."),
        square.row + base, square.column + base);
  case NQ_STEP_LIFT:
    return g_strdup_printf(
        _("Back in row %d. The queen comes off column %d, and her three flags are cleared."),
        square.row + base, square.column + base);
  default:
    return nq_backtracking_sentence(state, variant);
  }
}

static void describe_call(const NqBacktracking *search, NqProgram program, int row,
                          NqStackFrame *frame) {
  const NqSquare square = nq_backtracking_square(search, row);
  const int size = search->common.size;
  frame->function = "place";
  nq_frame_add_parameter(frame, "row", row, "call");
  nq_backtracking_add_column(search, program, row, "col", frame);
  if (row != search->common.depth || !is_at_a_square(search, row))
    return;
  nq_frame_add_local(frame, "r", index_in(RISING, square, size), "rising");
  nq_frame_add_local(frame, "f", index_in(FALLING, square, size), "falling");
}

void nq_flags_memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory) {
  nq_backtracking_fill_array(nq_backtracking(state), memory);
  nq_backtracking_fill_stack(nq_backtracking(state), program, describe_call, memory);
  if (nq_backtracking(state)->kind == NQ_STEP_REJECT)
    nq_memory_highlight(memory, (NqHighlight){.tag = "test", .kind = NQ_HIGHLIGHT_RUNS});
}

/* Translators: these are comments in a program, and have room for about 24 letters. */
const NqComment nq_flags_comments[] = {
    {.tag = "full", .text = N_("every row has a queen")},
    {.tag = "rising", .text = N_("her / diagonal")},
    {.tag = "falling", .text = N_("the other one")},
    {.tag = "reject", .text = N_("attacked")},
    {.tag = "recurse", .text = N_("the next row")},
    {0},
};

const NqLesson nq_flags_lesson = {
    .name = "flags",
    .title = N_("Flags"),
    .purpose = N_("Three arrays make each test one look"),
    .tracing_rule =
        N_("It fills the rows from the top. Each queen takes the next square from the left whose "
           "column and two diagonals have no flag, and sets those three. When no such square is "
           "left, or the board is full, it takes the latest queen off, and clears her flags."),
    NQ_BACKTRACKING_LESSON,
    .comments = nq_flags_comments,
    .advance = nq_textbook_advance,
    .scene = make_scene,
    .sentence = make_sentence,
    .listing_tag = nq_backtracking_tag,
    .counters = nq_textbook_counters,
    .memory = nq_flags_memory,
    .tree = nq_backtracking_tree,
    .assess = nq_textbook_assess_guess,
};
