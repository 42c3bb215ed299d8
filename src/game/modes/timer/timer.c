#include "game/modes/timer/timer.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "game/timing/event-clock.h"
#include "game/timing/sessions.h"
#include "solve/scramble/events.h"
#include "store/times/session-event.h"
#include "theory/posed/blocking.h"

struct _RubixTimer {
  RubixMode parent_instance;

  RubixTimerRules rules; /* of the present round */
  RubixStopwatch *watch;
  RubixEventClock *clock;
  gboolean has_releases;
  guint wake_source;
  guint call; /* the latest that was made in this inspection */

  RubixScrambleQueue *scrambles;
  guint n_cubes;
  RubixRound *round; /* NULL while its scramble is being made */

  /* On screen, these stay until Space is pressed. The first keeps a turn too many at the end of one
   * solve from starting the next, and the second hides a scramble until its inspection. */
  RubixState *ended, *solved;

  RubixTimerNews news;
};

G_DEFINE_FINAL_TYPE (RubixTimer, rubix_timer, RUBIX_TYPE_MODE)

static guint changed_signal, called_signal;

static const RubixParts *
get_parts (gpointer self)
{
  return rubix_mode_get_parts (self);
}

static const RubixPuzzle *
get_puzzle (gpointer self)
{
  return rubix_document_get_puzzle (get_parts (self)->document);
}

RubixTimerRules
rubix_timer_get_rules (RubixTimer *self)
{
  return self->rules;
}

static void
apply_rules (RubixTimer *self)
{
  self->rules = rubix_timer_rules_find (rubix_times_get_session (get_parts (self)->times),
                                        get_parts (self)->preferences);
  rubix_stopwatch_set_rules (self->watch,
                             (RubixWatchRules){ self->rules.inspects, self->has_releases });
}

static RubixWatchPhase
get_phase (const RubixTimer *self)
{
  return rubix_stopwatch_get_phase (self->watch);
}

gboolean
rubix_timer_is_idle (RubixTimer *self)
{
  return rubix_mode_is_active (RUBIX_MODE (self)) && get_phase (self) == RUBIX_WATCH_IDLE;
}

static gboolean
can_start (RubixTimer *self)
{
  return self->round != NULL && rubix_times_get_problem (get_parts (self)->times) == NULL;
}

static void
update (RubixTimer *self)
{
  rubix_mode_update (RUBIX_MODE (self));
  g_signal_emit (self, changed_signal, 0);
}

/* Rounds. */

/* What the scene has in the scramble's place, or NULL. */
static const RubixState *
get_resting (const RubixTimer *self)
{
  return self->ended != NULL ? self->ended : self->solved;
}

static void
stop_resting (RubixTimer *self)
{
  g_clear_pointer (&self->ended, rubix_state_free);
  g_clear_pointer (&self->solved, rubix_state_free);
}

static void
snap (RubixTimer *self)
{
  rubix_viewport_cancel_drag (get_parts (self)->viewport);
  rubix_viewport_snap (get_parts (self)->viewport);
}

/* Starts the present scramble afresh. */
static void
begin_round (RubixTimer *self)
{
  const RubixQueuedScramble *scramble = rubix_scramble_queue_get (self->scrambles);

  rubix_stopwatch_cancel (self->watch);
  apply_rules (self);
  g_clear_pointer (&self->round, rubix_round_free);
  g_clear_pointer (&self->solved, rubix_state_free);
  if (!self->rules.is_on_screen)
    stop_resting (self);
  if (scramble != NULL)
    self->round = rubix_round_new (scramble, get_puzzle (self), get_parts (self)->learner);
  if (scramble == NULL || (self->rules.is_on_screen && self->rules.inspects))
    self->solved = rubix_state_new_solved (get_puzzle (self));
}

static void
scramble_changed_cb (RubixTimer *self)
{
  if (!rubix_mode_is_active (RUBIX_MODE (self)))
    return;
  begin_round (self);
  if (self->ended == NULL)
    snap (self);
  update (self);
}

/* The solve is on the disk before anything shows it. */
static void
finish_round (RubixTimer *self, RubixTiming timing, gint64 start)
{
  RubixTimes *times = get_parts (self)->times;
  RubixTimedSolve *solve = self->round != NULL ? rubix_round_make_solve (self->round, timing, start)
                                               : rubix_timed_solve_new (timing, start, NULL, NULL);
  const RubixCase *row = self->round != NULL ? rubix_round_get_scramble (self->round)->row : NULL;
  guint bests;

  if (solve->moves != NULL)
    self->ended = rubix_state_copy (rubix_round_get_state (self->round));
  bests = rubix_times_add (times, solve);
  rubix_timer_news_tell (&self->news, rubix_times_get_statistics (times),
                         self->rules.has_several_cubes ? 0 : bests, row);
  rubix_scramble_queue_use (self->scrambles);
}

void
rubix_timer_add (RubixTimer *self, RubixTiming timing)
{
  finish_round (self, timing,
                rubix_event_clock_get_date (rubix_event_clock_get_now () - timing.time));
}

/* The stopwatch. */

static void follow_watch (RubixTimer *self);

static void
wake_cb (gpointer user_data)
{
  RubixTimer *self = user_data;

  self->wake_source = 0;
  rubix_stopwatch_advance (self->watch, rubix_event_clock_get_now ());
  follow_watch (self);
}

static void
follow_watch (RubixTimer *self)
{
  const guint32 now = rubix_event_clock_get_now ();
  const guint32 wait = rubix_stopwatch_get_wait (self->watch, now);
  const guint call = rubix_stopwatch_get_call (self->watch, now);
  g_autofree char *words = call > self->call ? rubix_timer_describe_call (call) : NULL;
  RubixTiming timing;
  guint32 start;

  g_clear_handle_id (&self->wake_source, g_source_remove);
  if (wait > 0)
    self->wake_source = g_timeout_add_once (wait, wake_cb, self);
  self->call = call;
  if (words != NULL)
    g_signal_emit (self, called_signal, 0, words);
  if (rubix_stopwatch_take_timing (self->watch, &timing, &start))
    finish_round (self, timing, rubix_event_clock_get_date (start));
  else
    update (self);
}

static gboolean
is_held (const RubixTimer *self)
{
  return rubix_stopwatch_get_hold (self->watch, rubix_event_clock_get_now ()) != RUBIX_HOLD_NONE;
}

void
rubix_timer_note_event (RubixTimer *self, guint32 time)
{
  rubix_event_clock_note (self->clock, time,
                          get_phase (self) != RUBIX_WATCH_IDLE || is_held (self));
}

static void
scramble_on_screen (RubixTimer *self)
{
  if (get_resting (self) == NULL || !can_start (self))
    return;
  stop_resting (self);
  if (self->rules.inspects)
    rubix_stopwatch_inspect (self->watch, rubix_event_clock_get_time (self->clock));
  snap (self);
  follow_watch (self);
}

static gboolean
press (RubixTimer *self, const char *key, guint32 time)
{
  const gboolean starts =
      g_str_equal (key, RUBIX_START_KEY) || g_str_equal (key, RUBIX_POINTER_KEY);

  rubix_timer_note_event (self, time);
  /* A time among numbers of moves would spoil their statistics. */
  if (starts && self->rules.counts_moves && get_phase (self) == RUBIX_WATCH_IDLE) {
    rubix_messenger_send (get_parts (self)->messenger, RUBIX_MESSAGE_REQUEST, "add-time");
    return TRUE;
  }
  if (self->rules.is_on_screen ||
      (starts && get_phase (self) == RUBIX_WATCH_IDLE && !can_start (self))) {
    if (starts)
      scramble_on_screen (self);
    return starts;
  }
  if (!rubix_stopwatch_press (self->watch, key, rubix_event_clock_get_time (self->clock)))
    return FALSE;
  follow_watch (self);
  return TRUE;
}

static void
release (RubixTimer *self, const char *key, guint32 time)
{
  const gboolean was_held = is_held (self);

  rubix_timer_note_event (self, time);
  rubix_stopwatch_release (self->watch, key, rubix_event_clock_get_time (self->clock));
  if (was_held)
    follow_watch (self);
}

void
rubix_timer_press (RubixTimer *self, guint32 time)
{
  if (rubix_mode_is_active (RUBIX_MODE (self)))
    press (self, RUBIX_POINTER_KEY, time);
}

void
rubix_timer_release (RubixTimer *self, guint32 time)
{
  release (self, RUBIX_POINTER_KEY, time);
}

static gboolean
rubix_timer_filter_key (RubixMode *mode, const RubixKeyEvent *event)
{
  if (event->is_down)
    return press (RUBIX_TIMER (mode), event->key, event->time);
  release (RUBIX_TIMER (mode), event->key, event->time);
  return FALSE;
}

void
rubix_timer_forget_held (RubixTimer *self)
{
  rubix_stopwatch_forget_held (self->watch);
  if (rubix_mode_is_active (RUBIX_MODE (self)))
    follow_watch (self);
}

void
rubix_timer_set_has_releases (RubixTimer *self, gboolean has_releases)
{
  self->has_releases = has_releases;
  rubix_stopwatch_set_rules (self->watch, (RubixWatchRules){ self->rules.inspects, has_releases });
  if (rubix_mode_is_active (RUBIX_MODE (self)))
    update (self);
}

/* A solve on screen that is given up is a DNF. An inspection that is broken off is nothing. */
static gboolean
rubix_timer_dismiss (RubixMode *mode)
{
  RubixTimer *self = RUBIX_TIMER (mode);
  RubixTiming timing;
  guint32 start;

  if (get_phase (self) == RUBIX_WATCH_RUNNING)
    rubix_stopwatch_stop (self->watch, rubix_event_clock_get_time (self->clock));
  if (rubix_stopwatch_take_timing (self->watch, &timing, &start)) {
    finish_round (self, (RubixTiming){ timing.time, RUBIX_PENALTY_DNF },
                  rubix_event_clock_get_date (start));
    return TRUE;
  }
  if (get_phase (self) == RUBIX_WATCH_IDLE)
    return FALSE;
  begin_round (self);
  snap (self);
  follow_watch (self);
  return TRUE;
}

/* The puzzle on screen. */

static gboolean
takes_turns (RubixTimer *self)
{
  return self->rules.is_on_screen && get_resting (self) == NULL && can_start (self);
}

static void
turn (RubixTimer *self, RubixMove move)
{
  const guint32 time = rubix_event_clock_get_time (self->clock);
  const gboolean is_rotation = rubix_puzzle_is_rotation (get_puzzle (self), move);

  if (get_phase (self) != RUBIX_WATCH_RUNNING && !is_rotation)
    rubix_stopwatch_start (self->watch, time);
  rubix_round_turn (self->round, move,
                    get_phase (self) == RUBIX_WATCH_RUNNING
                        ? rubix_stopwatch_get_elapsed (self->watch, time)
                        : 0);
  rubix_mode_show_change (RUBIX_MODE (self), &(RubixChange){ RUBIX_CAUSE_EDIT, .move = move });
  if (!is_rotation && rubix_round_is_done (self->round))
    rubix_stopwatch_stop (self->watch, time);
  follow_watch (self);
}

static gboolean
rubix_timer_filter_move (RubixMode *mode, RubixMove move)
{
  RubixTimer *self = RUBIX_TIMER (mode);

  if (!takes_turns (self))
    return TRUE;
  if (rubix_state_allows (rubix_round_get_state (self->round), move))
    turn (self, move);
  else
    rubix_viewport_bounce (get_parts (self)->viewport, move);
  return TRUE;
}

/* Moves that come all at once would make a time that nobody solved in. */
static gboolean
rubix_timer_take_text (RubixMode *mode, const char *text, GError **error)
{
  RubixTimer *self = RUBIX_TIMER (mode);
  g_autoptr (RubixAlgorithm) moves = NULL;

  if (!takes_turns (self))
    return rubix_refuse (error, RUBIX_ERROR_INPUT,
                         _ ("The timer takes no moves now. Press Ctrl+T to type in a time"));
  moves = rubix_text_reader_read_moves (get_parts (self)->reader, get_puzzle (self), text, error);
  if (moves == NULL ||
      !rubix_algorithm_check_blocking (moves, rubix_round_get_state (self->round), error))
    return FALSE;
  if (rubix_algorithm_count_written (moves, get_puzzle (self), rubix_algorithm_get_length (moves)) >
      1)
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("A timed solve takes one move at a time"));
  for (guint i = 0; i < rubix_algorithm_get_length (moves); i++)
    rubix_timer_filter_move (mode, rubix_algorithm_get_move (moves, i));
  return TRUE;
}

static void
rubix_timer_decorate (RubixMode *mode, RubixScene *scene)
{
  RubixTimer *self = RUBIX_TIMER (mode);

  if (get_resting (self) != NULL)
    scene->colors = rubix_state_get_colors (get_resting (self));
  else if (self->round != NULL)
    scene->colors =
        rubix_state_get_colors (self->rules.is_on_screen ? rubix_round_get_state (self->round)
                                                         : rubix_round_get_picture (self->round));
  scene->is_stand_in = TRUE;
  scene->takes_turns = self->round != NULL && takes_turns (self);
}

/* Scrambles and cases. */

RubixScrambleQueue *
rubix_timer_get_scrambles (RubixTimer *self)
{
  return self->scrambles;
}

guint
rubix_timer_get_cubes (RubixTimer *self)
{
  return self->n_cubes;
}

void
rubix_timer_set_cubes (RubixTimer *self, guint n_cubes)
{
  self->n_cubes = n_cubes;
  rubix_scramble_queue_prepare (self->scrambles, get_puzzle (self), n_cubes);
}

gboolean
rubix_timer_has_case (RubixTimer *self)
{
  return rubix_mode_is_active (RUBIX_MODE (self)) && self->round != NULL &&
         rubix_round_get_scramble (self->round)->row != NULL;
}

void
rubix_timer_reveal (RubixTimer *self)
{
  rubix_timer_news_clear (&self->news);
  rubix_round_reveal (self->round, get_parts (self)->learner);
  if (!self->rules.is_on_screen)
    snap (self);
  update (self);
}

/* The display. */

static RubixTimerStatus
get_status (RubixTimer *self)
{
  return (RubixTimerStatus){
    get_parts (self)->times,
    rubix_document_get_palette (get_parts (self)->document),
    self->watch,
    self->rules,
    self->has_releases,
    self->round,
    self->scrambles != NULL ? rubix_scramble_queue_get_excuse (self->scrambles) : NULL,
    &self->news,
    get_resting (self) == NULL,
  };
}

char *
rubix_timer_dup_clock (RubixTimer *self)
{
  const RubixTimerStatus status = get_status (self);

  return rubix_timer_status_dup_clock (&status);
}

RubixTimerDisplay *
rubix_timer_dup_display (RubixTimer *self)
{
  const RubixTimerStatus status = get_status (self);

  return rubix_timer_display_new (&status);
}

/* Following the session. */

static const char *
get_session_puzzle (RubixTimer *self)
{
  return rubix_session_event_get_puzzle (rubix_times_get_session (get_parts (self)->times)->event);
}

gboolean
rubix_timer_resume (RubixTimer *self, GError **error)
{
  g_autofree char *puzzle = g_strdup (get_session_puzzle (self));

  return rubix_store_open_puzzle (get_parts (self)->store, puzzle, error) &&
         (rubix_mode_is_active (RUBIX_MODE (self)) ||
          rubix_mode_switch (RUBIX_MODE (self), RUBIX_MODE_TIMER, NULL, error));
}

static void
times_changed_cb (RubixTimer *self)
{
  g_autoptr (GError) error = NULL;

  rubix_timer_news_check (&self->news, rubix_times_get_statistics (get_parts (self)->times));
  if (!rubix_timer_is_idle (self))
    return;
  if (g_str_equal (get_session_puzzle (self), rubix_puzzle_get_name (get_puzzle (self)))) {
    rubix_scramble_queue_prepare (self->scrambles, get_puzzle (self), self->n_cubes);
    update (self);
  } else if (!rubix_timer_resume (self, &error)) {
    rubix_messenger_send (get_parts (self)->messenger, RUBIX_MESSAGE_INFO, error->message);
    rubix_sessions_open_for_puzzle (get_parts (self)->times, get_puzzle (self));
  }
}

static void
rubix_timer_preference_changed (RubixMode *mode, const char *name)
{
  if (!rubix_timer_is_idle (RUBIX_TIMER (mode)) || !rubix_timer_rules_depend_on (name))
    return;
  begin_round (RUBIX_TIMER (mode));
  snap (RUBIX_TIMER (mode));
  update (RUBIX_TIMER (mode));
}

static gboolean
rubix_timer_enter (RubixMode *mode, const char *argument, GError **error)
{
  RubixTimer *self = RUBIX_TIMER (mode);
  RubixTimes *times = get_parts (self)->times;

  if (rubix_mode_is_active (mode))
    return TRUE;
  if (self->scrambles == NULL) {
    self->scrambles = rubix_scramble_queue_new (times);
    g_signal_connect_swapped (self->scrambles, "changed", G_CALLBACK (scramble_changed_cb), self);
    g_signal_connect_object (times, "changed", G_CALLBACK (times_changed_cb), self,
                             G_CONNECT_SWAPPED);
  }
  rubix_task_cancel (get_parts (self)->task);
  rubix_player_set_document (get_parts (self)->player, NULL, FALSE);
  if (rubix_times_get_problem (times) != NULL && !rubix_times_can_restore (times))
    rubix_times_reload (times);
  rubix_sessions_open_for_puzzle (times, get_puzzle (self));
  rubix_scramble_queue_prepare (self->scrambles, get_puzzle (self), self->n_cubes);
  begin_round (self);
  rubix_viewport_reset_camera (get_parts (self)->viewport);
  return TRUE;
}

static void
rubix_timer_leave (RubixMode *mode)
{
  RubixTimer *self = RUBIX_TIMER (mode);

  rubix_stopwatch_cancel (self->watch);
  g_clear_handle_id (&self->wake_source, g_source_remove);
  g_clear_pointer (&self->round, rubix_round_free);
  stop_resting (self);
}

/* The game's own puzzle is out of sight, so what happens to it does not matter here. */
static void
rubix_timer_state_changed (RubixMode *mode, const RubixChange *change)
{
}

static gboolean
rubix_timer_can_undo (RubixMode *mode)
{
  return rubix_timer_is_idle (RUBIX_TIMER (mode)) &&
         rubix_removals_can_undo (rubix_times_get_removals (get_parts (mode)->times));
}

static void
rubix_timer_undo (RubixMode *mode)
{
  g_autoptr (GError) error = NULL;
  const gboolean is_undone = rubix_sessions_undo_removal (get_parts (mode)->times, &error);

  rubix_messenger_send (get_parts (mode)->messenger, RUBIX_MESSAGE_INFO,
                        is_undone ? _ ("The solves are back") : error->message);
}

/* No key that a hand may brush does anything, unless it turns the puzzle on screen. */
static void
rubix_timer_bind_keys (RubixMode *mode, RubixKeyMap *keys)
{
  /* clang-format off */
  static const RubixBinding bindings[] = {
    { "+", "plus-two" }, { "ctrl+d", "dnf" }, { "ctrl+e", "comment" }, { "ctrl+w", "correct-time" },
    { "delete", "delete-solves" }, { "ctrl+t", "add-time" }, { "up", "newer" }, { "down", "older" },
    { "ctrl+n", "next-scramble" }, { "ctrl+p", "previous-scramble" }, { "ctrl+y", "copy-average" },
    { "ctrl+x", "show-cross" }, { "f6", "show-lesson" }, { "ctrl+r", "show-replay" },
    { "ctrl+o", "session" }, { "ctrl+k", "train" }, { "ctrl+g", "show-algorithm" },
    { "f3", "toggle-inspection" }, { "f4", "toggle-timed-puzzle" },
    { NULL },
  };
  /* clang-format on */

  if (!RUBIX_TIMER (mode)->rules.is_on_screen)
    rubix_key_map_remove_characters (keys);
  rubix_key_map_bind_all (keys, bindings);
}

static void
rubix_timer_finalize (GObject *object)
{
  RubixTimer *self = RUBIX_TIMER (object);

  rubix_timer_leave (RUBIX_MODE (self));
  rubix_event_clock_free (self->clock);
  rubix_stopwatch_free (self->watch);
  g_clear_object (&self->scrambles);
  rubix_timer_news_clear (&self->news);
  G_OBJECT_CLASS (rubix_timer_parent_class)->finalize (object);
}

static void
rubix_timer_class_init (RubixTimerClass *klass)
{
  RubixModeClass *mode_class = RUBIX_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rubix_timer_finalize;
  mode_class->id = RUBIX_MODE_TIMER;
  mode_class->enter = rubix_timer_enter;
  mode_class->leave = rubix_timer_leave;
  mode_class->dismiss = rubix_timer_dismiss;
  mode_class->kept_sections = 1U << RUBIX_SECTION_TURNS;
  mode_class->bind_keys = rubix_timer_bind_keys;
  mode_class->filter_key = rubix_timer_filter_key;
  mode_class->filter_move = rubix_timer_filter_move;
  mode_class->take_text = rubix_timer_take_text;
  mode_class->can_undo = rubix_timer_can_undo;
  mode_class->undo = rubix_timer_undo;
  mode_class->state_changed = rubix_timer_state_changed;
  mode_class->preference_changed = rubix_timer_preference_changed;
  mode_class->decorate = rubix_timer_decorate;
  changed_signal = g_signal_new ("changed", RUBIX_TYPE_TIMER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  called_signal = g_signal_new ("called", RUBIX_TYPE_TIMER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rubix_timer_init (RubixTimer *self)
{
  self->watch = rubix_stopwatch_new ();
  self->clock = rubix_event_clock_new ();
  self->has_releases = TRUE;
  self->n_cubes = RUBIX_MIN_ATTEMPT_CUBES;
}
