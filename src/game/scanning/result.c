#include "game/scanning/result.h"

#include <glib/gi18n.h>

RubixScanResult *
rubix_scan_result_new (const RubixPuzzle *puzzle, const guint8 *colors, const guint8 *doubtful)
{
  RubixScanResult *self = g_rc_box_new0 (RubixScanResult);

  self->draft = rubix_draft_new (puzzle, colors);
  self->doubtful = g_memdup2 (doubtful, rubix_puzzle_count_stickers (puzzle));
  return self;
}

RubixScanResult *
rubix_scan_result_ref (const RubixScanResult *self)
{
  return g_rc_box_acquire ((gpointer) self);
}

static void
clear (gpointer data)
{
  RubixScanResult *self = data;

  for (guint face = 0; face < RUBIX_MAX_FACES; face++)
    g_clear_pointer (&self->shots[face], rubix_shot_unref);
  rubix_draft_free (self->draft);
  g_free (self->doubtful);
}

void
rubix_scan_result_unref (RubixScanResult *self)
{
  g_rc_box_release_full (self, clear);
}

static gboolean
is_unchanged (const RubixScanResult *self, const RubixDraft *draft, guint sticker)
{
  return rubix_draft_get_color (draft, sticker) == rubix_draft_get_color (self->draft, sticker);
}

gboolean
rubix_scan_result_bears_on (const RubixScanResult *self, const RubixDraft *draft)
{
  const guint n_stickers = rubix_puzzle_count_stickers (rubix_draft_get_puzzle (draft));
  guint n_unchanged = 0;

  for (guint sticker = 0; sticker < n_stickers; sticker++)
    n_unchanged += is_unchanged (self, draft, sticker) ? 1 : 0;
  return 2 * n_unchanged > n_stickers;
}

static gboolean
shares_face (const RubixScanResult *self, const RubixScanResult *other, guint face)
{
  const RubixNetPoint corner = self->tracings[face].corners[0];
  const RubixNetPoint other_corner = other->tracings[face].corners[0];

  return self->shots[face] == other->shots[face] &&
         hypot (corner.x - other_corner.x, corner.y - other_corner.y) < RUBIX_EPSILON;
}

RubixDraft *
rubix_scan_result_keep_corrections (const RubixScanResult *self, const RubixScanResult *earlier,
                                    const RubixDraft *draft)
{
  const RubixPuzzle *puzzle = rubix_draft_get_puzzle (self->draft);
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  g_autofree guint8 *colors = g_malloc (n_stickers);

  for (guint sticker = 0; sticker < n_stickers; sticker++) {
    const gboolean is_kept =
        !is_unchanged (earlier, draft, sticker) &&
        rubix_draft_get_color (draft, sticker) != RUBIX_BLANK &&
        shares_face (self, earlier, rubix_puzzle_get_sticker (puzzle, sticker)->face);

    colors[sticker] = (guint8) rubix_draft_get_color (is_kept ? draft : self->draft, sticker);
  }
  return rubix_draft_new (puzzle, colors);
}

GArray *
rubix_scan_result_list_doubts (const RubixScanResult *self, const RubixDraft *draft)
{
  const guint n_stickers = rubix_puzzle_count_stickers (rubix_draft_get_puzzle (draft));
  GArray *doubts = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint sticker = 0; sticker < n_stickers; sticker++)
    if (self->doubtful[sticker] && is_unchanged (self, draft, sticker))
      g_array_append_val (doubts, sticker);
  return doubts;
}

char *
rubix_scan_result_advise (const RubixScanResult *self, const RubixDraft *draft)
{
  g_autoptr (GArray) doubts = rubix_scan_result_list_doubts (self, draft);
  g_autofree char *marks = g_strdup_printf (
      ngettext ("%u sticker was hard to read, and is marked. Compare it with its photo.",
                "%u stickers were hard to read, and are marked. Compare them with their photos.",
                doubts->len),
      doubts->len);
  const char *fits = _ ("The faces also fit together in other ways. Check on your puzzle that they "
                        "border on each other as shown.");

  if (self->has_other_fits)
    return g_strjoin (" ", fits, doubts->len > 0 ? marks : NULL, NULL);
  return doubts->len > 0 ? g_steal_pointer (&marks) : NULL;
}
