/* Which solve to review, and the stages of the latest one. */

#include <glib/gi18n.h>

#include "base/error.h"
#include "game/commands/commands.h"
#include "term/screen/learn/tabs.h"

/* Choosing a solve. */

static void
describe_source (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  rubix_panel_add_text (panel, row->title, RUBIX_STYLE_BOLD);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel, row->item, RUBIX_STYLE_PLAIN);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel,
                        _ ("Rubix tells whether it was CFOP or Roux. It shows the turns of each "
                           "stage, the cases that came up, and the shortest cross."),
                        RUBIX_STYLE_DIM);
}

static RubixPageId
review_screen (RubixPage *page, const RubixMenuRow *row, const char *method)
{
  g_autofree char *line = g_strjoin (" ", "review", method, NULL);

  return rubix_browser_run (page, row, line);
}

static gboolean
review_text (RubixGame *game, const RubixForm *form, GError **error)
{
  /* That would be taken for the solve on screen. */
  if (form->texts[0]->len + form->texts[1]->len == 0)
    return rubix_refuse (error, RUBIX_ERROR_INPUT, _ ("There is nothing to review yet"));
  return rubix_command_review (game, form->texts[0]->str, form->texts[1]->str, form->argument,
                               error);
}

static RubixPageId
ask_for_solve (RubixPage *page, const RubixMenuRow *row, const char *method)
{
  RubixBrowser *browser = page->data;

  browser->form = rubix_form_new (
      (RubixForm){ C_ ("page", "Learn"),
                   _ ("Type or paste both. A link or a whole reconstruction needs only one field."),
                   { C_ ("noun", "Scramble"), _ ("Solution") },
                   _ ("review"),
                   review_text,
                   g_strdup (method) });
  return RUBIX_PAGE_SAME;
}

static void
add_source (RubixMenu *menu, const char *title, const char *explanation, RubixActionFunc *func)
{
  rubix_menu_add_row (menu, (RubixMenuRow){ g_strdup (title), NULL, describe_source, explanation });
  rubix_menu_add_action (menu, "enter", _ ("review"), func, NULL);
  rubix_menu_add_action (menu, "c", _ ("as CFOP"), func, g_strdup ("cfop"));
  rubix_menu_add_action (menu, "r", _ ("as Roux"), func, g_strdup ("roux"));
}

/* The latest review. */

static void
describe_solve (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  const RubixReviewOutline *review = row->item;

  for (guint i = 0; i < review->rows->len; i++) {
    const RubixReviewRow *part = &g_array_index (review->rows, RubixReviewRow, i);
    g_autofree char *title = g_strjoin (" · ", part->title, part->turns, NULL);

    rubix_panel_add_gap (panel);
    rubix_panel_add_text (panel, title, RUBIX_STYLE_BOLD);
    rubix_panel_add_text (panel, part->cases, RUBIX_STYLE_DIM);
    rubix_panel_add_text (panel, part->moves, RUBIX_STYLE_PLAIN);
  }
}

static void
describe_part (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel)
{
  const RubixReviewRow *part = row->item;

  rubix_panel_add_text (panel, part->title, RUBIX_STYLE_BOLD);
  rubix_panel_add_text (panel, part->turns, RUBIX_STYLE_DIM);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel, part->moves, RUBIX_STYLE_PLAIN);
  rubix_panel_add_gap (panel);
  rubix_panel_add_text (panel, part->cases, RUBIX_STYLE_PLAIN);
}

static void
add_review (RubixMenu *menu, const RubixReviewOutline *review)
{
  rubix_menu_add_row (menu, (RubixMenuRow){ g_strdup (_ ("The whole solve")), NULL, describe_solve,
                                            review, .is_suggested = TRUE });
  rubix_menu_add_action (menu, "enter", _ ("watch"), rubix_browser_start, g_strdup ("replay"));
  for (guint i = 0; i < review->rows->len; i++) {
    const RubixReviewRow *part = &g_array_index (review->rows, RubixReviewRow, i);

    rubix_menu_add_row (menu, (RubixMenuRow){ g_strdup (part->title), g_strdup (part->turns),
                                              describe_part, part });
    if (part->line != NULL)
      rubix_menu_add_action (menu, "enter", _ ("watch"), rubix_browser_start,
                             g_strdup (part->line));
  }
  rubix_menu_add_heading (menu, _ ("Review another"));
}

RubixMenu *
rubix_review_tab_list (RubixBrowser *browser)
{
  const RubixReviewOutline *review = rubix_learner_get_review (rubix_browser_get_learner (browser));
  RubixMenu *menu = rubix_menu_new (g_strdup (
      review != NULL ? review->summary : _ ("See how a 3×3×3 solve went, stage by stage.")));

  menu->ask_for_paste = ask_for_solve;
  if (review != NULL)
    add_review (menu, review);
  add_source (menu, _ ("The solve on screen"),
              _ ("The moves that you have made since the last scramble."), review_screen);
  add_source (menu, _ ("A pasted solve"),
              _ ("A scramble and its solution, or a link that has both."), ask_for_solve);
  return menu;
}
