#include "scan/recognition.h"

#include "scan/fit/jigsaw.h"
#include "scan/fit/proposals.h"

/* A sticker is overruled if it is given a color that costs more than this. */
#define OVERRULED 4.0

/* From this cost on, overruling a clear sticker would hide that a layer was turned between shots.
 * Only a middle sticker may be clear and wrong, for its logo. */
#define CONTRADICTED 6.0

/* From this strangeness on, a sticker says little. */
#define UNLIKE_ANY_COLOR 11.0

/* A shot shows no face of the puzzle if its stickers are this strange on average. */
#define MAX_MEAN_STRANGENESS 7.0

/* The faults that a first search allows. Most shots need no second one, which is slower. */
#define FEW_FAULTS 2

/* How well the colors of a proposal agree with what was seen. */
typedef enum {
  FIT_NONE,
  FIT_STRAINED, /* too many stickers are overruled to be sure that it is not made up */
  FIT_GOOD,
  FIT_PERFECT,
} Fit;

static RubixProposal *
get_proposal (const GPtrArray *proposals, guint index)
{
  return g_ptr_array_index (proposals, index);
}

static void
add_assembly (RubixRecognition *self, const RubixLayouts *layouts, const RubixProposal *proposal)
{
  const guint n_stickers =
      rubix_puzzle_count_stickers (rubix_layouts_get_evidence (layouts)->puzzle);
  RubixAssembly *assembly = rubix_assembly_new (layouts, &proposal->layout, proposal->colors);

  /* Two colors that were taken for each other look like a mirror image too. */
  assembly->is_mirrored = proposal->is_mirrored && proposal->contested == NULL;
  for (guint i = 0; i < n_stickers && proposal->contested != NULL; i++)
    assembly->doubtful[i] |= proposal->contested[i];
  g_ptr_array_add (self->assemblies, assembly);
}

static gboolean
is_solved (const RubixPuzzle *puzzle, const RubixProposal *proposal)
{
  g_autoptr (RubixState) state = rubix_state_new (puzzle, proposal->colors);

  return rubix_state_is_solved (state);
}

/* The faces of a small puzzle often fit by chance under some unusual scheme. That is less likely
 * than a twisted corner, where the @first proposal has all the usual pieces. */
static gboolean
is_far_fetched (const RubixProposal *proposal, const RubixProposal *first)
{
  return !proposal->is_usual && !proposal->is_given && !first->is_solvable && first->is_usual;
}

/* The proposals that can be solved and cannot be ruled out, by rank. They are borrowed. */
static GPtrArray *
list_rivals (RubixRecognition *self, const RubixPuzzle *puzzle, const GPtrArray *proposals)
{
  GPtrArray *rivals = g_ptr_array_new ();
  const RubixProposal *best;

  for (guint i = 0; i < proposals->len; i++) {
    RubixProposal *proposal = get_proposal (proposals, i);
    const RubixProposal *leader = get_proposal (rivals->len > 0 ? rivals : proposals, 0);

    if (!proposal->is_solvable || is_far_fetched (proposal, get_proposal (proposals, 0)))
      continue;
    if (rubix_proposal_get_rank (proposal) < rubix_proposal_get_rank (leader) + RUBIX_DOUBT)
      g_ptr_array_add (rivals, proposal);
    else if (leader->is_solvable && proposal->cost < leader->cost + RUBIX_DOUBT)
      self->has_other_fits |= leader->is_given;
  }
  if (rivals->len < 2)
    return rivals;
  best = get_proposal (rivals, 0);
  /* The faces of a solved puzzle fit in every order, and it makes no difference. */
  if ((is_solved (puzzle, best) || best->is_given) &&
      best->cost <= get_proposal (rivals, 1)->cost + RUBIX_DOUBT / 2) {
    g_ptr_array_set_size (rivals, 1);
    self->has_other_fits |= !is_solved (puzzle, best);
  }
  self->has_other_fits &= rivals->len == 1;
  return rivals;
}

static gboolean
find_repeat (RubixRecognition *self, RubixShot *const *shots, guint n_shots)
{
  for (guint later = 1; later < n_shots; later++)
    for (guint earlier = 0; earlier < later; earlier++)
      if (rubix_shot_matches (shots[later], shots[earlier])) {
        self->verdict = RUBIX_VERDICT_REPEATED;
        self->culprit = later;
        self->twin = earlier;
        return TRUE;
      }
  return FALSE;
}

/* The strangest shot, if it is too strange. */
static guint
find_stranger (const RubixEvidence *evidence)
{
  guint strangest = RUBIX_NONE;
  double most = MAX_MEAN_STRANGENESS;

  for (guint shot = 0; shot < rubix_puzzle_count_faces (evidence->puzzle); shot++) {
    const guint n_stickers = evidence->shots[shot]->n_stickers;
    double mean = 0;

    for (guint i = 0; i < n_stickers; i++)
      mean += evidence->sightings[shot][i].strangeness / n_stickers;
    if (mean > most)
      strangest = shot;
    most = MAX (most, mean);
  }
  return strangest;
}

/* The one shot without which the others fit, if there is just one. @layout then says how. */
static guint
find_misfit (const RubixLayouts *layouts, RubixLayout *layout)
{
  const RubixEvidence *evidence = rubix_layouts_get_evidence (layouts);
  const guint stranger = find_stranger (evidence);
  const guint max_faults = rubix_puzzle_count_pieces (evidence->puzzle) / 25;
  guint misfit = stranger, fewest = RUBIX_NONE;
  RubixLayout best = *layout;

  for (guint shot = 0; shot < rubix_puzzle_count_faces (evidence->puzzle); shot++) {
    g_auto (RubixJigsaw) jigsaw = { .n_faults = RUBIX_NONE };

    if (stranger == RUBIX_NONE || shot == stranger)
      jigsaw = rubix_jigsaw_solve (layouts, shot, MIN (max_faults, fewest));
    if (jigsaw.n_faults == RUBIX_NONE)
      continue;
    misfit = jigsaw.n_faults < fewest ? shot : RUBIX_NONE;
    fewest = jigsaw.n_faults;
    for (guint i = jigsaw.layouts->len; i-- > 0;)
      if (g_array_index (jigsaw.layouts, RubixLayout, i).n_faults == fewest)
        best = g_array_index (jigsaw.layouts, RubixLayout, i);
  }
  if (misfit != RUBIX_NONE)
    *layout = best;
  return misfit;
}

/* For shots that make no puzzle that can be solved. @closest is the best proposal if it is any
 * good, or else NULL. */
static void
give_up (RubixRecognition *self, const RubixLayouts *layouts, const RubixProposal *closest)
{
  const RubixPuzzle *puzzle = rubix_layouts_get_evidence (layouts)->puzzle;
  RubixAssembly *assembly;
  RubixLayout layout;

  self->verdict = RUBIX_VERDICT_UNSOLVABLE;
  if (closest != NULL) {
    add_assembly (self, layouts, closest);
    return;
  }
  if (!rubix_layouts_get_given (layouts, &layout) && !rubix_layouts_get_any (layouts, &layout)) {
    self->verdict = RUBIX_VERDICT_MISCOUNT;
    return;
  }
  self->culprit = find_misfit (layouts, &layout);
  if (self->culprit != RUBIX_NONE)
    self->verdict = RUBIX_VERDICT_UNREADABLE;
  assembly = rubix_assembly_new (layouts, &layout, NULL);
  for (guint i = 0; i < rubix_puzzle_count_stickers (puzzle); i++)
    assembly->doubtful[i] |=
        assembly->shots[rubix_puzzle_get_sticker (puzzle, i)->face] == self->culprit;
  g_ptr_array_add (self->assemblies, assembly);
}

static Fit
judge_fit (const RubixLayouts *layouts, const RubixProposal *proposal)
{
  const RubixPuzzle *puzzle = rubix_layouts_get_evidence (layouts)->puzzle;
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  /* The more layouts it took to find this one, the likelier it is to fit by chance. */
  const guint allowance = n_stickers / (proposal->is_given ? 24 : proposal->is_usual ? 48 : 96);
  g_autofree const RubixSighting **sightings =
      rubix_layouts_list_sightings (layouts, &proposal->layout);
  guint n_overruled = 0, n_contradicted = 0, n_unseen[RUBIX_MAX_FACES] = { 0 };

  for (guint i = 0; i < n_stickers; i++) {
    const guint face = rubix_puzzle_get_sticker (puzzle, i)->face;
    const double cost = sightings[i]->costs[proposal->colors[i]];

    n_overruled += cost > OVERRULED;
    n_contradicted +=
        cost > CONTRADICTED && sightings[i]->is_clear && !rubix_puzzle_is_middle (puzzle, i);
    n_unseen[face] += cost > OVERRULED || sightings[i]->strangeness > UNLIKE_ANY_COLOR;
    /* Such a shot may show anything, and the other faces would have made up the rest. */
    if (n_unseen[face] > 1 + rubix_puzzle_get_face (puzzle, face)->n_stickers / 3)
      return FIT_NONE;
  }
  if (n_contradicted > 1 || n_overruled > 1 + 2 * allowance)
    return FIT_NONE;
  if (n_contradicted > 0 || n_overruled > allowance)
    return proposal->is_solvable ? FIT_STRAINED : FIT_NONE;
  return n_overruled == 0 && proposal->contested == NULL &&
                 (proposal->is_usual || proposal->is_given)
             ? FIT_PERFECT
             : FIT_GOOD;
}

static void
judge (RubixRecognition *self, const RubixLayouts *layouts, const RubixJigsaw *jigsaw)
{
  const RubixEvidence *evidence = rubix_layouts_get_evidence (layouts);
  const RubixPuzzle *puzzle = evidence->puzzle;
  g_autoptr (GPtrArray) proposals = rubix_proposals_list (layouts, jigsaw->layouts);
  g_autoptr (GPtrArray) rivals = list_rivals (self, puzzle, proposals);
  const RubixProposal *best =
      proposals->len > 0 ? get_proposal (rivals->len > 0 ? rivals : proposals, 0) : NULL;
  const Fit fit = best != NULL ? judge_fit (layouts, best) : FIT_NONE;

  /* Two faces can really look alike, so that is not held against shots that fit perfectly. */
  if (fit != FIT_PERFECT && find_repeat (self, evidence->shots, rubix_puzzle_count_faces (puzzle)))
    return;
  if (fit == FIT_NONE || rivals->len == 0) {
    give_up (self, layouts, fit != FIT_NONE ? best : NULL);
    return;
  }
  for (guint i = 0; i < rivals->len; i++)
    add_assembly (self, layouts, get_proposal (rivals, i));
  self->is_in_given_order = best->is_given;
  if (rivals->len > 1)
    self->verdict = RUBIX_VERDICT_AMBIGUOUS;
  else if (best->contested != NULL || fit == FIT_STRAINED ||
           !(best->is_given || jigsaw->is_exhaustive))
    self->verdict = RUBIX_VERDICT_DOUBTFUL;
  else
    self->verdict = RUBIX_VERDICT_SURE;
}

static void
fit_shots (RubixRecognition *self, RubixShot *const *shots, const RubixRgb *looks)
{
  g_autoptr (RubixEvidence) evidence = rubix_evidence_new (shots, looks);
  g_autoptr (RubixLayouts) layouts = rubix_layouts_new (evidence);
  g_auto (RubixJigsaw) jigsaw = rubix_jigsaw_solve (layouts, RUBIX_NONE, FEW_FAULTS);
  const guint max_faults = FEW_FAULTS + rubix_puzzle_count_pieces (evidence->puzzle) / 12;

  if (jigsaw.n_faults > 0 && max_faults > FEW_FAULTS) {
    rubix_jigsaw_clear (&jigsaw);
    jigsaw = rubix_jigsaw_solve (layouts, RUBIX_NONE, max_faults);
  }
  judge (self, layouts, &jigsaw);
}

RubixRecognition *
rubix_recognition_new (const RubixPuzzle *puzzle, RubixShot *const *shots, guint n_shots,
                       const RubixRgb *looks, RubixAssemblyGrip grip)
{
  RubixRecognition *self = g_new (RubixRecognition, 1);

  *self = (RubixRecognition){ RUBIX_VERDICT_MISCOUNT,
                              g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_assembly_free),
                              RUBIX_NONE, RUBIX_NONE };
  if (n_shots == rubix_puzzle_count_faces (puzzle))
    fit_shots (self, shots, looks);
  else if (n_shots > rubix_puzzle_count_faces (puzzle))
    find_repeat (self, shots, n_shots);
  if (self->assemblies->len == 0)
    self->missing_centers = rubix_shots_find_missing_centers (puzzle, shots, n_shots, looks);
  for (guint i = 0; i < self->assemblies->len && grip == RUBIX_GRIP_USUAL; i++)
    rubix_assembly_hold_as_usual (self->assemblies->pdata[i], puzzle);
  return self;
}

void
rubix_recognition_free (RubixRecognition *self)
{
  g_ptr_array_unref (self->assemblies);
  g_free (self);
}
