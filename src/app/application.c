#include "config.h"

#include "app/application.h"

#include <glib/gi18n.h>
#ifdef G_OS_UNIX
#include <glib-unix.h>
#endif

#include "app/actions.h"
#include "app/gl/renderer.h"
#include "app/window-size.h"
#include "app/window.h"
#include "game/commands/commands.h"

struct _RubixApplication {
  AdwApplication parent_instance;

  RubixGame *game;
  RubixWindow *window;
  gboolean lost_work;
  gboolean resumes_timer; /* the window was last closed in that view, and is not yet open again */
};

G_DEFINE_FINAL_TYPE (RubixApplication, rubix_application, ADW_TYPE_APPLICATION)

gboolean
rubix_application_parse (const char *const *arguments, const char *folder, RubixLaunch *launch,
                         gboolean *from_desktop, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("[PUZZLE | X Y Z | FILE]");
  g_auto (GStrv) words = g_strdupv ((GStrv) arguments);
  gboolean tui = FALSE;
  const GOptionEntry entries[] = {
    { "tui", 0, 0, G_OPTION_ARG_NONE, &tui,
      _ ("Start rubix-term instead, with the other arguments"), NULL },
    { "from-desktop", 0, 0, G_OPTION_ARG_NONE, from_desktop,
      _ ("Report a bad file in the window, not by exiting"), NULL },
    { NULL },
  };

  g_option_context_set_summary (context, _ ("Turn, scramble and solve twisty puzzles"));
  rubix_launch_add_options (launch, context);
  g_option_context_add_main_entries (context, entries, NULL);
  return rubix_launch_parse_options (context, &words, error) &&
         rubix_launch_read (launch, (const char *const *) words + 1, folder, error);
}

/* Dialogs of the window would otherwise keep the application running without it. */
static gboolean
close_request_cb (GActionGroup *application)
{
  g_action_group_activate_action (application, "quit", NULL);
  return GDK_EVENT_STOP;
}

/* Without graphics hardware, GTK draws its widgets far faster with cairo than through GL. GSK
 * reads this key of the display; setting its variable instead would race with other threads. */
static void
choose_widget_renderer (void)
{
  g_autoptr (GdkGLContext) context = NULL;

  if (g_getenv ("GSK_RENDERER") != NULL)
    return;
  context = gdk_display_create_gl_context (gdk_display_get_default (), NULL);
  if (context == NULL || !gdk_gl_context_realize (context, NULL))
    return;
  gdk_gl_context_make_current (context);
  if (rubix_renderer_is_in_software ())
    g_object_set_data (G_OBJECT (gdk_display_get_default ()), "gsk-renderer", (gpointer) "cairo");
  gdk_gl_context_clear_current ();
}

static void
create_window (RubixApplication *self)
{
  g_autoptr (RubixPreferences) preferences = rubix_preferences_new (rubix_command_classify);
  g_autoptr (GError) error = NULL;

  choose_widget_renderer ();
  rubix_preferences_load (preferences, &error);
  self->game = rubix_game_new (preferences, rubix_command_list (), RUBIX_GAME_BACKGROUND);
  self->window = rubix_window_new (GTK_APPLICATION (self), self->game);
  rubix_actions_install (self->window);
  self->resumes_timer = rubix_window_size_remember (self->window);
  g_signal_connect_swapped (self->window, "close-request", G_CALLBACK (close_request_cb), self);
  gtk_application_set_accels_for_action (GTK_APPLICATION (self), "app.quit",
                                         (const char *[]){ "<Control>q", NULL });
  if (error != NULL)
    rubix_window_warn (self->window, error->message);
}

static void
launch_window (RubixApplication *self, const RubixLaunch *launch)
{
  g_autoptr (GError) error = NULL;

  if (self->window == NULL)
    create_window (self);
  if (!rubix_launch_apply (launch, self->game, &error)) {
    rubix_launch_apply (&(RubixLaunch){ 0 }, self->game, NULL);
    rubix_window_warn (self->window, error->message);
  }
  if (self->resumes_timer && launch->puzzle == NULL && launch->path == NULL && !launch->fresh &&
      !launch->scramble)
    rubix_command_run_line (self->game, "timer last", NULL);
  self->resumes_timer = FALSE;
  gtk_window_present (GTK_WINDOW (self->window));
}

static void
rubix_application_activate (GApplication *application)
{
  launch_window (RUBIX_APPLICATION (application), &(RubixLaunch){ 0 });
}

/* The process that was launched has checked its arguments already. */
static int
rubix_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);
  g_auto (RubixLaunch) launch = { 0 };
  gboolean from_desktop = FALSE;

  if (arguments[0] == NULL ||
      !rubix_application_parse ((const char *const *) arguments,
                                g_application_command_line_get_cwd (command_line), &launch,
                                &from_desktop, NULL))
    return 2;
  launch_window (RUBIX_APPLICATION (application), &launch);
  return 0;
}

#ifdef G_OS_UNIX
static gboolean
signal_cb (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_CONTINUE;
}
#endif

static void
rubix_application_startup (GApplication *application)
{
  G_APPLICATION_CLASS (rubix_application_parent_class)->startup (application);
#ifdef G_OS_UNIX
  g_unix_signal_add (SIGTERM, signal_cb, application);
  g_unix_signal_add (SIGINT, signal_cb, application);
  g_unix_signal_add (SIGHUP, signal_cb, application);
  /* A save that passes a limit on file size should fail like any other, not kill. */
  (void) signal (SIGXFSZ, SIG_IGN);
#endif
}

/* The last save comes too late for the window to show what it has to say. */
static void
last_message_cb (RubixMessenger *messenger, const char *message)
{
  g_printerr ("rubix: %s\n", message);
}

static void
rubix_application_shutdown (GApplication *application)
{
  RubixApplication *self = RUBIX_APPLICATION (application);
  g_autoptr (GError) error = NULL;

  if (self->window != NULL) {
    g_signal_connect (rubix_game_get_messenger (self->game), "warning",
                      G_CALLBACK (last_message_cb), NULL);
    self->lost_work = !rubix_store_save_all (rubix_game_get_store (self->game), NULL, &error);
    if (self->lost_work)
      last_message_cb (NULL, error->message);
    gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&self->window)));
    g_clear_object (&self->game);
  }
  G_APPLICATION_CLASS (rubix_application_parent_class)->shutdown (application);
}

static void
rubix_application_class_init (RubixApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = rubix_application_startup;
  application_class->activate = rubix_application_activate;
  application_class->command_line = rubix_application_command_line;
  application_class->shutdown = rubix_application_shutdown;
}

static void
rubix_application_init (RubixApplication *self)
{
}

RubixApplication *
rubix_application_new (void)
{
  return g_object_new (RUBIX_TYPE_APPLICATION, "application-id", APPLICATION_ID, "flags",
                       G_APPLICATION_HANDLES_COMMAND_LINE, NULL);
}

gboolean
rubix_application_lost_work (RubixApplication *self)
{
  return self->lost_work;
}
