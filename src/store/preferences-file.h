#pragma once

/* The text of preferences.ini, line by line. A change touches only the lines that it is about, so
 * that comments and the user's own spelling survive. GKeyFile would refuse most of what people
 * write. */

#include "store/preferences-line.h"

typedef struct RubixPreferencesFile RubixPreferencesFile;

RubixPreferencesFile *rubix_preferences_file_new (const char *text, RubixClassifyFunc *classify);
void rubix_preferences_file_free (RubixPreferencesFile *self);
char *rubix_preferences_file_to_text (const RubixPreferencesFile *self);

/* Fails with an error that names the lines that are not understood. */
gboolean rubix_preferences_file_check (const RubixPreferencesFile *self, GError **error);

/* The value of @name for @scope, or NULL. Of several lines, the last counts. */
const char *rubix_preferences_file_get (const RubixPreferencesFile *self, RubixScope scope,
                                        const char *name);

/* Every RubixSetting that applies to @scope, in order. */
GArray *rubix_preferences_file_list (const RubixPreferencesFile *self, RubixScope scope);

void rubix_preferences_file_set (RubixPreferencesFile *self, const RubixSetting *setting);

/* Forgets what is set for @scope, or for any part of it. Rubix's own lines are removed, and those
 * that a person wrote become comments. */
void rubix_preferences_file_forget (RubixPreferencesFile *self, RubixScope scope);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RubixPreferencesFile, rubix_preferences_file_free)
