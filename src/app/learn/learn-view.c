#include "app/learn/learn-view.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/learn/course-tab.h"
#include "app/learn/library-tab.h"
#include "app/learn/review-tab.h"
#include "app/widgets/tabs.h"

static const RubixTab tabs[] = {
  { "course", NC_ ("tab", "Course"), rubix_course_tab_new },
  { "library", NC_ ("tab", "Library"), rubix_library_tab_new },
  { "review", NC_ ("tab", "Review"), rubix_review_tab_new },
  { NULL },
};

static GtkWidget *
show_tab (GtkWidget *self, const char *name)
{
  GtkWidget *page = rubix_tabs_choose (self, name);

  gtk_widget_activate_action (self, "win.page", "s", "learn");
  return page;
}

/* A review may also have been asked for by a command. */
static void
reviewed_cb (GtkWidget *self)
{
  rubix_review_tab_show_review (RUBIX_REVIEW_TAB (show_tab (self, "review")));
}

static void
choose_tab_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  show_tab (self, g_variant_get_string (name, NULL));
}

static void
choose_set_cb (GSimpleAction *action, GVariant *name, gpointer self)
{
  const RubixCase *row;
  const RubixCaseSet *set = rubix_library_find (g_variant_get_string (name, NULL), &row, NULL);

  if (set != NULL)
    rubix_library_tab_open (RUBIX_LIBRARY_TAB (show_tab (self, "library")), set);
}

GtkWidget *
rubix_learn_view_new (RubixGame *game, GActionMap *actions)
{
  static const GActionEntry entries[] = { { "learn-tab", choose_tab_cb, "s" },
                                          { "learn-set", choose_set_cb, "s" } };
  GtkWidget *self = rubix_tabs_new (game, tabs, NULL);

  gtk_widget_add_css_class (self, "learn");
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  rubix_follow (rubix_game_get_learner (game), "reviewed", reviewed_cb, self);
  return self;
}
