/* Turns a lesson's cube, and writes down each step. */

#include "solve/lessons/lesson.h"

#include <glib/gi18n.h>

#include "notation/parse.h"
#include "theory/hold.h"

RubixLesson
rubix_lesson_begin (const RubixRequest *request, RubixSolution *solution)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (request->state);
  RubixLesson self = {
    .solution = solution,
    .bottom = request->first_color,
    .top = rubix_color_find_opposite (request->state, request->first_color),
    .state = rubix_state_copy (request->state),
    .moves = rubix_algorithm_new (),
  };

  for (guint color = 0; color < RUBIX_CUBOID_N_FACES; color++)
    self.color_names[color] = request->color_names[color] != NULL
                                  ? request->color_names[color]
                                  : _ (rubix_puzzle_get_face (puzzle, color)->color);
  return self;
}

RubixLesson
rubix_lesson_start_trial (const RubixLesson *self)
{
  RubixLesson copy = *self;

  copy.solution = NULL;
  copy.state = rubix_state_copy (self->state);
  copy.marks = NULL;
  copy.moves = rubix_algorithm_new ();
  copy.n_turns = 0;
  return copy;
}

void
rubix_lesson_clear (RubixLesson *self)
{
  rubix_state_free (self->state);
  g_clear_pointer (&self->marks, rubix_marks_free);
  rubix_algorithm_free (self->moves);
}

void
rubix_lesson_mark (RubixLesson *self, const char *pattern)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (self->state);
  g_autofree guint8 *marks = g_malloc (rubix_puzzle_count_stickers (puzzle));

  g_clear_pointer (&self->marks, rubix_marks_free);
  if (pattern == NULL || self->solution == NULL)
    return;
  for (guint sticker = 0; sticker < rubix_puzzle_count_stickers (puzzle); sticker++) {
    const guint piece = rubix_puzzle_get_sticker (puzzle, sticker)->piece;

    marks[sticker] = rubix_puzzle_get_piece (puzzle, piece)->n_stickers == 1;
    for (const char *place = pattern; *place != '\0'; place = rubix_pattern_skip_place (place))
      marks[sticker] |=
          rubix_puzzle_get_sticker (puzzle, rubix_sticker_locate (puzzle, place))->piece == piece;
  }
  self->marks = rubix_marks_new (puzzle, marks);
}

void
rubix_lesson_perform (RubixLesson *self, const RubixAlgorithm *moves)
{
  rubix_algorithm_extend (self->moves, moves);
  rubix_algorithm_apply (moves, self->state);
  if (self->marks != NULL)
    rubix_marks_seek (self->marks, moves, 0, rubix_algorithm_get_length (moves));
  self->n_turns +=
      rubix_algorithm_count_turns (moves, rubix_state_get_puzzle (self->state), G_MAXUINT);
}

void
rubix_lesson_turn (RubixLesson *self, const char *moves)
{
  g_autoptr (RubixAlgorithm) parsed =
      rubix_algorithm_parse (rubix_state_get_puzzle (self->state), moves, NULL);

  rubix_lesson_perform (self, parsed);
}

void
rubix_lesson_turn_quarters (RubixLesson *self, char layer, guint quarters)
{
  if (quarters > 0)
    rubix_lesson_turn (self, (const char[]){ layer, "  2'"[quarters], '\0' });
}

/* The explanation says how to hold the cube: before a step that turns layers, and after one that
 * only rotates it. */
static void
end_step (RubixLesson *self, RubixStep step, const char *cue, const char *why)
{
  const RubixHold hold = rubix_puzzle_get_hold (rubix_state_get_puzzle (self->state));
  g_autoptr (RubixAlgorithm) moves = g_steal_pointer (&self->moves);
  const guint length = rubix_algorithm_get_length (moves);
  g_autoptr (RubixState) held = NULL;
  g_autoptr (RubixMarks) marks = NULL;
  g_autofree char *grip = NULL;
  g_autofree char *explanation = NULL;

  self->moves = rubix_algorithm_new ();
  if (self->solution == NULL || length == 0)
    return;
  held = rubix_state_copy (self->state);
  if (why != NULL)
    rubix_algorithm_seek (moves, held, length, 0);
  if (self->marks != NULL) {
    marks = rubix_marks_copy (self->marks);
    rubix_marks_seek (marks, moves, length, 0);
  }
  grip = rubix_hold_describe (&hold, held, self->color_names);
  explanation = why != NULL ? g_strdup_printf ("%s %s\n%s", grip, cue, why)
                            : g_strdup_printf ("%s %s", cue, grip);
  step.stage = self->stage;
  step.stage_title = self->stage_title;
  step.explanation = explanation;
  step.moves = moves;
  step.marks = marks;
  rubix_solution_append (self->solution, &step);
}

void
rubix_lesson_explain (RubixLesson *self, const char *title, const char *cue, const char *why)
{
  end_step (self, (RubixStep){ .title = title }, cue, why);
}

void
rubix_lesson_apply (RubixLesson *self, const char *title, const char *cue,
                    const RubixNamedAlgorithm *algorithm)
{
  g_autofree char *why =
      g_strdup_printf ("%s (%s): %s", _ (algorithm->name), algorithm->moves, _ (algorithm->why));

  rubix_lesson_turn (self, algorithm->moves);
  end_step (self, (RubixStep){ .title = title, .algorithm = _ (algorithm->name) }, cue, why);
}

void
rubix_lesson_explain_rotation (RubixLesson *self, const char *purpose)
{
  end_step (self, (RubixStep){ .title = _ ("Turn the whole cube") }, purpose, NULL);
}

static void
rotate_to_bottom (RubixLesson *self, char face)
{
  static const char *const rotations[] = { "z2", "z", "x'", "", "z'", "x" };

  g_autofree char *purpose =
      g_strdup_printf (_ ("The %s side is built first, at the bottom, so that the work still to do "
                          "stays in view."),
                       self->color_names[self->bottom]);

  rubix_lesson_turn (self, rotations[rubix_cuboid_find_face (face)]);
  rubix_lesson_explain_rotation (self, purpose);
}

static gboolean
has_work (const RubixLesson *self, char face, const RubixLessonStage *stage)
{
  g_auto (RubixLesson) trial = rubix_lesson_start_trial (self);

  rotate_to_bottom (&trial, face);
  stage->teach (&trial);
  return trial.n_turns > 0;
}

/* The first rotation belongs to the first stage that has anything to do. */
void
rubix_lesson_teach (RubixLesson *self, char face, const RubixLessonStage *stages)
{
  while (face != 'D' && stages->name != NULL && !has_work (self, face, stages))
    stages++;
  for (; stages->name != NULL; stages++, face = 'D') {
    self->stage = stages->name;
    self->stage_title = _ (stages->title);
    rotate_to_bottom (self, face);
    stages->teach (self);
  }
}

static char *
fill_in (const char *text, const char *blank, const char *words)
{
  GString *filled = g_string_new (_ (text));

  g_string_replace (filled, blank, words, 0);
  return g_string_free (filled, FALSE);
}

void
rubix_lesson_advise (RubixLesson *self, const char *place, guint quarters,
                     const RubixAdvice *advice)
{
  g_autofree char *name = rubix_lesson_name_piece (self, place);
  g_autofree char *title = fill_in (advice->title, "{piece}", name);
  g_autofree char *where = rubix_lesson_point_out (self, place);
  g_autofree char *detail = fill_in (
      advice->cue, "{color}", self->color_names[rubix_sticker_get_color (self->state, place)]);
  /* Translators: the piece, and then a sentence about it. */
  g_autofree char *cue = g_strdup_printf (_ ("Find %s. %s"), where, detail);

  rubix_lesson_turn_quarters (self, 'U', quarters);
  if (advice->algorithm != NULL) {
    rubix_lesson_apply (self, title, cue, advice->algorithm);
  } else {
    rubix_lesson_turn (self, advice->turns);
    rubix_lesson_explain (self, title, cue, _ (advice->why));
  }
}

void
rubix_lesson_orient (RubixLesson *self, const char *goal, const RubixCase *cases)
{
  while (!rubix_pattern_shows (self->state, goal, self->top)) {
    const RubixCase *found = cases;
    g_autofree char *cue = NULL;

    while (rubix_pattern_seek (self->state, found->pattern, self->top) == RUBIX_NONE)
      found++;
    cue = fill_in (found->cue, "{color}", self->color_names[self->top]);
    rubix_lesson_mark (self, goal);
    rubix_lesson_turn_quarters (self, 'U',
                                rubix_pattern_seek (self->state, found->pattern, self->top));
    rubix_lesson_apply (self, _ (found->title), cue, found->algorithm);
  }
}

char *
rubix_lesson_name_piece (const RubixLesson *self, const char *place)
{
  const gsize length = strlen (place);
  const char *names[3] = { NULL };

  for (gsize i = 0; i < length; i++) {
    RubixPlaceName sticker = { 0 };

    for (gsize j = 0; j < length; j++)
      sticker[j] = place[(i + j) % length];
    names[i] = self->color_names[rubix_sticker_get_color (self->state, sticker)];
  }
  if (length == 2)
    return g_strdup_printf (_ ("the %s and %s edge"), names[0], names[1]);
  return g_strdup_printf (_ ("the %s, %s and %s corner"), names[0], names[1], names[2]);
}

char *
rubix_lesson_point_out (const RubixLesson *self, const char *place)
{
  static const struct {
    char face;
    const char *word;
  } words[] = {
    { 'U', NC_ ("place", "top") },   { 'D', NC_ ("place", "bottom") },
    { 'F', NC_ ("place", "front") }, { 'B', NC_ ("place", "back") },
    { 'L', NC_ ("place", "left") },  { 'R', NC_ ("place", "right") },
  };
  g_autofree char *name = rubix_lesson_name_piece (self, place);
  g_autoptr (GString) where = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (strchr (place, words[i].face) != NULL)
      g_string_append_printf (where, " %s", g_dpgettext2 (NULL, "place", words[i].word));
  return g_strdup_printf ("%s (%s)", name, where->str + 1);
}
