#include "solve/polyhedra/encoding.h"

/* @images may be NULL for no turn at all. */
static gboolean
does_the_same (const RubixSubpuzzle *sub, const guint *costs, guint turn, const RubixPoint *images)
{
  for (guint i = 0; i < sub->n_orbits; i++)
    for (guint j = 0; j < sub->orbits[i].n_points && costs[i] > 0; j++) {
      const guint point = sub->orbits[i].first + j;

      if (rubix_subpuzzle_get_images (sub, turn)[point] != (images != NULL ? images[point] : point))
        return FALSE;
    }
  return TRUE;
}

static RubixWord *
list_turns (const RubixSubpuzzle *sub, const guint *costs)
{
  RubixWord *turns = rubix_word_new ();

  for (guint16 turn = 0; turn < sub->n_turns; turn++) {
    gboolean needless = does_the_same (sub, costs, turn, NULL);

    for (guint earlier = 0; earlier < turn && !needless; earlier++)
      needless = does_the_same (sub, costs, turn, rubix_subpuzzle_get_images (sub, earlier));
    if (!needless)
      g_array_append_val (turns, turn);
  }
  return turns;
}

static void
add_orbit (RubixEncoding *self, const RubixSuborbit *suborbit, guint cost, const guint8 *goal)
{
  const RubixSubpuzzle *sub = self->sub;
  const guint n = suborbit->n_orientations;
  RubixEncodedOrbit *orbit = &self->orbits[self->n_orbits++];

  *orbit = (RubixEncodedOrbit){ suborbit, self->size, cost,
                                g_malloc_n (self->turns->len, RUBIX_MAX_ORBIT) };
  memcpy (orbit->goal, &goal[suborbit->first], suborbit->n_points);
  for (guint i = 0; i < self->turns->len * RUBIX_MAX_ORBIT; i++)
    orbit->images[i] = (guint8) (i % RUBIX_MAX_ORBIT);
  for (guint turn = 0; turn < self->turns->len; turn++)
    rubix_suborbit_restrict (suborbit,
                             rubix_subpuzzle_get_images (sub, rubix_word_get (self->turns, turn)),
                             &orbit->images[(gsize) turn * RUBIX_MAX_ORBIT]);
  for (guint twist = 0; twist < n; twist++)
    for (guint point = 0; point < suborbit->n_points; point++)
      orbit->twisted[twist][point] = (guint8) (point - point % n + (point + twist) % n);
  self->size += suborbit->n_pieces;
  self->distinct = self->distinct && suborbit->distinct;
}

RubixEncoding *
rubix_encoding_new (const RubixSubpuzzle *sub, const guint *costs, const guint8 *goal)
{
  RubixEncoding *self = g_new (RubixEncoding, 1);

  *self = (RubixEncoding){ sub, list_turns (sub, costs), 0,
                           g_new (RubixEncodedOrbit, sub->n_orbits), .distinct = TRUE };
  for (guint i = 0; i < sub->n_orbits; i++)
    if (costs[i] > 0 && self->size + sub->orbits[i].n_pieces < RUBIX_MAX_POSITION)
      add_orbit (self, &sub->orbits[i], costs[i], goal);
  self->size = self->size / 8 * 8 + 8;
  return self;
}

void
rubix_encoding_free (RubixEncoding *self)
{
  for (guint i = 0; i < self->n_orbits; i++)
    g_free (self->orbits[i].images);
  g_array_unref (self->turns);
  g_free (self->orbits);
  g_free (self);
}

static void
read_orbit (const RubixEncodedOrbit *orbit, const guint8 *homes, guint8 *position)
{
  const RubixSuborbit *suborbit = orbit->suborbit;
  const guint n = suborbit->n_orientations;
  gboolean taken[RUBIX_MAX_ORBIT] = { FALSE };

  for (gsize place = 0; place < suborbit->n_pieces; place++)
    for (guint8 point = 0; point < suborbit->n_points; point++)
      if (homes[point] == orbit->goal[place * n] && !taken[point / n]) {
        taken[point / n] = TRUE;
        position[place] = point;
        break;
      }
}

void
rubix_encoding_read (const RubixEncoding *self, const guint8 *homes, guint8 *position)
{
  memset (position, 0, self->size);
  for (const RubixEncodedOrbit *orbit = self->orbits; orbit < self->orbits + self->n_orbits;
       orbit++)
    read_orbit (orbit, &homes[orbit->suborbit->first], &position[orbit->first]);
}

void
rubix_encoding_invert (const RubixEncoding *self, guint8 *position)
{
  for (const RubixEncodedOrbit *orbit = self->orbits; orbit < self->orbits + self->n_orbits;
       orbit++) {
    const guint n = orbit->suborbit->n_orientations, n_pieces = orbit->suborbit->n_pieces;
    guint8 inverse[RUBIX_MAX_ORBIT] = { 0 };

    for (guint place = 0; place < n_pieces; place++)
      for (guint twist = 0; twist < n; twist++)
        inverse[orbit->twisted[twist][position[orbit->first + place]]] =
            (guint8) (place * n + twist);
    for (gsize place = 0; place < n_pieces; place++)
      position[orbit->first + place] = inverse[place * n];
  }
}

guint
rubix_encoding_estimate (const RubixEncoding *self, const guint8 *position)
{
  guint cost = 0;

  for (const RubixEncodedOrbit *orbit = self->orbits; orbit < self->orbits + self->n_orbits;
       orbit++) {
    guint n_wrong = 0;

    for (gsize place = 0; place < orbit->suborbit->n_pieces; place++)
      n_wrong += orbit->goal[position[orbit->first + place]] !=
                 orbit->goal[place * orbit->suborbit->n_orientations];
    cost += n_wrong * orbit->cost;
  }
  return cost;
}
