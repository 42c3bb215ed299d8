/* A message says first what cannot be, and then what to do about it. */

#include "check/diagnosis.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "check/repairs.h"
#include "check/solvable.h"
#include "check/sticker-phrase.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "theory/cubies.h"

#define MAX_NAMED_STICKERS 4

/* Fewer pieces that do not exist may well share a face by chance. */
#define MIN_PIECES_TO_BLAME_FACE 3

/* A diagnosis while it is being written. */
typedef struct {
  const RubixDraft *draft;
  const RubixPuzzle *puzzle;
  RubixNaming naming;
  guint8 *colors;
  GString *message;
  RubixDiagnosis *diagnosis;
} Writer;

static void
say (const Writer *self, char *sentence)
{
  g_string_append_printf (self->message, "%s%s", self->message->len > 0 ? " " : "", sentence);
  g_free (sentence);
}

static char *
name_suspects (const Writer *self)
{
  const GArray *stickers = self->diagnosis->stickers;
  const guint n_named = stickers->len > MAX_NAMED_STICKERS ? MAX_NAMED_STICKERS - 1 : stickers->len;
  const guint n_others = stickers->len - n_named;
  g_auto (GStrv) names = g_new0 (char *, n_named + 2);

  for (guint i = 0; i < n_named; i++)
    names[i] = rubix_naming_describe_sticker (&self->naming, g_array_index (stickers, guint, i));
  if (n_others > 0)
    names[n_named] =
        g_strdup_printf (ngettext ("%u more sticker", "%u more stickers", n_others), n_others);
  return rubix_text_list ((const char *const *) names);
}

static char *
name_colors (const Writer *self, guint piece)
{
  const RubixPiece *info = rubix_puzzle_get_piece (self->puzzle, piece);
  g_autofree const char **nouns = g_new0 (const char *, info->n_stickers + 1);

  for (guint i = 0; i < info->n_stickers; i++)
    nouns[i] = self->naming.nouns[self->colors[info->stickers[i]]];
  return rubix_text_list (nouns);
}

static void
suspect_piece (const Writer *self, guint piece)
{
  const RubixPiece *info = rubix_puzzle_get_piece (self->puzzle, piece);

  g_array_append_vals (self->diagnosis->stickers, info->stickers, info->n_stickers);
}

static gboolean
find_blanks (const Writer *self)
{
  GArray *stickers = self->diagnosis->stickers;

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (self->puzzle); sticker++)
    if (self->colors[sticker] == RUBIX_BLANK)
      g_array_append_val (stickers, sticker);
  if (stickers->len == 0)
    return FALSE;
  say (self, rubix_naming_describe_blanks (&self->naming, stickers->len,
                                           g_array_index (stickers, guint, 0)));
  return TRUE;
}

static gboolean
find_wrong_counts (const Writer *self)
{
  const RubixTally tally = rubix_tally_colors (self->draft);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint color = 0; color < rubix_puzzle_count_faces (self->puzzle); color++)
    if (tally.counts[color] != tally.wanted[color]) {
      g_string_append (list, list->len > 0 ? ", " : "");
      /* Translators: as in "10 red instead of 9". The color is a noun. */
      g_string_append_printf (list, _ ("%u %s instead of %u"), tally.counts[color],
                              self->naming.nouns[color], tally.wanted[color]);
    }
  if (list->len > 0)
    say (self, g_strdup_printf (_ ("The colors do not add up: %s."), list->str));
  return list->len > 0;
}

/* Whether the piece would exist with two of its stickers exchanged. */
static gboolean
is_mirrored (const Writer *self, const RubixInventory *inventory, guint piece)
{
  const RubixPiece *info = rubix_puzzle_get_piece (self->puzzle, piece);
  g_autofree guint8 *colors = rubix_draft_dup_colors (self->draft);

  colors[info->stickers[0]] = self->colors[info->stickers[info->n_stickers - 1]];
  colors[info->stickers[info->n_stickers - 1]] = self->colors[info->stickers[0]];
  return rubix_inventory_identify (inventory, colors, piece) != RUBIX_NONE;
}

static void
describe_suspect (const Writer *self, const RubixInventory *inventory, guint piece)
{
  g_autofree char *colors = name_colors (self, piece);

  if (rubix_inventory_identify (inventory, self->colors, piece) != RUBIX_NONE)
    /* Translators: %s is a list of colors, as nouns. */
    say (self, g_strdup_printf (_ ("The piece that is %s is there once too often."), colors));
  else if (is_mirrored (self, inventory, piece))
    say (self,
         g_strdup_printf (_ ("The piece that is %s has its colors in the wrong order."), colors));
  else
    say (self, g_strdup_printf (_ ("No real piece is %s."), colors));
}

/* Describes one of them and puts it first, preferring a piece that does not exist to one that is
 * there twice. */
static void
find_suspects (const Writer *self, const RubixInventory *inventory)
{
  guint worst = RUBIX_NONE;

  for (guint piece = 0; piece < rubix_puzzle_count_pieces (self->puzzle); piece++)
    if (rubix_inventory_is_suspect (inventory, self->colors, piece) &&
        (worst == RUBIX_NONE ||
         (rubix_inventory_identify (inventory, self->colors, worst) != RUBIX_NONE &&
          rubix_inventory_identify (inventory, self->colors, piece) == RUBIX_NONE)))
      worst = piece;
  if (worst == RUBIX_NONE)
    return;
  describe_suspect (self, inventory, worst);
  suspect_piece (self, worst);
  for (guint piece = 0; piece < rubix_puzzle_count_pieces (self->puzzle); piece++)
    if (piece != worst && rubix_inventory_is_suspect (inventory, self->colors, piece))
      suspect_piece (self, piece);
}

/* For colors that add up, and pieces that are all in the inventory. */
static void
describe_fault (const Writer *self, RubixFault fault, const GError *refusal)
{
  g_autofree char *colors = NULL;

  if (fault.piece == RUBIX_NONE) {
    say (self, refusal->code == RUBIX_ERROR_PIECE
                   ? g_strdup (_ ("These pieces do not all fit one color scheme."))
                   : g_strdup_printf ("%s.", refusal->message));
    return;
  }
  colors = name_colors (self, fault.piece);
  say (self, g_strdup_printf (fault.code == RUBIX_ERROR_UNREACHABLE
                                  ? _ ("No turns can bring the piece that is %s to where it is.")
                                  : _ ("No turns can leave the piece that is %s that way round."),
                              colors));
  suspect_piece (self, fault.piece);
  if (fault.twin != RUBIX_NONE)
    suspect_piece (self, fault.twin);
}

static void
suspect_changes (const Writer *self, const GPtrArray *repairs)
{
  g_array_set_size (self->diagnosis->stickers, 0);
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (self->puzzle); sticker++)
    for (guint i = 0; i < repairs->len; i++)
      if (rubix_state_get_color (g_ptr_array_index (repairs, i), sticker) !=
          self->colors[sticker]) {
        g_array_append_val (self->diagnosis->stickers, sticker);
        break;
      }
}

static void
offer (const Writer *self, const RubixState *repair, guint turned_face)
{
  const GArray *stickers = self->diagnosis->stickers;

  self->diagnosis->repair = rubix_state_copy (repair);
  if (turned_face != RUBIX_NONE) {
    g_autofree char *face = rubix_naming_describe_face (&self->naming, turned_face);

    say (self, g_strdup_printf (_ ("Everything fits if you read %s with another edge on top. "
                                   "Compare that face with yours."),
                                face));
    return;
  }
  for (guint i = 0; i < stickers->len; i++) {
    const guint sticker = g_array_index (stickers, guint, i);
    g_autofree char *name = rubix_naming_describe_sticker (&self->naming, sticker);

    /* Translators: a sticker, and two colors as nouns. */
    say (self, g_strdup_printf (i == 0 ? _ ("Is %s really %s, and not %s?")
                                       : _ ("And is %s really %s, and not %s?"),
                                name, self->naming.nouns[rubix_state_get_color (repair, sticker)],
                                self->naming.nouns[self->colors[sticker]]));
  }
  say (self, g_strdup (_ ("If so, everything fits.")));
}

static gboolean
is_on_unreal_piece (const Writer *self, const RubixInventory *inventory, guint sticker)
{
  return rubix_inventory_identify (inventory, self->colors,
                                   rubix_puzzle_get_sticker (self->puzzle, sticker)->piece) ==
         RUBIX_NONE;
}

/* A face that was read in the wrong order spoils the pieces all around it. This finds the one face
 * that touches most of the pieces that do not exist, or RUBIX_NONE. */
static guint
find_misread_face (const Writer *self, const RubixInventory *inventory)
{
  guint counts[RUBIX_MAX_FACES] = { 0 }, n_unreal = 0, worst = 0;

  for (guint piece = 0; piece < rubix_puzzle_count_pieces (self->puzzle); piece++) {
    const RubixPiece *info = rubix_puzzle_get_piece (self->puzzle, piece);

    if (rubix_inventory_identify (inventory, self->colors, piece) != RUBIX_NONE)
      continue;
    n_unreal++;
    for (guint i = 0; i < info->n_stickers; i++)
      counts[rubix_puzzle_get_sticker (self->puzzle, info->stickers[i])->face]++;
  }
  for (guint face = 1; face < rubix_puzzle_count_faces (self->puzzle); face++)
    if (counts[face] > counts[worst])
      worst = face;
  for (guint face = worst + 1; face < rubix_puzzle_count_faces (self->puzzle); face++)
    if (counts[face] == counts[worst])
      return RUBIX_NONE;
  return counts[worst] >= MIN_PIECES_TO_BLAME_FACE && 2 * counts[worst] > n_unreal ? worst
                                                                                   : RUBIX_NONE;
}

static int
compare_weights (gconstpointer a, gconstpointer b, gpointer data)
{
  const guint8 *weights = data;

  return weights[*(const guint *) b] - weights[*(const guint *) a];
}

/* What counts most is to be on @misread_face, then on a piece that does not exist, and then to have
 * a color that there is too much of. */
static void
sort_suspects (const Writer *self, const RubixInventory *inventory, guint misread_face)
{
  GArray *stickers = self->diagnosis->stickers;
  const RubixTally tally = rubix_tally_colors (self->draft);
  g_autofree guint8 *weights = g_malloc0 (rubix_puzzle_count_stickers (self->puzzle));

  for (guint i = 0; i < stickers->len; i++) {
    const guint sticker = g_array_index (stickers, guint, i), color = self->colors[sticker];

    weights[sticker] =
        (guint8) (4 * (rubix_puzzle_get_sticker (self->puzzle, sticker)->face == misread_face) +
                  2 * is_on_unreal_piece (self, inventory, sticker) +
                  (tally.counts[color] > tally.wanted[color]));
  }
  g_array_sort_with_data (stickers, compare_weights, weights);
}

/* Stickers that are too many to name go by their face, if one stands out. */
static void
point_out_suspects (const Writer *self, const RubixInventory *inventory)
{
  const guint face = self->diagnosis->stickers->len > MAX_NAMED_STICKERS
                         ? find_misread_face (self, inventory)
                         : RUBIX_NONE;
  g_autofree char *names = NULL;

  sort_suspects (self, inventory, face);
  names =
      face != RUBIX_NONE ? rubix_naming_describe_face (&self->naming, face) : name_suspects (self);
  say (self, g_strdup_printf (
                 face != RUBIX_NONE
                     /* Translators: %s is like "the blue face". */
                     ? _ ("Most of the wrong pieces touch %s, so read that face again first.")
                     : _ ("Look again at %s."),
                 names));
}

/* @refusal is NULL if the colors do not add up, which has been said. */
static void
look_for_repairs (const Writer *self, RubixFault fault, const GError *refusal)
{
  const RubixScheme scheme = rubix_scheme_guess (self->draft);
  g_autoptr (RubixInventory) inventory = rubix_inventory_new (self->puzzle, &scheme);
  g_auto (RubixRepairs) repairs = rubix_repairs_find (self->draft, inventory);

  find_suspects (self, inventory);
  if (self->message->len == 0 && refusal != NULL)
    describe_fault (self, fault, refusal);
  if (repairs.states->len > 0 && repairs.exhaustive)
    suspect_changes (self, repairs.states);
  if (repairs.states->len == 1 && repairs.exhaustive) {
    offer (self, g_ptr_array_index (repairs.states, 0), repairs.turned_face);
  } else if (self->diagnosis->stickers->len > 0) {
    point_out_suspects (self, inventory);
  } else {
    say (self, g_strdup (_ ("Read the whole puzzle again, minding how to hold it for each face.")));
  }
}

/* Whether a clockwise twist of the corner at the top front right is what the puzzle needs. */
static gboolean
needs_clockwise_twist (const Writer *self)
{
  static const RubixVector clockwise[] = { { 0, 1, 0 }, { 1, 0, 0 }, { 0, 0, 1 } };
  const guint corner =
      rubix_puzzle_get_sticker (self->puzzle,
                                rubix_puzzle_get_face (self->puzzle, RUBIX_CUBOID_R)->first_sticker)
          ->piece;
  g_autofree guint8 *colors = rubix_draft_dup_colors (self->draft);
  g_autoptr (RubixState) twisted = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < 3; i++)
    colors[rubix_puzzle_find_sticker (self->puzzle, corner, clockwise[(i + 1) % 3])] =
        self->colors[rubix_puzzle_find_sticker (self->puzzle, corner, clockwise[i])];
  twisted = rubix_state_new (self->puzzle, colors);
  return rubix_state_check (twisted, &error) || error->code != RUBIX_ERROR_TWIST;
}

/* Each sentence has its condition, so that nobody takes a good puzzle apart. */
static const char *
describe_reassembly (const Writer *self, int code)
{
  const guint size = rubix_puzzle_count_most_layers (self->puzzle);

  if (code == RUBIX_ERROR_TWIST && rubix_cuboid_has_size (self->puzzle, size, size, size))
    return needs_clockwise_twist (self)
               ? _ ("If the colors are right, it was put together wrongly: twist any one corner "
                    "clockwise by hand, and enter that corner again.")
               : _ ("If the colors are right, it was put together wrongly: twist any one corner "
                    "counterclockwise by hand, and enter that corner again.");
  if (!rubix_cuboid_has_size (self->puzzle, 3, 3, 3))
    return _ ("If the colors are right, it was put together wrongly: take it apart and put it "
              "together solved.");
  return code == RUBIX_ERROR_FLIP
             ? _ ("If the colors are right, it was put together wrongly: take out any one edge, "
                  "put it back the other way round, and enter that edge again.")
             : _ ("If the colors are right, it was put together wrongly: take out any two edges, "
                  "exchange them, and enter those edges again.");
}

static void
blame_no_piece (const Writer *self, const GError *refusal)
{
  say (self, g_strdup_printf ("%s.", refusal->message));
  say (self, g_strdup (_ ("There is no telling where, and most likely some stickers were misread, "
                          "so read the puzzle again first.")));
  say (self, g_strdup (describe_reassembly (self, refusal->code)));
}

/* Returns the code, or -1 if nothing is wrong. */
static int
examine (const Writer *self)
{
  RubixFault fault = { .piece = RUBIX_NONE };
  g_autoptr (GError) refusal = NULL;
  g_autoptr (RubixState) state = NULL;

  if (find_blanks (self))
    return RUBIX_ERROR_LENGTH;
  if (find_wrong_counts (self)) {
    look_for_repairs (self, fault, NULL);
    return RUBIX_ERROR_COUNT;
  }
  state = rubix_draft_to_state (self->draft);
  if (rubix_state_check (state, &refusal))
    return -1;
  /* No one piece of a 3×3×3 is ever to blame, and the search is slow to set up. */
  if (refusal->code > RUBIX_ERROR_PIECE && !rubix_cubies_apply_to (self->puzzle))
    fault = rubix_state_find_fault (state);
  if (refusal->code >= RUBIX_ERROR_TWIST && refusal->code <= RUBIX_ERROR_PARITY &&
      fault.piece == RUBIX_NONE)
    blame_no_piece (self, refusal);
  else
    look_for_repairs (self, fault, refusal);
  return refusal->code;
}

RubixDiagnosis *
rubix_diagnose (const RubixDraft *draft, const char *const *color_names)
{
  g_autoptr (RubixDiagnosis) self = g_new0 (RubixDiagnosis, 1);
  g_autofree guint8 *colors = rubix_draft_dup_colors (draft);
  g_autoptr (GString) message = g_string_new (NULL);
  int code;

  self->stickers = g_array_new (FALSE, FALSE, sizeof (guint));
  code = examine (&(Writer){ draft, rubix_draft_get_puzzle (draft),
                             rubix_naming_choose (draft, color_names), colors, message, self });
  if (code < 0)
    return NULL;
  self->error = g_error_new_literal (RUBIX_ERROR, code, message->str);
  return g_steal_pointer (&self);
}

void
rubix_diagnosis_free (RubixDiagnosis *self)
{
  g_clear_error (&self->error);
  g_array_unref (self->stickers);
  g_clear_pointer (&self->repair, rubix_state_free);
  g_free (self);
}
