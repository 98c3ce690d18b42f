/* Writes a file whole or not at all: to a temporary file beside it, which is then renamed.
 *
 * A rename cannot keep hard links or permissions that we may not give, and needs a writable folder.
 * Such a file is finished elsewhere, and only then copied over the old bytes. Devices and pipes are
 * written directly. */
#pragma once

#include "base/sink.h"

typedef struct NqOutput NqOutput;

NqOutput *nq_output_open(const char *path, GError **error);
NqSink nq_output_sink(NqOutput *output);

/* Brings the bytes to the disk. Many outputs can be closed and then committed together. */
gboolean nq_output_close(NqOutput *output, GError **error);
gboolean nq_output_commit(NqOutput *output, GError **error);
gboolean nq_outputs_commit(NqOutput *const *outputs, guint count, GError **error);

/* Without a commit, this leaves nothing behind. */
void nq_output_free(NqOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(NqOutput, nq_output_free)

/* For a program that is about to end at once. Lets a commit that is under way finish, removes every
 * temporary file, and holds up for ever any thread that would make or commit another. */
void nq_outputs_abandon(void);

gboolean nq_write_file(const char *path, const char *text, gsize length, GError **error);

/* Adds to the end of an existing file, and brings it to the disk. */
gboolean nq_append_to_file(const char *path, const char *text, gsize length, GError **error);

/* A closed pipe gives NQ_ERROR_STOPPED. */
NqSink nq_standard_output(void);

/* Sets an error that names the path and the cause in errno, and returns FALSE. */
gboolean nq_fail_to_write(const char *path, GError **error);
