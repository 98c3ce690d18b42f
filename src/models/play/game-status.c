#include "models/play/game-status.h"

#include "puzzles/daily.h"

#include <glib/gi18n.h>

struct _NqGameStatus {
  GObject parent;
  NqGame game;
  NqGameSnapshot snapshot;
  NqCollection collection;
};

G_DEFINE_FINAL_TYPE(NqGameStatus, nq_game_status, G_TYPE_OBJECT)

enum {
  PROP_0,
  PROP_COLLECTION_LABEL,
  /* Of the game. */
  PROP_TITLE,
  PROP_RULES,
  PROP_GOAL,
  PROP_TALLY,
  PROP_VERDICT,
  PROP_ADVICE,
  PROP_HINT_LABEL,
  PROP_CHAIN_LABEL,
  PROP_TODAY_LABEL,
  PROP_RESULT,
  PROP_HAS_HIDDEN_ANSWER,
  PROP_HAS_BOOKMARK,
  PROP_IS_RIGHT,
  PROP_STUCK,
  PROP_SHOWS_EXAMPLE,
  PROP_OFFERS_HELP,
  PROP_OFFERS_BOOKMARK,
  PROP_OFFERS_WAY_BACK,
  PROP_OFFERS_NEXT_PUZZLE,
  PROP_OFFERS_NEXT_CHAIN,
  PROP_OFFERS_RESULT,
  PROP_OFFERS_TODAY,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

void nq_game_status_update(NqGameStatus *status, const NqGameSnapshot *snapshot) {
  status->game = *snapshot->game;
  status->snapshot = *snapshot;
  status->snapshot.game = &status->game;
  for (guint id = PROP_TITLE; id < N_PROPS; id++)
    g_object_notify_by_pspec(G_OBJECT(status), properties[id]);
}

void nq_game_status_set_collection(NqGameStatus *status, const NqCollection *collection) {
  status->collection = *collection;
  g_object_notify_by_pspec(G_OBJECT(status), properties[PROP_COLLECTION_LABEL]);
}

static gboolean is_stuck(const NqGameSnapshot *snapshot) {
  gboolean stuck = FALSE;
  g_free(nq_caption_verdict(snapshot, &stuck));
  return stuck;
}

static gboolean has_chains(const NqGameSnapshot *snapshot) {
  return snapshot->hint && nq_hint_chains(snapshot->hint) > 1;
}

static gboolean has_result(const NqGameSnapshot *snapshot) {
  g_autofree char *result = nq_caption_result(snapshot);
  return result != NULL;
}

/* Back to the last position that can be solved. */
static gboolean offers_way_back(const NqGameSnapshot *snapshot) {
  const NqHint *hint = snapshot->hint;
  const gboolean hint_shows_dead_end =
      hint && !nq_hint_has_move(hint) && hint->kind != NQ_HINT_SOLVED;
  const gboolean has_moves =
      nq_squares_count(&snapshot->game->board.queens) > 0 || snapshot->checked == NQ_FOUND_WRONG;
  return has_moves && (hint_shows_dead_end || is_stuck(snapshot));
}

static char *get_string(const NqGameStatus *self, guint id) {
  const NqGameSnapshot *snapshot = &self->snapshot;
  gboolean stuck = FALSE;
  switch (id) {
  case PROP_COLLECTION_LABEL:
    return nq_describe_collection(&self->collection, NQ_ALL_SIZES);
  case PROP_TITLE:
    return nq_caption_title(snapshot->game);
  case PROP_RULES:
    return nq_game_is_solved(snapshot->game, NULL) ? NULL : g_strdup(nq_caption_rules(snapshot));
  case PROP_GOAL:
    return nq_caption_goal(snapshot->game);
  case PROP_TALLY:
    return nq_caption_tally(snapshot);
  case PROP_VERDICT:
    return nq_caption_verdict(snapshot, &stuck);
  case PROP_ADVICE:
    return snapshot->hint ? nq_hint_describe(snapshot->hint, snapshot->notation) : NULL;
  case PROP_HINT_LABEL:
    return g_strdup(snapshot->hint ? nq_hint_next_title(snapshot->hint) : _("Hint"));
  case PROP_CHAIN_LABEL:
    return has_chains(snapshot) ? nq_caption_chains(snapshot->hint) : g_strdup(_("Next Square"));
  case PROP_TODAY_LABEL:
    return nq_caption_today(snapshot->records);
  case PROP_RESULT:
    return nq_caption_result(snapshot);
  default:
    g_return_val_if_reached(NULL);
  }
}

static gboolean get_boolean(const NqGameStatus *self, guint id) {
  const NqGameSnapshot *snapshot = &self->snapshot;
  const gboolean solved = nq_game_is_solved(snapshot->game, NULL);
  switch (id) {
  case PROP_HAS_HIDDEN_ANSWER:
    return nq_game_has_hidden_answer(snapshot->game);
  case PROP_HAS_BOOKMARK:
    return snapshot->game->bookmark.is_set;
  case PROP_IS_RIGHT:
    return solved || snapshot->checked == NQ_FOUND_RIGHT;
  case PROP_STUCK:
    return is_stuck(snapshot);
  case PROP_SHOWS_EXAMPLE:
    return nq_game_snapshot_shows_example(snapshot);
  case PROP_OFFERS_HELP:
    return !solved;
  case PROP_OFFERS_BOOKMARK:
    return !solved &&
           (nq_game_has_hidden_answer(snapshot->game) || snapshot->game->bookmark.is_set);
  case PROP_OFFERS_WAY_BACK:
    return offers_way_back(snapshot);
  case PROP_OFFERS_NEXT_PUZZLE:
    return solved && nq_game_has_hidden_answer(snapshot->game);
  case PROP_OFFERS_NEXT_CHAIN:
    return has_chains(snapshot);
  case PROP_OFFERS_RESULT:
    return has_result(snapshot);
  case PROP_OFFERS_TODAY:
    return !nq_game_is_puzzle(snapshot->game, nq_puzzle_of_today());
  default:
    g_return_val_if_reached(FALSE);
  }
}

static void nq_game_status_get_property(GObject *object, guint id, GValue *value,
                                        GParamSpec *pspec) {
  if (G_VALUE_HOLDS_STRING(value))
    g_value_take_string(value, get_string(NQ_GAME_STATUS(object), id));
  else
    g_value_set_boolean(value, get_boolean(NQ_GAME_STATUS(object), id));
}

static void nq_game_status_class_init(NqGameStatusClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_game_status_get_property;

  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_COLLECTION_LABEL] =
      g_param_spec_string("collection-label", NULL, NULL, NULL, flags);
  properties[PROP_TITLE] = g_param_spec_string("title", NULL, NULL, NULL, flags);
  properties[PROP_RULES] = g_param_spec_string("rules", NULL, NULL, NULL, flags);
  properties[PROP_GOAL] = g_param_spec_string("goal", NULL, NULL, NULL, flags);
  properties[PROP_TALLY] = g_param_spec_string("tally", NULL, NULL, NULL, flags);
  properties[PROP_VERDICT] = g_param_spec_string("verdict", NULL, NULL, NULL, flags);
  properties[PROP_ADVICE] = g_param_spec_string("advice", NULL, NULL, NULL, flags);
  properties[PROP_HINT_LABEL] = g_param_spec_string("hint-label", NULL, NULL, NULL, flags);
  properties[PROP_CHAIN_LABEL] = g_param_spec_string("chain-label", NULL, NULL, NULL, flags);
  properties[PROP_TODAY_LABEL] = g_param_spec_string("today-label", NULL, NULL, NULL, flags);
  properties[PROP_RESULT] = g_param_spec_string("result", NULL, NULL, NULL, flags);
  properties[PROP_HAS_HIDDEN_ANSWER] =
      g_param_spec_boolean("has-hidden-answer", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_BOOKMARK] = g_param_spec_boolean("has-bookmark", NULL, NULL, FALSE, flags);
  properties[PROP_IS_RIGHT] = g_param_spec_boolean("is-right", NULL, NULL, FALSE, flags);
  properties[PROP_STUCK] = g_param_spec_boolean("stuck", NULL, NULL, FALSE, flags);
  properties[PROP_SHOWS_EXAMPLE] = g_param_spec_boolean("shows-example", NULL, NULL, FALSE, flags);
  properties[PROP_OFFERS_HELP] = g_param_spec_boolean("offers-help", NULL, NULL, FALSE, flags);
  properties[PROP_OFFERS_BOOKMARK] =
      g_param_spec_boolean("offers-bookmark", NULL, NULL, FALSE, flags);
  properties[PROP_OFFERS_WAY_BACK] =
      g_param_spec_boolean("offers-way-back", NULL, NULL, FALSE, flags);
  properties[PROP_OFFERS_NEXT_PUZZLE] =
      g_param_spec_boolean("offers-next-puzzle", NULL, NULL, FALSE, flags);
  properties[PROP_OFFERS_NEXT_CHAIN] =
      g_param_spec_boolean("offers-next-chain", NULL, NULL, FALSE, flags);
  properties[PROP_OFFERS_RESULT] = g_param_spec_boolean("offers-result", NULL, NULL, FALSE, flags);
  properties[PROP_OFFERS_TODAY] = g_param_spec_boolean("offers-today", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);
}

static void nq_game_status_init(NqGameStatus *self) {
}
