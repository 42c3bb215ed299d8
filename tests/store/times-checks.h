#pragma once

/* Helpers for the tests of the database of times. They assert that nothing goes wrong. */

#include "store/times/database.h"

RubixDatabase *test_database_open (void);

/* Adds a solve without a date or a scramble, and returns its id. */
gint64 test_database_add (RubixDatabase *database, RubixSession *session, guint32 time);

/* Makes a database with one session of @n_solves, and closes it. */
void test_database_fill (guint n_solves);

/* Of all sessions, in a database that is opened for this. */
guint test_database_count (void);

/* @expected is like "Main/333: 10 11; Other/222: 3", with each solve's whole seconds. */
void test_database_assert (RubixDatabase *database, const char *expected);

/* Runs @sql on the file as another program would. Returns the last value that it gave, or NULL. */
char *test_database_ask (const char *sql);
void test_database_edit (const char *sql);

/* The whole file. No transaction may be under way. */
GBytes *test_database_read_file (void);
void test_database_write_file (const void *bytes, gsize length);
void test_database_assert_file (GBytes *expected);

/* Overwrites a page of solves in the middle of the file at @path, which must have thousands. */
void test_database_damage (const char *path);

/* One gint64. */
GArray *test_one_id (gint64 id);

/* The path of the latest backup, or NULL. */
char *test_database_find_backup (void);
