/* Turns a lesson's cube, and writes down each step. */

#include "solve/lessons/lesson.h"

#include <glib/gi18n.h>

#include "base/color-phrase.h"
#include "base/text.h"
#include "notation/parse.h"
#include "theory/cubies.h"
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
    if (!rubix_rgb_find_by_name (request->color_names[color], &self.colors[color]))
      rubix_rgb_parse (rubix_puzzle_get_face (puzzle, color)->color, &self.colors[color], NULL);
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
  copy.took_detour = FALSE;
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

static void
turn_quarters (RubixLesson *self, const char *layers, guint quarters)
{
  static const char *const amounts[] = { NULL, "", "2", "'" };
  g_autofree char *move = g_strconcat (layers, amounts[quarters], NULL);

  if (quarters > 0)
    rubix_lesson_turn (self, move);
}

void
rubix_lesson_turn_top (RubixLesson *self, guint quarters)
{
  turn_quarters (self, "U", quarters);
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
  const char *nouns[RUBIX_CUBOID_N_FACES];

  self->moves = rubix_algorithm_new ();
  if (length > 0)
    self->has_just_rotated = why == NULL;
  if (self->solution == NULL || length == 0)
    return;
  held = rubix_state_copy (self->state);
  if (why != NULL)
    rubix_algorithm_seek (moves, held, length, 0);
  if (self->marks != NULL) {
    marks = rubix_marks_copy (self->marks);
    rubix_marks_seek (marks, moves, length, 0);
  }
  for (guint color = 0; color < RUBIX_CUBOID_N_FACES; color++)
    nouns[color] = rubix_color_get_phrase (self->colors[color], RUBIX_COLOR_NOUN);
  grip = rubix_hold_describe (&hold, held, nouns);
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

void
rubix_lesson_bring_round (RubixLesson *self, guint quarters, const char *purpose)
{
  const guint size = rubix_puzzle_count_most_layers (rubix_state_get_puzzle (self->state));
  g_autofree char *cue = NULL;

  if (!self->has_just_rotated) {
    turn_quarters (self, "y", quarters);
    rubix_lesson_explain_rotation (self, purpose);
    return;
  }
  cue = g_strjoin (" ", purpose, _ ("This time, hold the top layer still and turn only the rest."),
                   NULL);
  self->took_detour |= quarters > 0;
  turn_quarters (self, size > 2 ? "Dw" : "D", (4 - quarters) % 4);
  rubix_lesson_explain (self,
                        size > 2 ? _ ("Turn the lower two layers") : _ ("Turn the bottom layer"),
                        cue, _ ("That spoils nothing, and you keep your grip on the cube."));
}

void
rubix_lesson_put_down (RubixLesson *self, char face)
{
  static const char *const rotations[] = { "z2", "z", "x'", "", "z'", "x" };

  rubix_lesson_turn (self, rotations[rubix_cuboid_find_face (face)]);
}

static void
explain_bottom (RubixLesson *self, gboolean is_to_be_built)
{
  g_autofree char *purpose = g_strdup_printf (
      is_to_be_built
          /* Translators: %s is like "the white face". */
          ? _ ("You will build %s first, at the bottom, so that the work still to do stays in "
               "view.")
          : _ ("Put %s at the bottom, so that the work still to do stays in view."),
      rubix_color_get_phrase (self->colors[self->bottom], RUBIX_COLOR_THE_FACE));

  rubix_lesson_explain_rotation (self, purpose);
}

static gboolean
has_work (const RubixLesson *self, char face, const RubixLessonStage *stage)
{
  g_auto (RubixLesson) trial = rubix_lesson_start_trial (self);

  rubix_lesson_put_down (&trial, face);
  explain_bottom (&trial, FALSE);
  stage->teach (&trial);
  return trial.n_turns > 0;
}

/* The first rotation belongs to the first stage that has anything to do. */
void
rubix_lesson_teach (RubixLesson *self, char face, const RubixLessonStage *stages)
{
  const RubixLessonStage *first = stages;

  while (face != 'D' && stages->name != NULL && !has_work (self, face, stages))
    stages++;
  for (; stages->name != NULL; stages++, face = 'D') {
    self->stage = stages->name;
    self->stage_title = _ (stages->title);
    rubix_lesson_put_down (self, face);
    explain_bottom (self, stages == first);
    stages->teach (self);
  }
}

static char *
fill_in_color (const char *text, RubixRgb color)
{
  const char *sticker = rubix_color_get_phrase (color, RUBIX_COLOR_ITS_STICKER);
  g_autofree char *capitalized = rubix_text_capitalize (sticker);
  GString *filled = g_string_new (text);

  g_string_replace (filled, "{color}", rubix_color_get_phrase (color, RUBIX_COLOR_NOUN), 0);
  g_string_replace (filled, "{sticker}", sticker, 0);
  g_string_replace (filled, "{Sticker}", capitalized, 0);
  return g_string_free (filled, FALSE);
}

void
rubix_lesson_advise (RubixLesson *self, const char *place, guint quarters,
                     const RubixAdvice *advice)
{
  g_autofree char *name = rubix_lesson_name_piece (self, place);
  g_autofree char *title = rubix_text_fill (_ (advice->title), "{piece}", name);
  g_autofree char *where = rubix_lesson_point_out (self, place);
  g_autofree char *detail =
      fill_in_color (_ (advice->cue), self->colors[rubix_sticker_get_color (self->state, place)]);
  /* Translators: the piece, and then a sentence about it. */
  g_autofree char *cue = g_strdup_printf (_ ("Find %s. %s"), where, detail);

  rubix_lesson_turn_top (self, quarters);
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
    cue = fill_in_color (_ (found->cue), self->colors[self->top]);
    rubix_lesson_mark (self, goal);
    rubix_lesson_turn_top (self, rubix_pattern_seek (self->state, found->pattern, self->top));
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
    names[i] = rubix_color_get_phrase (self->colors[rubix_sticker_get_color (self->state, sticker)],
                                       RUBIX_COLOR_NOUN);
  }
  if (length == 2)
    /* Translators: colors as nouns. The piece is the object of a sentence. */
    return g_strdup_printf (_ ("the %s and %s edge"), names[0], names[1]);
  return g_strdup_printf (_ ("the %s, %s and %s corner"), names[0], names[1], names[2]);
}

char *
rubix_lesson_point_out (const RubixLesson *self, const char *place)
{
  static const struct {
    const char *place, *words;
  } places[] = {
    { "UF", NC_ ("place", "top front") },          { "UB", NC_ ("place", "top back") },
    { "UL", NC_ ("place", "top left") },           { "UR", NC_ ("place", "top right") },
    { "DF", NC_ ("place", "bottom front") },       { "DB", NC_ ("place", "bottom back") },
    { "DL", NC_ ("place", "bottom left") },        { "DR", NC_ ("place", "bottom right") },
    { "FL", NC_ ("place", "front left") },         { "FR", NC_ ("place", "front right") },
    { "BL", NC_ ("place", "back left") },          { "BR", NC_ ("place", "back right") },
    { "UFL", NC_ ("place", "top front left") },    { "UFR", NC_ ("place", "top front right") },
    { "UBL", NC_ ("place", "top back left") },     { "UBR", NC_ ("place", "top back right") },
    { "DFL", NC_ ("place", "bottom front left") }, { "DFR", NC_ ("place", "bottom front right") },
    { "DBL", NC_ ("place", "bottom back left") },  { "DBR", NC_ ("place", "bottom back right") },
  };
  g_autofree char *name = rubix_lesson_name_piece (self, place);
  guint i = 0;

  while (rubix_place_name_get_faces (places[i].place) != rubix_place_name_get_faces (place))
    i++;
  return g_strdup_printf ("%s (%s)", name, g_dpgettext2 (NULL, "place", places[i].words));
}
