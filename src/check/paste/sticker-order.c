#include "check/paste/sticker-order.h"

#include <glib/gi18n.h>

#include "check/draft.h"
#include "check/repairs.h"
#include "engine/net.h"
#include "engine/shapes/cuboid/cuboid.h"

/* With fewer, a mistake too often makes sense in some other order. */
#define MIN_STICKERS_TO_GUESS 24

/* Ways to lay a cuboid out. The faces between two slashes lie side by side, each as it does in
 * Rubix's own net, or upside down if its letter is lower case. */
static const char *const cuboid_layouts[] = {
  "U/L/F/R/B/D", "U/F/R/B/L/D", "U/D/F/B/L/R", "U/D/L/R/F/B", "U/D/R/L/F/B", "F/R/B/L/U/D",
  "F/B/U/D/L/R", "F/B/L/R/U/D", "U/FRBL/D",    "U/LFR/D/b",   "URFDLB",      "ULFRBD",
};

typedef struct {
  GArray *stickers;    /* of guint, in the order written */
  GArray *row_lengths; /* of guint; empty if the lines may end anywhere */
  const char *layout;  /* one of those above, or NULL */
} Order;

static Order *
order_new (const char *layout)
{
  Order *self = g_new (Order, 1);

  *self = (Order){ g_array_new (FALSE, FALSE, sizeof (guint)),
                   g_array_new (FALSE, TRUE, sizeof (guint)), layout };
  return self;
}

static void
order_free (Order *self)
{
  g_array_unref (self->stickers);
  g_array_unref (self->row_lengths);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Order, order_free)

static void
add_to_row (Order *self, guint sticker, gboolean starts_row)
{
  g_array_append_val (self->stickers, sticker);
  g_array_set_size (self->row_lengths, self->row_lengths->len + (starts_row ? 1 : 0));
  g_array_index (self->row_lengths, guint, self->row_lengths->len - 1)++;
}

/* NULL unless @faces has every face. With no @faces, this is the documented order. */
static Order *
order_by_faces (const RubixPuzzle *puzzle, const GByteArray *faces)
{
  Order *self;

  if (faces != NULL && faces->len != rubix_puzzle_count_faces (puzzle))
    return NULL;
  /* The labels may have been read for a puzzle with more faces. */
  for (guint i = 0; faces != NULL && i < faces->len; i++)
    if (faces->data[i] >= faces->len)
      return NULL;
  self = order_new (NULL);
  for (guint i = 0; i < rubix_puzzle_count_faces (puzzle); i++) {
    const RubixFace *face = rubix_puzzle_get_face (puzzle, faces != NULL ? faces->data[i] : i);

    for (guint sticker = face->first_sticker; sticker < face->first_sticker + face->n_stickers;
         sticker++)
      g_array_append_val (self->stickers, sticker);
  }
  return self;
}

static int
compare_cells (gconstpointer first, gconstpointer second, gpointer data)
{
  const RubixNetCell *cells = data;
  const RubixNetCell a = cells[*(const guint *) first], b = cells[*(const guint *) second];

  return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* Rubix's own net of letters, line by line. */
static Order *
order_by_net (const RubixPuzzle *puzzle)
{
  g_autofree RubixNetCell *cells = rubix_net_place_letters (puzzle);
  g_autoptr (Order) sorted = order_by_faces (puzzle, NULL);
  const guint *stickers = &g_array_index (sorted->stickers, guint, 0);
  Order *self = order_new (NULL);

  g_array_sort_with_data (sorted->stickers, compare_cells, cells);
  for (guint i = 0; i < sorted->stickers->len; i++)
    add_to_row (self, stickers[i], i == 0 || cells[stickers[i]].y != cells[stickers[i - 1]].y);
  return self;
}

static const RubixFace *
get_face (const RubixPuzzle *puzzle, char letter)
{
  return rubix_puzzle_get_face (puzzle, rubix_cuboid_find_face (g_ascii_toupper (letter)));
}

static guint
count_rows (const RubixPuzzle *puzzle, char letter)
{
  return rubix_puzzle_get_axis (puzzle, strchr ("UD", letter) != NULL ? 2 : 1)->n_layers;
}

/* NULL if faces of different heights would lie side by side. */
static Order *
order_by_layout (const RubixPuzzle *puzzle, const char *layout)
{
  g_autoptr (Order) self = order_new (layout);
  g_auto (GStrv) bands = g_strsplit (layout, "/", -1);

  for (char **band = bands; *band != NULL; band++)
    for (guint row = 0, n_rows = count_rows (puzzle, **band); row < n_rows; row++)
      for (const char *letter = *band; *letter != '\0'; letter++) {
        const RubixFace *face = get_face (puzzle, *letter);
        const guint width = face->n_stickers / n_rows;

        if (count_rows (puzzle, *letter) != n_rows)
          return NULL;
        for (guint i = row * width; i < (row + 1) * width; i++)
          add_to_row (self,
                      face->first_sticker +
                          (g_ascii_islower (*letter) ? face->n_stickers - 1 - i : i),
                      letter == *band && i == row * width);
      }
  return g_steal_pointer (&self);
}

static gboolean
has_rows_of (const RubixStickerList *list, const Order *order)
{
  return list->row_lengths->len == order->row_lengths->len &&
         memcmp (list->row_lengths->data, order->row_lengths->data,
                 list->row_lengths->len * sizeof (guint)) == 0;
}

/* A layout with one face after another has no shape of its own. */
static gboolean
is_face_order (const Order *order)
{
  return order->layout != NULL && strlen (order->layout) == 2 * RUBIX_CUBOID_N_FACES - 1;
}

static void
add_order (GPtrArray *orders, Order *order)
{
  if (order != NULL)
    g_ptr_array_add (orders, order);
}

static GPtrArray *
list_other_orders (const RubixPuzzle *puzzle)
{
  GPtrArray *orders = g_ptr_array_new_with_free_func ((GDestroyNotify) order_free);
  const gboolean is_cuboid = rubix_puzzle_get_shape (puzzle) == &rubix_cuboid_shape;

  add_order (orders, order_by_net (puzzle));
  for (guint i = 0; is_cuboid && i < G_N_ELEMENTS (cuboid_layouts); i++)
    add_order (orders, order_by_layout (puzzle, cuboid_layouts[i]));
  return orders;
}

static Order *
find_net (const RubixStickerList *list, const RubixPuzzle *puzzle)
{
  g_autoptr (GPtrArray) orders = list->row_lengths->len >= 3 ? list_other_orders (puzzle) : NULL;

  for (guint i = 0; orders != NULL && i < orders->len; i++) {
    const Order *order = g_ptr_array_index (orders, i);

    /* Three equal lines are as likely to be the documented order, wrapped. */
    if (!is_face_order (order) && has_rows_of (list, order) &&
        (order->layout == NULL || strchr (order->layout, '/') != NULL))
      return g_ptr_array_steal_index (orders, i);
  }
  return NULL;
}

/* The order that the labels or the shape of the text show, or NULL. */
static Order *
find_evident_order (const RubixStickerList *list, const RubixPuzzle *puzzle)
{
  Order *labeled = order_by_faces (puzzle, list->faces);

  return labeled != NULL ? labeled : find_net (list, puzzle);
}

gboolean
rubix_sticker_list_is_net (const RubixStickerList *list, const RubixPuzzle *puzzle)
{
  g_autoptr (Order) order = find_net (list, puzzle);

  return order != NULL;
}

gboolean
rubix_sticker_list_is_incomplete_net (const RubixStickerList *list, const RubixPuzzle *puzzle)
{
  g_autoptr (Order) net = list->row_lengths->len >= 3 ? order_by_net (puzzle) : NULL;
  guint n_misfits = 0, longest = 0, longest_row = 0;

  for (guint i = 0; net != NULL && i < list->row_lengths->len; i++) {
    const guint length = g_array_index (list->row_lengths, guint, i);
    gboolean is_row = FALSE;

    for (guint row = 0; row < net->row_lengths->len; row++) {
      is_row |= g_array_index (net->row_lengths, guint, row) == length;
      longest_row = MAX (longest_row, g_array_index (net->row_lengths, guint, row));
    }
    n_misfits += !is_row;
    longest = is_row ? MAX (longest, length) : longest;
  }
  return net != NULL && n_misfits <= 1 && longest == longest_row;
}

gboolean
rubix_state_is_pattern (const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);

  for (guint number = 0; number < rubix_puzzle_count_faces (puzzle); number++) {
    const RubixFace *face = rubix_puzzle_get_face (puzzle, number);
    guint32 colors = 0;
    guint n_colors = 0;

    for (guint i = face->first_sticker; i < face->first_sticker + face->n_stickers; i++) {
      n_colors += (colors >> rubix_state_get_color (state, i) & 1) == 0;
      colors |= 1U << rubix_state_get_color (state, i);
    }
    if (n_colors > 3)
      return FALSE;
  }
  return rubix_puzzle_count_stickers (puzzle) > MIN_STICKERS_TO_GUESS &&
         rubix_puzzle_get_shape (puzzle) == &rubix_cuboid_shape;
}

static char *
arrange (const RubixStickerList *list, const Order *order)
{
  g_autofree gunichar *symbols = g_new (gunichar, list->symbols->len);

  for (guint i = 0; i < list->symbols->len; i++)
    symbols[order != NULL ? g_array_index (order->stickers, guint, i) : i] =
        g_array_index (list->symbols, gunichar, i);
  return g_ucs4_to_utf8 (symbols, list->symbols->len, NULL, NULL, NULL);
}

static guint
count_faults_under (const RubixDraft *draft, const RubixScheme *scheme)
{
  g_autoptr (RubixInventory) inventory =
      rubix_inventory_new (rubix_draft_get_puzzle (draft), scheme);
  g_autofree guint8 *colors = rubix_draft_dup_colors (draft);

  rubix_inventory_take (inventory, colors);
  return rubix_inventory_count_faults (inventory);
}

/* With many blanks the guessed scheme may be wrong, so the usual one is tried too. */
guint
rubix_state_text_count_faults (const char *text, const RubixPuzzle *puzzle)
{
  RubixAlphabet alphabet;
  g_autoptr (RubixDraft) draft = rubix_draft_parse (puzzle, text, NULL, &alphabet, NULL);
  RubixScheme guessed, usual = { { 0 } };

  if (draft == NULL)
    return rubix_puzzle_count_pieces (puzzle);
  guessed = rubix_scheme_guess (draft);
  for (guint8 color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
    usual.faces[color] = color;
  return MIN (count_faults_under (draft, &guessed), count_faults_under (draft, &usual));
}

static gboolean
is_solvable (const char *text, const RubixPuzzle *puzzle)
{
  g_autoptr (RubixState) state = rubix_state_parse (puzzle, text, NULL, NULL);

  return state != NULL && rubix_state_check (state, NULL);
}

typedef struct {
  char *text;
  guint n_faults;
  gboolean is_solvable;
  const Order *order;
  const Order *alternative; /* gives a different state that can also be solved */
} Fit;

/* A few mistakes must not be taken for another order, unless that gives a solvable state. */
static void
try_order (Fit *best, const RubixStickerList *list, const RubixPuzzle *puzzle, const Order *order)
{
  g_autofree char *text = arrange (list, order);
  const gboolean solvable = is_solvable (text, puzzle);
  const guint n_faults =
      solvable || best->n_faults < 3 ? 0 : rubix_state_text_count_faults (text, puzzle);

  if (best->is_solvable) {
    if (solvable && best->alternative == NULL && is_face_order (order) &&
        !g_str_equal (text, best->text))
      best->alternative = order;
  } else if (solvable || best->n_faults >= 2 * n_faults + 3) {
    g_free (best->text);
    *best = (Fit){ g_steal_pointer (&text), n_faults, solvable, order };
  }
}

static char *
name_order (const Order *order)
{
  return order != NULL && is_face_order (order) ? g_strdelimit (g_strdup (order->layout), "/", ' ')
                                                : NULL;
}

static void
note_order (const Fit *fit, RubixReading *reading)
{
  g_autofree char *faces = name_order (fit->order);
  g_autofree char *alternative = name_order (fit->alternative);

  if (faces == NULL)
    rubix_reading_note (
        reading, RUBIX_AMBIGUITY_STICKER_ORDER,
        _ ("The stickers were read as the rows of a net, which fits the pieces best"));
  else if (alternative == NULL)
    rubix_reading_note (reading, RUBIX_AMBIGUITY_STICKER_ORDER,
                        _ ("The faces were read in the order %s, which fits the pieces best"),
                        faces);
  else
    rubix_reading_note (reading, RUBIX_AMBIGUITY_STICKER_ORDER,
                        _ ("The faces were read in the order %s, but %s fits too; to be sure, "
                           "label them as in “U: …”"),
                        faces, alternative);
}

char *
rubix_sticker_list_arrange_as_written (const RubixStickerList *list, const RubixPuzzle *puzzle)
{
  g_autoptr (Order) evident = find_evident_order (list, puzzle);

  return arrange (list, evident);
}

char *
rubix_sticker_list_arrange (const RubixStickerList *list, const RubixPuzzle *puzzle,
                            RubixReading *reading)
{
  g_autoptr (Order) evident = find_evident_order (list, puzzle);
  Fit best = { arrange (list, evident), .order = evident };
  g_autoptr (RubixState) state = rubix_state_parse (puzzle, best.text, NULL, NULL);
  g_autoptr (GPtrArray) others = NULL;

  if (state != NULL &&
      (evident != NULL || !rubix_state_is_pattern (state) || rubix_state_check (state, NULL)))
    return best.text;
  best.n_faults = rubix_state_text_count_faults (best.text, puzzle);
  if (evident != NULL)
    try_order (&best, list, puzzle, NULL);
  if (list->symbols->len < MIN_STICKERS_TO_GUESS || best.is_solvable)
    return best.text;
  others = list_other_orders (puzzle);
  for (guint i = 0; i < others->len; i++)
    try_order (&best, list, puzzle, g_ptr_array_index (others, i));
  if (best.order != evident && best.order != NULL)
    note_order (&best, reading);
  return best.text;
}
