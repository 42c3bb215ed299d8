/* Two breadth-first searches, from the arrangement and from the goal, take turns to go one move
 * deeper until they meet. Each need only reach about the square root of all the arrangements. */

#include "solve/general/bidirectional.h"

#include "search/index.h"
#include "theory/points.h"

#define MAX_NODES (1 << 20)
#define CANCEL_INTERVAL 4096

typedef struct {
  guint32 parent;
  guint16 turn;
} Node;

typedef struct {
  RubixIndex index;
  GByteArray *homes; /* [node][stride] */
  GArray *nodes;
  guint n_expanded;
  gboolean full;
} Side;

typedef struct {
  const RubixSubpuzzle *sub;
  guint stride;
  guint8 *moved;
  Side sides[2];
  RubixWord *ways[2]; /* from each side's start to where they met */
} Search;

static void
add_node (Side *side, guint64 key, const guint8 *homes, guint stride, Node node)
{
  side->full = side->index.length == MAX_NODES;
  if (side->full)
    return;
  rubix_index_add (&side->index, key);
  g_byte_array_append (side->homes, homes, stride);
  g_array_append_val (side->nodes, node);
}

static void
start_side (Search *search, Side *side, const guint8 *homes)
{
  *side =
      (Side){ .homes = g_byte_array_new (), .nodes = g_array_new (FALSE, FALSE, sizeof (Node)) };
  memcpy (search->moved, homes, search->sub->n_points);
  add_node (side, rubix_hash_bytes (search->moved, search->stride), search->moved, search->stride,
            (Node){ 0 });
}

static void
search_clear (Search *search)
{
  for (guint i = 0; i < 2; i++) {
    rubix_index_clear (&search->sides[i].index);
    g_byte_array_unref (search->sides[i].homes);
    g_array_unref (search->sides[i].nodes);
    g_clear_pointer (&search->ways[i], g_array_unref);
  }
  g_free (search->moved);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Search, search_clear)

static RubixWord *
retrace (const Side *side, guint node)
{
  RubixWord *way = rubix_word_new ();

  for (; node != 0; node = g_array_index (side->nodes, Node, node).parent)
    g_array_prepend_val (way, g_array_index (side->nodes, Node, node).turn);
  return way;
}

static void
expand (Search *search, guint which, guint node)
{
  const RubixSubpuzzle *sub = search->sub;
  Side *side = &search->sides[which];
  const RubixTurn *last = &sub->turns[g_array_index (side->nodes, Node, node).turn];

  for (guint16 turn = 0; turn < sub->n_turns && search->ways[0] == NULL; turn++) {
    guint64 key;
    guint met;

    if (node != 0 && sub->turns[turn].block == last->block)
      continue;
    rubix_points_carry (rubix_subpuzzle_get_images (sub, turn),
                        &side->homes->data[(gsize) node * search->stride], search->moved,
                        sub->n_points);
    key = rubix_hash_bytes (search->moved, search->stride);
    met = rubix_index_find (&search->sides[!which].index, key);
    if (met != RUBIX_NONE) {
      search->ways[!which] = retrace (&search->sides[!which], met);
      search->ways[which] = retrace (side, node);
      rubix_word_push (search->ways[which], sub, turn);
    } else if (!side->full && rubix_index_find (&side->index, key) == RUBIX_NONE) {
      add_node (side, key, search->moved, search->stride, (Node){ node, turn });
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
append_way (RubixWord *word, const RubixSubpuzzle *sub, const guint8 *homes,
            GCancellable *cancellable)
{
  g_auto (Search) search = { sub, (sub->n_points + 7) / 8 * 8 };

  search.moved = g_malloc0 (search.stride);
  start_side (&search, &search.sides[0], homes);
  start_side (&search, &search.sides[1], sub->goal);
  run (&search, cancellable);
  if (search.ways[0] == NULL)
    return FALSE;
  rubix_word_append (word, sub, search.ways[0]);
  rubix_word_append_inverse (word, sub, search.ways[1]);
  return TRUE;
}

RubixWord *
rubix_search_bidirectionally (const RubixSubpuzzle *sub, const guint8 *homes,
                              GCancellable *cancellable)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree RubixPoint *images = g_new (RubixPoint, sub->n_points);
  g_autofree guint8 *moved = g_malloc (sub->n_points);

  /* The few arrangements that are too far away have neighbors that are not. */
  for (guint detour = 0; !g_cancellable_is_cancelled (cancellable); detour++) {
    g_autoptr (RubixWord) word = rubix_word_new_random (sub, detour, random);

    rubix_word_trace (word, sub, images);
    rubix_points_carry (images, homes, moved, sub->n_points);
    if (memcmp (moved, sub->goal, sub->n_points) == 0 || append_way (word, sub, moved, cancellable))
      return g_steal_pointer (&word);
  }
  return NULL;
}
