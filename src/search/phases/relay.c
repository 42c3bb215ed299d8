#include "search/phases/relay.h"

#include "notation/parse.h"
#include "search/phases/beam.h"

/* A phase goes on for at most this many layers after its first candidate. */
#define SLACK 3

/* A phase that takes more layers than this is lost. */
#define MAX_LAYERS 48

#define MIN_WIDTH 64
#define MAX_WIDTH 500000

/* Phases are planned to take only this much of the time that is left, since their times vary. */
#define MARGIN 0.85

typedef struct {
  RubixArrangement arrangement;
  gboolean is_valid;
} Root;

struct RubixRelay {
  const RubixPhaseList *list;
  const RubixModel *model;
  const RubixState *state;
  const GArray *schemes;
  Root **roots; /* [grip][scheme]: the state before any turn; a grip's are read when first needed */
  double costs[RUBIX_MAX_PHASES]; /* in microseconds for an effort of 1, as last measured */
};

RubixRelay *
rubix_relay_new (const RubixPhaseList *list, const RubixState *state, const GArray *schemes)
{
  RubixRelay *self = g_new (RubixRelay, 1);
  const RubixModel *model = rubix_model_get (list);

  *self = (RubixRelay){ list, model, state, schemes, g_new0 (Root *, model->grips->len) };
  return self;
}

void
rubix_relay_free (RubixRelay *self)
{
  for (guint grip = 0; grip < self->model->grips->len; grip++)
    g_free (self->roots[grip]);
  g_free ((gpointer) self->roots);
  g_free (self);
}

static Root *
read_roots (const RubixRelay *self, const RubixGrip *grip)
{
  Root *roots = g_new (Root, self->schemes->len);
  g_autoptr (RubixState) held = rubix_state_copy (self->state);
  g_autofree guint8 *colors = NULL;

  rubix_algorithm_apply (grip->rotations, held);
  colors = rubix_state_dup_colors (held);
  for (guint i = 0; i < self->schemes->len; i++) {
    const RubixScheme scheme =
        rubix_scheme_transform (&g_array_index (self->schemes, RubixScheme, i), &grip->faces);

    roots[i].is_valid = rubix_arrangement_read (&roots[i].arrangement, self->model, colors, &scheme);
  }
  return roots;
}

static const Root *
get_root (RubixRelay *self, const RubixRoute *route)
{
  if (self->roots[route->grip] == NULL)
    self->roots[route->grip] =
        read_roots (self, &g_array_index (self->model->grips, RubixGrip, route->grip));
  return &self->roots[route->grip][route->scheme];
}

/* The grips, as guints, that phase @index may take before it starts. */
static GArray *
list_regrips (const RubixRelay *self, guint index)
{
  GArray *grips = g_array_new (FALSE, FALSE, sizeof (guint));
  const char *text = self->list->phases[index].regrips;
  const guint n_first = index == 0 && self->list->in_every_grip ? self->model->grips->len : 1;
  g_autoptr (GPtrArray) rotations =
      text != NULL ? rubix_algorithm_parse_list (self->model->sub->puzzle, text, NULL, NULL) : NULL;

  for (guint grip = 0; grip < n_first; grip++)
    g_array_append_val (grips, grip);
  for (guint i = 0; rotations != NULL && i < rotations->len; i++) {
    const guint grip = rubix_model_find_grip (self->model, rotations->pdata[i]);

    g_array_append_val (grips, grip);
  }
  return grips;
}

static RubixRoute
regrip (const RubixRelay *self, const RubixRoute *route, guint grip)
{
  const RubixTurnMap *map = &g_array_index (self->model->symmetries, RubixTurnMap, grip);
  RubixRoute held = *route;

  held.grip = (guint8) rubix_model_compose_grips (self->model, route->grip, grip);
  for (guint i = 0; i < route->length; i++)
    held.turns[i] = map->turns[route->turns[i]];
  return held;
}

/* Offers @route in each of @regrips, and adds it to @origins in each. */
static void
offer_route (RubixRelay *self, const RubixPhase *phase, const RubixRoute *route,
             const GArray *regrips, RubixBeam *beam, GArray *origins)
{
  for (guint i = 0; i < regrips->len; i++) {
    const RubixRoute held = regrip (self, route, g_array_index (regrips, guint, i));
    const Root *root = get_root (self, &held);
    RubixArrangement arrangement;
    guint32 values[RUBIX_MAX_COORDINATES];

    if (!root->is_valid)
      continue;
    arrangement = root->arrangement;
    rubix_arrangement_turn (&arrangement, self->model, held.turns, held.length);
    rubix_beam_set_origin (beam, origins->len);
    g_array_append_val (origins, held);
    if (phase->spec->offer != NULL)
      phase->spec->offer (phase, &arrangement, beam);
    else if (rubix_phase_read (phase, 0, &arrangement, values))
      rubix_beam_offer (beam, values);
  }
}

static RubixRoute
trace_route (const RubixBeam *beam, guint node, guint length, guint index, const GArray *origins)
{
  guint8 turns[RUBIX_MAX_ROUTE];
  RubixRoute route =
      g_array_index (origins, RubixRoute, rubix_beam_trace (beam, node, turns + length));

  memcpy (route.turns + route.length, turns + route.length, length - route.length);
  route.length = route.ends[index] = (guint8) length;
  return route;
}

static guint tune (const char *name, guint index, guint usual) { g_autofree char *key = g_strdup_printf ("%s%u", name, index + 1); return g_getenv (key) ? (guint) atoi (g_getenv (key)) : usual; } // TUNING

/* Takes @routes, which are sorted by length, through phase @index. */
static GArray *
run_phase (RubixRelay *self, guint index, const GArray *routes, double effort,
           const RubixBudget *budget)
{
  const RubixPhase *phase = rubix_phase_get (self->list, index, NULL, NULL);
  const guint n_wanted = (guint) MAX (effort * tune ("N", index, phase->spec->n_candidates), 1);
  g_autoptr (RubixBeam) beam =
      rubix_beam_new (phase, (guint) MAX (effort * tune ("W", index, phase->spec->width), MIN_WIDTH));
  g_autoptr (GArray) regrips = list_regrips (self, index);
  g_autoptr (GArray) origins = g_array_new (FALSE, FALSE, sizeof (RubixRoute));
  GArray *found = g_array_new (FALSE, FALSE, sizeof (RubixRoute));
  const RubixRoute *next = (const RubixRoute *) routes->data, *end = next + routes->len;
  guint last = MIN (next->length + MAX_LAYERS, RUBIX_MAX_ROUTE);

  for (guint length = next->length; length <= last && found->len < n_wanted; length++) {
    guint n_goals;

    if (!rubix_beam_expand (beam, budget))
      return g_array_set_size (found, 0);
    for (; next < end && next->length == length && !rubix_budget_is_spent (budget); next++)
      offer_route (self, phase, next, regrips, beam, origins);
    n_goals = rubix_beam_select (beam);
    if (n_goals > 0)
      last = MIN (last, length + SLACK);
    for (guint node = 0; node < n_goals && found->len < n_wanted; node++) {
      const RubixRoute route = trace_route (beam, node, length, index, origins);

      g_array_append_val (found, route);
    }
    if (next == end && rubix_beam_is_empty (beam))
      break;
  }
  return found;
}

double
rubix_relay_get_most_effort (const RubixRelay *self)
{
  guint widest = 1;

  for (guint i = 0; i < rubix_phase_list_count (self->list); i++)
    widest = MAX (widest, self->list->phases[i].width);
  return (double) MAX_WIDTH / widest;
}

/* The effort at which phase @index and those after it should end in time. */
static double
fit_effort (const RubixRelay *self, guint index, const RubixBudget *budget)
{
  double cost = 1;

  for (guint i = index; i < RUBIX_MAX_PHASES; i++)
    cost += self->costs[i];
  return MARGIN * (double) (budget->deadline - g_get_monotonic_time ()) / cost;
}

GArray *
rubix_relay_run (RubixRelay *self, double effort, const RubixBudget *budget)
{
  GArray *routes = g_array_new (FALSE, FALSE, sizeof (RubixRoute));

  for (guint16 scheme = 0; scheme < self->schemes->len; scheme++)
    g_array_append_vals (routes, &(RubixRoute){ scheme }, 1);
  for (guint index = 0; index < rubix_phase_list_count (self->list) && routes->len > 0; index++) {
    g_autoptr (GArray) before = routes;
    const double fitting = fit_effort (self, index, budget), spent = MIN (effort, fitting);
    const gint64 start = g_get_monotonic_time ();
    const clock_t tuning = clock (); // TUNING

    routes = run_phase (self, index, before, spent, budget);
    self->costs[index] = (double) (g_get_monotonic_time () - start) / spent;
    if (g_getenv ("TUNING")) // TUNING
      g_printerr ("P %u %d %u %.1f\n", index + 1, routes->len > 0 ? g_array_index (routes, RubixRoute, 0).length : -1, routes->len, (double) (clock () - tuning) / 1000); // TUNING
  }
  return routes;
}

RubixAlgorithm *
rubix_relay_get_moves (const RubixRelay *self, const RubixRoute *route, guint first, guint end)
{
  const RubixSubpuzzle *sub = self->model->sub;
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();

  for (guint i = first; i < end; i++)
    rubix_algorithm_append (moves, sub->turns[route->turns[i]].move);
  return rubix_grip_transfer (&g_array_index (self->model->grips, RubixGrip, route->grip), moves,
                              sub->puzzle);
}
