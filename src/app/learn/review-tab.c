#include "app/learn/review-tab.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/follow.h"
#include "app/learn/moves-field.h"
#include "app/learn/pages.h"
#include "app/learn/rows.h"
#include "app/widget.h"
#include "game/commands/commands.h"
#include "solve/registry.h"

/* In the order of the list. NULL stands for the one that fits. */
static const char *const methods[] = { NULL, "cfop", "roux" };

struct _RubixReviewTab {
  AdwBin parent_instance;

  RubixGame *game;
  GtkWidget *pages, *screen_error;
  RubixMovesField *scramble, *solution;
  AdwComboRow *method;
};

G_DEFINE_FINAL_TYPE (RubixReviewTab, rubix_review_tab, ADW_TYPE_BIN)

static GtkWidget *
make_row (const RubixReviewRow *part)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  GtkBox *top = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget *title = rubix_paragraph_new (part->title, "title");
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", part->line != NULL, NULL);

  gtk_widget_set_hexpand (title, TRUE);
  gtk_box_append (top, title);
  gtk_box_append (top, g_object_new (GTK_TYPE_LABEL, "label", part->turns, "valign",
                                     GTK_ALIGN_START, "css-classes",
                                     (const char *[]){ "dim-label", "numeric", NULL }, NULL));
  gtk_box_append (box, GTK_WIDGET (top));
  if (*part->cases != '\0')
    gtk_box_append (box, rubix_paragraph_new (part->cases, "cases"));
  if (*part->moves != '\0')
    gtk_box_append (box, rubix_paragraph_new (part->moves, "moves"));
  gtk_widget_add_css_class (GTK_WIDGET (box), "details");
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, part->title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, part->turns, -1);
  if (part->line != NULL)
    rubix_widget_set_line (row, part->line);
  return row;
}

void
rubix_review_tab_show_review (RubixReviewTab *self)
{
  const RubixReviewOutline *review = rubix_learner_get_review (rubix_game_get_learner (self->game));
  GtkBox *column;
  GtkWidget *page = rubix_page_new (&column);
  GtkListBox *list = NULL;

  gtk_box_append (column, rubix_paragraph_new (review->summary, "body"));
  gtk_box_append (column, rubix_button_new (_ ("Watch the Whole Solve"), "replay"));
  gtk_box_append (column, rubix_caption_new (_ ("Choose a stage to watch it.")));
  for (guint i = 0; i < review->rows->len; i++) {
    const gboolean starts_crosses = i + review->n_crosses == review->rows->len;

    if (i == 0 || starts_crosses)
      list = rubix_list_add (column, starts_crosses ? _ ("For Comparison") : NULL);
    gtk_list_box_append (list, make_row (&g_array_index (review->rows, RubixReviewRow, i)));
  }
  rubix_pages_open (self->pages, _ ("Your Solve"), page);
  rubix_compat_announce (GTK_WIDGET (self), review->summary);
}

/* Returns why there is no review, or NULL. */
static char *
review (RubixReviewTab *self, const char *scramble, const char *solution)
{
  g_autoptr (GError) error = NULL;

  rubix_label_show_text (GTK_LABEL (self->screen_error), NULL);
  rubix_moves_field_set_error (self->solution, NULL);
  return rubix_command_review (self->game, scramble, solution,
                               methods[adw_combo_row_get_selected (self->method)], &error)
             ? NULL
             : g_strdup (error->message);
}

static void
review_screen (RubixReviewTab *self)
{
  g_autofree char *refusal = review (self, "", "");

  rubix_label_show_text (GTK_LABEL (self->screen_error), refusal);
  if (refusal != NULL)
    rubix_compat_announce (self->screen_error, refusal);
}

static void
review_text (RubixReviewTab *self)
{
  g_autofree char *scramble = rubix_moves_field_get_text (self->scramble);
  g_autofree char *solution = rubix_moves_field_get_text (self->solution);
  g_autofree char *refusal = *scramble != '\0' || *solution != '\0'
                                 ? review (self, scramble, solution)
                                 : g_strdup (_ ("Type or paste a scramble and a solution first"));

  rubix_moves_field_set_error (self->solution, refusal);
}

static void
rubix_review_tab_class_init (RubixReviewTabClass *klass)
{
}

static void
rubix_review_tab_init (RubixReviewTab *self)
{
}

static void
add_method (RubixReviewTab *self, GtkBox *column)
{
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (methods); i++)
    gtk_string_list_append (titles, methods[i] != NULL
                                        ? _ (rubix_method_get_info (methods[i])->title)
                                        : _ ("Automatic"));
  self->method = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ ("Method"), "model", titles, NULL);
  gtk_list_box_append (rubix_list_add (column, NULL), GTK_WIDGET (self->method));
}

static GtkWidget *
make_form (RubixReviewTab *self)
{
  GtkBox *column;
  GtkWidget *page = rubix_page_new (&column);
  GtkWidget *screen = rubix_button_new (_ ("Review the Solve on Screen"), NULL);
  GtkWidget *text = rubix_button_new (_ ("Review These Moves"), NULL);

  self->screen_error = rubix_paragraph_new ("", "error");
  self->scramble = rubix_moves_field_new (C_ ("noun", "Scramble"), "R U2 F' …");
  self->solution = rubix_moves_field_new (_ ("Solution"), _ ("Moves, or a link to a solve"));
  gtk_widget_set_visible (self->screen_error, FALSE);
  gtk_widget_add_css_class (self->screen_error, "caption");
  gtk_widget_add_css_class (screen, "suggested-action");
  gtk_box_append (
      column, rubix_paragraph_new (
                  _ ("See where the turns went in a solve of the 3×3×3, and which cases came up."),
                  "body"));
  add_method (self, column);
  gtk_box_append (column, screen);
  gtk_box_append (column, self->screen_error);
  gtk_box_append (column, rubix_paragraph_new (_ ("Or Paste a Solve"), "heading"));
  gtk_box_append (column, GTK_WIDGET (self->scramble));
  gtk_box_append (column, GTK_WIDGET (self->solution));
  gtk_box_append (column, text);
  rubix_follow (screen, "clicked", review_screen, self);
  rubix_follow (text, "clicked", review_text, self);
  rubix_follow (self->scramble, "activate", gtk_widget_grab_focus, self->solution);
  rubix_follow (self->solution, "activate", review_text, self);
  return page;
}

GtkWidget *
rubix_review_tab_new (RubixGame *game)
{
  RubixReviewTab *self = g_object_new (RUBIX_TYPE_REVIEW_TAB, NULL);

  self->game = game;
  self->pages = rubix_pages_new (make_form (self));
  adw_bin_set_child (ADW_BIN (self), self->pages);
  return GTK_WIDGET (self);
}
