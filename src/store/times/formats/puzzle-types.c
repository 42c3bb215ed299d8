#include "store/times/formats/puzzle-types.h"

#include <string.h>

/* No word means one puzzle in one timer and another in the next, so they share the table. In
 * csTimer, "f2l" solves only the cross beforehand, and "cll" is for the 3×3×3. */
static const RubixPuzzleType types[] = {
  { "333", NULL,
    "333 333o 333noob 333custom 333drud edges corners nocache_333bldspec nocache_333patspec "
    "ll zbll coll cll ell 2gll zzll zbls eols wvls vls f2l lsll eoline eocross easyc easyxc "
    "sbrx lse lsemu mt3qb mteole mttdr mt6cp mtcdrll mtl5ep ttll "
    "2gen 2genl roux 3gen_F 3gen_L RrU half",
    "333" },
  { "333", "pll", "pll", "333" },
  { "333", "oll", "oll", "333" },
  { "333", "cmll", "cmll", "333" },
  { "333", "f2l", "lsll2", "333" },
  { "333oh", NULL, "333oh", "333" },
  { "333bf", NULL, "333ni 333bld 333bl", "333" },
  { "333fm", NULL, "333fm 333fmc", "333" },
  { "333ft", NULL, "333ft", "333" },
  { "333mbf", NULL, "r3ni 333mbld", "333" },
  { "222", NULL,
    "222so 222 222o 2223 2226 222eg 222eg1 222eg2 222tc 222tcp 222tcn 222lsall 222nb 222oh",
    "222" },
  { "222", "cll", "222eg0", "222" },
  { "444", NULL,
    "444wca 444 444m 444o 444yj 4edge RrUu 444ll 444ell 444edo 444cto 444ctud 444ud3c 444l8e "
    "444ctrl 444rlda 444rlca 444poll 444ppll",
    "444" },
  { "444bf", NULL, "444bld", "444" },
  { "555", NULL, "555wca 555 5edge", "555" },
  { "555bf", NULL, "555bld", "555" },
  { "666", NULL, "666wca 666 666si 666p 666s 6edge", "666" },
  { "777", NULL, "777wca 777 777si 777p 777s 7edge", "777" },
  { "clock", NULL, "clkwca clkwcab clknf clk clko clkc clke", "clk" },
  { "minx", NULL, "mgmp mgmc mgmo mgmso minx2g mlsll mgmpll mgmll mgms2l mega", "mgm" },
  { "pyram", NULL, "pyrso pyro pyrm pyrl4e pyr4c pyrnb pyra", "pyr" },
  { "skewb", NULL, "skbso skbo skb skbnb", "skb" },
  { "sq1", NULL, "sqrs sqrcsp sq1pll sq1h sq1t bsq", "sq1" },
  { "fto", NULL, "ftoso ftol3t ftol4t ftotcp ftoedge ftocent ftocorn", "fto" },
  { "1x1x1", NULL, "111" },
  { "1x1x2", NULL, "112" },
  { "1x3x3", NULL, "133" },
  { "2x2x3", NULL, "223" },
  { "3x2x3", NULL, "233" },
  { "3x3x4", NULL, "334" },
  { "3x3x5", NULL, "335" },
  { "3x3x6", NULL, "336" },
  { "3x3x7", NULL, "337" },
  { "8x8x8", NULL, "888", "888" },
  { "9x9x9", NULL, "999", "999" },
  { "10x10x10", NULL, "101010", "101010" },
  { "11x11x11", NULL, "111111", "111111" },
  { "mirror", NULL, "mrbl 333mirror" },
  { "bicube", NULL, "bic" },
  { "baby-fto", NULL, "dmdso", "dmd" },
  { "kilominx", NULL, "klmso klmp", "klm" },
  { "gigaminx", NULL, "giga", "giga" },
  { "pyraminx-crystal", NULL, "prcp prco", "prc" },
  { "master-pyraminx", NULL, "mpyrso mpyr", "mpyr" },
  { "helicopter", NULL, "heli", "heli" },
  { "curvy-copter", NULL, "helicv", "helicv" },
  { "redi", NULL, "rediso redim", "redi" },
  { "dino", NULL, "dinoso dinoo", "dino" },
  { "icosamate", NULL, "ctico", "ctico" },
};

/* With this type, csTimer asks the user for scrambles. */
static const RubixPuzzleType any_other = { "333", NULL, "input" };

static gboolean
has_word (const char *words, const char *word)
{
  const gsize length = strlen (word);

  for (const char *p = words; *p != '\0'; p += strspn (p, " ")) {
    const gsize here = strcspn (p, " ");

    if (here == length && strncmp (p, word, length) == 0)
      return TRUE;
    p += here;
  }
  return FALSE;
}

const RubixPuzzleType *
rubix_puzzle_type_find (const char *word)
{
  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (has_word (types[i].words, word))
      return &types[i];
  return NULL;
}

const RubixPuzzleType *
rubix_puzzle_type_choose (const char *event, const char *cases)
{
  const RubixPuzzleType *nearest = &any_other;

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    if (g_str_equal (types[i].event, event) &&
        (types[i].cases == NULL || g_strcmp0 (types[i].cases, cases) == 0))
      nearest = &types[i];
  return nearest;
}

char *
rubix_puzzle_type_dup_scramble_type (const RubixPuzzleType *self)
{
  return g_strndup (self->words, strcspn (self->words, " "));
}
