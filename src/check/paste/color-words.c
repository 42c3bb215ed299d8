#include "check/paste/color-words.h"

#include <glib/gi18n.h>

#include "base/text.h"

#define WORD(words, index) (&g_array_index ((words), RubixWord, (index)))

/* One of the distinct words of a text, and the symbol that it stands for. */
typedef struct {
  char *text;
  guint count;
  gunichar symbol;
} Term;

static void
term_clear (gpointer term)
{
  g_free (((Term *) term)->text);
}

#define TERM(terms, index) (&g_array_index ((terms), Term, (index)))

/* Adds it if it is new. */
static Term *
look_up (GArray *terms, const RubixWord *word)
{
  g_autofree char *text = g_utf8_casefold (word->start, word->length);

  for (guint i = 0; i < terms->len; i++)
    if (g_str_equal (TERM (terms, i)->text, text))
      return TERM (terms, i);
  g_array_append_vals (terms, &(Term){ g_steal_pointer (&text) }, 1);
  return TERM (terms, terms->len - 1);
}

/* A color goes by its initial where no two share one, and otherwise by its face. */
static gunichar
find_color (const RubixPuzzle *puzzle, const char *name)
{
  g_autofree char *plain =
      g_strdelimit (g_strdup (g_str_equal (name, "grey") ? "gray" : name), "_-", ' ');

  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const RubixFace *info = rubix_puzzle_get_face (puzzle, face);

    if (g_str_equal (plain, info->color) ||
        rubix_text_is_word (plain, strlen (plain), _ (info->color)))
      return (gunichar) (rubix_puzzle_count_faces (puzzle) <= 6 ? g_ascii_toupper (*info->color)
                                                                : info->symbol);
  }
  return 0;
}

static gboolean
is_taken (const GArray *terms, gunichar symbol)
{
  for (guint i = 0; i < terms->len; i++)
    if (TERM (terms, i)->symbol == symbol)
      return TRUE;
  return FALSE;
}

/* Any other word goes by its first character, or else by a spare letter. */
static void
choose_symbols (GArray *terms)
{
  for (guint i = 0; i < terms->len; i++) {
    gunichar symbol = g_unichar_toupper (g_utf8_get_char (TERM (terms, i)->text));

    for (gunichar spare = 'A'; TERM (terms, i)->symbol == 0; symbol = spare++)
      if (!is_taken (terms, symbol))
        TERM (terms, i)->symbol = symbol;
  }
}

static guint
count_letters (const GArray *words)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < words->len; i++)
    for (const char *p = WORD (words, i)->start;
         p < WORD (words, i)->start + WORD (words, i)->length; p = g_utf8_next_char (p))
      g_hash_table_add (seen, GUINT_TO_POINTER (g_unichar_toupper (g_utf8_get_char (p))));
  return g_hash_table_size (seen);
}

/* The distinct words, if each word is one sticker; else NULL. That takes few distinct words, and
 * either color names, one word for each sticker, or more distinct letters than there are colors. */
static GArray *
list_terms (const RubixPuzzle *puzzle, const GArray *words)
{
  const guint most = rubix_puzzle_count_faces (puzzle) + 2;
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  g_autoptr (GArray) terms = g_array_new (FALSE, FALSE, sizeof (Term));
  guint n_colors = 0;

  g_array_set_clear_func (terms, term_clear);
  for (guint i = 0; i < words->len && terms->len <= most; i++)
    look_up (terms, WORD (words, i))->count++;
  for (guint i = 0; i < terms->len && terms->len <= most; i++) {
    TERM (terms, i)->symbol = find_color (puzzle, TERM (terms, i)->text);
    n_colors += TERM (terms, i)->symbol != 0 ? TERM (terms, i)->count : 0;
  }
  if (terms->len > most || (2 * n_colors <= words->len && words->len != n_stickers &&
                            (words->len < 2 * terms->len || count_letters (words) <= most)))
    return NULL;
  choose_symbols (terms);
  return g_steal_pointer (&terms);
}

static char *
find_extra_word (const GArray *terms, guint n_colors)
{
  const Term *rarest = NULL;

  for (const Term *term = TERM (terms, 0); term < TERM (terms, terms->len); term++)
    if (g_str_equal (term->text, "?"))
      n_colors++;
    else if (rarest == NULL || term->count < rarest->count)
      rarest = term;
  return terms->len > n_colors && rarest != NULL ? rubix_text_excerpt (rarest->text, -1) : NULL;
}

gunichar *
rubix_color_words_read (const RubixPuzzle *puzzle, const GArray *words, char **extra_word)
{
  g_autoptr (GArray) terms = list_terms (puzzle, words);
  gunichar *symbols;

  if (terms == NULL)
    return NULL;
  symbols = g_new (gunichar, words->len);
  for (guint i = 0; i < words->len; i++)
    symbols[i] = look_up (terms, WORD (words, i))->symbol;
  *extra_word = find_extra_word (terms, rubix_puzzle_count_faces (puzzle));
  return symbols;
}
