#include "game/timing/event-clock.h"

/* An event that seems later than this comes from a clock that has jumped. */
#define MAX_LAG_MS 60000

struct RubixEventClock {
  gboolean has_offset;
  guint32 offset; /* from the events' clock to ours */
  guint32 time;
  guint idle_source; /* 0 once that event is over */
};

RubixEventClock *
rubix_event_clock_new (void)
{
  return g_new0 (RubixEventClock, 1);
}

void
rubix_event_clock_free (RubixEventClock *self)
{
  g_clear_handle_id (&self->idle_source, g_source_remove);
  g_free (self);
}

guint32
rubix_event_clock_get_now (void)
{
  return (guint32) (g_get_monotonic_time () / G_TIME_SPAN_MILLISECOND);
}

gint64
rubix_event_clock_get_date (guint32 time)
{
  return g_get_real_time () / G_TIME_SPAN_MILLISECOND -
         (gint32) (rubix_event_clock_get_now () - time);
}

static gboolean
forget_event_cb (gpointer user_data)
{
  ((RubixEventClock *) user_data)->idle_source = 0;
  return G_SOURCE_REMOVE;
}

/* The event that came the most promptly gives the truest offset. Drawing must not keep an event
 * from being forgotten, so that comes first. */
void
rubix_event_clock_note (RubixEventClock *self, guint32 time, gboolean is_in_use)
{
  const guint32 offset = rubix_event_clock_get_now () - time;

  if (!self->has_offset || (!is_in_use && offset - self->offset > MAX_LAG_MS))
    self->offset = offset;
  self->has_offset = TRUE;
  self->time = time + self->offset;
  if (self->idle_source == 0)
    self->idle_source = g_idle_add_full (G_PRIORITY_DEFAULT, forget_event_cb, self, NULL);
}

guint32
rubix_event_clock_get_time (const RubixEventClock *self)
{
  return self->idle_source != 0 ? self->time : rubix_event_clock_get_now ();
}
