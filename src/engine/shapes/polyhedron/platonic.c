/* A solid is given by the directions of its faces alone. Its outlines, vertices, edges and net
 * follow from those. */

#include "engine/shapes/polyhedron/platonic.h"

#include <glib/gi18n.h>

#include "engine/geometry/rotation.h"

/* The heights of the rings of faces, as sines of their latitudes. */
#define THIRD (1.0 / 3)
#define DODECA 0.4472135954999579     /* √(1/5) */
#define ICOSA_CAP 0.7946544722917661  /* √((5 + 2√5) / 15) */
#define ICOSA_BAND 0.1875924740850799 /* √((5 - 2√5) / 15) */

typedef struct {
  const char *name;
  const char *uncut_name; /* if it differs when no cut is parallel to the faces */
  const char *title, *color;
  char symbol;
  guint rank;
  double height, azimuth;  /* of the normal; degrees to the right of the front */
  const char *parent_name; /* the face that it is attached to in the net; NULL for the root */
} FaceSpec;

/* clang-format off */
static const FaceSpec tetrahedron[] = {
  { "F",  NULL, N_("Front"),       "green",    'F', 1,  THIRD,        0, NULL },
  { "R",  NULL, N_("Right"),       "blue",     'R', 2,  THIRD,      120, "F"  },
  { "D",  NULL, N_("Down"),        "yellow",   'D', 0, -1,            0, "F"  },
  { "L",  NULL, N_("Left"),        "red",      'L', 2,  THIRD,      240, "F"  },
};

static const FaceSpec cube[] = {
  { "U",  NULL, N_("Up"),          "white",    'U', 0,  1,            0, "F"  },
  { "R",  NULL, N_("Right"),       "red",      'R', 2,  0,           90, "F"  },
  { "F",  NULL, N_("Front"),       "green",    'F', 1,  0,            0, NULL },
  { "D",  NULL, N_("Down"),        "yellow",   'D', 0, -1,            0, "F"  },
  { "L",  NULL, N_("Left"),        "orange",   'L', 2,  0,          270, "F"  },
  { "B",  NULL, N_("Back"),        "blue",     'B', 1,  0,          180, "R"  },
};

static const FaceSpec octahedron[] = {
  { "U",  NULL, N_("Up"),          "white",    'U', 0,  1,            0, "R"  },
  { "R",  NULL, N_("Right"),       "red",      'R', 2,  THIRD,       60, "F"  },
  { "F",  NULL, N_("Front"),       "green",    'F', 1, -THIRD,        0, NULL },
  { "L",  NULL, N_("Left"),        "purple",   'L', 2,  THIRD,      300, "F"  },
  { "D",  NULL, N_("Down"),        "yellow",   'D', 0, -1,            0, "F"  },
  { "BR", NULL, N_("Back Right"),  "gray",     'S', 3, -THIRD,      120, "R"  },
  { "B",  "BB", N_("Back"),        "blue",     'B', 1,  THIRD,      180, "BR" },
  { "BL", NULL, N_("Back Left"),   "orange",   'M', 3, -THIRD,      240, "L"  },
};

static const FaceSpec dodecahedron[] = {
  { "U",  NULL, N_("Up"),          "white",    'U', 0,  1,            0, NULL },
  { "F",  NULL, N_("Front"),       "green",    'F', 1,  DODECA,       0, "U"  },
  { "R",  NULL, N_("Right"),       "red",      'R', 2,  DODECA,      72, "U"  },
  { "BR", NULL, N_("Back Right"),  "blue",     'S', 2,  DODECA,     144, "U"  },
  { "BL", NULL, N_("Back Left"),   "yellow",   'M', 2,  DODECA,     216, "U"  },
  { "L",  NULL, N_("Left"),        "purple",   'L', 2,  DODECA,     288, "U"  },
  { "D",  NULL, N_("Down"),        "gray",     'D', 0, -1,            0, "DR" },
  { "B",  "BF", N_("Back"),        "lime",     'B', 1, -DODECA,     180, "D"  },
  { "DL", "I",  N_("Down Left"),   "orange",   'I', 3, -DODECA,     252, "D"  },
  { "FL", "A",  N_("Front Left"),  "sky blue", 'A', 3, -DODECA,     324, "D"  },
  { "FR", "C",  N_("Front Right"), "cream",    'C', 3, -DODECA,      36, "D"  },
  { "DR", "E",  N_("Down Right"),  "pink",     'E', 3, -DODECA,     108, "R"  },
};

static const FaceSpec icosahedron[] = {
  { "U",  NULL, "U",               "white",    'U', 0,  ICOSA_CAP,    0, "F"  },
  { "G",  NULL, "G",               "red",      'G', 0,  ICOSA_CAP,   72, "E"  },
  { "J",  NULL, "J",               "mint",     'J', 0,  ICOSA_CAP,  144, "S"  },
  { "M",  NULL, "M",               "pink",     'M', 0,  ICOSA_CAP,  216, "K"  },
  { "Q",  NULL, "Q",               "blue",     'Q', 0,  ICOSA_CAP,  288, "P"  },
  { "F",  NULL, "F",               "green",    'F', 1,  ICOSA_BAND,   0, NULL },
  { "R",  NULL, "R",               "yellow",   'R', 1, -ICOSA_BAND,  36, "F"  },
  { "E",  NULL, "E",               "navy",     'E', 1,  ICOSA_BAND,  72, "R"  },
  { "I",  NULL, "I",               "brown",    'I', 1, -ICOSA_BAND, 108, "E"  },
  { "S",  NULL, "S",               "lavender", 'S', 1,  ICOSA_BAND, 144, "I"  },
  { "B",  NULL, "B",               "lime",     'B', 1, -ICOSA_BAND, 180, "S"  },
  { "K",  NULL, "K",               "cream",    'K', 1,  ICOSA_BAND, 216, "O"  },
  { "O",  NULL, "O",               "olive",    'O', 1, -ICOSA_BAND, 252, "P"  },
  { "P",  NULL, "P",               "orange",   'P', 1,  ICOSA_BAND, 288, "L"  },
  { "L",  NULL, "L",               "purple",   'L', 1, -ICOSA_BAND, 324, "F"  },
  { "C",  NULL, "C",               "magenta",  'C', 0, -ICOSA_CAP,   36, "R"  },
  { "H",  NULL, "H",               "sky blue", 'H', 0, -ICOSA_CAP,  108, "I"  },
  { "D",  NULL, "D",               "gray",     'D', 0, -ICOSA_CAP,  180, "B"  },
  { "N",  NULL, "N",               "maroon",   'N', 0, -ICOSA_CAP,  252, "O"  },
  { "A",  NULL, "A",               "teal",     'A', 0, -ICOSA_CAP,  324, "L"  },
};
/* clang-format on */

/* In the order of RUBIX_PLATONIC_LETTERS. */
static const struct {
  const char *title;
  const FaceSpec *specs;
  guint n_faces, n_sides;
  double view_angle; /* in degrees; it keeps every face from being seen edge on */
} solids[] = {
  { N_ ("Tetrahedron"), tetrahedron, G_N_ELEMENTS (tetrahedron), 3, 8 },
  { N_ ("Cube"), cube, G_N_ELEMENTS (cube), 4, 0 },
  { N_ ("Octahedron"), octahedron, G_N_ELEMENTS (octahedron), 3, -30 },
  { N_ ("Dodecahedron"), dodecahedron, G_N_ELEMENTS (dodecahedron), 5, -20 },
  { N_ ("Icosahedron"), icosahedron, G_N_ELEMENTS (icosahedron), 3, -25 },
};

static RubixFace
make_face (const FaceSpec *spec, gboolean face_cut)
{
  const double azimuth = spec->azimuth * G_PI / 180;
  const double across = sqrt (1 - spec->height * spec->height);

  return (RubixFace){
    .name = face_cut || spec->uncut_name == NULL ? spec->name : spec->uncut_name,
    .title = spec->title,
    .color = spec->color,
    .symbol = spec->symbol,
    .rank = spec->rank,
    .normal = { across * sin (azimuth), spec->height, across * cos (azimuth) },
    .distance = 1,
  };
}

/* The middle of one of @face's edges: the one shared with the face whose normal is nearest. */
static RubixVector
find_edge (const RubixPlatonic *self, guint face)
{
  const RubixVector normal = self->faces[face].normal;
  RubixVector nearest = rubix_vector_scale (normal, -1);

  for (guint i = 0; i < self->n_faces; i++)
    if (i != face && rubix_vector_dot (self->faces[i].normal, normal) >
                         rubix_vector_dot (nearest, normal) + RUBIX_EPSILON)
      nearest = self->faces[i].normal;
  return rubix_vector_scale (rubix_vector_add (normal, nearest),
                             1 / (1 + rubix_vector_dot (normal, nearest)));
}

static void
trace_outline (RubixPlatonic *self, guint face)
{
  const RubixVector normal = self->faces[face].normal;
  const RubixVector apothem = rubix_vector_subtract (find_edge (self, face), normal);
  const double half = G_PI / self->n_sides;

  for (guint i = 0; i < self->n_sides; i++) {
    const RubixRotation turn = rubix_rotation_about (normal, -half * (2 * i + 1));

    self->outlines[face][i] =
        rubix_vector_advance (normal, rubix_rotation_apply (&turn, apothem), 1 / cos (half));
  }
}

static void
add_pole (RubixPlatonic *self, RubixPoleKind kind, RubixVector point)
{
  RubixPole pole = { kind, rubix_vector_normalize (point), rubix_vector_length (point) };

  for (guint face = 0; face < self->n_faces; face++)
    if (rubix_vector_dot (self->faces[face].normal, point) > 1 - RUBIX_EPSILON) {
      pole.faces |= 1U << face;
      pole.order += kind == RUBIX_POLE_FACE ? self->n_sides : 1;
    }
  for (guint i = 0; i < self->n_poles; i++)
    if (self->poles[i].faces == pole.faces)
      return;
  self->poles[self->n_poles++] = pole;
}

static void
find_poles (RubixPlatonic *self)
{
  for (guint face = 0; face < self->n_faces; face++)
    add_pole (self, RUBIX_POLE_FACE, self->faces[face].normal);
  for (guint face = 0; face < self->n_faces; face++)
    for (guint i = 0; i < self->n_sides; i++)
      add_pole (self, RUBIX_POLE_VERTEX, self->outlines[face][i]);
  for (guint face = 0; face < self->n_faces; face++)
    for (guint i = 0; i < self->n_sides; i++) {
      const RubixVector ends[] = { self->outlines[face][i],
                                   self->outlines[face][(i + 1) % self->n_sides] };

      add_pole (self, RUBIX_POLE_EDGE, rubix_vector_mean (ends, 2));
    }
}

/* Lays flat the faces that are attached to @parent, each one step of the net away from it. */
static void
unfold (RubixPlatonic *self, const FaceSpec *specs, guint parent)
{
  const RubixFace *from = &self->faces[parent];

  for (guint i = 0; i < self->n_faces; i++) {
    RubixFace *face = &self->faces[i];
    RubixRotation fold;
    RubixVector heading;

    if (g_strcmp0 (specs[i].parent_name, specs[parent].name) != 0)
      continue;
    fold = rubix_rotation_about (
        rubix_vector_normalize (rubix_vector_cross (face->normal, from->normal)),
        acos (rubix_vector_dot (face->normal, from->normal)));
    heading = rubix_vector_cross (fold.axis, from->normal);
    face->right = rubix_rotation_apply (&fold, from->right);
    face->down = rubix_rotation_apply (&fold, from->down);
    face->net_column = from->net_column - rubix_vector_dot (heading, from->right);
    face->net_row = from->net_row - rubix_vector_dot (heading, from->down);
    unfold (self, specs, i);
  }
}

/* Turns the steps into lengths, and moves the net up against its top and left edges. */
static void
place_net (RubixPlatonic *self)
{
  const double step =
      2 * rubix_vector_length (rubix_vector_subtract (find_edge (self, 0), self->faces[0].normal));
  double left = 0, top = 0, first_column = 0, first_row = 0;

  for (guint i = 0; i < self->n_faces; i++) {
    const RubixFace *face = &self->faces[i];

    first_column = fmin (first_column, face->net_column);
    first_row = fmin (first_row, face->net_row);
    for (const RubixVector *v = self->outlines[i]; v < self->outlines[i] + self->n_sides; v++) {
      left = fmin (left, step * face->net_column + rubix_vector_dot (*v, face->right));
      top = fmin (top, step * face->net_row + rubix_vector_dot (*v, face->down));
    }
  }
  for (RubixFace *face = self->faces; face < self->faces + self->n_faces; face++) {
    face->net_x = step * face->net_column - left;
    face->net_y = step * face->net_row - top;
    face->net_column -= first_column;
    face->net_row -= first_row;
  }
}

void
rubix_platonic_init (RubixPlatonic *self, char letter, gboolean face_cut)
{
  const gsize index = strcspn (RUBIX_PLATONIC_LETTERS, (char[]){ letter, '\0' });
  const FaceSpec *specs;
  guint root = 0;

  g_assert (index < G_N_ELEMENTS (solids));

  specs = solids[index].specs;
  *self = (RubixPlatonic){ .title = solids[index].title,
                           .view_angle = solids[index].view_angle * G_PI / 180,
                           .n_faces = solids[index].n_faces,
                           .n_sides = solids[index].n_sides };
  for (guint face = 0; face < self->n_faces; face++) {
    self->faces[face] = make_face (&specs[face], face_cut);
    root = specs[face].parent_name == NULL ? face : root;
  }
  for (guint face = 0; face < self->n_faces; face++)
    trace_outline (self, face);
  find_poles (self);

  self->faces[root].right = (RubixVector){ 1, 0, 0 };
  self->faces[root].down = rubix_vector_cross (self->faces[root].right, self->faces[root].normal);
  unfold (self, specs, root);
  place_net (self);
}

const RubixPole *
rubix_platonic_get_pole (const RubixPlatonic *self, RubixPoleKind kind)
{
  const RubixPole *pole = self->poles;

  while (pole->kind != kind)
    pole++;
  return pole;
}
