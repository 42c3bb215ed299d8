/* The commands that work on algorithms: alg, analyze and group. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "notation/parse.h"
#include "notation/print.h"
#include "term/cli/verbs.h"
#include "term/tty/charset.h"
#include "theory/bad-edges.h"
#include "theory/group.h"
#include "theory/report.h"

static void
set_metrics (JsonObject *object, RubixMetrics metrics)
{
  JsonObject *lengths = json_object_new ();

  json_object_set_int_member (lengths, "htm", metrics.htm);
  json_object_set_int_member (lengths, "qtm", metrics.qtm);
  json_object_set_int_member (lengths, "stm", metrics.stm);
  json_object_set_int_member (lengths, "etm", metrics.etm);
  json_object_set_object_member (object, "length", lengths);
}

static gboolean
rewrite (char **text, const RubixItem *item, guint how, GError **error)
{
  char *rewritten = rubix_algorithm_rewrite (item->puzzle, *text, item->reading, how, error);

  if (rewritten == NULL)
    return FALSE;
  g_free (*text);
  *text = rewritten;
  return TRUE;
}

static RubixAlgorithm *
transform (const RubixJob *job, const RubixItem *item)
{
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_copy (item->moves);

  if (job->invert)
    rubix_algorithm_invert (moves);
  if (job->mirror)
    rubix_algorithm_mirror (moves, item->puzzle);
  return job->simplify ? rubix_algorithm_simplify (moves, item->puzzle) : g_steal_pointer (&moves);
}

/* A mirror shows the setup too. Only simplifying loses the brackets and comments. */
static char *
make_link (const RubixJob *job, const RubixItem *item, const char *plain, GError **error)
{
  const guint mirror = job->mirror ? RUBIX_REWRITE_MIRROR : 0;
  g_auto (RubixLink)
      link = { NULL, g_strdup (item->link->setup),
               g_strdup (job->simplify ? plain : item->link->moves), item->link->ends_at_setup };

  if (!rewrite (&link.setup, item, mirror, error) ||
      (!job->simplify &&
       !rewrite (&link.moves, item, mirror | (job->invert ? RUBIX_REWRITE_INVERT : 0), error)))
    return NULL;
  return rubix_link_write (&link, item->puzzle, error);
}

static gboolean
alg_item (RubixJob *job, const RubixItem *item, GError **error)
{
  g_autoptr (RubixAlgorithm) moves = transform (job, item);
  g_autofree char *plain = rubix_algorithm_to_text (moves, item->puzzle);
  g_autofree char *link = job->link ? make_link (job, item, plain, error) : NULL;
  g_autoptr (JsonObject) object = json_object_new ();

  if (job->link && link == NULL)
    return FALSE;
  if (!job->json && !job->link && *item->link->setup != '\0')
    rubix_charset_complain (_ ("The setup is not part of the algorithm; --link keeps it"));
  if (!job->json)
    return rubix_job_print (job->link ? link : plain, error);

  json_object_set_string_member (object, "moves", plain);
  set_metrics (object, rubix_algorithm_measure (moves, item->puzzle));
  json_object_set_string_member (object, "puzzle", rubix_puzzle_get_name (item->puzzle));
  if (link != NULL)
    json_object_set_string_member (object, "link", link);
  return rubix_job_print_json (object, item->reading, error);
}

gboolean
rubix_verb_alg (RubixJob *job, GError **error)
{
  return rubix_job_for_each_item (job, alg_item, error);
}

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
    set_metrics (object, analysis->metrics);
  json_object_set_string_member (object, "order", analysis->order);
  json_object_set_boolean_member (object, "exact", !analysis->guessed);
  json_object_set_array_member (object, "orbits", orbits);
  json_object_set_array_member (object, "pieces", list_places (analysis, puzzle));
  if (rubix_bad_edges_apply_to (puzzle))
    json_object_set_object_member (object, "bad_edges", list_bad_edges (analysis->state, puzzle));
  return rubix_job_print_json (object, item->reading, error);
}

static gboolean
analyze_item (RubixJob *job, const RubixItem *item, GError **error)
{
  g_autoptr (RubixAnalysis) analysis =
      item->state != NULL ? rubix_analysis_new_for_state (item->state, error)
                          : rubix_analysis_new_for_moves (item->puzzle, item->moves);
  g_autofree char *text = NULL;

  if (analysis == NULL)
    return FALSE;
  if (job->json)
    return print_analysis_json (analysis, item, error);
  text = rubix_analysis_to_text (analysis, G_MAXUINT);
  return rubix_job_print_block (job, text, error);
}

gboolean
rubix_verb_analyze (RubixJob *job, GError **error)
{
  if (job->algorithm != NULL && job->state != NULL)
    return rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("%s takes moves or --state, not both"),
                         "analyze");
  return rubix_job_for_each_item (job, analyze_item, error);
}

static gboolean
group_text (RubixJob *job, const char *text, GError **error)
{
  g_auto (RubixReading) reading = { job->dialects };
  g_autoptr (GPtrArray) generators =
      rubix_algorithm_parse_list (job->puzzle, text, &reading, error);
  g_autofree char *order =
      generators != NULL ? rubix_group_get_order (job->puzzle, generators, error) : NULL;

  if (order == NULL || !rubix_job_print_result (job, "order", order, &reading, error))
    return FALSE;
  rubix_job_print_notes (job, &reading);
  return TRUE;
}

gboolean
rubix_verb_group (RubixJob *job, GError **error)
{
  return rubix_job_for_each_text (job, group_text, error);
}
