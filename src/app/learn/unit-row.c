#include "app/learn/unit-row.h"

#include <glib/gi18n.h>

#include "app/cards/diagram.h"
#include "app/follow.h"
#include "app/learn/rows.h"
#include "app/widget.h"

static GtkWidget *
make_idea (const RubixUnit *unit)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  GtkBox *buttons = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  const gboolean is_stage = unit->example_line != NULL;

  if (is_stage) {
    gtk_widget_set_tooltip_text (rubix_button_add (buttons, _ ("Goal"), unit->goal_line),
                                 _ ("Show the goal on the puzzle"));
    gtk_widget_set_tooltip_text (rubix_button_add (buttons, _ ("Example"), unit->example_line),
                                 _ ("Watch this stage being solved"));
  }
  gtk_widget_add_css_class (
      rubix_button_add (buttons, is_stage ? _ ("Practice") : C_ ("verb", "Start"), unit->line),
      "suggested-action");
  gtk_box_append (box, rubix_paragraph_new (unit->idea, "body"));
  gtk_box_append (box, GTK_WIDGET (buttons));
  return rubix_row_new_for_child (GTK_WIDGET (box));
}

static void
add_algorithms (AdwExpanderRow *self, const RubixUnit *unit)
{
  for (guint i = 0; i < unit->algorithms->len; i++) {
    const RubixUnitAlgorithm *algorithm = &g_array_index (unit->algorithms, RubixUnitAlgorithm, i);
    GtkWidget *row = GTK_WIDGET (
        rubix_row_new (algorithm->name, algorithm->moves, NULL, "media-playback-start-symbolic"));

    gtk_widget_add_css_class (row, "has-moves");
    rubix_widget_set_line (row, algorithm->line);
    adw_expander_row_add_row (self, row);
  }
  for (guint i = 0; i < unit->sets->len; i++) {
    const RubixCaseSet *set = unit->sets->pdata[i];
    AdwActionRow *row =
        rubix_row_new (_ (set->title), _ ("In the library"), NULL, "go-next-symbolic");

    gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", set->name);
    gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.learn-set");
    adw_expander_row_add_row (self, GTK_WIDGET (row));
  }
}

void
rubix_unit_row_show_progress (GtkWidget *self, const RubixUnit *unit)
{
  g_autofree char *progress = g_markup_escape_text (unit->progress, -1);

  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), progress);
  gtk_widget_set_visible (g_object_get_data (G_OBJECT (self), "mark"), unit->is_done);
  rubix_widget_set_class (self, "next", unit->is_next);
}

/* Older toolkits would have a screen reader list what is folded away. */
static void
hide_if_folded (GtkAccessible *contents, GParamSpec *pspec, AdwExpanderRow *self)
{
  gtk_accessible_update_state (contents, GTK_ACCESSIBLE_STATE_HIDDEN,
                               !adw_expander_row_get_expanded (self), -1);
}

/* An expander row of libadwaita 1.2 takes its words as markup, whatever it is told. */
GtkWidget *
rubix_unit_row_new (const RubixUnit *unit, const RubixPalette *palette)
{
  g_autofree char *title = g_markup_escape_text (unit->title, -1);
  AdwExpanderRow *self = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, NULL);
  RubixDiagram *goal = g_object_new (RUBIX_TYPE_DIAGRAM, NULL);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_OVERLAY, "child", goal, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *mark = rubix_check_mark_new (), *idea = make_idea (unit);

  rubix_diagram_show_goal (goal, unit->goal, palette);
  gtk_overlay_add_overlay (GTK_OVERLAY (picture), mark);
  g_object_set_data (G_OBJECT (self), "mark", mark);
  adw_expander_row_add_prefix (self, picture);
  adw_expander_row_add_row (self, idea);
  rubix_follow (self, "notify::expanded", hide_if_folded, gtk_widget_get_parent (idea));
  hide_if_folded (GTK_ACCESSIBLE (gtk_widget_get_parent (idea)), NULL, self);
  add_algorithms (self, unit);
  rubix_unit_row_show_progress (GTK_WIDGET (self), unit);
  return GTK_WIDGET (self);
}
