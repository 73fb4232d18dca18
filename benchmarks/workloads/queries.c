/* Inserts, index lookups, sorts, text functions, updates and JSON, in memory. */
#include <sqlite3.h>
#include <stdio.h>

static const char SQL[] =
    "CREATE TABLE t(id INTEGER PRIMARY KEY, bucket INTEGER, price REAL, name TEXT);"
    "WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 60000)"
    "  INSERT INTO t SELECT n, n * 7919 % 1013, n * 0.37, printf('item %x', n * 2654435761) FROM up;"
    "CREATE INDEX by_name ON t(name); CREATE INDEX by_bucket ON t(bucket, price);"
    "SELECT count(*) FROM t a JOIN t b ON a.name = b.name;"
    "SELECT max(total) FROM (SELECT sum(price) total FROM t GROUP BY substr(name, 6, 3));"
    "SELECT count(*) FROM t WHERE upper(name) LIKE '%A_B%';"
    "SELECT sum(r) FROM (SELECT rank() OVER (PARTITION BY bucket ORDER BY name) r FROM t);"
    "UPDATE t SET name = name || id WHERE id % 3 = 0; DELETE FROM t WHERE id % 5 = 0;"
    "SELECT sum(json_extract(json_object('a', id, 'b', name), '$.a')) FROM t;"
    "PRAGMA integrity_check;";

static int print_row(void *context, int count, char **values, char **names) {
  return puts(values[0]) < 0;
}

int main(void) {
  sqlite3 *db;
  if (sqlite3_open(":memory:", &db) || sqlite3_exec(db, SQL, print_row, NULL, NULL)) return 1;
  for (int i = 0; i < 8000; i++) { /* The parser and the planner. */
    char *sql = sqlite3_mprintf("SELECT a.name FROM t a, t b WHERE a.id = %d AND b.id = a.bucket", i);
    if (sqlite3_exec(db, sql, NULL, NULL, NULL)) return 1;
    sqlite3_free(sql);
  }
  return sqlite3_close(db);
}
