#include "config.h"

#include "app/move-pad.h"

#include <glib/gi18n.h>

#include "notation/print.h"

#define N_COLUMNS 6

/* Layers down to this depth all have their buttons. Deeper ones take turns in the last rows. */
#define MAX_ROWS_OF_DEPTH 5

struct _RubixMovePad {
  GtkBox parent_instance;

  RubixGame *game;
  GtkWidget *grid, *wide, *depth_row, *depth;
};

G_DEFINE_FINAL_TYPE (RubixMovePad, rubix_move_pad, GTK_TYPE_BOX)

/* The smallest clockwise turn of the layer that @key names at @depth. Fails for a layer that is
 * missing, or that another key names better. */
static gboolean
find_move (const RubixPuzzle *puzzle, const RubixShapeKey *key, guint depth, RubixMove *move)
{
  g_autofree char *name =
      key->layered ? g_strdup_printf ("%u%s", depth, key->move) : g_strdup (key->move);
  const char *cursor = name;
  const RubixAxis *axis;

  if (!rubix_puzzle_get_shape (puzzle)->read_move (puzzle, &cursor, move, NULL))
    return FALSE;
  axis = rubix_puzzle_get_axis (puzzle, move->axis);
  *move = rubix_puzzle_with_amount (puzzle, *move, (gint64) move->amount * axis->step);
  return key->layered ? 2 * depth <= axis->n_layers
                      : axis->n_layers > 1 || g_ascii_islower (*key->move);
}

/* The layer of @move and those outside it. */
static RubixMove
widen (const RubixPuzzle *puzzle, RubixMove move)
{
  const guint n_layers = rubix_puzzle_get_axis (puzzle, move.axis)->n_layers;

  if (2U * move.first < n_layers)
    move.first = 0;
  else
    move.last = (guint8) (n_layers - 1);
  return move;
}

/* The move's own text, with a prime even on a half turn, which then goes round the other way. */
static char *
spell (const RubixPuzzle *puzzle, RubixMove move, gboolean prime)
{
  g_autoptr (GString) name = g_string_new (NULL);
  const int amount = rubix_puzzle_get_shape (puzzle)->write_move (puzzle, move, name);

  if (ABS (amount) != 1)
    g_string_append_printf (name, "%d", ABS (amount));
  return g_strconcat (name->str, (amount < 0) != prime ? "'" : "", NULL);
}

static void
add_button (RubixMovePad *self, RubixMove move, gboolean prime, int column, int row)
{
  g_autofree char *text = spell (rubix_game_get_puzzle (self->game), move, prime);
  GtkWidget *button = gtk_button_new_with_label (text);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", text);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.enter");
  gtk_widget_set_focus_on_click (button, FALSE);
  if (strlen (text) > 4)
    gtk_widget_add_css_class (button, "long");
  gtk_grid_attach (GTK_GRID (self->grid), button, column, row, 1, 1);
}

/* Adds the buttons of one depth from @row on, or with 0 those of the keys that have no depth.
 * Returns the next free row. A missing move leaves a gap, so that columns keep their meaning. */
static int
add_rows (RubixMovePad *self, guint depth, int row)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self->game);
  const gboolean wide = depth > 0 && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->wide));
  int place = 0, end = row;

  for (const RubixShapeKey *key = rubix_puzzle_get_shape (puzzle)->keys; key->letter != '\0';
       key++) {
    const int top = row + 2 * (place / N_COLUMNS);
    RubixMove move;

    if (key->layered != (depth > 0))
      continue;
    if (find_move (puzzle, key, depth, &move)) {
      add_button (self, wide ? widen (puzzle, move) : move, FALSE, place % N_COLUMNS, top);
      add_button (self, wide ? widen (puzzle, move) : move, TRUE, place % N_COLUMNS, top + 1);
      end = top + 2;
    }
    place++;
  }
  return end;
}

static void
fill (RubixMovePad *self)
{
  const guint deepest = rubix_puzzle_count_most_layers (rubix_game_get_puzzle (self->game)) / 2;
  GtkWidget *child;
  int row = 0;

  while ((child = gtk_widget_get_first_child (self->grid)) != NULL)
    gtk_grid_remove (GTK_GRID (self->grid), child);
  for (guint depth = 1; depth <= MIN (deepest, MAX_ROWS_OF_DEPTH - 1); depth++)
    row = add_rows (self, depth, row);
  if (deepest >= MAX_ROWS_OF_DEPTH)
    row = add_rows (self, (guint) gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->depth)),
                    row);
  add_rows (self, 0, row);
}

static void
puzzle_changed_cb (RubixMovePad *self)
{
  const guint deepest = rubix_puzzle_count_most_layers (rubix_game_get_puzzle (self->game)) / 2;

  gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->depth), MAX_ROWS_OF_DEPTH,
                             MAX (MAX_ROWS_OF_DEPTH, deepest));
  gtk_widget_set_visible (self->depth_row, deepest > MAX_ROWS_OF_DEPTH);
  gtk_widget_set_visible (self->wide, deepest > 1);
  fill (self);
}

static void
rubix_move_pad_class_init (RubixMovePadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/move-pad.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixMovePad, grid);
  gtk_widget_class_bind_template_child (widget_class, RubixMovePad, wide);
  gtk_widget_class_bind_template_child (widget_class, RubixMovePad, depth_row);
  gtk_widget_class_bind_template_child (widget_class, RubixMovePad, depth);
  gtk_widget_class_bind_template_callback (widget_class, fill);
}

static void
rubix_move_pad_init (RubixMovePad *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Moves are Latin text, and a prime must stay on the right of its letter. */
  gtk_widget_set_direction (self->grid, GTK_TEXT_DIR_LTR);
}

GtkWidget *
rubix_move_pad_new (RubixGame *game)
{
  RubixMovePad *self = g_object_new (RUBIX_TYPE_MOVE_PAD, NULL);

  self->game = game;
  g_signal_connect_object (game, "puzzle-changed", G_CALLBACK (puzzle_changed_cb), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
rubix_move_pad_fill_menus (const RubixPuzzle *puzzle, GMenu *moves, GMenu *rotations)
{
  g_menu_remove_all (moves);
  g_menu_remove_all (rotations);
  for (const RubixShapeKey *key = rubix_puzzle_get_shape (puzzle)->keys; key->letter != '\0';
       key++) {
    RubixMove move;

    for (int prime = FALSE; prime <= TRUE && find_move (puzzle, key, 1, &move); prime++) {
      g_autofree char *text = spell (puzzle, move, prime);
      g_autoptr (GMenuItem) item = g_menu_item_new (text, NULL);

      g_menu_item_set_action_and_target (item, "win.enter", "s", text);
      g_menu_append_item (rubix_puzzle_is_rotation (puzzle, move) ? rotations : moves, item);
    }
  }
}
