#include "app/widgets/wrapping.h"

#include "base/text.h"

void
rubix_wrapping_keep_words (PangoAttrList *list, const char *text)
{
  for (const char *p = text; *p != '\0';) {
    const char *start = p;

    while (*p != '\0' && !rubix_text_is_blank (g_utf8_get_char (p)))
      p = g_utf8_next_char (p);
    if (p > start) {
      PangoAttribute *attribute = pango_attr_allow_breaks_new (FALSE);

      attribute->start_index = (guint) (start - text);
      attribute->end_index = (guint) (p - text);
      pango_attr_list_insert (list, attribute);
    } else {
      p = g_utf8_next_char (p);
    }
  }
}
