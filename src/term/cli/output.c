#include "term/cli/output.h"

#include <glib/gi18n.h>
#include <stdio.h>

#include "base/error.h"
#include "term/tty/charset.h"
#include "term/tty/tty.h"

static GPrivate capture;

void
rubix_output_capture (GString *buffer)
{
  g_private_set (&capture, buffer);
}

gboolean
rubix_output_print (const char *line, GError **error)
{
  GString *buffer = g_private_get (&capture);

  if (buffer != NULL) {
    g_string_append_c (g_string_append (buffer, line), '\n');
    return TRUE;
  }
  puts (line);
  return rubix_tty_flush (error);
}

gboolean
rubix_output_print_block (const RubixOutput *self, const char *text, GError **error)
{
  return rubix_output_print (text, error) && (!self->is_batch || rubix_output_print ("", error));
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
rubix_output_print_note (const char *note)
{
  g_autofree char *line = g_strdup_printf (_ ("note: %s"), note);

  rubix_charset_complain (line);
}

void
rubix_output_print_notes (RubixOutput *self, RubixReading *reading)
{
  rubix_reading_forget (reading, g_atomic_int_or (&self->noted, rubix_reading_get_noted (reading)));
  for (RubixAmbiguity i = 0; i < RUBIX_N_AMBIGUITIES; i++)
    if (reading->notes[i] != NULL) {
      g_autofree char *note = describe_note (reading, i);

      rubix_output_print_note (note);
    }
}

void
rubix_output_add_note (JsonObject *object, const char *note)
{
  if (!json_object_has_member (object, "notes"))
    json_object_set_array_member (object, "notes", json_array_new ());
  json_array_add_string_element (json_object_get_array_member (object, "notes"), note);
}

static void
add_notes (JsonObject *object, const RubixReading *reading)
{
  for (RubixAmbiguity i = 0; reading != NULL && i < RUBIX_N_AMBIGUITIES; i++)
    if (reading->notes[i] != NULL) {
      g_autofree char *note = describe_note (reading, i);

      rubix_output_add_note (object, note);
    }
}

/* json-glib 1.6 leaves U+001F as it is, which is not JSON. No version escapes U+0080 to U+009F,
 * which some terminals obey. */
static char *
escape_controls (const char *json)
{
  GString *safe = g_string_sized_new (strlen (json));

  for (const guchar *p = (const guchar *) json; *p != '\0'; p++)
    if (*p < ' ')
      g_string_append_printf (safe, "\\u%04x", *p);
    else if (*p == 0xc2 && p[1] >= 0x80 && p[1] < 0xa0)
      g_string_append_printf (safe, "\\u%04x", *++p);
    else
      g_string_append_c (safe, (char) *p);
  return g_string_free (safe, FALSE);
}

gboolean
rubix_output_print_json (JsonObject *object, const RubixReading *reading, GError **error)
{
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = NULL;
  g_autofree char *safe = NULL;

  add_notes (object, reading);
  text = json_to_string (node, FALSE);
  safe = escape_controls (text);
  return rubix_output_print (safe, error);
}

gboolean
rubix_output_print_result (const RubixOutput *self, const char *name, const char *text,
                           const RubixReading *reading, GError **error)
{
  g_autoptr (JsonObject) object = NULL;

  if (!self->json)
    return rubix_output_print (text, error);
  object = json_object_new ();
  json_object_set_string_member (object, name, text);
  return rubix_output_print_json (object, reading, error);
}

gboolean
rubix_output_print_refusal (const RubixOutput *self, const GError *refusal, GError **error)
{
  g_autofree char *line =
      g_strdup_printf ("error: %s: %s", rubix_error_get_code (refusal), refusal->message);
  g_autoptr (JsonObject) object = json_object_new ();
  JsonObject *details = json_object_new ();

  json_object_set_string_member (details, "code", rubix_error_get_code (refusal));
  json_object_set_string_member (details, "message", refusal->message);
  json_object_set_object_member (object, "error", details);
  return self->json ? rubix_output_print_json (object, NULL, error)
                    : rubix_output_print (line, error);
}

void
rubix_output_add_metrics (JsonObject *object, RubixMetrics metrics)
{
  JsonObject *lengths = json_object_new ();

  json_object_set_int_member (lengths, "htm", metrics.htm);
  json_object_set_int_member (lengths, "qtm", metrics.qtm);
  json_object_set_int_member (lengths, "stm", metrics.stm);
  json_object_set_int_member (lengths, "etm", metrics.etm);
  json_object_set_object_member (object, "length", lengths);
}
