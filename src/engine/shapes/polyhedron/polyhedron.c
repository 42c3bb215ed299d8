#include "engine/shapes/polyhedron/polyhedron.h"

#include <glib/gi18n.h>

#include "engine/shapes/polyhedron/vocabulary.h"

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
               RubixBlueprint *blueprint)
{
  const RubixNamedPuzzle *named = rubix_description_find_name (description);
  g_autofree char *text = rubix_description_to_text (description);
  g_autofree char *title = make_title (solid, description);

  if (named == NULL) {
    rubix_blueprint_set_name (blueprint, text, title);
    rubix_blueprint_set_description (blueprint, text);
    return;
  }
  rubix_blueprint_set_name (blueprint, named->name, named->title);
  if (!named->in_editor)
    rubix_blueprint_set_description (blueprint, named->description);
}

static gboolean
declare (const char *name, RubixBlueprint *blueprint, GError **error)
{
  g_autofree RubixCutSolid *cut = g_new (RubixCutSolid, 1);
  RubixDescription description;
  RubixVocabulary *vocabulary;

  if (!rubix_description_parse (&description, name, error) ||
      !rubix_cut_solid_init (cut, &description, error) ||
      !rubix_cut_solid_declare_stickers (cut, blueprint, error))
    return FALSE;

  declare_names (&cut->solid, &description, blueprint);
  rubix_blueprint_set_view_angle (blueprint, cut->solid.view_angle);
  vocabulary = rubix_vocabulary_new (cut, &description);
  for (const RubixCutAxis *axis = cut->axes; axis < cut->axes + vocabulary->n_axes; axis++)
    rubix_blueprint_add_axis (blueprint, axis->near->direction, axis->near->order, axis->cuts,
                              axis->n_layers);
  rubix_vocabulary_declare_keys (vocabulary, cut, blueprint);
  rubix_blueprint_take_vocabulary (blueprint, vocabulary);
  return TRUE;
}

const RubixShape rubix_polyhedron_shape = {
  .recognizes = rubix_description_recognizes,
  .declare = declare,
  .read_move = rubix_vocabulary_read_move,
  .write_move = rubix_vocabulary_write_move,
};
