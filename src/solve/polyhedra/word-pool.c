#include "solve/polyhedra/word-pool.h"

#include "search/index.h"

#define MAX_OUTSIDE 255
#define MAX_DRAWS 8

/* A group of words that spare the other orbits is larger, since macros are made of them. Words
 * that are much longer than a group's shortest add little that its conjugates lack. */
#define GROUP_SIZE 3
#define SPARING_GROUP_SIZE 32
#define SLACK 2

/* Three pieces that do not all change places count as this many, to tell them from a 3-cycle. */
#define TWISTED_ONLY 1

typedef struct {
  RubixWord *word;
  guint8 *moved; /* [orbit] */
} Entry;

typedef struct {
  GArray *members; /* of numbers of entries, the shortest first */
  guint n_moved;   /* in all the pending orbits */
  guint longest;   /* that it has room for */
} Group;

struct RubixWordPool {
  const RubixSubpuzzle *sub;
  const RubixWordSymmetries *symmetries;
  gboolean *released;

  /* Every word that was offered, since it may be of use once fewer orbits are pending. */
  GArray *entries;
  RubixIndex index;
  GPtrArray *cycles; /* [orbit]: the numbers of its 3-cycles that no earlier one outdoes */

  GArray *groups;
  guint *numbers; /* [orbit][inside][outside]: of the group, plus one */
};

static void
entry_clear (gpointer data)
{
  const Entry *entry = data;

  g_array_unref (entry->word);
  g_free (entry->moved);
}

static void
group_clear (gpointer data)
{
  g_array_unref (((Group *) data)->members);
}

static gsize
locate (guint orbit, guint inside, guint outside)
{
  return ((gsize) orbit * (RUBIX_MAX_ORBIT + 1) + inside) * (MAX_OUTSIDE + 1) +
         MIN (outside, MAX_OUTSIDE);
}

RubixWordPool *
rubix_word_pool_new (const RubixSubpuzzle *sub, const RubixWordSymmetries *symmetries)
{
  RubixWordPool *self = g_new (RubixWordPool, 1);

  *self =
      (RubixWordPool){ sub,
                       symmetries,
                       g_new0 (gboolean, sub->n_orbits),
                       g_array_new (FALSE, FALSE, sizeof (Entry)),
                       .cycles = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref),
                       .groups = g_array_new (FALSE, FALSE, sizeof (Group)),
                       .numbers = g_new0 (guint, locate (sub->n_orbits, 0, 0)) };
  for (guint i = 0; i < sub->n_orbits; i++)
    g_ptr_array_add (self->cycles, g_array_new (FALSE, FALSE, sizeof (guint)));
  g_array_set_clear_func (self->entries, entry_clear);
  g_array_set_clear_func (self->groups, group_clear);
  return self;
}

void
rubix_word_pool_free (RubixWordPool *self)
{
  g_array_unref (self->entries);
  g_ptr_array_unref (self->cycles);
  g_array_unref (self->groups);
  rubix_index_clear (&self->index);
  g_free (self->numbers);
  g_free (self->released);
  g_free (self);
}

static Group *
find_group (const RubixWordPool *self, guint orbit, guint inside, guint outside)
{
  const guint number = self->numbers[locate (orbit, inside, outside)];

  return number > 0 ? &g_array_index (self->groups, Group, number - 1) : NULL;
}

static RubixWord *
get_member (const RubixWordPool *self, const Group *group, guint index)
{
  return g_array_index (self->entries, Entry, g_array_index (group->members, guint, index)).word;
}

static guint
sum_pending (const RubixWordPool *self, const guint8 *moved)
{
  guint n_moved = 0;

  for (guint i = 0; i < self->sub->n_orbits; i++)
    n_moved += self->released[i] ? 0 : moved[i];
  return n_moved;
}

static void
join_group (RubixWordPool *self, guint number, guint orbit, guint n_moved)
{
  const Entry *entry = &g_array_index (self->entries, Entry, number);
  const guint inside = entry->moved[orbit], outside = n_moved - inside;
  const guint size = outside == 0 ? SPARING_GROUP_SIZE : GROUP_SIZE;
  Group *group = find_group (self, orbit, inside, outside);
  guint place = 0;

  if (group == NULL) {
    g_array_append_vals (self->groups,
                         &(Group){ g_array_new (FALSE, FALSE, sizeof (guint)), n_moved, G_MAXUINT },
                         1);
    self->numbers[locate (orbit, inside, outside)] = self->groups->len;
    group = find_group (self, orbit, inside, outside);
  }
  if (entry->word->len > group->longest)
    return;
  while (place < group->members->len && get_member (self, group, place)->len <= entry->word->len)
    place++;
  g_array_insert_val (group->members, place, number);
  group->longest = get_member (self, group, 0)->len + (outside == 0 ? SLACK : 0);
  while (group->members->len > size ||
         get_member (self, group, group->members->len - 1)->len > group->longest)
    g_array_set_size (group->members, group->members->len - 1);
  if (group->members->len == size)
    group->longest = get_member (self, group, size - 1)->len - 1;
}

static void
join_groups (RubixWordPool *self, guint number)
{
  const guint8 *moved = g_array_index (self->entries, Entry, number).moved;
  const guint n_moved = sum_pending (self, moved);

  for (guint i = 0; i < self->sub->n_orbits; i++)
    if (!self->released[i] && moved[i] > 0)
      join_group (self, number, i, n_moved);
}

void
rubix_word_pool_release (RubixWordPool *self, guint orbit)
{
  self->released[orbit] = TRUE;
  g_array_set_size (self->groups, 0);
  memset (self->numbers, 0, locate (self->sub->n_orbits, 0, 0) * sizeof *self->numbers);
  for (guint i = 0; i < self->entries->len; i++)
    join_groups (self, i);
}

gboolean
rubix_word_pool_is_pending (const RubixWordPool *self, guint orbit)
{
  return !self->released[orbit];
}

gboolean
rubix_word_pool_wants (const RubixWordPool *self, const guint8 *moved, guint length)
{
  const guint n_moved = sum_pending (self, moved);

  for (guint i = 0; i < self->sub->n_orbits; i++)
    if (!self->released[i] && moved[i] > 0) {
      const Group *group = find_group (self, i, moved[i], n_moved - moved[i]);

      if (group == NULL || length <= group->longest)
        return TRUE;
    }
  return FALSE;
}

static guint8 *
count_moved (const RubixSubpuzzle *sub, const RubixWord *word)
{
  g_autofree RubixPoint *images = g_new (RubixPoint, sub->n_points);
  guint8 *moved = g_malloc (sub->n_orbits);

  rubix_word_trace (word, sub, images);
  for (guint i = 0; i < sub->n_orbits; i++) {
    const RubixSuborbit *orbit = &sub->orbits[i];
    guint n_moved = 0, n_displaced = 0;

    for (guint point = orbit->first; point < orbit->first + orbit->n_points;
         point += orbit->n_orientations) {
      n_moved += images[point] != point;
      n_displaced += images[point] - point >= orbit->n_orientations;
    }
    moved[i] = n_moved == 3 && n_displaced < 3 ? TWISTED_ONLY : (guint8) n_moved;
  }
  return moved;
}

guint
rubix_word_pool_measure_cycle (const RubixWordPool *self, guint orbit, const gboolean *spared)
{
  const GArray *cycles = self->cycles->pdata[orbit];
  guint shortest = G_MAXUINT;

  for (guint i = 0; i < cycles->len; i++) {
    const Entry *entry = &g_array_index (self->entries, Entry, g_array_index (cycles, guint, i));
    gboolean fits = entry->word->len < shortest;

    for (guint other = 0; fits && other < self->sub->n_orbits; other++)
      fits = other == orbit || !spared[other] || entry->moved[other] == 0;
    if (fits)
      shortest = entry->word->len;
  }
  return shortest;
}

/* A 3-cycle is of no use if another is as short, and spares every orbit that it spares. */
static void
note_cycles (RubixWordPool *self, guint number)
{
  const Entry *entry = &g_array_index (self->entries, Entry, number);
  g_autofree gboolean *spared = g_new (gboolean, self->sub->n_orbits);

  for (guint i = 0; i < self->sub->n_orbits; i++)
    spared[i] = entry->moved[i] == 0;
  for (guint i = 0; i < self->sub->n_orbits; i++)
    if (entry->moved[i] == 3 && entry->word->len < rubix_word_pool_measure_cycle (self, i, spared))
      g_array_append_val (self->cycles->pdata[i], number);
}

gboolean
rubix_word_pool_is_confined (const RubixWordPool *self, const RubixWord *word, guint orbit)
{
  g_autofree guint8 *moved = count_moved (self->sub, word);

  return sum_pending (self, moved) == moved[orbit];
}

/* Shifts it for as long as its ends cancel or merge. */
static RubixWord *
strip_setup (const RubixWordPool *self, const RubixWord *word)
{
  RubixWord *stripped = g_array_copy ((RubixWord *) word);

  while (stripped->len > 2) {
    g_autoptr (RubixWord) longer = stripped;

    stripped = rubix_word_symmetries_apply (self->symmetries, 0, longer, longer->len / 2);
    if (stripped->len == longer->len)
      break;
  }
  return stripped;
}

void
rubix_word_pool_add (RubixWordPool *self, const RubixWord *word)
{
  Entry entry = { strip_setup (self, word) };
  guint64 hash = rubix_word_symmetries_hash (self->symmetries, entry.word);
  guint number;

  entry.moved = count_moved (self->sub, entry.word);
  for (guint i = 0; i < self->sub->n_orbits; i++)
    hash = rubix_hash_thoroughly (hash + entry.moved[i]);
  if (rubix_index_find (&self->index, hash) != RUBIX_NONE) {
    entry_clear (&entry);
    return;
  }
  g_array_append_val (self->entries, entry);
  number = rubix_index_add (&self->index, hash);
  note_cycles (self, number);
  join_groups (self, number);
}

static guint
draw (GRand *random, guint n)
{
  return (guint) g_rand_int_range (random, 0, (gint32) n);
}

const RubixWord *
rubix_word_pool_draw (const RubixWordPool *self, GRand *random)
{
  const RubixWord *best = NULL;
  guint least = G_MAXUINT;

  for (guint i = draw (random, MAX_DRAWS) + 1; i > 0 && self->groups->len > 0; i--) {
    const Group *group = &g_array_index (self->groups, Group, draw (random, self->groups->len));
    const RubixWord *word = get_member (self, group, draw (random, group->members->len));
    const guint burden = group->n_moved * word->len;

    if (burden < least) {
      least = burden;
      best = word;
    }
  }
  return best;
}

GPtrArray *
rubix_word_pool_list (const RubixWordPool *self, guint orbit, guint n_moved)
{
  const Group *group = find_group (self, orbit, n_moved, 0);
  GPtrArray *words = g_ptr_array_new ();

  for (guint i = 0; group != NULL && i < group->members->len; i++)
    g_ptr_array_add (words, get_member (self, group, i));
  return words;
}
