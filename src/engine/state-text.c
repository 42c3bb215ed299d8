#include "engine/state-text.h"

#include <glib/gi18n.h>

#include "engine/error.h"
#include "engine/scheme.h"
#include "engine/text.h"

/* One more symbol than any puzzle has colors is enough to see that there are too many. */
#define MAX_SYMBOLS (RUBIX_MAX_FACES + 1)

/* A text taken apart, with its symbols numbered as they first appear. */
typedef struct {
  const RubixPuzzle *puzzle;
  gboolean glancing; /* stop early if the text is far too long */
  guint8 *stickers;
  gsize length;
  gsize n_runs;
  gunichar symbols[MAX_SYMBOLS];
  gunichar folded[MAX_SYMBOLS];
  guint counts[MAX_SYMBOLS];
  guint n_symbols;
} Reading;

static void
reading_clear (Reading *reading)
{
  g_free (reading->stickers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static guint8
number_symbol (Reading *reading, gunichar symbol)
{
  const gunichar folded = g_unichar_toupper (symbol);

  for (guint i = 0; i < reading->n_symbols; i++)
    if (reading->folded[i] == folded)
      return (guint8) i;
  if (reading->n_symbols < MAX_SYMBOLS) {
    reading->symbols[reading->n_symbols] = symbol;
    reading->folded[reading->n_symbols++] = folded;
  }
  return (guint8) (reading->n_symbols - 1);
}

static gboolean
read_symbols (Reading *reading, const char *text, GError **error)
{
  const guint n_stickers = rubix_puzzle_count_stickers (reading->puzzle);
  gboolean in_run = FALSE;

  if (!g_utf8_validate (text, -1, NULL))
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("This is not text in UTF-8 or UTF-16"));

  reading->stickers = g_new0 (guint8, n_stickers);
  for (const char *p = text; *p != '\0' && (!reading->glancing || reading->length / 2 < n_stickers);
       p = g_utf8_next_char (p)) {
    const gunichar c = g_utf8_get_char (p);
    const gboolean is_symbol = c != ',' && !rubix_text_is_blank (c);

    if (is_symbol && g_unichar_iscntrl (c))
      return rubix_refuse (error, RUBIX_ERROR_INPUT,
                           _ ("The control character U+%04X cannot stand for a color"), c);
    if (is_symbol && reading->length < n_stickers) {
      reading->stickers[reading->length] = number_symbol (reading, c);
      reading->counts[reading->stickers[reading->length]]++;
    }
    reading->length += is_symbol ? 1 : 0;
    reading->n_runs += is_symbol && !in_run;
    in_run = is_symbol;
  }
  if (reading->length != n_stickers)
    return rubix_refuse (error, RUBIX_ERROR_LENGTH,
                         _ ("A %s has %u stickers, but this state has %zu"),
                         rubix_puzzle_get_name (reading->puzzle), n_stickers, reading->length);
  return TRUE;
}

static gboolean
refuse_stray_symbol (const Reading *reading, GError **error)
{
  g_autoptr (GString) sticker = g_string_new (NULL);
  char symbol[8] = { 0 };
  guint rarest = 0, first = 0;

  for (guint i = 1; i < reading->n_symbols; i++)
    if (reading->counts[i] < reading->counts[rarest])
      rarest = i;
  while (reading->stickers[first] != rarest)
    first++;
  g_unichar_to_utf8 (reading->symbols[rarest], symbol);
  rubix_puzzle_append_sticker_name (reading->puzzle, first, sticker);
  return rubix_refuse (
      error, RUBIX_ERROR_COUNT,
      _ ("There are more than %u different symbols; the rarest is “%s”, at sticker %s"),
      rubix_puzzle_count_faces (reading->puzzle), symbol, sticker->str);
}

static void
append_separator (GString *list)
{
  if (list->len > 0)
    g_string_append (list, ", ");
}

/* Pairs each symbol with a face of its count, and reports whatever is left over. */
static gboolean
check_counts (const Reading *reading, GError **error)
{
  const guint n_faces = rubix_puzzle_count_faces (reading->puzzle);
  g_autoptr (GString) found = g_string_new (NULL);
  g_autoptr (GString) wanted = g_string_new (NULL);
  gboolean paired[RUBIX_MAX_FACES] = { FALSE };

  if (reading->n_symbols > n_faces)
    return refuse_stray_symbol (reading, error);

  for (guint i = 0; i < reading->n_symbols; i++) {
    guint face = 0;

    while (face < n_faces &&
           (paired[face] ||
            rubix_puzzle_get_face (reading->puzzle, face)->n_stickers != reading->counts[i]))
      face++;
    if (face < n_faces) {
      paired[face] = TRUE;
      continue;
    }
    append_separator (found);
    g_string_append_printf (found, "%u ", reading->counts[i]);
    g_string_append_unichar (found, reading->symbols[i]);
  }
  for (guint face = 0; face < n_faces; face++)
    if (!paired[face]) {
      append_separator (wanted);
      g_string_append_printf (wanted, "%u",
                              rubix_puzzle_get_face (reading->puzzle, face)->n_stickers);
    }
  if (found->len > 0)
    return rubix_refuse (
        error, RUBIX_ERROR_COUNT,
        _ ("Some colors have the wrong count: there are %s, where there should be %s"), found->str,
        wanted->str);
  return TRUE;
}

/* Succeeds if the symbols are exactly the faces' letters, or with @by_initial the colors'. */
static gboolean
match_letters (const Reading *reading, gboolean by_initial, RubixScheme *meaning)
{
  for (guint i = 0; i < reading->n_symbols; i++) {
    guint color = 0;

    for (; color < reading->n_symbols; color++) {
      const RubixFace *face = rubix_puzzle_get_face (reading->puzzle, color);
      const char *letter = by_initial ? face->color : &face->symbol;

      if (reading->folded[i] == (gunichar) g_ascii_toupper (*letter))
        break;
    }
    if (color == reading->n_symbols)
      return FALSE;
    meaning->faces[i] = (guint8) color;
  }
  return TRUE;
}

/* A title is never skipped, since the line too many could as well be a row that was typed twice. */
static void
blame_title (const RubixPuzzle *puzzle, const char *text, GError **error)
{
  const char *title = text + strspn (text, " \t\r\n");
  const gsize length = strcspn (title, "\r\n");
  g_autofree char *quoted = rubix_text_excerpt (title, (gssize) length);
  g_auto (Reading) rest = { .puzzle = puzzle };

  if (error == NULL || (*error)->code != RUBIX_ERROR_LENGTH ||
      !read_symbols (&rest, title + length, NULL))
    return;
  g_clear_error (error);
  rubix_refuse (error, RUBIX_ERROR_LENGTH,
                _ ("This state is too long by its first line, “%s”; if that is a title, remove it"),
                quoted);
}

RubixState *
rubix_state_parse (const RubixPuzzle *puzzle, const char *text, RubixAlphabet *alphabet,
                   GError **error)
{
  g_auto (Reading) reading = { .puzzle = puzzle };
  g_autoptr (RubixState) as_numbered = NULL;
  RubixScheme scheme, meaning;

  if (!read_symbols (&reading, text, error)) {
    blame_title (puzzle, text, error);
    return NULL;
  }
  if (!check_counts (&reading, error))
    return NULL;

  as_numbered = rubix_state_new (puzzle, reading.stickers);
  scheme = rubix_scheme_deduce (as_numbered);
  if (!rubix_scheme_check_pieces (&scheme, as_numbered, error))
    return NULL;

  /* Symbols that name no colors get the usual color of the face where they belong. */
  if (!match_letters (&reading, FALSE, &meaning) && !match_letters (&reading, TRUE, &meaning))
    meaning = scheme;
  for (gsize i = 0; i < reading.length; i++)
    reading.stickers[i] = meaning.faces[reading.stickers[i]];
  for (guint i = 0; alphabet != NULL && i < reading.n_symbols; i++)
    alphabet->symbols[meaning.faces[i]] = reading.symbols[i];
  return rubix_state_new (puzzle, reading.stickers);
}

char *
rubix_state_to_text (const RubixState *self, const RubixAlphabet *alphabet)
{
  const RubixPuzzle *puzzle = rubix_state_get_puzzle (self);
  const guint n_stickers = rubix_puzzle_count_stickers (puzzle);
  GString *text = g_string_sized_new (n_stickers);

  for (guint sticker = 0; sticker < n_stickers; sticker++) {
    const guint color = rubix_state_get_color (self, sticker);

    if (alphabet != NULL)
      g_string_append_unichar (text, alphabet->symbols[color]);
    else
      g_string_append_c (text, rubix_puzzle_get_face (puzzle, color)->symbol);
  }
  return g_string_free (text, FALSE);
}

gboolean
rubix_text_is_state (const RubixPuzzle *puzzle, const char *text)
{
  g_auto (Reading) reading = { .puzzle = puzzle, .glancing = TRUE };

  if (!read_symbols (&reading, text, NULL) || !check_counts (&reading, NULL))
    return FALSE;
  /* Letters set apart by spaces are moves, as is a mix of letters and counts: "R2 U2". */
  for (guint i = 0; i < reading.n_symbols; i++)
    if (g_unichar_isalpha (reading.symbols[i]) != g_unichar_isalpha (reading.symbols[0]))
      return FALSE;
  return !g_unichar_isalpha (reading.symbols[0]) || 2 * reading.n_runs <= reading.length;
}

static gboolean
is_nearly_state (const RubixPuzzle *puzzle, const char *text)
{
  g_auto (Reading) reading = { .puzzle = puzzle, .glancing = TRUE };

  /* Moves are a few characters each, and soon bring in primes or more than a handful of symbols. */
  read_symbols (&reading, text, NULL);
  return reading.length >= 8 * reading.n_runs &&
         2 * reading.length > rubix_puzzle_count_stickers (puzzle) &&
         2 * reading.length < 3 * (gsize) rubix_puzzle_count_stickers (puzzle) &&
         reading.n_symbols >= rubix_puzzle_count_faces (puzzle) &&
         reading.n_symbols <= rubix_puzzle_count_faces (puzzle) + 2 &&
         strpbrk (text, "'’()[]/") == NULL;
}

gboolean
rubix_text_resembles_state (const RubixPuzzle *puzzle, const char *text)
{
  const char *title = text + strspn (text, " \t\r\n");

  return rubix_text_is_state (puzzle, text) || is_nearly_state (puzzle, text) ||
         rubix_text_is_state (puzzle, title + strcspn (title, "\r\n"));
}
