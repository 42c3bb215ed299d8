#include "app/cards/confetti.h"

#define FALL_MS 1800
#define AREA_PER_SCRAP 520 /* square pixels */
#define MIDDLE_WIDTH 320   /* that stays free for the words */

struct _RubixConfetti {
  GtkWidget parent_instance;

  RubixDocument *document;
  AdwAnimation *fall;
};

G_DEFINE_FINAL_TYPE (RubixConfetti, rubix_confetti, GTK_TYPE_WIDGET)

static GdkRGBA
to_rgba (RubixRgb color)
{
  return (GdkRGBA){ (float) rubix_rgb_get_channel (color, 0) / 255,
                    (float) rubix_rgb_get_channel (color, 1) / 255,
                    (float) rubix_rgb_get_channel (color, 2) / 255, 1 };
}

/* The same seed scatters them the same way in every frame. */
static void
rubix_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const RubixConfetti *self = RUBIX_CONFETTI (widget);
  const RubixPalette *palette = rubix_document_get_palette (self->document);
  const guint n_colors = rubix_puzzle_count_faces (rubix_document_get_puzzle (self->document));
  const double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  const double margin = fmax (16, (width - MIDDLE_WIDTH) / 2);
  const double aloft = 1 - adw_animation_get_value (self->fall);
  g_autoptr (GRand) random = g_rand_new_with_seed (0);

  for (guint i = 0; i < margin * height / AREA_PER_SCRAP; i++) {
    const GdkRGBA color = to_rgba (palette->colors[i / 2 % n_colors]);
    const double inset = margin * g_rand_double (random);
    const double rest = height * g_rand_double (random);
    const double drop = rest + height * g_rand_double_range (random, 0.1, 1);
    const double angle = 360 * g_rand_double (random);

    gtk_snapshot_save (snapshot);
    gtk_snapshot_translate (snapshot,
                            &GRAPHENE_POINT_INIT ((float) (i % 2 == 0 ? inset : width - inset),
                                                  (float) (rest - aloft * drop)));
    gtk_snapshot_rotate (snapshot, (float) (angle * (1 + 2 * aloft)));
    gtk_snapshot_append_color (snapshot, &color, &GRAPHENE_RECT_INIT (-5, -3, 10, 6));
    gtk_snapshot_restore (snapshot);
  }
}

static void
rubix_confetti_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (rubix_confetti_parent_class)->map (widget);
  adw_animation_play (RUBIX_CONFETTI (widget)->fall);
}

static void
rubix_confetti_dispose (GObject *object)
{
  g_clear_object (&RUBIX_CONFETTI (object)->fall);
  G_OBJECT_CLASS (rubix_confetti_parent_class)->dispose (object);
}

static void
rubix_confetti_class_init (RubixConfettiClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rubix_confetti_dispose;
  widget_class->map = rubix_confetti_map;
  widget_class->snapshot = rubix_confetti_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
fall_cb (double value, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
rubix_confetti_init (RubixConfetti *self)
{
  self->fall = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, FALL_MS,
                                        adw_callback_animation_target_new (fall_cb, self, NULL));
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

GtkWidget *
rubix_confetti_new (RubixDocument *document)
{
  RubixConfetti *self = g_object_new (RUBIX_TYPE_CONFETTI, NULL);

  self->document = document;
  return GTK_WIDGET (self);
}
