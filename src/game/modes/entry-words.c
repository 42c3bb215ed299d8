#include "game/modes/entry-words.h"

#include <glib/gi18n.h>

#include "base/color-phrase.h"
#include "base/text.h"
#include "check/face-outline.h"
#include "check/sticker-phrase.h"
#include "engine/shapes/cuboid/cuboid.h"

static RubixNaming
choose_naming (const RubixDraftEditor *editor, const RubixPalette *palette)
{
  const char *names[RUBIX_MAX_FACES];

  rubix_palette_name_colors (palette, names);
  return rubix_naming_choose (rubix_draft_editor_get_draft (editor), names);
}

/* A face that has a corner at the top has a side at the bottom. */
static char *
describe_by_centers (const RubixNaming *naming, const RubixFaceOutline *outline)
{
  const RubixFaceSide *top = rubix_face_outline_find_bearing (outline, RUBIX_BEARING_TOP);
  const RubixFaceSide *side =
      top != NULL ? top : rubix_face_outline_find_bearing (outline, RUBIX_BEARING_BOTTOM);

  return g_strdup_printf (
      /* Translators: each %s is like "the white center". */
      top == NULL             ? _ ("Hold %s toward you, with %s straight below it.")
      : outline->n_sides != 4 ? _ ("Hold %s toward you, with %s straight above it.")
                              : _ ("Hold %s toward you, with %s on top."),
      rubix_color_get_phrase (naming->centers[outline->face], RUBIX_COLOR_THE_CENTER),
      rubix_color_get_phrase (naming->centers[side->neighbor], RUBIX_COLOR_THE_CENTER));
}

static gboolean
is_cube (const RubixPuzzle *puzzle)
{
  for (guint face = 1; face < rubix_puzzle_count_faces (puzzle); face++)
    if (fabs (rubix_puzzle_get_face (puzzle, face)->distance -
              rubix_puzzle_get_face (puzzle, 0)->distance) > RUBIX_EPSILON)
      return FALSE;
  return TRUE;
}

/* Every face of a box is one motion away from the first grip. */
static const char *
describe_from_first_grip (const RubixPuzzle *puzzle, guint face)
{
  static const char *const sentences[RUBIX_CUBOID_N_FACES] = {
    [RUBIX_CUBOID_U] =
        N_ ("Hold the puzzle any way, and remember how. Tip it toward you to read the top."),
    [RUBIX_CUBOID_R] =
        N_ ("From your first grip, keep the top on top and turn the right side toward you."),
    [RUBIX_CUBOID_F] = N_ ("Go back to your first grip, and read the front."),
    [RUBIX_CUBOID_D] =
        N_ ("From your first grip, tip the puzzle away from you to read the bottom."),
    [RUBIX_CUBOID_L] =
        N_ ("From your first grip, keep the top on top and turn the left side toward you."),
    [RUBIX_CUBOID_B] =
        N_ ("From your first grip, keep the top on top and turn the back toward you."),
  };

  if (face == RUBIX_CUBOID_U && !is_cube (puzzle))
    return _ ("Hold the puzzle so that its top has the shape shown, and remember how. Tip it "
              "toward you to read the top.");
  return _ (sentences[face]);
}

/* Other solids have no top or back that a person could agree on, so each face is found from one
 * that was read before it. */
static char *
describe_from_neighbor (const RubixNaming *naming, const RubixFaceOutline *outline, guint neighbor)
{
  static const struct {
    const char *find, *hold;
  } sentences[RUBIX_N_BEARINGS] = {
    /* Translators: {of_face} is like "of the front face". */
    { N_ ("Find the face beyond the top edge {of_face}."),
      N_ ("Hold it toward you, with that edge at the top.") },
    { N_ ("Find the face beyond the upper right edge {of_face}."),
      N_ ("Hold it toward you, with that edge at the upper right.") },
    { N_ ("Find the face beyond the right edge {of_face}."),
      N_ ("Hold it toward you, with that edge on the right.") },
    { N_ ("Find the face beyond the lower right edge {of_face}."),
      N_ ("Hold it toward you, with that edge at the lower right.") },
    { N_ ("Find the face beyond the bottom edge {of_face}."),
      N_ ("Hold it toward you, with that edge at the bottom.") },
    { N_ ("Find the face beyond the lower left edge {of_face}."),
      N_ ("Hold it toward you, with that edge at the lower left.") },
    { N_ ("Find the face beyond the left edge {of_face}."),
      N_ ("Hold it toward you, with that edge on the left.") },
    { N_ ("Find the face beyond the upper left edge {of_face}."),
      N_ ("Hold it toward you, with that edge at the upper left.") },
  };
  const RubixFaceOutline known = rubix_face_outline_trace (outline->puzzle, neighbor);
  const RubixBearing there =
      rubix_bearing_of (rubix_face_outline_find_neighbor (&known, outline->face)->outward);
  const RubixBearing here =
      rubix_bearing_of (rubix_face_outline_find_neighbor (outline, neighbor)->outward);
  g_autofree char *owner = rubix_naming_describe_owner (naming, neighbor);
  g_autofree char *find = rubix_text_fill (_ (sentences[there].find), "{of_face}", owner);

  return g_strjoin (" ", find, _ (sentences[here].hold), NULL);
}

static char *
describe_first_face (const RubixNaming *naming, const RubixFaceOutline *outline)
{
  g_autofree char *face = rubix_naming_describe_face (naming, outline->face);

  return g_strdup_printf (
      rubix_face_outline_find_bearing (outline, RUBIX_BEARING_TOP) == NULL
          /* Translators: %s is like "the front face". */
          ? _ ("Hold any face toward you, with a corner pointing up. Remember it as %s.")
          : _ ("Hold any face toward you, with a corner pointing down. Remember it as %s."),
      face);
}

char *
rubix_entry_describe_grip (const RubixDraftEditor *editor, const RubixPalette *palette)
{
  const RubixNaming naming = choose_naming (editor, palette);
  const RubixFaceOutline outline =
      rubix_face_outline_trace (naming.puzzle, rubix_draft_editor_get_face (editor));
  guint neighbor = outline.face;

  if (naming.by_centers)
    return describe_by_centers (&naming, &outline);
  if (rubix_puzzle_count_faces (naming.puzzle) == RUBIX_CUBOID_N_FACES)
    return g_strdup (describe_from_first_grip (naming.puzzle, outline.face));
  if (rubix_draft_editor_rank_face (editor, outline.face) == 0)
    return describe_first_face (&naming, &outline);
  for (guint i = 0; i < outline.n_sides; i++)
    if (i == 0 || rubix_draft_editor_rank_face (editor, outline.sides[i].neighbor) <
                      rubix_draft_editor_rank_face (editor, neighbor))
      neighbor = outline.sides[i].neighbor;
  return describe_from_neighbor (&naming, &outline, neighbor);
}

char *
rubix_entry_describe_progress (const RubixDraftEditor *editor)
{
  return g_strdup_printf (
      _ ("Face %u of %u"),
      rubix_draft_editor_rank_face (editor, rubix_draft_editor_get_face (editor)) + 1,
      rubix_puzzle_count_faces (rubix_draft_get_puzzle (rubix_draft_editor_get_draft (editor))));
}

char *
rubix_entry_describe_cursor (const RubixDraftEditor *editor, const RubixPalette *palette)
{
  const RubixNaming naming = choose_naming (editor, palette);
  g_autofree char *sticker =
      rubix_naming_describe_sticker (&naming, rubix_draft_editor_get_cursor (editor));

  return rubix_text_capitalize (sticker);
}

char *
rubix_entry_describe_blanks (const RubixDraftEditor *editor, const RubixPalette *palette)
{
  const RubixNaming naming = choose_naming (editor, palette);

  return rubix_naming_describe_blanks (&naming, rubix_draft_editor_count_blanks (editor),
                                       rubix_draft_editor_get_cursor (editor));
}

char *
rubix_entry_describe_count (const RubixDraftEditor *editor, guint color)
{
  const int missing = rubix_draft_editor_count_missing (editor, color);

  return g_strdup_printf (missing >= 0 ? "%d" : "+%d", ABS (missing));
}

char *
rubix_entry_describe_letters (const RubixPuzzle *puzzle, const RubixPalette *palette,
                              const char *key)
{
  g_autoptr (GString) list = g_string_new (NULL);
  char letters[RUBIX_MAX_FACES];

  rubix_palette_choose_letters (palette, puzzle, letters);
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
    g_string_append_printf (list, "%s%s (%c)", color > 0 ? ", " : "",
                            rubix_rgb_get_name (palette->colors[color]), letters[color]);
  /* Translators: a letter, and a list like "white (w), red (r)". */
  return g_strdup_printf (_ ("No color has the letter “%s”. The colors are: %s."), key, list->str);
}

char *
rubix_entry_advise (const RubixDraftEditor *editor, const RubixScanResult *result)
{
  const guint n_offers = rubix_draft_editor_count_offers (editor);
  g_autofree char *caution =
      result != NULL ? rubix_scan_result_advise (result, rubix_draft_editor_get_draft (editor))
                     : NULL;

  if (rubix_draft_editor_get_diagnosis (editor) != NULL)
    return g_strdup (rubix_draft_editor_get_diagnosis (editor)->error->message);
  if (rubix_draft_editor_count_blanks (editor) == 0 && caution != NULL)
    return g_steal_pointer (&caution);
  if (rubix_draft_editor_count_blanks (editor) == 0)
    return g_strdup (_ ("Compare the picture with your puzzle, and then press Enter."));
  if (rubix_draft_editor_get_need (editor) == RUBIX_DRAFT_GO_ON)
    return g_strdup (_ ("This face has all its colors. Go on to the next face."));
  if (n_offers > 0)
    return g_strdup_printf (
        ngettext ("The other colors leave one choice for %u sticker. Space fills it in.",
                  "The other colors leave one choice for %u stickers. Space fills them in.",
                  n_offers),
        n_offers);
  return g_strdup (_ ("Pick a color and click its stickers, or type each color’s letter."));
}
