#include "grading/download/work.h"

#include "base/failure.h"
#include "base/file-names.h"
#include "follow/project.h"
#include "grading/grade.h"
#include "text/reader.h"

#include <glib/gi18n.h>

enum { MOST_NAMED = 3 };

static const NqOwnFile *file_at(const GArray *files, guint index) {
  return &g_array_index(files, NqOwnFile, index);
}

static int compare_paths(gconstpointer a, gconstpointer b) {
  return nq_compare_file_names(((const NqOwnFile *)a)->path, ((const NqOwnFile *)b)->path);
}

static char *list_some(const GPtrArray *paths) {
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < MIN(paths->len, MOST_NAMED); i++)
    g_string_append_printf(list, "%s“%s”", i > 0 ? _(", ") : "", (const char *)paths->pdata[i]);
  if (paths->len > MOST_NAMED)
    g_string_append_printf(list, "%s…", _(", "));
  return g_string_free(list, FALSE);
}

static NqSource *find_program(const GArray *files, GPtrArray *passed_over, NqWatch *watch,
                              GError **error) {
  g_autoptr(GArray) readable = g_array_new(FALSE, FALSE, sizeof(NqHandedIn));
  for (guint i = 0; i < files->len; i++) {
    const NqOwnFile *file = file_at(files, i);
    const NqHandedIn handed_in = {file->path, file->entry->bytes, file->upload};
    if (handed_in.bytes)
      g_array_append_val(readable, handed_in);
  }
  return nq_choose_program(readable, passed_over, watch, error);
}

typedef enum { NO_RESULT, TOTAL_ALONE, BOARDS } Contents;

static Contents contents_of(GBytes *text, NqWatch *watch) {
  g_autoptr(GError) error = NULL;
  g_autoptr(NqReading) reading = nq_read_output(text, &(NqReadHints){0}, watch, &error);
  if (!reading)
    return error->code == NQ_ERROR_NEEDS_SIZE ? TOTAL_ALONE : NO_RESULT;
  return nq_board_list_length(reading->boards) > 0 ? BOARDS : TOTAL_ALONE;
}

/* Of two with the same kind of contents, the later upload, and then the longer. */
static gboolean is_better(const NqOwnFile *file, const NqOwnFile *other) {
  if (file->upload != other->upload)
    return file->upload > other->upload;
  return g_bytes_get_size(file->entry->bytes) > g_bytes_get_size(other->entry->bytes);
}

static const NqOwnFile *find_output(const GArray *files, NqWatch *watch) {
  const NqOwnFile *best = NULL;
  Contents best_contents = NO_RESULT;
  for (guint i = 0; i < files->len; i++) {
    const NqOwnFile *file = file_at(files, i);
    if (file->entry->kind != NQ_ENTRY_TEXT || !file->entry->bytes)
      continue;
    const Contents contents = contents_of(file->entry->bytes, watch);
    if (contents > best_contents || (best && contents == best_contents && is_better(file, best))) {
      best = file;
      best_contents = contents;
    }
  }
  return best;
}

/* Of the first file that could not be read; or NULL. */
static char *describe_problem(const GArray *files) {
  for (guint i = 0; i < files->len; i++) {
    const NqOwnFile *file = file_at(files, i);
    if (file->entry->problem)
      return g_strdup_printf(_("“%s” was not read: %s."), file->path, file->entry->problem);
  }
  return NULL;
}

/* Of the first file whose encoding is not known; or NULL. Any of them may be the work. */
static char *describe_unknown_encoding(const GArray *files) {
  for (guint i = 0; i < files->len; i++) {
    const NqOwnFile *file = file_at(files, i);
    g_autoptr(GError) error = NULL;
    if (file->entry->bytes && !nq_check_encoding(file->entry->bytes, &error))
      return g_strdup_printf(_("“%s” was not read: %s."), file->path, error->message);
  }
  return NULL;
}

static gboolean has_other_archive(const GArray *files) {
  for (guint i = 0; i < files->len; i++)
    if (file_at(files, i)->entry->kind == NQ_ENTRY_OTHER_ARCHIVE)
      return TRUE;
  return FALSE;
}

static char *describe_what_there_is(const GArray *files) {
  if (files->len == 0)
    return g_strdup(_("No work was found."));
  const NqOwnFile *first = file_at(files, 0);
  if (files->len == 1 && first->entry->bytes && g_bytes_get_size(first->entry->bytes) == 0)
    return g_strdup_printf(_("“%s” is empty."), first->path);
  g_autoptr(GPtrArray) paths = g_ptr_array_new();
  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add(paths, (gpointer)file_at(files, i)->path);
  g_autofree char *list = list_some(paths);
  return g_strdup_printf(_("No program in Java, Python, C or C++ was found, only %s."), list);
}

static char *make_note(const GPtrArray *passed_over, const char *problem) {
  if (passed_over->len == 0)
    return g_strdup(problem);
  g_autofree char *list = list_some(passed_over);
  g_autofree char *others = g_strdup_printf(_("Also handed in, and not run: %s."), list);
  return g_strjoin(" ", others, problem, NULL);
}

NqStudent *nq_student_new(const NqOwner *owner, NqWatch *watch) {
  /* So that a tie goes the same way in a zip and in a folder. */
  g_array_sort(owner->files, compare_paths);
  g_autoptr(GPtrArray) passed_over = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GError) refusal = NULL;
  g_autofree char *problem = describe_problem(owner->files);
  NqStudent *student = g_new(NqStudent, 1);
  *student = (NqStudent){.name = g_strdup(owner->name),
                         .is_late = owner->is_late,
                         .feedback_path = g_strdup(owner->feedback_path),
                         .why_no_work = describe_unknown_encoding(owner->files)};
  if (student->why_no_work) {
    student->is_unopened = TRUE;
    return student;
  }
  student->program = find_program(owner->files, passed_over, watch, &refusal);
  const NqOwnFile *output = student->program || refusal ? NULL : find_output(owner->files, watch);
  if (student->program) {
    student->file = g_strdup(student->program->name);
  } else if (output) {
    student->output = g_bytes_ref(output->entry->bytes);
    student->file = g_strdup(output->path);
  } else if (refusal) {
    student->why_no_work = nq_as_sentence(refusal->message);
  } else {
    student->why_no_work =
        problem ? g_steal_pointer(&problem) : describe_what_there_is(owner->files);
    student->is_unopened = has_other_archive(owner->files);
  }
  student->note = make_note(passed_over, problem);
  return student;
}
