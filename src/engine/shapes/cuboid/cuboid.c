/* Reads a cuboid's size from its name, and declares its geometry. */

#include "engine/shapes/cuboid/cuboid.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"
#include "engine/shapes/cuboid/cuboid-moves.h"

/* clang-format off */
static const RubixFace faces[RUBIX_CUBOID_N_FACES] = {
  { "U", N_("Up"),    "white",  'U', 0, .normal = {  0,  1,  0 }, .right = {  1, 0,  0 }, .down = { 0,  0,  1 }, .net_column = 1, .net_row = 0 },
  { "R", N_("Right"), "red",    'R', 2, .normal = {  1,  0,  0 }, .right = {  0, 0, -1 }, .down = { 0, -1,  0 }, .net_column = 2, .net_row = 1 },
  { "F", N_("Front"), "green",  'F', 1, .normal = {  0,  0,  1 }, .right = {  1, 0,  0 }, .down = { 0, -1,  0 }, .net_column = 1, .net_row = 1 },
  { "D", N_("Down"),  "yellow", 'D', 0, .normal = {  0, -1,  0 }, .right = {  1, 0,  0 }, .down = { 0,  0, -1 }, .net_column = 1, .net_row = 2 },
  { "L", N_("Left"),  "orange", 'L', 2, .normal = { -1,  0,  0 }, .right = {  0, 0,  1 }, .down = { 0, -1,  0 }, .net_column = 0, .net_row = 1 },
  { "B", N_("Back"),  "blue",   'B', 1, .normal = {  0,  0, -1 }, .right = { -1, 0,  0 }, .down = { 0, -1,  0 }, .net_column = 3, .net_row = 1 },
};

static const RubixShapeKey keys[] = {
  { 'r', "R", TRUE },  { 'l', "L", TRUE },  { 'u', "U", TRUE },
  { 'd', "D", TRUE },  { 'f', "F", TRUE },  { 'b', "B", TRUE },
  { 'm', "M", FALSE }, { 'e', "E", FALSE }, { 's', "S", FALSE },
  { 'x', "x", FALSE }, { 'y', "y", FALSE }, { 'z', "z", FALSE },
};
/* clang-format on */

static const char *
skip_spaces (const char *text)
{
  while (g_ascii_isspace (*text))
    text++;
  return text;
}

static const char *
skip_word_cube (const char *name)
{
  name = skip_spaces (name);
  return g_ascii_strncasecmp (name, "cube", 4) == 0 ? skip_spaces (name + 4) : name;
}

static gboolean
recognizes (const char *name)
{
  name = skip_word_cube (name);
  return g_ascii_isdigit (name[name[0] == '-']);
}

static const char *
skip_times_sign (const char *text)
{
  text = skip_spaces (text);
  if (g_str_has_prefix (text, "×"))
    return skip_spaces (text + strlen ("×"));
  return g_ascii_tolower (*text) == 'x' ? skip_spaces (text + 1) : text;
}

/* Returns how many sizes there are, or 0 if the name is malformed. Negative sizes read as 0. */
static guint
read_sizes (const char *name, guint size[3])
{
  const char *cursor = skip_word_cube (name);

  for (guint n = 0; n < 3; n++) {
    const gboolean negative = *cursor == '-';

    cursor += negative;
    if (!g_ascii_isdigit (*cursor))
      break;
    size[n] = rubix_text_read_number (&cursor) * !negative;
    if (*skip_spaces (cursor) == '\0')
      return n + 1;
    cursor = skip_times_sign (cursor);
  }
  return 0;
}

gboolean
rubix_cuboid_parse_name (const char *name, guint size[3], GError **error)
{
  g_autofree char *quoted = rubix_text_excerpt (name, -1);
  const guint n_sizes = read_sizes (name, size);

  if (n_sizes == 0 || (n_sizes == 2 && size[0] != size[1]))
    return rubix_refuse (
        error, RUBIX_ERROR_PUZZLE,
        _ ("“%s” is not a size: give three whole numbers, as in 3x3x5, or one for a cube"), quoted);
  if (n_sizes < 3)
    size[1] = size[2] = size[0];
  for (guint axis = 0; axis < 3; axis++)
    if (size[axis] < 1 || size[axis] > RUBIX_MAX_LAYERS)
      return rubix_refuse (error, RUBIX_ERROR_LIMIT,
                           _ ("“%s” is out of range: an axis has 1 to %d layers"), quoted,
                           RUBIX_MAX_LAYERS);
  return TRUE;
}

static void
declare_sticker (RubixBuilder *builder, const RubixFace *face, double x, double y)
{
  static const double corners[4][2] = {
    { -0.5, -0.5 }, { -0.5, 0.5 }, { 0.5, 0.5 }, { 0.5, -0.5 }
  };
  RubixVector center = rubix_vector_scale (face->normal, face->distance);
  RubixVector outline[4];

  center = rubix_vector_advance (rubix_vector_advance (center, face->right, x), face->down, y);
  for (guint i = 0; i < 4; i++)
    outline[i] = rubix_vector_advance (rubix_vector_advance (center, face->right, corners[i][0]),
                                       face->down, corners[i][1]);
  rubix_builder_add_sticker (builder, rubix_vector_advance (center, face->normal, -0.5), outline,
                             4);
}

static void
declare_face (RubixBuilder *builder, RubixFace face, RubixVector box)
{
  const double column_starts[] = { 0, box.z, box.z + box.x, 2 * box.z + box.x };
  const double row_starts[] = { 0, box.z, box.z + box.y };
  const double width = fabs (rubix_vector_dot (face.right, box));
  const double height = fabs (rubix_vector_dot (face.down, box));

  face.distance = fabs (rubix_vector_dot (face.normal, box)) / 2;
  face.net_x = column_starts[(guint) face.net_column] + width / 2;
  face.net_y = row_starts[(guint) face.net_row] + height / 2;
  rubix_builder_add_face (builder, &face);
  for (guint row = 0; row < (guint) height; row++)
    for (guint column = 0; column < (guint) width; column++)
      declare_sticker (builder, &face, column + 0.5 - width / 2, row + 0.5 - height / 2);
}

static void
declare_axis (RubixBuilder *builder, RubixVector direction, guint n_layers)
{
  double cuts[RUBIX_MAX_LAYERS + 1];

  for (guint cut = 0; cut <= n_layers; cut++)
    cuts[cut] = n_layers / 2.0 - cut;
  rubix_builder_add_axis (builder, direction, 4, cuts, n_layers);
}

static gboolean
declare (const char *name, RubixPuzzleInfo *info, RubixBuilder *builder, GError **error)
{
  guint size[3] = { 0 };

  if (!rubix_cuboid_parse_name (name, size, error))
    return FALSE;

  info->name = g_strdup_printf ("%ux%ux%u", size[0], size[1], size[2]);
  info->title = g_strdup_printf ("%u×%u×%u", size[0], size[1], size[2]);
  for (guint face = 0; face < RUBIX_CUBOID_N_FACES; face++)
    declare_face (builder, faces[face], (RubixVector){ size[0], size[1], size[2] });
  declare_axis (builder, faces[RUBIX_CUBOID_R].normal, size[0]);
  declare_axis (builder, faces[RUBIX_CUBOID_U].normal, size[1]);
  declare_axis (builder, faces[RUBIX_CUBOID_F].normal, size[2]);
  g_array_append_vals (info->keys, keys, G_N_ELEMENTS (keys));
  return TRUE;
}

const RubixShape rubix_cuboid_shape = {
  .recognizes = recognizes,
  .declare = declare,
  .read_move = rubix_cuboid_read_move,
  .write_move = rubix_cuboid_write_move,
};

RubixCuboidFace
rubix_cuboid_find_face (char letter)
{
  static const char letters[] = RUBIX_CUBOID_LETTERS;

  return (RubixCuboidFace) (strchr (letters, letter) - letters);
}

gboolean
rubix_cuboid_has_size (const RubixPuzzle *puzzle, guint x, guint y, guint z)
{
  return rubix_puzzle_get_shape (puzzle) == &rubix_cuboid_shape &&
         rubix_puzzle_get_axis (puzzle, 0)->n_layers == x &&
         rubix_puzzle_get_axis (puzzle, 1)->n_layers == y &&
         rubix_puzzle_get_axis (puzzle, 2)->n_layers == z;
}

RubixMove
rubix_cuboid_face_turn (const RubixPuzzle *puzzle, RubixCuboidFace face, int quarters)
{
  const char *name = faces[face].name;
  RubixMove move = { 0 };

  rubix_cuboid_read_move (puzzle, &name, &move, NULL);
  return rubix_puzzle_with_amount (puzzle, move, (gint64) move.amount * quarters);
}
