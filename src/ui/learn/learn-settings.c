#include "ui/learn/learn-settings.h"

#include "ui/widgets/settings.h"

#include <math.h>

/* The setting keeps the name that it was released with. */
static void pass_variant(gpointer player) {
  nq_lesson_player_set_variant(player, g_settings_get_uint(nq_settings(), "learn-test"));
}

static void pass_language(gpointer player) {
  nq_lesson_player_set_language(player, g_settings_get_uint(nq_settings(), "learn-language"));
}

static void pass_tree_options(gpointer player) {
  const NqTreeOptions options = {.pruned = g_settings_get_boolean(nq_settings(), "tree-pruned"),
                                 .boards = g_settings_get_boolean(nq_settings(), "tree-boards")};
  nq_lesson_player_set_tree_options(player, options);
}

static void pass_safety_steps(gpointer player) {
  nq_lesson_player_set_steps_into(player, g_settings_get_boolean(nq_settings(), "safety-steps"));
}

static void pass_speed(gpointer player) {
  const double exponent = g_settings_get_double(nq_settings(), "learn-speed");
  nq_lesson_player_set_speed(player, pow(10, exponent));
}

static void restore_algorithm(NqLessonPlayer *player) {
  g_autofree char *name = g_settings_get_string(nq_settings(), "learn-algorithm");
  const int large_size = g_settings_get_int(nq_settings(), "learn-large-size");
  const NqLesson *lesson = nq_lesson_named(name, NULL);
  if (!lesson)
    return;
  nq_lesson_player_set_lesson(player, lesson);
  if (large_size > 0 && large_size <= nq_lesson_largest_size(lesson))
    nq_page_model_set_size(NQ_PAGE_MODEL(player), large_size);
}

/* The saved state holds only the sizes that every lesson has. */
static void remember_algorithm(gpointer player) {
  const NqLessonState *state = nq_lesson_player_state(player);
  if (state->lesson->is_users_own)
    return;
  const int large_size = state->size > NQ_MAX_LESSON_SIZE ? state->size : 0;
  g_autofree char *name = g_settings_get_string(nq_settings(), "learn-algorithm");
  if (!g_str_equal(name, state->lesson->name))
    g_settings_set_string(nq_settings(), "learn-algorithm", state->lesson->name);
  if (large_size != g_settings_get_int(nq_settings(), "learn-large-size"))
    g_settings_set_int(nq_settings(), "learn-large-size", large_size);
}

void nq_set_program_in_settings(const NqLesson *lesson, NqProgram program) {
  if (lesson->variant_count > 1)
    g_settings_set_uint(nq_settings(), "learn-test", (guint)(program.variant - lesson->variants));
  g_settings_set_uint(nq_settings(), "learn-language", program.language);
}

void nq_keep_choices_in_settings(NqLessonPlayer *player) {
  restore_algorithm(player);
  g_signal_connect(player, "run-started", G_CALLBACK(remember_algorithm), NULL);
  remember_algorithm(player);
  nq_follow_setting("learn-test", pass_variant, player);
  nq_follow_setting("learn-language", pass_language, player);
  nq_follow_setting("learn-speed", pass_speed, player);
  nq_follow_setting("safety-steps", pass_safety_steps, player);
  nq_follow_setting("tree-pruned", pass_tree_options, player);
  nq_follow_setting("tree-boards", pass_tree_options, player);
}

static void remember_progress(NqTutor *tutor) {
  int finished = 0;
  g_object_get(tutor, "finished-chapters", &finished, NULL);
  g_settings_set_int(nq_settings(), "course-finished", finished);
  if (nq_tutor_has_finished(tutor, NQ_CHAPTERS))
    g_settings_set_string(nq_settings(), "course-visit", "left");
}

static void remember_leaving(NqTutor *tutor) {
  if (nq_tutor_chapter(tutor) == 0)
    g_settings_set_string(nq_settings(), "course-visit", "left");
}

NqTutor *nq_tutor_new_from_settings(NqLessonPlayer *player) {
  NqTutor *tutor = nq_tutor_new(player, g_settings_get_int(nq_settings(), "course-finished"));
  g_signal_connect(tutor, "notify::finished-chapters", G_CALLBACK(remember_progress), NULL);
  g_signal_connect(tutor, "notify::chapter", G_CALLBACK(remember_leaving), NULL);
  return tutor;
}

static void remember_file(NqHomework *homework) {
  if (!nq_homework_has_consent(homework))
    return;
  g_settings_set(nq_settings(), "course-program", "^ay", nq_homework_path(homework));
  g_settings_set_int(nq_settings(), "course-stages-passed", nq_homework_stage(homework));
}

NqHomework *nq_homework_new_from_settings(NqTutor *tutor) {
  g_autofree char *path = NULL;
  g_settings_get(nq_settings(), "course-program", "^ay", &path);
  NqHomework *homework = nq_homework_new(tutor, *path ? path : NULL,
                                         g_settings_get_int(nq_settings(), "course-stages-passed"));
  g_signal_connect(homework, "changed", G_CALLBACK(remember_file), NULL);
  return homework;
}

/* Earlier releases kept no note of a visit, and the course must not replace what was chosen there.
 */
static gboolean shows_earlier_use(const NqLessonState *state) {
  return state->lesson != nq_default_lesson() || state->size != NQ_FIRST_LEARN_SIZE ||
         g_settings_get_int(nq_settings(), "course-finished") != 0;
}

void nq_offer_course_to_newcomer(NqTutor *tutor) {
  g_autofree char *visit = g_settings_get_string(nq_settings(), "course-visit");
  const NqLessonState *state = nq_lesson_player_state(nq_tutor_player(tutor));
  if (g_str_equal(visit, "left") || (g_str_equal(visit, "none") && shows_earlier_use(state)))
    return;
  g_settings_set_string(nq_settings(), "course-visit", "begun");
  nq_tutor_offer_course(tutor);
}
