/* Makes pictures: of a scene, a range of solutions, boards that were read, a worksheet, a tree, the
 * steps of a lesson, or a comparison. */
#pragma once

#include "board/board-list.h"
#include "draw/drawings.h"
#include "draw/render.h"
#include "draw/tree.h"
#include "export/format.h"
#include "export/slide-panes.h"
#include "export/solution-range.h"
#include "files/file-pattern.h"
#include "lessons/comparison.h"
#include "lessons/moment.h"
#include "puzzles/puzzle.h"

enum { NQ_MAX_PIXELS = 16384, NQ_MAX_EXPORTED_BOARDS = 20000, NQ_MAX_WORKSHEET_BOARDS = 200 };
enum { NQ_MAX_BOARDS_ACROSS = 200 };
enum { NQ_SHORTEST_DELAY = 20, NQ_USUAL_DELAY = 1000, NQ_LONGEST_DELAY = 60000 }; /* milliseconds */

/* As a range's `limit`. */
static const guint64 NQ_TO_THE_END = G_MAXUINT64;

typedef enum { NQ_NO_PAPER, NQ_A4, NQ_LETTER } NqPaper;

/* What is drawn of a step. The settings store these values. */
typedef enum { NQ_LAYOUT_BOARD = 0, NQ_LAYOUT_TREE = 1, NQ_LAYOUT_SLIDE = 2 } NqStepLayout;

/* A set of the things that can be chosen, on the command line or in the dialog. */
typedef enum {
  /* Every subject has these. */
  NQ_EXPORT_FORMAT = 1 << 0,
  NQ_EXPORT_STYLE = 1 << 1, /* the theme and the labels */
  NQ_EXPORT_PIXELS = 1 << 2,
  NQ_EXPORT_PAPER = 1 << 3,
  NQ_EXPORT_PAPER_OR_CROP = 1 << 4,
  NQ_EXPORT_DELAY = 1 << 5,
  NQ_EXPORT_TRANSPARENT = 1 << 6,
  NQ_EXPORT_HEAT_SCALE = 1 << 7,

  /* A subject's row names those of these that it has. */
  NQ_EXPORT_START = 1 << 8,
  NQ_EXPORT_LIMIT = 1 << 9,
  NQ_EXPORT_SEPARATE = 1 << 10,
  NQ_EXPORT_FILE_PATTERN = 1 << 11, /* a name such as a-%d.png makes a file for each page */
  NQ_EXPORT_PINS = 1 << 12,
  NQ_EXPORT_SYMMETRY = 1 << 13, /* only the distinct solutions, or the symmetric ones */
  NQ_EXPORT_READING = 1 << 14,  /* how a text of boards is read */
  NQ_EXPORT_COLUMNS = 1 << 15,
  NQ_EXPORT_ROWS = 1 << 16,
  NQ_EXPORT_CONFLICTS = 1 << 17,
  NQ_EXPORT_ATTACKED = 1 << 18,
  NQ_EXPORT_HEAT = 1 << 19,
  NQ_EXPORT_WORKSHEET_SIZE = 1 << 20,
  NQ_EXPORT_LEVEL = 1 << 21,
  NQ_EXPORT_STEPS = 1 << 22, /* which steps of which algorithm, in which layout */
  NQ_EXPORT_SLIDE = 1 << 23, /* its language and its panes */
  NQ_EXPORT_ANSWERS_APART = 1 << 24,
  NQ_EXPORT_TRACED_SEARCH = 1 << 25, /* a worksheet's algorithm, and the seed of its stretch */

  NQ_EXPORT_RANGE = NQ_EXPORT_START | NQ_EXPORT_LIMIT | NQ_EXPORT_SEPARATE,
  NQ_EXPORT_QUERY = NQ_EXPORT_PINS | NQ_EXPORT_SYMMETRY | NQ_EXPORT_READING,
  NQ_EXPORT_GRID = NQ_EXPORT_COLUMNS | NQ_EXPORT_ROWS,
  NQ_EXPORT_MARKS = NQ_EXPORT_CONFLICTS | NQ_EXPORT_ATTACKED | NQ_EXPORT_HEAT,
} NqExportOptions;

typedef struct NqExport NqExport;
typedef struct NqSheet NqSheet;

/* What a picture can be of. Each is defined in subjects/, and has a row in subjects.c. */
typedef struct {
  const char *title;       /* for the dialog; to be translated */
  NqExportOptions options; /* that it takes */
  NqExportOptions ignored; /* that make no difference to it. All others are refused. */
  /* Optional: those of its options that make no difference to this very export. */
  NqExportOptions (*needless_options)(const NqExport *export);

  struct {
    const char *name; /* in the name of its file */
    int smallest_size, largest_size;
    int boards, columns, rows; /* unless others are asked for; without columns, any will do */
    gboolean is_handed_in;     /* it has a line for a name, and its task stands first */
    gboolean has_labels;       /* on every board, however small */
  } worksheet;

  /* Whether the export holds what it draws. */
  gboolean (*is_available)(const NqExport *export);
  char *(*suggest_name)(const NqExport *export);
  /* Optional. Refuses what needs no search to be seen as wrong. */
  gboolean (*check)(const NqExport *export, GError **error);
  /* A subject has one of these two. One that only has boards fills a sheet. */
  NqDocument *(*lay_out)(const NqExport *export, NqWatch *watch, GError **error);
  gboolean (*fill_sheet)(const NqExport *export, NqSheet *sheet, NqWatch *watch, GError **error);
} NqExportSubject;

extern const NqExportSubject nq_scene_subject, nq_solutions_subject, nq_boards_subject,
    nq_region_puzzles_subject, nq_puzzles_subject, nq_empty_boards_subject, nq_tree_subject,
    nq_trace_worksheet_subject, nq_tree_worksheet_subject, nq_steps_subject, nq_step_sheet_subject,
    nq_lecture_subject, nq_growth_subject;

/* In the dialog's order, ending in NULL. */
const NqExportSubject *const *nq_export_subjects(void);

/* Owns all that it points to, but for the subject and the format. */
struct NqExport {
  const NqExportSubject *subject;
  const NqFileFormat *format;

  /* What there is to draw. What is missing is NULL. */
  NqScene *scene;
  char *footnote;         /* under the scene */
  char *name;             /* for the scene's file, without the ending */
  NqNumbering *numbering; /* the solutions; also gives a scene its heat map */
  NqBoardList *boards;    /* that were read */
  NqBoard pins;           /* added to each of those */
  guint64 list_length;    /* of the solutions or the boards; G_MAXUINT64 if it is not known */
  NqLessonState *lesson_state;
  guint32 last_step; /* of that search, as far as is known */
  NqGrowth *growth;
  GPtrArray *lecture;   /* NqMoment, none of which changes any more */
  NqDrawings *drawings; /* each shows on any board that has its position */

  /* Of a list of boards, counted from 1, or of the steps, counted from 0. */
  struct {
    guint64 start, limit;
    gboolean separate; /* each is a picture of its own */
  } range;

  struct {
    gboolean conflicts, attacked, heat, heat_scaled;
  } marks;

  struct {
    int size;
    guint64 boards;
    NqLevel level;
    guint32 seed;           /* of the first puzzle, or of the stretch to trace */
    const NqLesson *lesson; /* to trace; NULL for the default */
    gboolean answers_apart;
    char *answers_path; /* for those; or NULL for nq_answers_path() to choose */
  } worksheet;

  struct {
    NqStepLayout layout;
    int substep; /* of the first step */
    NqSlidePanes panes;
    NqProgram program;
    NqTreeOptions tree;
  } lesson;

  struct {
    char *title;
    int pixels;        /* the width; 0 to choose */
    int columns, rows; /* 0 to choose */
    NqPaper paper;     /* pages of several boards take A4 if this is none */
    int delay;         /* from one frame of an animation to the next */
    gboolean transparent;
  } page;

  NqStyle style;
};

/* Of the scene, as PNG. */
NqExport *nq_export_new(void);
NqExport *nq_export_copy(const NqExport *export);
void nq_export_free(NqExport *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqExport, nq_export_free)

/* An option in neither set makes little or no difference, and is let pass. */
typedef struct {
  NqExportOptions offered; /* by the dialog */
  NqExportOptions refused; /* by the command */
} NqExportRules;

/* For the export's subject and format, and the options that it has so far. */
NqExportRules nq_export_rules(const NqExport *export);

static inline gboolean nq_export_takes(const NqExport *export, NqExportOptions option) {
  return (export->subject->options & option) != 0;
}

static inline gboolean nq_export_is_worksheet(const NqExport *export) {
  return nq_export_takes(export, NQ_EXPORT_WORKSHEET_SIZE);
}

/* Whether its boards are the frames of an animation. */
gboolean nq_export_is_slideshow(const NqExport *export);

/* Does whatever search the subject needs, and fails past the limits. Separate boards are the
 * document's pages. The export must outlive it. */
NqDocument *nq_export_lay_out(const NqExport *export, NqWatch *watch, GError **error);

/* A name for the file, without the ending. Separate boards add their numbers to it. */
char *nq_export_suggest_name(const NqExport *export);

/* "queens-8-solution": what the name of a file with a solution of that list starts with. */
char *nq_solution_file_stem(const NqQuery *query);

NqColor nq_export_background(const NqExport *export);

/* Where the answers of a worksheet at this path go: by default, "sheet-answers.pdf". */
char *nq_answers_path(const NqExport *export, const char *path);

/* The path is taken as it is, whatever signs it holds. With the answers apart, either both
 * files appear or neither. */
gboolean nq_export_save(const NqExport *export, const char *path, NqWatch *watch, GError **error);

/* A command's or a script's file name may be a pattern. It then writes a file for each board,
 * numbered as the boards are, and either all appear or none. `files` counts those, or else is 0. */
gboolean nq_export_save_as_named(const NqExport *export, const char *name, guint *files,
                                 NqWatch *watch, GError **error);

/* "Saved 92 files, from “a-1.png” to “a-92.png”". */
char *nq_describe_saved_files(const NqFilePattern *pattern, guint64 first, guint files);
