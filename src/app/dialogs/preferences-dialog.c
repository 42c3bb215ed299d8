#include "app/dialogs/preferences-dialog.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/cache-row.h"
#include "app/dialogs/compat.h"
#include "app/dialogs/key-list.h"
#include "app/dialogs/preference-rows.h"
#include "app/follow.h"

typedef enum {
  PAGE_GENERAL,
  PAGE_COLORS,
  PAGE_KEYS,
  N_PAGES,
  NO_PAGE = N_PAGES, /* for an option in a group of its own */
} Page;

static const struct {
  const char *title, *icon;
} page_names[N_PAGES] = {
  [PAGE_GENERAL] = { N_ ("General"), "emblem-system-symbolic" },
  [PAGE_COLORS] = { N_ ("Colors"), "color-select-symbolic" },
  [PAGE_KEYS] = { N_ ("Keyboard Shortcuts"), "input-keyboard-symbolic" },
};

/* An option that is not named here is on the first page. A list's subtitle is its choice. */
static const struct {
  Page page;
  const char *subtitle;
} placements[RUBIX_N_OPTIONS] = {
  [RUBIX_OPTION_COLORS] = { PAGE_COLORS },
  [RUBIX_OPTION_LETTERS] = { PAGE_COLORS, N_ ("Name the face where each color belongs") },
  [RUBIX_OPTION_NET] = { PAGE_GENERAL, N_ ("Show every face at once, unfolded") },
  [RUBIX_OPTION_BACK_VIEW] = { PAGE_GENERAL, N_ ("Show the hidden faces in a second picture") },
  [RUBIX_OPTION_TURN_TIME] = { PAGE_GENERAL, N_ ("In milliseconds") },
  [RUBIX_OPTION_KEYS] = { PAGE_KEYS },
  [RUBIX_OPTION_KEY_HINTS] = { PAGE_KEYS, N_ ("Show which letter turns each part") },
  [RUBIX_OPTION_SEARCH_TIME] = { NO_PAGE },
  [RUBIX_OPTION_INSPECTION] = { NO_PAGE },
  [RUBIX_OPTION_TIMED_PUZZLE] = { NO_PAGE },
};

static AdwPreferencesPage *
make_page (RubixGame *game, Page id)
{
  AdwPreferencesPage *page =
      g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", _ (page_names[id].title), "icon-name",
                    page_names[id].icon, NULL);
  AdwPreferencesGroup *group = rubix_compat_add_group (page, "");

  for (RubixOptionId option = 0; option < RUBIX_N_OPTIONS; option++)
    if (placements[option].page == id) {
      GtkWidget *row = rubix_option_row_new (game, option);

      if (placements[option].subtitle != NULL)
        adw_action_row_set_subtitle (ADW_ACTION_ROW (row), _ (placements[option].subtitle));
      adw_preferences_group_add (group, row);
    }
  return page;
}

static void
add_solving (AdwPreferencesPage *page, RubixGame *game)
{
  AdwPreferencesGroup *group = rubix_compat_add_group (page, _ ("Solving"));

  adw_preferences_group_set_description (
      group, _ ("The Fast method finds a shorter solution if it searches longer. It keeps tables "
                "in a cache, and builds them again when it needs them."));
  adw_preferences_group_add (group, rubix_option_row_new (game, RUBIX_OPTION_SEARCH_TIME));
  adw_preferences_group_add (group, rubix_cache_row_new (game));
}

static void
add_timer (AdwPreferencesPage *page, RubixGame *game)
{
  AdwPreferencesGroup *group = rubix_compat_add_group (page, _ ("Timer"));

  adw_preferences_group_add (group, rubix_option_row_new (game, RUBIX_OPTION_TIMED_PUZZLE));
  adw_preferences_group_add (group, rubix_option_row_new (game, RUBIX_OPTION_INSPECTION));
}

static void
show_faces (AdwPreferencesPage *page)
{
  RubixGame *game = g_object_get_data (G_OBJECT (page), "game");
  AdwPreferencesGroup *group = g_object_get_data (G_OBJECT (page), "faces");

  if (group != NULL)
    adw_preferences_page_remove (page, group);
  group = rubix_compat_add_group (page, _ ("Faces"));
  for (guint face = 0; face < rubix_puzzle_count_faces (rubix_game_get_puzzle (game)); face++)
    adw_preferences_group_add (group, rubix_color_row_new (game, face));
  g_object_set_data (G_OBJECT (page), "faces", group);
}

/* Starting Rubix again with another puzzle opens that under the dialog. */
static void
add_faces (AdwPreferencesPage *page, RubixGame *game)
{
  g_object_set_data (G_OBJECT (page), "game", game);
  show_faces (page);
  rubix_follow (rubix_game_get_document (game), "notify::puzzle", show_faces, page);
}

static void
add_keys (AdwPreferencesPage *page, RubixGame *game)
{
  GtkWidget *reset =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restore"), "tooltip-text",
                    _ ("Restore the usual keyboard shortcuts"), "valign", GTK_ALIGN_CENTER,
                    "margin-start", 12, "action-name", "app.reset-keys", NULL);

  g_object_set (rubix_compat_add_group (page, ""), "header-suffix", reset, "description",
                _ ("Choose a command and press its new key. Delete leaves it with none."), NULL);
  rubix_key_list_append (page, game);
}

void
rubix_preferences_dialog_present (GtkWindow *parent, RubixGame *game)
{
  AdwPreferencesPage *pages[N_PAGES];

  for (Page page = PAGE_GENERAL; page < N_PAGES; page++)
    pages[page] = make_page (game, page);
  add_solving (pages[PAGE_GENERAL], game);
  add_timer (pages[PAGE_GENERAL], game);
  add_faces (pages[PAGE_COLORS], game);
  add_keys (pages[PAGE_KEYS], game);
  rubix_compat_present_pages (parent, _ ("Preferences"), pages, N_PAGES);
}
