#include "game/mode-state.h"

void
rubix_modes_save (const GPtrArray *modes, RubixMode *current, RubixRecord *record)
{
  g_auto (GVariantDict) dict = G_VARIANT_DICT_INIT (NULL);
  g_autoptr (GVariant) state = NULL;

  if (RUBIX_MODE_GET_CLASS (current)->save != NULL)
    g_variant_dict_insert (&dict, "mode", "s", rubix_mode_get_id (current));
  for (guint i = 0; i < modes->len; i++)
    if (RUBIX_MODE_GET_CLASS (modes->pdata[i])->save != NULL)
      RUBIX_MODE_GET_CLASS (modes->pdata[i])->save (modes->pdata[i], &dict);
  state = g_variant_ref_sink (g_variant_dict_end (&dict));
  rubix_record_set_mode_state (record, state);
}

RubixMode *
rubix_modes_restore (const GPtrArray *modes, const RubixRecord *record)
{
  g_autoptr (GVariant) state = rubix_record_dup_mode_state (record);
  RubixMode *resumed = NULL;
  const char *id = "";

  g_variant_lookup (state, "mode", "&s", &id);
  for (guint i = 0; i < modes->len; i++) {
    RubixMode *mode = modes->pdata[i];

    if (RUBIX_MODE_GET_CLASS (mode)->restore != NULL &&
        RUBIX_MODE_GET_CLASS (mode)->restore (mode, state) &&
        g_str_equal (rubix_mode_get_id (mode), id))
      resumed = mode;
  }
  return resumed;
}
