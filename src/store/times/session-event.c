#include "store/times/session-event.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "engine/shapes/catalog.h"
#include "solve/scramble/events.h"

/* What speedcubers call the events whose ids they would not guess. */
static const char *
resolve_nickname (const char *text)
{
  static const struct {
    const char *nickname, *id;
  } events[] = { { "oh", "333oh" },   { "fmc", "333fm" },  { "3bld", "333bf" },
                 { "4bld", "444bf" }, { "5bld", "555bf" }, { "mbld", "333mbf" } };

  for (guint i = 0; i < G_N_ELEMENTS (events); i++)
    if (g_ascii_strcasecmp (text, events[i].nickname) == 0)
      return events[i].id;
  return text;
}

char *
rubix_session_event_read (const char *text, GError **error)
{
  const RubixEvent *event = rubix_event_find (resolve_nickname (text), NULL);
  g_autoptr (RubixPuzzle) puzzle = NULL;

  if (event != NULL)
    return g_strdup (event->id);
  puzzle = rubix_catalog_open (text, error);
  return puzzle != NULL ? g_strdup (rubix_session_event_for_puzzle (puzzle)) : NULL;
}

const char *
rubix_session_event_for_puzzle (const RubixPuzzle *puzzle)
{
  const RubixEvent *event = rubix_event_find_for_puzzle (puzzle);

  return event != NULL ? event->id : rubix_puzzle_get_name (puzzle);
}

const char *
rubix_session_event_get_puzzle (const char *event)
{
  const RubixEvent *found = rubix_event_find (event, NULL);

  return found != NULL ? found->puzzle : event;
}

char *
rubix_session_event_dup_title (const char *event)
{
  const RubixEvent *found = rubix_event_find (event, NULL);

  if (found != NULL)
    return g_strdup (_ (found->title));
  for (const RubixCatalogEntry *entry = rubix_catalog_list_all (); entry->name != NULL; entry++)
    if (g_str_equal (entry->name, event))
      return g_strdup (entry->title);
  return rubix_text_excerpt (event, -1);
}
