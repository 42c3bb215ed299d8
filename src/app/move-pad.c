#include "config.h"

#include "app/move-pad.h"

#include <glib/gi18n.h>

#include "notation/print.h"

#define MAX_COLUMNS 6
#define CHARACTERS_PER_ROW 38

/* About this many layers all have their buttons. Deeper ones take turns in the last rows. */
#define MAX_LAYERS_SHOWN 30
#define MAX_DEPTHS_SHOWN 5

struct _RubixMovePad {
  GtkBox parent_instance;

  RubixGame *game;
  GtkWidget *grid, *wide, *depth_row, *depth;
};

G_DEFINE_FINAL_TYPE (RubixMovePad, rubix_move_pad, GTK_TYPE_BOX)

static gboolean
read_name (const RubixPuzzle *puzzle, const char *name, RubixMove *move)
{
  if (!rubix_puzzle_get_shape (puzzle)->read_move (puzzle, &name, move, NULL))
    return FALSE;
  *move = rubix_puzzle_with_amount (
      puzzle, *move, (gint64) move->amount * rubix_puzzle_get_axis (puzzle, move->axis)->step);
  return TRUE;
}

/* Whether the layers of @move are written from the other end, or have a key of their own. */
static gboolean
has_better_name (const RubixPuzzle *puzzle, RubixMove move)
{
  g_autoptr (GString) name = g_string_new (NULL);
  RubixMove other;

  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const RubixShapeKey *key = rubix_puzzle_get_key (puzzle, i);

    if (!key->layered && read_name (puzzle, key->move, &other) &&
        rubix_move_same_layers (move, other))
      return TRUE;
  }
  return rubix_puzzle_is_rotation (puzzle, move) ||
         rubix_puzzle_get_shape (puzzle)->write_move (puzzle, move, name) < 0;
}

/* The smallest clockwise turn of what @key names at @depth, or by itself at 0. Fails for a layer
 * that is missing, or that another key names better. */
static gboolean
find_move (const RubixPuzzle *puzzle, const RubixShapeKey *key, guint depth, RubixMove *move)
{
  g_autofree char *name =
      depth > 0 ? g_strdup_printf ("%u%s", depth, key->move) : g_strdup (key->move);

  if (!read_name (puzzle, name, move))
    return FALSE;
  if (key->layered)
    return !has_better_name (puzzle, *move);
  /* On an axis of one layer, M is only another name for x. */
  return !rubix_puzzle_is_rotation (puzzle, *move) || strchr ("xyz", key->letter) != NULL;
}

/* The layer of @move and those outside it, as seen from the end that names it. */
static RubixMove
widen (const RubixPuzzle *puzzle, RubixMove move)
{
  if (move.amount > 0)
    move.first = 0;
  else
    move.last = (guint8) (rubix_puzzle_get_axis (puzzle, move.axis)->n_layers - 1);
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
  /* The longest names would widen the sidebar. */
  if (strlen (text) > 5) {
    gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                             PANGO_ELLIPSIZE_MIDDLE);
    gtk_label_set_max_width_chars (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), 1);
    gtk_widget_set_tooltip_text (button, text);
  }
  gtk_grid_attach (GTK_GRID (self->grid), button, column, row, 1, 1);
}

/* What the buttons of a puzzle need. */
typedef struct {
  int n_columns;
  guint deepest;  /* of the layers that have a button */
  guint n_depths; /* that are shown at once */
} Layout;

static Layout
plan (const RubixPuzzle *puzzle)
{
  Layout layout = { .n_columns = MAX_COLUMNS };
  int n_layered = 0;
  RubixMove move;

  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const RubixShapeKey *key = rubix_puzzle_get_key (puzzle, i);

    if (!key->layered)
      continue;
    n_layered++;
    layout.n_columns = MIN (layout.n_columns, CHARACTERS_PER_ROW / (int) (strlen (key->move) + 3));
    while (find_move (puzzle, key, layout.deepest + 1, &move))
      layout.deepest++;
  }
  /* Full rows keep opposite ends above one another. */
  if (layout.n_columns > 4 && n_layered % layout.n_columns != 0)
    layout.n_columns = n_layered % 5 == 0 ? 5 : 4;
  layout.n_depths = (guint) CLAMP (MAX_LAYERS_SHOWN / MAX (n_layered, 1), 2, MAX_DEPTHS_SHOWN);
  return layout;
}

/* Adds the buttons of one depth from @row on, or with 0 those of the keys that have no depth.
 * Returns the next free row. A missing move leaves a gap, so that columns keep their meaning. */
static int
add_rows (RubixMovePad *self, int n_columns, guint depth, int row)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self->game);
  const gboolean wide = depth > 0 && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->wide));
  int place = 0, end = row;

  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const RubixShapeKey *key = rubix_puzzle_get_key (puzzle, i);
    const int top = row + 2 * (place / n_columns);
    RubixMove move;

    if (key->layered != (depth > 0))
      continue;
    if (find_move (puzzle, key, depth, &move)) {
      add_button (self, wide ? widen (puzzle, move) : move, FALSE, place % n_columns, top);
      add_button (self, wide ? widen (puzzle, move) : move, TRUE, place % n_columns, top + 1);
      end = top + 2;
    }
    place++;
  }
  return end;
}

static void
fill (RubixMovePad *self)
{
  const Layout layout = plan (rubix_game_get_puzzle (self->game));
  GtkWidget *child;
  int row = 0;

  while ((child = gtk_widget_get_first_child (self->grid)) != NULL)
    gtk_grid_remove (GTK_GRID (self->grid), child);
  for (guint depth = 1; depth <= MIN (layout.deepest, layout.n_depths - 1); depth++)
    row = add_rows (self, layout.n_columns, depth, row);
  if (layout.deepest >= layout.n_depths)
    row = add_rows (self, layout.n_columns,
                    (guint) gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (self->depth)), row);
  add_rows (self, layout.n_columns, 0, row);
}

static void
puzzle_changed_cb (RubixMovePad *self)
{
  const Layout layout = plan (rubix_game_get_puzzle (self->game));

  gtk_spin_button_set_range (GTK_SPIN_BUTTON (self->depth), layout.n_depths,
                             MAX (layout.n_depths, layout.deepest));
  gtk_widget_set_visible (self->depth_row, layout.deepest > layout.n_depths);
  gtk_widget_set_visible (self->wide, layout.deepest > 1);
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
  for (guint i = 0; i < rubix_puzzle_count_keys (puzzle); i++) {
    const RubixShapeKey *key = rubix_puzzle_get_key (puzzle, i);
    RubixMove move;

    for (int prime = FALSE; prime <= TRUE && find_move (puzzle, key, 0, &move); prime++) {
      g_autofree char *text = spell (puzzle, move, prime);
      g_autoptr (GMenuItem) item = g_menu_item_new (text, NULL);

      g_menu_item_set_action_and_target (item, "win.enter", "s", text);
      g_menu_append_item (rubix_puzzle_is_rotation (puzzle, move) ? rotations : moves, item);
    }
  }
}
