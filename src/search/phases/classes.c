#include "search/phases/classes.h"

#define MAX_AUTOMORPHISMS (1U << RUBIX_AUTOMORPHISM_BITS)

/* Only so many goals are tried as the image of the solved values. */
#define MAX_GOALS_TRIED 256

/* An attempt to map one coordinate. */
typedef struct {
  const RubixMoveTable *table;
  GArray *images; /* guint32 by value, or RUBIX_NONE */
  GArray *mapped; /* guint32: the values that have one */
} Trial;

static guint8
get_column (RubixTurnBits turns, guint turn)
{
  return (guint8) __builtin_popcountll (turns & (((RubixTurnBits) 1 << turn) - 1));
}

static GArray *
list_goals (const RubixTableSource *source)
{
  GArray *goals = g_array_new (FALSE, FALSE, sizeof (RubixValuePair));
  const RubixMoveTable *second = source->second;
  const RubixValuePair solved = { source->first->solved, second != NULL ? second->solved : 0 };
  g_auto (RubixIndex) seen = { 0 };

  g_array_append_val (goals, solved);
  rubix_index_add (&seen, rubix_hash_thoroughly ((guint64) solved.first << 32 | solved.second));
  for (guint i = 0; i < goals->len; i++)
    for (RubixTurnBits left = source->goal_turns; left != 0;) {
      const guint column = get_column (source->turns, rubix_turn_bits_pop (&left));
      const RubixValuePair goal = g_array_index (goals, RubixValuePair, i);
      const RubixValuePair next = {
        rubix_move_table_turn (source->first, goal.first, column),
        second != NULL ? rubix_move_table_turn (second, goal.second, column) : 0,
      };
      const guint64 key = rubix_hash_thoroughly ((guint64) next.first << 32 | next.second);

      if (rubix_index_find (&seen, key) == RUBIX_NONE) {
        rubix_index_add (&seen, key);
        g_array_append_val (goals, next);
      }
    }
  return goals;
}

static GArray *
new_values (guint length)
{
  GArray *values = g_array_set_size (g_array_new (FALSE, FALSE, sizeof (guint32)), length);

  for (guint i = 0; i < length; i++)
    g_array_index (values, guint32, i) = RUBIX_NONE;
  return values;
}

static void
trial_clear (Trial *self)
{
  g_array_unref (self->images);
  g_array_unref (self->mapped);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trial, trial_clear)

/* Takes the solved value to @goal, and follows the turns from both. Fails at a contradiction. */
static gboolean
trial_run (Trial *self, guint32 goal, const guint8 *columns)
{
  guint32 *images = (guint32 *) self->images->data;

  for (guint i = 0; i < self->mapped->len; i++)
    images[g_array_index (self->mapped, guint32, i)] = RUBIX_NONE;
  g_array_append_val (g_array_set_size (self->mapped, 0), self->table->solved);
  images[self->table->solved] = goal;
  for (guint i = 0; i < self->mapped->len; i++)
    for (guint column = 0; column < self->table->n_columns; column++) {
      const guint32 value = g_array_index (self->mapped, guint32, i);
      const guint32 next = rubix_move_table_turn (self->table, value, column);
      const guint32 image = rubix_move_table_turn (self->table, images[value], columns[column]);

      if (images[next] == RUBIX_NONE)
        g_array_append_val (self->mapped, next);
      else if (images[next] != image)
        return FALSE;
      images[next] = image;
    }
  return TRUE;
}

/* What @symmetry makes of each column. Fails unless it keeps both sets of turns. */
static gboolean
map_columns (const RubixTableSource *source, const RubixTurnMap *symmetry, guint8 *columns)
{
  for (RubixTurnBits left = source->turns; left != 0; columns++) {
    const guint turn = rubix_turn_bits_pop (&left), image = symmetry->turns[turn];

    if (image == RUBIX_MODEL_NONE || (source->turns >> image & 1) == 0 ||
        (source->goal_turns >> image & 1) != (source->goal_turns >> turn & 1))
      return FALSE;
    *columns = get_column (source->turns, image);
  }
  return TRUE;
}

/* Keeps an automorphism if it takes some value lower than any before. Until the classes are
 * numbered, an entry has that lowest value in place of its class. */
static void
add_automorphism (RubixClasses *self, const Trial *first, const Trial *second)
{
  const guint number = self->images->len / second->images->len;
  gboolean is_used = FALSE;

  for (guint i = 0; i < first->mapped->len && number < MAX_AUTOMORPHISMS; i++) {
    const guint32 value = g_array_index (first->mapped, guint32, i);
    const guint32 image = g_array_index (first->images, guint32, value);
    guint32 *entry = &g_array_index (self->entries, guint32, value);

    if (image < rubix_entry_get_class (*entry)) {
      *entry = image << RUBIX_AUTOMORPHISM_BITS | number;
      is_used = TRUE;
    }
  }
  for (guint value = 0; is_used && value < second->images->len; value++) {
    const guint16 image = (guint16) g_array_index (second->images, guint32, value);

    g_array_append_val (self->images, image);
  }
}

static void
add_automorphisms (RubixClasses *self, const RubixTableSource *source)
{
  const GArray *symmetries = source->first->tracker.model->symmetries;
  g_auto (Trial) first = { source->first, new_values (source->first->n_values), new_values (0) };
  g_auto (Trial) second = { source->second, new_values (source->second->n_values), new_values (0) };

  for (guint i = 0; i < symmetries->len; i++) {
    guint8 columns[RUBIX_MODEL_MAX_TURNS] = { 0 };

    if (!map_columns (source, &g_array_index (symmetries, RubixTurnMap, i), columns))
      continue;
    for (guint j = 0; j < MIN (self->goals->len, MAX_GOALS_TRIED); j++) {
      const RubixValuePair goal = g_array_index (self->goals, RubixValuePair, j);

      if (trial_run (&second, goal.second, columns) && trial_run (&first, goal.first, columns))
        add_automorphism (self, &first, &second);
    }
  }
}

static void
number_classes (RubixClasses *self)
{
  g_autoptr (GArray) classes = new_values (self->entries->len);

  for (guint value = 0; value < self->entries->len; value++) {
    guint32 *entry = &g_array_index (self->entries, guint32, value);
    const guint32 lowest = rubix_entry_get_class (*entry);
    guint32 *class = &g_array_index (classes, guint32, lowest);

    if (*class == RUBIX_NONE) {
      *class = self->representatives->len;
      g_array_append_val (self->representatives, lowest);
    }
    *entry = *class << RUBIX_AUTOMORPHISM_BITS | rubix_entry_get_automorphism (*entry);
  }
}

void
rubix_classes_init (RubixClasses *self, const RubixTableSource *source)
{
  const guint row_length = rubix_table_source_get_row_length (source);

  g_assert (row_length <= G_MAXUINT16 + 1);
  *self = (RubixClasses){ list_goals (source), new_values (0), new_values (source->first->n_values),
                          g_array_new (FALSE, FALSE, sizeof (guint16)) };
  for (guint32 value = 0; value < self->entries->len; value++)
    g_array_index (self->entries, guint32, value) = value << RUBIX_AUTOMORPHISM_BITS;
  for (guint value = 0; value < row_length; value++)
    g_array_append_vals (self->images, &(guint16){ (guint16) value }, 1);
  if (source->second != NULL)
    add_automorphisms (self, source);
  number_classes (self);
}

void
rubix_classes_clear (RubixClasses *self)
{
  g_array_unref (self->goals);
  g_array_unref (self->representatives);
  g_array_unref (self->entries);
  g_array_unref (self->images);
}
