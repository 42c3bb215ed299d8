/* The puzzle, in the card of the mode that is on. */

#include <glib/gi18n.h>

#include "term/screen/bar.h"
#include "term/screen/cards.h"
#include "term/screen/page.h"
#include "term/tty/charset.h"

#define MIN_WIDTH_BESIDE 72
#define MAX_PANEL_WIDTH 64
#define MIN_NET_ROWS 11

static int
draw_keys (RubixPage *page, const RubixCard *card, RubixCanvas *canvas)
{
  g_autoptr (GString) keys = g_string_new (NULL);

  if (card->add_keys == NULL)
    return 0;
  card->add_keys (page->game, keys);
  return rubix_bar_draw_keys (canvas, keys->str);
}

/* The words name colors, so a picture in letters needs them spelled out. Takes its rows off the end
 * of @area, if there are some to spare. */
static void
draw_legend (RubixPage *page, RubixCanvas *canvas, RubixArea *area)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (page->game);
  g_autoptr (GString) legend = g_string_new (NULL);
  RubixArea text = { 1, 0, MAX (area->width - 1, 1), 0 };
  const char *names[RUBIX_MAX_FACES];

  rubix_palette_name_colors (rubix_game_get_palette (page->game), names);
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
    g_string_append_printf (legend, "%s%c=%s", color > 0 ? " " : "",
                            rubix_puzzle_get_face (puzzle, color)->symbol, names[color]);
  text.height = rubix_canvas_write_paragraph (canvas, text, legend->str, RUBIX_STYLE_DIM);
  if (area->height - text.height < MIN_NET_ROWS)
    return;
  text.y = area->height -= text.height;
  rubix_canvas_write_paragraph (canvas, text, legend->str, RUBIX_STYLE_DIM);
}

/* The page's row is the panel's leaf. */
static void
draw_with_panel (RubixPage *page, const RubixCard *card, RubixCanvas *canvas)
{
  const gboolean beside = canvas->width >= MIN_WIDTH_BESIDE;
  const int width = beside ? MIN (canvas->width * 11 / 25, MAX_PANEL_WIDTH) : canvas->width - 1;
  const int usual_rows = MAX (0, canvas->height - 1), top = beside ? 0 : usual_rows / 2;
  const int free_rows = usual_rows - draw_keys (page, card, canvas), rows = MAX (0, free_rows);
  RubixArea picture = { 0, 0, beside ? canvas->width - width - 1 : canvas->width,
                        beside ? rows : top };
  g_autoptr (RubixPanel) panel =
      rubix_panel_new ((RubixArea){ canvas->width - width, top, width - 1, rows - top },
                       rubix_game_get_preferences (page->game));

  card->write_panel (page->game, page->picture, panel);
  rubix_panel_draw (panel, canvas, page->row);
  if (page->depth == RUBIX_DEPTH_NONE &&
      rubix_palette_tells_faces (rubix_game_get_puzzle (page->game)))
    draw_legend (page, canvas, &picture);
  rubix_screen_picture_draw (page->picture, canvas, picture, beside ? usual_rows : top);
}

static gboolean
is_corner_free (const RubixCanvas *canvas, int width)
{
  if (canvas->height < 2 || canvas->width < width)
    return FALSE;
  for (int x = 0; x < width; x++)
    if (canvas->cells[x].glyph != ' ' || canvas->cells[x].background != canvas->cells[0].background)
      return FALSE;
  return TRUE;
}

/* In the top left corner, or else as the last of the @hints, which is the last to be left out. */
static void
draw_building (RubixPage *page, RubixCanvas *canvas, GString *hints)
{
  const char *activity =
      rubix_table_builder_get_activity (rubix_game_get_table_builder (page->game));

  if (activity != NULL && is_corner_free (canvas, rubix_charset_measure (activity) + 2))
    rubix_canvas_write (canvas, 1, 0, activity, RUBIX_STYLE_DIM);
  else if (activity != NULL)
    g_string_append_printf (hints, "%s%s", hints->len > 0 ? " · " : "", activity);
}

static void
draw (RubixPage *page, RubixCanvas *canvas)
{
  const RubixCard *card = rubix_card_find (page->game);
  g_autoptr (GString) hints = g_string_new (NULL);
  g_autofree char *title = NULL;

  rubix_screen_picture_keep_whole (page->picture, card->keeps_puzzle_whole);
  if (card->page != NULL) {
    card->page->draw (page, canvas);
    return;
  }
  if (card->draw != NULL)
    card->draw (page->game, page->picture, canvas);
  else
    draw_with_panel (page, card, canvas);
  if (card->add_keys != NULL && rubix_screen_picture_has_solid (page->picture))
    rubix_bar_add_key (hints, "←↑↓→", _ ("look around"));
  title = card->describe (page->game, canvas->width, hints);
  if (rubix_screen_picture_scrolls (page->picture))
    rubix_bar_add_key (hints, "←↑↓→", _ ("scroll"));
  rubix_bar_add_hint (page->game, hints, "help", _ ("shortcuts"));
  draw_building (page, canvas, hints);
  rubix_bar_draw (canvas, title, hints->str);
}

static void
press (RubixPage *page, const RubixInput *input)
{
  const char *key = input->key;
  const RubixKeyEvent event = { key, TRUE, rubix_input_get_time (input) };
  g_autofree char *line = NULL;

  if (*key == '\0' || rubix_game_filter_key (page->game, &event))
    return;
  line = g_strdup (rubix_key_map_lookup (rubix_game_get_mode_keys (page->game), key));
  if (line != NULL)
    rubix_page_run_line (page, line);
  else if (g_str_equal (key, RUBIX_LEARN_KEY))
    rubix_page_run_line (page, "learn");
}

static RubixPageId
handle (RubixPage *page, const RubixInput *input)
{
  const RubixCard *card = rubix_card_find (page->game);
  const gboolean dragged = input->type == RUBIX_INPUT_MOTION;

  if (card->page != NULL)
    return card->page->handle (page, input);
  if (input->type == RUBIX_INPUT_PASTE || rubix_input_is (input, ":"))
    return RUBIX_PAGE_PROMPT;
  if (card->write_panel != NULL && rubix_input_is (input, RUBIX_PANEL_KEY)) {
    page->row++;
    return RUBIX_PAGE_SAME;
  }
  if (input->type == RUBIX_INPUT_KEY)
    page->row = 0;
  if ((input->type == RUBIX_INPUT_PRESS || dragged) && card->click != NULL) {
    card->click (page->game, input->x, input->y, dragged);
  } else if (input->may_be_alt) {
    rubix_game_dismiss (page->game);
  } else if (!rubix_screen_picture_handle (page->picture, input)) {
    press (page, input);
  }
  return RUBIX_PAGE_SAME;
}

const RubixPageFuncs rubix_play_page = { draw, handle };
