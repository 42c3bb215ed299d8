/* The timer's preferences, its files, and the way back to play. */

#include <glib/gi18n.h>

#include "term/screen/timer/questions.h"
#include "term/screen/timer/tabs.h"

static void
add_row (RubixMenu *menu, const char *title, const char *value, const char *explanation)
{
  rubix_menu_add_row (menu, (RubixMenuRow){ g_strdup (title), g_strdup (value),
                                            rubix_times_browser_explain, explanation });
}

static void
add_option (RubixPage *page, RubixMenu *menu, RubixOptionId id, const char *explanation)
{
  const RubixOption *option = rubix_option_get (id);
  const char *value = rubix_preferences_get (rubix_game_get_preferences (page->game), id);
  const RubixChoice *choice = option->choices;

  while (choice[1].value != NULL && !g_str_equal (choice->value, value))
    choice++;
  add_row (menu, _ (option->title), _ (choice->title), explanation);
  rubix_menu_add_action (menu, "enter", _ ("change"), rubix_times_browser_run,
                         g_strconcat ("toggle-", option->name, NULL));
}

RubixMenu *
rubix_more_tab_list (RubixPage *page)
{
  RubixMenu *menu = rubix_menu_new (g_strdup (_ ("Preferences, files, and the way out")));

  add_option (page, menu, RUBIX_OPTION_INSPECTION,
              _ ("15 seconds to look before each solve, with a bell at 8 and at 12. "
                 "A later start costs +2, and from 17 seconds it is a DNF."));
  add_option (page, menu, RUBIX_OPTION_TIMED_PUZZLE,
              _ ("Time a real puzzle with Space, or turn the one on screen with the letter keys. "
                 "Its moves are kept, for a replay."));
  add_row (menu, _ ("Import times"), NULL,
           _ ("Adds the solves in another timer’s file, apart from those that you have already."));
  rubix_menu_add_action (menu, "enter", _ ("import"), rubix_question_ask,
                         g_strdup ("import-times"));
  add_row (menu, _ ("Export times"), NULL, _ ("Writes a file for csTimer or for a spreadsheet."));
  rubix_menu_add_action (menu, "enter", _ ("export"), rubix_question_ask,
                         g_strdup ("export-times"));
  add_row (menu, _ ("Deleted solves"), NULL,
           _ ("Brings back all that were deleted from this session."));
  rubix_menu_add_action (menu, "enter", _ ("restore"), rubix_times_browser_finish,
                         g_strdup ("undelete-solves"));
  add_row (menu, _ ("Deleted session"), NULL, _ ("Brings back the session that was deleted last."));
  rubix_menu_add_action (menu, "enter", _ ("restore"), rubix_times_browser_finish,
                         g_strdup ("undelete-session"));
  if (rubix_times_can_restore (rubix_game_get_times (page->game))) {
    add_row (menu, _ ("Restore a backup"), NULL,
             _ ("Keeps the damaged file under another name, and goes on from the latest backup."));
    rubix_menu_add_action (menu, "enter", _ ("restore"), rubix_times_browser_finish,
                           g_strdup ("restore-times"));
  }
  add_row (menu, _ ("Leave the timer"), NULL,
           _ ("Goes to your game with this puzzle. To come back, type :timer"));
  rubix_menu_add_action (menu, "enter", _ ("leave"), rubix_times_browser_finish,
                         g_strdup ("timer off"));
  return menu;
}
