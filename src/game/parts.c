#include "game/parts.h"

void
rubix_parts_init (RubixParts *self, RubixPreferences *preferences, RubixViewport *viewport,
                  gboolean in_memory, gboolean has_background)
{
  self->preferences = g_object_ref (preferences);
  self->messenger = rubix_messenger_new ();
  self->document = rubix_document_new (preferences);
  self->store = rubix_store_new (self->document, preferences, self->messenger, in_memory);
  self->player = rubix_player_new ();
  self->viewport = viewport;
  self->task = rubix_task_new ();
  self->reader = rubix_text_reader_new (self->document, self->messenger);
  self->learner = rubix_learner_new (self->document, preferences, self->messenger);
  self->table_builder =
      rubix_table_builder_new (self->messenger, has_background ? NULL : self->task);
  self->times = rubix_times_new (self->messenger, in_memory);
}

void
rubix_parts_clear (RubixParts *self)
{
  g_object_unref (self->times);
  g_object_unref (self->table_builder);
  g_object_unref (self->learner);
  rubix_text_reader_free (self->reader);
  g_object_unref (self->task);
  g_object_unref (self->viewport);
  g_object_unref (self->player);
  g_object_unref (self->store);
  g_object_unref (self->document);
  g_object_unref (self->messenger);
  g_object_unref (self->preferences);
}
