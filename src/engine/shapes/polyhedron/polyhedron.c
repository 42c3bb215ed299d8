#include "engine/shapes/polyhedron/polyhedron.h"

#include <glib/gi18n.h>

#include "engine/shapes/polyhedron/keys.h"

/* A title stays short, however many cuts and digits there are. */
#define MAX_CUTS_IN_TITLE 3

static char *
make_title (const RubixPlatonic *solid, const RubixDescription *description)
{
  GString *title = g_string_new (_ (solid->title));

  for (guint i = 0; i < MIN (description->n_cuts, MAX_CUTS_IN_TITLE); i++) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];

    g_string_append_printf (
        title, " %c %s", RUBIX_POLE_LETTERS[description->cuts[i].kind],
        g_ascii_formatd (digits, sizeof digits, "%.3g", description->cuts[i].depth));
  }
  if (description->n_cuts > MAX_CUTS_IN_TITLE)
    g_string_append (title, " …");
  return g_string_free (title, FALSE);
}

static void
declare_names (const RubixPlatonic *solid, const RubixDescription *description,
               RubixPuzzleInfo *info)
{
  const RubixNamedPuzzle *named = rubix_description_find_name (description);

  if (named == NULL) {
    info->name = rubix_description_to_text (description);
    info->title = make_title (solid, description);
    info->description = g_strdup (info->name);
  } else {
    info->name = g_strdup (named->name);
    info->title = g_strdup (named->title);
    info->description = named->in_editor ? NULL : g_strdup (named->description);
  }
}

static gboolean
declare (const char *name, RubixPuzzleInfo *info, RubixBuilder *builder, GError **error)
{
  g_autofree RubixCutSolid *cut = g_new (RubixCutSolid, 1);
  RubixDescription description;
  RubixMoveNames *names;

  if (!rubix_description_parse (&description, name, error) ||
      !rubix_cut_solid_init (cut, &description, error) ||
      !rubix_cut_solid_declare_stickers (cut, builder, error))
    return FALSE;

  declare_names (&cut->solid, &description, info);
  info->view_angle = cut->solid.view_angle;
  info->move_names = names = rubix_move_names_new (cut, &description);
  for (const RubixCutAxis *axis = cut->axes; axis < cut->axes + rubix_move_names_count_axes (names);
       axis++)
    rubix_builder_add_axis (builder, axis->near->direction, axis->near->order, axis->cuts,
                            axis->n_layers);
  rubix_polyhedron_add_keys (cut, names, info->keys);
  return TRUE;
}

const RubixShape rubix_polyhedron_shape = {
  .recognizes = rubix_description_recognizes,
  .declare = declare,
  .read_move = rubix_polyhedron_read_move,
  .write_move = rubix_polyhedron_write_move,
};
