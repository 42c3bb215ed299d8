#include "notation/parser/keywords.h"

static const char sune[] = "R U R' U R U2 R'";
static const char antisune[] = "R U2 R' U' R U' R'";
static const char niklas[] = "R U' L' U R' U' L";

/* A space in @word stands for a space, a hyphen or nothing. */
static gboolean
lex_word (const char **cursor, const char *word)
{
  const char *end = *cursor;

  for (; *word != '\0'; word++)
    if (*word == ' ')
      end += *end == ' ' || *end == '-';
    else if (g_ascii_tolower (*end++) != *word)
      return FALSE;
  if (g_ascii_isalpha (*end))
    return FALSE;
  *cursor = end;
  return TRUE;
}

static gboolean
lex_any (const char **cursor, const char *const *words)
{
  while (*words != NULL && !lex_word (cursor, *words))
    words++;
  return *words != NULL;
}

static const char *
lex_pyraminx_letter (const char **cursor)
{
  if ((**cursor != 'S' && **cursor != 'H') || g_ascii_isalpha ((*cursor)[1]))
    return NULL;
  return *(*cursor)++ == 'S' ? "R' L R L'" : "L R' L' R";
}

const char *
rubix_lex_trigger (const char **cursor, RubixFamily family)
{
  static const struct {
    const char *names[5];
    const char *moves, *on_pyraminx;
  } triggers[] = {
    { { "sexy" }, "R U R' U'", "R U R' U'" },
    { { "double sexy" }, "R U R' U' R U R' U'" },
    { { "triple sexy" }, "R U R' U' R U R' U' R U R' U'" },
    { { "inverse sexy", "reverse sexy", "anti sexy" }, "U R U' R'", "U R U' R'" },
    { { "left sexy", "lefty sexy" }, "L' U' L U", "L' U' L U" },
    { { "sledge hammer", "sledge" }, "R' F R F'", "R' L R L'" },
    { { "hedge slammer", "hedge" }, "F R' F' R", "L R' L' R" },
    { { "left sledge", "lefty sledge" }, "L F' L' F" },
    { { "sune" }, sune },
    { { "anti sune" }, antisune },
    { { "niklas" }, niklas },
  };
  static const char *const fillers[] = { " move", " trigger", NULL };
  const gboolean is_pyraminx = family == RUBIX_FAMILY_PYRAMINX;

  /* Nearly everything that gets here is a move, and most of those are one letter. */
  if (!g_ascii_isalpha (**cursor) || !g_ascii_isalpha ((*cursor)[1]))
    return is_pyraminx ? lex_pyraminx_letter (cursor) : NULL;
  if (!is_pyraminx && family != RUBIX_FAMILY_CUBOID && family != RUBIX_FAMILY_MEGAMINX)
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (triggers); i++) {
    const char *moves = is_pyraminx ? triggers[i].on_pyraminx : triggers[i].moves;

    if (moves != NULL && lex_any (cursor, triggers[i].names)) {
      lex_any (cursor, fillers);
      return moves;
    }
  }
  return NULL;
}

gboolean
rubix_trigger_is_case (const char *moves)
{
  return moves == sune || moves == antisune || moves == niklas;
}

gboolean
rubix_lex_stage (const char **cursor)
{
  static const char *const ordinals[] = { "1st",    "2nd",   "3rd",    "4th",  "first",
                                          "second", "third", "fourth", "last", NULL };
  /* clang-format off */
  static const char *const stages[] = {
    "inspection", "cross", "x cross", "xx cross", "star", "f2l", "s2l", "pair", "slot", "layer",
    "oll", "pll", "auf", "ll", "eoll", "ocll", "cpll", "epll", "coll", "cll", "ell", "ollcp", "2gll",
    "1lll", "zbll", "zbls", "vls", "wv", "ls", "eo line", "eo cross", "eo", "co", "cp", "ep", "dr",
    "htr", "block", "fb", "sb", "cmll", "lse", "l6e", "eolr", "l2c", "l3c", "l4c", "l2e", "l3e",
    "l4e", "l5e", "f8e", "f2b", "fs", "ss", "lsll", "l2l", "pbl", "centers", "centres", "edges",
    "corners", "tips", "fr", "fl", "br", "bl", NULL,
  };
  /* clang-format on */
  const char *end = *cursor;

  /* No name is a letter alone, or a letter and a digit, as most moves are. */
  if (!g_ascii_isalnum (end[0]) || !g_ascii_isalnum (end[1]) ||
      (g_ascii_isdigit (end[1]) && !g_ascii_isalpha (end[2])))
    return FALSE;
  if (lex_any (&end, ordinals))
    end += *end == ' ';
  if (!lex_any (&end, stages))
    return FALSE;
  *cursor = end;
  return TRUE;
}

gboolean
rubix_lex_heading (const char **cursor)
{
  static const char *const headings[] = { "scramble", "solution", "solve", "algorithm", "alg",
                                          "moves",    "setup",    "total", "time",      NULL };

  return g_ascii_isalpha (**cursor) && g_ascii_isalpha ((*cursor)[1]) && lex_any (cursor, headings);
}
