#include "game/learn/case-words.h"

#include <glib/gi18n.h>

#include "notation/parse.h"
#include "solve/lessons/piece-words.h"

/* Where the colors belong while @state is held as it is. */
static RubixScheme
find_scheme (const RubixCourse *course, const RubixState *state)
{
  g_autoptr (GArray) outsets = rubix_course_list_outsets (course, state, RUBIX_NONE);

  for (guint i = 0; i < outsets->len; i++)
    if (g_array_index (outsets, RubixOutset, i).grip == 0)
      return g_array_index (outsets, RubixOutset, i).scheme;
  return rubix_scheme_get_usual ();
}

char *
rubix_case_explain (const RubixCase *row, const RubixCourseInfo *course, const RubixState *after,
                    const RubixPalette *palette)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (after);
  const RubixScheme scheme = find_scheme (course->method->course, after);
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (puzzle);
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_parse (puzzle, row->moves, NULL);
  g_autoptr (RubixState) before = rubix_state_copy (after);
  g_autofree char *text = g_strjoin ("\n", row->cue != NULL ? _ (row->cue) : "",
                                     row->why != NULL ? _ (row->why) : "", NULL);
  const char *piece = row->piece;

  if (moves != NULL)
    rubix_algorithm_seek (moves, before, rubix_algorithm_get_length (moves), 0);
  return rubix_sight_fill (&(RubixSight){ facelets, before, &scheme, palette->colors },
                           g_strstrip (text),
                           piece != NULL ? rubix_facelets_read (facelets, &piece) : RUBIX_NONE);
}
