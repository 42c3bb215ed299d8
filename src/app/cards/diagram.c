#include "app/cards/diagram.h"

#include "app/picture/draw.h"
#include "app/widget.h"
#include "scene/diagrams/case-diagram.h"
#include "scene/outline.h"
#include "theory/landmarks.h"

/* In radii of the puzzle. Seen from behind the eye, so to speak, farther things look larger, and
 * the sides of the top layer spread out around it. */
#define RIM_NEARNESS (-0.75)

/* How much of a sticker's width its color takes, and how much of the largest circle in that its
 * symbol takes. The stickers are so small that symbols need more of them than elsewhere. */
#define STICKER_SHARE 0.84
#define SYMBOL_SHARE 0.9

/* In pixels: smaller symbols cannot be told apart. */
#define MIN_SYMBOL_SIZE 4.5

struct _RubixDiagram {
  GtkDrawingArea parent_instance;

  RubixState *state;
  RubixMarks *marks;
  RubixPalette palette;
  RubixCamera camera;
  RubixMove layers; /* that are shown */
  gboolean shows_rim;
};

G_DEFINE_FINAL_TYPE (RubixDiagram, rubix_diagram, GTK_TYPE_DRAWING_AREA)

/* Fails if the puzzle has no layer that lies flat on top. */
static gboolean
find_top_layer (const RubixPuzzle *puzzle, RubixMove *layer)
{
  for (guint end = 0; end < 2 * rubix_puzzle_count_axes (puzzle); end++) {
    const RubixLandmark landmark = rubix_landmark_find (puzzle, end);
    const guint n_layers = rubix_puzzle_get_axis (puzzle, end / 2)->n_layers;
    const guint8 top = (guint8) (end % 2 == 0 ? 0 : n_layers - 1);

    *layer = (RubixMove){ (guint8) (end / 2), top, top };
    if (landmark.kind == RUBIX_LANDMARK_FACE && landmark.direction.y > 1 - RUBIX_EPSILON)
      return n_layers > 1;
  }
  return FALSE;
}

static gboolean
has_sticker (const RubixPuzzle *puzzle, RubixMove layers, guint sticker)
{
  return rubix_puzzle_moves_piece (puzzle, layers,
                                   rubix_puzzle_get_sticker (puzzle, sticker)->piece);
}

static gboolean
is_shown (const RubixDiagram *self, guint sticker, const RubixView *view)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (self->state);

  return has_sticker (puzzle, self->layers, sticker) &&
         rubix_view_sees (view, rubix_puzzle_get_face (
                                    puzzle, rubix_puzzle_get_sticker (puzzle, sticker)->face));
}

/* The width of the largest circle around @center that the sticker's color fills, in pixels. */
static double
measure_room (const RubixPuzzle *puzzle, guint sticker, RubixVector center, const RubixView *view)
{
  const guint n_corners = rubix_puzzle_get_sticker (puzzle, sticker)->n_corners;
  double radius = INFINITY;

  for (guint i = 0; i < n_corners; i++) {
    const RubixVector from = rubix_puzzle_inset_corner (puzzle, sticker, i, STICKER_SHARE);
    const RubixVector to =
        rubix_puzzle_inset_corner (puzzle, sticker, (i + 1) % n_corners, STICKER_SHARE);

    radius = fmin (radius, rubix_measure_from_segment (center, rubix_view_project (view, from),
                                                       rubix_view_project (view, to)));
  }
  return 2 * radius;
}

static void
draw_sticker (const RubixDiagram *self, cairo_t *cr, guint sticker, const RubixView *view)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (self->state);
  const RubixVector center =
      rubix_view_project (view, rubix_puzzle_get_sticker (puzzle, sticker)->center);
  const guint color = rubix_state_get_color (self->state, sticker);
  const RubixSymbol *symbol = self->palette.symbols[color];
  const gboolean lit = self->marks == NULL || rubix_marks_contain (self->marks, sticker);
  const double width = 0.6 * view->scale * rubix_puzzle_get_sticker_width (puzzle);
  const double size = SYMBOL_SHARE * measure_room (puzzle, sticker, center, view);

  rubix_draw_trace_sticker (cr, puzzle, sticker, STICKER_SHARE, view);
  rubix_draw_sticker (cr, &self->palette, color, lit, center.x, center.y,
                      symbol != NULL ? 0 : width);
  if (symbol == NULL || size < MIN_SYMBOL_SIZE)
    return;
  rubix_draw_set_color (cr, rubix_rgb_get_ink (self->palette.colors[color]));
  rubix_draw_symbol (cr, symbol, center.x, center.y, size);
}

static void
draw_cb (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const RubixDiagram *self = RUBIX_DIAGRAM (area);
  const RubixPuzzle *puzzle;
  RubixView view;

  if (self->state == NULL)
    return;
  puzzle = rubix_state_get_puzzle (self->state);
  view = rubix_camera_get_view (&self->camera, puzzle, width, height);
  if (self->shows_rim)
    view.nearness = RIM_NEARNESS / rubix_puzzle_get_radius (puzzle);
  rubix_outline_fit_view (puzzle, self->layers, &view);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_line_width (cr, 1.5);
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    if (is_shown (self, sticker, &view))
      rubix_draw_trace_sticker (cr, puzzle, sticker, 1, &view);
  rubix_draw_set_color (cr, RUBIX_PLASTIC);
  cairo_stroke_preserve (cr);
  cairo_fill (cr);
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    if (is_shown (self, sticker, &view))
      draw_sticker (self, cr, sticker, &view);
}

static void
clear (RubixDiagram *self)
{
  g_clear_pointer (&self->state, rubix_state_free);
  g_clear_pointer (&self->marks, rubix_marks_free);
}

void
rubix_diagram_show (RubixDiagram *self, const RubixState *state, const RubixPalette *palette,
                    RubixCamera camera)
{
  clear (self);
  self->state = rubix_state_copy (state);
  self->palette = *palette;
  self->camera = camera;
  self->layers = rubix_puzzle_get_all_layers (rubix_state_get_puzzle (state));
  self->shows_rim = FALSE;
  rubix_widget_set_class (GTK_WIDGET (self), "symbols", palette->symbols[0] != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
rubix_diagram_show_goal (RubixDiagram *self, const RubixState *goal, const RubixPalette *palette)
{
  rubix_diagram_show (self, goal, palette, rubix_camera_for_goal (goal));
}

/* Centers are lit wherever they are. A case of one piece is about where that goes, which is not in
 * the top layer. */
static gboolean
is_about_layer (const RubixPuzzle *puzzle, const RubixMarks *marks, RubixMove layer)
{
  guint first = RUBIX_NONE;
  gboolean has_several = FALSE;

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++) {
    const guint piece = rubix_puzzle_get_sticker (puzzle, sticker)->piece;

    if (!rubix_marks_contain (marks, sticker) || rubix_puzzle_is_middle (puzzle, sticker))
      continue;
    if (!has_sticker (puzzle, layer, sticker))
      return FALSE;
    first = first == RUBIX_NONE ? piece : first;
    has_several |= piece != first;
  }
  return has_several;
}

void
rubix_diagram_show_case (RubixDiagram *self, const RubixState *state, const RubixPalette *palette,
                         const RubixMarks *marks)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixCamera above = { -rubix_puzzle_get_view_angle (puzzle), G_PI_2, 1, TRUE };
  RubixMove top;

  rubix_diagram_show (self, state, palette, rubix_camera_default (FALSE));
  self->marks = rubix_marks_copy (marks);
  if (find_top_layer (puzzle, &top) && is_about_layer (puzzle, marks, top)) {
    self->camera = above;
    self->layers = top;
    self->shows_rim = TRUE;
  }
}

static void
rubix_diagram_finalize (GObject *object)
{
  clear (RUBIX_DIAGRAM (object));
  G_OBJECT_CLASS (rubix_diagram_parent_class)->finalize (object);
}

static void
rubix_diagram_class_init (RubixDiagramClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_diagram_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "diagram");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
rubix_diagram_init (RubixDiagram *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw_cb, NULL, NULL);
}
