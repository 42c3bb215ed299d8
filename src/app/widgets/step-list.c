#include "app/widgets/step-list.h"

#include <glib/gi18n.h>

#include "app/widgets/wrapping.h"
#include "game/describe.h"
#include "game/game-guide.h"
#include "notation/print.h"

#define MAX_SHOWN_MOVES 24

struct _RubixStepList {
  AdwBin parent_instance;

  RubixGame *game;
  GtkWidget *list;
  GtkStringList *rows; /* markup */
  GtkSingleSelection *selection;
  guint64 serial; /* of the edit that the rows are for */
};

G_DEFINE_FINAL_TYPE (RubixStepList, rubix_step_list, ADW_TYPE_BIN)

/* The first step of a stage has the stage's title above it. */
static char *
describe_row (const RubixSolution *plan, guint index, const RubixPuzzle *puzzle)
{
  const RubixStep *step = rubix_solution_get_step (plan, index);
  const gboolean has_heading =
      !g_str_equal (step->title, step->stage_title) &&
      (index == 0 || !g_str_equal (step->stage, rubix_solution_get_step (plan, index - 1)->stage));
  g_autofree char *moves = rubix_algorithm_abridge (step->moves, puzzle, MAX_SHOWN_MOVES);

  return g_markup_printf_escaped ("<b>%s</b>%s%u. %s\n<span size='small' alpha='65%%'>%s</span>",
                                  has_heading ? step->stage_title : "", has_heading ? "\n" : "",
                                  index + 1, step->title, moves);
}

static void
fill (RubixStepList *self, const RubixSolution *plan)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self->game);
  const guint n_steps = plan != NULL ? rubix_solution_count_steps (plan) : 0;
  g_auto (GStrv) texts = g_new0 (char *, n_steps + 2);

  for (guint i = 0; i < n_steps; i++)
    texts[i] = describe_row (plan, i, puzzle);
  if (plan != NULL) {
    g_autofree char *text = rubix_describe_total (plan, puzzle);

    texts[n_steps] = g_markup_printf_escaped ("<b>%s</b>", text);
  }
  gtk_string_list_splice (self->rows, 0, g_list_model_get_n_items (G_LIST_MODEL (self->rows)),
                          (const char *const *) texts);
}

static void
changed_cb (RubixStepList *self)
{
  const RubixGuidance guidance = rubix_game_get_guidance (self->game);
  const guint64 serial =
      guidance.plan != NULL
          ? rubix_player_get_playback (rubix_game_get_player (self->game)).edit->serial + 1
          : 0;

  if (serial != self->serial)
    fill (self, guidance.plan);
  self->serial = serial;
  if (guidance.plan == NULL ||
      gtk_single_selection_get_selected (self->selection) == guidance.index)
    return;
  gtk_single_selection_set_selected (self->selection, guidance.index);
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", guidance.index + 1);
  gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", guidance.index);
}

static void
selected_cb (RubixStepList *self)
{
  const RubixGuidance guidance = rubix_game_get_guidance (self->game);
  const guint row = gtk_single_selection_get_selected (self->selection);

  if (guidance.plan == NULL || row == guidance.index || row == GTK_INVALID_LIST_POSITION ||
      self->serial !=
          rubix_player_get_playback (rubix_game_get_player (self->game)).edit->serial + 1)
    return;
  rubix_player_seek (rubix_game_get_player (self->game),
                     row < rubix_solution_count_steps (guidance.plan)
                         ? rubix_solution_get_step (guidance.plan, row)->start
                         : G_MAXUINT);
}

static void
setup_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE,
                                               "max-width-chars", 1, "hexpand", TRUE, NULL));
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkLabel *label = GTK_LABEL (gtk_list_item_get_child (item));
  g_autoptr (PangoAttrList) wrapping = pango_attr_list_new ();

  gtk_label_set_markup (label, gtk_string_object_get_string (gtk_list_item_get_item (item)));
  rubix_wrapping_keep_words (wrapping, gtk_label_get_text (label));
  gtk_label_set_attributes (label, wrapping);
}

static void
rubix_step_list_class_init (RubixStepListClass *klass)
{
}

static void
rubix_step_list_init (RubixStepList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  self->rows = gtk_string_list_new (NULL);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->rows));
  gtk_single_selection_set_autoselect (self->selection, FALSE);
  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  g_signal_connect_object (self->selection, "notify::selected", G_CALLBACK (selected_cb), self,
                           G_CONNECT_SWAPPED);
  self->list = gtk_list_view_new (GTK_SELECTION_MODEL (self->selection), factory);
  gtk_widget_add_css_class (self->list, "steps");
  gtk_widget_add_css_class (self->list, "navigation-sidebar");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->list), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Steps"), -1);
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list, "vexpand", TRUE,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}

GtkWidget *
rubix_step_list_new (RubixGame *game)
{
  RubixStepList *self = g_object_new (RUBIX_TYPE_STEP_LIST, NULL);

  self->game = game;
  g_signal_connect_object (game, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  changed_cb (self);
  return GTK_WIDGET (self);
}
