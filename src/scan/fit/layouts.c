#include "scan/fit/layouts.h"

#include "check/repairs.h"
#include "scan/congruence.h"

struct RubixLayouts {
  const RubixEvidence *evidence;
  guint n_faces;

  /* [face][traced face], for those that were traced: a congruence or NULL for each first corner. */
  GPtrArray *congruences[RUBIX_MAX_FACES][RUBIX_MAX_FACES];
};

gboolean
rubix_scheme_is_one_of (const RubixScheme *self, const GArray *schemes, guint n_colors)
{
  for (guint i = 0; i < schemes->len; i++)
    if (memcmp (self->faces, g_array_index (schemes, RubixScheme, i).faces, n_colors) == 0)
      return TRUE;
  return FALSE;
}

RubixLayouts *
rubix_layouts_new (const RubixEvidence *evidence)
{
  RubixLayouts *self = g_new0 (RubixLayouts, 1);

  self->evidence = evidence;
  self->n_faces = rubix_puzzle_count_faces (evidence->puzzle);
  for (guint face = 0; face < self->n_faces; face++)
    for (guint shot = 0; shot < self->n_faces; shot++) {
      const RubixTracing *tracing = &evidence->shots[shot]->tracing;
      GPtrArray **list = &self->congruences[face][tracing->face];

      if (*list != NULL)
        continue;
      *list = g_ptr_array_new_with_free_func (g_free);
      for (guint first = 0; first < tracing->n_corners; first++)
        g_ptr_array_add (*list,
                         rubix_congruence_find (evidence->puzzle, face, tracing->face, first));
    }
  return self;
}

void
rubix_layouts_free (RubixLayouts *self)
{
  for (guint face = 0; face < self->n_faces; face++)
    for (guint traced = 0; traced < self->n_faces; traced++)
      g_clear_pointer (&self->congruences[face][traced], g_ptr_array_unref);
  g_free (self);
}

const RubixEvidence *
rubix_layouts_get_evidence (const RubixLayouts *self)
{
  return self->evidence;
}

const guint *
rubix_layouts_get_samples (const RubixLayouts *self, guint face, guint shot, guint first)
{
  return g_ptr_array_index (self->congruences[face][self->evidence->shots[shot]->tracing.face],
                            first);
}

const RubixSighting **
rubix_layouts_list_sightings (const RubixLayouts *self, const RubixLayout *layout)
{
  const RubixPuzzle *puzzle = self->evidence->puzzle;
  const RubixSighting **list = g_new (const RubixSighting *, rubix_puzzle_count_stickers (puzzle));

  for (guint face = 0; face < self->n_faces; face++) {
    const RubixFace *info = rubix_puzzle_get_face (puzzle, face);
    const guint shot = layout->shots[face];
    const guint *samples = rubix_layouts_get_samples (self, face, shot, layout->firsts[face]);

    for (guint i = 0; i < info->n_stickers; i++)
      list[info->first_sticker + i] = &self->evidence->sightings[shot][samples[i]];
  }
  return list;
}

gboolean
rubix_layouts_get_given (const RubixLayouts *self, RubixLayout *layout)
{
  const RubixPuzzle *puzzle = self->evidence->puzzle;
  g_autofree guint8 *colors = g_malloc (rubix_puzzle_count_stickers (puzzle));
  g_autoptr (RubixDraft) draft = NULL;

  *layout = (RubixLayout){ { 0 } };
  for (guint8 face = 0; face < self->n_faces; face++) {
    const RubixFace *info = rubix_puzzle_get_face (puzzle, face);
    const guint *samples = rubix_layouts_get_samples (self, face, face, 0);

    if (samples == NULL)
      return FALSE;
    layout->shots[face] = face;
    for (guint i = 0; i < info->n_stickers; i++)
      colors[info->first_sticker + i] = self->evidence->sightings[face][samples[i]].balanced;
  }
  draft = rubix_draft_new (puzzle, colors);
  layout->scheme = rubix_scheme_guess (draft);
  return TRUE;
}

/* Gives @face the first shot that fits it and is not one of @used. */
static gboolean
fill_face (const RubixLayouts *self, RubixLayout *layout, guint face, guint32 used)
{
  for (guint8 shot = 0; shot < self->n_faces; shot++)
    for (guint8 first = 0; first < self->evidence->shots[shot]->tracing.n_corners; first++)
      if (!(used >> shot & 1) && rubix_layouts_get_samples (self, face, shot, first) != NULL) {
        layout->shots[face] = shot;
        layout->firsts[face] = first;
        return TRUE;
      }
  return FALSE;
}

gboolean
rubix_layouts_get_any (const RubixLayouts *self, RubixLayout *layout)
{
  guint32 used = 0;

  *layout = (RubixLayout){ .scheme = rubix_scheme_get_usual () };
  for (guint face = 0; face < self->n_faces; face++) {
    if (!fill_face (self, layout, face, used))
      return FALSE;
    used |= 1U << layout->shots[face];
  }
  return TRUE;
}
