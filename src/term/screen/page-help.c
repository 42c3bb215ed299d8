/* The keys as they are bound now, and then the commands. */

#include <glib/gi18n.h>

#include "game/commands/commands.h"
#include "game/commands/reference.h"
#include "term/screen/bar.h"
#include "term/screen/cards.h"
#include "term/tty/charset.h"

#define KEYS_GAP 2
#define USAGE_WIDTH 26

/* The game's, and those that only this view has. */
static GArray *
list_keys (RubixGame *game)
{
  const RubixCard *card = rubix_card_find (game);
  GArray *rows = rubix_reference_list (game, RUBIX_REFERENCE_TERMINAL);
  g_autofree char *learn_key = rubix_key_get_label (RUBIX_LEARN_KEY);
  g_autofree char *learn = rubix_reference_describe (rubix_game_get_puzzle (game), "learn");

  for (guint i = 0; i < rows->len; i++) {
    RubixReferenceRow *row = &g_array_index (rows, RubixReferenceRow, i);
    g_autofree char *others = g_strcmp0 (row->meaning, learn) == 0 ? row->input : NULL;

    if (others != NULL)
      row->input = g_strjoin (" ", learn_key, _ ("or"), others, NULL);
  }
  rubix_reference_add (rows, _ ("Ctrl+Z"), _ ("Suspend"));
  rubix_reference_add (rows, ":", _ ("Type a command"));
  if (card->add_help != NULL) {
    card->add_help (rows);
  } else {
    rubix_reference_add (rows, ":timer", _ ("Time your solves"));
    rubix_reference_add (rows, ":train pll", _ ("Train a set of cases"));
  }
  return rows;
}

static void
add_commands (GArray *rows)
{
  rubix_reference_add (rows, _ ("Commands, typed after a colon"), NULL);
  for (const RubixCommand *command = rubix_command_list (); command->name != NULL; command++) {
    g_autofree char *usage = rubix_command_get_usage (command);

    rubix_reference_add (rows, usage, _ (command->help));
  }
}

static void
draw_row (RubixCanvas *canvas, const RubixReferenceRow *row, int x, int y, int input_width)
{
  const gboolean is_heading = row->meaning == NULL;
  const int end = rubix_canvas_write (canvas, x + !is_heading, y, row->input,
                                      is_heading ? RUBIX_STYLE_BOLD : RUBIX_STYLE_PLAIN);

  if (!is_heading)
    rubix_canvas_write (canvas, MAX (end + 1, x + 1 + input_width), y, row->meaning,
                        RUBIX_STYLE_DIM);
}

/* In a narrow terminal, the few longest keys push their meanings aside instead. */
static int
measure_keys (const GArray *rows, int width)
{
  int widest = 0;

  for (guint i = 0; i < rows->len; i++) {
    const RubixReferenceRow *row = &g_array_index (rows, RubixReferenceRow, i);

    if (row->meaning != NULL)
      widest = MAX (widest, rubix_charset_measure (row->input));
  }
  return MIN (widest + KEYS_GAP, width / 3);
}

static int
count_columns (const GArray *rows, int keys_width, int width)
{
  for (guint i = 0; i < rows->len; i++) {
    const char *meaning = g_array_index (rows, RubixReferenceRow, i).meaning;

    if (meaning != NULL && keys_width + 2 + rubix_charset_measure (meaning) > width / 2)
      return 1;
  }
  return 2;
}

static void
draw (RubixPage *page, RubixCanvas *canvas)
{
  g_autoptr (GArray) rows = list_keys (page->game);
  const int keys_width = measure_keys (rows, canvas->width);
  const int n_columns = count_columns (rows, keys_width, canvas->width);
  int n_keys, height, top;

  n_keys = (int) rows->len;
  height = (n_keys + n_columns - 1) / n_columns;
  add_commands (rows);

  page->row = MAX (0, MIN (page->row, height + (int) rows->len - n_keys + 2 - canvas->height));
  top = -page->row;
  for (int i = 0; i < (int) rows->len; i++) {
    const RubixReferenceRow *row = &g_array_index (rows, RubixReferenceRow, i);

    if (i < n_keys)
      draw_row (canvas, row, 1 + i / height * (canvas->width / n_columns), top + i % height,
                keys_width);
    else
      draw_row (canvas, row, 1, top + height + 1 + i - n_keys, USAGE_WIDTH);
  }
  rubix_bar_draw (canvas, _ ("Keyboard Shortcuts"), _ ("↑↓ scroll · Esc close"));
}

const RubixPageFuncs rubix_help_page = { draw, rubix_page_scroll_or_close };
