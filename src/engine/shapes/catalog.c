#include "engine/shapes/catalog.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "engine/shapes/polyhedron/description.h"
#include "engine/shapes/polyhedron/polyhedron.h"

/* Every shape, one on each line. Adding a new one here makes its puzzles open everywhere; to have
 * the menus offer some of them too, name those in build_entries(). The first shape that
 * recognizes a name gets it. */
static const RubixShape *const shapes[] = {
  &rubix_cuboid_shape,
  &rubix_polyhedron_shape,
};

/* The World Cube Association's ids for its events. The Skewb's is simply its name. */
static const char *
find_event (const char *id)
{
  static const char *const events[][2] = {
    { "222", "2x2x2" },   { "333", "3x3x3" },     { "444", "4x4x4" },      { "555", "5x5x5" },
    { "666", "6x6x6" },   { "777", "7x7x7" },     { "333bf", "3x3x3" },    { "333fm", "3x3x3" },
    { "333oh", "3x3x3" }, { "333mbf", "3x3x3" },  { "333ft", "3x3x3" },    { "444bf", "4x4x4" },
    { "555bf", "5x5x5" }, { "minx", "megaminx" }, { "pyram", "pyraminx" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (events); i++)
    if (g_ascii_strcasecmp (events[i][0], id) == 0)
      return events[i][1];
  return NULL;
}

RubixPuzzle *
rubix_catalog_open (const char *name, GError **error)
{
  g_autofree char *quoted = NULL;

  if (find_event (name) != NULL)
    name = find_event (name);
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

static const struct {
  const char *title;
  char solid; /* whose named puzzles it has, if any */
} groups[RUBIX_N_CATALOG_GROUPS] = {
  [RUBIX_CATALOG_CUBES] = { N_ ("Cubes") },
  [RUBIX_CATALOG_PYRAMIDS] = { N_ ("Pyramids"), 't' },
  [RUBIX_CATALOG_DODECAHEDRA] = { N_ ("Dodecahedra"), 'd' },
  [RUBIX_CATALOG_OTHER_CUBES] = { N_ ("Corner and Edge Turners"), 'c' },
  [RUBIX_CATALOG_CUBOIDS] = { N_ ("Cuboids") },
  [RUBIX_CATALOG_OCTAHEDRA] = { N_ ("Octahedra"), 'o' },
  [RUBIX_CATALOG_ICOSAHEDRA] = { N_ ("Icosahedra"), 'i' },
};

const char *
rubix_catalog_group_get_title (RubixCatalogGroup group)
{
  return _ (groups[group].title);
}

#define CUBOID(x, y, z)                                                        \
  {                                                                            \
#x "x" #y "x" #z, #x "×" #y "×" #z,                                        \
        (x) == (y) && (y) == (z) ? RUBIX_CATALOG_CUBES : RUBIX_CATALOG_CUBOIDS \
  }

static gpointer
build_entries (gpointer unused)
{
  static const RubixCatalogEntry cuboids[] = {
    CUBOID (2, 2, 2), CUBOID (3, 3, 3), CUBOID (4, 4, 4), CUBOID (5, 5, 5), CUBOID (6, 6, 6),
    CUBOID (7, 7, 7), CUBOID (1, 2, 3), CUBOID (1, 3, 3), CUBOID (2, 2, 3), CUBOID (3, 2, 3),
    CUBOID (3, 3, 4), CUBOID (3, 3, 5), CUBOID (3, 4, 5),
  };
  GArray *entries = g_array_new (TRUE, FALSE, sizeof (RubixCatalogEntry));

  for (RubixCatalogGroup group = RUBIX_CATALOG_CUBES; group < RUBIX_N_CATALOG_GROUPS; group++) {
    for (guint i = 0; i < G_N_ELEMENTS (cuboids); i++)
      if (cuboids[i].group == group)
        g_array_append_val (entries, cuboids[i]);
    for (const RubixNamedPuzzle *named = rubix_named_puzzles; named->name != NULL; named++)
      if (*named->description == groups[group].solid)
        g_array_append_vals (entries, &(RubixCatalogEntry){ named->name, named->title, group }, 1);
  }
  return g_array_free (entries, FALSE);
}

const RubixCatalogEntry *
rubix_catalog_list_all (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, build_entries, NULL);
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
