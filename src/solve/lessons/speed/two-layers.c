/* The first two layers in CFOP: the cross, and then four pairs. */

#include <glib/gi18n.h>

#include "engine/shapes/cuboid/cuboid.h"
#include "notation/print.h"
#include "solve/lessons/speed/cases.h"
#include "solve/lessons/speed/planner.h"
#include "solve/lessons/speed/slots.h"
#include "solve/lessons/speed/stages.h"

#define FACE_TURNS "U, D, R, L, F, B"
#define CROSS "DF DR DB DL"
#define N_ARMS 4

/* The parts of a cross's choices. */
enum {
  SHORTEST,
  LONGER
};

static gboolean
is_filled (const RubixLesson *lesson, guint slot)
{
  return rubix_lesson_matches (lesson, rubix_slot_get_mask (slot));
}

static void
list_crosses (const RubixLesson *lesson, const RubixOutlook *outlook, GArray *choices)
{
  RubixOutlook narrow = *outlook;

  rubix_choices_search (choices, lesson, outlook, FACE_TURNS, CROSS, SHORTEST);
  /* An XCross takes far longer to find, and there are four slots to try. */
  narrow.n_ways /= 2 * RUBIX_N_SLOTS;
  for (guint slot = 0; slot < RUBIX_N_SLOTS && outlook->is_farsighted && narrow.n_ways > 0;
       slot++) {
    g_autofree char *xcross = g_strjoin (" ", CROSS, rubix_slot_get_mask (slot), NULL);

    rubix_choices_search (choices, lesson, &narrow, FACE_TURNS, xcross, SHORTEST);
  }
  for (guint i = 1; i < choices->len; i++) {
    RubixChoice *all = (RubixChoice *) choices->data;

    if (rubix_algorithm_get_length (all[i].moves) > rubix_algorithm_get_length (all->moves))
      all[i].part = LONGER;
  }
}

/* Adds the edges of the cross to @homes in the order in which @moves first bring them down with
 * their color at the bottom, and makes those moves. */
static void
follow_cross (RubixLesson *trial, const RubixAlgorithm *moves, GArray *homes)
{
  static const char *const arms[N_ARMS] = { "DF", "DR", "DB", "DL" };
  gboolean is_down[N_ARMS] = { FALSE };

  for (guint i = 0; i <= rubix_algorithm_get_length (moves); i++) {
    if (i > 0)
      rubix_algorithm_seek (moves, trial->state, i - 1, i);
    for (guint arm = 0; arm < N_ARMS; arm++) {
      const guint home = rubix_facelets_find (trial->facelets, arms[arm]);

      if (is_down[arm] ||
          trial->facelets->all[rubix_lesson_locate (trial, home)].face != RUBIX_CUBOID_D)
        continue;
      is_down[arm] = TRUE;
      g_array_append_val (homes, home);
    }
  }
}

static void
write_cross (RubixLesson *lesson, const RubixChoice *choice)
{
  g_auto (RubixLesson) trial = rubix_lesson_start_trial (lesson);
  g_autoptr (GArray) homes = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autofree char *cue = NULL;
  g_autofree char *why = NULL;
  const char *merit = choice->part == SHORTEST
                          ? _ ("No cross of this color takes fewer turns.")
                          : _ ("A shorter cross exists, but this one saves turns later.");

  follow_cross (&trial, choice->moves, homes);
  for (guint slot = 0; slot < RUBIX_N_SLOTS; slot++)
    if (is_filled (&trial, slot) && !is_filled (lesson, slot)) {
      guint pair[2];

      rubix_slot_find_homes (slot, lesson->facelets, pair);
      g_array_append_vals (homes, pair, 2);
      merit = _ ("The same turns bring a corner and its edge into their slot.");
    }
  cue = rubix_lesson_point_out_pieces (lesson, (const guint *) homes->data, homes->len);
  why = g_strjoin (" ",
                   _ ("The edges come down in that order. Each needs only the right place beside "
                      "the others, since turning the bottom takes them all to their centers."),
                   merit, NULL);
  rubix_lesson_perform (lesson, choice->moves);
  rubix_lesson_explain (lesson, homes->len > N_ARMS ? _ ("Make an XCross") : _ ("Make the cross"),
                        cue, why);
}

static guint
count_pairs (const RubixLesson *lesson)
{
  guint n = 0;

  for (guint slot = 0; slot < RUBIX_N_SLOTS; slot++)
    n += (guint) is_filled (lesson, slot);
  return n;
}

static void
list_pairs (const RubixLesson *lesson, const RubixOutlook *outlook, GArray *choices)
{
  for (guint slot = 0; slot < RUBIX_N_SLOTS; slot++)
    if (!is_filled (lesson, slot)) {
      const RubixChoice choice = rubix_slot_fill (slot, lesson);

      g_array_append_val (choices, choice);
    }
}

static char *
name_pair (const RubixLesson *lesson, const RubixCase *row, guint edge)
{
  const RubixFacelet *facelet = &lesson->facelets->all[edge];
  const guint other = (guint) g_bit_nth_lsf (facelet->faces & ~(1U << facelet->face), -1);
  const RubixRgb colors[] = { lesson->colors[rubix_lesson_get_face_color (lesson, facelet->face)],
                              lesson->colors[rubix_lesson_get_face_color (lesson, other)] };
  g_autofree char *list = rubix_color_list (colors, G_N_ELEMENTS (colors));

  /* Translators: two colors, as in "green and red", and the name of a case. */
  return g_strdup_printf (_ ("Insert the %s pair (%s)"), list, row->title);
}

static void
write_pair (RubixLesson *lesson, const RubixChoice *choice)
{
  static const char *const slots[RUBIX_N_SLOTS] = {
    N_ ("Their slot is at the front right."),
    N_ ("Their slot is at the front left."),
    N_ ("Their slot is at the back left."),
    N_ ("Their slot is at the back right."),
  };
  g_autofree char *lift = rubix_algorithm_to_text (choice->setup, rubix_lesson_get_puzzle (lesson));
  g_autofree char *pieces = NULL;
  g_autofree char *title = NULL;
  g_autoptr (GString) cue = g_string_new (NULL);
  guint homes[2];

  if (choice->regrip != NULL)
    rubix_lesson_rotate (lesson, choice->regrip, _ ("The next pair is easier to turn from there."));
  rubix_slot_find_homes (choice->part, lesson->facelets, homes);
  pieces = rubix_lesson_point_out_pieces (lesson, homes, G_N_ELEMENTS (homes));
  title = name_pair (lesson, choice->row, homes[1]);
  g_string_printf (cue, "%s %s", pieces, _ (slots[choice->part]));
  if (*lift != '\0')
    g_string_append_printf (
        g_string_append_c (cue, ' '),
        /* Translators: %s is some moves. A sentence on where the pieces are follows. */
        _ ("First free what is stuck in another slot with %s, and look again."), lift);
  g_string_append_printf (cue, " %s", _ (choice->row->cue));
  rubix_choice_apply (choice, lesson, title, cue->str);
}

const RubixSpeedStage rubix_shortest_cross_stage = {
  .stage = {
    .name = "cross",
    .title = N_ ("The cross"),
    .idea = N_ ("Put the four bottom edges in place, each matching the center beside it. Plan "
                "every turn before you start. It never takes more than eight."),
    .goal = "U R F D L B " CROSS,
    .teach = rubix_plan_stage,
  },
  .list_choices = list_crosses,
  .write = write_cross,
};

const RubixSpeedStage rubix_f2l_stage = {
  .stage = {
    .name = "f2l",
    .title = N_ ("First two layers (F2L)"),
    .idea = N_ ("Between the arms of the cross are four slots, each for a corner and the edge "
                "above it. Join the two as a pair in the top layer, and insert them together. "
                "Take the easiest pair first."),
    .goal = "DFR FR DFL FL DBL BL DBR BR",
    .teach = rubix_plan_stage,
    .cases = rubix_f2l_cases,
    .line_ups = "U",
  },
  .count_parts = count_pairs,
  .list_choices = list_pairs,
  .write = write_pair,
  .prefers_ease = TRUE,
};
