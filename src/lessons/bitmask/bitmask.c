/* The search with the attacked columns of a row as three masks, whose bit 0 is the left column. It
 * places the textbook's queens, and tests no square. */
#include "lessons/textbook/textbook.h"

#include <glib/gi18n.h>

typedef struct {
  guint32 columns, left, right;
  guint32 safe; /* at the start of the call */
} Masks;

/* As the call for this row gets them. */
static Masks masks_of(const NqBacktracking *search, int row) {
  const guint32 all = nq_bits_below(search->common.size);
  Masks masks = {0};
  for (int above = 0; above < row; above++) {
    const guint32 bit = nq_bit(search->calls[above].column);
    masks.columns |= bit;
    masks.left = (masks.left | bit) >> 1;
    masks.right = (masks.right | bit) << 1 & all;
  }
  masks.safe = all & ~(masks.columns | masks.left | masks.right);
  return masks;
}

static gboolean has_taken_a_bit(const NqBacktracking *search) {
  return search->kind == NQ_STEP_PLACE || search->kind == NQ_STEP_LIFT;
}

static void advance(NqLessonState *state) {
  NqBacktracking *search = (NqBacktracking *)state;
  if (!nq_backtracking_call_or_return(search))
    nq_backtracking_take_next_safe_column(search);
}

static void add_strip(NqDiagram *diagram, const char *caption, guint32 mask, int size) {
  NqStrip *strip = &diagram->strips[diagram->strip_count++];
  g_strlcpy(strip->caption, caption, sizeof strip->caption);
  strip->cells = size;
  strip->set = mask;
  strip->framed = NQ_NO_CELL;
}

static NqScene *make_scene(const NqLessonState *state) {
  const NqBacktracking *search = nq_backtracking(state);
  const NqCall *call = &search->calls[state->depth];
  const Masks masks = masks_of(search, state->depth);
  const guint32 untried = masks.safe & ~call->placed;
  NqScene *scene = nq_backtracking_scene(search, FALSE);
  NQ_FOR_EACH_BIT (column, untried)
    nq_marks_add(&scene->marks, NQ_MARK_LIT, (NqSquare){state->depth, column});

  g_autofree NqDiagram *diagram = g_new0(NqDiagram, 1);
  add_strip(diagram, _("cols: straight down. Here bit 0 is on the left."), masks.columns,
            state->size);
  add_strip(diagram, _("left: one place further left in each row"), masks.left, state->size);
  add_strip(diagram, _("right: one place further right in each row"), masks.right, state->size);
  add_strip(diagram, _("safe: in none of the three, and not yet tried"), untried, state->size);
  if (has_taken_a_bit(search))
    diagram->strips[diagram->strip_count - 1].framed = call->column;
  nq_marks_set_diagram(&scene->marks, diagram);
  return scene;
}

static char *explain_call(const NqBacktracking *search, int base) {
  const int row = search->common.depth;
  const int safe = nq_count_bits(masks_of(search, row).safe);
  if (row == 0)
    return g_strdup(_("Three masks hold the attacked columns of a row, a bit for each. In the "
                      "first row all three are 0."));
  return g_strdup_printf(
      ngettext(
          "Down to row %d: the two diagonal masks shift by one place. That leaves %d safe column.",
          "Down to row %d: the two diagonal masks shift by one place. That leaves %d safe columns.",
          safe),
      row + base, safe);
}

static char *make_sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  const NqBacktracking *search = nq_backtracking(state);
  const int base = nq_variant_base(variant);
  const int column = search->calls[state->depth].column + base;
  switch (search->kind) {
  case NQ_STEP_CALL:
    return explain_call(search, base);
  case NQ_STEP_PLACE:
    return g_strdup_printf(_("safe & -safe keeps only the lowest 1, which is bit %d. So row %d "
                             "gets a queen in column %d."),
                           column - base, state->depth + base, column);
  case NQ_STEP_LIFT:
    return g_strdup_printf(_("Back in row %d, whose queen leaves column %d. This call still has "
                             "its own masks, so nothing needs undoing."),
                           state->depth + base, column);
  default:
    return nq_backtracking_sentence(state, variant);
  }
}

static const char *listing_tag(const NqLessonState *state) {
  return nq_backtracking(state)->kind == NQ_STEP_CALL ? "safe" : nq_backtracking_tag(state);
}

static void describe_call(const NqBacktracking *search, NqProgram program, int row,
                          NqStackFrame *frame) {
  const NqCall *call = &search->calls[row];
  const Masks masks = masks_of(search, row);
  frame->function = "place";
  nq_frame_add_parameter(frame, "row", row, "full");
  nq_frame_add_parameter(frame, "cols", (int)masks.columns, NULL);
  nq_frame_add_parameter(frame, "left", (int)masks.left, NULL);
  nq_frame_add_parameter(frame, "right", (int)masks.right, NULL);
  if (row == search->common.depth && row < search->common.size) {
    nq_frame_add_local(frame, "safe", (int)(masks.safe & ~call->placed), "loop");
    if (has_taken_a_bit(search))
      nq_frame_add_local(frame, "bit", (int)nq_bit(call->column), "bit");
  }
  const guint first_mask = 1;
  for (guint i = first_mask; i < frame->variable_count; i++)
    frame->variables[i].bits = search->common.size;
}

static void add_line(NqCalculation *calculation, const char *code, guint32 mask, int size) {
  g_autofree char *digits = nq_in_binary(mask, size);
  nq_calculation_add(calculation, nq_term(NQ_TERM_CODE, "%s", code), "=",
                     nq_term(NQ_TERM_CODE, "%s", digits));
}

/* The digits stand in columns, so that each bit can be followed down. */
static void work_out(const NqLessonState *state, NqProgram program, NqCalculation *calculation) {
  const NqBacktracking *search = nq_backtracking(state);
  const NqCall *call = &search->calls[state->depth];
  const Masks masks = masks_of(search, state->depth);
  if (search->kind == NQ_STEP_CALL) {
    add_line(calculation, "cols | left | right", ~masks.safe, state->size);
    add_line(calculation, "safe", masks.safe, state->size);
  } else if (search->kind == NQ_STEP_PLACE) {
    const guint32 safe = (masks.safe & ~call->placed) | nq_bit(call->column);
    const guint32 negated = ~safe + 1;
    add_line(calculation, "safe", safe, state->size);
    add_line(calculation, "-safe = ~safe + 1", negated, state->size);
    add_line(calculation, "safe & -safe", safe & negated, state->size);
  }
}

static void fill_memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory) {
  nq_backtracking_fill_array(nq_backtracking(state), memory);
  nq_backtracking_fill_stack(nq_backtracking(state), program, describe_call, memory);
}

/* Translators: these are comments in a program, and have room for about 24 letters. */
static const NqComment COMMENTS[] = {
    {.tag = "bit", .text = N_("the lowest")},
    {.tag = "tried", .text = N_("now it is tried")},
    {.tag = "left", .text = N_("towards column 0")},
    {.tag = "right", .text = N_("away from it")},
    {0},
};

const NqLesson nq_bitmask_lesson = {
    .name = "bitmask",
    .title = N_("Bit Masks"),
    .purpose = N_("The interview answer: a whole row at once"),
    .tracing_rule = N_("It fills the rows from the top. A row’s mask of safe squares has bit 0 for "
                       "the left column, and each queen takes the lowest bit that is still set. "
                       "When the mask is 0, or the board is full, it takes the latest queen off."),
    NQ_BACKTRACKING_LESSON,
    .comments = COMMENTS,
    .advance = advance,
    .scene = make_scene,
    .sentence = make_sentence,
    .listing_tag = listing_tag,
    .counters = nq_backtracking_counters,
    .memory = fill_memory,
    .calculation = work_out,
    .tree = nq_backtracking_tree_of_placements,
    .assess = nq_textbook_assess_guess,
};
