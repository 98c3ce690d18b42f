#include "models/play/game-status.h"

#include "puzzles/daily.h"

#include <glib/gi18n.h>

struct _NqGameStatus {
  GObject parent;
  NqGame game;
  NqGameView view;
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
  PROP_HAS_SECRET,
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

void nq_game_status_update(NqGameStatus *status, const NqGameView *view) {
  status->game = *view->game;
  status->view = *view;
  status->view.game = &status->game;
  for (guint id = PROP_TITLE; id < N_PROPS; id++)
    g_object_notify_by_pspec(G_OBJECT(status), properties[id]);
}

void nq_game_status_set_collection(NqGameStatus *status, const NqCollection *collection) {
  status->collection = *collection;
  g_object_notify_by_pspec(G_OBJECT(status), properties[PROP_COLLECTION_LABEL]);
}

static gboolean is_stuck(const NqGameView *view) {
  gboolean stuck = FALSE;
  g_free(nq_caption_verdict(view, &stuck));
  return stuck;
}

static gboolean has_chains(const NqGameView *view) {
  return view->hint && nq_hint_chains(view->hint) > 1;
}

static gboolean has_result(const NqGameView *view) {
  g_autofree char *result = nq_caption_result(view);
  return result != NULL;
}

/* Back to the last position that can be solved. */
static gboolean offers_way_back(const NqGameView *view) {
  const NqHint *hint = view->hint;
  const gboolean hint_shows_dead_end =
      hint && !nq_hint_has_move(hint) && hint->kind != NQ_HINT_SOLVED;
  const gboolean has_moves =
      nq_squares_count(&view->game->board.queens) > 0 || view->checked == NQ_FOUND_WRONG;
  return has_moves && (hint_shows_dead_end || is_stuck(view));
}

static char *get_string(const NqGameStatus *self, guint id) {
  const NqGameView *view = &self->view;
  gboolean stuck = FALSE;
  switch (id) {
  case PROP_COLLECTION_LABEL:
    return nq_describe_collection(&self->collection, NQ_ALL_SIZES);
  case PROP_TITLE:
    return nq_caption_title(view->game);
  case PROP_RULES:
    return nq_game_is_solved(view->game, NULL) ? NULL : g_strdup(nq_caption_rules(view));
  case PROP_GOAL:
    return nq_caption_goal(view->game);
  case PROP_TALLY:
    return nq_caption_tally(view);
  case PROP_VERDICT:
    return nq_caption_verdict(view, &stuck);
  case PROP_ADVICE:
    return view->hint ? nq_hint_describe(view->hint, view->notation) : NULL;
  case PROP_HINT_LABEL:
    return g_strdup(view->hint ? nq_hint_next_title(view->hint) : _("Hint"));
  case PROP_CHAIN_LABEL:
    return has_chains(view) ? nq_caption_chains(view->hint) : g_strdup(_("Next Square"));
  case PROP_TODAY_LABEL:
    return nq_caption_today(view->records);
  case PROP_RESULT:
    return nq_caption_result(view);
  default:
    g_return_val_if_reached(NULL);
  }
}

static gboolean get_boolean(const NqGameStatus *self, guint id) {
  const NqGameView *view = &self->view;
  const gboolean solved = nq_game_is_solved(view->game, NULL);
  switch (id) {
  case PROP_HAS_SECRET:
    return nq_game_has_secret(view->game);
  case PROP_HAS_BOOKMARK:
    return view->game->bookmark.is_set;
  case PROP_IS_RIGHT:
    return solved || view->checked == NQ_FOUND_RIGHT;
  case PROP_STUCK:
    return is_stuck(view);
  case PROP_SHOWS_EXAMPLE:
    return nq_game_view_shows_example(view);
  case PROP_OFFERS_HELP:
    return !solved;
  case PROP_OFFERS_BOOKMARK:
    return !solved && (nq_game_has_secret(view->game) || view->game->bookmark.is_set);
  case PROP_OFFERS_WAY_BACK:
    return offers_way_back(view);
  case PROP_OFFERS_NEXT_PUZZLE:
    return solved && nq_game_has_secret(view->game);
  case PROP_OFFERS_NEXT_CHAIN:
    return has_chains(view);
  case PROP_OFFERS_RESULT:
    return has_result(view);
  case PROP_OFFERS_TODAY:
    return !nq_game_is_puzzle(view->game, nq_puzzle_of_today());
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
  properties[PROP_HAS_SECRET] = g_param_spec_boolean("has-secret", NULL, NULL, FALSE, flags);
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
