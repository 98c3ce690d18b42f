#include "follow/source.h"

#include "base/failure.h"
#include "base/file-names.h"
#include "base/patterns.h"
#include "files/input.h"
#include "text/reader.h"

#include <glib/gi18n.h>

/* A crash and a compiler's complaint quote lines of a program, and are none. */
static const char TERMINAL_SIGNS[] = "^(Traceback |  File \"|\\S+:[0-9]+:.*(error|错误)|\\$ )";

const NqSourceLanguage *nq_language_by_name(const char *name) {
  for (const NqSourceLanguage *language = nq_source_languages(); language->name; language++)
    if (nq_name_matches(language->file_names, name))
      return language;
  return NULL;
}

static const NqSourceLanguage *language_by_look(const char *text) {
  for (const NqSourceLanguage *language = nq_source_languages(); language->name; language++)
    if (g_regex_match_simple(language->sign, text, G_REGEX_MULTILINE, 0))
      return language;
  return NULL;
}

/* Takes the text. g_string_replace() would move all the rest at each place. */
static char *replace(char *text, const char *old, const char *new) {
  g_auto(GStrv) pieces = g_strsplit(text, old, -1);
  g_free(text);
  return g_strjoinv(new, pieces);
}

char *nq_decode_source(GBytes *bytes) {
  g_autoptr(GBytes) converted = nq_to_utf8(bytes);
  gsize length = 0;
  const char *start = g_bytes_get_data(converted, &length);
  char *text = g_utf8_make_valid(length > 0 ? start : "", (gssize)length);
  text = replace(text, "\ufeff", "");  /* a byte order mark */
  text = replace(text, "\u00a0", " "); /* with which code from a web page is often indented */
  g_autofree char *lines = replace(replace(text, "\r\n", "\n"), "\r", "\n");
  return g_strconcat(lines, g_str_has_suffix(lines, "\n") ? "" : "\n", NULL);
}

char *nq_without_comments(const NqSourceLanguage *language, const char *text) {
  /* As UTF-8, all the rest of the text would be validated at each match. */
  g_autoptr(GRegex) regex = g_regex_new(language->not_code, NQ_REGEX_BYTES, 0, NULL);
  char *code = g_regex_replace_literal(regex, text, -1, 0, "", 0, NULL);
  return code ? code : g_strdup(text);
}

/* Students hand in their code with what it printed below it. That is output to be checked. */
static gboolean has_results_beside_code(const NqSourceLanguage *language, const char *text) {
  char *code = nq_without_comments(language, text);
  g_autoptr(GBytes) bytes = g_bytes_new_take(code, strlen(code));
  g_autoptr(NqReading) reading = nq_read(bytes, &(NqReadHints){0}, NULL, NULL);
  return reading && nq_board_list_length(reading->boards) > 1;
}

const NqSourceLanguage *nq_language_of(const char *name, GBytes *bytes) {
  const NqSourceLanguage *language = nq_language_by_name(name);
  if (language || g_bytes_get_size(bytes) > NQ_MAX_SOURCE_BYTES)
    return language;
  g_autofree char *text = nq_decode_source(bytes);
  language = language_by_look(text);
  if (!language || g_regex_match_simple(TERMINAL_SIGNS, text, G_REGEX_MULTILINE, 0))
    return NULL;
  return has_results_beside_code(language, text) ? NULL : language;
}

gboolean nq_has_main(const NqSourceLanguage *language, const char *code) {
  return g_regex_match_simple(language->has_main, code, G_REGEX_MULTILINE, 0);
}

gboolean nq_is_header(const NqSourceLanguage *language, const char *name) {
  return language->header_names && nq_name_matches(language->header_names, name);
}

static NqSource *refuse_as_too_long(const char *name, GError **error) {
  nq_fail(error, NQ_ERROR_LIMIT, _("“%s” is too long: a program may have %s lines, and %d KB"),
          name, nq_count_label(NQ_MAX_SOURCE_LINES).text, NQ_MAX_SOURCE_BYTES >> 10);
  return NULL;
}

NqSource *nq_source_new(const char *name, GBytes *bytes, GError **error) {
  if (g_bytes_get_size(bytes) > NQ_MAX_SOURCE_BYTES)
    return refuse_as_too_long(name, error);
  if (!nq_check_encoding(bytes, error))
    return NULL;
  g_autoptr(NqSource) source = g_atomic_rc_box_new0(NqSource);
  source->name = g_strdup(name);
  source->text = nq_decode_source(bytes);
  source->lines = g_strsplit(source->text, "\n", -1);
  source->line_count = g_strv_length(source->lines) - 1; /* the last ends in a line feed */
  source->language = nq_language_by_name(name);
  if (!source->language)
    source->language = language_by_look(source->text);
  if (!source->language) {
    nq_fail(error, NQ_ERROR_INVALID, _("“%s” is not a program in Java, Python, C or C++"), name);
    return NULL;
  }
  if (source->line_count > NQ_MAX_SOURCE_LINES)
    return refuse_as_too_long(name, error);
  source->code = nq_without_comments(source->language, source->text);
  return g_steal_pointer(&source);
}

NqSource *nq_source_load(const char *path, NqWatch *watch, GError **error) {
  g_autoptr(GBytes) bytes = nq_read_file(path, watch, error);
  g_autofree char *name = g_filename_display_basename(path);
  return bytes ? nq_source_new(name, bytes, error) : NULL;
}

static void clear_project_file(gpointer data) {
  NqProjectFile *file = data;
  g_free(file->path);
  g_free(file->text);
}

void nq_source_add_file(NqSource *source, NqProjectFile file) {
  if (!source->project) {
    source->project = g_array_new(FALSE, FALSE, sizeof(NqProjectFile));
    g_array_set_clear_func(source->project, clear_project_file);
  }
  file.path = g_strdup(file.path);
  file.text = g_strdup(file.text);
  g_array_append_val(source->project, file);
  if (file.is_followed)
    return;
  g_autofree char *before = source->code;
  g_autofree char *code = nq_without_comments(source->language, file.text);
  source->code = g_strconcat(before, code, NULL);
}

NqSource *nq_source_ref(NqSource *source) {
  return g_atomic_rc_box_acquire(source);
}

static void clear_source(gpointer data) {
  NqSource *source = data;
  g_free(source->name);
  g_free(source->text);
  g_free(source->code);
  g_strfreev(source->lines);
  g_clear_pointer(&source->project, g_array_unref);
}

void nq_source_unref(NqSource *source) {
  g_atomic_rc_box_release_full(source, clear_source);
}

const char *nq_source_line(const NqSource *source, guint line) {
  return line >= 1 && line <= source->line_count ? source->lines[line - 1] : "";
}
