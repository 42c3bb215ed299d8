#include "config.h"

#include "app/widgets/history-view.h"

#include "game/describe.h"
#include "notation/print.h"

#define MAX_PREVIEW_MOVES 24

struct _RubixHistoryView {
  GtkBox parent_instance;

  RubixGame *game;
  GtkWidget *list, *stack;
  GtkStringList *rows; /* newest first */
  GArray *serials;     /* of the edits in the rows, oldest first */
  guint done;
};

G_DEFINE_FINAL_TYPE (RubixHistoryView, rubix_history_view, GTK_TYPE_BOX)

#define UNDONE_MARK '\t'

/* A row is its summary and its moves on two lines, after a mark if it is undone. */
static char *
describe_row (RubixHistoryView *self, guint index)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (self->game);
  const RubixEdit *edit = rubix_history_get_edit (rubix_game_get_history (self->game), index);
  g_autofree char *summary = rubix_describe_edit (edit, puzzle);
  g_autofree char *moves = rubix_algorithm_abridge (edit->moves, puzzle, MAX_PREVIEW_MOVES);

  return g_strdup_printf ("%s%s\n%s", index < self->done ? "" : (char[]){ UNDONE_MARK, '\0' },
                          summary, g_str_equal (summary, moves) ? "" : moves);
}

/* Replaces the rows for the edits from @first to @old_end with those from @first to @end. */
static void
replace_rows (RubixHistoryView *self, guint first, guint old_end, guint end)
{
  g_auto (GStrv) texts = g_new0 (char *, end - first + 1);

  for (guint index = first; index < end; index++)
    texts[end - 1 - index] = describe_row (self, index);
  gtk_string_list_splice (self->rows,
                          g_list_model_get_n_items (G_LIST_MODEL (self->rows)) - old_end,
                          old_end - first, (const char *const *) texts);
}

static void
changed_cb (RubixHistoryView *self)
{
  const RubixHistory *history = rubix_game_get_history (self->game);
  const guint length = rubix_history_get_length (history), old_length = self->serials->len;
  const guint old_done = self->done;
  guint same = MIN (length, old_length);

  while (same > 0 && g_array_index (self->serials, guint64, same - 1) !=
                         rubix_history_get_edit (history, same - 1)->serial)
    same--;
  g_array_set_size (self->serials, same);
  for (guint index = same; index < length; index++)
    g_array_append_val (self->serials, rubix_history_get_edit (history, index)->serial);

  self->done = rubix_history_get_position (history).done;
  replace_rows (self, same, old_length, length);
  replace_rows (self, MIN (same, MIN (old_done, self->done)),
                MIN (same, MAX (old_done, self->done)), MIN (same, MAX (old_done, self->done)));
  if (self->done != old_done && length > 0)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u",
                                length - MAX (self->done, 1));
  gtk_stack_set_visible_child_name (GTK_STACK (self->stack), length > 0 ? "list" : "empty");
}

static void
setup_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *moves = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 1, "hexpand", TRUE, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (moves, "dim-label");
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box), moves);
  gtk_list_item_set_child (item, box);
}

static void
bind_cb (GtkSignalListItemFactory *factory, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  const gboolean undone = *text == UNDONE_MARK;
  g_auto (GStrv) lines = g_strsplit (text + undone, "\n", 2);
  GtkWidget *box = gtk_list_item_get_child (item);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), lines[0]);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), lines[1]);
  (undone ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (box, "undone");
  if (gtk_widget_get_parent (box) != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (box)),
                                    GTK_ACCESSIBLE_PROPERTY_LABEL, lines[0], -1);
}

static void
activate_cb (RubixHistoryView *self, guint row)
{
  g_autofree char *step = g_strdup_printf ("%u", self->serials->len - row);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.go-to", "s", step);
}

static void
rubix_history_view_finalize (GObject *object)
{
  g_array_unref (RUBIX_HISTORY_VIEW (object)->serials);
  G_OBJECT_CLASS (rubix_history_view_parent_class)->finalize (object);
}

static void
rubix_history_view_class_init (RubixHistoryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_history_view_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/history-view.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixHistoryView, list);
  gtk_widget_class_bind_template_child (widget_class, RubixHistoryView, stack);
  gtk_widget_class_bind_template_child (widget_class, RubixHistoryView, rows);
  gtk_widget_class_bind_template_callback (widget_class, setup_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_cb);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
}

static void
rubix_history_view_init (RubixHistoryView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->serials = g_array_new (FALSE, FALSE, sizeof (guint64));
}

GtkWidget *
rubix_history_view_new (RubixGame *game)
{
  RubixHistoryView *self = g_object_new (RUBIX_TYPE_HISTORY_VIEW, NULL);

  self->game = game;
  g_signal_connect_object (game, "changed", G_CALLBACK (changed_cb), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
