/* `rubix-term cases` lists the library's sets or the cases of one, or prints a method's sheet. */

#include "base/error.h"
#include "base/spelling.h"
#include "engine/shapes/catalog.h"
#include "notation/print.h"
#include "scene/color-names.h"
#include "scene/diagrams/sheet.h"
#include "solve/registry.h"
#include "term/cli/user-files.h"
#include "term/cli/verbs.h"
#include "term/tty/charset.h"

static struct {
  char *sheet;
} options;

static void
add_options (GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "sheet", 0, 0, G_OPTION_ARG_FILENAME, &options.sheet, _ ("Print this method’s sheet as SVG"),
      "METHOD" },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

static gboolean
print_set (const RubixJob *job, const RubixCaseSet *set, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *line = g_strdup_printf ("%-12s %s %3u  %s", set->name, set->puzzle,
                                           rubix_case_set_count (set), _ (set->summary));

  json_object_set_string_member (object, "name", set->name);
  json_object_set_string_member (object, "title", _ (set->title));
  json_object_set_string_member (object, "puzzle", set->puzzle);
  json_object_set_string_member (object, "method", set->method);
  json_object_set_int_member (object, "count", rubix_case_set_count (set));
  return job->output.json ? rubix_output_print_json (object, NULL, error)
                          : rubix_output_print (line, error);
}

static gboolean
list_sets (const RubixJob *job, GError **error)
{
  gboolean has_any = FALSE;

  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++)
    if (job->puzzle_name == NULL ||
        g_str_equal (set->puzzle, rubix_puzzle_get_name (job->puzzle))) {
      has_any = TRUE;
      if (!print_set (job, set, error))
        return FALSE;
    }
  return has_any ||
         rubix_refuse (error, RUBIX_ERROR_PUZZLE, _ ("The library has no cases for a %s"),
                       rubix_puzzle_get_name (job->puzzle));
}

/* A title such as "OLL 27" says no more than the name does. */
static const char *
get_label (const RubixCase *row)
{
  const char *subtitle = rubix_case_get_subtitle (row);

  return subtitle != NULL && rubix_spelling_matches (row->title, row->name) ? subtitle
                                                                            : _ (row->title);
}

typedef struct {
  const RubixCaseSet *set;
  RubixLearning *learning;
  int name_width, label_width;
} Listing;

static gboolean
print_case (const RubixJob *job, const Listing *listing, const RubixCase *row, GError **error)
{
  const gboolean is_learned = rubix_learning_is_learned (listing->learning, row->name);
  const char *own = rubix_learning_get_algorithm (listing->learning, row->name);
  gboolean is_own;
  g_autoptr (RubixAlgorithm) moves = rubix_case_set_dup_moves (listing->set, row, own, &is_own);
  g_autofree char *text = rubix_algorithm_to_text (moves, rubix_case_set_get_puzzle (listing->set));
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GString) line = g_string_new (NULL);

  if (own != NULL && !is_own) {
    g_autofree char *notice = g_strdup_printf (
        _ ("Your own algorithm for %s does not solve it, so it is not used"), row->name);

    rubix_charset_complain (notice);
  }
  g_string_printf (line, "%-*s  %s%*s  %s", listing->name_width, row->name, get_label (row),
                   listing->label_width - rubix_charset_measure (get_label (row)), "", text);
  if (is_learned)
    g_string_append_printf (line, "  // %s", C_ ("case", "learned"));
  if (is_own)
    g_string_append_printf (line, "%s%s", is_learned ? ", " : "  // ", _ ("your own algorithm"));

  json_object_set_string_member (object, "name", row->name);
  json_object_set_string_member (object, "title", _ (row->title));
  if (row->family != NULL)
    json_object_set_string_member (object, "family", _ (row->family));
  json_object_set_string_member (object, "algorithm", text);
  json_object_set_boolean_member (object, "own", is_own);
  json_object_set_boolean_member (object, "learned", is_learned);
  return job->output.json ? rubix_output_print_json (object, NULL, error)
                          : rubix_output_print (line->str, error);
}

/* All of @set, or @only one. */
static gboolean
list_cases (const RubixJob *job, const RubixCaseSet *set, const RubixCase *only, GError **error)
{
  g_autoptr (RubixLearning) learning = rubix_user_load_learning ();
  const guint count = only != NULL ? 1 : rubix_case_set_count (set);
  Listing listing = { set, learning };

  for (guint i = 0; i < count; i++) {
    const RubixCase *row = only != NULL ? only : rubix_case_set_get_case (set, i);

    listing.name_width = MAX (listing.name_width, (int) strlen (row->name));
    listing.label_width = MAX (listing.label_width, rubix_charset_measure (get_label (row)));
  }
  for (guint i = 0; i < count; i++)
    if (!print_case (job, &listing, only != NULL ? only : rubix_case_set_get_case (set, i), error))
      return FALSE;
  return TRUE;
}

/* Without -p, a method that is not for the usual puzzle has the one that it is learned on. */
static RubixPuzzle *
choose_puzzle (const RubixJob *job, const RubixMethodInfo *info)
{
  if (job->puzzle_name == NULL && info != NULL && info->methods[0]->course != NULL &&
      rubix_method_find (job->puzzle, info->name, NULL) == NULL)
    return rubix_catalog_open (info->methods[0]->course->puzzle, NULL);
  return rubix_puzzle_ref (job->puzzle);
}

static gboolean
print_sheet (const RubixJob *job, GError **error)
{
  g_autofree char *name = g_ascii_strdown (options.sheet, -1);
  const RubixMethodInfo *info = rubix_method_get_info (name);
  g_autoptr (RubixPuzzle) puzzle = choose_puzzle (job, info);
  g_autoptr (RubixLearning) learning = NULL;
  g_autofree char *svg = NULL;
  RubixPalette palette;
  guint color = 0;

  if (rubix_method_find (puzzle, name, error) == NULL)
    return FALSE;
  palette = rubix_user_load_palette (puzzle, TRUE);
  learning = rubix_user_load_learning ();
  rubix_palette_find_color (&palette, puzzle, "white", &color, NULL);
  svg = rubix_sheet_to_svg (info, puzzle, &palette, color, learning, error);
  return svg != NULL &&
         rubix_output_print_result (&job->output, "sheet", g_strchomp (svg), NULL, error);
}

static gboolean
run (RubixJob *job, GError **error)
{
  const RubixCaseSet *set;
  const RubixCase *row;

  if (options.sheet != NULL && job->arguments != NULL)
    return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("%s and %s cannot be used together"), "SET",
                         "--sheet");
  if (options.sheet != NULL)
    return print_sheet (job, error);
  if (job->arguments == NULL)
    return list_sets (job, error);
  set = rubix_job_find_cases (job, job->arguments, &row, error);
  return set != NULL && list_cases (job, set, row, error);
}

const RubixVerb rubix_verb_cases = {
  .name = "cases",
  .help = N_ ("List the sets of cases to learn, or the algorithms of one"),
  .usage = "[SET]",
  .separator = " ",
  .run = run,
  .add_options = add_options,
};
