/* The last six edges of Roux, by turns of the top and the middle slice alone. */

#include <glib/gi18n.h>

#include "engine/shapes/cuboid/cuboid.h"
#include "solve/lessons/speed/planner.h"
#include "solve/lessons/speed/stages.h"

#define ORIENTED "U=U|D D=U|D UF=U|D UB=U|D UL=U|D UR=U|D DF=U|D DB=U|D"
#define SIDES_AND_CORNERS " UL UR " RUBIX_TOP_CORNERS
#define N_EDGES 6

enum {
  ORIENT,
  SIDES,
  MIDDLE
};

static const char *const goals[] = {
  [ORIENT] = ORIENTED,
  [SIDES] = ORIENTED SIDES_AND_CORNERS,
  [MIDDLE] = "U F D B UF UB DF DB" SIDES_AND_CORNERS,
};

static gboolean
shows_top_or_bottom (const RubixLesson *lesson, guint facelet)
{
  const guint face = lesson->scheme.faces[rubix_lesson_get_color (lesson, facelet)];

  return face == RUBIX_CUBOID_U || face == RUBIX_CUBOID_D;
}

/* They are judged as if the center of the top or the bottom color were on top. Returns how many
 * facelets @bad has received. */
static guint
list_bad_edges (const RubixLesson *lesson, guint bad[N_EDGES])
{
  static const char *const edges[][N_EDGES] = { { "UL", "UR", "FU", "BU", "FD", "BD" },
                                                { "UL", "UR", "UF", "UB", "DF", "DB" } };
  const gboolean is_upright =
      shows_top_or_bottom (lesson, rubix_facelets_find (lesson->facelets, "U"));
  guint n = 0;

  for (guint i = 0; i < N_EDGES; i++) {
    const guint facelet = rubix_facelets_find (lesson->facelets, edges[is_upright][i]);

    if (!shows_top_or_bottom (lesson, facelet))
      bad[n++] = facelet;
  }
  return n;
}

/* Whether the left and right edges are between their corners, however the top is turned. */
static gboolean
has_sides (const RubixLesson *lesson)
{
  return rubix_lesson_matches (lesson, "LUF=L|R LU=LUF RU=RUF UL=U UR=U") ||
         rubix_lesson_matches (lesson, "FUR=L|R FU=FUR BU=BUR UF=U UB=U");
}

static guint
count_parts (const RubixLesson *lesson)
{
  guint bad[N_EDGES];

  if (list_bad_edges (lesson, bad) > 0)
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
  guint bad[N_EDGES];
  const guint n_bad = list_bad_edges (lesson, bad);
  g_autofree char *words = g_strdup_printf (
      /* Translators: the number is 2, 4 or 6. */
      _ ("With {color} or {bottom} in the top center, a good edge shows one of those colors on the "
         "top or the bottom face. Here %u of the six edges are bad."),
      n_bad);
  g_autofree char *cue = rubix_sight_fill (&sight, words, RUBIX_NONE);

  rubix_lesson_mark_places (lesson, bad, n_bad);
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
                        _ ("The middle slice carries the two edges, and the top turns to receive "
                           "them between their corners. All the edges end up good again."));
}

static void
write_middle (RubixLesson *lesson, const RubixChoice *choice)
{
  if (rubix_choice_finish_top (choice, lesson))
    return;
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
  if (choice->part == ORIENT)
    write_orientation (lesson, choice);
  else if (choice->part == SIDES)
    write_sides (lesson, choice);
  else
    write_middle (lesson, choice);
}

const RubixSpeedStage rubix_lse_stage = {
  .stage = {
    .name = "lse",
    .title = N_ ("Last six edges"),
    .idea = N_ ("Only the top and the middle slice turn now. First flip the six edges the right "
                "way up, then place the left and the right one, and then finish the middle slice."),
    .teach = rubix_plan_stage,
    .hold = RUBIX_ROUX_HOLD,
  },
  .count_parts = count_parts,
  .list_choices = list_choices,
  .write = write_step,
};
