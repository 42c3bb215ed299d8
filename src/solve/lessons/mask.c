#include "solve/lessons/mask.h"

RubixMask
rubix_mask_parse (const RubixFacelets *facelets, const char *text)
{
  RubixMask self;

  for (guint i = 0; i < RUBIX_MAX_FACELETS; i++) {
    self.faces[i] = RUBIX_ANY_FACE;
    self.twins[i] = RUBIX_NO_TWIN;
  }
  rubix_mask_add (&self, facelets, text != NULL ? text : "");
  return self;
}

static void
ask (RubixMask *self, guint facelet, RubixFaceSet faces, guint twin)
{
  self->faces[facelet] = faces;
  self->twins[facelet] = (guint8) twin;
}

static void
add_term (RubixMask *self, const RubixFacelets *facelets, const char **cursor)
{
  const guint facelet = rubix_facelets_read (facelets, cursor);
  const gboolean is_negated = **cursor == '!';
  const char *other;
  RubixFaceSet faces;

  if (**cursor != '=' && !is_negated) {
    for (guint i = 0; i < facelets->n; i++)
      if (facelets->all[i].faces == facelets->all[facelet].faces)
        ask (self, i, 1U << facelets->all[i].face, RUBIX_NO_TWIN);
    return;
  }
  other = *cursor += is_negated ? 2 : 1;
  faces = rubix_facelets_read_faces (facelets, cursor);
  if (__builtin_popcount (faces) > 1) {
    ask (self, facelet, RUBIX_ANY_FACE, rubix_facelets_find (facelets, other));
    return;
  }
  while (**cursor == '|') {
    ++*cursor;
    faces |= rubix_facelets_read_faces (facelets, cursor);
  }
  ask (self, facelet, is_negated ? ~faces : faces, RUBIX_NO_TWIN);
}

void
rubix_mask_add (RubixMask *self, const RubixFacelets *facelets, const char *text)
{
  for (; *text != '\0'; text += strspn (text, " "))
    add_term (self, facelets, &text);
}

RubixMask
rubix_mask_regrip (const RubixMask *self, const RubixFacelets *facelets, guint grip)
{
  const guint8 *images = facelets->turns[grip].images;
  const guint8 *face_images = rubix_facelets_get_grip (facelets, grip)->faces.faces;
  RubixMask turned = *self;

  for (guint i = 0; i < facelets->n; i++) {
    RubixFaceSet faces = 0;

    for (guint face = 0; face < RUBIX_MAX_FACES; face++)
      faces |= (self->faces[i] >> face & 1) << face_images[face];
    ask (&turned, images[i], faces,
         self->twins[i] != RUBIX_NO_TWIN ? images[self->twins[i]] : RUBIX_NO_TWIN);
  }
  return turned;
}

static gboolean
fits_sticker (const RubixMask *self, const RubixFacelets *facelets, const RubixState *state,
              const RubixScheme *scheme, guint sticker)
{
  const guint facelet = facelets->of_sticker[sticker];
  const guint twin = self->twins[facelet];

  if (twin != RUBIX_NO_TWIN)
    return rubix_state_get_color (state, sticker) ==
           rubix_state_get_color (state, facelets->all[twin].sticker);
  return self->faces[facelet] == RUBIX_ANY_FACE ||
         (self->faces[facelet] >> scheme->faces[rubix_state_get_color (state, sticker)] & 1) != 0;
}

gboolean
rubix_mask_matches (const RubixMask *self, const RubixFacelets *facelets, const RubixState *state,
                    const RubixScheme *scheme)
{
  const guint n_stickers = rubix_puzzle_count_stickers (facelets->puzzle);

  for (guint sticker = 0; sticker < n_stickers; sticker++)
    if (!fits_sticker (self, facelets, state, scheme, sticker))
      return FALSE;
  return TRUE;
}

gboolean
rubix_mask_covers (const RubixMask *self, guint facelet)
{
  return self->faces[facelet] != RUBIX_ANY_FACE || self->twins[facelet] != RUBIX_NO_TWIN ||
         memchr (self->twins, (int) facelet, sizeof self->twins) != NULL;
}

gboolean
rubix_mask_pins (const RubixMask *self, guint facelet)
{
  return rubix_mask_covers (self, facelet) && self->twins[facelet] != facelet;
}

guint
rubix_mask_count_matching_places (const RubixMask *self, const RubixFacelets *facelets,
                                  const RubixState *state, const RubixScheme *scheme)
{
  gboolean is_wrong[RUBIX_MAX_FACELETS] = { FALSE };
  guint count = 0;

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (facelets->puzzle); sticker++)
    is_wrong[facelets->of_sticker[sticker]] |=
        !fits_sticker (self, facelets, state, scheme, sticker);
  for (guint i = 0; i < facelets->n; i++) {
    const RubixFacelet *facelet = &facelets->all[i];
    guint place[RUBIX_PLACE_MAX_SIDES], n_sides;
    gboolean is_asked = FALSE, fits = TRUE;

    /* Each place is counted at its first face. */
    if (facelet->face != (guint) __builtin_ctz (facelet->faces))
      continue;
    n_sides = rubix_facelets_list_place (facelets, i, place);
    for (guint j = 0; j < n_sides; j++) {
      is_asked |= rubix_mask_covers (self, place[j]);
      fits &= !is_wrong[place[j]];
    }
    count += is_asked && fits ? 1 : 0;
  }
  return count;
}

RubixGoal *
rubix_mask_to_goal (const RubixMask *self, const RubixFacelets *facelets, const RubixScheme *scheme)
{
  RubixGoal *goal = rubix_goal_new_pattern (facelets->puzzle, scheme);

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (facelets->puzzle); sticker++)
    goal->pattern[sticker] = self->faces[facelets->of_sticker[sticker]];
  return goal;
}
