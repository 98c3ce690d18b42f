/* The array above the call stack. Where the stack is too tall, its oldest calls are only counted.
 *
 *             0   1   2   3
 *   queens  [ 1 | 3 | 0 | 0 ]
 *   2 earlier calls
 *   place(1)  col = 3 · waits at line 17
 *   safe(2, 0)  r = 0 · finds no clash
 */
#include "export/slide/slide.h"

#include "draw/text-layout.h"
#include "lessons/syntax.h"

#include <glib/gi18n.h>

enum { LINES_OF_THE_ARRAY = 2, CALLS_WITHOUT_RECURSION = 2, MOST_CALLS_BESIDE_A_PANE = 5 };

/* In a large pane the text grows, up to so many times its least size. */
static const double LARGEST_EM = 1.35;
enum { EMS_ACROSS_AT_LARGER_SIZES = 23, LINES_AT_LARGER_SIZES = 12 };

/* In ems. */
static const double GAP = 0.12;
static const double INSET = 0.4;
static const double NARROWEST_ENTRY = 1.45;
static const double WIDEST_ENTRY = 2.6;
static const double FRAME_WIDTH = 0.13;
static const double STRIKE_REACH = 0.45;

static const NqColor QUIET_BACKGROUND = 0xf0f0f1ff;
static const NqColor QUEEN_BACKGROUND = 0xd7e6faff;
static const NqColor CURRENT_FRAME = 0x1c71d8ff;

typedef struct {
  NqCanvas *canvas;
  NqRect line; /* the next to be written */
  double em;
} Column;

static NqRect take_lines(Column *column, guint count) {
  NqRect lines = column->line;
  lines.height *= count;
  column->line.y += lines.height;
  return lines;
}

static NqPoint centre_of(NqRect rect) {
  return (NqPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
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
  const double em = column->em;
  NqPaint paint = {.fill = entry.kind == NQ_ENTRY_QUEEN ? QUEEN_BACKGROUND : QUIET_BACKGROUND,
                   .width = FRAME_WIDTH * em};
  if (entry.kind == NQ_ENTRY_FAILED)
    paint.fill = nq_highlight_color(NQ_HIGHLIGHT_RETURNS, FALSE);
  if (index == memory->current_entry)
    paint.stroke = CURRENT_FRAME;
  paint_background(column, slot, paint);

  g_autofree char *value = g_strdup_printf("%d", entry.value);
  nq_canvas_centred_text(column->canvas, value, centre, em, NQ_PRINT_COLOR);
  nq_canvas_centred_text(column->canvas, nq_count_label((guint64)index).text,
                         (NqPoint){centre.x, centre.y - slot.height}, em,
                         nq_token_color(NQ_TOKEN_COMMENT, FALSE));
  if (entry.kind != NQ_ENTRY_STALE)
    return;
  nq_canvas_line(column->canvas, (NqPoint){centre.x - STRIKE_REACH * em, centre.y},
                 (NqPoint){centre.x + STRIKE_REACH * em, centre.y});
  nq_canvas_stroke(column->canvas, NQ_PRINT_COLOR, FRAME_WIDTH * em / 2);
}

/* One that is too long for a line is left out: the board shows the same. */
static void paint_array(Column *column, const NqProgramMemory *memory) {
  const double name_width = nq_text_width(memory->array, column->em, TRUE) + 2 * INSET * column->em;
  const double width =
      MIN((column->line.width - name_width) / memory->entry_count, WIDEST_ENTRY * column->em);
  if (width < NARROWEST_ENTRY * column->em)
    return;
  take_lines(column, 1); /* for the indices */
  const NqRect line = take_lines(column, 1);
  nq_canvas_bold_text(column->canvas, memory->array,
                      (NqPoint){line.x + INSET * column->em, centre_of(line).y}, NQ_ALIGN_LEFT,
                      column->em, NQ_PRINT_COLOR);
  for (int i = 0; i < (int)memory->entry_count; i++)
    paint_entry(column, memory, i,
                (NqRect){line.x + name_width + i * width, line.y, width, line.height});
}

typedef struct {
  GStrv name; /* in bold; binary masks may take several lines */
  char *rest; /* its variables and what it is doing */
  gboolean rest_is_below;
  NqHighlightKind highlight;
} Call;

static void clear_call(gpointer data) {
  Call *call = data;
  g_strfreev(call->name);
  g_free(call->rest);
}

static guint lines_of(const Call *call) {
  return g_strv_length(call->name) + (call->rest_is_below ? 1 : 0);
}

static double room_in(const Column *column) {
  return column->line.width - 2 * INSET * column->em;
}

/* Where the rest starts, if it stands beside the name. */
static double end_of_name(const Column *column, const Call *call) {
  return nq_text_width(call->name[g_strv_length(call->name) - 1], column->em, TRUE) +
         2 * INSET * column->em;
}

/* Only the running call gets a line for what does not fit beside it. Of one that waits, less is
 * said instead. */
static Call describe_call(const Column *column, const char *name, const char *locals,
                          const char *status, NqHighlightKind highlight) {
  Call call = {.name = nq_text_wrap(name, column->em, TRUE, room_in(column)),
               .highlight = highlight};
  g_autofree char *both = g_strconcat(locals, *locals ? " · " : "", status, NULL);
  const char *shorter = *locals ? locals : status;
  const double beside = room_in(column) - end_of_name(column, &call);
  if (nq_text_width(both, column->em, FALSE) <= beside) {
    call.rest = g_steal_pointer(&both);
  } else if (highlight != NQ_HIGHLIGHT_NONE) {
    call.rest = nq_text_shortened(both, (NqTextStyle){.size = column->em}, room_in(column));
    call.rest_is_below = TRUE;
  } else if (nq_text_width(shorter, column->em, FALSE) <= beside) {
    call.rest = g_strdup(shorter);
  }
  return call;
}

static GArray *describe_calls(const Column *column, const NqSlide *slide) {
  const NqProgramMemory *memory = &slide->memory;
  GArray *calls = g_array_new(FALSE, FALSE, sizeof(Call));
  g_array_set_clear_func(calls, clear_call);
  for (guint i = 0; i < memory->frame_count; i++) {
    g_autofree char *name = nq_frame_call(&memory->frames[i]);
    g_autofree char *locals = nq_frame_locals(&memory->frames[i]);
    g_autofree char *status = nq_frame_status(&memory->frames[i], slide->listing);
    const Call call =
        describe_call(column, name, locals, status, nq_memory_highlight_of_call(memory, i));
    g_array_append_val(calls, call);
  }
  if (memory->returned) {
    const Call call = describe_call(column, memory->returned, "", _("has returned"),
                                    nq_memory_highlight_of_call(memory, memory->frame_count));
    g_array_append_val(calls, call);
  }
  return calls;
}

static void paint_call(Column *column, const Call *call) {
  const double line_height = column->line.height;
  const NqRect area = take_lines(column, lines_of(call));
  const NqColor fill = call->highlight == NQ_HIGHLIGHT_NONE
                           ? QUIET_BACKGROUND
                           : nq_highlight_color(call->highlight, FALSE);
  paint_background(column, area, (NqPaint){.fill = fill});
  const double left = area.x + INSET * column->em;
  for (int i = 0; call->name[i]; i++)
    nq_canvas_bold_text(column->canvas, call->name[i],
                        (NqPoint){left, area.y + (i + 0.5) * line_height}, NQ_ALIGN_LEFT,
                        column->em, NQ_PRINT_COLOR);
  if (!call->rest)
    return;
  const NqPoint at = {left + (call->rest_is_below ? 0 : end_of_name(column, call)),
                      area.y + area.height - line_height / 2};
  nq_canvas_text(column->canvas, call->rest, at, NQ_ALIGN_LEFT, column->em, NQ_PRINT_COLOR);
}

/* How many of the oldest calls must go for the others to fit, with a line that counts them. */
static guint calls_to_leave_out(const GArray *calls, guint room) {
  guint lines = 0;
  for (guint i = 0; i < calls->len; i++)
    lines += lines_of(&g_array_index(calls, Call, i));
  guint left_out = 0;
  while (left_out < calls->len && lines + (left_out > 0 ? 1 : 0) > room)
    lines -= lines_of(&g_array_index(calls, Call, left_out++));
  return left_out;
}

double nq_slide_memory_height(const NqSlide *slide) {
  const int calls = nq_lesson_is_random(slide->state->lesson) ? CALLS_WITHOUT_RECURSION + 1
                                                              : MOST_CALLS_BESIDE_A_PANE;
  return (LINES_OF_THE_ARRAY + calls) * NQ_SLIDE_LINE_HEIGHT + GAP;
}

void nq_paint_slide_memory(const NqSlide *slide, NqRect area) {
  const double fitting_em = MIN(area.width / EMS_ACROSS_AT_LARGER_SIZES,
                                area.height / (LINES_AT_LARGER_SIZES * NQ_SLIDE_LINE_HEIGHT));
  const double em = CLAMP(fitting_em, slide->em, LARGEST_EM * slide->em);
  Column column = {.canvas = slide->canvas,
                   .line = {area.x, area.y, area.width, NQ_SLIDE_LINE_HEIGHT * em},
                   .em = em};
  paint_array(&column, &slide->memory);
  g_autoptr(GArray) calls = describe_calls(&column, slide);
  const guint room = (guint)((area.y + area.height - column.line.y) / column.line.height);
  const guint left_out = calls_to_leave_out(calls, room);
  if (left_out > 0) {
    g_autofree char *text =
        g_strdup_printf(ngettext("%u earlier call", "%u earlier calls", left_out), left_out);
    const NqRect line = take_lines(&column, 1);
    nq_canvas_text(slide->canvas, text, (NqPoint){line.x + INSET * em, centre_of(line).y},
                   NQ_ALIGN_LEFT, em, nq_token_color(NQ_TOKEN_COMMENT, FALSE));
  }
  for (guint i = left_out; i < calls->len; i++)
    paint_call(&column, &g_array_index(calls, Call, i));
}
