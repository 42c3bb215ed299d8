/* A sticker gets the plainest words that fit no other on its face: its place in a small grid, or
 * else its kind and bearing, or else its row, and as a last resort its ring. */

#include "check/sticker-phrase.h"

#include <glib/gi18n.h>

#include "base/color-phrase.h"
#include "base/text.h"
#include "check/face-outline.h"
#include "theory/hold.h"

/* By the title of the face. Those of other titles go by their numbers. */
static const struct {
  const char *title, *object, *possessive;
} places[] = {
  { "Up", NC_ ("object", "the top face"), NC_ ("possessive", "of the top face") },
  { "Down", NC_ ("object", "the bottom face"), NC_ ("possessive", "of the bottom face") },
  { "Front", NC_ ("object", "the front face"), NC_ ("possessive", "of the front face") },
  { "Back", NC_ ("object", "the back face"), NC_ ("possessive", "of the back face") },
  { "Left", NC_ ("object", "the left face"), NC_ ("possessive", "of the left face") },
  { "Right", NC_ ("object", "the right face"), NC_ ("possessive", "of the right face") },
  { "Front Left", NC_ ("object", "the front left face"),
    NC_ ("possessive", "of the front left face") },
  { "Front Right", NC_ ("object", "the front right face"),
    NC_ ("possessive", "of the front right face") },
  { "Back Left", NC_ ("object", "the back left face"),
    NC_ ("possessive", "of the back left face") },
  { "Back Right", NC_ ("object", "the back right face"),
    NC_ ("possessive", "of the back right face") },
  { "Down Left", NC_ ("object", "the lower left face"),
    NC_ ("possessive", "of the lower left face") },
  { "Down Right", NC_ ("object", "the lower right face"),
    NC_ ("possessive", "of the lower right face") },
};

RubixNaming
rubix_naming_choose (const RubixDraft *draft, const char *const *color_names)
{
  RubixNaming self = { rubix_draft_get_puzzle (draft) };
  const guint n_faces = rubix_puzzle_count_faces (self.puzzle);
  guint centers[RUBIX_MAX_FACES];
  RubixRgb color;

  for (guint i = 0; i < n_faces; i++)
    self.nouns[i] = rubix_rgb_find_by_name (color_names[i], &color)
                        ? rubix_color_get_phrase (color, RUBIX_COLOR_NOUN)
                        : color_names[i];
  self.by_centers = rubix_puzzle_find_centers (self.puzzle, centers);
  for (guint face = 0; face < n_faces && self.by_centers; face++) {
    const guint shown = rubix_draft_get_color (draft, centers[face]);

    self.by_centers =
        shown != RUBIX_BLANK && rubix_rgb_find_by_name (color_names[shown], &self.centers[face]);
    for (guint other = 0; other < face; other++)
      self.by_centers &= self.centers[other] != self.centers[face];
  }
  return self;
}

static guint
find_place (const RubixNaming *self, guint face)
{
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    if (g_str_equal (places[i].title, rubix_puzzle_get_face (self->puzzle, face)->title))
      return i;
  return RUBIX_NONE;
}

char *
rubix_naming_describe_face (const RubixNaming *self, guint face)
{
  const guint place = find_place (self, face);

  if (self->by_centers)
    return g_strdup (rubix_color_get_phrase (self->centers[face], RUBIX_COLOR_THE_FACE));
  return place != RUBIX_NONE ? g_strdup (g_dpgettext2 (NULL, "object", places[place].object))
                             : g_strdup_printf (C_ ("object", "face %u"), face + 1);
}

char *
rubix_naming_describe_owner (const RubixNaming *self, guint face)
{
  const guint place = find_place (self, face);

  if (self->by_centers)
    return g_strdup (rubix_color_get_phrase (self->centers[face], RUBIX_COLOR_OF_THE_FACE));
  return place != RUBIX_NONE
             ? g_strdup (g_dpgettext2 (NULL, "possessive", places[place].possessive))
             : g_strdup_printf (C_ ("possessive", "of face %u"), face + 1);
}

/* A sticker that is being described, and its face. */
typedef struct {
  RubixFaceOutline outline;
  const RubixFace *face;
  guint sticker;
  guint first, end;  /* the stickers of the face */
  const char *owner; /* "of the green face" */
} Subject;

static guint
count_corners (const Subject *self, guint sticker)
{
  return rubix_puzzle_get_sticker (self->outline.puzzle, sticker)->n_corners;
}

static RubixNetPoint
get_corner (const Subject *self, guint sticker, guint corner)
{
  return rubix_face_flatten (self->face,
                             rubix_puzzle_get_outline (self->outline.puzzle, sticker)[corner]);
}

static RubixNetPoint
get_center (const Subject *self, guint sticker)
{
  return rubix_face_flatten (self->face,
                             rubix_puzzle_get_sticker (self->outline.puzzle, sticker)->center);
}

static gboolean
are_close (double a, double b)
{
  return fabs (a - b) < RUBIX_EPSILON;
}

/* Rows and columns. */

typedef struct {
  double top, bottom;
} Span;

static Span
get_span (const Subject *self, guint sticker)
{
  Span span = { G_MAXDOUBLE, -G_MAXDOUBLE };

  for (guint i = 0; i < count_corners (self, sticker); i++) {
    const double y = get_corner (self, sticker, i).y;

    span = (Span){ fmin (span.top, y), fmax (span.bottom, y) };
  }
  return span;
}

typedef struct {
  guint row, n_rows;       /* from 0 */
  guint column, n_columns; /* in that row */
} Cell;

/* Whether level lines cut the face into rows, each of them one sticker tall. */
static gboolean
find_cell (const Subject *self, Cell *cell)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (Span));
  const Span own = get_span (self, self->sticker);
  double height = 0;

  *cell = (Cell){ 0 };
  for (guint sticker = self->first; sticker < self->end; sticker++) {
    const Span span = get_span (self, sticker);
    gboolean is_new = TRUE;

    for (guint i = rows->len; i > 0 && is_new; i--)
      is_new = !are_close (g_array_index (rows, Span, i - 1).top, span.top) ||
               !are_close (g_array_index (rows, Span, i - 1).bottom, span.bottom);
    if (is_new) {
      g_array_append_val (rows, span);
      height += span.bottom - span.top;
      cell->row += span.top < own.top - RUBIX_EPSILON;
    }
    if (are_close (span.top, own.top)) {
      cell->n_columns++;
      cell->column += get_center (self, sticker).x < get_center (self, self->sticker).x;
    }
  }
  cell->n_rows = rows->len;
  return are_close (height, self->outline.max.y - self->outline.min.y);
}

static gboolean
is_grid (const Subject *self)
{
  for (guint sticker = self->first; sticker < self->end; sticker++)
    for (guint i = 0; i < count_corners (self, sticker); i++) {
      const RubixNetPoint a = get_corner (self, sticker, i);
      const RubixNetPoint b = get_corner (self, sticker, (i + 1) % count_corners (self, sticker));

      if (!are_close (a.x, b.x) && !are_close (a.y, b.y))
        return FALSE;
    }
  return TRUE;
}

/* 0, 1 or 2 for the first, the middle or the last of up to three. */
static guint
get_third (guint index, guint count)
{
  return count == 1 ? 1 : 2 * index / (count - 1);
}

static char *
describe_in_grid (const Subject *self, Cell cell)
{
  static const char *const phrases[3][3] = {
    /* Translators: in the phrases for stickers, {of_face} is like "of the green face". */
    { N_ ("the top left sticker {of_face}"), N_ ("the top middle sticker {of_face}"),
      N_ ("the top right sticker {of_face}") },
    { N_ ("the middle left sticker {of_face}"), N_ ("the center sticker {of_face}"),
      N_ ("the middle right sticker {of_face}") },
    { N_ ("the bottom left sticker {of_face}"), N_ ("the bottom middle sticker {of_face}"),
      N_ ("the bottom right sticker {of_face}") },
  };

  if (cell.n_rows > 3 || cell.n_columns > 3)
    /* Translators: in the phrases for stickers, %s is like "of the green face". */
    return g_strdup_printf (_ ("the sticker in row %u, column %u %s"), cell.row + 1,
                            cell.column + 1, self->owner);
  return rubix_text_fill (
      _ (phrases[get_third (cell.row, cell.n_rows)][get_third (cell.column, cell.n_columns)]),
      "{of_face}", self->owner);
}

/* Kinds and bearings. */

typedef enum {
  KIND_CORNER,
  KIND_EDGE,
  KIND_INNER,
} Kind;

static Kind
get_kind (const Subject *self, guint sticker)
{
  guint n_borders = 0;
  RubixSegment border;

  for (guint i = 0; i < self->outline.n_sides; i++)
    n_borders += (guint) rubix_face_outline_find_border (&self->outline, &self->outline.sides[i],
                                                         sticker, &border);
  return n_borders > 1 ? KIND_CORNER : n_borders == 1 ? KIND_EDGE : KIND_INNER;
}

/* NULL unless that tells all the stickers of the face apart. */
static char *
describe_by_bearing (const Subject *self)
{
  static const char *const phrases[][RUBIX_N_BEARINGS] = {
    [KIND_CORNER] = {
      N_ ("the top corner sticker {of_face}"),
      N_ ("the top right corner sticker {of_face}"),
      N_ ("the right corner sticker {of_face}"),
      N_ ("the bottom right corner sticker {of_face}"),
      N_ ("the bottom corner sticker {of_face}"),
      N_ ("the bottom left corner sticker {of_face}"),
      N_ ("the left corner sticker {of_face}"),
      N_ ("the top left corner sticker {of_face}"),
    },
    [KIND_EDGE] = {
      N_ ("the top edge sticker {of_face}"),
      N_ ("the top right edge sticker {of_face}"),
      N_ ("the right edge sticker {of_face}"),
      N_ ("the bottom right edge sticker {of_face}"),
      N_ ("the bottom edge sticker {of_face}"),
      N_ ("the bottom left edge sticker {of_face}"),
      N_ ("the left edge sticker {of_face}"),
      N_ ("the top left edge sticker {of_face}"),
    },
    [KIND_INNER] = {
      N_ ("the top inner sticker {of_face}"),
      N_ ("the top right inner sticker {of_face}"),
      N_ ("the right inner sticker {of_face}"),
      N_ ("the bottom right inner sticker {of_face}"),
      N_ ("the bottom inner sticker {of_face}"),
      N_ ("the bottom left inner sticker {of_face}"),
      N_ ("the left inner sticker {of_face}"),
      N_ ("the top left inner sticker {of_face}"),
    },
  };
  gboolean taken[G_N_ELEMENTS (phrases)][RUBIX_N_BEARINGS] = { { FALSE } };
  const char *phrase = NULL;

  for (guint sticker = self->first; sticker < self->end; sticker++) {
    const Kind kind = get_kind (self, sticker);
    const RubixBearing bearing = rubix_bearing_of (get_center (self, sticker));

    if (rubix_puzzle_is_middle (self->outline.puzzle, sticker))
      continue;
    if (taken[kind][bearing])
      return NULL;
    taken[kind][bearing] = TRUE;
    if (sticker == self->sticker)
      phrase = phrases[kind][bearing];
  }
  return rubix_text_fill (_ (phrase), "{of_face}", self->owner);
}

/* Rings. */

static gboolean
touches_outline (const Subject *self, RubixNetPoint point)
{
  for (const RubixFaceSide *side = self->outline.sides;
       side < self->outline.sides + self->outline.n_sides; side++)
    if (are_close ((point.x - side->segment.from.x) * side->outward.x,
                   (side->segment.from.y - point.y) * side->outward.y))
      return TRUE;
  return FALSE;
}

/* Whether @sticker has a corner among @points, or with none of those, on the face's outline. */
static gboolean
touches (const Subject *self, guint sticker, const GArray *points)
{
  for (guint i = 0; i < count_corners (self, sticker); i++) {
    const RubixNetPoint corner = get_corner (self, sticker, i);

    if (points->len == 0 && touches_outline (self, corner))
      return TRUE;
    for (guint j = 0; j < points->len; j++)
      if (are_close (g_array_index (points, RubixNetPoint, j).x, corner.x) &&
          are_close (g_array_index (points, RubixNetPoint, j).y, corner.y))
        return TRUE;
  }
  return FALSE;
}

/* Ring 1 touches the outline, and each other ring the one before. Numbers them in @rings, as far as
 * the subject's own. */
static void
peel (const Subject *self, guint *rings)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (RubixNetPoint));

  for (guint ring = 1; rings[self->sticker - self->first] == 0; ring++) {
    for (guint sticker = self->first; sticker < self->end; sticker++)
      if (rings[sticker - self->first] == 0 &&
          (touches (self, sticker, points) || (ring > 1 && points->len == 0)))
        rings[sticker - self->first] = ring;
    g_array_set_size (points, 0);
    for (guint sticker = self->first; sticker < self->end; sticker++)
      for (guint i = 0; rings[sticker - self->first] == ring && i < count_corners (self, sticker);
           i++)
        g_array_append_vals (points, (RubixNetPoint[]){ get_corner (self, sticker, i) }, 1);
  }
}

/* Clockwise from straight up, and from the outside in where two lie in one direction. */
static gboolean
comes_before (RubixNetPoint a, RubixNetPoint b)
{
  const double angles[] = { fmod (atan2 (a.x, -a.y) + 2 * G_PI + RUBIX_EPSILON, 2 * G_PI),
                            fmod (atan2 (b.x, -b.y) + 2 * G_PI + RUBIX_EPSILON, 2 * G_PI) };

  return are_close (angles[0], angles[1]) ? hypot (a.x, a.y) > hypot (b.x, b.y)
                                          : angles[0] < angles[1];
}

static char *
describe_in_ring (const Subject *self)
{
  g_autofree guint *rings = g_new0 (guint, self->end - self->first);
  guint ring, number = 1;

  peel (self, rings);
  ring = rings[self->sticker - self->first];
  for (guint sticker = self->first; sticker < self->end; sticker++)
    number += rings[sticker - self->first] == ring &&
              !rubix_puzzle_is_middle (self->outline.puzzle, sticker) &&
              comes_before (get_center (self, sticker), get_center (self, self->sticker));
  if (ring == 1)
    return g_strdup_printf (_ ("sticker %u (clockwise from the top) in the outer ring %s"), number,
                            self->owner);
  return g_strdup_printf (_ ("sticker %u (clockwise from the top) in ring %u (from outside) %s"),
                          number, ring, self->owner);
}

char *
rubix_naming_describe_sticker (const RubixNaming *self, guint sticker)
{
  const guint face = rubix_puzzle_get_sticker (self->puzzle, sticker)->face;
  const RubixFace *info = rubix_puzzle_get_face (self->puzzle, face);
  g_autofree char *owner = rubix_naming_describe_owner (self, face);
  const Subject subject = {
    rubix_face_outline_trace (self->puzzle, face), info, sticker, info->first_sticker,
    info->first_sticker + info->n_stickers,        owner
  };
  gboolean has_rows;
  Cell cell;
  char *words;

  if (rubix_puzzle_is_middle (self->puzzle, sticker))
    return rubix_text_fill (_ ("the center sticker {of_face}"), "{of_face}", owner);
  has_rows = find_cell (&subject, &cell);
  if (is_grid (&subject))
    return describe_in_grid (&subject, cell);
  words = describe_by_bearing (&subject);
  if (words != NULL)
    return words;
  if (has_rows)
    return g_strdup_printf (_ ("sticker %u from the left in row %u %s"), cell.column + 1,
                            cell.row + 1, owner);
  return describe_in_ring (&subject);
}

char *
rubix_naming_describe_blanks (const RubixNaming *self, guint n_blanks, guint sticker)
{
  g_autofree char *name = rubix_naming_describe_sticker (self, sticker);

  return g_strdup_printf (ngettext ("%u sticker has no color yet: %s.",
                                    "%u stickers have no color yet, among them %s.", n_blanks),
                          n_blanks, name);
}
