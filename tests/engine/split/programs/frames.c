/* Stops in a chain of calls that crosses parts. The test finds each frame's line by its comment. */
#include "common.h"

struct Point {
  int across, down;
};
static long depth = 40;
static struct Point origin = {3, 4};
volatile long sink;

APART static void z_innermost(long given) {
  static int visits = 6;
  sink = visits++ + origin.down++ + given;
  __builtin_debugtrap();
  sink = depth; /* z_innermost */
}

static void t_inlined(long given) {
  depth++;
  z_innermost(given + 1); /* t_inlined */
  sink++;
}

APART void b_middle(long given) {
  t_inlined(given); /* b_middle */
  sink++;
}

APART static void r_outer(void) {
  depth++;
  b_middle(sink); /* r_outer */
  sink++;
}

APART void a_other_user(void) { t_inlined(origin.across++), r_outer(), z_innermost(sink); }

int main(void) {
  r_outer(); /* main */
  return 0;
}
