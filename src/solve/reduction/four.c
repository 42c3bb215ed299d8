#include "solve/reduction/four.h"

#include "engine/shapes/catalog.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "solve/general/part.h"

/* Each kind of piece has as many stickers as its number, plus one. */
enum {
  CENTERS,
  WINGS,
  CORNERS,
  N_KINDS
};

typedef struct {
  RubixFourTurns turns;
  RubixPuzzle *puzzle;
  RubixPart *parts[N_KINDS];
  guint8 places[2][RUBIX_FOUR_PLACES]; /* of each point of the centers, and of the wings */
} Model;

RubixMove
rubix_four_get_move (const RubixPuzzle *puzzle, guint turn, guint shift)
{
  static const RubixMove blocks[] = { { 0, 0, 0 }, { 0, 3, 3 }, { 0, 0, 1 } };
  RubixMove move = blocks[turn / 3 % 3];

  move.axis = (guint8) ((turn / 9 + shift) % 3);
  return rubix_puzzle_with_amount (puzzle, move, turn % 3 + 1);
}

static RubixPart *
make_part (const RubixPuzzle *puzzle, guint n_stickers)
{
  g_autoptr (GPtrArray) rotations = rubix_list_rotations (puzzle);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));

  for (guint piece = 0; piece < rubix_puzzle_count_pieces (puzzle); piece++)
    if (rubix_puzzle_get_piece (puzzle, piece)->n_stickers == n_stickers)
      g_array_append_val (pieces, piece);
  for (guint turn = 0; turn < RUBIX_FOUR_TURNS; turn += 3) {
    const RubixMove block = rubix_four_get_move (puzzle, turn, 0);

    g_array_append_val (blocks, block);
  }
  return rubix_part_new (puzzle, rotations, pieces, blocks);
}

static guint32
get_faces (const RubixPart *part, guint point)
{
  return rubix_puzzle_get_piece (part->puzzle, rubix_part_get_piece (part, part->orbits, point))
      ->faces;
}

static void
number_centers (const RubixPart *part, guint8 *places)
{
  static const RubixCuboidFace order[] = { RUBIX_CUBOID_U, RUBIX_CUBOID_D, RUBIX_CUBOID_F,
                                           RUBIX_CUBOID_B, RUBIX_CUBOID_R, RUBIX_CUBOID_L };
  guint8 next = 0;

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    for (guint point = 0; point < RUBIX_FOUR_PLACES; point++)
      if (get_faces (part, point) == 1U << order[i])
        places[point] = next++;
}

/* The low places are those that phase 3 can take the first one to. */
static void
number_wings (const RubixPart *part, guint8 *places)
{
  guint low[RUBIX_FOUR_EDGES] = { 0 };
  guint8 n_low = 1;
  guint32 seen = 1;

  for (guint8 edge = 0; edge < n_low; edge++) {
    for (guint turn = 0; turn < RUBIX_FOUR_TURNS; turn++) {
      const guint image = rubix_part_get_images (part, turn)[low[edge]];

      if ((rubix_four_phase_turns[2] >> turn & 1) != 0 && (seen >> image & 1) == 0) {
        low[n_low++] = image;
        seen |= 1U << image;
      }
    }
    for (guint point = 0; point < RUBIX_FOUR_PLACES; point++)
      if (get_faces (part, point) == get_faces (part, low[edge]))
        places[point] = point == low[edge] ? edge : edge + RUBIX_FOUR_EDGES;
  }
}

static gpointer
build (gpointer data)
{
  Model *model = data;

  model->puzzle = rubix_catalog_open ("4x4x4", NULL);
  for (guint kind = 0; kind < N_KINDS; kind++)
    model->parts[kind] = make_part (model->puzzle, kind + 1);
  number_centers (model->parts[CENTERS], model->places[CENTERS]);
  number_wings (model->parts[WINGS], model->places[WINGS]);
  for (guint turn = 0; turn < RUBIX_FOUR_TURNS; turn++)
    for (guint point = 0; point < RUBIX_FOUR_PLACES; point++) {
      const guint8 *centers = model->places[CENTERS], *wings = model->places[WINGS];

      model->turns.centers[turn][centers[point]] =
          centers[rubix_part_get_images (model->parts[CENTERS], turn)[point]];
      model->turns.wings[turn][wings[point]] =
          wings[rubix_part_get_images (model->parts[WINGS], turn)[point]];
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
  guint8 labels[N_KINDS][RUBIX_FOUR_PLACES];
  RubixFour four = { { 0 } };

  for (guint kind = 0; kind < N_KINDS; kind++)
    rubix_part_read (model->parts[kind], state, scheme->faces, labels[kind]);
  for (guint point = 0; point < RUBIX_FOUR_PLACES; point++) {
    const guint8 *centers = model->places[CENTERS], *wings = model->places[WINGS];

    four.centers[centers[point]] = centers[labels[CENTERS][point]] / 4;
    four.wings[wings[point]] = wings[labels[WINGS][point]];
  }
  four.odd_corners = rubix_orbit_is_odd (model->parts[CORNERS]->orbits, labels[CORNERS]);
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
