/* Finds where a program died. Its trace has numbers and quoted code, which must not be read as
 * boards. */
#include "text/read/stages.h"

typedef enum { ONE_LINE, JAVA, PYTHON } Trace;

/* Where two are in one text, the earlier in this table tells more. */
static const struct {
  const char *sign;
  Trace trace;
} SIGNS[] = {
    {.sign = "Traceback (most recent call last)", .trace = PYTHON},
    {.sign = "Exception in thread \"", .trace = JAVA},
    {.sign = "ERROR: AddressSanitizer"},
    {.sign = "terminate called"},
    {.sign = "stack smashing detected"},
    {.sign = "Assertion `"},
    {.sign = "double free or corruption"},
    {.sign = "free(): invalid"},
    {.sign = "Segmentation fault"},
    {.sign = "segmentation fault"},
    {.sign = "段错误"},
    {.sign = "Bus error"},
    {.sign = "Floating point exception"},
    {.sign = "core dumped"},
    {.sign = "interrupted by signal 11"},
    /* An access violation and a stack overflow, as Windows editors report them. */
    {.sign = "xC0000005"},
    {.sign = "xC00000FD"},
    {.sign = "return value 3221225"},
};

/* From "at Queens.judge(Queens.java:12)". The runtime's own frames name a module, with a slash. */
static char *place_in_java(NqSpan frame) {
  const char *opener = nq_span_find(frame, "(");
  const char *closer = opener ? nq_span_find((NqSpan){opener, frame.end}, ")") : NULL;
  if (!closer || nq_span_find(frame, "/") || nq_span_starts_with(frame, "at java."))
    return NULL;
  return nq_span_quote((NqSpan){opener + 1, closer});
}

/* From File "/home/queens.py", line 12, in solve. */
static char *place_in_python(NqSpan frame) {
  const char *after_name = nq_span_find(frame, "\", line ");
  if (!after_name || !nq_span_starts_with(frame, "File \""))
    return NULL;
  NqSpan name = {after_name, after_name};
  while (name.start > frame.start && !nq_is_one_of(name.start[-1], "/\\\""))
    name.start--;
  gint32 number = 0;
  nq_read_digits(after_name + strlen("\", line "), frame.end, &number);
  g_autofree char *file = nq_span_quote(name);
  return g_strdup_printf("%s:%d", file, number);
}

/* Java names the innermost call first and its message above; Python names both last. */
static void read_frames(const NqReaderInput *rest, NqTextLine line, Trace trace, NqCrash *crash,
                        NqLineSet *taken) {
  while (nq_next_line(rest, &line)) {
    const NqSpan text = nq_span_trim(line.span);
    const gboolean is_frame =
        trace == JAVA ? nq_span_starts_with(text, "at ") : text.start > line.span.start;
    if (is_frame || trace == PYTHON)
      nq_line_set_add(taken, line.number, line.last_number);
    if (!is_frame && trace == PYTHON && nq_span_length(text) > 0) {
      g_free(crash->message);
      crash->message = nq_span_quote(text);
      crash->line = line.number;
    }
    if (!is_frame)
      return;
    char *place = trace == JAVA ? place_in_java(text) : place_in_python(text);
    if (place && (trace == PYTHON || !crash->place)) {
      g_free(crash->place);
      crash->place = place;
    } else {
      g_free(place);
    }
  }
}

static NqCrash read_crash(NqSpan text, const char *sign, Trace trace, NqLineSet *taken) {
  g_autoptr(GByteArray) none = g_byte_array_new();
  const NqReaderInput input = {.text = text, .first_line = 1, .taken = none};
  NqTextLine line = {0};
  while (nq_next_line(&input, &line) && line.span.end < sign)
    continue;
  const char *exception = trace == JAVA ? nq_span_find((NqSpan){sign, line.span.end}, "\" ") : NULL;
  const NqSpan message = {exception ? exception + 1 : line.span.start, line.span.end};
  NqCrash crash = {.line = line.number, .message = nq_span_quote(message)};
  nq_line_set_add(taken, line.number, line.last_number);
  if (trace != ONE_LINE)
    read_frames(&input, line, trace, &crash, taken);
  return crash;
}

NqCrash nq_find_crash(NqSpan text, NqLineSet *taken) {
  for (gsize i = 0; i < G_N_ELEMENTS(SIGNS); i++) {
    const char *sign = nq_span_find(text, SIGNS[i].sign);
    if (sign)
      return read_crash(text, sign, SIGNS[i].trace, taken);
  }
  return (NqCrash){0};
}
