/* What a diagram shows. diagram-patches.c draws it. */

#include "scene/diagrams/case-diagram.h"

#include "engine/shapes/cuboid/cuboid.h"
#include "theory/permutation.h"

/* A sticker higher than this share of the puzzle's radius is better seen from above. */
#define UPPER_PART 0.25

/* A tetrahedron's sides lean back, and would be lost from as far below as a cube is seen. */
#define TETRAHEDRON_PITCH (-G_PI / 10)

/* Centers are in the picture from the start, and so say nothing of where the work is. */
RubixCamera
rubix_camera_for_goal (const RubixState *goal)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (goal);
  double highest = -G_MAXDOUBLE, rightmost = -G_MAXDOUBLE;
  RubixCamera camera = rubix_camera_from_below (FALSE);

  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);

    if (rubix_state_get_color (goal, i) != RUBIX_BLANK &&
        rubix_puzzle_get_piece (puzzle, sticker->piece)->n_stickers > 1) {
      highest = fmax (highest, sticker->center.y);
      rightmost = fmax (rightmost, sticker->center.x);
    }
  }
  if (highest == -G_MAXDOUBLE || highest > UPPER_PART * rubix_puzzle_get_radius (puzzle))
    return rubix_camera_default (FALSE);
  if (rubix_puzzle_count_faces (puzzle) == 4)
    camera.pitch = TETRAHEDRON_PITCH;
  if (rightmost < 0)
    camera.yaw = -camera.yaw;
  return camera;
}

/* Takes @state. */
static RubixCaseDiagram *
create (RubixState *state, RubixCamera camera)
{
  RubixCaseDiagram *self = g_new0 (RubixCaseDiagram, 1);

  self->state = state;
  self->arrows = g_array_new (FALSE, FALSE, sizeof (RubixDiagramArrow));
  self->camera = camera;
  return self;
}

RubixCaseDiagram *
rubix_case_diagram_new_for_state (const RubixState *goal)
{
  return create (rubix_state_copy (goal), rubix_camera_for_goal (goal));
}

RubixCaseDiagram *
rubix_case_diagram_new_goal (const RubixCourse *course, const RubixPuzzle *puzzle, guint stage,
                             guint color)
{
  g_autoptr (RubixState) goal = rubix_course_draw_goal (course, puzzle, stage, color);

  return rubix_case_diagram_new_for_state (goal);
}

/* Whether @sticker is on top of a corner or an edge whose place matters. */
static gboolean
may_have_arrow (const RubixState *picture, guint sticker)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (picture);
  const RubixPiece *piece =
      rubix_puzzle_get_piece (puzzle, rubix_puzzle_get_sticker (puzzle, sticker)->piece);

  for (guint i = 0; i < piece->n_stickers; i++)
    if (rubix_state_get_color (picture, piece->stickers[i]) == RUBIX_BLANK)
      return FALSE;
  return piece->n_stickers > 1;
}

/* The stickers of U are the first, row by row. */
static void
add_arrows (RubixCaseDiagram *self, const RubixAlgorithm *moves)
{
  const guint n = self->n_rows - 2;
  g_autoptr (RubixPermutation) effect =
      rubix_permutation_new_effect (rubix_state_get_puzzle (self->state), moves);

  for (guint from = 0; from < n * n; from++) {
    const guint to = effect->images[from];
    const RubixDiagramArrow arrow = { { from / n + 1, from % n + 1 },
                                      { to / n + 1, to % n + 1 },
                                      effect->images[to] == from };

    if (may_have_arrow (self->state, from) && (!arrow.is_swap || from < to))
      g_array_append_val (self->arrows, arrow);
  }
}

static guint
count_moved_pieces (const RubixCaseDiagram *self)
{
  guint count = self->arrows->len;

  for (guint i = 0; i < self->arrows->len; i++)
    count += g_array_index (self->arrows, RubixDiagramArrow, i).is_swap ? 1 : 0;
  return count;
}

static RubixCaseDiagram *
draw_case (const RubixCaseSet *set, const RubixCase *row, const RubixAlgorithm *moves, guint color)
{
  const RubixCaseView view = rubix_case_set_get_look (set, row)->view;
  RubixCaseDiagram *self =
      create (rubix_case_set_draw (set, row, moves, color), rubix_camera_default (FALSE));

  if (view != RUBIX_VIEW_SLOT)
    self->n_rows = rubix_puzzle_count_most_layers (rubix_case_set_get_puzzle (set)) + 2;
  if (view == RUBIX_VIEW_ARROWS)
    add_arrows (self, moves);
  self->shows_bottom = view == RUBIX_VIEW_BOTH_LAYERS;
  return self;
}

/* An algorithm may leave the top turned. The arrows are drawn for the last turn that needs the
 * fewest. */
RubixCaseDiagram *
rubix_case_diagram_new (const RubixCaseSet *set, const RubixCase *row, const RubixAlgorithm *moves,
                        guint color)
{
  RubixCaseDiagram *best = draw_case (set, row, moves, color);
  g_autoptr (RubixAlgorithm) finished = rubix_algorithm_copy (moves);

  for (guint quarters = 1; quarters < 4 && best->arrows->len > 0; quarters++) {
    RubixCaseDiagram *other;

    rubix_algorithm_append (
        finished, rubix_cuboid_face_turn (rubix_case_set_get_puzzle (set), RUBIX_CUBOID_U, 1));
    other = draw_case (set, row, finished, color);
    if (count_moved_pieces (other) < count_moved_pieces (best)) {
      rubix_case_diagram_free (best);
      best = other;
    } else {
      rubix_case_diagram_free (other);
    }
  }
  return best;
}

void
rubix_case_diagram_free (RubixCaseDiagram *self)
{
  rubix_state_free (self->state);
  g_array_unref (self->arrows);
  g_free (self);
}

static guint
get_color (const RubixCaseDiagram *self, RubixCuboidFace face, guint row, guint column)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (self->state);

  return rubix_state_get_color (self->state, rubix_puzzle_get_face (puzzle, face)->first_sticker +
                                                 row * (self->n_rows - 2) + column);
}

guint
rubix_case_diagram_get_color (const RubixCaseDiagram *self, RubixDiagramCell cell, gboolean bottom)
{
  const guint n = self->n_rows - 2, layer = bottom ? n - 1 : 0;
  const gboolean is_end = cell.row == 0 || cell.row > n;
  const gboolean is_side = cell.column == 0 || cell.column > n;

  if (is_end && is_side)
    return RUBIX_NONE;
  if (is_end)
    return cell.row == 0 ? get_color (self, RUBIX_CUBOID_B, layer, n - cell.column)
                         : get_color (self, RUBIX_CUBOID_F, layer, cell.column - 1);
  if (is_side)
    return cell.column == 0 ? get_color (self, RUBIX_CUBOID_L, layer, cell.row - 1)
                            : get_color (self, RUBIX_CUBOID_R, layer, n - cell.row);
  return bottom ? get_color (self, RUBIX_CUBOID_D, n - cell.row, cell.column - 1)
                : get_color (self, RUBIX_CUBOID_U, cell.row - 1, cell.column - 1);
}
