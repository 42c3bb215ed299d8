/* `rubix-term analyze` says what an algorithm or a state does to the pieces. */

#include "base/error.h"
#include "term/cli/verbs.h"
#include "theory/bad-edges.h"
#include "theory/report.h"

static void
add_name (JsonArray *names, const RubixPuzzle *puzzle, guint piece)
{
  g_autofree char *name = rubix_piece_get_name (puzzle, piece);

  json_array_add_string_element (names, name);
}

static void
set_name (JsonObject *object, const char *member, const RubixPuzzle *puzzle, guint piece)
{
  g_autofree char *name = rubix_piece_get_name (puzzle, piece);

  json_object_set_string_member (object, member, name);
}

static JsonArray *
list_names (const RubixPuzzle *puzzle, const guint *pieces, guint length)
{
  JsonArray *names = json_array_new ();

  for (guint i = 0; i < length; i++)
    add_name (names, puzzle, pieces[i]);
  return names;
}

static JsonObject *
describe_orbit (const RubixOrbitEffect *orbit, const RubixPuzzle *puzzle)
{
  static const char *const parities[] = { "even", "odd", "unknown" };
  JsonObject *object = json_object_new ();
  JsonArray *cycles = json_array_new ();

  for (guint i = 0; i < orbit->cycles->len; i++) {
    const RubixCycle *cycle = &g_array_index (orbit->cycles, RubixCycle, i);
    JsonObject *member = json_object_new ();

    json_object_set_array_member (member, "pieces",
                                  list_names (puzzle, cycle->pieces, cycle->length));
    json_object_set_int_member (member, "twist", cycle->twist);
    json_array_add_object_element (cycles, member);
  }
  json_object_set_string_member (object, "kind", rubix_orbit_effect_get_kind (orbit, puzzle));
  json_object_set_int_member (object, "orientations", orbit->n_orientations);
  json_object_set_string_member (object, "parity", parities[orbit->parity]);
  json_object_set_array_member (object, "cycles", cycles);
  json_object_set_array_member (object, "untouched",
                                list_names (puzzle,
                                            (const guint *) (gpointer) orbit->untouched->data,
                                            orbit->untouched->len));
  return object;
}

static JsonArray *
list_places (const RubixAnalysis *analysis, const RubixPuzzle *puzzle)
{
  JsonArray *places = json_array_new ();

  for (guint place = 0; place < rubix_puzzle_count_pieces (puzzle); place++) {
    JsonObject *member = json_object_new ();

    set_name (member, "piece", puzzle, analysis->occupants[place]);
    set_name (member, "place", puzzle, place);
    json_object_set_int_member (member, "orientation", analysis->orientations[place]);
    json_array_add_object_element (places, member);
  }
  return places;
}

static JsonObject *
list_bad_edges (const RubixState *state, const RubixPuzzle *puzzle)
{
  JsonObject *axes = json_object_new ();

  for (guint axis = 0; axis < RUBIX_N_EDGE_AXES; axis++) {
    JsonArray *names = json_array_new ();

    for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++)
      if (rubix_is_bad_edge (state, piece, axis))
        add_name (names, puzzle, piece);
    json_object_set_array_member (axes, rubix_edge_axis_get_name (axis), names);
  }
  return axes;
}

static gboolean
print_analysis_json (const RubixAnalysis *analysis, const RubixItem *item, GError **error)
{
  const RubixPuzzle *puzzle = item->puzzle;
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *orbits = json_array_new ();

  for (guint i = 0; i < analysis->orbits->len; i++)
    json_array_add_object_element (
        orbits, describe_orbit (&g_array_index (analysis->orbits, RubixOrbitEffect, i), puzzle));
  if (analysis->has_metrics)
    rubix_output_add_metrics (object, analysis->metrics);
  json_object_set_string_member (object, "order", analysis->order);
  json_object_set_boolean_member (object, "exact", !analysis->guessed);
  json_object_set_array_member (object, "orbits", orbits);
  json_object_set_array_member (object, "pieces", list_places (analysis, puzzle));
  if (rubix_bad_edges_apply_to (puzzle))
    json_object_set_object_member (object, "bad_edges", list_bad_edges (analysis->state, puzzle));
  return rubix_output_print_json (object, item->reading, error);
}

static gboolean
analyze_item (RubixJob *job, const RubixItem *item, gpointer data, GError **error)
{
  g_autoptr (RubixAnalysis) analysis =
      item->state != NULL ? rubix_analysis_new_for_state (item->state, error)
                          : rubix_analysis_new_for_moves (item->puzzle, item->moves);
  g_autofree char *text = NULL;

  if (analysis == NULL)
    return FALSE;
  if (job->output.json)
    return print_analysis_json (analysis, item, error);
  text = rubix_analysis_to_text (analysis, G_MAXUINT);
  return rubix_output_print_block (&job->output, text, error);
}

static gboolean
run (RubixJob *job, GError **error)
{
  if (job->arguments != NULL && job->state != NULL)
    return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("%s takes moves or --state, not both"),
                         "analyze");
  return rubix_job_for_each_item (job, analyze_item, NULL, error);
}

const RubixVerb rubix_verb_analyze = {
  .name = "analyze",
  .help = N_ ("Print what an algorithm does"),
  .usage = "[ALG]",
  .separator = " ",
  .inputs = RUBIX_TAKES_ALL,
  .run = run,
};
