/* An attempt as a program in each language. Only what the student works on is shown. */
#include "lessons/attempt/machine.h"

static const char *const LINE_TAGS[NQ_SEARCH_LINES] = {"full", "solution", "count", "return",
                                                       "loop", "store",    "test",  "recurse"};
static const char *const BLANK_TAGS[NQ_BLANKS] = {"scan", "column", "diagonal", "passes"};
static const char EMPTY_BLANK[] = "______";

static const char *const FILLINGS[NQ_BLANKS][NQ_MOST_FILLINGS + 1] = {
    [NQ_BLANK_END] = {[NQ_END_SIZE] = "SIZE",
                      [NQ_END_N_MINUS_1] = "n - 1",
                      [NQ_END_N] = "n",
                      [NQ_END_N_PLUS_1] = "n + 1"},
    [NQ_BLANK_COLUMN] = {[NQ_COLUMN_I] = "i",
                         [NQ_COLUMN_OF_I] = "array[i]",
                         [NQ_COLUMN_N] = "n",
                         [NQ_COLUMN_OF_N] = "array[n]"},
    [NQ_BLANK_DISTANCE] = {[NQ_DISTANCE_SIGNED] = "array[n]-array[i]",
                           [NQ_DISTANCE_FROM_ROW] = "abs(array[n]-i)",
                           [NQ_DISTANCE_ABS] = "abs(array[n]-array[i])",
                           [NQ_DISTANCE_ABS_REVERSED] = "abs(array[i]-array[n])"},
    [NQ_BLANK_ANSWER] = {[NQ_ANSWER_FALSE] = "false", [NQ_ANSWER_TRUE] = "true"},
};

/* In `judge`, $1 to $4 are the blanks. In `program`, $FUNCTIONS is judge() and check(). */
typedef struct {
  int indent_width;
  const char *lines[NQ_SEARCH_LINES];
  const char *check_start, *empty_body, *block_end, *judge, *program;
} Dialect;

#define LINES_WITH_BRACES                                                                          \
  .indent_width = 2, .block_end = "}",                                                             \
  .lines = {"if (n == SIZE) {",                                                                    \
            "print();",                                                                            \
            "count++;",                                                                            \
            "return;",                                                                             \
            "for (int i = 0; i < SIZE; i++) {",                                                    \
            "array[n] = i;",                                                                       \
            "if (judge(n)) {",                                                                     \
            "check(n + 1);"}

#define JUDGE_WITH_BRACES(start, abs)                                                              \
  start " judge(int n) { @safe\n"                                                                  \
        "  for (int i = 0; i < $1; i++) { @scan\n"                                                 \
        "    if (array[n] == $2) @column\n"                                                        \
        "      return false;\n"                                                                    \
        "    if (" abs "(n-i) == $3) @diagonal\n"                                                  \
        "      return false;\n"                                                                    \
        "  }\n"                                                                                    \
        "  return $4; @passes\n"                                                                   \
        "}\n"

static const Dialect DIALECTS[NQ_LANGUAGES] = {
    [NQ_LANGUAGE_C] = {LINES_WITH_BRACES, .check_start = "void check(int n) { @call\n",
                       .judge = JUDGE_WITH_BRACES("bool", "abs"),
                       .program =
                           "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n\n"
                           "#define SIZE $SIZE\nint array[SIZE];\nint count;\n\n"
                           "void print(void) {\n"
                           "  for (int i = 0; i < SIZE; i++)\n"
                           "    printf(i ? \" %d\" : \"%d\", array[i]);\n"
                           "  printf(\"\\n\");\n}\n\n$FUNCTIONS\n"
                           "int main(void) {\n  check(0);\n"
                           "  printf(\"count = %d\\n\", count);\n  return 0;\n}\n"},
    [NQ_LANGUAGE_JAVA] = {LINES_WITH_BRACES, .check_start = "static void check(int n) { @call\n",
                          .judge = JUDGE_WITH_BRACES("static boolean", "Math.abs"),
                          .program = "public class Queens {\n"
                                     "static final int SIZE = $SIZE;\n"
                                     "static int[] array = new int[SIZE];\nstatic int count;\n\n"
                                     "static void print() {\n  String line = \"\";\n"
                                     "  for (int column : array)\n    line += column + \" \";\n"
                                     "  System.out.println(line.trim());\n}\n\n$FUNCTIONS\n"
                                     "public static void main(String[] args) {\n  check(0);\n"
                                     "  System.out.println(\"count = \" + count);\n}\n}\n"},
    [NQ_LANGUAGE_PYTHON] = {.indent_width = 4,
                            .lines = {"if n == SIZE:", "print(*array)", "count += 1", "return",
                                      "for i in range(SIZE):", "array[n] = i",
                                      "if judge(n):", "check(n + 1)"},
                            .check_start = "def check(n): @call @leave\n    global count\n",
                            .empty_body = "pass",
                            .judge = "def judge(n): @safe\n"
                                     "    for i in range($1): @scan\n"
                                     "        if array[n] == $2: @column\n"
                                     "            return False\n"
                                     "        if abs(n-i) == $3: @diagonal\n"
                                     "            return False\n"
                                     "    return $4 @passes\n",
                            .program = "SIZE = $SIZE\narray = [0] * SIZE\ncount = 0\n\n$FUNCTIONS\n"
                                       "check(0)\nprint(\"count =\", count)\n"},
};

char *nq_filling_text(int blank, int filling, NqLanguage language) {
  if (!FILLINGS[blank][filling])
    return NULL;
  char *text = nq_in_language(FILLINGS[blank][filling], language);
  if (language == NQ_LANGUAGE_PYTHON && blank == NQ_BLANK_ANSWER)
    text[0] = g_ascii_toupper(text[0]);
  return text;
}

static void add_judge(GString *code, const NqMachine *machine, NqLanguage language) {
  g_string_append_printf(code, "%s\n", DIALECTS[language].judge);
  for (int blank = 0; blank < NQ_BLANKS; blank++) {
    const int filling = machine->fillings[blank];
    g_autofree char *name = g_strdup_printf("$%d", blank + 1);
    g_autofree char *text = filling > 0 ? nq_filling_text(blank, filling, language) : NULL;
    g_string_replace(code, name, text ? text : EMPTY_BLANK, 1);
  }
}

/* Nothing for NULL. Indent 0 is that of the function's body. */
static void add_line(GString *code, const Dialect *dialect, int indent, const char *text) {
  if (text)
    g_string_append_printf(code, "%*s%s\n", (indent + 1) * dialect->indent_width, "", text);
}

static void add_check(GString *code, const NqMachine *machine, const Dialect *dialect) {
  g_string_append(code, dialect->check_start);
  for (int index = 0; index < NQ_SEARCH_LINES; index++) {
    const NqCodeLine line = machine->lines[index];
    const gboolean is_last = index + 1 == NQ_SEARCH_LINES;
    g_autofree char *tagged = g_strdup_printf("%s @%s", dialect->lines[line], LINE_TAGS[line]);
    int indent = machine->indents[index];
    add_line(code, dialect, indent, tagged);
    if (is_last && nq_opens_block(line))
      add_line(code, dialect, ++indent, dialect->empty_body);
    while (indent > (is_last ? 0 : machine->indents[index + 1]))
      add_line(code, dialect, --indent, dialect->block_end);
  }
  if (dialect->block_end)
    g_string_append_printf(code, "%s @leave\n", dialect->block_end);
}

static NqCodeListing *list_functions(const NqMachine *machine, NqLanguage language,
                                     gboolean with_judge) {
  g_autoptr(GString) code = g_string_new(NULL);
  if (with_judge)
    add_judge(code, machine, language);
  add_check(code, machine, &DIALECTS[language]);
  return nq_code_listing_parse(code->str, NULL, language);
}

NqCodeListing *nq_machine_listing(const NqLessonState *state, NqProgram program) {
  const NqMachine *machine = nq_machine(state);
  NqCodeListing *listing =
      list_functions(machine, program.language, state->lesson == &nq_blanks_lesson);
  g_autoptr(NqCodeListing) both = list_functions(machine, program.language, TRUE);
  GString *whole = g_string_new(DIALECTS[program.language].program);
  g_string_replace(whole, "$SIZE", nq_count_label((guint64)state->size).text, 1);
  g_string_replace(whole, "$FUNCTIONS", both->source, 1);
  if (state->lesson == &nq_blanks_lesson)
    listing->last_line = nq_code_listing_find(listing, "call"); /* so that judge() is large */
  g_free(listing->source);
  listing->source = g_string_free(whole, FALSE);
  return listing;
}

const char *nq_machine_tag(const NqLessonState *state) {
  const NqMachine *machine = nq_machine(state);
  if (state->lesson == &nq_blanks_lesson && nq_has_just_run(machine, NQ_CODE_IF_SAFE))
    return BLANK_TAGS[machine->judgement.blank];
  switch (machine->kind) {
  case NQ_MACHINE_BEGINS:
  case NQ_MACHINE_ENDLESS:
    return "call";
  case NQ_MACHINE_EMPTY_BLANK:
    return "safe";
  case NQ_MACHINE_LEAVES:
    return "leave";
  case NQ_MACHINE_DONE:
    return "end"; /* which is not among the lines on show */
  default:
    return LINE_TAGS[nq_running_line(machine)];
  }
}

int nq_line_of_index(const NqLessonState *state, const NqCodeListing *listing, int index) {
  return nq_code_listing_find(listing, LINE_TAGS[nq_machine(state)->lines[index]]);
}

int nq_line_of_blank(const NqCodeListing *listing, int blank) {
  return nq_code_listing_find(listing, BLANK_TAGS[blank]);
}
