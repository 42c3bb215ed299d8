/* A symmetry is fixed by where it takes two faces that are not parallel, and by whether it
 * mirrors. So all of them are found by trying each pair of faces. */

#include "theory/symmetries.h"

/* Three directions at right angles. */
typedef struct {
  RubixVector x, y, z;
} Frame;

static RubixVector
normal_of (const RubixPuzzle *puzzle, guint face)
{
  return rubix_puzzle_get_face (puzzle, face)->normal;
}

static gboolean
find_frame (const RubixPuzzle *puzzle, guint first, guint second, Frame *frame)
{
  const RubixVector x = normal_of (puzzle, first);
  const RubixVector across = rubix_vector_cross (x, normal_of (puzzle, second));

  if (rubix_vector_length (across) < RUBIX_EPSILON)
    return FALSE;
  frame->x = x;
  frame->y = rubix_vector_normalize (across);
  frame->z = rubix_vector_cross (frame->x, frame->y);
  return TRUE;
}

static RubixVector
carry (const Frame *from, const Frame *to, RubixVector v)
{
  RubixVector result = rubix_vector_scale (to->x, rubix_vector_dot (v, from->x));

  result = rubix_vector_advance (result, to->y, rubix_vector_dot (v, from->y));
  return rubix_vector_advance (result, to->z, rubix_vector_dot (v, from->z));
}

static guint
find_face (const RubixPuzzle *puzzle, RubixVector normal, guint n_stickers)
{
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++)
    if (rubix_vector_near (normal_of (puzzle, face), normal) &&
        rubix_puzzle_get_face (puzzle, face)->n_stickers == n_stickers)
      return face;
  return RUBIX_NONE;
}

static void
add_if_symmetry (GArray *symmetries, const RubixPuzzle *puzzle, const Frame *from, const Frame *to)
{
  RubixScheme symmetry = { { 0 } };

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const guint image = find_face (puzzle, carry (from, to, normal_of (puzzle, face)),
                                   rubix_puzzle_get_face (puzzle, face)->n_stickers);

    if (image == RUBIX_NONE)
      return;
    symmetry.faces[face] = (guint8) image;
  }
  g_array_append_val (symmetries, symmetry);
}

static double
cosine_between (const RubixPuzzle *puzzle, guint a, guint b)
{
  return rubix_vector_dot (normal_of (puzzle, a), normal_of (puzzle, b));
}

GArray *
rubix_symmetries_list (const RubixPuzzle *puzzle, gboolean mirrored)
{
  const guint n_faces = rubix_puzzle_count_faces (puzzle);

  GArray *symmetries = g_array_new (FALSE, FALSE, sizeof (RubixScheme));
  guint partner = 1;
  Frame from, to;

  while (!find_frame (puzzle, 0, partner, &from))
    partner++;
  for (guint a = 0; a < n_faces; a++)
    for (guint b = 0; b < n_faces; b++) {
      if (fabs (cosine_between (puzzle, a, b) - cosine_between (puzzle, 0, partner)) >
              RUBIX_EPSILON ||
          !find_frame (puzzle, a, b, &to))
        continue;
      add_if_symmetry (symmetries, puzzle, &from, &to);
      to.y = rubix_vector_scale (to.y, -1);
      if (mirrored)
        add_if_symmetry (symmetries, puzzle, &from, &to);
    }
  return symmetries;
}
