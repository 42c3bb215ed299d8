/* The commands that read what people paste or type, and tell how they read it. */

#include "base/files.h"
#include "base/text.h"
#include "check/draft.h"
#include "check/paste/pasted.h"
#include "game/game-entry.h"
#include "game/input/handlers.h"
#include "theory/report.h"

/* What these commands remember about one game. */
typedef struct {
  RubixAmbiguitySet dialects;
  gboolean notes_once;
  RubixAmbiguitySet noted;

  /* The last text that could be read another way, that way, and the entry that it made. */
  char *text;
  RubixAmbiguitySet other_way;
  guint64 serial;
} Memory;

static void
memory_free (gpointer memory)
{
  g_free (((Memory *) memory)->text);
  g_free (memory);
}

static Memory *
get_memory (RubixGame *game)
{
  static const char key[] = "rubix-text-memory";

  if (g_object_get_data (G_OBJECT (game), key) == NULL)
    g_object_set_data_full (G_OBJECT (game), key, g_new0 (Memory, 1), memory_free);
  return g_object_get_data (G_OBJECT (game), key);
}

void
rubix_commands_set_dialects (RubixGame *game, RubixAmbiguitySet dialects)
{
  get_memory (game)->dialects = dialects;
}

void
rubix_commands_note_once (RubixGame *game)
{
  get_memory (game)->notes_once = TRUE;
}

static RubixReading
start_reading (RubixGame *game)
{
  return (RubixReading){ get_memory (game)->dialects };
}

static void
tell_notes (RubixGame *game, RubixReading *reading, gboolean can_reread)
{
  Memory *memory = get_memory (game);
  g_autofree char *notes = NULL;

  if (memory->notes_once)
    rubix_reading_forget (reading, memory->noted);
  memory->noted |= rubix_reading_get_noted (reading);
  notes = rubix_reading_describe (reading);
  if (notes != NULL)
    g_signal_emit_by_name (game, can_reread && reading->offered != 0 ? "note" : "message", notes);
}

/* The number of entries done up to the user's own latest. The guide may have added a plan. */
static guint
count_own_entries (RubixGame *game)
{
  const RubixHistory *history = rubix_game_get_history (game);
  guint done = rubix_history_get_position (history).done;

  if (rubix_is_guiding (game) && done > 0 &&
      rubix_history_get_edit (history, done - 1)->type == RUBIX_EDIT_SOLVE)
    done--;
  return done;
}

static guint64
get_latest_serial (RubixGame *game)
{
  const guint done = count_own_entries (game);

  return done > 0 ? rubix_history_get_edit (rubix_game_get_history (game), done - 1)->serial : 0;
}

/* Whoever bound some moves to a key does not want a note at every press. */
static gboolean
is_bound (RubixGame *game, const char *text)
{
  g_auto (GStrv) keys = rubix_key_map_list_keys (rubix_game_get_key_map (game), text);

  return *keys != NULL;
}

/* With @replaces, the text takes the place of the entry that it made before. */
static gboolean
enter (RubixGame *game, const char *text, RubixAmbiguitySet other_way, gboolean replaces,
       GError **error)
{
  Memory *memory = get_memory (game);
  g_auto (RubixReading) reading = { other_way };
  g_auto (RubixPasted) pasted = { 0 };
  guint64 serial;

  if (!rubix_pasted_read (&pasted, rubix_game_get_puzzle (game), text, &reading, error) ||
      (pasted.link.puzzle != NULL && !rubix_game_open_puzzle (game, pasted.link.puzzle, error)))
    return FALSE;
  if (replaces)
    rubix_game_go_to (game, count_own_entries (game) - 1);
  serial = get_latest_serial (game);
  if (pasted.state != NULL)
    rubix_game_set_state (game, pasted.state);
  else
    rubix_game_perform_after (game, pasted.lead, pasted.moves);
  if (is_bound (game, text))
    return TRUE;

  g_clear_pointer (&memory->text, g_free);
  if (reading.offered != 0 && get_latest_serial (game) != serial) {
    memory->text = g_strdup (text);
    memory->other_way = other_way | rubix_reading_get_offer (&reading);
    memory->serial = get_latest_serial (game);
    g_signal_emit_by_name (game, "changed");
  }
  tell_notes (game, &reading, memory->text != NULL);
  return TRUE;
}

gboolean
rubix_handle_enter (const RubixCall *call, GError **error)
{
  if (rubix_is_entering (call->game))
    return rubix_handle_colors (call, error);
  return enter (call->game, call->argument, get_memory (call->game)->dialects, FALSE, error);
}

gboolean
rubix_can_reread (RubixGame *game)
{
  const Memory *memory = get_memory (game);

  return memory->text != NULL && !rubix_is_entering (game) &&
         get_latest_serial (game) == memory->serial;
}

gboolean
rubix_handle_reread (const RubixCall *call, GError **error)
{
  const Memory *memory = get_memory (call->game);
  g_autofree char *text = g_strdup (memory->text);

  return enter (call->game, text, memory->other_way, TRUE, error);
}

static gboolean
load_colors (RubixGame *game, const char *pasted, GError **error)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (game);
  g_auto (RubixReading) reading = start_reading (game);
  g_autofree char *text = rubix_pasted_state_to_text (puzzle, pasted, &reading, error);
  g_autoptr (RubixDraft) colors = NULL;
  char letters[RUBIX_MAX_FACES];
  RubixAlphabet alphabet;

  rubix_palette_choose_letters (rubix_game_get_palette (game), puzzle, letters);
  colors = text != NULL ? rubix_draft_parse (puzzle, text, letters, &alphabet, error) : NULL;
  if (colors == NULL)
    return FALSE;
  rubix_game_load_colors (game, colors);
  tell_notes (game, &reading, FALSE);
  return TRUE;
}

gboolean
rubix_handle_colors (const RubixCall *call, GError **error)
{
  return load_colors (call->game, call->argument, error);
}

gboolean
rubix_handle_load_colors (const RubixCall *call, GError **error)
{
  g_autofree char *path = rubix_files_resolve (call->argument);
  g_autofree char *text = rubix_text_load (path, error);

  return text != NULL && (load_colors (call->game, text, error) || rubix_files_blame (path, error));
}

static RubixAnalysis *
analyze_text (RubixGame *game, const char *text, GError **error)
{
  g_auto (RubixReading) reading = start_reading (game);
  g_auto (RubixPasted) pasted = { 0 };

  if (!rubix_pasted_read (&pasted, rubix_game_get_puzzle (game), text, &reading, error))
    return NULL;
  tell_notes (game, &reading, FALSE);
  return pasted.state != NULL ? rubix_analysis_new_for_state (pasted.state, error)
                              : rubix_analysis_new_for_moves (pasted.puzzle, pasted.moves);
}

/* The moves that led to a state say more than its colors do. */
static RubixAnalysis *
analyze_game (RubixGame *game, GError **error)
{
  gboolean from_solved = TRUE;
  g_autoptr (RubixAlgorithm) moves =
      rubix_history_trace (rubix_game_get_history (game), &from_solved);

  return from_solved ? rubix_analysis_new_for_moves (rubix_game_get_puzzle (game), moves)
                     : rubix_analysis_new_for_state (rubix_game_get_state (game), error);
}

gboolean
rubix_handle_analyze (const RubixCall *call, GError **error)
{
  g_autoptr (RubixAnalysis) analysis = call->argument != NULL
                                           ? analyze_text (call->game, call->argument, error)
                                           : analyze_game (call->game, error);
  g_autofree char *text = analysis != NULL ? rubix_analysis_to_text (analysis, G_MAXUINT) : NULL;

  if (text != NULL)
    g_signal_emit_by_name (call->game, "report", text);
  return text != NULL;
}
