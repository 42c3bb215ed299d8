/* Handing out the letters of the keyboard to the ends of the axes. */

#include "engine/shapes/polyhedron/vocabulary.h"

/* Best first. The last six have other uses, and q is missing because it quits. */
#define LETTERS "abcdefghijklmorstuwnvpzxy"

typedef struct {
  RubixShapeKey keys[RUBIX_MAX_POLES];
  const char *wishes[RUBIX_MAX_POLES]; /* the letters that each would like */
  guint n_keys;
  gboolean taken[128];
} Keyboard;

static void
offer (Keyboard *self, RubixShapeKey *key, const char *letters, gsize n_letters)
{
  for (gsize i = 0; i < n_letters && key->letter == '\0'; i++) {
    const char letter = g_ascii_tolower (letters[i]);

    if (strchr (LETTERS, letter) != NULL && !self->taken[(int) letter]) {
      self->taken[(int) letter] = TRUE;
      key->letter = letter;
    }
  }
}

static void
add_end (Keyboard *self, const RubixPlatonic *solid, const RubixPole *pole, const RubixGrip *grip)
{
  RubixShapeKey *key = &self->keys[self->n_keys];

  *key = (RubixShapeKey){ .layered = TRUE,
                          .place = rubix_vector_scale (pole->direction, pole->reach) };
  g_strlcpy (key->move, g_ascii_isupper (*grip->name) ? grip->name : grip->wide, sizeof key->move);
  if (pole->kind == RUBIX_POLE_FACE)
    self->wishes[self->n_keys] = &solid->faces[g_bit_nth_lsf (pole->faces, -1)].symbol;
  self->n_keys++;
}

/* A name of one letter gets that letter, and a face its symbol. The rest take a letter of their
 * name or else any. With more ends than letters, the near ends go first: digits reach the far. */
static void
assign_letters (Keyboard *self)
{
  const guint n_served = self->n_keys <= strlen (LETTERS) ? self->n_keys : self->n_keys / 2;

  for (guint i = 0; i < self->n_keys; i++)
    if (strlen (self->keys[i].move) == 1)
      offer (self, &self->keys[i], self->keys[i].move, 1);
  for (guint i = 0; i < n_served; i++)
    if (self->wishes[i] != NULL)
      offer (self, &self->keys[i], self->wishes[i], 1);
  for (guint i = 0; i < n_served; i++)
    offer (self, &self->keys[i], self->keys[i].move, strlen (self->keys[i].move));
  for (guint i = 0; i < self->n_keys; i++)
    offer (self, &self->keys[i], LETTERS, strlen (LETTERS));
}

/* The rotation whose axis is nearest to @direction. */
static RubixShapeKey
find_rotation (const RubixVocabulary *self, const RubixCutSolid *cut, RubixVector direction)
{
  RubixShapeKey key = { .layered = FALSE };
  const RubixGrip *grip = &self->grips[0][0];
  RubixMove move = { 0 };
  double best = 0;

  for (guint axis = 0; axis < self->n_axes; axis++) {
    const double cosine = rubix_vector_dot (cut->axes[axis].near->direction, direction);

    if (fabs (cosine) > best + RUBIX_EPSILON) {
      best = fabs (cosine);
      grip = &self->grips[axis][cosine < 0];
      move = (RubixMove){ (guint8) axis, 0, (guint8) (cut->axes[axis].n_layers - 1) };
    }
  }
  g_snprintf (key.move, sizeof key.move, "%sv",
              g_ascii_isupper (*grip->name) ? grip->name : grip->wide);
  for (guint i = 0; i < self->n_aliases; i++)
    if (rubix_move_same_layers (self->aliases[i].move, move) && strlen (self->aliases[i].name) == 1)
      g_strlcpy (key.move, self->aliases[i].name, sizeof key.move);
  return key;
}

void
rubix_vocabulary_declare_keys (const RubixVocabulary *self, const RubixCutSolid *cut,
                               RubixBlueprint *blueprint)
{
  static const RubixVector directions[] = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } };
  Keyboard keyboard = { .n_keys = 0 };

  for (guint axis = 0; axis < self->n_axes && cut->axes[axis].n_layers > 1; axis++)
    add_end (&keyboard, &cut->solid, cut->axes[axis].near, &self->grips[axis][0]);
  for (guint axis = 0; axis < self->n_axes && cut->axes[axis].n_layers > 1; axis++)
    add_end (&keyboard, &cut->solid, cut->axes[axis].far, &self->grips[axis][1]);
  assign_letters (&keyboard);
  for (guint i = 0; i < keyboard.n_keys; i++)
    rubix_blueprint_add_key (blueprint, &keyboard.keys[i]);

  for (guint i = 0; i < G_N_ELEMENTS (directions); i++) {
    RubixShapeKey key = find_rotation (self, cut, directions[i]);

    offer (&keyboard, &key, &"xyz"[i], 1);
    rubix_blueprint_add_key (blueprint, &key);
  }
}
