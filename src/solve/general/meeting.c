/* Two breadth-first searches, from the arrangement and from the goal, take turns to go one move
 * deeper until they meet. Each need only reach about the square root of all the arrangements. */

#include "solve/general/meeting.h"

#include "search/index.h"
#include "solve/general/points.h"

#define MAX_NODES (1 << 20)
#define CANCEL_INTERVAL 4096

typedef struct {
  guint32 parent;
  guint16 turn;
} Trail;

typedef struct {
  RubixIndex index;
  GByteArray *labels; /* [node][stride] */
  GArray *trails;
  guint n_expanded;
  gboolean full;
} Side;

typedef struct {
  const RubixPart *part;
  guint stride;
  guint8 *moved;
  Side sides[2];
  RubixWord *ways[2]; /* from each side's start to where they met */
} Search;

static void
add_node (Side *side, guint64 key, const guint8 *labels, guint stride, Trail trail)
{
  side->full = side->index.length == MAX_NODES;
  if (side->full)
    return;
  rubix_index_add (&side->index, key);
  g_byte_array_append (side->labels, labels, stride);
  g_array_append_val (side->trails, trail);
}

static void
start_side (Search *search, Side *side, const guint8 *labels)
{
  *side =
      (Side){ .labels = g_byte_array_new (), .trails = g_array_new (FALSE, FALSE, sizeof (Trail)) };
  memcpy (search->moved, labels, search->part->n_points);
  add_node (side, rubix_hash_bytes (search->moved, search->stride), search->moved, search->stride,
            (Trail){ 0 });
}

static void
search_clear (Search *search)
{
  for (guint i = 0; i < 2; i++) {
    rubix_index_clear (&search->sides[i].index);
    g_byte_array_unref (search->sides[i].labels);
    g_array_unref (search->sides[i].trails);
    g_clear_pointer (&search->ways[i], g_array_unref);
  }
  g_free (search->moved);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static RubixWord *
retrace (const Side *side, guint node)
{
  RubixWord *way = rubix_word_new ();

  for (; node != 0; node = g_array_index (side->trails, Trail, node).parent)
    g_array_prepend_val (way, g_array_index (side->trails, Trail, node).turn);
  return way;
}

static void
expand (Search *search, guint which, guint node)
{
  const RubixPart *part = search->part;
  Side *side = &search->sides[which];
  const RubixTurn *last = &part->turns[g_array_index (side->trails, Trail, node).turn];

  for (guint16 turn = 0; turn < part->n_turns && search->ways[0] == NULL; turn++) {
    guint64 key;
    guint met;

    if (node != 0 && part->turns[turn].base == last->base)
      continue;
    rubix_points_carry (rubix_part_get_images (part, turn),
                        &side->labels->data[(gsize) node * search->stride], search->moved,
                        part->n_points);
    key = rubix_hash_bytes (search->moved, search->stride);
    met = rubix_index_find (&search->sides[!which].index, key);
    if (met != RUBIX_NONE) {
      search->ways[!which] = retrace (&search->sides[!which], met);
      search->ways[which] = retrace (side, node);
      rubix_word_push (search->ways[which], part, turn);
    } else if (!side->full && rubix_index_find (&side->index, key) == RUBIX_NONE) {
      add_node (side, key, search->moved, search->stride, (Trail){ node, turn });
    }
  }
}

/* A side that is full goes on looking one move past what it holds. */
static void
run (Search *search, GCancellable *cancellable)
{
  while (search->ways[0] == NULL) {
    const guint which = search->sides[1].index.length < search->sides[0].index.length;
    Side *side = &search->sides[which];
    const guint end = side->index.length;

    if (side->n_expanded == end)
      return;
    for (; side->n_expanded < end && search->ways[0] == NULL; side->n_expanded++) {
      if (side->n_expanded % CANCEL_INTERVAL == 0 && g_cancellable_is_cancelled (cancellable))
        return;
      expand (search, which, side->n_expanded);
    }
  }
}

static gboolean
append_way (RubixWord *word, const RubixPart *part, const guint8 *labels, GCancellable *cancellable)
{
  g_auto (Search) search = { part, (part->n_points + 7) / 8 * 8 };

  search.moved = g_malloc0 (search.stride);
  start_side (&search, &search.sides[0], labels);
  start_side (&search, &search.sides[1], part->goal);
  run (&search, cancellable);
  if (search.ways[0] == NULL)
    return FALSE;
  rubix_word_append (word, part, search.ways[0]);
  rubix_word_append_inverse (word, part, search.ways[1]);
  return TRUE;
}

RubixWord *
rubix_meet_in_the_middle (const RubixPart *part, const guint8 *labels, GCancellable *cancellable)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree RubixPoint *images = g_new (RubixPoint, part->n_points);
  g_autofree guint8 *moved = g_malloc (part->n_points);

  /* The few arrangements that are too far away have neighbors that are not. */
  for (guint detour = 0; !g_cancellable_is_cancelled (cancellable); detour++) {
    g_autoptr (RubixWord) word = rubix_word_new_random (part, detour, random);

    rubix_word_trace (word, part, images);
    rubix_points_carry (images, labels, moved, part->n_points);
    if (memcmp (moved, part->goal, part->n_points) == 0 ||
        append_way (word, part, moved, cancellable))
      return g_steal_pointer (&word);
  }
  return NULL;
}
