#include "game/game.h"

#include <glib/gi18n.h>

#include "game/describe.h"
#include "game/mode-state.h"
#include "game/modes/registry.h"
#include "theory/posed/blocking.h"

#define RECENT (2 * G_TIME_SPAN_SECOND)

struct _RubixGame {
  GObject parent_instance;

  const RubixCommand *commands;
  RubixParts parts;
  RubixFindings *findings;

  GPtrArray *modes;
  RubixMode *mode;
  RubixMode *home; /* what that one goes back to: play, or the timer that it was entered from */

  RubixKeyMap *keys, *mode_keys; /* made when they are first needed */
  RubixPrefix prefix;
  gint64 latest_ending; /* monotonic time, or 0 */
  guint clock_source;   /* 0 while no clock is ticking */
};

G_DEFINE_FINAL_TYPE (RubixGame, rubix_game, G_TYPE_OBJECT)

enum {
  PROP_MODE = 1,
  PROP_STATUS,
  PROP_ACTIVITY,
  PROP_KEYS,
  N_PROPS
};

static GParamSpec *props[N_PROPS];
static guint commands_changed_signal;

RubixPreferences *
rubix_game_get_preferences (RubixGame *self)
{
  return self->parts.preferences;
}

const RubixCommand *
rubix_game_get_commands (RubixGame *self)
{
  return self->commands;
}

RubixDocument *
rubix_game_get_document (RubixGame *self)
{
  return self->parts.document;
}

RubixStore *
rubix_game_get_store (RubixGame *self)
{
  return self->parts.store;
}

RubixPlayer *
rubix_game_get_player (RubixGame *self)
{
  return self->parts.player;
}

RubixViewport *
rubix_game_get_viewport (RubixGame *self)
{
  return self->parts.viewport;
}

RubixTask *
rubix_game_get_task (RubixGame *self)
{
  return self->parts.task;
}

RubixFindings *
rubix_game_get_findings (RubixGame *self)
{
  return self->findings;
}

RubixMessenger *
rubix_game_get_messenger (RubixGame *self)
{
  return self->parts.messenger;
}

RubixTextReader *
rubix_game_get_reader (RubixGame *self)
{
  return self->parts.reader;
}

RubixLearner *
rubix_game_get_learner (RubixGame *self)
{
  return self->parts.learner;
}

RubixTableBuilder *
rubix_game_get_table_builder (RubixGame *self)
{
  return self->parts.table_builder;
}

RubixTimes *
rubix_game_get_times (RubixGame *self)
{
  return self->parts.times;
}

const RubixPuzzle *
rubix_game_get_puzzle (RubixGame *self)
{
  return rubix_document_get_puzzle (self->parts.document);
}

const RubixState *
rubix_game_get_state (RubixGame *self)
{
  return rubix_document_get_state (self->parts.document);
}

const RubixHistory *
rubix_game_get_history (RubixGame *self)
{
  return rubix_document_get_history (self->parts.document);
}

const RubixPalette *
rubix_game_get_palette (RubixGame *self)
{
  return rubix_document_get_palette (self->parts.document);
}

/* Modes. */

static const RubixModeClass *
get_class (RubixGame *self)
{
  return RUBIX_MODE_GET_CLASS (self->mode);
}

static RubixScene
get_scene (gpointer user_data)
{
  RubixGame *self = user_data;
  RubixScene scene = { rubix_state_get_colors (rubix_game_get_state (self)) };

  if (get_class (self)->decorate != NULL)
    get_class (self)->decorate (self->mode, &scene);
  return scene;
}

void
rubix_game_update_commands (RubixGame *self)
{
  g_signal_emit (self, commands_changed_signal, 0);
}

static void
mode_updated_cb (RubixGame *self)
{
  g_clear_pointer (&self->mode_keys, rubix_key_map_free);
  /* Clicks change the colors without a turn. */
  if (get_scene (self).takes_clicks)
    rubix_viewport_snap (self->parts.viewport);
  else
    rubix_viewport_redecorate (self->parts.viewport);
  rubix_game_update_commands (self);
}

/* Unlike erasing the prefix, this is nothing that an Esc could have been meant for. */
static void
use_up_prefix (RubixGame *self)
{
  if (rubix_prefix_is_empty (self->prefix))
    return;
  self->prefix = RUBIX_NO_PREFIX;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ACTIVITY]);
}

static RubixMode *
find_mode_by_id (RubixGame *self, const char *id)
{
  for (guint i = 0; i < self->modes->len; i++)
    if (g_str_equal (rubix_mode_get_id (self->modes->pdata[i]), id))
      return self->modes->pdata[i];
  g_return_val_if_reached (self->mode);
}

static gboolean
is_playing_freely (RubixGame *self)
{
  return g_str_equal (rubix_mode_get_id (self->mode), RUBIX_MODE_PLAY);
}

RubixAttempt
rubix_game_get_attempt (RubixGame *self)
{
  return rubix_game_get_puzzle (self) != NULL && is_playing_freely (self)
             ? rubix_attempt_find (rubix_game_get_history (self), g_get_real_time ())
             : (RubixAttempt){ 0 };
}

static void update_clock (gpointer game);

static void
wait_for_next_second (gpointer game)
{
  RubixGame *self = game;
  const RubixAttempt attempt = rubix_game_get_attempt (self);

  self->clock_source =
      attempt.ticking
          ? g_timeout_add_once (1000 - (guint) (attempt.time / 1000 % 1000), update_clock, self)
          : 0;
}

/* Tells of the attempt, and does so again when its clock comes to the next second. Finding it takes
 * a walk through the history, which a script must not pay for with each move. */
static void
update_clock (gpointer game)
{
  RubixGame *self = game;

  g_clear_handle_id (&self->clock_source, g_source_remove);
  self->clock_source = g_idle_add_once (wait_for_next_second, self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ACTIVITY]);
}

static gboolean
enter_mode (RubixGame *self, RubixMode *mode, const char *argument, GError **error)
{
  rubix_player_set_document (self->parts.player, self->parts.document, TRUE);
  if (mode != self->mode && get_class (self)->leave != NULL)
    get_class (self)->leave (self->mode);
  self->mode = mode;
  return get_class (self)->enter == NULL || get_class (self)->enter (mode, argument, error);
}

static gboolean
switch_mode (gpointer game, const char *id, const char *argument, GError **error)
{
  RubixGame *self = game;
  RubixMode *old = self->mode;
  const gboolean was_stand_in = get_scene (self).is_stand_in;
  RubixMode *play = find_mode_by_id (self, RUBIX_MODE_PLAY);
  RubixMode *home = old == play || RUBIX_MODE_GET_CLASS (old)->dismiss != NULL ? old : self->home;
  const gboolean entered =
      enter_mode (self, id != NULL ? find_mode_by_id (self, id) : self->home, argument, error);

  if (!entered)
    enter_mode (self, home, NULL, NULL);
  self->home = self->mode == play || get_class (self)->dismiss != NULL ? play : home;
  if (was_stand_in || get_scene (self).is_stand_in)
    rubix_viewport_snap (self->parts.viewport);
  if (RUBIX_MODE_GET_CLASS (old)->save != NULL || get_class (self)->save != NULL)
    rubix_store_mark_changed (self->parts.store);
  if (self->mode != old) {
    use_up_prefix (self);
    rubix_game_note_ending (self);
    rubix_mode_set_active (old, FALSE);
    rubix_mode_set_active (self->mode, TRUE);
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_MODE]);
    update_clock (self);
  }
  mode_updated_cb (self);
  return entered;
}

void
rubix_game_add_mode (RubixGame *self, GType type)
{
  RubixMode *mode = rubix_mode_new (type, &self->parts, switch_mode, self);

  g_signal_connect_swapped (mode, "updated", G_CALLBACK (mode_updated_cb), self);
  g_ptr_array_add (self->modes, mode);
}

gpointer
rubix_game_find_mode (RubixGame *self, GType type)
{
  for (guint i = 0; i < self->modes->len; i++)
    if (G_OBJECT_TYPE (self->modes->pdata[i]) == type)
      return self->modes->pdata[i];
  return NULL;
}

RubixMode *
rubix_game_get_mode (RubixGame *self)
{
  return self->mode;
}

void
rubix_game_leave_mode (RubixGame *self)
{
  if (!is_playing_freely (self))
    switch_mode (self, RUBIX_MODE_PLAY, NULL, NULL);
}

static void
saving_cb (RubixGame *self, RubixRecord *record)
{
  rubix_modes_save (self->modes, self->mode, record);
}

static void
opened_cb (RubixGame *self, const RubixRecord *record)
{
  RubixMode *resumed = rubix_modes_restore (self->modes, record);

  if (resumed != NULL)
    switch_mode (self, rubix_mode_get_id (resumed), RUBIX_MODE_RESUME, NULL);
}

/* Input. */

const RubixKeyMap *
rubix_game_get_key_map (RubixGame *self)
{
  if (self->keys == NULL)
    self->keys = rubix_key_map_new (rubix_game_get_puzzle (self), self->parts.preferences);
  return self->keys;
}

const RubixKeyMap *
rubix_game_get_mode_keys (RubixGame *self)
{
  if (get_class (self)->bind_keys == NULL)
    return rubix_game_get_key_map (self);
  if (self->mode_keys == NULL) {
    self->mode_keys = rubix_key_map_new_subset (rubix_game_get_key_map (self), self->commands,
                                                get_class (self)->kept_sections);
    get_class (self)->bind_keys (self->mode, self->mode_keys);
  }
  return self->mode_keys;
}

static void
forget_keys (RubixGame *self)
{
  g_clear_pointer (&self->keys, rubix_key_map_free);
  g_clear_pointer (&self->mode_keys, rubix_key_map_free);
}

gboolean
rubix_game_filter_key (RubixGame *self, const RubixKeyEvent *event)
{
  return get_class (self)->filter_key != NULL && get_class (self)->filter_key (self->mode, event);
}

/* A single turn is seen to be tried, unless the picture is of something else. */
static void
bounce (RubixGame *self, const RubixAlgorithm *moves)
{
  if (rubix_algorithm_get_length (moves) == 1 && !get_scene (self).is_stand_in)
    rubix_viewport_bounce (self->parts.viewport, rubix_algorithm_get_move (moves, 0));
}

static gboolean
filter_move (RubixGame *self, const RubixAlgorithm *moves)
{
  return rubix_algorithm_get_length (moves) == 1 && get_class (self)->filter_move != NULL &&
         get_class (self)->filter_move (self->mode, rubix_algorithm_get_move (moves, 0));
}

gboolean
rubix_game_perform (RubixGame *self, const RubixAlgorithm *lead, const RubixAlgorithm *moves,
                    GError **error)
{
  const guint length = rubix_algorithm_get_length (moves);
  const gboolean is_stand_in = get_scene (self).is_stand_in;
  g_autoptr (RubixState) start = NULL;

  if (length > 0)
    use_up_prefix (self);
  if (lead != NULL && rubix_algorithm_get_length (lead) > 0) {
    start = rubix_state_new_solved (rubix_game_get_puzzle (self));
    rubix_algorithm_apply (lead, start);
    rubix_document_set_state (self->parts.document, start, moves);
    return TRUE;
  }
  /* A mode with a puzzle of its own is asked first, since the game's cannot be in the way there. */
  if (is_stand_in && filter_move (self, moves))
    return TRUE;
  if (!rubix_algorithm_check_blocking (moves, rubix_game_get_state (self), error)) {
    bounce (self, moves);
    return FALSE;
  }
  if (length > 0 && (is_stand_in || !filter_move (self, moves)))
    rubix_document_perform (self->parts.document, RUBIX_EDIT_MOVES, moves);
  return TRUE;
}

static void
grabbed_cb (RubixGame *self)
{
  rubix_player_set_playing (self->parts.player, FALSE);
}

static void
released_cb (RubixGame *self, const RubixMove *move)
{
  g_autoptr (RubixAlgorithm) moves = rubix_algorithm_new ();
  g_autoptr (GError) error = NULL;

  rubix_game_note_ending (self);
  if (move->amount != 0)
    rubix_algorithm_append (moves, *move);
  if (!rubix_game_perform (self, NULL, moves, &error))
    rubix_messenger_send (self->parts.messenger, RUBIX_MESSAGE_INFO, error->message);
}

static void
touched_cb (RubixGame *self, guint sticker, gboolean dragged)
{
  if (get_class (self)->touch != NULL)
    get_class (self)->touch (self->mode, sticker, dragged);
}

RubixPrefix
rubix_game_get_prefix (RubixGame *self)
{
  return self->prefix;
}

void
rubix_game_set_prefix (RubixGame *self, RubixPrefix prefix)
{
  if (prefix.layer == self->prefix.layer && prefix.is_wide == self->prefix.is_wide)
    return;
  if (rubix_prefix_is_empty (prefix))
    rubix_game_note_ending (self);
  self->prefix = prefix;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ACTIVITY]);
  rubix_game_update_commands (self);
}

char *
rubix_game_describe_activity (RubixGame *self)
{
  RubixAttempt attempt;

  if (self->prefix.layer > 0 && rubix_prefix_gives_amount (rubix_game_get_puzzle (self)))
    return g_strdup_printf (_ ("Turn by %u…"), self->prefix.layer);
  if (self->prefix.layer > 0)
    return g_strdup_printf (self->prefix.is_wide ? _ ("Wide turn to layer %u…") : _ ("Layer %u…"),
                            self->prefix.layer);
  if (self->prefix.is_wide)
    return g_strdup (_ ("Wide turn…"));
  if (rubix_task_is_running (self->parts.task))
    return g_strdup (rubix_task_get_activity (self->parts.task));
  attempt = rubix_game_get_attempt (self);
  return rubix_attempt_describe (&attempt);
}

gboolean
rubix_game_dismiss (RubixGame *self)
{
  if (!rubix_prefix_is_empty (self->prefix)) {
    rubix_game_set_prefix (self, RUBIX_NO_PREFIX);
  } else if (rubix_viewport_cancel_drag (self->parts.viewport)) {
    rubix_game_note_ending (self);
  } else if (rubix_player_get_playback (self->parts.player).playing &&
             !rubix_task_is_running (self->parts.task) &&
             RUBIX_MODE_GET_CLASS (self->home)->dismiss == NULL) {
    rubix_player_set_playing (self->parts.player, FALSE);
  } else if (get_class (self)->dismiss != NULL) {
    return get_class (self)->dismiss (self->mode);
  } else if (rubix_task_is_running (self->parts.task) || !is_playing_freely (self)) {
    rubix_task_cancel (self->parts.task);
    if (get_class (self)->cancel != NULL)
      get_class (self)->cancel (self->mode);
    else if (!is_playing_freely (self))
      rubix_mode_finish (self->mode);
  } else {
    return FALSE;
  }
  return TRUE;
}

void
rubix_game_note_ending (RubixGame *self)
{
  self->latest_ending = g_get_monotonic_time ();
}

gboolean
rubix_game_has_recent_ending (RubixGame *self)
{
  return self->latest_ending != 0 && g_get_monotonic_time () < self->latest_ending + RECENT;
}

/* Following the parts. */

/* Space scrambles, and is also the key that a person following the guide presses without looking.
 */
static gboolean
has_replaced_real_puzzle (RubixGame *self, const RubixChange *change)
{
  return change->cause == RUBIX_CAUSE_EDIT && change->edit->type == RUBIX_EDIT_SCRAMBLE &&
         rubix_history_is_real (rubix_game_get_history (self),
                                rubix_document_count_done (self->parts.document) - 1) &&
         !rubix_state_is_solved (change->edit->replaced);
}

static void
state_changed_cb (RubixGame *self, const RubixChange *change)
{
  use_up_prefix (self);
  rubix_task_cancel (self->parts.task);
  if (change->cause == RUBIX_CAUSE_OPEN) {
    forget_keys (self);
    rubix_viewport_open (self->parts.viewport);
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_KEYS]);
  } else if (!get_scene (self).is_stand_in) {
    rubix_mode_show_change (self->mode, change);
  }
  if (get_class (self)->state_changed != NULL)
    get_class (self)->state_changed (self->mode, change);
  else
    rubix_game_leave_mode (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_STATUS]);
  update_clock (self);
  rubix_announce_change (self->parts.messenger, change, rubix_game_get_puzzle (self));
  if (has_replaced_real_puzzle (self, change))
    rubix_messenger_send (self->parts.messenger, RUBIX_MESSAGE_INFO,
                          _ ("That replaced the colors of your puzzle. Undo brings them back."));
  rubix_game_update_commands (self);
}

static void
palette_changed_cb (RubixGame *self)
{
  if (get_class (self)->palette_changed != NULL)
    get_class (self)->palette_changed (self->mode);
}

static void
activity_changed_cb (RubixGame *self)
{
  if (!rubix_task_is_running (self->parts.task))
    rubix_game_note_ending (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_ACTIVITY]);
}

static void
playing_changed_cb (RubixGame *self)
{
  if (!rubix_player_get_playback (self->parts.player).playing)
    rubix_game_note_ending (self);
}

static void
preferences_changed_cb (RubixGame *self, const char *name)
{
  if (*name == '\0' || g_str_equal (name, rubix_option_get (RUBIX_OPTION_TURN_TIME)->name))
    rubix_viewport_set_turn_time (self->parts.viewport,
                                  rubix_preferences_get_turn_time (self->parts.preferences));
  if (rubix_game_get_puzzle (self) == NULL)
    return;
  for (guint i = 0; i < self->modes->len; i++)
    if (RUBIX_MODE_GET_CLASS (self->modes->pdata[i])->preference_changed != NULL)
      RUBIX_MODE_GET_CLASS (self->modes->pdata[i])
          ->preference_changed (self->modes->pdata[i], name);
  forget_keys (self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_KEYS]);
  rubix_viewport_redecorate (self->parts.viewport);
}

static void
rubix_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  RubixGame *self = RUBIX_GAME (object);

  if (id == PROP_MODE)
    g_value_set_object (value, self->mode);
  else if (id == PROP_ACTIVITY)
    g_value_take_string (value, rubix_game_describe_activity (self));
  else if (rubix_game_get_puzzle (self) == NULL)
    return;
  else if (id == PROP_STATUS)
    g_value_take_string (value, rubix_describe_status (rubix_game_get_history (self)));
  else
    g_value_set_pointer (value, (gpointer) rubix_game_get_key_map (self));
}

/* The last save may still have something to say, so it comes before any signal is disconnected. */
static void
rubix_game_dispose (GObject *object)
{
  RubixGame *self = RUBIX_GAME (object);

  rubix_store_save_all (self->parts.store, NULL, NULL);
  G_OBJECT_CLASS (rubix_game_parent_class)->dispose (object);
}

static void
rubix_game_finalize (GObject *object)
{
  RubixGame *self = RUBIX_GAME (object);

  g_clear_handle_id (&self->clock_source, g_source_remove);
  g_object_unref (self->findings);
  g_object_run_dispose (G_OBJECT (self->parts.task));
  g_ptr_array_unref (self->modes);
  forget_keys (self);
  rubix_parts_clear (&self->parts);
  G_OBJECT_CLASS (rubix_game_parent_class)->finalize (object);
}

static void
rubix_game_class_init (RubixGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rubix_game_get_property;
  object_class->dispose = rubix_game_dispose;
  object_class->finalize = rubix_game_finalize;
  props[PROP_MODE] = g_param_spec_object ("mode", NULL, NULL, RUBIX_TYPE_MODE, G_PARAM_READABLE);
  props[PROP_STATUS] = g_param_spec_string ("status", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_ACTIVITY] = g_param_spec_string ("activity", NULL, NULL, NULL, G_PARAM_READABLE);
  props[PROP_KEYS] = g_param_spec_pointer ("keys", NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);
  commands_changed_signal = g_signal_new ("commands-changed", RUBIX_TYPE_GAME, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
rubix_game_init (RubixGame *self)
{
  self->modes = g_ptr_array_new_with_free_func (g_object_unref);
}

static void
follow (RubixGame *self, gpointer part, const char *signal, GCallback callback)
{
  g_signal_connect_object (part, signal, callback, self, G_CONNECT_SWAPPED);
}

RubixGame *
rubix_game_new (RubixPreferences *preferences, const RubixCommand *commands, RubixGameFlags flags)
{
  RubixGame *self = g_object_new (RUBIX_TYPE_GAME, NULL);
  RubixParts *parts = &self->parts;

  self->commands = commands;
  rubix_parts_init (parts, preferences,
                    rubix_viewport_new ((flags & RUBIX_GAME_ISOMETRIC) != 0, get_scene, self),
                    (flags & RUBIX_GAME_IN_MEMORY) != 0, (flags & RUBIX_GAME_BACKGROUND) != 0);
  self->findings = rubix_findings_new (parts->document, parts->task);

  for (guint i = 0; rubix_mode_get_registered (i) != G_TYPE_NONE; i++)
    rubix_game_add_mode (self, rubix_mode_get_registered (i));
  self->mode = self->home = find_mode_by_id (self, RUBIX_MODE_PLAY);
  rubix_mode_set_active (self->mode, TRUE);
  rubix_player_set_document (parts->player, parts->document, TRUE);
  preferences_changed_cb (self, "");

  follow (self, preferences, "changed", G_CALLBACK (preferences_changed_cb));
  follow (self, parts->document, "state-changed", G_CALLBACK (state_changed_cb));
  follow (self, parts->document, "notify::palette", G_CALLBACK (palette_changed_cb));
  follow (self, parts->store, "saving", G_CALLBACK (saving_cb));
  follow (self, parts->store, "closing", G_CALLBACK (rubix_game_leave_mode));
  follow (self, parts->store, "opened", G_CALLBACK (opened_cb));
  follow (self, parts->player, "notify::length", G_CALLBACK (rubix_game_update_commands));
  follow (self, parts->player, "notify::playing", G_CALLBACK (playing_changed_cb));
  follow (self, parts->viewport, "grabbed", G_CALLBACK (grabbed_cb));
  follow (self, parts->viewport, "released", G_CALLBACK (released_cb));
  follow (self, parts->viewport, "touched", G_CALLBACK (touched_cb));
  follow (self, self->findings, "changed", G_CALLBACK (rubix_game_update_commands));
  follow (self, parts->task, "notify::activity", G_CALLBACK (activity_changed_cb));
  return self;
}
