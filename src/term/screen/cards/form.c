/* A form with choices: the puzzle, a list of the choices beside it, and the question below. */

#include "term/screen/cards/form.h"

#include <glib/gi18n.h>

#include "game/commands/commands.h"
#include "term/screen/bar.h"
#include "term/tty/charset.h"

/* For the words, so that the picture does not jump. Longer ones borrow more. */
#define TEXT_ROWS 4
#define MAX_NAME_ROWS 2

/* In columns: a choice's key, and two for each of its colors. */
#define LABEL_START 9
#define MIN_PICTURE_WIDTH 24

typedef struct {
  RubixArea choices[RUBIX_MAX_CHOICES];
} Layout;

gpointer
rubix_form_card_get_layout (RubixGame *game, gsize size)
{
  static const char key[] = "terminal-layout";
  GObject *mode = G_OBJECT (rubix_game_get_mode (game));

  if (g_object_get_data (mode, key) == NULL)
    g_object_set_data_full (mode, key, g_malloc0 (size), g_free);
  return g_object_get_data (mode, key);
}

/* A name has no spaces to break at. */
static void
draw_name (RubixCanvas *canvas, RubixArea area, const char *name)
{
  for (int i = 0; name[i] != '\0' && i < area.width * area.height; i++)
    rubix_canvas_put (canvas, area.x + i % area.width, area.y + i / area.width,
                      (RubixCell){ (gunichar) name[i] });
  if ((int) strlen (name) > area.width * area.height)
    rubix_canvas_write (canvas, area.x + area.width - 3, area.y + area.height - 1, "...",
                        RUBIX_STYLE_PLAIN);
}

int
rubix_form_card_draw_words (const RubixFormCard *card, RubixCanvas *canvas)
{
  const char *advice = card->advice != NULL ? card->advice : "";
  RubixArea text = { 1, 0, MAX (1, canvas->width - 2), 0 };
  const int name_rows = card->name != NULL
                            ? MIN (((int) strlen (card->name) - 1) / text.width + 1, MAX_NAME_ROWS)
                            : 0;
  const int needed = rubix_canvas_write_paragraph (canvas, text, card->request, 0) +
                     rubix_canvas_write_paragraph (canvas, text, advice, 0) + name_rows;
  const int rows = MAX (0, canvas->height - 1 - MAX (needed, TEXT_ROWS));

  text.y = rows;
  text.height = canvas->height;
  text.y = rubix_canvas_write_paragraph (canvas, text, card->request, RUBIX_STYLE_BOLD);
  text.y = rubix_canvas_write_paragraph (
      canvas, text, advice, card->is_refusing ? RUBIX_STYLE_REVERSE : RUBIX_STYLE_PLAIN);
  text.height = name_rows;
  if (card->name != NULL)
    draw_name (canvas, text, card->name);
  return rows;
}

static RubixFormCard *
dup_card (RubixGame *game)
{
  return rubix_form_dup_card (RUBIX_FORM (rubix_game_get_mode (game)));
}

char *
rubix_form_card_describe (RubixGame *game, int width, GString *hints)
{
  g_autoptr (RubixFormCard) card = dup_card (game);

  rubix_bar_add_hint (game, hints, "face next", _ ("next face"));
  rubix_bar_add_key (hints, "backspace", _ ("undo"));
  rubix_bar_add_hint (game, hints, "dismiss", _ ("leave"));
  if (card->n_choices == 0)
    rubix_bar_add_hint (game, hints, "done", _ ("done"));
  return g_steal_pointer (&card->progress);
}

static void
draw_choice (const RubixFormChoice *choice, RubixCanvas *canvas, RubixArea box,
             const RubixTermColors *inks)
{
  const gboolean has_swatches = choice->n_colors > 0 && inks->depth != RUBIX_DEPTH_NONE;

  rubix_canvas_fill (canvas, box, RUBIX_STYLE_PLAIN);
  rubix_canvas_put (canvas, box.x, box.y,
                    (RubixCell){ (gunichar) choice->key, .style = RUBIX_STYLE_BOLD });
  for (guint i = 0; has_swatches && i < 2 * choice->n_colors; i++) {
    const guint color = choice->colors[i / 2];
    const gunichar symbol = i % 2 == 0 && inks->symbols[color] != 0 ? inks->symbols[color] : ' ';

    rubix_canvas_put (canvas, box.x + 2 + (int) i, box.y,
                      (RubixCell){ symbol, inks->letters[color], inks->stickers[color] });
  }
  rubix_canvas_write (canvas, box.x + (has_swatches ? LABEL_START : 2), box.y, choice->label,
                      RUBIX_STYLE_PLAIN);
}

/* The choices take as many columns as they need, and the picture has what is left. */
static void
draw (RubixGame *game, RubixScreenPicture *picture, RubixCanvas *canvas)
{
  g_autoptr (RubixFormCard) card = dup_card (game);
  Layout *layout = rubix_form_card_get_layout (game, sizeof (Layout));
  const RubixTermColors inks = rubix_screen_picture_mix_inks (picture);
  const int free_rows = rubix_form_card_draw_words (card, canvas), rows = MAX (1, free_rows);
  const int n_choices = (int) card->n_choices, n_columns = (n_choices + rows - 1) / rows;
  const int top = (rows - MIN (rows, n_choices)) / 2;
  int width = canvas->width / 2, left;

  for (int i = 0; i < n_choices; i++)
    width = MAX (width, LABEL_START + rubix_charset_measure (card->choices[i].label) + 1);
  width = MIN (width, canvas->width / MAX (1, n_columns));
  left = canvas->width - n_columns * width;
  if (left >= MIN_PICTURE_WIDTH)
    rubix_screen_picture_draw (picture, canvas, (RubixArea){ 0, 0, left - 1, rows }, rows);
  *layout = (Layout){ 0 };
  for (int i = 0; i < n_choices; i++) {
    layout->choices[i] = (RubixArea){ left + i / rows * width, top + i % rows, width, 1 };
    draw_choice (&card->choices[i], canvas, layout->choices[i], &inks);
  }
}

static void
click (RubixGame *game, int x, int y, gboolean dragged)
{
  g_autoptr (RubixFormCard) card = dup_card (game);
  const Layout *layout = rubix_form_card_get_layout (game, sizeof (Layout));

  for (guint i = 0; i < card->n_choices && !dragged; i++)
    if (rubix_area_contains (layout->choices[i], x, y)) {
      g_autofree char *line = g_strdup_printf ("answer %c", card->choices[i].key);

      rubix_command_run_line (game, line, NULL);
    }
}

const RubixCard rubix_form_card = { draw, rubix_form_card_describe, click };
