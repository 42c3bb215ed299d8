#include "solve/lessons/big-cube/center-order.h"

#include <glib/gi18n.h>

#include "solve/lessons/big-cube/bars.h"

#define ALL_FACES ((1U << RUBIX_CUBOID_N_FACES) - 1)

static guint
get_opposite (guint face)
{
  return (face + 3) % RUBIX_CUBOID_N_FACES;
}

/* The bits of @face and its opposite. */
static guint
get_pair (guint face)
{
  return 1U << face | 1U << get_opposite (face);
}

static gboolean
has_face (guint faces, guint face)
{
  return (faces >> face & 1) != 0;
}

static gboolean
is_finished (const RubixState *state, RubixCuboidFace face, guint color)
{
  const guint size = rubix_cube_get_size (rubix_state_get_puzzle (state));

  for (guint row = 1; row < size - 1; row++)
    for (guint column = 1; column < size - 1; column++)
      if (rubix_grid_get_color ((RubixGrid){ face }, state, (RubixCell){ row, column }) != color)
        return FALSE;
  return TRUE;
}

guint
rubix_centers_find_unfinished (const RubixState *state, const RubixScheme *scheme)
{
  guint faces = 0;

  for (guint color = 0; color < RUBIX_CUBOID_N_FACES; color++)
    if (!is_finished (state, scheme->faces[color], color))
      faces |= 1U << scheme->faces[color];
  return faces;
}

static gboolean
may_be_next (guint face, guint first_face, guint unfinished)
{
  const guint finished_sides = ALL_FACES & ~unfinished & ~get_pair (first_face);

  if (has_face (unfinished, first_face))
    return face == first_face;
  if (has_face (unfinished, get_opposite (first_face)))
    return face == get_opposite (first_face);
  return has_face (unfinished, face) &&
         (finished_sides == 0 || (finished_sides & ~get_pair (face)) != 0);
}

enum {
  FINISHED,
  FIRST_PAIR,
  BARS,
  EASY_REGRIP,
  SPARE_IN_FRONT,
  PROGRESS,
  N_RANKS
};

/* A center to build. The ranks are compared in order, and the highest wins. Every step raises
 * them, so hints that start afresh each time never go round in a circle. Until a bar is finished,
 * the face that is on top already is good enough. */
typedef struct {

  int ranks[N_RANKS];
  RubixScheme scheme;
  guint color, grip;
} Choice;

static void
keep_better (Choice *best, const Choice *choice)
{
  guint i = 0;

  while (i + 1 < N_RANKS && choice->ranks[i] == best->ranks[i])
    i++;
  if (choice->ranks[i] > best->ranks[i])
    *best = *choice;
}

/* The last four centers are built with the first two at the sides. */
static void
consider_grips (const RubixLesson *lesson, Choice choice, guint face, guint first_face,
                guint unfinished, Choice *best)
{
  for (choice.grip = 0; choice.grip < lesson->facelets->grips->len; choice.grip++) {
    const guint8 *moved = rubix_facelets_get_grip (lesson->facelets, choice.grip)->faces.faces;

    if (moved[face] != RUBIX_CUBOID_U || has_face (get_pair (RUBIX_CUBOID_F), moved[first_face]))
      continue;
    choice.ranks[SPARE_IN_FRONT] = 0;
    for (guint other = 0; other < RUBIX_CUBOID_N_FACES; other++)
      choice.ranks[SPARE_IN_FRONT] |=
          moved[other] == RUBIX_CUBOID_F && has_face (unfinished, other);
    choice.ranks[EASY_REGRIP] = -rubix_lesson_rate_regrip (lesson, choice.grip);
    keep_better (best, &choice);
  }
}

static void
consider_scheme (const RubixLesson *lesson, const RubixScheme *scheme, guint first_color,
                 Choice *best)
{
  const guint unfinished = rubix_centers_find_unfinished (lesson->state, scheme);
  const guint first_face = scheme->faces[first_color];
  Choice choice = { .scheme = *scheme, .grip = RUBIX_NONE };

  choice.ranks[FINISHED] = __builtin_popcount (ALL_FACES & ~unfinished);
  choice.ranks[FIRST_PAIR] = __builtin_popcount (get_pair (first_face) & ~unfinished);
  if (unfinished == 0)
    *best = choice;
  if (choice.ranks[FINISHED] < best->ranks[FINISHED])
    return;
  for (guint color = 0; color < RUBIX_CUBOID_N_FACES; color++) {
    const guint face = scheme->faces[color];
    RubixCenter center;

    if (!may_be_next (face, first_face, unfinished))
      continue;
    center = rubix_center_survey (lesson->state, face, color, unfinished & ~(1U << face));
    choice.color = color;
    choice.ranks[BARS] = (int) center.n_finished;
    choice.ranks[PROGRESS] = (int) rubix_center_measure_progress (&center);
    consider_grips (lesson, choice, face, first_face, unfinished, best);
  }
}

/* The grip with the fewest rotations that takes the center of @color to @face. */
static guint
find_grip (const RubixLesson *lesson, guint color, RubixCuboidFace face)
{
  guint best = RUBIX_NONE;

  for (guint grip = 0; grip < lesson->facelets->grips->len; grip++) {
    const guint8 *moved = rubix_facelets_get_grip (lesson->facelets, grip)->faces.faces;

    if (moved[lesson->scheme.faces[color]] == face &&
        (best == RUBIX_NONE ||
         rubix_lesson_rate_regrip (lesson, grip) < rubix_lesson_rate_regrip (lesson, best)))
      best = grip;
  }
  return best;
}

static void
hold (RubixLesson *lesson, const Choice *choice)
{
  const char *aside = _ ("Keep the first two centers on the left and right, out of the way.");
  const guint lift = find_grip (lesson, choice->color, RUBIX_CUBOID_U);
  g_autofree char *on_top = g_strdup_printf (
      /* Translators: %s is like "of the white face". */
      _ ("You will build the center %s on top, where you can see it."),
      rubix_color_get_phrase (lesson->colors[choice->color], RUBIX_COLOR_OF_THE_FACE));
  g_autofree char *both = g_strjoin (" ", on_top, aside, NULL);
  guint rest = 0;

  if (rubix_lesson_rate_regrip (lesson, choice->grip) <= rubix_lesson_rate_regrip (lesson, lift)) {
    rubix_lesson_regrip_anew (lesson, choice->grip, choice->ranks[FIRST_PAIR] == 2 ? both : on_top);
    return;
  }
  while (rubix_facelets_join_grips (lesson->facelets, lift, rest) != choice->grip)
    rest++;
  rubix_lesson_regrip_anew (lesson, lift, on_top);
  rubix_lesson_bring_round (lesson, rest, aside);
}

gboolean
rubix_centers_hold_next (RubixLesson *lesson, guint first_color)
{
  const gboolean is_even = rubix_cube_get_size (rubix_lesson_get_puzzle (lesson)) % 2 == 0;
  Choice best = { .ranks = { [FINISHED] = -1 } };

  for (guint grip = 0; grip < (is_even ? lesson->facelets->grips->len : 1); grip++) {
    const RubixScheme scheme = rubix_scheme_transform (
        &lesson->scheme, &rubix_facelets_get_grip (lesson->facelets, grip)->faces);

    consider_scheme (lesson, &scheme, first_color, &best);
  }
  lesson->scheme = best.scheme;
  if (best.grip != RUBIX_NONE)
    hold (lesson, &best);
  return best.grip != RUBIX_NONE;
}

void
rubix_centers_put_down (RubixLesson *lesson, guint color)
{
  g_autofree char *purpose =
      /* Translators: %s is like "the white face". */
      g_strdup_printf (_ ("The centers are done. Put %s at the bottom for the rest of the solve."),
                       rubix_color_get_phrase (lesson->colors[color], RUBIX_COLOR_THE_FACE));

  rubix_lesson_regrip_anew (lesson, find_grip (lesson, color, RUBIX_CUBOID_D), purpose);
}

static const char *
name_color (const RubixLesson *lesson, guint face)
{
  return rubix_color_get_phrase (lesson->colors[rubix_lesson_get_face_color (lesson, face)],
                                 RUBIX_COLOR_NOUN);
}

char *
rubix_centers_explain_order (const RubixLesson *lesson)
{
  /* After the top, each two in a row go clockwise round a corner. */
  static const RubixCuboidFace sides[] = { RUBIX_CUBOID_R, RUBIX_CUBOID_F, RUBIX_CUBOID_L,
                                           RUBIX_CUBOID_B, RUBIX_CUBOID_R };
  const guint unfinished = rubix_centers_find_unfinished (lesson->state, &lesson->scheme);
  const char *top = name_color (lesson, RUBIX_CUBOID_U);

  if (rubix_cube_get_size (rubix_lesson_get_puzzle (lesson)) % 2 == 1)
    /* Translators: here and below, each %s is a color as a noun. */
    return g_strdup_printf (_ ("The fixed piece in the middle shows that %s belongs on top."), top);
  if (!has_face (unfinished, RUBIX_CUBOID_D))
    return g_strdup_printf (_ ("No corner has both %s and %s, so those centers go opposite each "
                               "other."),
                            top, name_color (lesson, RUBIX_CUBOID_D));
  for (guint i = 0; i + 1 < G_N_ELEMENTS (sides); i++)
    if (!has_face (unfinished, sides[i]) && !has_face (unfinished, sides[i + 1]))
      return g_strdup_printf (_ ("The order of the colors matters now. One corner shows %s, %s and "
                                 "%s going clockwise, and their centers must do the same."),
                              top, name_color (lesson, sides[i]),
                              name_color (lesson, sides[i + 1]));
  return g_strdup_printf (
      unfinished == ALL_FACES
          ? _ ("This cube has no fixed centers, so %s may go on any face.")
          : _ ("You are still free to choose: %s may go on any face beside the finished ones."),
      top);
}
