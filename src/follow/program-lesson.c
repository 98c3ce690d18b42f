#include "follow/watch/pictures.h"

#include <glib/gi18n.h>

/* The text is sized for so many lines around the one that matters, and so many characters. */
enum { LINES_IN_VIEW = 16, WIDEST_IN_VIEW = 56, LEAST_WIDTH = 48 };
enum { LONGEST_SHOWN_LINE = 300 };
static const char TAB[] = "    ";

typedef struct {
  NqLessonState common;
  guint moves, finds; /* of the search, up to this step */
} State;

static const char *tag_of_line(guint line) {
  g_autofree char *tag = g_strdup_printf("%u", line);
  return g_intern_string(tag);
}

static char *line_to_show(const char *line) {
  g_autofree char *start =
      g_utf8_substring(line, 0, MIN(g_utf8_strlen(line, -1), LONGEST_SHOWN_LINE));
  GString *shown = g_string_new(start);
  g_string_replace(shown, "\t", TAB, 0);
  return g_string_free(shown, FALSE);
}

NqCodeListing *nq_source_listing_new(const NqSource *source, guint line) {
  const int count = (int)source->line_count;
  const int last = MIN(MAX((int)line + LINES_IN_VIEW / 2, LINES_IN_VIEW), count) - 1;
  NqCodeListing *listing = g_new(NqCodeListing, 1);
  *listing = (NqCodeListing){.source = g_strdup(source->text),
                             .roles = g_new0(NqLineRole, count),
                             .line_count = count,
                             .lines = g_hash_table_new(g_str_hash, g_str_equal),
                             .first_line = MAX(last + 1 - LINES_IN_VIEW, 0),
                             .last_line = last,
                             .widest_line = LEAST_WIDTH};
  GString *shown = g_string_new(NULL);
  for (int i = 0; i < count; i++) {
    g_autofree char *text = line_to_show(source->lines[i]);
    g_string_append_printf(shown, "%s\n", text);
    g_hash_table_insert(listing->lines, (gpointer)tag_of_line((guint)i + 1), GINT_TO_POINTER(i));
    if (i >= listing->first_line && i <= last)
      listing->widest_line = CLAMP((int)strlen(text), listing->widest_line, WIDEST_IN_VIEW);
  }
  listing->shown = g_string_free(shown, FALSE);
  return listing;
}

NqFollowing *nq_following_of(const NqLesson *lesson) {
  return lesson->is_users_own ? (NqFollowing *)lesson : NULL;
}

static const NqFollowing *following_of(const NqLessonState *state) {
  return nq_following_of(state->lesson);
}

/* Whether the list's next item is at this step, which it then counts. */
static gboolean comes_next(const GArray *list, guint *passed, guint32 step) {
  const gboolean comes = *passed < list->len && nq_node_at_step(list, *passed).step == step;
  *passed += comes;
  return comes;
}

static int depth_after_move(const NqFollowedSearch *search, guint move) {
  return nq_followed_node(search, nq_node_at_step(search->moves, move).node)->depth;
}

static NqEvent event_of_search(State *state, const NqFollowedSearch *search) {
  const gboolean moves = comes_next(search->moves, &state->moves, state->common.step);
  if (comes_next(search->finds, &state->finds, state->common.step))
    return NQ_EVENT_SOLUTION;
  if (!moves || state->moves == 1)
    return NQ_EVENT_ORDINARY;
  return depth_after_move(search, state->moves - 1) < depth_after_move(search, state->moves - 2)
             ? NQ_EVENT_BACKTRACK
             : NQ_EVENT_PLACEMENT;
}

static void read_step(NqLessonState *state) {
  const NqFollowing *following = following_of(state);
  state->depth = (int)nq_trace_call_at(following->trace, state->step)->depth;
  state->event =
      following->search ? event_of_search((State *)state, following->search) : NQ_EVENT_ORDINARY;
  if (state->step == nq_trace_last_step(following->trace))
    state->event = NQ_EVENT_END;
}

static NqScene *scene(const NqLessonState *state) {
  return nq_following_scene(following_of(state), state->step);
}

static char *sentence(const NqLessonState *state, const NqLessonVariant *variant) {
  return nq_following_sentence(following_of(state), state->step, state->event);
}

static NqTree *tree(const NqLessonState *state, NqTreeOptions options) {
  return nq_following_tree(following_of(state), state->step);
}

static const char *listing_tag(const NqLessonState *state) {
  return tag_of_line(nq_trace_step(following_of(state)->trace, state->step)->line);
}

static NqCodeListing *listing(const NqLessonState *state, NqProgram program) {
  const NqFollowing *following = following_of(state);
  guint line = following->mistake.line;
  if (line == 0 && following->search) {
    const guint32 first_queen = nq_followed_node(following->search, NQ_ROOT + 1)->entered;
    line = nq_trace_step(following->trace, first_queen)->line;
  }
  return nq_source_listing_new(following->run->source, line);
}

static guint counters(const NqLessonState *state, NqCounter counters[NQ_MAX_COUNTERS]) {
  const NqCounter all[] = {{.title = _("Placements"), .value = state->placements},
                           {.title = nq_program_run_passes(following_of(state)->run)
                                         ? _("Solutions")
                                         : _("Boards taken"),
                            .value = state->solutions}};
  memcpy(counters, all, sizeof all);
  const NqFollowedSearch *search = following_of(state)->search;
  if (!search)
    return 0;
  return search->finds->len > 0 ? G_N_ELEMENTS(all) : 1;
}

/* Only what the listing marks: the lines at which calls wait, and what the step has changed. */
static void memory(const NqLessonState *state, NqProgram program, NqProgramMemory *memory) {
  const NqFollowing *following = following_of(state);
  const NqTrace *trace = following->trace;
  for (const NqTraceCall *call = nq_trace_call_at(trace, state->step);
       call->depth > 0 && memory->frame_count < NQ_MAX_FRAMES;
       call = nq_trace_call(trace, call->caller)) {
    const guint line = nq_trace_step(trace, call->first_step - 1)->line;
    if (line != 0)
      nq_memory_push(memory, call->function)->waits_at = tag_of_line(line);
  }
  const gboolean is_mistake = following->mistake.kind && following->mistake.step == state->step;
  if (nq_trace_step(trace, state->step)->line != 0)
    nq_memory_highlight(memory, (NqHighlight){.tag = listing_tag(state),
                                              .kind = NQ_HIGHLIGHT_RUNS,
                                              .note = is_mistake ? g_strdup(_("first mistake"))
                                                                 : nq_following_describe_change(
                                                                       following, state->step)});
}

static gboolean has_queens_of(const NqFollowedSearch *search, guint32 node, const NqBoard *board,
                              gboolean on_its_side) {
  NqSquare path[NQ_MAX_SIZE];
  const int count = nq_followed_path(search, node, path);
  for (int i = 0; i < count; i++) {
    const NqSquare square = on_its_side ? (NqSquare){path[i].column, path[i].row} : path[i];
    if (!nq_squares_has(&board->queens, square))
      return FALSE;
  }
  return TRUE;
}

guint32 nq_following_step_of_board(const NqFollowing *following, const NqBoard *board) {
  const NqFollowedSearch *search = following->search;
  for (int on_its_side = FALSE; search && on_its_side <= TRUE; on_its_side++)
    for (guint i = 0; i < search->finds->len; i++)
      if (has_queens_of(search, nq_node_at_step(search->finds, i).node, board, on_its_side))
        return nq_node_at_step(search->finds, i).step;
  return NQ_NEVER;
}

void nq_following_make_lesson(NqFollowing *following) {
  const NqFollowedSearch *search = following->search;
  following->variant = (NqLessonVariant){.notation = search ? search->notation : NQ_FROM_ZERO};
  following->lesson = (NqLesson){.name = "own-program",
                                 .title = N_("Your Program"),
                                 .is_users_own = TRUE,
                                 .state_size = sizeof(State),
                                 .variants = &following->variant,
                                 .variant_count = 1,
                                 .start = read_step,
                                 .advance = read_step,
                                 .scene = scene,
                                 .sentence = sentence,
                                 .listing_tag = listing_tag,
                                 .counters = counters,
                                 .memory = memory,
                                 .listing = listing,
                                 .tree = search && search->size <= NQ_MAX_TREE_SIZE ? tree : NULL};
}
