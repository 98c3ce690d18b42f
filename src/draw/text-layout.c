#include "draw/text-layout.h"

/* Layouts are made at this size and scaled, so that text has the same proportions at any size. */
static const double LAYOUT_SIZE = 64;

/* Cairo keeps paths in steps of 1/256, too coarse for small print unless it is enlarged. */
static const double OUTLINE_ENLARGEMENT = 16;

/* Pango's widths are ints, and it adds to them. */
static const double WIDEST_LAYOUT = G_MAXINT / PANGO_SCALE / 2.0;

static const char WORD_JOINER[] = "\u2060";

PangoLayout *nq_layout_new(void) {
  PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
  PangoLayout *layout = pango_layout_new(context);
  g_object_unref(context);
  return layout;
}

static gboolean has_chinese(const char *text) {
  for (const char *at = text; *at; at = g_utf8_next_char(at))
    if (g_unichar_get_script(g_utf8_get_char(at)) == G_UNICODE_SCRIPT_HAN)
      return TRUE;
  return FALSE;
}

/* The Latin letters among Chinese ones take the same font, or their weights would differ. */
static void use_chinese_font(PangoContext *context, PangoFontDescription *description) {
  PangoFontset *fonts =
      pango_context_load_fontset(context, description, pango_language_from_string("zh-cn"));
  const gunichar any_chinese_character = g_utf8_get_char("后");
  g_autoptr(PangoFont) font = pango_fontset_get_font(fonts, any_chinese_character);
  g_object_unref(fonts);
  if (!font)
    return;
  g_autoptr(PangoFontDescription) chinese = pango_font_describe(font);
  pango_font_description_set_family(description, pango_font_description_get_family(chinese));
}

void nq_layout_set(PangoLayout *layout, const char *text, NqTextStyle font) {
  PangoFontDescription *description = pango_font_description_new();
  pango_font_description_set_family_static(description,
                                           font.monospaced ? "monospace" : "sans-serif");
  pango_font_description_set_weight(description,
                                    font.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size(description, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_text(layout, text, -1);
  if (!font.monospaced && has_chinese(pango_layout_get_text(layout)))
    use_chinese_font(pango_layout_get_context(layout), description);
  pango_layout_set_font_description(layout, description);
  pango_font_description_free(description);
}

static double layout_width(PangoLayout *layout) {
  int width = 0;
  pango_layout_get_size(layout, &width, NULL);
  return pango_units_to_double(width);
}

void nq_layout_place(PangoLayout *layout, cairo_t *cr, NqTextStyle font) {
  cairo_translate(cr, font.at.x, font.at.y + NQ_BASELINE * font.size);
  cairo_scale(cr, font.size / LAYOUT_SIZE, font.size / LAYOUT_SIZE);
  cairo_move_to(cr, -font.align * layout_width(layout),
                -pango_units_to_double(pango_layout_get_baseline(layout)));
}

double nq_text_width_in(const char *text, NqTextStyle font) {
  g_autoptr(PangoLayout) layout = nq_layout_new();
  nq_layout_set(layout, text, font);
  return layout_width(layout) * font.size / LAYOUT_SIZE;
}

double nq_text_width(const char *text, double size, gboolean bold) {
  return nq_text_width_in(text, (NqTextStyle){.size = size, .bold = bold});
}

gboolean nq_text_is_right_to_left(const char *text) {
  if (g_str_is_ascii(text))
    return FALSE;
  g_autoptr(PangoLayout) layout = nq_layout_new();
  pango_layout_set_text(layout, text, -1);
  return pango_layout_get_line_readonly(layout, 0)->resolved_dir == PANGO_DIRECTION_RTL;
}

/* XML forbids the two noncharacters U+FFFE and U+FFFF. */
static gboolean is_printable(gunichar c) {
  if (c == '\n')
    return TRUE;
  return !g_unichar_iscntrl(c) && c != 0xfffe && c != 0xffff;
}

char *nq_text_printable(const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *clean = g_string_new(NULL);
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    const gunichar c = g_utf8_get_char(at);
    g_string_append_unichar(clean, is_printable(c) ? c : ' ');
  }
  return g_string_free(clean, FALSE);
}

/* Pango's own attribute for this still breaks after a bar. */
static gboolean append_joined(const GMatchInfo *formula, GString *result, gpointer unused) {
  g_autofree char *text = g_match_info_fetch(formula, 0);
  for (const char *at = text; *at; at++) {
    g_string_append_c(result, *at);
    if (at[1] && strchr(" |-", *at))
      g_string_append(result, WORD_JOINER);
  }
  return FALSE;
}

char *nq_text_keep_formulas_whole(const char *text) {
  /* Terms such as 12, |3 or array[n], with a spaced sign between each two; or a difference as
   * code has it, such as n-i or array[n]-array[i]. */
  static const char FORMULA[] = "[A-Za-z0-9|\\[\\]]+( (=|==|≠|−|\\+|×) [A-Za-z0-9|\\[\\]]+)+"
                                "|(?<![A-Za-z])[a-z]-[a-z](?![A-Za-z])|\\]-[a-z]";
  static GRegex *formula;
  if (g_once_init_enter(&formula))
    g_once_init_leave(&formula, g_regex_new(FORMULA, 0, 0, NULL));
  return g_regex_replace_eval(formula, text, -1, 0, 0, append_joined, NULL, NULL);
}

char *nq_text_shortened(const char *text, NqTextStyle font, double width) {
  const double rounding = 1.001; /* for text that was sized to fill the width */
  const double whole_width = nq_text_width_in(text, font);
  if (whole_width <= rounding * width)
    return g_strdup(text);
  glong kept = (glong)((double)g_utf8_strlen(text, -1) * width / whole_width);
  for (;; kept--) {
    g_autofree char *start = g_utf8_substring(text, 0, MAX(kept, 0));
    g_autofree char *shortened = g_strconcat(g_strchomp(start), "…", NULL);
    if (kept <= 0 || nq_text_width_in(shortened, font) <= width)
      return g_steal_pointer(&shortened);
  }
}

GStrv nq_text_wrap(const char *text, double size, gboolean bold, double width) {
  g_autofree char *printable = nq_text_printable(text);
  g_autofree char *clean = nq_text_keep_formulas_whole(printable);
  g_autoptr(PangoLayout) layout = nq_layout_new();
  nq_layout_set(layout, clean, (NqTextStyle){.bold = bold});
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  const double scaled_width = MIN(width * LAYOUT_SIZE / size, WIDEST_LAYOUT);
  pango_layout_set_width(layout, pango_units_from_double(scaled_width));
  g_autoptr(GStrvBuilder) lines = g_strv_builder_new();
  for (const GSList *link = pango_layout_get_lines_readonly(layout); link; link = link->next) {
    const PangoLayoutLine *line = link->data;
    g_autoptr(GString) part = g_string_new_len(clean + line->start_index, line->length);
    g_string_replace(part, WORD_JOINER, "", 0);
    g_strv_builder_add(lines, g_strchomp(part->str));
  }
  return g_strv_builder_end(lines);
}

/* Cairo's path is a run of elements, each a header and then its points. */
static void add_cairo_path(NqCanvas *canvas, const cairo_path_t *path) {
  static const NqSegmentKind KINDS[] = {[CAIRO_PATH_MOVE_TO] = NQ_MOVE_TO,
                                        [CAIRO_PATH_LINE_TO] = NQ_LINE_TO,
                                        [CAIRO_PATH_CURVE_TO] = NQ_CURVE_TO,
                                        [CAIRO_PATH_CLOSE_PATH] = NQ_CLOSE_PATH};
  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    const cairo_path_data_t *points = &path->data[i + 1];
    NqSegment segment = {.kind = KINDS[path->data[i].header.type]};
    for (int p = 0; p < nq_segment_points(&segment); p++)
      segment.points[p] = (NqPoint){points[p].point.x, points[p].point.y};
    nq_canvas_add(canvas, &segment, 1);
  }
}

void nq_text_outline(NqCanvas *canvas, const char *text, NqTextStyle font) {
  cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, NULL);
  cairo_t *cr = cairo_create(surface);
  g_autoptr(PangoLayout) layout = nq_layout_new();
  nq_layout_set(layout, text, font);
  cairo_scale(cr, OUTLINE_ENLARGEMENT, OUTLINE_ENLARGEMENT);
  cairo_save(cr);
  nq_layout_place(layout, cr, font);
  pango_cairo_layout_path(cr, layout);
  cairo_restore(cr);
  cairo_path_t *path = cairo_copy_path(cr);
  add_cairo_path(canvas, path);
  nq_canvas_fill(canvas, font.color);
  cairo_path_destroy(path);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);
}
