#include "game/timing/removals.h"

typedef struct {
  gint64 from, to;
  GArray *ids;
} Removal;

struct RubixRemovals {
  GArray *done; /* Removals, the latest last */
};

static void
removal_clear (gpointer data)
{
  g_clear_pointer (&((Removal *) data)->ids, g_array_unref);
}

RubixRemovals *
rubix_removals_new (void)
{
  RubixRemovals *self = g_new (RubixRemovals, 1);

  self->done = g_array_new (FALSE, FALSE, sizeof (Removal));
  g_array_set_clear_func (self->done, removal_clear);
  return self;
}

void
rubix_removals_free (RubixRemovals *self)
{
  g_array_unref (self->done);
  g_free (self);
}

static gboolean
set_done (const Removal *removal, RubixDatabase *database, gboolean is_done, GError **error)
{
  if (removal->ids == NULL)
    return rubix_database_set_session_deleted (database, removal->from, is_done, error);
  if (removal->to == 0)
    return rubix_database_set_solves_deleted (database, removal->ids, is_done, error);
  return rubix_database_move_solves (database, removal->ids, is_done ? removal->to : removal->from,
                                     error);
}

gboolean
rubix_removals_remove (RubixRemovals *self, RubixDatabase *database, gint64 from, GArray *ids,
                       gint64 to, GError **error)
{
  const Removal removal = { from, to, ids };

  if (!set_done (&removal, database, TRUE, error))
    return FALSE;
  if (ids != NULL)
    g_array_ref (ids);
  g_array_append_val (self->done, removal);
  return TRUE;
}

gboolean
rubix_removals_can_undo (const RubixRemovals *self)
{
  return self->done->len > 0;
}

gboolean
rubix_removals_undo (RubixRemovals *self, RubixDatabase *database, gint64 *session, GError **error)
{
  const Removal *latest = &g_array_index (self->done, Removal, self->done->len - 1);

  if (!set_done (latest, database, FALSE, error))
    return FALSE;
  *session = latest->from;
  g_array_remove_index (self->done, self->done->len - 1);
  return TRUE;
}

void
rubix_removals_forget (RubixRemovals *self)
{
  g_array_set_size (self->done, 0);
}
