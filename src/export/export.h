/* Makes pictures: of a scene, a run of solutions, boards that were read, a worksheet, a tree, the
 * steps of a lesson, or a comparison. */
#pragma once

#include "board/board-list.h"
#include "draw/render.h"
#include "draw/sheet.h"
#include "draw/tree.h"
#include "export/format.h"
#include "export/listing.h"
#include "files/file-pattern.h"
#include "lessons/comparison.h"
#include "lessons/lesson.h"
#include "puzzles/puzzle.h"

enum { NQ_MAX_PIXELS = 16384, NQ_MAX_EXPORTED_BOARDS = 20000, NQ_MAX_WORKSHEET_BOARDS = 200 };
enum { NQ_USUAL_WORKSHEET_BOARDS = 6, NQ_MAX_BOARDS_ACROSS = 200 };

enum { NQ_MAX_EXPORTED_STEPS = 20000 };
enum { NQ_SHORTEST_DELAY = 20, NQ_USUAL_DELAY = 1000, NQ_LONGEST_DELAY = 60000 }; /* milliseconds */

/* As a `limit`. */
static const guint64 NQ_TO_THE_END = G_MAXUINT64;

/* What is drawn of a step. The settings store these values. */
typedef enum { NQ_LAYOUT_BOARD = 0, NQ_LAYOUT_TREE = 1, NQ_LAYOUT_SLIDE = 2 } NqStepLayout;

typedef struct NqExport NqExport;
typedef struct NqContent NqContent;

/* What a picture can be of. Each has a file in subjects/, and a row in the table in subjects.c. */
typedef struct {
  const char *title;           /* for the dialog; to be translated */
  gboolean is_sheet;           /* has several boards, side by side */
  gboolean is_run;             /* takes `start` and `limit` from a list, and can be `separate` */
  gboolean is_steps;           /* takes `start`, `limit` and `layout` */
  gboolean is_worksheet;       /* takes `limit` and the size in `puzzle`, and needs pages */
  gboolean is_handed_in;       /* a worksheet with a line for a name */
  gboolean has_level;          /* takes the level in `puzzle` */
  gboolean has_marks;          /* takes `conflicts`, `attacked` and `heat` */
  gboolean has_heat_of_list;   /* its heat map is that of `numbering`, where there is one */
  gboolean takes_file_pattern; /* a name such as a-%d.png makes a file for each board */

  /* What the dialog offers for a worksheet. One without `usual_boards` takes no `limit`; without
   * columns, any will do. */
  int smallest_size, largest_size;
  int usual_boards, usual_columns, usual_rows;

  /* Whether the fields that it needs are filled in. */
  gboolean (*is_offered)(const NqExport *export);
  char *(*suggest_name)(const NqExport *export);
  gboolean (*gather)(const NqExport *export, NqContent *content, NqWatch *watch, GError **error);
  /* For a subject that is neither figures nor a tree. */
  NqDocument *(*lay_out)(const NqExport *export, const NqContent *content, GError **error);
} NqSubject;

extern const NqSubject nq_scene_subject, nq_solutions_subject, nq_boards_subject,
    nq_region_puzzles_subject, nq_puzzles_subject, nq_empty_boards_subject, nq_tree_subject,
    nq_trace_worksheet_subject, nq_tree_worksheet_subject, nq_steps_subject, nq_step_sheet_subject,
    nq_growth_subject;

/* In the dialog's order, ending in NULL. */
const NqSubject *const *nq_subjects(void);

/* Owns all that it points to, but for the subject and the format. What no subject needs is NULL. */
struct NqExport {
  const NqSubject *subject;
  NqScene *scene;
  char *footnote;         /* under the scene */
  char *name;             /* for the scene's file, without the ending; or NULL */
  NqNumbering *numbering; /* the solutions; also gives a scene its heat map */
  NqBoardList *boards;    /* that were read */
  NqBoard pins;           /* added to each of those */
  NqLessonState *lesson_state;
  guint32 last_step; /* of that search, as far as is known */
  NqProgram program;
  NqTreeOptions tree_options;
  NqStepLayout layout;
  NqGrowth *growth;
  guint64 start, limit;
  NqPuzzleCode puzzle; /* with the first seed */
  gboolean separate;   /* each board is a picture of its own */

  const NqFileFormat *format;
  NqStyle style;
  int delay;  /* from one frame of an animation to the next */
  int pixels; /* the width; 0 to choose */
  gboolean transparent, conflicts, attacked, heat, heat_scaled;
  char *title;
  int columns, rows; /* 0 to choose */
  NqPaper paper;     /* pages of several boards take A4 if this is none */
};

/* Of the scene, as PNG. */
NqExport *nq_export_new(void);
NqExport *nq_export_copy(const NqExport *export);
void nq_export_free(NqExport *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqExport, nq_export_free)

/* What is to be drawn, once the solver has found it. */
struct NqContent {
  GArray *figures; /* NqFigure */
  guint answers;
  NqMarks marks;
  char *footnote;
  NqTree *tree;       /* instead of figures */
  NqTree *begun_tree; /* for a worksheet, whose answer is `tree` */
  NqLessonState *first_step;
  guint steps;
};

NqContent *nq_export_gather(const NqExport *export, NqWatch *watch, GError **error);
void nq_content_free(NqContent *content);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqContent, nq_content_free)

/* The export and the content must outlive the document. Fails past the limits. Separate boards
 * are its pages. */
NqDocument *nq_export_lay_out(const NqExport *export, const NqContent *content, GError **error);

/* Whether its boards are the frames of an animation. */
gboolean nq_export_is_slideshow(const NqExport *export);

/* A name for the file, without the ending. Separate boards add their numbers to it. */
char *nq_export_suggest_name(const NqExport *export);

/* "queens-8-solution": what the name of a file with a solution of that list starts with. */
char *nq_solution_file_stem(const NqQuery *query);

static inline gboolean nq_export_has_title(const NqExport *export) {
  return export->title && *export->title;
}

NqColor nq_export_background(const NqExport *export);

gboolean nq_export_write(const NqExport *export, NqSink sink, NqWatch *watch, GError **error);

/* The path is taken as it is, whatever signs it holds. */
gboolean nq_export_save(const NqExport *export, const char *path, NqWatch *watch, GError **error);

/* Writes a file for each board, numbered as the boards are, and counts them in `files`. Either all
 * appear or none. */
gboolean nq_export_save_each(const NqExport *export, const NqFilePattern *pattern, guint *files,
                             NqWatch *watch, GError **error);

/* One of the two above, as a command's or a script's file name asks. `files` is 0 for the first. */
gboolean nq_export_save_as_named(const NqExport *export, const char *name, guint *files,
                                 NqWatch *watch, GError **error);

/* "Saved 92 files, from “a-1.png” to “a-92.png”". */
char *nq_describe_saved_files(const NqFilePattern *pattern, guint64 first, guint files);
