/* All the files of a download, as one flat list in memory. A zip inside it counts as a folder, so a
 * path may be "Ann/project.zip/src/Queens.java". */
#pragma once

#include "base/watch.h"

#include <archive.h>
#include <locale.h>

typedef enum {
  NQ_ENTRY_CODE,
  NQ_ENTRY_TEXT, /* which may be output, or code under another name */
  NQ_ENTRY_ZIP,  /* is only listed where it is not opened */
  NQ_ENTRY_OTHER_ARCHIVE,
  NQ_ENTRY_FEEDBACK, /* of an earlier marking */
  NQ_ENTRY_FOLDER,
  NQ_ENTRY_OTHER,
} NqEntryKind;

typedef struct {
  char *path; /* relative, in UTF-8, without "..", and for a folder with a slash at its end */
  NqEntryKind kind;
  GBytes *bytes; /* of code and text */
  char *problem; /* instead: why it was not read */
} NqEntry;

/* What a listing may take, or has taken. */
typedef struct {
  guint64 files;
  guint64 unpacked_bytes; /* of code, text and zips */
  guint64 kept_bytes;     /* of code and text */
} NqAmounts;

typedef struct {
  GArray *entries; /* NqEntry */
  NqAmounts taken, most;
  int depth; /* in zips, beside the download itself */
  gboolean wants_names_only;
  NqWatch *watch;
} NqListing;

NqListing nq_listing_new(NqWatch *watch);
void nq_listing_clear(NqListing *listing);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqListing, nq_listing_clear)

static inline const NqEntry *nq_entry_at(const NqListing *listing, guint index) {
  return &g_array_index(listing->entries, NqEntry, index);
}

/* By its name. */
NqEntryKind nq_kind_of_file(const char *path);

/* A file that a folder or a zip has come upon. */
typedef struct {
  const char *path; /* in any encoding, and with either kind of slash */
  enum { NQ_FOUND_FILE, NQ_FOUND_FOLDER, NQ_FOUND_LINK } type;
  guint64 size;
  /* Gives no more than `most` bytes. */
  GBytes *(*read)(gpointer source, gsize most, GError **error);
  gpointer source;
} NqFound;

/* Whether it, or a folder above it, is hidden or is left by a tool. */
gboolean nq_is_clutter(const char *path);

/* Reads it if need be. Fails only past the listing's limits, and when stopped. */
gboolean nq_listing_add(NqListing *listing, const NqFound *found, GError **error);

/* folder.c. The first lists what is in the folder, and the second a file or folder by its name. */
gboolean nq_list_folder(NqListing *listing, const char *folder, GError **error);
gboolean nq_list_file(NqListing *listing, const char *path, GError **error);

/* zip.c. The paths start with `prefix`. */
gboolean nq_list_zip_file(NqListing *listing, const char *path, GError **error);
gboolean nq_list_zip(NqListing *listing, GBytes *bytes, const char *prefix, GError **error);

/* libarchive gives and takes names in the locale's encoding. Until this is cleared, that is UTF-8
 * for this thread. */
typedef struct {
  locale_t own, before;
} NqUtf8Names;

NqUtf8Names nq_use_utf8_names(void);
void nq_utf8_names_clear(NqUtf8Names *names);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(NqUtf8Names, nq_utf8_names_clear)
