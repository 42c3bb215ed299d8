#include "game/modes/timer/round.h"

#include "notation/print.h"
#include "solve/scramble/start-grip.h"

struct RubixRound {
  RubixQueuedScramble scramble; /* a copy, with no moves */
  guint bottom_color;           /* of a case */
  RubixState *solved, *scrambled, *state;
  RubixState *concealed; /* NULL unless there is a case to hide */
  GString *moves;
  char *algorithm;
};

static RubixState *
hold_for_case (const RubixCaseSet *set, const RubixPuzzle *puzzle, guint color)
{
  g_autoptr (RubixAlgorithm) none = rubix_algorithm_new ();
  g_autoptr (RubixState) held = rubix_case_set_show (set, none, color);
  g_autofree guint8 *colors = rubix_state_dup_colors (held);

  return rubix_state_new (puzzle, colors);
}

RubixRound *
rubix_round_new (const RubixQueuedScramble *scramble, const RubixPuzzle *puzzle,
                 RubixLearner *learner)
{
  RubixRound *self = g_new0 (RubixRound, 1);

  self->scramble =
      (RubixQueuedScramble){ g_strdup (scramble->text), NULL, scramble->set, scramble->row };
  if (scramble->set != NULL) {
    rubix_learner_get_palette (learner, puzzle, &self->bottom_color);
    self->solved = hold_for_case (scramble->set, puzzle, self->bottom_color);
  } else {
    self->solved = rubix_state_new_solved (puzzle);
  }
  self->scrambled = rubix_state_copy (self->solved);
  rubix_algorithm_apply (scramble->moves, self->scrambled);
  self->state = rubix_state_copy (self->scrambled);
  if (scramble->set != NULL)
    self->concealed = rubix_case_set_conceal (scramble->set, self->scrambled);
  self->moves = g_string_new (NULL);
  return self;
}

void
rubix_round_free (RubixRound *self)
{
  g_free (self->scramble.text);
  rubix_state_free (self->solved);
  rubix_state_free (self->scrambled);
  rubix_state_free (self->state);
  g_clear_pointer (&self->concealed, rubix_state_free);
  g_string_free (self->moves, TRUE);
  g_free (self->algorithm);
  g_free (self);
}

const RubixQueuedScramble *
rubix_round_get_scramble (const RubixRound *self)
{
  return &self->scramble;
}

const RubixState *
rubix_round_get_state (const RubixRound *self)
{
  return self->state;
}

const RubixState *
rubix_round_get_picture (const RubixRound *self)
{
  return self->concealed != NULL && self->algorithm == NULL ? self->concealed : self->state;
}

char *
rubix_round_describe_grip (const RubixRound *self, const RubixPalette *palette)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (self->solved);
  const char *names[RUBIX_MAX_FACES], *held[RUBIX_MAX_FACES];

  rubix_palette_name_colors (palette, names);
  for (guint face = 0; self->scramble.set != NULL && face < rubix_puzzle_count_faces (puzzle);
       face++)
    held[face] = names[rubix_state_get_color (self->solved,
                                              rubix_puzzle_get_face (puzzle, face)->first_sticker)];
  return rubix_start_grip_describe (puzzle, self->scramble.set != NULL ? held : names);
}

void
rubix_round_turn (RubixRound *self, RubixMove move, guint32 time)
{
  if (self->moves->len > 0)
    g_string_append_c (self->moves, ' ');
  rubix_move_print (move, rubix_state_get_puzzle (self->state), self->moves);
  g_string_append_printf (self->moves, "@%u", time);
  rubix_state_turn (self->state, move);
}

gboolean
rubix_round_is_done (const RubixRound *self)
{
  return self->scramble.set != NULL
             ? rubix_case_set_is_done (self->scramble.set, self->scramble.row, self->state,
                                       self->bottom_color)
             : rubix_state_is_solved (self->state);
}

void
rubix_round_reveal (RubixRound *self, RubixLearner *learner)
{
  g_autoptr (GHashTable) own = rubix_learning_ref_algorithms (rubix_learner_get_learning (learner));
  const RubixCase *row;
  g_autoptr (RubixAlgorithm) way =
      rubix_case_set_find_way (self->scramble.set, self->scrambled, self->bottom_color, own, &row);

  g_free (self->algorithm);
  self->algorithm = way != NULL
                        ? rubix_algorithm_to_text (way, rubix_state_get_puzzle (self->scrambled))
                        : g_strdup (rubix_learner_get_moves (learner, self->scramble.row));
}

const char *
rubix_round_get_algorithm (const RubixRound *self)
{
  return self->algorithm;
}

RubixTimedSolve *
rubix_round_make_solve (const RubixRound *self, RubixTiming timing, gint64 start)
{
  RubixTimedSolve *solve = rubix_timed_solve_new (timing, start, self->scramble.text, NULL);

  solve->moves = self->moves->len > 0 ? g_strdup (self->moves->str) : NULL;
  solve->case_name = self->scramble.row != NULL ? g_strdup (self->scramble.row->name) : NULL;
  solve->had_help = self->algorithm != NULL;
  return solve;
}
