#include "store/times/schema.h"

#include <glib.h>

/* clang-format off */
const char rubix_schema_definition[] =
  "PRAGMA application_id = " G_STRINGIFY (RUBIX_SCHEMA_APPLICATION_ID) ";"
  "PRAGMA user_version = " G_STRINGIFY (RUBIX_SCHEMA_VERSION) ";"

  "CREATE TABLE sessions (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
  "  name TEXT NOT NULL,\n"
  "  event TEXT NOT NULL,\n"
  "  cases TEXT,\n"
  "  used INTEGER NOT NULL DEFAULT 0,\n"
  "  deleted INTEGER NOT NULL DEFAULT 0\n"
  ") STRICT;"

  "CREATE TABLE solves (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
  "  session INTEGER NOT NULL REFERENCES sessions,\n"
  "  time INTEGER NOT NULL,\n"
  "  penalty INTEGER NOT NULL DEFAULT 0,\n"
  "  start INTEGER NOT NULL DEFAULT 0,\n"
  "  scramble TEXT NOT NULL DEFAULT '',\n"
  "  comment TEXT NOT NULL DEFAULT '',\n"
  "  moves TEXT,\n"
  "  splits TEXT,\n"
  "  case_name TEXT,\n"
  "  had_help INTEGER NOT NULL DEFAULT 0,\n"
  "  deleted INTEGER NOT NULL DEFAULT 0\n"
  ") STRICT;"

  /* A session is counted and listed from this alone, without reading past any scramble. */
  "CREATE INDEX solves_by_session ON solves (session, deleted, id, time, penalty);"
  "CREATE INDEX solves_by_case ON solves (case_name) WHERE case_name IS NOT NULL;"

  /* The rest lets an import know a session or a solve that has changed since its file was made. */
  "CREATE TABLE aliases (\n"
  "  session INTEGER NOT NULL REFERENCES sessions,\n"
  "  source TEXT NOT NULL,\n"
  "  name TEXT NOT NULL,\n"
  "  event TEXT NOT NULL,\n"
  "  PRIMARY KEY (session, source, name, event)\n"
  ") STRICT, WITHOUT ROWID;"

  "CREATE TABLE former_solves (\n"
  "  id INTEGER PRIMARY KEY,\n"
  "  solve INTEGER NOT NULL REFERENCES solves,\n"
  "  session INTEGER NOT NULL REFERENCES sessions,\n"
  "  time INTEGER NOT NULL,\n"
  "  UNIQUE (solve, session, time)\n"
  ") STRICT;"

  "CREATE TRIGGER keep_alias AFTER UPDATE OF name ON sessions\n"
  "WHEN new.name != old.name BEGIN\n"
  "  INSERT OR IGNORE INTO aliases VALUES (old.id, '', old.name, old.event);\n"
  "END;"

  "CREATE TRIGGER keep_former_solve AFTER UPDATE OF session, time ON solves\n"
  "WHEN new.session != old.session OR new.time != old.time BEGIN\n"
  "  INSERT OR IGNORE INTO former_solves VALUES (NULL, old.id, old.session, old.time);\n"
  "END;";

const char rubix_schema_probe[] =
  "SELECT s.id, s.name, s.event, cases, used, s.deleted,"
  "  v.id, v.session, v.time, penalty, start, scramble, comment, moves, splits, case_name,"
  "  had_help, v.deleted, a.session, source, a.name, a.event, f.id, solve, f.session, f.time "
  "FROM sessions s, solves v, aliases a, former_solves f";
/* clang-format on */
