#include "store/times/formats/cstimer-solves.h"

#include <math.h>

static gint32
read_penalty (RubixJsonReader *json)
{
  const char *place = rubix_json_locate (json);
  const double penalty =
      rubix_json_read_number (json, RUBIX_PENALTY_DNF, RUBIX_MAX_PENALTY, RUBIX_NOT_A_PENALTY);

  if (penalty == RUBIX_PENALTY_DNF || fmod (penalty, RUBIX_PENALTY_PLUS_TWO) == 0)
    return (gint32) penalty;
  rubix_importer_refuse_value (json->importer, place, RUBIX_NOT_A_PENALTY,
                               isnan (penalty) ? "null" : json->word->str);
  return 0;
}

/* [penalty, total, splits…], with the latest split first. */
static void
read_times (RubixJsonReader *json, RubixTimedSolve *solve)
{
  const char *place = rubix_json_locate (json);
  double total = NAN;

  rubix_json_enter (json, '[');
  for (guint i = 0; rubix_json_next_element (json); i++) {
    double time;

    if (i == 0) {
      solve->timing.penalty = read_penalty (json);
      continue;
    }
    time = rubix_json_read_number (json, 0, RUBIX_MAX_TIME, RUBIX_NOT_A_TIME);
    if (i == 1)
      total = time;
    else if (!isnan (time))
      rubix_timed_solve_add_split (solve, (guint32) round (time));
  }
  if (isnan (total))
    rubix_importer_refuse (json->importer, place, _ ("this solve has no time"));
  else
    solve->timing.time = (guint32) round (total);
  for (guint i = 0; solve->splits != NULL && i < solve->splits->len / 2; i++) {
    guint32 *splits = &g_array_index (solve->splits, guint32, 0);
    const guint32 late = splits[i];

    splits[i] = splits[solve->splits->len - 1 - i];
    splits[solve->splits->len - 1 - i] = late;
  }
}

static void
read_filled_text (RubixJsonReader *json, char **field)
{
  const char *text = rubix_json_read_text (json);

  if (text != NULL && *text != '\0') {
    g_free (*field);
    *field = g_strdup (text);
  }
}

/* [moves, puzzle, count]. Users and extensions may put any other value in its place. */
static void
read_record (RubixJsonReader *json, RubixTimedSolve *solve)
{
  rubix_json_enter (json, '[');
  for (guint i = 0; rubix_json_next_element (json); i++)
    if (i == 0 && rubix_json_peek (json) == '"')
      read_filled_text (json, &solve->moves);
    else
      rubix_json_skip (json);
}

static void
read_training (RubixJsonReader *json, RubixTimedSolve *solve)
{
  rubix_json_enter (json, '{');
  for (const char *name; (name = rubix_json_next_member (json)) != NULL;)
    if (g_str_equal (name, "case"))
      read_filled_text (json, &solve->case_name);
    else if (g_str_equal (name, "help"))
      solve->had_help = rubix_json_read_boolean (json);
    else
      rubix_json_skip (json);
}

static gint64
read_start (RubixJsonReader *json)
{
  const double seconds =
      rubix_json_read_number (json, 0, floor (RUBIX_MAX_DATE / 1000.0), RUBIX_NOT_A_DATE);

  return isnan (seconds) ? RUBIX_NO_DATE : llround (seconds * 1000);
}

static void
read_solve (RubixJsonReader *json, RubixSessionLog *log)
{
  const char *place = rubix_json_locate (json);
  RubixTimedSolve *solve = rubix_timed_solve_new ((RubixTiming){ 0 }, RUBIX_NO_DATE, NULL, NULL);
  guint i = 0;

  rubix_json_enter (json, '[');
  for (; rubix_json_next_element (json); i++)
    if (i == 0)
      read_times (json, solve);
    else if (i == 1 || i == 2)
      read_filled_text (json, i == 1 ? &solve->scramble : &solve->comment);
    else if (i == 3)
      solve->start = read_start (json);
    else if (i == 4 && rubix_json_peek (json) == '[')
      read_record (json, solve);
    else if (i == 5 && rubix_json_peek (json) == '{')
      read_training (json, solve);
    else
      rubix_json_skip (json);
  if (i == 0)
    rubix_importer_refuse (json->importer, place, _ ("this solve has no time"));
  rubix_importer_add (json->importer, place, log, solve);
}

void
rubix_cstimer_solves_read (RubixJsonReader *json, gpointer log)
{
  rubix_json_enter (json, '[');
  while (rubix_json_next_element (json)) {
    json->importer->solve++;
    read_solve (json, log);
  }
  json->importer->solve = 0;
}
