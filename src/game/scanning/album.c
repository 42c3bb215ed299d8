#include "game/scanning/album.h"

#include "scan/congruence.h"
#include "scan/fit/jigsaw.h"

struct RubixAlbum {
  RubixPuzzle *puzzle;
  guint n_places;
  gboolean takes_any_face;
  RubixShot *shots[RUBIX_MAX_FACES];
  guint ranks[RUBIX_MAX_FACES];
  guint retaken; /* a place, or RUBIX_NONE */
};

static gboolean
is_like_first_face (const RubixPuzzle *puzzle, guint face)
{
  const guint n_corners = rubix_tracing_of_face (puzzle, face).n_corners;

  for (guint first = 0; first < n_corners; first++) {
    g_autofree guint *under = rubix_congruence_find (puzzle, 0, face, first);

    if (under != NULL)
      return TRUE;
  }
  return FALSE;
}

gboolean
rubix_album_can_mix (const RubixPuzzle *puzzle)
{
  if (rubix_puzzle_count_faces (puzzle) > RUBIX_MAX_FREE_COLORS)
    return FALSE;
  for (guint face = 1; face < rubix_puzzle_count_faces (puzzle); face++)
    if (!is_like_first_face (puzzle, face))
      return FALSE;
  return TRUE;
}

RubixAlbum *
rubix_album_new (const RubixPuzzle *puzzle, const guint *ranks)
{
  RubixAlbum *self = g_new (RubixAlbum, 1);

  *self = (RubixAlbum){ rubix_puzzle_ref (puzzle), rubix_puzzle_count_faces (puzzle),
                        rubix_album_can_mix (puzzle), .retaken = RUBIX_NONE };
  for (guint place = 0; place < self->n_places; place++)
    self->ranks[place] = ranks != NULL ? ranks[place] : place;
  return self;
}

void
rubix_album_free (RubixAlbum *self)
{
  for (guint place = 0; place < self->n_places; place++)
    rubix_album_set_shot (self, place, NULL);
  rubix_puzzle_unref (self->puzzle);
  g_free (self);
}

const RubixPuzzle *
rubix_album_get_puzzle (const RubixAlbum *self)
{
  return self->puzzle;
}

gboolean
rubix_album_takes_any_face (const RubixAlbum *self)
{
  return self->takes_any_face;
}

guint
rubix_album_count_places (const RubixAlbum *self)
{
  return self->n_places;
}

guint
rubix_album_count_shots (const RubixAlbum *self)
{
  guint count = 0;

  for (guint place = 0; place < self->n_places; place++)
    count += self->shots[place] != NULL;
  return count;
}

RubixShot *const *
rubix_album_get_shots (const RubixAlbum *self)
{
  return self->shots;
}

void
rubix_album_set_shot (RubixAlbum *self, guint place, const RubixShot *shot)
{
  g_autoptr (RubixShot) old = self->shots[place];

  self->shots[place] = shot != NULL ? rubix_shot_ref (shot) : NULL;
  if (self->retaken == place)
    self->retaken = RUBIX_NONE;
}

guint
rubix_album_get_place (const RubixAlbum *self, guint rank)
{
  guint place = 0;

  while (self->ranks[place] != rank)
    place++;
  return place;
}

guint
rubix_album_get_rank (const RubixAlbum *self, guint place)
{
  return self->ranks[place];
}

void
rubix_album_retake (RubixAlbum *self, guint place)
{
  self->retaken = place;
}

guint
rubix_album_get_target (const RubixAlbum *self)
{
  if (self->retaken != RUBIX_NONE)
    return self->retaken;
  for (guint rank = 0; rank < self->n_places; rank++)
    if (self->shots[rubix_album_get_place (self, rank)] == NULL)
      return rubix_album_get_place (self, rank);
  return RUBIX_NONE;
}

guint
rubix_album_get_target_face (const RubixAlbum *self)
{
  return self->takes_any_face ? 0 : rubix_album_get_target (self);
}

guint
rubix_album_find_twin (const RubixAlbum *self, const RubixShot *shot, guint except)
{
  for (guint place = 0; place < self->n_places; place++)
    if (place != except && self->shots[place] != NULL &&
        rubix_shot_matches (shot, self->shots[place]))
      return place;
  return RUBIX_NONE;
}

guint
rubix_album_find_room (const RubixAlbum *self, const RubixShot *shot)
{
  const guint target = rubix_album_get_target (self);

  if (target != RUBIX_NONE || rubix_album_find_twin (self, shot, RUBIX_NONE) != RUBIX_NONE)
    return target;
  for (guint place = self->n_places; place-- > 0;)
    if (rubix_album_find_twin (self, self->shots[place], place) != RUBIX_NONE)
      return place;
  return RUBIX_NONE;
}

guint
rubix_album_list_missing (const RubixAlbum *self, const RubixRgb *looks,
                          guint colors[RUBIX_MAX_FACES])
{
  const guint32 missing =
      rubix_shots_find_missing_centers (self->puzzle, self->shots, self->n_places, looks);
  guint n_missing = 0;

  for (guint color = 0; color < self->n_places; color++)
    if (missing >> color & 1)
      colors[n_missing++] = color;
  return n_missing;
}

guint
rubix_album_infer_center (const RubixAlbum *self, guint place, const RubixRgb *looks)
{
  RubixAlbum others = *self;
  guint missing[RUBIX_MAX_FACES];

  others.shots[place] = NULL;
  return rubix_album_list_missing (&others, looks, missing) == 1 ? missing[0] : RUBIX_NONE;
}

void
rubix_album_flip (RubixAlbum *self)
{
  for (guint place = 0; place < self->n_places; place++)
    if (self->shots[place] != NULL) {
      g_autoptr (RubixShot) shot = rubix_shot_flip (self->shots[place]);

      rubix_album_set_shot (self, place, shot);
    }
}
