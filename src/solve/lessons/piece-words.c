#include "solve/lessons/piece-words.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "theory/hold.h"

static guint
get_color (const RubixSight *self, guint facelet)
{
  return rubix_state_get_color (self->state, self->facelets->all[facelet].sticker);
}

static const char *
name_face (const RubixSight *self, guint face)
{
  return rubix_color_get_phrase (self->colors[rubix_scheme_find_color (self->scheme, face)],
                                 RUBIX_COLOR_NOUN);
}

/* The bottom color comes first and the others in their own order, so that a piece keeps its name
 * wherever it goes. */
char *
rubix_sight_name_piece (const RubixSight *self, guint facelet)
{
  const guint bottom =
      rubix_scheme_find_color (self->scheme, rubix_facelets_get_bottom (self->facelets));
  guint place[RUBIX_PLACE_MAX_SIDES];
  const guint n_sides = rubix_facelets_list_place (self->facelets, facelet, place);
  const char *names[RUBIX_PLACE_MAX_SIDES] = { NULL };
  guint32 colors = 0;

  if (n_sides == 1)
    return g_strdup (
        rubix_color_get_phrase (self->colors[get_color (self, facelet)], RUBIX_COLOR_THE_CENTER));
  for (guint i = 0; i < n_sides; i++)
    colors |= 1U << get_color (self, place[i]);
  for (guint i = 0; i < n_sides && colors != 0; i++) {
    const guint color = (colors >> bottom & 1) != 0 ? bottom : (guint) __builtin_ctz (colors);

    names[i] = rubix_color_get_phrase (self->colors[color], RUBIX_COLOR_NOUN);
    colors &= ~(1U << color);
  }
  if (n_sides == 2)
    /* Translators: colors as nouns. The piece is the object of a sentence. */
    return g_strdup_printf (_ ("the %s and %s edge"), names[0], names[1]);
  return g_strdup_printf (_ ("the %s, %s and %s corner"), names[0], names[1], names[2]);
}

const char *
rubix_sight_name_place (const RubixSight *self, guint facelet)
{
  static const struct {
    const char *place, *words;
  } places[] = {
    { "UF", NC_ ("place", "top front") },          { "UB", NC_ ("place", "top back") },
    { "UL", NC_ ("place", "top left") },           { "UR", NC_ ("place", "top right") },
    { "DF", NC_ ("place", "bottom front") },       { "DB", NC_ ("place", "bottom back") },
    { "DL", NC_ ("place", "bottom left") },        { "DR", NC_ ("place", "bottom right") },
    { "FL", NC_ ("place", "front left") },         { "FR", NC_ ("place", "front right") },
    { "BL", NC_ ("place", "back left") },          { "BR", NC_ ("place", "back right") },
    { "UFL", NC_ ("place", "top front left") },    { "UFR", NC_ ("place", "top front right") },
    { "UBL", NC_ ("place", "top back left") },     { "UBR", NC_ ("place", "top back right") },
    { "DFL", NC_ ("place", "bottom front left") }, { "DFR", NC_ ("place", "bottom front right") },
    { "DBL", NC_ ("place", "bottom back left") },  { "DBR", NC_ ("place", "bottom back right") },
  };
  const gboolean is_cube = rubix_puzzle_count_faces (self->facelets->puzzle) == 6;

  for (guint i = 0; is_cube && i < G_N_ELEMENTS (places); i++) {
    const char *place = places[i].place;

    if (rubix_facelets_read_faces (self->facelets, &place) == self->facelets->all[facelet].faces)
      return g_dpgettext2 (NULL, "place", places[i].words);
  }
  return NULL;
}

char *
rubix_sight_point_out (const RubixSight *self, guint facelet)
{
  g_autofree char *name = rubix_sight_name_piece (self, facelet);
  const char *place = rubix_sight_name_place (self, facelet);

  return place != NULL ? g_strdup_printf ("%s (%s)", name, place) : g_steal_pointer (&name);
}

static void
fill_in_piece (const RubixSight *self, GString *text, guint facelet)
{
  const RubixRgb color = self->colors[get_color (self, facelet)];
  const char *sticker = rubix_color_get_phrase (color, RUBIX_COLOR_ITS_STICKER);
  g_autofree char *capitalized = rubix_text_capitalize (sticker);
  g_autofree char *name = rubix_sight_name_piece (self, facelet);

  g_string_replace (text, "{piece}", name, 0);
  g_string_replace (text, "{color}", rubix_color_get_phrase (color, RUBIX_COLOR_NOUN), 0);
  g_string_replace (text, "{sticker}", sticker, 0);
  g_string_replace (text, "{Sticker}", capitalized, 0);
}

char *
rubix_sight_fill (const RubixSight *self, const char *text, guint facelet)
{
  const guint top = rubix_puzzle_find_face (self->facelets->puzzle, (RubixVector){ 0, 1, 0 });
  GString *filled = g_string_new (text);

  if (facelet != RUBIX_NONE)
    fill_in_piece (self, filled, facelet);
  g_string_replace (filled, "{color}", name_face (self, top), 0);
  g_string_replace (filled, "{bottom}",
                    name_face (self, rubix_facelets_get_bottom (self->facelets)), 0);
  return g_string_free (filled, FALSE);
}
