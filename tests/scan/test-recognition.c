/* Reads flat pictures whose tracings are known. The finder is tested on photos, in tests/ui. */

#include "check/face-outline.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "scan/congruence.h"
#include "support.h"

#include "scan/recognition.h"
#include "theory/grips.h"
#include "theory/hold.h"

#define SIDE 64
#define WHITE 0
#define N_ROUNDS (g_test_slow () ? 300U : 12U)

/* Now and then, the faces of a 2×2×2 with a fault are those of another that has none. */
#define N_BY_CHANCE (N_ROUNDS / 100)

typedef struct {
  const RubixPuzzle *puzzle;
  guint n_faces;
  RubixState *state;
  guint8 *colors; /* what the next shot shows */
  RubixShot *shots[RUBIX_MAX_FACES];
} Sitting;

static guint
pick (GRand *random, guint n)
{
  return (guint) g_rand_int_range (random, 0, (gint32) n);
}

/* Takes a shot of @face in a light of its own, in place of any earlier one. */
static void
sitting_shoot (Sitting *self, guint face, GRand *random)
{
  const RubixPalette palette = rubix_palette_from_preset (self->puzzle, "standard");
  const gsize stride = (gsize) 3 * SIDE;
  guint8 *pixels = g_malloc0 (stride * SIDE);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, stride * SIDE);
  g_autoptr (RubixPicture) picture = rubix_picture_new (bytes, SIDE, SIDE, stride);
  const RubixTracing tracing = rubix_tracing_center (self->puzzle, face, picture);
  const double exposure = g_rand_double_range (random, 0.6, 0.9);
  RubixHomography homography;
  double light[3];

  for (guint channel = 0; channel < 3; channel++)
    light[channel] = exposure * g_rand_double_range (random, 0.88, 1);
  g_assert_true (rubix_tracing_project (&tracing, self->puzzle, &homography));
  homography = rubix_homography_invert (&homography);
  for (guint y = 0; y < SIDE; y++)
    for (guint x = 0; x < SIDE; x++) {
      const guint sticker = rubix_face_pick (
          self->puzzle, face,
          rubix_homography_apply (&homography, (RubixNetPoint){ x + 0.5, y + 0.5 }));

      for (guint channel = 0; channel < 3 && sticker != RUBIX_NONE; channel++)
        pixels[y * stride + (gsize) 3 * x + channel] =
            (guint8) (rubix_rgb_get_channel (palette.colors[self->colors[sticker]], channel) *
                          light[channel] +
                      pick (random, 20));
    }
  g_clear_pointer (&self->shots[face], rubix_shot_unref);
  self->shots[face] = rubix_shot_new (self->puzzle, picture, &tracing);
}

/* Takes @state. */
static Sitting
sitting_start (RubixState *state, GRand *random)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  Sitting self = { puzzle, rubix_puzzle_count_faces (puzzle), state,
                   rubix_state_dup_colors (state) };

  for (guint face = 0; face < self.n_faces; face++)
    sitting_shoot (&self, face, random);
  return self;
}

static void
sitting_clear (Sitting *self)
{
  for (guint face = 0; face < self->n_faces; face++)
    rubix_shot_unref (self->shots[face]);
  rubix_state_free (self->state);
  g_free (self->colors);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sitting, sitting_clear)

/* Puts the shots in any order, and those of regular faces any way up. */
static void
sitting_shuffle (Sitting *self, GRand *random)
{
  for (guint i = 0; i < self->n_faces; i++) {
    g_autoptr (RubixShot) shot = self->shots[i];
    const guint first = pick (random, shot->tracing.n_corners), other = pick (random, i + 1);
    g_autofree guint *fit =
        rubix_congruence_find (self->puzzle, shot->tracing.face, shot->tracing.face, first);
    const RubixTracing tracing =
        rubix_tracing_turn (&shot->tracing, shot->tracing.face, fit != NULL ? first : 0);

    self->shots[i] = self->shots[other];
    self->shots[other] = rubix_shot_new (self->puzzle, shot->picture, &tracing);
  }
}

static RubixRecognition *
sitting_read (const Sitting *self, RubixAssemblyGrip grip)
{
  return rubix_recognition_new (self->puzzle, self->shots, self->n_faces, NULL, grip);
}

/* Whether the true state, in any grip, is among the assemblies. */
static gboolean
sitting_is_in (const Sitting *self, const RubixRecognition *recognition)
{
  g_autoptr (GPtrArray) grips = rubix_grips_hold (self->state);

  for (guint i = 0; i < recognition->assemblies->len * grips->len; i++) {
    const RubixAssembly *assembly = recognition->assemblies->pdata[i / grips->len];
    g_autoptr (RubixState) state = rubix_state_new (self->puzzle, assembly->colors);

    if (rubix_state_equal (state, grips->pdata[i % grips->len]))
      return TRUE;
  }
  return FALSE;
}

static void
test_in_order (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_auto (Sitting) sitting = sitting_start (test_random_state (puzzle, random), random);
  g_autoptr (RubixRecognition) recognition = sitting_read (&sitting, RUBIX_GRIP_AS_SHOT);
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);

  g_assert_cmpint (recognition->verdict, ==, RUBIX_VERDICT_SURE);
  g_assert_cmpint (memcmp (((RubixAssembly *) recognition->assemblies->pdata[0])->colors,
                           sitting.colors, n_stickers),
                   ==, 0);
}

/* Each face of the assembly must also be where its tracing says. */
static void
test_any_order (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  g_auto (Sitting) sitting = sitting_start (test_random_state (puzzle, random), random);
  g_autoptr (RubixRecognition) recognition = NULL, again = NULL;
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  const RubixAssembly *assembly;
  RubixShot *upright[RUBIX_MAX_FACES];
  guint centers[RUBIX_MAX_FACES];

  sitting_shuffle (&sitting, random);
  recognition = sitting_read (&sitting, RUBIX_GRIP_USUAL);
  g_assert_true (recognition->verdict == RUBIX_VERDICT_SURE ||
                 recognition->verdict == RUBIX_VERDICT_AMBIGUOUS);
  g_assert_true (sitting_is_in (&sitting, recognition));
  assembly = recognition->assemblies->pdata[0];
  for (guint face = 0; face < sitting.n_faces; face++) {
    upright[face] = rubix_shot_new (puzzle, sitting.shots[assembly->shots[face]]->picture,
                                    &assembly->tracings[face]);
    if (rubix_puzzle_find_centers (puzzle, centers))
      g_assert_cmpuint (assembly->colors[centers[face]], ==, face);
  }
  again = rubix_recognition_new (puzzle, upright, sitting.n_faces, NULL, RUBIX_GRIP_AS_SHOT);
  g_assert_cmpint (memcmp (((RubixAssembly *) again->assemblies->pdata[0])->colors,
                           assembly->colors, n_stickers),
                   ==, 0);
  for (guint face = 0; face < sitting.n_faces; face++)
    rubix_shot_unref (upright[face]);
}

/* Few moves from solved, faces are plain and alike, and fit in many ways. */
static void
test_nearly_solved (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (3);

  for (guint round = 0; round < N_ROUNDS; round++) {
    g_auto (Sitting) sitting = { 0 };
    g_autoptr (RubixRecognition) recognition = NULL;
    RubixState *state = rubix_state_new_solved (puzzle);

    for (guint i = 0; i < round % 4; i++)
      rubix_state_turn (state, test_random_move (puzzle, random));
    sitting = sitting_start (state, random);
    sitting_shuffle (&sitting, random);
    recognition = sitting_read (&sitting, RUBIX_GRIP_AS_SHOT);
    g_assert_true (recognition->verdict == RUBIX_VERDICT_SURE ||
                   recognition->verdict == RUBIX_VERDICT_AMBIGUOUS);
    g_assert_true (sitting_is_in (&sitting, recognition) || recognition->has_other_fits);
  }
}

/* Glare makes one sticker white. */
static void
test_glare (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (4);
  guint n_mended = 0;

  for (guint round = 0; round < N_ROUNDS; round++) {
    g_auto (Sitting) sitting = sitting_start (test_random_state (puzzle, random), random);
    const guint sticker = pick (random, rubix_puzzle_count_stickers (puzzle));
    g_autoptr (RubixRecognition) recognition = NULL;

    if (sitting.colors[sticker] == WHITE)
      continue;
    sitting.colors[sticker] = WHITE;
    sitting_shoot (&sitting, rubix_puzzle_get_sticker (puzzle, sticker)->face, random);
    recognition = sitting_read (&sitting, RUBIX_GRIP_AS_SHOT);
    if (recognition->verdict != RUBIX_VERDICT_SURE)
      continue;
    g_assert_true (sitting_is_in (&sitting, recognition));
    g_assert_true (((RubixAssembly *) recognition->assemblies->pdata[0])->doubtful[sticker]);
    n_mended++;
  }
  g_assert_cmpuint (n_mended, >, N_ROUNDS / 3);
}

/* The last shot is taken after a turn. Unless it could pass for glare, that is not explained away.
 */
static void
test_turned_layer (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  const RubixFace *back = rubix_puzzle_get_face (puzzle, RUBIX_CUBOID_B);
  guint n_missed = 0;

  for (guint round = 0; round < N_ROUNDS; round++) {
    g_auto (Sitting) sitting = sitting_start (test_random_state (puzzle, random), random);
    g_autoptr (RubixRecognition) recognition = NULL;
    gboolean is_telling = FALSE;

    rubix_state_turn (sitting.state, rubix_cuboid_face_turn (puzzle, RUBIX_CUBOID_U, 1));
    for (guint i = back->first_sticker; i < back->first_sticker + back->n_stickers; i++) {
      const guint8 color = (guint8) rubix_state_get_color (sitting.state, i);

      is_telling |= color != sitting.colors[i] && color != WHITE;
      sitting.colors[i] = color;
    }
    sitting_shoot (&sitting, RUBIX_CUBOID_B, random);
    recognition = sitting_read (&sitting, RUBIX_GRIP_AS_SHOT);
    n_missed += is_telling && recognition->verdict == RUBIX_VERDICT_SURE;
  }
  g_assert_cmpuint (n_missed, <=, N_BY_CHANCE);
}

/* One shot is of another puzzle altogether. */
static void
test_foreign_face (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  guint n_named = 0;

  for (guint round = 0; round < N_ROUNDS; round++) {
    g_auto (Sitting) sitting = sitting_start (test_random_state (puzzle, random), random);
    g_autoptr (RubixState) other = test_random_state (puzzle, random);
    g_autoptr (RubixRecognition) recognition = NULL;

    g_free (sitting.colors);
    sitting.colors = rubix_state_dup_colors (other);
    sitting_shoot (&sitting, round % 6, random);
    recognition = sitting_read (&sitting, RUBIX_GRIP_AS_SHOT);
    g_assert_cmpint (recognition->verdict, !=, RUBIX_VERDICT_SURE);
    if (recognition->verdict == RUBIX_VERDICT_UNREADABLE)
      g_assert_cmpuint (recognition->culprit, ==, round % 6);
    n_named += recognition->verdict == RUBIX_VERDICT_UNREADABLE;
  }
  g_assert_cmpuint (n_named, >, N_ROUNDS * 2 / 3);
}

/* The colors are then given as they are, for the diagnosis to explain. */
static void
test_twisted_corner (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  const guint *corner =
      rubix_puzzle_get_piece (puzzle, rubix_puzzle_get_sticker (puzzle, 0)->piece)->stickers;
  guint n_missed = 0;

  for (guint round = 0; round < N_ROUNDS; round++) {
    g_autoptr (RubixState) state = test_random_state (puzzle, random);
    g_autofree guint8 *colors = rubix_state_dup_colors (state);
    g_auto (Sitting) sitting = { 0 };
    g_autoptr (RubixRecognition) recognition = NULL;

    for (guint i = 0; i < 3; i++)
      colors[corner[i]] = (guint8) rubix_state_get_color (state, corner[(i + 1) % 3]);
    sitting = sitting_start (rubix_state_new (puzzle, colors), random);
    if (round % 4 > 0)
      sitting_shuffle (&sitting, random);
    recognition = sitting_read (&sitting, RUBIX_GRIP_AS_SHOT);
    n_missed += recognition->verdict != RUBIX_VERDICT_UNSOLVABLE ||
                (round % 4 == 0 && !sitting_is_in (&sitting, recognition));
  }
  g_assert_cmpuint (n_missed, <=, N_BY_CHANCE);
}

static void
test_repeated_face (gconstpointer name)
{
  g_autoptr (RubixPuzzle) puzzle = test_open (name);
  g_autoptr (GRand) random = g_rand_new_with_seed (7);

  for (guint round = 0; round < N_ROUNDS; round++) {
    g_auto (Sitting) sitting = sitting_start (test_random_state (puzzle, random), random);
    g_autoptr (RubixRecognition) recognition = NULL;

    rubix_shot_unref (sitting.shots[4]);
    sitting.shots[4] = g_steal_pointer (&sitting.shots[1]);
    sitting_shoot (&sitting, 1, random);
    recognition = sitting_read (&sitting, RUBIX_GRIP_AS_SHOT);
    g_assert_cmpint (recognition->verdict, ==, RUBIX_VERDICT_REPEATED);
    g_assert_cmpuint (recognition->twin, ==, 1);
    g_assert_cmpuint (recognition->culprit, ==, 4);
    g_assert_cmphex (recognition->missing_centers, ==,
                     1U << sitting.colors[rubix_puzzle_count_stickers (puzzle) * 9 / 12]);
  }
}

static void
add_for_each (const char *path, GTestDataFunc func, const char *const *puzzles)
{
  for (const char *const *name = puzzles; *name != NULL; name++) {
    g_autofree char *full = g_strdup_printf ("/recognition/%s/%s", path, *name);

    test_add_with_data (full, *name, func);
  }
}

int
main (int argc, char **argv)
{
  static const char *const all[] = { "2x2x2",      "3x3x3", "4x4x4",    "7x7x7",
                                     "2x2x3",      "2x3x4", "pyraminx", "skewb",
                                     "helicopter", "fto",   "megaminx", NULL };
  static const char *const cubes[] = { "2x2x2", "3x3x3", "4x4x4", NULL };
  static const char *const odd_cubes[] = { "3x3x3", "5x5x5", NULL };

  test_init (&argc, &argv);
  add_for_each ("in-order", test_in_order, all);
  add_for_each ("any-order", test_any_order, all);
  add_for_each ("nearly-solved", test_nearly_solved, cubes);
  add_for_each ("glare", test_glare, cubes);
  add_for_each ("turned-layer", test_turned_layer, cubes);
  add_for_each ("twisted-corner", test_twisted_corner, cubes);
  add_for_each ("foreign-face", test_foreign_face, odd_cubes);
  add_for_each ("repeated-face", test_repeated_face, odd_cubes);
  return g_test_run ();
}
