#include "notation/parser/label-finder.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "notation/parser/keywords.h"
#include "notation/parser/lex.h"

#define MAX_LABEL_BYTES 60

/* How far around a word to look for the moves that it may be about. */
#define MAX_CONTEXT_BYTES 200

/* A name such as Sune has many algorithms, none of them shorter than this. */
#define MIN_CASE_MOVES 7

struct RubixLabelFinder {
  const char *text;
  RubixFamily family;
  RubixDialect *dialect;
  RubixReading *reading;
  gboolean has_extras;
};

RubixLabelFinder *
rubix_label_finder_new (const char *text, RubixFamily family, RubixDialect *dialect,
                        RubixReading *reading)
{
  RubixLabelFinder *self = g_new (RubixLabelFinder, 1);

  *self = (RubixLabelFinder){ text, family, dialect, reading };
  return self;
}

void
rubix_label_finder_free (RubixLabelFinder *self)
{
  g_free (self);
}

/* How many moves a word is, as people write them, or 0 if it is not all moves. A lower-case letter
 * right after a letter means that it is an ordinary word. */
static guint
count_moves (const RubixLabelFinder *self, const char *start, const char *end)
{
  const char *cursor = start;
  guint count = 0;
  RubixMove move;

  for (; cursor < end &&
         (cursor == start || !g_ascii_islower (*cursor) || !g_ascii_isalpha (cursor[-1])) &&
         rubix_dialect_read_move (self->dialect, &cursor, &move, NULL);
       count++)
    rubix_lex_amount (&cursor, FALSE);
  return cursor >= end ? count : 0;
}

/* F2B2 ends in a half turn, while F2L2 may be the second pair. */
static gboolean
ends_in_half_turn (const char *start, const char *end)
{
  return end[0] == '2' && end[1] != ':' && !rubix_text_starts_with (start, "F2L");
}

/* A stage's name, unless it is more likely moves. On some puzzles DR is one move, and two letters
 * that are not both capitals may be moves on any. */
static gboolean
lex_stage (const RubixLabelFinder *self, const char **cursor)
{
  const char *start = *cursor, *end = start;
  guint n_moves;

  if (!rubix_lex_stage (&end))
    return FALSE;
  n_moves = count_moves (self, start, end);
  if (n_moves == 1 || (n_moves > 1 && ends_in_half_turn (start, end)) ||
      (end == start + 2 && (g_ascii_islower (start[0]) || g_ascii_islower (start[1]))))
    return FALSE;
  *cursor = end;
  return TRUE;
}

/* The moves on the line around a word. */
typedef struct {
  guint n_before, n_after;
  gboolean run_together; /* as F2L or FB would */
} Context;

static Context
get_context (const RubixLabelFinder *self, const char *start, const char *end)
{
  Context context = { 0 };
  const char *word = start;

  while (word > self->text && start - word < MAX_CONTEXT_BYTES && word[-1] != '\n')
    word = g_utf8_prev_char (word);
  while (*word != '\0' && *word != '\n' && word - end < MAX_CONTEXT_BYTES) {
    const char *next = word == start ? end : word;

    if (word != start && g_ascii_isalnum (*word) && !lex_stage (self, &next)) {
      guint n_moves;

      rubix_lex_token (&next);
      n_moves = count_moves (self, word, next);
      *(word < start ? &context.n_before : &context.n_after) += n_moves;
      context.run_together |= n_moves > 1;
    }
    word = MAX (next, g_utf8_next_char (word));
  }
  return context;
}

/* The words of what may be a label or a remark. */
typedef struct {
  const char *end;
  guint n_known, n_unknown, n_moves;
  guint n_stages, n_ambiguous; /* of the known: the stages, and those of them that spell moves */
  gboolean has_trigger, has_long_word, names_scramble;
} Phrase;

static const char *
read_word (const RubixLabelFinder *self, const char *start, Phrase *phrase)
{
  const char *end = start;

  if (lex_stage (self, &end)) {
    phrase->n_stages++;
    phrase->n_ambiguous += count_moves (self, start, end) > 0;
  } else if (rubix_lex_trigger (&end, self->family) != NULL) {
    phrase->has_trigger = TRUE;
  } else if (rubix_lex_heading (&end)) {
    phrase->names_scramble |= g_ascii_strncasecmp (start, "scr", 3) == 0;
  }
  if (end > start) {
    phrase->n_known++;
    return end;
  }
  while (end - start < MAX_LABEL_BYTES &&
         (g_unichar_isalnum (g_utf8_get_char (end)) || *end == '_'))
    end = g_utf8_next_char (end);
  if (count_moves (self, start, end) > 0) {
    phrase->n_moves++;
  } else if (start + strspn (start, "0123456789") < end) {
    phrase->n_unknown++;
    phrase->has_long_word |= end - start > 2;
  }
  return end;
}

/* Reads up to the first character that is neither in a word nor one of @fillers. No label has
 * two moves. */
static Phrase
read_phrase (const RubixLabelFinder *self, const char *start, const char *fillers)
{
  Phrase phrase = { start };

  while (phrase.end - start < MAX_LABEL_BYTES && *phrase.end != '\0' && phrase.n_moves < 2)
    if (g_unichar_isalnum (g_utf8_get_char (phrase.end)))
      phrase.end = read_word (self, phrase.end, &phrase);
    else if (strchr (fillers, *phrase.end) != NULL ||
             (*phrase.end == '#' && g_ascii_isdigit (phrase.end[1])))
      phrase.end++;
    else
      break;
  return phrase;
}

static gboolean
is_all_ambiguous (const Phrase *phrase)
{
  return phrase->n_ambiguous == phrase->n_known && phrase->n_unknown == 0;
}

static void
note_skipped (const RubixLabelFinder *self, const char *start, const char *end)
{
  g_autofree char *quoted = rubix_text_excerpt (start, end - start);

  rubix_reading_note (self->reading, RUBIX_AMBIGUITY_SKIPPED_WORDS,
                      _ ("“%s” was skipped as a label"), quoted);
}

/* For a label that also spells moves. Returns whether to skip it: by default it is skipped if it
 * is @likely to be a label, and the reading can reverse that. */
static gboolean
choose_skipping (const RubixLabelFinder *self, RubixAmbiguity ambiguity, gboolean likely,
                 const char *start, const char *end)
{
  g_autofree char *quoted = rubix_text_excerpt (start, end - start);

  return likely
             ? !rubix_reading_choose (self->reading, ambiguity,
                                      _ ("“%s” was skipped as a label; it could be moves"), quoted)
             : rubix_reading_choose (self->reading, ambiguity,
                                     _ ("“%s” was read as moves; it could be a label"), quoted);
}

/* Whether a commutator follows @colon, so that what is before it may be its setup: "DR: [U, …]". */
static gboolean
precedes_commutator (const char *colon)
{
  for (const char *p = colon; *colon == ':' && p - colon < MAX_CONTEXT_BYTES && *p != '\0' &&
                              *p != '\n' && !rubix_lex_comment (&p);
       p++)
    if (*p == '[' || *p == ',' || *p == '/')
      return TRUE;
  return FALSE;
}

/* "Solution:", "F perm:" or "alg =". A colon between digits is a time's, and one before two slashes
 * a link's. */
static gboolean
lex_punctuated_label (const RubixLabelFinder *self, const char **cursor, gboolean *is_scramble)
{
  const char *start = *cursor;
  const Phrase phrase = read_phrase (self, start, " \t-+().");
  const char *sign = phrase.end;

  if ((*sign != ':' && *sign != '=') || phrase.n_known + phrase.n_unknown == 0 || sign[1] == '>' ||
      sign[1] == '/' || (g_ascii_isdigit (sign[-1]) && g_ascii_isdigit (sign[1])) ||
      phrase.n_moves > (phrase.has_long_word && g_ascii_isupper (*start) ? 1 : 0) ||
      (is_all_ambiguous (&phrase) && sign == start + 2 && precedes_commutator (sign)))
    return FALSE;
  if (phrase.n_unknown + phrase.n_moves > 0)
    note_skipped (self, start, sign);
  *is_scramble |= phrase.names_scramble;
  *cursor = sign + 1;
  return TRUE;
}

/* A competition's extra scrambles are E1 and E2. Nobody writes the move E as E1, unless every
 * quarter turn has its 1 or 3. */
static gboolean
lex_extra_scramble (RubixLabelFinder *self, const char **cursor)
{
  const char *start = *cursor, *digits = start + 1 + (*start == 'E' && start[1] == 'x');
  const char *end = digits;
  gboolean punctuated;
  guint number;

  if (*start != 'E' || !g_ascii_isdigit (*digits))
    return FALSE;
  number = rubix_text_read_number (&end);
  punctuated = !precedes_commutator (end) && rubix_lex_one_of (&end, ".):\t") >= 0;
  if ((!punctuated && *end != ' ') || !g_ascii_isalnum (*rubix_lex_past_blanks (end)) ||
      (!punctuated && digits == start + 1 && !self->has_extras &&
       (number != 1 || rubix_lex_has_numbered_quarters (end))) ||
      !choose_skipping (self, RUBIX_AMBIGUITY_LABEL, TRUE, start, end - punctuated))
    return FALSE;
  self->has_extras = TRUE;
  *cursor = end;
  return TRUE;
}

/* Blindfold sheets put the pieces or their letters before a commutator: "UFR UBL RDF [R, U]". */
static const char *
find_targets_end (const RubixLabelFinder *self, const char *start)
{
  const char *end = start;

  for (gsize length; (length = strspn (end, "RLUDFB")) >= 2 && length <= 3 &&
                     self->family == RUBIX_FAMILY_CUBOID && end - start < MAX_LABEL_BYTES;)
    end += length + strspn (end + length, " \t-");
  return *end == '[' ? end : start;
}

static gboolean
is_moves (const RubixLabelFinder *self, const char *letters)
{
  RubixMove move;

  while (g_ascii_isalpha (*letters))
    if (!rubix_dialect_read_move (self->dialect, &letters, &move, NULL))
      return FALSE;
  return TRUE;
}

/* Algorithm sheets start a line with the name of its case, and nothing but a space, a tab or a
 * dash. */
static gboolean
lex_case_name (const RubixLabelFinder *self, const char **cursor)
{
  const char *start = *cursor, *end = start, *next;
  gboolean likely;

  while (g_ascii_isalpha (*end) && end <= start + 3)
    end++;
  next = end + (*end == ' ' || *end == '-');
  if (end == start || end > start + 3)
    return FALSE;
  if (g_ascii_strncasecmp (next, "perm", 4) == 0 && !g_ascii_isalpha (next[4])) {
    note_skipped (self, start, *cursor = next + 4);
    return TRUE;
  }
  likely = (self->family == RUBIX_FAMILY_CUBOID && end == start + 2 && *end == ' ' &&
            strchr ("AGJNRU", start[0]) != NULL && strchr ("abcd", start[1]) != NULL) ||
           (*end == ' ' && rubix_lex_lone_dash (&next) && !rubix_lex_line_has (next, " - "));
  if (!likely && find_targets_end (self, start) > start)
    end = find_targets_end (self, start);
  else if (!likely && !(*end == '\t' && !rubix_lex_line_has (end + 1, "\t")) &&
           !(*end == '.' && g_ascii_islower (*start) && !rubix_lex_line_has (end + 1, ".")))
    return FALSE;
  if (get_context (self, start, end).n_after < 2)
    return FALSE;
  if (!is_moves (self, start))
    note_skipped (self, start, end);
  else if (!choose_skipping (self, RUBIX_AMBIGUITY_LABEL, likely, start,
                             *end == '[' ? end - (end[-1] == ' ') : end))
    return FALSE;
  *cursor = end;
  return TRUE;
}

gboolean
rubix_label_finder_skip_at_line (RubixLabelFinder *self, const char **cursor, gboolean *is_scramble)
{
  if (!lex_extra_scramble (self, cursor))
    return lex_punctuated_label (self, cursor, is_scramble) || lex_case_name (self, cursor);
  *is_scramble = TRUE;
  return TRUE;
}

/* Only the letters, digits and primes of some text. A prime after a 2 is dropped too. */
static char *
normalize (const char *start, const char *end)
{
  GString *kept = g_string_new (NULL);

  while (start < end)
    if (g_ascii_isalnum (*start))
      g_string_append_c (kept, *start++);
    else if (!rubix_lex_prime (&start))
      start = g_utf8_next_char (start);
    else if (!g_str_has_suffix (kept->str, "2"))
      g_string_append_c (kept, '\'');
  return g_string_free (kept, FALSE);
}

/* Whether the @moves that a trigger stands for are written out right before or after its name. */
static gboolean
is_spelled_out (const RubixLabelFinder *self, const char *start, const char *end, const char *moves)
{
  const gsize reach = 2 * strlen (moves) + 8;
  const char *from = start, *to = end;
  g_autofree char *wanted = normalize (moves, moves + strlen (moves));
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  while (from > self->text && (gsize) (start - from) < reach)
    from = g_utf8_prev_char (from);
  while (*to != '\0' && (gsize) (to - end) < reach)
    to = g_utf8_next_char (to);
  before = normalize (from, start);
  after = normalize (end, to);
  return g_str_has_suffix (before, wanted) || rubix_text_starts_with (after, wanted);
}

/* Sune is also a case, whose name heads any of its algorithms or follows one in brackets. */
static gboolean
names_case (const RubixLabelFinder *self, const char *start, const char *end, const char *moves)
{
  Context context;

  if (!rubix_trigger_is_case (moves))
    return FALSE;
  context = get_context (self, start, end);
  return context.n_before == 0
             ? context.n_after >= MIN_CASE_MOVES
             : *end == ')' && context.n_after == 0 && context.n_before >= MIN_CASE_MOVES;
}

static gboolean
is_trigger_label (const RubixLabelFinder *self, const char *start, const char *end,
                  const char *moves)
{
  const int length = (int) (end - start);

  if (is_spelled_out (self, start, end, moves) || names_case (self, start, end, moves))
    return !rubix_reading_choose (self->reading, RUBIX_AMBIGUITY_TRIGGER,
                                  _ ("“%.*s” was skipped as the name of the moves beside it; it "
                                     "could stand for %s"),
                                  length, start, moves);
  return rubix_reading_choose (self->reading, RUBIX_AMBIGUITY_TRIGGER,
                               _ ("“%.*s” was performed as %s; it could be only a name"), length,
                               start, moves);
}

/* A colon after a label is skipped with it, since it would otherwise make a conjugate. */
static const char *
pass_colon (const char *end)
{
  return *rubix_lex_past_blanks (end) == ':' ? rubix_lex_past_blanks (end) + 1 : end;
}

/* In square brackets a colon belongs to a conjugate. */
static gboolean
is_in_brackets (const RubixLabelFinder *self, const char *word)
{
  for (const char *p = word; p > self->text && word - p < MAX_CONTEXT_BYTES && p[-1] != ']'; p--)
    if (p[-1] == '[')
      return TRUE;
  return FALSE;
}

/* A stage's name such as LSE also spells moves. If other moves on the line have no spaces, it is
 * moves. Otherwise it is a label if it is F2L, or is @punctuated by a bracket, number or colon. */
static gboolean
is_stage_label (const RubixLabelFinder *self, const char *start, const char *end,
                gboolean punctuated)
{
  const Context context = get_context (self, start, end);

  if (context.run_together || (!punctuated && context.n_before + context.n_after == 0))
    return FALSE;
  return choose_skipping (self, RUBIX_AMBIGUITY_STAGE,
                          punctuated || rubix_text_starts_with (start, "F2L"), start, end);
}

gboolean
rubix_label_finder_skip_at_word (RubixLabelFinder *self, const char **cursor)
{
  const char *start = *cursor, *end = start, *name_end, *number;
  const char *moves = rubix_lex_trigger (&end, self->family);
  gsize n_digits;

  /* A Pyraminx's S or H is never a label. */
  if (moves != NULL) {
    if (end == start + 1 || (*end != ':' && !is_trigger_label (self, start, end, moves)))
      return FALSE;
    *cursor = pass_colon (end);
    return TRUE;
  }
  if (!lex_stage (self, &end))
    return FALSE;
  name_end = end;
  number = end + (*end == ' ' || *end == '-');
  n_digits = strspn (number, "0123456789");
  if (n_digits > 0 && !g_ascii_isalpha (number[n_digits]))
    end = number + n_digits;
  if (count_moves (self, start, name_end) == 0)
    note_skipped (self, start, end);
  else if ((rubix_lex_amount (&name_end, FALSE).value != 1 && pass_colon (end) == end) ||
           (end == start + 2 && precedes_commutator (end)) ||
           (*end == ':' && is_in_brackets (self, start)) ||
           !is_stage_label (self, start, end, pass_colon (end) > name_end))
    return FALSE;
  *cursor = pass_colon (end);
  return TRUE;
}

/* A move beside the name, as in (U AUF), is still a move. */
gboolean
rubix_label_finder_skip_at_bracket (RubixLabelFinder *self, const char **cursor)
{
  const char *start = *cursor + 1;
  const Phrase phrase = read_phrase (self, start, " -+");
  const char *end = phrase.end + 1;

  if (phrase.n_stages == 0 || phrase.n_moves > 0 || phrase.has_trigger ||
      *phrase.end != (**cursor == '(' ? ')' : ']') || rubix_lex_amount (&end, TRUE).value != 1 ||
      (is_all_ambiguous (&phrase) && !is_stage_label (self, start, phrase.end, TRUE)))
    return FALSE;
  if (phrase.n_unknown > 0)
    note_skipped (self, start, phrase.end);
  *cursor = pass_colon (phrase.end + 1);
  return TRUE;
}
