#include "game/player.h"

#define SECONDS_PER_MOVE 0.5

/* The share of that time that the layer is turning. */
#define TURNING_SHARE 0.75

/* A hand takes no longer over a turn, however long it waits before the next. */
#define MAX_TIMED_TURN_SECONDS 0.15

struct _RubixPlayer {
  GObject parent_instance;

  RubixDocument *document;
  gboolean skips_turns;
  double speed;
  guint jumped_from;
  guint timer; /* 0 unless playing */

  GArray *times; /* NULL for an even pace */
  gint64 origin; /* the monotonic time that they count from, so that delays do not add up */
};

G_DEFINE_FINAL_TYPE (RubixPlayer, rubix_player, G_TYPE_OBJECT)

enum {
  PROP_LENGTH = 1,
  PROP_PLAYED,
  PROP_PLAYING,
  PROP_SPEED,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

RubixPlayback
rubix_player_get_playback (RubixPlayer *self)
{
  const RubixEdit *edit =
      self->document != NULL && rubix_document_get_puzzle (self->document) != NULL
          ? rubix_history_get_latest (rubix_document_get_history (self->document))
          : NULL;
  const guint length = edit != NULL ? rubix_algorithm_get_length (edit->moves) : 0;
  const RubixPuzzle *puzzle;
  guint played;

  if (length == 0 || (self->skips_turns && length == 1 && edit->type == RUBIX_EDIT_MOVES))
    return (RubixPlayback){ .jumped_from = RUBIX_NONE };
  puzzle = rubix_document_get_puzzle (self->document);
  played = rubix_document_count_played (self->document);
  return (RubixPlayback){ edit,
                          played,
                          length,
                          self->timer != 0,
                          self->jumped_from,
                          rubix_algorithm_count_written (edit->moves, puzzle, played),
                          rubix_algorithm_count_written (edit->moves, puzzle, length) };
}

static void
pause_timer (RubixPlayer *self)
{
  if (self->timer == 0)
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PLAYING]);
}

static void
state_changed_cb (RubixPlayer *self, const RubixChange *change)
{
  if (change->cause != RUBIX_CAUSE_PLAYBACK) {
    pause_timer (self);
    self->jumped_from = RUBIX_NONE;
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LENGTH]);
  }
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PLAYED]);
}

void
rubix_player_set_document (RubixPlayer *self, RubixDocument *document, gboolean skips_turns)
{
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_set_object (&self->document, document);
  self->skips_turns = skips_turns;
  g_clear_pointer (&self->times, g_array_unref);
  if (document != NULL)
    g_signal_connect_object (document, "state-changed", G_CALLBACK (state_changed_cb), self,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  state_changed_cb (self, &(RubixChange){ RUBIX_CAUSE_OPEN });
}

void
rubix_player_set_times (RubixPlayer *self, GArray *times)
{
  g_return_if_fail (times->len == rubix_player_get_playback (self).length);

  pause_timer (self);
  g_clear_pointer (&self->times, g_array_unref);
  self->times = g_array_ref (times);
}

static void
go_to (RubixPlayer *self, guint played, guint jumped_from)
{
  const RubixPlayback playback = rubix_player_get_playback (self);
  const guint target = MIN (played, playback.length);

  if (target == playback.played)
    return;
  pause_timer (self);
  self->jumped_from = jumped_from != target ? jumped_from : RUBIX_NONE;
  rubix_document_seek (self->document, target);
}

void
rubix_player_seek (RubixPlayer *self, guint played)
{
  const RubixPlayback playback = rubix_player_get_playback (self);

  go_to (self, played, playback.jumped_from != RUBIX_NONE ? playback.jumped_from : playback.played);
}

void
rubix_player_step (RubixPlayer *self, gboolean forward)
{
  const guint played = rubix_player_get_playback (self).played;

  go_to (self, forward ? played + 1 : MAX (played, 1) - 1, RUBIX_NONE);
}

static guint
count_played (RubixPlayer *self)
{
  return rubix_document_count_played (self->document);
}

/* How long after the origin @n_moves have been played. */
static GTimeSpan
get_time (RubixPlayer *self, guint n_moves)
{
  const guint32 time = n_moves > 0 ? g_array_index (self->times, guint32, n_moves - 1) : 0;

  return (GTimeSpan) ((double) time * G_TIME_SPAN_MILLISECOND / self->speed);
}

/* Until the next move, in milliseconds. */
static guint
get_delay (RubixPlayer *self)
{
  GTimeSpan left;

  if (self->times == NULL)
    return (guint) (1000 * SECONDS_PER_MOVE / self->speed);
  left = self->origin + get_time (self, count_played (self) + 1) - g_get_monotonic_time ();
  return (guint) CLAMP (left / G_TIME_SPAN_MILLISECOND, 0, G_MAXINT);
}

static gboolean
play_next_cb (gpointer user_data)
{
  RubixPlayer *self = user_data;
  const RubixPlayback playback = rubix_player_get_playback (self);
  const guint timer = self->timer;

  self->jumped_from = RUBIX_NONE;
  rubix_document_seek (self->document, playback.played + 1);
  if (playback.played + 1 == playback.length)
    pause_timer (self);
  /* Whoever follows the document may have paused too. */
  if (self->times == NULL || self->timer != timer)
    return G_SOURCE_CONTINUE;
  self->timer = g_timeout_add (get_delay (self), play_next_cb, self);
  return G_SOURCE_REMOVE;
}

void
rubix_player_set_playing (RubixPlayer *self, gboolean playing)
{
  const RubixPlayback playback = rubix_player_get_playback (self);

  pause_timer (self);
  if (!playing || playback.edit == NULL)
    return;
  if (playback.played == playback.length)
    rubix_document_seek (self->document, 0);
  if (self->times != NULL)
    self->origin = g_get_monotonic_time () - get_time (self, count_played (self));
  self->timer = g_timeout_add (get_delay (self), play_next_cb, self);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PLAYING]);
}

double
rubix_player_get_speed (RubixPlayer *self)
{
  return self->speed;
}

void
rubix_player_set_speed (RubixPlayer *self, double factor)
{
  g_return_if_fail (factor > 0);

  self->speed = factor;
  rubix_player_set_playing (self, self->timer != 0);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_SPEED]);
}

double
rubix_player_get_turn_seconds (RubixPlayer *self)
{
  const double longest = MAX_TIMED_TURN_SECONDS / self->speed;
  guint played;

  if (self->times == NULL)
    return TURNING_SHARE * SECONDS_PER_MOVE / self->speed;
  played = count_played (self);
  return played < self->times->len
             ? MIN (longest, TURNING_SHARE *
                                 (double) (get_time (self, played + 1) - get_time (self, played)) /
                                 G_TIME_SPAN_SECOND)
             : longest;
}

static void
rubix_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const RubixPlayback playback = rubix_player_get_playback (RUBIX_PLAYER (object));

  if (id == PROP_SPEED)
    g_value_set_double (value, RUBIX_PLAYER (object)->speed);
  else if (id == PROP_PLAYING)
    g_value_set_boolean (value, playback.playing);
  else
    g_value_set_uint (value, id == PROP_LENGTH ? playback.length : playback.played);
}

static void
rubix_player_finalize (GObject *object)
{
  g_clear_handle_id (&RUBIX_PLAYER (object)->timer, g_source_remove);
  g_clear_object (&RUBIX_PLAYER (object)->document);
  g_clear_pointer (&RUBIX_PLAYER (object)->times, g_array_unref);
  G_OBJECT_CLASS (rubix_player_parent_class)->finalize (object);
}

static void
rubix_player_class_init (RubixPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = rubix_player_get_property;
  object_class->finalize = rubix_player_finalize;
  props[PROP_LENGTH] = g_param_spec_uint ("length", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
  props[PROP_PLAYED] = g_param_spec_uint ("played", NULL, NULL, 0, G_MAXUINT, 0, G_PARAM_READABLE);
  props[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE, G_PARAM_READABLE);
  props[PROP_SPEED] =
      g_param_spec_double ("speed", NULL, NULL, 0, G_MAXDOUBLE, 1, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
rubix_player_init (RubixPlayer *self)
{
  self->speed = 1;
  self->jumped_from = RUBIX_NONE;
}

RubixPlayer *
rubix_player_new (void)
{
  return g_object_new (RUBIX_TYPE_PLAYER, NULL);
}
