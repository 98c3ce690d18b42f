/* The array and the call stack, as the window has them. */
#include "export/steps/steps.h"

#include "draw/text-layout.h"
#include "lessons/syntax.h"

#include <glib/gi18n.h>

enum { EMS_ACROSS = 18, LINES_BESIDE_THE_CALLS = 6 };
enum { MOST_ENTRIES_IN_ONE_LINE = 13, ENTRIES_IN_EACH_OF_SEVERAL_LINES = 8 };

/* In ems. */
static const double LINE_HEIGHT = 1.55;
static const double GAP = 0.15;
static const double INSET = 0.4;
static const double FRAME_WIDTH = 0.13;
static const double STRIKE_REACH = 0.45;
static const double SMALL_TEXT = 0.8;

static const NqColor QUIET_BACKGROUND = 0xf0f0f1ff;
static const NqColor QUEEN_BACKGROUND = 0xd7e6faff;
static const NqColor CURRENT_FRAME = 0x1c71d8ff;

typedef struct {
  NqCanvas *canvas;
  NqRect line; /* the next to be written */
  double em;
} Column;

static NqRect take_line(Column *column) {
  const NqRect line = column->line;
  column->line.y += line.height;
  return line;
}

static NqPoint centre_of(NqRect rect) {
  return (NqPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static void write_heading(Column *column, const char *text) {
  const NqRect line = take_line(column);
  nq_canvas_bold_text(column->canvas, text, (NqPoint){line.x, centre_of(line).y}, NQ_ALIGN_LEFT,
                      column->em, NQ_PRINT_COLOR);
}

static void paint_background(const Column *column, NqRect rect, NqPaint paint) {
  const double gap = GAP * column->em / 2;
  nq_canvas_rect(column->canvas,
                 (NqRect){rect.x + gap, rect.y + gap, rect.width - 2 * gap, rect.height - 2 * gap});
  nq_canvas_paint(column->canvas, paint);
}

static void paint_entry(const Column *column, const NqProgramMemory *memory, int index,
                        NqRect slot) {
  const NqArrayEntry entry = memory->entries[index];
  const NqPoint centre = centre_of(slot);
  const double size = MIN(column->em, slot.width * 2 / 3);
  NqPaint paint = {.fill = entry.kind == NQ_ENTRY_QUEEN ? QUEEN_BACKGROUND : QUIET_BACKGROUND,
                   .width = FRAME_WIDTH * column->em};
  if (entry.kind == NQ_ENTRY_FAILED)
    paint.fill = nq_highlight_color(NQ_HIGHLIGHT_RETURNS, FALSE);
  if (index == memory->current_entry)
    paint.stroke = CURRENT_FRAME;
  paint_background(column, slot, paint);
  g_autofree char *value = g_strdup_printf("%d", entry.value);
  nq_canvas_centred_text(column->canvas, value, centre, size, NQ_PRINT_COLOR);
  nq_canvas_centred_text(column->canvas, nq_count_label((guint64)index).text,
                         (NqPoint){centre.x, slot.y - slot.height / 3}, SMALL_TEXT * size,
                         NQ_PRINT_COLOR);
  if (entry.kind != NQ_ENTRY_STALE)
    return;
  nq_canvas_line(column->canvas, (NqPoint){centre.x - STRIKE_REACH * size, centre.y},
                 (NqPoint){centre.x + STRIKE_REACH * size, centre.y});
  nq_canvas_stroke(column->canvas, NQ_PRINT_COLOR, FRAME_WIDTH * size / 2);
}

static void paint_array(Column *column, const NqProgramMemory *memory) {
  const int count = (int)memory->entry_count;
  const int across = count > MOST_ENTRIES_IN_ONE_LINE ? ENTRIES_IN_EACH_OF_SEVERAL_LINES : count;
  g_autofree char *title = g_strdup_printf(_("%s[row] = column"), memory->array);
  write_heading(column, title);
  for (int first = 0; first < count; first += across) {
    take_line(column); /* for the indices */
    NqRect slot = take_line(column);
    slot.width /= across;
    for (int i = first; i < MIN(first + across, count); i++) {
      paint_entry(column, memory, i, slot);
      slot.x += slot.width;
    }
  }
}

/* What does not fit beside the call goes below it. */
static void paint_call(Column *column, const char *call, const char *rest,
                       NqHighlightKind highlight) {
  const double inset = INSET * column->em;
  const double room = column->line.width - 2 * inset;
  const double call_width = nq_text_width(call, column->em, TRUE) + inset;
  const double rest_width = nq_text_width(rest, SMALL_TEXT * column->em, FALSE);
  const gboolean wraps = call_width + rest_width > room;
  const NqRect first = take_line(column);
  const NqRect last = wraps ? take_line(column) : first;
  const NqColor fill =
      highlight == NQ_HIGHLIGHT_NONE ? QUIET_BACKGROUND : nq_highlight_color(highlight, FALSE);
  paint_background(column, (NqRect){first.x, first.y, first.width, column->line.y - first.y},
                   (NqPaint){.fill = fill});

  const NqPoint call_at = {first.x + inset, centre_of(first).y};
  const NqPoint rest_at = {call_at.x + (wraps ? 0 : call_width), centre_of(last).y};
  const double rest_in_ems = SMALL_TEXT * MIN(1, room / rest_width);
  const double call_in_ems = MIN(1, room / call_width); /* masks in binary are long */
  nq_canvas_bold_text(column->canvas, call, call_at, NQ_ALIGN_LEFT, call_in_ems * column->em,
                      NQ_PRINT_COLOR);
  nq_canvas_text(column->canvas, rest, rest_at, NQ_ALIGN_LEFT, rest_in_ems * column->em,
                 NQ_PRINT_COLOR);
}

void nq_paint_memory(NqCanvas *canvas, const NqProgramMemory *memory, const NqCodeListing *listing,
                     NqRect area) {
  const double em =
      MIN(area.width / EMS_ACROSS,
          area.height / (LINE_HEIGHT * (2 * memory->frame_count + LINES_BESIDE_THE_CALLS)));
  Column column = {
      .canvas = canvas, .line = {area.x, area.y, area.width, LINE_HEIGHT * em}, .em = em};
  paint_array(&column, memory);
  take_line(&column);
  write_heading(&column, _("The call stack"));
  for (guint i = 0; i < memory->frame_count; i++) {
    g_autofree char *call = nq_frame_call(&memory->frames[i]);
    g_autofree char *locals = nq_frame_locals(&memory->frames[i]);
    g_autofree char *status = nq_frame_status(&memory->frames[i], listing);
    g_autofree char *rest = g_strconcat(locals, *locals ? " · " : "", status, NULL);
    paint_call(&column, call, rest, nq_memory_highlight_of_call(memory, i));
  }
  if (memory->returned)
    paint_call(&column, memory->returned, _("has returned"),
               nq_memory_highlight_of_call(memory, memory->frame_count));
}
