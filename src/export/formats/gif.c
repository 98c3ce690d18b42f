/* A looping GIF, written by giflib with palettes from libimagequant. Each frame holds only the
 * pixels that differ from the frame before, so no more than two are ever in memory. */
#include "draw/render.h"
#include "export/formats/stream.h"

#include <gif_lib.h>
#include <libimagequant.h>

enum { PALETTE_SIZE = 256, BITS_PER_CHANNEL = 8 };
enum { MILLISECONDS_PER_TICK = 10, LAST_FRAME_HOLDS_LONGER_BY = 3 };

/* The edges of letters take most of a file, and a few greys are enough for them. */
enum { QUANTIZER_SPEED = 5, QUALITY = 70 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_attr, liq_attr_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_histogram, liq_histogram_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_image, liq_image_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(liq_result, liq_result_destroy)

typedef struct {
  cairo_surface_t *image;
  cairo_surface_t *before;      /* NULL for the first frame */
  int left, top, right, bottom; /* of the pixels that changed, all four included */
  GArray *colors;               /* liq_histogram_entry: each colour of those pixels, once */
  GHashTable *color_indices;    /* from a pixel's value to its colour's index among them */
  guint8 *palette_indices;      /* for each of the colours */
  GifColorType palette[PALETTE_SIZE];
  GifPixelType unchanged; /* the entry after the last colour: a pixel keeps the one it has */
} Frame;

static void frame_clear(Frame *frame) {
  g_array_unref(frame->colors);
  g_hash_table_unref(frame->color_indices);
  g_free(frame->palette_indices);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Frame, frame_clear)

static const guint32 *line_of(cairo_surface_t *image, int y) {
  const gsize offset = (gsize)y * (gsize)cairo_image_surface_get_stride(image);
  return (gconstpointer)(cairo_image_surface_get_data(image) + offset);
}

static gboolean has_changed(const guint32 *line, const guint32 *line_before, int x) {
  return !line_before || line[x] != line_before[x];
}

/* Adds the colour if it is new. */
static guint index_of_color(Frame *frame, guint32 pixel) {
  gpointer index = NULL;
  if (g_hash_table_lookup_extended(frame->color_indices, GUINT_TO_POINTER(pixel), NULL, &index))
    return GPOINTER_TO_UINT(index);
  const NqColor rgba = pixel << BITS_PER_CHANNEL;
  const liq_histogram_entry entry = {.color = {.r = nq_color_byte(rgba, NQ_CHANNEL_RED),
                                               .g = nq_color_byte(rgba, NQ_CHANNEL_GREEN),
                                               .b = nq_color_byte(rgba, NQ_CHANNEL_BLUE),
                                               .a = G_MAXUINT8}};
  g_hash_table_insert(frame->color_indices, GUINT_TO_POINTER(pixel),
                      GUINT_TO_POINTER(frame->colors->len));
  g_array_append_val(frame->colors, entry);
  return frame->colors->len - 1;
}

static void find_changes(Frame *frame) {
  const int width = cairo_image_surface_get_width(frame->image);
  const int height = cairo_image_surface_get_height(frame->image);
  frame->left = width - 1;
  frame->top = height - 1;
  for (int y = 0; y < height; y++) {
    const guint32 *line = line_of(frame->image, y);
    const guint32 *line_before = frame->before ? line_of(frame->before, y) : NULL;
    for (int x = 0; x < width; x++) {
      if (!has_changed(line, line_before, x))
        continue;
      const guint index = index_of_color(frame, line[x]);
      g_array_index(frame->colors, liq_histogram_entry, index).count++;
      frame->left = MIN(frame->left, x);
      frame->top = MIN(frame->top, y);
      frame->right = MAX(frame->right, x);
      frame->bottom = y;
    }
  }
  /* A frame in which nothing changes still needs a pixel. */
  frame->right = MAX(frame->right, frame->left);
  frame->bottom = MAX(frame->bottom, frame->top);
}

static gboolean choose_palette(Frame *frame) {
  const guint count = frame->colors->len;
  if (count == 0)
    return TRUE;
  g_autoptr(liq_attr) settings = liq_attr_create();
  liq_set_max_colors(settings, PALETTE_SIZE - 1);
  liq_set_quality(settings, 0, QUALITY);
  liq_set_speed(settings, QUANTIZER_SPEED);
  const liq_histogram_entry *entries = (gconstpointer)frame->colors->data;
  g_autofree liq_color *colors = g_new(liq_color, count);
  for (guint i = 0; i < count; i++)
    colors[i] = entries[i].color;
  g_autoptr(liq_histogram) histogram = liq_histogram_create(settings);
  g_autoptr(liq_image) pixels = liq_image_create_rgba(settings, colors, (int)count, 1, 0);
  g_autoptr(liq_result) result = NULL;
  frame->palette_indices = g_malloc(count);
  if (!pixels || liq_histogram_add_colors(histogram, settings, entries, (int)count, 0) != LIQ_OK ||
      liq_histogram_quantize(histogram, settings, &result) != LIQ_OK ||
      liq_set_dithering_level(result, 0) != LIQ_OK ||
      liq_write_remapped_image(result, pixels, frame->palette_indices, count) != LIQ_OK)
    return FALSE;
  const liq_palette *palette = liq_get_palette(result);
  frame->unchanged = (GifPixelType)palette->count;
  for (guint i = 0; i < palette->count; i++)
    frame->palette[i] = (GifColorType){.Red = palette->entries[i].r,
                                       .Green = palette->entries[i].g,
                                       .Blue = palette->entries[i].b};
  return TRUE;
}

static gboolean put_pixels(GifFileType *gif, Frame *frame) {
  const int width = frame->right - frame->left + 1;
  g_autofree GifPixelType *pixels = g_new(GifPixelType, width);
  for (int y = frame->top; y <= frame->bottom; y++) {
    const guint32 *line = line_of(frame->image, y);
    const guint32 *line_before = frame->before ? line_of(frame->before, y) : NULL;
    GifPixelType pixel = frame->unchanged;
    for (int x = frame->left; x <= frame->right; x++) {
      /* A run of one colour packs better than one with holes where it was there already. */
      if (has_changed(line, line_before, x))
        pixel = frame->palette_indices[index_of_color(frame, line[x])];
      else if (x > 0 && line[x] != line[x - 1])
        pixel = frame->unchanged;
      pixels[x - frame->left] = pixel;
    }
    if (EGifPutLine(gif, pixels, width) != GIF_OK)
      return FALSE;
  }
  return TRUE;
}

static gboolean put_frame(GifFileType *gif, cairo_surface_t *image, cairo_surface_t *before,
                          int milliseconds) {
  g_auto(Frame) frame = {.image = image,
                         .before = before,
                         .colors = g_array_new(FALSE, FALSE, sizeof(liq_histogram_entry)),
                         .color_indices = g_hash_table_new(NULL, NULL)};
  find_changes(&frame);
  if (!choose_palette(&frame))
    return FALSE;
  const GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                        .DelayTime = milliseconds / MILLISECONDS_PER_TICK,
                                        .TransparentColor = frame.unchanged};
  GifByteType extension[sizeof control];
  const int length = (int)EGifGCBToExtension(&control, extension);
  const int bits = GifBitSize(frame.unchanged + 1);
  const ColorMapObject palette = {
      .ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = frame.palette};
  return EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, length, extension) == GIF_OK &&
         EGifPutImageDesc(gif, frame.left, frame.top, frame.right - frame.left + 1,
                          frame.bottom - frame.top + 1, FALSE, &palette) == GIF_OK &&
         put_pixels(gif, &frame);
}

/* With Netscape's extension, whose count of 0 means "for ever". */
static gboolean put_header(GifFileType *gif, cairo_surface_t *image) {
  static const char application[] = "NETSCAPE2.0";
  static const GifByteType loop_for_ever[] = {1, 0, 0};
  EGifSetGifVersion(gif, TRUE);
  return EGifPutScreenDesc(gif, cairo_image_surface_get_width(image),
                           cairo_image_surface_get_height(image), BITS_PER_CHANNEL, 0,
                           NULL) == GIF_OK &&
         EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
         EGifPutExtensionBlock(gif, (int)strlen(application), application) == GIF_OK &&
         EGifPutExtensionBlock(gif, sizeof loop_for_ever, loop_for_ever) == GIF_OK &&
         EGifPutExtensionTrailer(gif) == GIF_OK;
}

static cairo_status_t put_frames(GifFileType *gif, const NqDocument *document, NqColor background,
                                 NqWatch *watch) {
  g_autoptr(cairo_surface_t) before = NULL;
  for (int page = 0; page < document->pages && !nq_watch_stopped(watch); page++) {
    g_autoptr(cairo_surface_t) image = nq_render_image(document, page, 1, background, watch);
    const int delay =
        document->delay * (page + 1 == document->pages ? LAST_FRAME_HOLDS_LONGER_BY : 1);
    if (cairo_surface_status(image) != CAIRO_STATUS_SUCCESS)
      return cairo_surface_status(image);
    if ((page == 0 && !put_header(gif, image)) || !put_frame(gif, image, before, delay))
      return CAIRO_STATUS_NO_MEMORY; /* unless the stream knows better */
    g_clear_pointer(&before, cairo_surface_destroy);
    before = g_steal_pointer(&image);
  }
  return CAIRO_STATUS_SUCCESS;
}

static int write_bytes(GifFileType *gif, const GifByteType *bytes, int length) {
  return nq_stream_write(gif->UserData, bytes, (unsigned)length) == CAIRO_STATUS_SUCCESS ? length
                                                                                         : 0;
}

static gboolean write_gif(const NqDocument *document, NqColor background, NqSink sink,
                          NqWatch *watch, GError **error) {
  NqStream stream = {.sink = sink, .watch = watch};
  int code = 0;
  GifFileType *gif = EGifOpen(&stream, write_bytes, &code);
  if (!gif)
    return nq_stream_finish(&stream, CAIRO_STATUS_NO_MEMORY, error);
  const cairo_status_t status = put_frames(gif, document, background, watch);
  EGifCloseFile(gif, &code);
  return nq_stream_finish(&stream, status, error);
}

const NqFileFormat nq_gif_format = {
    .extension = "gif",
    .title = "GIF",
    .setting = 4,
    .in_pixels = TRUE,
    .is_raster = TRUE,
    .is_animated = TRUE,
    .write = write_gif,
};
