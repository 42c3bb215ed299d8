/* The two blocks of Roux. Each is a square at the front or the back, and then the pair beside it.
 */

#include <glib/gi18n.h>

#include "solve/lessons/speed/planner.h"
#include "solve/lessons/speed/stages.h"

#define LEFT_BLOCK "L DL DFL FL DBL BL"
#define RIGHT_BLOCK "R DR DFR FR DBR BR"
#define N_PIECES 5

/* The parts of a block's choices. */
enum {
  SQUARE,
  PAIR
};

typedef struct {
  const char *turns;
  const char *squares[2];
  const char *pieces[N_PIECES];
  const char *why; /* of its first step */
} Block;

static const Block left = {
  "U, R, Rw, M, F, D, B, L",
  { "DL DFL FL", "DL DBL BL" },
  { "DL", "DFL", "FL", "DBL", "BL" },
  N_ ("The pieces join the left center, with {bottom} underneath. The centers of the middle slice "
      "do not "
      "matter yet, so every layer is free to help."),
};

static const Block right = {
  "U, R, Rw, M",
  { "DR DFR FR", "DR DBR BR" },
  { "DR", "DFR", "FR", "DBR", "BR" },
  N_ ("The pieces join the right center, with {bottom} underneath. Only the top, the right side "
      "and the "
      "middle slice turn, so the first block stays whole."),
};

static const Block *
get_block (const RubixLesson *lesson)
{
  return g_str_equal (lesson->stage->goal, LEFT_BLOCK) ? &left : &right;
}

static guint
count_squares (const RubixLesson *lesson)
{
  const Block *block = get_block (lesson);

  return rubix_lesson_matches (lesson, block->squares[0]) ||
         rubix_lesson_matches (lesson, block->squares[1]);
}

static void
list_choices (const RubixLesson *lesson, const RubixOutlook *outlook, GArray *choices)
{
  const Block *block = get_block (lesson);

  if (count_squares (lesson) > 0)
    rubix_choices_search (choices, lesson, outlook, block->turns, lesson->stage->goal, PAIR);
  else
    for (guint i = 0; i < G_N_ELEMENTS (block->squares); i++)
      rubix_choices_search (choices, lesson, outlook, block->turns, block->squares[i], SQUARE);
}

/* Whether @piece is in a square that @lesson has built. */
static gboolean
is_built (const RubixLesson *lesson, const Block *block, guint piece)
{
  for (guint i = 0; i < G_N_ELEMENTS (block->squares); i++)
    if ((piece == 0 || (piece - 1) / 2 == i) && rubix_lesson_matches (lesson, block->squares[i]))
      return TRUE;
  return FALSE;
}

static void
write_step (RubixLesson *lesson, const RubixChoice *choice)
{
  const Block *block = get_block (lesson);
  g_auto (RubixLesson) trial = rubix_lesson_start_trial (lesson);
  const RubixSight sight = rubix_lesson_get_sight (lesson);
  g_autofree char *why = rubix_sight_fill (&sight, _ (block->why), RUBIX_NONE);
  g_autofree char *cue = NULL;
  guint homes[N_PIECES], n = 0;

  rubix_lesson_perform (&trial, choice->moves);
  for (guint i = 0; i < N_PIECES; i++)
    if (is_built (&trial, block, i) && !is_built (lesson, block, i))
      homes[n++] = rubix_facelets_find (lesson->facelets, block->pieces[i]);
  cue = rubix_lesson_point_out_pieces (lesson, homes, n);
  rubix_lesson_perform (lesson, choice->moves);
  if (choice->part == PAIR)
    rubix_lesson_explain (lesson, _ ("Add the pair"), cue,
                          _ ("The corner and the edge go in beside the square, and complete the "
                             "block. If the square has to make way, it comes back."));
  else
    rubix_lesson_explain (lesson, n < N_PIECES ? _ ("Build a square") : _ ("Build the whole block"),
                          cue, why);
}

const RubixSpeedStage rubix_first_block_stage = {
  .stage = {
    .name = "first-block",
    .title = N_ ("First block"),
    .idea = N_ ("Build a 1×2×3 block at the bottom left, around the left center. Start with a "
                "square of two edges and a corner, and then add the last corner and edge as a "
                "pair."),
    .goal = LEFT_BLOCK,
    .teach = rubix_plan_stage,
  },
  .count_parts = count_squares,
  .list_choices = list_choices,
  .write = write_step,
};

const RubixSpeedStage rubix_second_block_stage = {
  .stage = {
    .name = "second-block",
    .title = N_ ("Second block"),
    .idea = N_ ("Build the matching block at the bottom right, again as a square and a pair. Turn "
                "only the top, the right side and the middle slice, and the first block is safe."),
    .goal = RIGHT_BLOCK,
    .hold = RUBIX_ROUX_HOLD,
    .teach = rubix_plan_stage,
  },
  .count_parts = count_squares,
  .list_choices = list_choices,
  .write = write_step,
};
