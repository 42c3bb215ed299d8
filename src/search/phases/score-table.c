/* The chance at a goal is 1. Anywhere else it is the mean of the neighbors' chances, times the
 * chance that the walk goes on. Sweeps through the table approach that from below. */

#include "search/phases/score-table.h"

#include <math.h>

#define CHANCE_TO_GO_ON 0.7F

typedef struct {
  guint32 n_classes, n_automorphisms;
} Header;

typedef struct {
  const RubixTableSource *source;
  const RubixClasses *classes;
  gsize row_length;
  guint16 *turned;    /* [column][value of the second] */
  float *chances;     /* [class][value of the second] */
  float *sums;        /* for one row */
  guint8 *is_reached; /* by class: whether any of its chances is above 0 */
  float share;
} Walk;

static void
walk_clear (Walk *self)
{
  g_free (self->turned);
  g_free (self->chances);
  g_free (self->sums);
  g_free (self->is_reached);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Walk, walk_clear)

static void
walk_init (Walk *self, const RubixTableSource *source, const RubixClasses *classes)
{
  const gsize length = rubix_table_source_get_row_length (source);
  const guint n_classes = classes->representatives->len, n_columns = source->first->n_columns;
  g_autofree guint32 *rows = g_new0 (guint32, source->first->n_values); /* class plus one */

  *self = (Walk){ source,
                  classes,
                  length,
                  .turned = g_new0 (guint16, n_columns * length),
                  .chances = g_new0 (float, n_classes *length),
                  .sums = g_new (float, length),
                  .is_reached = g_new0 (guint8, n_classes),
                  .share = CHANCE_TO_GO_ON / (float) n_columns };
  for (guint i = 0; source->second != NULL && i < n_columns * length; i++)
    self->turned[i] = (guint16) rubix_move_table_turn (source->second, (guint32) (i % length),
                                                       (guint) (i / length));
  for (guint class = 0; class < n_classes; class ++)
    rows[g_array_index (classes->representatives, guint32, class)] = class + 1;
  for (guint i = 0; i < classes->goals->len; i++) {
    const RubixValuePair goal = g_array_index (classes->goals, RubixValuePair, i);

    if (rows[goal.first] == 0)
      continue;
    self->chances[(rows[goal.first] - 1) * length + goal.second] = 1;
    self->is_reached[rows[goal.first] - 1] = TRUE;
  }
}

static void
sum_pairs (Walk *self, const guint32 *neighbors)
{
  const gsize length = self->row_length;
  float *restrict sums = memset (self->sums, 0, length * sizeof (float));

  for (guint column = 0; column < self->source->first->n_columns; column++) {
    const guint32 entry = g_array_index (self->classes->entries, guint32, neighbors[column]);
    const guint class = rubix_entry_get_class (entry);
    const guint16 *images = &g_array_index (self->classes->images, guint16,
                                            rubix_entry_get_automorphism (entry) * length);
    const guint16 *turned = &self->turned[column * length];
    const float *chances = &self->chances[class * length];

    if (!self->is_reached[class])
      continue;
#pragma GCC unroll 4
    for (gsize i = 0; i < length; i++)
      sums[i] += chances[images[turned[i]]];
  }
}

static void
sum_singles (Walk *self, const guint32 *neighbors)
{
  float sum = 0;

  for (guint column = 0; column < self->source->first->n_columns; column++)
    sum += self->chances[neighbors[column]];
  self->sums[0] = sum;
}

/* Returns how many of the class's chances were 0 until now. */
static guint
update_class (Walk *self, guint class)
{
  guint32 buffer[RUBIX_MODEL_MAX_TURNS];
  const guint32 *neighbors = rubix_move_table_get_row (
      self->source->first, g_array_index (self->classes->representatives, guint32, class), buffer);
  float *chances = &self->chances[class * self->row_length];
  guint n_new = 0;

  if (self->source->second != NULL)
    sum_pairs (self, neighbors);
  else
    sum_singles (self, neighbors);
  for (gsize i = 0; i < self->row_length; i++) {
    const float chance = self->share * self->sums[i];

    n_new += (guint) (chances[i] == 0) & (guint) (chance > 0);
    chances[i] = MAX (chances[i], chance);
  }
  self->is_reached[class] |= n_new > 0;
  return n_new;
}

/* Sweeps go up and down in turn, until one reaches nothing new. */
static gboolean
sweep (Walk *self, GCancellable *cancellable)
{
  const guint n_classes = self->classes->representatives->len;
  gboolean is_growing = TRUE;

  for (gboolean upward = TRUE; is_growing; upward = !upward) {
    is_growing = FALSE;
    for (guint i = 0; i < n_classes; i++) {
      if (i % 64 == 0 && g_cancellable_is_cancelled (cancellable))
        return FALSE;
      is_growing |= update_class (self, upward ? i : n_classes - 1 - i) > 0;
    }
  }
  return TRUE;
}

/* Four points for each halving. Unlike log2(), ilogb() gives the same on every machine. */
static guint8
score_chance (float chance)
{
  const double square = (double) chance * (double) chance;

  if (chance == 0 || chance == 1)
    return chance == 0 ? RUBIX_UNREACHABLE : 0;
  return (guint8) MIN (-ilogb (square * square), RUBIX_UNREACHABLE - 1);
}

gboolean
rubix_score_table_write (const RubixTableSource *source, RubixSectionWriter *file,
                         GCancellable *cancellable)
{
  g_auto (RubixClasses) classes = { NULL };
  g_auto (Walk) walk = { NULL };
  Header header;
  guint8 *scores;

  rubix_classes_init (&classes, source);
  walk_init (&walk, source, &classes);
  if (!sweep (&walk, cancellable))
    return FALSE;
  header =
      (Header){ classes.representatives->len, (guint32) (classes.images->len / walk.row_length) };
  rubix_section_write (file, &header, sizeof header);
  if (source->second != NULL) {
    rubix_section_write (file, classes.entries->data, classes.entries->len * sizeof (guint32));
    rubix_section_write (file, classes.images->data, classes.images->len * sizeof (guint16));
  }
  scores = rubix_section_add (file, header.n_classes * walk.row_length);
  for (gsize i = 0; i < header.n_classes * walk.row_length; i++)
    scores[i] = score_chance (walk.chances[i]);
  return TRUE;
}

void
rubix_score_table_map (RubixScoreTable *self, const RubixTableSource *source, const guint8 **cursor)
{
  const Header *header = rubix_section_read (cursor, sizeof *header);
  const gsize length = rubix_table_source_get_row_length (source);

  *self = (RubixScoreTable){ (guint32) length };
  if (source->second != NULL) {
    self->entries = rubix_section_read (cursor, source->first->n_values * sizeof *self->entries);
    self->images =
        rubix_section_read (cursor, header->n_automorphisms * length * sizeof *self->images);
  }
  self->scores = rubix_section_read (cursor, header->n_classes * length);
}
