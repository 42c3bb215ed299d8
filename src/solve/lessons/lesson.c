#include "solve/lessons/lesson.h"

#include <glib/gi18n.h>

#include "engine/shapes/cuboid/cuboid.h"
#include "notation/parse.h"
#include "notation/print.h"
#include "theory/hold.h"

RubixLesson
rubix_lesson_begin (const RubixRequest *request, const RubixScheme *scheme, RubixSolution *solution)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  RubixLesson self = {
    .request = request,
    .solution = solution,
    .facelets = rubix_facelets_get (puzzle),
    .state = rubix_state_copy (request->state),
    .scheme = *scheme,
    .moves = rubix_algorithm_new (),
  };

  self.done = self.goal = rubix_mask_parse (self.facelets, NULL);
  for (guint color = 0; color < rubix_puzzle_count_faces (puzzle); color++)
    if (!rubix_rgb_find_by_name (request->color_names[color], &self.colors[color]))
      rubix_rgb_parse (rubix_puzzle_get_face (puzzle, color)->color, &self.colors[color], NULL);
  return self;
}

RubixLesson
rubix_lesson_start_trial (const RubixLesson *self)
{
  RubixLesson copy = *self;

  copy.solution = NULL;
  copy.facelets = g_atomic_rc_box_acquire (self->facelets);
  copy.state = rubix_state_copy (self->state);
  copy.marks = NULL;
  copy.moves = rubix_algorithm_new ();
  copy.purpose = NULL;
  copy.n_turns = 0;
  return copy;
}

void
rubix_lesson_clear (RubixLesson *self)
{
  g_free (self->purpose);
  rubix_algorithm_free (self->moves);
  g_clear_pointer (&self->marks, rubix_marks_free);
  rubix_state_free (self->state);
  rubix_facelets_unref (self->facelets);
}

void
rubix_lesson_begin_stage (RubixLesson *self, const RubixStage *stage)
{
  self->stage = stage;
  self->done = self->goal;
  rubix_stage_add_goal (stage, self->facelets, &self->goal);
}

const RubixPuzzle *
rubix_lesson_get_puzzle (const RubixLesson *self)
{
  return self->facelets->puzzle;
}

RubixSight
rubix_lesson_get_sight (const RubixLesson *self)
{
  return (RubixSight){ self->facelets, self->state, &self->scheme, self->colors };
}

gboolean
rubix_lesson_matches (const RubixLesson *self, const char *mask)
{
  const RubixMask parsed = rubix_mask_parse (self->facelets, mask);

  return rubix_mask_matches (&parsed, self->facelets, self->state, &self->scheme);
}

gboolean
rubix_lesson_has_reached_goal (const RubixLesson *self)
{
  const RubixSight sight = rubix_lesson_get_sight (self);

  return rubix_stage_is_done (self->stage, &self->goal, &sight);
}

guint
rubix_lesson_get_face_color (const RubixLesson *self, guint face)
{
  return rubix_scheme_find_color (&self->scheme, face);
}

guint
rubix_lesson_get_color (const RubixLesson *self, guint facelet)
{
  return rubix_state_get_color (self->state, self->facelets->all[facelet].sticker);
}

guint
rubix_lesson_locate (const RubixLesson *self, guint home)
{
  const RubixFacelet *wanted = &self->facelets->all[home];

  for (guint i = 0; i < self->facelets->n; i++) {
    guint place[RUBIX_PLACE_MAX_SIDES], n_sides;
    RubixFaceSet faces = 0;

    if (self->scheme.faces[rubix_lesson_get_color (self, i)] != wanted->face)
      continue;
    n_sides = rubix_facelets_list_place (self->facelets, i, place);
    for (guint j = 0; j < n_sides; j++)
      faces |= 1U << self->scheme.faces[rubix_lesson_get_color (self, place[j])];
    if (faces == wanted->faces)
      return i;
  }
  g_return_val_if_reached (home);
}

void
rubix_lesson_mark_stickers (RubixLesson *self, const guint8 *marked)
{
  g_clear_pointer (&self->marks, rubix_marks_free);
  if (marked != NULL && self->solution != NULL)
    self->marks = rubix_marks_new (self->facelets->puzzle, marked);
}

void
rubix_lesson_mark_places (RubixLesson *self, const guint *facelets, guint n)
{
  const RubixFacelet *all = self->facelets->all;
  const guint n_stickers = rubix_puzzle_count_stickers (self->facelets->puzzle);
  g_autofree guint8 *marked = g_malloc (n_stickers);

  for (guint sticker = 0; sticker < n_stickers; sticker++) {
    const RubixFacelet *own = &all[self->facelets->of_sticker[sticker]];

    marked[sticker] = own->faces == 1U << own->face;
    for (guint i = 0; i < n; i++)
      marked[sticker] |= all[facelets[i]].faces == own->faces;
  }
  rubix_lesson_mark_stickers (self, marked);
}

void
rubix_lesson_mark (RubixLesson *self, const char *mask)
{
  const RubixMask parsed = rubix_mask_parse (self->facelets, mask);
  guint facelets[RUBIX_MAX_FACELETS], n = 0;

  for (guint i = 0; i < self->facelets->n; i++)
    if (rubix_mask_covers (&parsed, i))
      facelets[n++] = i;
  if (mask != NULL)
    rubix_lesson_mark_places (self, facelets, n);
  else
    rubix_lesson_mark_stickers (self, NULL);
}

static char *
describe_grip (const RubixLesson *self, const RubixState *state)
{
  const RubixHold hold = rubix_puzzle_get_hold (self->facelets->puzzle);
  const char *nouns[RUBIX_MAX_FACES] = { NULL };

  for (guint color = 0; color < rubix_puzzle_count_faces (self->facelets->puzzle); color++)
    nouns[color] = rubix_color_get_phrase (self->colors[color], RUBIX_COLOR_NOUN);
  return rubix_hold_describe (&hold, state, nouns);
}

/* @step has its words, and moves that have just been made. */
static void
append_step (RubixLesson *self, RubixStep step)
{
  g_autoptr (RubixMarks) marks = self->marks != NULL ? rubix_marks_copy (self->marks) : NULL;

  if (marks != NULL)
    rubix_marks_seek (marks, step.moves, rubix_algorithm_get_length (step.moves), 0);
  step.stage = self->stage->name;
  step.stage_title = _ (self->stage->title);
  step.marks = marks;
  rubix_solution_append (self->solution, &step);
}

static const RubixAlgorithm *
get_rotations (const RubixLesson *self, guint grip)
{
  return rubix_facelets_get_grip (self->facelets, grip)->rotations;
}

static gboolean
is_cuboid (const RubixLesson *self)
{
  return rubix_puzzle_get_shape (self->facelets->puzzle) == &rubix_cuboid_shape;
}

static void
write_regrip (RubixLesson *self)
{
  g_autofree char *purpose = g_steal_pointer (&self->purpose);

  if (self->regrip != 0 && self->solution != NULL) {
    g_autofree char *grip = describe_grip (self, self->state);
    g_autofree char *explanation = g_strjoin (" ", purpose, grip, NULL);

    append_step (self, (RubixStep){ .title = is_cuboid (self) ? _ ("Turn the whole cube")
                                                              : _ ("Turn the whole puzzle"),
                                    .explanation = explanation,
                                    .moves = get_rotations (self, self->regrip) });
  }
  self->regrip = 0;
}

static void
turn (RubixLesson *self, const RubixAlgorithm *moves)
{
  rubix_algorithm_apply (moves, self->state);
  if (self->marks != NULL)
    rubix_marks_seek (self->marks, moves, 0, rubix_algorithm_get_length (moves));
}

void
rubix_lesson_perform (RubixLesson *self, const RubixAlgorithm *moves)
{
  if (rubix_algorithm_get_length (moves) > 0)
    write_regrip (self);
  turn (self, moves);
  rubix_algorithm_extend (self->moves, moves);
  self->n_turns += rubix_algorithm_count_turns (moves, self->facelets->puzzle, G_MAXUINT);
}

void
rubix_lesson_turn (RubixLesson *self, const char *moves)
{
  g_autoptr (RubixAlgorithm) parsed = rubix_algorithm_parse (self->facelets->puzzle, moves, NULL);

  rubix_lesson_perform (self, parsed);
}

/* The state at the start of the step that is being written. */
static RubixState *
dup_start (const RubixLesson *self)
{
  RubixState *start = rubix_state_copy (self->state);

  rubix_algorithm_seek (self->moves, start, rubix_algorithm_get_length (self->moves), 0);
  return start;
}

static void
end_step (RubixLesson *self, RubixStep step, const char *cue, const char *why)
{
  if (self->solution != NULL && rubix_algorithm_get_length (self->moves) > 0) {
    g_autoptr (RubixState) start = dup_start (self);
    const RubixSight sight = rubix_lesson_get_sight (self);
    g_autofree char *grip = self->stage->hold != NULL
                                ? rubix_sight_fill (&sight, _ (self->stage->hold), RUBIX_NONE)
                                : describe_grip (self, start);
    g_autofree char *explanation = g_strdup_printf ("%s %s\n%s", grip, cue, why);

    step.explanation = explanation;
    step.moves = self->moves;
    append_step (self, step);
  }
  rubix_algorithm_free (self->moves);
  self->moves = rubix_algorithm_new ();
}

void
rubix_lesson_explain (RubixLesson *self, const char *title, const char *cue, const char *why)
{
  end_step (self, (RubixStep){ .title = title }, cue, why);
}

static char *
fill (const RubixSight *sight, const char *text, guint piece)
{
  return rubix_sight_fill (sight, text != NULL ? _ (text) : "", piece);
}

void
rubix_lesson_explain_case (RubixLesson *self, const RubixCase *row, const RubixAlgorithm *moves,
                           guint piece)
{
  g_autoptr (RubixState) start = dup_start (self);
  const RubixSight sight = { self->facelets, start, &self->scheme, self->colors };
  const char *algorithm = row->algorithm != NULL ? _ (row->algorithm) : NULL;
  g_autofree char *title = fill (&sight, row->title, piece);
  g_autofree char *detail = fill (&sight, row->cue, piece);
  g_autofree char *reason = fill (&sight, row->why, piece);
  g_autofree char *where = piece != RUBIX_NONE ? rubix_sight_point_out (&sight, piece) : NULL;
  g_autofree char *text = rubix_algorithm_to_text (moves, self->facelets->puzzle);
  g_autofree char *cue =
      /* Translators: the piece, and then a sentence about it. */
      where != NULL ? g_strdup_printf (_ ("Find %s. %s"), where, detail) : g_strdup (detail);
  g_autofree char *why = algorithm != NULL
                             ? g_strdup_printf ("%s (%s): %s", algorithm, text, reason)
                             : g_strdup (reason);

  end_step (self, (RubixStep){ .title = title, .algorithm = algorithm, .case_name = row->name },
            cue, why);
}

void
rubix_lesson_apply (RubixLesson *self, const RubixCase *row, const RubixAlgorithm *moves,
                    guint piece)
{
  g_autoptr (RubixAlgorithm) usual =
      moves == NULL ? rubix_algorithm_parse (self->facelets->puzzle, row->moves, NULL) : NULL;

  rubix_lesson_perform (self, moves != NULL ? moves : usual);
  rubix_lesson_explain_case (self, row, moves != NULL ? moves : usual, piece);
}

void
rubix_lesson_apply_own (RubixLesson *self, const RubixCase *row, const RubixAlgorithm *moves,
                        gboolean keeps_angle)
{
  RubixCase own = *row;

  own.algorithm = N_ ("Your own algorithm");
  own.why = N_ ("It is the one that you put in the library.");
  if (!keeps_angle)
    own.cue = N_ ("You have an algorithm of your own for this case. Line the case up for it.");
  rubix_lesson_apply (self, &own, moves, RUBIX_NONE);
}

RubixAlgorithm *
rubix_lesson_dup_own_moves (const RubixLesson *self, const RubixCase *row)
{
  GHashTable *own = self->request->own_algorithms;
  const char *text = own != NULL && row->name != NULL ? g_hash_table_lookup (own, row->name) : NULL;

  return text != NULL ? rubix_algorithm_parse (self->facelets->puzzle, text, NULL) : NULL;
}

/* Whether @grip would be the second rotation in a row, and only turns a cube about its top. */
static gboolean
needs_detour (const RubixLesson *self, guint grip)
{
  const guint joined = rubix_facelets_join_grips (self->facelets, self->regrip, grip);

  return is_cuboid (self) && grip != 0 && self->regrip != 0 &&
         rubix_algorithm_get_length (get_rotations (self, joined)) > 1 &&
         rubix_facelets_get_grip (self->facelets, grip)->faces.faces[RUBIX_CUBOID_U] ==
             RUBIX_CUBOID_U;
}

int
rubix_lesson_rate_regrip (const RubixLesson *self, guint grip)
{
  const guint joined = rubix_facelets_join_grips (self->facelets, self->regrip, grip);

  return (int) rubix_algorithm_get_length (get_rotations (self, joined)) -
         (int) rubix_algorithm_get_length (get_rotations (self, self->regrip));
}

static void
turn_lower_layers (RubixLesson *self, guint grip, const char *purpose)
{
  const gboolean is_one = rubix_puzzle_count_most_layers (self->facelets->puzzle) == 2;
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();
  g_autofree char *cue = g_strjoin (
      " ", purpose, _ ("This time, hold the top layer still and turn only the rest."), NULL);
  RubixMove move = rubix_algorithm_get_move (get_rotations (self, grip), 0);

  move.first++;
  rubix_algorithm_append (moves, move);
  rubix_lesson_perform (self, moves);
  rubix_lesson_explain (self, is_one ? _ ("Turn the bottom layer") : _ ("Turn the lower layers"),
                        cue, _ ("That spoils nothing, and you keep your grip on the cube."));
}

static void
carry_goals (RubixLesson *self, guint grip)
{
  self->scheme = rubix_scheme_transform (&self->scheme,
                                         &rubix_facelets_get_grip (self->facelets, grip)->faces);
  self->done = rubix_mask_regrip (&self->done, self->facelets, grip);
  self->goal = rubix_mask_regrip (&self->goal, self->facelets, grip);
}

void
rubix_lesson_regrip (RubixLesson *self, guint grip, const char *purpose)
{
  const guint bottom = rubix_facelets_get_bottom (self->facelets);
  g_autofree char *earlier = NULL;

  if (grip == 0)
    return;
  earlier = self->purpose;
  /* What was said of the bottom no longer holds once the puzzle is tilted. */
  self->purpose =
      earlier != NULL &&
              rubix_facelets_get_grip (self->facelets, grip)->faces.faces[bottom] == bottom
          ? g_strjoin (" ", earlier, purpose, NULL)
          : g_strdup (purpose);
  self->regrip = rubix_facelets_join_grips (self->facelets, self->regrip, grip);
  turn (self, get_rotations (self, grip));
  carry_goals (self, grip);
}

void
rubix_lesson_regrip_anew (RubixLesson *self, guint grip, const char *purpose)
{
  rubix_lesson_regrip (self, grip, purpose);
  g_free (self->purpose);
  self->purpose = g_strdup (purpose);
}

void
rubix_lesson_bring_round (RubixLesson *self, guint grip, const char *purpose)
{
  if (!needs_detour (self, grip)) {
    rubix_lesson_regrip (self, grip, purpose);
    return;
  }
  turn_lower_layers (self, grip, purpose);
  carry_goals (self, grip);
}

void
rubix_lesson_rotate (RubixLesson *self, const char *rotations, const char *purpose)
{
  g_autoptr (RubixAlgorithm) parsed =
      rubix_algorithm_parse (self->facelets->puzzle, rotations, NULL);

  rubix_lesson_regrip (self, rubix_facelets_follow_grip (self->facelets, parsed), purpose);
}
