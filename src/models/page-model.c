#include "models/page-model.h"

#include <glib/gi18n.h>

typedef struct {
  NqScene *scene;
  NqDrawings *drawings;
  NqNotation notation;
  int largest_size;
  gboolean in_view, running, has_previous, has_next, shows_board, has_drawing;
  guint step_of_undo_notice;
} NqPageModelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(NqPageModel, nq_page_model, G_TYPE_OBJECT)

enum {
  PROP_0,
  PROP_SIZE,
  PROP_LARGEST_SIZE,
  PROP_RUNNING,
  PROP_HAS_PREVIOUS,
  PROP_HAS_NEXT,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_SHOWS_BOARD,
  PROP_HAS_DRAWING,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];

enum { SCENE_CHANGED, ACTION_COMING, CHANGED, NOTICE, UNDO_NOTICE, FAILURE, N_SIGNALS };
static guint signals[N_SIGNALS];

static NqPageModelPrivate *private_of(NqPageModel *model) {
  return nq_page_model_get_instance_private(model);
}

static const NqPageModelClass *class_of(NqPageModel *model) {
  return NQ_PAGE_MODEL_GET_CLASS(model);
}

const NqScene *nq_page_model_scene(NqPageModel *model) {
  return private_of(model)->scene;
}

NqBoard nq_page_model_board(NqPageModel *model) {
  NqBoard board = {0};
  nq_position_to_board(private_of(model)->scene->position, &board);
  return board;
}

int nq_page_model_size(NqPageModel *model) {
  return private_of(model)->scene->position->size;
}

int nq_page_model_largest_size(NqPageModel *model) {
  return private_of(model)->largest_size;
}

void nq_page_model_set_largest_size(NqPageModel *model, int size) {
  if (size == private_of(model)->largest_size)
    return;
  private_of(model)->largest_size = size;
  g_object_notify_by_pspec(G_OBJECT(model), properties[PROP_LARGEST_SIZE]);
}

static void set_flag(NqPageModel *model, guint id, gboolean *flag, gboolean value) {
  if (*flag == value)
    return;
  *flag = value;
  g_object_notify_by_pspec(G_OBJECT(model), properties[id]);
}

void nq_page_model_set_running(NqPageModel *model, gboolean running) {
  set_flag(model, PROP_RUNNING, &private_of(model)->running, running);
}

void nq_page_model_set_can_move(NqPageModel *model, gboolean has_previous, gboolean has_next) {
  set_flag(model, PROP_HAS_PREVIOUS, &private_of(model)->has_previous, has_previous);
  set_flag(model, PROP_HAS_NEXT, &private_of(model)->has_next, has_next);
}

void nq_page_model_set_shows_board(NqPageModel *model, gboolean shown) {
  set_flag(model, PROP_SHOWS_BOARD, &private_of(model)->shows_board, shown);
}

NqExport *nq_page_model_offer_export(NqPageModel *model) {
  NqExport *export = nq_export_new();
  export->scene = nq_scene_copy(private_of(model)->scene);
  export->drawings = nq_drawings_copy(private_of(model)->drawings);
  export->marks.heat_scaled = export->scene->marks.heat_scaled;
  export->style.notation = private_of(model)->notation;
  class_of(model)->offer_export(model, export);
  return export;
}

NqMoment *nq_page_model_moment(NqPageModel *model) {
  const NqScene *scene = private_of(model)->scene;
  NqMoment *moment = nq_moment_new(nq_position_copy(scene->position));
  nq_set_drawing(&moment->drawing, scene->marks.drawing);
  if (class_of(model)->add_lesson)
    class_of(model)->add_lesson(model, moment);
  return moment;
}

GBytes *nq_page_model_drawing(NqPageModel *model, const NqPosition *position) {
  return nq_drawings_find(private_of(model)->drawings, position);
}

void nq_page_model_set_drawing(NqPageModel *model, const NqPosition *position, GBytes *drawing) {
  nq_drawings_set(private_of(model)->drawings, position, drawing);
  nq_page_model_set_scene(model, nq_scene_copy(private_of(model)->scene));
}

void nq_page_model_toggle_arrow(NqPageModel *model, NqArrow arrow) {
  const NqScene *scene = private_of(model)->scene;
  const int size = scene->position->size;
  if (size > NQ_MAX_GRID_SIZE || !nq_square_on_board(arrow.from, size) ||
      !nq_square_on_board(arrow.to, size))
    return;
  g_autoptr(GBytes) drawing = nq_drawing_toggled(scene->marks.drawing, arrow);
  if (nq_drawing_length(drawing) > NQ_MAX_ARROWS)
    nq_page_model_tell(model, _("A board holds at most %s arrows and lit squares"),
                       nq_count_label(NQ_MAX_ARROWS).text);
  else
    nq_page_model_set_drawing(model, scene->position, drawing);
}

void nq_page_model_set_notation(NqPageModel *model, NqNotation notation) {
  private_of(model)->notation = notation;
  if (class_of(model)->notation_changed)
    class_of(model)->notation_changed(model);
}

NqNotation nq_page_model_notation(NqPageModel *model) {
  return private_of(model)->notation;
}

void nq_page_model_set_in_view(NqPageModel *model, gboolean in_view) {
  private_of(model)->in_view = in_view;
  if (class_of(model)->in_view_changed)
    class_of(model)->in_view_changed(model);
}

gboolean nq_page_model_is_in_view(NqPageModel *model) {
  return private_of(model)->in_view;
}

gboolean nq_page_model_has_sequence(NqPageModel *model) {
  return class_of(model)->move != NULL;
}

gboolean nq_page_model_is_editable(NqPageModel *model) {
  return class_of(model)->history != NULL;
}

void nq_page_model_expect_action(NqPageModel *model) {
  g_signal_emit(model, signals[ACTION_COMING], 0);
}

void nq_page_model_set_size(NqPageModel *model, int size) {
  if (size != nq_page_model_size(model))
    class_of(model)->set_size(model, size);
}

void nq_page_model_move(NqPageModel *model, NqMove move) {
  if (nq_page_model_has_sequence(model))
    class_of(model)->move(model, move);
}

void nq_page_model_go_to(NqPageModel *model, guint64 number) {
  if (nq_page_model_has_sequence(model))
    class_of(model)->go_to(model, number);
}

void nq_page_model_toggle_running(NqPageModel *model) {
  if (nq_page_model_has_sequence(model))
    class_of(model)->toggle_running(model);
}

static gboolean can_edit_square(NqPageModel *model, NqSquare square) {
  return nq_page_model_is_editable(model) && nq_square_on_board(square, nq_page_model_size(model));
}

void nq_page_model_toggle_queen(NqPageModel *model, NqSquare square) {
  if (can_edit_square(model, square))
    class_of(model)->toggle_queen(model, square);
}

void nq_page_model_toggle_mark(NqPageModel *model, NqSquare square) {
  if (can_edit_square(model, square))
    class_of(model)->toggle_mark(model, square);
}

void nq_page_model_undo(NqPageModel *model) {
  if (nq_page_model_is_editable(model) && nq_history_undo(class_of(model)->history(model)))
    class_of(model)->history_moved(model);
}

void nq_page_model_redo(NqPageModel *model) {
  if (nq_page_model_is_editable(model) && nq_history_redo(class_of(model)->history(model)))
    class_of(model)->history_moved(model);
}

void nq_page_model_undo_noticed_change(NqPageModel *model) {
  if (!nq_page_model_is_editable(model))
    return;
  NqHistory *history = class_of(model)->history(model);
  history->cursor = MIN(private_of(model)->step_of_undo_notice, history->cursor);
  class_of(model)->history_moved(model);
}

static gboolean can_undo(NqPageModel *model) {
  return nq_page_model_is_editable(model) && class_of(model)->history(model)->cursor > 0;
}

static gboolean can_redo(NqPageModel *model) {
  const NqHistory *history =
      nq_page_model_is_editable(model) ? class_of(model)->history(model) : NULL;
  return history && history->cursor + 1 < history->games->len;
}

static gboolean is_same_round(NqPageModel *model, int steps_away) {
  const NqHistory *history = class_of(model)->history(model);
  return nq_game_is_same_round(nq_history_at(history, history->cursor + steps_away),
                               nq_history_current(history));
}

gboolean nq_page_model_can_undo_in_round(NqPageModel *model) {
  return can_undo(model) && is_same_round(model, -1);
}

gboolean nq_page_model_can_redo_in_round(NqPageModel *model) {
  return can_redo(model) && is_same_round(model, 1);
}

void nq_page_model_set_scene(NqPageModel *model, NqScene *scene) {
  NqPageModelPrivate *private = private_of(model);
  nq_set_drawing(&scene->marks.drawing, nq_drawings_find(private->drawings, scene->position));
  if (private->scene && nq_scene_equal(private->scene, scene)) {
    nq_scene_free(scene);
    return;
  }
  const gboolean resized =
      !private->scene || private->scene->position->size != scene->position->size;
  g_clear_pointer(&private->scene, nq_scene_free);
  private->scene = scene;
  set_flag(model, PROP_HAS_DRAWING, &private->has_drawing, scene->marks.drawing != NULL);
  g_signal_emit(model, signals[SCENE_CHANGED], 0);
  if (resized)
    g_object_notify_by_pspec(G_OBJECT(model), properties[PROP_SIZE]);
}

void nq_page_model_changed(NqPageModel *model) {
  g_object_notify_by_pspec(G_OBJECT(model), properties[PROP_CAN_UNDO]);
  g_object_notify_by_pspec(G_OBJECT(model), properties[PROP_CAN_REDO]);
  g_signal_emit(model, signals[CHANGED], 0);
}

void nq_page_model_tell(NqPageModel *model, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_signal_emit(model, signals[NOTICE], 0, text);
}

void nq_page_model_tell_failure(NqPageModel *model, const GError *error) {
  g_signal_emit(model, signals[FAILURE], 0, error->message);
}

void nq_page_model_tell_with_undo(NqPageModel *model, const char *text, guint step) {
  private_of(model)->step_of_undo_notice = step;
  g_signal_emit(model, signals[UNDO_NOTICE], 0, text);
}

static void nq_page_model_finalize(GObject *object) {
  g_clear_pointer(&private_of(NQ_PAGE_MODEL(object))->scene, nq_scene_free);
  nq_drawings_free(private_of(NQ_PAGE_MODEL(object))->drawings);
  G_OBJECT_CLASS(nq_page_model_parent_class)->finalize(object);
}

static void nq_page_model_get_property(GObject *object, guint id, GValue *value,
                                       GParamSpec *pspec) {
  NqPageModel *self = NQ_PAGE_MODEL(object);
  switch (id) {
  case PROP_SIZE:
    g_value_set_int(value, nq_page_model_size(self));
    break;
  case PROP_LARGEST_SIZE:
    g_value_set_int(value, private_of(self)->largest_size);
    break;
  case PROP_RUNNING:
    g_value_set_boolean(value, private_of(self)->running);
    break;
  case PROP_HAS_PREVIOUS:
    g_value_set_boolean(value, private_of(self)->has_previous);
    break;
  case PROP_HAS_NEXT:
    g_value_set_boolean(value, private_of(self)->has_next);
    break;
  case PROP_CAN_UNDO:
    g_value_set_boolean(value, can_undo(self));
    break;
  case PROP_CAN_REDO:
    g_value_set_boolean(value, can_redo(self));
    break;
  case PROP_HAS_DRAWING:
    g_value_set_boolean(value, private_of(self)->has_drawing);
    break;
  case PROP_SHOWS_BOARD:
    g_value_set_boolean(value, private_of(self)->shows_board);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_page_model_class_init(NqPageModelClass *class) {
  G_OBJECT_CLASS(class)->get_property = nq_page_model_get_property;
  G_OBJECT_CLASS(class)->finalize = nq_page_model_finalize;

  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_SIZE] = g_param_spec_int("size", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_LARGEST_SIZE] =
      g_param_spec_int("largest-size", NULL, NULL, 0, G_MAXINT, 0, flags);
  properties[PROP_RUNNING] = g_param_spec_boolean("running", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_PREVIOUS] = g_param_spec_boolean("has-previous", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_NEXT] = g_param_spec_boolean("has-next", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_SHOWS_BOARD] = g_param_spec_boolean("shows-board", NULL, NULL, FALSE, flags);
  properties[PROP_HAS_DRAWING] = g_param_spec_boolean("has-drawing", NULL, NULL, FALSE, flags);
  g_object_class_install_properties(G_OBJECT_CLASS(class), N_PROPS, properties);

  signals[SCENE_CHANGED] = g_signal_new("scene-changed", G_TYPE_FROM_CLASS(class),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[ACTION_COMING] = g_signal_new("action-coming", G_TYPE_FROM_CLASS(class),
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CHANGED] = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[NOTICE] = g_signal_new("notice", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[UNDO_NOTICE] = g_signal_new("undo-notice", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[FAILURE] = g_signal_new("failure", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void nq_page_model_init(NqPageModel *self) {
  private_of(self)->largest_size = NQ_MAX_SIZE;
  private_of(self)->shows_board = TRUE;
  private_of(self)->drawings = nq_drawings_new();
}
