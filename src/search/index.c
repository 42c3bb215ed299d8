#include "search/index.h"

#define FIRST_CAPACITY 256

void
rubix_index_clear (RubixIndex *self)
{
  g_free (self->slots);
  g_free (self->keys);
  *self = (RubixIndex){ 0 };
}

static void
insert (RubixIndex *self, guint number)
{
  const guint mask = 2 * self->capacity - 1;
  guint i = (guint) self->keys[number] & mask;

  while (self->slots[i].number != 0)
    i = (i + 1) & mask;
  self->slots[i] = (RubixSlot){ (guint32) (self->keys[number] >> 32), number + 1 };
}

guint
rubix_index_add (RubixIndex *self, guint64 key)
{
  if (self->length == self->capacity) {
    self->capacity = MAX (FIRST_CAPACITY, 4 * self->capacity);
    self->keys = g_renew (guint64, self->keys, self->capacity);
    g_free (self->slots);
    self->slots = g_new0 (RubixSlot, 2 * (gsize) self->capacity);
    for (guint number = 0; number < self->length; number++)
      insert (self, number);
  }
  self->keys[self->length] = key;
  insert (self, self->length);
  return self->length++;
}
