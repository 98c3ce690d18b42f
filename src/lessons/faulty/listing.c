/* Turns a listing into the faulty program. */
#include "lessons/faulty/faulty.h"

#include "lessons/code-listing.h"

static gboolean is_for(const NqListingEdit *edit, NqProgram program) {
  return g_str_equal(program.variant->file, edit->listing);
}

/* The wrong line keeps the tags, since it is the one that runs. */
static void edit_line(const NqListingEdit *edit, NqLanguage language, char **line) {
  g_auto(GStrv) code_and_tags = g_strsplit(*line, " @", -1);
  g_autofree char *right = nq_in_language(edit->right, language);
  g_autofree char *wrong = nq_in_language(edit->wrong, language);
  const char *code = code_and_tags[0];
  if (!code || !g_strv_contains((const char *const *)code_and_tags + 1, edit->tag) ||
      !strstr(code, right))
    return;
  GString *both = g_string_new(*line);
  g_string_replace(both, right, wrong, 1);
  g_string_append_printf(both, "\n%s" NQ_RIGHT_LINE_TAG, code);
  g_free(*line);
  *line = g_string_free(both, FALSE);
}

static void make_edit(const NqListingEdit *edit, NqLanguage language, GString *source) {
  if (!edit->tag) {
    g_string_replace(source, edit->right, edit->wrong, 1);
    return;
  }
  g_auto(GStrv) lines = g_strsplit(source->str, "\n", -1);
  for (char **line = lines; *line; line++)
    edit_line(edit, language, line);
  g_autofree char *edited = g_strjoinv("\n", lines);
  g_string_assign(source, edited);
}

void nq_faulty_edit_listing(const NqLessonState *state, NqProgram program, GString *source) {
  for (const NqListingEdit *edit = state->start.bug->edits; edit->right; edit++)
    if (is_for(edit, program))
      make_edit(edit, program.language, source);
}

static gboolean is_test_of(const NqListingEdit *edit, NqProgram program, NqLineKind line) {
  const gboolean is_falling = g_strcmp0(edit->tag, "falling") == 0;
  const gboolean is_rising = g_strcmp0(edit->tag, "rising") == 0;
  if (line == NQ_LINE_COLUMN)
    return g_strcmp0(edit->tag, "column") == 0;
  if (!nq_textbook_details(program)->compares_sums) /* and so has one test for both diagonals */
    return is_falling || is_rising;
  return line == NQ_LINE_FALLING ? is_falling : is_rising;
}

char *nq_faulty_wrong_test(const NqBugInfo *bug, NqProgram program, NqLineKind line) {
  for (const NqListingEdit *edit = bug->edits; edit->right; edit++)
    if (is_for(edit, program) && is_test_of(edit, program, line))
      return nq_in_language(edit->wrong, program.language);
  return NULL;
}
