/* Draws a diagram as polygons, in any units, and then fits them into the unit square. */

#include "scene/diagrams/case-diagram.h"
#include "scene/silhouette.h"

/* In the view from the top, a sticker and its border are 1 wide. */
#define BORDER 0.045
#define SIDE_DEPTH 0.42
#define ROUNDING 0.16

#define ARROW_RIM 0xffffff
#define STICKER_SHARE 0.86
#define POINTS_PER_CORNER 4

typedef struct {
  GArray *patches;
  const RubixPalette *palette;
} Drawing;

static RubixNetPoint
blend (RubixNetPoint a, RubixNetPoint b, double share)
{
  return (RubixNetPoint){ a.x + share * (b.x - a.x), a.y + share * (b.y - a.y) };
}

static RubixNetPoint
step_toward (RubixNetPoint from, RubixNetPoint to, double length)
{
  return blend (from, to, fmin (0.5, length / hypot (to.x - from.x, to.y - from.y)));
}

/* Each corner becomes a curve that starts @rounding before it. */
static RubixPatch *
add_polygon (Drawing *self, const RubixNetPoint *corners, guint n, double rounding, RubixRgb fill)
{
  const guint n_points =
      rounding > 0 && n * POINTS_PER_CORNER <= RUBIX_MAX_PATCH_CORNERS ? POINTS_PER_CORNER : 1;
  RubixPatch patch = { .fill = fill };

  for (guint i = 0; i < n; i++) {
    const RubixNetPoint start = step_toward (corners[i], corners[(i + n - 1) % n], rounding);
    const RubixNetPoint end = step_toward (corners[i], corners[(i + 1) % n], rounding);

    for (guint j = 0; j < n_points; j++) {
      const double t = (double) j / (POINTS_PER_CORNER - 1);

      patch.corners[patch.n_corners++] =
          n_points > 1 ? blend (blend (start, corners[i], t), blend (corners[i], end, t), t)
                       : corners[i];
    }
    patch.center.x += corners[i].x / n;
    patch.center.y += corners[i].y / n;
  }
  g_array_append_val (self->patches, patch);
  return &g_array_index (self->patches, RubixPatch, self->patches->len - 1);
}

/* The rectangle from @a to @b, grown by @margin on every side. */
static RubixPatch *
add_box (Drawing *self, RubixNetPoint a, RubixNetPoint b, double margin, RubixRgb fill)
{
  const RubixNetPoint corners[] = { { a.x - margin, a.y - margin },
                                    { b.x + margin, a.y - margin },
                                    { b.x + margin, b.y + margin },
                                    { a.x - margin, b.y + margin } };

  return add_polygon (self, corners, G_N_ELEMENTS (corners), ROUNDING + margin, fill);
}

/* Where row or column @index starts, on a face of @n from 0. */
static double
locate_line (guint index, guint n)
{
  return CLAMP ((double) index - 1, -SIDE_DEPTH, n + SIDE_DEPTH);
}

/* The bottom layer is drawn below the top one. */
static double
locate_layer (guint n, gboolean bottom)
{
  return bottom ? n + 2 * SIDE_DEPTH + 6 * BORDER : 0;
}

/* Adds the sticker in @cell, or with @is_plastic what lies under it at the side. A side sticker
 * that does not matter is left out, so that those that do stand out. */
static void
add_cell (Drawing *self, const RubixCaseDiagram *diagram, RubixDiagramCell cell, gboolean bottom,
          gboolean is_plastic)
{
  const guint n = diagram->n_rows - 2, color = rubix_case_diagram_get_color (diagram, cell, bottom);
  const gboolean is_side = MIN (cell.row, cell.column) == 0 || MAX (cell.row, cell.column) > n;
  const double top = locate_layer (n, bottom);
  const RubixNetPoint a = { locate_line (cell.column, n), top + locate_line (cell.row, n) };
  const RubixNetPoint b = { locate_line (cell.column + 1, n), top + locate_line (cell.row + 1, n) };

  if (color == RUBIX_NONE || (is_side && color == RUBIX_BLANK))
    return;
  if (!is_plastic) {
    RubixPatch *sticker = add_box (self, a, b, -BORDER, self->palette->colors[color]);

    sticker->symbol = self->palette->symbols[color];
    sticker->symbol_size = is_side ? SIDE_DEPTH - 3 * BORDER : RUBIX_SYMBOL_SHARE;
  } else if (is_side) {
    add_box (self, a, b, BORDER / 2, RUBIX_PLASTIC);
  }
}

static void
add_layer (Drawing *self, const RubixCaseDiagram *diagram, gboolean bottom)
{
  const guint n = diagram->n_rows - 2;
  const double top = locate_layer (n, bottom);

  add_box (self, (RubixNetPoint){ 0, top }, (RubixNetPoint){ n, top + n }, BORDER, RUBIX_PLASTIC);
  for (guint pass = 0; pass < 2; pass++)
    for (guint row = 0; row < diagram->n_rows; row++)
      for (guint column = 0; column < diagram->n_rows; column++)
        add_cell (self, diagram, (RubixDiagramCell){ row, column }, bottom, pass == 0);
}

/* An arrow along the X axis is turned into place. @rim makes it larger all round. */
static void
add_arrow (Drawing *self, const RubixDiagramArrow *arrow, double rim, RubixRgb fill)
{
  const RubixNetPoint from = { arrow->from.column - 0.5, arrow->from.row - 0.5 };
  const double dx = arrow->to.column - 0.5 - from.x, dy = arrow->to.row - 0.5 - from.y;
  const double length = hypot (dx, dy), tip = 0.06 - 2 * rim, neck = 0.46 + rim;
  const double shaft = 0.06 + rim, barb = 0.2 + 1.7 * rim;
  const RubixNetPoint tail[] = { { 0.16 - rim, shaft }, { 0.16 - rim, -shaft } };
  const RubixNetPoint head[] = {
    { neck, shaft }, { neck, barb }, { tip, 0 }, { neck, -barb }, { neck, -shaft }
  };
  RubixNetPoint corners[2 * G_N_ELEMENTS (head)];
  guint n = 0;

  for (guint i = 0; i < (arrow->is_swap ? G_N_ELEMENTS (head) : G_N_ELEMENTS (tail)); i++)
    corners[n++] = arrow->is_swap ? head[i] : tail[i];
  for (guint i = 0; i < G_N_ELEMENTS (head); i++)
    corners[n++] = (RubixNetPoint){ length - head[i].x, -head[i].y };
  for (RubixNetPoint *p = corners; p < corners + n; p++)
    *p = (RubixNetPoint){ from.x + (p->x * dx - p->y * dy) / length,
                          from.y + (p->x * dy + p->y * dx) / length };
  add_polygon (self, corners, n, 0, fill);
}

static RubixNetPoint
project (const RubixView *view, RubixVector point)
{
  const RubixVector pixel = rubix_view_project (view, point);

  return (RubixNetPoint){ pixel.x, pixel.y };
}

static void
add_sticker (Drawing *self, const RubixState *state, guint index, const RubixView *view)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, index);
  const guint color = rubix_state_get_color (state, index);
  const double facing =
      rubix_vector_dot (rubix_puzzle_get_face (puzzle, sticker->face)->normal, view->toward_eye);
  const double room = view->scale * rubix_symbol_measure_room (puzzle, index);
  const guint n = MIN (sticker->n_corners, RUBIX_MAX_PATCH_CORNERS);
  RubixNetPoint corners[RUBIX_MAX_PATCH_CORNERS];
  RubixPatch *patch;

  for (guint i = 0; i < n; i++)
    corners[i] = project (view, rubix_puzzle_inset_corner (puzzle, index, i, STICKER_SHARE));
  patch = add_polygon (self, corners, n, 0.1 * room, self->palette->colors[color]);
  patch->symbol = self->palette->symbols[color];
  patch->symbol_size = RUBIX_SYMBOL_SHARE * room * sqrt (facing);
}

static void
add_solid (Drawing *self, const RubixCaseDiagram *diagram)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (diagram->state);
  const RubixView view = rubix_camera_get_view (&diagram->camera, puzzle, 1, 1);
  g_autoptr (GArray) edges = NULL;
  RubixNetPoint corners[RUBIX_MAX_PATCH_CORNERS];
  RubixSolid solid;
  guint n;

  rubix_solid_init_whole (&solid, puzzle);
  edges = rubix_silhouette_trace (&solid, view.toward_eye, view.nearness);
  n = MIN (edges->len, RUBIX_MAX_PATCH_CORNERS);
  for (guint i = 0; i < n; i++)
    corners[i] = project (
        &view, rubix_vector_scale (g_array_index (edges, RubixSilhouetteEdge, i).from, 1.02));
  add_polygon (self, corners, n, 0.03, RUBIX_PLASTIC);
  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++)
    if (rubix_view_sees (
            &view, rubix_puzzle_get_face (puzzle, rubix_puzzle_get_sticker (puzzle, i)->face)))
      add_sticker (self, diagram->state, i, &view);
}

static RubixNetPoint
rescale (RubixNetPoint point, RubixNetPoint middle, double side)
{
  return (RubixNetPoint){ 0.5 + (point.x - middle.x) / side, 0.5 + (point.y - middle.y) / side };
}

/* The frame from @low to @high is in the picture even where nothing is drawn. */
static void
fit (GArray *patches, RubixNetPoint low, RubixNetPoint high)
{
  RubixPatch *first = &g_array_index (patches, RubixPatch, 0);
  double side;

  for (const RubixPatch *patch = first; patch < first + patches->len; patch++)
    for (const RubixNetPoint *p = patch->corners; p < patch->corners + patch->n_corners; p++) {
      low = (RubixNetPoint){ fmin (low.x, p->x), fmin (low.y, p->y) };
      high = (RubixNetPoint){ fmax (high.x, p->x), fmax (high.y, p->y) };
    }
  side = fmax (high.x - low.x, high.y - low.y);
  for (RubixPatch *patch = first; patch < first + patches->len; patch++) {
    for (guint i = 0; i < patch->n_corners; i++)
      patch->corners[i] = rescale (patch->corners[i], blend (low, high, 0.5), side);
    patch->center = rescale (patch->center, blend (low, high, 0.5), side);
    patch->symbol_size /= side;
  }
}

GArray *
rubix_case_diagram_draw (const RubixCaseDiagram *self, const RubixPalette *palette)
{
  Drawing drawing = { g_array_new (FALSE, FALSE, sizeof (RubixPatch)), palette };
  const double margin = SIDE_DEPTH + BORDER, end = self->n_rows - 2.0 + margin;

  if (self->n_rows == 0) {
    add_solid (&drawing, self);
    fit (drawing.patches, (RubixNetPoint){ 0.5, 0.5 }, (RubixNetPoint){ 0.5, 0.5 });
    return drawing.patches;
  }
  add_layer (&drawing, self, FALSE);
  if (self->shows_bottom)
    add_layer (&drawing, self, TRUE);
  for (guint i = 0; i < self->arrows->len; i++) {
    add_arrow (&drawing, &g_array_index (self->arrows, RubixDiagramArrow, i), 0.03, ARROW_RIM);
    add_arrow (&drawing, &g_array_index (self->arrows, RubixDiagramArrow, i), 0, RUBIX_PLASTIC);
  }
  fit (drawing.patches, (RubixNetPoint){ -margin, -margin }, (RubixNetPoint){ end, end });
  return drawing.patches;
}
