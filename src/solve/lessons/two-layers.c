/* The beginner's first two layers. Each piece is found, lifted into the top layer if it is stuck
 * below, brought above its place and put in. The easiest piece goes first. */

#include <glib/gi18n.h>

#include "solve/lessons/algorithms.h"
#include "solve/lessons/beginner.h"

/* In turns. It is more than any piece takes, so a piece that needs no detour goes first. */
#define DETOUR_EFFORT 100

static const RubixNamedAlgorithm corner_turner = {
  N_ ("Double trigger"),
  "R U2 R'",
  N_ ("R tips the corner onto its side, U2 carries it away, and R' mends the bottom. Now one of "
      "the other triggers can put it in."),
};

static const RubixNamedAlgorithm edge_to_right = {
  N_ ("Edge to the right"),
  "U R U' R' U' F' U F",
  N_ ("The first four moves take out the corner below the slot and join it to the edge. The last "
      "four put both back as a pair, pushing out the edge that was there."),
};

static const RubixNamedAlgorithm edge_to_left = {
  N_ ("Edge to the left"),
  "U' L' U L U F U' F'",
  N_ ("The first four moves take out the corner below the slot and join it to the edge. The last "
      "four put both back as a pair, pushing out the edge that was there."),
};

/* A piece that is being solved: where it is, and where it belongs. The faces in both names are in
 * the order of its colors. */
typedef struct {
  RubixLesson *lesson;
  guint colors[3];
  guint n_colors;
  RubixPlaceName place, home;
} Piece;

/* Writes the next step for a piece that is not home yet. */
typedef void Advance (Piece *piece);

static void
locate (Piece *piece)
{
  rubix_piece_locate (piece->lesson->state, piece->colors, piece->n_colors, piece->place);
  for (guint i = 0; i < piece->n_colors; i++) {
    RubixPlaceName center;

    rubix_piece_locate (piece->lesson->state, &piece->colors[i], 1, center);
    piece->home[i] = *center;
  }
}

/* Makes the sides of @from become those of @to. */
static void
rotate (Piece *piece, const char *from, const char *to)
{
  g_autofree char *name = rubix_lesson_name_piece (piece->lesson, piece->place);
  g_autofree char *purpose = g_strdup_printf (
      from == piece->place
          ? _ ("Next, take %s. Keep the top on top, and bring it toward you.")
          : _ ("Next, take %s. Keep the top on top, and bring its place toward you."),
      name);

  rubix_lesson_bring_round (piece->lesson, rubix_place_count_quarters (from, to), purpose);
  locate (piece);
}

/* A piece in the top layer is first turned to the sides of @above. */
static void
advise (const Piece *piece, const char *above, const RubixAdvice *advice)
{
  rubix_lesson_advise (piece->lesson, piece->place,
                       above != NULL ? rubix_place_count_quarters (piece->place, above) : 0,
                       advice);
}

#define TURN_OVER N_ ("Turn over {piece}")

/* A step of the cross that turns only the side of @where, which is the piece's place or home. That
 * side is first brought to the front, unless the cube was just rotated: one face is as easily
 * turned where it is. */
static void
turn_side (Piece *piece, const char *where, const char *amount, const char *title, const char *cue)
{
  char side[] = "F";
  g_autofree char *turn = NULL;

  if (!piece->lesson->has_just_rotated)
    rotate (piece, where, "F");
  rubix_pattern_carry (side, rubix_place_count_quarters ("F", where));
  turn = g_strconcat (side, amount, NULL);
  advise (
      piece, strchr (piece->place, 'U') != NULL ? side : NULL,
      &(RubixAdvice){
          title, cue, NULL, turn,
          N_ ("That face holds no finished edge of the cross, so turning it spoils nothing.") });
}

/* Whether the middle edge at @place is on the right of @side, to someone who faces that side. */
static gboolean
is_on_right (const char *place, char side)
{
  return rubix_place_count_quarters (place, "FR") ==
         rubix_place_count_quarters ((const char[]){ side, '\0' }, "F");
}

static void
advance_cross_edge (Piece *piece)
{
  const char *up =
      N_ ("{Sticker} faces up. Turn the top until its other color meets the center of that "
          "color, and then turn that face twice.");
  const char *sideways =
      N_ ("{Sticker} faces sideways, so it would go in flipped. Bring it above its place, and "
          "tip it into the middle layer.");
  const char *wrong = N_ ("It is at the bottom, but misplaced or flipped. Turn it out.");
  const char *drop = N_ ("Its other color already meets its center, so turn it down.");
  const char *lift = N_ ("It is in the middle layer. Lift it so that {sticker} faces up.");

  if (piece->place[0] == 'U') {
    turn_side (piece, piece->home, "2", RUBIX_PLACE_TITLE, up);
  } else if (piece->place[1] == 'U') {
    turn_side (piece, piece->home, "", TURN_OVER, sideways);
  } else if (strchr (piece->place, 'D') != NULL) {
    turn_side (piece, piece->place, piece->place[0] == 'D' ? "2" : "'", RUBIX_LIFT_TITLE, wrong);
  } else if (piece->place[1] == piece->home[1]) {
    turn_side (piece, piece->home, is_on_right (piece->place, piece->home[1]) ? "" : "'",
               RUBIX_PLACE_TITLE, drop);
  } else {
    rotate (piece, piece->place, "FR");
    advise (piece, NULL,
            &(RubixAdvice){ RUBIX_LIFT_TITLE, lift,
                            piece->place[0] == 'F' ? &rubix_right_trigger : &rubix_front_trigger });
  }
}

static void
advance_corner (Piece *piece)
{
  const char *stuck = N_ ("It is at the bottom, but misplaced or twisted. Lift it out.");
  static const RubixAdvice to_right = {
    RUBIX_PLACE_TITLE,
    N_ ("Turn the top until it is above its place. There {sticker} faces right."),
    &rubix_right_trigger,
  };
  static const RubixAdvice to_front = {
    RUBIX_PLACE_TITLE,
    N_ ("Turn the top until it is above its place. There {sticker} faces you."),
    &rubix_front_trigger,
  };
  static const RubixAdvice up = {
    TURN_OVER,
    N_ ("Turn the top until it is above its place. {Sticker} faces up."),
    &corner_turner,
  };

  if (strchr (piece->place, 'D') != NULL) {
    rotate (piece, piece->place, "FR");
    advise (piece, NULL,
            &(RubixAdvice){ RUBIX_LIFT_TITLE, stuck,
                            piece->place[0] == 'F' ? &rubix_front_trigger : &rubix_right_trigger });
    return;
  }
  rotate (piece, piece->home, "FR");
  if (piece->place[0] == 'U')
    advise (piece, "FR", &up);
  else if (rubix_place_count_quarters ((const char[]){ piece->place[0], '\0' }, "R") ==
           rubix_place_count_quarters (piece->place, "FR"))
    advise (piece, "FR", &to_right);
  else
    advise (piece, "FR", &to_front);
}

static void
advance_middle_edge (Piece *piece)
{
  static const RubixAdvice stuck = {
    RUBIX_LIFT_TITLE,
    N_ ("It is in the middle layer, but misplaced or flipped. Push it out with any top edge."),
    &edge_to_right,
  };
  static const RubixAdvice to_right = {
    RUBIX_PLACE_TITLE,
    N_ ("Turn the top until its side color meets the front center. Its top color is that of the "
        "right center, so it goes to the right."),
    &edge_to_right,
  };
  static const RubixAdvice to_left = {
    RUBIX_PLACE_TITLE,
    N_ ("Turn the top until its side color meets the front center. Its top color is that of the "
        "left center, so it goes to the left."),
    &edge_to_left,
  };
  const guint top = piece->place[1] == 'U';

  if (piece->place[top] != 'U') {
    rotate (piece, piece->place, "FR");
    advise (piece, NULL, &stuck);
  } else {
    rotate (piece, (const char[]){ piece->home[!top], '\0' }, "F");
    advise (piece, "F", piece->home[top] == 'R' ? &to_right : &to_left);
  }
}

static void
solve_piece (Piece piece, RubixLesson *lesson, Advance *advance)
{
  piece.lesson = lesson;
  locate (&piece);
  rubix_lesson_mark (lesson, piece.place);
  for (; !g_str_equal (piece.place, piece.home); locate (&piece))
    advance (&piece);
}

/* Solves the four pieces that belong at @homes. */
static void
solve_four (RubixLesson *lesson, const char *const homes[4], Advance *advance)
{
  for (guint round = 0; round < 4; round++) {
    guint least = G_MAXUINT;
    Piece easiest = { 0 };

    for (guint i = 0; i < 4; i++) {
      g_auto (RubixLesson) trial = rubix_lesson_start_trial (lesson);
      Piece piece = { .n_colors = (guint) strlen (homes[i]) };
      guint effort;

      for (guint j = 0; j < piece.n_colors; j++)
        piece.colors[j] =
            rubix_sticker_get_color (lesson->state, (const char[]){ homes[i][j], '\0' });
      solve_piece (piece, &trial, advance);
      effort = trial.n_turns + (trial.took_detour ? DETOUR_EFFORT : 0);
      if (effort > 0 && effort < least) {
        least = effort;
        easiest = piece;
      }
    }
    if (least == G_MAXUINT)
      return;
    solve_piece (easiest, lesson, advance);
  }
}

void
rubix_beginner_make_cross (RubixLesson *lesson)
{
  solve_four (lesson, (const char *const[]){ "DF", "DR", "DL", "DB" }, advance_cross_edge);
}

void
rubix_beginner_place_corners (RubixLesson *lesson)
{
  solve_four (lesson, (const char *const[]){ "DFR", "DFL", "DBR", "DBL" }, advance_corner);
}

void
rubix_beginner_place_middle_edges (RubixLesson *lesson)
{
  solve_four (lesson, (const char *const[]){ "FR", "FL", "BR", "BL" }, advance_middle_edge);
}
