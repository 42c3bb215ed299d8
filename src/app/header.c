#include "config.h"

#include "app/header.h"

#include "app/follow.h"
#include "app/picture/thumbnail.h"
#include "app/widgets/move-pad.h"
#include "engine/shapes/catalog.h"
#include "engine/shapes/cuboid/cuboid.h"

#define PICTURE_SIZE 24
#define MAX_PICTURED_LAYERS 7

/* What the switcher takes, unless its words need more. It would like enough to crowd out the
 * puzzle's name. */
#define SWITCHER_WIDTH 510

struct _RubixHeader {
  AdwBin parent_instance;

  GtkWidget *picker, *picture;
  GtkBox *picker_content;
  GtkLabel *name;
  GtkViewport *switcher_room;
  GMenu *moves_menu, *rotations_menu;
};

G_DEFINE_FINAL_TYPE (RubixHeader, rubix_header, ADW_TYPE_BIN)

/* A large cuboid's stickers would be slow to draw and too small to see, so one of about the same
 * proportions stands in for it. */
static RubixState *
make_picture (const RubixPuzzle *puzzle)
{
  const guint most = rubix_puzzle_count_most_layers (puzzle);
  g_autoptr (RubixPuzzle) smaller = NULL;
  g_autofree char *name = NULL;
  guint size[3];

  if (most <= MAX_PICTURED_LAYERS ||
      !rubix_cuboid_parse_name (rubix_puzzle_get_name (puzzle), size, NULL))
    return rubix_state_new_solved (puzzle);
  for (guint axis = 0; axis < 3; axis++)
    size[axis] = MAX (1, size[axis] * MAX_PICTURED_LAYERS / most);
  name = g_strdup_printf ("%ux%ux%u", size[0], size[1], size[2]);
  smaller = rubix_catalog_open (name, NULL);
  return rubix_state_new_solved (smaller);
}

static void
puzzle_changed_cb (RubixHeader *self, GParamSpec *pspec, RubixDocument *document)
{
  const RubixPuzzle *puzzle = rubix_document_get_puzzle (document);

  rubix_thumbnail_set (self->picture, make_picture (puzzle));
  gtk_label_set_text (self->name, rubix_puzzle_get_title (puzzle));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->picker),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  rubix_puzzle_get_title (puzzle), -1);
  rubix_move_pad_fill_menus (puzzle, self->moves_menu, self->rotations_menu);
}

static void
rubix_header_class_init (RubixHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/header.ui");
  gtk_widget_class_bind_template_child (widget_class, RubixHeader, picker);
  gtk_widget_class_bind_template_child (widget_class, RubixHeader, picker_content);
  gtk_widget_class_bind_template_child (widget_class, RubixHeader, name);
  gtk_widget_class_bind_template_child (widget_class, RubixHeader, switcher_room);
  gtk_widget_class_bind_template_child (widget_class, RubixHeader, moves_menu);
  gtk_widget_class_bind_template_child (widget_class, RubixHeader, rotations_menu);
}

static void
rubix_header_init (RubixHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
rubix_header_new (RubixGame *game, GtkWidget *switcher)
{
  RubixHeader *self = g_object_new (RUBIX_TYPE_HEADER, NULL);

  self->picture = rubix_thumbnail_new (rubix_game_get_preferences (game), PICTURE_SIZE);
  gtk_box_prepend (self->picker_content, self->picture);
  gtk_box_layout_set_homogeneous (GTK_BOX_LAYOUT (gtk_widget_get_layout_manager (switcher)), FALSE);
  gtk_viewport_set_child (self->switcher_room,
                          g_object_new (ADW_TYPE_CLAMP, "child", switcher, "maximum-size",
                                        SWITCHER_WIDTH, "tightening-threshold", SWITCHER_WIDTH,
                                        NULL));
  g_object_bind_property (switcher, "visible",
                          gtk_widget_get_parent (GTK_WIDGET (self->switcher_room)), "visible",
                          G_BINDING_SYNC_CREATE);
  rubix_follow (rubix_game_get_document (game), "notify::puzzle", puzzle_changed_cb, self);
  return GTK_WIDGET (self);
}
