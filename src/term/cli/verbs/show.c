/* `rubix-term show` draws a state. */

#include "game/commands/commands.h"
#include "store/preferences.h"
#include "term/cli/verbs.h"
#include "term/draw/net-layout.h"
#include "term/draw/raster.h"
#include "term/tty/charset.h"
#include "term/tty/tty.h"

/* The least height of a picture, and the rows left for the prompt in a larger terminal. */
#define PICTURE_ROWS 22
#define SPARE_ROWS 2

static struct {
  gboolean net;
} options;

static void
add_options (GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "net", 0, 0, G_OPTION_ARG_NONE, &options.net, _ ("Draw the flat net"), NULL },
    { NULL },
  };

  g_option_context_add_main_entries (context, entries, NULL);
}

static RubixCanvas *
draw_solid (const RubixState *state, const RubixTermColors *term_colors, gboolean letters,
            RubixArea area)
{
  const RubixCamera camera = rubix_camera_default (TRUE);
  const RubixView view =
      rubix_camera_get_view (&camera, rubix_state_get_puzzle (state), area.width, 2 * area.height);
  RubixCanvas *canvas = rubix_canvas_new (area.width, area.height);

  rubix_raster_draw (canvas, area, &(RubixScene){ rubix_state_get_colors (state) }, &view,
                     term_colors, letters);
  return canvas;
}

static gboolean
show_item (RubixJob *job, const RubixItem *item, gpointer data, GError **error)
{
  RubixPreferences *preferences = data;
  const RubixPalette palette = rubix_palette_from_preferences (item->puzzle, preferences);
  const RubixTermColors term_colors = rubix_term_colors_from_palette (
      job->depth, &palette, rubix_puzzle_count_faces (item->puzzle));
  const gboolean letters = rubix_preferences_is_on (preferences, RUBIX_OPTION_LETTERS);
  g_autoptr (RubixState) state = rubix_item_get_outcome (item);
  g_autoptr (RubixCanvas) canvas = NULL;
  g_autofree char *text = NULL;
  RubixArea room = { 0 }, square;

  rubix_tty_get_size (&room.width, &room.height);
  room.height = MAX (PICTURE_ROWS, room.height - SPARE_ROWS);
  square = (RubixArea){ 0, 0, MIN (room.width, 2 * room.height), room.height };

  if (!options.net && rubix_raster_is_legible (item->puzzle, job->depth, square))
    canvas = draw_solid (state, &term_colors, letters, square);
  else
    canvas = rubix_net_layout_draw_whole (state, &term_colors, letters, room);
  text = rubix_canvas_to_lines (canvas);
  return job->output.json
             ? rubix_output_print_result (&job->output, "picture", text, item->reading, error)
             : rubix_output_print_block (&job->output, text, error);
}

static gboolean
run (RubixJob *job, GError **error)
{
  g_autoptr (RubixPreferences) preferences = rubix_preferences_new (rubix_command_classify);
  g_autoptr (GError) fault = NULL;

  /* The pictures are drawn with whatever in the file is good. */
  if (!rubix_preferences_load (preferences, &fault))
    rubix_charset_complain (fault->message);
  if (job->state == NULL && job->arguments == NULL && job->file == NULL)
    job->arguments = g_strdup ("");
  return rubix_job_for_each_item (job, show_item, preferences, error);
}

const RubixVerb rubix_verb_show = {
  .name = "show",
  .help = N_ ("Draw the puzzle once"),
  .usage = "[ALG]",
  .separator = " ",
  .inputs = RUBIX_TAKES_ALL,
  .run = run,
  .add_options = add_options,
};
