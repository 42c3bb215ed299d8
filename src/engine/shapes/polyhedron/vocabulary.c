/* An end of an axis is named by the faces that meet there. On top of that, some families of
 * puzzles have a dialect: shorter names for the ends, and names for a few whole moves. */

#include "engine/shapes/polyhedron/vocabulary.h"

typedef struct {
  const char *faces, *name, *wide;
} Renaming;

/* clang-format off */
static const Renaming pyraminx[] = {
  { "FRL", "u", "U" }, { "FLD", "l", "L" }, { "FDR", "r", "R" }, { "DLR", "b", "B" },
  { "D", "D", "" },    { "F", "F", "" },    { "L", "BL", "" },   { "R", "BR", "" },
  { NULL },
};

static const Renaming tetraminx[] = {
  { "FRL", "U", "u" }, { "FLD", "L", "l" }, { "FDR", "R", "r" }, { "DLR", "B", "b" },
  { "D", "D", "d" },   { "F", "F", "f" },   { "L", "BL", "bl" }, { "R", "BR", "br" },
  { NULL },
};

static const Renaming skewb[] = {
  { "DRB", "R", "" }, { "UBL", "U", "" }, { "DLF", "L", "" },  { "DBL", "B", "" },
  { "UFR", "F", "" }, { "DFR", "D", "" }, { "ULF", "UL", "" }, { "URB", "UR", "" },
  { NULL },
};
/* clang-format on */

/* Where one face's name starts another, the longer is meant. Returns 0 for anything but a list of
 * different faces. */
static guint32
read_faces (const RubixVocabulary *self, const char *word)
{
  guint32 faces = 0;

  while (*word != '\0') {
    gsize longest = 0;
    guint32 bit = 0;

    word += faces != 0 && *word == '_';
    for (guint face = 0; face < self->n_faces; face++) {
      const gsize length = strlen (self->face_names[face]);

      if (length > longest && g_ascii_strncasecmp (word, self->face_names[face], length) == 0) {
        longest = length;
        bit = 1U << face;
      }
    }
    if (bit == 0 || (faces & bit) != 0)
      return 0;
    faces |= bit;
    word += longest;
  }
  return faces;
}

static gboolean
has_three (guint32 faces)
{
  faces &= faces - 1;
  return (faces & (faces - 1)) != 0;
}

gboolean
rubix_vocabulary_find_faces (const RubixVocabulary *self, const char *word, guint *axis,
                             gboolean *far)
{
  const guint32 faces = read_faces (self, word);

  for (guint end = 0; faces != 0 && end < 2 * self->n_axes; end++) {
    const guint32 there = self->grips[end / 2][end % 2].faces;

    if (faces == (has_three (faces) ? there & faces : there)) {
      *axis = end / 2;
      *far = end % 2 == 1;
      return TRUE;
    }
  }
  return FALSE;
}

static void
name_grip (RubixGrip *grip, const RubixPlatonic *solid, const RubixPole *pole)
{
  g_autoptr (GString) name = g_string_new (NULL);

  rubix_faces_append_name (solid->faces, solid->n_faces, pole->faces, name);
  g_strlcpy (grip->name, name->str, sizeof grip->name);
  g_strlcpy (grip->wide, g_string_ascii_down (name)->str, sizeof grip->wide);
  grip->faces = pole->faces;
}

/* Ends that get no new name lose their old one. Only a vertex keeps its faces as a name, since the
 * new names take the letters of single faces and of pairs. */
static void
rename_grips (RubixVocabulary *self, const Renaming *renamings)
{
  for (guint end = 0; end < 2 * self->n_axes; end++) {
    RubixGrip *grip = &self->grips[end / 2][end % 2];
    const Renaming *renaming = renamings;

    while (renaming->faces != NULL && read_faces (self, renaming->faces) != grip->faces)
      renaming++;
    g_strlcpy (grip->name, renaming->faces != NULL ? renaming->name : "", sizeof grip->name);
    g_strlcpy (grip->wide, renaming->faces != NULL ? renaming->wide : "", sizeof grip->wide);
    grip->faces = has_three (grip->faces) ? grip->faces : 0;
  }
}

typedef struct {
  RubixVocabulary *vocabulary;
  const RubixCutSolid *cut;
} Builder;

/* The whole puzzle, turned one unit clockwise as seen from where @faces meet. */
static RubixMove
rotation_about (const Builder *builder, const char *faces)
{
  guint axis = 0;
  gboolean far = FALSE;

  rubix_vocabulary_find_faces (builder->vocabulary, faces, &axis, &far);
  return (RubixMove){ (guint8) axis, 0, (guint8) (builder->cut->axes[axis].n_layers - 1),
                      far ? -1 : 1 };
}

static void
add_alias (const Builder *builder, const char *name, RubixMove move, gboolean printed)
{
  RubixVocabulary *self = builder->vocabulary;

  g_return_if_fail (self->n_aliases < RUBIX_MAX_ALIASES);

  self->aliases[self->n_aliases++] = (RubixAlias){ name, move, printed };
}

/* Twizzle reads x y z only on the Skewb and where all cuts are face cuts, and M E S only there. */
static void
add_cube_aliases (const Builder *builder, gboolean only_faces, gboolean is_skewb)
{
  static const struct {
    const char *whole, *face, *middle, *inner, *followed;
  } axes[] = { { "x", "R", "M", "m", "L" },
               { "y", "U", "E", "e", "D" },
               { "z", "F", "S", "s", "F" } };

  for (guint i = 0; i < G_N_ELEMENTS (axes); i++) {
    const RubixMove all = rotation_about (builder, axes[i].followed);
    const guint8 middle = all.last / 2;

    add_alias (builder, axes[i].whole, rotation_about (builder, axes[i].face),
               only_faces || is_skewb);
    if (all.last < 2)
      continue;
    add_alias (builder, axes[i].inner,
               (RubixMove){ all.axis, 1, (guint8) (all.last - 1), all.amount }, FALSE);
    if (all.last % 2 == 0)
      add_alias (builder, axes[i].middle, (RubixMove){ all.axis, middle, middle, all.amount },
                 only_faces);
  }
}

/* R++ and D++ hold the L or the U layer still, and turn all the rest by two fifths. */
static void
add_megaminx_aliases (const Builder *builder)
{
  static const char *const names[][3] = { { "L", "R++", "R--" }, { "U", "D++", "D--" } };

  if (rotation_about (builder, "U").last != 2)
    return;
  add_alias (builder, "y", rotation_about (builder, "U"), TRUE);
  add_alias (builder, "x2", rotation_about (builder, "R_DR"), FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
    const RubixMove rest = { rotation_about (builder, names[i][0]).axis, 1, 2, -2 };

    add_alias (builder, names[i][1], rest, TRUE);
    add_alias (builder, names[i][2], rubix_move_invert (rest), TRUE);
  }
}

/* Twizzle's dialects have no names for the edges, so their axes are left out. */
static void
adopt_dialect (const Builder *builder, const Renaming *renamings)
{
  while (builder->cut->axes[builder->vocabulary->n_axes - 1].near->kind == RUBIX_POLE_EDGE)
    builder->vocabulary->n_axes--;
  rename_grips (builder->vocabulary, renamings);
}

static void
choose_dialect (const Builder *builder, const RubixDescription *description)
{
  const RubixNamedPuzzle *named = rubix_description_find_name (description);
  const gboolean faces = rubix_description_has_cut (description, RUBIX_POLE_FACE);
  const gboolean vertices = rubix_description_has_cut (description, RUBIX_POLE_VERTEX);
  const gboolean edges = rubix_description_has_cut (description, RUBIX_POLE_EDGE);
  const gboolean only_faces = !vertices && !edges;

  if (description->solid == 'c') {
    const gboolean is_skewb = !faces && !edges && builder->cut->axes[0].n_layers == 2;

    add_cube_aliases (builder, only_faces, is_skewb);
    if (is_skewb)
      adopt_dialect (builder, skewb);
  } else if (description->solid == 't' && !edges) {
    add_alias (builder, "y", rotation_about (builder, "FRL"), FALSE);
    adopt_dialect (builder,
                   named != NULL && g_str_equal (named->name, "pyraminx") ? pyraminx : tetraminx);
  } else if (description->solid == 'o' && only_faces && builder->cut->axes[0].n_layers == 3) {
    add_alias (builder, "T", rotation_about (builder, "U_L_F_R"), TRUE);
  } else if (description->solid == 'd' && faces) {
    add_megaminx_aliases (builder);
  }
}

RubixVocabulary *
rubix_vocabulary_new (const RubixCutSolid *cut, const RubixDescription *description)
{
  RubixVocabulary *self = g_new0 (RubixVocabulary, 1);

  self->n_faces = cut->solid.n_faces;
  self->n_axes = cut->n_axes;
  for (guint face = 0; face < self->n_faces; face++)
    self->face_names[face] = cut->solid.faces[face].name;
  for (guint axis = 0; axis < self->n_axes; axis++) {
    name_grip (&self->grips[axis][0], &cut->solid, cut->axes[axis].near);
    name_grip (&self->grips[axis][1], &cut->solid, cut->axes[axis].far);
  }
  choose_dialect (&(Builder){ self, cut }, description);
  return self;
}
