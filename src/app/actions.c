#include "app/actions.h"

#include <glib/gi18n.h>

#include "app/compat.h"
#include "app/dialogs/event-dialog.h"
#include "app/dialogs/faces-dialog.h"
#include "app/dialogs/help.h"
#include "app/dialogs/preferences-dialog.h"
#include "app/dialogs/puzzle-dialog.h"
#include "app/dialogs/shortcuts-dialog.h"
#include "app/follow.h"
#include "app/scan/photo-input.h"
#include "base/files.h"
#include "game/commands/commands.h"
#include "game/timing/times.h"

static const RubixWindowShortcut shortcuts[] = {
  { "win.open", "<Control>o", N_ ("Open a game file") },
  { "win.save-as", "<Control>s", N_ ("Save the game to a file") },
  { "win.copy-moves", "<Control>c", N_ ("Copy the moves") },
  { "win.copy-state", "<Control><Shift>c", N_ ("Copy the state") },
  { "win.paste", "<Control>v", N_ ("Paste moves or a state") },
  { "win.describe-faces", "<Control>d", N_ ("Describe the faces") },
  { "win.page::play", "<Alt>1", N_ ("Show the Play view") },
  { "win.page::solve", "<Alt>2", N_ ("Show the Solve view") },
  { "win.page::algorithm", "<Alt>3", N_ ("Show the Algorithms view") },
  { "win.page::learn", "<Alt>4", N_ ("Show the Learn view") },
  { "win.page::timer", "<Alt>5", N_ ("Show the Timer view") },
  { "win.toggle-sidebar", "F9", N_ ("Show or hide the sidebar") },
  { "win.preferences", "<Control>comma", NULL },
  { "win.help", "<Control>question", NULL },
  { "window.close", "<Control>w", NULL },
  { NULL },
};

/* These take solves out of sight, so the toast that tells of it offers to bring them back. */
static gboolean
removes_solves (const char *line)
{
  const char *argument;
  const RubixCommand *command = rubix_command_find (line, &argument);

  return command != NULL && (g_str_equal (command->name, "delete-solves") ||
                             g_str_equal (command->name, "delete-session") ||
                             (g_str_equal (command->name, "move-solves") && *argument != '\0'));
}

/* The action "run" takes a whole command line. Any other is named after its command. */
static void
command_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *text = parameter != NULL ? g_variant_get_string (parameter, NULL) : NULL, *rest;
  const RubixCommand *command = rubix_command_find (g_action_get_name (G_ACTION (action)), &rest);
  RubixGame *game = rubix_window_get_game (window);
  g_autoptr (GError) error = NULL;

  if (command != NULL) {
    rubix_command_run (command, game, text, &error);
  } else {
    /* A line from the sidebar may give the mode that is already on something else to show. */
    rubix_window_uncover_card (window);
    rubix_command_run_line (game, text, &error);
  }
  if (error != NULL)
    rubix_window_tell (window, error->message);
  else if (removes_solves (command != NULL ? command->name : text))
    rubix_window_offer_undo (window);
}

/* Each asks for a file, and gives it to the action @then. */
typedef struct {
  const char *action, *then;
  const char *title, *kind; /* to be translated */
  const char *suffix;       /* NULL for any text */
  gboolean saves;
  const char *stem; /* of the name to suggest, unless that is the puzzle's */
} FileAction;

static const FileAction file_actions[] = {
  { "open", "win.load", N_ ("Open Game"), N_ ("Rubix games"), "rubix" },
  { "open-colors", "win.load-colors", N_ ("Open Colors"), N_ ("Text files") },
  { "save-as", "win.save", N_ ("Save Game"), N_ ("Rubix games"), "rubix", TRUE },
  { "export-png", "win.save-png", N_ ("Export View"), N_ ("PNG images"), "png", TRUE },
  { "export-svg", "win.save-svg", N_ ("Export Net"), N_ ("SVG images"), "svg", TRUE },
  { "open-times", "win.import-times", N_ ("Import Times"), N_ ("Text files") },
  { "export-times-json", "win.export-times", N_ ("Export Times"), N_ ("JSON files"), "json", TRUE,
    "rubix-times" },
  { "export-times-csv", "win.export-csv", N_ ("Export Times"), N_ ("CSV files"), "csv", TRUE,
    "rubix-times" },
};

/* A @subject is given to the action before the file, and takes the puzzle's place in its name. */
static void
choose_file (RubixWindow *window, const FileAction *action, const char *subject)
{
  const RubixPuzzle *puzzle = rubix_game_get_puzzle (rubix_window_get_game (window));
  g_autofree char *stem = subject != NULL ? g_strdelimit (g_strdup (subject), " ", '-')
                                          : g_strdup (rubix_puzzle_get_name (puzzle));
  g_autofree char *name =
      g_strjoin (".", action->stem != NULL ? action->stem : stem, action->suffix, NULL);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, _ (action->kind));
  if (action->suffix != NULL)
    gtk_file_filter_add_suffix (filter, action->suffix);
  else
    gtk_file_filter_add_mime_type (filter, "text/plain");
  rubix_compat_choose_file (GTK_WINDOW (window), _ (action->title), filter,
                            action->saves ? name : NULL, action->then, subject);
}

static void
file_action_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  for (guint i = 0; i < G_N_ELEMENTS (file_actions); i++)
    if (g_str_equal (file_actions[i].action, g_action_get_name (G_ACTION (action))))
      choose_file (window, &file_actions[i], NULL);
}

static void
export_sheet_cb (GSimpleAction *action, GVariant *course, gpointer window)
{
  choose_file (
      window,
      &(FileAction){ NULL, "win.sheet", N_ ("Export Sheet"), N_ ("SVG images"), "svg", TRUE },
      g_variant_get_string (course, NULL));
}

static void
pasted_cb (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (RubixWindow) window = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_realized (GTK_WIDGET (window)))
    return;
  if (text == NULL || *g_strstrip (text) == '\0')
    rubix_window_tell (window, _ ("The clipboard has no moves or state"));
  else
    gtk_widget_activate_action (GTK_WIDGET (window), "win.enter", "s", text);
}

static void
paste_text (GtkWidget *window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, pasted_cb,
                                 g_object_ref (window));
}

static void
paste_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rubix_photo_input_paste (window, paste_text);
}

static void
paste_colors_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gtk_widget_activate_action (window, "win.enter-colors", NULL);
  paste_cb (action, parameter, window);
}

static void
describe_faces_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rubix_faces_dialog_present (window, rubix_window_get_game (window));
}

static void
choose_event_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rubix_event_dialog_present (window);
}

static void
how_to_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rubix_help_present (window);
}

static void
about_cb (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  rubix_compat_present_about (window);
}

static void
save_and_quit_cb (GSimpleAction *action, GVariant *name, gpointer window)
{
  g_autofree char *path = rubix_files_resolve (g_variant_get_string (name, NULL));
  g_autoptr (GError) error = NULL;

  if (rubix_store_save_file (rubix_game_get_store (rubix_window_get_game (window)), path, &error))
    gtk_widget_activate_action (window, "win.quit", NULL);
  else
    rubix_window_warn (window, error->message);
}

static void
quit_answered_cb (RubixWindow *window, const char *response)
{
  RubixGame *game = rubix_window_get_game (window);
  const RubixPuzzle *unsaved = NULL;

  g_object_set_data (G_OBJECT (window), "quit-dialog", NULL);
  if (g_str_equal (response, "cancel"))
    return;
  if (g_str_equal (response, "discard") ||
      rubix_store_save_all (rubix_game_get_store (game), &unsaved, NULL)) {
    g_application_quit (g_application_get_default ());
    return;
  }
  rubix_store_open_puzzle (rubix_game_get_store (game), rubix_puzzle_get_name (unsaved), NULL);
  choose_file (window,
               &(FileAction){ NULL, "win.save-and-quit", N_ ("Save Game"), N_ ("Rubix games"),
                              "rubix", TRUE },
               NULL);
}

/* Asks again after each Save As, until no game is left that would be lost. */
static void
quit (RubixWindow *window)
{
  const RubixResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("Save _As…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autoptr (GError) error = NULL;

  if (rubix_store_save_all (rubix_game_get_store (rubix_window_get_game (window)), NULL, &error)) {
    g_application_quit (g_application_get_default ());
  } else if (g_object_get_data (G_OBJECT (window), "quit-dialog") == NULL) {
    GObject *dialog = rubix_compat_present_alert (
        GTK_WINDOW (window), _ ("Save Elsewhere Before Quitting?"), error->message, responses);

    g_object_set_data (G_OBJECT (window), "quit-dialog", dialog);
    rubix_follow (dialog, "response", quit_answered_cb, window);
  }
}

static void
lose_solves_cb (RubixWindow *window, const char *response)
{
  g_object_set_data (G_OBJECT (window), "quit-dialog", NULL);
  if (g_str_equal (response, "discard"))
    quit (window);
}

static void
ask_about_solves (RubixWindow *window, RubixTimes *times)
{
  const RubixResponse responses[] = {
    { "cancel", _ ("_Cancel"), ADW_RESPONSE_DEFAULT },
    { "discard", _ ("_Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE },
    { NULL },
  };
  g_autofree char *solves = rubix_times_describe_unsaved (times);
  g_autofree char *body = g_strjoin (
      "\n\n", _ ("Rubix keeps trying to save these solves while it is open:"), solves, NULL);
  GObject *dialog;

  if (g_object_get_data (G_OBJECT (window), "quit-dialog") != NULL)
    return;
  dialog =
      rubix_compat_present_alert (GTK_WINDOW (window), _ ("Quit Without Saving?"), body, responses);
  g_object_set_data (G_OBJECT (window), "quit-dialog", dialog);
  rubix_follow (dialog, "response", lose_solves_cb, window);
}

/* The Timer view answers the timer's requests. */
static void
request_cb (RubixWindow *window, const char *name)
{
  RubixGame *game = rubix_window_get_game (window);
  RubixTimes *times = rubix_game_get_times (game);

  if (g_str_equal (name, "quit") && rubix_times_count_unsaved (times) > 0)
    ask_about_solves (window, times);
  else if (g_str_equal (name, "quit"))
    quit (window);
  else if (g_str_equal (name, "change"))
    rubix_puzzle_dialog_present (GTK_WINDOW (window), rubix_game_get_preferences (game));
  else if (g_str_equal (name, "learn"))
    gtk_widget_activate_action (GTK_WIDGET (window), "win.page", "s", "learn");
  else if (g_str_equal (name, "help"))
    rubix_shortcuts_dialog_present (GTK_WINDOW (window), game, shortcuts);
  else if (g_str_equal (name, "preferences"))
    rubix_preferences_dialog_present (GTK_WINDOW (window), game);
}

static void
report_cb (GtkWindow *window, const char *text)
{
  AdwPreferencesPage *page = ADW_PREFERENCES_PAGE (adw_preferences_page_new ());

  adw_preferences_group_add (rubix_compat_add_group (page, ""),
                             g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                           PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "selectable", TRUE,
                                           NULL));
  rubix_compat_present_page (window, gtk_window_get_title (window), page);
}

static void
update_enabled (RubixWindow *window)
{
  for (const RubixCommand *command = rubix_command_list (); command->name != NULL; command++) {
    GAction *action = g_action_map_lookup_action (G_ACTION_MAP (window), command->name);

    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (action),
        rubix_command_is_available (command, rubix_window_get_game (window)));
  }
}

/* These bubble up from the focus, so a text field keeps its own copy and paste. */
static void
add_shortcuts (RubixWindow *window)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (const RubixWindowShortcut *shortcut = shortcuts; shortcut->action != NULL; shortcut++) {
    g_auto (GStrv) parts = g_strsplit (shortcut->action, "::", 2);

    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new_with_arguments (gtk_shortcut_trigger_parse_string (shortcut->accelerator),
                                         gtk_named_action_new (parts[0]),
                                         parts[1] != NULL ? "s" : NULL, parts[1]));
  }
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

static void
share_with_application (RubixWindow *window)
{
  GActionMap *application = G_ACTION_MAP (gtk_window_get_application (GTK_WINDOW (window)));
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (window));

  for (char **name = names; *name != NULL; name++)
    g_action_map_add_action (application,
                             g_action_map_lookup_action (G_ACTION_MAP (window), *name));
}

void
rubix_actions_install (RubixWindow *window)
{
  static const GActionEntry entries[] = {
    { "run", command_cb, "s" },
    { "save-and-quit", save_and_quit_cb, "s" },
    { "paste", paste_cb },
    { "describe-faces", describe_faces_cb },
    { "about", about_cb },
    { "paste-colors", paste_colors_cb },
    { "how-to", how_to_cb },
    { "export-sheet", export_sheet_cb, "s" },
    { "choose-event", choose_event_cb },
  };
  RubixGame *game = rubix_window_get_game (window);

  for (const RubixCommand *command = rubix_command_list (); command->name != NULL; command++) {
    const GActionEntry entry = { command->name, command_cb,
                                 rubix_command_needs_argument (command) ? "s" : NULL };

    g_action_map_add_action_entries (G_ACTION_MAP (window), &entry, 1, window);
  }
  for (guint i = 0; i < G_N_ELEMENTS (file_actions); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (window),
                                     &(GActionEntry){ file_actions[i].action, file_action_cb }, 1,
                                     window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), window);
  rubix_photo_input_install (GTK_APPLICATION_WINDOW (window), game);
  share_with_application (window);
  add_shortcuts (window);
  rubix_follow (game, "commands-changed", update_enabled, window);
  rubix_follow (rubix_game_get_messenger (game), "request", request_cb, window);
  rubix_follow (rubix_game_get_messenger (game), "report", report_cb, window);
  rubix_follow (rubix_game_get_messenger (game), "copy", gdk_clipboard_set_text,
                gtk_widget_get_clipboard (GTK_WIDGET (window)));
}
