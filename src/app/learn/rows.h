#pragma once

/* Rows and buttons that the Learn and Timer views share. All their words are plain text. */

#include <adwaita.h>

#include "game/learn/courses.h"

/* Adds a boxed list to @column, under @title unless that is NULL. */
GtkListBox *rubix_list_add (GtkBox *column, const char *title);

/* A row that can be activated. @picture comes first and @icon last; either may be NULL. */
AdwActionRow *rubix_row_new (const char *title, const char *subtitle, GtkWidget *picture,
                             const char *icon);

/* A row that holds @child, and does nothing itself. */
GtkWidget *rubix_row_new_for_child (GtkWidget *child);

/* The row that exports the sheet of @course. */
GtkWidget *rubix_sheet_row_new (const RubixCourseInfo *course);

/* "3×3×3 · CFOP". */
char *rubix_course_info_dup_title (const RubixCourseInfo *course);

/* Small, dim words. */
GtkWidget *rubix_caption_new (const char *text);

/* A check mark, for what is done or learned. */
GtkWidget *rubix_check_mark_new (void);

/* A button that runs a command line, unless that is NULL. */
GtkWidget *rubix_button_new (const char *label, const char *line);

/* The same to fill a share of @box, which is a row of them. */
GtkWidget *rubix_button_add (GtkBox *box, const char *label, const char *line);
