/* Nothing is worked out while the lock is held, so no thread waits for another's search, or is
 * kept from canceling by it. Two may now and then do the same work. */

#include "solve/general/dossier.h"

#define N_KEPT 3

typedef struct {
  guint number;
  gpointer paper;
  GDestroyNotify destroy;
} Entry;

struct RubixDossier {
  RubixLayout *layout;
  GArray *entries;
};

static GMutex lock;
static RubixDossier *kept[N_KEPT]; /* the latest first */

static void
clear (gpointer data)
{
  RubixDossier *self = data;

  for (guint i = 0; i < self->entries->len; i++) {
    const Entry *entry = &g_array_index (self->entries, Entry, i);

    entry->destroy (entry->paper);
  }
  g_array_unref (self->entries);
  rubix_layout_free (self->layout);
}

void
rubix_dossier_unref (RubixDossier *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

/* Brings the dossier of @puzzle to the front. If there is none, @fresh is put there, if given. */
static RubixDossier *
bring_forward (const RubixPuzzle *puzzle, RubixDossier *fresh)
{
  g_autoptr (RubixDossier) dropped = NULL;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  RubixDossier *found;
  guint place = 0;

  while (place < N_KEPT && kept[place] != NULL &&
         !g_str_equal (rubix_puzzle_get_name (kept[place]->layout->puzzle),
                       rubix_puzzle_get_name (puzzle)))
    place++;
  if (place < N_KEPT && kept[place] != NULL) {
    found = kept[place];
  } else if (fresh != NULL) {
    place = N_KEPT - 1;
    dropped = kept[place];
    found = g_atomic_rc_box_acquire (fresh);
  } else {
    return NULL;
  }
  memmove (&kept[1], &kept[0], place * sizeof *kept);
  kept[0] = found;
  return g_atomic_rc_box_acquire (found);
}

RubixDossier *
rubix_dossier_get (const RubixPuzzle *puzzle)
{
  RubixDossier *known = bring_forward (puzzle, NULL);
  g_autoptr (RubixDossier) fresh = NULL;

  if (known != NULL)
    return known;
  fresh = g_atomic_rc_box_new (RubixDossier);
  fresh->layout = rubix_layout_new (puzzle);
  fresh->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  return bring_forward (puzzle, fresh);
}

const RubixLayout *
rubix_dossier_get_layout (const RubixDossier *self)
{
  return self->layout;
}

static gconstpointer
find (const RubixDossier *self, guint number)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (g_array_index (self->entries, Entry, i).number == number)
      return g_array_index (self->entries, Entry, i).paper;
  return NULL;
}

gconstpointer
rubix_dossier_look_up (RubixDossier *self, guint number)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  return find (self, number);
}

gconstpointer
rubix_dossier_file (RubixDossier *self, guint number, gpointer paper, GDestroyNotify destroy)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  /* A latecomer is kept too, but never found. */
  g_array_append_vals (self->entries, &(Entry){ number, paper, destroy }, 1);
  return find (self, number);
}
