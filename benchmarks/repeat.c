// Calls any function whose arguments fit in registers, so that Python's own cost stays out of a timing.
#define PARAMETERS long a, long b, long c, long d, long e, long f, double x, double y, double z

void (*function)(PARAMETERS);
long count;

void repeat(PARAMETERS) {
  for (long left = count; left; left--) function(a, b, c, d, e, f, x, y, z);
}
