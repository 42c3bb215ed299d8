/* Whatever is erased here would otherwise be refused, or else gets a note. */

#include "notation/decoration.h"

#include <glib/gi18n.h>

#include "engine/text.h"
#include "notation/scan.h"
#include "notation/words.h"

#define MAX_CAPTION_BYTES 60
#define MAX_ITEM_BYTES 1000

/* Nobody nests commutators this deep, so such a bracket is a program's list. */
#define MIN_CERTAIN_LIST 5

typedef struct {
  char *text;
  RubixFamily family;
  RubixDialect *dialect;
  RubixReading *reading;

  RubixSpan first;
  guint depth; /* of brackets */
  guint n_scrambles;
  gboolean has_extras;
  gboolean in_quotes;
} Eraser;

static char *
get_place (const Eraser *self, const char *place)
{
  return self->text + (place - self->text);
}

/* Both return @end. */

static const char *
blank (const Eraser *self, const char *start, const char *end)
{
  for (char *p = get_place (self, start); p < end; p++)
    *p = *p == '\n' || *p == '\r' ? *p : ' ';
  return end;
}

static const char *
erase (Eraser *self, const char *start, const char *end)
{
  if (self->first.end == 0)
    self->first = (RubixSpan){ (guint) (start - self->text), (guint) (end - self->text) };
  return blank (self, start, end);
}

/* Whether all of a word could be moves, as people write them. */
static gboolean
spells_moves (const Eraser *self, const char *start, const char *end)
{
  const char *cursor = start;
  RubixMove move;

  while (cursor < end && (cursor == start || !g_ascii_islower (*cursor)) &&
         rubix_dialect_read_move (self->dialect, &cursor, &move, NULL))
    rubix_scan_amount (&cursor, FALSE);
  return cursor >= end;
}

/* On some puzzles DR is a move, and in lower case any two letters may be. */
static gboolean
scan_stage (const Eraser *self, const char **cursor)
{
  const char *end = *cursor, *move_end = *cursor;
  RubixMove move;

  if (!rubix_scan_stage (&end) || (end == *cursor + 2 && g_ascii_islower (end[-1])) ||
      (rubix_dialect_read_move (self->dialect, &move_end, &move, NULL) && move_end == end))
    return FALSE;
  *cursor = end;
  return TRUE;
}

/* The words of what may be a label or a remark. */
typedef struct {
  const char *end;
  guint n_known, n_unknown, n_moves;
  guint n_stages, n_doubtful; /* of the known: the stages, and those of them that spell moves */
  gboolean has_trigger, has_long_word, names_scramble;
} Phrase;

static const char *
read_word (const Eraser *self, const char *start, Phrase *phrase)
{
  const char *end = start;

  if (scan_stage (self, &end)) {
    phrase->n_stages++;
    phrase->n_doubtful += spells_moves (self, start, end) ? 1 : 0;
  } else if (rubix_scan_trigger (&end, self->family) != NULL) {
    phrase->has_trigger = TRUE;
  } else if (rubix_scan_heading (&end)) {
    phrase->names_scramble |= g_ascii_strncasecmp (start, "scr", 3) == 0;
  }
  if (end > start) {
    phrase->n_known++;
    return end;
  }
  while (g_unichar_isalnum (g_utf8_get_char (end)) || *end == '_')
    end = g_utf8_next_char (end);
  if (spells_moves (self, start, end)) {
    phrase->n_moves++;
  } else if (start + strspn (start, "0123456789") < end) {
    phrase->n_unknown++;
    phrase->has_long_word |= end - start > 2;
  }
  return end;
}

/* Reads up to the first character that is neither in a word nor one of @fillers. */
static Phrase
read_phrase (const Eraser *self, const char *start, const char *fillers)
{
  Phrase phrase = { start };

  while (phrase.end - start < MAX_CAPTION_BYTES && *phrase.end != '\0')
    if (g_unichar_isalnum (g_utf8_get_char (phrase.end)))
      phrase.end = read_word (self, phrase.end, &phrase);
    else if (strchr (fillers, *phrase.end) != NULL ||
             (*phrase.end == '#' && g_ascii_isdigit (phrase.end[1])))
      phrase.end++;
    else
      break;
  return phrase;
}

static void
note_skipped (const Eraser *self, const char *start, const char *end)
{
  g_autofree char *quoted = rubix_text_excerpt (start, end - start);

  rubix_reading_note (self->reading, RUBIX_AMBIGUITY_CAPTION, _ ("“%s” was skipped as a label"),
                      quoted);
}

static gboolean
takes_as_stage (const Eraser *self, const char *start, const char *end)
{
  g_autofree char *quoted = rubix_text_excerpt (start, end - start);

  return !rubix_reading_choose (self->reading, RUBIX_AMBIGUITY_STAGE,
                                _ ("“%s” was skipped as the name of a stage; it could be moves"),
                                quoted);
}

/* Whether a commutator follows @colon, so that what is before it may be its setup: "DR: [U, …]". */
static gboolean
sets_up (const char *colon)
{
  const char *end = rubix_scan_to_line_end (colon);

  for (const char *p = colon; *colon == ':' && p < end && !rubix_scan_comment (&p); p++)
    if (*p == '[' || *p == ',' || *p == '/')
      return TRUE;
  return FALSE;
}

/* As in "Solution: …", "T perm: …" or "alg = …". One move among words is a case's name, and a
 * colon between digits is a time's. */
static const char *
erase_label (Eraser *self, const char *start, gboolean *names_scramble)
{
  const Phrase phrase = read_phrase (self, start, " \t-+().");

  if ((*phrase.end != ':' && *phrase.end != '=') || phrase.n_known + phrase.n_unknown == 0 ||
      phrase.end[1] == '>' ||
      (g_ascii_isdigit (phrase.end[-1]) && g_ascii_isdigit (phrase.end[1])) ||
      phrase.n_moves > (phrase.has_long_word || phrase.n_known > 0 ? 1 : 0))
    return start;
  if (phrase.n_doubtful == phrase.n_known && phrase.n_unknown == 0 && sets_up (phrase.end))
    return start;
  if (phrase.n_unknown + phrase.n_moves > 0)
    note_skipped (self, start, phrase.end);
  *names_scramble |= phrase.names_scramble;
  return erase (self, start, phrase.end + 1);
}

/* A competition's extra scrambles are E1 and E2. Nobody writes the move E as E1, unless every
 * quarter turn has its 1 or 3. */
static const char *
erase_extra (Eraser *self, const char *start)
{
  const char *digits = start + 1 + (*start == 'E' && start[1] == 'x'), *end = digits;
  gboolean punctuated;
  guint number;

  if (*start != 'E' || !g_ascii_isdigit (*digits))
    return start;
  number = rubix_text_read_number (&end);
  punctuated = !sets_up (end) && rubix_scan_one_of (&end, ".):\t") >= 0;
  if ((!punctuated && *end != ' ') || !g_ascii_isalnum (*rubix_scan_past_gap (end)) ||
      (!punctuated && digits == start + 1 && !self->has_extras &&
       (number != 1 || rubix_scan_has_numbered_quarters (end))))
    return start;
  if (rubix_reading_choose (self->reading, RUBIX_AMBIGUITY_EXTRA,
                            _ ("“%.*s” was skipped as the label of an extra scramble; it could be "
                               "a move"),
                            (int) MIN (end - start - punctuated, 8), start))
    return start;
  self->has_extras = TRUE;
  return erase (self, start, end);
}

/* A line that starts with a prime and ends with one is in single quotation marks. */
static const char *
erase_enclosure (Eraser *self, const char *start)
{
  const char *inside = start, *end, *closer;

  if (rubix_text_starts_with (start, "```"))
    return erase (self, start, start + 3 + strspn (start + 3, "abcdefghijklmnopqrstuvwxyz"));
  if (rubix_scan_one_of (&inside, "'‘`") < 0)
    return start;
  end = rubix_scan_to_line_end (inside);
  while (end > inside && strchr (" \t,;", end[-1]) != NULL)
    end--;
  closer = g_utf8_prev_char (end);
  if (closer <= inside || !rubix_scan_is_one_of (closer, *start == '`' ? "`" : "'’"))
    return start;
  blank (self, closer, end);
  return erase (self, start, inside);
}

/* ['R', "U'"]. Its commas become semicolons, which part no commutator. */
static const char *
erase_quoted_list (Eraser *self, const char *start)
{
  const char closer = *start == '[' ? ']' : ')';
  const char *end = start + 1 + strspn (start + 1, " \t\r\n");

  if ((*start != '[' && *start != '(') || (*end != '\'' && *end != '"'))
    return start;
  erase (self, start, end);
  while (*end == '\'' || *end == '"') {
    char *item = get_place (self, end), *after = item + 1;
    char *last;

    while (*after != '\0' && *after != ',' && *after != closer && after - item < MAX_ITEM_BYTES)
      after++;
    for (last = after - 1; last > item && g_ascii_isspace (*last);)
      last--;
    if (last == item || *last != *item || (*after != ',' && *after != closer))
      break;
    *item = *last = ' ';
    if (last - item > 2 && last[-2] == '\\') {
      last[-2] = last[-1];
      last[-1] = ' ';
    }
    *after = *after == ',' ? ';' : ' ';
    end = *after == ';' ? after + 1 + strspn (after + 1, " \t\r\n") : "";
  }
  if (*end == closer)
    blank (self, end, end + 1);
  return start;
}

/* [R, U, F, D], which is also a chain of commutators. */
static const char *
erase_plain_list (Eraser *self, const char *start)
{
  const char *end = start;
  guint n_items = 0;
  RubixMove move;

  for (; *end == (n_items == 0 ? '[' : ','); n_items++) {
    end = rubix_scan_past_gap (end + 1);
    if (!rubix_dialect_read_move (self->dialect, &end, &move, NULL))
      return start;
    rubix_scan_amount (&end, FALSE);
  }
  if (n_items < 3 || *end != ']' || rubix_scan_past_gap (end + 1) != rubix_scan_to_line_end (end))
    return start;
  if (n_items >= MIN_CERTAIN_LIST
          ? rubix_reading_choose (self->reading, RUBIX_AMBIGUITY_LIST,
                                  _ ("The square brackets were read as a list of moves; they "
                                     "could be nested commutators"))
          : !rubix_reading_choose (self->reading, RUBIX_AMBIGUITY_LIST,
                                   _ ("The square brackets were read as nested commutators; they "
                                      "could be a list of moves")))
    return start;
  for (char *p = get_place (self, start); p <= end; p++)
    *p = (char) (*p == ',' ? ';' : p == start || p == end ? ' ' : *p);
  return start;
}

static const char *
erase_line_start (Eraser *self, const char *line)
{
  const char *start = line, *end;
  gboolean is_scramble;

  rubix_scan_spaces (&start);
  end = start;
  if (rubix_scan_time (&end))
    erase (self, start, end);
  else
    end = rubix_scan_label (&end) ? blank (self, start, end) : erase_extra (self, start);
  is_scramble = end > start;
  end = rubix_scan_past_gap (erase_label (self, rubix_scan_past_gap (end), &is_scramble));
  self->n_scrambles += is_scramble && end < rubix_scan_to_line_end (end);
  if (is_scramble && self->n_scrambles > 1 &&
      rubix_reading_choose (self->reading, RUBIX_AMBIGUITY_SCRAMBLES,
                            _ ("Several scrambles were performed one after another; you may have "
                               "meant only the first")))
    return blank (self, start, end + strlen (end));
  return erase_enclosure (self, erase_plain_list (self, erase_quoted_list (self, end)));
}

/* The letters, digits and primes of some text. A half turn is the same with a prime. */
static char *
squeeze (const char *start, const char *end)
{
  GString *kept = g_string_new (NULL);

  while (start < end)
    if (g_ascii_isalnum (*start))
      g_string_append_c (kept, *start++);
    else if (!rubix_scan_prime (&start))
      start = g_utf8_next_char (start);
    else if (!g_str_has_suffix (kept->str, "2"))
      g_string_append_c (kept, '\'');
  return g_string_free (kept, FALSE);
}

/* Whether the @moves that a trigger stands for are written out right before or after its name. */
static gboolean
is_spelled_out (const Eraser *self, const char *start, const char *end, const char *moves)
{
  const gsize reach = 2 * strlen (moves) + 8;
  const char *from = start, *to = end;
  g_autofree char *wanted = squeeze (moves, moves + strlen (moves));
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  while (from > self->text && (gsize) (start - from) < reach)
    from = g_utf8_prev_char (from);
  while (*to != '\0' && (gsize) (to - end) < reach)
    to = g_utf8_next_char (to);
  before = squeeze (from, start);
  after = squeeze (end, to);
  return g_str_has_suffix (before, wanted) || rubix_text_starts_with (after, wanted);
}

/* The parser performs a trigger that is left. */
static const char *
judge_trigger (Eraser *self, const char *start, const char *end, const char *moves)
{
  const int length = (int) (end - start);
  const gboolean is_caption =
      is_spelled_out (self, start, end, moves)
          ? !rubix_reading_choose (self->reading, RUBIX_AMBIGUITY_TRIGGER,
                                   _ ("“%.*s” was skipped as the name of the moves beside it; it "
                                      "could stand for them once more"),
                                   length, start)
          : rubix_reading_choose (self->reading, RUBIX_AMBIGUITY_TRIGGER,
                                  _ ("“%.*s” was performed as %s; it could be only a name"), length,
                                  start, moves);

  return is_caption ? erase (self, start, end) : end;
}

/* Without brackets, capitals such as LL stay moves. So does F2L, if there are no others. */
static const char *
judge_stage (Eraser *self, const char *start, const char *end)
{
  const char *number = end + (*end == ' ' || *end == '-');
  const gsize n_digits = strspn (number, "0123456789");

  if (!spells_moves (self, start, end)) {
    end = n_digits > 0 && !g_ascii_isalpha (number[n_digits]) ? number + n_digits : end;
    note_skipped (self, start, end);
    return erase (self, start, end);
  }
  if (rubix_text_starts_with (start, "F2L") && !g_ascii_isdigit (*end) &&
      !rubix_scan_prime (&number) && (start > self->text || *end != '\0') &&
      takes_as_stage (self, start, end))
    return erase (self, start, end);
  return end;
}

static const char *
erase_word (Eraser *self, const char *start)
{
  const char *end = start;
  const char *moves = rubix_scan_trigger (&end, self->family);

  /* A Pyraminx's S or H is never a caption. */
  if (moves != NULL)
    return end == start + 1 ? end : judge_trigger (self, start, end, moves);
  if (rubix_scan_time (&end) || rubix_scan_bare_tally (&end))
    return erase (self, start, end);
  if (start[1] != ' ' && scan_stage (self, &end))
    end = judge_stage (self, start, end);
  do
    while (g_ascii_isalnum (*end) || *end == '_')
      end++;
  while (rubix_scan_prime (&end));
  return end;
}

static const char *
enter_bracket (Eraser *self, const char *inside)
{
  self->depth++;
  return inside;
}

/* A time, or a remark that names a stage, such as (F2L 2) or (white cross). A move beside the name,
 * as in (U AUF), is still a move; two capitals, as in (FR pair), are a place. */
static const char *
erase_bracket (Eraser *self, const char *start)
{
  const char *end = start;
  Phrase phrase;
  guint number;

  if (rubix_scan_time (&end))
    return erase (self, start, end);
  if (*start == '(' && rubix_scan_tally (&end, &number))
    return end;
  phrase = read_phrase (self, start + 1, " -+");
  end = phrase.end + 1;
  if (phrase.n_stages == 0 || phrase.has_trigger || *phrase.end != (*start == '(' ? ')' : ']') ||
      phrase.n_moves > (g_ascii_isupper (start[1]) && g_ascii_isupper (start[2]) ? 1 : 0) ||
      rubix_scan_amount (&end, TRUE).value != 1)
    return enter_bracket (self, start + 1);
  if (phrase.n_doubtful == phrase.n_known && phrase.n_unknown == 0 &&
      !takes_as_stage (self, start + 1, phrase.end))
    return enter_bracket (self, phrase.end);
  if (phrase.n_unknown + phrase.n_moves > 0)
    note_skipped (self, start + 1, phrase.end);
  return erase (self, start, phrase.end + 1);
}

/* A closing bracket may be followed by (x2). As "*2" it is a repeat. */
static const char *
leave_bracket (Eraser *self, const char *closer)
{
  const char *start = rubix_scan_past_gap (closer + 1);

  self->depth -= self->depth > 0;
  if (g_ascii_strncasecmp (start, "(x2)", 4) == 0 &&
      rubix_reading_choose (self->reading, RUBIX_AMBIGUITY_REPEAT,
                            _ ("“(x2)” was read as a rotation; it could be a repeat")))
    for (guint i = 0; i < 4; i++)
      get_place (self, start)[i] = " *2 "[i];
  return closer + 1;
}

/* Some write R" for R2, so a quotation mark right after a move only closes one that was opened. */
static const char *
erase_sign (Eraser *self, const char *start)
{
  const gboolean stands_apart = start == self->text || strchr (" \t\r\n;,(", start[-1]) != NULL;
  const char *end = start;

  if (rubix_scan_one_of (&end, "\"“”„«»") >= 0 && (self->in_quotes || stands_apart)) {
    self->in_quotes = !self->in_quotes;
    return erase (self, start, end);
  }
  end = start;
  if (rubix_scan_time (&end) || rubix_scan_mark (&end) ||
      (stands_apart && self->family != RUBIX_FAMILY_MEGAMINX && rubix_scan_lone_dash (&end)))
    return erase (self, start, end);
  return g_utf8_next_char (start) + (start[0] == '-' && start[1] == '-');
}

/* csTimer puts its statistics above the list of solves. */
static const char *
erase_preamble (Eraser *self)
{
  const char *list = rubix_text_starts_with (self->text, "Generated By csTimer")
                         ? strstr (self->text, "\n1. ")
                         : NULL;

  return list != NULL ? erase (self, self->text, list + 1) : self->text;
}

RubixSpan
rubix_decoration_erase (char *text, const RubixPuzzle *puzzle, RubixReading *reading)
{
  g_autoptr (RubixDialect) dialect = rubix_dialect_new (puzzle, text, reading);
  Eraser self = { .family = rubix_puzzle_get_family (puzzle),
                  .dialect = dialect,
                  .reading = reading };
  const char *cursor;

  self.text = text;
  for (cursor = erase_line_start (&self, erase_preamble (&self)); *cursor != '\0';)
    if (*cursor == ' ')
      cursor++;
    else if (g_ascii_isalnum (*cursor))
      cursor = erase_word (&self, cursor);
    else if (*cursor == '(' || *cursor == '[')
      cursor = erase_bracket (&self, cursor);
    else if (*cursor == ')' || *cursor == ']')
      cursor = leave_bracket (&self, cursor);
    else if (rubix_scan_newline (&cursor))
      cursor = self.depth == 0 ? erase_line_start (&self, cursor) : cursor;
    else if (!rubix_scan_comment (&cursor))
      cursor = erase_sign (&self, cursor);
  return self.first;
}
