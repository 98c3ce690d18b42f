#include "lessons/code-listing.h"

#include "lessons/listings-resource.h"

#include <glib/gi18n.h>

/* Room for a short line with its comment, or a loop with its values. */
enum { LEAST_WIDTH = 55 };

/* For the comment that calls a line wrong or right. */
enum { ROLE_COMMENT_WIDTH = 8 };

static const struct {
  const char *title, *file, *comment_sign, *comment_start;
} LANGUAGES[NQ_LANGUAGES] = {
    [NQ_LANGUAGE_C] = {.title = "C", .file = "c", .comment_sign = "//", .comment_start = " // "},
    [NQ_LANGUAGE_JAVA] = {.title = "Java",
                          .file = "java",
                          .comment_sign = "//",
                          .comment_start = " // "},
    [NQ_LANGUAGE_PYTHON] = {.title = "Python",
                            .file = "python",
                            .comment_sign = "#",
                            .comment_start = "  # "},
};

const char *nq_language_title(NqLanguage language) {
  return LANGUAGES[language].title;
}

const char *nq_language_name(NqLanguage language) {
  return LANGUAGES[language].file;
}

char *nq_in_language(const char *code, NqLanguage language) {
  GString *text = g_string_new(code);
  if (language == NQ_LANGUAGE_JAVA) {
    g_string_replace(text, "abs(", "Math.abs(", 0);
    g_string_replace(text, "exit(", "System.exit(", 0);
  }
  return g_string_free(text, FALSE);
}

/* Cuts them off the line, each with the space before it. */
static void take_tags(NqCodeListing *listing, char *line, int number) {
  for (char *tag = g_strrstr(line, " @"); tag; tag = g_strrstr(line, " @")) {
    g_hash_table_insert(listing->lines, g_strdup(tag + strlen(" @")), GINT_TO_POINTER(number));
    *tag = '\0';
    listing->first_line = MIN(listing->first_line, number);
    listing->last_line = number;
  }
}

static void add_comment(char **line, const char *text, NqLanguage language) {
  g_autofree char *code = *line;
  *line = g_strconcat(code, LANGUAGES[language].comment_start, text, NULL);
}

static void add_comments(const NqCodeListing *listing, GStrv lines, const NqComment *comments,
                         NqLanguage language) {
  for (const NqComment *comment = comments; comment && comment->tag; comment++) {
    const int number = nq_code_listing_find(listing, comment->tag);
    if (number >= 0)
      add_comment(&lines[number], _(comment->text), language);
  }
}

/* While the lines still have their tags. */
static void find_roles(NqCodeListing *listing, GStrv lines) {
  listing->roles = g_new0(NqLineRole, g_strv_length(lines));
  for (int number = 1; number < listing->line_count; number++) {
    if (g_str_has_suffix(lines[number], NQ_RIGHT_LINE_TAG)) {
      listing->roles[number - 1] = NQ_ROLE_WRONG;
      listing->roles[number] = NQ_ROLE_RIGHT;
    }
  }
}

static void name_roles(NqCodeListing *listing, GStrv lines, NqLanguage language) {
  for (int number = 0; lines[number]; number++) {
    const NqLineRole role = listing->roles[number];
    if (role == NQ_ROLE_PLAIN)
      continue;
    listing->widest_line =
        MAX(listing->widest_line, (int)strlen(lines[number]) + ROLE_COMMENT_WIDTH);
    /* Translators: comments on a line of a program, and on its correction. */
    add_comment(&lines[number], role == NQ_ROLE_WRONG ? _("wrong") : _("correct"), language);
  }
}

static void comment_out_right_lines(const NqCodeListing *listing, GStrv lines,
                                    NqLanguage language) {
  for (int number = 0; lines[number]; number++) {
    if (listing->roles[number] != NQ_ROLE_RIGHT)
      continue;
    g_autofree char *code = lines[number];
    const int indent = (int)strspn(code, " ");
    lines[number] =
        g_strdup_printf("%*s%s %s", indent, "", LANGUAGES[language].comment_sign, code + indent);
  }
}

static char *load_source(const NqLessonState *state, NqProgram program) {
  const char *folder = state->lesson->name;
  const char *file = nq_variant_name(state->lesson, program.variant);
  g_autofree char *path =
      g_strdup_printf("/listings/%s/%s-%s.txt", folder, file, LANGUAGES[program.language].file);
  g_autoptr(GBytes) bytes =
      g_resource_lookup_data(nq_listings_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (!bytes)
    g_error("%s is not listed in meson.build", path);
  GString *tagged = g_string_new(g_bytes_get_data(bytes, NULL));
  g_string_replace(tagged, "@N@", nq_count_label((guint64)state->size).text, 0);
  if (state->lesson->edit_listing)
    state->lesson->edit_listing(state, program, tagged);
  return g_string_free(tagged, FALSE);
}

NqCodeListing *nq_code_listing_parse(const char *tagged, const NqComment *comments,
                                     NqLanguage language) {
  NqCodeListing *listing = g_new(NqCodeListing, 1);
  *listing = (NqCodeListing){.lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                             .first_line = G_MAXINT};
  g_auto(GStrv) lines = g_strsplit(tagged, "\n", -1);
  listing->line_count = (int)g_strv_length(lines) - 1; /* the last one ends in a newline */
  find_roles(listing, lines);
  for (int number = 0; lines[number]; number++)
    take_tags(listing, lines[number], number);
  listing->widest_line = LEAST_WIDTH;
  for (int number = listing->first_line; number <= listing->last_line; number++)
    listing->widest_line = MAX(listing->widest_line, (int)strlen(lines[number]));
  add_comments(listing, lines, comments, language);
  name_roles(listing, lines, language);
  listing->shown = g_strjoinv("\n", lines);
  comment_out_right_lines(listing, lines, language);
  listing->source = g_strjoinv("\n", lines);
  return listing;
}

NqCodeListing *nq_code_listing_new(const NqLessonState *state, NqProgram program) {
  if (state->lesson->listing)
    return state->lesson->listing(state, program);
  g_autofree char *tagged = load_source(state, program);
  return nq_code_listing_parse(tagged, state->lesson->comments, program.language);
}

NqCodeListing *nq_code_listing_new_unmarked(const NqLessonState *state, NqProgram program) {
  g_autofree char *tagged = load_source(state, program);
  g_auto(GStrv) parts = g_regex_split_simple(".*" NQ_RIGHT_LINE_TAG "\n", tagged, 0, 0);
  g_autofree char *without_right_lines = g_strjoinv("", parts);
  return nq_code_listing_parse(without_right_lines, state->lesson->comments, program.language);
}

gboolean nq_is_wrong_line(const NqLessonState *state, NqProgram program, int line) {
  g_autoptr(NqCodeListing) marked = nq_code_listing_new(state, program);
  int unmarked_line = 0;
  for (int i = 0; i < marked->line_count; i++)
    if (marked->roles[i] != NQ_ROLE_RIGHT && unmarked_line++ == line)
      return marked->roles[i] == NQ_ROLE_WRONG;
  return FALSE;
}

void nq_code_listing_free(NqCodeListing *listing) {
  g_free(listing->source);
  g_free(listing->shown);
  g_free(listing->roles);
  g_hash_table_unref(listing->lines);
  g_free(listing);
}

int nq_code_listing_find(const NqCodeListing *listing, const char *tag) {
  gpointer line = NULL;
  if (!g_hash_table_lookup_extended(listing->lines, tag, NULL, &line))
    return -1;
  return GPOINTER_TO_INT(line);
}

int nq_code_listing_line(const NqCodeListing *listing, const NqLessonState *state) {
  return nq_code_listing_find(listing, state->lesson->listing_tag(state));
}

char *nq_frame_status(const NqStackFrame *frame, const NqCodeListing *listing) {
  if (!frame->waits_at)
    return g_strdup(frame->activity);
  return g_strdup_printf(_("waits at line %d"), nq_code_listing_find(listing, frame->waits_at) + 1);
}
