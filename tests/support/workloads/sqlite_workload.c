/* Recursion, aggregates, an index, a join, a window, a rollback and JSON, in memory. */
#include <sqlite3.h>
#include <stdio.h>

static const char SQL[] =
    "CREATE TABLE numbers(n INTEGER PRIMARY KEY, square INTEGER);"
    "WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 1000)"
    "  INSERT INTO numbers SELECT n, n * n FROM up;"
    "CREATE INDEX by_square ON numbers(square);"
    "BEGIN; DELETE FROM numbers WHERE n > 10; ROLLBACK;"
    "SELECT count(*), sum(n), sum(square) FROM numbers;"
    "SELECT n % 3, count(*) FROM numbers GROUP BY 1 ORDER BY 1;"
    "SELECT count(*) FROM numbers a JOIN numbers b ON a.n = b.square;"
    "SELECT sum(n) OVER (ORDER BY n) FROM numbers LIMIT 1 OFFSET 4;"
    "DELETE FROM numbers WHERE n % 2 = 0;"
    "SELECT count(*), sum(n) FROM numbers;"
    "SELECT json_extract('{\"a\": [1, 2, 3]}', '$.a[2]');"
    "PRAGMA integrity_check;";

static int print_row(void *context, int count, char **values, char **names) {
  for (int i = 0; i < count; i++)
    printf("%s%c", values[i], i + 1 < count ? ' ' : '\n');
  return 0;
}

int main(void) {
  sqlite3 *db;
  if (sqlite3_open(":memory:", &db) || sqlite3_exec(db, SQL, print_row, NULL, NULL)) {
    fprintf(stderr, "%s\n", sqlite3_errmsg(db));
    return 1;
  }
  return sqlite3_close(db);
}
