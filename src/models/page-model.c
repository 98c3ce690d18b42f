#include "models/page-model.h"

typedef struct {
  NqScene *scene;
  NqNotation notation;
  gboolean in_view;
  guint step_to_bring_back;
} NqPageModelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(NqPageModel, nq_page_model, G_TYPE_OBJECT)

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
  const int largest = nq_published_int(model, "largest-size");
  return largest > 0 ? largest : NQ_MAX_SIZE;
}

void nq_page_model_set_largest_size(NqPageModel *model, int size) {
  nq_publish_int(model, "largest-size", size);
}

NqExport *nq_page_model_offer_export(NqPageModel *model) {
  NqExport *export = nq_export_new();
  export->scene = nq_scene_copy(private_of(model)->scene);
  export->marks.heat_scaled = export->scene->marks.heat_scaled;
  export->style.notation = private_of(model)->notation;
  class_of(model)->offer_export(model, export);
  return export;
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

void nq_page_model_bring_back(NqPageModel *model) {
  if (!nq_page_model_is_editable(model))
    return;
  NqHistory *history = class_of(model)->history(model);
  history->cursor = MIN(private_of(model)->step_to_bring_back, history->cursor);
  class_of(model)->history_moved(model);
}

static gboolean is_same_round(NqPageModel *model, int steps_away) {
  const NqHistory *history = class_of(model)->history(model);
  return nq_game_is_same_round(nq_history_at(history, history->cursor + steps_away),
                               nq_history_current(history));
}

gboolean nq_page_model_can_undo_in_round(NqPageModel *model) {
  return nq_published_flag(model, "can-undo") && is_same_round(model, -1);
}

gboolean nq_page_model_can_redo_in_round(NqPageModel *model) {
  return nq_published_flag(model, "can-redo") && is_same_round(model, 1);
}

void nq_page_model_set_scene(NqPageModel *model, NqScene *scene) {
  NqPageModelPrivate *private = private_of(model);
  if (private->scene && nq_scene_equal(private->scene, scene)) {
    nq_scene_free(scene);
    return;
  }
  g_clear_pointer(&private->scene, nq_scene_free);
  private->scene = scene;
  g_signal_emit_by_name(model, "scene-changed");
  nq_publish_int(model, "size", nq_page_model_size(model));
}

void nq_page_model_changed(NqPageModel *model) {
  if (nq_page_model_is_editable(model)) {
    const NqHistory *history = class_of(model)->history(model);
    nq_publish_flag(model, "can-undo", history->cursor > 0);
    nq_publish_flag(model, "can-redo", history->cursor + 1 < history->games->len);
  }
  g_signal_emit_by_name(model, "changed");
}

void nq_page_model_tell(NqPageModel *model, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_signal_emit_by_name(model, "notice", text);
}

void nq_page_model_tell_put_away(NqPageModel *model, const char *text, guint step) {
  private_of(model)->step_to_bring_back = step;
  g_signal_emit_by_name(model, "put-away", text);
}

static void nq_page_model_finalize(GObject *object) {
  g_clear_pointer(&private_of(NQ_PAGE_MODEL(object))->scene, nq_scene_free);
  G_OBJECT_CLASS(nq_page_model_parent_class)->finalize(object);
}

static void nq_page_model_class_init(NqPageModelClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_page_model_finalize;
  nq_declare_published(class, G_TYPE_INT, (const char *[]){"size", "largest-size", NULL});
  nq_declare_published(class, G_TYPE_BOOLEAN,
                       (const char *[]){"running", "can-go-back", "can-go-on", "can-undo",
                                        "can-redo", "lacks-board", NULL});
  nq_declare_signal(class, "scene-changed", G_TYPE_NONE);
  nq_declare_signal(class, "changed", G_TYPE_NONE);
  nq_declare_signal(class, "notice", G_TYPE_STRING);
  nq_declare_signal(class, "failure", G_TYPE_STRING);
  nq_declare_signal(class, "put-away", G_TYPE_STRING);
}

static void nq_page_model_init(NqPageModel *self) {
}
