#include "notation/reading.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"

void
rubix_reading_clear (RubixReading *self)
{
  rubix_reading_forget (self, G_MAXUINT32);
}

gboolean
rubix_reading_is_other_way (const RubixReading *self, RubixAmbiguity ambiguity)
{
  return self != NULL && (self->other_way >> ambiguity & 1) != 0;
}

void
rubix_reading_note (RubixReading *self, RubixAmbiguity ambiguity, const char *format, ...)
{
  va_list arguments;

  if (self == NULL || self->notes[ambiguity] != NULL)
    return;
  va_start (arguments, format);
  self->notes[ambiguity] = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

gboolean
rubix_reading_choose (RubixReading *self, RubixAmbiguity ambiguity, const char *format, ...)
{
  va_list arguments;

  if (self == NULL || self->notes[ambiguity] != NULL ||
      rubix_reading_is_other_way (self, ambiguity))
    return rubix_reading_is_other_way (self, ambiguity);
  va_start (arguments, format);
  self->notes[ambiguity] = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  self->offered |= 1U << ambiguity;
  return FALSE;
}

RubixAmbiguitySet
rubix_reading_get_offer (const RubixReading *self)
{
  return self->offered != 0 ? 1U << g_bit_nth_lsf (self->offered, -1) : 0;
}

RubixAmbiguitySet
rubix_reading_get_noted (const RubixReading *self)
{
  RubixAmbiguitySet noted = 0;

  for (guint i = 0; i < RUBIX_N_AMBIGUITIES; i++)
    noted |= self->notes[i] != NULL ? 1U << i : 0;
  return noted;
}

void
rubix_reading_forget (RubixReading *self, RubixAmbiguitySet kinds)
{
  for (guint i = 0; i < RUBIX_N_AMBIGUITIES; i++)
    if ((kinds >> i & 1) != 0)
      g_clear_pointer (&self->notes[i], g_free);
  self->offered &= ~kinds;
}

char *
rubix_reading_describe (const RubixReading *self)
{
  GString *text = g_string_new (NULL);

  for (int offered = FALSE; offered <= TRUE; offered++)
    for (guint i = 0; i < RUBIX_N_AMBIGUITIES; i++)
      if (self->notes[i] != NULL && (1U << i == rubix_reading_get_offer (self)) == offered)
        g_string_append_printf (text, "%s%s.", text->len > 0 ? "\n" : "", self->notes[i]);
  return g_string_free (text, text->len == 0);
}

const char *
rubix_ambiguity_get_dialect (RubixAmbiguity ambiguity)
{
  static const char *const names[RUBIX_N_AMBIGUITIES] = {
    [RUBIX_AMBIGUITY_SLICES] = "slices",
    [RUBIX_AMBIGUITY_CSTIMER] = "cstimer",
    [RUBIX_AMBIGUITY_RUBIKSKEWB] = "rubikskewb",
  };

  return names[ambiguity];
}

gboolean
rubix_dialects_parse (const char *names, RubixAmbiguitySet *dialects, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (names, -1);
  g_auto (GStrv) words = g_strsplit (lower, ",", -1);

  *dialects = 0;
  for (char **word = words; *word != NULL; word++) {
    g_autofree char *quoted = rubix_text_excerpt (g_strstrip (*word), -1);
    RubixAmbiguity found = 0;

    while (found < RUBIX_N_AMBIGUITIES &&
           g_strcmp0 (rubix_ambiguity_get_dialect (found), *word) != 0)
      found++;
    if (found == RUBIX_N_AMBIGUITIES)
      return rubix_refuse (error, RUBIX_ERROR_USAGE,
                           _ ("There is no dialect “%s”; the choices are: %s"), quoted,
                           "slices, cstimer, rubikskewb");
    *dialects |= 1U << found;
  }
  return TRUE;
}
