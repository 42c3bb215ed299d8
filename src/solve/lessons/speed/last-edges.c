/* The last six edges of Roux, by turns of the top and the middle slice alone. */

#include <glib/gi18n.h>

#include "engine/shapes/cuboid/cuboid.h"
#include "solve/lessons/speed/planner.h"
#include "solve/lessons/speed/stages.h"

#define CENTERS_UPRIGHT "U=U|D D=U|D"
#define ORIENTED CENTERS_UPRIGHT " UF=U|D UB=U|D UL=U|D UR=U|D DF=U|D DB=U|D"
#define TOP_CORNERS " UFR UFL UBL UBR"

enum {
  ORIENT,
  SIDES,
  MIDDLE
};

static const char *const goals[] = {
  [ORIENT] = ORIENTED,
  [SIDES] = ORIENTED " UL UR" TOP_CORNERS,
  [MIDDLE] = "U F D B UF UB DF DB UL UR" TOP_CORNERS,
};

/* Edges are judged with the center of the top or the bottom color on top. */
static guint
count_bad_edges (const RubixLesson *lesson)
{
  static const char *const edges[][2] = {
    { "UL=U|D", "UL=U|D" }, { "UR=U|D", "UR=U|D" }, { "UF=U|D", "FU=U|D" },
    { "UB=U|D", "BU=U|D" }, { "DF=U|D", "FD=U|D" }, { "DB=U|D", "BD=U|D" },
  };
  const gboolean is_tilted = !rubix_lesson_matches (lesson, CENTERS_UPRIGHT);
  guint n = 0;

  for (guint i = 0; i < G_N_ELEMENTS (edges); i++)
    n += !rubix_lesson_matches (lesson, edges[i][is_tilted]);
  return n;
}

/* Whether the left and right edges are between their corners, however the top is turned. */
static gboolean
has_sides (const RubixLesson *lesson)
{
  return rubix_lesson_matches (lesson, "LU=L|R LU=LUF RU=RUF UL=U UR=U") ||
         rubix_lesson_matches (lesson, "FU=L|R FU=FUR BU=BUR UF=U UB=U");
}

static guint
count_parts (const RubixLesson *lesson)
{
  if (count_bad_edges (lesson) > 0)
    return ORIENT;
  return has_sides (lesson) ? MIDDLE : SIDES;
}

/* The turn that lines up the two edges is left to the last step, which may want another. */
static void
drop_last_top_turn (RubixChoice *choice, const RubixPuzzle *puzzle)
{
  const RubixMove last =
      rubix_algorithm_get_move (choice->moves, rubix_algorithm_get_length (choice->moves) - 1);
  g_autoptr (RubixAlgorithm) undoing = rubix_algorithm_new ();

  if (!rubix_move_same_layers (last, rubix_cuboid_face_turn (puzzle, RUBIX_CUBOID_U, 1)))
    return;
  rubix_algorithm_append (undoing, rubix_move_invert (last));
  rubix_choice_extend (choice, undoing, puzzle);
}

static void
list_choices (const RubixLesson *lesson, const RubixOutlook *outlook, GArray *choices)
{
  const guint part = count_parts (lesson);
  RubixOutlook shortest = *outlook;

  shortest.n_ways = 1;
  rubix_choices_search (choices, lesson, part == MIDDLE ? &shortest : outlook, "M, U", goals[part],
                        part);
  for (guint i = 0; i < choices->len && part == SIDES; i++)
    drop_last_top_turn (&g_array_index (choices, RubixChoice, i), rubix_lesson_get_puzzle (lesson));
}

static void
write_orientation (RubixLesson *lesson, const RubixChoice *choice)
{
  const RubixSight sight = rubix_lesson_get_sight (lesson);
  const guint n_bad = count_bad_edges (lesson);
  g_autofree char *words = g_strdup_printf (
      /* Translators: the number is 2, 4 or 6. */
      _ ("Judge the six edges with {color} or {bottom} in the top center. An edge is good if it "
         "shows one of those colors on the top or the bottom face. Here %u are bad."),
      n_bad);
  g_autofree char *cue = rubix_sight_fill (&sight, words, RUBIX_NONE);

  rubix_lesson_mark (lesson, "UF UB UL UR DF DB");
  rubix_lesson_perform (lesson, choice->moves);
  rubix_lesson_explain (
      lesson, _ ("Orient the edges"), cue,
      _ ("A quarter turn of the top between two quarter turns of the middle slice flips four "
         "edges. The other turns bring the right ones to those places."));
}

static void
write_sides (RubixLesson *lesson, const RubixChoice *choice)
{
  const guint homes[] = { rubix_facelets_find (lesson->facelets, "UL"),
                          rubix_facelets_find (lesson->facelets, "UR") };
  g_autofree char *cue = rubix_lesson_point_out_pieces (lesson, homes, G_N_ELEMENTS (homes));

  rubix_lesson_perform (lesson, choice->moves);
  rubix_lesson_explain (lesson, _ ("Place the left and right edges"), cue,
                        _ ("The two edges come to lie opposite each other in the middle slice, "
                           "which then carries both up between their corners. All the edges end "
                           "up good again."));
}

static void
write_middle (RubixLesson *lesson, const RubixChoice *choice)
{
  rubix_lesson_mark (lesson, "UF UB UL UR DF DB");
  rubix_lesson_perform (lesson, choice->moves);
  rubix_lesson_explain (
      lesson, _ ("Finish the middle slice"),
      _ ("With the top corners matching the blocks, only the middle slice is left. See which of "
         "its edges match the centers beside them."),
      _ ("A half turn of the top swaps two of these edges, and the slice brings up the next two. "
         "The last turns put the top and the centers right."));
}

static void
write_step (RubixLesson *lesson, const RubixChoice *choice)
{
  (choice->part == ORIENT  ? write_orientation
   : choice->part == SIDES ? write_sides
                           : write_middle) (lesson, choice);
}

const RubixSpeedStage rubix_lse_stage = {
  .stage = {
    .name = "lse",
    .title = N_ ("Last six edges"),
    .idea = N_ ("Only the top and the middle slice turn now. First flip the six edges the right "
                "way up, then place the left and the right one, and then finish the middle slice."),
    .teach = rubix_plan_stage,
  },
  .count_parts = count_parts,
  .list_choices = list_choices,
  .write = write_step,
};
