#pragma once

/* An inbox opens photos one after another on a worker thread, and looks for a face in each. */

#include "scan/shot.h"

typedef struct RubixInbox RubixInbox;

/* What became of one photo. Each member may be NULL. */
typedef struct {
  char *name; /* of its file, safe to show */
  RubixPicture *picture;
  RubixShot *shot;
  GError *error;    /* why it has no picture, or why the finder saw no face */
  guint other_size; /* the layers of another cube that it seems to show instead, or 0 */
} RubixDelivery;

/* Called on the main thread, in the order in which the photos came. It may free the inbox. */
typedef void RubixInboxFunc (gpointer data, const RubixDelivery *delivery);

RubixInbox *rubix_inbox_new (const RubixPuzzle *puzzle, RubixInboxFunc *func, gpointer data);
void rubix_inbox_free (RubixInbox *self);

/* Either @path or @file, with the contents, is NULL. */
void rubix_inbox_add (RubixInbox *self, const char *path, GBytes *file);

/* For a photo that has been opened before. @name may be NULL. */
void rubix_inbox_add_picture (RubixInbox *self, const char *name, const RubixPicture *picture);

gboolean rubix_inbox_is_empty (const RubixInbox *self);

/* How many photos have been added since the last delivery, and so came together. */
guint rubix_inbox_count_batch (const RubixInbox *self);

/* @message, after the name of the file if there is one. */
char *rubix_delivery_blame (const RubixDelivery *self, const char *message);
