#include "game/commands/reference.h"

#include <glib/gi18n.h>

#include "game/commands/commands.h"
#include "game/input/pad.h"
#include "game/input/prefix.h"
#include "game/modes/own-words.h"
#include "theory/landmarks.h"

/* Outside the dialog, a row has room for this many keys. */
#define MAX_KEYS_IN_ROW 2

const RubixSection rubix_reference_sections[RUBIX_N_SECTIONS] = {
  RUBIX_SECTION_GAME,     RUBIX_SECTION_SOLVING, RUBIX_SECTION_LEARNING, RUBIX_SECTION_TIMER,
  RUBIX_SECTION_PLAYBACK, RUBIX_SECTION_TURNS,   RUBIX_SECTION_VIEW,     RUBIX_SECTION_GENERAL,
};

static void
clear_row (gpointer data)
{
  RubixReferenceRow *row = data;

  g_free (row->input);
  g_free (row->meaning);
  g_strfreev (row->keys);
}

void
rubix_reference_add (GArray *rows, const char *input, const char *meaning)
{
  const RubixReferenceRow row = { g_strdup (input), g_strdup (meaning) };

  g_array_append_val (rows, row);
}

static char *
join_alternatives (const char *const *labels)
{
  char *text = g_strdup (*labels != NULL ? *labels++ : "");

  for (; *labels != NULL; labels++) {
    g_autofree char *earlier = text;

    /* Translators: between keys that do the same, as in "Space or F2". */
    text = g_strjoin (" ", earlier, _ ("or"), *labels, NULL);
  }
  return text;
}

static void
add_keys (GArray *rows, const char *const *labels, const char *meaning)
{
  const RubixReferenceRow row = { join_alternatives (labels), g_strdup (meaning),
                                  g_strdupv ((GStrv) labels) };

  g_array_append_val (rows, row);
}

/* The sidebar is about ordinary play, whatever the mode. */
static const RubixKeyMap *
get_keys (RubixGame *game, RubixReferenceStyle style)
{
  return style == RUBIX_REFERENCE_SIDEBAR ? rubix_game_get_key_map (game)
                                          : rubix_game_get_mode_keys (game);
}

static GStrv
list_labels (RubixGame *game, const char *line, RubixReferenceStyle style, guint most)
{
  g_auto (GStrv) keys = rubix_key_map_list_keys (get_keys (game, style), line);
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();

  for (char **key = keys; *key != NULL && most > 0; key++) {
    g_autofree char *label = rubix_key_get_label (*key);

    /* In a terminal, Ctrl+Z suspends. */
    if (style == RUBIX_REFERENCE_TERMINAL && g_ascii_strcasecmp (*key, "ctrl+z") == 0)
      continue;
    g_strv_builder_add (labels, label);
    most--;
  }
  return g_strv_builder_end (labels);
}

char *
rubix_reference_name_keys (RubixGame *game, const char *line, RubixReferenceStyle style, guint most)
{
  g_auto (GStrv) labels = list_labels (game, line, style, most);

  return join_alternatives ((const char *const *) labels);
}

/* By the nearest of the directions right, up and forward. It is clockwise seen from @direction. */
static const char *
describe_rotation (RubixVector direction)
{
  const double x = fabs (direction.x), y = fabs (direction.y), z = fabs (direction.z);

  if (x >= y && x >= z)
    return direction.x > 0 ? _ ("Tip the puzzle away from you") : _ ("Tip the puzzle toward you");
  if (y >= z)
    return direction.y > 0 ? _ ("Turn the puzzle to the left") : _ ("Turn the puzzle to the right");
  return direction.z > 0 ? _ ("Roll the puzzle to the right") : _ ("Roll the puzzle to the left");
}

/* @move is a key's, and so clockwise from the end that it is named after. */
static char *
describe_move (const RubixPuzzle *puzzle, RubixMove move, gboolean reversed)
{
  const guint end = 2U * move.axis + (move.amount < 0);
  g_autofree char *place = NULL;
  g_autofree char *turn = NULL;
  RubixLandmarks landmarks;
  RubixLandmark landmark;

  if (rubix_own_words_find (puzzle) != NULL)
    return rubix_own_words_find (puzzle)->name_key (move, reversed);
  landmark = rubix_landmark_find (puzzle, end);
  if (rubix_puzzle_is_rotation (puzzle, move))
    return g_strdup (
        describe_rotation (rubix_vector_scale (landmark.direction, reversed ? -1 : 1)));
  rubix_landmarks_init (&landmarks, puzzle);
  place = rubix_landmarks_locate (&landmarks, end);
  /* Translators: %s is a place such as "at the top". */
  turn = g_strdup_printf (landmark.kind == RUBIX_LANDMARK_FACE   ? _ ("Turn the face %s")
                          : landmark.kind == RUBIX_LANDMARK_EDGE ? _ ("Turn the edge %s")
                                                                 : _ ("Turn the corner %s"),
                          place);
  /* Translators: %s is "Turn the corner at the top" or the like. */
  return reversed ? g_strdup_printf (_ ("%s, counterclockwise"), turn) : g_steal_pointer (&turn);
}

char *
rubix_reference_describe (const RubixPuzzle *puzzle, const char *line)
{
  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const char *name = rubix_puzzle_get_key (puzzle, i)->move;
    g_autofree char *clockwise = g_strdup_printf ("turn %s", name);
    g_autofree char *counterclockwise = g_strdup_printf ("turn %s'", name);
    const gboolean reversed = g_str_equal (line, counterclockwise);
    RubixMove move;

    if ((reversed || g_str_equal (line, clockwise)) &&
        (!rubix_pad_is_familiar (name) || rubix_own_words_find (puzzle) != NULL) &&
        rubix_puzzle_read_move (puzzle, &name, &move, NULL))
      return describe_move (puzzle, move, reversed);
  }
  return rubix_command_describe_line (rubix_command_list (), line);
}

static gboolean
turns_as_usual (const RubixKeyMap *map, char letter, const char *move, const char *prime)
{
  g_autofree char *line = g_strdup_printf ("turn %s%s", move, prime);

  return g_strcmp0 (rubix_key_map_lookup (map, (char[]){ letter, '\0' }), line) == 0;
}

static gboolean
is_named_by_letter (const RubixShapeKey *key)
{
  return g_ascii_tolower (key->move[0]) == key->letter && key->move[1] == '\0';
}

static gboolean
has_usual_letters (const RubixPuzzle *puzzle, const RubixKeyMap *map)
{
  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const RubixShapeKey *key = rubix_puzzle_get_key (puzzle, i);

    if (key->letter != '\0' &&
        (!turns_as_usual (map, key->letter, key->move, "") ||
         !turns_as_usual (map, g_ascii_toupper (key->letter), key->move, "'")))
      return FALSE;
  }
  return TRUE;
}

/* Letters that are their moves' names share a row. */
static void
add_letters (const RubixPuzzle *puzzle, gboolean layered, const char *meaning, GArray *rows)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const RubixShapeKey *key = rubix_puzzle_get_key (puzzle, i);

    if (key->layered == layered && is_named_by_letter (key))
      g_string_append_printf (letters, "%c ", key->letter);
  }
  if (letters->len > 0)
    rubix_reference_add (rows, letters->str, meaning);
  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const RubixShapeKey *key = rubix_puzzle_get_key (puzzle, i);
    g_autofree char *line = g_strdup_printf ("turn %s", key->move);
    g_autofree char *turn = rubix_reference_describe (puzzle, line);

    if (key->layered == layered && key->letter != '\0' && !is_named_by_letter (key))
      rubix_reference_add (rows, (char[]){ key->letter, '\0' }, turn);
  }
}

/* The usual keys need no row for each direction. Fails if some are not usual. */
static gboolean
add_usual_letters (RubixGame *game, GArray *rows, RubixReferenceStyle style)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  const RubixShapeKey *first = rubix_puzzle_get_key (puzzle, 0);
  const gboolean is_marked = rubix_vector_length (first->place) > 0;
  g_autofree char *wide = rubix_reference_name_keys (game, "wide", style, 1);
  /* Translators: a key, and then the letter of a layer. */
  g_autofree char *wide_keys = g_strdup_printf (_ ("%s, letter"), wide);
  g_autofree char *example = NULL;

  if (!has_usual_letters (puzzle, get_keys (game, style)))
    return FALSE;
  example = rubix_prefix_gives_amount (puzzle)
                ? g_strdup (_ ("Choose how far the next turn goes"))
                : g_strdup_printf (_ ("Inner layer: 2 %c is 2%s"), first->letter, first->move);
  add_letters (puzzle, TRUE, is_marked ? _ ("Turn clockwise there") : _ ("Turn a face clockwise"),
               rows);
  add_letters (puzzle, FALSE, is_marked ? _ ("Rotate the whole") : _ ("A slice, or the whole"),
               rows);
  rubix_reference_add (rows, _ ("Shift+letter"), _ ("Counterclockwise"));
  rubix_reference_add (rows, _ ("Digits, letter"), example);
  if (*wide != '\0')
    rubix_reference_add (rows, wide_keys, _ ("Wide turn"));
  return TRUE;
}

/* Whether @line is the choice of a layer, and has just its own digit for a key. */
static gboolean
is_usual_digit (const char *line, const char *const *labels)
{
  return g_str_has_prefix (line, "layer ") &&
         g_strv_equal (labels, (const char *const[]){ line + strlen ("layer "), NULL });
}

/* The digits, as they usually are, make one row and not ten. */
static void
add_commands (RubixGame *game, GArray *rows, RubixSection section, RubixReferenceStyle style)
{
  g_auto (GStrv) lines = rubix_key_map_list_commands (get_keys (game, style));
  gboolean has_digits = FALSE;

  for (char **line = lines; *line != NULL; line++) {
    g_auto (GStrv) labels = list_labels (
        game, *line, style, style == RUBIX_REFERENCE_DIALOG ? G_MAXUINT : MAX_KEYS_IN_ROW);
    g_autofree char *meaning = NULL;

    if (*labels == NULL || rubix_command_find_section (rubix_command_list (), *line) != section)
      continue;
    if (!is_usual_digit (*line, (const char *const *) labels)) {
      meaning = rubix_reference_describe (rubix_game_get_puzzle (game), *line);
      add_keys (rows, (const char *const *) labels, meaning);
    } else if (!has_digits) {
      add_keys (rows, (const char *const[]){ "0–9", NULL },
                rubix_prefix_gives_amount (rubix_game_get_puzzle (game))
                    ? _ ("Choose how far the next turn goes")
                    : _ ("Choose an inner layer for the next turn"));
      has_digits = TRUE;
    }
  }
}

static void
add_section (RubixGame *game, GArray *rows, RubixSection section, RubixReferenceStyle style)
{
  if (style != RUBIX_REFERENCE_SIDEBAR)
    rubix_reference_add (rows, rubix_section_get_title (section), NULL);
  if (section != RUBIX_SECTION_TURNS || style == RUBIX_REFERENCE_DIALOG ||
      !add_usual_letters (game, rows, style))
    add_commands (game, rows, section, style);

  /* A mode may have no keys under this heading. */
  if (g_array_index (rows, RubixReferenceRow, rows->len - 1).meaning == NULL)
    g_array_set_size (rows, rows->len - 1);
}

static void
add_pointer (RubixGame *game, GArray *rows, RubixReferenceStyle style)
{
  const RubixScene scene = rubix_viewport_get_final_scene (rubix_game_get_viewport (game));

  if (style == RUBIX_REFERENCE_TERMINAL)
    rubix_reference_add (rows, _ ("Mouse"), NULL);
  if (style == RUBIX_REFERENCE_SIDEBAR || !scene.is_stand_in || scene.takes_turns)
    rubix_reference_add (rows, _ ("Drag a sticker"), _ ("Turn its layer"));
  if (style == RUBIX_REFERENCE_SIDEBAR && !rubix_prefix_gives_amount (rubix_game_get_puzzle (game)))
    rubix_reference_add (rows, _ ("Shift+drag"), _ ("Wide turn"));
  rubix_reference_add (rows, _ ("Drag elsewhere"), _ ("Orbit"));
  rubix_reference_add (rows, _ ("Scroll"), _ ("Zoom"));
}

/* The modes that have keys of their own have them under Solving, Learning and Timer. */
static const RubixSection *
choose_order (RubixGame *game, RubixReferenceStyle style)
{
  static const RubixSection solving_first[RUBIX_N_SECTIONS] = {
    RUBIX_SECTION_SOLVING,  RUBIX_SECTION_LEARNING, RUBIX_SECTION_TIMER, RUBIX_SECTION_GAME,
    RUBIX_SECTION_PLAYBACK, RUBIX_SECTION_TURNS,    RUBIX_SECTION_VIEW,  RUBIX_SECTION_GENERAL,
  };
  static const RubixSection turns_first[RUBIX_N_SECTIONS] = {
    RUBIX_SECTION_TURNS, RUBIX_SECTION_GAME,     RUBIX_SECTION_SOLVING, RUBIX_SECTION_LEARNING,
    RUBIX_SECTION_TIMER, RUBIX_SECTION_PLAYBACK, RUBIX_SECTION_VIEW,    RUBIX_SECTION_GENERAL,
  };

  if (get_keys (game, style) != rubix_game_get_key_map (game))
    return solving_first;
  return style == RUBIX_REFERENCE_TERMINAL ? turns_first : rubix_reference_sections;
}

GArray *
rubix_reference_list (RubixGame *game, RubixReferenceStyle style)
{
  const RubixSection *order = choose_order (game, style);
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (RubixReferenceRow));

  g_array_set_clear_func (rows, clear_row);
  if (style == RUBIX_REFERENCE_SIDEBAR) {
    add_pointer (game, rows, style);
    add_section (game, rows, RUBIX_SECTION_TURNS, style);
    add_section (game, rows, RUBIX_SECTION_GAME, style);
    return rows;
  }
  for (guint i = 0; i < RUBIX_N_SECTIONS; i++) {
    if (order[i] == RUBIX_SECTION_GENERAL && style == RUBIX_REFERENCE_TERMINAL)
      add_pointer (game, rows, style);
    add_section (game, rows, order[i], style);
  }
  return rows;
}

/* How squarely the eye sees the best-seen face that @place lies on, as a cosine. @n_faces receives
 * how many it lies on. */
static double
measure_facing (const RubixPuzzle *puzzle, RubixVector place, const RubixView *view, guint *n_faces)
{
  double facing = -1;

  *n_faces = 0;
  for (guint i = 0; i < rubix_puzzle_count_faces (puzzle); i++) {
    const RubixFace *face = rubix_puzzle_get_face (puzzle, i);

    if (rubix_vector_dot (face->normal, place) < face->distance - RUBIX_EPSILON)
      continue;
    facing = fmax (facing, rubix_vector_dot (face->normal, view->toward_eye) -
                               face->distance * view->nearness);
    ++*n_faces;
  }
  return facing;
}

/* The first plain character that makes @move. */
static char
find_letter (const RubixKeyMap *map, const char *move)
{
  g_autofree char *line = g_strdup_printf ("turn %s", move);
  g_auto (GStrv) keys = rubix_key_map_list_keys (map, line);

  for (char **key = keys; *key != NULL; key++)
    if (strlen (*key) == 1)
      return **key;
  return '\0';
}

guint
rubix_reference_list_hints (RubixGame *game, const RubixView *view,
                            RubixKeyHint hints[2 * RUBIX_MAX_AXES])
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  guint n_hints = 0;

  /* Letters would crowd the guide's arrow. */
  if (!rubix_preferences_is_on (rubix_game_get_preferences (game), RUBIX_OPTION_KEY_HINTS) ||
      rubix_viewport_get_final_scene (rubix_game_get_viewport (game)).arrow.amount != 0)
    return 0;
  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const RubixShapeKey *key = rubix_puzzle_get_key (puzzle, i);
    guint n_faces;
    const double facing = measure_facing (puzzle, key->place, view, &n_faces);
    const RubixVector spot = rubix_view_project (view, key->place);

    /* The middle of a face that is seen edge on would seem to belong to its neighbor. */
    if (facing < (n_faces == 1 ? 0.15 : 0))
      continue;
    hints[n_hints] =
        (RubixKeyHint){ find_letter (rubix_game_get_mode_keys (game), key->move), spot.x, spot.y };
    n_hints += hints[n_hints].letter != '\0';
  }
  return n_hints;
}
