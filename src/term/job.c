#include "term/job.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "engine/error.h"
#include "engine/shapes/catalog.h"
#include "engine/text.h"
#include "term/batch.h"

void
rubix_job_clear (RubixJob *self)
{
  char *const strings[] = { self->puzzle_name, self->state,      self->file,  self->method,
                            self->color,       self->count,      self->moves, self->seed,
                            self->setup,       self->max_length, self->time,  self->threads,
                            self->memory,      self->goal,       self->cross, self->algorithm };

  for (guint i = 0; i < G_N_ELEMENTS (strings); i++)
    g_free (strings[i]);
  g_clear_pointer (&self->puzzle, rubix_puzzle_unref);
}

gboolean
rubix_job_read_number (const char *option, const char *text, guint64 most, guint64 *number,
                       GError **error)
{
  g_autofree char *quoted = NULL;
  g_autofree char *limit = NULL;

  if (text == NULL || g_ascii_string_to_unsigned (text, 10, 0, most, number, NULL))
    return TRUE;
  quoted = rubix_text_excerpt (text, -1);
  limit = g_strdup_printf ("%" G_GUINT64_FORMAT, most);
  return rubix_refuse (
      error,
      *text != '\0' && text[strspn (text, "0123456789")] == '\0' ? RUBIX_ERROR_LIMIT
                                                                 : RUBIX_ERROR_USAGE,
      _ ("%s takes a whole number up to the limit of %s, not “%s”"), option, limit, quoted);
}

RubixState *
rubix_item_get_outcome (const RubixItem *self)
{
  RubixState *state =
      self->state != NULL ? rubix_state_copy (self->state) : rubix_state_new_solved (self->puzzle);

  rubix_algorithm_apply (self->lead, state);
  rubix_algorithm_apply (self->moves, state);
  return state;
}

/* A link's puzzle is used unless -p names another. */
static RubixPuzzle *
choose_puzzle (const RubixJob *self, const RubixLink *link, GError **error)
{
  g_autoptr (RubixPuzzle) puzzle = link->puzzle != NULL ? rubix_catalog_open (link->puzzle, error)
                                                        : rubix_puzzle_ref (self->puzzle);

  if (puzzle == NULL || self->puzzle_name == NULL ||
      g_str_equal (rubix_puzzle_get_name (puzzle), rubix_puzzle_get_name (self->puzzle)))
    return g_steal_pointer (&puzzle);
  rubix_refuse (error, RUBIX_ERROR_PUZZLE, _ ("This link is for a %s, not a %s"),
                rubix_puzzle_get_name (puzzle), rubix_puzzle_get_name (self->puzzle));
  return NULL;
}

static gboolean
read_link (const RubixJob *self, const char *text, RubixLink *link, GError **error)
{
  if (rubix_text_is_state (self->puzzle, text))
    return rubix_refuse (
        error, RUBIX_ERROR_NOTATION,
        _ ("This is a state, not moves; give it with --state, or use --state - for a batch"));
  if (g_ascii_isdigit (*text) &&
      g_regex_match_simple ("^\\d+x\\d+(x\\d+)?( |$)", text, G_REGEX_RAW, 0))
    return rubix_refuse (error, RUBIX_ERROR_NOTATION,
                         _ ("This starts with a puzzle, not with moves; name the puzzle with -p"));
  if (!rubix_link_read (link, text, error))
    return FALSE;
  if (self->setup != NULL) {
    g_free (link->setup);
    link->setup = g_strdup (self->setup);
  }
  return TRUE;
}

static gboolean
run_item (RubixJob *self, const char *state_text, const char *moves_text, GError **error)
{
  g_auto (RubixLink) link = { 0 };
  g_autoptr (RubixPuzzle) puzzle =
      read_link (self, moves_text != NULL ? moves_text : "", &link, error)
          ? choose_puzzle (self, &link, error)
          : NULL;
  g_autoptr (RubixAlgorithm) lead = NULL;
  g_autoptr (RubixAlgorithm) moves = NULL;
  g_autoptr (RubixState) state = NULL;
  RubixAlphabet alphabet;

  if (puzzle == NULL || !rubix_link_expand (&link, puzzle, &lead, &moves, error))
    return FALSE;
  state = state_text != NULL ? rubix_state_parse (puzzle, state_text, &alphabet, error) : NULL;
  return (state_text == NULL || state != NULL) &&
         self->item_func (
             self,
             &(RubixItem){ puzzle, state, state != NULL ? &alphabet : NULL, &link, lead, moves },
             error);
}

static gboolean
reads_states (const RubixJob *self)
{
  return g_strcmp0 (self->state, "-") == 0;
}

gboolean
rubix_job_is_batch (const RubixJob *self)
{
  return self->file == NULL &&
         (reads_states (self) || (self->state == NULL && self->algorithm == NULL));
}

gboolean
rubix_job_for_each_text (RubixJob *self, RubixTextFunc func, GError **error)
{
  g_autofree char *text = NULL;

  if (rubix_job_is_batch (self))
    return rubix_batch_run (self, func, error);
  if (self->file == NULL)
    return func (self, self->algorithm, error);
  if (self->algorithm != NULL && !reads_states (self))
    return rubix_refuse (error, RUBIX_ERROR_USAGE,
                         _ ("Give the moves as arguments or with --file, not both"));
  text = rubix_text_load (g_str_equal (self->file, "-") ? "/dev/stdin" : self->file, error);
  return text != NULL && func (self, text, error);
}

/* @text is the state or the moves, whichever the arguments leave open. A file may be either. */
static gboolean
run_text (RubixJob *self, const char *text, GError **error)
{
  const gboolean is_state =
      reads_states (self) || (self->file != NULL && self->state == NULL && self->takes_states &&
                              rubix_text_resembles_state (self->puzzle, text));

  return run_item (self, is_state ? text : self->state, is_state ? self->algorithm : text, error);
}

gboolean
rubix_job_for_each_item (RubixJob *self, RubixItemFunc func, GError **error)
{
  self->item_func = func;
  return rubix_job_for_each_text (self, run_text, error);
}
