#include "solve/lessons/library/set-index.h"

#include <glib/gi18n.h>

#include "base/memo.h"
#include "engine/shapes/catalog.h"
#include "notation/parse.h"
#include "solve/lessons/stage.h"

gboolean
rubix_look_has_case (const RubixLook *self, const RubixCase *row)
{
  g_auto (GStrv) names = self->only != NULL ? g_strsplit (self->only, " ", -1) : NULL;

  for (const RubixCase *other = self->table; other->moves != NULL; other++)
    if (other == row)
      return row->name != NULL &&
             (names == NULL || g_strv_contains ((const char *const *) names, row->name));
  return FALSE;
}

/* Each case goes after the last one of its family. */
static void
add_cases (GArray *cases, const RubixIndexedLook *look, const RubixPuzzle *puzzle)
{
  const guint first = cases->len;

  for (const RubixCase *row = look->source->table; row->moves != NULL; row++) {
    RubixIndexedCase indexed = { row, look };
    guint place = cases->len;

    if (!rubix_look_has_case (look->source, row))
      continue;
    for (guint i = first; i < cases->len; i++)
      if (g_strcmp0 (g_array_index (cases, RubixIndexedCase, i).row->family, row->family) == 0)
        place = i + 1;
    indexed.moves = rubix_algorithm_parse (puzzle, row->moves, NULL);
    g_array_insert_val (cases, place, indexed);
  }
}

static gpointer
build (gconstpointer data, GError **error)
{
  const RubixCaseSet *set = data;
  g_autoptr (RubixPuzzle) puzzle = rubix_catalog_open (set->puzzle, NULL);
  RubixSetIndex *self = g_new0 (RubixSetIndex, 1);
  GArray *cases = g_array_new (FALSE, FALSE, sizeof (RubixIndexedCase));

  self->facelets = rubix_facelets_get (puzzle);
  self->line_ups = rubix_line_ups_parse (puzzle, set->line_ups);
  for (; set->looks[self->n_looks].table != NULL; self->n_looks++) {
    RubixIndexedLook *look = &self->looks[self->n_looks];

    look->source = &set->looks[self->n_looks];
    look->kept = look->goal = rubix_mask_parse (self->facelets, look->source->kept);
    rubix_stage_add_goal (&(RubixStage){ .goal = look->source->goal }, self->facelets, &look->goal);
    look->aim = (RubixAim){ self->facelets, &look->goal, &self->line_ups };
    add_cases (cases, look, puzzle);
  }
  self->n_cases = cases->len;
  self->cases = (RubixIndexedCase *) (gpointer) g_array_free (cases, FALSE);
  return self;
}

const RubixSetIndex *
rubix_case_set_get_index (const RubixCaseSet *self)
{
  static RubixMemo memo;

  return rubix_memo_get (&memo, self->name, build, self, NULL, NULL);
}

const RubixIndexedCase *
rubix_set_index_find (const RubixSetIndex *self, const RubixCase *row)
{
  for (guint i = 0; i < self->n_cases; i++)
    if (self->cases[i].row == row)
      return &self->cases[i];
  return NULL;
}

const RubixIndexedCase *
rubix_set_index_recognize (const RubixSetIndex *self, const RubixIndexedLook *look,
                           const RubixState *state, const RubixScheme *scheme)
{
  RubixFit fit;

  if (!rubix_mask_matches (&look->kept, self->facelets, state, scheme) ||
      rubix_aim_line_up (&look->aim, state, scheme) != NULL)
    return NULL;
  for (const RubixIndexedCase *one = self->cases; one < self->cases + self->n_cases; one++)
    if (one->look == look && rubix_aim_fit (&look->aim, one->moves, state, scheme, &fit))
      return one;
  return NULL;
}

const RubixPuzzle *
rubix_case_set_get_puzzle (const RubixCaseSet *self)
{
  return rubix_case_set_get_index (self)->facelets->puzzle;
}

guint
rubix_case_set_count (const RubixCaseSet *self)
{
  return rubix_case_set_get_index (self)->n_cases;
}

const RubixCase *
rubix_case_set_get_case (const RubixCaseSet *self, guint index)
{
  return rubix_case_set_get_index (self)->cases[index].row;
}

const RubixLook *
rubix_case_set_get_look (const RubixCaseSet *self, const RubixCase *row)
{
  return rubix_set_index_find (rubix_case_set_get_index (self), row)->look->source;
}

const char *
rubix_case_set_get_heading (const RubixCaseSet *self, const RubixCase *row)
{
  const RubixLook *look = rubix_case_set_get_look (self, row);
  const char *heading = look->title != NULL ? look->title : row->family;

  return heading != NULL ? _ (heading) : NULL;
}
