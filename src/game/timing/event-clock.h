#pragma once

/* Events carry times from a clock that may be another computer's. This moves them onto the
 * program's own, so that they can be compared with the present, and keeps their differences. All
 * are in milliseconds, which wrap around. */

#include <glib.h>

typedef struct RubixEventClock RubixEventClock;

RubixEventClock *rubix_event_clock_new (void);
void rubix_event_clock_free (RubixEventClock *self);

guint32 rubix_event_clock_get_now (void);

/* A time of ours in milliseconds since 1970. */
gint64 rubix_event_clock_get_date (guint32 time);

/* Takes the @time of the event that is being handled. While the clock @is_in_use, events keep their
 * distance from those before. */
void rubix_event_clock_note (RubixEventClock *self, guint32 time, gboolean is_in_use);

/* That event's time, until the main loop is next idle; and otherwise the present. */
guint32 rubix_event_clock_get_time (const RubixEventClock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixEventClock, rubix_event_clock_free)
