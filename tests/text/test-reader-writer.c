#include "base/failure.h"
#include "oracle.h"
#include "text/reader.h"
#include "text/writer.h"

#include <locale.h>

static NqReading *read_bytes(const char *text, gsize length, NqReadHints hints, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, length);
  return nq_read_output(bytes, &hints, NULL, error);
}

static char *describe_board(const NqReading *reading, guint index) {
  char *flaw = nq_describe_flaw(reading->boards, index);
  if (flaw)
    return flaw;
  g_autoptr(NqPosition) position = nq_position_new(0);
  nq_board_list_get(reading->boards, index, position);
  char *columns = nq_write_position(position, NQ_TEXT_FORMAT_COLUMNS, 0, NULL);
  return columns ? g_strchomp(columns) : g_strdup("(other)");
}

/* The boards as columns with bars between, "=total" (after its size, where there are several),
 * "†crash@place" and "?" for a note; or "!" and the error. */
static char *meaning(const char *text, gsize length, NqReadHints hints) {
  g_autoptr(GError) error = NULL;
  g_autoptr(NqReading) reading = read_bytes(text, length, hints, &error);
  if (!reading)
    return g_strconcat("!", error->message, NULL);
  GString *said = g_string_new(NULL);
  for (guint i = 0; i < nq_board_list_length(reading->boards); i++) {
    g_autofree char *board = describe_board(reading, i);
    g_string_append_printf(said, "%s%s", i > 0 ? "|" : "", board);
  }
  for (guint i = 0; i < reading->sections->len; i++) {
    const NqSection *section = nq_section_at(reading->sections, i);
    if (section->has_total && reading->sections->len > 1)
      g_string_append_printf(said, " %d", section->size);
    if (section->has_total)
      g_string_append_printf(said, "=%" G_GUINT64_FORMAT, section->total);
  }
  if (reading->crash.line != 0)
    g_string_append_printf(said, "†%s@%s", reading->crash.message,
                           reading->crash.place ? reading->crash.place : "");
  if (reading->doubt_about_boards.line != 0 || reading->doubt_about_total.line != 0)
    g_string_append(said, "¿");
  if (reading->notes->len > 0)
    g_string_append_c(said, '?');
  return g_string_free(said, FALSE);
}

#define FIRST "1 3 0 2"
#define BOTH "1 3 0 2|2 0 3 1"

static const struct {
  const char *text, *means;
  NqReadHints hints;
} CASES[] = {
#include "cases.inc"
};

static const struct {
  const char *encoding, *line_end;
  const char *mark; /* of the byte order, where the converter writes none */
} VARIANTS[] = {
    {.encoding = "UTF-8", .line_end = "\n"},
    {.encoding = "UTF-16", .line_end = "\r\n"},
    {.encoding = "UTF-16BE", .line_end = "\r", .mark = "\ufeff"},
    {.encoding = "GB18030", .line_end = " \n"},
};

static void test_cases_mean_the_same_in_every_encoding(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    for (gsize variant = 0; variant < G_N_ELEMENTS(VARIANTS); variant++) {
      g_autoptr(GString) text = g_string_new(VARIANTS[variant].mark);
      g_string_append(text, CASES[i].text);
      g_string_replace(text, "\n", VARIANTS[variant].line_end, 0);
      gsize length = 0;
      g_autofree char *bytes =
          g_convert(text->str, -1, VARIANTS[variant].encoding, "UTF-8", NULL, &length, NULL);
      g_autofree char *means = meaning(bytes, length, CASES[i].hints);
      if (!g_str_equal(means, CASES[i].means)) {
        g_test_fail_printf("in %s, “%s” gave “%s”, not “%s”", VARIANTS[variant].encoding,
                           CASES[i].text, means, CASES[i].means);
        g_autofree char *text_in_a_line = g_strescape(CASES[i].text, NULL);
        g_printerr("%s: %s gave “%s”, not “%s”\n", VARIANTS[variant].encoding, text_in_a_line,
                   means, CASES[i].means);
        break;
      }
    }
  }
}

static void assert_reads_back(const GString *text, GPtrArray *positions, NqReadHints hints) {
  g_autoptr(GError) error = NULL;
  g_autoptr(NqReading) reading = read_bytes(text->str, text->len, hints, &error);
  g_autoptr(NqPosition) position = nq_position_new(0);
  gboolean same = reading && nq_board_list_length(reading->boards) == positions->len;
  for (guint i = 0; same && i < positions->len; i++) {
    nq_board_list_get(reading->boards, i, position);
    same = nq_position_equal(position, positions->pdata[i]);
  }
  if (!same)
    g_error("not read back (%s):\n%s", error ? error->message : "differs", text->str);
}

/* Writes up to `count` solutions from a random place in the list, and reads them back. */
static void round_trip(GArray *solutions, guint count, NqTextFormat format, int base,
                       GRand *random) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autoptr(GPtrArray) positions = g_ptr_array_new_with_free_func((GDestroyNotify)nq_position_free);
  NqWriter writer = {.format = format, .base = base, .text = text};
  const guint first = (guint)g_rand_int_range(random, 0, (int)solutions->len);
  for (guint i = first; i < MIN(solutions->len, first + count); i++) {
    NqPosition *position = nq_position_new_from_solution(solution_at(solutions, i));
    g_ptr_array_add(positions, position);
    nq_writer_add(&writer, position);
  }
  nq_writer_finish(&writer);
  assert_reads_back(text, positions, (NqReadHints){0});
}

static void test_solutions_read_back(void) {
  static const int sizes[] = {1, 4, 5, 6, 7, 8, 9, 10, 11};
  static const guint counts[] = {1, 6, 11};
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  for (gsize s = 0; s < G_N_ELEMENTS(sizes); s++) {
    g_autoptr(GArray) solutions = oracle_solutions(&(NqBoard){.size = sizes[s]}, FALSE);
    for (gsize c = 0; c < G_N_ELEMENTS(counts); c++)
      for (int base = 0; base <= 1; base++)
        for (NqTextFormat format = 0; format < NQ_TEXT_FORMATS; format++)
          round_trip(solutions, counts[c], format, base, random);
  }
}

static void test_unfinished_boards_read_back(void) {
  enum { ROUNDS = 600, SMALLEST = 4, SIZES = NQ_MAX_SIZE - SMALLEST + 1 };
  g_autoptr(GRand) random = g_rand_new_with_seed(10);
  for (int round = 0; round < ROUNDS; round++) {
    const NqBoard board = oracle_random_board(random, SMALLEST + round % SIZES);
    g_autoptr(GPtrArray) positions =
        g_ptr_array_new_with_free_func((GDestroyNotify)nq_position_free);
    g_ptr_array_add(positions, nq_position_new_from_board(&board));
    g_autoptr(GString) text = g_string_new(NULL);
    nq_writer_add(
        &(NqWriter){.format = round % 2 ? NQ_TEXT_FORMAT_GRID : NQ_TEXT_FORMAT_JSON, .text = text},
        positions->pdata[0]);
    assert_reads_back(text, positions, (NqReadHints){0});
  }
}

static void test_each_format_has_its_text(void) {
  const char *const expected[NQ_TEXT_FORMATS] = {
      [NQ_TEXT_FORMAT_COLUMNS] = "1 3 0 2\n",
      [NQ_TEXT_FORMAT_ARRAY] = "[1, 3, 0, 2]\n",
      [NQ_TEXT_FORMAT_GRID] = "* Q * *\n* * * Q\nQ * * *\n* * Q *\n",
      [NQ_TEXT_FORMAT_TEXTBOOK] = "[-1, 2, 4, 1, 3]\n* Q * *\n* * * Q\nQ * * *\n* * Q *\n1\n",
      [NQ_TEXT_FORMAT_LEETCODE] = "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n",
      [NQ_TEXT_FORMAT_ALGEBRAIC] = "b4 d3 a2 c1\n",
      [NQ_TEXT_FORMAT_FEN] = "1Q2/3Q/Q3/2Q1 w - - 0 1\n",
      [NQ_TEXT_FORMAT_JSON] =
          "{\"version\":1,\"size\":4,\"queens\":[[0,1],[1,3],[2,0],[3,2]],\"blocked\":[]}\n",
  };
  g_autoptr(NqPosition) solution =
      nq_position_new_from_solution(&(NqSolution){.size = 4, .columns = {1, 3, 0, 2}});
  for (NqTextFormat format = 0; format < NQ_TEXT_FORMATS; format++) {
    g_autofree char *text = nq_write_position(solution, format, 0, NULL);
    g_assert_cmpstr(text, ==, expected[format]);
  }
}

static void test_only_grid_and_json_hold_any_board(void) {
  /* Two queens and a blocked square, all in the top row. */
  const NqBoard board = {
      .size = 4, .queens.rows[0] = nq_bit(0) | nq_bit(1), .blocked.rows[0] = nq_bit(2)};
  g_autoptr(NqPosition) odd = nq_position_new_from_board(&board);
  for (NqTextFormat format = 0; format < NQ_TEXT_FORMATS; format++)
    g_assert_cmpint(nq_text_format_holds(format, odd, NULL), ==,
                    format == NQ_TEXT_FORMAT_GRID || format == NQ_TEXT_FORMAT_JSON);
}

static void test_each_format_has_its_title(void) {
  const char *const titles[NQ_TEXT_FORMATS] = {
      [NQ_TEXT_FORMAT_COLUMNS] = "Columns",   [NQ_TEXT_FORMAT_ARRAY] = "Array",
      [NQ_TEXT_FORMAT_GRID] = "Grid",         [NQ_TEXT_FORMAT_TEXTBOOK] = "Textbook",
      [NQ_TEXT_FORMAT_LEETCODE] = "LeetCode", [NQ_TEXT_FORMAT_ALGEBRAIC] = "Algebraic",
      [NQ_TEXT_FORMAT_FEN] = "FEN",           [NQ_TEXT_FORMAT_JSON] = "JSON",
  };
  for (NqTextFormat format = 0; format < NQ_TEXT_FORMATS; format++)
    g_assert_cmpstr(nq_text_format_title(format), ==, titles[format]);
}

/* Only the start of a series is tried in every layout, and what comes later must not be lost. */
static void test_a_long_text_is_read_to_its_end(void) {
  enum { LINES = 20000 };
  g_autoptr(GString) text = g_string_new(NULL);
  for (int i = 0; i < LINES; i++)
    g_string_append(text, "going deeper\n");
  for (int i = 0; i < LINES; i++)
    g_string_append_printf(text, "No. %d\n2 4 1 3\n", i);
  g_string_append(text, "Q...\n.Q..\n..Q.\n...Q\n1 n/a 4 2\n");
  g_autoptr(NqReading) reading = read_bytes(text->str, text->len, (NqReadHints){0}, NULL);
  g_assert_cmpuint(nq_board_list_length(reading->boards), ==, LINES + 2);
  g_autofree char *flaw = nq_describe_flaw(reading->boards, LINES + 1);
  g_assert_cmpstr(flaw, ==, "Line 60005: “n” stands in place of a number");
}

static void test_binary_data_is_refused(void) {
  static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
  g_autofree char *binary = meaning(png, sizeof png - 1, (NqReadHints){0});
  g_assert_cmpstr(binary, ==, "!This is binary data, not text");
}

static void test_deep_nesting_is_refused(void) {
  enum { DEPTH = 200000 };
  g_autofree char *brackets = g_strnfill(DEPTH, '[');
  g_autofree char *nested = meaning(brackets, DEPTH, (NqReadHints){0});
  g_assert_cmpstr(nested, ==, "!No board found in this text");
}

int main(int argc, char **argv) {
  setlocale(LC_ALL, "");
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/reader-writer/cases-mean-the-same-in-every-encoding",
                  test_cases_mean_the_same_in_every_encoding);
  g_test_add_func("/reader-writer/solutions-read-back", test_solutions_read_back);
  g_test_add_func("/reader-writer/unfinished-boards-read-back", test_unfinished_boards_read_back);
  g_test_add_func("/reader-writer/each-format-has-its-text", test_each_format_has_its_text);
  g_test_add_func("/reader-writer/only-grid-and-json-hold-any-board",
                  test_only_grid_and_json_hold_any_board);
  g_test_add_func("/reader-writer/each-format-has-its-title", test_each_format_has_its_title);
  g_test_add_func("/reader-writer/a-long-text-is-read-to-its-end",
                  test_a_long_text_is_read_to_its_end);
  g_test_add_func("/reader-writer/binary-data-is-refused", test_binary_data_is_refused);
  g_test_add_func("/reader-writer/deep-nesting-is-refused", test_deep_nesting_is_refused);
  return g_test_run();
}
