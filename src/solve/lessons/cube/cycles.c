/* Once every piece is oriented, what is left is a permutation of corners and one of edges. A
 * quarter turn of the top makes both even if they are odd, and every even permutation is a product
 * of 3-cycles. All 3-cycles of a kind are conjugate, so one algorithm for each kind is enough. */

#include <glib/gi18n.h>

#include "notation/print.h"
#include "solve/lessons/cube/cycle-tables.h"
#include "solve/lessons/lesson.h"
#include "solve/method.h"

static const RubixPieceKind *
get_kind (const RubixLesson *lesson, gboolean corners)
{
  return rubix_piece_kind_get (rubix_state_get_puzzle (lesson->state), corners);
}

/* The first step, whichever it is, says what the method is for. */
static char *
introduce (const RubixLesson *lesson, const char *cue)
{
  return g_strjoin (
      " ", cue,
      rubix_solution_count_steps (lesson->solution) > 0
          ? NULL
          : _ ("This method is a demonstration of group theory, not one to learn by heart."),
      NULL);
}

static void
orient (RubixLesson *lesson, gboolean corners, const char *cue, const char *why)
{
  const RubixPieceKind *kind = get_kind (lesson, corners);
  const RubixArrangement arrangement = rubix_piece_kind_read (kind, lesson->state);
  g_autoptr (RubixAlgorithm) moves = rubix_piece_kind_orient (kind, arrangement);
  g_autoptr (GString) wrong = g_string_new (NULL);
  g_autofree char *text = introduce (lesson, cue);

  for (guint place = 0; place < kind->n_places; place++)
    if (arrangement.orientations[place] != 0)
      g_string_append_printf (wrong, "%s ", kind->places[place]);
  rubix_lesson_mark (lesson, wrong->str);
  rubix_lesson_perform (lesson, moves);
  rubix_lesson_explain (lesson, _ (lesson->stage->title), text, why);
}

static void
orient_edges (RubixLesson *lesson)
{
  orient (lesson, FALSE,
          _ ("An edge is bad if it cannot get home without a quarter turn of the front or back."),
          _ ("There are only 2,048 ways for the edges to be good or bad, and a table holds the "
             "fewest moves for each."));
}

static void
orient_corners (RubixLesson *lesson)
{
  orient (
      lesson, TRUE,
      _ ("A corner is twisted unless the color of the top or bottom center faces up or down."),
      _ ("There are only 2,187 ways for the corners to be twisted, and a table holds the fewest "
         "moves for each that keep the edges good."));
}

static void
fix_parity (RubixLesson *lesson)
{
  const RubixCubies cubies = rubix_cubies_read (lesson->state);
  g_autofree char *cue = introduce (
      lesson, _ ("Sorting the corners would take an odd number of swaps, and so would the edges."));

  rubix_lesson_mark (lesson, NULL);
  rubix_lesson_turn (lesson, rubix_cubies_are_odd (&cubies) ? "U" : "");
  rubix_lesson_explain (
      lesson, _ (lesson->stage->title), cue,
      _ ("A 3-cycle is two swaps, so 3-cycles alone could never finish. A quarter "
         "turn is three swaps of each kind, and makes both numbers even."));
}

static char *
point_out (const RubixLesson *lesson, const char *place)
{
  const RubixSight sight = rubix_lesson_get_sight (lesson);

  return rubix_sight_point_out (&sight, rubix_facelets_find (lesson->facelets, place));
}

static void
cycle (RubixLesson *lesson, const RubixPieceKind *kind, const guint places[3], const char *title)
{
  g_autoptr (RubixAlgorithm) set_up = rubix_piece_kind_set_up (kind, places);
  g_autofree char *set_up_text =
      rubix_algorithm_to_text (set_up, rubix_state_get_puzzle (lesson->state));
  g_autofree char *pattern = g_strjoin (" ", kind->places[places[0]], kind->places[places[1]],
                                        kind->places[places[2]], NULL);
  g_autofree char *first = point_out (lesson, kind->places[places[0]]);
  g_autofree char *second = point_out (lesson, kind->places[places[1]]);
  g_autofree char *third = point_out (lesson, kind->places[places[2]]);
  g_autofree char *pieces = g_strdup_printf (
      _ ("Three pieces each move to the place of the next: %s, %s and %s."), first, second, third);
  g_autofree char *cue = introduce (lesson, pieces);
  g_autofree char *why =
      *set_up_text == '\0'
          ? g_strdup_printf (_ ("They lie just where the fixed 3-cycle %s acts."), kind->cycle)
          : g_strdup_printf (
                _ ("This is the conjugate [%s: %s]. The set-up brings the three to where "
                   "the fixed 3-cycle acts, and undoing it restores all the rest."),
                set_up_text, kind->cycle);

  rubix_lesson_mark (lesson, pattern);
  rubix_lesson_perform (lesson, set_up);
  rubix_lesson_turn (lesson, kind->cycle);
  rubix_algorithm_invert (set_up);
  rubix_lesson_perform (lesson, set_up);
  rubix_lesson_explain (lesson, title, cue, why);
}

/* Of the 3-cycles that send two pieces home, finds the one with the shortest set-up. */
static gboolean
choose_cycle (const RubixLesson *lesson, const RubixPieceKind *kind, guint best[3])
{
  const RubixArrangement arrangement = rubix_piece_kind_read (kind, lesson->state);
  guint fewest = G_MAXUINT;

  for (guint place = 0; place < kind->n_places; place++) {
    const guint places[] = { place, arrangement.pieces[place],
                             arrangement.pieces[arrangement.pieces[place]] };
    g_autoptr (RubixAlgorithm) set_up =
        places[2] != place ? rubix_piece_kind_set_up (kind, places) : NULL;

    if (set_up != NULL && rubix_algorithm_get_length (set_up) < fewest) {
      fewest = rubix_algorithm_get_length (set_up);
      memcpy (best, places, sizeof places);
    }
  }
  return fewest != G_MAXUINT;
}

static void
cycle_corners (RubixLesson *lesson)
{
  guint places[3];

  while (choose_cycle (lesson, get_kind (lesson, TRUE), places))
    cycle (lesson, get_kind (lesson, TRUE), places, _ ("Cycle three corners"));
}

static void
cycle_edges (RubixLesson *lesson)
{
  guint places[3];

  while (choose_cycle (lesson, get_kind (lesson, FALSE), places))
    cycle (lesson, get_kind (lesson, FALSE), places, _ ("Cycle three edges"));
}

/* Only swapped pairs are left, and an even number of them. One 3-cycle solves a piece of the first
 * pair and joins the other to the second pair; a further one solves those three. */
static void
undo_double_swaps (RubixLesson *lesson, const RubixPieceKind *kind)
{
  for (guint place = 0; place < kind->n_places; place++) {
    const RubixArrangement arrangement = rubix_piece_kind_read (kind, lesson->state);
    guint places[] = { place, arrangement.pieces[place], place + 1 };

    if (places[1] == place)
      continue;
    while (places[2] == places[1] || arrangement.pieces[places[2]] == places[2])
      places[2]++;
    cycle (lesson, kind, places, _ ("Turn two swaps into a 3-cycle"));
    choose_cycle (lesson, kind, places);
    cycle (lesson, kind, places, _ ("Finish the double swap"));
  }
}

static void
undo_swaps (RubixLesson *lesson)
{
  undo_double_swaps (lesson, get_kind (lesson, TRUE));
  undo_double_swaps (lesson, get_kind (lesson, FALSE));
}

static gboolean
solve (const RubixRequest *request, RubixSolution *solution, GError **error)
{
  /* These are no course: nobody would practice them, and a mask cannot say what they reach. */
  static const struct {
    RubixStage stage;
    void (*teach) (RubixLesson *lesson);
  } stages[] = {
    { { "orient-edges", N_ ("Orient the edges") }, orient_edges },
    { { "orient-corners", N_ ("Orient the corners") }, orient_corners },
    { { "parity", N_ ("Make the permutations even") }, fix_parity },
    { { "corner-cycles", N_ ("Cycles of corners") }, cycle_corners },
    { { "edge-cycles", N_ ("Cycles of edges") }, cycle_edges },
    { { "double-swaps", N_ ("Double swaps") }, undo_swaps },
  };
  const RubixScheme scheme = rubix_scheme_deduce (request->state);
  g_auto (RubixLesson) lesson = rubix_lesson_begin (request, &scheme, solution);

  for (guint i = 0; i < G_N_ELEMENTS (stages); i++) {
    rubix_lesson_begin_stage (&lesson, &stages[i].stage);
    stages[i].teach (&lesson);
  }
  return TRUE;
}

static const RubixMethod method = { rubix_cubies_apply_to, solve };

const RubixMethodInfo rubix_cycles_info = {
  .name = "cycles",
  .title = N_ ("Cycles"),
  .summary =
      N_ ("A demonstration of group theory, three pieces at a time. It is not for learning."),
  .methods = { &method },
};
