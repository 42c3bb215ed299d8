#include "check/paste/sticker-list.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "check/paste/color-words.h"
#include "notation/parser/lex.h"

/* More than any puzzle has, with room for its labels. */
#define MAX_WORDS (7 * RUBIX_MAX_LAYERS * RUBIX_MAX_LAYERS)
#define MAX_BYTES ((gsize) 4 << 20)

/* Each style skips more of the text than the one before. */
typedef enum {
  BARE,        /* as documented: all but spaces and commas are symbols */
  PUNCTUATED,  /* brackets, quotation marks, borders and comments separate them too */
  LABELED,     /* what comes before a colon or an equals sign is a label */
  FACES_NAMED, /* so is a face's name, where a face begins */
} Style;

typedef struct {
  const RubixPuzzle *puzzle;
  Style style;
  RubixStickerList *list;

  GArray *words;
  gsize n_characters;
  guint line;
  guint line_start; /* the first word of this line */
  guint n_labeled;  /* stickers on the faces that have been named */
} Splitter;

#define WORD(self, index) (&g_array_index ((self)->words, RubixWord, (index)))

static gboolean
is_separator (const Splitter *self, gunichar c)
{
  if (c == ',' || rubix_text_is_blank (c))
    return TRUE;
  if (self->style == BARE || g_unichar_isalnum (c))
    return FALSE;
  /* These are quotation marks and dashes, and then lines and blocks for drawing. */
  return c < 0x80 ? strchr ("\033[](){}<>'\"`;:=/\\|+-_*.#", (int) c) != NULL
                  : (c >= 0x2010 && c <= 0x2022) || (c >= 0x2500 && c <= 0x259f);
}

static guint
find_face (const RubixPuzzle *puzzle, const char *start, gsize length)
{
  static const char *const synonyms[][2] = { { "top", "U" }, { "upper", "U" }, { "bottom", "D" } };

  for (guint i = 0; i < G_N_ELEMENTS (synonyms); i++)
    if (rubix_text_is_word (start, length, synonyms[i][0]))
      return find_face (puzzle, synonyms[i][1], 1);
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++) {
    const RubixFace *info = rubix_puzzle_get_face (puzzle, face);

    if (rubix_text_is_word (start, length, info->name) ||
        rubix_text_is_word (start, length, info->title) ||
        rubix_text_is_word (start, length, _ (info->title)))
      return face;
  }
  return RUBIX_NONE;
}

/* As in "Up face" and ":red_square:". */
static gboolean
is_filler (const RubixWord *word)
{
  static const char *const fillers[] = { "face", "side", "square", "circle", "large" };

  for (guint i = 0; i < G_N_ELEMENTS (fillers); i++)
    if (word->length == strlen (fillers[i]) &&
        g_ascii_strncasecmp (word->start, fillers[i], word->length) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
is_named (const Splitter *self, guint face)
{
  return self->list->faces->len > 0 &&
         memchr (self->list->faces->data, (int) face, self->list->faces->len) != NULL;
}

static void
name_face (Splitter *self, guint face)
{
  if (face == RUBIX_NONE || is_named (self, face))
    return;
  g_byte_array_append (self->list->faces, &(guint8){ (guint8) face }, 1);
  self->n_labeled += rubix_puzzle_get_face (self->puzzle, face)->n_stickers;
}

static void
drop_words (Splitter *self, guint first)
{
  for (guint i = first; i < self->words->len; i++)
    self->n_characters -= (gsize) g_utf8_strlen (WORD (self, i)->start, WORD (self, i)->length);
  g_array_set_size (self->words, first);
}

static guint
find_face_by_color (const RubixPuzzle *puzzle, const RubixWord *word)
{
  for (guint face = 0; face < rubix_puzzle_count_faces (puzzle); face++)
    if (rubix_text_is_word (word->start, word->length, rubix_puzzle_get_face (puzzle, face)->color))
      return face;
  return RUBIX_NONE;
}

/* If a line has one colon or equals sign, its label is all that comes before. With more, each label
 * is one word. The face is named by the whole label, by one of its words, or by its usual color. */
static void
take_label (Splitter *self, gboolean is_only_sign)
{
  const guint last = self->words->len - 1, first = is_only_sign ? self->line_start : last;
  guint face;

  if (self->words->len == self->line_start)
    return;
  face = find_face (self->puzzle, WORD (self, first)->start,
                    (gsize) (WORD (self, last)->start - WORD (self, first)->start) +
                        WORD (self, last)->length);
  for (guint i = first; i <= last && face == RUBIX_NONE; i++)
    face = find_face (self->puzzle, WORD (self, i)->start, WORD (self, i)->length);
  name_face (self,
             face != RUBIX_NONE ? face : find_face_by_color (self->puzzle, WORD (self, first)));
  drop_words (self, first);
}

/* A color such as "sky blue" counts as one word. */
static const char *
find_word_end (const Splitter *self, const char *start)
{
  static const char *const shades[] = { "sky", "light", "dark" };
  const char *end = start;

  while (*end != '\0' && !is_separator (self, g_utf8_get_char (end)))
    end = g_utf8_next_char (end);
  for (guint i = 0; self->style != BARE && i < G_N_ELEMENTS (shades); i++)
    if ((gsize) (end - start) == strlen (shades[i]) && *end != '\0' &&
        strchr (" _-", *end) != NULL &&
        g_ascii_strncasecmp (start, shades[i], strlen (shades[i])) == 0 && g_ascii_isalpha (end[1]))
      return find_word_end (self, end + 1);
  return end;
}

/* The names in "np.array([…], dtype=int8)" and in "Color.WHITE". */
static gboolean
is_code (const char *start, const char *end)
{
  return end - start >= 2 && g_ascii_isalpha (start[0]) && g_ascii_islower (start[1]) &&
         (*end == '(' || (*end == '.' && g_ascii_isalpha (end[1]) && end - start < 9) ||
          rubix_text_starts_with (start, "dtype="));
}

/* A program may print the color 3 as 3.0. */
static const char *
take_word (Splitter *self, const char *start)
{
  const char *end = find_word_end (self, start);
  const RubixWord word = { start, (guint) (end - start), self->line };

  if (self->style != BARE && (is_filler (&word) || is_code (start, end)))
    return rubix_text_starts_with (start, "dtype") ? end + strcspn (end, ")\r\n") : end;
  if (self->style == FACES_NAMED &&
      (self->n_characters == self->n_labeled || self->words->len == self->n_labeled)) {
    const guint face = find_face (self->puzzle, start, word.length);

    if (face != RUBIX_NONE && !is_named (self, face)) {
      name_face (self, face);
      return end;
    }
  }
  g_array_append_val (self->words, word);
  self->n_characters += (gsize) g_utf8_strlen (start, word.length);
  return self->style != BARE && rubix_text_starts_with (end, ".0") && g_ascii_isdigit (*start) &&
                 strchr (",] ", end[2]) != NULL
             ? end + 2
             : end;
}

/* A fence around code, or the prompt or status line of Rubix's own shell. */
static gboolean
is_skipped_line (const Splitter *self, const char *line)
{
  const char *const names[] = { rubix_puzzle_get_name (self->puzzle),
                                rubix_puzzle_get_title (self->puzzle) };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (rubix_text_starts_with (line, names[i]) && strchr (" >", line[strlen (names[i])]) != NULL &&
        memchr (line, ':', (gsize) (rubix_lex_to_line_end (line) - line)) == NULL)
      return TRUE;
  return rubix_text_starts_with (line, "```");
}

static guint
count_signs (const char *start, const char *end)
{
  guint count = 0;

  for (const char *p = start; p < end; p++)
    count += *p == ':' || *p == '=';
  return count;
}

static void
split_line (Splitter *self, const char *cursor, const char *end)
{
  const gboolean has_one_sign = count_signs (cursor, end) == 1;
  gboolean quoted = FALSE;

  self->line++;
  self->line_start = self->words->len;
  if (self->style != BARE && is_skipped_line (self, rubix_lex_past_blanks (cursor)))
    return;
  if (self->style >= LABELED)
    rubix_lex_line_number (&cursor);
  for (const char *word_end = NULL; cursor < end && self->words->len <= MAX_WORDS;) {
    const gunichar c = g_utf8_get_char (cursor);

    if (self->style != BARE &&
        (rubix_text_starts_with (cursor, "# ") || rubix_text_starts_with (cursor, "//")))
      return;
    if (self->style != BARE && c == '\033' && cursor[1] == '[') {
      cursor += 2 + strspn (cursor + 2, "0123456789;");
      cursor += *cursor == 'm';
    } else if (!is_separator (self, c)) {
      cursor = word_end = take_word (self, cursor);
    } else {
      if (self->style >= LABELED && (c == ':' || c == '='))
        take_label (self, has_one_sign);
      if (c == '\'' || c == 0x2018 || c == 0x2019) {
        self->list->n_amounts += cursor == word_end && !quoted;
        quoted = cursor != word_end && !quoted;
      }
      cursor = g_utf8_next_char (cursor);
    }
  }
}

static void
count_move (const Splitter *self, const RubixWord *word)
{
  const char *end = word->start + word->length, *cursor = word->start;
  RubixMove move;

  if (rubix_puzzle_read_move (self->puzzle, &cursor, &move, NULL)) {
    rubix_lex_amount (&cursor, FALSE);
    self->list->n_moves += cursor >= end;
  }
  for (const char *p = word->start + 1; p < end; p++)
    self->list->n_amounts += g_ascii_isalpha (p[-1]) && (g_ascii_isdigit (*p) || *p == '\'');
}

static void
list_symbols (const Splitter *self)
{
  RubixStickerList *list = self->list;
  g_autofree gunichar *symbols =
      self->style != BARE && self->n_characters > self->words->len
          ? rubix_color_words_read (self->puzzle, self->words, &list->extra_word)
          : NULL;
  const RubixWord *longest = NULL;

  for (guint i = 0; i < self->words->len; i++) {
    const RubixWord *word = WORD (self, i);
    const guint before = list->symbols->len;

    if (symbols != NULL)
      g_array_append_val (list->symbols, symbols[i]);
    for (const char *p = word->start; symbols == NULL && p < word->start + word->length;
         p = g_utf8_next_char (p))
      g_array_append_vals (list->symbols, &(gunichar){ g_utf8_get_char (p) }, 1);
    if (i == 0 || word->line != word[-1].line)
      g_array_set_size (list->row_lengths, list->row_lengths->len + 1);
    g_array_index (list->row_lengths, guint, list->row_lengths->len - 1) +=
        list->symbols->len - before;
    count_move (self, word);
    longest = longest == NULL || word->length > longest->length ? word : longest;
  }
  if (longest != NULL && self->words->len > 1)
    list->longest = g_strndup (longest->start, longest->length);
  list->n_words = self->words->len;
}

static RubixStickerList *
split (const RubixPuzzle *puzzle, const char *text, Style style)
{
  g_autoptr (RubixStickerList) list = g_new0 (RubixStickerList, 1);
  g_autoptr (GArray) words = g_array_new (FALSE, FALSE, sizeof (RubixWord));
  Splitter self = { puzzle, style, list, words };

  list->symbols = g_array_new (FALSE, FALSE, sizeof (gunichar));
  list->row_lengths = g_array_new (FALSE, TRUE, sizeof (guint));
  list->faces = g_byte_array_new ();
  do {
    const char *end = rubix_lex_to_line_end (text);

    split_line (&self, text, end);
    if (words->len > MAX_WORDS)
      return NULL;
    text = end;
  } while (rubix_lex_newline (&text));
  list_symbols (&self);
  return g_steal_pointer (&list);
}

static gboolean
is_whole (const RubixStickerList *self, const RubixPuzzle *puzzle)
{
  return self != NULL && self->symbols->len == rubix_puzzle_count_stickers (puzzle);
}

static guint
count_kinds (const RubixStickerList *self)
{
  g_autoptr (GArray) counts = rubix_sticker_list_count_symbols (self);

  return counts->len;
}

/* Text that is only single letters, and too few of them, reads the same in every style. */
static gboolean
is_short_and_plain (const RubixStickerList *self, const RubixPuzzle *puzzle, const char *text)
{
  while (g_ascii_isalpha (*text) || g_ascii_isspace (*text))
    text++;
  return self != NULL && *text == '\0' && self->n_words == self->symbols->len &&
         self->n_words < rubix_puzzle_count_stickers (puzzle);
}

/* If no style fits, the text is bare if it has few enough kinds of symbol, and else labeled. */
static RubixStickerList *
split_to_fit (const RubixPuzzle *puzzle, const char *text)
{
  g_autoptr (RubixStickerList) nearest = split (puzzle, text, BARE);
  const gboolean is_bare =
      nearest == NULL || count_kinds (nearest) <= rubix_puzzle_count_faces (puzzle);

  if ((is_whole (nearest, puzzle) && is_bare) || is_short_and_plain (nearest, puzzle, text))
    return g_steal_pointer (&nearest);
  for (Style style = PUNCTUATED; style <= FACES_NAMED; style++) {
    g_autoptr (RubixStickerList) list = split (puzzle, text, style);

    if (list == NULL || is_whole (list, puzzle))
      return g_steal_pointer (&list);
    if (style == LABELED && !is_whole (nearest, puzzle) &&
        (nearest == NULL || !is_bare || list->symbols->len == 0)) {
      g_clear_pointer (&nearest, rubix_sticker_list_free);
      nearest = g_steal_pointer (&list);
    }
  }
  return g_steal_pointer (&nearest);
}

RubixStickerList *
rubix_sticker_list_new (const RubixPuzzle *puzzle, const char *text)
{
  g_autoptr (RubixStickerList) list =
      strnlen (text, MAX_BYTES) < MAX_BYTES ? split_to_fit (puzzle, text) : NULL;
  const char *title = text + strspn (text, " \t\r\n"), *end = rubix_lex_to_line_end (title);
  g_autoptr (RubixStickerList) rest =
      list != NULL && list->symbols->len > rubix_puzzle_count_stickers (puzzle) && *end != '\0'
          ? split_to_fit (puzzle, end)
          : NULL;

  if (!is_whole (rest, puzzle))
    return g_steal_pointer (&list);
  rest->title = rubix_text_excerpt (title, end - title);
  return g_steal_pointer (&rest);
}

void
rubix_sticker_list_free (RubixStickerList *self)
{
  g_array_unref (self->symbols);
  g_array_unref (self->row_lengths);
  g_byte_array_unref (self->faces);
  g_free (self->title);
  g_free (self->longest);
  g_free (self->extra_word);
  g_free (self);
}

static int
compare_descending (gconstpointer a, gconstpointer b)
{
  return (*(const guint *) a < *(const guint *) b) - (*(const guint *) a > *(const guint *) b);
}

/* Past twice as many kinds as any puzzle has colors, the rest count as one. */
GArray *
rubix_sticker_list_count_symbols (const RubixStickerList *self)
{
  GArray *counts = g_array_new (FALSE, TRUE, sizeof (guint));
  gunichar kinds[2 * RUBIX_MAX_FACES] = { 0 };

  for (guint i = 0; i < self->symbols->len; i++) {
    const gunichar symbol = g_unichar_toupper (g_array_index (self->symbols, gunichar, i));
    guint kind = 0;

    while (kind < counts->len && kind + 1 < G_N_ELEMENTS (kinds) && kinds[kind] != symbol)
      kind++;
    if (kind == counts->len)
      g_array_set_size (counts, kind + 1);
    kinds[kind] = symbol;
    g_array_index (counts, guint, kind)++;
  }
  g_array_sort (counts, compare_descending);
  return counts;
}
