#pragma once

/* Reads one line of preferences.ini, as Rubix writes it or as a person might. */

#include <glib.h>

typedef enum {
  RUBIX_SETTING_OPTION,
  RUBIX_SETTING_COLOR,
  RUBIX_SETTING_BINDING,
} RubixSettingKind;

/* What the settings under a heading apply to. */
typedef struct {
  RubixSettingKind kind;
  guint n_faces;      /* of the puzzles that a color is for, or 0 for any */
  const char *layout; /* that a binding belongs to, or NULL for any */
} RubixScope;

typedef struct {
  RubixScope scope;
  const char *name;  /* of an option, a face or a key */
  const char *value; /* a valid one */
} RubixSetting;

/* What the first word of a key's command line is. The commands are defined in a higher layer. */
typedef enum {
  RUBIX_WORD_UNKNOWN,
  RUBIX_WORD_COMMAND,
  RUBIX_WORD_TEXT_COMMAND, /* one whose argument is free text, in which a # starts no comment */
} RubixWordKind;

typedef RubixWordKind RubixClassifyFunc (const char *line);

/* A parsed line. Its strings are interned. */
typedef struct {
  RubixScope heading; /* the one that it is under, or is */
  gboolean is_heading;
  RubixSetting setting; /* which has no name if the line sets nothing */
  gsize start, end;     /* of the value in the text, with any quotes */
} RubixPreferencesLine;

/* Reads @text, which comes under @heading. If it is not understood, @error says why, and the line
 * sets nothing. */
RubixPreferencesLine rubix_preferences_line_read (const char *text, RubixScope heading,
                                                  RubixClassifyFunc *classify, GError **error);

/* The heading for @scope, and a line to go under it, as Rubix writes them. */
char *rubix_scope_to_heading (RubixScope scope);
char *rubix_setting_to_line (const RubixSetting *self);

/* Whether what is set for @self also applies to @other. */
gboolean rubix_scope_covers (RubixScope self, RubixScope other);
