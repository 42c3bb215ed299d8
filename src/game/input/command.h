#pragma once

/* What a command is. Keys, actions, buttons, the shell and the terminal's `:` line all run
 * commands. Each mode has a table of its own, and commands/commands.h lists them all. */

#include <glib-object.h>

typedef enum {
  RUBIX_SECTION_TURNS,
  RUBIX_SECTION_GAME,
  RUBIX_SECTION_SOLVING,
  RUBIX_SECTION_LEARNING,
  RUBIX_SECTION_TIMER,
  RUBIX_SECTION_PLAYBACK,
  RUBIX_SECTION_VIEW,
  RUBIX_SECTION_GENERAL,
  RUBIX_N_SECTIONS,
} RubixSection;

typedef struct RubixCommand RubixCommand;

/* One use of a command. A mode's commands use only @mode, and the others only @game. */
typedef struct {
  struct _RubixGame *game;
  struct _RubixMode *mode; /* whose table has the command, whether or not that mode is on */
  const RubixCommand *command;
  const char *argument; /* NULL if there is none */
} RubixCall;

/* A table of these ends with a NULL name. */
struct RubixCommand {
  const char *name;
  const char *aliases; /* with spaces between them */
  const char *usage;   /* the argument; in brackets if it is optional, NULL if there is none */
  RubixSection section;
  const char *help; /* to be translated */
  gboolean (*run) (const RubixCall *call, GError **error);
  gboolean (*is_available) (const RubixCall *call); /* NULL if it always is */
  GType mode_type;                                  /* filled in when the tables are joined */
};

/* The command in @table that @line starts with, or NULL. @argument receives the rest of the line.
 */
const RubixCommand *rubix_command_look_up (const RubixCommand *table, const char *line,
                                           const char **argument);

/* Returns the first word of @text, and points @rest at the second. */
char *rubix_command_split_word (const char *text, const char **rest);

/* For a list of commands: "scramble, scr [MOVES]". */
char *rubix_command_get_usage (const RubixCommand *self);
gboolean rubix_command_needs_argument (const RubixCommand *self);

/* What @line does, translated, and its section, for a list of keys. Plain moves are turns. */
char *rubix_command_describe_line (const RubixCommand *table, const char *line);
RubixSection rubix_command_find_section (const RubixCommand *table, const char *line);
const char *rubix_section_get_title (RubixSection section);

/* Sets @error to say how the command is used. Returns FALSE. */
gboolean rubix_call_refuse_usage (const RubixCall *call, GError **error);

/* Reads @text, which was given to the command or the option @name. */
gboolean rubix_command_read_number (const char *name, const char *text, guint least, guint most,
                                    guint *number, GError **error);

/* These read the argument: as a whole number, or as left, right, up or down. */
gboolean rubix_call_read_number (const RubixCall *call, guint least, guint most, guint *number,
                                 GError **error);
gboolean rubix_call_read_direction (const RubixCall *call, int *right, int *down, GError **error);
