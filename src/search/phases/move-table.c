#include "search/phases/move-table.h"

/* Rows for the subsets of fewer points take little room. */
#define MIN_SUBSET_POINTS 20
#define MIN_SUBSET_TAGS 6

/* What an odd parity adds to a key. */
#define ODD_KEY G_GUINT64_CONSTANT (0x2545f4914f6cdd1d)

typedef struct {
  guint32 n_values, n_columns;
  guint32 capacity; /* of the index, or 0 for subsets */
} Header;

static guint64
sum_keys (const RubixMoveTable *self, const RubixTags *pattern)
{
  guint64 key = pattern->is_odd ? ODD_KEY : 0;

  for (guint i = 0; i < pattern->n_tags; i++)
    key += rubix_move_table_get_key (self, pattern->tags[i]);
  return key;
}

static gboolean
is_large_subset (const RubixTracker *tracker, const RubixTags *solved)
{
  for (guint i = 0; i < solved->n_tags; i++)
    if (solved->tags[i].label != 0)
      return FALSE;
  return !tracker->has_partners && tracker->parity_orbits == 0 &&
         solved->n_tags >= MIN_SUBSET_TAGS && tracker->n_points >= MIN_SUBSET_POINTS &&
         tracker->n_points <= 2 * RUBIX_SUBSET_HALF &&
         rubix_model_get_orbit (tracker->model, tracker->points[0])->n_orientations == 1;
}

static void
write_rows (const RubixMoveTable *self, const RubixTags *solved, RubixTurnBits turns,
            RubixSectionWriter *file)
{
  g_autoptr (GArray) patterns = g_array_new (FALSE, FALSE, sizeof (RubixTags));
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint32));
  g_auto (RubixIndex) index = { 0 };

  g_array_append_vals (patterns, solved, 1);
  rubix_index_add (&index, sum_keys (self, solved));
  for (guint value = 0; value < patterns->len; value++)
    for (RubixTurnBits left = turns; left != 0;) {
      RubixTags turned;
      guint64 key;
      guint32 neighbor;

      rubix_tracker_turn (&self->tracker, &g_array_index (patterns, RubixTags, value),
                          rubix_turn_bits_pop (&left), &turned);
      key = sum_keys (self, &turned);
      neighbor = rubix_index_find (&index, key);
      if (neighbor == RUBIX_NONE) {
        neighbor = rubix_index_add (&index, key);
        g_array_append_val (patterns, turned);
      }
      g_array_append_val (rows, neighbor);
    }
  rubix_section_write (file, &(Header){ index.length, self->n_columns, index.capacity },
                       sizeof (Header));
  rubix_section_write (file, rows->data, rows->len * sizeof (guint32));
  rubix_section_write (file, index.slots, 2 * (gsize) index.capacity * sizeof *index.slots);
  rubix_section_write (file, index.keys, index.length * sizeof *index.keys);
}

static void
fill_images (const RubixMoveTable *self, RubixTurnBits turns, RubixSubsetTables *tables)
{
  const RubixTracker *tracker = &self->tracker;

  for (guint column = 0; turns != 0; column++) {
    const guint turn = rubix_turn_bits_pop (&turns);

    for (guint bit = 0; bit < tracker->n_points; bit++) {
      const guint image =
          self->bits[rubix_model_turn_point (tracker->model, tracker->points[bit], turn)];

      for (guint byte = 0; byte < 256; byte++)
        tables->images[bit / 8][byte][column] |= (byte >> bit % 8 & 1) << image;
    }
  }
}

/* Subsets are numbered in the order of their keys. */
static void
write_subsets (const RubixMoveTable *self, guint n_tags, RubixTurnBits turns,
               RubixSectionWriter *file)
{
  g_autofree RubixSubsetTables *tables = g_new0 (RubixSubsetTables, 1);
  g_autoptr (GArray) keys = g_array_new (FALSE, FALSE, sizeof (guint32));

  for (guint32 key = 0; key < 1U << self->tracker.n_points; key++) {
    const guint32 high = key >> RUBIX_SUBSET_HALF, low = key % (1U << RUBIX_SUBSET_HALF);

    if (low == 0)
      tables->high_ranks[high] = keys->len;
    if ((guint) __builtin_popcount (key) != n_tags)
      continue;
    tables->low_ranks[low] = keys->len - tables->high_ranks[high];
    g_array_append_val (keys, key);
  }
  fill_images (self, turns, tables);
  rubix_section_write (file, &(Header){ keys->len, self->n_columns }, sizeof (Header));
  rubix_section_write (file, tables, sizeof *tables);
  rubix_section_write (file, keys->data, keys->len * sizeof (guint32));
}

static void
init (RubixMoveTable *self, const RubixTracker *tracker, guint n_columns)
{
  *self = (RubixMoveTable){ *tracker, .n_columns = n_columns };
  for (guint8 bit = 0; bit < tracker->n_points; bit++)
    self->bits[tracker->points[bit]] = bit;
}

void
rubix_move_table_write (const RubixTracker *tracker, RubixTurnBits turns, RubixSectionWriter *file)
{
  RubixMoveTable self;
  RubixTags solved;

  init (&self, tracker, (guint) __builtin_popcountll (turns));
  rubix_tracker_read (tracker, &tracker->model->solved, &solved);
  if (is_large_subset (tracker, &solved))
    write_subsets (&self, solved.n_tags, turns, file);
  else
    write_rows (&self, &solved, turns, file);
}

void
rubix_move_table_map (RubixMoveTable *self, const RubixTracker *tracker, const guint8 **cursor)
{
  const Header *header = rubix_section_read (cursor, sizeof *header);
  const gsize n_values = header->n_values;

  init (self, tracker, header->n_columns);
  self->n_values = header->n_values;
  if (header->capacity == 0) {
    self->subsets = rubix_section_read (cursor, sizeof *self->subsets);
    self->keys = rubix_section_read (cursor, n_values * sizeof *self->keys);
  } else {
    RubixIndex *index = &self->index;

    self->rows = rubix_section_read (cursor, n_values * self->n_columns * sizeof *self->rows);
    *index = (RubixIndex){ .length = header->n_values, .capacity = header->capacity };
    index->slots =
        (RubixSlot *) rubix_section_read (cursor, 2 * sizeof *index->slots * index->capacity);
    index->keys = (guint64 *) rubix_section_read (cursor, n_values * sizeof *index->keys);
  }
  self->solved = rubix_move_table_read (self, &tracker->model->solved);
}

guint32
rubix_move_table_read (const RubixMoveTable *self, const RubixArrangement *arrangement)
{
  RubixTags pattern;

  rubix_tracker_read (&self->tracker, arrangement, &pattern);
  if (self->subsets != NULL && pattern.n_tags != __builtin_popcount (self->keys[0]))
    return RUBIX_NONE;
  return rubix_move_table_find (self, sum_keys (self, &pattern));
}
