/* All the files of a download, as one flat list in memory. A zip inside it counts as a folder, so a
 * path may be "Ann/project.zip/src/Queens.java". */
#pragma once

#include "base/watch.h"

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
  gboolean wants_names_only, has_skipped_clutter;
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

/* The problem of a link, a pipe or a device. */
const char *nq_not_an_ordinary_file(void);

/* A file that a folder or a zip has come upon. */
typedef struct {
  const char *path; /* in any encoding, and with either kind of slash */
  gboolean is_folder;
  const char *problem; /* why it cannot be read; or NULL */
  guint64 size;
  /* Gives no more than `most` bytes. */
  GBytes *(*read)(gpointer source, gsize most, GError **error);
  gpointer source;
} NqFound;

/* Whether it, or a folder above it, is hidden or is left by a tool. */
gboolean nq_is_clutter(const char *path);

/* Reads it if need be. Fails only past the listing's limits, and when stopped. */
gboolean nq_listing_add(NqListing *listing, const NqFound *found, GError **error);
