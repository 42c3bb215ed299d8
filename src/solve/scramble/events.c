#include "solve/scramble/events.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "solve/scramble/variants.h"

/* A puzzle's plain event comes before its others. */
static const RubixEvent events[] = {
  { "333", N_ ("3×3×3 Cube"), "3x3x3", rubix_scramble_new_competition },
  { "222", N_ ("2×2×2 Cube"), "2x2x2", rubix_scramble_new_competition },
  { "444", N_ ("4×4×4 Cube"), "4x4x4", rubix_scramble_new_competition },
  { "555", N_ ("5×5×5 Cube"), "5x5x5", rubix_scramble_new_competition },
  { "666", N_ ("6×6×6 Cube"), "6x6x6", rubix_scramble_new_competition },
  { "777", N_ ("7×7×7 Cube"), "7x7x7", rubix_scramble_new_competition },
  { "333bf", N_ ("3×3×3 Blindfolded"), "3x3x3", rubix_scramble_new_blindfolded,
    RUBIX_EVENT_BLINDFOLDED },
  { "333fm", N_ ("3×3×3 Fewest Moves"), "3x3x3", rubix_scramble_new_fewest_moves,
    RUBIX_EVENT_FEWEST_MOVES },
  { "333oh", N_ ("3×3×3 One-Handed"), "3x3x3", rubix_scramble_new_competition },
  { "clock", N_ ("Clock"), "clock", rubix_scramble_new_competition },
  { "fto", N_ ("Face-Turning Octahedron"), "fto", rubix_scramble_new_competition },
  { "minx", N_ ("Megaminx"), "megaminx", rubix_scramble_new_competition },
  { "pyram", N_ ("Pyraminx"), "pyraminx", rubix_scramble_new_competition },
  { "skewb", N_ ("Skewb"), "skewb", rubix_scramble_new_competition },
  { "sq1", N_ ("Square-1"), "square-1", rubix_scramble_new_competition },
  { "444bf", N_ ("4×4×4 Blindfolded"), "4x4x4", rubix_scramble_new_blindfolded,
    RUBIX_EVENT_BLINDFOLDED },
  { "555bf", N_ ("5×5×5 Blindfolded"), "5x5x5", rubix_scramble_new_blindfolded,
    RUBIX_EVENT_BLINDFOLDED },
  { "333mbf", N_ ("3×3×3 Multi-Blind"), "3x3x3", rubix_scramble_new_blindfolded,
    RUBIX_EVENT_BLINDFOLDED, .has_several_cubes = TRUE },
  { "333ft", N_ ("3×3×3 With Feet"), "3x3x3", rubix_scramble_new_competition, .is_retired = TRUE },
  { NULL },
};

const RubixEvent *
rubix_event_list (void)
{
  return events;
}

const RubixEvent *
rubix_event_find (const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);
  g_autofree char *quoted = NULL;

  for (const RubixEvent *event = events; event->id != NULL; event++) {
    if (g_ascii_strcasecmp (event->id, id) == 0)
      return event;
    g_string_append_printf (ids, "%s%s", ids->len > 0 ? ", " : "", event->id);
  }
  quoted = rubix_text_excerpt (id, -1);
  rubix_refuse (error, RUBIX_ERROR_PUZZLE, _ ("There is no event “%s”; the events are %s"), quoted,
                ids->str);
  return NULL;
}

const RubixEvent *
rubix_event_find_for_puzzle (const RubixPuzzle *puzzle)
{
  for (const RubixEvent *event = events; event->id != NULL; event++)
    if (g_str_equal (event->puzzle, rubix_puzzle_get_name (puzzle)))
      return event;
  return NULL;
}
