#include "game/messenger.h"

struct _RubixMessenger {
  GObject parent_instance;
};

G_DEFINE_FINAL_TYPE (RubixMessenger, rubix_messenger, G_TYPE_OBJECT)

static guint signals[RUBIX_N_MESSAGE_KINDS];

static void
rubix_messenger_class_init (RubixMessengerClass *klass)
{
  static const char *const names[RUBIX_N_MESSAGE_KINDS] = {
    "info", "warning", "note", "announce", "report", "copy", "copied", "request",
  };

  for (guint kind = 0; kind < RUBIX_N_MESSAGE_KINDS; kind++)
    signals[kind] = g_signal_new (names[kind], RUBIX_TYPE_MESSENGER, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
rubix_messenger_init (RubixMessenger *self)
{
}

RubixMessenger *
rubix_messenger_new (void)
{
  return g_object_new (RUBIX_TYPE_MESSENGER, NULL);
}

void
rubix_messenger_send (RubixMessenger *self, RubixMessageKind kind, const char *text)
{
  if (text != NULL)
    g_signal_emit (self, signals[kind], 0, text);
}
