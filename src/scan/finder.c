#include "scan/finder.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "scan/grid/grids.h"

#define MIN_SIZE 2
#define MAX_SIZE 7

static const char *const titles[MAX_SIZE + 1] = {
  [MIN_SIZE] = "2×2×2", "3×3×3", "4×4×4", "5×5×5", "6×6×6", "7×7×7"
};

/* The most pixels that a picture is searched with. The first suits most; the second finds thin
 * seams and small cubes, and the third sees through noise and blur. */
static const double resolutions[] = { 240e3, 1000e3, 45e3 };

/* A grid is taken for a face from the first score on, and from the second no better is sought. */
#define FAIR_SCORE 0.64
#define GOOD_SCORE 0.75

/* A camera mostly sees no cube at all, and can wait for a better look at one. */
#define LIVE_SCORE 0.7

/* A grid with this share of the best score is as good, and the larger of the two is taken. */
#define RIVALRY 0.95

/* A picture at one resolution. */
typedef struct {
  guint factor;
  RubixPicture *picture;
  GArray *blobs;
} Level;

/* Its levels are made as they are needed. */
typedef struct {
  const RubixPicture *picture;
  Level levels[G_N_ELEMENTS (resolutions)];
} Pyramid;

static void
pyramid_clear (Pyramid *self)
{
  for (Level *level = self->levels; level < self->levels + G_N_ELEMENTS (self->levels); level++) {
    g_clear_pointer (&level->picture, rubix_picture_unref);
    g_clear_pointer (&level->blobs, g_array_unref);
  }
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Pyramid, pyramid_clear)

/* NULL if it would add nothing. */
static const Level *
pyramid_get_level (Pyramid *self, guint number)
{
  const RubixPicture *picture = self->picture;
  const guint factor =
      (guint) ceil (sqrt ((double) picture->width * picture->height / resolutions[number]));
  Level *level = &self->levels[number];

  if (factor > MIN (picture->width, picture->height) ||
      (number > 0 && factor == self->levels[0].factor))
    return NULL;
  if (level->picture == NULL) {
    level->factor = factor;
    level->picture = rubix_picture_shrink (picture, factor);
    level->blobs = rubix_blobs_find (level->picture);
  }
  return level;
}

/* Drops from @grids those that a better one overlaps, and sorts the rest by score. */
static void
weed_grids (GArray *grids)
{
  RubixFaceGrid *all = (RubixFaceGrid *) grids->data;
  guint n_kept = 0;

  g_array_sort (grids, rubix_face_grid_compare);
  for (guint i = 0; i < grids->len; i++) {
    guint better = 0;

    while (better < n_kept && !rubix_face_grid_overlaps (&all[better], &all[i]))
      better++;
    if (better == n_kept)
      all[n_kept++] = all[i];
  }
  g_array_set_size (grids, n_kept);
}

/* The best grid shows where the cube is, but a poorer one beside it may be more in view. The score
 * is that of the best, or 0 if there is no face. */
static RubixFaceGrid
choose_grid (GArray *grids)
{
  const RubixFaceGrid *all = (const RubixFaceGrid *) grids->data;
  RubixFaceGrid chosen = { .score = 0 };

  weed_grids (grids);
  for (guint i = 0; i < grids->len && all[0].score > FAIR_SCORE; i++)
    if ((all[i].score > RIVALRY * all[0].score || rubix_face_grid_adjoins (&all[0], &all[i])) &&
        rubix_tracing_get_area (&all[i].outline) > rubix_tracing_get_area (&chosen.outline))
      chosen = (RubixFaceGrid){ all[i].outline, all[i].size, all[0].score };
  return chosen;
}

static RubixFaceGrid
pyramid_find (Pyramid *self, guint size, guint n_levels)
{
  g_autoptr (GArray) grids = g_array_new (FALSE, FALSE, sizeof (RubixFaceGrid));
  RubixFaceGrid chosen = { .score = 0 };

  for (guint number = 0; number < n_levels && chosen.score < GOOD_SCORE; number++) {
    const Level *level = pyramid_get_level (self, number);
    g_autoptr (GArray) found =
        level != NULL ? rubix_face_grids_find (level->picture, level->blobs, size) : NULL;

    for (guint i = 0; found != NULL && i < found->len; i++) {
      RubixFaceGrid grid = g_array_index (found, RubixFaceGrid, i);

      for (RubixNetPoint *corner = grid.outline.corners; corner < grid.outline.corners + 4;
           corner++)
        *corner = (RubixNetPoint){ corner->x * level->factor, corner->y * level->factor };
      g_array_append_val (grids, grid);
    }
    chosen = choose_grid (grids);
  }
  return chosen;
}

/* The size of a face that is a better reading of the picture than @found is, or 0. Part of a face
 * that is poorly seen can look like all of a smaller one, so the larger prevails. */
static guint
pyramid_find_other_size (Pyramid *self, guint size, const RubixFaceGrid *found)
{
  RubixFaceGrid best = *found;

  for (guint other = MIN_SIZE; other <= MAX_SIZE; other++) {
    const RubixFaceGrid grid = other != size ? pyramid_find (self, other, 1) : (RubixFaceGrid){ 0 };
    const gboolean is_larger =
        rubix_tracing_get_area (&grid.outline) > 1.2 * rubix_tracing_get_area (&best.outline);

    if (grid.score > GOOD_SCORE && is_larger &&
        grid.score > (rubix_face_grid_overlaps (&grid, found) ? 0.75 : 1.15) * found->score)
      best = grid;
  }
  return best.size != size ? best.size : 0;
}

/* Starts @outline at the corner from which its top runs most nearly to the right. */
static RubixTracing
set_upright (const RubixTracing *outline)
{
  RubixTracing best = *outline;
  double most = -G_MAXDOUBLE;

  for (guint first = 0; first < 4; first++) {
    const RubixTracing turned = rubix_tracing_turn (outline, 0, first);
    const RubixNetPoint *c = turned.corners;
    const double uprightness =
        c[1].x - c[0].x + c[2].x - c[3].x + c[3].y - c[0].y + c[2].y - c[1].y;

    if (uprightness > most)
      best = turned;
    most = MAX (most, uprightness);
  }
  return best;
}

/* 0 unless the finder applies to @puzzle. */
static guint
get_size (const RubixPuzzle *puzzle)
{
  for (guint size = MIN_SIZE; size <= MAX_SIZE; size++)
    if (rubix_cuboid_has_size (puzzle, size, size, size))
      return size;
  return 0;
}

gboolean
rubix_finder_applies_to (const RubixPuzzle *puzzle)
{
  return get_size (puzzle) > 0;
}

gboolean
rubix_find_face (const RubixPicture *picture, const RubixPuzzle *puzzle, RubixFindEffort effort,
                 RubixTracing *tracing, guint *other_size, GError **error)
{
  const gboolean is_thorough = effort == RUBIX_FIND_THOROUGHLY;
  const guint size = get_size (puzzle);
  g_auto (Pyramid) pyramid = { picture };
  RubixFaceGrid grid;
  guint other = 0;

  g_return_val_if_fail (size > 0, FALSE);
  grid = pyramid_find (&pyramid, size, is_thorough ? G_N_ELEMENTS (resolutions) : 1);
  if (is_thorough)
    other = pyramid_find_other_size (&pyramid, size, &grid);
  if (other_size != NULL)
    *other_size = other;
  if (other > 0)
    return rubix_refuse (error, RUBIX_ERROR_SCAN, _ ("This looks like a %s, not a %s"),
                         titles[other], titles[size]);
  if (grid.score < (is_thorough ? FAIR_SCORE : LIVE_SCORE))
    return rubix_refuse (error, RUBIX_ERROR_SCAN, _ ("No face of a %s was found"), titles[size]);
  *tracing = set_upright (&grid.outline);
  return TRUE;
}
