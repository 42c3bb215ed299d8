/* The preferences as a list: the options, the cache, and then a row for the color of each face. */

#include <glib/gi18n.h>

#include "game/tables/cache-words.h"
#include "term/screen/bar.h"
#include "term/screen/page.h"
#include "term/tty/charset.h"

#define VALUE_COLUMN 32

/* The back view is the window's alone. */
static const RubixOptionId options[] = {
  RUBIX_OPTION_COLORS, RUBIX_OPTION_LETTERS,   RUBIX_OPTION_NET,         RUBIX_OPTION_TURN_TIME,
  RUBIX_OPTION_KEYS,   RUBIX_OPTION_KEY_HINTS, RUBIX_OPTION_SEARCH_TIME,
};

#define N_OPTIONS ((int) G_N_ELEMENTS (options))
#define CACHE_ROW N_OPTIONS
#define FIRST_FACE_ROW (CACHE_ROW + 1)

static int
count_rows (RubixPage *page)
{
  return FIRST_FACE_ROW + (int) rubix_puzzle_count_faces (rubix_game_get_puzzle (page->game));
}

/* The choice @steps away from the present one. A value that is no choice has none at 0. */
static const RubixChoice *
find_choice (RubixPage *page, RubixOptionId id, int steps)
{
  const RubixChoice *choices = rubix_option_get (id)->choices;
  const char *value = rubix_preferences_get (rubix_game_get_preferences (page->game), id);
  int n_choices = 1, present = g_str_equal (choices[0].value, value) ? 0 : -1;

  for (; choices[n_choices].value != NULL; n_choices++)
    if (g_str_equal (choices[n_choices].value, value))
      present = n_choices;
  if (present < 0)
    return steps == 0 ? NULL : choices;
  return &choices[(present + steps + n_choices) % n_choices];
}

static void
draw_row (const RubixPage *page, RubixCanvas *canvas, int row, int y, const char *title,
          const char *value)
{
  const gboolean selected = row == page->row;
  g_autofree char *padded = g_strdup_printf (" %s ", value);

  rubix_canvas_write (canvas, 2, y, title, selected ? RUBIX_STYLE_BOLD : RUBIX_STYLE_PLAIN);
  rubix_canvas_write (canvas, VALUE_COLUMN, y, padded,
                      selected ? RUBIX_STYLE_REVERSE : RUBIX_STYLE_PLAIN);
}

static void
draw (RubixPage *page, RubixCanvas *canvas)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (page->game);
  const RubixTermColors term_colors = rubix_screen_picture_mix_inks (page->picture);
  g_autofree char *cache_size = rubix_describe_cache_size (NULL);
  int y = MIN (1, canvas->height - 4 - page->row);

  for (int row = 0; row < N_OPTIONS; row++) {
    const RubixChoice *choice = find_choice (page, options[row], 0);
    const char *value =
        rubix_preferences_get (rubix_game_get_preferences (page->game), options[row]);

    draw_row (page, canvas, row, y++, _ (rubix_option_get (options[row])->title),
              choice != NULL ? _ (choice->title) : value);
  }
  draw_row (page, canvas, CACHE_ROW, y++, _ ("Cache"), cache_size);
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    draw_row (page, canvas, FIRST_FACE_ROW + (int) face, ++y,
              _ (rubix_puzzle_get_face (puzzle, face)->title),
              rubix_rgb_get_name (rubix_game_get_palette (page->game)->colors[face]));
    for (int x = VALUE_COLUMN - 3; x < VALUE_COLUMN - 1; x++)
      rubix_canvas_put_pixels (canvas, x, y, term_colors.stickers[face],
                               term_colors.stickers[face]);
    if (term_colors.symbols[face] != 0 && rubix_canvas_can_split_cells () &&
        rubix_charset_is_utf8 ())
      rubix_canvas_put (canvas, VALUE_COLUMN - 3, y,
                        (RubixCell){ term_colors.symbols[face], term_colors.letters[face],
                                     term_colors.stickers[face] });
  }
  rubix_canvas_write (canvas, 2, y + 2,
                      _ ("For exact values and single keys, type commands such as these:"),
                      RUBIX_STYLE_DIM);
  rubix_canvas_write (canvas, 4, y + 3, ":set color-U #f0f0f0    :set turn-time 120",
                      RUBIX_STYLE_DIM);
  rubix_canvas_write (canvas, 4, y + 4, ":bind j turn U          :reset-keys", RUBIX_STYLE_DIM);
  rubix_bar_draw (canvas, _ ("Preferences"),
                  page->row == CACHE_ROW ? _ ("↑↓ choose · Enter empty it · Esc close")
                                         : _ ("↑↓ choose · ←→ change · Esc close"));
}

static void
change (RubixPage *page, int steps)
{
  const guint face = (guint) (page->row - FIRST_FACE_ROW);
  g_autofree char *line = NULL;

  if (page->row < N_OPTIONS)
    line = g_strdup_printf ("set %s %s", rubix_option_get (options[page->row])->name,
                            find_choice (page, options[page->row], steps)->value);
  else
    line = g_strdup_printf (
        "set " RUBIX_FACE_COLOR_PREFIX "%s %s",
        rubix_puzzle_get_face (rubix_game_get_puzzle (page->game), face)->name,
        rubix_rgb_cycle (rubix_game_get_palette (page->game)->colors[face], steps));
  rubix_page_run_line (page, line);
}

static RubixPageId
handle (RubixPage *page, const RubixInput *input)
{
  const int steps = rubix_input_get_step (input, "left", "right") +
                    rubix_input_is (input, "space") + rubix_input_is (input, "enter");

  page->row = (page->row + count_rows (page) + rubix_input_get_step (input, "up", "down")) %
              count_rows (page);
  if (page->row == CACHE_ROW && rubix_input_is (input, "enter"))
    rubix_page_run_line (page, "cache empty");
  else if (page->row != CACHE_ROW && steps != 0)
    change (page, steps);
  if (rubix_input_is (input, "escape") || rubix_input_is (input, "q") ||
      rubix_input_is (input, "f8"))
    return RUBIX_PAGE_PLAY;
  return rubix_input_is (input, ":") ? RUBIX_PAGE_PROMPT : RUBIX_PAGE_SAME;
}

const RubixPageFuncs rubix_preferences_page = { draw, handle };
