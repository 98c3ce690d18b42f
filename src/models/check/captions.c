#include "models/check/captions.h"

#include "grading/size-votes.h"

#include <glib/gi18n.h>

int nq_commonest_size(const GPtrArray *results) {
  NqSizeVotes votes = NQ_NO_SIZE_VOTES;
  for (guint i = 0; i < results->len; i++)
    nq_vote_for_size(&votes, ((const NqFileResult *)results->pdata[i])->counts.size);
  return votes.commonest;
}

char *nq_describe_findings_and_notes(const NqReport *report) {
  g_auto(GStrv) findings = nq_report_describe_findings(report);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_addv(builder, (const char **)findings);
  g_autoptr(GString) notes = g_string_new(NULL);
  for (guint i = 0; i < report->reading->notes->len; i++)
    g_string_append_printf(notes, "%s%s", i > 0 ? "\n" : "",
                           (char *)report->reading->notes->pdata[i]);
  if (notes->len > 0)
    g_strv_builder_add(builder, notes->str);
  g_auto(GStrv) lines = g_strv_builder_end(builder);
  return *lines ? g_strjoinv("\n\n", lines) : NULL;
}

static char *describe_sizes_of_class(const GPtrArray *results) {
  const int usual = nq_commonest_size(results);
  for (guint i = 0; i < results->len; i++) {
    const NqFileResult *result = results->pdata[i];
    if (result->passed && result->counts.size != usual)
      return g_strdup_printf(
          _("“%s” passed at size %d, and others have size %d. Options can require one size."),
          result->name, result->counts.size, usual);
  }
  return g_strdup(_("Each file is checked at its own size. Options can require one."));
}

char *nq_describe_rules_of_folder(const GPtrArray *results, NqCheckOptions options) {
  const int size = options.hints.size;
  g_autofree char *sizes = size != 0 ? g_strdup_printf(_("The size must be %d × %d."), size, size)
                                     : describe_sizes_of_class(results);
  const gboolean requires_all = options.requirement == NQ_REQUIRE_ALL;
  return g_strjoin("\n", sizes, requires_all ? _("Every solution is required.") : NULL, NULL);
}
