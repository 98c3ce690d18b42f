#include "lessons/syntax.h"

#include <math.h>

/* WCAG's least for body text. */
static const double LEAST_CONTRAST = 4.5;

/* Each token as "KIND:text", with a letter for its kind. */
static void assert_tokens(const char *source, NqLanguage language, const char *expected) {
  static const char letters[] = {[NQ_TOKEN_COMMENT] = 'c',
                                 [NQ_TOKEN_STRING] = 's',
                                 [NQ_TOKEN_KEYWORD] = 'k',
                                 [NQ_TOKEN_NUMBER] = 'n',
                                 [NQ_TOKEN_FUNCTION] = 'f'};
  g_autoptr(GArray) tokens = nq_find_tokens(source, language);
  g_autoptr(GString) found = g_string_new(NULL);
  for (guint i = 0; i < tokens->len; i++) {
    const NqToken token = g_array_index(tokens, NqToken, i);
    g_string_append_printf(found, "[%c:%.*s]", letters[token.kind], token.end - token.start,
                           source + token.start);
  }
  g_assert_cmpstr(found->str, ==, expected);
}

static void test_each_kind_is_found(void) {
  assert_tokens("if (judge(n1 + 1)) print(\"for\"); // 同一列 if", NQ_LANGUAGE_JAVA,
                "[k:if][f:judge][n:1][f:print][s:\"for\"][c:// 同一列 if]");
}

static void test_each_language_has_its_own_comments(void) {
  assert_tokens("#define N 8", NQ_LANGUAGE_C, "[k:#define][n:8]");
  assert_tokens("n // 2  # half", NQ_LANGUAGE_PYTHON, "[n:2][c:# half]");
}

static double luminance(NqColor color) {
  static const double weights[] = {0.2126, 0.7152, 0.0722};
  double sum = 0;
  for (NqChannel channel = NQ_CHANNEL_RED; channel <= NQ_CHANNEL_BLUE; channel++) {
    const double value = nq_color_channel(color, channel);
    sum +=
        weights[channel] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
  }
  return sum;
}

static void test_every_token_can_be_read_on_every_light(void) {
  for (int dark = FALSE; dark <= TRUE; dark++) {
    for (NqTokenKind token = 0; token < NQ_TOKEN_KINDS; token++) {
      for (NqHighlightKind light = NQ_HIGHLIGHT_RUNS; light < NQ_HIGHLIGHT_KINDS; light++) {
        const double text = luminance(nq_token_color(token, dark)) + 0.05;
        const double ground = luminance(nq_highlight_color(light, dark)) + 0.05;
        g_assert_cmpfloat(MAX(text, ground) / MIN(text, ground), >=, LEAST_CONTRAST);
      }
    }
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/syntax/each-kind-is-found", test_each_kind_is_found);
  g_test_add_func("/syntax/each-language-has-its-own-comments",
                  test_each_language_has_its_own_comments);
  g_test_add_func("/syntax/every-token-can-be-read-on-every-light",
                  test_every_token_can_be_read_on_every_light);
  return g_test_run();
}
