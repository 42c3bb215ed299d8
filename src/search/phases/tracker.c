#include "search/phases/tracker.h"

/* A point and its partner, or a point twice. */
typedef struct {
  guint8 point, partner;
} Pair;

/* Lists @start and the pairs that @turns take it to, one for each point. Returns how many. */
static guint
list_images (const RubixModel *model, Pair start, RubixTurnBits turns, Pair *pairs)
{
  gboolean seen[RUBIX_MODEL_MAX_POINTS] = { FALSE };
  guint n = 1;

  pairs[0] = start;
  seen[start.point] = TRUE;
  for (guint i = 0; i < n; i++)
    for (RubixTurnBits left = turns; left != 0;) {
      const guint turn = rubix_turn_bits_pop (&left);
      const Pair image = { rubix_model_turn_point (model, pairs[i].point, turn),
                           rubix_model_turn_point (model, pairs[i].partner, turn) };

      if (!seen[image.point])
        pairs[n++] = image;
      seen[image.point] = TRUE;
    }
  return n;
}

static void
add_points (RubixTracker *self, guint8 start, RubixTurnBits turns)
{
  Pair pairs[RUBIX_MODEL_MAX_POINTS];
  const guint n = list_images (self->model, (Pair){ start, start }, turns, pairs);

  for (guint i = 0; i < n; i++)
    if (memchr (self->points, pairs[i].point, self->n_points) == NULL)
      self->points[self->n_points++] = pairs[i].point;
}

static void
add_piece (RubixTracker *self, Pair piece, guint8 label, RubixTurnBits alike, RubixTurnBits turns)
{
  const guint8 *homes = self->model->solved.homes;
  Pair pairs[RUBIX_MODEL_MAX_POINTS];
  const guint n = list_images (self->model, piece, alike, pairs);

  for (guint i = 0; i < n; i++) {
    self->labels[homes[pairs[i].point]] = self->has_partners ? homes[pairs[i].partner] : label;
    self->families[homes[pairs[i].point]] = (guint8) (self->model->sub->n_points + label);
  }
  for (guint8 point = 0; point < self->model->sub->n_points; point++)
    if (self->has_partners ? point == piece.point : self->labels[homes[point]] == label)
      add_points (self, point, turns);
}

static gboolean
is_odd (const RubixTracker *self, const RubixArrangement *arrangement)
{
  gboolean odd = FALSE;

  for (guint64 left = self->parity_orbits; left != 0; left &= left - 1) {
    const RubixSuborbit *orbit = &self->model->sub->orbits[__builtin_ctzll (left)];
    guint8 targets[RUBIX_MAX_ORBIT];

    for (guint point = 0; point < orbit->n_points; point++)
      targets[point] = (guint8) (arrangement->homes[orbit->first + point] - orbit->first);
    odd ^= rubix_suborbit_is_odd (orbit, targets);
  }
  return odd;
}

static void
add_parity (RubixTracker *self, const char *pieces)
{
  const RubixModel *model = self->model;
  g_auto (GStrv) names = g_strsplit (pieces, " ", -1);

  for (char **name = names; *name != NULL; name++)
    self->parity_orbits |=
        (guint64) 1 << (rubix_model_get_orbit (model, rubix_model_parse_piece (model, *name)) -
                        model->sub->orbits);
  for (guint8 turn = 0; turn < model->sub->n_turns; turn++) {
    RubixArrangement arrangement = model->solved;

    rubix_arrangement_turn (&arrangement, model, &turn, 1);
    self->odd_turns |= (RubixTurnBits) is_odd (self, &arrangement) << turn;
  }
}

void
rubix_tracker_init (RubixTracker *self, const RubixModel *model, const RubixCoordinateSpec *spec,
                    RubixTurnBits turns)
{
  const RubixTurnBits alike = rubix_model_parse_turns (model, spec->alike);
  g_auto (GStrv) groups = g_strsplit (spec->pieces, " ", -1);
  g_auto (GStrv) partners = spec->partners != NULL ? g_strsplit (spec->partners, " ", -1) : NULL;

  *self =
      (RubixTracker){ model, .has_partners = partners != NULL, .in_families = spec->in_families };
  memset (self->labels, RUBIX_MODEL_NONE, sizeof self->labels);
  for (guint8 label = 0; groups[label] != NULL; label++) {
    g_auto (GStrv) names = g_strsplit (groups[label], "+", -1);

    for (char **name = names; *name != NULL; name++) {
      const Pair piece = {
        rubix_model_parse_piece (model, *name),
        rubix_model_parse_piece (model, partners != NULL ? partners[label] : *name),
      };

      add_piece (self, piece, label, alike, turns);
    }
  }
  if (spec->parity != NULL)
    add_parity (self, spec->parity);
}

void
rubix_tracker_read (const RubixTracker *self, const RubixArrangement *arrangement,
                    RubixTags *pattern)
{
  guint8 n = 0;

  for (guint i = 0; i < self->n_points; i++) {
    const guint8 home = arrangement->homes[self->points[i]], label = self->labels[home];

    if (label == RUBIX_MODEL_NONE)
      continue;
    g_assert (n + 1 < RUBIX_MAX_TAGS);
    pattern->tags[n++] =
        (RubixTag){ self->points[i], self->has_partners ? arrangement->places[label] : label };
    if (self->in_families)
      pattern->tags[n++] = (RubixTag){ self->points[i], self->families[home] };
  }
  pattern->n_tags = n;
  pattern->is_odd = (guint8) is_odd (self, arrangement);
}

void
rubix_tracker_turn (const RubixTracker *self, const RubixTags *pattern, guint turn,
                    RubixTags *turned)
{
  for (guint i = 0; i < pattern->n_tags; i++) {
    const RubixTag tag = pattern->tags[i];
    const gboolean is_partner = self->has_partners && tag.label < self->model->sub->n_points;

    turned->tags[i] = (RubixTag){
      rubix_model_turn_point (self->model, tag.point, turn),
      is_partner ? rubix_model_turn_point (self->model, tag.label, turn) : tag.label,
    };
  }
  turned->n_tags = pattern->n_tags;
  turned->is_odd = pattern->is_odd ^ (self->odd_turns >> turn & 1);
}
