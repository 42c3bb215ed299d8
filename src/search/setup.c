#include "search/setup.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "theory/grips.h"
#include "theory/scheme.h"

typedef struct {
  const RubixGenerators *generators;
  guint n_stickers;
  guint8 *colors;
  RubixFaceSet *present; /* [first sticker of an orbit]: the colors that the orbit has */
} Start;

static gboolean
can_show (const Start *start, guint sticker, guint color)
{
  return (start->present[start->generators->sticker_orbits[sticker]] >> color & 1) != 0;
}

static RubixFaceSet *
add_pattern (RubixSetup *self, const Start *start)
{
  g_array_set_size (self->patterns, self->patterns->len + start->n_stickers);
  return &g_array_index (self->patterns, RubixFaceSet, self->patterns->len - start->n_stickers);
}

static guint
get_face (const Start *start, guint sticker)
{
  return rubix_puzzle_get_sticker (start->generators->puzzle, sticker)->face;
}

/* @colors receives the color of each face. */
static gboolean
can_solve_as (const Start *start, const RubixScheme *scheme, const RubixScheme *symmetry,
              guint8 *colors)
{
  for (guint8 color = 0; color < rubix_puzzle_count_faces (start->generators->puzzle); color++)
    colors[symmetry->faces[scheme->faces[color]]] = color;
  for (guint sticker = 0; sticker < start->n_stickers; sticker++)
    if (!can_show (start, sticker, colors[get_face (start, sticker)]))
      return FALSE;
  return TRUE;
}

static void
add_solved (RubixSetup *self, const Start *start, const GArray *symmetries, RubixScheme *scheme)
{
  const RubixScheme *symmetry = (const RubixScheme *) symmetries->data;
  guint8 colors[RUBIX_MAX_FACES] = { 0 };
  guint first = 0;

  while (first < symmetries->len && !can_solve_as (start, scheme, &symmetry[first], colors))
    first++;
  if (first == symmetries->len)
    return;
  *scheme = rubix_scheme_transform (scheme, &symmetry[first]);
  for (guint i = 0; i < symmetries->len; i++)
    if (can_solve_as (start, scheme, &symmetry[i], colors)) {
      RubixFaceSet *pattern = add_pattern (self, start);

      for (guint sticker = 0; sticker < start->n_stickers; sticker++)
        pattern[sticker] = 1U << scheme->faces[colors[get_face (start, sticker)]];
    }
}

static void
add_state (RubixSetup *self, const Start *start, const RubixState *held, const RubixScheme *scheme)
{
  g_autofree guint8 *colors = rubix_state_dup_colors (held);
  RubixFaceSet *pattern;

  for (guint sticker = 0; sticker < start->n_stickers; sticker++)
    if (colors[sticker] != RUBIX_BLANK && !can_show (start, sticker, colors[sticker]))
      return;
  pattern = add_pattern (self, start);
  for (guint sticker = 0; sticker < start->n_stickers; sticker++)
    pattern[sticker] =
        colors[sticker] != RUBIX_BLANK ? 1U << scheme->faces[colors[sticker]] : RUBIX_ANY_FACE;
}

static gboolean
check_pattern (const Start *start, const RubixGoal *goal, GError **error)
{
  const RubixPuzzle *puzzle = start->generators->puzzle;

  for (guint sticker = 0; sticker < start->n_stickers; sticker++) {
    g_autoptr (GString) name = NULL;
    gboolean fits = FALSE;

    for (guint color = 0; color < rubix_puzzle_count_faces (puzzle) && !fits; color++)
      fits = (goal->pattern[sticker] >> goal->scheme.faces[color] & 1) != 0 &&
             can_show (start, sticker, color);
    if (fits)
      continue;
    name = g_string_new (NULL);
    rubix_puzzle_append_sticker_name (puzzle, sticker, name);
    return rubix_refuse (
        error, RUBIX_ERROR_UNREACHABLE,
        rubix_puzzle_is_middle (puzzle, sticker)
            ? _ ("The goal wants another color on the center %s, which these moves cannot bring "
                 "there; is the puzzle held another way?")
            : _ ("The goal wants a color on sticker %s that these moves can never bring there"),
        name->str);
  }
  return TRUE;
}

gboolean
rubix_setup_init (RubixSetup *self, const RubixGenerators *generators, const GArray *symmetries,
                  const RubixRequest *request, GError **error)
{
  const RubixGoal *goal = request->goal;
  const guint n_stickers = rubix_puzzle_count_stickers (generators->puzzle);
  g_autofree RubixFaceSet *present = g_new0 (RubixFaceSet, n_stickers);
  const Start start = { generators, n_stickers, rubix_state_dup_colors (request->state), present };
  RubixScheme scheme =
      rubix_goal_is_pattern (goal) ? goal->scheme : rubix_scheme_deduce (request->state);

  *self = (RubixSetup){ start.colors, g_array_new (FALSE, FALSE, sizeof (RubixFaceSet)) };
  for (guint sticker = 0; sticker < n_stickers; sticker++)
    present[generators->sticker_orbits[sticker]] |= 1U << start.colors[sticker];
  if (goal == NULL) {
    add_solved (self, &start, symmetries, &scheme);
  } else if (goal->pattern == NULL) {
    g_autoptr (GPtrArray) grips = rubix_grips_hold (goal->state);

    for (guint i = 0; i < grips->len; i++)
      add_state (self, &start, grips->pdata[i], &scheme);
  } else if (check_pattern (&start, goal, error)) {
    g_array_append_vals (self->patterns, goal->pattern, n_stickers);
  } else {
    return FALSE;
  }
  for (guint sticker = 0; sticker < n_stickers; sticker++)
    self->faces[sticker] = scheme.faces[start.colors[sticker]];
  return TRUE;
}

void
rubix_setup_clear (RubixSetup *self)
{
  g_clear_pointer (&self->faces, g_free);
  g_clear_pointer (&self->patterns, g_array_unref);
}
