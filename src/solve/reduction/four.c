#include "solve/reduction/four.h"

#include "engine/shapes/catalog.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "theory/subpuzzle.h"

/* The orbits, in the order of their first stickers. Each has RUBIX_FOUR_PLACES points. */
enum {
  CORNERS,
  WINGS,
  CENTERS,
  N_ORBITS
};

typedef struct {
  RubixFourTurns turns;
  RubixSubpuzzle *cube;
  guint8 centers[RUBIX_FOUR_PLACES], wings[RUBIX_FOUR_PLACES]; /* the place of each point */
} Model;

RubixMove
rubix_four_get_move (const RubixPuzzle *puzzle, guint turn, guint shift)
{
  static const RubixMove blocks[] = { { 0, 0, 0 }, { 0, 3, 3 }, { 0, 0, 1 } };
  RubixMove move = blocks[turn / 3 % 3];

  move.axis = (guint8) ((turn / 9 + shift) % 3);
  return rubix_puzzle_with_amount (puzzle, move, turn % 3 + 1);
}

static guint32
get_faces (const RubixSuborbit *orbit, guint point)
{
  return orbit->orbit->faces[rubix_suborbit_get_place (orbit, point)];
}

static guint
get_image (const RubixSubpuzzle *cube, guint orbit, guint turn, guint point)
{
  const guint first = cube->orbits[orbit].first;

  return rubix_subpuzzle_get_images (cube, turn)[first + point] - first;
}

static void
number_centers (const RubixSuborbit *centers, guint8 *places)
{
  static const RubixCuboidFace order[] = { RUBIX_CUBOID_U, RUBIX_CUBOID_D, RUBIX_CUBOID_F,
                                           RUBIX_CUBOID_B, RUBIX_CUBOID_R, RUBIX_CUBOID_L };
  guint8 next = 0;

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    for (guint point = 0; point < RUBIX_FOUR_PLACES; point++)
      if (get_faces (centers, point) == 1U << order[i])
        places[point] = next++;
}

/* The low places are those that phase 3 can take the first one to. */
static void
number_wings (const RubixSubpuzzle *cube, guint8 *places)
{
  const RubixSuborbit *wings = &cube->orbits[WINGS];
  guint low[RUBIX_FOUR_EDGES] = { 0 };
  guint8 n_low = 1;
  guint32 seen = 1;

  for (guint8 edge = 0; edge < n_low; edge++) {
    for (guint turn = 0; turn < RUBIX_FOUR_TURNS; turn++) {
      const guint image = get_image (cube, WINGS, turn, low[edge]);

      if ((rubix_four_phase_turns[2] >> turn & 1) != 0 && (seen >> image & 1) == 0) {
        low[n_low++] = image;
        seen |= 1U << image;
      }
    }
    for (guint point = 0; point < RUBIX_FOUR_PLACES; point++)
      if (get_faces (wings, point) == get_faces (wings, low[edge]))
        places[point] = point == low[edge] ? edge : edge + RUBIX_FOUR_EDGES;
  }
}

static gpointer
build (gpointer data)
{
  Model *model = data;
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));
  const RubixPuzzle *puzzle = rubix_catalog_open ("4x4x4", NULL);

  for (guint turn = 0; turn < RUBIX_FOUR_TURNS; turn += 3) {
    const RubixMove block = rubix_four_get_move (puzzle, turn, 0);

    g_array_append_val (blocks, block);
  }
  model->cube = rubix_subpuzzle_new (puzzle, NULL, blocks);
  number_centers (&model->cube->orbits[CENTERS], model->centers);
  number_wings (model->cube, model->wings);
  for (guint turn = 0; turn < RUBIX_FOUR_TURNS; turn++)
    for (guint point = 0; point < RUBIX_FOUR_PLACES; point++) {
      model->turns.centers[turn][model->centers[point]] =
          model->centers[get_image (model->cube, CENTERS, turn, point)];
      model->turns.wings[turn][model->wings[point]] =
          model->wings[get_image (model->cube, WINGS, turn, point)];
    }
  return model;
}

static const Model *
get_model (void)
{
  static GOnce once = G_ONCE_INIT;
  static Model model;

  return g_once (&once, build, &model);
}

const RubixFourTurns *
rubix_four_get_turns (void)
{
  return &get_model ()->turns;
}

RubixFour
rubix_four_read (const RubixState *state, const RubixScheme *scheme)
{
  const Model *model = get_model ();
  g_autofree guint8 *colors = rubix_state_dup_colors (state);
  guint8 homes[N_ORBITS * RUBIX_FOUR_PLACES];
  const RubixSuborbit *orbits = model->cube->orbits;
  RubixFour four = { { 0 } };

  rubix_subpuzzle_read (model->cube, colors, scheme, homes);
  for (guint point = 0; point < RUBIX_FOUR_PLACES; point++) {
    four.centers[model->centers[point]] = model->centers[homes[orbits[CENTERS].first + point]] / 4;
    four.wings[model->wings[point]] = model->wings[homes[orbits[WINGS].first + point]];
  }
  four.odd_corners = rubix_suborbit_is_odd (&orbits[CORNERS], &homes[orbits[CORNERS].first]);
  return four;
}

RubixFour
rubix_four_turn (const RubixFour *self, const RubixFourTurns *turns, guint turn)
{
  RubixFour turned = { .odd_corners = self->odd_corners ^ (turn % 3 != 1) };

  for (guint place = 0; place < RUBIX_FOUR_PLACES; place++) {
    turned.centers[turns->centers[turn][place]] = self->centers[place];
    turned.wings[turns->wings[turn][place]] = self->wings[place];
  }
  return turned;
}
