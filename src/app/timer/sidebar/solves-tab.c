#include "app/timer/sidebar/solves-tab.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"
#include "app/learn/pages.h"
#include "app/learn/rows.h"
#include "app/panes/split.h"
#include "app/timer/parts/solve-buttons.h"
#include "app/timer/sidebar/averages-table.h"
#include "app/timer/sidebar/solve-details.h"
#include "app/timer/sidebar/solve-model.h"
#include "app/timer/sidebar/solve-row.h"
#include "app/widget.h"
#include "game/commands/commands.h"

#define MAIN_AVERAGES                                                               \
  (1U << RUBIX_AVERAGE_SINGLE | 1U << RUBIX_AVERAGE_MO3 | 1U << RUBIX_AVERAGE_AO5 | \
   1U << RUBIX_AVERAGE_AO12 | 1U << RUBIX_AVERAGE_AO100)

struct _RubixSolvesTab {
  AdwBin parent_instance;

  RubixGame *game;
  RubixTimes *times;
  GtkWidget *pages, *averages, *list, *entry, *details;
  GtkStack *stack; /* the list, or what to do while it is empty */
  RubixSelection revealed;
};

G_DEFINE_FINAL_TYPE (RubixSolvesTab, rubix_solves_tab, ADW_TYPE_BIN)

static void
update (RubixSolvesTab *self)
{
  const guint count = rubix_statistics_count (rubix_times_get_statistics (self->times));
  const RubixSelection selection = rubix_times_get_selection (self->times);

  gtk_stack_set_visible_child_name (self->stack, count > 0 ? "list" : "empty");
  gtk_widget_set_sensitive (self->details, selection.count == 1);
  if (selection.count != 1)
    rubix_pages_go_back (self->pages);
  else if (selection.first != self->revealed.first || self->revealed.count != 1)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                                count - 1 - selection.first);
  self->revealed = selection;
}

static void
show_details (RubixSolvesTab *self)
{
  rubix_pages_open (self->pages, _ ("Details"), rubix_solve_details_new (self->game));
}

void
rubix_solves_tab_start_typing (RubixSolvesTab *self)
{
  rubix_pages_go_back (self->pages);
  gtk_widget_grab_focus (self->entry);
}

/* The field keeps the focus for the next time, and keeps text that is refused. */
static void
typed_cb (RubixSolvesTab *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  g_autofree char *line = g_strconcat ("add-time ", g_strstrip (text), NULL);
  g_autoptr (GError) error = NULL;

  if (*text == '\0' || rubix_command_run_line (self->game, line, &error)) {
    gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
    return;
  }
  gtk_widget_add_css_class (self->entry, "error");
  rubix_messenger_send (rubix_game_get_messenger (self->game), RUBIX_MESSAGE_INFO, error->message);
}

static void
edited_cb (GtkWidget *entry)
{
  gtk_widget_remove_css_class (entry, "error");
}

static void
setup_cb (GtkSignalListItemFactory *factory, GtkListItem *item, RubixTimes *times)
{
  gtk_list_item_set_child (item, rubix_solve_row_new (times, item));
}

static GtkWidget *
make_list (RubixSolvesTab *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  GtkWidget *headings = rubix_solve_row_new (self->times, NULL);

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), self->times);
  self->list = gtk_list_view_new (rubix_solve_model_new (self->times, GTK_WIDGET (self)), factory);
  gtk_widget_add_css_class (self->list, "solves");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  C_ ("tab", "Solves"), -1);
  rubix_follow (self->list, "activate", show_details, self);
  gtk_widget_set_css_classes (headings, (const char *[]){ "headings", "dim-label", NULL });
  self->averages = rubix_averages_table_new (self->game, MAIN_AVERAGES);
  gtk_box_append (box, self->averages);
  gtk_box_append (box, headings);
  gtk_widget_set_vexpand (self->list, TRUE);
  gtk_box_append (box, rubix_compat_scroll_list (self->list));
  return GTK_WIDGET (box);
}

static GtkWidget *
make_empty_page (void)
{
  GtkWidget *import = rubix_button_new (_ ("Import Times…"), NULL);

  g_object_set (import, "action-name", "win.open-times", "halign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (import, "pill");
  return g_object_new (
      ADW_TYPE_STATUS_PAGE, "title", _ ("No Solves Yet"), "description",
      _ ("Each solve is saved here as soon as the clock stops. You can also bring your times from "
         "csTimer or another timer."),
      "child", import, "css-classes", (const char *[]){ "compact", NULL }, NULL);
}

static GtkWidget *
make_toolbar (RubixSolvesTab *self)
{
  GtkBox *bar =
      g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "toolbar", NULL }, NULL);

  self->entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Type a time"), "hexpand",
                              TRUE, "width-chars", 8, NULL);
  rubix_widget_set_label (self->entry, _ ("Type a time"));
  gtk_widget_set_tooltip_text (self->entry, _ ("Such as 12.34, 1234, 1:02.50 or 12.34+2"));
  rubix_follow (self->entry, "activate", typed_cb, self);
  g_signal_connect (self->entry, "changed", G_CALLBACK (edited_cb), NULL);
  self->details = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Details"), NULL);
  rubix_follow (self->details, "clicked", show_details, self);
  gtk_box_append (bar, self->entry);
  gtk_box_append (bar, self->details);
  gtk_box_append (bar, rubix_icon_button_new ("go-jump-symbolic", _ ("Move to another session"),
                                              "move-solves"));
  gtk_box_append (bar, rubix_icon_button_new ("user-trash-symbolic",
                                              _ ("Delete the selected solves"), "delete-solves"));
  return GTK_WIDGET (bar);
}

/* A folded sidebar has room only for the list, and the next tab has the averages too. */
static void
fit_cb (RubixSolvesTab *self, GParamSpec *pspec, RubixSplit *split)
{
  gtk_widget_set_visible (self->averages, !rubix_split_is_folded (split));
}

static void
rubix_solves_tab_root (GtkWidget *widget)
{
  RubixSplit *split = RUBIX_SPLIT (gtk_widget_get_ancestor (widget, RUBIX_TYPE_SPLIT));

  GTK_WIDGET_CLASS (rubix_solves_tab_parent_class)->root (widget);
  rubix_follow (split, "notify::raised", fit_cb, widget);
  fit_cb (RUBIX_SOLVES_TAB (widget), NULL, split);
}

static void
rubix_solves_tab_class_init (RubixSolvesTabClass *klass)
{
  GTK_WIDGET_CLASS (klass)->root = rubix_solves_tab_root;
}

static void
rubix_solves_tab_init (RubixSolvesTab *self)
{
  self->stack = rubix_stack_new ();
}

GtkWidget *
rubix_solves_tab_new (RubixGame *game)
{
  RubixSolvesTab *self = g_object_new (RUBIX_TYPE_SOLVES_TAB, NULL);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->game = game;
  self->times = rubix_game_get_times (game);
  gtk_stack_add_named (self->stack, make_list (self), "list");
  gtk_stack_add_named (self->stack, make_empty_page (), "empty");
  rubix_stack_hide_other_pages (self->stack);
  gtk_box_append (box, GTK_WIDGET (self->stack));
  gtk_box_append (box, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append (box, make_toolbar (self));
  self->pages = rubix_pages_new (GTK_WIDGET (box));
  adw_bin_set_child (ADW_BIN (self), self->pages);
  gtk_widget_add_css_class (GTK_WIDGET (self), "solves-tab");
  rubix_follow (self->times, "changed", update, self);
  update (self);
  return GTK_WIDGET (self);
}
