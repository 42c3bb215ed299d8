/* The second stage: the edges, wing by wing from the middle outward, in words. */

#include <glib/gi18n.h>

#include "solve/lessons/big-cube/grid.h"
#include "solve/lessons/big-cube/pairing.h"
#include "solve/lessons/big-cube/parity.h"
#include "solve/lessons/big-cube/stages.h"
#include "solve/lessons/lesson.h"

static const RubixCase replacing = {
  .title = N_ ("Join a wing"),
  .cue = N_ ("The wing at the front left is level with its place at the front right, and an "
             "unfinished edge is on top. Slice, replace, slice back."),
  .why = N_ ("The slice joins the wing to its edge. The next three turns lift that edge to the top "
             "and put an unfinished one in its place, so the slice can go back and mend the "
             "centers."),
};

static const RubixCase flipping = {
  .title = N_ ("The last two edges"),
  .algorithm = N_ ("Slice, flip, slice back"),
  .cue = N_ ("The upper wing at the front left belongs to the edge at the front right, whose lower "
             "wing does not. No unfinished edge is left to replace that edge."),
  .why = N_ ("The slice carries the wing over, and the seven turns in between flip the right edge "
             "upside down. So the slice takes the stray wing back with it instead."),
};

typedef struct {
  RubixLesson *lesson;
  const RubixPairingPlanner *planner;
  const char *basics; /* for the first step that names a wing */
} Teacher;

static void
mark (RubixLesson *lesson, const RubixWings *wings, const RubixPairing *pairing)
{
  g_autofree guint8 *marked =
      g_malloc0 (rubix_puzzle_count_stickers (rubix_lesson_get_puzzle (lesson)));

  rubix_wings_mark (wings, pairing->wing, marked);
  rubix_wings_mark_core (wings, pairing->place, marked);
  if (pairing->kind != RUBIX_PAIRING_REPLACE)
    rubix_wings_mark (wings, pairing->place, marked);
  rubix_lesson_mark_stickers (lesson, marked);
}

static gboolean
is_middle_pair (const RubixWings *wings)
{
  return 2 * wings->depth + 2 == rubix_cube_get_size (wings->facelets->puzzle);
}

/* Says which pieces to find, and where they are. */
static char *
point_out (const RubixLesson *lesson, const RubixWings *wings, const RubixPairing *pairing,
           const char *colors)
{
  const RubixSight sight = rubix_lesson_get_sight (lesson);
  const char *wing = rubix_sight_name_place (&sight, wings->all[pairing->wing].facelet);
  const char *edge = rubix_sight_name_place (&sight, wings->all[pairing->place].facelet);

  if (is_middle_pair (wings))
    /* Translators: here and below, two colors such as "white and green", and then two places. */
    return g_strdup_printf (_ ("Find the two wings with %s (%s; %s) that meet in the middle of "
                               "their edge."),
                            colors, wing, edge);
  return g_strdup_printf (_ ("Find a wing with %s (%s), and the edge that has those colors in its "
                             "middle (%s)."),
                          colors, wing, edge);
}

static const char *
describe_setup (const RubixWings *wings, const RubixPairing *pairing)
{
  if (pairing->kind == RUBIX_PAIRING_REPLACE)
    return is_middle_pair (wings)
               ? _ ("Bring them to the front left and the front right, at different heights.")
               : _ ("Bring the wing to the front left and the edge to the front right, so that the "
                    "wing is level with the wrong one that it will replace.");
  return is_middle_pair (wings)
             ? _ ("Only two edges are left, so this time bring them to the front left and the "
                  "front "
                  "right at the same height, in the upper half.")
             : _ ("Only two edges are left. Bring the wing to the upper half of the front left, "
                  "and "
                  "the edge to the front right with a stray wing in its lower half.");
}

/* Makes the setup a step, unless it has no moves. */
static void
set_up (RubixLesson *lesson, const RubixWings *wings, const RubixPairing *pairing,
        const char *colors, const char *pieces)
{
  /* Translators: %s is two colors, such as "white and green". */
  g_autofree char *title = g_strdup_printf (_ ("Line up a wing (%s)"), colors);
  g_autofree char *cue = g_strjoin (
      " ", pieces, describe_setup (wings, pairing),
      pairing->fetches_spare ? _ ("Then get another unfinished edge ready on top.") : NULL, NULL);

  rubix_lesson_perform (lesson, pairing->setup);
  rubix_lesson_explain (
      lesson, title, cue,
      _ ("Outer turns move each edge as a whole, so they break no edge and no center."));
}

static void
join (Teacher *self, const RubixWings *wings, const RubixPairing *pairing)
{
  RubixLesson *lesson = self->lesson;
  const RubixEdgeColors shown = wings->all[pairing->wing].shown;
  const RubixRgb both[] = { lesson->colors[MIN (shown.near, shown.far)],
                            lesson->colors[MAX (shown.near, shown.far)] };
  RubixCase told = pairing->kind == RUBIX_PAIRING_FLIP ? flipping : replacing;
  g_autofree char *colors = rubix_color_list (both, G_N_ELEMENTS (both));
  g_autofree char *found = point_out (lesson, wings, pairing, colors);
  g_autofree char *pieces = g_strjoin (" ", found, g_steal_pointer (&self->basics), NULL);
  g_autofree char *title = g_strdup_printf ("%s (%s)", _ (told.title), colors);
  g_autofree char *cue = g_strjoin (" ", pieces, _ (told.cue), NULL);

  set_up (lesson, wings, pairing, colors, pieces);
  told.title = title;
  if (rubix_algorithm_get_length (pairing->setup) == 0)
    told.cue = cue;
  rubix_lesson_apply (lesson, &told, pairing->moves, RUBIX_NONE);
}

static void
teach_pairing (Teacher *self, const RubixWings *wings, const RubixPairing *pairing)
{
  mark (self->lesson, wings, pairing);
  if (pairing->kind == RUBIX_PAIRING_PARITY) {
    rubix_lesson_perform (self->lesson, pairing->setup);
    rubix_parity_flip_wings (self->lesson, wings->depth);
  } else {
    join (self, wings, pairing);
  }
}

static void
mark_depth (RubixLesson *lesson, guint depth)
{
  const RubixWings wings = rubix_wings_read (lesson->facelets, lesson->state, depth);
  g_autofree guint8 *marked =
      g_malloc0 (rubix_puzzle_count_stickers (rubix_lesson_get_puzzle (lesson)));

  for (guint wing = 0; wing < RUBIX_N_WINGS; wing++)
    rubix_wings_mark (&wings, wing, marked);
  rubix_lesson_mark_stickers (lesson, marked);
}

/* Ends the step of the wings that were joined without one of their own. */
static void
explain_round (RubixLesson *lesson)
{
  rubix_lesson_explain (lesson, _ ("Join a round of wings"),
                        _ ("Take the next wings outward, one by one. Bring each to the front left "
                           "and its edge to the front right. Then slice, replace, slice back."),
                        _ (replacing.why));
}

static void
join_depth (Teacher *self, guint depth)
{
  RubixLesson *lesson = self->lesson;
  const gboolean is_detailed =
      rubix_cube_get_size (rubix_lesson_get_puzzle (lesson)) <= RUBIX_MAX_DETAILED_SIZE;
  RubixWings wings = rubix_wings_read (lesson->facelets, lesson->state, depth);

  mark_depth (lesson, depth);
  while (rubix_wings_count_joined (&wings) < RUBIX_N_WINGS) {
    g_auto (RubixPairing) pairing = rubix_pairing_planner_choose (self->planner, &wings);

    if (is_detailed || pairing.kind != RUBIX_PAIRING_REPLACE) {
      explain_round (lesson);
      teach_pairing (self, &wings, &pairing);
    } else {
      rubix_lesson_perform (lesson, pairing.setup);
      rubix_lesson_perform (lesson, pairing.moves);
    }
    wings = rubix_wings_read (lesson->facelets, lesson->state, depth);
  }
  explain_round (lesson);
}

static gboolean
teach (RubixLesson *lesson)
{
  g_autoptr (RubixPairingPlanner) planner = rubix_pairing_planner_new (lesson->facelets);
  Teacher self = {
    lesson, planner,
    _ ("Wings are the edge pieces that come in pairs, one on each side of the middle.")
  };

  for (guint depth = rubix_cube_get_size (rubix_lesson_get_puzzle (lesson)) / 2 - 1; depth > 0;
       depth--) {
    if (g_cancellable_is_cancelled (lesson->request->cancellable))
      return FALSE;
    join_depth (&self, depth);
  }
  return TRUE;
}

const RubixStage rubix_edges_stage = {
  .name = "edges",
  .title = N_ ("The edges"),
  .idea = N_ (
      "Each edge is made of several pieces with the same two colors. All but a piece in "
      "the very middle are called wings. Join them one at a time: slice a wing over to its edge, "
      "replace that edge with an unfinished one, and slice back. Then the cube works like "
      "a 3×3×3, as long as you turn only its outer layers."),
  .goal = RUBIX_EDGES_PAIRED,
  .teach = teach,
};
