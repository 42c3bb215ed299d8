#include "check/solvable.h"

#include <glib/gi18n.h>

#include "solve/general/check.h"
#include "solve/general/dossier.h"
#include "theory/cubies.h"

gboolean
rubix_refuse_arrangement (RubixError code, GError **error)
{
  switch (code) {
  case RUBIX_ERROR_TWIST:
    return rubix_refuse (error, code, _ ("A corner is twisted, which no turns can do"));
  case RUBIX_ERROR_FLIP:
    return rubix_refuse (error, code, _ ("An edge is flipped, which no turns can do"));
  case RUBIX_ERROR_PARITY:
    return rubix_refuse (error, code, _ ("Two pieces are swapped, which no turns can do"));
  default:
    return rubix_refuse (error, code, _ ("No turns can arrange the pieces like this"));
  }
}

gboolean
rubix_state_check_solvable (const RubixState *state, GError **error)
{
  g_autoptr (RubixDossier) dossier = NULL;
  g_autoptr (GArray) goals = NULL;

  if (rubix_cubies_apply_to (rubix_state_get_puzzle (state)))
    return rubix_cubies_check (state, error);
  if (rubix_state_is_solved (state))
    return TRUE;
  dossier = rubix_dossier_get (rubix_state_get_puzzle (state));
  goals = rubix_layout_find_goals (rubix_dossier_get_layout (dossier), state, error);
  return goals != NULL;
}
