#include "app/widgets/step-list.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/widgets/lazy-list.h"
#include "app/widgets/wrapping.h"
#include "game/describe.h"
#include "game/modes/guide.h"
#include "notation/print.h"

#define MAX_SHOWN_MOVES 24

static RubixGuidance
get_guidance (RubixGame *game)
{
  return rubix_guide_get_guidance (rubix_game_find_mode (game, RUBIX_TYPE_GUIDE));
}

/* The first step of a stage has the stage's title above it. */
static char *
describe_step (const RubixSolution *solution, guint index, const RubixPuzzle *puzzle)
{
  const RubixStep *step = rubix_solution_get_step (solution, index);
  const gboolean has_heading =
      !g_str_equal (step->title, step->stage_title) &&
      (index == 0 ||
       !g_str_equal (step->stage, rubix_solution_get_step (solution, index - 1)->stage));
  g_autofree char *moves = rubix_algorithm_abridge (step->moves, puzzle, MAX_SHOWN_MOVES);

  return g_markup_printf_escaped ("<b>%s</b>%s%u. %s\n<span size='small' alpha='65%%'>%s</span>",
                                  has_heading ? step->stage_title : "", has_heading ? "\n" : "",
                                  index + 1, step->title, moves);
}

/* A GtkStringObject of markup. The total follows the last step. */
static gpointer
make_row (guint position, gpointer game)
{
  const RubixSolution *solution = get_guidance (game).solution;
  g_autofree char *total = NULL;
  g_autofree char *markup = NULL;

  if (solution == NULL)
    return gtk_string_object_new ("");
  if (position < rubix_solution_count_steps (solution)) {
    markup = describe_step (solution, position, rubix_game_get_puzzle (game));
  } else {
    total = rubix_describe_total (solution, rubix_game_get_puzzle (game));
    markup = g_markup_printf_escaped ("<b>%s</b>", total);
  }
  return gtk_string_object_new (markup);
}

static void
solution_changed_cb (RubixLazyList *rows, GParamSpec *pspec, RubixGuide *guide)
{
  const RubixSolution *solution = rubix_guide_get_guidance (guide).solution;

  rubix_lazy_list_reset (rows, solution != NULL ? rubix_solution_count_steps (solution) + 1 : 0);
}

/* The row after the present one is brought into view as well. */
static void
step_changed_cb (GtkWidget *list, GParamSpec *pspec, RubixGuide *guide)
{
  GtkSelectionModel *selection = gtk_list_view_get_model (GTK_LIST_VIEW (list));
  const RubixGuidance guidance = rubix_guide_get_guidance (guide);

  if (guidance.solution == NULL || gtk_selection_model_is_selected (selection, guidance.index))
    return;
  gtk_selection_model_select_item (selection, guidance.index, TRUE);
  gtk_widget_activate_action (list, "list.scroll-to-item", "u", guidance.index + 1);
  gtk_widget_activate_action (list, "list.scroll-to-item", "u", guidance.index);
}

static void
selected_cb (GtkSingleSelection *selection, GParamSpec *pspec, RubixGame *game)
{
  const RubixGuidance guidance = get_guidance (game);
  const guint row = gtk_single_selection_get_selected (selection);

  if (guidance.solution != NULL && row != guidance.index && row != GTK_INVALID_LIST_POSITION)
    rubix_player_seek (rubix_game_get_player (game),
                       row < rubix_solution_count_steps (guidance.solution)
                           ? rubix_solution_get_step (guidance.solution, row)->start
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

GtkWidget *
rubix_step_list_new (RubixGame *game)
{
  RubixGuide *guide = rubix_game_find_mode (game, RUBIX_TYPE_GUIDE);
  RubixLazyList *rows = rubix_lazy_list_new (make_row, game, NULL);
  GtkSingleSelection *selection = gtk_single_selection_new (G_LIST_MODEL (rows));
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *list = gtk_list_view_new (GTK_SELECTION_MODEL (selection), factory);

  gtk_single_selection_set_autoselect (selection, FALSE);
  gtk_widget_add_css_class (list, "steps");
  gtk_widget_add_css_class (list, "navigation-sidebar");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Steps"),
                                  -1);
  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);
  g_signal_connect_object (selection, "notify::selected", G_CALLBACK (selected_cb), game, 0);
  rubix_follow (guide, "notify::solution", solution_changed_cb, rows);
  rubix_follow (guide, "notify::step", step_changed_cb, list);
  solution_changed_cb (rows, NULL, guide);
  step_changed_cb (list, NULL, guide);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list, "vexpand", TRUE,
                       "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
}
