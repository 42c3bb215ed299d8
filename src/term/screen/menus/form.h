#pragma once

/* A question at the foot of the screen, with a field or two for the answer. A refusal shows above
 * the fields, and the text stays there to be mended. */

#include "term/screen/page.h"

#define RUBIX_MAX_FIELDS 2

typedef struct RubixForm RubixForm;

typedef gboolean RubixSubmitFunc (RubixGame *game, const RubixForm *form, GError **error);

struct RubixForm {
  const char *title; /* for the bottom line */
  const char *question;
  const char *labels[RUBIX_MAX_FIELDS]; /* NULL for a field that it does not have */
  const char *word;                     /* for what Enter does */
  RubixSubmitFunc *submit;
  char *argument; /* for that */

  GString *texts[RUBIX_MAX_FIELDS];
  guint focus;
  char *refusal;
};

/* Takes over the argument of @model. Its fields start empty. */
RubixForm *rubix_form_new (RubixForm model);
void rubix_form_free (RubixForm *self);

/* Draws the bottom line too. Returns the first row that it took. */
int rubix_form_draw (const RubixForm *self, RubixCanvas *canvas);

/* Returns FALSE once it has been answered or canceled. */
gboolean rubix_form_handle (RubixForm *self, RubixGame *game, const RubixInput *input);
