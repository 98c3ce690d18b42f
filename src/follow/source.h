/* A person's own program, and the table of the languages that it can be in. */
#pragma once

#include "base/watch.h"
#include "lessons/lesson.h"

enum { NQ_MAX_SOURCE_LINES = 999, NQ_MAX_SOURCE_BYTES = 1 << 18 };

typedef struct NqSource NqSource;

/* Where a program is put, and what is started. */
typedef struct {
  char *file, *main_class;
} NqEntryPoint;

static inline void nq_entry_point_clear(NqEntryPoint *entry) {
  g_free(entry->file);
  g_free(entry->main_class);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqEntryPoint, nq_entry_point_clear)

/* What calls a LeetCode solution. `signature` finds the function in the code. */
typedef struct {
  const char *signature;
  const char *main; /* is put after the program; the size is its argument */
} NqDriver;

enum { NQ_MOST_DRIVERS = 2, NQ_MOST_TOOLS = 2 };

typedef struct {
  const char *name, *title;
  NqLanguage colors;

  /* Regular expressions. */
  const char *file_names;
  const char *sign;     /* that pasted text is in this language */
  const char *not_code; /* comments and strings */
  const char *left_out; /* of the copy that is run; or NULL */
  const char *has_main;
  const char *reads_number, *reads_argument;
  const char *complaint; /* of its compiler, with the groups "file", "line" and "text" */

  /* Optional, for a program of several files. The expressions match the names alone. */
  const char *header_names;
  const char *imports, *import_suffix; /* of files */
  const char *defines, *uses;          /* what is found without an import */
  const char *package, *package_file;

  struct {
    const char *program, *package;
  } tools[NQ_MOST_TOOLS];

  /* For the shell, which has $file, $class and $size; $START, the file with the main; and $OTHERS,
   * those to compile beside $file. The program's arguments follow `run` and `follow`. */
  const char *compile, *run, *follow;

  const char *file;                              /* its name in the sandbox */
  NqEntryPoint (*entry_point)(const char *code); /* instead, where that depends on the code */

  const char *leetcode_imports; /* one line, with what that site gives every solution */
  const char *leetcode_left_out;
  NqDriver drivers[NQ_MOST_DRIVERS];
} NqSourceLanguage;

typedef struct {
  char *path, *text;
  gboolean is_included; /* in another, and so not compiled by itself */
  gboolean is_followed;
} NqProjectFile;

/* Of a program with several files, this is the one that is shown and followed. */
struct NqSource {
  const NqSourceLanguage *language;
  char *name;
  char *text; /* UTF-8, with \n */
  char *code; /* of all its files, without the comments and strings */
  GStrv lines;
  guint line_count;
  GArray *project; /* NqProjectFile, the one that starts it first; NULL for one file */
};

/* By its name, or else by its look. NULL for a text that is no program. */
const NqSourceLanguage *nq_language_of(const char *name, GBytes *bytes);
const NqSourceLanguage *nq_language_by_name(const char *name);
gboolean nq_is_header(const NqSourceLanguage *language, const char *name);

/* `code` is without its comments. */
gboolean nq_has_main(const NqSourceLanguage *language, const char *code);

/* Into UTF-8, with \n. */
char *nq_decode_source(GBytes *bytes);

NqSource *nq_source_new(const char *name, GBytes *bytes, GError **error);
NqSource *nq_source_load(const char *path, NqWatch *watch, GError **error);
NqSource *nq_source_ref(NqSource *source);
void nq_source_unref(NqSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqSource, nq_source_unref)

/* Copies one of its files, before the source is shared. Its own is one of them. */
void nq_source_add_file(NqSource *source, NqProjectFile file);

/* From 1. Empty for a line that it lacks. */
const char *nq_source_line(const NqSource *source, guint line);

/* The text without its comments and its strings. */
char *nq_without_comments(const NqSourceLanguage *language, const char *text);

/* languages.c. They end with a row of zeros. */
const NqSourceLanguage *nq_source_languages(void);
