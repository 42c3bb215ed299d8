#include "scan/fit/assembly.h"

#include "scan/congruence.h"
#include "theory/grips.h"
#include "theory/hold.h"
#include "theory/permutation.h"

/* A sticker is doubtful if another color costs less than this more, or if it is this strange. */
#define MIN_LEAD 2.0
#define MAX_STRANGENESS 9.0

static gboolean
is_doubtful (const RubixSighting *sighting, guint color, guint n_colors)
{
  for (guint other = 0; other < n_colors; other++)
    if (other != color && sighting->costs[other] < sighting->costs[color] + MIN_LEAD)
      return TRUE;
  return sighting->strangeness > MAX_STRANGENESS;
}

RubixAssembly *
rubix_assembly_new (const RubixLayouts *layouts, const RubixLayout *layout, const guint8 *colors)
{
  const RubixEvidence *evidence = rubix_layouts_get_evidence (layouts);
  const guint n_stickers = rubix_puzzle_count_stickers (evidence->puzzle);
  const guint n_faces = rubix_puzzle_count_faces (evidence->puzzle);
  g_autofree const RubixSighting **sightings = rubix_layouts_list_sightings (layouts, layout);
  RubixAssembly *self = g_new0 (RubixAssembly, 1);

  self->colors = g_malloc (n_stickers);
  self->doubtful = g_malloc (n_stickers);
  for (guint i = 0; i < n_stickers; i++) {
    self->colors[i] = colors != NULL ? colors[i] : sightings[i]->likeliest;
    self->doubtful[i] = (guint8) is_doubtful (sightings[i], self->colors[i], n_faces);
  }
  for (guint face = 0; face < n_faces; face++) {
    self->shots[face] = layout->shots[face];
    self->tracings[face] = rubix_tracing_turn (&evidence->shots[layout->shots[face]]->tracing, face,
                                               layout->firsts[face]);
  }
  return self;
}

void
rubix_assembly_free (RubixAssembly *self)
{
  g_free (self->colors);
  g_free (self->doubtful);
  g_free (self);
}

/* The corner of @face that @effect takes to the first corner of @image. */
static guint
find_first_corner (const RubixPuzzle *puzzle, const RubixPermutation *effect, guint face,
                   guint image)
{
  const RubixFace *from = rubix_puzzle_get_face (puzzle, face);
  const RubixFace *to = rubix_puzzle_get_face (puzzle, image);

  for (guint first = rubix_tracing_of_face (puzzle, face).n_corners - 1; first > 0; first--) {
    g_autofree guint *under = rubix_congruence_find (puzzle, image, face, first);
    guint i = 0;

    while (under != NULL && i < to->n_stickers &&
           effect->images[from->first_sticker + under[i]] == to->first_sticker + i)
      i++;
    if (i == to->n_stickers)
      return first;
  }
  return 0;
}

static void
turn (RubixAssembly *self, const RubixPuzzle *puzzle, const RubixGrip *grip)
{
  g_autoptr (RubixPermutation) effect = rubix_permutation_new_effect (puzzle, grip->rotations);
  g_autofree guint8 *colors = g_memdup2 (self->colors, effect->size);
  g_autofree guint8 *doubtful = g_memdup2 (self->doubtful, effect->size);
  const RubixAssembly before = *self;

  for (guint i = 0; i < effect->size; i++) {
    self->colors[effect->images[i]] = colors[i];
    self->doubtful[effect->images[i]] = doubtful[i];
  }
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const guint image = grip->faces.faces[face];

    self->shots[image] = before.shots[face];
    self->tracings[image] = rubix_tracing_turn (&before.tracings[face], image,
                                                find_first_corner (puzzle, effect, face, image));
  }
}

void
rubix_assembly_hold_as_usual (RubixAssembly *self, const RubixPuzzle *puzzle)
{
  g_autoptr (GArray) grips = rubix_grips_list (puzzle);
  guint centers[RUBIX_MAX_FACES], best = 0, most = 0;

  if (!rubix_puzzle_find_centers (puzzle, centers))
    return;
  for (guint i = 0; i < grips->len; i++) {
    guint n_home = 0;

    for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++)
      n_home +=
          g_array_index (grips, RubixGrip, i).faces.faces[face] == self->colors[centers[face]];
    if (n_home > most)
      best = i;
    most = MAX (most, n_home);
  }
  turn (self, puzzle, &g_array_index (grips, RubixGrip, best));
}
