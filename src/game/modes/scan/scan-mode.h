#pragma once

/* The scan: faces come from photos or a camera, are read together, and go to color entry. Only the
 * window turns it on, and it has no commands. A mod is scanned as its plain cube.
 *
 * The faces of an unfinished scan are kept while the mode is off, until the puzzle changes, but are
 * never saved.
 *
 * Signals:
 *   "changed"  follows every change to the status
 *   "read"     has the RubixScanResult, for rubix_color_entry_take_scan_result() */

#include "game/mode.h"
#include "game/scanning/inquiry.h"
#include "game/scanning/tracer.h"
#include "game/scanning/viewfinder.h"

#define RUBIX_MODE_SCAN "scan"

#define RUBIX_TYPE_SCAN_MODE (rubix_scan_mode_get_type ())
G_DECLARE_FINAL_TYPE (RubixScanMode, rubix_scan_mode, RUBIX, SCAN_MODE, RubixMode)

typedef enum {
  RUBIX_SCAN_COLLECT, /* the album has a target */
  RUBIX_SCAN_TRACE,   /* and there is a tracer for it */
  RUBIX_SCAN_SIZE,    /* or the tracer seems to show a cube of another size */
  RUBIX_SCAN_LOAD,    /* photos are being opened */
  RUBIX_SCAN_READ,    /* the album is full, and is being read */
  RUBIX_SCAN_MIRROR,  /* the photos may be mirror images */
  RUBIX_SCAN_ASK,     /* there are answers to choose from */
} RubixScanStage;

/* Refuses a puzzle whose colors cannot be entered, or are too many for a photo. */
gboolean rubix_scan_check_puzzle (const RubixPuzzle *puzzle, GError **error);

/* These turn the mode on. */
gboolean rubix_scan_mode_use_camera (RubixScanMode *self, GError **error);

/* Either @path or @file, with the contents, is NULL. A photo for every face, added together, takes
 * the place of the faces so far. */
gboolean rubix_scan_mode_add_photo (RubixScanMode *self, const char *path, GBytes *file,
                                    GError **error);

/* Goes back from color entry, to take @face again. Esc, or keeping every face, returns to color
 * entry as it was. */
void rubix_scan_mode_reopen (RubixScanMode *self, const RubixScanResult *result, guint face);

/* The front end runs a camera while this is TRUE, and hands over its frames or its failure. */
gboolean rubix_scan_mode_wants_frames (RubixScanMode *self);
void rubix_scan_mode_add_frame (RubixScanMode *self, const RubixPicture *frame);
void rubix_scan_mode_lose_camera (RubixScanMode *self, const GError *error);

/* The card's two buttons, which do nothing unless they can. To proceed is to take the frame, accept
 * the tracing, switch to the other cube or flip the photos. To decline is to keep the face, skip
 * the photo, trace it after all, keep the photos as they are, or take the answers back. */
gboolean rubix_scan_mode_can_proceed (RubixScanMode *self);
gboolean rubix_scan_mode_can_decline (RubixScanMode *self);
void rubix_scan_mode_proceed (RubixScanMode *self);
void rubix_scan_mode_decline (RubixScanMode *self);

void rubix_scan_mode_answer (RubixScanMode *self, guint answer);

/* Forgets every face, and every photo that waits. */
gboolean rubix_scan_mode_can_start_over (RubixScanMode *self);
void rubix_scan_mode_start_over (RubixScanMode *self);

/* For a @place of the album that has a shot. */
void rubix_scan_mode_retake (RubixScanMode *self, guint place);
void rubix_scan_mode_retrace (RubixScanMode *self, guint place);
void rubix_scan_mode_remove (RubixScanMode *self, guint place);

/* Emits "changed", for a front end that has moved the tracer. */
void rubix_scan_mode_emit_changed (RubixScanMode *self);

/* What the mode has while it is on. */
typedef struct {
  RubixScanStage stage;
  const RubixAlbum *album;
  guint latest;          /* the place that was last filled, or RUBIX_NONE */
  const RubixRgb *looks; /* as for the shots */
  RubixViewfinder *viewfinder;

  /* Each of these may be NULL. */
  RubixTracer *tracer;
  const RubixInquiry *inquiry; /* in RUBIX_SCAN_COLLECT, one that blames the target */
  const char *news;            /* why photos were refused, a line for each */
  const char *camera_problem;
} RubixScanStatus;

RubixScanStatus rubix_scan_mode_get_status (RubixScanMode *self);
