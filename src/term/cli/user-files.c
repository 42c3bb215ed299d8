#include "term/cli/user-files.h"

#include "game/commands/commands.h"
#include "term/tty/charset.h"

RubixPalette
rubix_user_load_palette (const RubixPuzzle *puzzle, gboolean tell)
{
  g_autoptr (RubixPreferences) preferences = rubix_preferences_new (rubix_command_classify);
  g_autoptr (GError) fault = NULL;

  rubix_preferences_load (preferences, &fault);
  if (fault != NULL && tell)
    rubix_charset_complain (fault->message);
  return rubix_palette_from_preferences (puzzle, preferences);
}

RubixLearning *
rubix_user_load_learning (void)
{
  RubixLearning *learning = rubix_learning_new ();
  g_autoptr (GError) fault = NULL;

  rubix_learning_load (learning, &fault);
  if (fault != NULL)
    rubix_charset_complain (fault->message);
  return learning;
}
