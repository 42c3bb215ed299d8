#pragma once

/* A list to choose from. The selected row says more of itself in a panel, and has its own keys. It
 * is made afresh for each frame and each key. */

#include "term/screen/page.h"
#include "term/screen/panel.h"

#define RUBIX_MAX_ACTIONS 8

typedef struct RubixMenuRow RubixMenuRow;

/* Returns the page to open. */
typedef RubixPageId RubixActionFunc (RubixPage *page, const RubixMenuRow *row,
                                     const char *argument);
typedef void RubixDetailFunc (RubixPage *page, const RubixMenuRow *row, RubixPanel *panel);

typedef struct {
  const char *key, *word;
  RubixActionFunc *func;
  char *argument;
} RubixAction;

struct RubixMenuRow {
  char *title;
  char *value;               /* at the right; may be NULL */
  RubixDetailFunc *describe; /* NULL in a heading, which cannot be selected */
  gconstpointer item;        /* what the row stands for */
  gconstpointer id;          /* by which it can be sought, if that is not the item */
  gboolean is_minor;         /* it belongs to the row above */
  gboolean is_done;
  gboolean is_suggested; /* selected at first */
  RubixAction actions[RUBIX_MAX_ACTIONS];
  guint n_actions;
};

typedef struct {
  char *title;
  GArray *rows;
  RubixActionFunc *ask_for_paste; /* opens the form that pasted text is for; may be NULL */
} RubixMenu;

/* Where a menu was left. Both are negative until it has been shown. */
typedef struct {
  int selected, top;
} RubixMenuPlace;

#define RUBIX_MENU_START ((RubixMenuPlace){ -1, -1 })

/* Takes over @title. */
RubixMenu *rubix_menu_new (char *title);
void rubix_menu_free (RubixMenu *self);

/* Takes over the strings of @row. */
void rubix_menu_add_row (RubixMenu *self, RubixMenuRow row);

/* Adds a heading, unless @title is NULL or that of the latest one. */
void rubix_menu_add_heading (RubixMenu *self, const char *title);

/* Gives the latest row a key. Takes over @argument, which may be NULL. */
void rubix_menu_add_action (RubixMenu *self, const char *key, const char *word,
                            RubixActionFunc *func, char *argument);

/* Puts @place on a row that can be selected, that for @sought if there is one, and returns it. */
const RubixMenuRow *rubix_menu_settle (const RubixMenu *self, RubixMenuPlace *place,
                                       gconstpointer sought);

/* Takes the keys and the wheel that move the selection, and a click on another row in @area.
 * Returns whether it did. */
gboolean rubix_menu_move (const RubixMenu *self, RubixMenuPlace *place, RubixArea area,
                          const RubixInput *input);

/* The columns in which no row is cut off. */
int rubix_menu_measure (const RubixMenu *self);

/* Scrolls to the selected row. */
void rubix_menu_draw (const RubixMenu *self, RubixMenuPlace *place, RubixCanvas *canvas,
                      RubixArea area);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixMenu, rubix_menu_free)
