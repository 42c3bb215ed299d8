#include "game/mode.h"

typedef struct {
  const RubixParts *parts;
  RubixSwitchFunc *switch_func;
  gpointer game;
  gboolean active;
} RubixModePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (RubixMode, rubix_mode, G_TYPE_OBJECT)

static GParamSpec *active_prop;
static guint updated_signal;

static RubixModePrivate *
get_private (RubixMode *self)
{
  return rubix_mode_get_instance_private (self);
}

static void
rubix_mode_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, rubix_mode_is_active (RUBIX_MODE (object)));
}

static void
rubix_mode_class_init (RubixModeClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = rubix_mode_get_property;
  active_prop = g_param_spec_boolean ("active", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, active_prop);
  updated_signal = g_signal_new ("updated", RUBIX_TYPE_MODE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
rubix_mode_init (RubixMode *self)
{
}

RubixMode *
rubix_mode_new (GType type, const RubixParts *parts, RubixSwitchFunc *func, gpointer game)
{
  RubixMode *self = g_object_new (type, NULL);

  *get_private (self) = (RubixModePrivate){ parts, func, game };
  return self;
}

const char *
rubix_mode_get_id (RubixMode *self)
{
  return RUBIX_MODE_GET_CLASS (self)->id;
}

gboolean
rubix_mode_is_active (RubixMode *self)
{
  return get_private (self)->active;
}

void
rubix_mode_set_active (RubixMode *self, gboolean active)
{
  if (get_private (self)->active == active)
    return;
  get_private (self)->active = active;
  g_object_notify_by_pspec (G_OBJECT (self), active_prop);
}

const RubixParts *
rubix_mode_get_parts (RubixMode *self)
{
  return get_private (self)->parts;
}

gboolean
rubix_mode_switch (RubixMode *self, const char *id, const char *argument, GError **error)
{
  return get_private (self)->switch_func (get_private (self)->game, id, argument, error);
}

void
rubix_mode_finish (RubixMode *self)
{
  if (rubix_mode_is_active (self))
    rubix_mode_switch (self, NULL, NULL, NULL);
}

void
rubix_mode_update (RubixMode *self)
{
  g_signal_emit (self, updated_signal, 0);
}

void
rubix_mode_show_change (RubixMode *self, const RubixChange *change)
{
  const RubixParts *parts = rubix_mode_get_parts (self);
  const gboolean on_timer =
      change->edit == NULL && rubix_player_get_playback (parts->player).playing;

  if (change->move.amount == 0)
    rubix_viewport_snap (parts->viewport);
  else
    rubix_viewport_turn (parts->viewport, change->move,
                         on_timer ? rubix_player_get_turn_seconds (parts->player)
                                  : rubix_viewport_get_turn_time (parts->viewport) / 1000.0);
}

gboolean
rubix_call_is_in_mode (const RubixCall *call)
{
  return rubix_mode_is_active (call->mode);
}
