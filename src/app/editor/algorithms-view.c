#include "app/editor/algorithms-view.h"

#include <glib/gi18n.h>

#include "app/editor/algorithm-page.h"
#include "app/editor/find-page.h"
#include "app/follow.h"
#include "app/widgets/tabs.h"

static const RubixTab tabs[] = {
  { "write", NC_ ("tab", "Write") },
  { "find", NC_ ("tab", "Find"), rubix_find_page_new },
  { NULL },
};

static void
show_tab (GtkWidget *self, const char *name)
{
  gtk_widget_activate_action (self, "win.page", "s", "algorithm");
  rubix_tabs_choose (self, name);
}

/* A search may also have been started by a command. */
static void
findings_changed_cb (GtkWidget *self, RubixFindings *findings)
{
  if (rubix_findings_are_coming (findings) && rubix_findings_count (findings) == 0)
    show_tab (self, "find");
}

static void
choose_tab_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  show_tab (self, g_variant_get_string (name, NULL));
}

GtkWidget *
rubix_algorithms_view_new (RubixGame *game, GActionMap *actions)
{
  GtkWidget *self = rubix_tabs_new (game, tabs, rubix_algorithm_page_new (game, actions));

  g_action_map_add_action_entries (actions, &(GActionEntry){ "algorithm-tab", choose_tab_cb, "s" },
                                   1, self);
  rubix_follow (rubix_game_get_findings (game), "changed", findings_changed_cb, self);
  return self;
}
