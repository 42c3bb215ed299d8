/* The longest bar comes first. On a spare face it is lengthened for as long as a slice can reach a
 * piece for it, and then slides into the center. Between finished bars, where a quarter turn would
 * break those, its gaps are filled by a commutator. */

#include "solve/lessons/big-cube/bars.h"

/* Those in view first. */
static const RubixCuboidFace faces[] = { RUBIX_CUBOID_F, RUBIX_CUBOID_U, RUBIX_CUBOID_R,
                                         RUBIX_CUBOID_L, RUBIX_CUBOID_B, RUBIX_CUBOID_D };

#define NOT_FOUND ((RubixTransfer){ .n_line_ups = G_MAXUINT })

static const RubixPuzzle *
get_puzzle (const RubixCenter *self)
{
  return rubix_state_get_puzzle (self->state);
}

static guint
get_size (const RubixCenter *self)
{
  return rubix_cube_get_size (get_puzzle (self));
}

static gboolean
has_color (const RubixCenter *self, RubixGrid grid, RubixCell cell)
{
  return rubix_grid_get_color (grid, self->state, cell) == self->color;
}

static gboolean
is_spare (const RubixCenter *self, RubixCuboidFace face)
{
  return (self->spare_faces >> face & 1) != 0;
}

/* Whether the slices of @axis cross @face. */
static gboolean
crosses (const RubixPuzzle *puzzle, guint axis, RubixCuboidFace face)
{
  return fabs (rubix_vector_dot (rubix_puzzle_get_axis (puzzle, axis)->direction,
                                 rubix_cube_get_normal (puzzle, face))) < RUBIX_EPSILON;
}

/* @face as it is now, with the slices of @axis as columns. */
static RubixGrid
view_along (const RubixPuzzle *puzzle, guint axis, RubixCuboidFace face)
{
  return rubix_grid_new (puzzle, face, rubix_puzzle_get_axis (puzzle, axis)->direction);
}

/* The quarters by which a face must turn to look like @grid. */
static guint
count_line_up (const RubixPuzzle *puzzle, guint axis, RubixGrid grid)
{
  return rubix_grid_count_quarters (view_along (puzzle, axis, grid.face), grid);
}

/* Whether a column can be given up without breaking a finished bar. */
static gboolean
is_free (const RubixCenter *self, RubixGrid grid, guint column)
{
  const guint quarters = rubix_grid_count_quarters (grid, self->grid);
  const RubixCell cell = rubix_cell_turn ((RubixCell){ 0, column }, get_size (self), quarters);

  return grid.face != self->grid.face || self->n_finished == 0 ||
         (quarters % 2 == 1 && !self->is_finished[cell.row]);
}

/* The slices parallel to the right face are the easiest to turn, and worth two more turns. */
static guint
get_effort (const RubixTransfer *transfer)
{
  return transfer->n_line_ups + (transfer->axis == 0 ? 0 : 2);
}

/* Keeps in @best whichever is easier, trying each axis that joins the two faces. */
static void
consider (const RubixPuzzle *puzzle, RubixTransfer transfer, RubixTransfer *best)
{
  for (transfer.axis = 0; transfer.axis < 3; transfer.axis++) {
    if (!crosses (puzzle, transfer.axis, transfer.from.face) ||
        !crosses (puzzle, transfer.axis, transfer.to.face))
      continue;
    transfer.n_line_ups = (guint) (count_line_up (puzzle, transfer.axis, transfer.from) != 0) +
                          (guint) (count_line_up (puzzle, transfer.axis, transfer.to) != 0);
    if (get_effort (&transfer) < get_effort (best))
      *best = transfer;
  }
}

/* Considers every piece that a slice can bring to the transfer's cell. */
static void
consider_pieces (const RubixCenter *self, RubixTransfer transfer, RubixTransfer *best)
{
  for (guint i = 0; i < G_N_ELEMENTS (faces); i++) {
    if (faces[i] == transfer.to.face || (faces[i] != self->grid.face && !is_spare (self, faces[i])))
      continue;
    for (guint quarters = 0; quarters < 4; quarters++) {
      transfer.from = (RubixGrid){ faces[i], quarters };
      if (has_color (self, transfer.from, transfer.cell) &&
          is_free (self, transfer.from, transfer.cell.column))
        consider (get_puzzle (self), transfer, best);
    }
  }
}

static RubixTransfer
find_piece (const RubixCenter *self, const RubixBar *bar, RubixTransferKind kind)
{
  const guint size = get_size (self);
  RubixTransfer best = NOT_FOUND;

  for (RubixCell gap = { bar->row, 1 }; gap.column < size - 1 && best.n_line_ups > 0;
       gap.column++) {
    if (has_color (self, bar->grid, gap))
      continue;
    /* To join a piece, the bar must lie across the slice. The last piece arrives opposite its gap.
     */
    for (guint quarters = 0; quarters < 4; quarters += kind == RUBIX_TRANSFER_JOIN ? 2 : 1) {
      const RubixTransfer transfer = {
        kind,
        .to = rubix_grid_turn (bar->grid, quarters),
        .cell = rubix_cell_turn (gap, size,
                                 kind == RUBIX_TRANSFER_LAST_PIECE ? quarters + 2 : quarters),
      };

      consider_pieces (self, transfer, &best);
    }
  }
  return best;
}

/* The bar arrives as a column, and after a half turn the column opposite leaves. */
static RubixTransfer
find_insertion (const RubixCenter *self, const RubixBar *bar)
{
  const guint size = get_size (self);
  RubixTransfer best = NOT_FOUND;

  for (guint turned = 1; turned < 4; turned += 2)
    for (guint quarters = 0; quarters < 4; quarters++) {
      const RubixTransfer transfer = {
        RUBIX_TRANSFER_INSERT,
        .from = rubix_grid_turn (bar->grid, turned),
        .to = { self->grid.face, quarters },
        .cell = rubix_cell_turn ((RubixCell){ bar->row, 1 }, size, turned),
      };

      if (is_free (self, transfer.to, size - 1 - transfer.cell.column))
        consider (get_puzzle (self), transfer, &best);
    }
  return best;
}

static RubixTransfer
plan_for (const RubixCenter *self, const RubixBar *bar)
{
  if (bar->grid.face != self->grid.face) {
    const RubixTransfer join = find_piece (self, bar, RUBIX_TRANSFER_JOIN);

    return join.n_line_ups != G_MAXUINT ? join : find_insertion (self, bar);
  }
  if (self->n_finished == 0)
    return find_piece (self, bar, RUBIX_TRANSFER_JOIN);
  return find_piece (self, bar,
                     get_size (self) == 4 ? RUBIX_TRANSFER_LAST_PIECE : RUBIX_TRANSFER_COMMUTATOR);
}

gboolean
rubix_center_plan (const RubixCenter *self, RubixTransfer *transfer)
{
  *transfer = plan_for (self, &self->bar);
  return transfer->n_line_ups != G_MAXUINT;
}

static RubixBar
measure_bar (const RubixCenter *self, RubixGrid grid, guint row)
{
  RubixBar bar = { grid, row, 0 };

  for (guint column = 1; column < get_size (self) - 1; column++)
    bar.length += (guint) has_color (self, grid, (RubixCell){ row, column });
  return bar;
}

/* On an odd cube the bar through the fixed piece comes first, since no slice can bring it. */
static gboolean
is_needed (const RubixCenter *self, RubixCuboidFace face, guint row)
{
  const guint size = get_size (self), opposite = size - 1 - row;

  if (face == self->grid.face)
    return !self->is_finished[row] && (row == opposite || size % 2 == 0 || self->n_finished > 0);
  return is_spare (self, face) && row != opposite && (size % 2 == 0 || self->n_finished > 0) &&
         !(self->is_finished[row] && self->is_finished[opposite]);
}

/* A bar that is in place wins a tie. Otherwise two bars could keep replacing each other. */
static guint
rank_bar (const RubixCenter *self, const RubixBar *bar)
{
  return 2 * bar->length + (bar->grid.face == self->grid.face);
}

/* That of the next transfer, and more if the bar would go in with gaps. */
static guint
estimate_effort (const RubixCenter *self, const RubixBar *bar)
{
  const RubixTransfer next = plan_for (self, bar);
  const gboolean is_stuck = next.kind == RUBIX_TRANSFER_INSERT && bar->length < get_size (self) - 2;

  return get_effort (&next) + (is_stuck ? 3 : 0);
}

static void
consider_bar (RubixCenter *self, RubixGrid grid, guint row)
{
  const RubixBar bar = measure_bar (self, grid, row);

  if (self->bar.row == 0 || rank_bar (self, &bar) > rank_bar (self, &self->bar) ||
      (rank_bar (self, &bar) == rank_bar (self, &self->bar) &&
       estimate_effort (self, &bar) < estimate_effort (self, &self->bar)))
    self->bar = bar;
}

/* Takes the bars on the center's own face to be the rows of its grid. */
static void
survey_rows (RubixCenter *self)
{
  const guint size = get_size (self);

  for (guint row = 1; row < size - 1; row++) {
    self->is_finished[row] = measure_bar (self, self->grid, row).length == size - 2;
    self->n_finished += self->is_finished[row];
  }
  for (guint i = 0; i < G_N_ELEMENTS (faces); i++)
    for (guint row = 1; row < size - 1; row++) {
      if (!is_needed (self, faces[i], row))
        continue;
      consider_bar (self, (RubixGrid){ faces[i], self->grid.quarters }, row);
      if (faces[i] != self->grid.face || self->n_finished == 0)
        consider_bar (self, (RubixGrid){ faces[i], 1 - self->grid.quarters }, row);
    }
}

RubixCenter
rubix_center_survey (const RubixState *state, RubixCuboidFace face, guint color, guint spare_faces)
{
  RubixCenter rows = { state, color, spare_faces, .grid = { face, 0 } };
  RubixCenter columns = { state, color, spare_faces, .grid = { face, 1 } };

  survey_rows (&rows);
  survey_rows (&columns);
  return rubix_center_measure_progress (&columns) > rubix_center_measure_progress (&rows) ? columns
                                                                                          : rows;
}

guint
rubix_center_measure_progress (const RubixCenter *self)
{
  return self->n_finished * 2 * get_size (self) + rank_bar (self, &self->bar);
}

gboolean
rubix_center_is_built (const RubixCenter *self)
{
  return self->n_finished == get_size (self) - 2;
}

RubixAlgorithm *
rubix_transfer_line_up (const RubixTransfer *self, const RubixPuzzle *puzzle)
{
  RubixAlgorithm *moves = rubix_algorithm_new ();

  rubix_cube_append_turn (moves, puzzle, self->to.face,
                          count_line_up (puzzle, self->axis, self->to));
  rubix_cube_append_turn (moves, puzzle, self->from.face,
                          count_line_up (puzzle, self->axis, self->from));
  return moves;
}

/* Turns the slice at @column toward the receiving face, or with a @direction of -1 back. */
static void
append_slice (RubixAlgorithm *moves, const RubixPuzzle *puzzle, const RubixTransfer *transfer,
              guint column, int direction)
{
  const RubixVector axis = rubix_puzzle_get_axis (puzzle, transfer->axis)->direction;
  const RubixVector goal = rubix_cube_get_normal (puzzle, transfer->to.face);
  RubixVector reached = rubix_cube_get_normal (puzzle, transfer->from.face);
  int quarters = 0;

  for (; !rubix_vector_near (reached, goal); quarters++)
    reached = rubix_vector_cross (reached, axis);
  rubix_algorithm_append (moves, rubix_cube_turn_slice (puzzle, transfer->axis,
                                                        rubix_cube_get_size (puzzle) - 1 - column,
                                                        direction * quarters));
}

/* Keeps the grids showing the same pieces when @face turns. */
static void
follow_turn (RubixCenter *self, RubixCuboidFace face, guint quarters)
{
  if (self->grid.face == face)
    self->grid = rubix_grid_turn (self->grid, 4 - quarters % 4);
  if (self->bar.grid.face == face)
    self->bar.grid = rubix_grid_turn (self->bar.grid, 4 - quarters % 4);
}

RubixAlgorithm *
rubix_center_transfer (RubixCenter *self, const RubixTransfer *transfer)
{
  const RubixPuzzle *puzzle = get_puzzle (self);
  const RubixCuboidFace face = transfer->to.face;
  const guint size = get_size (self), column = transfer->cell.column;
  const guint quarter = rubix_cell_turn (transfer->cell, size, 1).column != column ? 1 : 3;
  const guint aside = transfer->kind == RUBIX_TRANSFER_INSERT ? 2 : quarter;
  const guint second = rubix_cell_turn (transfer->cell, size, aside).column;
  RubixAlgorithm *moves = rubix_algorithm_new ();

  append_slice (moves, puzzle, transfer, column, 1);
  rubix_cube_append_turn (moves, puzzle, face, aside);
  if (transfer->kind == RUBIX_TRANSFER_COMMUTATOR) {
    append_slice (moves, puzzle, transfer, second, 1);
    rubix_cube_append_turn (moves, puzzle, face, 4 - aside);
    append_slice (moves, puzzle, transfer, column, -1);
    rubix_cube_append_turn (moves, puzzle, face, aside);
    append_slice (moves, puzzle, transfer, second, -1);
  } else {
    append_slice (moves, puzzle, transfer, column, -1);
  }

  follow_turn (self, transfer->from.face, count_line_up (puzzle, transfer->axis, transfer->from));
  follow_turn (self, face, count_line_up (puzzle, transfer->axis, transfer->to) + aside);
  if (transfer->kind == RUBIX_TRANSFER_INSERT) {
    self->bar.grid = rubix_grid_turn (view_along (puzzle, transfer->axis, face), 1);
    self->bar.row = second;
  } else {
    self->bar.length++;
  }
  return moves;
}
