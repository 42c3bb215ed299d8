#include "search/phases/relay.h"

#include "notation/parse.h"
#include "search/phases/beam.h"

/* A phase goes on for at most this many layers after its first candidate. */
#define SLACK 3

/* A phase that takes more layers than this is lost. */
#define MAX_LAYERS 48

#define MIN_WIDTH 64
#define MAX_WIDTH 500000
#define LEAST_EFFORT 0.01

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

/* One phase of a run. Each of its routes, in each of its regrips, is an origin for the beam. */
typedef struct {
  const RubixRelay *relay;
  guint index;
  const RubixPhase *phase;
  const GArray *routes; /* from the phase before, shortest first */
  const GArray *regrips;
} Leg;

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

    roots[i].is_valid =
        rubix_arrangement_read (&roots[i].arrangement, self->model, colors, &scheme);
  }
  return roots;
}

static const Root *
get_root (const RubixRelay *self, const RubixRoute *route)
{
  Root **roots = &self->roots[route->grip];

  if (g_once_init_enter (roots))
    g_once_init_leave (
        roots, read_roots (self, &g_array_index (self->model->grips, RubixGrip, route->grip)));
  return &(*roots)[route->scheme];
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
get_origin (const Leg *leg, guint origin)
{
  const RubixModel *model = leg->relay->model;
  const guint grip = g_array_index (leg->regrips, guint, origin % leg->regrips->len);
  const RubixTurnMap *map = &g_array_index (model->symmetries, RubixTurnMap, grip);
  RubixRoute route = g_array_index (leg->routes, RubixRoute, origin / leg->regrips->len);

  route.grip = (guint8) rubix_model_compose_grips (model, route.grip, grip);
  for (guint i = 0; i < route.length; i++)
    route.turns[i] = map->turns[route.turns[i]];
  return route;
}

static void
offer_origin (guint origin, RubixOffers *offers, gpointer data)
{
  const Leg *leg = data;
  const RubixRoute route = get_origin (leg, origin);
  const Root *root = get_root (leg->relay, &route);
  RubixArrangement arrangement;
  guint32 values[RUBIX_MAX_COORDINATES];

  if (!root->is_valid)
    return;
  arrangement = root->arrangement;
  rubix_arrangement_turn (&arrangement, leg->relay->model, route.turns, route.length);
  if (leg->phase->spec->offer != NULL)
    leg->phase->spec->offer (leg->phase, &arrangement, offers);
  else if (rubix_phase_read (leg->phase, 0, &arrangement, values))
    rubix_offers_add (offers, values);
}

/* Adds the route to @node of the beam's last layer, which has this @length, to @found. */
static void
add_route (const Leg *leg, const RubixBeam *beam, guint node, guint length, GArray *found)
{
  guint8 turns[RUBIX_MAX_ROUTE];
  RubixRoute route = get_origin (leg, rubix_beam_trace (beam, node, turns + length));

  memcpy (route.turns + route.length, turns + route.length, length - route.length);
  route.length = route.ends[leg->index] = (guint8) length;
  g_array_append_val (found, route);
}

static GArray *
run_phase (const RubixRelay *self, guint index, const GArray *routes, double effort,
           const RubixBudget *budget)
{
  g_autoptr (GArray) regrips = list_regrips (self, index);
  Leg leg = { self, index, rubix_phase_get (self->list, index, NULL, NULL), routes, regrips };
  const RubixPhaseSpec *spec = leg.phase->spec;
  const guint n_wanted = (guint) MAX (effort * spec->n_candidates, 1);
  const guint width = (guint) MAX (effort * spec->width, MIN_WIDTH);
  g_autoptr (RubixBeam) beam = rubix_beam_new (leg.phase, width, offer_origin, &leg);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (RubixRoute));
  guint length = g_array_index (routes, RubixRoute, 0).length;
  guint last = MIN (length + MAX_LAYERS, RUBIX_MAX_ROUTE), n_offered = 0;

  for (; length <= last && found->len < n_wanted; length++) {
    guint n_goals;

    while (n_offered < routes->len &&
           g_array_index (routes, RubixRoute, n_offered).length == length)
      n_offered++;
    if (!rubix_beam_advance (beam, n_offered * regrips->len, budget))
      return g_array_set_size (found, 0);
    n_goals = rubix_beam_count_goals (beam);
    if (n_goals > 0)
      last = MIN (last, length + SLACK);
    for (guint node = 0; node < n_goals && found->len < n_wanted; node++)
      add_route (&leg, beam, node, length, found);
    if (n_offered == routes->len && rubix_beam_count_nodes (beam) == 0)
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
    const double fitting = fit_effort (self, index, budget);
    const double spent = CLAMP (fitting, LEAST_EFFORT, effort);
    const gint64 start = g_get_monotonic_time ();

    routes = run_phase (self, index, before, spent, budget);
    self->costs[index] = (double) (g_get_monotonic_time () - start) / spent;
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
