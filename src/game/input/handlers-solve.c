/* The commands of color entry and of the guide. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "game/game-entry.h"
#include "game/game-guide.h"
#include "game/input/handlers.h"
#include "scene/color-names.h"

gboolean
rubix_is_entering (RubixGame *game)
{
  return rubix_game_get_mode (game) == RUBIX_MODE_ENTRY;
}

gboolean
rubix_is_guiding (RubixGame *game)
{
  return rubix_game_get_mode (game) == RUBIX_MODE_GUIDE;
}

gboolean
rubix_has_offers (RubixGame *game)
{
  return rubix_is_entering (game) &&
         rubix_draft_editor_count_offers (rubix_game_get_draft (game)) > 0;
}

static gboolean
show_draft (const RubixCall *call)
{
  rubix_game_draft_changed (call->game);
  return TRUE;
}

static gboolean
start_from (const RubixCall *call, const RubixState *state)
{
  rubix_game_begin_entry (call->game);
  rubix_draft_editor_load (rubix_game_get_draft (call->game), (const RubixDraft *) state);
  return show_draft (call);
}

gboolean
rubix_handle_enter_colors (const RubixCall *call, GError **error)
{
  if (call->argument == NULL) {
    rubix_game_begin_entry (call->game);
    return TRUE;
  }
  if (g_str_equal (call->argument, "current"))
    return start_from (call, rubix_game_get_state (call->game));
  return g_str_equal (call->argument, "blank") ? start_from (call, NULL)
                                               : rubix_call_refuse_usage (call, error);
}

static gboolean
read_color (const RubixCall *call, guint *color, GError **error)
{
  return rubix_palette_find_color (rubix_game_get_palette (call->game),
                                   rubix_game_get_puzzle (call->game), call->argument, color,
                                   error);
}

gboolean
rubix_handle_paint (const RubixCall *call, GError **error)
{
  guint color = 0;

  if (!read_color (call, &color, error))
    return FALSE;
  if (!rubix_draft_editor_type (rubix_game_get_draft (call->game), color))
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("This is the center: type its own color to go on. If yours differs, "
                            "choose Other Color Scheme (Ctrl+U)."));
  return show_draft (call);
}

gboolean
rubix_handle_brush (const RubixCall *call, GError **error)
{
  guint color = RUBIX_NONE;

  if (call->argument != NULL && !read_color (call, &color, error))
    return FALSE;
  rubix_game_set_brush (call->game, color);
  return TRUE;
}

gboolean
rubix_handle_cursor (const RubixCall *call, GError **error)
{
  const int across = g_str_equal (call->argument, "right") - g_str_equal (call->argument, "left");
  const int down = g_str_equal (call->argument, "down") - g_str_equal (call->argument, "up");

  if (across == 0 && down == 0)
    return rubix_call_refuse_usage (call, error);
  rubix_draft_editor_move_cursor (rubix_game_get_draft (call->game), across, down);
  return show_draft (call);
}

gboolean
rubix_handle_erase (const RubixCall *call, GError **error)
{
  RubixDraftEditor *draft = rubix_game_get_draft (call->game);

  rubix_draft_editor_paint (draft, rubix_draft_editor_get_cursor (draft), RUBIX_BLANK, FALSE);
  return show_draft (call);
}

gboolean
rubix_handle_accept (const RubixCall *call, GError **error)
{
  rubix_draft_editor_accept_offers (rubix_game_get_draft (call->game));
  return show_draft (call);
}

gboolean
rubix_handle_own_scheme (const RubixCall *call, GError **error)
{
  RubixDraftEditor *draft = rubix_game_get_draft (call->game);

  rubix_draft_editor_set_own_scheme (draft, !rubix_draft_editor_has_own_scheme (draft));
  return show_draft (call);
}

gboolean
rubix_handle_done (const RubixCall *call, GError **error)
{
  return rubix_game_finish_entry (call->game, error);
}

gboolean
rubix_handle_guide (const RubixCall *call, GError **error)
{
  return rubix_game_guide (call->game, error);
}

gboolean
rubix_handle_hint (const RubixCall *call, GError **error)
{
  return rubix_game_hint (call->game, error);
}

gboolean
rubix_handle_method (const RubixCall *call, GError **error)
{
  return rubix_game_set_method (call->game, call->argument, error);
}

gboolean
rubix_handle_cross (const RubixCall *call, GError **error)
{
  return rubix_game_set_first_color (call->game, call->argument, error);
}

gboolean
rubix_handle_next (const RubixCall *call, GError **error)
{
  rubix_game_advance (call->game);
  return TRUE;
}

gboolean
rubix_handle_differs (const RubixCall *call, GError **error)
{
  return start_from (call, rubix_game_get_state (call->game));
}
