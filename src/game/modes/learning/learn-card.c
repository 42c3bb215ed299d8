#include "game/modes/learning/learn-card.h"

#include <glib/gi18n.h>

/* clang-format off */
static const struct {
  const char *line, *label, *word;
  gboolean leads_on;
} buttons[] = {
  [RUBIX_BUTTON_NEXT] = { "next", N_("Next"), N_("next"), TRUE },
  [RUBIX_BUTTON_SKIP] = { "next", N_("Skip"), N_("skip") },
  [RUBIX_BUTTON_FIRST_STAGE] = { "next", N_("First Stage"), N_("first stage"), TRUE },
  [RUBIX_BUTTON_NEXT_STAGE] = { "next", N_("Next Stage"), N_("next stage"), TRUE },
  [RUBIX_BUTTON_NEXT_CASE] = { "next", N_("Next Case"), N_("next case"), TRUE },
  [RUBIX_BUTTON_FINISH] = { "dismiss", N_("Finish"), N_("finish"), TRUE },
  [RUBIX_BUTTON_HINT] = { "hint", N_("Hint"), N_("hint"), TRUE },
  [RUBIX_BUTTON_MORE_HELP] = { "hint", N_("Next Hint"), N_("next hint"), TRUE },
  [RUBIX_BUTTON_REGRIP] = { "next", N_("Take This Grip"), N_("take this grip"), TRUE },
  [RUBIX_BUTTON_UNDO] = { "undo", N_("Undo"), N_("undo") },
  [RUBIX_BUTTON_BACK] = { "undo", N_("Back"), N_("back") },
  [RUBIX_BUTTON_AGAIN] = { "again", N_("Start Over"), N_("start over") },
  [RUBIX_BUTTON_ANOTHER] = { "another", N_("Another"), N_("another"), TRUE },
  [RUBIX_BUTTON_EXAMPLE] = { "example", N_("Example"), N_("example") },
  [RUBIX_BUTTON_PRACTICE] = { "practice", N_("Practice"), N_("practice"), TRUE },
  [RUBIX_BUTTON_DRILL] = { "drill", N_("Practice"), N_("practice"), TRUE },
  [RUBIX_BUTTON_LEARNED] = { "learned", N_("Mark Learned"), N_("mark learned") },
  [RUBIX_BUTTON_UNLEARNED] = { "unlearned", N_("Remove Mark"), N_("remove mark") },
  [RUBIX_BUTTON_OTHER_CROSS] = { "next", N_("Other Cross"), N_("other cross") },
};

static const struct {
  const char *line, *letter, *key;
} shortcuts[] = {
  { "hint", "h", "ctrl+t" }, { "again", "a", "ctrl+r" }, { "another", "o", "ctrl+n" },
  { "example", "e", "ctrl+e" }, { "practice", "t", "ctrl+p" }, { "drill", "t", "ctrl+p" },
  { "learned", "k", "ctrl+u" }, { "unlearned", "k", "ctrl+u" },
};
/* clang-format on */

void
rubix_learn_card_add_button (RubixLearnCard *self, RubixLearnButtonId id)
{
  g_return_if_fail (self->n_buttons < RUBIX_MAX_LEARN_BUTTONS);

  self->buttons[self->n_buttons] =
      (RubixLearnButton){ buttons[id].line, _ (buttons[id].label), _ (buttons[id].word),
                          self->n_buttons == 0 && buttons[id].leads_on &&
                              (id != RUBIX_BUTTON_ANOTHER || self->tone == RUBIX_LEARN_SUCCESS) };
  self->n_buttons++;
}

void
rubix_learn_card_bind_keys (const RubixLearnCard *self, RubixKeyMap *keys)
{
  for (guint i = 0; i < self->n_buttons; i++)
    for (guint j = 0; j < G_N_ELEMENTS (shortcuts); j++) {
      if (!g_str_equal (shortcuts[j].line, self->buttons[i].line))
        continue;
      if (rubix_key_map_lookup (keys, shortcuts[j].letter) == NULL)
        rubix_key_map_bind (keys, shortcuts[j].letter, shortcuts[j].line);
      rubix_key_map_bind (keys, shortcuts[j].key, shortcuts[j].line);
    }
}

void
rubix_learn_card_add_note (RubixLearnCard *self, char *sentence)
{
  g_autofree char *added = sentence;
  g_autofree char *earlier = added != NULL ? self->note : NULL;

  if (added != NULL)
    self->note = earlier != NULL ? g_strjoin (" ", earlier, added, NULL) : g_steal_pointer (&added);
}

void
rubix_learn_card_free (RubixLearnCard *self)
{
  g_free (self->place);
  g_free (self->title);
  g_free (self->action);
  g_free (self->note);
  g_free (self->detail);
  g_free (self);
}
