#include "app/dialogs/help.h"

#include <glib/gi18n.h>

#include "app/compat.h"

/* Without a text, the title starts a group. */
static const struct {
  const char *title, *text;
} topics[] = {
  { N_ ("Playing") },
  { N_ ("Turn a layer"),
    N_ ("Drag one of its stickers the way that it should go. The buttons in the sidebar turn "
        "layers too, and so do the letter keys.") },
  { N_ ("Look around"), N_ ("Drag the background to see other sides. Scroll or pinch to zoom.") },
  { N_ ("Solve it yourself"),
    N_ ("Press Scramble. The clock starts with your first turn, and Undo takes a turn back. If "
        "you are stuck, the Solve view has a hint.") },
  { N_ ("Try another puzzle"),
    N_ ("Press the puzzle’s name at the top of the window. Every puzzle is saved as you left "
        "it.") },

  { N_ ("Solving a Real Puzzle") },
  { N_ ("1. Enter its colors"),
    N_ ("In the Solve view, press Enter Colors and copy one face at a time. Rubix points out "
        "stickers that cannot be right.") },
  { N_ ("2. Follow the guide"),
    N_ ("Hold your puzzle like the one on screen. Make the turn that the arrow and the words "
        "describe, and press Next.") },
  { N_ ("3. Compare"),
    N_ ("Now and then the guide asks whether your puzzle still matches. If it does not, correct "
        "the colors, and the guide goes on from there.") },

  { N_ ("Learning to Solve") },
  { N_ ("Take a course"),
    N_ ("The Learn view teaches a method one stage at a time. You make the turns, and Hint helps "
        "when you are stuck.") },
  { N_ ("Get faster"),
    N_ ("Its Library has the cases that cubers learn by heart, and Review shows where the turns "
        "went in one of your solves.") },

  { N_ ("Timing Your Solves") },
  { N_ ("Time a solve"),
    N_ ("In the Timer view, hold Space or press on the clock until it turns green, and let go. Any "
        "key stops it.") },
  { N_ ("Train cases"),
    N_ ("Its Train tab scrambles for the cases that you choose, and brings back those that you are "
        "slow at.") },

  { N_ ("Reading Moves") },
  { "R  L  U  D  F  B",
    N_ ("Turn the right, left, upper, lower, front or back face of a cube a quarter turn "
        "clockwise, as if you were looking straight at it.") },
  { "R'  R2", N_ ("Turn the right face counterclockwise, or by half a turn.") },
  { "2R  Rw", N_ ("Turn the second layer from the right, or the two right layers together.") },
  { "x  y  z", N_ ("Rotate the whole cube the way that R, U or F turns.") },
  { N_ ("Try a sequence"),
    N_ ("Type or paste moves in the Algorithms view to watch what they do. Your game stays as it "
        "is until you apply them.") },
};

void
rubix_help_present (GtkWindow *parent)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());
  AdwPreferencesGroup *group = NULL;

  gtk_widget_add_css_class (GTK_WIDGET (page), "help");
  for (guint i = 0; i < G_N_ELEMENTS (topics); i++)
    if (topics[i].text == NULL)
      group = rubix_compat_add_group (page, _ (topics[i].title));
    else
      adw_preferences_group_add (group, g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE,
                                                      "title", _ (topics[i].title), "subtitle",
                                                      _ (topics[i].text), NULL));
  rubix_compat_present_page (parent, _ ("Help"), page);
}
