#include "app/timer/sidebar/solve-details.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/learn/pages.h"
#include "app/learn/rows.h"
#include "app/timer/parts/solve-buttons.h"
#include "app/widget.h"
#include "app/widgets/wrapping.h"
#include "base/text.h"
#include "game/timing/breakdown.h"
#include "game/timing/times.h"
#include "solve/lessons/library/library.h"

#define RUBIX_TYPE_SOLVE_DETAILS (rubix_solve_details_get_type ())
G_DECLARE_FINAL_TYPE (RubixSolveDetails, rubix_solve_details, RUBIX, SOLVE_DETAILS, AdwBin)

struct _RubixSolveDetails {
  AdwBin parent_instance;

  RubixGame *game;
  GtkLabel *time, *facts, *comment, *scramble;
  AdwBin *stages;
};

G_DEFINE_FINAL_TYPE (RubixSolveDetails, rubix_solve_details, ADW_TYPE_BIN)

/* Imported text may have anything in it, but its lines are kept. */
static char *
sanitize_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++) {
    g_autofree char *raw = *line;

    *line = rubix_text_sanitize (raw);
  }
  return g_strjoinv ("\n", lines);
}

static void
show_text (GtkLabel *label, const char *text)
{
  g_autofree char *safe = sanitize_lines (text);

  gtk_label_set_text (label, safe);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (label)), *safe != '\0');
}

static char *
describe_facts (const RubixTimedSolve *solve, guint index)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GDateTime) date =
      solve->start != RUBIX_NO_DATE ? g_date_time_new_from_unix_local (solve->start / 1000) : NULL;
  g_autofree char *when = date != NULL ? g_date_time_format (date, "%x %X") : NULL;
  const RubixCase *row = NULL;

  g_string_printf (text, _ ("Solve %u"), index + 1);
  if (when != NULL)
    g_string_append_printf (text, " · %s", when);
  if (solve->case_name != NULL && rubix_library_find (solve->case_name, &row, NULL) != NULL &&
      row != NULL)
    g_string_append_printf (text, "\n%s", _ (row->title));
  if (solve->had_help)
    g_string_append_printf (text, "\n%s", _ ("The algorithm was looked up first"));
  return g_string_free (text, FALSE);
}

static char *
describe_turns (const RubixSolveStage *stage)
{
  g_autofree char *turns =
      g_strdup_printf (ngettext ("%u turn", "%u turns", stage->n_turns), stage->n_turns);
  g_autofree char *pauses = rubix_milliseconds_to_text (stage->pauses);

  if (stage->time == 0)
    return g_steal_pointer (&turns);
  /* Translators: the first is "12 turns", and the last is a time. */
  return g_strdup_printf (_ ("%s, %.1f a second\nPauses: %s"), turns,
                          stage->n_turns * 1000.0 / stage->time, pauses);
}

static void
add_stage (GtkListBox *list, const RubixSolveStage *stage, gboolean has_moves)
{
  g_autofree char *time = rubix_milliseconds_to_text (stage->time);
  g_autofree char *turns = has_moves ? describe_turns (stage) : g_strdup ("");
  AdwActionRow *row = rubix_row_new (stage->title, turns, NULL, NULL);

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  adw_action_row_add_suffix (row,
                             g_object_new (GTK_TYPE_LABEL, "label", time, "css-classes",
                                           (const char *[]){ "numeric", "heading", NULL }, NULL));
  gtk_list_box_append (list, GTK_WIDGET (row));
}

/* NULL if the solve has none. */
static GtkWidget *
make_stages (RubixSolveDetails *self, const RubixTimedSolve *solve)
{
  g_autoptr (RubixBreakdown) breakdown =
      rubix_breakdown_new (rubix_game_get_puzzle (self->game), solve);
  GtkBox *box;
  GtkListBox *list;

  if (breakdown->stages->len == 0)
    return NULL;
  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));
  list = rubix_list_add (box, _ ("Stages"));
  for (guint i = 0; i < breakdown->stages->len; i++)
    add_stage (list, &g_array_index (breakdown->stages, RubixSolveStage, i), breakdown->has_moves);
  if (breakdown->stages->len > 1)
    add_stage (list, &breakdown->total, breakdown->has_moves);
  return GTK_WIDGET (box);
}

static void
show_solve (RubixSolveDetails *self, const RubixTimedSolve *solve, guint index)
{
  g_autofree char *time = rubix_timing_to_text (solve->timing);
  g_autofree char *facts = describe_facts (solve, index);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  gtk_label_set_text (self->time, time);
  gtk_label_set_text (self->facts, facts);
  show_text (self->comment, solve->comment);
  show_text (self->scramble, solve->scramble);
  rubix_wrapping_keep_words (attributes, gtk_label_get_text (self->scramble));
  gtk_label_set_attributes (self->scramble, attributes);
  adw_bin_set_child (self->stages, make_stages (self, solve));
}

static void
update (RubixSolveDetails *self)
{
  RubixTimes *times = rubix_game_get_times (self->game);
  g_autoptr (RubixTimedSolve) solve = NULL;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  solve = rubix_times_dup_selected (times);
  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), solve != NULL);
  if (solve != NULL)
    show_solve (self, solve, rubix_times_get_selected (times));
}

static GtkLabel *
add_section (GtkBox *column, const char *title, const char *css_class)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 4));
  GtkWidget *text = rubix_paragraph_new ("", css_class);

  gtk_label_set_selectable (GTK_LABEL (text), TRUE);
  gtk_box_append (box, rubix_paragraph_new (title, "heading"));
  gtk_box_append (box, text);
  gtk_box_append (column, GTK_WIDGET (box));
  return GTK_LABEL (text);
}

static GtkWidget *
make_headline (RubixSolveDetails *self)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkBox *words =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *correct = gtk_button_new_with_label (_ ("Correct…"));

  self->time = GTK_LABEL (rubix_paragraph_new ("", "title-1"));
  self->facts = GTK_LABEL (rubix_caption_new (""));
  gtk_box_append (words, GTK_WIDGET (self->time));
  gtk_box_append (words, GTK_WIDGET (self->facts));
  rubix_widget_set_line (correct, "correct-time");
  gtk_widget_set_valign (correct, GTK_ALIGN_CENTER);
  gtk_box_append (line, GTK_WIDGET (words));
  gtk_box_append (line, correct);
  return GTK_WIDGET (line);
}

static void
rubix_solve_details_class_init (RubixSolveDetailsClass *klass)
{
}

static void
rubix_solve_details_init (RubixSolveDetails *self)
{
  self->stages = ADW_BIN (adw_bin_new ());
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
rubix_solve_details_new (RubixGame *game)
{
  RubixSolveDetails *self = g_object_new (RUBIX_TYPE_SOLVE_DETAILS, "vexpand", TRUE, NULL);
  GtkWidget *buttons = rubix_solve_buttons_new (game);
  GtkBox *column;

  self->game = game;
  adw_bin_set_child (ADW_BIN (self), rubix_page_new (&column));
  gtk_widget_set_halign (buttons, GTK_ALIGN_START);
  gtk_box_append (column, make_headline (self));
  gtk_box_append (column, buttons);
  self->comment = add_section (column, _ ("Comment"), "body");
  self->scramble = add_section (column, C_ ("noun", "Scramble"), "monospace");
  gtk_widget_set_direction (GTK_WIDGET (self->scramble), GTK_TEXT_DIR_LTR);
  gtk_box_append (column, GTK_WIDGET (self->stages));
  rubix_follow (rubix_game_get_times (game), "changed", update, self);
  return GTK_WIDGET (self);
}
