#include "lessons/moment.h"

#include "base/failure.h"
#include "files/input.h"
#include "lessons/code-listing.h"
#include "lessons/faulty-lesson.h"
#include "text/json.h"
#include "text/reader.h"
#include "text/writer.h"

#include <glib/gi18n.h>

enum { NUMBERS_OF_A_SQUARE = 2, NUMBERS_OF_AN_ARROW = 4 };

NqMoment *nq_moment_new(NqPosition *position) {
  NqMoment *moment = g_new0(NqMoment, 1);
  moment->position = position;
  return moment;
}

NqMoment *nq_moment_copy(const NqMoment *moment) {
  NqMoment *copy = g_memdup2(moment, sizeof *moment);
  copy->position = nq_position_copy(moment->position);
  if (moment->drawing)
    g_bytes_ref(moment->drawing);
  if (moment->run)
    copy->run = nq_lesson_state_copy(moment->run);
  return copy;
}

void nq_moment_free(NqMoment *moment) {
  nq_position_free(moment->position);
  g_clear_pointer(&moment->drawing, g_bytes_unref);
  g_clear_pointer(&moment->run, nq_lesson_state_free);
  g_free(moment);
}

NqProgram nq_moment_program(const NqMoment *moment) {
  return moment->program.variant ? moment->program : nq_usual_program(moment->run->lesson);
}

static void append_start(GString *text, const NqLessonState *run) {
  g_string_append(text, ",\"start\":[");
  for (int board = 0; board < run->start.given_boards; board++) {
    g_string_append(text, board > 0 ? ",[" : "[");
    for (int i = 0; i < run->size; i++)
      g_string_append_printf(text, i > 0 ? ",%d" : "%d", run->start.given[board][i]);
    g_string_append_c(text, ']');
  }
  g_string_append_c(text, ']');
}

static void append_lesson(GString *text, const NqMoment *moment) {
  const NqLessonState *run = moment->run;
  g_string_append_printf(text, ",\"lesson\":{\"algorithm\":\"%s\"", run->lesson->name);
  if (moment->program.variant && run->lesson->variant_count > 1)
    g_string_append_printf(text, ",\"variant\":\"%s\"",
                           nq_variant_name(run->lesson, moment->program.variant));
  if (moment->program.variant)
    g_string_append_printf(text, ",\"language\":\"%s\"",
                           nq_language_name(moment->program.language));
  if (run->start.bug)
    g_string_append_printf(text, ",\"bug\":\"%s\"", run->start.bug->name);
  if (nq_lesson_is_random(run->lesson))
    g_string_append_printf(text, ",\"seed\":%u", run->start.seed);
  if (run->start.by_column)
    g_string_append(text, ",\"by_column\":true");
  if (run->start.given_boards > 0)
    append_start(text, run);
  g_string_append_printf(text, ",\"step\":%u", moment->step);
  if (moment->substep > 0)
    g_string_append_printf(text, ",\"substep\":%d", moment->substep);
  g_string_append_c(text, '}');
}

static void append_marks(GString *text, GBytes *drawing) {
  g_autoptr(GString) arrows = g_string_new(NULL);
  g_autoptr(GString) squares = g_string_new(NULL);
  for (guint i = 0; i < nq_drawing_length(drawing); i++) {
    const NqArrow arrow = nq_drawing_at(drawing, i);
    GString *list = nq_arrow_is_a_square(arrow) ? squares : arrows;
    g_string_append_printf(list, "%s[%d,%d", list->len ? "," : "", arrow.from.row,
                           arrow.from.column);
    if (list == arrows)
      g_string_append_printf(list, ",%d,%d", arrow.to.row, arrow.to.column);
    g_string_append_c(list, ']');
  }
  g_string_append_printf(text, ",\"marks\":{\"arrows\":[%s],\"squares\":[%s]}", arrows->str,
                         squares->str);
}

char *nq_moment_write(const NqMoment *moment) {
  static const char END[] = "}\n";
  g_autofree char *position = nq_write_position(moment->position, NQ_TEXT_FORMAT_JSON, 0, NULL);
  GString *text = g_string_new_len(position, (gssize)(strlen(position) - strlen(END)));
  if (moment->run)
    append_lesson(text, moment);
  if (moment->drawing)
    append_marks(text, moment->drawing);
  return g_string_free(g_string_append(text, END), FALSE);
}

static gboolean fail_for_field(const char *key, GError **error) {
  return nq_fail(error, NQ_ERROR_INVALID, _("The field “%s” has a value that it cannot have"), key);
}

/* Leaves `*number` as it is, if the key is missing. */
static gboolean read_number(const char *object, const char *key, guint32 *number, GError **error) {
  g_autofree char *value = nq_json_field(object, key);
  guint64 parsed = *number;
  if (value && !g_ascii_string_to_unsigned(value, 10, 0, G_MAXUINT32, &parsed, NULL))
    return fail_for_field(key, error);
  *number = (guint32)parsed;
  return TRUE;
}

/* Rows of `width` numbers from `least` to below `size`; none, if the key is missing. */
static GArray *read_rows(const char *object, const char *key, guint width, int least, int size) {
  g_autofree char *list = nq_json_field(object, key);
  g_autoptr(GArray) numbers = nq_json_rows(list ? list : "[]", width);
  for (guint i = 0; numbers && i < numbers->len; i++)
    if (g_array_index(numbers, gint32, i) < least || g_array_index(numbers, gint32, i) >= size)
      return NULL;
  return g_steal_pointer(&numbers);
}

static gboolean read_start(const char *lesson, int size, NqStartOptions *start, GError **error) {
  g_autofree char *by_column = nq_json_field(lesson, "by_column");
  g_autoptr(GArray) given = read_rows(lesson, "start", (guint)size, NQ_LEFT_TO_CHANCE, size);
  if (by_column && !g_str_equal(by_column, "true") && !g_str_equal(by_column, "false"))
    return fail_for_field("by_column", error);
  if (!given ||
      (given->len > 0 && (size > NQ_MAX_SIZE || given->len > (guint)size * NQ_MAX_POPULATION)))
    return fail_for_field("start", error);
  start->by_column = (gint16)(g_strcmp0(by_column, "true") == 0);
  start->given_boards = (gint16)(given->len / (guint)size);
  for (guint i = 0; i < given->len; i++)
    start->given[i / (guint)size][i % (guint)size] = (gint8)g_array_index(given, gint32, i);
  return read_number(lesson, "seed", &start->seed, error);
}

static gboolean read_program(const char *lesson, NqMoment *moment, GError **error) {
  g_autofree char *variant = nq_json_field(lesson, "variant");
  g_autofree char *language = nq_json_field(lesson, "language");
  const NqLesson *search = moment->run->lesson;
  if (!variant && !language)
    return TRUE;
  moment->program = nq_usual_program(search);
  if (variant)
    moment->program.variant = nq_lesson_variant_named(search, variant, error);
  if (!moment->program.variant || !language)
    return moment->program.variant != NULL;

  for (NqLanguage known = 0; known < NQ_LANGUAGES; known++) {
    if (g_ascii_strcasecmp(language, nq_language_name(known)) == 0) {
      moment->program.language = known;
      return TRUE;
    }
  }
  return fail_for_field("language", error);
}

static gboolean read_lesson(const char *lesson, NqMoment *moment, GError **error) {
  g_autofree char *algorithm = nq_json_field(lesson, "algorithm");
  g_autofree char *bug = nq_json_field(lesson, "bug");
  NqStartOptions start = {.seed = NQ_DEFAULT_SEED};
  guint32 substep = 0;
  if (!read_start(lesson, moment->position->size, &start, error) ||
      !read_number(lesson, "step", &moment->step, error) ||
      !read_number(lesson, "substep", &substep, error))
    return FALSE;
  moment->substep = (int)MIN(substep, NQ_MAX_SIZE);
  const NqLesson *search = nq_lesson_named(algorithm, error);
  moment->run =
      search ? nq_start_checked_run(search, bug, moment->position->size, start, error) : NULL;
  return moment->run && read_program(lesson, moment, error);
}

/* A square's two numbers serve as both ends. */
static gboolean read_arrows(const char *marks, const char *key, guint width, NqMoment *moment,
                            GError **error) {
  g_autoptr(GArray) numbers = read_rows(marks, key, width, 0, moment->position->size);
  if (!numbers)
    return fail_for_field(key, error);
  if (nq_drawing_length(moment->drawing) + numbers->len / width > NQ_MAX_ARROWS)
    return nq_fail(error, NQ_ERROR_LIMIT, _("A board holds at most %s arrows and lit squares"),
                   nq_count_label(NQ_MAX_ARROWS).text);
  for (guint i = 0; i < numbers->len; i += width) {
    const gint32 *from = &g_array_index(numbers, gint32, i);
    const gint32 *to = from + width - NUMBERS_OF_A_SQUARE;
    const NqArrow arrow = {{from[0], from[1]}, {to[0], to[1]}};
    if (!nq_drawing_has(moment->drawing, arrow)) {
      g_autoptr(GBytes) before = moment->drawing;
      moment->drawing = nq_drawing_toggled(before, arrow);
    }
  }
  return TRUE;
}

static gboolean read_marks(const char *marks, NqMoment *moment, GError **error) {
  return read_arrows(marks, "arrows", NUMBERS_OF_AN_ARROW, moment, error) &&
         read_arrows(marks, "squares", NUMBERS_OF_A_SQUARE, moment, error);
}

/* NULL unless its value is an object. */
static char *object_in(const char *json, const char *key) {
  g_autofree char *value = json ? nq_json_field(json, key) : NULL;
  return value && *value == '{' ? g_steal_pointer(&value) : NULL;
}

/* The text, if it is our JSON with a lesson or with marks. Someone else's may have those keys too,
 * but has no "version" and "queens" beside them. */
static char *json_of_moment(GBytes *bytes) {
  if (g_bytes_get_size(bytes) == 0 || g_bytes_get_size(bytes) > NQ_MAX_MOMENT_BYTES)
    return NULL;
  g_autoptr(GBytes) utf8 = nq_to_utf8(bytes);
  g_autofree char *text = g_strndup(g_bytes_get_data(utf8, NULL), g_bytes_get_size(utf8));
  if (!text)
    return NULL;
  g_autofree char *version = nq_json_field(text, "version");
  g_autofree char *queens = nq_json_field(text, "queens");
  g_autofree char *lesson = object_in(text, "lesson");
  g_autofree char *marks = object_in(text, "marks");
  return version && queens && (lesson || marks) ? g_steal_pointer(&text) : NULL;
}

gboolean nq_is_moment(GBytes *text) {
  g_autofree char *json = json_of_moment(text);
  return json != NULL;
}

gboolean nq_is_moment_of_a_lesson(GBytes *text) {
  g_autofree char *json = json_of_moment(text);
  g_autofree char *lesson = object_in(json, "lesson");
  return lesson != NULL;
}

static NqPosition *read_position(GBytes *text, GError **error) {
  g_autoptr(NqReading) reading = nq_read(text, &(NqReadHints){0}, NULL, error);
  if (!reading)
    return NULL;
  const guint boards = nq_board_list_length(reading->boards);
  if (boards != 1 || reading->read_as.size > NQ_MAX_GRID_SIZE) {
    nq_fail(error, NQ_ERROR_INVALID, _("A file of a lecture holds one board, of a size up to %s"),
            nq_count_label(NQ_MAX_GRID_SIZE).text);
    return NULL;
  }
  NqPosition *position = nq_position_new(0);
  nq_board_list_get(reading->boards, 0, position);
  return position;
}

NqMoment *nq_moment_read_without_lesson(GBytes *text, GError **error) {
  NqPosition *position = read_position(text, error);
  if (!position)
    return NULL;
  g_autoptr(NqMoment) moment = nq_moment_new(position);
  g_autofree char *json = json_of_moment(text);
  g_autofree char *marks = object_in(json, "marks");
  return !marks || read_marks(marks, moment, error) ? g_steal_pointer(&moment) : NULL;
}

NqMoment *nq_moment_read(GBytes *text, GError **error) {
  g_autoptr(NqMoment) moment = nq_moment_read_without_lesson(text, error);
  g_autofree char *json = json_of_moment(text);
  g_autofree char *lesson = object_in(json, "lesson");
  if (!moment || (lesson && !read_lesson(lesson, moment, error)))
    return NULL;
  return g_steal_pointer(&moment);
}

NqMoment *nq_moment_read_named(const char *name, GBytes *text, GError **error) {
  g_autoptr(GError) cause = NULL;
  NqMoment *moment = nq_check_text_size(g_bytes_get_size(text), NQ_MAX_MOMENT_BYTES, &cause)
                         ? nq_moment_read(text, &cause)
                         : NULL;
  if (!moment)
    nq_fail(error, cause->code, _("“%s” cannot be opened. %s"), name, cause->message);
  return moment;
}
