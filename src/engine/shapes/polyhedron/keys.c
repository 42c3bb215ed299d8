#include "engine/shapes/polyhedron/keys.h"

/* Best first. The last six have other uses, and q is missing because it quits. */
#define LETTERS "abcdefghijklmorstuwnvpzxy"

typedef struct {
  RubixShapeKey keys[RUBIX_MAX_POLES];
  const char *symbols[RUBIX_MAX_POLES]; /* a face's symbol, or NULL */
  guint n_keys;
  gboolean taken[128];
} Keyboard;

/* Gives @key the first of @letters that is free, unless it has a letter already. */
static void
try_letters (Keyboard *self, RubixShapeKey *key, const char *letters, gsize n_letters)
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
add_end (Keyboard *self, const RubixPlatonic *solid, const RubixPole *pole, const char *name)
{
  RubixShapeKey *key = &self->keys[self->n_keys];

  *key = (RubixShapeKey){ .layered = TRUE,
                          .place = rubix_vector_scale (pole->direction, pole->reach) };
  g_strlcpy (key->move, name, sizeof key->move);
  if (pole->kind == RUBIX_POLE_FACE)
    self->symbols[self->n_keys] = &solid->faces[g_bit_nth_lsf (pole->faces, -1)].symbol;
  self->n_keys++;
}

/* A name of one letter gets that letter, and a face its symbol. The rest take a letter of their
 * name or else any. With more ends than letters, the near ends go first, since a layer's number
 * reaches the far ones. */
static void
assign_letters (Keyboard *self)
{
  const guint n_first = self->n_keys <= strlen (LETTERS) ? self->n_keys : self->n_keys / 2;

  for (guint i = 0; i < self->n_keys; i++)
    if (strlen (self->keys[i].move) == 1)
      try_letters (self, &self->keys[i], self->keys[i].move, 1);
  for (guint i = 0; i < n_first; i++)
    if (self->symbols[i] != NULL)
      try_letters (self, &self->keys[i], self->symbols[i], 1);
  for (guint i = 0; i < n_first; i++)
    try_letters (self, &self->keys[i], self->keys[i].move, strlen (self->keys[i].move));
  for (guint i = 0; i < self->n_keys; i++)
    try_letters (self, &self->keys[i], LETTERS, strlen (LETTERS));
}

/* The rotation whose axis is nearest to @direction. */
static RubixShapeKey
find_rotation (const RubixCutSolid *cut, const RubixMoveNames *names, RubixVector direction)
{
  RubixShapeKey key = { .layered = FALSE };
  gboolean far = FALSE;
  RubixMove move = { 0 };
  const char *letter;
  double best = 0;

  for (guint axis = 0; axis < rubix_move_names_count_axes (names); axis++) {
    const double cosine = rubix_vector_dot (cut->axes[axis].near->direction, direction);

    if (fabs (cosine) > best + RUBIX_EPSILON) {
      best = fabs (cosine);
      far = cosine < 0;
      move = (RubixMove){ (guint8) axis, 0, (guint8) (cut->axes[axis].n_layers - 1) };
    }
  }
  letter = rubix_move_names_find_letter (names, move);
  if (letter != NULL)
    g_strlcpy (key.move, letter, sizeof key.move);
  else
    g_snprintf (key.move, sizeof key.move, "%sv", rubix_move_names_get_end (names, move.axis, far));
  return key;
}

void
rubix_polyhedron_add_keys (const RubixCutSolid *cut, const RubixMoveNames *names, GArray *keys)
{
  static const RubixVector directions[] = { { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 } };
  const guint n_axes = rubix_move_names_count_axes (names);
  Keyboard keyboard = { .n_keys = 0 };

  for (gboolean far = FALSE; far <= TRUE; far++)
    for (guint axis = 0; axis < n_axes && cut->axes[axis].n_layers > 1; axis++)
      add_end (&keyboard, &cut->solid, far ? cut->axes[axis].far : cut->axes[axis].near,
               rubix_move_names_get_end (names, axis, far));
  assign_letters (&keyboard);
  g_array_append_vals (keys, keyboard.keys, keyboard.n_keys);

  for (guint i = 0; i < G_N_ELEMENTS (directions); i++) {
    RubixShapeKey key = find_rotation (cut, names, directions[i]);

    try_letters (&keyboard, &key, &"xyz"[i], 1);
    g_array_append_val (keys, key);
  }
}
