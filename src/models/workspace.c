#include "models/workspace.h"

#include "models/autosave.h"
#include "models/check/checker.h"
#include "models/learn/lesson-player.h"
#include "models/play/game-model.h"
#include "models/solutions/browser.h"

struct _NqWorkspace {
  GObject parent;
  NqSavedState *saved; /* stands in for the models that have not been made; NULL once closed */
  NqPageModel *models[NQ_PAGES];
  NqPageId page;
  NqAutosave autosave;
  NqTaskManager *tasks;
  NqLecture *lecture;
};

G_DEFINE_FINAL_TYPE(NqWorkspace, nq_workspace, G_TYPE_OBJECT)

enum { PAGE_SHOWN, FAILURE, N_SIGNALS };
static guint signals[N_SIGNALS];

static NqSavedState capture_state(gpointer workspace) {
  const NqWorkspace *self = workspace;
  NqSavedState state = *self->saved;
  state.page = self->page;
  for (NqPageId page = 0; page < NQ_PAGES; page++)
    if (self->models[page] && NQ_PAGE_MODEL_GET_CLASS(self->models[page])->remember)
      NQ_PAGE_MODEL_GET_CLASS(self->models[page])->remember(self->models[page], &state);
  return state;
}

static void save_soon(NqWorkspace *self) {
  nq_autosave_touch(&self->autosave);
}

static void pass_failure_on(gpointer workspace, const char *text) {
  g_signal_emit(workspace, signals[FAILURE], 0, text);
}

static NqPageModel *make_model(const NqSavedState *saved, NqPageId page) {
  switch (page) {
  case NQ_PAGE_PLAY:
    return NQ_PAGE_MODEL(nq_game_model_new(saved->history, &saved->collection, &saved->records));
  case NQ_PAGE_LEARN:
    return NQ_PAGE_MODEL(nq_lesson_player_new(nq_default_lesson(), saved->learn_size));
  case NQ_PAGE_CHECK:
    return NQ_PAGE_MODEL(nq_checker_new(saved->shows_class));
  default:
    return NQ_PAGE_MODEL(nq_browser_new(&saved->browsing, saved->large_pins));
  }
}

NqPageModel *nq_workspace_model(NqWorkspace *workspace, NqPageId page) {
  g_assert(nq_workspace_is_open(workspace));
  if (!workspace->models[page]) {
    workspace->models[page] = make_model(workspace->saved, page);
    g_signal_connect_object(workspace->models[page], "changed", G_CALLBACK(save_soon), workspace,
                            G_CONNECT_SWAPPED);
  }
  return workspace->models[page];
}

NqPageModel *nq_workspace_current(NqWorkspace *workspace) {
  return nq_workspace_model(workspace, workspace->page);
}

NqPageId nq_workspace_page(NqWorkspace *workspace) {
  return workspace->page;
}

void nq_workspace_show_page(NqWorkspace *workspace, NqPageId page) {
  workspace->page = page;
  g_signal_emit(workspace, signals[PAGE_SHOWN], 0);
  save_soon(workspace);
}

void nq_workspace_play(NqWorkspace *workspace, const NqPosition *position) {
  nq_workspace_show_page(workspace, NQ_PAGE_PLAY);
  nq_game_model_open(NQ_GAME_MODEL(nq_workspace_current(workspace)), position);
}

void nq_workspace_show_pins(NqWorkspace *workspace, NqPosition *pins) {
  nq_workspace_show_page(workspace, NQ_PAGE_SOLUTIONS);
  nq_browser_set_pins(NQ_BROWSER(nq_workspace_current(workspace)), pins);
}

void nq_workspace_play_puzzle(NqWorkspace *workspace, const char *code) {
  nq_workspace_show_page(workspace, NQ_PAGE_PLAY);
  nq_game_model_open_puzzle(NQ_GAME_MODEL(nq_workspace_current(workspace)), code);
}

static void show_in_learn(NqWorkspace *self, const NqMoment *moment) {
  const NqLessonState *run = moment->run;
  nq_workspace_show_page(self, NQ_PAGE_LEARN);
  NqLessonPlayer *player = NQ_LESSON_PLAYER(nq_workspace_current(self));
  nq_lesson_player_open_from_outside(player);
  nq_lesson_player_show_run(player, run->lesson, run->size, run->start);
  nq_lesson_player_go_to_substep(player, moment->step, moment->substep);
}

static NqPageId page_for(const NqMoment *moment) {
  if (moment->run)
    return NQ_PAGE_LEARN;
  return moment->position->size <= NQ_MAX_SIZE ? NQ_PAGE_PLAY : NQ_PAGE_SOLUTIONS;
}

void nq_workspace_show_moment(NqWorkspace *workspace, const NqMoment *moment) {
  if (page_for(moment) == NQ_PAGE_LEARN)
    show_in_learn(workspace, moment);
  else if (page_for(moment) == NQ_PAGE_PLAY)
    nq_workspace_play(workspace, moment->position);
  else
    nq_workspace_show_pins(workspace, nq_position_copy(moment->position));
  nq_page_model_set_drawing(nq_workspace_current(workspace), moment->position, moment->drawing);
}

static void keep_drawing_in_lecture(NqWorkspace *self) {
  NqMoment *moment = nq_lecture_moment(self->lecture);
  if (!moment)
    return;
  NqPageModel *model = nq_workspace_model(self, page_for(moment));
  nq_set_drawing(&moment->drawing, nq_page_model_drawing(model, moment->position));
}

NqExport *nq_workspace_offer_export(NqWorkspace *workspace) {
  NqExport *export = nq_page_model_offer_export(nq_workspace_current(workspace));
  keep_drawing_in_lecture(workspace);
  export->lecture = nq_lecture_copy_moments(workspace->lecture);
  return export;
}

gboolean nq_workspace_move_in_lecture(NqWorkspace *workspace, int files) {
  keep_drawing_in_lecture(workspace);
  return nq_lecture_move(workspace->lecture, files);
}

NqLecture *nq_workspace_lecture(NqWorkspace *workspace) {
  return workspace->lecture;
}

NqTaskManager *nq_workspace_tasks(NqWorkspace *workspace) {
  return workspace->tasks;
}

void nq_workspace_close(NqWorkspace *workspace) {
  nq_autosave_finish(&workspace->autosave);
  nq_task_manager_cancel_all(workspace->tasks);
  for (NqPageId page = 0; page < NQ_PAGES; page++)
    g_clear_object(&workspace->models[page]);
  g_clear_pointer(&workspace->saved, nq_saved_state_free);
}

gboolean nq_workspace_is_open(NqWorkspace *workspace) {
  return workspace->saved != NULL;
}

static void nq_workspace_finalize(GObject *object) {
  NqWorkspace *self = NQ_WORKSPACE(object);
  nq_workspace_close(self);
  g_object_unref(self->tasks);
  g_object_unref(self->lecture);
  G_OBJECT_CLASS(nq_workspace_parent_class)->finalize(object);
}

static void nq_workspace_class_init(NqWorkspaceClass *class) {
  G_OBJECT_CLASS(class)->finalize = nq_workspace_finalize;

  signals[PAGE_SHOWN] = g_signal_new("page-shown", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[FAILURE] = g_signal_new("failure", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void nq_workspace_init(NqWorkspace *self) {
  self->autosave = (NqAutosave){.capture = capture_state, .failed = pass_failure_on, .owner = self};
  self->lecture = g_object_new(NQ_TYPE_LECTURE, NULL);
  self->tasks = nq_task_manager_new();
  g_signal_connect_object(self->tasks, "failure", G_CALLBACK(pass_failure_on), self,
                          G_CONNECT_SWAPPED);
}

NqWorkspace *nq_workspace_open(char **warning) {
  NqWorkspace *self = g_object_new(NQ_TYPE_WORKSPACE, NULL);
  self->saved = nq_autosave_load(&self->autosave, warning);
  self->page = self->saved->page;
  return self;
}
