#include "scan/congruence.h"

#include "check/face-outline.h"
#include "scan/tracing.h"

#define TOLERANCE 1e-3

typedef struct {
  RubixNetPoint point;
  guint number;
} Middle;

static int
compare_middles (const void *a, const void *b)
{
  const RubixNetPoint p = ((const Middle *) a)->point, q = ((const Middle *) b)->point;
  const double gap = fabs (p.y - q.y) > TOLERANCE ? p.y - q.y : p.x - q.x;

  return (gap > TOLERANCE) - (gap < -TOLERANCE);
}

/* @point as seen from the first corner of @outline, with X along its first side. */
static RubixNetPoint
locate (const RubixTracing *outline, RubixNetPoint point)
{
  const RubixNetPoint origin = outline->corners[0];
  const double angle = atan2 (outline->corners[1].y - origin.y, outline->corners[1].x - origin.x);
  const double x = point.x - origin.x, y = point.y - origin.y;

  return (RubixNetPoint){ x * cos (angle) + y * sin (angle), y * cos (angle) - x * sin (angle) };
}

static Middle *
sort_middles (const RubixPuzzle *puzzle, const RubixTracing *outline)
{
  const RubixFace *face = rubix_puzzle_get_face (puzzle, outline->face);
  Middle *middles = g_new (Middle, face->n_stickers);

  for (guint i = 0; i < face->n_stickers; i++) {
    const RubixVector center = rubix_puzzle_get_sticker (puzzle, face->first_sticker + i)->center;

    middles[i] = (Middle){ locate (outline, rubix_face_flatten (face, center)), i };
  }
  qsort (middles, face->n_stickers, sizeof *middles, compare_middles);
  return middles;
}

guint *
rubix_congruence_find (const RubixPuzzle *puzzle, guint face, guint other, guint first)
{
  const guint n_stickers = rubix_puzzle_get_face (puzzle, face)->n_stickers;
  const RubixTracing upper = rubix_tracing_of_face (puzzle, face);
  const RubixTracing flat = rubix_tracing_of_face (puzzle, other);
  const RubixTracing lower = rubix_tracing_turn (&flat, other, first);
  g_autofree Middle *above = NULL, *below = NULL;
  g_autofree guint *under = NULL;

  if (upper.n_corners != lower.n_corners ||
      n_stickers != rubix_puzzle_get_face (puzzle, other)->n_stickers)
    return NULL;
  above = sort_middles (puzzle, &upper);
  below = sort_middles (puzzle, &lower);
  under = g_new (guint, n_stickers);
  for (guint i = 0; i < n_stickers; i++) {
    if (compare_middles (&above[i], &below[i]) != 0)
      return NULL;
    under[above[i].number] = below[i].number;
  }
  return g_steal_pointer (&under);
}
