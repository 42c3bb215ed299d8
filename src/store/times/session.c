#include "store/times/session.h"

RubixTimedSolve *
rubix_timed_solve_new (RubixTiming timing, gint64 start, const char *scramble, const char *comment)
{
  RubixTimedSolve *self = g_new0 (RubixTimedSolve, 1);

  self->timing = timing;
  self->start = start;
  self->scramble = g_strdup (scramble != NULL ? scramble : "");
  self->comment = g_strdup (comment != NULL ? comment : "");
  return self;
}

void
rubix_timed_solve_free (RubixTimedSolve *self)
{
  g_free (self->scramble);
  g_free (self->comment);
  g_free (self->moves);
  g_clear_pointer (&self->splits, g_array_unref);
  g_free (self->case_name);
  g_free (self);
}

RubixSession *
rubix_session_new (const char *name, const char *event)
{
  return rubix_session_copy (&(RubixSession){ .name = (char *) name, .event = (char *) event });
}

RubixSession *
rubix_session_copy (const RubixSession *self)
{
  RubixSession *copy = g_memdup2 (self, sizeof *self);

  copy->name = g_strdup (self->name);
  copy->event = g_strdup (self->event);
  copy->cases = g_strdup (self->cases);
  return copy;
}

void
rubix_session_free (RubixSession *self)
{
  g_free (self->name);
  g_free (self->event);
  g_free (self->cases);
  g_free (self);
}

RubixSessionLog *
rubix_session_log_new (RubixSession *session, const char *source)
{
  RubixSessionLog *self = g_new0 (RubixSessionLog, 1);

  self->session = session;
  self->solves = g_ptr_array_new_with_free_func ((GDestroyNotify) rubix_timed_solve_free);
  self->source = source;
  return self;
}

void
rubix_session_log_free (RubixSessionLog *self)
{
  rubix_session_free (self->session);
  g_ptr_array_unref (self->solves);
  g_free (self);
}
