#pragma once

/* An inquiry reads a full album on a worker thread, and then narrows the assemblies by questions.
 */

#include "game/scanning/album.h"
#include "game/scanning/question.h"
#include "game/scanning/result.h"

typedef struct RubixInquiry RubixInquiry;

/* Called on the main thread once the album is read. It may free the inquiry. */
typedef void RubixInquiryFunc (gpointer data);

/* @looks is as for the shots. Neither it nor @album need outlast this call. */
RubixInquiry *rubix_inquiry_new (const RubixAlbum *album, const RubixRgb *looks,
                                 RubixInquiryFunc *func, gpointer data);
void rubix_inquiry_free (RubixInquiry *self);

/* All that follows needs this to be TRUE. */
gboolean rubix_inquiry_has_read (const RubixInquiry *self);

/* The place to take again, and the one that it repeats. Either may be RUBIX_NONE. */
guint rubix_inquiry_get_culprit (const RubixInquiry *self);
guint rubix_inquiry_get_twin (const RubixInquiry *self);

gboolean rubix_inquiry_is_mirrored (const RubixInquiry *self);

/* Those of the next question, or NULL if there is nothing more to ask. */
const GPtrArray *rubix_inquiry_get_answers (const RubixInquiry *self);
void rubix_inquiry_answer (RubixInquiry *self, guint answer);
gboolean rubix_inquiry_has_been_answered (const RubixInquiry *self);
void rubix_inquiry_forget_answers (RubixInquiry *self);

/* Of the likeliest assembly that remains. There is one unless a face is repeated. */
RubixScanResult *rubix_inquiry_conclude (const RubixInquiry *self);
