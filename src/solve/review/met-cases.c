#include "solve/review/met-cases.h"

#include "engine/shapes/cuboid/cuboid.h"
#include "notation/parse.h"
#include "solve/lessons/speed/cases.h"

#define FRONT_RIGHT_SLOT "DFR FR"

/* What a table's cases reach, in the course of one solve. */
typedef struct {
  const RubixCourse *course;
  guint stage, color;
  RubixFacelets *facelets;
  RubixMask goal;
  RubixLineUps line_ups;
  const RubixCase *table;
} Watcher;

/* The outsets in which the stages before this one are done. */
static GArray *
list_ready (const Watcher *self, const RubixState *state)
{
  GArray *outsets = rubix_course_list_outsets (self->course, state, self->color);
  guint n = 0;

  while (n < outsets->len && g_array_index (outsets, RubixOutset, n).n_stages >= self->stage)
    n++;
  return g_array_set_size (outsets, n);
}

static RubixState *
hold (const Watcher *self, const RubixState *state, const RubixOutset *outset)
{
  RubixState *held = rubix_state_copy (state);

  rubix_algorithm_apply (rubix_facelets_get_grip (self->facelets, outset->grip)->rotations, held);
  return held;
}

/* NULL if @held shows no case, or needs no more than lining up. */
static const RubixCase *
identify (const Watcher *self, const RubixState *held, const RubixScheme *scheme)
{
  const RubixAim aim = { self->facelets, &self->goal, &self->line_ups };
  RubixFit fit;

  if (rubix_aim_line_up (&aim, held, scheme) != NULL)
    return NULL;
  for (const RubixCase *row = self->table; row->moves != NULL; row++) {
    g_autoptr (RubixAlgorithm) moves =
        rubix_algorithm_parse (self->facelets->puzzle, row->moves, NULL);

    if (rubix_aim_fit (&aim, moves, held, scheme, &fit))
      return row;
  }
  return NULL;
}

static void
add_first_case (const Watcher *self, const RubixState *start, GPtrArray *cases)
{
  g_autoptr (GArray) outsets = list_ready (self, start);
  const RubixOutset *outset = &g_array_index (outsets, RubixOutset, 0);
  g_autoptr (RubixState) held = outsets->len > 0 ? hold (self, start, outset) : NULL;
  const RubixCase *row = held != NULL ? identify (self, held, &outset->scheme) : NULL;

  if (row != NULL)
    g_ptr_array_add (cases, (gpointer) row);
}

/* A slot goes by the color on its front, when it is at the front right. */
typedef struct {
  const RubixCase *shown[RUBIX_CUBOID_N_FACES]; /* the first since the latest pair went in */
  guint32 filled;                               /* a bit for each that has been */
} Slots;

static void
watch_slots (const Watcher *self, const RubixState *state, Slots *slots, GPtrArray *cases)
{
  g_autoptr (GArray) outsets = list_ready (self, state);
  g_autoptr (GPtrArray) held = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_state_free);
  const guint32 earlier = slots->filled;

  for (guint i = 0; i < outsets->len; i++) {
    const RubixOutset *outset = &g_array_index (outsets, RubixOutset, i);
    const guint slot = rubix_scheme_find_color (&outset->scheme, RUBIX_CUBOID_F);

    g_ptr_array_add (held, hold (self, state, outset));
    if ((earlier >> slot & 1) != 0 ||
        !rubix_mask_matches (&self->goal, self->facelets, held->pdata[i], &outset->scheme))
      continue;
    slots->filled |= 1U << slot;
    if (slots->shown[slot] != NULL)
      g_ptr_array_add (cases, (gpointer) slots->shown[slot]);
  }
  for (guint i = 0; i < outsets->len; i++) {
    const RubixScheme *scheme = &g_array_index (outsets, RubixOutset, i).scheme;
    const RubixCase **shown = &slots->shown[rubix_scheme_find_color (scheme, RUBIX_CUBOID_F)];

    if (*shown == NULL || slots->filled != earlier)
      *shown = identify (self, held->pdata[i], scheme);
  }
}

static void
add_pairs (const Watcher *self, const RubixState *start, const RubixAlgorithm *moves,
           GPtrArray *cases)
{
  g_autoptr (RubixState) state = rubix_state_copy (start);
  Slots slots = { { NULL } };

  watch_slots (self, state, &slots, cases);
  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    rubix_state_turn (state, rubix_algorithm_get_move (moves, i));
    watch_slots (self, state, &slots, cases);
  }
}

GPtrArray *
rubix_list_met_cases (const RubixCourse *course, guint stage, guint color, const RubixState *start,
                      const RubixAlgorithm *moves)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (start);
  g_autoptr (RubixFacelets) facelets = rubix_facelets_get (puzzle);
  g_auto (RubixLineUps) line_ups = rubix_line_ups_parse (puzzle, "U");
  const RubixCase *table = course->stages[stage]->cases;
  const gboolean has_pairs = table == rubix_f2l_cases;
  Watcher self = { course,
                   stage,
                   color,
                   facelets,
                   rubix_course_get_goal (course, facelets, has_pairs ? stage : stage + 1),
                   line_ups,
                   table };
  GPtrArray *cases = g_ptr_array_new ();

  if (has_pairs) {
    rubix_mask_add (&self.goal, facelets, FRONT_RIGHT_SLOT);
    add_pairs (&self, start, moves, cases);
  } else if (table != NULL) {
    add_first_case (&self, start, cases);
  }
  return cases;
}
