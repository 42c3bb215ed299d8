#pragma once

/* The one table of commands. Actions, keys and the terminal's command line all go through it. */

#include "game/game.h"
#include "notation/reading.h"

typedef enum {
  RUBIX_SECTION_TURNS,
  RUBIX_SECTION_GAME,
  RUBIX_SECTION_SOLVING,
  RUBIX_SECTION_PLAYBACK,
  RUBIX_SECTION_VIEW,
  RUBIX_SECTION_GENERAL,
  RUBIX_N_SECTIONS,
} RubixSection;

typedef struct RubixCommand RubixCommand;

/* One use of a command. @argument is NULL if there is none. */
typedef struct {
  RubixGame *game;
  const RubixCommand *command;
  const char *argument;
} RubixCall;

struct RubixCommand {
  const char *name;
  const char *aliases; /* with spaces between them */
  const char *usage;   /* the argument; in brackets if it is optional, NULL if there is none */
  RubixSection section;
  const char *help; /* to be translated */
  gboolean (*run) (const RubixCall *call, GError **error);
  gboolean (*is_available) (RubixGame *game); /* NULL if it always is */
};

/* Ends with a NULL name. */
const RubixCommand *rubix_command_list (void);

/* The command that @line starts with, or NULL. @argument receives the rest of the line. */
const RubixCommand *rubix_command_find (const char *line, const char **argument);

/* For rubix_preferences_new(). */
RubixClassifyFunc rubix_command_classify;

/* For a list of commands: "scramble, scr [MOVES]". */
char *rubix_command_get_usage (const RubixCommand *self);

gboolean rubix_command_needs_argument (const RubixCommand *self);
gboolean rubix_command_is_available (const RubixCommand *self, RubixGame *game);

/* Does nothing if the command is not available. */
gboolean rubix_command_run (const RubixCommand *self, RubixGame *game, const char *argument,
                            GError **error);

/* Runs a command with its argument. Any other line is taken as moves or as a state. */
gboolean rubix_command_run_line (RubixGame *game, const char *line, GError **error);

/* How the commands read text from now on: in these dialects, and with one note of each kind. */
void rubix_commands_set_dialects (RubixGame *game, RubixAmbiguitySet dialects);
void rubix_commands_note_once (RubixGame *game);

/* What @line does, translated, for a list of keys. */
char *rubix_command_describe (const char *line);
RubixSection rubix_command_get_section (const char *line);
const char *rubix_section_get_title (RubixSection section);
