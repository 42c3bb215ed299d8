/* An even cube's finished edges hide two faults that no 3×3×3 can have: one edge flipped, and two
 * edges swapped. On any big cube, the last two wings of a depth can be left flipped. */

#include "solve/lessons/big-cube/parity.h"

#include <glib/gi18n.h>

#include "notation/parse.h"
#include "solve/lessons/big-cube/grid.h"
#include "solve/lessons/big-cube/stages.h"
#include "solve/lessons/big-cube/wings.h"
#include "solve/lessons/lesson.h"
#include "solve/lessons/teach.h"

#define TOP_EDGES "UF UR UB UL"

#define FLIP_MOVES "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2"
#define FLIP_NAME N_ ("Flip parity")
#define FLIP_WHY                                                                                  \
  N_ ("What looks like a flip is two wings that have traded places. Only an odd number of slice " \
      "quarter turns can trade them back. This has five, and its half turns mend all the rest.")

#define SWAP_MOVES "2R2 U2 2R2 Uw2 2R2 2U2"
#define SWAP_NAME N_ ("Swap parity")
#define SWAP_WHY                                                                                \
  N_ ("A 3×3×3 cannot swap just two edges. Here each edge is made of halves, and the slices " \
      "swap those separately: the front and back edges of the top trade places.")

const RubixCase rubix_parity_cases[] = {
  {
      .name = "parity-oll",
      .title = N_ ("One edge flipped"),
      .moves = FLIP_MOVES,
      .algorithm = FLIP_NAME,
      .cue = N_ ("Count the top edges that show {color} on top. One or three never happens on a "
                 "3×3×3. Turn the top until an edge that does not is in front."),
      .why = FLIP_WHY,
  },
  {
      .name = "parity-pll",
      .title = N_ ("Two edges swapped"),
      .moves = SWAP_MOVES,
      .algorithm = SWAP_NAME,
      .cue = N_ ("Just two top edges are wrong, which never happens on a 3×3×3. They are opposite "
                 "each other, so turn the top until they are at the front and the back."),
      .why = SWAP_WHY,
  },
  { NULL },
};

const RubixCase rubix_edge_parity_cases[] = {
  {
      .name = "parity-edge",
      .title = N_ ("Flipped wings"),
      .moves = FLIP_MOVES,
      .algorithm = FLIP_NAME,
      .cue = N_ ("An edge has its own two wings, but both are the wrong way round. Bring it to the "
                 "top front with outer turns."),
      .why = FLIP_WHY,
  },
  { NULL },
};

enum {
  FLIP,
  SWAP
};

/* Where the algorithms turn the second layer from a face, a larger cube turns other layers. */
typedef struct {
  guint first, last;
} Depths;

static Depths
get_inner_half (const RubixLesson *lesson)
{
  return (Depths){ 1, rubix_cube_get_size (rubix_lesson_get_puzzle (lesson)) / 2 - 1 };
}

static RubixMove
deepen_move (RubixMove move, guint size, Depths depths)
{
  const gboolean takes_outer = move.first != move.last && depths.first == 1;

  if (move.last == 1) {
    move.first = (guint8) (takes_outer ? 0 : depths.first);
    move.last = (guint8) depths.last;
  } else if (move.first == size - 2) {
    move.first = (guint8) (size - 1 - depths.last);
    move.last = (guint8) (size - 1 - (takes_outer ? 0 : depths.first));
  }
  return move;
}

static RubixAlgorithm *
deepen (const RubixAlgorithm *moves, const RubixPuzzle *puzzle, Depths depths)
{
  RubixAlgorithm *deeper = rubix_algorithm_new ();

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++)
    rubix_algorithm_append (deeper, deepen_move (rubix_algorithm_get_move (moves, i),
                                                 rubix_cube_get_size (puzzle), depths));
  return deeper;
}

static void
turn_top (RubixLesson *lesson, guint quarters)
{
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();

  rubix_cube_append_turn (moves, rubix_lesson_get_puzzle (lesson), RUBIX_CUBOID_U, quarters);
  rubix_lesson_perform (lesson, moves);
}

/* Whether at most a turn of the top is missing from the stage's goal. */
static gboolean
is_nearly_done (const RubixLesson *lesson)
{
  g_auto (RubixLesson) trial = rubix_lesson_start_trial (lesson);

  for (guint quarters = 0; quarters < 4; quarters++, turn_top (&trial, 1))
    if (rubix_lesson_has_reached_goal (&trial))
      return TRUE;
  return FALSE;
}

/* How well the moves that led from @before to @after have done their job; 0 is not at all. */
typedef guint JobRating (const RubixLesson *before, const RubixLesson *after);

static guint
rate_last_layer (const RubixLesson *before, const RubixLesson *after)
{
  if (!is_nearly_done (after))
    return 0;
  return 1 + (guint) rubix_lesson_matches (after, "UF=U UR=U UB=U UL=U") +
         (guint) rubix_lesson_matches (after, "FU=FUR RU=RUB BU=BUL LU=LUF");
}

/* At no depth may a wing be lost. */
static guint
rate_wings (const RubixLesson *before, const RubixLesson *after)
{
  guint gain = 0;

  for (guint depth = 1; depth <= get_inner_half (before).last; depth++) {
    const RubixWings earlier = rubix_wings_read (before->facelets, before->state, depth);
    const RubixWings later = rubix_wings_read (after->facelets, after->state, depth);

    if (rubix_wings_count_joined (&later) < rubix_wings_count_joined (&earlier))
      return 0;
    gain += rubix_wings_count_joined (&later) - rubix_wings_count_joined (&earlier);
  }
  return rubix_lesson_matches (after, RUBIX_CENTERS_BUILT) ? gain : 0;
}

/* The turn of the top after which @moves do best, which is @usual if that is as good as any.
 * RUBIX_NONE if they never do the job. */
static guint
find_line_up (const RubixLesson *lesson, const RubixAlgorithm *moves, guint usual, JobRating *rate)
{
  guint best = RUBIX_NONE, best_rating = 0;

  for (guint quarters = usual; quarters < usual + 4; quarters++) {
    g_auto (RubixLesson) trial = rubix_lesson_start_trial (lesson);
    guint rating;

    turn_top (&trial, quarters);
    rubix_lesson_perform (&trial, moves);
    rating = rate (lesson, &trial);
    if (rating > best_rating) {
      best = quarters % 4;
      best_rating = rating;
    }
  }
  return best;
}

/* Turns the top by @quarters and applies @row. The learner's own algorithm may be meant for another
 * angle, or may not work on a cube of this size. */
static void
apply (RubixLesson *lesson, const RubixCase *row, guint quarters, Depths depths, JobRating *rate)
{
  const RubixPuzzle *puzzle = rubix_lesson_get_puzzle (lesson);
  g_autoptr (RubixAlgorithm) written = rubix_algorithm_parse (puzzle, row->moves, NULL);
  g_autoptr (RubixAlgorithm) usual = deepen (written, puzzle, depths);
  g_autoptr (RubixAlgorithm) given = rubix_lesson_dup_own_moves (lesson, row);
  g_autoptr (RubixAlgorithm) own = given != NULL ? deepen (given, puzzle, depths) : NULL;
  const guint line_up = own != NULL ? find_line_up (lesson, own, quarters, rate) : RUBIX_NONE;

  turn_top (lesson, line_up != RUBIX_NONE ? line_up : quarters);
  if (line_up != RUBIX_NONE)
    rubix_lesson_apply_own (lesson, row, own, line_up == quarters);
  else
    rubix_lesson_apply (lesson, row, usual, RUBIX_NONE);
}

void
rubix_parity_flip_wings (RubixLesson *lesson, guint depth)
{
  apply (lesson, rubix_edge_parity_cases, 0, (Depths){ depth, depth }, rate_wings);
}

/* The sides in the order in which a turn of the top brings their edges to the front. */
static const RubixCuboidFace sides[] = { RUBIX_CUBOID_F, RUBIX_CUBOID_R, RUBIX_CUBOID_B,
                                         RUBIX_CUBOID_L };

/* The face to which the color on the side of a top edge belongs. For a flipped edge it is the top.
 */
static guint
find_home (const RubixSight *sight, guint side)
{
  return sight->scheme
      ->faces[rubix_grid_get_color ((RubixGrid){ sides[side] }, sight->state, (RubixCell){ 0, 1 })];
}

static gboolean
has_even_flips (const RubixSight *sight)
{
  guint n = 0;

  for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
    n += find_home (sight, side) == RUBIX_CUBOID_U;
  return n % 2 == 0;
}

static gboolean
teach_flip (RubixLesson *lesson)
{
  const RubixSight sight = rubix_lesson_get_sight (lesson);
  guint side = 0;

  while (find_home (&sight, side) != RUBIX_CUBOID_U)
    side++;
  rubix_lesson_mark (lesson, TOP_EDGES);
  apply (lesson, &rubix_parity_cases[FLIP], side, get_inner_half (lesson), rate_last_layer);
  return TRUE;
}

static gboolean
has_even_swaps (const RubixSight *sight)
{
  guint n = 0;

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    for (guint j = 0; j < i; j++)
      n += (sides[j] < sides[i]) != (find_home (sight, j) < find_home (sight, i));
  return n % 2 == 0;
}

static gboolean
teach_swap (RubixLesson *lesson)
{
  const RubixSight sight = rubix_lesson_get_sight (lesson);
  RubixCase row = rubix_parity_cases[SWAP];
  gboolean is_placed[G_N_ELEMENTS (sides)];

  for (guint side = 0; side < G_N_ELEMENTS (sides); side++)
    is_placed[side] = find_home (&sight, side) == sides[side];
  if (is_placed[0] != is_placed[2]) {
    row.cue = N_ ("Just two top edges are wrong, which never happens on a 3×3×3. They are "
                  "neighbors, so this swap leaves three edges to be placed in the usual way.");
  } else if (!is_placed[0] && !is_placed[1]) {
    row.title = N_ ("Four edges in a ring");
    row.cue = N_ ("No top edge meets its center, and no two of them just need to trade places. "
                  "That never happens on a 3×3×3. Swap any two, and it becomes a usual case.");
  }
  rubix_lesson_mark (lesson, TOP_EDGES);
  apply (lesson, &row, is_placed[0] && is_placed[2] ? 1 : 0, get_inner_half (lesson),
         rate_last_layer);
  /* No case is left, but the top may have to turn back. */
  return rubix_teach_cases (lesson);
}

const RubixStage rubix_flip_parity_stage = {
  .name = "flip-parity",
  .title = N_ ("Flip parity"),
  .idea = N_ ("On a 3×3×3, an even number of top edges show the top color. On an even cube, half "
              "of all solves have one or three, because an edge was put together the wrong way "
              "round. Nothing showed that earlier, and one algorithm flips it."),
  .goal = "",
  .teach = teach_flip,
  .is_done = has_even_flips,
};

const RubixStage rubix_swap_parity_stage = {
  .name = "swap-parity",
  .title = N_ ("Swap parity"),
  .idea = N_ ("With the corners placed, a 3×3×3 never has just two wrong edges, or four in a "
              "ring. On an even cube, half of all solves do. A short algorithm swaps two edges, "
              "and then the usual ones finish the cube."),
  .goal = "",
  .teach = teach_swap,
  .line_ups = "U",
  .is_done = has_even_swaps,
};
