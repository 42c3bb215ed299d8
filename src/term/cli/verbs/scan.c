/* `rubix-term scan` reads a state from photos of the faces, or the colors of one face. */

#include "base/error.h"
#include "scan/photo.h"
#include "scan/recognition.h"
#include "term/cli/verbs.h"
#include "term/cli/verbs/scan-report.h"
#include "term/tty/charset.h"

static struct {
  gboolean face;
  GStrv corners, paths;
} options;

static void
add_options (GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "face", 0, 0, G_OPTION_ARG_NONE, &options.face,
      _ ("Print the colors of the face that is most in view in one photo"), NULL },
    { "corners", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.corners,
      _ ("Where the face is, clockwise from its top left, or “auto”; once for each photo"),
      "\"X,Y X,Y…\"" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.paths },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, NULL);
  g_option_context_set_description (
      context, _ ("Give one photo of each face, in any order and any way up. In the order "
                  "U R F D L B, each upright as in the net, they give the state in that grip."));
}

static gboolean
print_result (const RubixJob *job, const RubixScanReport *report, GError **error)
{
  for (guint i = 0; i < report->sentences->len; i++) {
    rubix_output_print_note (report->sentences->pdata[i]);
    rubix_output_add_note (report->details, report->sentences->pdata[i]);
  }
  return job->output.json ? rubix_output_print_json (report->details, NULL, error)
                          : rubix_output_print (report->result, error);
}

static gboolean
print_refusal_as_json (const RubixScanReport *report, GError **error)
{
  g_autoptr (GString) message = g_string_new (NULL);
  g_autoptr (GError) refusal = NULL;
  g_autoptr (JsonObject) object = json_object_new ();

  for (guint i = 0; i < report->sentences->len; i++) {
    if (i > 0)
      g_string_append (message, g_str_has_suffix (message->str, ".") ? " " : ". ");
    g_string_append (message, report->sentences->pdata[i]);
  }
  refusal = g_error_new_literal (RUBIX_ERROR, RUBIX_ERROR_SCAN, message->str);
  json_object_set_string_member (report->details, "code", rubix_error_get_code (refusal));
  json_object_set_string_member (report->details, "message", refusal->message);
  json_object_set_object_member (object, "error", json_object_ref (report->details));
  return rubix_output_print_json (object, NULL, error);
}

/* There may be several reasons, and each gets a line. */
static gboolean
print_refusal (RubixJob *job, const RubixScanReport *report, GError **error)
{
  job->output.failed = TRUE;
  if (job->output.json)
    return print_refusal_as_json (report, error);
  for (guint i = 0; i < report->sentences->len; i++) {
    g_autofree char *line = g_strconcat ("scan: ", report->sentences->pdata[i], NULL);

    rubix_charset_complain (line);
  }
  return TRUE;
}

static gboolean
scan (RubixJob *job, GArray *photos, GError **error)
{
  g_auto (RubixScanReport) report =
      (options.face ? rubix_scan_report_face : rubix_scan_report_state) (job->puzzle, photos);

  return report.result != NULL ? print_result (job, &report, error)
                               : print_refusal (job, &report, error);
}

static gboolean
run (RubixJob *job, GError **error)
{
  g_autoptr (GArray) photos = NULL;

  if (!rubix_photo_check_support (error))
    return FALSE;
  if (options.paths == NULL || (options.face && options.paths[1] != NULL))
    return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("Usage: %s %s"), "scan",
                         rubix_verb_scan.usage);
  if (rubix_puzzle_has_poses (job->puzzle))
    return rubix_refuse (error, RUBIX_ERROR_SCAN,
                         _ ("This puzzle’s state is more than the colors on its faces, so it "
                            "cannot be read from photos"));
  if (rubix_puzzle_count_stickers (job->puzzle) > RUBIX_MAX_SCAN_STICKERS)
    return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                         _ ("This puzzle has more stickers than the limit of %d for photos"),
                         RUBIX_MAX_SCAN_STICKERS);
  photos = rubix_scan_photos_new (job->puzzle, (const char *const *) options.paths,
                                  (const char *const *) options.corners, error);
  return photos != NULL && scan (job, photos, error);
}

const RubixVerb rubix_verb_scan = {
  .name = "scan",
  .help = N_ ("Read a state from photos of the faces"),
  .usage = "PHOTO… | --face PHOTO",
  .separator = " ",
  .run = run,
  .add_options = add_options,
};
