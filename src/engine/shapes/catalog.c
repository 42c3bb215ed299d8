#include "engine/shapes/catalog.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/shapes/cuboid.h"
#include "engine/shapes/polyhedron.h"
#include "engine/text.h"

static const RubixShape *const shapes[] = { &rubix_cuboid_shape, &rubix_polyhedron_shape };

RubixPuzzle *
rubix_catalog_open (const char *name, GError **error)
{
  g_autofree char *quoted = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (shapes[i]->recognizes (name))
      return rubix_puzzle_new (shapes[i], name, error);

  quoted = rubix_text_excerpt (name, -1);
  rubix_refuse (error, RUBIX_ERROR_PUZZLE,
                _ ("There is no puzzle called “%s”; try a size such as 2x3x4, a name such as "
                   "megaminx, or a description such as “c v 0.275”"),
                quoted);
  return NULL;
}

const char *const *
rubix_catalog_list (void)
{
  static const char *const names[] = {
    "2x2x2", "3x3x3",      "4x4x4",    "5x5x5",    "6x6x6", "7x7x7",    "1x2x3",           "1x3x3",
    "2x2x3", "3x2x3",      "3x3x4",    "3x3x5",    "3x4x5", "pyraminx", "master-pyraminx", "skewb",
    "dino",  "helicopter", "megaminx", "gigaminx", "fto",   NULL,
  };

  return names;
}

const char *const *
rubix_catalog_list_other_shapes (void)
{
  const char *const *name = rubix_catalog_list ();

  while (rubix_cuboid_shape.recognizes (*name))
    name++;
  return name;
}
