/* Makes pictures: of a scene, a run of solutions, boards that were read, a worksheet or a tree. */
#pragma once

#include "file-pattern.h"
#include "listing.h"
#include "puzzle.h"
#include "render.h"
#include "report.h"
#include "sheet.h"
#include "trace.h"
#include "tree.h"

enum { NQ_MAX_PIXELS = 16384, NQ_MAX_EXPORTED_BOARDS = 20000, NQ_MAX_WORKSHEET_BOARDS = 200 };
enum { NQ_USUAL_WORKSHEET_BOARDS = 6, NQ_MAX_BOARDS_ACROSS = 200 };

typedef enum {
  NQ_SUBJECT_SCENE,
  NQ_SUBJECT_SOLUTIONS,
  NQ_SUBJECT_BOARDS,
  NQ_SUBJECT_PUZZLES,
  NQ_SUBJECT_EMPTY_BOARDS,
  NQ_SUBJECT_TREE,
} NqSubject;

/* Owns its strings and its references. Each subject uses the fields that name it. */
typedef struct {
  NqSubject subject;
  NqScene scene;          /* SCENE. Its board is also added to each of BOARDS */
  char *footnote;         /* SCENE */
  char *name;             /* SCENE: what to call its file, without the ending; or NULL */
  NqNumbering *numbering; /* SOLUTIONS; for the heat of a SCENE too, if set */
  NqReport *report;       /* BOARDS */
  guint64 start, limit;   /* SOLUTIONS and BOARDS; worksheets use the limit */
  NqPuzzleCode puzzle;    /* worksheets; the first seed */
  NqMoment moment;        /* TREE */
  gboolean separate;      /* SOLUTIONS and BOARDS: each board is a picture of its own */

  NqFileType type;
  NqStyle style;
  int pixels; /* the width; 0 to choose */
  gboolean transparent, conflicts, attacked, heat;
  char *title;
  int columns, rows; /* 0 to choose */
  NqPaper paper;     /* a PDF of several boards takes A4 if this is none */
} NqExport;

NqExport *nq_export_new(void);
NqExport *nq_export_copy(const NqExport *export);
void nq_export_free(NqExport *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqExport, nq_export_free)

/* What is to be drawn, once the solver has found it. */
typedef struct {
  GArray *figures; /* NqFigure */
  guint answers;
  NqMarks marks;
  char *footnote;
  NqTree *tree; /* instead of figures */
} NqContent;

NqContent *nq_export_gather(const NqExport *export, NqWatch *watch, GError **error);
void nq_content_free(NqContent *content);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqContent, nq_content_free)

/* The export and the content must outlive the document. Fails past the limits. Separate boards
 * are its pages. */
NqDocument *nq_export_lay_out(const NqExport *export, const NqContent *content, GError **error);
/* A name for the file, without the ending. Separate boards add their numbers to it. */
char *nq_export_suggest_name(const NqExport *export);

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
