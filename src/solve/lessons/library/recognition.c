/* Which case a state shows, and whether it is past it. */

#include "solve/lessons/library/set-index.h"

static const RubixIndexedCase *
recognize (const RubixSetIndex *index, const RubixState *state, const RubixScheme *scheme)
{
  const RubixIndexedCase *found = NULL;

  for (guint i = 0; i < index->n_looks && found == NULL; i++)
    found = rubix_set_index_recognize (index, &index->looks[i], state, scheme);
  return found;
}

const RubixCase *
rubix_case_set_identify (const RubixCaseSet *self, const RubixState *state,
                         const RubixScheme *scheme)
{
  const RubixSetIndex *index = rubix_case_set_get_index (self);
  const RubixIndexedCase *found = recognize (index, state, scheme);

  if (found == NULL && self->is_reversible) {
    const RubixGrip *grip = rubix_facelets_get_grip (
        index->facelets, rubix_facelets_put_down (index->facelets, RUBIX_CUBOID_U));
    const RubixScheme reversed = rubix_scheme_transform (scheme, &grip->faces);
    g_autoptr (RubixState) held = rubix_state_copy (state);

    rubix_algorithm_apply (grip->rotations, held);
    found = recognize (index, held, &reversed);
  }
  return found != NULL ? found->row : NULL;
}

/* A way to look at a state. */
typedef struct {
  const RubixAlgorithm *regrip;
  RubixState *state; /* after that */
  const RubixScheme *scheme;
} Angle;

static void
angle_clear (gpointer data)
{
  rubix_state_free (((Angle *) data)->state);
}

/* Every Angle from which @state has what @look takes for granted, the fewest rotations first. A
 * 2×2×2 has no centers, and Roux's move, so each scheme that has @color at the bottom is tried. */
static GArray *
list_angles (const RubixCaseSet *set, const RubixIndexedLook *look, const RubixState *state,
             guint color)
{
  const RubixFacelets *facelets = look->aim.facelets;
  GArray *angles = g_array_new (FALSE, FALSE, sizeof (Angle));

  g_array_set_clear_func (angles, angle_clear);
  for (guint grip = 0; grip < facelets->grips->len; grip++) {
    const RubixAlgorithm *regrip = rubix_facelets_get_grip (facelets, grip)->rotations;
    g_autoptr (RubixState) held = rubix_state_copy (state);

    rubix_algorithm_apply (regrip, held);
    for (guint i = 0; i < facelets->grips->len; i++) {
      const RubixScheme *scheme = &rubix_facelets_get_grip (facelets, i)->faces;

      if ((scheme->faces[color] == RUBIX_CUBOID_D ||
           (set->is_reversible && scheme->faces[color] == RUBIX_CUBOID_U)) &&
          rubix_mask_matches (&look->kept, facelets, held, scheme))
        g_array_append_vals (angles, &(Angle){ regrip, rubix_state_copy (held), scheme }, 1);
    }
  }
  return angles;
}

/* The last turn of the top counts only where it finishes the puzzle. */
gboolean
rubix_case_set_is_done (const RubixCaseSet *self, const RubixCase *row, const RubixState *state,
                        guint color)
{
  const RubixSetIndex *index = rubix_case_set_get_index (self);
  const RubixIndexedLook *look =
      row != NULL ? rubix_set_index_find (index, row)->look : &index->looks[index->n_looks - 1];
  g_autoptr (GArray) angles = NULL;

  if (look->source->goal == NULL)
    return rubix_state_is_solved (state);
  angles = list_angles (self, look, state, color);
  for (guint i = 0; i < angles->len; i++) {
    const Angle *angle = &g_array_index (angles, Angle, i);

    if (rubix_aim_line_up (&look->aim, angle->state, angle->scheme) != NULL)
      return TRUE;
  }
  return FALSE;
}

/* NULL if @angle shows no case of @look, and is not just a line-up from solved. */
static RubixAlgorithm *
find_way_from (const RubixCaseSet *set, const RubixIndexedLook *look, const Angle *angle,
               GHashTable *own, const RubixCase **row)
{
  const RubixIndexedCase *found =
      rubix_set_index_recognize (rubix_case_set_get_index (set), look, angle->state, angle->scheme);
  g_autoptr (RubixAlgorithm) moves =
      found != NULL ? rubix_case_set_dup_moves (
                          set, found->row,
                          own != NULL ? g_hash_table_lookup (own, found->row->name) : NULL, NULL)
                    : rubix_algorithm_new ();
  RubixAlgorithm *way;
  RubixFit fit;

  if ((found == NULL && look->source->goal != NULL) ||
      !rubix_aim_fit (&look->aim, moves, angle->state, angle->scheme, &fit))
    return NULL;
  *row = found != NULL ? found->row : NULL;
  way = rubix_algorithm_copy (angle->regrip);
  rubix_algorithm_extend (way, fit.before);
  rubix_algorithm_extend (way, moves);
  if (look->source->goal == NULL)
    rubix_algorithm_extend (way, fit.after);
  return way;
}

RubixAlgorithm *
rubix_case_set_find_way (const RubixCaseSet *self, const RubixState *state, guint color,
                         GHashTable *own, const RubixCase **row)
{
  const RubixSetIndex *index = rubix_case_set_get_index (self);
  RubixAlgorithm *way = NULL;

  *row = NULL;
  for (const RubixIndexedLook *look = index->looks;
       look < index->looks + index->n_looks && way == NULL; look++) {
    g_autoptr (GArray) angles = list_angles (self, look, state, color);

    for (guint i = 0; i < angles->len && way == NULL; i++)
      way = find_way_from (self, look, &g_array_index (angles, Angle, i), own, row);
  }
  return way;
}
