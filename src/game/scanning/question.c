#include "game/scanning/question.h"

#include "check/face-outline.h"
#include "scan/recognition.h"

typedef struct {
  const RubixPuzzle *puzzle;
  const GPtrArray *assemblies;

  /* By face, and by the corner at which a side of its tracing starts. */
  guint n_sides[RUBIX_MAX_FACES];
  guint neighbors[RUBIX_MAX_FACES][RUBIX_MAX_FACES];
  GArray *stickers[RUBIX_MAX_FACES][RUBIX_MAX_FACES];

  GHashTable *holders; /* from the colors at a hinge, to the assemblies that have them anywhere */
} Survey;

static gboolean
are_close (RubixNetPoint a, RubixNetPoint b)
{
  return hypot (a.x - b.x, a.y - b.y) < 1e-4;
}

static void
survey_face (Survey *self, guint face)
{
  const RubixFaceOutline outline = rubix_face_outline_trace (self->puzzle, face);
  const RubixTracing flat = rubix_tracing_of_face (self->puzzle, face);

  self->n_sides[face] = flat.n_corners;
  for (guint side = 0; side < flat.n_corners; side++) {
    const RubixNetPoint from = flat.corners[side], to = flat.corners[(side + 1) % flat.n_corners];
    const RubixNetPoint middle = { (from.x + to.x) / 2, (from.y + to.y) / 2 };
    RubixHinge hinge;

    for (const RubixFaceSide *s = outline.sides; s < outline.sides + outline.n_sides; s++)
      if (are_close (middle, (RubixNetPoint){ (s->segment.from.x + s->segment.to.x) / 2,
                                              (s->segment.from.y + s->segment.to.y) / 2 }))
        self->neighbors[face][side] = s->neighbor;
    hinge = rubix_hinge_unfold (self->puzzle, face, self->neighbors[face][side]);
    self->stickers[face][side] = rubix_hinge_list_stickers (&hinge, self->puzzle);
  }
}

static GBytes *
read_hinge (const Survey *self, const RubixAssembly *assembly, guint face, guint side)
{
  const GArray *stickers = self->stickers[face][side];
  guint8 *colors = g_malloc (stickers->len);

  for (guint i = 0; i < stickers->len; i++)
    colors[i] = assembly->colors[g_array_index (stickers, guint, i)];
  return g_bytes_new_take (colors, stickers->len);
}

static void
survey_assembly (Survey *self, RubixAssembly *assembly)
{
  for (guint face = 0; face < rubix_puzzle_count_faces (self->puzzle); face++)
    for (guint side = 0; side < self->n_sides[face]; side++) {
      g_autoptr (GBytes) colors = read_hinge (self, assembly, face, side);
      GPtrArray *holders = g_hash_table_lookup (self->holders, colors);

      if (holders == NULL) {
        holders = g_ptr_array_new ();
        g_hash_table_insert (self->holders, g_bytes_ref (colors), holders);
      }
      if (holders->len == 0 || holders->pdata[holders->len - 1] != assembly)
        g_ptr_array_add (holders, assembly);
    }
}

static void
answer_free (gpointer answer)
{
  g_ptr_array_unref (((RubixAnswer *) answer)->assemblies);
  g_free (answer);
}

/* The question about the side of @shot that starts at @corner of its picture. */
static GPtrArray *
list_answers (const Survey *self, guint shot, RubixNetPoint corner)
{
  GPtrArray *answers = g_ptr_array_new_with_free_func (answer_free);
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->assemblies->len; i++) {
    const RubixAssembly *assembly = self->assemblies->pdata[i];
    g_autoptr (GBytes) colors = NULL;
    guint face = 0, side = 0;
    GPtrArray *holders;

    while (assembly->shots[face] != shot)
      face++;
    while (side + 1 < self->n_sides[face] &&
           !are_close (assembly->tracings[face].corners[side], corner))
      side++;
    colors = read_hinge (self, assembly, face, side);
    holders = g_hash_table_lookup (self->holders, colors);
    if (g_hash_table_add (listed, holders)) {
      const RubixAnswer answer = {
        rubix_hinge_unfold (self->puzzle, face, self->neighbors[face][side]),
        assembly->colors,
        g_ptr_array_ref (holders),
      };

      g_ptr_array_add (answers, g_memdup2 (&answer, sizeof answer));
    }
  }
  return answers;
}

/* How many pictures there are to look at, now and at worst later. */
static guint
count_effort (const Survey *self, const GPtrArray *answers)
{
  guint most = 0;

  for (guint i = 0; i < answers->len; i++)
    most = MAX (most, ((const RubixAnswer *) answers->pdata[i])->assemblies->len);
  return most < self->assemblies->len ? answers->len + most - 1 : G_MAXUINT;
}

static GPtrArray *
find_best (const Survey *self)
{
  const RubixAssembly *first = self->assemblies->pdata[0];
  guint least = G_MAXUINT;
  GPtrArray *best = NULL;

  for (guint face = 0; face < rubix_puzzle_count_faces (self->puzzle); face++)
    for (guint side = 0; side < self->n_sides[face]; side++) {
      g_autoptr (GPtrArray) answers =
          list_answers (self, first->shots[face], first->tracings[face].corners[side]);
      const guint effort = count_effort (self, answers);

      if (effort < least) {
        least = effort;
        g_clear_pointer (&best, g_ptr_array_unref);
        best = g_steal_pointer (&answers);
      }
    }
  return best;
}

GPtrArray *
rubix_question_choose (const RubixPuzzle *puzzle, const GPtrArray *assemblies)
{
  g_autoptr (GHashTable) holders =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref,
                             (GDestroyNotify) g_ptr_array_unref);
  Survey survey = { puzzle, assemblies, .holders = holders };
  GPtrArray *answers;

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++)
    survey_face (&survey, face);
  for (guint i = 0; i < assemblies->len; i++)
    survey_assembly (&survey, assemblies->pdata[i]);
  answers = find_best (&survey);
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++)
    for (guint side = 0; side < survey.n_sides[face]; side++)
      g_array_unref (survey.stickers[face][side]);
  return answers;
}
