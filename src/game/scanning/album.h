#pragma once

/* An album has a place for a shot of each face of a puzzle, and knows which to fill next. Where the
 * faces are few and alike, any may go in any place. Otherwise place n is for face n. */

#include "scan/shot.h"

typedef struct RubixAlbum RubixAlbum;

/* Whether the faces of @puzzle may come in any order, and any way up. */
gboolean rubix_album_can_mix (const RubixPuzzle *puzzle);

/* The places are filled, shown and numbered by their @ranks, from 0; with NULL, in their order. */
RubixAlbum *rubix_album_new (const RubixPuzzle *puzzle, const guint *ranks);
void rubix_album_free (RubixAlbum *self);

const RubixPuzzle *rubix_album_get_puzzle (const RubixAlbum *self);
gboolean rubix_album_takes_any_face (const RubixAlbum *self);
guint rubix_album_count_places (const RubixAlbum *self);
guint rubix_album_count_shots (const RubixAlbum *self);

/* One for each place, and NULL where that is empty. */
RubixShot *const *rubix_album_get_shots (const RubixAlbum *self);

/* A NULL @shot empties @place. Either way, it is no longer to be retaken. */
void rubix_album_set_shot (RubixAlbum *self, guint place, const RubixShot *shot);

guint rubix_album_get_place (const RubixAlbum *self, guint rank);
guint rubix_album_get_rank (const RubixAlbum *self, guint place);

/* Makes @place the target. It keeps its shot until another comes. RUBIX_NONE calls that off. */
void rubix_album_retake (RubixAlbum *self, guint place);

/* The place that is to be retaken, or else the first that is empty, or else RUBIX_NONE. */
guint rubix_album_get_target (const RubixAlbum *self);

/* The face as which the target's shot is traced. */
guint rubix_album_get_target_face (const RubixAlbum *self);

/* A place other than @except whose shot seems to show the same face as @shot, or RUBIX_NONE. */
guint rubix_album_find_twin (const RubixAlbum *self, const RubixShot *shot, guint except);

/* Where a photo's @shot goes: the target, or else the place of a shot that repeats another. It is
 * RUBIX_NONE if the album has no use for it. */
guint rubix_album_find_room (const RubixAlbum *self, const RubixShot *shot);

/* Lists the colors that no shot has at its center, and returns how many there are. That is 0 if the
 * centers are not fixed, or if two faces seem to have the same. @looks is as for the shots. */
guint rubix_album_list_missing (const RubixAlbum *self, const RubixRgb *looks,
                                guint colors[RUBIX_MAX_FACES]);

/* The color at the center of the face for @place, if the other shots leave only one. Or else
 * RUBIX_NONE. */
guint rubix_album_infer_center (const RubixAlbum *self, guint place, const RubixRgb *looks);

/* Replaces every shot with its mirror image. */
void rubix_album_flip (RubixAlbum *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixAlbum, rubix_album_free)
