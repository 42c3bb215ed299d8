#include "term/job.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/text.h"
#include "notation/parse.h"
#include "term/lines.h"

void
rubix_job_clear (RubixJob *self)
{
  char *const strings[] = { self->puzzle_name, self->state, self->file, self->method,   self->color,
                            self->count,       self->moves, self->seed, self->algorithm };

  for (guint i = 0; i < G_N_ELEMENTS (strings); i++)
    g_free (strings[i]);
  g_clear_pointer (&self->puzzle, rubix_puzzle_unref);
}

gboolean
rubix_job_print (const char *line, GError **error)
{
  if (puts (line) >= 0 && fflush (stdout) == 0)
    return TRUE;
  return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("Cannot write the output: %s"),
                       g_strerror (errno));
}

gboolean
rubix_job_print_json (JsonObject *object, GError **error)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (node, FALSE);

  return rubix_job_print (text, error);
}

gboolean
rubix_job_print_result (const RubixJob *self, const char *name, const char *text, GError **error)
{
  g_autoptr (JsonObject) object = NULL;

  if (!self->json)
    return rubix_job_print (text, error);
  object = json_object_new ();
  json_object_set_string_member (object, name, text);
  return rubix_job_print_json (object, error);
}

gboolean
rubix_job_print_refusal (const RubixJob *self, const GError *refusal, GError **error)
{
  g_autofree char *line =
      g_strdup_printf ("error: %s: %s", rubix_error_get_code (refusal), refusal->message);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonObject *details = json_object_new ();

  json_object_set_string_member (details, "code", rubix_error_get_code (refusal));
  json_object_set_string_member (details, "message", refusal->message);
  json_object_set_object_member (object, "error", details);
  return self->json ? rubix_job_print_json (object, error) : rubix_job_print (line, error);
}

static gboolean
run_item (RubixJob *self, const char *state_text, const char *moves_text, RubixItemFunc func,
          GError **error)
{
  g_autoptr (RubixAlgorithm) moves = NULL;
  g_autoptr (RubixState) state = NULL;
  RubixAlphabet alphabet;

  if (moves_text != NULL && rubix_text_is_state (self->puzzle, moves_text))
    return rubix_refuse (
        error, RUBIX_ERROR_NOTATION,
        _ ("This is a state, not moves; give it with --state, or use --state - for a batch"));
  state = state_text != NULL ? rubix_state_parse (self->puzzle, state_text, &alphabet, error)
                             : rubix_state_new_solved (self->puzzle);
  if (state == NULL)
    return FALSE;
  moves = rubix_algorithm_parse (self->puzzle, moves_text != NULL ? moves_text : "", error);
  if (moves == NULL)
    return FALSE;
  rubix_algorithm_apply (moves, state);
  return func (self,
               &(RubixItem){ state, state_text != NULL ? &alphabet : NULL,
                             state_text != NULL ? NULL : moves },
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

/* @text is a line or a file: the state or the moves, whichever the arguments leave open. */
static gboolean
run_text (RubixJob *self, const char *text, gboolean is_state, RubixItemFunc func, GError **error)
{
  return run_item (self, is_state ? text : self->state, is_state ? self->algorithm : text, func,
                   error);
}

static gboolean
run_batch (RubixJob *self, RubixItemFunc func, GError **error)
{
  RubixLines lines = { .file = stdin };

  /* Moves that are wrong for one state are wrong for all. */
  if (self->algorithm != NULL) {
    g_autoptr (RubixAlgorithm) moves = rubix_algorithm_parse (self->puzzle, self->algorithm, error);

    if (moves == NULL)
      return FALSE;
  }
  for (;;) {
    g_autoptr (GError) refusal = NULL;
    g_autofree char *line = NULL;

    if (!rubix_lines_read (&lines, &line, &refusal))
      return !ferror (stdin) || rubix_refuse (error, RUBIX_ERROR_INPUT,
                                              _ ("Cannot read the input: %s"), g_strerror (errno));
    if (line != NULL && run_text (self, line, reads_states (self), func, &refusal))
      continue;
    self->failed = TRUE;
    if (!rubix_job_print_refusal (self, refusal, error))
      return FALSE;
  }
}

static gboolean
run_file (RubixJob *self, RubixItemFunc func, GError **error)
{
  g_autofree char *text = NULL;
  gboolean is_state;

  if (self->algorithm != NULL && self->state != NULL && !reads_states (self))
    return rubix_refuse (
        error, RUBIX_ERROR_USAGE,
        _ ("With both a state and moves, there is nothing left for --file to give"));
  text = rubix_text_load (g_str_equal (self->file, "-") ? "/dev/stdin" : self->file, error);
  if (text == NULL)
    return FALSE;
  is_state = reads_states (self) || self->algorithm != NULL ||
             (self->state == NULL && rubix_text_resembles_state (self->puzzle, text));
  return run_text (self, text, is_state, func, error);
}

gboolean
rubix_job_for_each_item (RubixJob *self, RubixItemFunc func, GError **error)
{
  if (self->file != NULL)
    return run_file (self, func, error);
  if (rubix_job_is_batch (self))
    return run_batch (self, func, error);
  return run_item (self, self->state, self->algorithm, func, error);
}
