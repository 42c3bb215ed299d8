/* The orbits are ordered from last to first. The last needs a 3-cycle that moves nothing else, the
 * one before it may disturb the last, and so on. Those that get no turn make up the core. */

#include "solve/general/syllabus.h"

#include <glib/gi18n.h>

#include "solve/general/breeder.h"

/* Of the words that are bred. It doubles whenever a round of breeding brings nothing. */
#define FIRST_LONGEST 40
#define LONGEST_FOR_UNPROVEN 160
#define LONGEST 5120

/* Longer seeds add little that the conjugates of the shortest lack. */
#define SEED_SLACK 4
#define LONGEST_WIDE 4
#define N_FACTORS 24
#define MAX_PRODUCTS 2

typedef struct {
  const RubixLayout *layout;
  const RubixRequest *request;
  RubixBreeder *breeder;
  gboolean *pending, *hopeless;
  GArray *courses;
} Planner;

static void
course_clear (gpointer data)
{
  RubixCourse *course = data;

  g_clear_pointer (&course->library, rubix_library_free);
  g_clear_pointer (&course->part, rubix_part_free);
}

/* The only pending orbit that @seed moves, or RUBIX_NONE. */
static guint
find_target (const Planner *planner, const RubixSeed *seed)
{
  guint target = RUBIX_NONE;

  for (guint i = 0; i < planner->layout->base->n_orbits; i++)
    if (planner->pending[i] && seed->moved[i] > 0) {
      if (target != RUBIX_NONE)
        return RUBIX_NONE;
      target = i;
    }
  return target;
}

static const RubixSeed *
find_shortest_cycle (const Planner *planner)
{
  const GArray *seeds = rubix_breeder_get_seeds (planner->breeder);
  const RubixSeed *best = NULL;

  for (guint i = 0; i < seeds->len; i++) {
    const RubixSeed *seed = &g_array_index (seeds, RubixSeed, i);
    const guint target = best == NULL || seed->word->len < best->word->len
                             ? find_target (planner, seed)
                             : RUBIX_NONE;

    if (target != RUBIX_NONE && seed->moved[target] == 3 && !planner->hopeless[target])
      best = seed;
  }
  return best;
}

static gboolean
fill_library (const Planner *planner, const RubixCourse *course)
{
  const GArray *seeds = rubix_breeder_get_seeds (planner->breeder);

  for (guint i = 0; i < seeds->len; i++) {
    const RubixSeed *seed = &g_array_index (seeds, RubixSeed, i);

    if (seed->word->len <= course->cycle_length + SEED_SLACK &&
        find_target (planner, seed) == course->orbit)
      rubix_library_add (course->library, seed->word);
  }
  for (guint n_products = 0; rubix_library_close (course->library, planner->request->cancellable);
       n_products++) {
    if (rubix_library_has_all_cycles (course->library))
      return TRUE;
    if (n_products == MAX_PRODUCTS || !rubix_library_multiply (course->library, N_FACTORS))
      break;
  }
  return FALSE;
}

/* An orbit whose pieces go about in blocks has some 3-cycles, but never all. */
static void
add_course (Planner *planner, const RubixSeed *seed)
{
  const RubixLayout *layout = planner->layout;
  RubixCourse course = { find_target (planner, seed), .cycle_length = seed->word->len };
  const guint piece = rubix_part_get_piece (layout->base, &layout->base->orbits[course.orbit], 0);
  g_autoptr (GArray) pieces = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_val (pieces, piece);
  course.part = rubix_part_new (layout->puzzle, layout->rotations, pieces, layout->base_blocks);
  course.library = rubix_library_new (course.part, LONGEST_WIDE);
  if (!fill_library (planner, &course)) {
    planner->hopeless[course.orbit] = TRUE;
    course_clear (&course);
    return;
  }
  rubix_library_shelve (course.library);
  planner->pending[course.orbit] = FALSE;
  g_array_prepend_val (planner->courses, course);
}

/* How long a word is worth breeding. An orbit that is proven free is sure to have a 3-cycle. */
static guint
measure_patience (const Planner *planner)
{
  guint longest = 0;

  for (guint i = 0; i < planner->layout->base->n_orbits; i++)
    if (planner->pending[i] && !planner->hopeless[i] &&
        planner->layout->base->orbits[i].n_pieces >= 3)
      longest =
          MAX (longest,
               rubix_core_leaves_free (planner->layout->judge, i) ? LONGEST : LONGEST_FOR_UNPROVEN);
  return longest;
}

static void
order_orbits (Planner *planner)
{
  GCancellable *cancellable = planner->request->cancellable;
  guint longest = FIRST_LONGEST;

  for (gboolean bred = FALSE; !g_cancellable_is_cancelled (cancellable);) {
    const RubixSeed *seed = find_shortest_cycle (planner);

    rubix_request_report (
        planner->request,
        &(RubixProgress){ _ ("Finding algorithms for this puzzle"),
                          (double) planner->courses->len / planner->layout->base->n_orbits });
    if (seed != NULL) {
      add_course (planner, seed);
    } else {
      longest *= bred ? 2 : 1;
      if (MIN (longest, bred ? G_MAXUINT : FIRST_LONGEST) > measure_patience (planner))
        return;
      rubix_breeder_breed (planner->breeder, longest, cancellable);
    }
    bred = seed == NULL;
  }
}

RubixSyllabus *
rubix_syllabus_new (const RubixLayout *layout, const RubixRequest *request)
{
  const guint n_orbits = layout->base->n_orbits;
  g_autoptr (RubixSyllabus) self = g_new0 (RubixSyllabus, 1);
  g_autofree gboolean *pending = g_new (gboolean, n_orbits);
  g_autofree gboolean *hopeless = g_new0 (gboolean, n_orbits);
  g_autofree gboolean *is_free = g_new (gboolean, n_orbits);
  g_autoptr (RubixBreeder) breeder = NULL;

  for (guint i = 0; i < n_orbits; i++)
    pending[i] = TRUE;
  breeder = rubix_breeder_new (layout->base, pending, request->cancellable);
  self->courses = g_array_new (FALSE, FALSE, sizeof (RubixCourse));
  g_array_set_clear_func (self->courses, course_clear);
  order_orbits (&(Planner){ layout, request, breeder, pending, hopeless, self->courses });

  for (guint i = 0; i < n_orbits; i++)
    is_free[i] = !pending[i];
  self->core = rubix_core_new (layout->base, is_free, request->cancellable);
  return self->core != NULL && rubix_core_spell (self->core, request->cancellable) &&
                 !g_cancellable_is_cancelled (request->cancellable)
             ? g_steal_pointer (&self)
             : NULL;
}

void
rubix_syllabus_free (RubixSyllabus *self)
{
  g_clear_pointer (&self->core, rubix_core_free);
  g_array_unref (self->courses);
  g_free (self);
}
