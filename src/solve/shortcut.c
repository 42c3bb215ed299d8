#include "solve/shortcut.h"

#include "base/memo.h"
#include "notation/metrics.h"
#include "search/blocks.h"
#include "search/finder.h"

#define N_FINDERS_KEPT 4
#define MEMORY_MIB 48

/* A request with a bound or a time has asked for a short solution, and gets this much more work. */
#define EAGERNESS 30

/* With more layers, the few pieces that a search follows miss most turns, and it may have to try
 * every sequence. */
#define MOST_PRUNED_LAYERS 20
#define MOST_UNPRUNED 3e6

/* A search goes as deep as @n_nodes allow, and to @length if @most_nodes do. */
typedef struct {
  const char *name;
  gboolean has_inner;
  double n_nodes;
  guint length;
  double most_nodes;
} Reach;

static const Reach outer_reach = { "outer", FALSE, 2e4, 5, 1e6 };
static const Reach any_reach = { "any", TRUE, 4e3, 3, 1e5 };

typedef struct {
  const RubixPuzzle *puzzle;
  const Reach *reach;
} FinderRequest;

/* NULL if the puzzle is too large, or has no inner blocks to add. */
static gpointer
build_finder (gconstpointer data, GError **error)
{
  const FinderRequest *wanted = data;
  const RubixPuzzle *puzzle = wanted->puzzle;
  g_autoptr (GArray) blocks = rubix_blocks_list (puzzle);
  g_autoptr (GPtrArray) generators = NULL;

  if (wanted->reach->has_inner && rubix_puzzle_count_most_layers (puzzle) < 3)
    return NULL;
  for (guint8 axis = 0; wanted->reach->has_inner && axis < rubix_puzzle_count_axes (puzzle); axis++)
    for (guint8 last = 1; last + 1U < rubix_puzzle_get_axis (puzzle, axis)->n_layers; last++)
      for (guint8 first = 1; first <= last; first++)
        g_array_append_vals (blocks, &(RubixMove){ axis, first, last }, 1);
  if (blocks->len > RUBIX_MAX_GENERATORS)
    return NULL;
  generators = rubix_blocks_to_generators (blocks, puzzle);
  return rubix_finder_new (puzzle, generators, RUBIX_METRIC_HTM, MEMORY_MIB, NULL);
}

static RubixAlgorithm *
find (const RubixRequest *request, const Reach *reach, guint most)
{
  static RubixMemo finders = RUBIX_FINDER_MEMO (N_FINDERS_KEPT);
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  const double eagerness = request->bounded || request->time_ms > 0 ? EAGERNESS : 1;
  g_autofree char *key = g_strjoin (" ", reach->name, rubix_puzzle_get_name (puzzle), NULL);
  g_autoptr (RubixFinder) finder = rubix_memo_get (
      &finders, key, build_finder, &(FinderRequest){ puzzle, reach }, request->cancellable, NULL);
  RubixRequest brief = { request->state, request->goal, .bounded = TRUE,
                         .threads = request->threads, .cancellable = request->cancellable };
  guint usual, least;

  if (finder == NULL)
    return NULL;
  if (rubix_puzzle_count_most_layers (puzzle) > MOST_PRUNED_LAYERS)
    most = MIN (most, rubix_finder_get_reach (finder, MOST_UNPRUNED) / 2);
  usual = rubix_finder_get_reach (finder, eagerness * reach->n_nodes);
  least = rubix_finder_get_reach (finder, reach->most_nodes);
  brief.max_length = MIN (most, MAX (usual, MIN (least, reach->length)));
  return rubix_finder_try (finder, &brief);
}

/* Inner blocks are taken where they make fewer moves, and no more for the hands. */
RubixAlgorithm *
rubix_shortcut_find (const RubixRequest *request, RubixShortcutKind kind)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  g_autoptr (RubixAlgorithm) outer =
      kind != RUBIX_SHORTCUT_NONE ? find (request, &outer_reach, G_MAXUINT) : NULL;
  const guint length = outer != NULL ? rubix_algorithm_get_length (outer) : G_MAXUINT;
  g_autoptr (RubixAlgorithm) any =
      kind == RUBIX_SHORTCUT_ANY && length > 1 ? find (request, &any_reach, length - 1) : NULL;

  return any != NULL && rubix_algorithm_measure (any, puzzle).htm <= length
             ? g_steal_pointer (&any)
             : g_steal_pointer (&outer);
}
