#pragma once

/* The tables of the database of times, which docs/times-database.md explains. */

#define RUBIX_SCHEMA_APPLICATION_ID 0x52756278 /* "Rubx" */
#define RUBIX_SCHEMA_VERSION 1

/* Makes them in an empty database. */
extern const char rubix_schema_definition[];

/* A query that can be prepared only if every table and column is there. */
extern const char rubix_schema_probe[];
