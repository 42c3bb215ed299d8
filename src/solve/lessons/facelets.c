#include "solve/lessons/facelets.h"

#include "base/memo.h"

#define N_PUZZLES_KEPT 4

static guint
find_facelet (const RubixFacelets *self, guint face, RubixFaceSet faces)
{
  guint i = 0;

  while (i < self->n && (self->all[i].face != face || self->all[i].faces != faces))
    i++;
  return i;
}

static gpointer
build (gconstpointer data, GError **error)
{
  const RubixPuzzle *puzzle = data;
  RubixFacelets *self = g_atomic_rc_box_new0 (RubixFacelets);

  self->puzzle = rubix_puzzle_ref (puzzle);
  self->of_sticker = g_malloc (rubix_puzzle_count_stickers (puzzle));
  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++) {
    const RubixSticker *sticker = rubix_puzzle_get_sticker (puzzle, i);
    const RubixFaceSet faces = rubix_puzzle_get_piece (puzzle, sticker->piece)->faces;

    self->of_sticker[i] = (guint8) find_facelet (self, sticker->face, faces);
    g_assert (self->of_sticker[i] < RUBIX_MAX_FACELETS);
    if (self->of_sticker[i] == self->n)
      self->all[self->n++] = (RubixFacelet){ sticker->face, faces, i };
  }
  self->grips = rubix_grips_list_about_faces (puzzle);
  self->turns = g_new0 (RubixFaceletMap, self->grips->len);
  for (guint grip = 0; grip < self->grips->len; grip++)
    self->turns[grip] =
        rubix_facelets_follow (self, rubix_facelets_get_grip (self, grip)->rotations);
  return self;
}

RubixFacelets *
rubix_facelets_get (const RubixPuzzle *puzzle)
{
  static RubixMemo memo = { N_PUZZLES_KEPT, g_atomic_rc_box_acquire,
                            (GDestroyNotify) rubix_facelets_unref };

  return rubix_memo_get (&memo, rubix_puzzle_get_name (puzzle), build, puzzle, NULL, NULL);
}

static void
clear (gpointer data)
{
  RubixFacelets *self = data;

  g_free (self->turns);
  g_array_unref (self->grips);
  g_free (self->of_sticker);
  rubix_puzzle_unref (self->puzzle);
}

void
rubix_facelets_unref (RubixFacelets *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* The longest name wins, so a Megaminx's "FR" is one face. */
static guint
read_face (const RubixPuzzle *puzzle, const char **cursor)
{
  guint found = 0;
  gsize longest = 0;

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const char *name = rubix_puzzle_get_face (puzzle, face)->name;

    if (**cursor == *name && g_str_has_prefix (*cursor, name) && strlen (name) > longest) {
      found = face;
      longest = strlen (name);
    }
  }
  g_assert (longest > 0);
  *cursor += longest + ((*cursor)[longest] == '_');
  return found;
}

RubixFaceSet
rubix_facelets_read_faces (const RubixFacelets *self, const char **cursor)
{
  RubixFaceSet faces = 0;

  while (g_ascii_isupper (**cursor))
    faces |= 1U << read_face (self->puzzle, cursor);
  return faces;
}

guint
rubix_facelets_read (const RubixFacelets *self, const char **cursor)
{
  const guint face = read_face (self->puzzle, cursor);
  const guint found =
      find_facelet (self, face, 1U << face | rubix_facelets_read_faces (self, cursor));

  g_assert (found < self->n);
  return found;
}

guint
rubix_facelets_find (const RubixFacelets *self, const char *name)
{
  return rubix_facelets_read (self, &name);
}

guint
rubix_facelets_list_place (const RubixFacelets *self, guint facelet,
                           guint place[RUBIX_PLACE_MAX_SIDES])
{
  guint n = 0;

  place[n++] = facelet;
  for (guint i = 0; i < self->n && n < RUBIX_PLACE_MAX_SIDES; i++)
    if (i != facelet && self->all[i].faces == self->all[facelet].faces)
      place[n++] = i;
  return n;
}

RubixFaceletMap
rubix_facelets_follow (const RubixFacelets *self, const RubixAlgorithm *moves)
{
  g_autoptr (RubixStickerValues) origins =
      rubix_sticker_values_new (self->puzzle, self->of_sticker);
  RubixFaceletMap map = { { 0 } };

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++)
    rubix_sticker_values_turn (origins, rubix_algorithm_get_move (moves, i));
  for (guint i = 0; i < self->n; i++)
    map.images[rubix_sticker_values_get (origins, self->all[i].sticker)] = (guint8) i;
  return map;
}

guint
rubix_facelet_map_find_origin (const RubixFaceletMap *self, guint facelet)
{
  return (guint) ((const guint8 *) memchr (self->images, (int) facelet, sizeof self->images) -
                  self->images);
}

static guint
find_grip (const RubixFacelets *self, const RubixScheme *faces)
{
  guint grip = 0;

  /* The first two faces are never parallel, and so settle the rest. */
  while (memcmp (&rubix_facelets_get_grip (self, grip)->faces, faces, 2) != 0)
    grip++;
  return grip;
}

guint
rubix_facelets_join_grips (const RubixFacelets *self, guint first, guint second)
{
  const RubixScheme faces = rubix_scheme_transform (&rubix_facelets_get_grip (self, first)->faces,
                                                    &rubix_facelets_get_grip (self, second)->faces);

  return find_grip (self, &faces);
}

guint
rubix_facelets_follow_grip (const RubixFacelets *self, const RubixAlgorithm *rotations)
{
  const RubixFaceletMap map = rubix_facelets_follow (self, rotations);
  RubixScheme faces = rubix_scheme_get_usual ();

  for (guint i = 0; i < self->n; i++)
    faces.faces[self->all[i].face] = (guint8) self->all[map.images[i]].face;
  return find_grip (self, &faces);
}

RubixGripSet
rubix_facelets_span_grips (const RubixFacelets *self, const RubixAlgorithm *rotations)
{
  RubixGripSet grips = 1, known = 0;

  while (grips != known) {
    known = grips;
    for (guint i = 0; i < rubix_algorithm_get_length (rotations); i++) {
      g_autoptr (RubixAlgorithm) one = rubix_algorithm_new ();
      guint next;

      rubix_algorithm_append (one, rubix_algorithm_get_move (rotations, i));
      next = rubix_facelets_follow_grip (self, one);
      for (guint grip = 0; grip < self->grips->len; grip++)
        if ((grips >> grip & 1) != 0)
          grips |= (RubixGripSet) 1 << rubix_facelets_join_grips (self, grip, next);
    }
  }
  return grips;
}

guint
rubix_facelets_get_bottom (const RubixFacelets *self)
{
  const char *name = "D";

  return read_face (self->puzzle, &name);
}

guint
rubix_facelets_put_down (const RubixFacelets *self, guint face)
{
  guint grip = 0;

  while (rubix_facelets_get_grip (self, grip)->faces.faces[face] !=
         rubix_facelets_get_bottom (self))
    grip++;
  return grip;
}

RubixState *
rubix_facelets_hold_solved (const RubixFacelets *self, guint color, RubixScheme *scheme)
{
  const RubixGrip *grip = rubix_facelets_get_grip (self, rubix_facelets_put_down (self, color));
  RubixState *state = rubix_state_new_solved (self->puzzle);

  rubix_algorithm_apply (grip->rotations, state);
  if (scheme != NULL)
    *scheme = grip->faces;
  return state;
}
