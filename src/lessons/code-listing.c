#include "code-listing.h"

#include "listings-resource.h"

static const char *const LANGUAGE_NAMES[NQ_LANGUAGES] = {
    [NQ_LANGUAGE_C] = "c", [NQ_LANGUAGE_JAVA] = "java", [NQ_LANGUAGE_PYTHON] = "python"};

/* Cuts them off the line, each with the space before it. */
static void take_tags(NqCodeListing *listing, char *line, int number) {
  for (char *tag = g_strrstr(line, " @"); tag; tag = g_strrstr(line, " @")) {
    g_hash_table_insert(listing->lines, g_strdup(tag + strlen(" @")), GINT_TO_POINTER(number));
    *tag = '\0';
  }
}

NqCodeListing *nq_code_listing_new(const NqLesson *lesson, const NqLessonVariant *variant,
                                   NqLanguage language, int size) {
  g_autofree char *path = g_strdup_printf("/listings/%s/%s-%s.txt", lesson->name, variant->file,
                                          LANGUAGE_NAMES[language]);
  g_autoptr(GBytes) bytes =
      g_resource_lookup_data(nq_listings_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  if (!bytes)
    g_error("%s is not in listings.gresource.xml", path);
  g_autoptr(GString) tagged = g_string_new(g_bytes_get_data(bytes, NULL));
  g_string_replace(tagged, "@N@", nq_count_label((guint64)size).text, 0);

  NqCodeListing *listing = g_new(NqCodeListing, 1);
  listing->lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_auto(GStrv) lines = g_strsplit(tagged->str, "\n", -1);
  for (int number = 0; lines[number]; number++)
    take_tags(listing, lines[number], number);
  listing->source = g_strjoinv("\n", lines);
  return listing;
}

void nq_code_listing_free(NqCodeListing *listing) {
  g_free(listing->source);
  g_hash_table_unref(listing->lines);
  g_free(listing);
}

int nq_code_listing_line(const NqCodeListing *listing, const NqLessonState *state) {
  gpointer line = NULL;
  if (!g_hash_table_lookup_extended(listing->lines, state->lesson->listing_line(state), NULL,
                                    &line))
    return -1;
  return GPOINTER_TO_INT(line);
}
