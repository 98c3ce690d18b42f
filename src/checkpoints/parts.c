#include "checkpoints/parts.h"

#include "base/file-names.h"
#include "checkpoints/checkpoint.h"

#include <glib/gi18n.h>

static const char SUFFIX[] = ".checkpoint";

typedef struct {
  char *name; /* of its file, for display */
  NqCount count;
} Part;

static void part_free(gpointer data) {
  Part *part = data;
  g_free(part->name);
  g_free(part);
}

static void read_file(const char *path, GPtrArray *parts, GPtrArray *faults) {
  g_autoptr(GError) error = NULL;
  Part part = {0};
  if (!nq_checkpoint_read(path, &part.count, &error)) {
    g_ptr_array_add(faults, g_strdup(error->message));
    return;
  }
  part.name = nq_display_path(path);
  g_ptr_array_add(parts, g_memdup2(&part, sizeof part));
}

static int compare_paths(gconstpointer a, gconstpointer b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

static void read_folder(const char *folder, GPtrArray *parts, GPtrArray *faults) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GDir) listing = g_dir_open(folder, 0, &error);
  if (!listing) {
    g_ptr_array_add(faults, g_strdup(error->message));
    return;
  }
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  for (const char *name = g_dir_read_name(listing); name; name = g_dir_read_name(listing))
    if (name[0] != '.' && g_str_has_suffix(name, SUFFIX))
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  g_ptr_array_sort(paths, compare_paths);
  for (guint i = 0; i < paths->len; i++)
    read_file(paths->pdata[i], parts, faults);
  if (paths->len == 0) {
    g_autofree char *name = nq_display_path(folder);
    g_ptr_array_add(
        faults, g_strdup_printf(_("The folder “%s” has no file that ends in %s"), name, SUFFIX));
  }
}

static gboolean are_of_one_count(const Part *a, const Part *b) {
  g_autofree char *difference = nq_checkpoint_difference(&a->count, &b->count);
  return difference == NULL;
}

/* A part of the count that most are of, by Boyer and Moore's vote. Without a majority, any. */
static const Part *find_typical(const GPtrArray *parts) {
  const Part *typical = parts->pdata[0];
  int lead = 0;
  for (guint i = 0; i < parts->len; i++) {
    lead += are_of_one_count(parts->pdata[i], typical) ? 1 : -1;
    if (lead < 0) {
      typical = parts->pdata[i];
      lead = 1;
    }
  }
  return typical;
}

/* Returns the parts of the typical one's count by their number, with NULL for a missing one. */
static const Part **sort_by_number(const GPtrArray *parts, const Part *typical, GPtrArray *faults) {
  const Part **numbered = g_new0(const Part *, typical->count.parts);
  for (guint i = 0; i < parts->len; i++) {
    const Part *part = parts->pdata[i];
    const int number = part->count.part;
    g_autofree char *its = nq_checkpoint_difference(&part->count, &typical->count);
    if (its) {
      g_autofree char *usual = nq_checkpoint_difference(&typical->count, &part->count);
      g_ptr_array_add(faults, g_strdup_printf(_("Foreign: “%s” has %s, but “%s” has %s"),
                                              part->name, its, typical->name, usual));
    } else if (numbered[number]) {
      g_ptr_array_add(faults, g_strdup_printf(_("Repeated: part %d is in “%s” and in “%s”"),
                                              number + 1, numbered[number]->name, part->name));
    } else {
      numbered[number] = part;
    }
  }
  return numbered;
}

typedef enum { MISSING, UNFINISHED, OVERRUN, FINISHED } PartState;

static PartState state_of(const Part *part, guint64 end) {
  if (!part)
    return MISSING;
  if (part->count.state.next_unit == end)
    return FINISHED;
  return part->count.state.next_unit < end ? UNFINISHED : OVERRUN;
}

/* "3,7-12", as a job array takes them. */
static char *list_numbers(const PartState *states, int length, PartState wanted) {
  GString *list = g_string_new(NULL);
  for (int i = 0; i < length; i++) {
    if (states[i] != wanted)
      continue;
    if (i == 0 || states[i - 1] != wanted)
      g_string_append_printf(list, list->len > 0 ? ",%d" : "%d", i + 1);
    else if (i == length - 1 || states[i + 1] != wanted)
      g_string_append_printf(list, "-%d", i + 1);
  }
  return g_string_free(list, FALSE);
}

static void report_incomplete_parts(const Part **numbered, int length, guint64 end,
                                    GPtrArray *faults) {
  static const char *const SENTENCES[FINISHED] = {
      [MISSING] = N_("Missing parts (of %d): %s"),
      [UNFINISHED] = N_("Unfinished parts (of %d): %s"),
      [OVERRUN] = N_("Parts saved past the end of their work (of %d): %s"),
  };
  g_autofree PartState *states = g_new(PartState, length);
  for (int i = 0; i < length; i++)
    states[i] = state_of(numbered[i], end);
  for (PartState state = 0; state < FINISHED; state++) {
    g_autofree char *numbers = list_numbers(states, length, state);
    if (*numbers)
      g_ptr_array_add(faults, g_strdup_printf(_(SENTENCES[state]), length, numbers));
  }
}

/* The last digits are added apart from the others, so neither sum can overflow. */
static char *add_up(const Part **numbered, int length, NqWatch *watch) {
  enum { LOW_DIGITS = 9, LOW_LIMIT = 1000000000 };
  guint64 high = 0;
  guint64 low = 0;
  for (int i = 0; i < length; i++) {
    guint64 total = 0;
    if (!nq_count_total(&numbered[i]->count, &total, watch))
      return NULL;
    high += total / LOW_LIMIT;
    low += total % LOW_LIMIT;
  }
  high += low / LOW_LIMIT;
  low %= LOW_LIMIT;
  if (high == 0)
    return g_strdup_printf("%" G_GUINT64_FORMAT, low);
  return g_strdup_printf("%" G_GUINT64_FORMAT "%0*" G_GUINT64_FORMAT, high, LOW_DIGITS, low);
}

char *nq_parts_sum(const char *const *paths, GPtrArray *faults, NqWatch *watch) {
  g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(part_free);
  for (const char *const *path = paths; *path; path++) {
    if (g_file_test(*path, G_FILE_TEST_IS_DIR))
      read_folder(*path, parts, faults);
    else
      read_file(*path, parts, faults);
  }
  if (parts->len == 0)
    return NULL;

  const Part *typical = find_typical(parts);
  const int length = typical->count.parts;
  guint64 end = 0;
  if (!nq_count_units_end(&typical->count, &end, watch))
    return NULL;
  g_autofree const Part **numbered = sort_by_number(parts, typical, faults);
  report_incomplete_parts(numbered, length, end, faults);
  return faults->len == 0 ? add_up(numbered, length, watch) : NULL;
}
