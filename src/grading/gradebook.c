#include "grading/gradebook.h"

#include "base/failure.h"
#include "grading/size-votes.h"

NqGradebook *nq_gradebook_new(const char *name, GPtrArray *students, NqRunOptions options) {
  NqGradebook *book = g_new(NqGradebook, 1);
  *book = (NqGradebook){.name = g_strdup(name),
                        .students = g_ptr_array_ref(students),
                        .options = options,
                        .grades = g_ptr_array_new_with_free_func(nq_grade_unref)};
  book->options.input = g_strdup(options.input);
  book->options.arguments = (const char *const *)g_strdupv((char **)options.arguments);
  g_ptr_array_set_size(book->grades, (int)students->len);
  return book;
}

NqGradebook *nq_gradebook_copy(const NqGradebook *book) {
  NqGradebook *copy = nq_gradebook_new(book->name, book->students, book->options);
  for (guint i = 0; i < book->grades->len; i++)
    if (book->grades->pdata[i])
      nq_gradebook_set_grade(copy, i, book->grades->pdata[i]);
  return copy;
}

void nq_gradebook_free(NqGradebook *book) {
  g_free(book->name);
  g_ptr_array_unref(book->students);
  g_free((char *)book->options.input);
  g_strfreev((char **)book->options.arguments);
  g_ptr_array_unref(book->grades);
  g_free(book);
}

void nq_gradebook_set_grade(NqGradebook *book, guint index, NqGrade *grade) {
  nq_grade_unref(book->grades->pdata[index]);
  book->grades->pdata[index] = nq_grade_ref(grade);
}

NqClassTotals nq_gradebook_totals(const NqGradebook *book) {
  NqClassTotals totals = {0};
  for (guint i = 0; i < book->students->len; i++) {
    const NqStudent *student = book->students->pdata[i];
    const NqGrade *grade = book->grades->pdata[i];
    if (nq_is_done(grade)) {
      totals.passed += grade->kind == NQ_PASSED;
      totals.failed += grade->kind == NQ_FAILED;
    } else {
      totals.pending++;
      totals.programs_to_run += student->program != NULL;
    }
  }
  return totals;
}

gboolean nq_gradebook_has_results(const NqGradebook *book) {
  return nq_gradebook_totals(book).pending < book->students->len;
}

int nq_gradebook_usual_size(const NqGradebook *book) {
  if (book->options.hints.size != 0)
    return book->options.hints.size;
  NqSizeVotes votes = NQ_NO_SIZE_VOTES;
  for (guint i = 0; i < book->grades->len; i++) {
    const NqGrade *grade = book->grades->pdata[i];
    if (grade)
      nq_vote_for_size(&votes, grade->counts.size);
  }
  return votes.commonest;
}

typedef struct {
  NqGradebook *book;
  NqGraded *graded;
  gpointer data;
  NqWatch *watch;
  guint wanted;
  atomic_uint next; /* the first student whom no thread has taken */
  GMutex lock;      /* over `done`, the setting of grades, and the calls of `graded` */
  guint done;
} Grading;

static gpointer take_students(gpointer data) {
  Grading *grading = data;
  NqGradebook *book = grading->book;
  NqWatch without_progress = {.parent = grading->watch};
  while (!nq_watch_stopped(grading->watch)) {
    const guint index = atomic_fetch_add(&grading->next, 1);
    if (index >= book->students->len)
      break;
    if (nq_is_done(book->grades->pdata[index]))
      continue;
    g_autoptr(NqGrade) grade =
        nq_grade_student(book->students->pdata[index], book->options, &without_progress);
    if (!grade)
      break;
    g_mutex_lock(&grading->lock);
    nq_gradebook_set_grade(book, index, grade);
    nq_watch_report(grading->watch, (double)++grading->done / grading->wanted);
    if (grading->graded)
      grading->graded(index, grading->data);
    g_mutex_unlock(&grading->lock);
  }
  return NULL;
}

gboolean nq_grade_class(NqGradebook *book, NqGraded *graded, gpointer data, NqWatch *watch,
                        GError **error) {
  const NqClassTotals totals = nq_gradebook_totals(book);
  if (totals.programs_to_run > 0 && !nq_can_run_programs(watch, error))
    return FALSE;
  Grading grading = {
      .book = book, .graded = graded, .data = data, .watch = watch, .wanted = totals.pending};
  g_mutex_init(&grading.lock);
  g_autoptr(GPtrArray) threads = g_ptr_array_new();
  for (int i = nq_programs_at_once(); i > 0; i--)
    g_ptr_array_add(threads, g_thread_new("grading", take_students, &grading));
  for (guint i = 0; i < threads->len; i++)
    g_thread_join(threads->pdata[i]);
  g_mutex_clear(&grading.lock);
  return grading.done == grading.wanted || nq_fail_stopped(error);
}
