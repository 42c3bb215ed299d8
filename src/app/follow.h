#pragma once

/* The short way for one object to listen to another, such as a widget to a part of the game. */

#include <glib-object.h>

/* Calls @callback with @self and then the signal's arguments, for as long as both objects live. */
#define rubix_follow(source, signal, callback, self) \
  g_signal_connect_object (source, signal, G_CALLBACK (callback), self, G_CONNECT_SWAPPED)
