#include "solve/lesson-checks.h"

#include "solve/registry.h"
#include "solve/solve.h"
#include "theory/grips.h"

void
test_lessons_clear (TestLessons *self)
{
  g_clear_pointer (&self->algorithms, g_hash_table_unref);
  g_clear_pointer (&self->cases, g_hash_table_unref);
}

RubixSolution *
test_lessons_solve (const TestLessons *self, const RubixState *start, guint color)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (start);
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "standard");
  RubixRequest request = { start, .first_color = color };
  g_autoptr (GError) error = NULL;
  RubixSolution *lesson;

  rubix_palette_name_colors (&palette, request.color_names);
  lesson = rubix_method_solve (rubix_method_find (puzzle, self->method, NULL), &request, &error);
  g_assert_no_error (error);
  return lesson;
}

/* Whether the colors of @piece are just those of @names, as in "white, red and light green". */
static gboolean
is_called (const RubixState *state, const RubixPiece *piece, const char *names)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixPalette palette = rubix_palette_from_preset (puzzle, "standard");
  g_autoptr (GString) list = g_string_new (names);
  g_auto (GStrv) colors = NULL;
  guint n_named = 0;

  g_string_replace (list, " and ", ", ", 0);
  colors = g_strsplit (list->str, ", ", -1);
  for (guint i = 0; i < piece->n_stickers; i++)
    n_named += (guint) g_strv_contains (
        (const char *const *) colors,
        rubix_rgb_get_name (palette.colors[rubix_state_get_color (state, piece->stickers[i])]));
  return n_named == piece->n_stickers && n_named == g_strv_length (colors);
}

static gboolean
is_at (const RubixPuzzle *puzzle, const RubixPiece *piece, const char *place)
{
  static const char *const sides[] = { "top", "right", "front", "bottom", "left", "back" };

  for (guint face = 0; place != NULL && *place != '\0' && face < 6; face++) {
    const char *side = sides[strcspn ("URFDLB", rubix_puzzle_get_face (puzzle, face)->name)];

    if ((strstr (place, side) != NULL) != (piece->faces >> face & 1))
      return FALSE;
  }
  return TRUE;
}

static gboolean
is_lit (const RubixStep *step, const RubixState *state, const char *names, const char *place)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);

  for (guint i = 0; step->marks != NULL && i < rubix_puzzle_count_pieces (puzzle); i++) {
    const RubixPiece *piece = rubix_puzzle_get_piece (puzzle, i);

    if (piece->n_stickers > 1 && rubix_marks_contain (step->marks, piece->stickers[0]) &&
        is_at (puzzle, piece, place) && is_called (state, piece, names))
      return TRUE;
  }
  return FALSE;
}

/* @state is at the start of @step. */
static void
check_words (TestLessons *self, const RubixStep *step, const RubixState *state)
{
  static GRegex *pattern;
  g_autofree char *words = g_strjoin ("\n", step->title, step->explanation, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (pattern == NULL)
    pattern = g_regex_new ("the ((?:(?&color), )?(?&color) and (?&color)) (?:edge|corner)\\b"
                           "(?: \\((.*?)\\))?(?(DEFINE)(?<color>(?:light |dark )?\\w+))",
                           G_REGEX_OPTIMIZE, 0, NULL);
  g_assert_true (*step->title != '\0' && *step->explanation != '\0');
  g_assert_null (strchr (words, '{'));
  for (g_regex_match (pattern, words, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL)) {
    g_autofree char *names = g_match_info_fetch (match, 1);
    g_autofree char *place = g_match_info_fetch (match, 2);

    if (!is_lit (step, state, names, place))
      g_error ("The %s piece is not lit, or not where this says: %s", names, words);
    self->n_named_pieces++;
  }
}

static gboolean
is_regrip (const RubixStep *step, const RubixPuzzle *puzzle)
{
  return rubix_algorithm_count_turns (step->moves, puzzle, G_MAXUINT) == 0;
}

static void
check_step (TestLessons *self, const RubixSolution *lesson, guint index, const RubixState *state)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (state);
  const RubixStep *step = rubix_solution_get_step (lesson, index);

  check_words (self, step, state);
  if (step->algorithm != NULL)
    g_hash_table_add (self->algorithms, g_strdup (step->algorithm));
  if (step->case_name != NULL)
    g_hash_table_add (self->cases, g_strdup (step->case_name));
  if (!is_regrip (step, puzzle))
    return;
  self->n_regrips++;
  g_assert_true (self->joins_rotations || rubix_algorithm_get_length (step->moves) == 1);
  g_assert_cmpuint (index + 1, <, rubix_solution_count_steps (lesson));
  g_assert_false (is_regrip (rubix_solution_get_step (lesson, index + 1), puzzle));
}

void
test_lessons_check (TestLessons *self, const RubixSolution *lesson, const RubixState *start,
                    guint color)
{
  g_autoptr (RubixState) state = rubix_state_copy (start);
  guint next = 0;

  if (self->algorithms == NULL) {
    self->algorithms = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    self->cases = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  }
  for (const TestStage *stage = self->stages; stage->name != NULL; stage++) {
    const gboolean was_done = stage->goal (state, color);

    for (; next < rubix_solution_count_steps (lesson) &&
           g_str_equal (rubix_solution_get_step (lesson, next)->stage, stage->name);
         next++) {
      g_assert_false (was_done);
      check_step (self, lesson, next, state);
      rubix_algorithm_apply (rubix_solution_get_step (lesson, next)->moves, state);
    }
    for (const TestStage *earlier = self->stages; earlier <= stage; earlier++)
      g_assert_true (earlier->goal (state, color));
  }
  g_assert_cmpuint (next, ==, rubix_solution_count_steps (lesson));
  self->n_lessons++;
  self->n_steps += next;
  self->n_turns += rubix_algorithm_count_turns (rubix_solution_get_moves (lesson),
                                                rubix_state_get_puzzle (start), G_MAXUINT);
}

void
test_lessons_teach (TestLessons *self, const RubixState *start, guint color)
{
  g_autoptr (RubixSolution) lesson = test_lessons_solve (self, start, color);

  test_lessons_check (self, lesson, start, color);
}

double
test_lessons_measure (TestLessons *self, const char *puzzle, guint n_states)
{
  g_autoptr (RubixPuzzle) opened = test_open (puzzle);
  g_autoptr (GRand) random = g_rand_new_with_seed (5);
  const TestLessons before = *self;

  for (guint i = 0; i < n_states; i++) {
    g_autoptr (RubixState) state = test_random_state (opened, random);

    test_lessons_teach (self, state, i % rubix_puzzle_count_faces (opened));
  }
  g_test_message ("%s on the %s: %.1f turns; %.1f of %.1f steps are regrips; %u algorithms",
                  self->method, puzzle, (double) (self->n_turns - before.n_turns) / n_states,
                  (double) (self->n_regrips - before.n_regrips) / n_states,
                  (double) (self->n_steps - before.n_steps) / n_states,
                  g_hash_table_size (self->algorithms));
  return (double) (self->n_turns - before.n_turns) / n_states;
}

/* Returns how many steps the lesson had. */
static guint
follow_hint (TestLessons *self, RubixState *state, guint color)
{
  g_autoptr (RubixSolution) lesson = test_lessons_solve (self, state, color);
  const guint n_steps = rubix_solution_count_steps (lesson);

  test_lessons_check (self, lesson, state, color);
  for (guint i = 0; i < n_steps; i++) {
    rubix_algorithm_apply (rubix_solution_get_step (lesson, i)->moves, state);
    if (!is_regrip (rubix_solution_get_step (lesson, i), rubix_state_get_puzzle (state)))
      break;
  }
  return n_steps;
}

void
test_lessons_resume (TestLessons *self, const char *puzzle, guint n_states)
{
  g_autoptr (RubixPuzzle) opened = test_open (puzzle);
  g_autoptr (GRand) random = g_rand_new_with_seed (6);
  g_autoptr (GArray) grips = rubix_grips_list (opened);

  for (guint i = 0; i < n_states; i++) {
    g_autoptr (RubixState) state = test_random_state (opened, random);
    const guint color = i % rubix_puzzle_count_faces (opened);
    const guint n_steps = follow_hint (self, state, color);

    for (guint n_hints = 1; !rubix_state_is_solved (state); n_hints++) {
      const gint32 grip = g_rand_int_range (random, 0, (gint32) grips->len);

      g_assert_cmpuint (n_hints, <, 3 * n_steps + 10);
      if (i % 2 == 0)
        rubix_algorithm_apply (g_array_index (grips, RubixGrip, grip).rotations, state);
      follow_hint (self, state, color);
    }
  }
}
