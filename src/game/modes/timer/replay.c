#include "game/modes/timer/replay.h"

#include <glib/gi18n.h>

#include "game/modes/timer/cross-choice.h"
#include "game/timing/breakdown.h"

/* In milliseconds: a look at the scramble before anything moves, and the time that each rotation of
 * the inspection gets, since theirs were not kept. */
#define FIRST_LOOK 700
#define INSPECTION_STEP 250

/* Either a solve is played, or the cross of its scramble is shown. */
typedef struct {
  char *place; /* which solve it is */
  RubixTimedMoves *timed;
  RubixBreakdown *breakdown;
  gboolean should_solve;
  RubixState *scrambled;
} Topic;

struct _RubixReplay {
  RubixLearnMode parent_instance;

  /* The front ends may ask for the old card until the mode has been entered again. */
  Topic topic, coming;

  guint stage;
  RubixAlgorithm *stage_moves;
  RubixCrossChoice *crosses; /* NULL until they are found */
};

G_DEFINE_FINAL_TYPE (RubixReplay, rubix_replay, RUBIX_TYPE_LEARN_MODE)

static const RubixParts *
get_parts (RubixReplay *self)
{
  return rubix_mode_get_parts (RUBIX_MODE (self));
}

static const RubixPuzzle *
get_puzzle (RubixReplay *self)
{
  return rubix_document_get_puzzle (get_parts (self)->document);
}

static guint
count_played (RubixReplay *self)
{
  return rubix_document_count_played (rubix_learn_mode_get_document (RUBIX_LEARN_MODE (self)));
}

static const RubixSolveStage *
get_stage (RubixReplay *self, guint index)
{
  return &g_array_index (self->topic.breakdown->stages, RubixSolveStage, index);
}

/* The stage of the next move, or at the end that of the last. */
static void
follow_stage (RubixReplay *self)
{
  const guint move = MIN (count_played (self), self->topic.timed->times->len - 1);
  const RubixSolveStage *stage = get_stage (self, 0);

  for (self->stage = 0; move >= stage->first_move + stage->n_moves;)
    stage = get_stage (self, ++self->stage);
  g_clear_pointer (&self->stage_moves, rubix_algorithm_free);
  self->stage_moves = rubix_algorithm_new ();
  for (guint i = 0; i < stage->n_moves; i++)
    rubix_algorithm_append (self->stage_moves, rubix_algorithm_get_move (self->topic.timed->moves,
                                                                         stage->first_move + i));
}

/* A solve has no arrows, since the camera could not follow them at its pace. */
static void
rubix_replay_moved (RubixLearnMode *mode, const RubixChange *change)
{
  RubixReplay *self = RUBIX_REPLAY (mode);

  if (self->topic.timed == NULL) {
    rubix_cross_choice_point (self->crosses, mode);
    return;
  }
  follow_stage (self);
  rubix_learn_mode_point (mode, NULL, (RubixMove){ 0 });
}

static GArray *
add_inspection (const RubixTimedMoves *timed)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (timed->start);
  GArray *times = g_array_copy (timed->times);
  guint32 lead = FIRST_LOOK;

  for (guint i = 0; i < times->len; i++) {
    guint32 *time = &g_array_index (times, guint32, i);
    const gboolean is_inspecting =
        *time == 0 && rubix_puzzle_is_rotation (puzzle, rubix_algorithm_get_move (timed->moves, i));

    *time += lead;
    lead += is_inspecting ? INSPECTION_STEP : 0;
  }
  return times;
}

static void
play_solve (RubixReplay *self)
{
  g_autoptr (GArray) times = add_inspection (self->topic.timed);

  follow_stage (self);
  rubix_learn_mode_show (RUBIX_LEARN_MODE (self), self->topic.timed->start,
                         self->topic.timed->moves);
  rubix_player_set_times (get_parts (self)->player, times);
  rubix_player_set_playing (get_parts (self)->player, TRUE);
}

static void
crosses_found_cb (RubixLearnMode *mode, RubixCrossChoice *crosses)
{
  RUBIX_REPLAY (mode)->crosses = crosses;
  rubix_cross_choice_show (crosses, mode);
}

static void
forget_topic (RubixReplay *self)
{
  g_clear_pointer (&self->topic.place, g_free);
  g_clear_pointer (&self->topic.timed, rubix_timed_moves_free);
  g_clear_pointer (&self->topic.breakdown, rubix_breakdown_free);
  g_clear_pointer (&self->topic.scrambled, rubix_state_free);
  g_clear_pointer (&self->stage_moves, rubix_algorithm_free);
  g_clear_pointer (&self->crosses, rubix_cross_choice_free);
}

static gboolean
rubix_replay_begin (RubixLearnMode *mode, const char *argument, GError **error)
{
  RubixReplay *self = RUBIX_REPLAY (mode);

  forget_topic (self);
  self->topic = self->coming;
  self->coming = (Topic){ 0 };
  if (self->topic.timed != NULL)
    play_solve (self);
  else
    rubix_cross_choice_find (mode, self->topic.scrambled, crosses_found_cb);
  return TRUE;
}

/* Takes over @topic. The learner has no subject meanwhile, so the Learn view does not follow. */
static gboolean
turn_on (RubixReplay *self, Topic topic, const RubixTimedSolve *solve, guint number, GError **error)
{
  g_autofree char *result = rubix_timing_to_text (solve->timing);

  self->coming = topic;
  /* Translators: a solve's number in its session, and its time. */
  self->coming.place = g_strdup_printf (_ ("Solve %u · %s"), number, result);
  rubix_learner_set_subject (get_parts (self)->learner, (RubixSubject){ .stage = RUBIX_NONE });
  return rubix_mode_switch (RUBIX_MODE (self), RUBIX_MODE_REPLAY, NULL, error);
}

gboolean
rubix_replay_show_solve (RubixReplay *self, const RubixTimedSolve *solve, guint number,
                         GError **error)
{
  Topic topic = { .timed = rubix_timed_moves_read (solve, get_puzzle (self), error) };

  if (topic.timed == NULL)
    return FALSE;
  topic.breakdown = rubix_breakdown_new_for_moves (solve, topic.timed);
  topic.should_solve = solve->case_name == NULL && solve->timing.penalty != RUBIX_PENALTY_DNF;
  return turn_on (self, topic, solve, number, error);
}

gboolean
rubix_replay_show_cross (RubixReplay *self, const RubixTimedSolve *solve, guint number,
                         GError **error)
{
  g_autoptr (RubixAlgorithm) scramble =
      rubix_timed_solve_read_scramble (solve, get_puzzle (self), error);
  Topic topic = { 0 };

  if (scramble == NULL)
    return FALSE;
  topic.scrambled = rubix_state_new_solved (get_puzzle (self));
  rubix_algorithm_apply (scramble, topic.scrambled);
  return turn_on (self, topic, solve, number, error);
}

/* The card. */

static char *
format_time (guint32 time)
{
  g_autofree char *text = rubix_milliseconds_to_text (time);

  /* Translators: seconds, as in "2.41 s". The space does not break. */
  return strchr (text, ':') == NULL ? g_strdup_printf (_ ("%s s"), text) : g_steal_pointer (&text);
}

static char *
describe_stage (const RubixSolveStage *stage)
{
  g_autofree char *time = format_time (stage->time);
  g_autofree char *turns =
      g_strdup_printf (ngettext ("%u turn", "%u turns", stage->n_turns), stage->n_turns);
  g_autofree char *paused = format_time (stage->pauses);
  /* Translators: %s is a time, as in "2.41 s". */
  g_autofree char *pauses = g_strdup_printf (_ ("%s in pauses"), paused);

  if (stage->n_turns == 0)
    return g_strdup (_ ("Skipped"));
  return g_strjoin (" · ", time, turns, stage->pauses > 0 ? pauses : NULL, NULL);
}

static char *
list_stages (RubixReplay *self)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < self->topic.breakdown->stages->len; i++) {
    g_autofree char *facts = describe_stage (get_stage (self, i));

    g_string_append_printf (text, "%s%u. %s: %s", i > 0 ? "\n" : "", i + 1,
                            get_stage (self, i)->title, facts);
  }
  return g_string_free (text, FALSE);
}

static void
describe_solve (RubixReplay *self, RubixLearnCard *card)
{
  const guint n_stages = self->topic.breakdown->stages->len;
  const RubixSolveStage *stage = get_stage (self, self->stage);

  if (n_stages > 1)
    card->title = g_strdup_printf (_ ("Stage %u of %u"), self->stage + 1, n_stages);
  card->action = g_strdup (stage->title);
  if (self->topic.should_solve && !self->topic.timed->ends_solved)
    card->note = g_strdup (_ ("The moves that were kept do not solve this scramble."));
  card->detail = n_stages > 1 ? list_stages (self) : describe_stage (stage);
  card->moves = self->stage_moves;
  card->played = count_played (self) - stage->first_move;
  card->has_playback = TRUE;
}

static void
rubix_replay_describe (RubixLearnMode *mode, RubixLearnCard *card)
{
  RubixReplay *self = RUBIX_REPLAY (mode);

  card->place = g_strdup (self->topic.place);
  if (self->topic.timed != NULL)
    describe_solve (self, card);
  else
    rubix_cross_choice_describe (self->crosses, mode, card);
}

/* Input. */

/* The timer's keys for looking back go on working, and that for the Learn view does not. */
static void
rubix_replay_bind_keys (RubixMode *mode, RubixKeyMap *keys)
{
  static const RubixBinding bindings[] = {
    { "space", "play" },        { "enter", "next" },     { "ctrl+r", "show-replay" },
    { "ctrl+x", "show-cross" }, { "f6", "show-lesson" }, { NULL },
  };

  rubix_key_map_bind_all (keys, bindings);
}

static void
rubix_replay_next (RubixMode *mode)
{
  RubixReplay *self = RUBIX_REPLAY (mode);

  if (self->crosses != NULL)
    rubix_cross_choice_swap (self->crosses, RUBIX_LEARN_MODE (mode));
}

static gboolean
rubix_replay_can_undo (RubixMode *mode)
{
  return count_played (RUBIX_REPLAY (mode)) > 0;
}

static void
rubix_replay_undo (RubixMode *mode)
{
  rubix_player_step (rubix_mode_get_parts (mode)->player, FALSE);
}

static void
rubix_replay_finalize (GObject *object)
{
  forget_topic (RUBIX_REPLAY (object));
  G_OBJECT_CLASS (rubix_replay_parent_class)->finalize (object);
}

static void
rubix_replay_class_init (RubixReplayClass *klass)
{
  RubixModeClass *mode_class = RUBIX_MODE_CLASS (klass);
  RubixLearnModeClass *learn_class = RUBIX_LEARN_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_replay_finalize;
  mode_class->id = RUBIX_MODE_REPLAY;
  mode_class->kept_sections = 1U << RUBIX_SECTION_PLAYBACK | 1U << RUBIX_SECTION_VIEW;
  mode_class->bind_keys = rubix_replay_bind_keys;
  mode_class->can_undo = rubix_replay_can_undo;
  mode_class->undo = rubix_replay_undo;
  mode_class->next = rubix_replay_next;
  learn_class->begin = rubix_replay_begin;
  learn_class->describe = rubix_replay_describe;
  learn_class->moved = rubix_replay_moved;
}

static void
rubix_replay_init (RubixReplay *self)
{
}
