/* The cases are written for the front right slot. A speedcuber makes them in any slot, and turns
 * the cube only where that spares turns of the front and the back. Only two pieces matter, so each
 * sequence is followed once, and then looked up by where they are. */

#include "solve/lessons/speed/slots.h"

#include "base/memo.h"
#include "engine/shapes/cuboid/cuboid.h"
#include "notation/effort.h"
#include "notation/parse.h"
#include "solve/lessons/speed/cases.h"

#define N_FACELETS 54

/* Each of the two pieces may be stuck in a slot of its own. */
#define MOST_LIFTS 2

/* In the units of rubix_algorithm_rate_effort(). Nobody turns the back during a pair. */
#define BACK_EFFORT 40

static const struct {
  const char *moves;
  guint effort;
} regrips[RUBIX_N_SLOTS] = { { NULL, 0 }, { "y", 25 }, { "y2", 60 }, { "y'", 25 } };

static const char *const lifts[] = {
  "R U R'", "R U' R'", "R U2 R'", "F' U F", "F' U' F", "F' U2 F"
};

/* A lift or a case in one slot, with the turn of the top that comes before it. */
typedef struct {
  const RubixCase *row;
  RubixAlgorithm *algorithm, *moves; /* without that turn, and with it */
  RubixFaceletMap map;
  guint effort;
} Sequence;

typedef struct {
  guint homes[2];
  GPtrArray *lifts, *cases;
  const Sequence *solutions[N_FACELETS][N_FACELETS]; /* by where the corner and the edge are */
} Slot;

typedef struct {
  Slot slots[RUBIX_N_SLOTS];
  RubixFaceletMap y;
} Table;

typedef struct {
  const Sequence *lifts[MOST_LIFTS], *last;
  guint n_lifts, quarters; /* of the regrip */
  guint effort;
} Way;

const char *
rubix_slot_get_mask (guint slot)
{
  return (const char *const[]){ "DFR FR", "DFL FL", "DBL BL", "DBR BR" }[slot];
}

void
rubix_slot_find_homes (guint slot, const RubixFacelets *facelets, guint homes[2])
{
  const char *mask = rubix_slot_get_mask (slot);

  homes[0] = rubix_facelets_read (facelets, &mask);
  homes[1] = rubix_facelets_find (facelets, mask + strspn (mask, " "));
}

/* The quarters of y that bring @slot to the front right. */
static guint
count_back (guint slot)
{
  return (RUBIX_N_SLOTS - slot) % RUBIX_N_SLOTS;
}

static guint
face_slot (guint slot, const RubixFacelets *facelets)
{
  const char *rotation = regrips[count_back (slot)].moves;
  g_autoptr (RubixAlgorithm) moves =
      rubix_algorithm_parse (facelets->puzzle, rotation != NULL ? rotation : "", NULL);

  return rubix_facelets_follow_grip (facelets, moves);
}

/* The turns that do to @slot what @moves do to the front right one, with no rotation. */
static RubixAlgorithm *
carry (const RubixAlgorithm *moves, guint slot, const RubixFacelets *facelets)
{
  RubixAlgorithm *carried = rubix_algorithm_new ();
  guint grip = face_slot (slot, facelets);

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    g_autoptr (RubixAlgorithm) move = rubix_algorithm_new ();
    g_autoptr (RubixAlgorithm) turn = NULL;

    rubix_algorithm_append (move, rubix_algorithm_get_move (moves, i));
    if (rubix_algorithm_count_turns (move, facelets->puzzle, 1) == 0) {
      grip =
          rubix_facelets_join_grips (facelets, grip, rubix_facelets_follow_grip (facelets, move));
      continue;
    }
    turn = rubix_grip_transfer (rubix_facelets_get_grip (facelets, grip), move, facelets->puzzle);
    rubix_algorithm_extend (carried, turn);
  }
  return carried;
}

static guint
rate_effort (const RubixAlgorithm *moves, const RubixPuzzle *puzzle)
{
  const RubixMove front = rubix_cuboid_face_turn (puzzle, RUBIX_CUBOID_F, 1);
  guint effort = rubix_algorithm_rate_effort (moves, puzzle);

  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++) {
    const RubixMove move = rubix_algorithm_get_move (moves, i);

    effort += move.axis == front.axis && !rubix_move_same_layers (move, front) ? BACK_EFFORT : 0;
  }
  return effort;
}

static void
add_sequences (GPtrArray *sequences, const RubixFacelets *facelets, const RubixLineUps *line_ups,
               const RubixCase *row, guint slot)
{
  g_autoptr (RubixAlgorithm) written = rubix_algorithm_parse (facelets->puzzle, row->moves, NULL);
  RubixAlgorithm *moves = carry (written, slot, facelets);

  for (guint i = 0; i < line_ups->turns->len; i++) {
    RubixChoice lined_up = { .moves = rubix_algorithm_copy (line_ups->turns->pdata[i]) };
    Sequence *sequence = g_new (Sequence, 1);

    rubix_choice_extend (&lined_up, moves, facelets->puzzle);
    *sequence = (Sequence){ row->name != NULL ? row : NULL, moves, lined_up.moves,
                            rubix_facelets_follow (facelets, lined_up.moves),
                            rate_effort (lined_up.moves, facelets->puzzle) };
    g_ptr_array_add (sequences, sequence);
  }
}

static gpointer
build_table (gconstpointer data, GError **error)
{
  const RubixFacelets *facelets = data;
  g_auto (RubixLineUps) line_ups = rubix_line_ups_parse (facelets->puzzle, "U");
  g_autoptr (RubixAlgorithm) y = rubix_algorithm_parse (facelets->puzzle, "y", NULL);
  Table *table = g_new0 (Table, 1);

  table->y = rubix_facelets_follow (facelets, y);
  rubix_slot_find_homes (0, facelets, table->slots->homes);
  for (guint i = 0; i < RUBIX_N_SLOTS; i++) {
    Slot *slot = &table->slots[i];

    for (guint j = 0; j < 2 && i > 0; j++)
      slot->homes[j] = table->y.images[slot[-1].homes[j]];
    slot->lifts = g_ptr_array_new ();
    slot->cases = g_ptr_array_new ();
    for (guint j = 0; j < G_N_ELEMENTS (lifts); j++)
      add_sequences (slot->lifts, facelets, &line_ups, &(RubixCase){ .moves = lifts[j] }, i);
    for (const RubixCase *row = rubix_f2l_cases; row->moves != NULL; row++)
      add_sequences (slot->cases, facelets, &line_ups, row, i);
    for (guint j = 0; j < slot->cases->len; j++) {
      const Sequence *sequence = slot->cases->pdata[j];
      const Sequence **known =
          &slot->solutions[rubix_facelet_map_find_origin (&sequence->map, slot->homes[0])]
                          [rubix_facelet_map_find_origin (&sequence->map, slot->homes[1])];

      if (*known == NULL || sequence->effort < (*known)->effort)
        *known = sequence;
    }
  }
  return table;
}

typedef struct {
  const Table *table;
  const RubixFacelets *facelets;
  const Slot *slot;
  Way best;
} Search;

static gboolean
holds (const Search *search, const Slot *slot, guint corner, guint edge)
{
  const RubixFacelet *all = search->facelets->all;

  return all[corner].faces == all[slot->homes[0]].faces ||
         all[edge].faces == all[slot->homes[1]].faces;
}

static void
try_ways (Search *search, Way way, guint corner, guint edge)
{
  way.last = search->slot->solutions[corner][edge];
  if (way.last != NULL) {
    way.effort += way.last->effort;
    if (way.effort < search->best.effort)
      search->best = way;
    return;
  }
  for (guint i = 0; i < RUBIX_N_SLOTS && way.n_lifts < MOST_LIFTS; i++) {
    const Slot *other = &search->table->slots[i];

    if (other == search->slot || !holds (search, other, corner, edge))
      continue;
    for (guint j = 0; j < other->lifts->len; j++) {
      const Sequence *lift = other->lifts->pdata[j];
      Way longer = way;

      longer.lifts[longer.n_lifts++] = lift;
      longer.effort += lift->effort;
      try_ways (search, longer, lift->map.images[corner], lift->map.images[edge]);
    }
  }
}

static Way
find_way (guint slot, const RubixLesson *lesson)
{
  static RubixMemo memo;
  const Table *table = rubix_memo_get (&memo, "", build_table, lesson->facelets, NULL, NULL);
  Search search = { table, lesson->facelets, .best.effort = G_MAXUINT };
  guint corner = rubix_lesson_locate (lesson, table->slots[slot].homes[0]);
  guint edge = rubix_lesson_locate (lesson, table->slots[slot].homes[1]);

  for (guint i = 0; i < RUBIX_N_SLOTS; i++) {
    search.slot = &table->slots[(slot + i) % RUBIX_N_SLOTS];
    try_ways (&search, (Way){ .quarters = i, .effort = regrips[i].effort }, corner, edge);
    corner = table->y.images[corner];
    edge = table->y.images[edge];
  }
  return search.best;
}

/* The start of a choice, up to where the case shows. */
static RubixChoice
free_pair (const Way *way, guint slot, const RubixPuzzle *puzzle)
{
  RubixChoice choice = { regrips[way->quarters].moves, rubix_algorithm_new (),
                         (slot + way->quarters) % RUBIX_N_SLOTS, way->last->row };

  for (guint i = 0; i < way->n_lifts; i++)
    rubix_choice_extend (&choice, way->lifts[i]->moves, puzzle);
  choice.setup = rubix_algorithm_copy (choice.moves);
  return choice;
}

/* The same turns, after the regrip that brings the slot to the front right. */
static void
face_choice (RubixChoice *choice, guint slot, const RubixFacelets *facelets)
{
  RubixAlgorithm *moves = carry (choice->setup, count_back (choice->part), facelets);

  rubix_choice_clear (choice);
  *choice = (RubixChoice){ regrips[count_back (slot)].moves, moves, 0, choice->row,
                           rubix_algorithm_copy (moves) };
}

/* The learner's algorithm is made as it was learned, so the slot comes to the front right. */
static gboolean
use_own_moves (const Way *way, guint slot, const RubixLesson *lesson, RubixChoice *choice)
{
  const RubixPuzzle *puzzle = rubix_lesson_get_puzzle (lesson);
  g_autoptr (RubixAlgorithm) own = rubix_lesson_dup_own_moves (lesson, way->last->row);
  RubixMask goal = lesson->done;
  RubixLineUps line_ups;
  RubixLesson trial;
  RubixFit fit;

  if (own == NULL)
    return FALSE;
  *choice = free_pair (way, slot, puzzle);
  face_choice (choice, slot, lesson->facelets);
  line_ups = rubix_line_ups_parse (puzzle, "U");
  trial = rubix_lesson_start_trial (lesson);
  if (choice->regrip != NULL)
    rubix_lesson_rotate (&trial, choice->regrip, "");
  rubix_lesson_perform (&trial, choice->setup);
  for (guint i = 0; i < RUBIX_N_SLOTS; i++)
    if (i == 0 || rubix_lesson_matches (&trial, rubix_slot_get_mask (i)))
      rubix_mask_add (&goal, lesson->facelets, rubix_slot_get_mask (i));
  if (rubix_aim_fit (&(RubixAim){ lesson->facelets, &goal, &line_ups }, own, trial.state,
                     &trial.scheme, &fit)) {
    rubix_choice_extend (choice, fit.before, puzzle);
    rubix_choice_extend (choice, own, puzzle);
    choice->algorithm = g_steal_pointer (&own);
  } else {
    rubix_choice_clear (choice);
  }
  rubix_lesson_clear (&trial);
  rubix_line_ups_clear (&line_ups);
  return choice->moves != NULL;
}

RubixChoice
rubix_slot_fill (guint slot, const RubixLesson *lesson)
{
  const RubixPuzzle *puzzle = rubix_lesson_get_puzzle (lesson);
  const Way way = find_way (slot, lesson);
  RubixChoice choice;

  if (use_own_moves (&way, slot, lesson, &choice))
    return choice;
  choice = free_pair (&way, slot, puzzle);
  rubix_choice_extend (&choice, way.last->moves, puzzle);
  choice.algorithm = rubix_algorithm_copy (way.last->algorithm);
  return choice;
}
