/* Every text on a slide is large enough, on the page, and clear of the others. */
#include "export/slide/slide.h"

#include "draw/text-layout.h"
#include "lessons/faulty-lesson.h"

static const double ROUNDING = 0.001;
/* Of a letter's body, as a share of its size. */
static const double LETTER_HEIGHT = 0.72;

typedef struct {
  NqRect box;
  char *text;
} Written;

typedef struct {
  NqCanvas parent;
  GArray *written;
  GString *faults;
} Recorder;

static void clear_written(gpointer written) {
  g_free(((Written *)written)->text);
}

static gboolean overlap(NqRect a, NqRect b) {
  return a.x + 1 < b.x + b.width && b.x + 1 < a.x + a.width && a.y < b.y + b.height &&
         b.y < a.y + a.height;
}

static void record_text(NqCanvas *canvas, const char *text, NqTextStyle font) {
  GArray *written = ((Recorder *)canvas)->written;
  GString *faults = ((Recorder *)canvas)->faults;
  const double width = nq_text_width_in(text, font);
  const NqRect box = {font.at.x - font.align * width, font.at.y - LETTER_HEIGHT * font.size / 2,
                      width, LETTER_HEIGHT * font.size};
  if (font.size < NQ_LEAST_SLIDE_TEXT_POINTS - ROUNDING)
    g_string_append_printf(faults, "“%s” has %.1f points. ", text, font.size);
  if (box.x < 0 || box.y < 0 || box.x + width > NQ_SLIDE_POINTS ||
      box.y + box.height > NQ_SLIDE_POINTS * NQ_SLIDE_ASPECT)
    g_string_append_printf(faults, "“%s” is off the page. ", text);
  for (guint i = 0; i < written->len; i++)
    if (overlap(box, g_array_index(written, Written, i).box))
      g_string_append_printf(faults, "“%s” runs into “%s”. ", text,
                             g_array_index(written, Written, i).text);
  const Written this = {.box = box, .text = g_strdup(text)};
  g_array_append_val(written, this);
}

static void skip_path(NqCanvas *canvas, const NqSegment *segments, guint count, NqPaint paint) {
}

static void skip_queen(NqCanvas *canvas, NqPoint corner, double size, NqColor body, NqColor edge) {
}

static void destroy(NqCanvas *canvas) {
  g_array_unref(((Recorder *)canvas)->written);
}

/* Returns all its text, without spaces. */
static char *check_slide(const NqExport *export, const NqLessonState *state) {
  g_autoptr(GString) faults = g_string_new(NULL);
  Recorder *recorder = g_new(Recorder, 1);
  *recorder = (Recorder){
      .parent = {.path = skip_path, .text = record_text, .queen = skip_queen, .destroy = destroy},
      .faults = faults,
      .written = g_array_new(FALSE, FALSE, sizeof(Written))};
  g_array_set_clear_func(recorder->written, clear_written);
  g_autoptr(NqCanvas) canvas = &recorder->parent;
  nq_paint_slide(canvas, export, state,
                 (NqRect){0, 0, NQ_SLIDE_POINTS, NQ_SLIDE_POINTS * NQ_SLIDE_ASPECT});
  const NqSlidePane *panes = export->lesson.panes.at;
  if (faults->len > 0)
    g_error("%s%s at size %d, step %u, panes %d %d %d", faults->str, state->lesson->name,
            state->size, state->step, panes[0], panes[1], panes[2]);
  GString *all = g_string_new(NULL);
  for (guint i = 0; i < recorder->written->len; i++)
    g_string_append(all, g_array_index(recorder->written, Written, i).text);
  g_string_replace(all, " ", "", 0);
  return g_string_free(all, FALSE);
}

static void assert_shows_the_steps_line(const char *text, const NqLessonState *state,
                                        NqProgram program) {
  g_autoptr(NqCodeListing) listing = nq_code_listing_new(state, program);
  g_auto(GStrv) lines = g_strsplit(listing->shown, "\n", -1);
  g_auto(GStrv) parts =
      g_regex_split_simple("//|#", lines[nq_code_listing_line(listing, state)], 0, 0);
  g_autoptr(GString) code = g_string_new(parts[0]);
  g_string_replace(code, " ", "", 0);
  g_assert_nonnull(strstr(text, code->str));
}

static NqSlidePanes random_panes(GRand *random, const NqLessonState *state) {
  NqSlidePanes panes;
  do {
    for (int i = 0; i < NQ_MAX_SLIDE_PANES; i++)
      panes.at[i] = g_rand_int_range(random, 0, NQ_SLIDE_PANE_KINDS);
  } while (!nq_check_slide_panes(panes, state, NULL));
  return panes;
}

static void check_run(NqLessonState *state, GRand *random) {
  const int slides = g_test_thorough() ? 200 : 6;
  const NqLesson *lesson = state->lesson;
  g_autoptr(NqExport) export = nq_export_new();
  export->subject = &nq_steps_subject;
  for (int slide = 0; slide < slides; slide++) {
    const NqProgram program = {
        &lesson->variants[g_rand_int_range(random, 0, (int)lesson->variant_count)],
        g_rand_int_range(random, 0, NQ_LANGUAGES)};
    export->lesson.program = program;
    export->style.notation = program.variant->notation;
    export->lesson.panes = slide % 2 ? random_panes(random, state) : nq_usual_slide_panes(state);
    g_autofree char *text = check_slide(export, state);
    if (export->lesson.panes.at[0] == NQ_SLIDE_CODE)
      assert_shows_the_steps_line(text, state, program);
    for (int steps = g_rand_int_range(random, 1, 4 * state->size); steps > 0; steps--)
      nq_lesson_advance(state);
  }
}

static void test_every_lesson_can_be_read_from_the_back(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(18);
  for (const NqLesson *const *lesson = nq_lessons(); *lesson; lesson++) {
    const int sizes[] = {1, 4, 8, nq_lesson_largest_size(*lesson)};
    for (gsize i = 0; i < G_N_ELEMENTS(sizes); i++) {
      g_autoptr(NqLessonState) state = nq_lesson_start(*lesson, sizes[i]);
      check_run(state, random);
    }
  }
}

static void test_every_bug_can_be_read_from_the_back(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(18);
  for (const NqBugInfo *bug = nq_next_watchable_bug(NULL); bug; bug = nq_next_watchable_bug(bug)) {
    g_autoptr(NqLessonState) state =
        nq_start_checked_run(nq_default_lesson(), bug->name, 6, (NqStartOptions){0}, NULL);
    check_run(state, random);
  }
}

static void test_a_long_title_is_cut_and_not_shrunk(void) {
  g_autoptr(NqLessonState) state = nq_lesson_start(nq_default_lesson(), 4);
  g_autoptr(NqExport) export = nq_export_new();
  export->subject = &nq_steps_subject;
  export->page.title = g_strnfill(300, 'W');
  export->lesson.program.variant = state->lesson->variants;
  export->lesson.panes = nq_usual_slide_panes(state);
  g_autofree char *text = check_slide(export, state);
  g_assert_nonnull(strstr(text, "W…"));
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/slides/every-lesson-can-be-read-from-the-back",
                  test_every_lesson_can_be_read_from_the_back);
  g_test_add_func("/slides/every-bug-can-be-read-from-the-back",
                  test_every_bug_can_be_read_from_the_back);
  g_test_add_func("/slides/a-long-title-is-cut-and-not-shrunk",
                  test_a_long_title_is_cut_and_not_shrunk);
  return g_test_run();
}
