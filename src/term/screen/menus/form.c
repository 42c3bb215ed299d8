#include "term/screen/menus/form.h"

#include <glib/gi18n.h>

#include "term/screen/bar.h"
#include "term/screen/field.h"
#include "term/tty/charset.h"

RubixForm *
rubix_form_new (RubixForm model)
{
  for (guint i = 0; i < RUBIX_MAX_FIELDS; i++)
    model.texts[i] = g_string_new (NULL);
  return g_memdup2 (&model, sizeof model);
}

void
rubix_form_free (RubixForm *self)
{
  for (guint i = 0; i < RUBIX_MAX_FIELDS; i++)
    g_string_free (self->texts[i], TRUE);
  g_free (self->argument);
  g_free (self->refusal);
  g_free (self);
}

static guint
count_fields (const RubixForm *self)
{
  return self->labels[1] != NULL ? 2 : 1;
}

int
rubix_form_draw (const RubixForm *self, RubixCanvas *canvas)
{
  g_autoptr (GString) hints = g_string_new (NULL);
  int top = canvas->height - 1 - (int) count_fields (self), widest = 0;

  for (guint i = 0; i < count_fields (self); i++)
    widest = MAX (widest, rubix_charset_measure (self->labels[i]));
  for (guint i = 0; i < count_fields (self); i++) {
    rubix_canvas_write (canvas, 1, top + (int) i, self->labels[i],
                        i == self->focus ? RUBIX_STYLE_BOLD : RUBIX_STYLE_DIM);
    rubix_field_draw (self->texts[i], canvas, widest + 3, top + (int) i, i == self->focus);
  }
  if (count_fields (self) > 1)
    rubix_bar_add_key (hints, "↑↓", _ ("choose"));
  rubix_bar_add_key (hints, "ctrl+u", _ ("clear"));
  rubix_bar_add_key (hints, "escape", _ ("cancel"));
  rubix_bar_add_key (hints, "enter",
                     self->focus + 1 < count_fields (self) ? _ ("next") : self->word);
  rubix_bar_draw (canvas, self->title, hints->str);
  if (self->refusal != NULL)
    top = rubix_canvas_write_above (canvas, top, self->refusal,
                                    RUBIX_STYLE_REVERSE | RUBIX_STYLE_BOLD);
  return rubix_canvas_write_above (canvas, top, self->question, RUBIX_STYLE_PLAIN);
}

static gboolean
submit (RubixForm *self, RubixGame *game)
{
  g_autoptr (GError) error = NULL;
  const gboolean is_accepted = self->submit (game, self, &error);

  g_free (self->refusal);
  self->refusal = is_accepted ? NULL : g_strdup (error->message);
  return is_accepted;
}

gboolean
rubix_form_handle (RubixForm *self, RubixGame *game, const RubixInput *input)
{
  const gboolean is_entered = rubix_input_is (input, "enter");

  if (rubix_input_is (input, "escape"))
    return FALSE;
  if (is_entered && self->focus + 1 == count_fields (self))
    return !submit (self, game);
  if (is_entered || rubix_input_is (input, "tab") ||
      rubix_input_get_step (input, "up", "down") != 0)
    self->focus = (self->focus + 1) % count_fields (self);
  else
    rubix_field_edit (self->texts[self->focus], input, rubix_game_get_messenger (game));
  return TRUE;
}
