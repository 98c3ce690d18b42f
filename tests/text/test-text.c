#include "failure.h"
#include "oracle.h"
#include "reader.h"
#include "writer.h"

#include <locale.h>

static NqReading *read_bytes(const char *text, gsize length, NqReadHints hints, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new(text, length);
  return nq_read(bytes, &hints, NULL, error);
}

/* The boards as columns with bars between, "=total" and "?" for a note; or "!" and the error. */
static char *meaning(const char *text, gsize length, NqReadHints hints) {
  g_autoptr(GError) error = NULL;
  g_autoptr(NqReading) reading = read_bytes(text, length, hints, &error);
  if (!reading)
    return g_strconcat("!", error->message, NULL);
  g_autoptr(NqPosition) position = nq_position_new(0);
  GString *said = g_string_new(NULL);
  for (guint i = 0; i < nq_board_list_length(reading->boards); i++) {
    nq_board_list_get(reading->boards, i, position);
    g_autofree char *flaw = nq_reading_flaw(reading, i);
    g_autofree char *columns =
        flaw ? NULL : nq_write_position(position, NQ_FORMAT_COLUMNS, 0, NULL);
    g_string_append_printf(said, "%s%s", i ? "|" : "",
                           flaw      ? flaw
                           : columns ? g_strchomp(columns)
                                     : "(other)");
  }
  if (reading->has_total)
    g_string_append_printf(said, "=%" G_GUINT64_FORMAT, reading->total);
  return g_string_free(g_string_append(said, reading->notes->len ? "?" : ""), FALSE);
}

#define FIRST "1 3 0 2"
#define BOTH "1 3 0 2|2 0 3 1"

static const struct {
  const char *text, *means;
  NqReadHints hints;
} CASES[] = {
#include "cases.inc"
};

static void test_cases(void) {
  for (gsize i = 0; i < G_N_ELEMENTS(CASES); i++) {
    const char *const line_ends[] = {"\n", "\r\n", "\r", " \n"};
    const char *const encodings[] = {"UTF-8", "UTF-16", "UTF-16BE", "GB18030"};
    for (gsize variant = 0; variant < G_N_ELEMENTS(line_ends); variant++) {
      g_autoptr(GString) text =
          g_string_append(g_string_new(variant == 2 ? "\ufeff" : ""), CASES[i].text);
      g_string_replace(text, "\n", line_ends[variant], 0);
      gsize length = 0;
      g_autofree char *bytes =
          g_convert(text->str, -1, encodings[variant], "UTF-8", NULL, &length, NULL);
      g_autofree char *means = meaning(bytes, length, CASES[i].hints);
      if (!g_str_equal(means, CASES[i].means)) {
        g_test_fail_printf("in %s, “%s” gave “%s”, not “%s”", encodings[variant], CASES[i].text,
                           means, CASES[i].means);
        g_printerr("“%s” gave “%s”, not “%s”\n", CASES[i].text, means, CASES[i].means);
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

static void test_solutions_round_trip(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(9);
  for (int size = 1; size <= 11; size += size == 1 ? 3 : 1) {
    g_autoptr(GArray) solutions = oracle_solutions(&(NqBoard){.size = size}, FALSE);
    for (int round = 0; round < 6 * NQ_FORMATS; round++) {
      g_autoptr(GString) text = g_string_new(NULL);
      g_autoptr(GPtrArray) positions =
          g_ptr_array_new_with_free_func((GDestroyNotify)nq_position_free);
      NqWriter writer = {round % NQ_FORMATS, round / NQ_FORMATS % 2, text};
      const guint first = (guint)g_rand_int_range(random, 0, (int)solutions->len);
      for (guint i = first; i < MIN(solutions->len, first + 1 + round / NQ_FORMATS / 2 * 5); i++) {
        g_ptr_array_add(positions, nq_position_new_from_solution(solution_at(solutions, i)));
        nq_writer_add(&writer, positions->pdata[i - first]);
      }
      nq_writer_finish(&writer);
      assert_reads_back(text, positions, (NqReadHints){0});
    }
  }
}

static void test_unfinished_boards_round_trip(void) {
  g_autoptr(GRand) random = g_rand_new_with_seed(10);
  for (int round = 0; round < 600; round++) {
    const NqBoard board = oracle_random_board(random, 4 + round % 29);
    g_autoptr(GPtrArray) positions =
        g_ptr_array_new_with_free_func((GDestroyNotify)nq_position_free);
    g_ptr_array_add(positions, nq_position_new_from_board(&board));
    g_autoptr(GString) text = g_string_new(NULL);
    nq_writer_add(&(NqWriter){round % 2 ? NQ_FORMAT_GRID : NQ_FORMAT_JSON, 0, text},
                  positions->pdata[0]);
    assert_reads_back(text, positions, (NqReadHints){0});
  }
}

static void test_formats(void) {
  const char *const expected[NQ_FORMATS] = {
      "1 3 0 2\n",
      "[1, 3, 0, 2]\n",
      "* Q * *\n* * * Q\nQ * * *\n* * Q *\n",
      "[-1, 2, 4, 1, 3]\n* Q * *\n* * * Q\nQ * * *\n* * Q *\n1\n",
      "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"]]\n",
      "b4 d3 a2 c1\n",
      "1Q2/3Q/Q3/2Q1 w - - 0 1\n",
      "{\"version\":1,\"size\":4,\"queens\":[[0,1],[1,3],[2,0],[3,2]],\"blocked\":[]}\n"};
  g_autoptr(NqPosition) solution = nq_position_new_from_solution(&(NqSolution){4, {1, 3, 0, 2}});
  g_autoptr(NqPosition) odd = nq_position_new_from_board(&(NqBoard){4, {{3}}, {{4}}});
  for (NqFormat format = 0; format < NQ_FORMATS; format++) {
    g_autofree char *text = nq_write_position(solution, format, 0, NULL);
    g_assert_cmpstr(text, ==, expected[format]);
    g_assert_cmpint(nq_format_holds(format, odd, NULL), ==,
                    format == NQ_FORMAT_GRID || format == NQ_FORMAT_JSON);
  }
}

static void test_refusals(void) {
  g_autofree char *binary = meaning("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16, (NqReadHints){0});
  g_assert_cmpstr(binary, ==, "!This is binary data, not text");
  g_autofree char *brackets = g_strnfill(200000, '[');
  g_autofree char *nested = meaning(brackets, 200000, (NqReadHints){0});
  g_assert_cmpstr(nested, ==, "!Line 1: brackets are nested more than 64 deep");
}

int main(int argc, char **argv) {
  setlocale(LC_ALL, "");
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/text/formats", test_formats);
  g_test_add_func("/text/refusals", test_refusals);
  g_test_add_func("/text/cases", test_cases);
  g_test_add_func("/text/round-trip/solutions", test_solutions_round_trip);
  g_test_add_func("/text/round-trip/unfinished", test_unfinished_boards_round_trip);
  return g_test_run();
}
