/* What a text says of a program that did not run to its end. A trace has numbers and quoted code,
 * which must not be read as boards. */
#include "base/failure.h"
#include "base/patterns.h"
#include "text/read/census.h"

#include <glib/gi18n.h>

/* A crash is the last thing that a program says, but its message comes first where the output was
 * still in a buffer. So many bytes at either end hold the longest stack trace. */
enum { SEARCHED_BYTES = 1 << 16 };

/* A program may talk of crashes too. The shell's words stand apart from any others. */
#define ALONE(words) "(?<![a-z] )(?<![(\\x80-\\xff])" words "(?=\\.? *$| *\\(|: [0-9]|  |; core)"

#define JAVA_PLACE "at (?!java\\.)[^/(\\n]*\\(([^:)\\n]*):([0-9]+)\\)"

/* The earlier tells more. Without a group, the message is the whole line. The groups of `place` are
 * the file and the line of the innermost call that is the program's own. */
static const struct {
  const char *pattern, *place;
} CRASHES[] = {
    {"Traceback \\(most recent call last\\): *\\n(?:[ \\t].*\\n)*+(.*)",
     "(?s).*[\"/\\\\]([^\"/\\\\]*)\", line ([0-9]+)"},
    {"Exception in thread \"[^\"\\n]*\" ([\\w.$]+(?::.*)?) *$(?:\\n\\s*at .*)*+", JAVA_PLACE},
    {"^(?:Exception: )?(java\\.\\w+\\.\\w+(?:Exception|Error)\\b.*)(?:\\n\\s*at .*)*+", JAVA_PLACE},
    {"^(?:Index|Recursion|Type|Name|Value|Key|Attribute|UnboundLocal|Memory)Error: "},
    {"==ERROR: AddressSanitizer|\\*\\*\\* stack smashing|EXC_BAD_ACCESS|Fatal Python error"},
    {"Run-Time Check Failure|\\.exe has stopped working|requested the Runtime to terminate"},
    {"Assertion (?:`.*' failed|[Ff]ailed[:!])|terminate called (?:after|without)|libc\\+\\+abi"},
    {"free or corruption \\(|\\(\\): (?:invalid|corrupted)|malloc: \\*\\*\\*|\\.stackdump"},
    {ALONE("(?:Segmentation fault|段错误|Bus error|总线错误|Floating point exception|Abort "
           "trap|Illegal instruction|^Killed|^已杀死)")},
    {"(?<=sh: |[0-9] )(?:segmentation fault|abort|trace trap|killed)(?= \\(|  )"},
    {"\\((?:core dumped|核心已转储)\\)|(?:by|due to) signal (?:11|SIGSEGV)|dumped core$"},
    /* As editors report them: 128 and a signal, or a status of Windows. */
    {"code[ =]13[469]\\b|0x[Cc]0000(?:005|0FD|409)|(?<![0-9.])(?:3221225|-1073741)[0-9]{3}\\b"},
};

/* What students hand in by mistake. Each message takes the number of the line, and its text. */
static const struct {
  const char *pattern, *message;
} WRONG_INPUTS[] = {
    {"\\[[ICZ]@[0-9a-f]{4}", N_("Line %u holds the address of a Java array, and not its numbers: "
                                "“%s”. Print Arrays.toString(array) instead")},
    {"\\.(java|c|cc|cpp):[0-9:]+ (fatal )?(error|错误)|^(Syntax|Indentation|Tab)Error",
     N_("Line %u says that the program did not compile: “%s”")},
    {"^[ \\t]*(def \\w+\\(.*:|#include *[<\"]|public (static|class) )",
     N_("Line %u belongs to a program: “%s”. Give it to “nqueens run”, or check what it prints")},
    {"lichess\\.org/", N_("Line %u: this lichess address holds no position: “%s”. Copy the FEN, "
                          "or the address of the board editor")},
};

/* Fills `groups` with the match and its first two groups, each empty if it took no part. */
static gboolean search(const char *pattern, NqSpan text, NqSpan groups[3]) {
  g_autoptr(GRegex) regex = g_regex_new(pattern, NQ_REGEX_BYTES | G_REGEX_MULTILINE, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_regex_match_full(regex, text.start, (gssize)nq_span_length(text), 0, 0, &match, NULL))
    return FALSE;
  groups[0] = text;
  for (int i = 0, start = 0, end = 0; i < 3; i++)
    groups[i] = g_match_info_fetch_pos(match, i, &start, &end) && start >= 0
                    ? (NqSpan){text.start + start, text.start + end}
                    : (NqSpan){groups[0].start, groups[0].start};
  return TRUE;
}

static NqTextLine line_around(NqSpan text, const char *at) {
  NqTextLine line = {.span = {at, nq_end_of_line(at, text.end)}};
  while (line.span.start > text.start && line.span.start[-1] != '\n')
    line.span.start--;
  line.number = nq_span_count_breaks((NqSpan){text.start, at}) + 1;
  return line;
}

NqCrash nq_find_crash(const NqText *text) {
  const NqSpan all = text->span;
  const gsize part = MIN(nq_span_length(all), SEARCHED_BYTES);
  NqSpan found[3];
  NqSpan place[3];
  for (gsize i = 0; i < G_N_ELEMENTS(CRASHES); i++) {
    if (!search(CRASHES[i].pattern, (NqSpan){all.start, all.start + part}, found) &&
        (part < SEARCHED_BYTES ||
         !search(CRASHES[i].pattern, (NqSpan){all.end - part, all.end}, found)))
      continue;
    const NqTextLine first = line_around(all, found[0].start);
    nq_line_set_add(text->taken, first.number, first.number + nq_span_count_breaks(found[0]));
    NqCrash crash = {
        .line = first.number + nq_span_count_breaks((NqSpan){found[0].start, found[1].start}),
        .message = nq_span_quote(found[1].start < found[1].end ? found[1] : first.span)};
    if (CRASHES[i].place && search(CRASHES[i].place, found[0], place))
      crash.place = g_strdup_printf("%.*s:%.*s", (int)nq_span_length(place[1]), place[1].start,
                                    (int)nq_span_length(place[2]), place[2].start);
    return crash;
  }
  return (NqCrash){0};
}

gboolean nq_rule_out_wrong_input(NqSpan text, GError **error) {
  NqSpan found[3];
  const NqSpan head = {text.start, text.start + MIN(nq_span_length(text), SEARCHED_BYTES)};
  for (gsize i = 0; i < G_N_ELEMENTS(WRONG_INPUTS); i++) {
    if (!search(WRONG_INPUTS[i].pattern, head, found))
      continue;
    const NqTextLine line = line_around(text, found[0].start);
    g_autofree char *quote = nq_span_quote(line.span);
    return nq_fail(error, NQ_ERROR_INVALID, _(WRONG_INPUTS[i].message), line.number, quote);
  }
  return TRUE;
}
