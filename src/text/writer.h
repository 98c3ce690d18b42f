/* Writes boards as text, the same in every locale. */
#pragma once

#include "board/position.h"

typedef enum {
  NQ_FORMAT_COLUMNS,
  NQ_FORMAT_ARRAY,
  NQ_FORMAT_GRID,
  NQ_FORMAT_TEXTBOOK,
  NQ_FORMAT_LEETCODE,
  NQ_FORMAT_ALGEBRAIC,
  NQ_FORMAT_FEN,
  NQ_FORMAT_JSON,
  NQ_FORMATS,
} NqFormat;

enum { NQ_JSON_VERSION = 1 };

/* The caller owns `text`, and may empty it between boards. */
typedef struct {
  NqFormat format;
  int base; /* of `columns` and `array` */
  GString *text;
  guint64 boards;
} NqWriter;

/* As --format takes it. */
const char *nq_format_name(NqFormat format);
/* For a menu; translated. */
const char *nq_format_title(NqFormat format);
gboolean nq_format_parse(const char *name, NqFormat *format, GError **error);

/* Fails where the format would lose part of the position, and names one that would not. */
gboolean nq_format_holds(NqFormat format, const NqPosition *position, GError **error);
gboolean nq_format_holds_size(NqFormat format, int size, GError **error);

/* The format must hold the position. */
void nq_writer_add(NqWriter *writer, const NqPosition *position);
void nq_writer_finish(NqWriter *writer);

/* One board as a whole text. NULL where the format cannot hold it. */
char *nq_write_position(const NqPosition *position, NqFormat format, int base, GError **error);
