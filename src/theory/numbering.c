#include "theory/numbering.h"

/* Digit 0 is the identity. */
typedef struct {
  guint base;
  GPtrArray *ways_out;  /* [digit]: takes the base point to the digit's point */
  GPtrArray *ways_back; /* the chain's own */
  guint *digits;        /* [point] */
} Level;

struct RubixNumbering {
  guint n_points, n_levels;
  Level levels[RUBIX_MAX_NUMBERED_LEVELS];
};

static const guint32 *
get_images (const GPtrArray *ways, guint64 digit)
{
  return ((const RubixPermutation *) ways->pdata[digit])->images;
}

RubixNumbering *
rubix_numbering_new (RubixChain *chain, guint n_points)
{
  RubixNumbering *self;

  if (rubix_chain_count_levels (chain) > RUBIX_MAX_NUMBERED_LEVELS)
    return NULL;
  self = g_new0 (RubixNumbering, 1);
  *self = (RubixNumbering){ n_points, rubix_chain_count_levels (chain) };
  for (guint i = 0; i < self->n_levels; i++) {
    Level *level = &self->levels[i];

    *level = (Level){ rubix_chain_get_base (chain, i), g_ptr_array_new_with_free_func (g_free),
                      g_ptr_array_new (), g_new0 (guint, n_points) };
    for (guint step = 0; step < n_points; step++) {
      const guint point = (level->base + step) % n_points;
      RubixPermutation *way_back = rubix_chain_get_representative (chain, i, point);

      if (way_back == NULL)
        continue;
      level->digits[point] = level->ways_back->len;
      g_ptr_array_add (level->ways_back, way_back);
      g_ptr_array_add (level->ways_out, rubix_permutation_invert (way_back));
    }
  }
  return self;
}

void
rubix_numbering_free (RubixNumbering *self)
{
  for (guint i = 0; i < self->n_levels; i++) {
    g_ptr_array_unref (self->levels[i].ways_out);
    g_ptr_array_unref (self->levels[i].ways_back);
    g_free (self->levels[i].digits);
  }
  g_free (self);
}

double
rubix_numbering_count (const RubixNumbering *self)
{
  double order = 1;

  for (guint i = 0; i < self->n_levels; i++)
    order *= self->levels[i].ways_out->len;
  return order;
}

guint
rubix_numbering_count_subgroup (const RubixNumbering *self, guint most)
{
  guint order = 1;

  for (guint i = self->n_levels; i-- > 0 && order * self->levels[i].ways_out->len <= most;)
    order *= self->levels[i].ways_out->len;
  return order;
}

/* Takes each of @n @points to where the member with @number does. */
static void
carry (const RubixNumbering *self, guint64 number, guint32 *points, guint n)
{
  for (guint i = self->n_levels; i-- > 0; number /= self->levels[i].ways_out->len) {
    const GPtrArray *ways = self->levels[i].ways_out;
    const guint32 *images = get_images (ways, number % ways->len);

    for (guint j = 0; j < n; j++)
      points[j] = images[points[j]];
  }
}

RubixMember
rubix_numbering_get_member (const RubixNumbering *self, guint64 number)
{
  RubixMember member = { { 0 } };

  for (guint i = 0; i < self->n_levels; i++)
    member.images[i] = self->levels[i].base;
  carry (self, number, member.images, self->n_levels);
  return member;
}

RubixPermutation *
rubix_numbering_get_effect (const RubixNumbering *self, guint64 number)
{
  RubixPermutation *effect = rubix_permutation_new_identity (self->n_points);

  carry (self, number, effect->images, self->n_points);
  return effect;
}

guint64
rubix_numbering_follow (const RubixNumbering *self, const RubixMember *member,
                        const RubixPermutation *effect)
{
  const guint n_levels = self->n_levels;
  RubixMember rest;
  guint64 number = 0;

  for (guint i = 0; i < n_levels; i++)
    rest.images[i] = effect->images[member->images[i]];
  for (guint i = 0; i < n_levels; i++) {
    const Level *level = &self->levels[i];
    const guint digit = level->digits[rest.images[i]];
    const guint32 *way_back = get_images (level->ways_back, digit);

    number = number * level->ways_back->len + digit;
    for (guint later = i + 1; later < n_levels && digit != 0; later++)
      rest.images[later] = way_back[rest.images[later]];
  }
  return number;
}

typedef struct {
  const RubixNumbering *numbering;
  const guint8 *labels;
  RubixNumberFunc *func;
  gpointer data;
} Visit;

/* @shown has the label of where the digits of @number so far take each point, and is followed by
 * room for the same at each deeper level. */
static void
visit_keeping (const Visit *visit, guint depth, guint64 number, guint8 *shown)
{
  const guint n_points = visit->numbering->n_points;
  const Level *level = &visit->numbering->levels[depth];

  if (depth == visit->numbering->n_levels) {
    if (memcmp (shown, visit->labels, n_points) == 0)
      visit->func (number, visit->data);
    return;
  }
  for (guint digit = 0; digit < level->ways_out->len; digit++) {
    const guint32 *images = get_images (level->ways_out, digit);

    if (shown[images[level->base]] != visit->labels[level->base])
      continue;
    for (guint point = 0; point < n_points; point++)
      shown[n_points + point] = shown[images[point]];
    visit_keeping (visit, depth + 1, number * level->ways_out->len + digit, shown + n_points);
  }
}

void
rubix_numbering_for_each_keeping (const RubixNumbering *self, const guint8 *labels,
                                  RubixNumberFunc *func, gpointer data)
{
  g_autofree guint8 *shown = g_malloc ((gsize) (self->n_levels + 1) * self->n_points);

  visit_keeping (&(Visit){ self, labels, func, data }, 0, 0,
                 memcpy (shown, labels, self->n_points));
}
