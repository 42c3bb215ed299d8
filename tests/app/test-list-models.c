#include "app/widgets/history-model.h"
#include "app/widgets/lazy-list.h"
#include "game/describe.h"
#include "support.h"

static gpointer
count_and_make (guint position, gpointer n_made)
{
  (*(guint *) n_made)++;
  return g_object_new (G_TYPE_OBJECT, NULL);
}

static void
test_items_are_made_once_and_on_demand (void)
{
  guint n_made = 0;
  g_autoptr (RubixLazyList) list = rubix_lazy_list_new (count_and_make, &n_made, NULL);
  g_autoptr (GObject) item = NULL;
  g_autoptr (GObject) moved = NULL;
  g_autoptr (GObject) replaced = NULL;

  rubix_lazy_list_reset (list, 100000);
  item = g_list_model_get_item (G_LIST_MODEL (list), 500);
  rubix_lazy_list_splice (list, 0, 1, 3);
  moved = g_list_model_get_item (G_LIST_MODEL (list), 502);
  g_assert_true (moved == item);
  g_assert_cmpuint (n_made, ==, 1);

  rubix_lazy_list_splice (list, 502, 1, 1);
  replaced = g_list_model_get_item (G_LIST_MODEL (list), 502);
  g_assert_true (replaced != item);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (list)), ==, 100002);
  g_assert_null (g_list_model_get_item (G_LIST_MODEL (list), 100002));
}

/* Keeps @shown as a list view would: it reads only the rows that it is told of. */
static void
items_changed_cb (GListModel *model, guint position, guint n_removed, guint n_added,
                  GPtrArray *shown)
{
  g_ptr_array_remove_range (shown, position, n_removed);
  for (guint i = position; i < position + n_added; i++)
    g_ptr_array_insert (shown, (int) i, g_list_model_get_item (model, i));
}

static void
assert_shows_history (const GPtrArray *shown, RubixGame *game)
{
  const RubixHistory *history = rubix_game_get_history (game);

  g_assert_cmpuint (shown->len, ==, rubix_history_get_length (history));
  for (guint index = 0; index < shown->len; index++) {
    RubixHistoryRow *row = shown->pdata[shown->len - 1 - index];
    g_autofree char *summary =
        rubix_describe_edit (rubix_history_get_edit (history, index), rubix_game_get_puzzle (game));

    g_assert_cmpstr (rubix_history_row_get_summary (row), ==, summary);
    g_assert_cmpint (rubix_history_row_is_undone (row), ==,
                     index >= rubix_history_get_position (history).done);
  }
}

static void
test_rows_follow_every_change (void)
{
  static const char *const lines[] = {
    "R",         "R U F", "scramble 3", "undo", "undo",         "redo",    "go-to 1",  "go-to 4",
    "step-back", "reset", "guide",      "next", "step-forward", "dismiss", "puzzle 2", "puzzle 3"
  };
  g_autoptr (RubixPreferences) preferences = rubix_preferences_new (rubix_command_classify);
  g_autoptr (RubixGame) game =
      rubix_game_new (preferences, rubix_command_list (), RUBIX_GAME_IN_MEMORY);
  g_autoptr (GListModel) model = rubix_history_model_new (rubix_game_get_document (game));
  g_autoptr (GPtrArray) shown = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  g_signal_connect (model, "items-changed", G_CALLBACK (items_changed_cb), shown);
  g_assert_true (rubix_store_open_puzzle (rubix_game_get_store (game), "3", NULL));
  for (guint i = 0; i < 1500; i++) {
    rubix_command_run_line (game, lines[g_rand_int_range (random, 0, G_N_ELEMENTS (lines))], NULL);
    test_settle (game);
    assert_shows_history (shown, game);
  }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add ("/lazy-list/on-demand", test_items_are_made_once_and_on_demand);
  test_add ("/history-model/follows", test_rows_follow_every_change);
  return g_test_run ();
}
