#include "follow/project.h"

#include "base/failure.h"
#include "base/patterns.h"
#include "follow/project/gathering.h"

#include <glib/gi18n.h>

/* A test, a backup, or a picture or a window on top of the search. */
static const char PATH_OF_AN_EXTRA[] = "(^|[^a-z])(tests?|old|bak|backup|copy|draft)([^a-z]|$)|"
                                       "副本|备份|(?-i:[a-z]Tests?\\b|Test[A-Z])";
static const char CODE_OF_AN_EXTRA[] =
    "\\b(matplotlib|tkinter|pygame|turtle|unittest|pytest|junit|swing|javafx)\\b";
static const char LEETCODE[] = "\\b(solve|total)NQueens\\s*\\(";

/* A program that is so many times shorter than the chosen one is an IDE's "Hello, World". */
enum { TEMPLATE_SHARE = 4 };

/* A function whose body calls it with something + 1. */
static const char RECURSION[] = "\\b(?!if\\b|for\\b|while\\b|range\\b|print)(\\w+)\\s*\\([^()]*\\)"
                                "[^;(\\n]*\\s*[{:](?s:.{0,4000}?)\\b\\1\\s*\\([^;\\n]*\\+\\s*1\\b";

/* A file that may start the program, and what speaks for it, in the order of weight. */
typedef struct {
  GArray *members; /* NqProjectMember */
  gboolean can_start, has_loop, mentions_queens, is_no_extra, is_named_as_code;
  const NqCodeFile *latest;
  gsize length;
} Candidate;

static const NqProjectMember *member_at(const Candidate *candidate, guint index) {
  return &g_array_index(candidate->members, NqProjectMember, index);
}

static gboolean mentions(const char *pattern, const char *text) {
  return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

gboolean nq_is_name_of_code(const char *name) {
  for (const NqSourceLanguage *language = nq_source_languages(); language->name; language++)
    if (nq_is_header(language, name))
      return TRUE;
  return nq_language_by_name(name) != NULL;
}

static Candidate make_candidate(const NqCodeFile *start, const GPtrArray *files) {
  const char *path = start->handed_in->path;
  Candidate candidate = {.members = nq_gather_project(start, files),
                         .can_start = start->has_main || mentions(LEETCODE, start->code),
                         .is_no_extra = !mentions(PATH_OF_AN_EXTRA, path) &&
                                        !mentions(CODE_OF_AN_EXTRA, start->code),
                         .is_named_as_code = nq_language_by_name(path) != NULL,
                         .latest = start};
  for (guint i = 0; i < candidate.members->len; i++) {
    const NqCodeFile *file = member_at(&candidate, i)->file;
    candidate.mentions_queens |= file->mentions_queens;
    candidate.has_loop |= file->has_loop;
    candidate.length += strlen(file->code);
    if (nq_code_file_compare_age(file, candidate.latest) > 0)
      candidate.latest = file;
  }
  return candidate;
}

/* The best comes first. */
static int compare_candidates(gconstpointer a, gconstpointer b) {
  const Candidate *first = a;
  const Candidate *second = b;
  const int differences[] = {second->can_start - first->can_start,
                             second->has_loop - first->has_loop,
                             second->mentions_queens - first->mentions_queens,
                             second->is_no_extra - first->is_no_extra,
                             second->is_named_as_code - first->is_named_as_code,
                             nq_code_file_compare_age(second->latest, first->latest),
                             (int)second->length - (int)first->length};
  for (gsize i = 0; i < G_N_ELEMENTS(differences); i++)
    if (differences[i] != 0)
      return differences[i];
  return 0;
}

static void clear_candidate(gpointer candidate) {
  g_array_unref(((Candidate *)candidate)->members);
}

/* The files that it reads are added to `all`, which owns them. */
static void add_candidates(GArray *candidates, GPtrArray *all, const NqSourceLanguage *language,
                           const GArray *files, const GPtrArray *languages, NqWatch *watch) {
  g_autoptr(GPtrArray) own = g_ptr_array_new();
  for (guint i = 0; i < files->len && !nq_watch_stopped(watch); i++) {
    const NqHandedIn *handed_in = &g_array_index(files, NqHandedIn, i);
    if (languages->pdata[i] == language || nq_is_header(language, handed_in->path))
      g_ptr_array_add(own, nq_code_file_new(handed_in, language));
  }
  g_ptr_array_extend(all, own, NULL, NULL);
  for (guint i = 0; i < own->len && !nq_watch_stopped(watch); i++) {
    const NqCodeFile *file = own->pdata[i];
    const gboolean is_blank = file->text[strspn(file->text, " \t\n")] == '\0';
    if (file->is_header || is_blank)
      continue;
    const Candidate candidate = make_candidate(file, own);
    g_array_append_val(candidates, candidate);
  }
}

/* In a language with headers, to import a file is to copy it in. */
static gboolean is_included(const NqProjectMember *member) {
  return member->is_imported && member->file->language->header_names;
}

/* Only one file can be followed: the first that recurses, or else the longest. */
static guint find_the_search(const Candidate *candidate) {
  guint longest = 0;
  for (guint i = 0; i < candidate->members->len; i++) {
    const NqProjectMember *member = member_at(candidate, i);
    if (is_included(member))
      continue;
    if (g_regex_match_simple(RECURSION, member->file->code, NQ_REGEX_BYTES, 0))
      return i;
    if (strlen(member->file->code) > strlen(member_at(candidate, longest)->file->code))
      longest = i;
  }
  return longest;
}

static NqSource *make_source(const Candidate *candidate, GError **error) {
  const guint count = candidate->members->len;
  if (count > NQ_MAX_PROJECT_FILES) {
    nq_fail(error, NQ_ERROR_LIMIT, _("The program has more than %d files"), NQ_MAX_PROJECT_FILES);
    return NULL;
  }
  const guint followed = count > 1 ? find_the_search(candidate) : 0;
  const NqHandedIn *handed_in = member_at(candidate, followed)->file->handed_in;
  NqSource *source = nq_source_new(handed_in->path, handed_in->bytes, error);
  for (guint i = 0; source && count > 1 && i < count; i++) {
    const NqProjectMember *member = member_at(candidate, i);
    nq_source_add_file(source, (NqProjectFile){.path = member->path,
                                               .text = member->file->text,
                                               .is_included = is_included(member),
                                               .is_followed = i == followed});
  }
  return source;
}

static gboolean has_file(const Candidate *candidate, const NqCodeFile *file) {
  for (guint i = 0; i < candidate->members->len; i++)
    if (member_at(candidate, i)->file == file)
      return TRUE;
  return FALSE;
}

/* The language of each, or NULL for one that is no program. */
static GPtrArray *tell_languages(const GArray *files, GError **error) {
  g_autoptr(GPtrArray) languages = g_ptr_array_new();
  guint count = 0;
  for (guint i = 0; i < files->len && count <= NQ_MAX_SOURCES_TO_CHOOSE_FROM; i++) {
    const NqHandedIn *file = &g_array_index(files, NqHandedIn, i);
    const gboolean is_code = nq_is_name_of_code(file->path);
    const NqSourceLanguage *language =
        is_code ? nq_language_by_name(file->path) : nq_language_of(file->path, file->bytes);
    g_ptr_array_add(languages, (gpointer)language);
    count += is_code || language;
  }
  if (count <= NQ_MAX_SOURCES_TO_CHOOSE_FROM)
    return g_steal_pointer(&languages);
  nq_fail(error, NQ_ERROR_LIMIT, _("More than %d files of code were handed in"),
          NQ_MAX_SOURCES_TO_CHOOSE_FROM);
  return NULL;
}

NqSource *nq_choose_program(const GArray *files, GPtrArray *passed_over, NqWatch *watch,
                            GError **error) {
  g_autoptr(GPtrArray) languages = tell_languages(files, error);
  if (!languages)
    return NULL;
  g_autoptr(GPtrArray) all = g_ptr_array_new_with_free_func(nq_code_file_free);
  g_autoptr(GArray) candidates = g_array_new(FALSE, FALSE, sizeof(Candidate));
  g_array_set_clear_func(candidates, clear_candidate);
  for (const NqSourceLanguage *language = nq_source_languages(); language->name; language++)
    if (g_ptr_array_find(languages, language, NULL))
      add_candidates(candidates, all, language, files, languages, watch);
  if (candidates->len == 0)
    return NULL;
  g_array_sort(candidates, compare_candidates);
  const Candidate *best = &g_array_index(candidates, Candidate, 0);
  for (guint i = 1; i < candidates->len; i++) {
    const Candidate *other = &g_array_index(candidates, Candidate, i);
    const NqCodeFile *start = member_at(other, 0)->file;
    const gboolean is_template =
        !other->mentions_queens && other->length < best->length / TEMPLATE_SHARE;
    if (other->can_start && !is_template && !has_file(best, start))
      g_ptr_array_add(passed_over, g_strdup(start->handed_in->path));
  }
  return make_source(best, error);
}
