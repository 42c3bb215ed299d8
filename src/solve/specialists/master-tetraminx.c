/* Each edge of the Master Tetraminx is a middle piece between two wings. A deep turn moves only
 * whole edges, as on a Pyraminx that has centers. */

#include "solve/specialists/master-tetraminx.h"

#include <glib/gi18n.h>

#include "engine/shapes/catalog.h"
#include "solve/table/tips.h"

#define DEEP_TURNS "u l r b"
#define ALL_TURNS DEEP_TURNS " U L R B"

static const RubixCoordinateSpec fl_rd_middles = { .pieces = "F5 R9" };
static const RubixCoordinateSpec fl_rd_wings = { .pieces = "F2 F4 R10 R13" };
static const RubixCoordinateSpec fr_dl_middles = { .pieces = "F7 D7" };
static const RubixCoordinateSpec fr_dl_wings = { .pieces = "F3 F8 D6 D11" };
static const RubixCoordinateSpec fd_rl_middles = { .pieces = "F11 R3" };
static const RubixCoordinateSpec fd_rl_wings = { .pieces = "F10 F12 R2 R4" };
static const RubixCoordinateSpec middles = { .pieces = "F5 F7 F11 R3 R9 D7" };

/* Deep turns can solve only a third of their arrangements. Two centers tell where all four are. */
static const RubixCoordinateSpec corners_and_centers = { .pieces = "F1 F9 F13 R5 F6 R8" };

const RubixSpecialist rubix_master_tetraminx_specialist = {
  .list = {
    .puzzle = "master-tetraminx",
    .name = "master-tetraminx",
    .phases = {
      {
        .stage = "edges",
        .title = N_ ("Join the edges"),
        .explanation = N_ ("Each edge is made of three pieces with the same two colors. Bring them "
                           "together, anywhere on the puzzle."),
        .turns = ALL_TURNS,
        .tables = { { &fl_rd_middles, &fl_rd_wings }, { &fr_dl_middles, &fr_dl_wings },
                    { &fd_rl_middles, &fd_rl_wings }, { &corners_and_centers } },
        .megabytes = 11,
        .width = 4000,
        .n_candidates = 4000,
      },
      {
        .stage = "finish",
        .title = N_ ("Solve it as a Pyraminx"),
        .explanation = N_ ("These deep turns keep each edge whole. They bring the edges, the "
                           "corners and the centers home together."),
        .turns = DEEP_TURNS,
        .tables = { { &middles, &corners_and_centers } },
        .megabytes = 1,
        .width = 100,
        .n_candidates = 1,
      },
    },
  },
};

/* A request for the Master Pyraminx, and the turns that align its tips. */
typedef struct {
  const RubixRequest *request;
  const RubixAlgorithm *tip_turns;
} Tipped;

/* The tips of @state must be aligned, since each becomes one with the piece beneath it. */
static RubixState *
fuse_tips (const RubixState *state, const RubixPuzzle *tetraminx)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  g_autofree guint8 *colors = g_malloc (rubix_puzzle_count_stickers (tetraminx));

  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);

    colors[rubix_puzzle_find_sticker_at (tetraminx, sticker->face, sticker->center)] =
        (guint8) rubix_state_get_color (state, i);
  }
  return rubix_state_new (tetraminx, colors);
}

/* The tip is one more layer, before the others, and turns with the first of them. */
static RubixAlgorithm *
widen (const RubixAlgorithm *moves)
{
  RubixAlgorithm *widened = rubix_algorithm_new ();

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    RubixMove move = rubix_algorithm_get_move (moves, i);

    if (move.first > 0)
      move.first++;
    move.last++;
    rubix_algorithm_append (widened, move);
  }
  return widened;
}

static void
report_with_tips (const RubixProgress *progress, gpointer data)
{
  const Tipped *self = data;
  g_autoptr (RubixAlgorithm) best = progress->best != NULL ? widen (progress->best) : NULL;

  if (best != NULL)
    rubix_algorithm_extend (best, self->tip_turns);
  rubix_request_report (self->request,
                        &(RubixProgress){ progress->activity, progress->fraction, best });
}

/* No other turn parts a tip from the piece beneath it, so the same turns align them at any time. */
gboolean
rubix_master_pyraminx_solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  const RubixSpecialist *specialist = &rubix_master_tetraminx_specialist;
  g_autoptr (RubixPuzzle) tetraminx = rubix_catalog_open (specialist->list.puzzle, NULL);
  g_autoptr (GArray) tips = rubix_tips_list (rubix_state_get_puzzle (request->state));
  g_autoptr (RubixAlgorithm) tip_turns = rubix_tips_align (tips, request->state);
  g_autoptr (RubixState) aligned = rubix_state_copy (request->state);
  g_autoptr (RubixState) body = NULL;
  g_autoptr (RubixSolution) found = rubix_solution_new ();
  RubixRequest inner = *request;

  rubix_algorithm_apply (tip_turns, aligned);
  inner.state = body = fuse_tips (aligned, tetraminx);
  inner.max_length -= MIN (inner.max_length, rubix_algorithm_get_length (tip_turns));
  inner.progress_func = report_with_tips;
  inner.progress_data = &(Tipped){ request, tip_turns };
  if (!rubix_specialist_solve (specialist, &inner, found, error))
    return FALSE;
  for (guint i = 0; i < rubix_solution_count_steps (found); i++) {
    const RubixStep *step = rubix_solution_get_step (found, i);
    g_autoptr (RubixAlgorithm) moves = widen (step->moves);

    rubix_solution_add_step (solution, step->stage, step->title, step->explanation, moves);
  }
  rubix_tips_add_step (solution, tip_turns);
  return TRUE;
}
