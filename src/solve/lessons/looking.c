/* How a lesson reads the cube: by the names of its places, and by the colors of its pieces. */

#include <glib/gi18n.h>

#include "solve/lessons/lesson-private.h"
#include "theory/cubies.h"
#include "theory/orbits.h"

/* In the order in which U and y carry them round. */
static const char sides[] = "FLBR";

guint
rubix_lesson_locate (const RubixPuzzle *puzzle, const char *sticker)
{
  const RubixFace *face = rubix_puzzle_get_face (puzzle, rubix_cuboid_find_face (*sticker));
  const guint32 faces = rubix_place_name_get_faces (sticker);

  for (guint i = face->first_sticker; i < face->first_sticker + face->n_stickers; i++)
    if (rubix_puzzle_get_piece (puzzle, rubix_puzzle_get_sticker (puzzle, i)->piece)->faces ==
        faces)
      return i;
  g_assert_not_reached ();
}

const char *
rubix_lesson_skip_place (const char *pattern)
{
  pattern += strcspn (pattern, " ");
  return pattern + (*pattern == ' ');
}

guint
rubix_lesson_get_color (const RubixLesson *self, const char *sticker)
{
  return rubix_state_get_color (
      self->state, rubix_lesson_locate (rubix_state_get_puzzle (self->state), sticker));
}

void
rubix_lesson_find (const RubixLesson *self, const guint *colors, guint n_colors,
                   RubixPlaceName place)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (self->state);
  const RubixScheme usual = rubix_scheme_get_usual ();
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
  g_autofree guint8 *shown = rubix_state_dup_colors (self->state);
  const RubixOrbit *orbit = rubix_orbits_get_orbit (orbits, 0);
  guint32 wanted = 0;
  guint point = 0;

  for (guint i = 0; i < n_colors; i++)
    wanted |= 1U << colors[i];
  for (guint i = 1; orbit->n_stickers != n_colors; i++)
    orbit = rubix_orbits_get_orbit (orbits, i);
  while (rubix_orbit_read_faces (orbit, point, shown, &usual) != wanted) {
    point += orbit->n_orientations;
    g_assert (point < orbit->n_points);
  }
  memset (place, 0, sizeof (RubixPlaceName));
  for (guint i = 0; i < n_colors; i++) {
    const guint *sticker = rubix_orbit_get_stickers (orbit, point);

    while (shown[*sticker] != colors[i])
      sticker++;
    place[i] = RUBIX_CUBOID_LETTERS[rubix_puzzle_get_sticker (puzzle, *sticker)->face];
  }
}

gboolean
rubix_lesson_shows (const RubixLesson *self, const char *pattern, guint color)
{
  if (color == RUBIX_NONE)
    color = rubix_lesson_get_color (self, pattern);
  while (*pattern != '\0' && rubix_lesson_get_color (self, pattern) == color)
    pattern = rubix_lesson_skip_place (pattern);
  return *pattern == '\0';
}

void
rubix_lesson_carry_pattern (char *pattern, guint quarters)
{
  for (; *pattern != '\0'; pattern++)
    if (strchr (sides, *pattern) != NULL)
      *pattern = sides[((guint) (strchr (sides, *pattern) - sides) + quarters) % 4];
}

guint
rubix_lesson_seek (const RubixLesson *self, const char *pattern, guint color)
{
  g_autofree char *source = g_strdup (pattern);

  for (guint quarters = 0; quarters < 4; quarters++) {
    if (rubix_lesson_shows (self, source, color))
      return quarters;
    rubix_lesson_carry_pattern (source, 3);
  }
  return RUBIX_NONE;
}

static guint
get_sides (const char *place)
{
  guint found = 0;

  for (guint i = 0; i < 4; i++)
    found |= (guint) (strchr (place, sides[i]) != NULL) << i;
  return found;
}

guint
rubix_lesson_count_quarters (const char *from, const char *to)
{
  RubixPlaceName place;
  guint quarters = 0;

  g_strlcpy (place, from, sizeof place);
  for (; quarters < 3 && get_sides (place) != get_sides (to); quarters++)
    rubix_lesson_carry_pattern (place, 1);
  return quarters;
}

guint
rubix_lesson_find_opposite (const RubixState *state, guint color)
{
  const RubixScheme scheme = rubix_scheme_deduce (state);
  guint opposite = 0;

  while (scheme.faces[opposite] != (scheme.faces[color] + 3) % 6)
    opposite++;
  return opposite;
}

char *
rubix_lesson_name_piece (const RubixLesson *self, const char *place)
{
  const gsize length = strlen (place);
  const char *names[3] = { NULL };

  for (gsize i = 0; i < length; i++) {
    RubixPlaceName sticker = { 0 };

    for (gsize j = 0; j < length; j++)
      sticker[j] = place[(i + j) % length];
    names[i] = self->color_names[rubix_lesson_get_color (self, sticker)];
  }
  if (length == 2)
    return g_strdup_printf (_ ("the %s and %s edge"), names[0], names[1]);
  return g_strdup_printf (_ ("the %s, %s and %s corner"), names[0], names[1], names[2]);
}

char *
rubix_lesson_point_out (const RubixLesson *self, const char *place)
{
  static const struct {
    char face;
    const char *word;
  } words[] = {
    { 'U', NC_ ("place", "top") },   { 'D', NC_ ("place", "bottom") },
    { 'F', NC_ ("place", "front") }, { 'B', NC_ ("place", "back") },
    { 'L', NC_ ("place", "left") },  { 'R', NC_ ("place", "right") },
  };
  g_autofree char *name = rubix_lesson_name_piece (self, place);
  g_autoptr (GString) where = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (strchr (place, words[i].face) != NULL)
      g_string_append_printf (where, " %s", g_dpgettext2 (NULL, "place", words[i].word));
  return g_strdup_printf ("%s (%s)", name, where->str + 1);
}
