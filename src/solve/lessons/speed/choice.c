#include "solve/lessons/speed/choice.h"

#include <glib/gi18n.h>

#include "base/memo.h"
#include "base/text.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "notation/parse.h"
#include "notation/print.h"
#include "search/finder.h"

/* For each goal. Larger tables would save little, and building one would stall a lesson. */
#define FINDER_MIB 4

typedef struct {
  const RubixPuzzle *puzzle;
  const char *turns;
} Turns;

typedef struct {
  GArray *choices;
  guint part;
} Listing;

void
rubix_choice_clear (RubixChoice *self)
{
  g_clear_pointer (&self->moves, rubix_algorithm_free);
  g_clear_pointer (&self->setup, rubix_algorithm_free);
  g_clear_pointer (&self->algorithm, rubix_algorithm_free);
}

static gpointer
build_finder (gconstpointer data, GError **error)
{
  const Turns *turns = data;
  g_auto (RubixReading) reading = { 0 };
  g_autoptr (GPtrArray) generators =
      rubix_algorithm_parse_list (turns->puzzle, turns->turns, &reading, NULL);

  return rubix_finder_new (turns->puzzle, generators, RUBIX_METRIC_HTM, FINDER_MIB, error);
}

static gboolean
found_cb (const RubixAlgorithm *moves, guint length, gpointer data)
{
  const Listing *listing = data;
  const RubixChoice choice = { .moves = rubix_algorithm_copy (moves), .part = listing->part };

  g_array_append_val (listing->choices, choice);
  return TRUE;
}

/* In the terms of a request, where 0 is no limit. */
static guint
count_ms_left (const RubixBudget *budget)
{
  if (budget->deadline == G_MAXINT64)
    return 0;
  return (guint) MAX (1, (budget->deadline - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND);
}

/* A finder keeps the tables of one goal, so each goal has its own. */
void
rubix_choices_search (GArray *choices, const RubixLesson *lesson, const RubixOutlook *outlook,
                      const char *turns, const char *goal, guint part)
{
  static RubixMemo finders;
  g_autofree char *key = g_strjoin (": ", turns, goal, NULL);
  RubixFinder *finder = rubix_memo_get (
      &finders, key, build_finder, &(Turns){ rubix_lesson_get_puzzle (lesson), turns }, NULL, NULL);
  const RubixMask mask = rubix_mask_parse (lesson->facelets, goal);
  g_autoptr (RubixGoal) pattern = rubix_mask_to_goal (&mask, lesson->facelets, &lesson->scheme);
  const RubixRequest request = {
    .state = lesson->state,
    .goal = pattern,
    .time_ms = count_ms_left (&outlook->budget),
    .threads = 1,
    .cancellable = lesson->request->cancellable,
  };

  rubix_finder_run (finder, &request,
                    &(RubixQuery){ outlook->n_ways, found_cb, &(Listing){ choices, part } }, NULL);
}

void
rubix_choice_extend (RubixChoice *self, const RubixAlgorithm *next, const RubixPuzzle *puzzle)
{
  g_autoptr (RubixAlgorithm) earlier = g_steal_pointer (&self->moves);
  guint end = earlier != NULL ? rubix_algorithm_get_length (earlier) : 0, start = 0;
  RubixMove merged = { 0 };

  while (merged.amount == 0 && end > 0 && start < rubix_algorithm_get_length (next) &&
         rubix_move_same_layers (rubix_algorithm_get_move (earlier, end - 1),
                                 rubix_algorithm_get_move (next, start))) {
    merged = rubix_algorithm_get_move (earlier, --end);
    merged = rubix_puzzle_with_amount (
        puzzle, merged, merged.amount + rubix_algorithm_get_move (next, start++).amount);
  }
  self->moves = rubix_algorithm_new ();
  for (guint i = 0; i < end; i++)
    rubix_algorithm_append (self->moves, rubix_algorithm_get_move (earlier, i));
  if (merged.amount != 0)
    rubix_algorithm_append (self->moves, merged);
  for (guint i = start; i < rubix_algorithm_get_length (next); i++)
    rubix_algorithm_append (self->moves, rubix_algorithm_get_move (next, i));
}

void
rubix_choice_apply (const RubixChoice *self, RubixLesson *lesson, const char *title,
                    const char *cue)
{
  const RubixPuzzle *puzzle = rubix_lesson_get_puzzle (lesson);
  g_autofree char *made = rubix_algorithm_to_text (self->moves, puzzle);
  g_autofree char *written = rubix_algorithm_to_text (self->algorithm, puzzle);
  g_autofree char *whole = g_strdup_printf (" %s ", made);
  g_autofree char *part = g_strdup_printf (" %s ", written);
  g_autofree char *words = g_strjoin (
      " ", cue,
      strstr (whole, part) == NULL ? _ ("Where two turns of one layer meet, they are made as one.")
                                   : NULL,
      NULL);
  RubixCase row = *self->row;

  row.title = title;
  row.cue = words;
  rubix_lesson_perform (lesson, self->moves);
  rubix_lesson_explain_case (lesson, &row, self->algorithm, RUBIX_NONE);
}

gboolean
rubix_choice_finish_top (const RubixChoice *self, RubixLesson *lesson)
{
  const RubixMove top =
      rubix_cuboid_face_turn (rubix_lesson_get_puzzle (lesson), RUBIX_CUBOID_U, 1);

  if (rubix_algorithm_get_length (self->moves) > 1 ||
      !rubix_move_same_layers (rubix_algorithm_get_move (self->moves, 0), top))
    return FALSE;
  rubix_lesson_mark (lesson, RUBIX_TOP_LAYER);
  rubix_lesson_perform (lesson, self->moves);
  rubix_lesson_explain (lesson, _ ("Turn the top layer"),
                        _ ("Each side of the top layer has one color already."),
                        _ ("One turn lines it up with the rest of the cube."));
  return TRUE;
}

char *
rubix_lesson_point_out_pieces (RubixLesson *lesson, const guint *homes, guint n)
{
  const RubixSight sight = rubix_lesson_get_sight (lesson);
  g_auto (GStrv) names = g_new0 (char *, n + 1);
  g_autofree guint *facelets = g_new (guint, n);
  g_autofree char *list = NULL;

  for (guint i = 0; i < n; i++) {
    facelets[i] = rubix_lesson_locate (lesson, homes[i]);
    names[i] = rubix_sight_point_out (&sight, facelets[i]);
  }
  rubix_lesson_mark_places (lesson, facelets, n);
  list = rubix_text_list ((const char *const *) names);
  /* Translators: a list of pieces. */
  return g_strdup_printf (_ ("Find %s."), list);
}
