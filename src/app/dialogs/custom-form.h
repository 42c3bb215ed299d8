#pragma once

/* The picker's form for any size or description, with a picture of what has been typed, or else
 * what is wrong with it. Enter and its button activate "picker.open" with that text. */

#include <adwaita.h>

#include "store/preferences.h"

#define RUBIX_TYPE_CUSTOM_FORM (rubix_custom_form_get_type ())
G_DECLARE_FINAL_TYPE (RubixCustomForm, rubix_custom_form, RUBIX, CUSTOM_FORM, AdwPreferencesGroup)

GtkWidget *rubix_custom_form_new (RubixPreferences *preferences);
