/* The starter and its answers come from one file for each language. A tag at the end of a line
 * names a stage, from 1: "@2+" is there once that stage is answered, "@2-" only before, and "@2="
 * always. */
#include "grading/homework/parts.h"
#include "grading/starters-resource.h"

#include <glib/gi18n.h>

static const struct {
  const char *suffix, *name; /* of the resource, and for the student */
} STARTERS[NQ_LANGUAGES] = {[NQ_LANGUAGE_C] = {"c", "queens.c"},
                            [NQ_LANGUAGE_JAVA] = {"java", "Queens.java"},
                            [NQ_LANGUAGE_PYTHON] = {"python", "queens.py"}};

/* Translators: these are comments in a program, of one line each. */
static const struct {
  const char *name, *text;
} COMMENTS[] = {
    {"$FILE", N_("The N queens. Keep these names as they are: the course calls your functions.")},
    {"$ARRAY", N_("array[n] is the column of the queen in row n. Both count from 0.")},
    {"$PRINT", N_("Stage 1: print the numbers in array on one line, such as 0 4 7 5 2 6 1 3.")},
    {"$JUDGE", N_("Stage 2: is the queen in row n safe from the queens in the rows above?")},
    {"$CHECK", N_("Stages 3 and 4: fill row n and the rows below it, and print each solution.")},
    {"$MAIN", N_("Stage 5: read SIZE first.")},
    {"$HERE", N_("Write here.")},
};

const char *nq_homework_stage_title(NqHomeworkStage stage) {
  static const char *const titles[NQ_HOMEWORK_STAGES] = {
      N_("Print a board"), N_("The safety test"), N_("One solution"), N_("All 92"), N_("Any N")};
  return _(titles[stage]);
}

const NqSourceLanguage *nq_homework_language(NqLanguage language) {
  return nq_language_by_name(STARTERS[language].name);
}

const char *nq_starter_name(NqLanguage language) {
  return STARTERS[language].name;
}

char *nq_homework_text(const char *kind, NqLanguage language) {
  g_autofree char *path = g_strdup_printf("/starters/%s-%s.txt", kind, STARTERS[language].suffix);
  g_autoptr(GBytes) bytes = g_resource_lookup_data(nq_starters_get_resource(), path, 0, NULL);
  return g_strchomp(g_strdup(g_bytes_get_data(bytes, NULL)));
}

static GStrv load_lines(NqLanguage language) {
  g_autofree char *text = nq_homework_text("starter", language);
  return g_strsplit(text, "\n", -1);
}

typedef struct {
  int stage; /* from 1; 0 for a line without a tag */
  char sign;
} Tag;

/* Cuts it off the line. */
static Tag take_tag(char *line) {
  char *start = g_strrstr(line, " @");
  if (!start)
    return (Tag){0};
  const char *text = start + strlen(" @");
  *start = '\0';
  return (Tag){.stage = g_ascii_digit_value(text[0]), .sign = text[1]};
}

char *nq_homework_program(NqLanguage language, int answered) {
  g_auto(GStrv) lines = load_lines(language);
  GString *program = g_string_new(NULL);
  for (char **line = lines; *line; line++) {
    const Tag tag = take_tag(*line);
    const gboolean is_answered = tag.stage <= answered;
    const gboolean is_left_out = is_answered ? tag.sign == '-' : tag.sign == '+';
    if (!is_left_out)
      g_string_append_printf(program, "%s\n", *line);
  }
  for (gsize i = 0; i < G_N_ELEMENTS(COMMENTS); i++)
    g_string_replace(program, COMMENTS[i].name, _(COMMENTS[i].text), 0);
  return g_string_free(program, FALSE);
}

char *nq_homework_answer(NqLanguage language, NqHomeworkStage stage) {
  /* The plain recursion that finds one solution finds them all. */
  const int number = (stage == NQ_WRITE_ALL_SOLUTIONS ? NQ_WRITE_ONE_SOLUTION : (int)stage) + 1;
  g_auto(GStrv) lines = load_lines(language);
  GString *answer = g_string_new(NULL);
  gsize indent = 0;
  for (char **line = lines; *line; line++) {
    const Tag tag = take_tag(*line);
    if (tag.stage != number || tag.sign == '-')
      continue;
    if (answer->len == 0)
      indent = strspn(*line, " ");
    g_string_append_printf(answer, "%s\n", *line + indent);
  }
  return g_strchomp(g_string_free(answer, FALSE));
}
