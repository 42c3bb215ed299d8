/* The puzzle, in the card of the mode that is on. */

#include <glib/gi18n.h>

#include "term/screen/bar.h"
#include "term/screen/cards.h"
#include "term/screen/page.h"

static void
draw (RubixPage *page, RubixCanvas *canvas)
{
  const RubixCard *card = rubix_card_find (page->game);
  g_autoptr (GString) hints = g_string_new (NULL);
  g_autofree char *title = card->describe (page->game, canvas->width, hints);

  card->draw (page->game, page->picture, canvas);
  if (rubix_picture_scrolls (page->picture))
    g_string_append_printf (hints, " · ←↑↓→ %s", _ ("scroll"));
  rubix_bar_add_hint (page->game, hints, "help", _ ("shortcuts"));
  rubix_bar_draw (canvas, title, hints->str);
}

static void
press (RubixPage *page, const char *key)
{
  const RubixKeyEvent event = { key, TRUE, (guint32) (g_get_monotonic_time () / 1000) };
  g_autofree char *line = NULL;

  if (*key == '\0' || rubix_game_filter_key (page->game, &event))
    return;
  line = g_strdup (rubix_key_map_lookup (rubix_game_get_mode_keys (page->game), key));
  if (line != NULL)
    rubix_page_run_line (page, line);
}

static RubixPageId
handle (RubixPage *page, const RubixInput *input)
{
  const RubixCard *card = rubix_card_find (page->game);
  const gboolean dragged = input->type == RUBIX_INPUT_MOTION;

  if (input->type == RUBIX_INPUT_PASTE || rubix_input_is (input, ":"))
    return RUBIX_PAGE_PROMPT;
  if ((input->type == RUBIX_INPUT_PRESS || dragged) && card->click != NULL) {
    card->click (page->game, input->x, input->y, dragged);
  } else if (input->may_be_alt) {
    rubix_game_dismiss (page->game);
  } else if (!rubix_picture_handle (page->picture, input)) {
    press (page, input->key);
  }
  return RUBIX_PAGE_SAME;
}

const RubixPageFuncs rubix_play_page = { draw, handle };
