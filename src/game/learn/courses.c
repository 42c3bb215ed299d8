#include "game/learn/courses.h"

#include <glib/gi18n.h>

#include "engine/shapes/catalog.h"
#include "solve/registry.h"

/* A big cube's course goes on for every second size. */
static const char *
name_puzzles (const RubixMethod *method, const RubixPuzzle *puzzle)
{
  const guint size = rubix_puzzle_count_most_layers (puzzle) + 2;
  g_autofree char *name = g_strdup_printf ("%u", size);
  g_autoptr (RubixPuzzle) larger = rubix_catalog_open (name, NULL);
  g_autofree char *series =
      g_strdup_printf ("%s, %s…", rubix_puzzle_get_title (puzzle), rubix_puzzle_get_title (larger));

  return method->applies_to (larger) ? g_intern_string (series) : rubix_puzzle_get_title (puzzle);
}

static void
add_course (GArray *list, const RubixMethodInfo *info, const RubixMethod *method)
{
  const RubixPuzzle *puzzle = rubix_catalog_open (method->course->puzzle, NULL);
  g_autofree char *id = g_strjoin (" ", rubix_puzzle_get_name (puzzle), info->name, NULL);
  const RubixCourseInfo course = { .id = g_intern_string (id),
                                   .puzzle_title = name_puzzles (method, puzzle),
                                   .title = _ (info->title),
                                   .summary = _ (info->summary),
                                   .puzzle = puzzle,
                                   .info = info,
                                   .method = method };

  g_array_append_val (list, course);
}

/* The usual cube, then the other cubes and then the other shapes, each by size. */
static guint
rank_puzzle (const RubixPuzzle *puzzle)
{
  const char *name = rubix_puzzle_get_name (puzzle);

  if (g_str_equal (name, RUBIX_DEFAULT_PUZZLE))
    return 0;
  return rubix_puzzle_count_stickers (puzzle) + (g_ascii_isdigit (*name) ? 0 : G_MAXUINT16);
}

static int
compare_courses (gconstpointer a, gconstpointer b)
{
  return (int) rank_puzzle (((const RubixCourseInfo *) a)->puzzle) -
         (int) rank_puzzle (((const RubixCourseInfo *) b)->puzzle);
}

static gpointer
gather_courses (gpointer data)
{
  GArray *list = g_array_new (TRUE, FALSE, sizeof (RubixCourseInfo));
  g_auto (GStrv) names = rubix_method_list (NULL);

  for (char **name = names; *name != NULL; name++) {
    const RubixMethodInfo *info = rubix_method_get_info (*name);

    for (guint i = 0; i < G_N_ELEMENTS (info->methods) && info->methods[i] != NULL; i++)
      if (info->methods[i]->course != NULL)
        add_course (list, info, info->methods[i]);
  }
  g_array_sort (list, compare_courses);
  return g_array_free (list, FALSE);
}

const RubixCourseInfo *
rubix_courses_list (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, gather_courses, NULL);
}

const RubixCourseInfo *
rubix_courses_find (const RubixPuzzle *puzzle, const char *method)
{
  for (const RubixCourseInfo *course = rubix_courses_list (); course->id != NULL; course++)
    if ((method == NULL || g_ascii_strcasecmp (course->info->name, method) == 0) &&
        (puzzle == NULL || course->method->applies_to (puzzle)))
      return course;
  return NULL;
}

const RubixCourseInfo *
rubix_courses_find_for_set (const RubixCaseSet *set)
{
  return rubix_courses_find (rubix_case_set_get_puzzle (set), set->method);
}

guint
rubix_course_info_count_stages (const RubixCourseInfo *self)
{
  return rubix_course_count_stages (self->method->course);
}

const RubixStage *
rubix_course_info_get_stage (const RubixCourseInfo *self, guint stage)
{
  return self->method->course->stages[stage];
}
