#include "grading/saved-gradebook.h"

#include "files/checksummed.h"
#include "files/input.h"
#include "files/output.h"

enum { VERSION = 1 };
static const char KIND[] = "class";
static const char CLASS[] = "Class";
static const char GRADE[] = "Grade";

static const char *const RESULTS[] = {[NQ_PENDING] = "pending",
                                      [NQ_UNCLEAR] = "unclear",
                                      [NQ_PASSED] = "passed",
                                      [NQ_FAILED] = "failed"};

/* One group of a key file, where a key that is missing stands for NULL, FALSE or 0. */
typedef struct {
  GKeyFile *keys;
  char name[sizeof "Student 4294967295 file 4294967295"];
} Group;

G_GNUC_PRINTF(2, 3)
static Group group_of(GKeyFile *keys, const char *format, ...) {
  Group group = {.keys = keys};
  va_list arguments;
  va_start(arguments, format);
  g_vsnprintf(group.name, sizeof group.name, format, arguments);
  va_end(arguments);
  return group;
}

static void set_text(const Group *group, const char *key, const char *text) {
  if (text)
    g_key_file_set_string(group->keys, group->name, key, text);
}

static void set_number_if(gboolean is_known, const Group *group, const char *key, guint64 number) {
  if (is_known)
    g_key_file_set_uint64(group->keys, group->name, key, number);
}

static void set_flag(const Group *group, const char *key, gboolean flag) {
  if (flag)
    g_key_file_set_boolean(group->keys, group->name, key, TRUE);
}

static char *text_of(const Group *group, const char *key) {
  return g_key_file_get_string(group->keys, group->name, key, NULL);
}

static guint64 number_of(const Group *group, const char *key) {
  return g_key_file_get_uint64(group->keys, group->name, key, NULL);
}

static gboolean has(const Group *group, const char *key) {
  return g_key_file_has_key(group->keys, group->name, key, NULL);
}

static void write_student(GKeyFile *keys, guint index, const NqStudent *student) {
  const Group group = group_of(keys, "Student %u", index);
  set_text(&group, "name", student->name);
  set_flag(&group, "late", student->is_late);
  set_text(&group, "feedback", student->feedback_path);
  set_text(&group, "file", student->file);
  set_text(&group, "note", student->note);
  set_text(&group, "no-work", student->why_no_work);
  set_flag(&group, "unopened", student->is_unopened);
  set_text(&group, "program", student->program ? student->program->text : NULL);
  if (student->output) {
    g_autofree char *output =
        g_base64_encode(g_bytes_get_data(student->output, NULL), g_bytes_get_size(student->output));
    set_text(&group, "output", output);
  }
  const GArray *project = student->program ? student->program->project : NULL;
  for (guint i = 0; project && i < project->len; i++) {
    const NqProjectFile *file = &g_array_index(project, NqProjectFile, i);
    const Group own = group_of(keys, "Student %u file %u", index, i);
    set_text(&own, "path", file->path);
    set_text(&own, "text", file->text);
    set_flag(&own, "included", file->is_included);
    set_flag(&own, "followed", file->is_followed);
  }
}

/* The file's path goes into a sandbox or a folder, and must stay there. */
static gboolean stays_inside(const char *path) {
  return path && !g_regex_match_simple("^/|(^|/)\\.\\.(/|$)", path, 0, 0);
}

static gboolean read_project(GKeyFile *keys, guint index, NqSource *program) {
  guint followed = 0;
  for (guint i = 0;; i++) {
    const Group group = group_of(keys, "Student %u file %u", index, i);
    if (!g_key_file_has_group(keys, group.name))
      return i == 0 || followed == 1;
    g_autofree char *path = text_of(&group, "path");
    g_autofree char *text = text_of(&group, "text");
    if (!stays_inside(path) || !text)
      return FALSE;
    nq_source_add_file(program, (NqProjectFile){.path = path,
                                                .text = text,
                                                .is_included = has(&group, "included"),
                                                .is_followed = has(&group, "followed")});
    followed += has(&group, "followed");
  }
}

static gboolean read_student(GKeyFile *keys, guint index, NqStudent *student) {
  const Group group = group_of(keys, "Student %u", index);
  *student = (NqStudent){.name = text_of(&group, "name"),
                         .is_late = has(&group, "late"),
                         .feedback_path = text_of(&group, "feedback"),
                         .file = text_of(&group, "file"),
                         .note = text_of(&group, "note"),
                         .why_no_work = text_of(&group, "no-work"),
                         .is_unopened = has(&group, "unopened")};
  g_autofree char *program = text_of(&group, "program");
  g_autofree char *output = text_of(&group, "output");
  if (!student->name || !stays_inside(student->feedback_path))
    return FALSE;
  if (program && student->file) {
    g_autoptr(GBytes) bytes = g_bytes_new(program, strlen(program));
    student->program = nq_source_new(student->file, bytes, NULL);
    return student->program && read_project(keys, index, student->program);
  }
  if (output && student->file) {
    gsize length = 0;
    guchar *bytes = g_base64_decode(output, &length);
    student->output = g_bytes_new_take(bytes, length);
  }
  return student->output || student->why_no_work;
}

static GBytes *class_record(const NqGradebook *book, const char *id) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  const Group group = group_of(keys, "%s", CLASS);
  const NqRunOptions *options = &book->options;
  set_text(&group, "id", id);
  set_text(&group, "name", book->name);
  set_number_if(TRUE, &group, "students", book->students->len);
  set_number_if(options->hints.size != 0, &group, "size", (guint64)options->hints.size);
  set_flag(&group, "from-zero", options->hints.base == NQ_BASE_ZERO);
  set_flag(&group, "from-one", options->hints.base == NQ_BASE_ONE);
  set_flag(&group, "by-column", options->hints.by_column);
  set_flag(&group, "all", options->requirement == NQ_REQUIRE_ALL);
  set_text(&group, "input", options->input);
  if (options->arguments)
    g_key_file_set_string_list(keys, CLASS, "arguments", options->arguments,
                               g_strv_length((char **)options->arguments));
  for (guint i = 0; i < book->students->len; i++)
    write_student(keys, i, book->students->pdata[i]);
  return nq_checksummed_from_keys(KIND, VERSION, keys);
}

/* NULL where it is damaged. */
static NqGradebook *read_class(GKeyFile *keys) {
  const Group group = group_of(keys, "%s", CLASS);
  g_autoptr(GPtrArray) students = g_ptr_array_new_with_free_func(nq_student_free);
  for (guint i = 0; i < number_of(&group, "students"); i++) {
    g_ptr_array_add(students, g_new(NqStudent, 1));
    if (!read_student(keys, i, students->pdata[i]))
      return NULL;
  }
  g_autofree char *name = text_of(&group, "name");
  g_autofree char *input = text_of(&group, "input");
  g_auto(GStrv) arguments = g_key_file_get_string_list(keys, CLASS, "arguments", NULL, NULL);
  NqRunOptions options = {.hints.size = (int)MIN(number_of(&group, "size"), NQ_MAX_POSITION_SIZE),
                          .hints.by_column = has(&group, "by-column"),
                          .requirement = has(&group, "all") ? NQ_REQUIRE_ALL : NQ_REQUIRE_ANY,
                          .input = input,
                          .arguments = (const char *const *)arguments};
  if (has(&group, "from-zero"))
    options.hints.base = NQ_BASE_ZERO;
  else if (has(&group, "from-one"))
    options.hints.base = NQ_BASE_ONE;
  return name && students->len > 0 ? nq_gradebook_new(name, students, options) : NULL;
}

static GBytes *grade_record(const NqGradebook *book, guint index, const char *id) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  const Group group = group_of(keys, "%s", GRADE);
  const NqGrade *grade = book->grades->pdata[index];
  const NqCounts *counts = &grade->counts;
  set_text(&group, "class", id);
  set_number_if(TRUE, &group, "student", index);
  set_text(&group, "result", RESULTS[grade->kind]);
  set_text(&group, "verdict", grade->verdict);
  set_text(&group, "reason", grade->reason);
  set_number_if(grade->line != 0, &group, "line", grade->line);
  set_text(&group, "details", grade->details);
  set_number_if(counts->size != 0, &group, "size", (guint64)counts->size);
  set_number_if(counts->is_read, &group, "boards", counts->sums.boards);
  set_number_if(counts->is_read, &group, "valid", counts->sums.valid);
  set_number_if(counts->is_read, &group, "invalid", counts->sums.invalid);
  set_number_if(counts->is_read, &group, "duplicates", counts->sums.repeats);
  set_number_if(counts->sums.knows_missing, &group, "missing", counts->sums.missing);
  set_number_if(counts->sums.has_printed_total, &group, "total", counts->sums.printed_total);
  set_text(&group, "bug", nq_bug_name(counts->bug));
  return nq_checksummed_from_keys(KIND, VERSION, keys);
}

static NqCounts read_counts(const Group *group) {
  NqCounts counts = {.size = (int)MIN(number_of(group, "size"), NQ_MAX_POSITION_SIZE),
                     .is_read = has(group, "boards"),
                     .sums = {.boards = (guint)number_of(group, "boards"),
                              .valid = (guint)number_of(group, "valid"),
                              .invalid = (guint)number_of(group, "invalid"),
                              .repeats = (guint)number_of(group, "duplicates"),
                              .knows_missing = has(group, "missing"),
                              .missing = number_of(group, "missing"),
                              .has_printed_total = has(group, "total"),
                              .printed_total = number_of(group, "total")}};
  g_autofree char *name = text_of(group, "bug");
  for (NqBug bug = NQ_BUG_NONE; bug < NQ_BUGS; bug++)
    if (g_strcmp0(nq_bug_name(bug), name) == 0)
      counts.bug = bug;
  return counts;
}

static gboolean read_grade(GKeyFile *keys, NqGradebook *book, const char *id) {
  const Group group = group_of(keys, "%s", GRADE);
  g_autofree char *its_class = text_of(&group, "class");
  g_autofree char *result = text_of(&group, "result");
  if (g_strcmp0(its_class, id) != 0)
    return TRUE;
  g_autoptr(NqGrade) grade = nq_grade_new(NQ_PENDING);
  for (NqGradeKind kind = 0; kind < G_N_ELEMENTS(RESULTS); kind++)
    if (g_strcmp0(RESULTS[kind], result) == 0)
      grade->kind = kind;
  grade->verdict = text_of(&group, "verdict");
  grade->reason = text_of(&group, "reason");
  grade->line = (guint)number_of(&group, "line");
  grade->details = text_of(&group, "details");
  grade->counts = read_counts(&group);
  if (!grade->verdict || number_of(&group, "student") >= book->students->len)
    return FALSE;
  nq_gradebook_set_grade(book, (guint)number_of(&group, "student"), grade);
  return TRUE;
}

static void append_record(GString *text, GBytes *taken) {
  g_string_append_len(text, g_bytes_get_data(taken, NULL), (gssize)g_bytes_get_size(taken));
  g_bytes_unref(taken);
}

gboolean nq_gradebook_save(const NqGradebook *book, const char *id, const char *path,
                           GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  append_record(text, class_record(book, id));
  for (guint i = 0; i < book->grades->len; i++)
    if (book->grades->pdata[i])
      append_record(text, grade_record(book, i, id));
  return nq_write_file(path, text->str, text->len, error);
}

gboolean nq_gradebook_save_grade(const NqGradebook *book, guint index, const char *id,
                                 const char *path, GError **error) {
  g_autoptr(GBytes) record = grade_record(book, index, id);
  return nq_append_to_file(path, g_bytes_get_data(record, NULL), g_bytes_get_size(record), error);
}

/* Moves `*offset` past it. NULL, and no error, where no whole record is left. */
static GKeyFile *next_record(GBytes *bytes, gsize *offset, GError **error) {
  gsize total = 0;
  const char *text = g_bytes_get_data(bytes, &total);
  const gsize length = total > *offset ? nq_checksummed_length(text + *offset, total - *offset) : 0;
  if (length == 0)
    return NULL;
  g_autoptr(GBytes) record = g_bytes_new_from_bytes(bytes, *offset, length);
  *offset += length;
  return nq_checksummed_parse(record, KIND, VERSION, error);
}

NqGradebook *nq_gradebook_load(const char *path, NqWatch *watch, GError **error) {
  g_autoptr(GBytes) bytes = nq_read_file(path, watch, error);
  if (!bytes)
    return NULL;
  gsize offset = 0;
  g_autoptr(GError) failure = NULL;
  g_autoptr(GKeyFile) first = next_record(bytes, &offset, &failure);
  g_autoptr(NqGradebook) book = first ? read_class(first) : NULL;
  g_autofree char *id = first ? g_key_file_get_string(first, CLASS, "id", NULL) : NULL;
  gboolean is_sound = book != NULL;
  while (is_sound) {
    g_autoptr(GKeyFile) keys = next_record(bytes, &offset, &failure);
    if (!keys && !failure)
      return g_steal_pointer(&book);
    is_sound = keys && read_grade(keys, book, id);
  }
  if (failure)
    g_propagate_error(error, g_steal_pointer(&failure));
  else
    nq_fail_damaged(error);
  return NULL;
}
