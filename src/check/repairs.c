/* Every candidate has to pass the exact check, which is too slow to try them all. A repair must
 * change a suspect piece, must leave the counts right and must leave no faults in the inventory;
 * few candidates get past those three. */

#include "check/repairs.h"

#include "check/solvable.h"
#include "theory/scheme.h"

/* With so few corners, two mistakes can change the scheme, so the inventory is not trusted. */
#define TINY_STICKERS 30

/* The exact checks of one search may look at this many stickers in all. */
#define CHECKING_BUDGET 1000000

/* The finest division of a full turn that any face needs: into thirds, quarters and fifths. */
#define PARTS_OF_A_TURN 60

typedef struct {
  const RubixPuzzle *puzzle;
  RubixInventory *inventory;
  guint8 *colors;
  RubixTally tally;
  guint n_colors, n_stickers;
  gint64 budget;
  RubixRepairs repairs;
} Search;

static guint
get_face_size (const RubixPuzzle *puzzle, guint face)
{
  return rubix_puzzle_get_face (puzzle, face)->n_stickers;
}

RubixTally
rubix_tally_colors (const RubixDraft *draft)
{
  const RubixPuzzle *puzzle = rubix_draft_get_puzzle (draft);
  const guint n_colors = rubix_puzzle_count_faces (puzzle);
  RubixTally self = { { 0 } };

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++)
    self.counts[rubix_draft_get_color (draft, sticker)]++;
  for (guint color = 0; color < n_colors; color++)
    self.wanted[color] = get_face_size (puzzle, color);
  for (guint round = 0; round < n_colors; round++)
    for (guint a = 0; a < n_colors; a++)
      for (guint b = 0; b < n_colors; b++)
        if (self.counts[a] > self.counts[b] && self.wanted[a] < self.wanted[b]) {
          const guint smaller = self.wanted[a];

          self.wanted[a] = self.wanted[b];
          self.wanted[b] = smaller;
        }
  return self;
}

RubixScheme
rubix_scheme_guess (const RubixDraft *draft)
{
  const RubixPuzzle *puzzle = rubix_draft_get_puzzle (draft);
  g_autofree guint8 *colors = rubix_draft_dup_colors (draft);
  g_autoptr (RubixState) balanced = NULL;
  RubixTally tally = rubix_tally_colors (draft);

  /* The counts are put right at the expense of the smallest pieces, which do not decide it. */
  for (guint size = 1; size <= RUBIX_MAX_FACES; size++)
    for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++) {
      guint8 lacking = 0;

      if (tally.counts[colors[i]] <= tally.wanted[colors[i]] ||
          rubix_puzzle_get_piece (puzzle, rubix_puzzle_get_sticker (puzzle, i)->piece)
                  ->n_stickers != size)
        continue;
      while (tally.counts[lacking] >= tally.wanted[lacking])
        lacking++;
      tally.counts[colors[i]]--;
      tally.counts[lacking]++;
      colors[i] = lacking;
    }
  balanced = rubix_state_new (puzzle, colors);
  return rubix_scheme_deduce (balanced);
}

gboolean
rubix_state_check (const RubixState *state, GError **error)
{
  const RubixScheme scheme = rubix_scheme_deduce (state);

  return rubix_scheme_check_pieces (&scheme, state, error) &&
         rubix_state_check_solvable (state, error);
}

static gboolean
counts_are_right (const Search *search)
{
  return memcmp (search->tally.counts, search->tally.wanted, sizeof search->tally.counts) == 0;
}

static void
consider (Search *search, const guint8 *colors, guint turned_face)
{
  g_autoptr (RubixState) state = NULL;

  search->budget -= search->n_stickers;
  if (search->budget < 0) {
    search->repairs.exhaustive = FALSE;
    return;
  }
  state = rubix_state_new (search->puzzle, colors);
  if (g_ptr_array_find_with_equal_func (search->repairs.states, state,
                                        (GEqualFunc) rubix_state_equal, NULL) ||
      !rubix_scheme_is_unanimous (state) || !rubix_state_check (state, NULL))
    return;
  if (search->repairs.states->len == 0)
    search->repairs.turned_face = turned_face;
  g_ptr_array_add (search->repairs.states, g_steal_pointer (&state));
}

/* Returns the color that the sticker had. */
static guint8
repaint (Search *search, guint sticker, guint8 color)
{
  const guint piece = rubix_puzzle_get_sticker (search->puzzle, sticker)->piece;
  const guint8 old = search->colors[sticker];

  rubix_inventory_count (search->inventory, search->colors, piece, -1);
  search->colors[sticker] = color;
  rubix_inventory_count (search->inventory, search->colors, piece, 1);
  search->tally.counts[old]--;
  search->tally.counts[color]++;
  return old;
}

static gboolean
may_have_faults (const Search *search, guint most)
{
  return search->n_stickers <= TINY_STICKERS ||
         rubix_inventory_count_faults (search->inventory) <= most;
}

/* Tries each change of one sticker, other than @spared, that puts the counts right. */
static void
try_last_change (Search *search, guint spared)
{
  guint8 lacking = 0;

  while (lacking < search->n_colors &&
         search->tally.counts[lacking] >= search->tally.wanted[lacking])
    lacking++;
  if (lacking == search->n_colors || !may_have_faults (search, 1))
    return;
  for (guint sticker = 0; sticker < search->n_stickers && search->repairs.exhaustive; sticker++) {
    const guint8 old = search->colors[sticker];

    if (sticker == spared || search->tally.counts[old] <= search->tally.wanted[old])
      continue;
    repaint (search, sticker, lacking);
    if (counts_are_right (search) && may_have_faults (search, 0))
      consider (search, search->colors, RUBIX_NONE);
    repaint (search, sticker, old);
  }
}

/* Centers that are in the wrong order are all real pieces, so no fault points to them. */
static gboolean
is_worth_changing (const Search *search, guint sticker)
{
  const guint piece = rubix_puzzle_get_sticker (search->puzzle, sticker)->piece;

  return search->n_stickers <= TINY_STICKERS ||
         rubix_inventory_is_suspect (search->inventory, search->colors, piece) ||
         rubix_puzzle_is_middle (search->puzzle, sticker);
}

static void
try_two_changes (Search *search)
{
  for (guint sticker = 0; sticker < search->n_stickers && may_have_faults (search, 2); sticker++)
    for (guint8 color = 0; color < search->n_colors && is_worth_changing (search, sticker); color++)
      if (color != search->colors[sticker]) {
        const guint8 old = repaint (search, sticker, color);

        try_last_change (search, sticker);
        repaint (search, sticker, old);
      }
}

/* Fails unless every sticker of the face lands on one. */
static gboolean
turn_face (const Search *search, const RubixFace *face, const RubixPlaces *places, guint parts,
           guint8 *turned)
{
  const RubixRotation turn =
      rubix_rotation_about (face->normal, 2 * G_PI * parts / PARTS_OF_A_TURN);

  for (guint i = face->first_sticker; i < face->first_sticker + face->n_stickers; i++) {
    const guint place = rubix_places_find (
        places, rubix_rotation_apply (&turn, rubix_puzzle_get_sticker (search->puzzle, i)->center));

    if (place == RUBIX_NONE)
      return FALSE;
    turned[face->first_sticker + place] = search->colors[i];
  }
  return TRUE;
}

static void
try_turned_faces (Search *search)
{
  for (guint number = 0; number < search->n_colors && counts_are_right (search); number++) {
    const RubixFace *face = rubix_puzzle_get_face (search->puzzle, number);
    g_autofree guint8 *turned = g_memdup2 (search->colors, search->n_stickers);
    g_autoptr (RubixPlaces) places = rubix_places_new ();

    for (guint i = 0; i < face->n_stickers; i++)
      rubix_places_add (places,
                        rubix_puzzle_get_sticker (search->puzzle, face->first_sticker + i)->center);
    for (guint parts = 1; parts < PARTS_OF_A_TURN && face->n_stickers > 1; parts++)
      if (turn_face (search, face, places, parts, turned))
        consider (search, turned, number);
  }
}

RubixRepairs
rubix_repairs_find (const RubixDraft *draft, RubixInventory *inventory)
{
  const RubixPuzzle *puzzle = rubix_draft_get_puzzle (draft);
  g_autofree guint8 *colors = rubix_draft_dup_colors (draft);
  Search search = {
    puzzle,
    inventory,
    colors,
    rubix_tally_colors (draft),
    rubix_puzzle_count_faces (puzzle),
    rubix_puzzle_count_stickers (puzzle),
    CHECKING_BUDGET,
    { g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_state_free), TRUE, RUBIX_NONE },
  };

  rubix_inventory_take (inventory, colors);
  try_last_change (&search, RUBIX_NONE);
  if (search.repairs.states->len == 0) {
    try_turned_faces (&search);
    try_two_changes (&search);
  }
  return search.repairs;
}

void
rubix_repairs_clear (RubixRepairs *self)
{
  g_ptr_array_unref (self->states);
}
