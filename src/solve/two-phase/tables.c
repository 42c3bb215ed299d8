#include "solve/two-phase/tables.h"

#include "solve/two-phase/coordinates.h"

/* U, U2, U', R2, F2, D, D2, D', L2, B2 */
const guint8 rubix_phase2_turns[RUBIX_N_PHASE2_TURNS] = { 0, 1, 2, 4, 7, 9, 10, 11, 13, 16 };

static void
learn_turns (const RubixPuzzle *puzzle, RubixCubies *turns)
{
  for (guint turn = 0; turn < RUBIX_N_FACE_TURNS; turn++) {
    g_autoptr (RubixState) state = rubix_state_new_solved (puzzle);

    rubix_state_turn (
        state, rubix_cuboid_face_turn (puzzle, (RubixCuboidFace) (turn / 3), (int) (turn % 3 + 1)));
    turns[turn] = rubix_cubies_read (state, 0);
  }
}

/* Walks out from the solved cube, keeping the first cube met with each value of the coordinate.
 * That way a coordinate never has to be turned back into a cube. */
static RubixMoveTable
tabulate (const RubixCoordinate *coordinate, const RubixCubies *turns, guint n_turns)
{
  const RubixMoveTable table = { coordinate->size, n_turns,
                                 g_new (guint16, (gsize) coordinate->size * n_turns) };
  g_autofree RubixCubies *queue = g_new (RubixCubies, coordinate->size);
  g_autofree guint8 *seen = g_new0 (guint8, coordinate->size);
  guint length = 1;

  queue[0] = rubix_cubies_solved ();
  seen[0] = TRUE;
  for (guint i = 0; i < length; i++) {
    guint16 *row = &table.next[(gsize) coordinate->get (&queue[i]) * n_turns];

    for (guint turn = 0; turn < n_turns; turn++) {
      const RubixCubies next = rubix_cubies_multiply (&queue[i], &turns[turn]);

      row[turn] = (guint16) coordinate->get (&next);
      if (!seen[row[turn]])
        queue[length++] = next;
      seen[row[turn]] = TRUE;
    }
  }
  return table;
}

static gpointer
build_phase1 (gpointer data)
{
  RubixTwoPhaseTables *self = data;

  self->twist = tabulate (&rubix_twist_coordinate, self->turns, RUBIX_N_FACE_TURNS);
  self->flip = tabulate (&rubix_flip_coordinate, self->turns, RUBIX_N_FACE_TURNS);
  self->slice = tabulate (&rubix_slice_coordinate, self->turns, RUBIX_N_FACE_TURNS);
  self->twist_slice = rubix_distances_build (&self->twist, &self->slice);
  self->flip_slice = rubix_distances_build (&self->flip, &self->slice);
  return NULL;
}

static void
build_phase2 (RubixTwoPhaseTables *self)
{
  RubixCubies turns[RUBIX_N_PHASE2_TURNS];

  for (guint i = 0; i < RUBIX_N_PHASE2_TURNS; i++)
    turns[i] = self->turns[rubix_phase2_turns[i]];
  self->corner_order = tabulate (&rubix_corner_order_coordinate, turns, RUBIX_N_PHASE2_TURNS);
  self->edge_order = tabulate (&rubix_edge_order_coordinate, turns, RUBIX_N_PHASE2_TURNS);
  self->slice_order = tabulate (&rubix_slice_order_coordinate, turns, RUBIX_N_PHASE2_TURNS);
  /* With the small coordinate first, a sweep reads 24 long rows that fit in the cache. */
  self->corners_slice = rubix_distances_build (&self->slice_order, &self->corner_order);
  self->edges_slice = rubix_distances_build (&self->slice_order, &self->edge_order);
}

const RubixTwoPhaseTables *
rubix_two_phase_tables_get (const RubixPuzzle *puzzle)
{
  static RubixTwoPhaseTables tables;
  static gsize built;

  if (g_once_init_enter (&built)) {
    GThread *helper;

    learn_turns (puzzle, tables.turns);
    helper = g_thread_new ("phase 1 tables", build_phase1, &tables);
    build_phase2 (&tables);
    g_thread_join (helper);
    g_once_init_leave (&built, TRUE);
  }
  return &tables;
}
