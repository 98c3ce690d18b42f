/* Writes boards as text, the same in every locale. */
#pragma once

#include "board/position.h"

typedef enum {
  NQ_TEXT_FORMAT_COLUMNS,
  NQ_TEXT_FORMAT_ARRAY,
  NQ_TEXT_FORMAT_GRID,
  NQ_TEXT_FORMAT_TEXTBOOK,
  NQ_TEXT_FORMAT_LEETCODE,
  NQ_TEXT_FORMAT_ALGEBRAIC,
  NQ_TEXT_FORMAT_FEN,
  NQ_TEXT_FORMAT_JSON,
  NQ_TEXT_FORMATS,
} NqTextFormat;

enum { NQ_JSON_VERSION = 1 };

/* The caller owns `text`, and may empty it between boards. */
typedef struct {
  NqTextFormat format;
  int base; /* of `columns` and `array` */
  GString *text;
  guint64 boards;
} NqWriter;

/* As --format takes it. */
const char *nq_text_format_name(NqTextFormat format);
/* For a menu; translated. */
const char *nq_text_format_title(NqTextFormat format);
gboolean nq_text_format_parse(const char *name, NqTextFormat *format, GError **error);

/* Fails where the format would lose part of the position, and names one that would not. */
gboolean nq_text_format_holds(NqTextFormat format, const NqPosition *position, GError **error);
gboolean nq_text_format_holds_size(NqTextFormat format, int size, GError **error);

/* The format must hold the position. */
void nq_writer_add(NqWriter *writer, const NqPosition *position);
void nq_writer_finish(NqWriter *writer);

/* One board as a whole text. NULL where the format cannot hold it. */
char *nq_write_position(const NqPosition *position, NqTextFormat format, int base, GError **error);
