#include "models/export/export-model.h"

#include <glib/gi18n.h>

enum { BOARDS_OF_A_LONG_LIST = 100, STEPS_OF_A_LONG_SEARCH = 120 };

/* A page holds about so many boards across for so many down. */
enum { PAGE_ACROSS = 3, PAGE_DOWN = 4 };

/* A spin button holds a double, which is exact this far. */
#define LAST_START G_GUINT64_CONSTANT(1000000000000000)

/* The places of some choices. */
enum { PAPER_A4, PAPER_LETTER };
enum { THEME_OF_WINDOW, FIRST_THEME };

/* In the dialog's order. */
typedef enum {
  SUBJECT,
  FORMAT,
  FIRST_STEP,
  LAST_STEP,
  LAYOUT,
  UPPER_PANE, /* the three in the order of NqSlidePanes */
  LOWER_PANE,
  RIGHT_PANE,
  START,
  BOARDS,
  SEPARATE,
  SIZE,
  LEVEL,
  ALGORITHM,
  SEED,
  ANSWERS_APART,
  DELAY,
  PAPER,
  PAPER_OR_CROP,
  THEME,
  PIXELS,
  COLUMNS,
  ROWS,
  LABELS,
  CONFLICTS,
  ATTACKED,
  HEAT,
  TRANSPARENT,
  N_FIELDS
} FieldId;

static const char *const LAYOUTS[] = {N_("The board"), N_("The tree"), N_("A slide"), NULL};
static const char *const PAPERS[] = {"A4", N_("Letter"), NULL};
static const char *const PAPERS_OR_CROP[] = {
    [NQ_NO_PAPER] = N_("Cropped"), [NQ_A4] = "A4", [NQ_LETTER] = N_("Letter"), NULL};
static const char *const THEMES[] = {N_("As in the window"), NULL};

static const NqFieldSpec FIELDS[N_FIELDS] = {
    [SUBJECT] = {.title = N_("What to export"),
                 .section = NQ_SECTION_MAIN,
                 .kind = NQ_FIELD_CHOICE,
                 .has_long_choices = TRUE},
    [FORMAT] = {.title = N_("Format"),
                .section = NQ_SECTION_MAIN,
                .kind = NQ_FIELD_CHOICE,
                .option = NQ_EXPORT_FORMAT,
                .greys_out = TRUE},
    [FIRST_STEP] = {.title = N_("From step"), .kind = NQ_FIELD_NUMBER, .option = NQ_EXPORT_STEPS},
    [LAST_STEP] = {.title = N_("To step"), .kind = NQ_FIELD_NUMBER, .option = NQ_EXPORT_STEPS},
    [LAYOUT] = {.title = N_("Show"),
                .kind = NQ_FIELD_CHOICE,
                .option = NQ_EXPORT_STEPS,
                .key = "export-layout",
                .choices = LAYOUTS},
    [UPPER_PANE] = {.title = N_("Top left"), .kind = NQ_FIELD_CHOICE, .option = NQ_EXPORT_SLIDE},
    [LOWER_PANE] = {.title = N_("Bottom left"), .kind = NQ_FIELD_CHOICE, .option = NQ_EXPORT_SLIDE},
    [RIGHT_PANE] = {.title = N_("Right"), .kind = NQ_FIELD_CHOICE, .option = NQ_EXPORT_SLIDE},
    [START] = {.title = N_("From number"),
               .kind = NQ_FIELD_NUMBER,
               .option = NQ_EXPORT_START,
               .lower = 1,
               .upper = LAST_START},
    [BOARDS] = {.title = N_("Boards"), .kind = NQ_FIELD_NUMBER, .option = NQ_EXPORT_LIMIT},
    [SEPARATE] = {.title = N_("A file for each board"),
                  .kind = NQ_FIELD_SWITCH,
                  .option = NQ_EXPORT_SEPARATE},
    [SIZE] = {.title = N_("Board size"),
              .kind = NQ_FIELD_NUMBER,
              .option = NQ_EXPORT_WORKSHEET_SIZE},
    [LEVEL] = {.title = N_("Puzzle level"),
               .kind = NQ_FIELD_CHOICE,
               .option = NQ_EXPORT_LEVEL,
               .key = "puzzle-level"},
    [ALGORITHM] = {.title = N_("Algorithm"),
                   .kind = NQ_FIELD_CHOICE,
                   .option = NQ_EXPORT_TRACED_SEARCH},
    [SEED] = {.title = N_("Seed, for a later stretch"),
              .kind = NQ_FIELD_NUMBER,
              .option = NQ_EXPORT_TRACED_SEARCH,
              .upper = G_MAXUINT32},
    [ANSWERS_APART] = {.title = N_("Answers in a file of their own"),
                       .kind = NQ_FIELD_SWITCH,
                       .option = NQ_EXPORT_ANSWERS_APART},
    [DELAY] = {.title = N_("Milliseconds a frame"),
               .kind = NQ_FIELD_NUMBER,
               .option = NQ_EXPORT_DELAY,
               .key = "export-delay",
               .lower = NQ_SHORTEST_DELAY,
               .upper = NQ_LONGEST_DELAY,
               .increment = 100,
               .page_increment = NQ_USUAL_DELAY},
    [PAPER] = {.title = N_("Paper"),
               .kind = NQ_FIELD_CHOICE,
               .option = NQ_EXPORT_PAPER,
               .choices = PAPERS},
    [PAPER_OR_CROP] = {.title = N_("Paper"),
                       .kind = NQ_FIELD_CHOICE,
                       .option = NQ_EXPORT_PAPER_OR_CROP,
                       .choices = PAPERS_OR_CROP},
    [THEME] = {.title = N_("Board theme"),
               .section = NQ_SECTION_APPEARANCE,
               .kind = NQ_FIELD_CHOICE,
               .option = NQ_EXPORT_STYLE,
               .key = "export-theme",
               .choices = THEMES},
    [PIXELS] = {.title = N_("Width in pixels"),
                .section = NQ_SECTION_APPEARANCE,
                .kind = NQ_FIELD_NUMBER,
                .option = NQ_EXPORT_PIXELS,
                .key = "export-pixels",
                .upper = NQ_MAX_PIXELS,
                .zero_is_auto = TRUE,
                .increment = 200,
                .page_increment = 1200},
    [COLUMNS] = {.title = N_("Boards across"),
                 .section = NQ_SECTION_APPEARANCE,
                 .kind = NQ_FIELD_NUMBER,
                 .option = NQ_EXPORT_COLUMNS,
                 .key = "export-columns",
                 .upper = NQ_MAX_BOARDS_ACROSS,
                 .zero_is_auto = TRUE},
    [ROWS] = {.title = N_("Boards down"),
              .section = NQ_SECTION_APPEARANCE,
              .kind = NQ_FIELD_NUMBER,
              .option = NQ_EXPORT_ROWS,
              .key = "export-rows",
              .upper = NQ_MAX_BOARDS_ACROSS,
              .zero_is_auto = TRUE},
    [LABELS] = {.title = N_("Labels"),
                .section = NQ_SECTION_APPEARANCE,
                .kind = NQ_FIELD_SWITCH,
                .option = NQ_EXPORT_STYLE,
                .key = "export-labels"},
    [CONFLICTS] = {.title = N_("Conflict lines"),
                   .section = NQ_SECTION_APPEARANCE,
                   .kind = NQ_FIELD_SWITCH,
                   .option = NQ_EXPORT_CONFLICTS},
    [ATTACKED] = {.title = N_("Attacked squares"),
                  .section = NQ_SECTION_APPEARANCE,
                  .kind = NQ_FIELD_SWITCH,
                  .option = NQ_EXPORT_ATTACKED},
    [HEAT] = {.title = N_("Heat map"),
              .section = NQ_SECTION_APPEARANCE,
              .kind = NQ_FIELD_SWITCH,
              .option = NQ_EXPORT_HEAT},
    [TRANSPARENT] = {.title = N_("Transparent background"),
                     .section = NQ_SECTION_APPEARANCE,
                     .kind = NQ_FIELD_SWITCH,
                     .option = NQ_EXPORT_TRANSPARENT,
                     .key = "export-transparent"},
};

struct _NqExportModel {
  GObject parent;
  NqExport *offer;
  NqExportPreferences preferences;
  NqMarkChoices *scene_marks, other_marks;
  GPtrArray *subjects;                    /* behind the choices of SUBJECT */
  NqSlidePane panes[NQ_SLIDE_PANE_KINDS]; /* likewise, of each of a slide's places */
  NqExportField *fields[N_FIELDS + 1];
  gboolean adjusting; /* the fields are being set, and not by the user */
  gboolean has_details;
  char *level_note;
};

G_DEFINE_FINAL_TYPE(NqExportModel, nq_export_model, G_TYPE_OBJECT)

enum { PROP_0, PROP_HAS_DETAILS, PROP_LEVEL_NOTE, N_PROPS };
static GParamSpec *properties[N_PROPS];

enum { CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

static guint64 get(const NqExportModel *self, FieldId id) {
  return nq_export_field_value(self->fields[id]);
}

static void set(NqExportModel *self, FieldId id, guint64 value) {
  nq_export_field_set_value(self->fields[id], value);
}

static const NqExportSubject *chosen_subject(const NqExportModel *self) {
  return self->subjects->pdata[get(self, SUBJECT)];
}

static const NqFileFormat *chosen_format(const NqExportModel *self) {
  return nq_file_formats()[get(self, FORMAT)];
}

static void choose_format(NqExportModel *self, const NqFileFormat *format) {
  for (guint i = 0; nq_file_formats()[i]; i++)
    if (nq_file_formats()[i] == format)
      set(self, FORMAT, i);
}

static void fill_in_range(const NqExportModel *self, NqExport *export) {
  if (nq_export_takes(export, NQ_EXPORT_START)) {
    export->range.start = get(self, START);
    export->range.limit = get(self, BOARDS);
    export->range.separate = get(self, SEPARATE);
    if (export->range.start <= export->list_length)
      export->range.limit = MIN(export->range.limit, export->list_length - export->range.start + 1);
  } else if (nq_export_takes(export, NQ_EXPORT_STEPS)) {
    const guint64 first = get(self, FIRST_STEP);
    const guint64 last = get(self, LAST_STEP);
    export->range.start = first;
    export->range.limit = last < first ? 0 : last - first + 1;
    export->range.separate = !nq_export_takes(export, NQ_EXPORT_GRID) && last > first &&
                             !export->format->has_pages && !export->format->is_animated;
  }
}

/* What is left to choose follows from the rest. */
static void fill_in_grid(const NqExportModel *self, NqExport *export, NqExportOptions offered) {
  export->page.columns = (int)get(self, COLUMNS);
  export->page.rows = (int)get(self, ROWS);
  if (!(offered & NQ_EXPORT_ROWS))
    export->page.rows = NQ_MAX_EXPORTED_BOARDS;
  else if (export->page.rows == 0)
    export->page.rows = export->page.columns * PAGE_DOWN / PAGE_ACROSS;
  else if (export->page.columns == 0)
    export->page.columns = (export->page.rows * PAGE_ACROSS + PAGE_DOWN - 1) / PAGE_DOWN;
}

NqExport *nq_export_model_export_as(NqExportModel *model, const NqFileFormat *format) {
  NqExport *export = nq_export_copy(model->offer);
  export->subject = chosen_subject(model);
  export->format = format;
  export->lesson.layout = get(model, LAYOUT);
  fill_in_range(model, export);
  const NqExportOptions offered = nq_export_rules(export).offered;
  const guint64 theme = get(model, THEME);

  export->marks.conflicts = get(model, CONFLICTS);
  export->marks.attacked = get(model, ATTACKED);
  export->marks.heat = get(model, HEAT) && offered & NQ_EXPORT_HEAT;
  export->worksheet.size = (int)get(model, SIZE);
  export->worksheet.boards = get(model, BOARDS);
  export->worksheet.level = get(model, LEVEL);
  export->worksheet.answers_apart = get(model, ANSWERS_APART) && offered & NQ_EXPORT_ANSWERS_APART;
  if (offered & NQ_EXPORT_TRACED_SEARCH) {
    export->worksheet.lesson = nq_lessons()[get(model, ALGORITHM)];
    export->worksheet.seed = (guint32)get(model, SEED);
  }
  for (int i = 0; i < NQ_MAX_SLIDE_PANES && offered & NQ_EXPORT_SLIDE; i++)
    export->lesson.panes.at[i] = model->panes[get(model, UPPER_PANE + i)];
  export->style.theme =
      theme == THEME_OF_WINDOW ? model->preferences.window_theme : theme - FIRST_THEME;
  export->style.labels = get(model, LABELS);
  export->page.title = g_settings_get_string(model->preferences.settings, "export-title");
  export->page.delay = (int)get(model, DELAY);
  export->page.transparent = get(model, TRANSPARENT);
  if (offered & NQ_EXPORT_PIXELS)
    export->page.pixels = (int)get(model, PIXELS);
  if (offered & NQ_EXPORT_COLUMNS)
    fill_in_grid(model, export, offered);
  if (offered & NQ_EXPORT_PAPER ||
      (offered & NQ_EXPORT_PAPER_OR_CROP && get(model, PAPER_OR_CROP) != NQ_NO_PAPER))
    export->page.paper = nq_preferred_paper(&model->preferences);
  return export;
}

NqExport *nq_export_model_export(NqExportModel *model) {
  return nq_export_model_export_as(model, chosen_format(model));
}

static void update(NqExportModel *self) {
  g_autoptr(NqExport) export = nq_export_model_export(self);
  const NqExportOptions offered = nq_export_rules(export).offered;
  self->has_details = FALSE;
  for (FieldId id = 0; id < N_FIELDS; id++)
    if (nq_export_field_offer(self->fields[id], offered) &&
        FIELDS[id].section == NQ_SECTION_DETAILS)
      self->has_details = TRUE;
  g_clear_pointer(&self->level_note, g_free);
  if (offered & NQ_EXPORT_LEVEL)
    self->level_note = nq_describe_missing_level(export->worksheet.size, export->worksheet.level);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_HAS_DETAILS]);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_LEVEL_NOTE]);
  g_signal_emit(self, signals[CHANGED], 0);
}

static NqMarkChoices *marks_of_subject(NqExportModel *self) {
  return chosen_subject(self) == &nq_scene_subject ? self->scene_marks : &self->other_marks;
}

/* At the size of the board on show, as far as the worksheet has it. */
static void start_worksheet(NqExportModel *self, const NqExportSubject *subject) {
  nq_export_field_set_range(self->fields[BOARDS], 1, NQ_MAX_WORKSHEET_BOARDS);
  set(self, BOARDS, (guint64)subject->worksheet.boards);
  nq_export_field_set_range(self->fields[SIZE], (guint64)subject->worksheet.smallest_size,
                            (guint64)subject->worksheet.largest_size);
  if (self->offer->scene)
    set(self, SIZE, (guint64)self->offer->scene->position->size);
}

static void start_subject(NqExportModel *self) {
  const NqExportSubject *subject = chosen_subject(self);
  const NqFileFormat *format = nq_preferred_format(&self->preferences);
  if (subject->options & NQ_EXPORT_WORKSHEET_SIZE) {
    start_worksheet(self, subject);
    format = &nq_pdf_format;
  } else if (subject->options & NQ_EXPORT_START) {
    const guint64 length = self->offer->list_length;
    nq_export_field_set_range(self->fields[BOARDS], 1, NQ_MAX_EXPORTED_BOARDS);
    set(self, BOARDS, length <= NQ_MAX_EXPORTED_BOARDS ? length : BOARDS_OF_A_LONG_LIST);
    if (get(self, BOARDS) > BOARDS_OF_A_LONG_LIST)
      format = &nq_pdf_format;
  } else if (subject->options & NQ_EXPORT_SLIDE && !format->is_animated) {
    format = &nq_pdf_format;
  }
  choose_format(self, format);
  const NqMarkChoices *marks = marks_of_subject(self);
  set(self, CONFLICTS, marks->conflicts.chosen);
  set(self, ATTACKED, marks->attacked.chosen);
  set(self, HEAT, marks->heat.chosen);
}

static void remember_marks(NqExportModel *self) {
  NqMarkChoices *marks = marks_of_subject(self);
  const gboolean conflicts = get(self, CONFLICTS);
  if (marks == self->scene_marks && conflicts != marks->conflicts.chosen)
    g_settings_set_boolean(self->preferences.settings, "export-conflicts", conflicts);
  marks->conflicts.chosen = conflicts;
  marks->attacked.chosen = get(self, ATTACKED);
  marks->heat.chosen = get(self, HEAT);
}

/* A grid has the field PAPER, and a single picture PAPER_OR_CROP. They share the paper. */
static void load_paper(NqExportModel *self) {
  const NqPaper paper = nq_preferred_paper(&self->preferences);
  const gboolean cropped = g_settings_get_boolean(self->preferences.settings, "export-cropped");
  set(self, PAPER, paper == NQ_LETTER ? PAPER_LETTER : PAPER_A4);
  set(self, PAPER_OR_CROP, cropped ? NQ_NO_PAPER : paper);
}

static void remember_paper_or_crop(NqExportModel *self) {
  const NqPaper choice = get(self, PAPER_OR_CROP);
  g_settings_set_boolean(self->preferences.settings, "export-cropped", choice == NQ_NO_PAPER);
  if (choice != NQ_NO_PAPER)
    nq_prefer_paper(&self->preferences, choice);
}

/* A slide shows each pane once, so one that is chosen again moves. */
static void take_pane_from_other_place(NqExportModel *self, NqExportField *chosen) {
  for (FieldId id = UPPER_PANE; id <= RIGHT_PANE; id++)
    if (self->fields[id] != chosen && get(self, id) == nq_export_field_value(chosen))
      set(self, id, NQ_SLIDE_NOTHING);
}

static void on_field_changed(NqExportModel *self, GParamSpec *pspec, NqExportField *field) {
  if (self->adjusting)
    return;
  self->adjusting = TRUE;
  if (field == self->fields[SUBJECT])
    start_subject(self);
  else if (field == self->fields[FORMAT])
    g_settings_set_uint(self->preferences.settings, "export-format", chosen_format(self)->setting);
  else if (field == self->fields[PAPER])
    nq_prefer_paper(&self->preferences, get(self, PAPER) == PAPER_LETTER ? NQ_LETTER : NQ_A4);
  else if (field == self->fields[PAPER_OR_CROP])
    remember_paper_or_crop(self);
  else if (nq_export_field_spec(field)->option & NQ_EXPORT_MARKS)
    remember_marks(self);
  else if (nq_export_field_spec(field)->option == NQ_EXPORT_SLIDE)
    take_pane_from_other_place(self, field);
  load_paper(self);
  self->adjusting = FALSE;
  update(self);
}

gboolean nq_export_model_follow_file_name(NqExportModel *model, const char *name) {
  g_autoptr(NqExport) before = nq_export_model_export(model);
  const NqFileFormat *named = nq_file_format_for_name(name, NULL);
  if (named && nq_export_rules(before).offered & NQ_EXPORT_FORMAT)
    choose_format(model, named);
  g_autoptr(NqExport) after = nq_export_model_export(model);
  return after->page.paper == before->page.paper &&
         after->range.separate == before->range.separate &&
         nq_export_is_slideshow(after) == nq_export_is_slideshow(before);
}

NqExportField *const *nq_export_model_fields(NqExportModel *model) {
  return model->fields;
}

static void add_choices(NqExportModel *self) {
  for (const NqExportSubject *const *subject = nq_export_subjects(); *subject; subject++) {
    if ((*subject)->is_available(self->offer)) {
      g_ptr_array_add(self->subjects, (gpointer)*subject);
      nq_export_field_add_choice(self->fields[SUBJECT], _((*subject)->title));
    }
  }
  for (const NqFileFormat *const *format = nq_file_formats(); *format; format++)
    nq_export_field_add_choice(self->fields[FORMAT], (*format)->title);
  for (NqLevel level = 0; level < NQ_LEVELS; level++)
    nq_export_field_add_choice(self->fields[LEVEL], nq_level_title(level));
  for (NqThemeId theme = 0; theme < NQ_THEMES; theme++)
    nq_export_field_add_choice(self->fields[THEME], _(nq_theme(theme)->title));
}

/* Those that can be traced come first in the table. */
static void start_algorithm(NqExportModel *self) {
  const NqLessonState *state = self->offer->lesson_state;
  for (guint i = 0; i < NQ_LESSONS && nq_lessons()[i]->tracing_rule; i++) {
    nq_export_field_add_choice(self->fields[ALGORITHM], _(nq_lessons()[i]->title));
    if (state && state->lesson == nq_lessons()[i])
      set(self, ALGORITHM, i);
  }
}

/* Each place offers the panes that the search has. */
static void start_panes(NqExportModel *self) {
  const NqLessonState *state = self->offer->lesson_state;
  const NqSlidePanes usual = state ? nq_usual_slide_panes(state) : (NqSlidePanes){0};
  guint count = 0;
  for (NqSlidePane pane = 0; pane < NQ_SLIDE_PANE_KINDS; pane++) {
    if (state && !nq_run_has_pane(state, pane))
      continue;
    for (int i = 0; i < NQ_MAX_SLIDE_PANES; i++) {
      nq_export_field_add_choice(self->fields[UPPER_PANE + i], nq_slide_pane_title(pane));
      if (pane == usual.at[i])
        set(self, UPPER_PANE + i, count);
    }
    self->panes[count++] = pane;
  }
}

/* From the step on show, unless that is the last. */
static void start_steps(NqExportModel *self) {
  const NqLessonState *state = self->offer->lesson_state;
  const guint64 first = state && state->event != NQ_EVENT_END ? state->step : 0;
  nq_export_field_set_range(self->fields[FIRST_STEP], 0, self->offer->last_step);
  nq_export_field_set_range(self->fields[LAST_STEP], 0, self->offer->last_step);
  set(self, FIRST_STEP, first);
  set(self, LAST_STEP, first + STEPS_OF_A_LONG_SEARCH - 1);
}

NqExportModel *nq_export_model_new(NqExport *offer, NqMarkChoices *marks,
                                   NqExportPreferences preferences) {
  NqExportModel *self = g_object_new(NQ_TYPE_EXPORT_MODEL, NULL);
  self->offer = offer;
  self->offer->worksheet.seed = nq_puzzle_fresh_seed();
  self->scene_marks = marks;
  self->preferences = preferences;
  add_choices(self);
  start_algorithm(self);
  start_panes(self);
  start_steps(self);
  start_subject(self);
  load_paper(self);
  for (FieldId id = 0; id < N_FIELDS; id++) {
    if (FIELDS[id].key)
      g_settings_bind(preferences.settings, FIELDS[id].key, self->fields[id],
                      FIELDS[id].kind == NQ_FIELD_SWITCH ? "active" : "value",
                      G_SETTINGS_BIND_DEFAULT);
    g_signal_connect_object(self->fields[id], "notify::value", G_CALLBACK(on_field_changed), self,
                            G_CONNECT_SWAPPED);
  }
  g_signal_connect_object(preferences.settings, "changed::export-title", G_CALLBACK(update), self,
                          G_CONNECT_SWAPPED);
  update(self);
  return self;
}

static void nq_export_model_get_property(GObject *object, guint id, GValue *value,
                                         GParamSpec *pspec) {
  const NqExportModel *self = NQ_EXPORT_MODEL(object);
  switch (id) {
  case PROP_HAS_DETAILS:
    g_value_set_boolean(value, self->has_details);
    break;
  case PROP_LEVEL_NOTE:
    g_value_set_string(value, self->level_note);
    break;
  default:
    G_OBJECT_WARN_INVALID_PROPERTY_ID(object, id, pspec);
  }
}

static void nq_export_model_finalize(GObject *object) {
  NqExportModel *self = NQ_EXPORT_MODEL(object);
  for (FieldId id = 0; id < N_FIELDS; id++)
    g_object_unref(self->fields[id]);
  g_ptr_array_unref(self->subjects);
  nq_export_free(self->offer);
  g_free(self->level_note);
  G_OBJECT_CLASS(nq_export_model_parent_class)->finalize(object);
}

static void nq_export_model_class_init(NqExportModelClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = nq_export_model_get_property;
  object_class->finalize = nq_export_model_finalize;

  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  properties[PROP_HAS_DETAILS] = g_param_spec_boolean("has-details", NULL, NULL, FALSE, flags);
  properties[PROP_LEVEL_NOTE] = g_param_spec_string("level-note", NULL, NULL, NULL, flags);
  g_object_class_install_properties(object_class, N_PROPS, properties);

  signals[CHANGED] = g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void nq_export_model_init(NqExportModel *self) {
  self->subjects = g_ptr_array_new();
  self->other_marks.conflicts.chosen = TRUE;
  for (FieldId id = 0; id < N_FIELDS; id++)
    self->fields[id] = nq_export_field_new(&FIELDS[id]);
}
