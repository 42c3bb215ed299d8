/* A small rasterizer for convex polygons, with a depth for each pixel. There is no antialiasing:
 * at this size it would only blur, and flat colors cost far fewer bytes to send. */

#include "term/draw/raster.h"

#include "scene/arrow.h"
#include "scene/outline.h"
#include "term/tty/charset.h"
#include "theory/landmarks.h"

#define LEGIBLE_PIXELS 5.5
#define ARROW_PIXELS 1.7 /* at least */

/* The plastic around a sticker, as a share of its size. It is never less than half a pixel, so
 * that two stickers always have one between them. */
#define INSET 0.06

/* Pixels are sampled slightly off center, or isometric edges would run right through them. */
#define SAMPLE_X 0.513
#define SAMPLE_Y 0.507

typedef struct {
  RubixTermColor term_color;
  guint sticker; /* RUBIX_NONE for plastic */
  double depth;
} Pixel;

typedef struct {
  const RubixScene *scene;
  const RubixView *view;
  const RubixTermColors *term_colors;
  RubixRotation turn;
  double inset; /* in pixels */
  int width, height;
  Pixel *pixels;
} Raster;

typedef struct {
  const RubixVector *corners;
  guint n_corners;
  RubixVector normal;
  gboolean turning;
  guint sticker; /* RUBIX_NONE for a cut through the plastic */
} Polygon;

gboolean
rubix_raster_is_possible (RubixColorDepth depth)
{
  return depth != RUBIX_DEPTH_NONE && rubix_charset_is_utf8 ();
}

gboolean
rubix_raster_is_legible (const RubixPuzzle *puzzle, RubixColorDepth depth, RubixArea area)
{
  const RubixCamera camera = rubix_camera_default (TRUE);
  const RubixView view = rubix_camera_get_view (&camera, puzzle, area.width, 2 * area.height);

  /* A triangle is far larger than the dot that fits in it. */
  const double needed =
      LEGIBLE_PIXELS * (rubix_puzzle_get_sticker (puzzle, 0)->n_corners == 3 ? 0.7 : 1);

  return rubix_raster_is_possible (depth) &&
         view.scale * rubix_puzzle_get_sticker_width (puzzle) >= needed;
}

static RubixVector
place (const Raster *raster, const Polygon *polygon, RubixVector point)
{
  return polygon->turning ? rubix_rotation_apply (&raster->turn, point) : point;
}

/* How far inside the nearest edge a point is, in steps along a row or a column. Measuring that
 * way, as line drawing does, makes every border equally thick. */
static double
measure_inside (const RubixVector *corners, guint n_corners, double x, double y)
{
  double inside = G_MAXDOUBLE;

  for (guint i = 0; i < n_corners; i++) {
    const RubixVector edge = rubix_vector_subtract (corners[(i + 1) % n_corners], corners[i]);
    const double run = fmax (RUBIX_EPSILON, fmax (fabs (edge.x), fabs (edge.y)));

    inside = fmin (inside, (edge.y * (x - corners[i].x) - edge.x * (y - corners[i].y)) / run);
  }
  return inside;
}

static RubixTermColor
choose_color (const Raster *raster, const Polygon *polygon, RubixVector facing)
{
  const double light = 0.88 + 0.13 * (0.95 * facing.y - 0.42 * facing.x + 0.3 * facing.z);
  const RubixTermColor term_color =
      polygon->sticker == RUBIX_NONE
          ? raster->term_colors->cut
          : rubix_term_colors_get_sticker (raster->term_colors, raster->scene, polygon->sticker);

  /* In coarse steps, so that most of a turning face need not be sent again. */
  return rubix_term_color_shade (term_color, fmin (1, round (light * 12) / 12));
}

static RubixArea
bound (const Raster *raster, const RubixVector *corners, guint n_corners)
{
  double left = raster->width, right = 0, top = raster->height, bottom = 0;

  for (guint i = 0; i < n_corners; i++) {
    left = fmin (left, floor (fmax (0, corners[i].x)));
    top = fmin (top, floor (fmax (0, corners[i].y)));
    right = fmax (right, ceil (fmin (raster->width, corners[i].x)));
    bottom = fmax (bottom, ceil (fmin (raster->height, corners[i].y)));
  }
  return (RubixArea){ (int) left, (int) top, (int) (right - left), (int) (bottom - top) };
}

static void
draw_polygon (const Raster *raster, const Polygon *polygon)
{
  const RubixView *view = raster->view;
  const RubixVector normal = place (raster, polygon, polygon->normal);
  const RubixVector facing = { rubix_vector_dot (normal, view->right),
                               rubix_vector_dot (normal, view->up),
                               rubix_vector_dot (normal, view->toward_eye) };
  const RubixTermColor term_color = choose_color (raster, polygon, facing);
  RubixVector corners[RUBIX_MAX_CORNERS] = { { 0 } };
  RubixArea box;

  if (facing.z < RUBIX_EPSILON)
    return;
  for (guint i = 0; i < polygon->n_corners; i++)
    corners[i] = rubix_view_project (view, place (raster, polygon, polygon->corners[i]));
  box = bound (raster, corners, polygon->n_corners);

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++) {
      const double inside =
          measure_inside (corners, polygon->n_corners, x + SAMPLE_X, y + SAMPLE_Y);
      const double depth = corners[0].z + (facing.y * (y + SAMPLE_Y - corners[0].y) -
                                           facing.x * (x + SAMPLE_X - corners[0].x)) /
                                              (facing.z * view->scale);
      Pixel *pixel = &raster->pixels[y * raster->width + x];

      if (inside < 0 || (pixel->term_color != 0 && pixel->depth >= depth))
        continue;
      *pixel = inside < raster->inset ? (Pixel){ raster->term_colors->plastic, RUBIX_NONE, depth }
                                      : (Pixel){ term_color, polygon->sticker, depth };
    }
}

static Polygon
get_sticker_polygon (const Raster *raster, guint sticker)
{
  const RubixPuzzle *puzzle = rubix_scene_get_puzzle (raster->scene);
  const RubixSticker *info = rubix_puzzle_get_sticker (puzzle, sticker);

  return (Polygon){
    .corners = rubix_puzzle_get_outline (puzzle, sticker),
    .n_corners = info->n_corners,
    .normal = rubix_puzzle_get_face (puzzle, info->face)->normal,
    .turning = rubix_puzzle_moves_piece (puzzle, raster->scene->move, info->piece),
    .sticker = sticker,
  };
}

static void
draw_cuts (const Raster *raster)
{
  const guint n_faces = rubix_puzzle_count_faces (rubix_scene_get_puzzle (raster->scene));
  RubixBlock blocks[3];
  const guint n_blocks = rubix_scene_get_blocks (raster->scene, blocks);
  RubixFacet facet;

  for (const RubixBlock *block = blocks; block < blocks + n_blocks; block++)
    for (guint plane = n_faces; plane < block->solid.n_planes; plane++)
      if (rubix_solid_get_facet (&block->solid, plane, &facet))
        draw_polygon (raster,
                      &(Polygon){ facet.corners, facet.n_corners, block->solid.planes[plane].normal,
                                  block->turning, RUBIX_NONE });
}

static gboolean
is_sticker (const Raster *raster, int x, int y)
{
  return x >= 0 && x < raster->width && y >= 0 && y < raster->height &&
         raster->pixels[y * raster->width + x].term_color != 0 &&
         raster->pixels[y * raster->width + x].sticker != RUBIX_NONE;
}

/* At the silhouette a border has only its inner half, which may miss every pixel. */
static void
close_outline (const Raster *raster)
{
  for (int y = 0; y < raster->height; y++)
    for (int x = 0; x < raster->width; x++)
      if (raster->pixels[y * raster->width + x].term_color == 0 &&
          (is_sticker (raster, x - 1, y) || is_sticker (raster, x + 1, y) ||
           is_sticker (raster, x, y - 1) || is_sticker (raster, x, y + 1)))
        raster->pixels[y * raster->width + x] = (Pixel){ raster->term_colors->plastic, RUBIX_NONE };
}

static void
put_accent (const Raster *raster, int x, int y)
{
  if (x >= 0 && x < raster->width && y >= 0 && y < raster->height)
    raster->pixels[y * raster->width + x] = (Pixel){ raster->term_colors->accent, RUBIX_NONE };
}

/* At this size a head is a blot unless its edges run along rows, columns and diagonals. So it has a
 * right angle at its tip, and points one of eight ways. A straight arrow gets its shaft likewise.
 */
static void
draw_arrow_head (const Raster *raster, const RubixArrow *arrow)
{
  const int size = (int) lround (1.9 * arrow->width);
  RubixVector corners[3], way;
  double angle;
  int dx, dy, x, y;

  rubix_arrow_get_head (arrow, 0, corners);
  way = rubix_vector_subtract (corners[0], rubix_vector_mean (corners + 1, 2));
  angle = G_PI_4 * round (atan2 (way.y, way.x) / G_PI_4);
  dx = (int) lround (cos (angle));
  dy = (int) lround (sin (angle));
  x = (int) floor (corners[0].x);
  y = (int) floor (corners[0].y);
  for (int v = -2 * size; v <= 2 * size; v++)
    for (int u = -2 * size; u <= 2 * size; u++) {
      const int back = -(u * dx + v * dy);

      if (ABS (u * dy - v * dx) <= back && back <= size + ABS (dx * dy))
        put_accent (raster, x + u, y + v);
    }
  for (int back = 0; back <= (arrow->n_points == 2 ? 2 * size : size + 1) - ABS (dx * dy); back++)
    put_accent (raster, x - back * dx, y - back * dy);
}

static void
draw_line (const Raster *raster, RubixVector from, RubixVector to, double width)
{
  const RubixVector ends[] = { { fmin (from.x, to.x) - width, fmin (from.y, to.y) - width },
                               { fmax (from.x, to.x) + width, fmax (from.y, to.y) + width } };
  const RubixArea box = bound (raster, ends, G_N_ELEMENTS (ends));

  for (int y = box.y; y < box.y + box.height; y++)
    for (int x = box.x; x < box.x + box.width; x++)
      if (rubix_measure_from_segment ((RubixVector){ x + SAMPLE_X, y + SAMPLE_Y }, from, to) <
          fmax (1, 0.7 * width) / 2)
        put_accent (raster, x, y);
}

/* A second head could not be made out, so the picture's caption says how far to turn. */
static void
draw_arrow (const Raster *raster, const RubixArrow *arrow)
{
  draw_arrow_head (raster, arrow);
  for (guint i = 1; arrow->n_points > 2 && i < arrow->n_points; i++)
    if (arrow->widths[i] > 0)
      draw_line (raster, arrow->points[i - 1], arrow->points[i], arrow->widths[i]);
}

/* The plastic around the layers takes the arrow's color. */
static void
outline_layers (const Raster *raster, RubixMove move)
{
  RubixOutline outline;

  rubix_outline_init (&outline, rubix_scene_get_puzzle (raster->scene), move, raster->view);
  for (int y = 0; y < raster->height; y++)
    for (int x = 0; x < raster->width; x++)
      if (raster->pixels[y * raster->width + x].term_color != 0 && !is_sticker (raster, x, y) &&
          rubix_outline_measure_to_edge (&outline, (RubixVector){ x + SAMPLE_X, y + SAMPLE_Y }) <=
              raster->inset)
        put_accent (raster, x, y);
}

static double
choose_arrow_width (const Raster *raster)
{
  return fmax (ARROW_PIXELS, MIN (raster->width, raster->height) / 32.0);
}

static void
show_next_move (const Raster *raster)
{
  const RubixPuzzle *puzzle = rubix_scene_get_puzzle (raster->scene);
  const RubixMove move = raster->scene->arrow;
  const gboolean is_regrip = rubix_puzzle_is_rotation (puzzle, move);
  RubixArrow arrows[2];

  if (!is_regrip)
    outline_layers (raster, move);
  if (!is_regrip &&
      rubix_arrow_trace_through (puzzle, move, raster->view, choose_arrow_width (raster), arrows))
    draw_arrow (raster, &arrows[1]);
  else
    arrows[0] = rubix_arrow_trace (puzzle, move, raster->view, choose_arrow_width (raster));
  draw_arrow (raster, &arrows[0]);
}

/* Unless @letters are asked for, it is the color's symbol. */
static void
draw_letter (const Raster *raster, guint sticker, RubixCanvas *canvas, RubixArea area,
             gboolean letters)
{
  const RubixPuzzle *puzzle = rubix_scene_get_puzzle (raster->scene);
  const Polygon polygon = get_sticker_polygon (raster, sticker);
  const RubixVector center = rubix_view_project (
      raster->view, place (raster, &polygon, rubix_puzzle_get_sticker (puzzle, sticker)->center));
  const guint color = rubix_scene_get_color (raster->scene, sticker);
  const gunichar symbol = raster->term_colors->symbols[color];
  const int x = (int) floor (center.x), y = (int) floor (center.y);
  const Pixel *pixel;

  if (x < 0 || x >= raster->width || y < 0 || y >= raster->height)
    return;
  pixel = &raster->pixels[y * raster->width + x];
  if (pixel->term_color != 0 && pixel->sticker == sticker && color != RUBIX_BLANK)
    rubix_canvas_put (canvas, area.x + x, area.y + y / 2,
                      (RubixCell){ letters || !rubix_canvas_can_split_cells ()
                                       ? (gunichar) rubix_puzzle_get_face (puzzle, color)->symbol
                                       : symbol,
                                   raster->term_colors->letters[color], pixel->term_color });
}

/* Free its pixels with g_free(). */
static Raster
make_raster (RubixArea area, const RubixScene *scene, const RubixView *view,
             const RubixTermColors *term_colors)
{
  const RubixPuzzle *puzzle = rubix_scene_get_puzzle (scene);

  return (Raster){
    .scene = scene,
    .view = view,
    .term_colors = term_colors,
    .turn = rubix_rotation_about (rubix_puzzle_get_axis (puzzle, scene->move.axis)->direction,
                                  scene->angle),
    .inset =
        fmax (1, round (2 * INSET * view->scale * rubix_puzzle_get_sticker_width (puzzle))) / 2,
    .width = area.width,
    .height = 2 * area.height,
    .pixels = g_new0 (Pixel, (gsize) area.width * (gsize) area.height * 2),
  };
}

static void
draw_sticker (const Raster *raster, guint sticker)
{
  const Polygon polygon = get_sticker_polygon (raster, sticker);

  draw_polygon (raster, &polygon);
}

/* Also frees the pixels. */
static void
put_on_canvas (const Raster *raster, RubixCanvas *canvas, RubixArea area, gboolean letters)
{
  const guint n_stickers = rubix_puzzle_count_stickers (rubix_scene_get_puzzle (raster->scene));
  g_autofree Pixel *pixels = raster->pixels;

  for (int y = 0; y < area.height; y++)
    for (int x = 0; x < area.width; x++)
      rubix_canvas_put_pixels (canvas, area.x + x, area.y + y,
                               pixels[2 * y * area.width + x].term_color,
                               pixels[(2 * y + 1) * area.width + x].term_color);
  for (guint sticker = 0; (letters || raster->term_colors->symbols[0] != 0) && sticker < n_stickers;
       sticker++)
    draw_letter (raster, sticker, canvas, area, letters);
}

void
rubix_raster_draw (RubixCanvas *canvas, RubixArea area, const RubixScene *scene,
                   const RubixView *view, const RubixTermColors *term_colors, gboolean letters)
{
  const Raster raster = make_raster (area, scene, view, term_colors);

  for (guint i = 0; i < rubix_puzzle_count_stickers (rubix_scene_get_puzzle (scene)); i++)
    draw_sticker (&raster, i);
  draw_cuts (&raster);
  close_outline (&raster);
  if (scene->arrow.amount != 0)
    show_next_move (&raster);
  put_on_canvas (&raster, canvas, area, letters);
}

void
rubix_raster_draw_head_on (RubixCanvas *canvas, RubixArea area, const RubixScene *scene,
                           const RubixTermColors *term_colors, gboolean letters)
{
  const RubixPuzzle *puzzle = rubix_scene_get_puzzle (scene);
  const RubixSeenMove seen = rubix_move_see (scene->arrow, puzzle);
  const RubixArrow bow = rubix_arrow_trace_bow (area.width, seen.amount > 0, ARROW_PIXELS);
  const double bow_height = RUBIX_BOW_HEIGHT * bow.width;
  RubixMove shown = scene->arrow;
  RubixView view;
  Raster raster;

  /* An inner layer has no stickers that face this way, so those over it are shown too. */
  if (seen.end % 2 == 0)
    shown.first = 0;
  else
    shown.last = (guint8) (rubix_puzzle_get_axis (puzzle, shown.axis)->n_layers - 1);
  view = rubix_view_head_on (rubix_landmark_find (puzzle, seen.end).direction, area.width,
                             2 * area.height - bow_height);
  rubix_outline_fit_view (puzzle, shown, &view);
  view.height += 2 * bow_height;
  raster = make_raster (area, scene, &view, term_colors);
  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++)
    if (rubix_puzzle_moves_piece (puzzle, shown, rubix_puzzle_get_sticker (puzzle, i)->piece))
      draw_sticker (&raster, i);
  close_outline (&raster);
  draw_arrow (&raster, &bow);
  put_on_canvas (&raster, canvas, area, letters);
}
