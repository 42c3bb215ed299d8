#include "config.h"

#include "app/editor/generator-picker.h"

#include <glib/gi18n.h>

#include "app/editor/script-editor.h"
#include "app/follow.h"
#include "base/error.h"
#include "base/text.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "game/modes/goal-editor.h"
#include "notation/parse.h"
#include "notation/print.h"
#include "search/blocks.h"

/* Thicker blocks would make too many toggles, and can be typed. */
#define MOST_LAYERS 3

struct _RubixGeneratorPicker {
  AdwPreferencesGroup parent_instance;

  RubixGame *game;
  GtkFlowBox *toggles;
  AdwExpanderRow *others_row;
  RubixScriptEditor *others;
  GArray *moves;         /* [toggle] */
  gboolean is_own;       /* the user has chosen */
  gboolean is_following; /* the toggles are being set */
};

G_DEFINE_FINAL_TYPE (RubixGeneratorPicker, rubix_generator_picker, ADW_TYPE_PREFERENCES_GROUP)

static GtkToggleButton *
get_toggle (RubixGeneratorPicker *self, guint index)
{
  return GTK_TOGGLE_BUTTON (
      gtk_flow_box_child_get_child (gtk_flow_box_get_child_at_index (self->toggles, (int) index)));
}

static void
follow_goal (RubixGeneratorPicker *self)
{
  RubixGoalEditor *editor = rubix_game_find_mode (self->game, RUBIX_TYPE_GOAL_EDITOR);
  g_autoptr (GPtrArray) usual = NULL;

  if (self->is_own)
    return;
  usual = rubix_blocks_list_generators (rubix_game_get_puzzle (self->game),
                                        rubix_goal_editor_get_named (editor) !=
                                            rubix_named_goals_list ());
  self->is_following = TRUE;
  for (guint i = 0; i < self->moves->len; i++) {
    gboolean is_usual = FALSE;

    for (guint j = 0; j < usual->len; j++)
      is_usual |= rubix_move_same_layers (g_array_index (self->moves, RubixMove, i),
                                          rubix_algorithm_get_move (usual->pdata[j], 0));
    gtk_toggle_button_set_active (get_toggle (self, i), is_usual);
  }
  self->is_following = FALSE;
}

static void
toggled_cb (RubixGeneratorPicker *self)
{
  self->is_own |= !self->is_following;
}

static void
add_toggles (RubixGeneratorPicker *self, const GPtrArray *generators, guint least_layers,
             guint most_layers)
{
  for (guint i = 0; i < generators->len; i++) {
    const RubixMove move = rubix_algorithm_get_move (generators->pdata[i], 0);
    g_autofree char *name = rubix_move_to_text (move, rubix_game_get_puzzle (self->game));
    GtkWidget *toggle;

    if (move.last + 1U - move.first < least_layers || move.last + 1U - move.first > most_layers)
      continue;
    toggle = gtk_toggle_button_new_with_label (name);
    rubix_follow (toggle, "toggled", toggled_cb, self);
    gtk_flow_box_append (self->toggles, toggle);
    gtk_widget_set_focusable (gtk_widget_get_parent (toggle), FALSE);
    g_array_append_val (self->moves, move);
  }
}

/* A cuboid's middle slices, and the 3×3×3's wide turns. */
static GPtrArray *
list_extras (const RubixPuzzle *puzzle)
{
  g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (RubixMove));

  for (guint8 axis = 0; axis < rubix_puzzle_count_axes (puzzle) &&
                        rubix_puzzle_get_shape (puzzle) == &rubix_cuboid_shape;
       axis++) {
    const guint n_layers = rubix_puzzle_get_axis (puzzle, axis)->n_layers;
    const guint8 middle = (guint8) (n_layers / 2);

    if (n_layers % 2 == 1 && middle > 0)
      g_array_append_vals (blocks, &(RubixMove){ axis, middle, middle }, 1);
    if (rubix_cuboid_has_size (puzzle, 3, 3, 3))
      g_array_append_vals (blocks, (RubixMove[]){ { axis, 0, 1 }, { axis, 1, 2 } }, 2);
  }
  return rubix_blocks_to_generators (blocks, puzzle);
}

/* The plainest moves have the shortest names, in capitals. */
static int
compare_names (gconstpointer a, gconstpointer b, gpointer puzzle)
{
  g_autofree char *first = rubix_algorithm_to_text (*(RubixAlgorithm *const *) a, puzzle);
  g_autofree char *second = rubix_algorithm_to_text (*(RubixAlgorithm *const *) b, puzzle);

  if (g_ascii_islower (*first) != g_ascii_islower (*second))
    return g_ascii_islower (*first) ? 1 : -1;
  return (int) strlen (first) - (int) strlen (second);
}

static void
puzzle_changed_cb (RubixGeneratorPicker *self)
{
  g_autoptr (GPtrArray) blocks =
      rubix_blocks_list_generators (rubix_game_get_puzzle (self->game), TRUE);
  g_autoptr (GPtrArray) extras = list_extras (rubix_game_get_puzzle (self->game));

  for (; self->moves->len > 0; g_array_set_size (self->moves, self->moves->len - 1))
    gtk_flow_box_remove (self->toggles, GTK_WIDGET (get_toggle (self, 0)));
  g_ptr_array_sort_with_data (blocks, compare_names, (gpointer) rubix_game_get_puzzle (self->game));
  add_toggles (self, blocks, 1, MOST_LAYERS);
  add_toggles (self, extras, 2, 2);
  add_toggles (self, extras, 1, 1);
  rubix_script_editor_set_text (self->others, "");
  self->is_own = FALSE;
  follow_goal (self);
}

/* Moves that are folded away still count, so their row says what they are. */
static void
others_changed_cb (RubixGeneratorPicker *self)
{
  g_autofree char *text = rubix_script_editor_get_text (self->others);
  g_autofree char *line = rubix_text_excerpt (g_strstrip (g_strdelimit (text, "\n", ' ')), -1);
  g_autofree char *markup = g_markup_escape_text (line, -1);

  adw_expander_row_set_subtitle (self->others_row, markup);
}

/* Keys that missed the field would turn the puzzle. */
static void
others_mapped_cb (RubixGeneratorPicker *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->others_row)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->others));
}

GPtrArray *
rubix_generator_picker_read (RubixGeneratorPicker *self, GError **error)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self->game);
  g_autofree char *others = g_strstrip (rubix_script_editor_get_text (self->others));
  g_autoptr (GPtrArray) generators =
      *others != '\0' ? rubix_algorithm_parse_list (puzzle, others, NULL, error)
                      : g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_algorithm_free);

  if (generators == NULL) {
    adw_expander_row_set_expanded (self->others_row, TRUE);
    return NULL;
  }
  for (guint i = self->moves->len; i-- > 0;)
    if (gtk_toggle_button_get_active (get_toggle (self, i))) {
      g_ptr_array_insert (generators, 0, rubix_algorithm_new ());
      rubix_algorithm_append (generators->pdata[0], g_array_index (self->moves, RubixMove, i));
    }
  if (generators->len > 0)
    return g_steal_pointer (&generators);
  rubix_refuse (error, RUBIX_ERROR_USAGE, _ ("Choose at least one move"));
  return NULL;
}

static void
rubix_generator_picker_finalize (GObject *object)
{
  g_array_unref (RUBIX_GENERATOR_PICKER (object)->moves);
  G_OBJECT_CLASS (rubix_generator_picker_parent_class)->finalize (object);
}

static void
rubix_generator_picker_class_init (RubixGeneratorPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_generator_picker_finalize;
  g_type_ensure (RUBIX_TYPE_SCRIPT_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/editor/generator-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixGeneratorPicker, toggles);
  gtk_widget_class_bind_template_child (widget_class, RubixGeneratorPicker, others_row);
  gtk_widget_class_bind_template_child (widget_class, RubixGeneratorPicker, others);
}

static void
rubix_generator_picker_init (RubixGeneratorPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->moves = g_array_new (FALSE, FALSE, sizeof (RubixMove));
  rubix_follow (self->others, "map", others_mapped_cb, self);
  rubix_follow (gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->others)), "changed",
                others_changed_cb, self);
}

GtkWidget *
rubix_generator_picker_new (RubixGame *game)
{
  RubixGeneratorPicker *self = g_object_new (RUBIX_TYPE_GENERATOR_PICKER, NULL);

  self->game = game;
  rubix_follow (rubix_game_get_document (game), "notify::puzzle", puzzle_changed_cb, self);
  rubix_follow (rubix_game_find_mode (game, RUBIX_TYPE_GOAL_EDITOR), "goal-changed", follow_goal,
                self);
  puzzle_changed_cb (self);
  return GTK_WIDGET (self);
}
