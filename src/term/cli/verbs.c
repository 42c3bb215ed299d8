#include "term/cli/verbs.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "engine/shapes/catalog.h"
#include "game/input/commands.h"
#include "notation/print.h"
#include "solve/registry.h"
#include "solve/rewind.h"
#include "term/draw/raster.h"
#include "term/draw/sheet.h"
#include "term/tty/charset.h"
#include "term/tty/tty.h"

/* The least height of a picture, and the rows left for the prompt in a larger terminal. */
#define PICTURE_ROWS 22
#define SPARE_ROWS 2

static gboolean
apply_item (RubixJob *job, const RubixItem *item, GError **error)
{
  g_autoptr (RubixState) state = rubix_item_get_outcome (item);
  g_autofree char *text = rubix_state_to_text (state, item->alphabet);

  return rubix_job_print_result (job, "state", text, item->reading, error);
}

gboolean
rubix_verb_apply (RubixJob *job, GError **error)
{
  return rubix_job_for_each_item (job, apply_item, error);
}

static RubixCanvas *
draw_solid (const RubixState *state, const RubixInks *inks, gboolean letters, RubixArea area)
{
  const RubixCamera camera = rubix_camera_default (TRUE);
  const RubixView view =
      rubix_camera_get_view (&camera, rubix_state_get_puzzle (state), area.width, 2 * area.height);
  RubixCanvas *canvas = rubix_canvas_new (area.width, area.height);

  rubix_raster_draw (canvas, area, &(RubixScene){ rubix_state_get_colors (state) }, &view, inks,
                     letters);
  return canvas;
}

static gboolean
show_item (RubixJob *job, const RubixItem *item, GError **error)
{
  const RubixPalette palette = rubix_palette_from_preferences (item->puzzle, job->preferences);
  const RubixInks inks =
      rubix_inks_mix (job->depth, &palette, rubix_puzzle_count_faces (item->puzzle));
  const gboolean letters = rubix_preferences_is_on (job->preferences, RUBIX_OPTION_LETTERS);
  g_autoptr (RubixState) state = rubix_item_get_outcome (item);
  g_autoptr (RubixCanvas) canvas = NULL;
  g_autofree char *text = NULL;
  RubixArea room = { 0 }, square;

  rubix_tty_get_size (&room.width, &room.height);
  room.height = MAX (PICTURE_ROWS, room.height - SPARE_ROWS);
  square = (RubixArea){ 0, 0, MIN (room.width, 2 * room.height), room.height };

  if (!job->net && rubix_raster_is_legible (item->puzzle, job->depth, square))
    canvas = draw_solid (state, &inks, letters, square);
  else
    canvas = rubix_sheet_draw_whole (state, &inks, letters, room);
  text = rubix_canvas_to_lines (canvas);
  return job->json ? rubix_job_print_result (job, "picture", text, item->reading, error)
                   : rubix_job_print_block (job, text, error);
}

gboolean
rubix_verb_show (RubixJob *job, GError **error)
{
  g_autoptr (GError) fault = NULL;

  /* The pictures are drawn with whatever in the file is good. */
  job->preferences = rubix_preferences_new (rubix_command_classify);
  if (!rubix_preferences_load (job->preferences, &fault))
    rubix_charset_complain (fault->message);
  if (job->state == NULL && job->algorithm == NULL && job->file == NULL)
    job->algorithm = g_strdup ("");
  return rubix_job_for_each_item (job, show_item, error);
}

static gboolean
print_puzzle (const RubixJob *job, const char *name, GError **error)
{
  g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (name, NULL);
  g_auto (GStrv) methods = rubix_method_list (puzzle);
  g_autoptr (GString) line = g_string_new (NULL);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *array = json_array_new ();

  g_string_printf (line, "%-15s ", name);
  for (char **method = methods; *method != NULL; method++) {
    g_string_append_printf (line, "%s ", *method);
    json_array_add_string_element (array, *method);
  }
  g_string_append (line, RUBIX_REWIND);
  json_array_add_string_element (array, RUBIX_REWIND);
  json_object_set_string_member (object, "name", name);
  json_object_set_array_member (object, "methods", array);
  return job->json ? rubix_job_print_json (object, NULL, error)
                   : rubix_job_print (line->str, error);
}

gboolean
rubix_verb_puzzles (RubixJob *job, GError **error)
{
  if (job->puzzle_name != NULL)
    return print_puzzle (job, rubix_puzzle_get_name (job->puzzle), error);
  for (const char *const *name = rubix_catalog_list (); *name != NULL; name++)
    if (!print_puzzle (job, *name, error))
      return FALSE;
  return TRUE;
}
