/* Printing a job's results, in their order if they are part of a batch. */

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "base/error.h"
#include "term/cli/batch.h"
#include "term/tty/charset.h"

gboolean
rubix_job_flush (GError **error)
{
  return (fflush (stdout) == 0 && !ferror (stdout)) ||
         rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("Cannot write the output: %s"),
                       g_strerror (errno));
}

gboolean
rubix_job_print (const char *line, GError **error)
{
  if (rubix_batch_get_output () != NULL) {
    g_string_append_c (g_string_append (rubix_batch_get_output (), line), '\n');
    return TRUE;
  }
  puts (line);
  return rubix_job_flush (error);
}

gboolean
rubix_job_print_block (const RubixJob *self, const char *text, GError **error)
{
  return rubix_job_print (text, error) &&
         (!rubix_job_is_batch (self) || rubix_job_print ("", error));
}

static char *
describe_note (const RubixReading *reading, RubixAmbiguity ambiguity)
{
  const char *dialect = rubix_ambiguity_get_dialect (ambiguity);

  return dialect != NULL && (reading->offered >> ambiguity & 1) != 0
             ? g_strdup_printf ("%s (--dialect %s)", reading->notes[ambiguity], dialect)
             : g_strdup (reading->notes[ambiguity]);
}

void
rubix_job_print_notes (RubixJob *self, RubixReading *reading)
{
  rubix_reading_forget (reading, g_atomic_int_or (&self->noted, rubix_reading_get_noted (reading)));
  for (RubixAmbiguity i = 0; i < RUBIX_N_AMBIGUITIES; i++)
    if (reading->notes[i] != NULL) {
      g_autofree char *note = describe_note (reading, i);
      g_autofree char *line = g_strdup_printf (_ ("note: %s"), note);

      rubix_charset_complain (line);
    }
}

static void
add_notes (JsonObject *object, const RubixReading *reading)
{
  g_autoptr (JsonArray) notes = json_array_new ();

  for (RubixAmbiguity i = 0; reading != NULL && i < RUBIX_N_AMBIGUITIES; i++)
    if (reading->notes[i] != NULL) {
      g_autofree char *note = describe_note (reading, i);

      json_array_add_string_element (notes, note);
    }
  if (json_array_get_length (notes) > 0)
    json_object_set_array_member (object, "notes", g_steal_pointer (&notes));
}

gboolean
rubix_job_print_json (JsonObject *object, const RubixReading *reading, GError **error)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = NULL;

  add_notes (object, reading);
  text = json_to_string (node, FALSE);
  return rubix_job_print (text, error);
}

gboolean
rubix_job_print_result (const RubixJob *self, const char *name, const char *text,
                        const RubixReading *reading, GError **error)
{
  g_autoptr (JsonObject) object = NULL;

  if (!self->json)
    return rubix_job_print (text, error);
  object = json_object_new ();
  json_object_set_string_member (object, name, text);
  return rubix_job_print_json (object, reading, error);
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
  return self->json ? rubix_job_print_json (object, NULL, error) : rubix_job_print (line, error);
}
