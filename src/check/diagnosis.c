/* A message says first what cannot be, and then what to do about it. */

#include "check/diagnosis.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "check/repairs.h"
#include "engine/shapes/cuboid/cuboid.h"

#define MAX_NAMED_STICKERS 12

/* A diagnosis while it is being written. */
typedef struct {
  const RubixDraft *draft;
  const RubixPuzzle *puzzle;
  const char *const *names;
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
name_stickers (const Writer *self, const guint *stickers, guint n)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (n, MAX_NAMED_STICKERS); i++)
    rubix_puzzle_append_sticker_name (self->puzzle, stickers[i],
                                      g_string_append (text, i > 0 ? " " : ""));
  return g_string_free (g_string_append (text, n > MAX_NAMED_STICKERS ? " …" : ""), FALSE);
}

static char *
name_suspects (const Writer *self)
{
  const GArray *stickers = self->diagnosis->stickers;

  return name_stickers (self, (const guint *) (gconstpointer) stickers->data, stickers->len);
}

static char *
name_colors (const Writer *self, const RubixPiece *piece)
{
  g_autoptr (GString) others = g_string_new (NULL);
  const char *last = self->names[self->colors[piece->stickers[piece->n_stickers - 1]]];

  for (guint i = 0; i + 1 < piece->n_stickers; i++)
    g_string_append_printf (others, "%s%s", i > 0 ? ", " : "",
                            self->names[self->colors[piece->stickers[i]]]);
  /* Translators: a list of colors, and the last one. */
  return others->len > 0 ? g_strdup_printf (_ ("%s and %s"), others->str, last) : g_strdup (last);
}

static gboolean
find_blanks (const Writer *self)
{
  GArray *stickers = self->diagnosis->stickers;
  g_autofree char *names = NULL;

  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (self->puzzle); sticker++)
    if (self->colors[sticker] == RUBIX_BLANK)
      g_array_append_val (stickers, sticker);
  names = name_suspects (self);
  if (stickers->len > 0)
    say (self, g_strdup_printf (ngettext ("%u sticker has no color yet (%s).",
                                          "%u stickers have no color yet (%s).", stickers->len),
                                stickers->len, names));
  return stickers->len > 0;
}

static gboolean
find_wrong_counts (const Writer *self)
{
  const RubixTally tally = rubix_tally_colors (self->draft);
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint color = 0; color < rubix_puzzle_count_faces (self->puzzle); color++)
    if (tally.counts[color] != tally.wanted[color]) {
      g_string_append (list, list->len > 0 ? ", " : "");
      /* Translators: as in "10 red instead of 9". */
      g_string_append_printf (list, _ ("%u %s instead of %u"), tally.counts[color],
                              self->names[color], tally.wanted[color]);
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
  const RubixPiece *info = rubix_puzzle_get_piece (self->puzzle, piece);
  g_autofree char *colors = name_colors (self, info);
  g_autofree char *place = name_stickers (self, info->stickers, info->n_stickers);

  if (rubix_inventory_identify (inventory, self->colors, piece) != RUBIX_NONE)
    say (self,
         g_strdup_printf (_ ("The piece that is %s (%s) is there once too often."), colors, place));
  else if (is_mirrored (self, inventory, piece))
    say (self, g_strdup_printf (_ ("The piece that is %s (%s) has its colors in the wrong order."),
                                colors, place));
  else
    say (self, g_strdup_printf (_ ("No real piece is %s (%s)."), colors, place));
}

/* Describes one of them, preferring a piece that does not exist to one that is there twice. */
static void
find_suspects (const Writer *self, const RubixInventory *inventory)
{
  guint worst = RUBIX_NONE;

  for (guint piece = 0; piece < rubix_puzzle_count_pieces (self->puzzle); piece++) {
    const RubixPiece *info = rubix_puzzle_get_piece (self->puzzle, piece);

    if (!rubix_inventory_is_suspect (inventory, self->colors, piece))
      continue;
    g_array_append_vals (self->diagnosis->stickers, info->stickers, info->n_stickers);
    if (worst == RUBIX_NONE ||
        (rubix_inventory_identify (inventory, self->colors, worst) != RUBIX_NONE &&
         rubix_inventory_identify (inventory, self->colors, piece) == RUBIX_NONE))
      worst = piece;
  }
  if (worst != RUBIX_NONE)
    describe_suspect (self, inventory, worst);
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
    say (self, g_strdup_printf (_ ("Everything fits if the face “%s” was read with another edge on "
                                   "top. Compare that face with yours."),
                                _ (rubix_puzzle_get_face (self->puzzle, turned_face)->title)));
    return;
  }
  for (guint i = 0; i < stickers->len; i++) {
    const guint sticker = g_array_index (stickers, guint, i);
    g_autofree char *name = name_stickers (self, &sticker, 1);

    say (self, g_strdup_printf (i == 0 ? _ ("Is sticker %s really %s, and not %s?")
                                       : _ ("And is sticker %s really %s, and not %s?"),
                                name, self->names[rubix_state_get_color (repair, sticker)],
                                self->names[self->colors[sticker]]));
  }
  say (self, g_strdup (_ ("If so, everything fits.")));
}

static void
look_for_repairs (const Writer *self, const GError *refusal)
{
  const RubixScheme scheme = rubix_scheme_guess (self->draft);
  g_autoptr (RubixInventory) inventory = rubix_inventory_new (self->puzzle, &scheme);
  g_auto (RubixRepairs) repairs = rubix_repairs_find (self->draft, inventory);
  g_autofree char *names = NULL;

  find_suspects (self, inventory);
  if (self->message->len == 0 && refusal != NULL)
    say (self, g_strdup_printf ("%s.", refusal->message));
  if (repairs.states->len > 0 && repairs.exhaustive)
    suspect_changes (self, repairs.states);
  names = name_suspects (self);
  if (repairs.states->len == 1 && repairs.exhaustive)
    offer (self, g_ptr_array_index (repairs.states, 0), repairs.turned_face);
  else if (*names != '\0')
    say (self, g_strdup_printf (_ ("Look again at these stickers: %s."), names));
  else
    say (self, g_strdup (_ ("Read the whole puzzle again, minding how to hold it for each face.")));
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

static const char *
describe_reassembly (const Writer *self, int code)
{
  const guint size = rubix_puzzle_count_most_layers (self->puzzle);

  if (code == RUBIX_ERROR_TWIST && rubix_cuboid_has_size (self->puzzle, size, size, size))
    return needs_clockwise_twist (self) ? _ ("twist any one corner clockwise by hand")
                                        : _ ("twist any one corner counterclockwise by hand");
  if (!rubix_cuboid_has_size (self->puzzle, 3, 3, 3))
    return _ ("take it apart and put it together solved");
  return code == RUBIX_ERROR_FLIP ? _ ("take out any one edge and put it back the other way round")
                                  : _ ("take out any two edges and exchange them");
}

static void
blame_no_piece (const Writer *self, const GError *refusal)
{
  say (self,
       g_strdup_printf (_ ("%s. There is no telling which, and most likely some stickers were "
                           "misread, so read the puzzle again first."),
                        refusal->message));
  say (self, g_strdup_printf (_ ("If they are all right, it was put together wrongly: %s, and then "
                                 "correct the colors here."),
                              describe_reassembly (self, refusal->code)));
}

/* Returns the code, or -1 if nothing is wrong. */
static int
examine (const Writer *self)
{
  g_autoptr (GError) refusal = NULL;
  g_autoptr (RubixState) state = NULL;

  if (find_blanks (self))
    return RUBIX_ERROR_LENGTH;
  if (find_wrong_counts (self)) {
    look_for_repairs (self, NULL);
    return RUBIX_ERROR_COUNT;
  }
  state = rubix_draft_to_state (self->draft);
  if (rubix_state_check (state, &refusal))
    return -1;
  if (refusal->code >= RUBIX_ERROR_TWIST && refusal->code <= RUBIX_ERROR_PARITY)
    blame_no_piece (self, refusal);
  else
    look_for_repairs (self, refusal);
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
  code = examine (
      &(Writer){ draft, rubix_draft_get_puzzle (draft), color_names, colors, message, self });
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
