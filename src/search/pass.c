/* Above the reach of the pruning tables the tree is walked whole. Nearly all the time goes into the
 * level below that, where each node is looked up and hardly any passes. Their parents therefore
 * wait in a queue while the processor fetches the tables' words. */

#include "search/pass.h"

#include <glib/gi18n.h>

#include "base/workers.h"
#include "search/branches.h"

#define QUEUE_LENGTH 8

/* Threads wait for their turn once this many moves of solutions are held. */
#define MAX_HELD (1 << 20)

/* The solutions of a branch are held until its turn, when those of all earlier ones are reported.
 */
typedef struct {
  GArray *paths; /* of guint16: for each, the number of moves and then the moves; or NULL */
  gboolean is_done;
} Findings;

/* What the threads share. */
typedef struct {
  const RubixPass *pass;
  const RubixFilter *filters;
  guint n_filters;
  const GArray *branches;
  const char *activity;

  GMutex calling; /* around the callbacks */
  GMutex mutex;   /* for passing the turn on */
  GCond advanced;
  Findings *findings; /* [branch]: its own thread's, until it is done */
  guint turn;         /* atomic; a branch */
  int n_held;         /* atomic */
  gboolean is_enough; /* atomic; no more are wanted */
  gboolean is_spent;  /* atomic; the budget is */
} Tree;

typedef struct {
  const guint64 *word;
  guint64 bits;
} Lookup;

/* A node whose children are about to be looked up. */
typedef struct {
  RubixNode node;
  guint left, n_moves, n_children;
  guint16 *powers;
  Lookup *lookups;
  guint16 path[RUBIX_MAX_DEPTH];
} Parent;

/* One thread's walk of one branch. */
typedef struct {
  Tree *tree;
  const RubixProjection *projection;
  guint branch;
  guint16 path[RUBIX_MAX_DEPTH];
  guint64 *hashes;
  guint16 *powers; /* [length left][power] */
  Parent *queue;
  Parent *below; /* [length left]: for the children that pass */
  guint n_queued, n_examined, n_nodes;
  gboolean is_stopped;
} Walk;

static void
report_findings (Tree *tree, Findings *findings)
{
  g_autoptr (GArray) paths = g_steal_pointer (&findings->paths);

  if (paths == NULL)
    return;
  g_mutex_lock (&tree->calling);
  for (guint i = 0; i < paths->len && !tree->is_enough;
       i += g_array_index (paths, guint16, i) + 1U) {
    const guint16 *record = &g_array_index (paths, guint16, i);

    if (!tree->pass->func (record + 1, *record, tree->pass->data))
      g_atomic_int_set (&tree->is_enough, TRUE);
  }
  g_mutex_unlock (&tree->calling);
  g_atomic_int_add (&tree->n_held, -(int) paths->len);
}

/* Reports what the walk has found, if its turn has come, and sees whether to go on. */
static void
catch_up (Walk *walk)
{
  Tree *tree = walk->tree;

  if ((guint) g_atomic_int_get (&tree->turn) == walk->branch)
    report_findings (tree, &tree->findings[walk->branch]);
  if (rubix_budget_is_spent (&tree->pass->budget))
    g_atomic_int_set (&tree->is_spent, TRUE);
  walk->is_stopped = g_atomic_int_get (&tree->is_enough) || g_atomic_int_get (&tree->is_spent);
}

static void
await_turn (Tree *tree, guint branch)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&tree->mutex);

  while (tree->turn != branch && g_atomic_int_get (&tree->n_held) > MAX_HELD)
    g_cond_wait (&tree->advanced, &tree->mutex);
}

/* Whoever ends the branch that has the turn also reports those after it that are done. */
static void
end_branch (Tree *tree, guint branch)
{
  g_mutex_lock (&tree->mutex);
  tree->findings[branch].is_done = TRUE;
  for (; tree->turn == branch && tree->findings[branch].is_done; branch++) {
    g_mutex_unlock (&tree->mutex);
    report_findings (tree, &tree->findings[branch]);
    g_mutex_lock (&tree->mutex);
    g_atomic_int_inc (&tree->turn);
    g_cond_broadcast (&tree->advanced);
  }
  g_mutex_unlock (&tree->mutex);
}

static void
consider (Walk *walk, const guint16 *path, guint n_moves)
{
  Tree *tree = walk->tree;
  const RubixPass *pass = tree->pass;
  Findings *findings = &tree->findings[walk->branch];

  if (!rubix_problem_is_solved_by (pass->problem, pass->faces, path, n_moves))
    return;
  for (guint sooner = 1; sooner < n_moves; sooner++)
    if (rubix_problem_is_solved_by (pass->problem, pass->faces, path, sooner))
      return;
  if (findings->paths == NULL)
    findings->paths = g_array_new (FALSE, FALSE, sizeof (guint16));
  g_array_append_vals (findings->paths, &(guint16){ (guint16) n_moves }, 1);
  g_array_append_vals (findings->paths, path, n_moves);
  if (g_atomic_int_add (&tree->n_held, (int) n_moves + 1) > MAX_HELD)
    await_turn (tree, walk->branch);
  catch_up (walk);
}

static inline void
start_lookups (Walk *walk, Parent *parent)
{
  const RubixGenerators *generators = walk->projection->generators;
  const RubixFilter *filters = walk->tree->filters;
  const guint left = parent->left;
  const guint n_children =
      rubix_generators_list_powers (generators, &parent->node.allowed, left, parent->powers);

  if (++walk->n_nodes % RUBIX_BUDGET_INTERVAL == 0)
    catch_up (walk);
  rubix_projection_hash_children (walk->projection, &parent->node, walk->hashes);
  for (guint i = 0; i < n_children; i++) {
    const guint power = parent->powers[i];
    const guint64 hash = walk->hashes[power];
    const guint64 *word =
        rubix_filter_locate (&filters[left - generators->powers[power].length], hash);

    __builtin_prefetch (word);
    parent->lookups[i] = (Lookup){ word, rubix_filter_get_bits (hash) };
  }
  parent->n_children = n_children;
}

/* Goes on with the children that pass. @path leads to @parent, and has room for more. */
static void
examine (Walk *walk, const Parent *parent, guint16 *path)
{
  if (parent->left == 0)
    consider (walk, path, parent->n_moves);
  for (guint i = 0; i < parent->n_children; i++) {
    const guint power = parent->powers[i];
    Parent *child;

    if (G_LIKELY ((parent->lookups[i].bits & ~*parent->lookups[i].word) != 0))
      continue;
    if (walk->is_stopped)
      return;
    child = &walk->below[parent->left - walk->projection->generators->powers[power].length];
    child->n_moves = parent->n_moves + 1;
    path[parent->n_moves] = (guint16) power;
    if (child->left > 0) {
      rubix_projection_move (walk->projection, &parent->node, power, &child->node);
      start_lookups (walk, child);
    }
    examine (walk, child, path);
  }
}

static void
examine_oldest (Walk *walk)
{
  Parent *parent = &walk->queue[walk->n_examined++ % QUEUE_LENGTH];

  examine (walk, parent, parent->path);
}

/* The caller has put the node into the queue's next place. */
static inline void
enqueue (Walk *walk, Parent *parent, guint n_moves, guint left)
{
  parent->left = left;
  parent->n_moves = n_moves;
  memcpy (parent->path, walk->path, n_moves * sizeof *walk->path);
  start_lookups (walk, parent);
  if (++walk->n_queued - walk->n_examined == QUEUE_LENGTH)
    examine_oldest (walk);
}

static void
descend (Walk *walk, const RubixNode *node, guint n_moves, guint left)
{
  const RubixGenerators *generators = walk->projection->generators;
  guint16 *powers = &walk->powers[(gsize) left * (generators->n_powers + 1)];
  const guint n_powers = rubix_generators_list_powers (generators, &node->allowed, left, powers);
  RubixNode child = { { 0 } };

  if (++walk->n_nodes % RUBIX_BUDGET_INTERVAL == 0)
    catch_up (walk);
  for (guint i = 0; i < n_powers && !walk->is_stopped; i++) {
    const guint rest = left - generators->powers[powers[i]].length;
    Parent *parent = &walk->queue[walk->n_queued % QUEUE_LENGTH];

    walk->path[n_moves] = powers[i];
    if (rest <= walk->tree->n_filters) {
      rubix_projection_move (walk->projection, node, powers[i], &parent->node);
      enqueue (walk, parent, n_moves + 1, rest);
    } else {
      rubix_projection_move (walk->projection, node, powers[i], &child);
      descend (walk, &child, n_moves + 1, rest);
    }
  }
}

static void
walk_branch (Tree *tree, guint number)
{
  const RubixBranch *branch = &g_array_index (tree->branches, RubixBranch, number);
  const RubixProjection *projection = tree->pass->problem->projection;
  const gsize width = projection->generators->n_powers + 1;
  const gsize n_parents = QUEUE_LENGTH + tree->n_filters;
  g_autofree guint64 *hashes = g_new (guint64, width + RUBIX_HASH_BLOCK);
  g_autofree guint16 *powers = g_new0 (guint16, (n_parents + branch->left + 1) * width);
  g_autofree Lookup *lookups = g_new (Lookup, n_parents * width);
  g_autofree Parent *parents = g_new (Parent, n_parents);
  Walk walk = { tree,
                projection,
                number,
                .hashes = hashes,
                .powers = powers + n_parents * width,
                .queue = parents,
                .below = parents + QUEUE_LENGTH };

  for (guint i = 0; i < n_parents; i++) {
    parents[i].powers = &powers[i * width];
    parents[i].lookups = &lookups[i * width];
    parents[i].n_children = 0;
    parents[i].left = i < QUEUE_LENGTH ? 0 : i - QUEUE_LENGTH;
  }
  memcpy (walk.path, branch->path, sizeof branch->path);
  catch_up (&walk);
  if (branch->left > tree->n_filters) {
    descend (&walk, &branch->node, branch->n_moves, branch->left);
  } else {
    parents->node = branch->node;
    enqueue (&walk, parents, branch->n_moves, branch->left);
  }
  while (walk.n_examined != walk.n_queued && !walk.is_stopped)
    examine_oldest (&walk);
}

static gboolean
search_branch (guint item, gpointer data)
{
  Tree *tree = data;

  walk_branch (tree, item);
  end_branch (tree, item);
  if (g_mutex_trylock (&tree->calling)) {
    rubix_request_report (
        tree->pass->budget.request,
        &(RubixProgress){ tree->activity,
                          (double) g_atomic_int_get (&tree->turn) / tree->branches->len });
    g_mutex_unlock (&tree->calling);
  }
  return !g_atomic_int_get (&tree->is_enough) && !g_atomic_int_get (&tree->is_spent);
}

gboolean
rubix_pass_run (const RubixPass *self, guint length)
{
  const RubixProblem *problem = self->problem;
  const guint n_filters = rubix_pruning_grow (problem->pruning, length, &self->budget);
  g_autoptr (GArray) branches = rubix_branches_list (problem->projection, &self->root, 1, length,
                                                     length - MIN (length, n_filters - 1));
  g_autofree Findings *findings = g_new0 (Findings, branches->len + 1);
  g_autofree char *activity = self->budget.request->progress_func != NULL
                                  ? g_strdup_printf (_ ("Searching at depth %u"), length)
                                  : NULL;
  Tree tree = { self,      rubix_pruning_get_filters (problem->pruning),
                n_filters, branches,
                activity,  .findings = findings };

  g_mutex_init (&tree.calling);
  g_mutex_init (&tree.mutex);
  g_cond_init (&tree.advanced);
  rubix_request_report (self->budget.request, &(RubixProgress){ activity, 0 });
  rubix_workers_run (self->budget.n_threads, branches->len, search_branch, &tree);
  g_cond_clear (&tree.advanced);
  g_mutex_clear (&tree.mutex);
  g_mutex_clear (&tree.calling);
  return tree.is_enough || !tree.is_spent;
}

static gboolean
can_last (const RubixPass *self, const RubixGeneratorSet *allowed, guint16 *path, guint n_moves,
          guint left)
{
  const RubixGenerators *generators = self->problem->generators;

  for (guint16 i = 0; i < generators->n_powers; i++) {
    const RubixPower *power = &generators->powers[i];
    RubixGeneratorSet next;

    if (!rubix_generator_set_contains (allowed, power->generator))
      continue;
    if (power->length >= left)
      return TRUE;
    next = rubix_generators_follow (generators, allowed, i);
    path[n_moves] = i;
    if (!rubix_problem_is_solved_by (self->problem, self->faces, path, n_moves + 1) &&
        can_last (self, &next, path, n_moves + 1, left - power->length))
      return TRUE;
  }
  /* The pass that follows will find that the budget is spent. */
  return rubix_budget_is_spent (&self->budget);
}

gboolean
rubix_pass_can_last (const RubixPass *self, guint length)
{
  guint16 path[RUBIX_MAX_DEPTH + 1];

  return can_last (self, &self->root.allowed, path, 0, length);
}
