/* The stopwatch, driven by scripts of presses with times of their own. */

#include "game/timing/event-clock.h"
#include "game/timing/stopwatch.h"
#include "support.h"

typedef struct {
  const char *name;
  RubixWatchRules rules;
  const char *events; /* "+space@0" presses, "-space@300" releases, and "@500" lets time pass */
  const char *result; /* the solves that ended, the keys that got through, and the phase */
} Script;

/* clang-format off */
static const Script scripts[] = {
  { "hold", { FALSE, TRUE }, "+space@0 -space@300 +x@12645", "12345 idle" },
  { "tap", { FALSE, TRUE }, "+space@0 -space@299 +x@5000", "x idle" },
  { "repeats-while-held", { FALSE, TRUE }, "+space@0 +space@500 +space@530 -space@540 +enter@1540", "1000 idle" },
  { "pointer", { FALSE, TRUE }, "+pointer@0 -pointer@400 +pointer@900 -pointer@2000", "500 idle" },
  { "stop-key-held", { FALSE, TRUE }, "+space@0 -space@300 +space@1300 +space@1800 +space@1830 -space@2500", "1000 idle" },
  { "palm", { FALSE, TRUE }, "+space@0 -space@300 +a@1300 +delete@1350 +delete@1850 +delete@1880 -delete@1900 +delete@2000", "1000 delete idle" },
  { "again", { FALSE, TRUE }, "+space@0 -space@300 +space@1300 -space@1400 +space@1600 -space@1900 +q@2000", "1000 100 idle" },
  { "wraps", { FALSE, TRUE }, "+space@4294966000 -space@4294967000 +x@704", "1000 idle" },
  { "inspected", { TRUE, TRUE }, "+space@0 -space@50 +x@100 +space@14000 -space@15049 +x@16049", "x 1000 idle" },
  { "inspected-15", { TRUE, TRUE }, "+space@0 -space@50 +space@14000 -space@15050 +x@16050", "1000+2 idle" },
  { "inspected-16.999", { TRUE, TRUE }, "+space@0 -space@50 +space@14000 -space@17049 +x@18049", "1000+2 idle" },
  { "inspected-17", { TRUE, TRUE }, "+space@0 -space@50 +space@14000 -space@17050 +x@18050", "1000DNF idle" },
  { "tap-in-inspection", { TRUE, TRUE }, "+space@0 -space@50 +space@1000 -space@1100", "inspecting" },
  { "press", { FALSE, FALSE }, "+space@0 +space@9000", "9000 idle" },
  { "press-quick", { FALSE, FALSE }, "+space@0 +space@600 @720", "600 idle" },
  { "press-quick-then-key", { FALSE, FALSE }, "+space@0 +space@600 +x@650", "600 idle" },
  { "press-held", { FALSE, FALSE }, "+space@0 +space@500 @519 +space@530 +space@560 @2000 +space@5560", "5000 idle" },
  { "press-held-over-a-slow-link", { FALSE, FALSE }, "+space@0 +space@500 +space@530 +space@800 +space@801 +x@1801", "1000 idle" },
  { "press-stop-held", { FALSE, FALSE }, "+space@0 +space@2000 +space@2500 +space@2530 +space@2560", "2000 idle" },
  { "press-again", { FALSE, FALSE }, "+space@0 +space@2000 +space@2800", "2000 running" },
  { "press-inspected", { TRUE, FALSE }, "+space@0 +space@500 +space@530 +space@15000 +x@16000", "1000+2 idle" },
};
/* clang-format on */

static void
play_event (RubixStopwatch *watch, const char *event, GString *result)
{
  g_auto (GStrv) parts = g_strsplit (event, "@", 2);
  const guint32 time = (guint32) g_ascii_strtoull (parts[1], NULL, 10);
  RubixTiming timing;
  guint32 start;

  if (*event == '@')
    rubix_stopwatch_advance (watch, time);
  else if (*event == '-')
    rubix_stopwatch_release (watch, parts[0] + 1, time);
  else if (!rubix_stopwatch_press (watch, parts[0] + 1, time))
    g_string_append_printf (result, "%s ", parts[0] + 1);
  if (!rubix_stopwatch_take_timing (watch, &timing, &start))
    return;
  g_string_append_printf (result, "%u%s ", timing.time,
                          timing.penalty == RUBIX_PENALTY_DNF        ? "DNF"
                          : timing.penalty == RUBIX_PENALTY_PLUS_TWO ? "+2"
                                                                     : "");
}

static void
test_script (gconstpointer data)
{
  static const char *const phases[] = { "idle", "inspecting", "running" };
  const Script *script = data;
  g_autoptr (RubixStopwatch) watch = rubix_stopwatch_new ();
  g_auto (GStrv) events = g_strsplit (script->events, " ", -1);
  g_autoptr (GString) result = g_string_new (NULL);

  rubix_stopwatch_set_rules (watch, script->rules);
  for (char **event = events; *event != NULL; event++)
    play_event (watch, *event, result);
  g_string_append (result, phases[rubix_stopwatch_get_phase (watch)]);
  g_assert_cmpstr (result->str, ==, script->result);
}

static void
test_inspection (void)
{
  static const struct {
    guint32 time, wait;
    guint call;
    const char *reading;
    gint32 lateness;
  } moments[] = {
    { 0, 8000, 0, "15" },
    { 7999, 1, 0, "8" },
    { 8000, 4000, 8, "7" },
    { 12000, 3000, 12, "3" },
    { 14999, 1, 12, "1" },
    { 15000, 2000, 12, "+2", RUBIX_PENALTY_PLUS_TWO },
    { 17000, 0, 12, "DNF", RUBIX_PENALTY_DNF },
  };
  g_autoptr (RubixStopwatch) watch = rubix_stopwatch_new ();
  g_autofree char *running = NULL;

  g_assert_cmpuint (rubix_stopwatch_get_wait (watch, 0), ==, 0);
  rubix_stopwatch_inspect (watch, 0);
  for (guint i = 0; i < G_N_ELEMENTS (moments); i++) {
    g_autofree char *reading = rubix_stopwatch_dup_reading (watch, moments[i].time);

    g_assert_cmpstr (reading, ==, moments[i].reading);
    g_assert_cmpuint (rubix_stopwatch_get_call (watch, moments[i].time), ==, moments[i].call);
    g_assert_cmpint (rubix_stopwatch_get_lateness (watch, moments[i].time), ==,
                     moments[i].lateness);
    g_assert_cmpuint (rubix_stopwatch_get_wait (watch, moments[i].time), ==, moments[i].wait);
  }
  rubix_stopwatch_start (watch, 20000);
  running = rubix_stopwatch_dup_reading (watch, 82399);
  g_assert_cmpstr (running, ==, "1:02.3");
}

static void
test_event_clock (void)
{
  g_autoptr (RubixEventClock) clock = rubix_event_clock_new ();
  const guint32 before = rubix_event_clock_get_now ();
  guint32 first;

  rubix_event_clock_note (clock, 4294967000U, FALSE);
  first = rubix_event_clock_get_time (clock);
  g_assert_cmpuint (first - before, <=, rubix_event_clock_get_now () - before);
  rubix_event_clock_note (clock, 1234271, TRUE);
  g_assert_cmpuint (rubix_event_clock_get_time (clock) - first, ==, 1234567);
  g_main_context_iteration (NULL, FALSE);
  g_assert_cmpuint (rubix_event_clock_get_time (clock) - first, <, 1234567);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++) {
    g_autofree char *path = g_strconcat ("/stopwatch/", scripts[i].name, NULL);

    test_add_with_data (path, &scripts[i], test_script);
  }
  test_add ("/stopwatch/inspection", test_inspection);
  test_add ("/stopwatch/event-clock", test_event_clock);
  return g_test_run ();
}
