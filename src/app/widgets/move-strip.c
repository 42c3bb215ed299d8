#include "app/widgets/move-strip.h"

#include <glib/gi18n.h>

#include "app/follow.h"
#include "app/widget.h"
#include "app/widgets/move-pad.h"

#define GAP 3

/* As in Rw or 2R. A longer name would widen every button. */
#define MAX_NAME 2

/* Enough for the faces of a cube. */
#define MIN_COLUMNS 6

struct _RubixMoveStrip {
  GtkWidget parent_instance;

  RubixDocument *document;
  GArray *places;     /* RubixButtons: each turn, and then its inverse if that is another move */
  GPtrArray *buttons; /* in the same order */
  guint marked;       /* one of those, or RUBIX_NONE */
  GtkWidget *more;
};

G_DEFINE_FINAL_TYPE (RubixMoveStrip, rubix_move_strip, GTK_TYPE_WIDGET)

static const RubixButton *
get_place (const RubixMoveStrip *self, guint index)
{
  return &g_array_index (self->places, RubixButton, index);
}

static int
count_columns (const RubixMoveStrip *self)
{
  return self->places->len > 0 ? get_place (self, self->places->len - 1)->column + 1 : 0;
}

/* An inverse is in the row below its turn. */
static gboolean
has_inverse (const GArray *places, guint index)
{
  return index + 1 < places->len && g_array_index (places, RubixButton, index + 1).row % 2 == 1;
}

/* Every button gets the size of the largest. */
static int
measure_cell (const RubixMoveStrip *self, GtkOrientation orientation)
{
  int largest = 0, size;

  for (GtkWidget *child = self->more; child != NULL; child = gtk_widget_get_prev_sibling (child)) {
    gtk_widget_measure (child, orientation, -1, &size, NULL, NULL, NULL);
    largest = MAX (largest, size);
  }
  return largest + GAP;
}

static void
rubix_move_strip_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  const RubixMoveStrip *self = RUBIX_MOVE_STRIP (widget);
  const int cell = measure_cell (self, orientation), n_columns = count_columns (self);
  const gboolean is_across = orientation == GTK_ORIENTATION_HORIZONTAL;

  *minimum = (is_across ? MIN (n_columns, MIN_COLUMNS) + 1 : 2) * cell - GAP;
  *natural = (is_across ? n_columns + 1 : 2) * cell - GAP;
}

static void
rubix_move_strip_size_allocate (GtkWidget *widget, int room, int height, int baseline)
{
  const RubixMoveStrip *self = RUBIX_MOVE_STRIP (widget);
  const int width = measure_cell (self, GTK_ORIENTATION_HORIZONTAL), half = (height + GAP) / 2;
  const int n_columns = MIN (count_columns (self), (room + GAP) / width - 1);
  /* The marked pair takes the last column if it would not fit. */
  const int last =
      MAX (n_columns - 1, self->marked != RUBIX_NONE ? get_place (self, self->marked)->column : 0);

  for (guint i = 0; i < self->buttons->len; i++) {
    const int column = get_place (self, i)->column, row = get_place (self, i)->row % 2;
    const gboolean fits = column < n_columns - 1 || column == last;
    const gboolean is_alone = row == 0 && !has_inverse (self->places, i);

    gtk_widget_set_child_visible (self->buttons->pdata[i], fits);
    if (fits)
      rubix_widget_place (self->buttons->pdata[i],
                          (GtkAllocation){ MIN (column, n_columns - 1) * width, row * half,
                                           width - GAP, is_alone ? height : half - GAP });
  }
  rubix_widget_place (self->more, (GtkAllocation){ n_columns * width, 0, width - GAP, height });
}

static gboolean
is_slice (const RubixPuzzle *puzzle, const RubixButton *place)
{
  return place->move.first > 0 &&
         place->move.last < rubix_puzzle_get_axis (puzzle, place->move.axis)->n_layers - 1;
}

/* Slices come last, since what does not fit is left out. The others keep their order. */
static int
compare_places (gconstpointer a, gconstpointer b, gpointer puzzle)
{
  return is_slice (puzzle, a) - is_slice (puzzle, b);
}

static gboolean
has_layers (const GArray *places, RubixMove move)
{
  for (guint i = 0; i < places->len; i++)
    if (rubix_move_same_layers (g_array_index (places, RubixButton, i).move, move))
      return TRUE;
  return FALSE;
}

/* Adds the turns among @more that are new and have short names, with their inverses. Frees @more.
 */
static void
add_places (GArray *places, GArray *more)
{
  for (guint i = 0, count; i < more->len; i += count) {
    const RubixButton *turn = &g_array_index (more, RubixButton, i);

    count = has_inverse (more, i) ? 2 : 1;
    if (strlen (turn->text) <= MAX_NAME && !turn->needs_icon &&
        rubix_pad_is_familiar (turn->text) && !has_layers (places, turn->move))
      g_array_append_vals (places, turn, count);
  }
  g_array_unref (more);
}

static void
fill (RubixMoveStrip *self)
{
  const RubixPuzzle *puzzle = rubix_document_get_puzzle (self->document);
  const RubixPad pad = rubix_pad_plan (puzzle);
  int column = -1;

  g_ptr_array_set_size (self->buttons, 0);
  g_array_set_size (self->places, 0);
  self->marked = RUBIX_NONE;
  add_places (self->places, rubix_pad_list_plain_buttons (puzzle));
  add_places (self->places, rubix_pad_list_buttons (puzzle, pad.n_depths, FALSE));
  if (pad.deepest > 1)
    add_places (self->places, rubix_pad_list_buttons (puzzle, pad.n_depths, TRUE));
  g_array_sort_with_data (self->places, compare_places, (gpointer) puzzle);
  for (guint i = 0; i < self->places->len; i++) {
    RubixButton *place = &g_array_index (self->places, RubixButton, i);
    GtkWidget *button = rubix_move_pad_make_button (puzzle, place);

    column += place->row % 2 == 0;
    place->column = column;
    gtk_widget_set_direction (gtk_widget_get_first_child (button), GTK_TEXT_DIR_LTR);
    gtk_widget_insert_before (button, GTK_WIDGET (self), self->more);
    g_ptr_array_add (self->buttons, button);
  }
}

/* A half turn is begun by the clockwise button, which comes first. */
void
rubix_move_strip_mark (RubixMoveStrip *self, RubixMove move)
{
  const RubixPuzzle *puzzle = rubix_document_get_puzzle (self->document);
  guint marked = RUBIX_NONE;

  for (int times = 1; times <= 2 && move.amount != 0; times++)
    for (guint i = 0; i < self->places->len && marked == RUBIX_NONE; i++) {
      const RubixMove own = get_place (self, i)->move;

      if (rubix_move_same_layers (own, move) &&
          rubix_puzzle_with_amount (puzzle, move, times * own.amount - move.amount).amount == 0)
        marked = i;
    }
  for (guint i = 0; i < self->buttons->len; i++)
    rubix_widget_set_class (self->buttons->pdata[i], "suggested-action", i == marked);
  self->marked = marked;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
make_popover (GtkMenuButton *more, gpointer document)
{
  GtkWidget *pad;

  if (gtk_menu_button_get_popover (more) != NULL)
    return;
  pad = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", rubix_move_pad_new (document),
                      "hscrollbar-policy", GTK_POLICY_NEVER, "propagate-natural-height", TRUE,
                      "width-request", 280, NULL);
  gtk_menu_button_set_popover (more, g_object_new (GTK_TYPE_POPOVER, "child", pad, NULL));
}

static void
rubix_move_strip_dispose (GObject *object)
{
  RubixMoveStrip *self = RUBIX_MOVE_STRIP (object);

  g_clear_pointer (&self->places, g_array_unref);
  g_clear_pointer (&self->buttons, g_ptr_array_unref);
  g_clear_pointer (&self->more, gtk_widget_unparent);
  G_OBJECT_CLASS (rubix_move_strip_parent_class)->dispose (object);
}

static void
rubix_move_strip_class_init (RubixMoveStripClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rubix_move_strip_dispose;
  widget_class->measure = rubix_move_strip_measure;
  widget_class->size_allocate = rubix_move_strip_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "move-strip");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
rubix_move_strip_init (RubixMoveStrip *self)
{
  self->places = g_array_new (FALSE, FALSE, sizeof (RubixButton));
  self->buttons = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->more = g_object_new (GTK_TYPE_MENU_BUTTON, "direction", GTK_ARROW_UP, "icon-name",
                             "view-more-symbolic", "has-frame", FALSE, NULL);
  rubix_widget_set_label (self->more, _ ("All Moves"));
  gtk_widget_set_parent (self->more, GTK_WIDGET (self));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Moves"),
                                  -1);
}

GtkWidget *
rubix_move_strip_new (RubixDocument *document)
{
  RubixMoveStrip *self = g_object_new (RUBIX_TYPE_MOVE_STRIP, NULL);

  self->document = document;
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->more), make_popover, document,
                                         NULL);
  rubix_follow (document, "notify::puzzle", fill, self);
  fill (self);
  return GTK_WIDGET (self);
}
