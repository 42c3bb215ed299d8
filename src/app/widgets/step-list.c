/* A row for each stage of the guide's plan, with the steps of the present stage under it, and the
 * total at the end. */

#include "app/widgets/step-list.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/widgets/lazy-list.h"
#include "app/widgets/wrapping.h"
#include "game/describe.h"
#include "game/modes/guide.h"
#include "notation/print.h"
#include "solve/registry.h"

#define MAX_SHOWN_MOVES 24

struct _RubixStepList {
  AdwBin parent_instance;

  RubixGame *game;
  RubixGuide *guide;
  GtkListView *view;
  RubixLazyList *rows;
  GtkLabel *total;

  GArray *stages; /* the index of each one's first step, and then the number of steps */
  guint open;     /* the stage whose steps are listed */
  guint n_listed; /* of its steps; none if it is only one */
};

G_DEFINE_FINAL_TYPE (RubixStepList, rubix_step_list, ADW_TYPE_BIN)

/* The steps that a row stands for. */
typedef struct {
  guint first, end;
  gboolean is_stage;
} Row;

static guint
get_first_step (const RubixStepList *self, guint stage)
{
  return g_array_index (self->stages, guint, stage);
}

static gpointer
make_item (guint position, gpointer user_data)
{
  const RubixStepList *self = user_data;
  const guint stage = position <= self->open ? position : position - self->n_listed;
  const guint step = get_first_step (self, self->open) + position - self->open - 1;
  const Row row =
      position > self->open && position <= self->open + self->n_listed
          ? (Row){ step, step + 1, FALSE }
          : (Row){ get_first_step (self, stage), get_first_step (self, stage + 1), TRUE };
  GObject *item = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_set_data_full (item, "row", g_memdup2 (&row, sizeof row), g_free);
  return item;
}

static const Row *
get_row (gpointer item)
{
  return g_object_get_data (item, "row");
}

static const RubixMethodInfo *
get_method (const RubixStepList *self)
{
  return rubix_method_get_info (rubix_guide_get_method (self->guide));
}

static char *
describe_row (const RubixStepList *self, const Row *row, const RubixSolution *solution)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self->game);
  const RubixStep *step = rubix_solution_get_step (solution, row->first);
  g_autofree char *detail = NULL;
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();
  gboolean names_case;

  if (!row->is_stage) {
    detail = rubix_algorithm_abridge (step->moves, puzzle, MAX_SHOWN_MOVES);
    return g_markup_printf_escaped ("%s\n<span size='small' alpha='65%%'>%s</span>", step->title,
                                    detail);
  }
  for (guint i = row->first; i < row->end; i++)
    rubix_algorithm_extend (moves, rubix_solution_get_step (solution, i)->moves);
  detail = rubix_describe_length (moves, puzzle,
                                  rubix_counts_outer_turns (solution, puzzle, get_method (self)));
  /* The one step of such a stage as OLL is not listed, but its title names the case. */
  names_case = row->end == row->first + 1 && !g_str_equal (step->title, step->stage_title);
  return g_markup_printf_escaped ("<b>%s</b>\n<span size='small' alpha='65%%'>%s%s%s</span>",
                                  step->stage_title, names_case ? step->title : "",
                                  names_case ? " · " : "", detail);
}

/* Whether the row is done, under way or still to come. */
static void
show_standing (GtkListItem *item, GParamSpec *pspec, RubixGuide *guide)
{
  const RubixGuidance guidance = rubix_guide_get_guidance (guide);
  GtkWidget *box = gtk_list_item_get_child (item);
  const Row *row;
  gboolean is_done, is_present;

  if (gtk_list_item_get_item (item) == NULL || box == NULL)
    return;
  row = get_row (gtk_list_item_get_item (item));
  is_done = row->end <= guidance.index + (guidance.ends_stage && guidance.next.amount == 0 ? 1 : 0);
  is_present = !is_done && row->first <= guidance.index;
  gtk_image_set_from_icon_name (GTK_IMAGE (gtk_widget_get_first_child (box)),
                                is_done      ? "object-select-symbolic"
                                : is_present ? "pan-end-symbolic"
                                             : NULL);
  gtk_widget_set_css_classes (box, (const char *[]){ row->is_stage ? "stage" : "step",
                                                     is_done      ? "done"
                                                     : is_present ? "present"
                                                                  : NULL,
                                                     NULL });
}

static void
setup_cb (RubixStepList *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                               GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE,
                                               "max-width-chars", 1, "hexpand", TRUE, NULL));
  gtk_list_item_set_child (item, box);
  rubix_follow (self->guide, "notify::step", show_standing, item);
}

static void
bind_cb (RubixStepList *self, GtkListItem *item)
{
  GtkLabel *label = GTK_LABEL (gtk_widget_get_last_child (gtk_list_item_get_child (item)));
  const RubixSolution *solution = rubix_guide_get_guidance (self->guide).solution;
  g_autoptr (PangoAttrList) wrapping = pango_attr_list_new ();
  g_autofree char *markup = NULL;

  if (solution == NULL)
    return;
  markup = describe_row (self, get_row (gtk_list_item_get_item (item)), solution);
  gtk_label_set_markup (label, markup);
  rubix_wrapping_keep_words (wrapping, gtk_label_get_text (label));
  gtk_label_set_attributes (label, wrapping);
  show_standing (item, NULL, self->guide);
}

static void
open_stage (RubixStepList *self, guint stage)
{
  const guint n_steps = get_first_step (self, stage + 1) - get_first_step (self, stage);
  const guint n_were_listed = self->n_listed;

  self->n_listed = 0;
  rubix_lazy_list_splice (self->rows, self->open + 1, n_were_listed, 0);
  self->open = stage;
  self->n_listed = n_steps > 1 ? n_steps : 0;
  rubix_lazy_list_splice (self->rows, stage + 1, 0, self->n_listed);
}

/* The row after the present one is brought into view as well. */
static void
step_changed_cb (RubixStepList *self)
{
  const RubixGuidance guidance = rubix_guide_get_guidance (self->guide);
  guint stage = 0, position;

  if (guidance.solution == NULL)
    return;
  while (get_first_step (self, stage + 1) <= guidance.index)
    stage++;
  if (stage != self->open || self->n_listed == 0)
    open_stage (self, stage);
  position = stage + (self->n_listed > 0 ? 1 + guidance.index - get_first_step (self, stage) : 0);
  gtk_widget_activate_action (
      GTK_WIDGET (self->view), "list.scroll-to-item", "u",
      MIN (position + 1, g_list_model_get_n_items (G_LIST_MODEL (self->rows)) - 1));
  gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

static void
solution_changed_cb (RubixStepList *self)
{
  const RubixSolution *solution = rubix_guide_get_guidance (self->guide).solution;
  const guint n_steps = solution != NULL ? rubix_solution_count_steps (solution) : 0;
  g_autofree char *total =
      solution != NULL
          ? rubix_describe_total (solution, rubix_game_get_puzzle (self->game), get_method (self))
          : NULL;

  rubix_lazy_list_reset (self->rows, 0);
  g_array_set_size (self->stages, 0);
  for (guint i = 0; i <= n_steps; i++)
    if (i == 0 || rubix_solution_ends_stage (solution, i - 1))
      g_array_append_val (self->stages, i);
  self->open = self->n_listed = 0;
  rubix_lazy_list_reset (self->rows, self->stages->len - 1);
  gtk_label_set_text (self->total, total != NULL ? total : "");
  step_changed_cb (self);
}

static void
activate_cb (RubixStepList *self, guint position)
{
  g_autoptr (GObject) item = g_list_model_get_item (G_LIST_MODEL (self->rows), position);

  rubix_guide_go_to_step (self->guide, get_row (item)->first);
}

static void
rubix_step_list_finalize (GObject *object)
{
  g_array_unref (RUBIX_STEP_LIST (object)->stages);
  G_OBJECT_CLASS (rubix_step_list_parent_class)->finalize (object);
}

static void
rubix_step_list_class_init (RubixStepListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rubix_step_list_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "step-list");
}

static void
rubix_step_list_init (RubixStepList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->stages = g_array_new (FALSE, FALSE, sizeof (guint));
  self->rows = rubix_lazy_list_new (make_item, self, NULL);
  self->view = GTK_LIST_VIEW (gtk_list_view_new (
      GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (self->rows))), factory));
  self->total = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                              "max-width-chars", 1, "css-classes",
                              (const char *[]){ "total", "caption", "dim-label", NULL }, NULL);
  gtk_list_view_set_single_click_activate (self->view, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "navigation-sidebar");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Steps"), -1);
  rubix_follow (factory, "setup", setup_cb, self);
  rubix_follow (factory, "bind", bind_cb, self);
  rubix_follow (self->view, "activate", activate_cb, self);
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "vexpand", TRUE,
                                "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->total));
  adw_bin_set_child (ADW_BIN (self), box);
}

GtkWidget *
rubix_step_list_new (RubixGame *game)
{
  RubixStepList *self = g_object_new (RUBIX_TYPE_STEP_LIST, NULL);

  self->game = game;
  self->guide = rubix_game_find_mode (game, RUBIX_TYPE_GUIDE);
  rubix_follow (self->guide, "notify::solution", solution_changed_cb, self);
  rubix_follow (self->guide, "notify::step", step_changed_cb, self);
  solution_changed_cb (self);
  return GTK_WIDGET (self);
}
