#include "solve/lessons/recognition.h"

#include "theory/cubies.h"
#include "theory/orbits.h"

/* In the order in which U and y carry them round. */
static const char sides[] = "FLBR";

guint
rubix_sticker_locate (const RubixPuzzle *puzzle, const char *sticker)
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
rubix_pattern_skip_place (const char *pattern)
{
  pattern += strcspn (pattern, " ");
  return pattern + (*pattern == ' ');
}

guint
rubix_sticker_get_color (const RubixState *state, const char *sticker)
{
  return rubix_state_get_color (state,
                                rubix_sticker_locate (rubix_state_get_puzzle (state), sticker));
}

void
rubix_piece_locate (const RubixState *state, const guint *colors, guint n_colors,
                    RubixPlaceName place)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixScheme usual = rubix_scheme_get_usual ();
  g_autoptr (RubixOrbits) orbits = rubix_orbits_get (puzzle);
  g_autofree guint8 *shown = rubix_state_dup_colors (state);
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
rubix_pattern_shows (const RubixState *state, const char *pattern, guint color)
{
  if (color == RUBIX_NONE)
    color = rubix_sticker_get_color (state, pattern);
  while (*pattern != '\0' && rubix_sticker_get_color (state, pattern) == color)
    pattern = rubix_pattern_skip_place (pattern);
  return *pattern == '\0';
}

void
rubix_pattern_carry (char *pattern, guint quarters)
{
  for (; *pattern != '\0'; pattern++)
    if (strchr (sides, *pattern) != NULL)
      *pattern = sides[((guint) (strchr (sides, *pattern) - sides) + quarters) % 4];
}

guint
rubix_pattern_seek (const RubixState *state, const char *pattern, guint color)
{
  g_autofree char *source = g_strdup (pattern);

  for (guint quarters = 0; quarters < 4; quarters++) {
    if (rubix_pattern_shows (state, source, color))
      return quarters;
    rubix_pattern_carry (source, 3);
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
rubix_place_count_quarters (const char *from, const char *to)
{
  RubixPlaceName place;
  guint quarters = 0;

  g_strlcpy (place, from, sizeof place);
  for (; quarters < 3 && get_sides (place) != get_sides (to); quarters++)
    rubix_pattern_carry (place, 1);
  return quarters;
}

guint
rubix_color_find_opposite (const RubixState *state, guint color)
{
  const RubixScheme scheme = rubix_scheme_deduce (state);
  guint opposite = 0;

  while (scheme.faces[opposite] != (scheme.faces[color] + 3) % 6)
    opposite++;
  return opposite;
}
