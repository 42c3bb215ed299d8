/* Checks a learner's own algorithm. Played backward from the solved puzzle, it must make its case.
 * People write algorithms for other angles, and leave out the rotations and turns that only put
 * things straight afterward, so those are supplied. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "notation/parse.h"
#include "notation/print.h"
#include "solve/lessons/library/set-index.h"

#define MAX_MOVES 100

/* What the moves turned out to do. */
typedef struct {
  const RubixCase *other; /* a case that they solve */
  gboolean are_harmless;
} Verdict;

/* The rotations that put the puzzle back as it was before @moves, as far as rotations moved it. */
static const RubixAlgorithm *
undo_rotations (const RubixFacelets *facelets, const RubixAlgorithm *moves)
{
  g_autoptr (RubixAlgorithm) rotations = rubix_algorithm_new ();

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++)
    if (rubix_puzzle_is_rotation (facelets->puzzle, rubix_algorithm_get_move (moves, i)))
      rubix_algorithm_append (rotations, rubix_algorithm_get_move (moves, i));
  rubix_algorithm_invert (rotations);
  return rubix_facelets_get_grip (facelets, rubix_facelets_follow_grip (facelets, rotations))
      ->rotations;
}

static gboolean
solves (const RubixCaseSet *set, const RubixIndexedCase *wanted, const RubixAlgorithm *moves,
        Verdict *verdict)
{
  const RubixScheme scheme = rubix_scheme_get_usual ();
  const RubixIndexedLook *look = wanted->look;
  g_autoptr (RubixState) state = rubix_case_set_show (set, moves, RUBIX_CUBOID_D);
  const RubixIndexedCase *found;

  if (!rubix_mask_matches (&look->kept, look->aim.facelets, state, &scheme))
    return FALSE;
  found = rubix_set_index_recognize (rubix_case_set_get_index (set), look, state, &scheme);
  verdict->are_harmless = TRUE;
  if (found != NULL && verdict->other == NULL)
    verdict->other = found->row;
  return found == wanted;
}

/* @moves with the rotation and the turn of the bottom after which they solve @wanted, or NULL.
 * Wide turns and slices carry the puzzle round too, so any rotation may be needed. */
static RubixAlgorithm *
complete (const RubixCaseSet *set, const RubixIndexedCase *wanted, const RubixAlgorithm *moves,
          Verdict *verdict)
{
  const RubixFacelets *facelets = wanted->look->aim.facelets;
  g_auto (RubixLineUps) bottom = rubix_line_ups_parse (facelets->puzzle, "D");

  for (guint turn = 0; turn < bottom.turns->len; turn++)
    for (guint i = 0; i <= facelets->grips->len; i++) {
      g_autoptr (RubixAlgorithm) whole = rubix_algorithm_copy (moves);

      rubix_algorithm_extend (whole, i == 0 ? undo_rotations (facelets, moves)
                                            : rubix_facelets_get_grip (facelets, i - 1)->rotations);
      rubix_algorithm_extend (whole, bottom.turns->pdata[turn]);
      if (solves (set, wanted, whole, verdict))
        return g_steal_pointer (&whole);
    }
  return NULL;
}

static RubixAlgorithm *
try_angles (const RubixCaseSet *set, const RubixCase *row, const RubixAlgorithm *moves,
            Verdict *verdict)
{
  const RubixSetIndex *index = rubix_case_set_get_index (set);
  RubixAlgorithm *whole = NULL;

  for (guint i = 0; i < index->facelets->grips->len && whole == NULL; i++) {
    const RubixGrip *grip = rubix_facelets_get_grip (index->facelets, i);
    const guint top = grip->faces.faces[RUBIX_CUBOID_U];
    g_autoptr (RubixAlgorithm) held = rubix_algorithm_copy (grip->rotations);

    rubix_algorithm_extend (held, moves);
    if (top == RUBIX_CUBOID_U || (top == RUBIX_CUBOID_D && set->is_reversible))
      whole = complete (set, rubix_set_index_find (index, row), held, verdict);
  }
  return whole;
}

/* A shared case is checked in its full set, since its algorithm serves there too. */
RubixAlgorithm *
rubix_case_set_check (const RubixCaseSet *self, const RubixCase *row, const RubixAlgorithm *moves,
                      GError **error)
{
  const RubixCaseSet *home = rubix_library_find (row->name, &row, NULL);
  Verdict verdict = { NULL };
  RubixAlgorithm *whole;

  if (rubix_algorithm_get_length (moves) > MAX_MOVES) {
    rubix_refuse (error, RUBIX_ERROR_LIMIT, _ ("An algorithm for a case may have up to %d moves"),
                  MAX_MOVES);
    return NULL;
  }
  whole = try_angles (home, row, moves, &verdict);
  if (whole != NULL)
    return whole;
  if (verdict.other != NULL)
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("These moves solve another case: “%s”, not “%s”"),
                  _ (verdict.other->title), _ (row->title));
  else if (verdict.are_harmless)
    rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("These moves leave the case “%s” unsolved"),
                  _ (row->title));
  else
    rubix_refuse (error, RUBIX_ERROR_INPUT, "%s", _ (rubix_case_set_get_look (home, row)->damage));
  return NULL;
}

RubixAlgorithm *
rubix_case_set_dup_moves (const RubixCaseSet *self, const RubixCase *row, const char *own,
                          gboolean *is_own)
{
  const RubixSetIndex *index = rubix_case_set_get_index (self);
  g_autoptr (RubixAlgorithm) typed =
      own != NULL ? rubix_algorithm_parse (index->facelets->puzzle, own, NULL) : NULL;
  RubixAlgorithm *moves = typed != NULL ? rubix_case_set_check (self, row, typed, NULL) : NULL;

  if (is_own != NULL)
    *is_own = moves != NULL;
  return moves != NULL ? moves : rubix_algorithm_copy (rubix_set_index_find (index, row)->moves);
}

GHashTable *
rubix_library_check_all (GHashTable *own)
{
  GHashTable *checked = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  for (const RubixCaseSet *set = rubix_case_sets_list (); set->name != NULL; set++)
    for (const RubixLook *look = set->looks; look->table != NULL; look++)
      for (const RubixCase *row = look->table; row->moves != NULL; row++) {
        const char *text = row->name != NULL ? g_hash_table_lookup (own, row->name) : NULL;
        gboolean is_own = FALSE;
        g_autoptr (RubixAlgorithm) moves = text != NULL && rubix_look_has_case (look, row)
                                               ? rubix_case_set_dup_moves (set, row, text, &is_own)
                                               : NULL;

        if (is_own)
          g_hash_table_insert (checked, (gpointer) row->name,
                               rubix_algorithm_to_text (moves, rubix_case_set_get_puzzle (set)));
      }
  return checked;
}
