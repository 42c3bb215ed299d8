/* A wing always travels from the front left to its edge at the front right. An edge that has been
 * begun is finished first, and otherwise the wing that takes the fewest turns is next. */

#include "solve/lessons/big-cube/pairing.h"

#include "notation/parse.h"
#include "solve/lessons/big-cube/edge-setups.h"
#include "solve/lessons/big-cube/grid.h"

#define VERTICAL_AXIS 1
#define EDGE_FLIP "R U R' F R' F' R"

/* Each puts an edge of the top layer at the front right, and leaves the centers as they were. */
static const char *const replacements[] = { "R U R'", "R U' R'", "F' U' F",
                                            "F' U F", "R U2 R'", "F' U2 F" };

/* These bring any other edge to where a replacement can take it, and leave the front two alone. */
static const char *const fetches[] = { "", "U", "U'", "B", "B'", "B2", "D B2", "D' B2", "D2 B2" };

typedef struct {
  RubixAlgorithm *moves;
  RubixFaceletMap map;
} Sequence;

typedef enum {
  UPPER,
  LOWER,
  N_ROWS
} Row;

struct RubixPairingPlanner {
  const RubixFacelets *facelets;
  RubixEdgeSetups *in_row[N_ROWS], *across_rows, *on_top;
  guint slots[N_ROWS]; /* the wings at the front right */
  Sequence replacements[G_N_ELEMENTS (replacements)], fetches[G_N_ELEMENTS (fetches)];
  Sequence carry; /* what a wide upper slice does to the top */
  Sequence flip;
};

static Sequence
parse_sequence (const RubixFacelets *facelets, const char *text)
{
  RubixAlgorithm *moves = rubix_algorithm_parse (facelets->puzzle, text, NULL);

  return (Sequence){ moves, rubix_facelets_follow (facelets, moves) };
}

RubixPairingPlanner *
rubix_pairing_planner_new (const RubixFacelets *facelets)
{
  RubixPairingPlanner *self = g_new (RubixPairingPlanner, 1);

  *self = (RubixPairingPlanner){
    .facelets = facelets,
    .in_row = { rubix_edge_setups_new (facelets, "LF", "FR"),
                rubix_edge_setups_new (facelets, "FL", "RF") },
    .across_rows = rubix_edge_setups_new (facelets, "LF", "RF"),
    .on_top = rubix_edge_setups_new (facelets, "UF", "FU"),
    .slots = { rubix_facelets_find (facelets, "FR"), rubix_facelets_find (facelets, "RF") },
    .carry = parse_sequence (facelets, "U'"),
    .flip = parse_sequence (facelets, EDGE_FLIP),
  };
  for (guint i = 0; i < G_N_ELEMENTS (replacements); i++)
    self->replacements[i] = parse_sequence (facelets, replacements[i]);
  for (guint i = 0; i < G_N_ELEMENTS (fetches); i++)
    self->fetches[i] = parse_sequence (facelets, fetches[i]);
  return self;
}

void
rubix_pairing_planner_free (RubixPairingPlanner *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (fetches); i++)
    rubix_algorithm_free (self->fetches[i].moves);
  for (guint i = 0; i < G_N_ELEMENTS (replacements); i++)
    rubix_algorithm_free (self->replacements[i].moves);
  rubix_algorithm_free (self->flip.moves);
  rubix_algorithm_free (self->carry.moves);
  rubix_edge_setups_free (self->on_top);
  rubix_edge_setups_free (self->across_rows);
  for (Row row = UPPER; row < N_ROWS; row++)
    rubix_edge_setups_free (self->in_row[row]);
  g_free (self);
}

void
rubix_pairing_clear (RubixPairing *self)
{
  g_clear_pointer (&self->setup, rubix_algorithm_free);
  g_clear_pointer (&self->moves, rubix_algorithm_free);
}

/* A way to go on. The kinds come in their order; then the higher merit wins, then the fewer turns.
 * Outer turns change no merit, so what has been set up is still the choice afterward. */
typedef struct {
  RubixPairingKind kind;
  guint merit, n_turns;
  guint wing, place;
  Row row;
  const RubixEdgeSetups *setups;
  const Sequence *fetch, *middle;
} Option;

static void
keep_better (Option *best, const Option *option)
{
  if (option->kind != best->kind     ? option->kind < best->kind
      : option->merit != best->merit ? option->merit > best->merit
                                     : option->n_turns < best->n_turns)
    *best = *option;
}

static gboolean
share_edge (const RubixWings *wings, guint a, guint b)
{
  return a == b || wings->all[a].other == b;
}

/* Finds the shortest way to put the wing at @facelet in the option's slot, after its setup. */
static void
consider_spare (const RubixPairingPlanner *self, const RubixWings *wings, Option option,
                guint facelet, Option *best)
{
  const gboolean is_carried = option.row == UPPER && wings->depth == 1;

  for (guint i = 0; i < G_N_ELEMENTS (fetches); i++) {
    const guint fetched = self->fetches[i].map.images[facelet];
    const guint waiting = is_carried ? self->carry.map.images[fetched] : fetched;

    for (guint j = 0; j < G_N_ELEMENTS (replacements); j++) {
      if (self->replacements[j].map.images[waiting] != self->slots[option.row])
        continue;
      option.fetch = &self->fetches[i];
      option.middle = &self->replacements[j];
      option.n_turns += rubix_algorithm_get_length (option.fetch->moves);
      keep_better (best, &option);
      return;
    }
  }
}

static void
consider_replacing (const RubixPairingPlanner *self, const RubixWings *wings, guint wing,
                    guint place, Option *best)
{
  const RubixWing *all = wings->all;

  for (Row row = UPPER; row < N_ROWS; row++) {
    RubixFaceletMap map;
    g_autoptr (RubixAlgorithm) setup =
        rubix_edge_setups_find (self->in_row[row], all[wing].facelet, all[place].facelet, &map);
    const Option option = {
      RUBIX_PAIRING_REPLACE,
      .merit = (guint) rubix_wing_is_joined (&all[all[place].other]),
      .n_turns = rubix_algorithm_get_length (setup),
      .wing = wing,
      .place = place,
      .row = row,
      .setups = self->in_row[row],
    };

    for (guint spare = 0; spare < RUBIX_N_WINGS; spare++)
      if (!rubix_wing_is_joined (&all[spare]) && !share_edge (wings, spare, wing) &&
          !share_edge (wings, spare, place))
        consider_spare (self, wings, option, map.images[all[spare].facelet], best);
  }
}

/* The wing at @place leaves, the other of its edge takes its place, and @wing takes that one's. */
static void
consider_flipping (const RubixPairingPlanner *self, const RubixWings *wings, guint wing,
                   guint place, Option *best)
{
  const RubixWing *coming = &wings->all[wing], *leaving = &wings->all[place];
  const RubixWing *staying = &wings->all[leaving->other];
  const Option option = {
    RUBIX_PAIRING_FLIP,
    .merit = (guint) rubix_edge_colors_equal (coming->shown, staying->core) +
             (guint) rubix_edge_colors_equal (staying->shown, leaving->core) +
             (guint) rubix_edge_colors_equal (leaving->shown, coming->core),
    .n_turns = rubix_edge_setups_count (self->across_rows, coming->facelet, leaving->facelet),
    .wing = wing,
    .place = place,
    .row = UPPER,
    .setups = self->across_rows,
    .middle = &self->flip,
  };

  keep_better (best, &option);
}

static void
consider (const RubixPairingPlanner *self, const RubixWings *wings, guint wing, guint place,
          Option *best)
{
  const RubixWing *coming = &wings->all[wing], *leaving = &wings->all[place];
  const gboolean fits = rubix_edge_colors_equal (coming->shown, leaving->core);

  if (!share_edge (wings, wing, place)) {
    if (fits)
      consider_replacing (self, wings, wing, place, best);
    if (rubix_edge_colors_match (coming->shown, leaving->core) &&
        !rubix_edge_colors_match (leaving->shown, leaving->core))
      consider_flipping (self, wings, wing, place, best);
  } else if (fits) {
    const Option option = {
      RUBIX_PAIRING_PARITY,
      .n_turns = rubix_edge_setups_count (self->on_top, coming->facelet, leaving->facelet),
      .wing = wing,
      .place = place,
      .setups = self->on_top,
    };

    keep_better (best, &option);
  }
}

static RubixAlgorithm *
slice_around (const RubixPuzzle *puzzle, guint depth, Row row, const RubixAlgorithm *middle)
{
  const guint layer = row == UPPER ? depth : rubix_cube_get_size (puzzle) - 1 - depth;
  const RubixMove slice = rubix_cube_turn_slice (puzzle, VERTICAL_AXIS, layer, -1);
  RubixAlgorithm *moves = rubix_algorithm_new ();

  rubix_algorithm_append (moves, slice);
  rubix_algorithm_extend (moves, middle);
  rubix_algorithm_append (moves, rubix_move_invert (slice));
  return moves;
}

RubixPairing
rubix_pairing_planner_choose (const RubixPairingPlanner *self, const RubixWings *wings)
{
  Option best = { RUBIX_PAIRING_PARITY, .n_turns = G_MAXUINT };
  RubixPairing pairing;

  for (guint place = 0; place < RUBIX_N_WINGS; place++)
    for (guint wing = 0; wing < RUBIX_N_WINGS && !rubix_wing_is_joined (&wings->all[place]); wing++)
      consider (self, wings, wing, place, &best);
  pairing = (RubixPairing){
    .kind = best.kind,
    .wing = best.wing,
    .place = best.place,
    .setup = rubix_edge_setups_find (best.setups, wings->all[best.wing].facelet,
                                     wings->all[best.place].facelet, NULL),
  };
  if (best.fetch != NULL) {
    rubix_algorithm_extend (pairing.setup, best.fetch->moves);
    pairing.fetches_spare = rubix_algorithm_get_length (best.fetch->moves) > 0;
  }
  if (best.middle != NULL)
    pairing.moves =
        slice_around (self->facelets->puzzle, wings->depth, best.row, best.middle->moves);
  return pairing;
}
