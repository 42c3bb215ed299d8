/* The states of a case are its moves played backward from the goal. So a random one comes from a
 * random state of the goal, with random line-ups around the moves. */

#include "check/solvable.h"
#include "solve/lessons/library/set-index.h"

static void
undo (const RubixAlgorithm *moves, RubixState *state)
{
  rubix_algorithm_seek (moves, state, rubix_algorithm_get_length (moves), 0);
}

/* A cube being put together. Each rotation stands for one way to fill a corner or an edge: with
 * the piece of the place that the rotation takes it to. */
typedef struct {
  const RubixFacelets *facelets;
  RubixGripSet choices[RUBIX_MAX_FACELETS]; /* that are left for each facelet's place */
  guint8 faces[RUBIX_MAX_FACELETS];         /* whose color it shows; RUBIX_BLANK until then */
} Assembly;

static const RubixFacelet *
get_source (const Assembly *self, guint facelet, guint grip)
{
  return &self->facelets->all[self->facelets->turns[grip].images[facelet]];
}

static Assembly
begin_assembly (const RubixFacelets *facelets, const RubixMask *mask)
{
  Assembly self = { facelets };

  for (guint i = 0; i < facelets->n; i++) {
    guint place[RUBIX_PLACE_MAX_SIDES];
    const guint n_sides = rubix_facelets_list_place (facelets, i, place);

    self.faces[i] = n_sides == 1 ? (guint8) facelets->all[i].face : RUBIX_BLANK;
    for (guint grip = 0; grip < facelets->grips->len; grip++) {
      RubixGripSet fits = 1;

      for (guint side = 0; side < n_sides; side++)
        fits &= mask->faces[place[side]] >> get_source (&self, place[side], grip)->face;
      self.choices[i] |= fits << grip;
    }
  }
  return self;
}

/* Filling the place with the fewest choices first never takes a piece that another one needs. */
static guint
find_tightest (const Assembly *self)
{
  guint best = RUBIX_NONE;

  for (guint i = 0; i < self->facelets->n; i++)
    if (self->faces[i] == RUBIX_BLANK &&
        (best == RUBIX_NONE ||
         __builtin_popcountll (self->choices[i]) < __builtin_popcountll (self->choices[best])))
      best = i;
  return best;
}

static void
fill_place (Assembly *self, guint facelet, GRand *random)
{
  const RubixFacelets *facelets = self->facelets;
  RubixFaceSet piece;
  guint grip;

  do
    grip = (guint) g_rand_int_range (random, 0, (int) facelets->grips->len);
  while ((self->choices[facelet] >> grip & 1) == 0);
  piece = get_source (self, facelet, grip)->faces;
  for (guint i = 0; i < facelets->n; i++) {
    if (facelets->all[i].faces == facelets->all[facelet].faces)
      self->faces[i] = (guint8) get_source (self, i, grip)->face;
    for (guint other = 0; self->faces[i] == RUBIX_BLANK && other < facelets->grips->len; other++)
      if (get_source (self, i, other)->faces == piece)
        self->choices[i] &= ~((RubixGripSet) 1 << other);
  }
}

/* A state that matches @mask, with the centers of @solved, and on a big cube paired edges. All are
 * equally likely. */
static RubixState *
assemble (const RubixFacelets *facelets, const RubixMask *mask, const RubixState *solved,
          GRand *random)
{
  const RubixPuzzle *puzzle = facelets->puzzle;
  const Assembly start = begin_assembly (facelets, mask);
  g_autofree guint8 *colors = g_malloc (rubix_puzzle_count_stickers (puzzle));

  for (;;) {
    Assembly assembly = start;
    g_autoptr (RubixState) state = NULL;

    for (guint next; (next = find_tightest (&assembly)) != RUBIX_NONE;)
      fill_place (&assembly, next, random);
    for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++)
      colors[i] = (guint8) rubix_state_get_color (
          solved,
          rubix_puzzle_get_face (puzzle, assembly.faces[facelets->of_sticker[i]])->first_sticker);
    state = rubix_state_new (puzzle, colors);
    if (rubix_state_check_solvable (state, NULL))
      return g_steal_pointer (&state);
  }
}

/* The case of a random state, so that each comes up as often as it does in a solve. */
static const RubixCase *
choose_case (const RubixCaseSet *set, GRand *random)
{
  const RubixSetIndex *index = rubix_case_set_get_index (set);
  const RubixScheme scheme = rubix_scheme_get_usual ();
  g_autoptr (RubixState) solved = rubix_state_new_solved (index->facelets->puzzle);
  const RubixCase *row = NULL;

  if (set->is_partial)
    return index->cases[g_rand_int_range (random, 0, (int) index->n_cases)].row;
  while (row == NULL) {
    g_autoptr (RubixState) state =
        assemble (index->facelets, &index->looks[0].kept, solved, random);

    row = rubix_case_set_identify (set, state, &scheme);
  }
  return row;
}

static const RubixAlgorithm *
choose_line_up (const RubixSetIndex *index, GRand *random)
{
  const GPtrArray *turns = index->line_ups.turns;

  return turns->pdata[g_rand_int_range (random, 0, (int) turns->len)];
}

RubixState *
rubix_case_set_make_state (const RubixCaseSet *self, const RubixCase *row, guint color,
                           GRand *random)
{
  const RubixSetIndex *index = rubix_case_set_get_index (self);
  const RubixIndexedCase *chosen =
      rubix_set_index_find (index, row != NULL ? row : choose_case (self, random));
  g_autoptr (RubixState) solved = rubix_facelets_hold_solved (index->facelets, color, NULL);
  RubixState *state = assemble (index->facelets, &chosen->look->goal, solved, random);

  undo (choose_line_up (index, random), state);
  undo (chosen->moves, state);
  undo (choose_line_up (index, random), state);
  return state;
}
