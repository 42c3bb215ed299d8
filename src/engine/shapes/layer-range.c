#include "engine/shapes/layer-range.h"

#include <glib/gi18n.h>

#include "base/error.h"
#include "base/text.h"

RubixLayerRange
rubix_layer_range_read (const char **cursor)
{
  RubixLayerRange range = { 0 };

  if (!g_ascii_isdigit (**cursor))
    return range;
  range.n_numbers = 1;
  range.from = range.to = rubix_text_read_number (cursor);
  if (**cursor == '-' && g_ascii_isdigit ((*cursor)[1])) {
    (*cursor)++;
    range.n_numbers = 2;
    range.to = rubix_text_read_number (cursor);
  }
  return range;
}

gboolean
rubix_layer_range_select (RubixLayerRange self, gboolean wide, gboolean far, guint n_layers,
                          RubixMove *move, GError **error)
{
  if (self.n_numbers == 0)
    self.to = wide ? 2 : 1;
  if (self.n_numbers == 0 || (self.n_numbers == 1 && wide))
    self.from = 1;

  if (MAX (self.from, self.to) > n_layers)
    return rubix_refuse (error, RUBIX_ERROR_NOTATION,
                         ngettext ("there is only %u layer on this axis",
                                   "there are only %u layers on this axis", n_layers),
                         n_layers);
  if (MIN (self.from, self.to) == 0)
    return rubix_refuse (error, RUBIX_ERROR_NOTATION, _ ("layers are counted from 1"));
  if (self.from > self.to)
    return rubix_refuse (error, RUBIX_ERROR_NOTATION,
                         _ ("the outer layer comes first; write %u-%u"), self.to, self.from);

  move->first = (guint8) (far ? n_layers - self.to : self.from - 1);
  move->last = (guint8) (far ? n_layers - self.from : self.to - 1);
  move->amount = far ? -1 : 1;
  return TRUE;
}

void
rubix_layer_range_write (RubixMove move, gboolean far, guint n_layers, GString *text)
{
  const guint from = far ? n_layers - move.last : move.first + 1U;
  const guint to = far ? n_layers - move.first : move.last + 1U;

  if (from > 1 && from < to)
    g_string_append_printf (text, "%u-%u", from, to);
  else if (to > (from == to ? 1 : 2))
    g_string_append_printf (text, "%u", to);
}
